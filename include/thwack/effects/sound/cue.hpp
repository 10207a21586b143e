#pragma once

// A cue, and what tells one from another.

#include "../../clocks/clocks.hpp"
#include "../../math/hash.hpp"

namespace thwack {

/// A sound, or anything else that a restore cannot take back. The game gives it a meaning. It is known by its id,
/// source, target and key. Its copies are counted as a `Sound`'s are.
struct Cue {
    Id id = {};                   ///< The game's name for the sound.
    OptionalId source = {};       ///< The actor that made it. Forgetting that actor ends its loops.
    OptionalId target = {};       ///< The actor that it was done to.
    Id key = {};                  ///< Names the event across a correction, such as an attack's number. 0 is none.
    Vec3 at = {};                 ///< In the game's units.
    Fix volume = 1_fx;            ///< A factor.
    Fix pitch = 1_fx;             ///< A factor of the playback rate.
    std::uint8_t variation = 0;   ///< Which take of the sound.
    std::uint8_t surface = 0;     ///< Which set of takes.
    Late late = Late::play;       ///< What to do when a correction reveals it after its time.
    bool confirmed_only = false;  ///< Waits until no rollback can undo it.
    Priority priority = Priority::normal;  ///< A full table loses the lowest first.
    std::uint8_t copies = 0;               ///< The most of its id that play at once, or 0 for any number.
    Duration length = 100_ms;              ///< For how long it counts earlier copies as playing. Up to 2 s.
    bool cuts_oldest = false;  ///< Past its `copies` it plays in place of the oldest. See `CueEvent::replaces`.

    friend constexpr bool operator==(const Cue&, const Cue&) = default;
    static constexpr void fields(auto&& field) {
        THWACK_DETAIL_LIST(Cue, id, source, target, key, at, volume, pitch);
        THWACK_DETAIL_LIST(Cue, variation, surface, late, confirmed_only, priority, copies);
        detail::describe(field, &Cue::length, {"length"}, {.formerly = detail::Former::length_ms});
        field("cuts_oldest", &Cue::cuts_oldest);
    }
};

namespace detail {

/// A cue as a state stores it, with no padding.
struct CueRow {
    Id id = {};
    Id source = {};
    Id target = {};
    Id key = {};
    Vec3 at = {};
    Fix volume = 1_fx;
    Fix pitch = 1_fx;
    u8 variation = 0;
    u8 surface = 0;
    Late late = Late::play;
    u8 flags = 0;  ///< The bits below. Release 1 had only the first, and saves name the column for it.
    Priority priority = Priority::normal;
    u8 copies = 0;
    u16 length_ms = 100;
    u8 remoteness = 0;  ///< As a `Life` has it. It only decides which sounds give way.
    bool cuts_oldest = false;
    Padding<2> unused = {};

    static constexpr u32 waits = 1;
    static constexpr u32 no_source = 2;
    static constexpr u32 no_target = 4;
    /// A save of release 1 lacks it. There, an actor of 0 may have meant nobody.
    static constexpr u32 knows_nobody = 8;

    /// Holds its enums and its length in range.
    [[nodiscard]] static constexpr CueRow of(const Cue& cue) {
        const u32 bits = (cue.confirmed_only ? waits : 0) | (cue.source.given ? 0 : no_source) |
                         (cue.target.given ? 0 : no_target) | knows_nobody;
        const i64 flicks = lesser(held_flicks(cue.length), 2 * flicks_per_second);
        return {cue.id,
                cue.source.id(),
                cue.target.id(),
                cue.key,
                cue.at,
                cue.volume,
                cue.pitch,
                cue.variation,
                cue.surface,
                lesser(cue.late, Late::drop),
                static_cast<u8>(bits),
                held_priority(cue.priority),
                cue.copies,
                static_cast<u16>(flicks / flicks_per_ms),
                0,
                cue.cuts_oldest};
    }
    [[nodiscard]] constexpr Cue cue() const {
        return {id,
                has(no_source) ? OptionalId{} : source,
                has(no_target) ? OptionalId{} : target,
                key,
                at,
                volume,
                pitch,
                variation,
                surface,
                late,
                confirmed_only(),
                priority,
                copies,
                Duration::ms(length_ms),
                cuts_oldest};
    }

    [[nodiscard]] THWACK_DETAIL_INLINE bool has(u32 flag) const { return (flags & flag) != 0; }
    [[nodiscard]] THWACK_DETAIL_INLINE bool confirmed_only() const { return has(waits); }
    [[nodiscard]] THWACK_DETAIL_INLINE u32 absences() const { return flags & (no_source | no_target); }
    /// Its volume in raw steps, less what distance is likely to take.
    [[nodiscard]] THWACK_DETAIL_INLINE i64 loudness() const {
        return (i64{greater(volume.raw(), 0)} * (256 - remoteness)) >> 8;
    }
    [[nodiscard]] constexpr bool in_range() const { return flags < 2 * knows_nobody; }

    friend constexpr bool operator==(const CueRow&, const CueRow&) = default;
    static constexpr void fields(auto&& field) {
        THWACK_DETAIL_LIST(CueRow, id, source, target, key, at, volume, pitch, variation, surface, late);
        field("confirmed_only", &CueRow::flags);
        THWACK_DETAIL_LIST(CueRow, priority, copies, length_ms, remoteness, cuts_oldest, unused);
    }
};

inline constexpr CueRow zeroed_cue{.volume = {}, .pitch = {}, .priority = {}, .length_ms = 0};

THWACK_DETAIL_INLINE bool same_numbers(const CueRow& a, const CueRow& b) {
    return a.id.value == b.id.value && a.source.value == b.source.value && a.target.value == b.target.value &&
           a.key.value == b.key.value;
}

THWACK_DETAIL_INLINE bool same_identity(const CueRow& a, const CueRow& b) {
    return same_numbers(a, b) && a.absences() == b.absences();
}

/// Whether a call with `wanted` means the loop `held`. One from an old save must still be found, or it would never end.
constexpr bool names_loop(const CueRow& wanted, const CueRow& held) {
    return held.has(CueRow::knows_nobody) ? same_identity(wanted, held) : same_numbers(wanted, held);
}

THWACK_DETAIL_INLINE bool identity_precedes(const CueRow& a, const CueRow& b) {
    if (same_numbers(a, b)) { return a.absences() < b.absences(); }
    const u64 first = pair_of(a.id.value, a.source.value);
    const u64 second = pair_of(b.id.value, b.source.value);
    return first != second ? first < second
                           : pair_of(a.target.value, a.key.value) < pair_of(b.target.value, b.key.value);
}

/// By identity, and then by all else that a cue holds.
THWACK_DETAIL_SHARED bool cue_precedes(const CueRow& a, const CueRow& b) {
    if (!same_identity(a, b)) { return identity_precedes(a, b); }
    const auto flags = [](const CueRow& cue) {
        return static_cast<int>(cue.priority) << 24 | cue.variation << 16 | cue.surface << 8 |
               static_cast<int>(cue.late) << 4 | cue.flags | (cue.cuts_oldest ? 1 << 28 : 0);
    };
    const auto limit = [](const CueRow& cue) {
        return static_cast<i32>(u32{cue.remoteness} << 24 | u32{cue.copies} << 16 | cue.length_ms);
    };
    const i32 first[] = {a.at.x.raw(), a.at.y.raw(), a.at.z.raw(), a.volume.raw(), a.pitch.raw(), flags(a), limit(a)};
    const i32 second[] = {b.at.x.raw(), b.at.y.raw(), b.at.z.raw(), b.volume.raw(), b.pitch.raw(), flags(b), limit(b)};
    int part = 0;
    while (part < 6 && first[part] == second[part]) { ++part; }
    return first[part] < second[part];
}

THWACK_DETAIL_INLINE u64 identity_hash(const CueRow& cue) {
    return scramble(pair_of(cue.id.value, cue.source.value) * golden_ratio + pair_of(cue.target.value, cue.key.value));
}

}  // namespace detail
}  // namespace thwack

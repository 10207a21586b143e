#pragma once

// Where each actor is, and as much of its last ticks as a presenter needs when a correction changes them.

#include "../clocks/clocks.hpp"
#include "../math/vec.hpp"

namespace thwack::detail {

/// A place to a sixteenth of a pixel, which can be read back beside any other within 2,000 pixels of it.
struct NearbyPlace {
    u16 steps[3] = {};

    [[nodiscard]] static constexpr int shift_for(Fix pixel) {
        return greater(bit_count(magnitude(pixel.raw())) - 5, 0);
    }

    [[nodiscard]] static constexpr NearbyPlace of(Vec3 at, Fix pixel) {
        const auto part = [shift = shift_for(pixel)](Fix value) { return static_cast<u16>(value.raw() >> shift); };
        return {{part(at.x), part(at.y), part(at.z)}};
    }

    [[nodiscard]] constexpr Vec3 beside(Vec3 other, Fix pixel) const {
        const int shift = shift_for(pixel);
        for (int i = 0; i < 3; ++i) {
            const i64 coarse = axis(other, i).raw() >> shift;
            axis(other, i) = Fix::from_raw((coarse + static_cast<std::int16_t>(steps[i] - coarse)) * (i64{1} << shift));
        }
        return other;
    }

    THWACK_DETAIL_FIELDS(NearbyPlace, steps);
};

/// Where the game last said that an actor is.
struct PlaceRow {
    /// A move of more pixels than this, on any axis, is a jump and no motion.
    static constexpr int longest_step = 64;
    // How many ticks each of its records goes back.
    static constexpr int pause_ticks = 32;
    static constexpr int trail_ticks = 6;

    Id actor = {};
    Vec3 at = {};
    u32 pauses = 0;              ///< Bit n says that it was paused n ticks ago.
    NearbyPlace paused_at = {};  ///< In the last of those ticks that is over.
    u8 since_placed = 0;         ///< Ticks, up to 255.
    u8 since_jump = 0;           ///< The same. Its first place counts as a jump, and so does a `reset`.
    u8 trail[3] = {};            ///< Four bits of a hash of its place in each tick that is over, from the last.
    bool is_followed = false;    ///< By a play that is held, or that began since it last moved.

    [[nodiscard]] THWACK_DETAIL_INLINE u32 trail_bits() const {
        return u32{trail[0]} | u32{trail[1]} << 8 | u32{trail[2]} << 16;
    }

    /// Whether it was elsewhere than `earlier` says, which is the same row of that many ticks ago.
    [[nodiscard]] THWACK_DETAIL_INLINE bool contradicts(const PlaceRow& earlier, int ticks) const {
        const int shared = lesser<int>(since_jump, trail_ticks) - ticks;
        return shared > 0 && ((trail_bits() >> 4 * ticks ^ earlier.trail_bits()) & ((1U << 4 * shared) - 1)) != 0;
    }

    /// Begins a tick.
    THWACK_DETAIL_INLINE void age(bool is_paused, Fix pixel) {
        const u64 whole = pair_of(static_cast<u32>(at.x.raw()), static_cast<u32>(at.y.raw())) * golden_ratio;
        const u32 bits = trail_bits() << 4 | static_cast<u32>(scramble(whole + static_cast<u32>(at.z.raw())) >> 60);
        for (int i = 0; i < 3; ++i) { trail[i] = static_cast<u8>(bits >> 8 * i); }
        if ((pauses & 1) != 0) { paused_at = NearbyPlace::of(at, pixel); }
        pauses = pauses << 1 | (is_paused ? 1U : 0U);
        since_placed = static_cast<u8>(lesser(since_placed + 1, 255));
        since_jump = static_cast<u8>(lesser(since_jump + 1, 255));
    }

    THWACK_DETAIL_INLINE void move_to(Vec3 place, Fix pixel) {
        if (largest_axis(place - at) > abs(pixel) * longest_step) { since_jump = 0; }
        at = place;
        since_placed = 0;
    }

    static constexpr bool unique = true;
    friend constexpr bool precedes(const PlaceRow& a, const PlaceRow& b) { return a.actor < b.actor; }
    THWACK_DETAIL_FIELDS(PlaceRow, actor, at, pauses, paused_at, since_placed, since_jump, trail, is_followed);
};

THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void age_places(const TableRef<PlaceRow>& places, const Stops& stops,
                                                        Fix pixel) {
    for (PlaceRow& row : places) { row.age(stops.paused(row.actor), pixel); }
}

/// The row that was placed longest ago, or null if all are placed in every step.
THWACK_DETAIL_LAZY constexpr PlaceRow* stalest_place(const TableRef<PlaceRow>& places) {
    PlaceRow* stalest = nullptr;
    u8 longest = 1;
    for (PlaceRow& other : places) {
        stalest = other.since_placed > longest ? &other : stalest;
        longest = greater(longest, other.since_placed);
    }
    return stalest;
}

/// A full table loses its stalest row, or else the newcomer.
THWACK_DETAIL_LAZY constexpr void add_place(const TableRef<PlaceRow>& places, const PlaceRow& row) {
    if (!places.full()) { return places.insert(row); }
    places.count_loss();
    if (PlaceRow* const stalest = stalest_place<>(places)) { places.replace(stalest, row); }
}

/// Whether an actor that has no row may be one that the game places, and that the table turned away. It may be even
/// when there are free rows, since a blast may just have freed them.
THWACK_DETAIL_LAZY constexpr bool may_have_turned_away(const TableRef<PlaceRow>& places) {
    return places.losses() > 0 && stalest_place<>(places) == nullptr;
}

}  // namespace thwack::detail

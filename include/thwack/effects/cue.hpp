#pragma once

#include "clocks.hpp"

namespace thwack {

/// What to do with a cue that a correction reveals after its time.
enum class Late : std::uint8_t {
    play,  ///< From its beginning. Right for short sounds, whose attack is all there is.
    seek,  ///< From as far in as it is old. Right for speech and music.
    drop,  ///< Not at all, once it is older than the presenter's tolerance.
};

/// A sound, or anything else that a restore cannot take back. The game gives it a meaning.
struct Cue {
    Id id = {};
    Id source = {};
    Id target = {};
    Id key = {};                 ///< Names the event across a correction, such as an attack's number. 0 is none.
    Vec3 at = {};                ///< In the game's units.
    Fix volume = 1_fx;           ///< A factor.
    Fix pitch = 1_fx;            ///< A factor of the playback rate.
    std::uint8_t variation = 0;  ///< Which take of the sound.
    std::uint8_t surface = 0;    ///< Which set of takes.
    Late late = Late::play;
    bool confirmed_only = false;  ///< Waits until no rollback can undo it.

    friend constexpr bool operator==(const Cue&, const Cue&) = default;
    static constexpr void fields(auto&& field) {
        field("id", &Cue::id);
        field("source", &Cue::source);
        field("target", &Cue::target);
        field("key", &Cue::key);
        field("at", &Cue::at);
        field("volume", &Cue::volume);
        field("pitch", &Cue::pitch);
        field("variation", &Cue::variation);
        field("surface", &Cue::surface);
        field("late", &Cue::late);
        field("confirmed_only", &Cue::confirmed_only);
    }
};

namespace detail {

constexpr const char* names_of(Tag<Late> /*unused*/) { return "play seek drop"; }

inline constexpr Cue zeroed_cue{.volume = {}, .pitch = {}};

THWACK_DETAIL_INLINE bool same_identity(const Cue& a, const Cue& b) {
    return a.id.value == b.id.value && a.source.value == b.source.value && a.target.value == b.target.value &&
           a.key.value == b.key.value;
}

THWACK_DETAIL_INLINE bool precedes(const Cue& a, const Cue& b) {
    const u64 first = pair_of(a.id.value, a.source.value);
    const u64 second = pair_of(b.id.value, b.source.value);
    return first != second ? first < second
                           : pair_of(a.target.value, a.key.value) < pair_of(b.target.value, b.key.value);
}

struct LoggedCue {
    i64 tick = 0;
    Cue cue = zeroed_cue;

    THWACK_DETAIL_INLINE friend bool precedes(const LoggedCue& a, const LoggedCue& b) {
        return a.tick != b.tick ? a.tick < b.tick : detail::precedes(a.cue, b.cue);
    }
    friend constexpr bool is_valid(const LoggedCue& row, const Moment& moment) {
        return row.tick >= 0 && row.tick <= moment.tick;
    }
    friend constexpr bool operator==(const LoggedCue&, const LoggedCue&) = default;
    static constexpr void fields(auto&& field) {
        field("tick", &LoggedCue::tick);
        field("cue", &LoggedCue::cue);
    }
};

/// A loop, or with no length a cue that waits out its delay.
struct HeldCue {
    Life life = {};
    Cue cue = zeroed_cue;
    Clock clock = {};
    bool owned = false;  ///< It belongs to the actor `life.owner`.
    u8 unused[6] = {};

    [[nodiscard]] constexpr bool loops() const { return life.length > 0; }

    friend constexpr bool precedes(const HeldCue& a, const HeldCue& b) { return detail::precedes(a.cue, b.cue); }
    friend constexpr bool is_valid(const HeldCue& row, const Moment& /*moment*/) { return row.life.sound(); }
    friend constexpr bool operator==(const HeldCue&, const HeldCue&) = default;
    static constexpr void fields(auto&& field) {
        field("life", &HeldCue::life);
        field("cue", &HeldCue::cue);
        field("clock", &HeldCue::clock);
        field("owned", &HeldCue::owned);
        field("unused", &HeldCue::unused);
    }
};

/// What has left the log. It tells a presenter that a missing cue was not undone.
struct Watermark {
    i64 tick = -1;  ///< Of the newest cue that left.
    i64 count = 0;

    friend constexpr bool is_valid(const Watermark& mark, const Moment& moment) {
        return mark.tick >= -1 && mark.tick <= moment.tick && is_time(mark.count);
    }
    friend constexpr bool operator==(const Watermark&, const Watermark&) = default;
    static constexpr void fields(auto&& field) {
        field("tick", &Watermark::tick);
        field("count", &Watermark::count);
    }
};

/// Ticks that a cue stays in the log: longer than any rollback, and than any frame.
constexpr i64 cue_memory(int tick_rate) { return greater(2 * tick_rate, 64); }

template <u32 Logged, u32 Held>
struct Cues {
    Watermark gone;
    Table<LoggedCue, Logged> log;
    Table<HeldCue, Held> held;

    /// A full log loses its oldest cue.
    constexpr void record(Cue cue, i64 tick) {
        cue.late = lesser(cue.late, Late::drop);
        if (log.full()) { let_go(Logged == 0 ? tick : log.begin()->tick); }
        log.push({tick, cue});
    }

    /// A loop takes the place of one with the same identity. A full table loses its quietest cue.
    constexpr void hold(HeldCue wanted) {
        wanted.cue.late = lesser(wanted.cue.late, Late::drop);
        HeldCue* same =
            held.find([&wanted](const HeldCue& row) { return row.loops() && same_identity(row.cue, wanted.cue); });
        if (!wanted.loops() || same == nullptr) {
            held.add(wanted, [](const HeldCue& row) { return row.cue.volume; });
            return;
        }
        if (same->life.age >= 0) {
            wanted.life.length = lesser(same->life.age + wanted.life.left(), longest_time);
            wanted.life.age = same->life.age;
        }
        *same = wanted;
    }

    constexpr void advance(const Pace& pace, const Counters& counters) {
        const i64 oldest = counters.tick - cue_memory(counters.tick_rate);
        if (log.count > 0 && log.begin()->tick < oldest) {
            log.keep([this, oldest](const LoggedCue& row) {
                if (row.tick < oldest) { let_go(row.tick); }
                return row.tick >= oldest;
            });
        }
        held.keep([&](HeldCue& row) {
            const bool stays = row.life.advance(pace.dt(row.clock, row.life.owner));
            if (!stays && !row.loops()) { record(row.cue, counters.tick); }
            return stays;
        });
    }

    friend constexpr bool operator==(const Cues&, const Cues&) = default;
    static constexpr void fields(auto&& field) {
        field("gone", &Cues::gone);
        field("cues", &Cues::log);
        field("held_cues", &Cues::held);
    }

private:
    constexpr void let_go(i64 tick) { gone = {greater(gone.tick, tick), lesser(gone.count + 1, longest_time)}; }
};

}  // namespace detail
}  // namespace thwack

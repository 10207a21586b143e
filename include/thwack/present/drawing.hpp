#pragma once

// What a presenter knows of the frame that it draws, and of the one before.

#include "../effects/common/curve_table.hpp"
#include "history_watch.hpp"
#include "hit_turns.hpp"
#include "presenting.hpp"
#include "recent_steps.hpp"

namespace thwack {

/// A presenter's running totals of effects. One play is usually several.
/// An effect that came and went before the presenter saw it is not counted.
struct ViewCounts {
    std::uint64_t late = 0;  ///< Shown from their first frame after their time.

    /// Never shown: by `Late::drop`, or lost from a full table before they were confirmed.
    std::uint64_t too_late = 0;
    std::uint64_t moved = 0;   ///< Found again after a correction, and so not shown twice.
    std::uint64_t undone = 0;  ///< Shown, and then missed after a correction. Some of these come back as `moved`.

    /// Counts frames: those in which a table had more rows than the presenter has room for, and was shown as by a View.
    std::uint64_t overfull = 0;

    friend constexpr bool operator==(const ViewCounts&, const ViewCounts&) = default;
    static constexpr void fields(auto&& field) {
        using detail::describe;
        describe(field, &ViewCounts::late, "late", "Effects shown from their first frame after their time.");
        describe(field, &ViewCounts::too_late, "too_late", "Effects that were never shown.");
        describe(field, &ViewCounts::moved, "moved", "Effects found again after a correction, and so not shown twice.");
        describe(field, &ViewCounts::undone, "undone", "Effects shown, and then missed after a correction.");
        describe(field, &ViewCounts::overfull, "overfull",
                 "Frames in which a table had more rows than the presenter has room for.");
    }
};

namespace detail {

/// How long a correction takes to show in full: what it removes eases out, and what it moves glides.
inline constexpr Duration undo_time = 4_frames;

/// Where a state stood when a frame was drawn.
struct Drawn {
    i64 tick = -1;
    i64 confirmed = -1;
    i64 real = 0;   ///< Flicks, at the start of the tick.
    i64 world = 0;  ///< The same.
    Time moment;    ///< With the alpha.

    /// Whether no rollback can undo the play that a row belongs to. `step` is the length of a tick.
    [[nodiscard]] constexpr bool is_final(const Life& life, i64 step) const {
        const i64 played = life.origin.whole_tick(tick);
        const bool has_wrapped = life.age / fastest_scale > (tick - played + 1) * step;
        return has_wrapped || played <= confirmed;
    }
};

/// How the state of this frame follows from that of the last.
struct Sequel {
    i64 confirmed = -1;
    Changes changes = {};
    bool starts_over = false;  ///< It does not: all that was remembered is of another timeline.
    i64 first_new = 0;         ///< Then what was played before this tick is taken to have been shown on time.
};

struct Drawing {
    const Sequel& sequel;
    Drawn now;
    Drawn before;
    Instant instant;
    Patience patience;
    Fix pixel;
    Time trauma_now;  ///< On the cameras' clock for it.
    Fix trauma_decay;
    Duration tolerance;
    bool is_stalled = false;  ///< The ticks have stopped for a while.
    ViewCounts& counts;
    const RecentSteps& steps;
    Stride stride;
    bool interpolates = false;
    Rows<CurveRow> curves = {};
    bool has_moved_bodies = false;  ///< A correction has.
    HitTimes hits = {};

    [[nodiscard]] constexpr i64 step() const { return instant.pace.real; }
    [[nodiscard]] constexpr bool may_be_corrected() const { return before.confirmed < before.tick; }
    [[nodiscard]] constexpr i64 real_passed() const { return greater<i64>(now.real - before.real, 0); }

    /// The tick in which a row began. Only the real clock can tell that from the tick of its play.
    [[nodiscard]] constexpr i64 landing_of(const Life& life, Clock clock) const {
        // A tick's length varies by a flick at some rates.
        return clock == Clock::real ? now.tick - greater<i64>(life.age, 0) / (step() - 1)
                                    : life.origin.whole_tick(now.tick);
    }

    /// How much older a row has become since the last frame, for one that the state cannot speak for. An actor is taken
    /// to have been as it is now.
    [[nodiscard]] constexpr i64 passed(Ticker ticker) const {
        const auto [clock, actor] = ticker;
        if (clock == Clock::real) { return real_passed(); }
        const Stops& stops = instant.pace.stops;
        if (clock == Clock::actor && stops.paused(actor) != stops.paused()) {
            return stops.paused() ? real_passed() : 0;
        }
        return bounded<i64>(now.world - before.world, 0,
                            lesser(real_passed(), longest_time / fastest_scale) * fastest_scale);
    }
};

}  // namespace detail
}  // namespace thwack

#pragma once

// What a presenter tells the game of its sounds.

#include "../effects/sound/cue.hpp"
#include "presenting.hpp"

namespace thwack {

/// What to do with a sound. Each start ends in one cancel or one confirm.
enum class CuePhase : std::uint8_t {
    start,    ///< Play it.
    update,   ///< A correction changed its time, place, volume or pitch, a loop changed, or the origin moved.
    cancel,   ///< It did not happen after all, or a loop has ended. Fade it out.
    confirm,  ///< No rollback can undo it. Let it play on.
};

/// One command from a presenter to the game's audio.
struct CueEvent {
    CuePhase phase = {};         ///< What to do.
    Cue cue = {};                ///< As it stands now. An update carries the new values.
    Duration age = {};           ///< Real time since it happened.
    std::uint32_t handle = 0;    ///< The same in every phase of one cue, and never 0.
    Duration offset = {};        ///< How far into the sound to begin: the age for `Late::seek`, else zero.
    std::int64_t tick = 0;       ///< The `tick_count()` at which it happened. 0 for a loop.
    bool loop = false;           ///< It repeats until it is cancelled.
    std::uint32_t replaces = 0;  ///< For a start that `cuts_oldest`: the handle of the voice to cut, or 0.

    THWACK_DETAIL_FIELDS(CueEvent, phase, cue, age, handle, offset, tick, loop, replaces);
};

/// A presenter's running totals of cues.
struct PresenterCounts {
    std::uint64_t started = 0;    ///< Cues and loops that were started.
    std::uint64_t cancelled = 0;  ///< Those that were cancelled after they started, as every loop is when it ends.
    std::uint64_t confirmed = 0;  ///< Those that no rollback can undo any more.
    std::uint64_t too_late = 0;   ///< `Late::drop` cues that never started.
    std::uint64_t missed = 0;     ///< Cues that came and went between two updates, or found the presenter full.

    friend constexpr bool operator==(const PresenterCounts&, const PresenterCounts&) = default;
    static constexpr void fields(auto&& field) {
        using detail::describe;
        describe(field, &PresenterCounts::started, "started", "Cues that were started.");
        describe(field, &PresenterCounts::cancelled, "cancelled", "Cues that were cancelled after they started.");
        describe(field, &PresenterCounts::confirmed, "confirmed", "Cues that no rollback can undo any more.");
        describe(field, &PresenterCounts::too_late, "too_late", "Cues that were dropped for coming late.");
        describe(field, &PresenterCounts::missed, "missed",
                 "Cues that came and went between two updates, or found the presenter full.");
    }
};

namespace detail {

constexpr const char* names_of(Tag<CuePhase> /*unused*/) { return "start update cancel confirm"; }

}  // namespace detail
}  // namespace thwack

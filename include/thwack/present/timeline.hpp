#pragma once

// Works out how the state that a Presenter is given follows from the last: by more steps, a correction, a rewind, or
// not at all.

#include "cue_update.hpp"
#include "view_update.hpp"

namespace thwack::detail {

/// One call of a Presenter.
struct Request {
    Asked asked = Asked::update;
    bool is_told = false;  ///< The game says what is confirmed.
    i64 confirmed = 0;
    FrameTime time = {};
    Comfort comfort = {};
};

/// `BasicPresenter` lists the signs of another timeline.
class Timeline {
public:
    struct Verdict {
        Sequel sequel;
        bool is_rewind = false;
    };

    THWACK_DETAIL_LAZY constexpr Verdict follow(const Presentation& parts, const Request& request, const Scene& scene) {
        ViewMemory& memory = parts.memory;
        const i64 tick = scene.tick;
        const Changes changes = memory.history.follow(parts.history, tick);
        const Duration ahead = tick_time(greater<i64>(tick - memory.last.tick, 0), scene.tick_rate);
        const bool is_other = scene.settings->seed != seed_ || scene.tick_rate != tick_rate_;
        const bool has_jumped = ahead - greater(request.time.elapsed, Duration{}) > 1_s;
        const bool is_back = tick < memory.ever_confirmed;
        // The confirmed tick itself may change, in a game that plays before it ticks or whose window is one short.
        const bool contradicts =
            request.is_told ? changes.first < lesser(memory.last.confirmed, request.confirmed) : changes.is_deep;
        const bool seeks = request.asked == Asked::seek;
        const bool starts_over = seeks || is_other || has_jumped || is_back || contradicts;
        // A longer step back is a retry, whose first step is to be heard again.
        const bool is_short = tick_time(greater<i64>(memory.last.tick - tick, 0), scene.tick_rate) <= slowest_frame;
        const bool is_rewind = is_back && is_short && !is_other && changes.overlap && changes.first > tick;

        if (!starts_over && changes.first <= lesser(tick, memory.last.confirmed)) {
            if (!request.is_told) { depth_ = greater(depth_, memory.last.tick - changes.first + 1); }
            memory.last.confirmed = memory.ever_confirmed = changes.first - 1;
        }
        seed_ = scene.settings->seed;
        tick_rate_ = scene.tick_rate;
        return {{bounded<i64>(request.is_told ? request.confirmed : tick - depth_, -1, tick), changes, starts_over,
                 seeks || is_rewind || !starts_over ? tick + 1 : first_new(scene, request.time.elapsed)},
                is_rewind};
    }

private:
    static constexpr Duration slowest_frame = 250_ms;

    /// On first sight of a state, the earliest tick in which this frame may have played: that in which it began.
    [[nodiscard]] static constexpr i64 first_new(const Scene& scene, Duration elapsed) {
        if (tick_time(scene.tick, scene.tick_rate) <= slowest_frame) { return 0; }
        const Duration since = scene.now.since_start() - bounded(elapsed, Duration{}, slowest_frame);
        i64 first = scene.tick;
        while (first > 0 && tick_time(first, scene.tick_rate) > since) { --first; }
        return first;
    }

    u64 seed_ = 0;
    int tick_rate_ = 0;  // No state has this, so the first is always another.
    i64 depth_ = 0;      // In ticks, of the deepest correction that has come with no window.
};

}  // namespace thwack::detail

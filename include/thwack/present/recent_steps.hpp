#pragma once

// How much time each of the last ticks gave to whatever was not paused. Slow motion changes it from one to the next,
// and the state knows only the last.

#include "body_clock.hpp"

namespace thwack::detail {

class RecentSteps {
public:
    /// The flicks that an actor got from that many of them.
    [[nodiscard]] constexpr i64 given_to(const BodyClock& actor, int ticks) const {
        i64 sum = 0;
        for (int ago = 0; ago < lesser(ticks, PlaceRow::pause_ticks); ++ago) {
            sum += actor.was_paused(ago) ? 0 : of(ago);
        }
        return sum;
    }

    /// Once for each frame. `next` is the coming tick's. A correction has changed the ticks from `first_changed` on.
    THWACK_DETAIL_SHARED void follow(const Counters& now, i64 next, i64 first_changed) {
        const i64 step = pace_of(now.step, now.slow, {}).moving;
        const u32 ticks = static_cast<u32>(now.tick) - tick_;
        const bool is_news = step != next_ && next_ == of(0);  // Or it was changing pace already.
        const i64 changed = is_news ? now.tick + 1 - lesser(first_changed, now.tick + 1) : 0;
        tick_ += ticks;
        for (u32 ago = 0; ago < lesser<i64>(greater<i64>(ticks, changed), room); ++ago) {
            steps_[(tick_ - ago) % room] = ago > 0 && ago + 1 == ticks && changed == 0 ? next_ : step;
        }
        next_ = next;
    }

private:
    static constexpr u32 room = PlaceRow::pause_ticks;

    [[nodiscard]] constexpr i64 of(int ago) const { return steps_[(tick_ - static_cast<u32>(ago)) % room]; }

    i64 steps_[room] = {};
    i64 next_ = 0;
    u32 tick_ = 0;  // The low bits.
};

}  // namespace thwack::detail

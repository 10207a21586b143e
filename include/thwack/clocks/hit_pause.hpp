#pragma once

// One hit-pause: the count of steps behind every pause in a State, and the same count for a game's own structs.

#include "../math/time.hpp"
#include "../schema/field_list.hpp"

namespace thwack {
namespace detail {

/// A count of steps. It is latched by the tick, so a step sees one answer from start to end.
struct Countdown {
    i32 left = 0;  ///< Steps after this one.
    u32 now = 0;   ///< 1 if it covers this step.

    constexpr void extend(i32 steps) { left = greater(left, steps); }
    constexpr void advance() {
        now = left > 0 ? 1 : 0;
        left -= static_cast<i32>(now);
    }
    [[nodiscard]] THWACK_DETAIL_INLINE bool covers(bool next_step) const { return next_step ? left > 0 : now != 0; }
    [[nodiscard]] constexpr bool idle() const { return left == 0 && now == 0; }
    [[nodiscard]] constexpr bool in_range() const { return left >= 0 && now <= 1; }

    THWACK_DETAIL_FIELDS(Countdown, left, now);
};

}  // namespace detail

/// A hit-pause alone. It freezes the same steps as `State::hit_pause`.
class HitPause {
public:
    /// At 60 ticks a second.
    constexpr HitPause() = default;
    /// Ticks a second, held to 1..1,000.
    constexpr explicit HitPause(int tick_rate) : tick_rate_{detail::held_tick_rate(tick_rate)} {}

    /// Call once at the start of every step, frozen or not.
    constexpr void tick() { steps_.advance(); }
    /// Freezes the next steps. Overlapping pauses take the later end.
    constexpr void trigger(Duration duration) { steps_.extend(detail::to_ticks(duration, tick_rate_)); }
    /// Ends the pause from the next step.
    constexpr void clear() { steps_.left = 0; }

    /// Whether this step is frozen. It stays the same from one `tick` to the next.
    [[nodiscard]] constexpr bool paused() const { return steps_.covers(false); }

    friend constexpr bool operator==(const HitPause&, const HitPause&) = default;
    static constexpr void fields(auto&& field) {
        field("steps", &HitPause::steps_);
        field("tick_rate", &HitPause::tick_rate_);
    }

private:
    friend constexpr bool is_valid(const HitPause& pause, const auto& /*moment*/) {
        return pause.tick_rate_ == detail::held_tick_rate(pause.tick_rate_) && pause.steps_.in_range();
    }

    detail::Countdown steps_;
    detail::i32 tick_rate_ = 60;
};

}  // namespace thwack

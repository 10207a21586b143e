#pragma once

// Speed lines and motion blur.

#include "../common/pulse.hpp"

namespace thwack::detail {

/// Its row holds its strength in `shape`, and its direction in `amount`.
constexpr Effect streak_effect(const Pulse& pulse, const Trigger& trigger) {
    Effect effect = effect_of(envelope_of(pulse), trigger);
    effect.amount = trigger.forward;
    effect.shape = greater(pulse.amount, Fix{});
    effect.weight = weight_of(effect.shape * 8);
    return effect;
}

/// The strongest shows.
constexpr void strengthen(Streak& streak, const Sample& sample) {
    const Fix amount = scale_q30(unit_range(sample.at_strength(sample.row.shape)), sample.level);
    if (amount > streak.amount) { streak = {amount, sample.row.amount}; }
}

constexpr void read_speed_lines(const Sample& sample, Blend& blend) { strengthen(blend.speed_lines, sample); }
constexpr void read_motion_blur(const Sample& sample, Blend& blend) { strengthen(blend.motion_blur, sample); }

inline constexpr Recipe<Pulse> draws_speed_lines{streak_effect, read_speed_lines};
inline constexpr Recipe<Pulse> blurs{streak_effect, read_motion_blur};

}  // namespace thwack::detail

#pragma once

// A pickup's flight to its collector.

#include "../common/pulse.hpp"

namespace thwack::detail {

/// The game draws the pickup at its collector. This is a push that starts it back where it lay, so it follows a
/// collector that moves.
constexpr Effect magnet_effect(const Pulse& pulse, const Trigger& trigger) {
    Effect effect = effect_of(envelope_of(pulse), trigger);
    effect.amount = scaled(trigger.direction, -pulse.amount);
    for (int i = 0; i < 3; ++i) { axis(effect.amount, i) /= trigger.pixel; }
    effect.weight = weight_of(largest_axis(effect.amount));
    return effect;
}

/// It has one way to go, whatever the strength.
constexpr void read_magnet(const Sample& sample, Blend& blend) {
    blend.push.add(scale_q30(sample.row.amount, sample.level));
}

inline constexpr Recipe<Pulse> attracts{magnet_effect, read_magnet};

}  // namespace thwack::detail

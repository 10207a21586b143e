#pragma once

#include "effect.hpp"

namespace thwack {

/// An amount that comes and goes: zoom, speed lines, motion blur or a magnet's pull.
struct Pulse {
    Fix amount = {};             ///< A fraction: 0.05 zooms by 5%, and 1 is full speed lines or blur.
    Duration duration = {};      ///< With the rise and the fall. `endless` lasts until it is stopped.
    Duration rise = {};          ///< From nothing to full.
    Duration fall = endless;     ///< Back to nothing, at the end. By default all the rest.
    Ease ease = Ease::out_quad;  ///< Of the fall, or of the rise when there is no fall.
    Duration delay = {};         ///< On its clock.
    Fix chance = 1_fx;           ///< 0 to 1.
    Duration cooldown = {};      ///< On the real clock.
    Clock clock = Clock::real;

    friend constexpr bool operator==(const Pulse&, const Pulse&) = default;
    static constexpr void fields(auto&& field) {
        field("amount", &Pulse::amount);
        field("duration", &Pulse::duration);
        field("rise", &Pulse::rise);
        field("fall", &Pulse::fall);
        field("ease", &Pulse::ease);
        field("delay", &Pulse::delay);
        field("chance", &Pulse::chance);
        field("cooldown", &Pulse::cooldown);
        field("clock", &Pulse::clock);
    }
};

namespace detail {

constexpr Fix size_of(const Pulse& pulse) { return size_if(pulse.duration, pulse.amount); }

constexpr Effect zoom_effect(const Pulse& pulse, const Trigger& trigger, Fix sign) {
    Effect effect = effect_of(pulse, trigger, Property::zoom);
    effect.amount.x = pulse.amount * trigger.strength * sign;
    effect.weight = weight_of(effect.amount.x * 200);
    return effect;
}

constexpr Effect streak_effect(const Pulse& pulse, const Trigger& trigger, Property property) {
    Effect effect = effect_of(pulse, trigger, property);
    effect.amount = trigger.forward;
    effect.shape = unit_range(pulse.amount * trigger.strength);
    effect.weight = weight_of(effect.shape * 8);
    return effect;
}

/// The game draws the pickup at its collector. This starts it back where it lay, so it follows a
/// collector that moves.
constexpr Effect magnet_effect(const Pulse& pulse, const Trigger& trigger, Vec3 to_collector) {
    Effect effect = effect_of(pulse, trigger, Property::push);
    effect.amount = -to_collector * pulse.amount / trigger.pixel;
    effect.weight = weight_of(largest_axis(effect.amount));
    return effect;
}

}  // namespace detail
}  // namespace thwack

#pragma once

#include "effect.hpp"

namespace thwack {

/// Moves a camera or a sprite one way and brings it back. The bundle's field says which way.
struct Push {
    Fix distance = {};           ///< Pixels. A negative one goes the other way.
    Duration duration = {};      ///< With the rise and the fall. `endless` lasts until it is stopped.
    Duration rise = {};          ///< From nothing to full.
    Duration fall = endless;     ///< Back to nothing, at the end. By default all the rest.
    Ease ease = Ease::out_quad;  ///< Of the fall, or of the rise when there is no fall.
    Duration delay = {};         ///< On its clock.
    Fix chance = 1_fx;           ///< 0 to 1.
    Duration cooldown = {};      ///< On the real clock.
    Clock clock = Clock::real;

    friend constexpr bool operator==(const Push&, const Push&) = default;
    static constexpr void fields(auto&& field) {
        field("distance", &Push::distance);
        field("duration", &Push::duration);
        field("rise", &Push::rise);
        field("fall", &Push::fall);
        field("ease", &Push::ease);
        field("delay", &Push::delay);
        field("chance", &Push::chance);
        field("cooldown", &Push::cooldown);
        field("clock", &Push::clock);
    }
};

namespace detail {

constexpr Fix size_of(const Push& push) { return size_if(push.duration, push.distance); }

constexpr Effect push_effect(const Push& push, const Trigger& trigger, Vec3 direction) {
    Effect effect = effect_of(push, trigger, Property::push);
    effect.amount = direction * (push.distance * trigger.strength);
    effect.weight = weight_of(largest_axis(effect.amount));
    return effect;
}

}  // namespace detail
}  // namespace thwack

#pragma once

#include "effect.hpp"

namespace thwack {

/// Hides an actor on and off, to show that it is invulnerable.
struct Blink {
    Duration duration = {};  ///< `endless` lasts until it is stopped.
    Fix frequency = 7.5_fx;  ///< Hertz. Each cycle starts visible.
    Duration delay = {};     ///< On its clock.
    Fix chance = 1_fx;       ///< 0 to 1.
    Duration cooldown = {};  ///< On the real clock.
    Clock clock = Clock::actor;

    friend constexpr bool operator==(const Blink&, const Blink&) = default;
    static constexpr void fields(auto&& field) {
        field("duration", &Blink::duration);
        field("frequency", &Blink::frequency);
        field("delay", &Blink::delay);
        field("chance", &Blink::chance);
        field("cooldown", &Blink::cooldown);
        field("clock", &Blink::clock);
    }
};

/// Fading copies of an actor, left behind it along the event's direction.
struct Afterimages {
    int count = 0;               ///< Held to 0..16.
    Duration duration = {};      ///< With the rise and the fall. `endless` lasts until it is stopped.
    Duration rise = {};          ///< From nothing to full.
    Duration fall = endless;     ///< Back to nothing, at the end. By default all the rest.
    Ease ease = Ease::out_quad;  ///< Of the fall, or of the rise when there is no fall.
    Fix spacing = 12_fx;         ///< Pixels between copies.
    Fix opacity = 0.5_fx;        ///< Of the nearest copy, 0 to 1.
    Duration delay = {};         ///< On its clock.
    Fix chance = 1_fx;           ///< 0 to 1.
    Duration cooldown = {};      ///< On the real clock.
    Clock clock = Clock::actor;

    friend constexpr bool operator==(const Afterimages&, const Afterimages&) = default;
    static constexpr void fields(auto&& field) {
        field("count", &Afterimages::count);
        field("duration", &Afterimages::duration);
        field("rise", &Afterimages::rise);
        field("fall", &Afterimages::fall);
        field("ease", &Afterimages::ease);
        field("spacing", &Afterimages::spacing);
        field("opacity", &Afterimages::opacity);
        field("delay", &Afterimages::delay);
        field("chance", &Afterimages::chance);
        field("cooldown", &Afterimages::cooldown);
        field("clock", &Afterimages::clock);
    }
};

namespace detail {

inline constexpr int most_afterimages = 16;

constexpr Fix size_of(const Blink& blink) { return size_if(blink.duration, 1_fx); }
constexpr Fix size_of(const Afterimages& images) { return size_if(images.duration, Fix{greater(images.count, 0)}); }

constexpr Effect blink_effect(const Blink& blink, const Trigger& trigger) {
    Effect effect = effect_of(blink, trigger, Property::blink);
    effect.frequency = blink.frequency;
    effect.weight = trigger.strength > Fix{} ? weight_of(32_fx) : 0;
    return effect;
}

constexpr bool blink_hides(const Effect& row, i64 age) { return (cycles_q32(age, row.frequency) >> 31 & 1) != 0; }

constexpr Effect trail_effect(const Afterimages& images, const Trigger& trigger) {
    Effect effect = effect_of(images, trigger, Property::trail);
    effect.amount = trigger.forward * -images.spacing;
    effect.shape = Fix{bounded(images.count, 0, most_afterimages)};
    effect.color = faded(Color{0xFFFFFFFF}, images.opacity * trigger.strength);
    effect.weight = effect.color.a;
    return effect;
}

}  // namespace detail
}  // namespace thwack

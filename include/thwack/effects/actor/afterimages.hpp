#pragma once

// The copies that trail behind a fast actor.

#include "../common/blend.hpp"

namespace thwack {

/// Fading copies of an actor, left behind it along the event's direction.
struct Afterimages {
    int count = 0;                               ///< Held to 0..16.
    Duration duration = {};                      ///< With the rise and the fall. `endless` lasts until it is stopped.
    Duration rise = {};                          ///< From nothing to full.
    Duration fall = endless;                     ///< Back to nothing, at the end. By default all the rest.
    Curve ease = detail::named<Ease::out_quad>;  ///< Of the rise and the fall. Keys give the level itself.
    Fix spacing = 12_fx;                         ///< Pixels between copies.
    Fix opacity = 0.5_fx;                        ///< Of the nearest copy, 0 to 1.
    Duration delay = {};                         ///< From the event until it begins.
    Fix chance = 1_fx;                           ///< How often it plays, 0 to 1.
    Duration cooldown = {};                      ///< Real time before it may play again.
    Clock clock = Clock::actor;                  ///< The time that it runs on.

    friend constexpr bool operator==(const Afterimages&, const Afterimages&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Afterimages::count,
                 {"count", "copies", {0, 16}, "How many trail behind. Held to 16.", not_negative});
        describe_envelope<Afterimages>(field);
        describe(field, &Afterimages::spacing, {"spacing", "pixels", {0, 40}, "From one copy to the next."});
        describe(field, &Afterimages::opacity, {"opacity", "share", zero_to_one, "Of the nearest copy.", zero_to_one});
        describe_firing<Afterimages>(field);
    }
};

namespace detail {

inline constexpr int most_afterimages = 16;

constexpr Fix size_of(const Afterimages& images) { return size_if(images.duration, Fix{greater(images.count, 0)}); }

/// Its row is `shape` copies, `amount` pixels apart, as opaque as `color`.
constexpr Effect trail_effect(const Afterimages& images, const Trigger& trigger) {
    Effect effect = effect_of(envelope_of(images), trigger);
    effect.amount = scaled(trigger.forward, -images.spacing);
    effect.shape = Fix{bounded(images.count, 0, most_afterimages)};
    effect.color = faded(Color{0xFFFFFFFF}, images.opacity);
    effect.weight = effect.color.a;
    return effect;
}

/// The most opaque shows.
constexpr void read_trail(const Sample& sample, Blend& blend) {
    const Effect& row = sample.row;
    if (const Fix opacity = scale_q30(unit_range(sample.at_strength(opacity_of(row.color))), sample.level);
        opacity > blend.trail.opacity) {
        blend.trail = {bounded(row.shape.to_int(), 0, most_afterimages), row.amount, opacity};
    }
}

inline constexpr Recipe<Afterimages> trails{trail_effect, read_trail};

}  // namespace detail
}  // namespace thwack

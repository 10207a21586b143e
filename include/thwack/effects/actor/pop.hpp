#pragma once

// A jump in an actor's scale that eases back.

#include "../common/blend.hpp"

namespace thwack {

/// The scale jumps and eases back to 1.
struct Pop {
    Vec3 scale = {1.3_fx, 0.7_fx, 1_fx};         ///< Where it jumps to. One number is for every axis, and two leave z.
    Duration duration = {};                      ///< With the rise and the fall. `endless` lasts until it is stopped.
    Duration rise = {};                          ///< From nothing to full.
    Duration fall = endless;                     ///< Back to nothing, at the end. By default all the rest.
    Curve ease = detail::named<Ease::out_back>;  ///< Of the rise and the fall. Keys give the level itself.
    Who on = Who::target;                        ///< Which of the event's actors it plays on.
    Duration delay = {};                         ///< From the event until it begins.
    Fix chance = 1_fx;                           ///< How often it plays, 0 to 1.
    Duration cooldown = {};                      ///< Real time before it may play again.
    Clock clock = Clock::actor;                  ///< The time that it runs on.

    friend constexpr bool operator==(const Pop&, const Pop&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Pop::scale, {"scale", "factor", {0, 2}, "Where the scale jumps to, on each axis."});
        describe_envelope<Pop>(field);
        describe(field, &Pop::on, "on", "Which of the event's actors it plays on.");
        describe_firing<Pop>(field);
    }
};

namespace detail {

inline constexpr Pop usual_pop{.duration = 180_ms};
inline constexpr Vec3 ones{1_fx, 1_fx, 1_fx};
/// A change of scale of 1 moves the edge of a sprite by about this many pixels.
inline constexpr int pixels_per_scale = 24;

/// What it adds to the scale. The axes that an initialiser leaves out are 0, and nobody means to flatten those.
constexpr Vec3 growth_of(const Pop& pop) {
    const auto [x, y, z] = pop.scale;
    return sum_of(z != Fix{} ? pop.scale : (y == Fix{} ? Vec3{x, x, x} : Vec3{x, y, 1_fx}), -ones);
}

constexpr Fix size_of(const Pop& pop) { return size_if(pop.duration, largest_axis(growth_of(pop))); }

/// Its row holds what it adds to the scale in `amount`.
constexpr Effect pop_effect(const Pop& pop, const Trigger& trigger) {
    Effect effect = effect_of(envelope_of(pop), trigger);
    effect.amount = growth_of(pop);
    effect.weight = weight_of(largest_axis(effect.amount) * pixels_per_scale);
    return effect;
}

constexpr void read_pop(const Sample& sample, Blend& blend) { blend.scale.add(sample.amount()); }

inline constexpr Recipe<Pop> pops{pop_effect, read_pop};

}  // namespace detail
}  // namespace thwack

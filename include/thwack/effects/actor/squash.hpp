#pragma once

// A squash or a stretch of an actor.

#include "pop.hpp"

namespace thwack {

/// A stretch along one direction that keeps the area, or in `Space::volume` the volume. Of those that overlap, the
/// strongest applies.
struct Squash {
    Fix amount = {};                             ///< -0.3 flattens to 0.7, and 0.3 stretches to 1.3. Held to -0.9..9.
    Duration duration = {};                      ///< With the rise and the fall. `endless` lasts until it is stopped.
    Duration rise = {};                          ///< From nothing to full.
    Duration fall = endless;                     ///< Back to nothing, at the end. By default all the rest.
    Curve ease = detail::named<Ease::out_quad>;  ///< Of the rise and the fall. Keys give the level itself.
    Aim aim = Aim::up;                           ///< With no direction to follow, it is up.
    Who on = Who::target;                        ///< Which of the event's actors it plays on.
    Duration delay = {};                         ///< From the event until it begins.
    Fix chance = 1_fx;                           ///< How often it plays, 0 to 1.
    Duration cooldown = {};                      ///< Real time before it may play again.
    Clock clock = Clock::actor;                  ///< The time that it runs on.

    friend constexpr bool operator==(const Squash&, const Squash&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Squash::amount,
                 {"amount", "factor", {-1, 1}, "-0.3 flattens to 0.7, and 0.3 stretches to 1.3. Held to -0.9..9."});
        describe_envelope<Squash>(field);
        describe(field, &Squash::aim, "aim", "The line that it acts along. With no direction to follow, it is up.");
        describe(field, &Squash::on, "on", "Which of the event's actors it plays on.");
        describe_firing<Squash>(field);
    }
};

namespace detail {

constexpr Fix size_of(const Squash& squash) { return size_if(squash.duration, squash.amount); }

/// Its row is a stretch of 1 + `shape` along the unit vector `amount`.
constexpr Effect squash_effect(const Squash& squash, const Trigger& trigger) {
    const Vec3 aim = trigger.along(squash.aim);
    Effect effect = effect_of(envelope_of(squash), trigger);
    effect.amount = aim == Vec3{} ? trigger.up : aim;
    effect.shape = squash.amount;
    effect.weight = weight_of(effect.shape * pixels_per_scale);
    return effect;
}

/// Only the strongest applies: a blend of two would not keep the area.
constexpr void read_squash(const Sample& sample, Blend& blend) {
    const Fix full = clamp(sample.at_strength(sample.row.shape), -0.9_fx, 9_fx);
    if (const Fix amount = scale_q30(full, sample.level); abs(amount) > abs(blend.squash)) {
        blend.squash = amount;
        blend.squash_axis = sample.row.amount;
    }
}

inline constexpr Recipe<Squash> squashes{squash_effect, read_squash};

/// A symmetric matrix: its diagonal, and its xy, xz and yz terms.
struct Stretch {
    Vec3 diagonal = ones;
    Vec3 shear = {};
};

constexpr Stretch stretch_along(Vec3 unit, Fix amount, Space space) {
    const Fix along = greater(1_fx + amount, 0.1_fx);
    const Fix across = 1_fx / (space == Space::volume ? sqrt(along) : along);
    const Vec3 extra = scaled(unit, along - across);
    return {{across + extra.x * unit.x, across + extra.y * unit.y,
             space == Space::volume ? across + extra.z * unit.z : 1_fx},
            {extra.x * unit.y, extra.x * unit.z, extra.y * unit.z}};
}

}  // namespace detail
}  // namespace thwack

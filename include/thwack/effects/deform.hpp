#pragma once

#include "../motion/oscillator.hpp"
#include "effect.hpp"

namespace thwack {

/// Which of an event's two actors a channel plays on.
enum class Who : std::uint8_t { target, source };

/// The scale jumps and eases back to 1.
struct Pop {
    Vec3 scale = {1.3_fx, 0.7_fx, 1_fx};  ///< Where it jumps to.
    Duration duration = {};               ///< With the rise and the fall. `endless` lasts until it is stopped.
    Duration rise = {};                   ///< From nothing to full.
    Duration fall = endless;              ///< Back to nothing, at the end. By default all the rest.
    Ease ease = Ease::out_back;           ///< Of the fall, or of the rise when there is no fall.
    Who on = Who::target;
    Duration delay = {};     ///< On its clock.
    Fix chance = 1_fx;       ///< 0 to 1.
    Duration cooldown = {};  ///< On the real clock.
    Clock clock = Clock::actor;

    friend constexpr bool operator==(const Pop&, const Pop&) = default;
    static constexpr void fields(auto&& field) {
        field("scale", &Pop::scale);
        field("duration", &Pop::duration);
        field("rise", &Pop::rise);
        field("fall", &Pop::fall);
        field("ease", &Pop::ease);
        field("on", &Pop::on);
        field("delay", &Pop::delay);
        field("chance", &Pop::chance);
        field("cooldown", &Pop::cooldown);
        field("clock", &Pop::clock);
    }
};

/// The scale jumps and springs back to 1. It lasts until the spring is still.
struct Bounce {
    Fix amount = {};  ///< Added to the scale on every axis.
    SpringSettings spring = classic_bounce;
    Who on = Who::target;
    Duration delay = {};     ///< On its clock.
    Fix chance = 1_fx;       ///< 0 to 1.
    Duration cooldown = {};  ///< On the real clock.
    Clock clock = Clock::actor;

    friend constexpr bool operator==(const Bounce&, const Bounce&) = default;
    static constexpr void fields(auto&& field) {
        field("amount", &Bounce::amount);
        field("spring", &Bounce::spring);
        field("on", &Bounce::on);
        field("delay", &Bounce::delay);
        field("chance", &Bounce::chance);
        field("cooldown", &Bounce::cooldown);
        field("clock", &Bounce::clock);
    }
};

/// A stretch along one direction that keeps the area, or in `Space::volume` the volume.
struct Squash {
    Fix amount = {};             ///< -0.3 flattens to 0.7, and 0.3 stretches to 1.3. Held to -0.9..9.
    Duration duration = {};      ///< With the rise and the fall. `endless` lasts until it is stopped.
    Duration rise = {};          ///< From nothing to full.
    Duration fall = endless;     ///< Back to nothing, at the end. By default all the rest.
    Ease ease = Ease::out_quad;  ///< Of the fall, or of the rise when there is no fall.
    Aim aim = Aim::up;           ///< With no direction to follow, it is up.
    Who on = Who::target;
    Duration delay = {};     ///< On its clock.
    Fix chance = 1_fx;       ///< 0 to 1.
    Duration cooldown = {};  ///< On the real clock.
    Clock clock = Clock::actor;

    friend constexpr bool operator==(const Squash&, const Squash&) = default;
    static constexpr void fields(auto&& field) {
        field("amount", &Squash::amount);
        field("duration", &Squash::duration);
        field("rise", &Squash::rise);
        field("fall", &Squash::fall);
        field("ease", &Squash::ease);
        field("aim", &Squash::aim);
        field("on", &Squash::on);
        field("delay", &Squash::delay);
        field("chance", &Squash::chance);
        field("cooldown", &Squash::cooldown);
        field("clock", &Squash::clock);
    }
};

namespace detail {

constexpr const char* names_of(Tag<Who> /*unused*/) { return "target source"; }

inline constexpr Vec3 ones{1_fx, 1_fx, 1_fx};
/// A change of scale of 1 moves the edge of a sprite by about this many pixels.
inline constexpr int pixels_per_scale = 24;

constexpr Fix size_of(const Pop& pop) { return size_if(pop.duration, largest_axis(pop.scale - ones)); }
constexpr Fix size_of(const Bounce& bounce) { return abs(bounce.amount); }
constexpr Fix size_of(const Squash& squash) { return size_if(squash.duration, squash.amount); }

constexpr Effect deform_effect(const Pop& pop, const Trigger& trigger) {
    Effect effect = effect_of(pop, trigger, Property::pop);
    effect.amount = (pop.scale - ones) * trigger.strength;
    effect.weight = weight_of(largest_axis(effect.amount) * pixels_per_scale);
    return effect;
}

/// Until the bounce is under a thousandth of the scale, which no sprite can show.
constexpr Duration bounce_length(Fix amount, SpringSettings spring) {
    const Oscillator oscillator{spring};
    return oscillator.settles_after(greater(oscillator.position(amount.raw(), 0).halvings() - 8, 1));
}

constexpr Effect deform_effect(const Bounce& bounce, const Trigger& trigger) {
    const Fix amount = bounce.amount * trigger.strength;
    Effect effect = deform_effect(Pop{.scale = ones + ones * amount,
                                      .duration = bounce_length(amount, bounce.spring),
                                      .fall = 50_ms,
                                      .ease = Ease::linear,
                                      .delay = bounce.delay,
                                      .clock = bounce.clock},
                                  Trigger{.handle = trigger.handle});
    effect.property = Property::bounce;
    effect.frequency = bounce.spring.frequency;
    effect.shape = bounce.spring.damping;
    return effect;
}

/// Q30, from -1 to 1.
constexpr i64 bounce_at(const Effect& row, i64 age) {
    const Oscillator oscillator{{row.frequency, row.shape}};
    return bounded(oscillator.position(one_q30, 0).of(oscillator.modes(static_cast<u64>(age))), -one_q30, one_q30);
}

constexpr Effect deform_effect(const Squash& squash, const Trigger& trigger) {
    Effect effect = effect_of(squash, trigger, Property::squash);
    effect.amount = trigger.along(squash.aim) == Vec3{} ? trigger.up : trigger.along(squash.aim);
    effect.shape = clamp(squash.amount * trigger.strength, -0.9_fx, 9_fx);
    effect.weight = weight_of(effect.shape * pixels_per_scale);
    return effect;
}

/// A symmetric matrix: its diagonal, and its xy, xz and yz terms.
struct Stretch {
    Vec3 diagonal = ones;
    Vec3 shear = {};
};

constexpr Stretch stretch_along(Vec3 unit, Fix amount, Space space) {
    const Fix along = greater(1_fx + amount, 0.1_fx);
    const Fix across = 1_fx / (space == Space::volume ? sqrt(along) : along);
    const Vec3 extra = unit * (along - across);
    return {{across + extra.x * unit.x, across + extra.y * unit.y,
             space == Space::volume ? across + extra.z * unit.z : 1_fx},
            {extra.x * unit.y, extra.x * unit.z, extra.y * unit.z}};
}

}  // namespace detail
}  // namespace thwack

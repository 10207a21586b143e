#pragma once

// A turn of an actor or a camera that springs back.

#include "../camera/shake.hpp"
#include "bounce.hpp"

namespace thwack {

/// It jumps to an angle and springs back. It lasts until the spring is still.
struct Turn {
    Fix angle = {};                          ///< Radians.
    Vec3 axis = {0_fx, 0_fx, 1_fx};          ///< The share of the angle about each axis. z is roll.
    SpringSettings spring = classic_bounce;  ///< What brings it back.
    Duration delay = {};                     ///< From the event until it begins.
    Fix chance = 1_fx;                       ///< How often it plays, 0 to 1.
    Duration cooldown = {};                  ///< Real time before it may play again.
    Clock clock = Clock::real;               ///< The time that it runs on.

    friend constexpr bool operator==(const Turn&, const Turn&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Turn::angle, {"angle", "radians", {-1, 1}, "How far it turns at first."});
        describe(field, &Turn::axis, {"axis", "share", {-1, 1}, "The share of the angle about each axis. z is roll."});
        describe(field, &Turn::spring, "spring", "What brings it back.");
        describe_firing<Turn>(field);
    }
};

namespace detail {

constexpr Fix size_of(const Turn& turn) { return abs(turn.angle) * largest_axis(turn.axis); }

constexpr Duration length_of(const Turn& turn) { return bounce_length(size_of(turn), turn.spring); }

constexpr Effect turn_effect(const Turn& turn, const Trigger& trigger) {
    Effect effect = sprung_effect(size_of(turn), turn.spring, turn.delay, turn.clock, trigger);
    effect.amount = scaled(turn.axis, turn.angle);
    effect.weight = weight_of(size_of(turn) * pixels_per_radian);
    return effect;
}

constexpr void read_turn(const Sample& sample, Blend& blend) { blend.wobble.add(sprung_amount(sample)); }

inline constexpr Recipe<Turn> turns{turn_effect, read_turn};

}  // namespace detail
}  // namespace thwack

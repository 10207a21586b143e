#pragma once

// An actor that blinks.

#include "../common/blend.hpp"

namespace thwack {

/// Hides an actor on and off, to show that it is invulnerable.
struct Blink {
    Duration duration = {};      ///< `endless` lasts until it is stopped.
    Fix frequency = 7.5_fx;      ///< Hertz. Each cycle starts visible.
    Duration delay = {};         ///< From the event until it begins.
    Fix chance = 1_fx;           ///< How often it plays, 0 to 1.
    Duration cooldown = {};      ///< Real time before it may play again.
    Clock clock = Clock::actor;  ///< The time that it runs on.

    friend constexpr bool operator==(const Blink&, const Blink&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe_time(field, &Blink::duration, "duration", "Endless lasts until it is stopped.");
        describe(field, &Blink::frequency, {"frequency", "hertz", {0, 30}, "Blinks a second. Each starts visible."});
        describe_firing<Blink>(field);
    }
};

namespace detail {

constexpr Fix size_of(const Blink& blink) { return size_if(blink.duration, 1_fx); }

/// Its row holds a `frequency`.
constexpr Effect blink_effect(const Blink& blink, const Trigger& trigger) {
    Effect effect = effect_of({.delay = blink.delay, .duration = blink.duration, .clock = blink.clock}, trigger);
    effect.frequency = blink.frequency;
    effect.weight = weight_of(32_fx);
    return effect;
}

/// Hidden for the second half of each cycle.
constexpr void read_blink(const Sample& sample, Blend& blend) {
    blend.hidden = blend.hidden || (cycles_q32(sample.age, sample.row.frequency) >> 31 & 1) != 0;
}

inline constexpr Recipe<Blink> blinks{blink_effect, read_blink};

}  // namespace detail
}  // namespace thwack

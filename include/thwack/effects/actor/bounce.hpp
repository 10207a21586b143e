#pragma once

// A jump in an actor's scale that springs back.

#include "../../motion/oscillator.hpp"
#include "pop.hpp"

namespace thwack {

/// The scale jumps and springs back to 1. It lasts until the spring is still.
struct Bounce {
    Fix amount = {};                         ///< Added to the scale on every axis.
    SpringSettings spring = classic_bounce;  ///< What brings the scale back.
    Who on = Who::target;                    ///< Which of the event's actors it plays on.
    Duration delay = {};                     ///< From the event until it begins.
    Fix chance = 1_fx;                       ///< How often it plays, 0 to 1.
    Duration cooldown = {};                  ///< Real time before it may play again.
    Clock clock = Clock::actor;              ///< The time that it runs on.

    friend constexpr bool operator==(const Bounce&, const Bounce&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Bounce::amount, {"amount", "factor", {-1, 1}, "Added to the scale on every axis."});
        describe(field, &Bounce::spring, "spring", "What brings the scale back.");
        describe(field, &Bounce::on, "on", "Which of the event's actors it plays on.");
        describe_firing<Bounce>(field);
    }
};

namespace detail {

constexpr Fix size_of(const Bounce& bounce) { return abs(bounce.amount); }

/// Until the bounce is under a thousandth of the scale, which no sprite can show, or within its spring's tolerance.
constexpr Duration bounce_length(Fix amount, SpringSettings spring) {
    const Oscillator oscillator{spring};
    const Weights place = oscillator.position(amount.raw(), 0);
    const Duration unseen = oscillator.settles_after(greater(place.halvings() - 8, 1));
    if (spring.tolerance <= Fix{}) { return unseen; }
    return lesser(unseen, oscillator.settles_within(place, oscillator.velocity(amount.raw(), 0), spring.tolerance));
}

constexpr Duration length_of(const Bounce& bounce) { return bounce_length(bounce.amount, bounce.spring); }

/// A row that is let go from `size`, on a spring of `frequency` whose damping is `shape`.
THWACK_DETAIL_SHARED Effect sprung_effect(Fix size, const SpringSettings& spring, Duration delay, Clock clock,
                                          const Trigger& trigger) {
    constexpr Duration blend_out = 50_ms;
    Effect effect = effect_of({delay, bounce_length(size, spring), {}, blend_out, Ease::linear, clock}, trigger);
    effect.frequency = spring.frequency;
    effect.shape = spring.damping;
    return effect;
}

constexpr Vec3 sprung_amount(const Sample& sample) {
    return scale_q30(sample.amount(), released_q30({sample.row.frequency, sample.row.shape}, sample.age));
}

constexpr Effect bounce_effect(const Bounce& bounce, const Trigger& trigger) {
    Effect effect = sprung_effect(bounce.amount, bounce.spring, bounce.delay, bounce.clock, trigger);
    effect.amount = {bounce.amount, bounce.amount, bounce.amount};
    effect.weight = weight_of(bounce.amount * pixels_per_scale);
    return effect;
}

constexpr void read_bounce(const Sample& sample, Blend& blend) { blend.scale.add(sprung_amount(sample)); }

inline constexpr Recipe<Bounce> bounces{bounce_effect, read_bounce};

}  // namespace detail
}  // namespace thwack

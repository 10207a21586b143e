#pragma once

// A push of a camera or a sprite.

#include "../common/blend.hpp"

namespace thwack {

/// Moves a camera or a sprite one way and brings it back. The bundle's field says which way. Overlapping pushes add up,
/// but never past the largest of them on any axis. Opposite ones cancel.
struct Push {
    Fix distance = {};                           ///< Pixels. A negative one goes the other way.
    Duration duration = {};                      ///< With the rise and the fall. `endless` lasts until it is stopped.
    Duration rise = {};                          ///< From nothing to full.
    Duration fall = endless;                     ///< Back to nothing, at the end. By default all the rest.
    Curve ease = detail::named<Ease::out_quad>;  ///< Of the rise and the fall. Keys give the level itself.
    Duration delay = {};                         ///< From the event until it begins.
    Fix chance = 1_fx;                           ///< How often it plays, 0 to 1.
    Duration cooldown = {};                      ///< Real time before it may play again.
    Clock clock = Clock::real;                   ///< The time that it runs on.

    friend constexpr bool operator==(const Push&, const Push&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Push::distance,
                 {"distance", "pixels", {0, 40}, "How far it moves at full. A negative one goes the other way."});
        describe_envelope<Push>(field);
        describe_firing<Push>(field);
    }
};

namespace detail {

constexpr Fix size_of(const Push& push) { return size_if(push.duration, push.distance); }

/// Its row holds an `amount` in pixels.
THWACK_DETAIL_SHARED Effect push_effect(const Push& push, const Trigger& trigger, const Vec3& direction) {
    Effect effect = effect_of(envelope_of(push), trigger);
    effect.amount = scaled(direction, push.distance);
    effect.weight = weight_of(largest_axis(effect.amount));
    return effect;
}

constexpr Effect push_forward(const Push& push, const Trigger& trigger) {
    return push_effect(push, trigger, trigger.forward);
}
constexpr Effect push_backward(const Push& push, const Trigger& trigger) {
    return push_effect(push, trigger, -trigger.forward);
}
constexpr Effect push_down(const Push& push, const Trigger& trigger) { return push_effect(push, trigger, -trigger.up); }
constexpr Effect push_toward(const Push& push, const Trigger& trigger) {
    return push_effect(push, trigger, trigger.toward());
}

constexpr void read_push(const Sample& sample, Blend& blend) { blend.push.add(sample.amount()); }

inline constexpr Recipe<Push> pushes_forward{push_forward, read_push};
inline constexpr Recipe<Push> pushes_backward{push_backward, read_push};
inline constexpr Recipe<Push> pushes_down{push_down, read_push};
inline constexpr Recipe<Push> pushes_toward{push_toward, read_push};

}  // namespace detail
}  // namespace thwack

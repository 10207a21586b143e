#pragma once

// An actor that is seen through.

#include "../screen/flash.hpp"

namespace thwack {

/// Lowers an actor's opacity. As it is, it fades the actor in. With a `rise` and no `fall`, it fades it out.
struct Opacity {
    Fix to = {};                               ///< The opacity at full, 0 to 1.
    Duration duration = {};                    ///< With the rise and the fall. `endless` lasts until it is stopped.
    Duration rise = {};                        ///< From opaque to `to`.
    Duration fall = endless;                   ///< Back to opaque, at the end. By default all the rest.
    Curve ease = detail::named<Ease::linear>;  ///< Of the rise and the fall. Keys give the level itself.
    Who on = Who::target;                      ///< Which of the event's actors it plays on.
    Duration delay = {};                       ///< From the event until it begins.
    Fix chance = 1_fx;                         ///< How often it plays, 0 to 1.
    Duration cooldown = {};                    ///< Real time before it may play again.
    Clock clock = Clock::real;                 ///< The time that it runs on.

    friend constexpr bool operator==(const Opacity&, const Opacity&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Opacity::to, {"to", "share", zero_to_one, "The opacity at full.", zero_to_one});
        describe_envelope<Opacity>(field);
        describe(field, &Opacity::on, "on", "Which of the event's actors it plays on.");
        describe_firing<Opacity>(field);
    }
};

namespace detail {

constexpr Fix size_of(const Opacity& opacity) { return size_if(opacity.duration, 1_fx - unit_range(opacity.to)); }

/// Its row is a flash's, of whatever is behind the actor. That may be any colour, and grey says so to the flash limit.
constexpr Effect opacity_effect(const Opacity& opacity, const Trigger& trigger) {
    Effect effect = effect_of(envelope_of(opacity), trigger);
    effect.color = faded(Color{0x808080FF}, size_of(opacity));
    effect.weight = static_cast<u16>(effect.color.a * 4);
    return effect;
}

constexpr void read_opacity(const Sample& sample, Blend& blend) { blend.behind.add(flash_color(sample), sample.age); }

inline constexpr Recipe<Opacity> thins{opacity_effect, read_opacity};

}  // namespace detail
}  // namespace thwack

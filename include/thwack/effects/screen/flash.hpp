#pragma once

// A colour laid over an actor or the screen.

#include "../common/blend.hpp"

namespace thwack {

/// A colour laid over an actor or the screen. It lasts whole ticks, and at least one. Of those that overlap, the most
/// opaque shows.
struct Flash {
    Color color = Color{0xFFFFFFFF};           ///< Its alpha is the opacity at full.
    Duration duration = {};                    ///< With the rise and the fall. `endless` lasts until it is stopped.
    Duration rise = {};                        ///< From nothing to full.
    Duration fall = {};                        ///< Back to nothing, at the end.
    Curve ease = detail::named<Ease::linear>;  ///< Of the rise and the fall. Keys give the level itself.
    Duration delay = {};                       ///< From the event until it begins.
    Fix chance = 1_fx;                         ///< How often it plays, 0 to 1.
    Duration cooldown = {};                    ///< Real time before it may play again.
    Clock clock = Clock::real;                 ///< The time that it runs on.

    friend constexpr bool operator==(const Flash&, const Flash&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Flash::color, "color", "Its alpha is the opacity at full.");
        describe_envelope<Flash>(field);
        describe_firing<Flash>(field);
    }
};

namespace detail {

constexpr Fix size_of(const Flash& flash) { return size_if(flash.duration, opacity_of(flash.color)); }

inline constexpr u8 screen_flash_slot = 25;
inline constexpr u8 fade_slot = 27;

/// Its row holds a `color`.
constexpr Effect flash_effect(const Flash& flash, const Trigger& trigger) {
    Envelope envelope = envelope_of(flash);
    envelope.duration = whole_ticks(flash.duration, trigger.tick_rate);
    Effect effect = effect_of(envelope, trigger);
    effect.color = faded(flash.color, 1_fx);
    effect.weight = static_cast<u16>(effect.color.a * 4);
    return effect;
}

THWACK_DETAIL_INLINE Color flash_color(const Sample& sample) {
    const Life& life = sample.row.life;
    const Color full = life.boost.raw() == 0 ? sample.row.color : faded(sample.row.color, life.strength());
    return faded(full, unit_range(from_q30(sample.level)));
}

constexpr void read_flash(const Sample& sample, Blend& blend) { blend.flash.add(flash_color(sample), sample.age); }
constexpr void read_vignette(const Sample& sample, Blend& blend) {
    blend.vignette.add(flash_color(sample), sample.age);
}
constexpr void read_fade(const Sample& sample, Blend& blend) { blend.fade.add(flash_color(sample), sample.age); }

inline constexpr Recipe<Flash> flashes{flash_effect, read_flash};
inline constexpr Recipe<Flash> vignettes{flash_effect, read_vignette};
inline constexpr Recipe<Flash> fades{flash_effect, read_fade};

}  // namespace detail
}  // namespace thwack

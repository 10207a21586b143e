#pragma once

// A zoom of a camera, in or out.

#include "../common/pulse.hpp"

namespace thwack::detail {

/// Its row holds what it adds to the zoom in `amount.x`.
THWACK_DETAIL_SHARED Effect zoom_in(const Pulse& pulse, const Trigger& trigger) {
    constexpr int pixels_per_zoom = 200;
    Effect effect = effect_of(envelope_of(pulse), trigger);
    effect.amount.x = pulse.amount;
    effect.weight = weight_of(effect.amount.x * pixels_per_zoom);
    return effect;
}

constexpr Effect zoom_out(const Pulse& pulse, const Trigger& trigger) {
    Effect effect = zoom_in(pulse, trigger);
    effect.amount.x = -effect.amount.x;
    return effect;
}

constexpr void read_zoom(const Sample& sample, Blend& blend) { blend.zoom.add(sample.amount()); }

inline constexpr Recipe<Pulse> zooms_in{zoom_in, read_zoom};
inline constexpr Recipe<Pulse> zooms_out{zoom_out, read_zoom};

}  // namespace thwack::detail

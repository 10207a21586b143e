#pragma once

// A spring's settings, in the terms that different tools give them.

#include "../math/time.hpp"
#include "../schema/field_info.hpp"

namespace thwack {

/// How fast a spring swings, and how soon it is still.
struct SpringSettings {
    Fix frequency = 5_fx;  ///< Hertz, with no damping. At 0 the value is always its target.
    Fix damping = 1_fx;    ///< A ratio: 1 is critical, less overshoots, and 0 rings without end.
    Fix tolerance = {};    ///< It is at rest once it will stay this close to its target. At 0, once it is there.

    /// As react-spring (tension and friction), Framer Motion and physics give it. A mass of 0 or less is the least
    /// that a Fix holds, so friction alone sets the pace.
    [[nodiscard]] static constexpr SpringSettings from_stiffness(Fix stiffness, Fix friction, Fix mass = 1_fx,
                                                                 Fix within = {}) {
        using namespace detail;
        const auto root_q24 = [](Fix x) {
            return static_cast<i64>(integer_root(static_cast<u64>(greater(x.raw(), 0)) << 32));
        };
        const i64 root_mass = root_q24(greater(mass, Fix::from_raw(1)));
        const i64 cycles = mul_div(root_q24(stiffness), i64{1} << 45, pi_q30);
        const i64 ratio = mul_div(friction.raw(), i64{1} << 47, saturating_mul(root_q24(stiffness), root_mass));
        return {Fix::from_raw(round_div(cycles, root_mass)), Fix::from_raw(ratio), within};
    }

    /// As SwiftUI gives it. `bounce` is -1 to 1: 0 does not overshoot, and less than 0 creeps. `duration` is the period
    /// of a swing, so the spring moves for longer.
    [[nodiscard]] static constexpr SpringSettings from_bounce(Duration duration, Fix bounce, Fix within = {}) {
        const Fix held = clamp(bounce, -1_fx, 1_fx);
        return {duration > Duration{} ? 1_s / duration : Fix{}, held < Fix{} ? 1_fx / (1_fx + held) : 1_fx - held,
                within};
    }

    /// A spring that is over after `duration`. Over means that, having set out from rest, it stays within a thousandth
    /// of the way that it had to go. It gets there about half a millisecond early. Given that way as `distance`, it
    /// also gets the tolerance that puts it at rest by then. `bounce` is as for `from_bounce`, but held to -0.99..0.99.
    /// A longer move, or one that begins with a velocity, may come to rest later.
    [[nodiscard]] static constexpr SpringSettings from_settling_time(Duration duration, Fix bounce = {},
                                                                     Fix distance = {});

    friend constexpr bool operator==(const SpringSettings&, const SpringSettings&) = default;
    static constexpr void fields(auto&& field) {
        using detail::describe;
        describe(field, &SpringSettings::frequency,
                 {"frequency", "hertz", {0, 30}, "Swings with no damping. At 0 the value is always its target."});
        describe(field, &SpringSettings::damping,
                 {"damping", "ratio", {0, 2}, "1 is critical, less overshoots, and 0 rings without end."});
        describe(field, &SpringSettings::tolerance,
                 {"tolerance", "units", {0, 0.1}, "It is at rest once it will stay this close to its target."});
    }
};

/// The classic scale bounce, `v += (target - x) * 0.3; v *= 0.8; x += v` at 60 Hz.
inline constexpr SpringSettings classic_bounce{.frequency = 5_fx, .damping = 0.213_fx};

}  // namespace thwack

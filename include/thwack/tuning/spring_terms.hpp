#pragma once

// A spring's other terms, laid over the spring underneath. A term that is not given leaves its field as it was.

#include <optional>

#include "tuning.hpp"

namespace thwack::detail {

/// As `from_bounce` takes it.
constexpr Fix bounce_of(const SpringSettings& spring) {
    return spring.damping > 1_fx ? 1_fx / spring.damping - 1_fx : 1_fx - spring.damping;
}

constexpr SpringSettings with_forces(SpringSettings spring, std::optional<Fix> stiffness, std::optional<Fix> friction,
                                     Fix mass) {
    if (stiffness) {
        const SpringSettings made = SpringSettings::from_stiffness(*stiffness, friction.value_or(Fix{}), mass);
        return {made.frequency, friction ? made.damping : spring.damping, spring.tolerance};
    }
    // The ratio is friction / (4 pi * frequency * mass).
    const i64 critical = mul_div(i64{spring.frequency.raw()} * mass.raw(), pi_q30, i64{1} << 28);
    if (friction && critical > 0) { spring.damping = Fix::from_raw(mul_div(friction->raw(), i64{1} << 32, critical)); }
    return spring;
}

/// `time` is a settling time if it `settles`, and otherwise a duration.
constexpr SpringSettings with_timing(SpringSettings spring, std::optional<Duration> time, bool settles,
                                     std::optional<Fix> bounce) {
    const Fix used = bounce.value_or(bounce_of(spring));
    const Duration span = time.value_or(Duration{});
    const SpringSettings made =
        settles ? SpringSettings::from_settling_time(span, used) : SpringSettings::from_bounce(span, used);
    return {time ? made.frequency : spring.frequency, bounce ? made.damping : spring.damping, spring.tolerance};
}

}  // namespace thwack::detail

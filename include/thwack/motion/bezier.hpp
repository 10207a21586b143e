#pragma once

// Cubic Bezier curves, as in CSS.

#include "../math/fix.hpp"
#include "../schema/field_list.hpp"

namespace thwack {
namespace detail {

/// A cubic Bezier from 0 to `end`, in the format of its controls. `s` is Q30.
constexpr i64 bezier_at(i64 first, i64 second, i64 end, i64 s) {
    const i64 cubic = end + 3 * (first - second);
    return mul_shift(mul_shift(mul_shift(cubic, s, 30) + 3 * second - 6 * first, s, 30) + 3 * first, s, 30);
}

constexpr i64 bezier_ease(Fix x1, Fix y1, Fix x2, Fix y2, i64 t) {
    if (t <= 0 || t >= one_q30) { return bounded<i64>(t, 0, one_q30); }
    // Bisection in Q58: where the curve is vertical, x moves by only the cube of the parameter's error.
    constexpr i64 finer = i64{1} << 28;
    const i64 first = to_q30(unit_range(x1)) * finer;
    const i64 second = to_q30(unit_range(x2)) * finer;
    i64 s = 0;
    for (i64 step = one_q30 / 2; step >= 16; step /= 2) {
        if (bezier_at(first, second, one_q30 * finer, s + step) <= t * finer) { s += step; }
    }
    return bezier_at(to_q30(y1), to_q30(y2), one_q30, s);
}

}  // namespace detail

/// CSS `cubic-bezier(x1, y1, x2, y2)`. The x values are held to 0..1, and the y values may overshoot.
struct CubicBezier {
    Fix x1 = 0_fx;  ///< The time of the first control point, 0 to 1.
    Fix y1 = 0_fx;  ///< Its value.
    Fix x2 = 1_fx;  ///< The time of the second control point, 0 to 1.
    Fix y2 = 1_fx;  ///< Its value.

    /// `t` is held to 0..1. Exact at both ends.
    [[nodiscard]] constexpr Fix operator()(Fix t) const {
        return detail::from_q30(detail::bezier_ease(x1, y1, x2, y2, detail::to_q30(t)));
    }

    THWACK_DETAIL_FIELDS(CubicBezier, x1, y1, x2, y2);
};

}  // namespace thwack

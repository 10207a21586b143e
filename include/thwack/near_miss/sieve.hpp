#pragma once

// The quick first pass over a pool of shots.

#include "../math/lanes.hpp"
#include "shot.hpp"
// After them, so that a compiler in an older mode stops there.
#include <cstddef>
#include <span>

namespace thwack::detail {

/// Throws out, with no branches, the shots whose box cannot meet the box around a ship's band.
/// It works in whole units, which fit 16 bits, and leaves a margin for what that rounds away.
/// So it never throws out a close shot, wherever it is.
class Sieve {
public:
    constexpr Sieve(const Ship& ship, Fix outer)
        : low_x_{edge(lesser(ship.from.x, ship.to.x), -outer, -1)},
          low_y_{edge(lesser(ship.from.y, ship.to.y), -outer, -1)},
          high_x_{edge(greater(ship.from.x, ship.to.x), outer, 1)},
          high_y_{edge(greater(ship.from.y, ship.to.y), outer, 1)} {}

    /// Calls `test` on each projected shot that may be close. Lasers are few, and all go through.
    constexpr void sift(auto& pool, auto& project, auto test) const {
        const Sieve local = *this;  // A copy that `test` cannot reach, so that it can stay in registers.
        auto at = std::begin(pool);
        const auto end = std::end(pool);
        const auto take = [&local, &test]<Projectile T>(const T& shot) {
            if constexpr (std::same_as<T, Shot>) {
                if (local.outside(shot, whole_radius(shot.radius.raw())) < 0) { return; }
            }
            test(shot);
        };
        if constexpr (requires {
                          local.any_passes(project(at[0]), project(at[1]), project(at[2]), project(at[end - at]));
                      }) {
            for (auto groups = (end - at) / 4; groups > 0; --groups, at += 4) {
                if (local.any_passes(project(at[0]), project(at[1]), project(at[2]), project(at[3]))) [[unlikely]] {
                    for (auto one = at; one != at + 4; ++one) { take(project(*one)); }
                }
            }
        }
        for (; at != end; ++at) { take(project(*at)); }
    }

    [[nodiscard]] THWACK_DETAIL_INLINE bool any_passes_portable(const Shot& a, const Shot& b, const Shot& c,
                                                                const Shot& d) const {
        const i32 radius = shared_radius(a, b, c, d);
        return (outside(a, radius) & outside(b, radius) & outside(c, radius) & outside(d, radius)) >= 0;
    }

    [[nodiscard]] THWACK_DETAIL_INLINE bool any_passes(const Shot& a, const Shot& b, const Shot& c,
                                                       const Shot& d) const {
#ifdef THWACK_DETAIL_LANES
        if (!std::is_constant_evaluated()) { return any_passes_in_lanes(a, b, c, d); }
#endif
        return any_passes_portable(a, b, c, d);
    }

private:
    static constexpr i32 edge(Fix ship, Fix outer, i32 margin) {
        return static_cast<i32>(bounded<i64>(((i64{ship.raw()} + outer.raw()) >> 16) + margin, INT16_MIN, INT16_MAX));
    }

    /// A negative radius reads as the largest, which is safe.
    THWACK_DETAIL_INLINE static i32 whole_radius(i32 raw) {
        return static_cast<i32>(lesser<u32>(static_cast<u32>(raw) >> 16, INT16_MAX));
    }
    /// At least the largest of the four.
    THWACK_DETAIL_INLINE static i32 shared_radius(const Shot& a, const Shot& b, const Shot& c, const Shot& d) {
        return whole_radius(a.radius.raw() | b.radius.raw() | c.radius.raw() | d.radius.raw());
    }

    /// Negative when both ends are past the same edge.
    THWACK_DETAIL_INLINE static i32 past(Fix from, Fix to, i32 low, i32 high) {
        const i32 a = from.raw() >> 16;
        const i32 b = to.raw() >> 16;
        return ((high - a) & (high - b)) | ((a - low) & (b - low));
    }
    [[nodiscard]] THWACK_DETAIL_INLINE i32 outside(const Shot& shot, i32 radius) const {
        return past(shot.from.x, shot.to.x, low_x_ - radius, high_x_ + radius) |
               past(shot.from.y, shot.to.y, low_y_ - radius, high_y_ + radius);
    }

#ifdef THWACK_DETAIL_LANES
    static simd::Lanes whole_ends(const Shot& shot) {
        static_assert(offsetof(Shot, to) == offsetof(Shot, from) + sizeof(Vec2));
        return simd::shift_down_32(simd::load(reinterpret_cast<const char*>(&shot) + offsetof(Shot, from)), 16);
    }

    /// Each 32-bit lane holds one shot's x and y.
    [[nodiscard]] bool any_passes_in_lanes(const Shot& a, const Shot& b, const Shot& c, const Shot& d) const {
        using namespace simd;
        const Lanes first = narrow_32(whole_ends(a), whole_ends(b));
        const Lanes second = narrow_32(whole_ends(c), whole_ends(d));
        const Lanes from = evens_32(first, second);
        const Lanes to = odds_32(first, second);
        const i32 largest = shared_radius(a, b, c, d);
        const Lanes radius = pairs_16(largest, largest);
        const Lanes over = exceeds_16(held_difference_16(lesser_16(from, to), radius), pairs_16(high_x_, high_y_));
        const Lanes under = exceeds_16(pairs_16(low_x_, low_y_), held_sum_16(greater_16(from, to), radius));
        return !is_blank(equal_32(either(over, under), all_32(0)));
    }
#endif

    i32 low_x_;
    i32 low_y_;
    i32 high_x_;
    i32 high_y_;
};

}  // namespace thwack::detail

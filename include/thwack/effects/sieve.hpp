#pragma once

#include "shot.hpp"

#ifdef THWACK_DETAIL_SSE2
#include <emmintrin.h>
#endif

namespace thwack::detail {

/// Throws out, with no branches, the shots whose box cannot meet the box around a ship's band.
/// It works in quarters of the raw values, so that no sum can overflow, and never throws out a close shot.
class Sieve {
public:
    constexpr Sieve(const Ship& ship, Fix outer)
        : low_x_{edge(lesser(ship.from.x, ship.to.x), -outer, -1)}, low_y_{edge(lesser(ship.from.y, ship.to.y), -outer, -1)},
          high_x_{edge(greater(ship.from.x, ship.to.x), outer, 1)}, high_y_{edge(greater(ship.from.y, ship.to.y), outer, 1)} {}

    [[nodiscard]] THWACK_DETAIL_INLINE bool passes_portable(const Shot& shot) const {
        const i32 radius = quarter_radius(shot);
        return (outside(shot.from.x, shot.to.x, radius, low_x_, high_x_) | outside(shot.from.y, shot.to.y, radius, low_y_, high_y_)) >= 0;
    }

    [[nodiscard]] THWACK_DETAIL_INLINE bool passes(const Shot& shot) const {
#ifdef THWACK_DETAIL_SSE2
        if (!std::is_constant_evaluated()) { return passes_sse2(shot); }
#endif
        return passes_portable(shot);
    }

    /// Lasers are few.
    [[nodiscard]] static constexpr bool passes(const Laser& /*laser*/) { return true; }

private:
    static constexpr i32 edge(Fix ship, Fix outer, i32 margin) { return static_cast<i32>((i64{ship.raw()} + outer.raw()) >> 2) + margin; }

    /// A negative radius reads as a large one, which is safe and saves a clamp.
    THWACK_DETAIL_INLINE static i32 quarter_radius(const Shot& shot) { return static_cast<i32>(static_cast<u32>(shot.radius.raw()) >> 2); }

    /// Negative when both ends are past the same edge.
    THWACK_DETAIL_INLINE static i64 outside(Fix from, Fix to, i64 radius, i64 low, i64 high) {
        const i64 a = from.raw() >> 2;
        const i64 b = to.raw() >> 2;
        return ((high + radius - a) & (high + radius - b)) | ((a + radius - low) & (b + radius - low));
    }

#ifdef THWACK_DETAIL_SSE2
    // NOLINTBEGIN(portability-simd-intrinsics): passes_portable is the fallback, and a test holds the two equal.
    [[nodiscard]] bool passes_sse2(const Shot& shot) const {
        const __m128i ends = _mm_srai_epi32(_mm_set_epi32(shot.to.y.raw(), shot.to.x.raw(), shot.from.y.raw(), shot.from.x.raw()), 2);
        const __m128i radius = _mm_set1_epi32(quarter_radius(shot));
        const __m128i over = _mm_cmpgt_epi32(_mm_sub_epi32(ends, radius), _mm_set_epi32(high_y_, high_x_, high_y_, high_x_));
        const __m128i under = _mm_cmpgt_epi32(_mm_set_epi32(low_y_, low_x_, low_y_, low_x_), _mm_add_epi32(ends, radius));
        const int past = _mm_movemask_epi8(_mm_packs_epi32(over, under));
        return (past & (past >> 4) & 0x0F0F) == 0;
    }
    // NOLINTEND(portability-simd-intrinsics)
#endif

    i32 low_x_;
    i32 low_y_;
    i32 high_x_;
    i32 high_y_;
};

}  // namespace thwack::detail

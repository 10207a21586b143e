#pragma once

// What lanes.hpp lists, in the NEON of 64-bit Arm.

#include "integer.hpp"

#ifdef THWACK_DETAIL_NEON
#include <arm_neon.h>

// NOLINTBEGIN(portability-simd-intrinsics)
namespace thwack::detail::simd {

using Lanes = int32x4_t;

THWACK_DETAIL_IN_PLACE int16x8_t shorts(Lanes a) { return vreinterpretq_s16_s32(a); }
THWACK_DETAIL_IN_PLACE uint16x8_t words(Lanes a) { return vreinterpretq_u16_s32(a); }
THWACK_DETAIL_IN_PLACE uint64x2_t longs(Lanes a) { return vreinterpretq_u64_s32(a); }
THWACK_DETAIL_IN_PLACE Lanes lanes_of(int16x8_t a) { return vreinterpretq_s32_s16(a); }
THWACK_DETAIL_IN_PLACE Lanes lanes_of(uint16x8_t a) { return vreinterpretq_s32_u16(a); }
THWACK_DETAIL_IN_PLACE Lanes lanes_of(uint32x4_t a) { return vreinterpretq_s32_u32(a); }
THWACK_DETAIL_IN_PLACE Lanes lanes_of(uint64x2_t a) { return vreinterpretq_s32_u64(a); }

// The whole products of the first four, and of the last.
THWACK_DETAIL_IN_PLACE Lanes first_products(Lanes a, Lanes b) {
    return vmull_s16(vget_low_s16(shorts(a)), vget_low_s16(shorts(b)));
}
THWACK_DETAIL_IN_PLACE Lanes last_products(Lanes a, Lanes b) { return vmull_high_s16(shorts(a), shorts(b)); }
THWACK_DETAIL_IN_PLACE Lanes high_halves(Lanes a, Lanes b) { return lanes_of(vuzp2q_s16(shorts(a), shorts(b))); }

THWACK_DETAIL_IN_PLACE Lanes either(Lanes a, Lanes b) { return vorrq_s32(a, b); }
THWACK_DETAIL_IN_PLACE Lanes flipped(Lanes a, Lanes b) { return veorq_s32(a, b); }
THWACK_DETAIL_IN_PLACE bool is_blank(Lanes a) { return vmaxvq_u32(vreinterpretq_u32_s32(a)) == 0; }

THWACK_DETAIL_IN_PLACE Lanes of_64(u64 first, u64 second) {
    return lanes_of(vcombine_u64(vcreate_u64(first), vcreate_u64(second)));
}
THWACK_DETAIL_IN_PLACE Lanes add_64(Lanes a, Lanes b) { return lanes_of(vaddq_u64(longs(a), longs(b))); }
THWACK_DETAIL_IN_PLACE Lanes product_of_halves_64(Lanes a) {
    return lanes_of(vmull_u32(vmovn_u64(longs(a)), vshrn_n_u64(longs(a), 32)));
}

THWACK_DETAIL_IN_PLACE Lanes all_32(i32 a) { return vdupq_n_s32(a); }
THWACK_DETAIL_IN_PLACE Lanes add_32(Lanes a, Lanes b) { return vaddq_s32(a, b); }
THWACK_DETAIL_IN_PLACE Lanes equal_32(Lanes a, Lanes b) { return lanes_of(vceqq_s32(a, b)); }
THWACK_DETAIL_IN_PLACE Lanes shift_down_32(Lanes a, int bits) { return vshlq_s32(a, vdupq_n_s32(-bits)); }
THWACK_DETAIL_IN_PLACE Lanes floats_of_32(Lanes a, float scale) {
    return vreinterpretq_s32_f32(vmulq_n_f32(vcvtq_f32_s32(a), scale));
}
THWACK_DETAIL_IN_PLACE Lanes evens_32(Lanes a, Lanes b) { return vuzp1q_s32(a, b); }
THWACK_DETAIL_IN_PLACE Lanes odds_32(Lanes a, Lanes b) { return vuzp2q_s32(a, b); }
THWACK_DETAIL_IN_PLACE Lanes narrow_32(Lanes a, Lanes b) { return lanes_of(vqmovn_high_s32(vqmovn_s32(a), b)); }

THWACK_DETAIL_IN_PLACE Lanes add_16(Lanes a, Lanes b) { return lanes_of(vaddq_u16(words(a), words(b))); }
THWACK_DETAIL_IN_PLACE Lanes subtract_16(Lanes a, Lanes b) { return lanes_of(vsubq_u16(words(a), words(b))); }
THWACK_DETAIL_IN_PLACE Lanes low_product_16(Lanes a, Lanes b) { return lanes_of(vmulq_u16(words(a), words(b))); }
THWACK_DETAIL_IN_PLACE Lanes held_sum_16(Lanes a, Lanes b) { return lanes_of(vqaddq_s16(shorts(a), shorts(b))); }
THWACK_DETAIL_IN_PLACE Lanes held_difference_16(Lanes a, Lanes b) { return lanes_of(vqsubq_s16(shorts(a), shorts(b))); }
THWACK_DETAIL_IN_PLACE Lanes high_product_16(Lanes a, Lanes b) {
    return high_halves(first_products(a, b), last_products(a, b));
}
THWACK_DETAIL_IN_PLACE Lanes unsigned_high_product_16(Lanes a, Lanes b) {
    return high_halves(lanes_of(vmull_u16(vget_low_u16(words(a)), vget_low_u16(words(b)))),
                       lanes_of(vmull_high_u16(words(a), words(b))));
}
THWACK_DETAIL_IN_PLACE Lanes unsigned_shift_down_16(Lanes a, int bits) {
    return lanes_of(vshlq_u16(words(a), vdupq_n_s16(static_cast<std::int16_t>(-bits))));
}
THWACK_DETAIL_IN_PLACE Lanes dot_16(Lanes a, Lanes b) { return vpaddq_s32(first_products(a, b), last_products(a, b)); }
THWACK_DETAIL_IN_PLACE Lanes zip_low_16(Lanes a, Lanes b) { return lanes_of(vzip1q_s16(shorts(a), shorts(b))); }
THWACK_DETAIL_IN_PLACE Lanes zip_high_16(Lanes a, Lanes b) { return lanes_of(vzip2q_s16(shorts(a), shorts(b))); }
THWACK_DETAIL_IN_PLACE Lanes lesser_16(Lanes a, Lanes b) { return lanes_of(vminq_s16(shorts(a), shorts(b))); }
THWACK_DETAIL_IN_PLACE Lanes greater_16(Lanes a, Lanes b) { return lanes_of(vmaxq_s16(shorts(a), shorts(b))); }
THWACK_DETAIL_IN_PLACE Lanes exceeds_16(Lanes a, Lanes b) { return lanes_of(vcgtq_s16(shorts(a), shorts(b))); }

}  // namespace thwack::detail::simd
// NOLINTEND(portability-simd-intrinsics)

#endif

#pragma once

// What lanes.hpp lists, in WebAssembly's SIMD. clang has it with -msimd128.

#include "integer.hpp"

#ifdef THWACK_DETAIL_WASM_SIMD
#include <wasm_simd128.h>

// NOLINTBEGIN(portability-simd-intrinsics)
namespace thwack::detail::simd {

using Lanes = v128_t;

THWACK_DETAIL_IN_PLACE Lanes high_halves(Lanes a, Lanes b) {
    return wasm_i16x8_shuffle(a, b, 1, 3, 5, 7, 9, 11, 13, 15);
}

THWACK_DETAIL_IN_PLACE Lanes either(Lanes a, Lanes b) { return wasm_v128_or(a, b); }
THWACK_DETAIL_IN_PLACE Lanes flipped(Lanes a, Lanes b) { return wasm_v128_xor(a, b); }
THWACK_DETAIL_IN_PLACE bool is_blank(Lanes a) { return !wasm_v128_any_true(a); }

THWACK_DETAIL_IN_PLACE Lanes of_64(u64 first, u64 second) { return wasm_u64x2_make(first, second); }
THWACK_DETAIL_IN_PLACE Lanes add_64(Lanes a, Lanes b) { return wasm_i64x2_add(a, b); }
THWACK_DETAIL_IN_PLACE Lanes product_of_halves_64(Lanes a) {
    return wasm_u64x2_extmul_low_u32x4(wasm_i32x4_shuffle(a, a, 0, 2, 0, 2), wasm_i32x4_shuffle(a, a, 1, 3, 1, 3));
}

THWACK_DETAIL_IN_PLACE Lanes all_32(i32 a) { return wasm_i32x4_splat(a); }
THWACK_DETAIL_IN_PLACE Lanes add_32(Lanes a, Lanes b) { return wasm_i32x4_add(a, b); }
THWACK_DETAIL_IN_PLACE Lanes equal_32(Lanes a, Lanes b) { return wasm_i32x4_eq(a, b); }
THWACK_DETAIL_IN_PLACE Lanes shift_down_32(Lanes a, int bits) { return wasm_i32x4_shr(a, static_cast<u32>(bits)); }
THWACK_DETAIL_IN_PLACE Lanes floats_of_32(Lanes a, float scale) {
    return wasm_f32x4_mul(wasm_f32x4_convert_i32x4(a), wasm_f32x4_splat(scale));
}
THWACK_DETAIL_IN_PLACE Lanes evens_32(Lanes a, Lanes b) { return wasm_i32x4_shuffle(a, b, 0, 2, 4, 6); }
THWACK_DETAIL_IN_PLACE Lanes odds_32(Lanes a, Lanes b) { return wasm_i32x4_shuffle(a, b, 1, 3, 5, 7); }
THWACK_DETAIL_IN_PLACE Lanes narrow_32(Lanes a, Lanes b) { return wasm_i16x8_narrow_i32x4(a, b); }

THWACK_DETAIL_IN_PLACE Lanes add_16(Lanes a, Lanes b) { return wasm_i16x8_add(a, b); }
THWACK_DETAIL_IN_PLACE Lanes subtract_16(Lanes a, Lanes b) { return wasm_i16x8_sub(a, b); }
THWACK_DETAIL_IN_PLACE Lanes low_product_16(Lanes a, Lanes b) { return wasm_i16x8_mul(a, b); }
THWACK_DETAIL_IN_PLACE Lanes held_sum_16(Lanes a, Lanes b) { return wasm_i16x8_add_sat(a, b); }
THWACK_DETAIL_IN_PLACE Lanes held_difference_16(Lanes a, Lanes b) { return wasm_i16x8_sub_sat(a, b); }
THWACK_DETAIL_IN_PLACE Lanes high_product_16(Lanes a, Lanes b) {
    return high_halves(wasm_i32x4_extmul_low_i16x8(a, b), wasm_i32x4_extmul_high_i16x8(a, b));
}
THWACK_DETAIL_IN_PLACE Lanes unsigned_high_product_16(Lanes a, Lanes b) {
    return high_halves(wasm_u32x4_extmul_low_u16x8(a, b), wasm_u32x4_extmul_high_u16x8(a, b));
}
THWACK_DETAIL_IN_PLACE Lanes unsigned_shift_down_16(Lanes a, int bits) {
    return wasm_u16x8_shr(a, static_cast<u32>(bits));
}
THWACK_DETAIL_IN_PLACE Lanes dot_16(Lanes a, Lanes b) { return wasm_i32x4_dot_i16x8(a, b); }
THWACK_DETAIL_IN_PLACE Lanes zip_low_16(Lanes a, Lanes b) { return wasm_i16x8_shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11); }
THWACK_DETAIL_IN_PLACE Lanes zip_high_16(Lanes a, Lanes b) {
    return wasm_i16x8_shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}
THWACK_DETAIL_IN_PLACE Lanes lesser_16(Lanes a, Lanes b) { return wasm_i16x8_min(a, b); }
THWACK_DETAIL_IN_PLACE Lanes greater_16(Lanes a, Lanes b) { return wasm_i16x8_max(a, b); }
THWACK_DETAIL_IN_PLACE Lanes exceeds_16(Lanes a, Lanes b) { return wasm_i16x8_gt(a, b); }

}  // namespace thwack::detail::simd
// NOLINTEND(portability-simd-intrinsics)

#endif

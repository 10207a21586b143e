#pragma once

// Vectors of 128 bits, in SSE2, NEON or WebAssembly's SIMD. Whatever uses them has a portable twin, and the matrix of
// platforms holds them all equal.
//
// Each of the three has the same functions. A name ends in the width of the lanes that it works on.
//
//   load, store, either, flipped             of all the bits
//   is_blank                                 whether a comparison held in no lane
//   of_64, add_64
//   product_of_halves_64                     the low half of each times its high half, unsigned
//   all_32, add_32, equal_32                 the sums must not overflow
//   shift_down_32, floats_of_32              signed, and as floats times a scale
//   evens_32, odds_32                        the first and third, or the second and fourth, of one and then the other
//   narrow_32                                those of one and then the other, held to 16 bits
//   add_16, subtract_16, low_product_16      these wrap
//   held_sum_16, held_difference_16          these saturate
//   high_product_16, unsigned_high_product_16, unsigned_shift_down_16
//   dot_16                                   each 32 bits get the sum of their two products
//   zip_low_16, zip_high_16                  the first or the last four of each, in turns
//   lesser_16, greater_16, exceeds_16        signed

#include "integer.hpp"

#if defined(THWACK_PORTABLE)
#elif defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define THWACK_DETAIL_LANES
#define THWACK_DETAIL_SSE2
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)
#define THWACK_DETAIL_LANES
#define THWACK_DETAIL_NEON
#elif defined(__wasm_simd128__)
#define THWACK_DETAIL_LANES
#define THWACK_DETAIL_WASM_SIMD
#endif

#include "lanes_neon.hpp"
#include "lanes_sse2.hpp"
#include "lanes_wasm.hpp"

#ifdef THWACK_DETAIL_LANES
namespace thwack::detail::simd {

THWACK_DETAIL_IN_PLACE Lanes load(const void* from) {
    Lanes loaded;
    std::memcpy(&loaded, from, sizeof(loaded));
    return loaded;
}
THWACK_DETAIL_IN_PLACE void store(void* to, Lanes a) { std::memcpy(to, &a, sizeof(a)); }

/// Each two lanes hold `first` and `second`.
THWACK_DETAIL_IN_PLACE Lanes pairs_16(i32 first, i32 second) { return all_32(second * 65536 + (first & 0xFFFF)); }

}  // namespace thwack::detail::simd
#endif

#pragma once

// What lanes.hpp lists, in SSE2.
//
// <emmintrin.h> takes g++ a quarter of the time that all the standard headers here do, so it gets its own built-in
// functions instead. Other compilers get the header, and the matrix of platforms runs both spellings.

#include "integer.hpp"

#ifdef THWACK_DETAIL_SSE2

#if defined(__GNUC__) && !defined(__clang__)
#define THWACK_DETAIL_SPELT(for_gcc, for_others) reinterpret_cast<Lanes>(for_gcc)
namespace thwack::detail::simd {
using Lanes [[gnu::vector_size(16)]] = unsigned long long;
using Ints [[gnu::vector_size(16)]] = int;
using Shorts [[gnu::vector_size(16)]] = short;
using Words [[gnu::vector_size(16)]] = unsigned short;
using Chars [[gnu::vector_size(16)]] = char;
THWACK_DETAIL_IN_PLACE Ints ints(Lanes a) { return reinterpret_cast<Ints>(a); }
THWACK_DETAIL_IN_PLACE Shorts shorts(Lanes a) { return reinterpret_cast<Shorts>(a); }
THWACK_DETAIL_IN_PLACE Words words(Lanes a) { return reinterpret_cast<Words>(a); }
THWACK_DETAIL_IN_PLACE bool is_blank(Lanes a) { return __builtin_ia32_pmovmskb128(reinterpret_cast<Chars>(a)) == 0; }
}  // namespace thwack::detail::simd
#else
#include <emmintrin.h>
#define THWACK_DETAIL_SPELT(for_gcc, for_others) for_others
namespace thwack::detail::simd {
using Lanes = __m128i;
THWACK_DETAIL_IN_PLACE bool is_blank(Lanes a) { return _mm_movemask_epi8(a) == 0; }
}  // namespace thwack::detail::simd
#endif

// NOLINTBEGIN(portability-simd-intrinsics)
namespace thwack::detail::simd {

THWACK_DETAIL_IN_PLACE Lanes either(Lanes a, Lanes b) { return THWACK_DETAIL_SPELT(a | b, _mm_or_si128(a, b)); }
THWACK_DETAIL_IN_PLACE Lanes flipped(Lanes a, Lanes b) { return THWACK_DETAIL_SPELT(a ^ b, _mm_xor_si128(a, b)); }

THWACK_DETAIL_IN_PLACE Lanes of_64(u64 first, u64 second) {
    return THWACK_DETAIL_SPELT((Lanes{first, second}),
                               _mm_set_epi64x(static_cast<i64>(second), static_cast<i64>(first)));
}
THWACK_DETAIL_IN_PLACE Lanes add_64(Lanes a, Lanes b) { return THWACK_DETAIL_SPELT(a + b, _mm_add_epi64(a, b)); }
THWACK_DETAIL_IN_PLACE Lanes product_of_halves_64(Lanes a) {
    return THWACK_DETAIL_SPELT(__builtin_ia32_pmuludq128(__builtin_ia32_pshufd(ints(a), 0xB1), ints(a)),
                               _mm_mul_epu32(_mm_shuffle_epi32(a, 0xB1), a));
}

THWACK_DETAIL_IN_PLACE Lanes all_32(i32 a) { return THWACK_DETAIL_SPELT((Ints{a, a, a, a}), _mm_set1_epi32(a)); }
THWACK_DETAIL_IN_PLACE Lanes add_32(Lanes a, Lanes b) {
    return THWACK_DETAIL_SPELT(ints(a) + ints(b), _mm_add_epi32(a, b));
}
THWACK_DETAIL_IN_PLACE Lanes floats_of_32(Lanes a, float scale) {
    return THWACK_DETAIL_SPELT(__builtin_ia32_cvtdq2ps(ints(a)) * scale,
                               _mm_castps_si128(_mm_mul_ps(_mm_cvtepi32_ps(a), _mm_set1_ps(scale))));
}
THWACK_DETAIL_IN_PLACE Lanes shift_down_32(Lanes a, int bits) {
    return THWACK_DETAIL_SPELT(ints(a) >> bits, _mm_srai_epi32(a, bits));
}
THWACK_DETAIL_IN_PLACE Lanes equal_32(Lanes a, Lanes b) {
    return THWACK_DETAIL_SPELT(ints(a) == ints(b), _mm_cmpeq_epi32(a, b));
}
THWACK_DETAIL_IN_PLACE Lanes evens_32(Lanes a, Lanes b) {
    return THWACK_DETAIL_SPELT(__builtin_shuffle(ints(a), ints(b), (Ints{0, 2, 4, 6})),
                               _mm_castps_si128(_mm_shuffle_ps(_mm_castsi128_ps(a), _mm_castsi128_ps(b), 0x88)));
}
THWACK_DETAIL_IN_PLACE Lanes odds_32(Lanes a, Lanes b) {
    return THWACK_DETAIL_SPELT(__builtin_shuffle(ints(a), ints(b), (Ints{1, 3, 5, 7})),
                               _mm_castps_si128(_mm_shuffle_ps(_mm_castsi128_ps(a), _mm_castsi128_ps(b), 0xDD)));
}
THWACK_DETAIL_IN_PLACE Lanes narrow_32(Lanes a, Lanes b) {
    return THWACK_DETAIL_SPELT(__builtin_ia32_packssdw128(ints(a), ints(b)), _mm_packs_epi32(a, b));
}

THWACK_DETAIL_IN_PLACE Lanes add_16(Lanes a, Lanes b) {
    return THWACK_DETAIL_SPELT(words(a) + words(b), _mm_add_epi16(a, b));
}
THWACK_DETAIL_IN_PLACE Lanes subtract_16(Lanes a, Lanes b) {
    return THWACK_DETAIL_SPELT(words(a) - words(b), _mm_sub_epi16(a, b));
}
THWACK_DETAIL_IN_PLACE Lanes unsigned_shift_down_16(Lanes a, int bits) {
    return THWACK_DETAIL_SPELT(words(a) >> bits, _mm_srli_epi16(a, bits));
}
THWACK_DETAIL_IN_PLACE Lanes low_product_16(Lanes a, Lanes b) {
    return THWACK_DETAIL_SPELT(words(a) * words(b), _mm_mullo_epi16(a, b));
}
THWACK_DETAIL_IN_PLACE Lanes high_product_16(Lanes a, Lanes b) {
    return THWACK_DETAIL_SPELT(__builtin_ia32_pmulhw128(shorts(a), shorts(b)), _mm_mulhi_epi16(a, b));
}
THWACK_DETAIL_IN_PLACE Lanes unsigned_high_product_16(Lanes a, Lanes b) {
    return THWACK_DETAIL_SPELT(__builtin_ia32_pmulhuw128(shorts(a), shorts(b)), _mm_mulhi_epu16(a, b));
}
THWACK_DETAIL_IN_PLACE Lanes dot_16(Lanes a, Lanes b) {
    return THWACK_DETAIL_SPELT(__builtin_ia32_pmaddwd128(shorts(a), shorts(b)), _mm_madd_epi16(a, b));
}
THWACK_DETAIL_IN_PLACE Lanes zip_low_16(Lanes a, Lanes b) {
    return THWACK_DETAIL_SPELT(__builtin_ia32_punpcklwd128(shorts(a), shorts(b)), _mm_unpacklo_epi16(a, b));
}
THWACK_DETAIL_IN_PLACE Lanes zip_high_16(Lanes a, Lanes b) {
    return THWACK_DETAIL_SPELT(__builtin_ia32_punpckhwd128(shorts(a), shorts(b)), _mm_unpackhi_epi16(a, b));
}
THWACK_DETAIL_IN_PLACE Lanes held_sum_16(Lanes a, Lanes b) {
    return THWACK_DETAIL_SPELT(__builtin_ia32_paddsw128(shorts(a), shorts(b)), _mm_adds_epi16(a, b));
}
THWACK_DETAIL_IN_PLACE Lanes held_difference_16(Lanes a, Lanes b) {
    return THWACK_DETAIL_SPELT(__builtin_ia32_psubsw128(shorts(a), shorts(b)), _mm_subs_epi16(a, b));
}
THWACK_DETAIL_IN_PLACE Lanes lesser_16(Lanes a, Lanes b) {
    return THWACK_DETAIL_SPELT(__builtin_ia32_pminsw128(shorts(a), shorts(b)), _mm_min_epi16(a, b));
}
THWACK_DETAIL_IN_PLACE Lanes greater_16(Lanes a, Lanes b) {
    return THWACK_DETAIL_SPELT(__builtin_ia32_pmaxsw128(shorts(a), shorts(b)), _mm_max_epi16(a, b));
}
THWACK_DETAIL_IN_PLACE Lanes exceeds_16(Lanes a, Lanes b) {
    return THWACK_DETAIL_SPELT(shorts(a) > shorts(b), _mm_cmpgt_epi16(a, b));
}

}  // namespace thwack::detail::simd
// NOLINTEND(portability-simd-intrinsics)

#endif

#pragma once

#include "../platform/config.hpp"
// After it, so that a compiler in an older mode stops there.
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

/// Integer arithmetic that saturates, and rounds to nearest with ties away from zero.
namespace thwack::detail {

using i32 = std::int32_t;
using i64 = std::int64_t;
using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;

/// Stands for a type in a call, and lets a template find functions that are declared after it.
template <class T>
struct Tag {};

/// `T`, but not known to be until the template that has `Lazy` is used. So a file that never uses it does no work for
/// it.
template <class T, class Lazy>
using Later = std::conditional_t<std::is_void_v<Lazy>, T, Lazy>;

/// 1 in Q30, the format of intermediate fractions.
inline constexpr i64 one_q30 = i64{1} << 30;

// The standard's `regular` and `invocable` would say the same here, and add a tenth to the include time.
template <class T>
concept Plain = std::is_trivially_copyable_v<T>;
template <class F, class... Arguments>
concept Takes = requires(F& function, Arguments... arguments) { function(arguments...); };

template <class T>
concept Integer = std::integral<T> && !std::same_as<T, bool>;

template <Plain T>
THWACK_DETAIL_INLINE T lesser(T a, T b) {
    return b < a ? b : a;
}
template <Plain T>
THWACK_DETAIL_INLINE T greater(T a, T b) {
    return a < b ? b : a;
}
template <Plain T>
THWACK_DETAIL_INLINE T bounded(T value, T low, T high) {
    return lesser(greater(value, low), high);
}

/// Any integer as an i64 that is safe to negate.
template <Integer T>
THWACK_DETAIL_INLINE i64 widen(T value) {
    if constexpr (std::is_signed_v<T>) {
        return greater<i64>(value, -INT64_MAX);
    } else {
        return static_cast<i64>(lesser<u64>(value, INT64_MAX));
    }
}

THWACK_DETAIL_INLINE u64 magnitude(i64 value) {
    const auto sign = static_cast<u64>(value >> 63);
    return (static_cast<u64>(value) ^ sign) - sign;
}

THWACK_DETAIL_INLINE i64 with_sign(u64 size, bool negative) {
    const auto value = static_cast<i64>(lesser<u64>(size, INT64_MAX));
    return negative ? -value : value;
}

THWACK_DETAIL_INLINE int bit_count(u64 value) { return 64 - std::countl_zero(value); }

THWACK_DETAIL_INLINE i64 saturating_add(i64 a, i64 b) {
    if (b > 0) { return a > INT64_MAX - b ? INT64_MAX : a + b; }
    return a < -INT64_MAX - b ? -INT64_MAX : a + b;
}

/// `value` must leave room for half a unit of the result.
THWACK_DETAIL_INLINE i64 round_shift(i64 value, int shift) {
    return (value + (i64{1} << (shift - 1)) + (value >> 63)) >> shift;
}

THWACK_DETAIL_INLINE i64 mul_q30(i64 a, i64 b) { return round_shift(a * b, 30); }

/// Division by zero saturates, and 0 / 0 is 0.
constexpr i64 round_div(i64 a, i64 b) {
    if (b == 0) { return a == 0 ? 0 : with_sign(UINT64_MAX, a < 0); }
    return with_sign((magnitude(a) + magnitude(b) / 2) / magnitude(b), (a < 0) != (b < 0));
}

struct U128 {
    u64 high = 0;
    u64 low = 0;
};

constexpr U128 mul_wide_portable(u64 a, u64 b) {
    const u64 low = (a & UINT32_MAX) * (b & UINT32_MAX);
    const u64 first = (a >> 32) * (b & UINT32_MAX) + (low >> 32);
    const u64 second = (a & UINT32_MAX) * (b >> 32) + (first & UINT32_MAX);
    return {(a >> 32) * (b >> 32) + (first >> 32) + (second >> 32), (second << 32) | (low & UINT32_MAX)};
}

THWACK_DETAIL_INLINE U128 mul_wide(u64 a, u64 b) {
#ifdef THWACK_DETAIL_INT128
    const __uint128_t product = static_cast<__uint128_t>(a) * b;
    return {static_cast<u64>(product >> 64), static_cast<u64>(product)};
#else
    return mul_wide_portable(a, b);
#endif
}

/// The low 64 bits of a * b / 2^shift, rounded down. `shift` is 1 to 63.
THWACK_DETAIL_INLINE u64 mul_wrap(u64 a, u64 b, int shift) {
    const U128 product = mul_wide(a, b);
    return (product.high << (64 - shift)) | (product.low >> shift);
}

/// a * b / 2^shift. `shift` is 1 to 63.
THWACK_DETAIL_SHARED i64 mul_shift(i64 a, i64 b, int shift) {
    const U128 product = mul_wide(magnitude(a), magnitude(b));
    const bool negative = (a < 0) != (b < 0);
    if ((product.high >> (shift - 1)) != 0) { return with_sign(UINT64_MAX, negative); }
    const u64 size = (product.high << (64 - shift)) | (product.low >> shift);
    return with_sign(size + ((product.low >> (shift - 1)) & 1), negative);
}

constexpr i64 saturating_mul(i64 a, i64 b) {
    const U128 product = mul_wide(magnitude(a), magnitude(b));
    return with_sign(product.high != 0 ? UINT64_MAX : product.low, (a < 0) != (b < 0));
}

/// a * b / c, with no overflow on the way.
THWACK_DETAIL_SHARED i64 mul_div(i64 a, i64 b, i64 c) {
    const U128 product = mul_wide(magnitude(a), magnitude(b));
    const bool negative = ((a < 0) != (b < 0)) != (c < 0);
    const u64 divisor = magnitude(c);
    if (product.high == 0 && product.low == 0) { return 0; }
    if (product.high >= divisor) { return with_sign(UINT64_MAX, negative); }
    u64 quotient = 0;
    u64 rest = product.high;
    // Long division, bringing down as many bits at a time as fit above the divisor.
    const int stride = greater(64 - bit_count(divisor), 1);
    for (int left = 64; left > 0; left -= stride) {
        const int bits = lesser(stride, left);
        rest = (rest << bits) | ((product.low << (64 - left)) >> (64 - bits));
        quotient = (quotient << bits) | (rest / divisor);
        rest %= divisor;
    }
    return with_sign(lesser<u64>(quotient, INT64_MAX) + (rest >= divisor - rest ? 1 : 0), negative);
}

/// part / whole in Q30, held to 0..1. A whole of zero is complete as soon as `part` reaches it.
THWACK_DETAIL_SHARED i64 fraction(i64 part, i64 whole) {
    if (part >= whole) { return one_q30; }
    if (part <= 0) { return 0; }
    const int excess = greater(bit_count(static_cast<u64>(whole)) - 32, 0);
    const auto divisor = static_cast<u64>(whole >> excess);
    return static_cast<i64>(((static_cast<u64>(part >> excess) << 30) + divisor / 2) / divisor);
}

/// What lets `fraction` do without its division, for one `whole`.
constexpr u32 reciprocal_of(i64 whole) {
    if (whole <= 0) { return 0; }
    const auto divisor = static_cast<u64>(whole >> greater(bit_count(static_cast<u64>(whole)) - 32, 0));
    return static_cast<u32>(((u64{1} << (31 + bit_count(divisor))) - 1) / divisor);
}

/// The same as `fraction(part, whole)` for a part from 0 up to the whole, even if `reciprocal` is wrong.
THWACK_DETAIL_INLINE i64 fraction(i64 part, i64 whole, u32 reciprocal) {
    const int bits = bit_count(static_cast<u64>(whole) | 1);
    const int excess = greater(bits - 32, 0);
    const auto divisor = static_cast<u64>(whole) >> excess;
    const auto top = static_cast<u64>(part) >> excess;
    const u64 guess = (top * reciprocal) >> (bits - excess + 1);
    const u64 rest = (top << 30) + divisor / 2 - guess * divisor;
    if (rest >= 3 * divisor) [[unlikely]] { return fraction(part, whole); }
    return static_cast<i64>(guess + (rest >= divisor ? 1 : 0) + (rest >= 2 * divisor ? 1 : 0));
}

/// Not constexpr: reaching it in a constant expression stops the build, and the error shows the reason.
inline void refuse_at_compile_time(const char* /*reason*/) {}

}  // namespace thwack::detail

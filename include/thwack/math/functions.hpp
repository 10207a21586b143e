#pragma once

#include "fix.hpp"
#include "tables.hpp"

namespace thwack {
namespace detail {

inline constexpr i64 pi_q30 = 3373259426;
inline constexpr u32 quarter_turn = u32{1} << 30;

/// The sine in Q30 of an angle in 2^-32 of a turn, within 5e-6.
THWACK_DETAIL_INLINE i64 sine(u32 turn) {
    const i64 low = sine_table[turn >> 22];
    return low + (((sine_table[(turn >> 22) + 1] - low) * (turn & 0x3FFFFF)) >> 22);
}
THWACK_DETAIL_INLINE i64 cosine(u32 turn) { return sine(turn + quarter_turn); }

/// The size of an angle in 2^-32 of a turn. The factor is 2^48 / 2 pi, and whole turns overflow away.
THWACK_DETAIL_INLINE u32 to_turn(Fix radians) {
    return static_cast<u32>((magnitude(radians.raw()) * 44798133900177) >> 32);
}

/// 2^x in Q30 for x from 0 to 1 in Q32: a table entry times three terms of the series for the rest.
THWACK_DETAIL_INLINE u64 exp2_fraction(u32 x) {
    constexpr u64 ln2_q32 = 2977044472;
    const u64 rest = ((x & 0xFFFFFF) * ln2_q32) >> 32;
    const u64 base = exp2_table[x >> 24];
    return base + ((base * (rest + ((rest * rest) >> 33))) >> 32);
}

/// 2^-x in Q30 for x in Q32.
THWACK_DETAIL_INLINE i64 halved(u64 x) {
    const u64 capped = lesser(x, u64{40} << 32);
    return static_cast<i64>(exp2_fraction(static_cast<u32>(0 - capped)) >> ((capped + UINT32_MAX) >> 32));
}

/// The root in Q31 of x from 1/4 to 1 in Q32, within 1e-8: a parabola through three table entries.
THWACK_DETAIL_INLINE u64 normal_root(u32 x) {
    const u32* entry = sqrt_table + (u64{x >> 24} * 2 - 128);
    const u64 t = x & 0xFFFFFF;
    const u64 bulge = (u64{entry[1]} * 2 - entry[0] - entry[2]) * 2;
    return entry[0] + ((t * (entry[2] - entry[0] + bulge - ((bulge * t) >> 24))) >> 24);
}

/// The square root, rounded to nearest.
constexpr u64 integer_root(u64 x) {
    if (x == 0) { return 0; }
    const int shift = std::countl_zero(x) / 2;
    const u64 guess = (normal_root(static_cast<u32>((x << (2 * shift)) >> 32)) * 2) >> shift | 1;
    // One Newton step from this guess lands on the floor or just above it.
    u64 root = lesser<u64>((guess + x / guess) / 2, UINT32_MAX);
    while (root * root > x) { --root; }
    return root + (x - root * root > root ? 1 : 0);
}

}  // namespace detail

/// Radians. Within 1 LSB for every input.
[[nodiscard]] THWACK_DETAIL_INLINE Fix sin(Fix angle) {
    const detail::i64 size = (detail::sine(detail::to_turn(angle)) + 8192) >> 14;
    const detail::i64 sign = angle.raw() >> 31;
    return Fix::from_raw(static_cast<detail::i32>((size ^ sign) - sign));
}

/// Radians. Within 1 LSB for every input.
[[nodiscard]] THWACK_DETAIL_INLINE Fix cos(Fix angle) {
    return Fix::from_raw(static_cast<detail::i32>((detail::cosine(detail::to_turn(angle)) + 8192) >> 14));
}

/// Radians from -pi to pi, within 1 LSB. `atan2(0, 0)` is 0.
[[nodiscard]] constexpr Fix atan2(Fix y, Fix x) {
    using namespace detail;
    const u64 across = magnitude(x.raw());
    const u64 up = magnitude(y.raw());
    const u64 slope = (lesser(across, up) << 24) / greater<u64>(greater(across, up), 1);
    const i64 low = atan_table[slope >> 16];
    i64 angle = low + (((atan_table[(slope >> 16) + 1] - low) * static_cast<i64>(slope & 0xFFFF)) >> 16);
    // Masks unfold the octant: the signs of real inputs are too random for branches.
    const i64 steep = -static_cast<i64>(up > across);
    const i64 left = x.raw() >> 31;
    const i64 down = y.raw() >> 31;
    angle = (angle ^ steep) + (steep & (pi_q30 / 2 + 1));
    angle = (angle ^ left) + (left & (pi_q30 + 1));
    return Fix::from_raw((((angle + 8192) >> 14) ^ down) - down);
}

/// Within 1 LSB, and exact for exact squares. A negative input gives 0.
[[nodiscard]] THWACK_DETAIL_INLINE Fix sqrt(Fix x) {
    if (x.raw() <= 0) { return {}; }
    const auto bits = static_cast<detail::u32>(x.raw());
    const int shift = std::countl_zero(bits) & ~1;
    const detail::u64 doubled = detail::normal_root(bits << shift) >> (6 + shift / 2);
    return Fix::from_raw(static_cast<detail::i64>(((doubled + 1) >> 1) & 0xFFFFFF));
}

/// Within 1 LSB or one part in 65,536. It saturates from 15 up.
[[nodiscard]] constexpr Fix exp2(Fix x) {
    const int whole = detail::bounded(x.raw() >> 16, -20, 15);
    const detail::u64 scaled = detail::exp2_fraction(static_cast<detail::u32>(x.raw()) << 16) << 2;
    return Fix::from_raw(static_cast<detail::i64>(((scaled >> (15 - whole)) + 1) >> 1));
}

}  // namespace thwack

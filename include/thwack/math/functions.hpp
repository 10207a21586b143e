#pragma once

// Sine, arctangent, square root and powers of two, from tables.

#include "fix.hpp"
#include "tables.hpp"

namespace thwack {
namespace detail {

inline constexpr i64 pi_q30 = 3373259426;
inline constexpr u64 ln2_q32 = 2977044472;
inline constexpr u32 quarter_turn = u32{1} << 30;

/// `quarter_sine` unfolded to a whole turn, so that reading it takes no branch.
struct SineTable {
    i32 at[1025] = {};

    constexpr SineTable() {
        for (int i = 0; i <= 256; ++i) {
            at[i] = at[512 - i] = quarter_sine[i];
            at[512 + i] = at[1024 - i] = -quarter_sine[i];
        }
    }
};
inline constexpr SineTable sine_table;

/// The sine in Q52 of an angle in 2^-32 of a turn, within 5e-6: a straight line between two entries.
THWACK_DETAIL_INLINE i64 sine_q52(u32 turn) {
    const i32* entry = sine_table.at + (turn >> 22);
    return i64{entry[0]} * (1 << 22) + (i64{entry[1]} - entry[0]) * (turn & 0x3FFFFF);
}
THWACK_DETAIL_INLINE i64 sine(u32 turn) { return sine_q52(turn) >> 22; }
THWACK_DETAIL_INLINE i64 cosine(u32 turn) { return sine(turn + quarter_turn); }

/// An angle in 2^-32 of a turn. Whole turns overflow away. The factor is 2^48 / 2 pi, plus 4:
/// with that, no input's sine falls exactly between two results, so sin(-x) is always -sin(x).
THWACK_DETAIL_INLINE u32 to_turn(Fix radians) {
    return static_cast<u32>((static_cast<u64>(radians.raw()) * 44798133900181 + (u64{1} << 31)) >> 32);
}

THWACK_DETAIL_INLINE Fix rounded_sine(u32 turn) { return Fix::from_raw((sine_q52(turn) + (i64{1} << 35)) >> 36); }

/// 2^x in Q30 for x from 0 to 1 in Q32: a table entry times three terms of the series for the rest.
THWACK_DETAIL_INLINE u64 exp2_fraction(u32 x) {
    const u64 rest = ((x & 0xFFFFFF) * ln2_q32) >> 32;
    const u64 base = exp2_table[x >> 24];
    return base + ((base * (rest + ((rest * rest) >> 33))) >> 32);
}

/// 2^-x in Q30 for x in Q32.
THWACK_DETAIL_INLINE i64 halved(u64 x) {
    const u64 capped = lesser(x, u64{40} << 32);
    return static_cast<i64>(exp2_fraction(static_cast<u32>(0 - capped)) >> ((capped + UINT32_MAX) >> 32));
}

/// The same within 1e-6 for x under 64, from a straight line between two entries.
THWACK_DETAIL_INLINE i64 roughly_halved(u64 x) {
    const u32* entry = exp2_table + (255 - ((x >> 24) & 0xFF));
    return static_cast<i64>((entry[1] - ((u64{entry[1] - entry[0]} * (x & 0xFFFFFF)) >> 24)) >> 1 >> ((x >> 32) & 63));
}

/// The root in Q31 of x from 1/4 to 1 in Q32, within 1e-8: a parabola through three table entries.
THWACK_DETAIL_INLINE u64 normal_root(u32 x) {
    const u32* entry = sqrt_table + (u64{x >> 24} * 2 - 128);
    const u64 t = x & 0xFFFFFF;
    const u64 bulge = (u64{entry[1]} * 2 - entry[0] - entry[2]) * 2;
    return entry[0] + ((t * (entry[2] - entry[0] + bulge - ((bulge * t) >> 24))) >> 24);
}

/// How an angle in the first octant, in Q46, unfolds to each of the eight, in Q49 with the rounding added.
inline constexpr i64 octant_sense[8] = {8, -8, -8, 8, -8, 8, 8, -8};
inline constexpr i64 octant_start[8] = {(i64{1} << 32),
                                        (i64{1} << 32) + (pi_q30 << 18),
                                        (i64{1} << 32) + (pi_q30 << 19),
                                        (i64{1} << 32) + (pi_q30 << 18),
                                        (i64{1} << 32) - 1,
                                        (i64{1} << 32) - 1 - (pi_q30 << 18),
                                        (i64{1} << 32) - 1 - (pi_q30 << 19),
                                        (i64{1} << 32) - 1 - (pi_q30 << 18)};

/// The square root, rounded to nearest.
THWACK_DETAIL_SHARED u64 integer_root(u64 x) {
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
[[nodiscard]] THWACK_DETAIL_INLINE Fix sin(Fix angle) { return detail::rounded_sine(detail::to_turn(angle)); }

/// Radians. Within 1 LSB for every input.
[[nodiscard]] THWACK_DETAIL_INLINE Fix cos(Fix angle) {
    return detail::rounded_sine(detail::to_turn(angle) + detail::quarter_turn);
}

/// Radians from -pi to pi, within 1 LSB. `atan2(0, 0)` is 0.
[[nodiscard]] constexpr Fix atan2(Fix y, Fix x) {
    using namespace detail;
    const auto across = static_cast<u32>(abs(x).raw());
    const auto up = static_cast<u32>(abs(y).raw());
    // Branches would be slower: the signs and the octants of real inputs are too random.
    const u32 steep = (across - up) >> 31;
    const u32 smaller = lesser(across, up);
    const u32 larger = across ^ up ^ smaller;
    const u64 slope = (u64{smaller} << 24) / (larger + static_cast<u32>(larger == 0));
    const i64 low = atan_table[slope >> 16];
    const i64 angle = low * 65536 + (atan_table[(slope >> 16) + 1] - low) * static_cast<i64>(slope & 0xFFFF);
    const u64 octant = steep + (static_cast<u32>(x.raw()) >> 31) * 2 + (static_cast<u32>(y.raw()) >> 31) * 4;
    return Fix::from_raw((octant_start[octant] + octant_sense[octant] * angle) >> 33);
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

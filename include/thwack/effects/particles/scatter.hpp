#pragma once

// The random part of a flat burst, eight particles at a time. It is all in 16 bits, so that a vector can do the eight
// at once.

#include "../../math/fix.hpp"
#include "../../math/lanes.hpp"

namespace thwack::detail {

/// A burst's particles are worked out this many at a time.
inline constexpr u32 particle_batch = 128;

/// Each particle's share of the burst's speed along the burst's three axes, in Q14.
struct Throws {
    std::int16_t flat[2 * particle_batch] = {};  ///< Ahead and to the side, in turns.
    std::int16_t deep[particle_batch] = {};
};

/// Plain code with the meaning of the vector instructions, on one lane.
struct OneLane {
    using Value = u16;
    static constexpr u32 width = 1;

    THWACK_DETAIL_INLINE static Value all(int a) { return static_cast<u16>(a); }
    THWACK_DETAIL_INLINE static Value counting(u32 first) { return static_cast<u16>(first); }
    THWACK_DETAIL_INLINE static Value add(Value a, Value b) { return all(a + b); }
    THWACK_DETAIL_INLINE static Value subtract(Value a, Value b) { return all(a - b); }
    THWACK_DETAIL_INLINE static Value flipped(Value a, Value b) { return all(a ^ b); }
    THWACK_DETAIL_INLINE static Value shift_down(Value a, int bits) { return all(a >> bits); }
    THWACK_DETAIL_INLINE static Value low_product(Value a, Value b) { return static_cast<u16>(u32{a} * b); }
    THWACK_DETAIL_INLINE static Value high_product(Value a, Value b) {
        return all((static_cast<std::int16_t>(a) * static_cast<std::int16_t>(b)) >> 16);
    }
    THWACK_DETAIL_INLINE static Value unsigned_high_product(Value a, Value b) {
        return static_cast<u16>(u32{a} * b >> 16);
    }
    THWACK_DETAIL_INLINE static Value signs(Value a) { return all(static_cast<std::int16_t>(a) >> 15); }
    THWACK_DETAIL_INLINE static void store_pairs(std::int16_t* to, Value a, Value b) {
        to[0] = static_cast<std::int16_t>(a);
        to[1] = static_cast<std::int16_t>(b);
    }
};

#ifdef THWACK_DETAIL_LANES
struct EightLanes {
    using Value = simd::Lanes;
    static constexpr u32 width = 8;

    THWACK_DETAIL_IN_PLACE static Value all(int a) {
        return simd::pairs_16(static_cast<short>(a), static_cast<short>(a));
    }
    THWACK_DETAIL_IN_PLACE static Value counting(u32 first) {
        return add(all(static_cast<int>(first)), simd::of_64(0x0003000200010000, 0x0007000600050004));
    }
    THWACK_DETAIL_IN_PLACE static Value add(Value a, Value b) { return simd::add_16(a, b); }
    THWACK_DETAIL_IN_PLACE static Value subtract(Value a, Value b) { return simd::subtract_16(a, b); }
    THWACK_DETAIL_IN_PLACE static Value flipped(Value a, Value b) { return simd::flipped(a, b); }
    THWACK_DETAIL_IN_PLACE static Value shift_down(Value a, int bits) { return simd::unsigned_shift_down_16(a, bits); }
    THWACK_DETAIL_IN_PLACE static Value low_product(Value a, Value b) { return simd::low_product_16(a, b); }
    THWACK_DETAIL_IN_PLACE static Value high_product(Value a, Value b) { return simd::high_product_16(a, b); }
    THWACK_DETAIL_IN_PLACE static Value unsigned_high_product(Value a, Value b) {
        return simd::unsigned_high_product_16(a, b);
    }
    THWACK_DETAIL_IN_PLACE static Value signs(Value a) { return simd::exceeds_16(all(0), a); }
    THWACK_DETAIL_IN_PLACE static void store_pairs(std::int16_t* to, Value a, Value b) {
        simd::store(to, simd::zip_low_16(a, b));
        simd::store(to + 8, simd::zip_high_16(a, b));
    }
};
#endif

/// A hash of 16 bits that gives every value once.
template <class L>
THWACK_DETAIL_INLINE typename L::Value shuffled_16(typename L::Value x, typename L::Value key) {
    x = L::low_product(L::flipped(x, L::shift_down(x, 8)), L::all(0x88B5));
    x = L::low_product(L::flipped(L::add(x, key), L::shift_down(L::add(x, key), 7)), L::all(0xDB2D));
    return L::flipped(x, L::shift_down(x, 9));
}

/// `size` times the cosine of an angle in 2^-16 of a turn. `size` is Q15 and the result Q14, within 3e-4.
template <class L>
THWACK_DETAIL_INLINE typename L::Value scaled_cosine_16(typename L::Value angle, typename L::Value size) {
    // The cosine is the sine of a quarter turn less the angle's size. x is that in Q15 of a quarter turn.
    const auto folded = L::flipped(angle, L::signs(angle));
    const auto x = L::subtract(L::all(32767), L::add(folded, folded));
    const auto half_square = L::high_product(x, x);
    const auto twice = L::add(half_square, half_square);
    const auto square = L::add(twice, twice);  // Q16, unsigned.
    // An odd polynomial that is fitted to the sine: x (1.570305 - x^2 (0.642113 - 0.071861 x^2)), in Q15.
    const auto inner = L::subtract(L::all(21041), L::unsigned_high_product(square, L::all(2355)));
    const auto factor = L::subtract(L::all(51456), L::unsigned_high_product(square, inner));
    const auto sized = L::unsigned_high_product(factor, size);  // Q14.
    const auto half = L::high_product(x, sized);
    return L::add(half, half);
}

/// For the particles from `first` on, and up to seven past `count`. `spread` is in 2^-15 of a turn to each side.
template <class L>
THWACK_DETAIL_SHARED void scatter_flat(u64 seed, int spread, u32 first, u32 count, Throws& throws) {
    const auto key = [seed](int part) { return L::all(static_cast<u16>(seed >> (16 * part))); };
    for (u32 i = 0; i < count; i += L::width) {
        const auto index = L::counting(first + i);
        const auto half_angle = L::high_product(shuffled_16<L>(L::add(index, key(0)), key(1)), L::all(spread));
        const auto twice = L::add(half_angle, half_angle);
        const auto angle = L::add(twice, twice);
        // 0.4 to 1.
        const auto share = L::add(
            L::all(13110), L::unsigned_high_product(shuffled_16<L>(L::add(index, key(2)), key(3)), L::all(19655)));
        L::store_pairs(&throws.flat[std::size_t{2} * i], scaled_cosine_16<L>(angle, share),
                       scaled_cosine_16<L>(L::subtract(angle, L::all(16384)), share));
    }
}

/// One coordinate of every particle: `start` plus its throws times three weights.
struct Projection {
    i32 start = 0;
    std::int16_t weights[3] = {};
    int shift = 0;  ///< The sum is shifted up by this many bits, or down if it is negative.

    /// `ways` are how far each of the burst's axes lies along this one, in Q16. `reach` is in raw steps, for a throw
    /// of 1.
    constexpr void aim(const i64 (&ways)[3], i64 reach) {
        const u64 widest = magnitude(ways[0]) | magnitude(ways[1]) | magnitude(ways[2]);
        const int excess = greater(bit_count(widest * magnitude(reach)) - 15, 16);
        shift = excess - 30;
        for (int i = 0; i < 3; ++i) {
            weights[i] =
                static_cast<std::int16_t>(bounded<i64>(round_shift(ways[i] * reach, excess), -INT16_MAX, INT16_MAX));
        }
    }

    [[nodiscard]] constexpr bool is_level() const { return (weights[0] | weights[1] | weights[2]) == 0; }

    [[nodiscard]] THWACK_DETAIL_INLINE i32 of_one(const Throws& throws, u32 i) const {
        const i64 sum = throws.flat[std::size_t{2} * i] * weights[0] +
                        throws.flat[std::size_t{2} * i + 1] * weights[1] + throws.deep[i] * weights[2];
        const i64 offset = shift < 0 ? sum >> -shift : sum * (i64{1} << shift);
        return static_cast<i32>(bounded<i64>(start + offset, -INT32_MAX, INT32_MAX));
    }

    /// As raw steps, or as floats in the game's units.
    template <class Number>
    THWACK_DETAIL_SHARED void fill(const Throws& throws, u32 count, Number* out) const {
        u32 done = 0;
#ifdef THWACK_DETAIL_LANES
        if (!THWACK_DETAIL_IN_COMPILER && cannot_saturate()) {
            done = count / 8 * 8;
            weights[2] == 0 ? fill_in_lanes<false>(throws, done, out) : fill_in_lanes<true>(throws, done, out);
        }
#endif
        for (; done < count; ++done) {
            if constexpr (std::same_as<Number, float>) {
                out[done] = Fix::from_raw(of_one(throws, done)).to_float();
            } else {
                out[done] = of_one(throws, done);
            }
        }
    }

private:
    /// No throw is longer than 1, with a little for rounding.
    [[nodiscard]] constexpr bool cannot_saturate() const {
        const u64 most = (magnitude(weights[0]) + magnitude(weights[1]) + magnitude(weights[2])) * 16500;
        return shift <= 0 && magnitude(start) + (most >> -shift) + 1 < INT32_MAX;
    }

#ifdef THWACK_DETAIL_LANES
    template <bool IsDeep, class Number>
    void fill_in_lanes(const Throws& throws, u32 count, Number* out) const {
        using namespace simd;
        const Lanes flat = pairs_16(weights[0], weights[1]);
        const Lanes depth = pairs_16(weights[2], 0);
        const auto finish = [centre = all_32(start), down = -shift](Lanes sum) {
            const Lanes raw = add_32(centre, shift_down_32(sum, down));
            return std::same_as<Number, float> ? floats_of_32(raw, 1.0F / 65536) : raw;
        };
        for (std::size_t i = 0; i < count; i += 8) {
            Lanes low = dot_16(load(throws.flat + 2 * i), flat);
            Lanes high = dot_16(load(throws.flat + 2 * i + 8), flat);
            if constexpr (IsDeep) {
                const Lanes deep = load(throws.deep + i);
                low = add_32(low, dot_16(zip_low_16(deep, deep), depth));
                high = add_32(high, dot_16(zip_high_16(deep, deep), depth));
            }
            store(out + i, finish(low));
            store(out + i + 4, finish(high));
        }
    }
#endif
};

}  // namespace thwack::detail

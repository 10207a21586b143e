#pragma once

// Works out a burst's particles from its age.

#include "births.hpp"
#include "scatter.hpp"

namespace thwack::detail {

/// How far drag lets things get by some time t, all in Q30.
struct Flight {
    i64 kept;    ///< The share of the launch speed that is left: exp(-drag t).
    i64 coast;   ///< Distance for a launch speed of 1, which is also speed for a gravity of 1.
    i64 fallen;  ///< Distance for a gravity of 1.

    constexpr Flight(i64 age, Fix drag) {
        constexpr i64 log2_e_q30 = 1549082005;
        const i64 t = widen(seconds_q32(age) >> 2);
        const i64 x = mul_shift(t, drag.raw(), 16);
        kept = halved(static_cast<u64>(mul_shift(x, log2_e_q30, 28)));
        if (x < one_q30 / 16) {
            // The closed form cancels to noise here, and the start of its series is exact enough.
            const i64 half = one_q30 / 2 - x / 6 + mul_q30(x, x) / 24;
            coast = mul_shift(t, one_q30 - mul_q30(x, half), 30);
            fallen = mul_shift(mul_shift(t, t, 30), half, 30);
        } else {
            coast = mul_div(one_q30 - kept, 65536, drag.raw());
            fallen = mul_div(t - coast, 65536, drag.raw());
        }
    }
};

/// The same coordinate of each particle in a batch, in raw steps.
using ParticleColumn = i32[particle_batch];

/// Everything that the particles of one litter share at one moment.
THWACK_DETAIL_LAZY class Spray {
public:
    static constexpr int columns = 6;  ///< The position's x, y and z, and then the velocity's.

    Fix size;
    Color color;
    Fix progress;

    constexpr Spray(const BurstRow& row, const Litter& litter, Fix pixel, Vec3 up, Space space)
        : seed_{hash_of(row.seed)},
          spread_{to_turn(row.spread)},
          cone_{space == Space::volume},
          age_{litter.age},
          spin_{row.spin} {
        const Flight flight{age_, row.drag};
        const i64 lived = fraction(age_, row.lifetime > 0 ? row.lifetime : row.life.length);
        size = blend(row.size, row.end_size, lived) * pixel;
        color = blend(row.color, row.end_color, lived);
        if (litter.opacity != 1_fx) { color.a = faded(color, litter.opacity).a; }
        progress = from_q30(lived);
        const auto in_units = [pixel](Fix pixels, i64 factor) {
            return pixels == Fix{} ? pixels : Fix::from_raw(mul_shift(i64{pixels.raw()} * pixel.raw(), factor, 46));
        };
        const Vec3 centres[] = {sum_of(litter.at, scaled(up, -in_units(row.gravity, flight.fallen))),
                                scaled(up, -in_units(row.gravity, flight.coast))};
        const i64 reaches[] = {in_units(row.speed, flight.coast).raw(), in_units(row.speed, flight.kept).raw()};
        const Vec3& ahead = litter.heading;
        const Vec3 side = side_of(ahead);
        const Vec3 deep = cone_ ? cross(ahead, side) : Vec3{};
        for (int i = 0; i < 3; ++i) {
            const i64 ways[] = {axis(ahead, i).raw(), axis(side, i).raw(), axis(deep, i).raw()};
            for (int kind = 0; kind < 2; ++kind) {
                Projection& projection = projections_[kind * 3 + i];
                projection.start = axis(centres[kind], i).raw();
                if ((ways[0] | ways[1] | ways[2]) != 0) { projection.aim(ways, reaches[kind]); }
            }
        }
    }

    /// For up to a batch of particles. `throws` must be new, or last used with the same settings.
    constexpr void scatter(u32 first, u32 count, Throws& throws) const {
        if (cone_) {
            for (u32 i = 0; i < count; ++i) { scatter_in_cone(first + i, i, throws); }
            return;
        }
        const auto spread = static_cast<int>(lesser<u32>((spread_ + (1U << 16)) >> 17, 16384));
#ifdef THWACK_DETAIL_LANES
        if (!THWACK_DETAIL_IN_COMPILER) {
            scatter_flat<EightLanes>(seed_, spread, first, count, throws);
            return;
        }
#endif
        scatter_flat<OneLane>(seed_, spread, first, count, throws);
    }

    [[nodiscard]] THWACK_DETAIL_INLINE Fix rotation(u32 index) const {
        if (spin_ == Fix{}) { return {}; }
        const u64 random = scramble(~seed_ + index * golden_ratio);
        const i64 rate = mul_shift(spin_.raw(), speed_share(random), 16);
        const u64 turned = mul_wrap(cycles_q32(age_, Fix::from_raw(rate)), turns_per_radian_q32, 32);
        const auto turn = static_cast<i32>((random >> 32) + ((random >> 16 & 1) != 0 ? turned : 0 - turned));
        return Fix::from_raw(mul_shift(turn, pi_q30, 45));
    }

    /// Whether all particles have the same value there, as z has in a flat burst.
    [[nodiscard]] constexpr bool is_level(int column) const { return projections_[column].is_level(); }

    constexpr void project(int column, const Throws& throws, u32 count, auto* out) const {
        projections_[column].fill(throws, count, out);
    }

private:
    static constexpr u64 turns_per_radian_q32 = 683565276;

    /// 0.4 to 1 in Q16, from the low 16 bits.
    static constexpr i64 speed_share(u64 random) { return 26214 + static_cast<i64>(((random & 0xFFFF) * 39322) >> 16); }

    /// At right angles to `ahead`, in the plane of the picture.
    static constexpr Vec3 side_of(const Vec3& ahead) {
        const Vec3 side{-ahead.y, ahead.x, {}};
        if (side == Vec3{}) { return {1_fx}; }
        return ahead.z == Fix{} ? side : normalized(side);
    }

    constexpr void scatter_in_cone(u32 index, u32 place, Throws& throws) const {
        const u64 random = scramble(seed_ + index * golden_ratio);
        const i64 share = speed_share(random);
        const auto around = static_cast<u32>(random >> 16) << 8;
        // An even spread of the cosine is an even spread over the cone's cap.
        const i64 ahead = one_q30 - (((one_q30 - cosine(spread_)) * static_cast<i64>(random >> 40)) >> 24);
        const auto out =
            static_cast<i64>(integer_root(static_cast<u64>(greater<i64>(one_q30 * one_q30 - ahead * ahead, 0))));
        const auto thrown = [share](i64 part_q30) {
            return static_cast<std::int16_t>(round_shift(part_q30 * share, 32));
        };
        throws.flat[std::size_t{2} * place] = thrown(ahead);
        throws.flat[std::size_t{2} * place + 1] = thrown((out * cosine(around)) >> 30);
        throws.deep[place] = thrown((out * sine(around)) >> 30);
    }

    u64 seed_;
    u32 spread_;
    bool cone_;
    i64 age_;
    Fix spin_;
    Projection projections_[columns];
};

}  // namespace thwack::detail

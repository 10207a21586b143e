#pragma once

// Which of a burst's particles are alive, and how old.

#include "particles.hpp"

namespace thwack::detail {

/// Particles that were born together.
struct Litter {
    i64 first = 0;  ///< An index.
    u32 count = 0;
    i64 age = 0;         ///< Flicks.
    Vec3 at = {};        ///< Where the source was.
    Vec3 heading = {};   ///< Which way it pointed.
    Fix opacity = 1_fx;  ///< Below 1 if the play has lost strength since.
};

/// Goes through the litters of a row that are alive at one age, from the oldest.
class Litters {
public:
    constexpr Litters(const BurstRow& row, i64 age) : row_{row}, age_{age}, particles_{row.count} {
        if (row.lifetime == 0 || row.count == 0) { return; }
        const i64 births_end = row.life.length - row.lifetime;
        const i64 period = row.is_stream ? flicks_per_second : greater<i64>(births_end, 1);
        litters_ = lesser<i64>(particles_, (period + shortest_gap - 1) / shortest_gap);
        gap_ = period / litters_;
        end_ = births_end <= 0 ? 0 : lesser(age, births_end - 1) / gap_ + 1;
        if (!row.is_stream) { end_ = lesser(end_, litters_); }
        next_ = greater(age < row.lifetime ? 0 : (age - row.lifetime) / gap_ + 1,
                        end_ - most_alive * litters_ / particles_);
    }

    /// False at the end.
    constexpr bool next(Litter& litter) {
        if (extra_.count > 0) {
            litter = extra_;
            extra_.count = 0;
            return true;
        }
        if (next_ >= end_) { return false; }
        const i64 first = next_ * particles_ / litters_;
        litter = {first, static_cast<u32>((next_ + 1) * particles_ / litters_ - first), age_ - next_ * gap_, row_.at,
                  row_.heading};
        if (row_.path.count > 0 || row_.life.boost != Fix{} || row_.turn != 0) { follow_source(litter); }
        ++next_;
        return true;
    }

private:
    /// Gives a litter the place and the count of the moment of its birth. The fractions of a particle are spread
    /// evenly.
    constexpr void follow_source(Litter& litter) {
        constexpr i64 most_strength = 16;
        const Knot source = row_.path.count > 0 ? row_.path.at(next_ * gap_) : row_.source();
        const Fix strength = greater(source.boost + 1_fx, Fix{});
        const u32 usual = litter.count;
        const auto dither = static_cast<i64>((static_cast<u64>(next_) * golden_ratio + (u64{1} << 63)) >> 48);
        const i64 wanted = lesser((i64{usual} * strength.raw() + dither) >> 16, most_alive);
        litter.at = source.at;
        if (const Vec3 turned = source.turn == 0 ? Vec3{} : row_.heading + unpacked_turn(source.turn);
            turned != Vec3{}) {
            litter.heading = normalized(turned);
        }
        if (row_.life.strength() < strength) { litter.opacity = row_.life.strength() / strength; }
        litter.count = static_cast<u32>(wanted);
        if (row_.lifetime == 0 || wanted <= usual) { return; }
        // The next litter has the indexes that follow, so those beyond the usual count take others.
        litter.count = usual;
        extra_ = litter;
        extra_.first = (i64{1} << 31) + litter.first * most_strength;
        extra_.count = static_cast<u32>(lesser(wanted - usual, usual * most_strength));
    }

    /// Those that would be born closer together than this are born at once, and share the work of their flight.
    static constexpr i64 shortest_gap = flicks_per_second / 120;
    static constexpr i64 most_alive = UINT16_MAX;

    const BurstRow& row_;
    Litter extra_;
    i64 age_;
    // So many particles are born in so many litters.
    i64 particles_;
    i64 litters_ = 1;
    i64 gap_ = 0;
    i64 next_ = 0;
    i64 end_ = 1;
};

}  // namespace thwack::detail

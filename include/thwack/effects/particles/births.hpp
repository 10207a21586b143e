#pragma once

// Which of a burst's particles are alive, and how old.

#include "particles.hpp"

namespace thwack::detail {

/// Particles that were born together.
struct Litter {
    i64 first = 0;  ///< An index.
    u32 count = 0;
    i64 age = 0;  ///< Flicks.
};

/// Goes through the litters of a row that are alive at one age, from the oldest.
class Litters {
public:
    constexpr Litters(const BurstRow& row, i64 age) : age_{age}, particles_{row.count} {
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
        if (next_ >= end_) { return false; }
        litter.first = next_ * particles_ / litters_;
        litter.count = static_cast<u32>((next_ + 1) * particles_ / litters_ - litter.first);
        litter.age = age_ - next_++ * gap_;
        return true;
    }

private:
    /// Those that would be born closer together than this are born at once, and share the work of their flight.
    static constexpr i64 shortest_gap = flicks_per_second / 120;
    static constexpr i64 most_alive = UINT16_MAX;

    i64 age_;
    // So many particles are born in so many litters.
    i64 particles_;
    i64 litters_ = 1;
    i64 gap_ = 0;
    i64 next_ = 0;
    i64 end_ = 1;
};

}  // namespace thwack::detail

#pragma once

// The numbers of players and cameras. C++ ignores one that the capacity lacks, and counts it. C can refuse it.

#include "objects.hpp"

namespace thwack::detail::c {

struct Seats {
    int lowest;
    int count;
    i32 error;

    [[nodiscard]] constexpr Seats or_everyone() const { return {everyone, count, error}; }
};

inline constexpr Seats player_seats{0, seats_for(capacity.players), THWACK_ERROR_NO_SUCH_PLAYER};
inline constexpr Seats camera_seats{0, seats_for(capacity.cameras), THWACK_ERROR_BAD_VALUE};

inline bool is_one_of(Call& call, Seats seats, i32 number, const Argument& argument) {
    return call.is_between(number, seats.lowest, seats.count - 1, argument, seats.error);
}

}  // namespace thwack::detail::c

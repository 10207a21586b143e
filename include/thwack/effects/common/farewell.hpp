#pragma once

// The trace that `forget` leaves among the actors' effects. A presenter may still be easing out rows that a correction
// took from the state, and has no other way to learn that their actor has gone.

#include "../camera/trauma.hpp"

namespace thwack::detail {

/// It is spent from the start, and has no weight, which every other row has.
constexpr bool is_farewell(const Effect& row) { return row.weight == 0 && row.life.length == 0; }

/// It takes no other row's place.
constexpr void bid_farewell(const TableRef<Effect>& table, Id actor, i64 tick) {
    Effect row = trauma_receipt(actor, {}, tick, Clock::real);
    row.weight = 0;
    row.fresh = true;
    if (!table.full() && table.find_equal(row) == nullptr) { table.insert(row); }
}

}  // namespace thwack::detail

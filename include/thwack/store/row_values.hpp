#pragma once

// What the walks over a state's tables ask of a row of any type.

#include "../schema/type_of.hpp"
#include "life.hpp"

namespace thwack::detail {

/// As `Life::is_spent`. A checksum asks it of every row, so it reads the two numbers where they lie.
THWACK_DETAIL_INLINE bool is_spent(Value row) {
    return row.type->is(trait::lives) && static_cast<i64>(number_at(row.bytes + offsetof(Life, age), 8)) >=
                                             static_cast<i64>(number_at(row.bytes + offsetof(Life, length), 8));
}

}  // namespace thwack::detail

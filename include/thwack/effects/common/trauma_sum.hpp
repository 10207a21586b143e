#pragma once

// How trauma adds up within a step, in the state and as it is read.

#include "../../math/fix.hpp"
#include "../../schema/field_list.hpp"

namespace thwack::detail {

/// Trauma that is added at one moment, and trauma that is taken away at it. The second comes off last,
/// so their order does not matter.
struct TraumaSum {
    Fix added = {};
    Fix taken = {};

    constexpr void add(Fix amount) {
        Fix& side = amount > Fix{} ? added : taken;
        side = unit_range(side + abs(amount));
    }
    [[nodiscard]] constexpr Fix total() const { return unit_range(added - taken); }

    THWACK_DETAIL_FIELDS(TraumaSum, added, taken);
};

}  // namespace thwack::detail

#pragma once

// Channels that may not play again yet.

#include "life.hpp"

namespace thwack::detail {

struct Cooldown {
    u64 key = 0;
    i64 ends = 0;  ///< The first tick on which the channel plays again.
    Priority priority = {};
    bool is_shared = false;  ///< It is no one actor's, so its loss would let a whole crowd through.
    bool is_on_actor = false;
    Padding<1> unused = {};
    Id actor = {};

    /// Among equals, a full table loses the one that ends first.
    [[nodiscard]] constexpr i64 worth() const {
        return (i64{static_cast<u8>(priority)} * 2 + (is_shared ? 1 : 0)) << 59 | lesser(ends, (i64{1} << 59) - 1);
    }

    static constexpr bool unique = true;
    friend constexpr bool precedes(const Cooldown& a, const Cooldown& b) { return a.key < b.key; }
    friend constexpr bool is_valid(const Cooldown& row, const Moment& moment) { return row.ends > moment.tick; }
    THWACK_DETAIL_FIELDS(Cooldown, key, ends, priority, is_shared, is_on_actor, unused, actor);
};

/// False while one with the same key is cooling. Otherwise it starts this one.
THWACK_DETAIL_LAZY constexpr bool take_turn(TableRef<Cooldown> table, const Cooldown& wanted) {
    if (table.find_equal(wanted) != nullptr) { return false; }
    table.add(wanted);
    return true;
}

THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void cool(const TableRef<Cooldown>& table, i64 tick) {
    table.keep([tick](const Cooldown& row) { return row.ends > tick; });
}

}  // namespace thwack::detail

#pragma once

// The hits that are shown late, or wait for their turn. All that their source played in their tick waits with them,
// seen or heard.

#include "../base/id.hpp"
#include "../store/table.hpp"

namespace thwack::detail {

struct Turn {
    i64 landed = 0;  ///< The tick.
    Id source = {};
    Id target = {};
    int delay = 0;  ///< Ticks.

    [[nodiscard]] constexpr i64 due() const { return landed + delay; }

    /// For a hit on the same actor: as long after this is shown as it landed after this, up to `spacing` ticks or this
    /// one's delay.
    [[nodiscard]] constexpr int delay_of_next(i64 next, int spacing) const {
        return next <= landed ? 0
                              : static_cast<int>(greater<i64>(
                                    due() + lesser<i64>(next - landed, greater(spacing, delay)) - next, 0));
    }
};

class Turns {
public:
    [[nodiscard]] constexpr Rows<Turn> all() const { return {turns_, turns_ + size_}; }

    /// Whether what an actor played in the tick `landed` has yet to get its turn.
    [[nodiscard]] THWACK_DETAIL_INLINE bool is_early(i64 landed, OptionalId source, i64 now) const {
        bool found = false;
        for (const Turn& turn : all()) {
            found = found || (turn.landed == landed && source == turn.source && now < turn.due());
        }
        return found;
    }

    /// A hit that has one keeps the later of the two. One that finds no room is shown at once.
    constexpr void give(const Turn& wanted) {
        for (u32 i = 0; i < size_; ++i) {
            Turn& turn = turns_[i];
            if (turn.landed != wanted.landed || turn.source != wanted.source || turn.target != wanted.target) {
                continue;
            }
            turn.delay = greater(turn.delay, wanted.delay);
            return;
        }
        if (size_ < room) { turns_[size_++] = wanted; }
    }

    /// Drops those that were due by that tick.
    constexpr void pass(i64 tick) {
        u32 kept = 0;
        for (const Turn& turn : all()) {
            if (turn.due() > tick) { turns_[kept++] = turn; }
        }
        size_ = kept;
    }

private:
    static constexpr u32 room = 32;

    Turn turns_[room] = {};
    u32 size_ = 0;
};

}  // namespace thwack::detail

#pragma once

// Compares a state's history with the one that a presenter saw last.

#include "../store/history.hpp"

namespace thwack::detail {

/// What has become of the ticks that were drawn.
struct Changes {
    i64 first = INT64_MAX;            ///< The earliest tick that a correction changed. If it `is_deep`, no later.
    bool is_deep = false;             ///< They differ before the ticks that a history holds.
    bool overlap = false;             ///< They have a tick in common, or else nothing is known.
    u8 lanes[TickRecord::room] = {};  ///< For each tick, a bit for each lane that changed.
    u64 forgotten = 0;

    /// Whether the plays of this event in its tick may have changed since the frame at `last_tick`.
    [[nodiscard]] constexpr bool touch(const Origin& origin, i64 last_tick) const {
        const bool is_held = last_tick - origin.whole_tick(last_tick) < TickRecord::room;
        return is_held && (lanes[origin.tick % TickRecord::room] & 1U << TickRecord::lane_of(origin)) != 0;
    }
    /// Seldom, it is true of an actor whose bits those that were forgotten share.
    [[nodiscard]] constexpr bool forget(Id actor) const { return (actor_bits(actor) & ~forgotten) == 0; }
};

class HistoryWatch {
public:
    /// Once for each frame.
    THWACK_DETAIL_LAZY constexpr Changes follow(Rows<TickRecord> history, i64 tick) {
        const Rows<TickRecord> seen{seen_, seen_ + size_};
        const i64 oldest = greater(tick, tick_) - TickRecord::room + 1;
        Changes changes{.overlap = oldest <= lesser(tick, tick_)};
        bool is_same = true;
        for (u32 i = 0; i < greater(size_, history.size()); ++i) {
            if (i < size_ && i < history.size() && seen_[i] == history.first[i]) { continue; }
            is_same = false;
            const i64 at = oldest + (i - static_cast<u32>(oldest)) % TickRecord::room;
            compare(record_of(seen, at), record_of(history, at), at, tick, changes);
        }
        if (!is_same) {
            changes.is_deep = changes.overlap && total_before(seen, oldest) != total_before(history, oldest);
            if (changes.is_deep) { changes.first = oldest - 1; }
            size_ = history.size();
            for (u32 i = 0; i < size_; ++i) { seen_[i] = history.first[i]; }
        }
        tick_ = tick;
        return changes;
    }

private:
    /// Whether more calls in one tick could have made the second from the first.
    static constexpr bool grows_into(const TickRecord& less, const TickRecord& more) {
        bool may = less.calls < more.calls;
        for (u32 lane = 0; lane < 8; ++lane) { may = may && (less.lane(lane) == 0 || more.lane(lane) != 0); }
        return may;
    }

    constexpr void compare(const TickRecord& before, const TickRecord& after, i64 at, i64 now, Changes& changes) const {
        if ((after.forgotten & ~before.forgotten) != 0) { changes.forgotten |= after.forgotten; }
        if (at > tick_ || before.hash() == after.hash()) { return; }
        u8& lanes = changes.lanes[before.tick % TickRecord::room];
        for (u32 lane = 0; lane < 8; ++lane) {
            lanes |= static_cast<u8>(before.lane(lane) != after.lane(lane) ? 1U << lane : 0U);
        }
        // A game may go on playing in a tick that it has drawn, or of which it has taken a snapshot.
        const bool agrees = at == tick_ ? grows_into(before, after) : at == now && grows_into(after, before);
        if (!agrees) { changes.first = lesser(changes.first, at); }
    }

    TickRecord seen_[TickRecord::room];
    u32 size_ = 0;
    i64 tick_ = -1;
};

}  // namespace thwack::detail

#pragma once

// What each of the last few ticks did, in a form that does not depend on the order of a step's calls. A full table may
// lose any row, so only this can tell a presenter what a correction changed, and which actors have gone.

#include "../math/hash.hpp"
#include "life.hpp"

namespace thwack::detail {

struct TickRecord {
    /// Ticks that are remembered: longer than a rollback. A tick's row is at its remainder by this.
    static constexpr u32 room = 32;
    /// Only presenters read it.
    static constexpr bool bookkeeping = true;

    u32 tick = 0;       ///< The low bits.
    u32 cues = 0;       ///< The sum of the cues' hashes, even of those that the log has lost.
    u32 calls = 0;      ///< Plays, cues, additions of trauma and forgets.
    u32 earlier = 0;    ///< The sum of the hashes of all earlier ticks.
    u64 lanes = 0;      ///< Eight bytes, each a sum over some of the plays. One is 0 only if it has none.
    u64 forgotten = 0;  ///< The `actor_bits` of each actor that was forgotten.

    /// Which byte of `lanes` an event's plays add to.
    [[nodiscard]] static constexpr u32 lane_of(const Origin& origin) { return origin.event >> 1 & 7; }
    [[nodiscard]] constexpr u32 lane(u32 index) const { return static_cast<u8>(lanes >> 8 * index); }
    [[nodiscard]] constexpr u32 hash() const {
        return calls == 0 ? 0 : static_cast<u32>(hash_of(pair_of(tick, cues), lanes, forgotten + calls));
    }

    friend constexpr bool operator==(const TickRecord&, const TickRecord&) = default;
    static constexpr void fields(auto&& field) {
        field("tick", &TickRecord::tick);
        field("sum", &TickRecord::cues);
        THWACK_DETAIL_LIST(TickRecord, calls, earlier, lanes, forgotten);
    }
};

/// Small ids, as players have, get a bit each, so that a crowd's despawns are never taken for theirs.
constexpr u64 actor_bits(Id actor) {
    const u32 id = actor.value;
    return id < 32 ? u64{1} << id : pair_of(1U << id % 32 | 1U << (id / 32 * 0x9E3779B9 >> 27), 0);
}

/// Blank if nothing happened in that tick, or it is no longer remembered.
constexpr TickRecord record_of(Rows<TickRecord> history, i64 tick) {
    const auto low = static_cast<u32>(tick);
    const u32 index = low % TickRecord::room;
    return index < history.size() && history.first[index].tick == low ? history.first[index] : TickRecord{low};
}

/// The sum of the hashes of every tick before one that is still remembered.
THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED u32 total_before(Rows<TickRecord> history, i64 tick) {
    u32 total = 0;
    const TickRecord* newest = nullptr;
    i32 nearest = INT32_MAX;
    for (const TickRecord& row : history) {
        const auto ahead = static_cast<i32>(row.tick - static_cast<u32>(tick));
        if (row.calls == 0 || ahead >= nearest) { continue; }
        if (ahead >= 0) {
            nearest = ahead;
            total = row.earlier;
        } else if (newest == nullptr || static_cast<i32>(row.tick - newest->tick) > 0) {
            newest = &row;
        }
    }
    return nearest == INT32_MAX && newest != nullptr ? newest->earlier + newest->hash() : total;
}

/// What one call adds to its tick.
struct Deed {
    u32 cue = 0;     ///< A hash.
    u32 handle = 0;  ///< Of a play, or 0.
    Origin origin = {};
    u64 forgotten = 0;
};

THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void note(const TableRef<TickRecord>& history, i64 tick, const Deed& deed) {
    if (history.capacity() == 0) { return; }
    TickRecord row = record_of(history.rows(), tick);
    if (row.calls++ == 0) { row.earlier = total_before(history.rows(), tick); }
    row.cues += deed.cue;
    row.forgotten |= deed.forgotten;
    if (const u32 lane = TickRecord::lane_of(deed.origin); deed.handle != 0) {
        const u32 sum = (row.lane(lane) + deed.handle % 254) % 255 + 1;
        row.lanes ^= u64{row.lane(lane) ^ sum} << 8 * lane;
    }
    history.reach(row.tick % TickRecord::room) = row;
}

}  // namespace thwack::detail

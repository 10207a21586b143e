#pragma once

// Moving the origin of a large world under what is playing.

#include "../effects/particles/particles.hpp"
#include "../effects/particles/popup.hpp"
#include "../effects/sound/cue_rows.hpp"

namespace thwack::detail {

/// The sum of all the moves, in raw steps. It wraps, and only serves to tell a presenter how far the last ones went.
struct WorldOrigin {
    u32 steps[3] = {};
    Padding<4> unused = {};

    constexpr void move(Vec3 by) {
        for (int i = 0; i < 3; ++i) { steps[i] += static_cast<u32>(axis(by, i).raw()); }
    }

    [[nodiscard]] constexpr Vec3 since(const WorldOrigin& before) const {
        const auto part = [&](int i) { return Fix::from_raw(static_cast<i32>(steps[i] - before.steps[i])); };
        return {part(0), part(1), part(2)};
    }

    THWACK_DETAIL_FIELDS(WorldOrigin, steps, unused);
};

// Each of these makes `origin` the place that a row's positions are from. What follows an actor has none in the world.

constexpr void rebase(Vec3& place, Vec3 origin) { place = sum_of(place, -origin); }

constexpr void rebase(BurstRow& row, Vec3 origin) {
    if (row.follows) { return; }
    rebase(row.at, origin);
    for (u32 i = 0; i < row.path.count; ++i) { rebase(row.path.knots[i].at, origin); }
}

constexpr void rebase(PopupRow& row, Vec3 origin) {
    if (row.follows) { return; }
    rebase(row.from, origin);
    rebase(row.to, origin);
}

/// The log is sorted by place too, and places that saturate can change their order.
THWACK_DETAIL_LAZY constexpr void rebase(const TableRef<LoggedCue>& log, Vec3 origin) {
    for (LoggedCue& next : log) {
        LoggedCue row = next;
        rebase(row.cue.at, origin);
        LoggedCue* hole = &next;
        for (; hole != log.begin() && precedes(row, hole[-1]); --hole) { *hole = hole[-1]; }
        *hole = row;
    }
}

}  // namespace thwack::detail

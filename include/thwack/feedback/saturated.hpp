#pragma once

// A position that saturated is not where the game meant, so nothing is drawn there.

#include "core.hpp"

namespace thwack::detail {

/// Ends the bursts and popups that are at such a position, or are of the play with this handle, and counts them.
THWACK_DETAIL_LAZY constexpr void end_saturated(const Cosmetics& cosmetics, u32 handle = 0) {
    const auto end_all = [handle](const auto& table, auto position) {
        for (auto& row : table) {
            if (!row.follows && !row.life.is_spent() && (row.life.handle == handle || is_saturated(row.*position))) {
                row.cut();
                table.count_loss();
            }
        }
    };
    end_all(cosmetics.bursts, &BurstRow::at);
    end_all(cosmetics.popups, &PopupRow::from);
}

/// For a play that has begun or moved. False if its position saturated.
THWACK_DETAIL_LAZY constexpr bool check_position(const Cosmetics& cosmetics, const PlayRow& play) {
    if (!is_saturated(play.at)) { return true; }
    end_saturated(cosmetics, play.handle);
    return false;
}

}  // namespace thwack::detail

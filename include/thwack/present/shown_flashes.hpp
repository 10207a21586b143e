#pragma once

// A ViewPresenter's flash limit. It works as a state's does, but on the rows that are drawn and with a memory that no
// rollback takes back. So it counts flashes that came late, and those that never happened.

#include "../feedback/scene.hpp"

namespace thwack::detail {

struct FlashFilter {
    FlashRecords drawn;  ///< As they are during the tick.
    FlashRecords ahead;  ///< As they are at its end.
    i64& last_tick;      ///< Below zero while the limit is off.

    /// Decides once for each tick, and points the scene at what it decided.
    THWACK_DETAIL_LAZY constexpr void apply(Scene& scene) const {
        if (scene.tick != last_tick) {
            if (last_tick < 0) {
                copy(scene.flashes, ahead);
            } else {
                skip(scene.tick - last_tick - 1, scene.tick_rate);
            }
            last_tick = scene.tick;
            copy({}, drawn);
            advance_flashes(ahead, scene.flash_source(), &drawn);
        }
        if (scene.instant.alpha == 1_fx) { copy({ahead.actors.rows(), ahead.screens.rows()}, drawn); }
        scene.flashes = {.actors = drawn.actors.rows(), .screens = drawn.screens.rows(), .is_decided = true};
    }

private:
    THWACK_DETAIL_LAZY static constexpr void copy(const FlashHistory& from, const FlashRecords& to) {
        to.actors.clear();
        to.screens.clear();
        for (const FlashRecord& record : from.actors) { to.actors.push(record); }
        for (const FlashRecord& record : from.screens) { to.screens.push(record); }
    }

    /// For ticks that were never drawn. More than a slow frame's worth is a seek, which takes no time.
    THWACK_DETAIL_LAZY constexpr void skip(i64 ticks, int tick_rate) const {
        if (ticks <= 0 || ticks > tick_rate / 4) { return; }
        for (FlashRecord& record : ahead.actors) { record.age(static_cast<int>(ticks)); }
        for (FlashRecord& record : ahead.screens) { record.age(static_cast<int>(ticks)); }
    }
};

/// The bytes behind a `FlashFilter`.
template <u32 Actors>
class ShownFlashes {
public:
    constexpr FlashFilter filter() { return {drawn_.ref(), ahead_.ref(), last_tick_}; }

private:
    FlashTables<Actors, most_seats + 1> drawn_;
    FlashTables<Actors, most_seats + 1> ahead_;
    i64 last_tick_ = -1;
};

}  // namespace thwack::detail

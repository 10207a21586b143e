#pragma once

// Finds what a step reads from outside its state.

#include "diff.hpp"

namespace thwack {

/// How long `sync_test` runs, and how far it rolls back.
struct SyncTestSettings {
    std::int64_t ticks = 600;  ///< Steps to run.
    int rollback = 8;          ///< Steps to go back after each one, at least 1.

    THWACK_DETAIL_FIELDS(SyncTestSettings, ticks, rollback);
};

/// What `sync_test` found.
struct [[nodiscard]] SyncResult {
    bool synced = true;     ///< False if a resimulation differed, which ends the test.
    std::int64_t tick = 0;  ///< The step, from 1, whose result differed. When in sync, the steps that ran.
    Difference first = {};  ///< `a` is from the first run and `b` from the resimulation.

    /// True when every resimulation matched.
    constexpr explicit operator bool() const { return synced; }
};

/// Runs `step(game, tick)` for each tick from 1. After each, it restores an earlier snapshot, steps up
/// to the present again and compares. It finds whatever a step reads from outside `game`.
/// `step` must take its inputs from `tick` alone. Three copies of `game` live on the stack.
/// It never mispredicts, so it cannot test what a presenter does with a correction.
template <std::copyable Game, std::invocable<Game&, std::int64_t> Step>
constexpr SyncResult sync_test(Game& game, Step&& step, const SyncTestSettings& settings = {}) {
    SyncResult result;
    Game snapshot = game;
    Game previous = game;
    Game again = game;
    std::int64_t snapshot_tick = 0;
    const auto compare = [&] {
        diff(game, again, [&result](const Difference& difference) {
            if (result.synced) { result.first = difference; }
            result.synced = false;
        });
    };
    while (result.synced && result.tick < settings.ticks) {
        // One step back first, so that the tick that is blamed is the one that went wrong.
        previous = game;
        step(game, ++result.tick);
        again = previous;
        step(again, result.tick);
        compare();
        if (!result.synced || settings.rollback <= 1) { continue; }

        again = snapshot;
        const bool slides = result.tick - snapshot_tick >= settings.rollback;
        for (std::int64_t tick = snapshot_tick + 1; tick <= result.tick; ++tick) {
            step(again, tick);
            if (slides && tick == snapshot_tick + 1) { snapshot = again; }
        }
        snapshot_tick += slides ? 1 : 0;
        compare();
    }
    return result;
}

}  // namespace thwack

#pragma once

// The ways in which plays end: by `stop`, `forget` and `reset`, and by themselves.

#include "access.hpp"
#include "steering.hpp"

namespace thwack::detail {

/// Calls `visit(row)` for every row that is seen or felt, and is not over. One that is over stays as it is, for a
/// screen that has yet to draw it.
constexpr void each_live_row(const Cosmetics& cosmetics, auto visit) {
    const auto visit_all = [&visit](const auto& table) {
        for (auto& row : table) {
            if (!row.life.is_spent()) { visit(row); }
        }
    };
    visit_all(cosmetics.actor_effects);
    visit_all(cosmetics.camera_effects);
    visit_all(cosmetics.screen_effects);
    visit_all(cosmetics.rumbles);
    visit_all(cosmetics.bursts);
    visit_all(cosmetics.popups);
}

/// Drops the plays that are over, with their parts.
THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void sweep_plays(const Cosmetics& cosmetics) {
    cosmetics.plays.keep([](const PlayRow& row) { return row.is_sustained() || !row.left.is_over(); });
    cosmetics.parts.keep([&](const PartRow& row) { return find_play(cosmetics.plays.rows(), row.handle) != nullptr; });
}

/// With `gently`, what has an end of its own plays out if it has begun, or its round has.
THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void stop_rows(const Cosmetics& cosmetics, u32 handle, bool gently) {
    u16 next_round = 0;
    const auto look_at = [&](const auto& row) {
        if (row.life.handle == handle) { next_round = greater(next_round, row.life.round); }
    };
    if (gently) {
        each_live_row(cosmetics, look_at);
        for (const HeldCue& row : cosmetics.audio.held) { look_at(row); }
    }
    const auto stops = [&](Life& life) {
        if (life.handle != handle) { return false; }
        if (!gently || life.is_endless() || (life.age < 0 && life.round == next_round)) { return true; }
        life.repeats = Repeats::no;
        return false;
    };
    each_live_row(cosmetics, [&stops](auto& row) {
        if (stops(row.life)) { row.stop(); }
    });
    cosmetics.audio.held.keep([&stops](HeldCue& row) { return !stops(row.life); });
}

THWACK_DETAIL_LAZY constexpr void stop(const Core& core, Playing playing) {
    if (const u32 handle = Access::gameplay(playing); handle != 0) {
        core.gameplay.clocks.stop(handle);
        core.gameplay.leases.keep([handle](const Lease& lease) { return lease.name != handle; });
    }
    const Cosmetics& cosmetics = core.cosmetics;
    const u32 handle = Access::cosmetic(playing);
    if (handle == 0) { return; }
    stop_rows(cosmetics, handle, false);
    if (const PlayRow* found = find_play(cosmetics.plays.rows(), handle)) {
        cosmetics.plays.writable(*found).wind_down(true);
        cosmetics.plays.keep([handle](const PlayRow& some) { return some.handle != handle || !some.left.is_over(); });
    }
}

/// For a burst or a popup. One that follows the actor has nowhere left to be, and any other plays on without it.
template <Plain Row>
constexpr void leave_actor(Row& row) {
    if (row.follows) { row.life.cut(); }
    row.clock = without_actor(row.clock);
}

/// Ends all that is endless in the plays that an actor began.
THWACK_DETAIL_LAZY constexpr void end_plays_of(const Cosmetics& cosmetics, Id actor) {
    each_live_row(cosmetics, [actor](auto& row) {
        if (!row.life.is_from(actor)) { return; }
        if (row.life.has_no_end()) { row.stop(); }
        row.life.disown();
    });
    cosmetics.audio.held.keep([actor](HeldCue& row) {
        if (!row.owned || row.life.owner != actor) { return true; }
        row.clock = without_actor(row.clock);
        row.life.disown();
        return !row.life.has_no_end();
    });
    for (PlayRow& row : cosmetics.plays) {
        if (row.has_actors && (row.source == actor || row.target == actor)) { row.lose(actor); }
    }
}

THWACK_DETAIL_LAZY constexpr void forget(const Core& core, Id actor) {
    const auto is_anothers = [actor](const Cooldown& row) { return !row.is_on_actor || row.actor != actor; };
    const Gameplay& gameplay = core.gameplay;
    gameplay.clocks.forget(actor);
    gameplay.cooldowns.keep(is_anothers);
    gameplay.leases.keep([actor](const Lease& lease) { return !lease.has_source || lease.source != actor; });

    const Cosmetics& cosmetics = core.cosmetics;
    change_rows_of(cosmetics.actor_effects, actor,
                   [](Effect& row) { is_parameter(row) ? take_off_actor(row) : row.cut(); });
    note(cosmetics.history, core.counters().tick, {.forgotten = actor_bits(actor)});
    change_rows_of(cosmetics.bursts, actor, [](BurstRow& row) {
        if (row.is_stream && row.is_on_actor) { row.stop(); }
        leave_actor(row);
    });
    change_rows_of(cosmetics.popups, actor, [](PopupRow& row) {
        leave_actor(row);
        // The next actor to have its id starts a sum of its own.
        row.overlap = lesser(row.overlap, Overlap::stack);
    });
    end_plays_of(cosmetics, actor);
    cosmetics.cooldowns.keep(is_anothers);
    cosmetics.places.keep([actor](const PlaceRow& row) { return row.actor != actor; });
}

/// All but the marks of shots, which the state clears.
THWACK_DETAIL_LAZY constexpr void reset(const Core& core) {
    const Gameplay& gameplay = core.gameplay;
    gameplay.clocks.pauses.clear_all();
    gameplay.clocks.slowdowns.clear();
    gameplay.cooldowns.clear();
    gameplay.leases.clear();
    for (Meters& meters : gameplay.meters) { meters = {}; }

    const Cosmetics& cosmetics = core.cosmetics;
    each_live_row(cosmetics, [](auto& row) {
        if (!row.life.outlasts_reset) { row.cut(); }
    });
    cosmetics.audio.held.keep([](const HeldCue& row) { return row.life.outlasts_reset; });
    cosmetics.plays.keep([](const PlayRow& row) { return row.outlasts_reset; });
    sweep_plays(cosmetics);
    cosmetics.cooldowns.clear();
    for (CameraRig& rig : cosmetics.rigs) { rig.rest(); }
    for (PlaceRow& row : cosmetics.places) { row.since_jump = 0; }
}

/// Winds down each sustained play that the last step did not ask for. A game need not ask while its actor is frozen.
THWACK_DETAIL_LAZY constexpr void release_unsustained(const Core& core) {
    const Clocks& clocks = core.gameplay.clocks;
    core.gameplay.leases.keep([&](Lease& lease) {
        if (lease.is_renewed) {
            lease.is_renewed = false;
            return true;
        }
        const bool is_frozen = clocks.stops().paused(lease.has_source ? OptionalId{lease.source} : OptionalId{});
        // Or its own pauses could keep its owner frozen, and so keep it going, for good.
        is_frozen ? clocks.hold_back(lease.name) : clocks.stop(lease.name);
        return is_frozen;
    });
    for (PlayRow& row : core.cosmetics.plays) {
        const bool was_asked = row.is_renewed;
        row.is_renewed = false;
        if (!row.is_sustained() || was_asked || clocks.stops().paused(row.owner())) { continue; }
        stop_rows(core.cosmetics, row.handle, true);
        row.left.drop_waiting();
        row.wind_down(false);
    }
}

/// Whether any of a play is under way or waiting to be.
THWACK_DETAIL_LAZY constexpr bool is_playing(Playing playing, Rows<PlayRow> plays, Rows<DelayedPause> pauses,
                                             Rows<Slowdown> slowdowns) {
    bool found = find_play(plays, Access::cosmetic(playing)) != nullptr;
    if (const u32 handle = Access::gameplay(playing); handle != 0) {
        for (const DelayedPause& row : pauses) { found = found || row.handle == handle; }
        for (const Slowdown& row : slowdowns) { found = found || row.handle == handle; }
    }
    return found;
}

}  // namespace thwack::detail

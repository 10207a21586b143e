#pragma once

// What a state's calls do when they span its modules.

#include "access.hpp"
#include "cosmetic_router.hpp"
#include "gameplay_router.hpp"
#include "validate.hpp"

namespace thwack::detail {

THWACK_DETAIL_LAZY constexpr void tick(const Core& core) {
    const Gameplay& gameplay = core.gameplay;
    const Pace pace = gameplay.clocks.advance(core.settings.pauses_wait);
    const Counters& counters = core.counters();
    cool(gameplay.cooldowns, counters.tick);
    gameplay.twins.clear();

    const Cosmetics& cosmetics = core.cosmetics;
    age_rows(cosmetics.actor_effects, pace);
    age_rows(cosmetics.camera_effects, pace);
    age_rows(cosmetics.screen_effects, pace);
    age_rows(cosmetics.bursts, pace);
    age_rows(cosmetics.popups, pace);
    add_up_popups(cosmetics.popups, pace);
    age_rows(cosmetics.rumbles, pace);
    advance_trauma(cosmetics.rigs, cosmetics.camera_effects, trauma_fall(core.settings, counters));
    if (core.settings.trauma_clock != Clock::real) { close_actors_sums(cosmetics.actor_effects); }
    if (cosmetics.curves.size() > 0) {
        sweep_curves(cosmetics.curves, {cosmetics.actor_effects, cosmetics.camera_effects, cosmetics.screen_effects});
    }
    cosmetics.audio.advance(pace, counters);
    cool(cosmetics.cooldowns, counters.tick);
    cosmetics.twins.clear();
}

template <class Lazy = void>
constexpr Playing play(const Core& core, const Bundle& bundle, const Event& event) {
    const Occasion occasion{bundle, event, core.counters(), core.settings.seed};
    GameplayRouter<Lazy> gameplay{core.gameplay, occasion};
    const u32 gameplay_handle = gameplay.play();
    return Access::playing(gameplay_handle, CosmeticRouter<Lazy>{core.cosmetics, core.settings, occasion}.play(
                                                gameplay.name(), gameplay.made_a_row()));
}

/// Calls `visit(row)` for every row that is seen or felt.
constexpr void each_shown_row(const Cosmetics& cosmetics, auto visit) {
    for (Effect& row : cosmetics.actor_effects) { visit(row); }
    for (Effect& row : cosmetics.camera_effects) { visit(row); }
    for (Effect& row : cosmetics.screen_effects) { visit(row); }
    for (BurstRow& row : cosmetics.bursts) { visit(row); }
    for (PopupRow& row : cosmetics.popups) { visit(row); }
    for (RumbleRow& row : cosmetics.rumbles) { visit(row); }
}

THWACK_DETAIL_LAZY constexpr void stop(const Core& core, Playing playing) {
    if (Access::gameplay(playing) != 0) { core.gameplay.clocks.stop(Access::gameplay(playing)); }
    const u32 handle = Access::cosmetic(playing);
    if (handle == 0) { return; }
    each_shown_row(core.cosmetics, [handle]<class Row>(Row& row) {
        if (row.life.handle != handle || row.life.is_spent()) { return; }
        if constexpr (requires { row.stop(); }) {
            row.stop();
        } else {
            row.life.cut();
        }
    });
    core.cosmetics.audio.held.keep([handle](const HeldCue& row) { return row.life.handle != handle; });
}

/// For a burst or a popup. One that follows the actor has nowhere left to be, and any other plays on without it.
template <Plain Row>
constexpr void leave_actor(Row& row) {
    if (row.follows) { row.life.cut(); }
    row.clock = without_actor(row.clock);
}

THWACK_DETAIL_LAZY constexpr void forget(const Core& core, Id actor) {
    core.gameplay.clocks.pauses.forget(actor);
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
    cosmetics.audio.held.keep([actor](HeldCue& row) {
        if (!row.owned || row.life.owner != actor) { return true; }
        row.clock = without_actor(row.clock);
        return !row.loops();
    });
}

THWACK_DETAIL_LAZY constexpr void move_origin(const Core& core, Vec3 origin) {
    const Cosmetics& cosmetics = core.cosmetics;
    cosmetics.origin.move(origin);
    for (BurstRow& row : cosmetics.bursts) { rebase(row, origin); }
    for (PopupRow& row : cosmetics.popups) { rebase(row, origin); }
    for (HeldCue& row : cosmetics.audio.held) { rebase(row.cue.at, origin); }
    rebase(cosmetics.audio.log, origin);
    for (CameraRig& rig : cosmetics.rigs) {
        if (rig.placed != 0) { rebase(rig.listener.at, origin); }
    }
}

/// All but the marks of shots, which the state clears.
THWACK_DETAIL_LAZY constexpr void reset(const Core& core) {
    const Gameplay& gameplay = core.gameplay;
    gameplay.clocks.pauses.clear_all();
    gameplay.clocks.slowdowns.clear();
    gameplay.cooldowns.clear();
    for (Meters& meters : gameplay.meters) { meters = {}; }

    const Cosmetics& cosmetics = core.cosmetics;
    // What is over stays as it is, for a screen that has yet to draw it.
    each_shown_row(cosmetics, []<class Row>(Row& row) {
        if (row.life.is_spent()) { return; }
        if constexpr (std::same_as<Row, Effect>) {
            row.cut();
        } else {
            row.life.cut();
        }
    });
    cosmetics.audio.held.keep([](const HeldCue& row) { return !row.loops(); });
    cosmetics.cooldowns.clear();
    for (CameraRig& rig : cosmetics.rigs) { rig.rest(); }
}

/// Whatever is under way goes on from where it is, by the new settings.
THWACK_DETAIL_LAZY constexpr Result configure(const Core& core, Settings wanted) {
    const Settings& old = core.settings;
    wanted.seed = old.seed;
    wanted.tick_rate = core.counters().tick_rate;
    const Capacity room{.cameras = static_cast<u32>(core.cosmetics.rigs.count)};
    if (const Result result = validate(wanted, room); !result) { return result; }

    wanted = with_named_enums(wanted);
    const TraumaFall old_fall = trauma_fall(old, core.counters());
    const TraumaFall new_fall = trauma_fall(wanted, core.counters());
    const bool fall_changes = new_fall.decay != old_fall.decay || new_fall.clock != old_fall.clock;
    for (CameraRig& rig : core.cosmetics.rigs) {
        if (fall_changes && rig.trauma.sum != TraumaSum{}) {
            rig.trauma.settle(old_fall.now, old_fall.decay);
            rig.trauma.since = new_fall.now;
            if (rig.trauma.sum == TraumaSum{}) { rig.trauma = {}; }
        }
        if (wanted.lead.spring != old.lead.spring && rig.lead.has_moved()) {
            rig.lead.settle(core.counters().world_now(), old.lead);
        }
    }
    if (fall_changes) { change_actors_decay(core.cosmetics.actor_effects, new_fall); }
    if (wanted.cameras < old.cameras) {
        rest_unused_cameras(core.cosmetics.rigs, core.cosmetics.camera_effects, wanted.cameras);
    }
    core.settings = wanted;
    return {};
}

/// `camera` must be in use.
THWACK_DETAIL_LAZY constexpr void lead(const Core& core, int camera, Vec3 velocity) {
    const Settings& settings = core.settings;
    core.cosmetics.rigs[camera].lead.follow(velocity, core.counters().world_now(), settings.lead, settings.pixel);
}

THWACK_DETAIL_LAZY constexpr void cut_lead(const Core& core, int camera) {
    for (int i = 0; i < core.cosmetics.rigs.count; ++i) {
        if (camera == everyone || camera == i) { core.cosmetics.rigs[i].lead = {}; }
    }
}

/// Tests one shot or laser. If it pays, it fills in `reward`, fills the player's meter and plays `feedback`.
template <Projectile T, Plain Mark = std::conditional_t<std::same_as<T, Laser>, LaserMark, ShotMark>>
constexpr bool reward_near_miss(const Core& core, TableRef<Mark> marks, Ship ship, const T& shot,
                                const Bundle& feedback, NearMiss& reward) {
    const Time now = core.counters().world_now();
    Meters& meters = core.gameplay.meters[ship.player];
    ship.shielded = ship.shielded || now < meters.shield_ends;
    if (!test_shot(marks, ship, shot, core.settings.near_miss, now, reward)) { return false; }
    meters.reward(core.settings.focus);
    const u64 name = hash_of(pair_of(shot.slot.value, shot.serial.value), ship.player, std::same_as<T, Laser>);
    play(core, feedback,
         {.target = ship.actor,
          .at = reward.at,
          .direction = reward.at - ship.to,
          .key = name | 1,
          .amount = core.settings.focus.reward,
          .player = ship.player});
    return true;
}

}  // namespace thwack::detail

#pragma once

// What a state's calls do when they span its modules.

#include "../near_miss/verdict.hpp"
#include "begin_play.hpp"
#include "end_play.hpp"
#include "validate.hpp"

namespace thwack::detail {

template <class Lazy = void>
constexpr void advance_plays(const Core& core, const Pace& pace) {
    const Cosmetics& cosmetics = core.cosmetics;
    for (PlayRow& row : cosmetics.plays) {
        row.age(pace);
        // A whole step has passed, so its target is one that the game does not place.
        if (row.follows == Following::waiting && static_cast<u32>(core.counters().tick) - row.born > 1) {
            Steering<Lazy>{cosmetics, core.settings, core.counters()}.change(row, row.place(), row.strength, row.pitch,
                                                                             false, true);
        }
        // Not until now, or the order of the step's plays would decide which of them a full table keeps.
        const bool took_over =
            row.name != 0 && !row.is_sustained() && row.born + 1 == static_cast<u32>(core.counters().tick);
        if (took_over) { end_loop_plays(cosmetics.plays, row.name, row.born); }
    }
    sweep_plays(cosmetics);
}

template <class Lazy = void>
constexpr void tick(const Core& core) {
    const Gameplay& gameplay = core.gameplay;
    const Cosmetics& cosmetics = core.cosmetics;
    release_unsustained(core);
    const Pace pace = gameplay.clocks.advance(core.settings.pauses_wait);
    const Counters& counters = core.counters();
    cool(gameplay.cooldowns, counters.tick);
    gameplay.twins.clear();

    const bool rounds_due[] = {age_rows(cosmetics.actor_effects, pace, counters.tick),
                               age_rows(cosmetics.camera_effects, pace, counters.tick),
                               age_rows(cosmetics.screen_effects, pace, counters.tick),
                               age_rows(cosmetics.bursts, pace, counters.tick),
                               age_rows(cosmetics.popups, pace, counters.tick),
                               age_rows(cosmetics.rumbles, pace, counters.tick),
                               cosmetics.audio.age(pace)};
    if (cosmetics.places.size() > 0) { age_places(cosmetics.places, pace.stops, core.settings.pixel); }
    bool is_round_due = false;
    for (const bool is_due : rounds_due) { is_round_due = is_round_due || is_due; }
    if (is_round_due) { Steering<Lazy>{cosmetics, core.settings, counters}.arm_all(); }
    advance_plays<Lazy>(core, pace);
    add_up_popups(cosmetics.popups, pace);
    advance_trauma(cosmetics.rigs, cosmetics.camera_effects, trauma_fall(core.settings, counters));
    if (core.settings.trauma_clock != Clock::real) { close_actors_sums(cosmetics.actor_effects); }
    if (cosmetics.curves.size() > 0) {
        sweep_curves(cosmetics.curves,
                     {cosmetics.actor_effects, cosmetics.camera_effects, cosmetics.screen_effects, cosmetics.rumbles});
    }
    cosmetics.audio.advance(counters);
    cool(cosmetics.cooldowns, counters.tick);
    cosmetics.twins.clear();
}

template <class Lazy = void>
constexpr void set_strength(const Core& core, Playing playing, Fix strength) {
    if (const PlayRow* row = find_play(core.cosmetics.plays.rows(), Access::cosmetic(playing))) {
        Steering<Lazy>{core.cosmetics, core.settings, core.counters()}.change(core.cosmetics.plays.writable(*row),
                                                                              row->place(), strength, row->pitch, true);
    }
}

template <class Lazy = void>
constexpr void move_play(const Core& core, Playing playing, Vec3 at) {
    if (const PlayRow* found = find_play(core.cosmetics.plays.rows(), Access::cosmetic(playing))) {
        PlayRow& row = core.cosmetics.plays.writable(*found);
        Steering<Lazy>{core.cosmetics, core.settings, core.counters()}.change(row, at, row.strength, row.pitch, true);
        row.follows = Following::no;
        check_position<Lazy>(core.cosmetics, row);
    }
}

/// After a change to the listeners that are in use.
template <class Lazy = void>
constexpr void follow_listeners(const Core& core) {
    const Steering<Lazy> steering{core.cosmetics, core.settings, core.counters()};
    for (const PlayRow& row : core.cosmetics.plays) {
        if (row.is_held && (row.is_positional || !row.is_placed)) { steering.follow_listeners(row); }
    }
}

/// The plays that are held go with it, and so do those of this step and those that wait for a place, even if the
/// table has no room for it.
template <class Lazy = void>
constexpr void place(const Core& core, Id actor, Vec3 at) {
    const Cosmetics& cosmetics = core.cosmetics;
    const auto tick = static_cast<u32>(core.counters().tick);
    if (PlaceRow* known = cosmetics.places.find_equal({actor})) {
        const bool has_moved = known->at != at;
        known->move_to(at, core.settings.pixel);
        if (!has_moved || !known->is_followed) { return; }
        known->is_followed = false;
    } else {
        add_place(cosmetics.places, {actor, at});
    }
    for (PlayRow& row : cosmetics.plays) {
        if (!row.takes_places() || (row.target != actor && row.source != actor)) { continue; }
        if (row.is_adrift() ? row.target != actor : !row.is_held && row.born != tick) { continue; }
        // The target's own word comes first, whether or not it found a row.
        PlaceRow* const own =
            row.target == actor ? cosmetics.places.find_equal({actor}) : place_of(cosmetics.places, row);
        if (own != nullptr) {
            own->is_followed = true;
        } else if (row.target != actor) {
            continue;
        }
        Steering<Lazy>{cosmetics, core.settings, core.counters()}.change(row, own != nullptr ? own->at : at,
                                                                         row.strength, row.pitch, false, true);
        check_position<Lazy>(cosmetics, row);
    }
}

THWACK_DETAIL_LAZY constexpr void stop_loop(const Core& core, const Cue& cue) {
    core.cosmetics.audio.stop_loop(CueRow::of(cue));
    const u32 name = name_of_loops(scramble(cue.id.value + u64{1}), cue.source, cue.target, cue.key);
    end_loop_plays(core.cosmetics.plays, name, static_cast<u32>(core.counters().tick + 1));
    sweep_plays(core.cosmetics);
}

/// A cue of the game's own, with how far it is from the listeners.
THWACK_DETAIL_LAZY constexpr CueRow heard(const Cue& cue, Seats<const CameraRig> rigs) {
    CueRow row = CueRow::of(cue);
    Fix nearest;
    for (const CameraRig& rig : rigs) {
        nearest = greater(nearest, rig.placed != 0 && cue.at != Vec3{} ? falloff(rig.listener, cue.at) : 1_fx);
    }
    row.remoteness = remoteness_of(nearest);
    return row;
}

THWACK_DETAIL_LAZY constexpr void move_origin(const Core& core, Vec3 origin) {
    const Cosmetics& cosmetics = core.cosmetics;
    cosmetics.origin.move(origin);
    for (BurstRow& row : cosmetics.bursts) { rebase(row, origin); }
    for (PopupRow& row : cosmetics.popups) { rebase(row, origin); }
    end_saturated(cosmetics);
    for (HeldCue& row : cosmetics.audio.held) { rebase(row.cue.at, origin); }
    rebase(cosmetics.audio.log, origin);
    for (PlaceRow& row : cosmetics.places) {
        const Fix pixel = core.settings.pixel;
        if (row.pauses > 1) { row.paused_at = NearbyPlace::of(row.paused_at.beside(row.at, pixel) - origin, pixel); }
        rebase(row.at, origin);
    }
    for (PlayRow& row : cosmetics.plays) { rebase(row.at, origin); }
    for (CameraRig& rig : cosmetics.rigs) {
        if (rig.placed != 0) { rebase(rig.listener.at, origin); }
    }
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
    const bool cameras_change = wanted.cameras != old.cameras;
    core.settings = wanted;
    if (cameras_change) { follow_listeners(core); }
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
template <Projectile T>
constexpr bool reward_near_miss(const Core& core, const Marks& marks, Ship ship, const T& shot, const Bundle& feedback,
                                NearMiss& reward) {
    const Time now = core.counters().world_now();
    Meters& meters = core.gameplay.meters[ship.player];
    ship.shielded = ship.shielded || now < meters.shield_ends;
    if (!test_shot(marks, ship, shot, near_miss_band(core.settings), now, reward)) { return false; }
    meters.reward(core.settings.focus);
    const u64 name = hash_of(pair_of(shot.slot.value, shot.serial.value), ship.player, std::same_as<T, Laser>);
    play(core, feedback,
         {.target = ship.actor,
          .at = reward.at,
          .direction = reward.at - ship.to,
          .key = static_cast<u32>(name) | 1,
          .amount = core.settings.focus.reward,
          .player = ship.player});
    return true;
}

}  // namespace thwack::detail

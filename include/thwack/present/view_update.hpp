#pragma once

// Chooses the rows to draw, so that every effect shows from its first frame, and once, however late or often its tick
// is simulated.

#include "../feedback/view.hpp"
#include "frame_time.hpp"
#include "hit_order.hpp"
#include "shown_flashes.hpp"
#include "shown_table.hpp"

namespace thwack::detail {

/// What a presenter keeps about the picture, apart from its rows.
struct ViewMemory {
    PresenterSettings settings = {};
    ViewCounts counts = {};
    HistoryWatch history = {};
    StallWatch stall = {};
    Drawn last = {};
    i64 ever_confirmed = -1;  ///< A `Window` moves back with a rewind, and this does not.
    WorldOrigin origin = {};
    TraumaLevel camera_trauma[most_seats] = {};
    HitTurns turns = {};
    RecentSteps steps = {};
};

/// A presenter and a state of any capacities.
struct Presentation {
    TableUpdate<Effect> actors;
    TableUpdate<Effect> cameras;
    TableUpdate<Effect> screen;
    TableUpdate<BurstRow> bursts;
    TableUpdate<PopupRow> popups;
    TableUpdate<Effect> rumbles;
    Bodies bodies;
    FlashFilter flashes;
    TableRef<CurveRow> curves;
    ViewMemory& memory;
    const Counters& counters;
    Rows<TickRecord> history;
    const WorldOrigin& origin;
};

/// The bytes behind a `Presentation`.
template <Capacity Room>
struct ShownTables {
    ViewMemory memory = {};
    ShownTable<Effect, Room.actor_effects> actors = {};
    ShownTable<Effect, Room.camera_effects> cameras = {};
    ShownTable<Effect, Room.screen_effects> screen = {};
    ShownTable<BurstRow, Room.bursts> bursts = {};
    ShownTable<PopupRow, Room.popups> popups = {};
    ShownTable<Effect, Room.rumbles> rumbles = {};
    ShownBodies<Room.places> bodies = {};
    ShownFlashes<Room> flashes = {};
    Table<CurveRow, 2 * curve_room(Room)> curves = {};

    void lay_out(Arena& arena, const Capacity& room) {
        actors.lay_out(arena, room.actor_effects);
        cameras.lay_out(arena, room.camera_effects);
        screen.lay_out(arena, room.screen_effects);
        bursts.lay_out(arena, room.bursts);
        popups.lay_out(arena, room.popups);
        rumbles.lay_out(arena, room.rumbles);
        bodies.lay_out(arena, room.places);
        flashes.lay_out(arena, room);
        arena.give(curves.storage, 2 * curve_room(room));
    }

    template <Capacity C>
    constexpr Presentation against(const StateData<C>& state) {
        const CosmeticData<C>& data = state.cosmetics;
        return {actors.against(data.actor_effects, true),
                cameras.against(data.camera_effects),
                screen.against(data.screen_effects),
                bursts.against(data.bursts),
                popups.against(data.popups),
                rumbles.against(data.rumbles),
                bodies.against(data.places.rows()),
                flashes.filter(),
                curves.ref(),
                memory,
                state.gameplay.clocks.counters,
                data.history.rows(),
                data.origin};
    }
};

/// Adds the state's curves to those that it had lately, which rows that have left it may still follow. A curve's
/// standing says how lately.
THWACK_DETAIL_LAZY constexpr Rows<CurveRow> remember_curves(const TableRef<CurveRow>& known, Rows<CurveRow> current) {
    if (current.size() > known.capacity()) { return current; }
    for (CurveRow& row : known) { row.standing = static_cast<u16>(greater(row.standing - 1, 0)); }
    for (CurveRow row : current) {
        row.standing = UINT16_MAX;
        keep_curve(known, row);
    }
    return known.rows();
}

constexpr HitTimes hit_times(const Presentation& parts, i64 tick) {
    return {parts.memory.turns.all(), parts.bodies.all_clocks(), tick, parts.memory.stall.is_stalled()};
}

/// A body may be as late as an effect may, within the ticks whose pauses its row remembers.
constexpr Stride stride_of(i64 ticks, int tick_rate) {
    const int patience = to_ticks(Duration::from_flicks(Origin{}.patience()), tick_rate);
    return {static_cast<int>(bounded<i64>(ticks, 0, 255)), lesser(patience, PlaceRow::pause_ticks - 1), 2 * patience};
}

/// The actors' rows and their bodies, which wait for each other.
template <class Lazy>
constexpr void show_actors(const Presentation& parts, Drawing& frame, Scene& scene) {
    HitTurns& queue = parts.memory.turns;
    const int spacing = to_ticks(100_ms, scene.tick_rate);
    queue.pass(frame.sequel.starts_over || frame.is_stalled ? INT64_MAX : frame.before.tick - spacing);
    parts.memory.steps.follow(parts.counters, frame.instant.pace.moving, frame.sequel.changes.first);
    frame.has_moved_bodies = parts.bodies.follow(frame);
    frame.hits = hit_times(parts, scene.tick);
    parts.actors.follow(frame);
    if (frame.may_be_corrected() && !frame.sequel.starts_over && !frame.is_stalled) {
        HitOrder<Lazy>{parts.bodies, queue, frame, spacing}.arrange(
            {parts.actors.known().begin(), parts.actors.known().end()});
        frame.hits.turns = queue.all();
    }
    scene.shifts = parts.bodies.settle(frame);
    for (const BodyClock& clock : parts.bodies.all_clocks()) {
        if (clock.delay() == 0) { continue; }
        // While only the body is frozen, the alpha must not age what is on it either.
        const bool is_held = clock.was_paused(clock.delay() - 1) && !clock.was_paused(-1);
        const i64 behind = frame.steps.given_to(clock, clock.delay()) +
                           (is_held ? frame.instant.part_of(frame.instant.pace.moving) : 0);
        for (ShownRow<Effect>& entry : parts.actors.on_owner(clock.actor())) { entry.stay_behind(behind, frame); }
    }
    scene.actors = parts.actors.draw(frame);
}

/// Points a scene of the state at the rows that this player should see.
/// Those are its own copies, or the state's if nothing is late. A View reads both alike, so a new channel needs no code
/// here.
template <class Lazy = void>
constexpr void show(const Presentation& parts, const Sequel& sequel, Scene& scene) {
    ViewMemory& memory = parts.memory;
    Drawing frame{
        sequel,
        {scene.tick, sequel.confirmed, parts.counters.now().since_start().flicks(), parts.counters.world, scene.now},
        memory.last,
        scene.instant,
        Patience::of(scene.tick, sequel.confirmed, memory.settings.hold, scene.tick_rate),
        scene.settings->pixel,
        scene.trauma_now(),
        scene.settings->trauma.decay,
        memory.settings.tolerance,
        memory.stall.is_stalled(),
        memory.counts,
        memory.steps,
        stride_of(scene.tick - memory.last.tick, scene.tick_rate),
        memory.settings.interpolates,
        remember_curves(parts.curves, scene.curves)};
    if (parts.origin != memory.origin) {
        parts.bursts.move_origin(parts.origin.since(memory.origin));
        parts.popups.move_origin(parts.origin.since(memory.origin));
        parts.bodies.move_origin(parts.origin.since(memory.origin));
        memory.origin = parts.origin;
    }
    show_actors<Lazy>(parts, frame, scene);
    const CameraTrauma trauma{scene.rigs, memory.camera_trauma};
    scene.cameras = parts.cameras.run(frame, trauma).first;
    trauma.remember(scene.cameras, frame);
    scene.screen = parts.screen.run(frame).first;
    scene.rumbles = parts.rumbles.run(frame).first;
    if (scene.actors.first.first == parts.actors.drawn || scene.cameras.first == parts.cameras.drawn ||
        scene.screen.first == parts.screen.drawn || scene.rumbles.first == parts.rumbles.drawn) {
        scene.curves = frame.curves;
    }
    scene.bursts = parts.bursts.run(frame);
    scene.popups = parts.popups.run(frame);
    const Duration elapsed = memory.stall.take_unspent();
    if (scene.comfort.limit_screen) { parts.flashes.apply(scene, elapsed); }
    memory.last = frame.now;
    memory.ever_confirmed = sequel.starts_over ? sequel.confirmed : greater(memory.ever_confirmed, sequel.confirmed);
}

/// All that a ViewPresenter does alone.
THWACK_DETAIL_LAZY constexpr void present_view(const Presentation& parts, i64 confirmed, bool seeks, Scene& scene) {
    ViewMemory& memory = parts.memory;
    memory.stall.note(scene, {});
    // No rollback goes back past what was confirmed.
    show(parts,
         {bounded<i64>(confirmed, -1, scene.tick), memory.history.follow(parts.history, scene.tick),
          seeks || scene.tick < memory.ever_confirmed, scene.tick + 1},
         scene);
}

}  // namespace thwack::detail

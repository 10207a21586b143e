#pragma once

// Shows every effect from its first frame, and once, however late or often its tick is simulated.

#include "../feedback/view.hpp"
#include "frame_time.hpp"
#include "shown_flashes.hpp"
#include "shown_table.hpp"

namespace thwack {
namespace detail {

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
};

/// A presenter and a state of any capacities.
struct Presentation {
    TableUpdate<Effect> actors;
    TableUpdate<Effect> cameras;
    TableUpdate<Effect> screen;
    TableUpdate<BurstRow> bursts;
    TableUpdate<PopupRow> popups;
    TableUpdate<RumbleRow> rumbles;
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
    ShownTable<RumbleRow, Room.rumbles> rumbles = {};
    ShownFlashes<Room.actor_effects> flashes = {};
    Table<CurveRow, 2 * curve_room(Room)> curves = {};

    template <Capacity C>
    constexpr Presentation against(const StateData<C>& state) {
        const CosmeticData<C>& data = state.cosmetics;
        return {actors.against(data.actor_effects, true),
                cameras.against(data.camera_effects),
                screen.against(data.screen_effects),
                bursts.against(data.bursts),
                popups.against(data.popups),
                rumbles.against(data.rumbles),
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

/// Points a scene of the state at the rows that this player should see.
THWACK_DETAIL_LAZY constexpr void show(const Presentation& parts, const Sequel& sequel, Scene& scene) {
    ViewMemory& memory = parts.memory;
    const Drawing frame{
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
        remember_curves(parts.curves, scene.curves)};
    if (parts.origin != memory.origin) {
        parts.bursts.move_origin(parts.origin.since(memory.origin));
        parts.popups.move_origin(parts.origin.since(memory.origin));
        memory.origin = parts.origin;
    }
    scene.actors = parts.actors.run(frame);
    const CameraTrauma trauma{scene.rigs, memory.camera_trauma};
    scene.cameras = parts.cameras.run(frame, trauma).first;
    trauma.remember(scene.cameras, frame);
    scene.screen = parts.screen.run(frame).first;
    if (scene.actors.first.first == parts.actors.drawn || scene.cameras.first == parts.cameras.drawn ||
        scene.screen.first == parts.screen.drawn) {
        scene.curves = frame.curves;
    }
    scene.bursts = parts.bursts.run(frame);
    scene.popups = parts.popups.run(frame);
    scene.rumbles = parts.rumbles.run(frame).first;
    const Duration elapsed = memory.stall.take_unspent();
    if (scene.comfort.limit_flashes) { parts.flashes.apply(scene, elapsed); }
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

}  // namespace detail

/// Gives the View to draw. An effect that this screen has yet to draw plays from its first frame, one that a correction
/// moves is not shown again, and one that it removes eases out. When nothing is late, it is a plain View of the state.
///
/// Keep it outside the snapshot and call `update` once for each drawn frame. Give it the capacity of the state.
template <Capacity Room>
class BasicViewPresenter {
public:
    /// With the default `PresenterSettings`.
    constexpr BasicViewPresenter() = default;
    /// The settings are this player's own, so peers may differ.
    constexpr explicit BasicViewPresenter(const PresenterSettings& settings) : tables_{{settings}} {}

    /// For a game with no rollback. The view refers to the state and the presenter, and holds until either changes.
    template <Capacity C>
    constexpr View update(const BasicState<C>& state, Fix alpha = {}, const Comfort& comfort = {}) & {
        return update(state, Confirmed{state.tick_count()}, alpha, comfort);
    }

    /// For netcode that only says how far it may roll back. A play is confirmed once it is that old.
    template <Capacity C>
    constexpr View update(const BasicState<C>& state, Window window, Fix alpha = {}, const Comfort& comfort = {}) & {
        return update(state, Confirmed{state.tick_count() - window.ticks}, alpha, comfort);
    }

    /// For netcode that says which tick is final. Call it after any resimulation.
    template <Capacity C>
    constexpr View update(const BasicState<C>& state, Confirmed confirmed, Fix alpha = {},
                          const Comfort& comfort = {}) & {
        return present(state, confirmed.tick, false, alpha, comfort);
    }

    /// A temporary state would be gone before the view was read.
    template <Capacity C>
    View update(const BasicState<C>&&, const auto&...) = delete;

    /// A bare integer would be taken for `alpha`. Write `Window{ticks}`, `Confirmed{tick}`, or an alpha such as `0_fx`.
    template <Capacity C>
    View update(const BasicState<C>&, detail::Integer auto write_window_or_confirmed, const auto&...) = delete;

    /// After a replay's seek or a load. What is in `state` is taken to have been shown on time, and the rest is
    /// forgotten. The flash limit goes on counting.
    template <Capacity C>
    constexpr void seek(const BasicState<C>& state) {
        present(state, state.tick_count(), true, {}, {});
    }

    /// Since it was made. A `seek` does not clear them.
    [[nodiscard]] constexpr const ViewCounts& counts() const { return tables_.memory.counts; }

private:
    template <Capacity C>
    constexpr View present(const BasicState<C>& state, std::int64_t confirmed, bool seeks, Fix alpha,
                           const Comfort& comfort) {
        const auto& data = detail::Access::data(state);
        detail::Scene scene = detail::Scene::of(data, alpha, comfort);
        THWACK_DETAIL_CALL(present_view<>, tables_.against(data), confirmed, seeks, scene);
        return detail::Access::make<View>(scene);
    }

    detail::ShownTables<Room> tables_;
};

}  // namespace thwack

#pragma once

// Shows every effect from its first frame, and once, however late or often its tick is simulated.

#include "../feedback/view.hpp"
#include "shown_flashes.hpp"
#include "shown_table.hpp"

namespace thwack {
namespace detail {

/// A presenter and a state of any capacities.
struct Presentation {
    TableUpdate<Effect> actors;
    TableUpdate<Effect> cameras;
    TableUpdate<Effect> screen;
    TableUpdate<BurstRow> bursts;
    TableUpdate<PopupRow> popups;
    TableUpdate<RumbleRow> rumbles;
    FlashFilter flashes;
    TraumaLevel* camera_trauma;
    TableRef<CurveRow> curves;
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
THWACK_DETAIL_LAZY constexpr void present(const Presentation& parts, Frame frame, Scene& scene) {
    frame.curves = remember_curves(parts.curves, scene.curves);
    scene.actors = parts.actors.run(frame);
    const CameraTrauma trauma{scene.rigs, parts.camera_trauma};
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
    if (scene.comfort.limit_flashes) { parts.flashes.apply(scene); }
}

namespace compiled {
void present(const Presentation& parts, const Frame& frame, Scene& scene);
}  // namespace compiled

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
    constexpr explicit BasicViewPresenter(const PresenterSettings& settings) : settings_{settings} {}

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
        detail::Scene scene = detail::Scene::of(detail::Access::data(state), alpha, comfort);
        // No rollback goes back past what was confirmed.
        present(state, confirmed, scene.tick < ever_confirmed_, scene);
        return detail::Access::make<View>(scene);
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
        detail::Scene scene = detail::Scene::of(detail::Access::data(state));
        present(state, Confirmed{state.tick_count()}, true, scene);
    }

    /// Since it was made. A `seek` does not clear them.
    [[nodiscard]] constexpr const ViewCounts& counts() const { return counts_; }

private:
    template <Capacity C>
    constexpr void present(const BasicState<C>& state, Confirmed confirmed, bool starts_over, detail::Scene& scene) {
        using namespace detail;
        const Drawn now{scene.tick, bounded<i64>(confirmed.tick, -1, scene.tick), state.now().since_start().flicks(),
                        state.world_now().since_start().flicks(), scene.now};
        watch_.note(now.tick != last_.tick);
        const Frame frame{now,
                          last_,
                          scene.instant,
                          Patience::of(now.tick, now.confirmed, settings_.hold, scene.tick_rate),
                          state.settings().pixel,
                          scene.trauma_now(),
                          state.settings().trauma.decay,
                          settings_.tolerance,
                          watch_.is_stalled(),
                          counts_};
        const CosmeticData<C>& data = Access::data(state).cosmetics;
        if (data.origin != origin_) {
            bursts_.move_origin(data.origin.since(origin_));
            popups_.move_origin(data.origin.since(origin_));
            origin_ = data.origin;
        }
        const Presentation parts{actors_.against(data.actor_effects, starts_over),
                                 cameras_.against(data.camera_effects, starts_over),
                                 screen_.against(data.screen_effects, starts_over),
                                 bursts_.against(data.bursts, starts_over),
                                 popups_.against(data.popups, starts_over),
                                 rumbles_.against(data.rumbles, starts_over),
                                 flashes_.filter(scene.comfort.limit_flashes || starts_over),
                                 camera_trauma_,
                                 curves_.ref()};
        THWACK_DETAIL_CALL(present(parts, frame, scene));
        last_ = now;
        ever_confirmed_ = starts_over ? now.confirmed : greater(ever_confirmed_, now.confirmed);
    }

    detail::ShownTable<detail::Effect, Room.actor_effects> actors_;
    detail::ShownTable<detail::Effect, Room.camera_effects> cameras_;
    detail::ShownTable<detail::Effect, Room.screen_effects> screen_;
    detail::ShownTable<detail::BurstRow, Room.bursts> bursts_;
    detail::ShownTable<detail::PopupRow, Room.popups> popups_;
    detail::ShownTable<detail::RumbleRow, Room.rumbles> rumbles_;
    detail::ShownFlashes<Room.actor_effects> flashes_;
    detail::TraumaLevel camera_trauma_[detail::most_seats];
    detail::Table<detail::CurveRow, 2 * detail::curve_room(Room)> curves_;
    detail::WorldOrigin origin_;
    detail::Drawn last_;
    detail::i64 ever_confirmed_ = -1;  // A `Window` moves back with a rewind, and this does not.
    detail::StallWatch watch_;
    PresenterSettings settings_;
    ViewCounts counts_;
};

}  // namespace thwack

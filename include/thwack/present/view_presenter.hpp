#pragma once

// The part of a Presenter that gives the picture, for use alone.

#include "view_update.hpp"

namespace thwack {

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

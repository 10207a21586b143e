#pragma once

// What to draw.

#include "particle_reader.hpp"
#include "state.hpp"

namespace thwack {

/// What to draw: a pure function of a state and a moment. It refers to the state, so make a new one
/// after the state changes.
class View {
public:
    /// `alpha`, held to 0..1, is how far into the next tick to read.
    template <Capacity C>
    constexpr explicit View(const BasicState<C>& state, Fix alpha = {}, const Comfort& comfort = {})
        : scene_{detail::Scene::of(detail::Access::data(state), alpha, comfort)} {}
    /// A temporary state would be gone before the view was read.
    template <Capacity C>
    View(const BasicState<C>&&, Fix = {}, const Comfort& = {}) = delete;

    /// The moment that is read, on the real clock, for the game's own springs and tweens.
    [[nodiscard]] constexpr Time now() const { return scene_.now; }
    /// The moment that is read, on the world's clock.
    [[nodiscard]] constexpr Time world_now() const { return scene_.world_now; }
    /// The state's, when the view was made.
    [[nodiscard]] constexpr std::int64_t tick_count() const { return scene_.tick; }

    /// Cameras are numbered from 0. One that is not in use is at rest.
    [[nodiscard]] constexpr CameraView camera(int index = 0) const {
        return THWACK_DETAIL_CALL(camera_view<>, scene_, index);
    }
    /// Any id will do. An actor that has nothing playing, or is left out, is at rest.
    [[nodiscard]] constexpr ActorView actor(OptionalId id) const {
        return id.given ? THWACK_DETAIL_CALL(actor_view<>, scene_, id.id()) : ActorView{};
    }
    /// Calls `draw(id, actor)` for each actor that is not at rest, in the order of their ids. It may call it for one
    /// that is passing through rest.
    template <std::invocable<Id, const ActorView&> Draw>
    constexpr void actors(Draw&& draw) const {
        detail::ActorWalk walk{scene_.actors, scene_.lights, scene_.shifts};
        while (THWACK_DETAIL_CALL(next_actor<>, scene_, walk)) {
            draw(Id{walk.id}, static_cast<const ActorView&>(walk.view));
        }
    }
    /// The screen effects for this camera, and those for all. With `everyone`, those of every camera.
    [[nodiscard]] constexpr ScreenView screen(int camera = everyone) const {
        return THWACK_DETAIL_CALL(screen_view<>, scene_, camera);
    }

    /// One of the game's own values, over every play. It is 0 at rest.
    [[nodiscard]] constexpr Fix parameter(Id id) const { return THWACK_DETAIL_CALL(parameter<>, scene_, id, {}); }
    /// The same over the plays on one actor. One that is left out has none.
    [[nodiscard]] constexpr Fix parameter(Id id, OptionalId on) const {
        return on.given ? THWACK_DETAIL_CALL(parameter<>, scene_, id, on) : Fix{};
    }

    /// The levels of the player's highest priority, times `Comfort::rumble`.
    [[nodiscard]] constexpr Motors rumble(int player) const {
        const Motors motors = detail::motors_of(scene_.rumbles, player, scene_.instant, scene_.curves);
        return {detail::unit_range(motors.low * scene_.comfort.rumble),
                detail::unit_range(motors.high * scene_.comfort.rumble)};
    }

    /// Calls `draw(particle)` for each one that is alive.
    template <std::invocable<const Particle&> Draw>
    constexpr void particles(Draw&& draw) const {
        detail::each_particle(scene_, draw);
    }
    /// Returns how many there are. It writes as many of them as the shortest array holds.
    THWACK_DETAIL_LAZY constexpr std::size_t particles(const ParticleArrays& arrays) const {
        return THWACK_DETAIL_CALL(write_particles<>, scene_, arrays);
    }

    /// Calls `draw(popup)` for each one that shows, already stacked.
    template <std::invocable<const PopupView&> Draw>
    constexpr void popups(Draw&& draw) const {
        const Vec3 up = detail::unit_of(scene_.settings->up);
        for (detail::Runs<detail::PopupRow> left = scene_.popups; !left.empty();) {
            const detail::Runs<detail::PopupRow> own = left.take(left.next_owner());
            for (const detail::PopupRow& row : own) {
                const detail::i64 age = scene_.instant.age(row.life, row.clock);
                if (row.overlap == Overlap::ignore && row.shows(age)) {
                    const PopupView popup = row.at(age);
                    draw(popup);
                }
            }
            detail::stack_popups(own, false, scene_.instant, up, draw);
            detail::stack_popups(own, true, scene_.instant, up, draw);
        }
    }

private:
    friend struct detail::Access;

    constexpr explicit View(const detail::Scene& scene) : scene_{scene} {}

    detail::Scene scene_;
};

}  // namespace thwack

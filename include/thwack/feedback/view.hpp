#pragma once

#include "pose.hpp"
#include "state.hpp"

namespace thwack {

/// What to draw: a pure function of a state and a moment. It refers to the state, so make a new one
/// after the state changes.
class View {
public:
    /// `alpha`, held to 0..1, is how far into the next tick to read.
    template <Capacity C>
    constexpr explicit View(const BasicState<C>& state, Fix alpha = {}, const Comfort& comfort = {})
        : View{detail::Access::data(state), alpha, comfort} {}
    template <Capacity C>
    View(const BasicState<C>&&, Fix = {}, const Comfort& = {}) = delete;

    /// The moment that is read, on the real and on the world's clock, for the game's own springs and tweens.
    [[nodiscard]] constexpr Time now() const { return Time{} + Duration::from_flicks(scene_.now); }
    [[nodiscard]] constexpr Time world_now() const { return world_now_; }
    [[nodiscard]] constexpr std::int64_t tick_count() const { return tick_; }

    [[nodiscard]] constexpr CameraView camera(int index = 0) const {
        if (!detail::is_camera(index, *scene_.settings)) { return {}; }
        CameraView view =
            detail::Pose{detail::effects_on(cameras_, index), scene_, ~static_cast<detail::u64>(index)}.camera();
        if (rigs_[index].leads()) {
            view.offset += rigs_[index].lead_spring(scene_.settings->lead).value(world_now_) * scene_.comfort.motion;
        }
        return view;
    }

    [[nodiscard]] constexpr ActorView actor(Id id) const {
        const detail::Rows<detail::Effect> rows = detail::effects_on(actors_, id);
        return rows.first == rows.last ? ActorView{} : detail::Pose{rows, scene_, id.value}.actor();
    }

    [[nodiscard]] constexpr ScreenView screen() const { return detail::screen_of(screen_, scene_); }

    [[nodiscard]] constexpr Motors rumble(int player) const {
        const Motors motors = detail::motors_of(rumbles_, player, scene_.instant);
        return {detail::unit_range(motors.low * scene_.comfort.rumble),
                detail::unit_range(motors.high * scene_.comfort.rumble)};
    }

    template <std::invocable<const Particle&> Draw>
    constexpr void particles(Draw&& draw) const {
        const Settings& settings = *scene_.settings;
        for (const detail::BurstRow& row : bursts_) {
            const detail::i64 age = scene_.instant.age(row.life, row.clock);
            if (!row.life.shows(age)) { continue; }
            const detail::Spray spray{row, age, settings.pixel, detail::unit_of(settings.up), settings.space};
            for (detail::u32 index = 0; index < row.count; ++index) { draw(spray.particle(index)); }
        }
    }

    template <std::invocable<const PopupView&> Draw>
    constexpr void popups(Draw&& draw) const {
        for (const detail::PopupRow& row : popups_) {
            const detail::i64 age = scene_.instant.age(row.life, row.clock);
            if (row.life.shows(age)) { draw(row.at(age)); }
        }
    }

private:
    template <Capacity C>
    constexpr View(const detail::StateData<C>& data, Fix alpha, const Comfort& comfort)
        : scene_{&data.settings, {data.gameplay.clocks.next_pace(), detail::unit_range(alpha)}, 0, comfort},
          tick_{data.gameplay.clocks.counters.tick},
          rigs_{data.cosmetics.rigs},
          actors_{data.cosmetics.actor_effects.rows()},
          cameras_{data.cosmetics.camera_effects.rows()},
          screen_{data.cosmetics.screen_effects.rows()},
          bursts_{data.cosmetics.bursts.rows()},
          popups_{data.cosmetics.popups.rows()},
          rumbles_{data.cosmetics.rumbles.rows()} {
        const detail::Instant& instant = scene_.instant;
        scene_.now = data.gameplay.clocks.counters.now().since_start().flicks() + instant.part_of(instant.pace.real);
        world_now_ = data.gameplay.clocks.world_now() + Duration::from_flicks(instant.part_of(instant.pace.world()));
        Comfort::fields([this]<class T>(const char* /*name*/, T Comfort::* member) {
            if constexpr (std::same_as<T, Fix>) { scene_.comfort.*member = clamp(scene_.comfort.*member, 0_fx, 4_fx); }
        });
    }

    detail::Scene scene_;
    Time world_now_;
    std::int64_t tick_;
    const detail::CameraRig* rigs_;
    detail::Rows<detail::Effect> actors_;
    detail::Rows<detail::Effect> cameras_;
    detail::Rows<detail::Effect> screen_;
    detail::Rows<detail::BurstRow> bursts_;
    detail::Rows<detail::PopupRow> popups_;
    detail::Rows<detail::RumbleRow> rumbles_;
};

}  // namespace thwack

#pragma once

// Turns the rumble in a View into commands for gamepads.

#include "../feedback/view.hpp"
#include "frame_time.hpp"

namespace thwack {

/// One command from a presenter to a gamepad.
struct RumbleEvent {
    int player = 0;          ///< Whose gamepad, from 0.
    Motors motors = {};      ///< The new levels. Both are 0 to stop.
    Duration duration = {};  ///< Give this to the gamepad, so that a command that is never renewed runs out.

    THWACK_DETAIL_FIELDS(RumbleEvent, player, motors, duration);
};

namespace detail {

/// What each gamepad was last told.
class Gamepads {
public:
    /// At most one command for each player.
    constexpr void follow(const View& view, const StallWatch& time, auto& on_rumble) {
        // Some pads need this long between commands.
        constexpr Duration renewal = 50_ms;
        const Duration tick = Duration::from_flicks(Access::scene(view).instant.pace.real);
        const Duration lasts = greater(greater(renewal, tick), lesser(time.frame(), 500_ms)) * 2;
        for (int player = 0; player < most_seats; ++player) {
            const Motors wanted = time.is_stalled() ? Motors{} : view.rumble(player);
            waited_[player] += time.frame();
            if (wanted != sent_[player] || (wanted != Motors{} && waited_[player] >= renewal)) {
                send({player, wanted, wanted != Motors{} ? lasts : Duration{}}, on_rumble);
            }
        }
    }

    constexpr void stop(auto& on_rumble) {
        for (int player = 0; player < most_seats; ++player) {
            if (sent_[player] != Motors{}) { send({player}, on_rumble); }
        }
    }

private:
    constexpr void send(const RumbleEvent& event, auto& on_rumble) {
        sent_[event.player] = event.motors;
        waited_[event.player] = {};
        on_rumble(event);
    }

    Motors sent_[most_seats];
    Duration waited_[most_seats];
};

}  // namespace detail

/// Tells each gamepad its level as that changes and every 50 ms while it rumbles, and an explicit zero when it stops:
/// because the rumble ended, a rollback undid it, comfort turned it down, or the view's alpha has run on for
/// 400 ms with no tick.
class RumblePresenter {
public:
    /// Call once for each drawn frame. With the view from a ViewPresenter, late rumble is felt too.
    template <std::invocable<const RumbleEvent&> OnRumble>
    constexpr void update(const View& view, OnRumble&& on_rumble) {
        time_.note(detail::Access::scene(view), {});
        gamepads_.follow(view, time_, on_rumble);
    }

    /// As a pause menu opens: stops every motor. Call `update` again once it closes, and they start again.
    template <std::invocable<const RumbleEvent&> OnRumble>
    constexpr void pause(OnRumble&& on_rumble) {
        gamepads_.stop(on_rumble);
    }

private:
    detail::Gamepads gamepads_;
    detail::StallWatch time_;
};

}  // namespace thwack

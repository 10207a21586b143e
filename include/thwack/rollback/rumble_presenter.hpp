#pragma once

// Turns the rumble in a View into commands for gamepads.

#include "../feedback/view.hpp"
#include "presenting.hpp"

namespace thwack {

/// One command from a `RumblePresenter` to a gamepad.
struct RumbleEvent {
    int player = 0;          ///< Whose gamepad, from 0.
    Motors motors = {};      ///< The new levels. Both are 0 to stop.
    Duration duration = {};  ///< Give this to the gamepad, so that a command that is never renewed runs out.

    friend constexpr bool operator==(const RumbleEvent&, const RumbleEvent&) = default;
    static constexpr void fields(auto&& field) {
        field("player", &RumbleEvent::player);
        field("motors", &RumbleEvent::motors);
        field("duration", &RumbleEvent::duration);
    }
};

/// Tells each gamepad its level as that changes and every 50 ms while it rumbles, and an explicit zero when it stops:
/// because the rumble ended, a rollback undid it, comfort turned it down, or the ticks stopped.
class RumblePresenter {
public:
    /// Call once for each drawn frame. With the view from a ViewPresenter, late rumble is felt too.
    template <std::invocable<const RumbleEvent&> OnRumble>
    constexpr void update(const View& view, OnRumble&& on_rumble) {
        const bool ticked = view.tick_count() != tick_;
        tick_ = view.tick_count();
        watch_.note(ticked);
        for (int player = 0; player < detail::most_seats; ++player) {
            const Motors wanted = watch_.is_stalled() ? Motors{} : view.rumble(player);
            // Some pads need 50 ms between commands.
            const Duration waited = view.now() - sent_at_[player];
            const bool is_due = wanted != Motors{} && ticked && (waited >= command_time / 2 || waited < Duration{});
            if (wanted != sent_[player] || is_due) {
                sent_at_[player] = view.now();
                send(player, wanted, on_rumble);
            }
        }
    }

    /// As a pause menu opens: stops every motor. Call `update` again once it closes, and they start again.
    template <std::invocable<const RumbleEvent&> OnRumble>
    constexpr void pause(OnRumble&& on_rumble) {
        for (int player = 0; player < detail::most_seats; ++player) {
            if (sent_[player] != Motors{}) { send(player, {}, on_rumble); }
        }
    }

private:
    static constexpr Duration command_time = 100_ms;

    constexpr void send(int player, Motors motors, auto& on_rumble) {
        sent_[player] = motors;
        const RumbleEvent event{player, motors, motors != Motors{} ? command_time : Duration{}};
        on_rumble(event);
    }

    Motors sent_[detail::most_seats];
    Time sent_at_[detail::most_seats];
    std::int64_t tick_ = -1;
    detail::StallWatch watch_;
};

}  // namespace thwack

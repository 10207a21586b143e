#pragma once

// A gamepad's motors.

#include "../../clocks/clocks.hpp"
#include "../common/trigger.hpp"

namespace thwack {

/// Runs a gamepad's motors at a steady level.
struct Rumble {
    Fix low = {};                          ///< The heavy motor, 0 to 1.
    Fix high = {};                         ///< The light motor, 0 to 1.
    Duration duration = {};                ///< In whole ticks. `endless` lasts until it is stopped.
    Priority priority = Priority::normal;  ///< Only a player's highest is felt.
    Duration delay = {};                   ///< From the event until it begins, on its clock.
    Fix chance = 1_fx;                     ///< How often it plays, 0 to 1.
    Duration cooldown = {};                ///< Real time before it may play again.
    Clock clock = Clock::real;             ///< The time that it runs and waits on.

    friend constexpr bool operator==(const Rumble&, const Rumble&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Rumble::low, {"low", "share", zero_to_one, "The heavy motor.", zero_to_one});
        describe(field, &Rumble::high, {"high", "share", zero_to_one, "The light motor.", zero_to_one});
        describe_time(field, &Rumble::duration, "duration", "In whole ticks. Endless lasts until it is stopped.");
        describe(field, &Rumble::priority, "priority", "Only a player's highest is felt.");
        describe_firing<Rumble>(field);
    }
};

/// One player's motors, each 0 to 1.
struct Motors {
    Fix low = {};   ///< The heavy motor.
    Fix high = {};  ///< The light motor.

    THWACK_DETAIL_FIELDS(Motors, low, high);
};

namespace detail {

constexpr Fix size_of(const Rumble& rumble) {
    return rumble.duration > Duration{} ? unit_range(greater(rumble.low, rumble.high)) : Fix{};
}

struct RumbleRow {
    Life life = {};
    Motors motors = {};
    Priority priority = {};
    Clock clock = {};
    Priority bundle_priority = {};
    Padding<5> unused = {};

    [[nodiscard]] static constexpr RumbleRow of(const Rumble& rumble, const Trigger& trigger, Id player) {
        RumbleRow row{trigger.life(rumble.delay, whole_ticks(rumble.duration, trigger.tick_rate), player),
                      {unit_range(rumble.low * trigger.strength), unit_range(rumble.high * trigger.strength)},
                      held_priority(rumble.priority),
                      without_actor(rumble.clock),
                      trigger.priority};
        // A tap that fits in its own cooldown stands for every event that the cooldown swallows. So it belongs
        // to none of them, and takes its handle and its name from itself.
        if (const Duration end = rumble.delay + rumble.duration;
            rumble.duration != endless && end != endless && rumble.cooldown >= end) {
            const u64 motors = pair_of(static_cast<u32>(row.motors.low.raw()), static_cast<u32>(row.motors.high.raw()));
            const int kind = static_cast<int>(row.bundle_priority) * 16 + static_cast<int>(row.priority) * 4 +
                             static_cast<int>(row.clock);
            row.life.handle = static_cast<u32>(hash_of(motors, row.life.age, row.life.length, kind));
            row.life.origin.event = row.life.handle << 1;
        }
        return row;
    }

    /// Its own priority first, so that a flood of taps cannot push out a warning.
    [[nodiscard]] constexpr i64 worth() const {
        const auto size = static_cast<u16>(greater(motors.low, motors.high).raw() / 2);
        return life.worth(priority, size, static_cast<int>(bundle_priority));
    }

    friend constexpr bool precedes(const RumbleRow& a, const RumbleRow& b) { return a.life.order() < b.life.order(); }
    friend constexpr bool is_valid(const RumbleRow& row, const Moment& /*moment*/) {
        return row.life.in_range() && row.life.owner.value < most_seats &&
               row.motors == Motors{unit_range(row.motors.low), unit_range(row.motors.high)};
    }
    THWACK_DETAIL_FIELDS(RumbleRow, life, motors, priority, clock, bundle_priority, unused);
};

constexpr Motors motors_of(Rows<RumbleRow> rows, int player, const Instant& instant) {
    Motors motors = {};
    Priority highest = Priority::low;
    for (const RumbleRow& row : rows) {
        if (row.life.owner != player || row.priority < highest || !row.life.shows(instant.age(row.life, row.clock))) {
            continue;
        }
        if (row.priority > highest) { motors = {}; }
        highest = row.priority;
        motors = {greater(motors.low, row.motors.low), greater(motors.high, row.motors.high)};
    }
    return motors;
}

}  // namespace detail
}  // namespace thwack

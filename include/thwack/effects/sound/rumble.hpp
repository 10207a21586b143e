#pragma once

// A gamepad's motors.

#include "../../schema/digest.hpp"
#include "../common/blend.hpp"

namespace thwack {

/// Runs a gamepad's motors: steadily, under an envelope, or in taps.
struct Rumble {
    Fix low = {};                              ///< The heavy motor, 0 to 1.
    Fix high = {};                             ///< The light motor, 0 to 1.
    Duration duration = {};                    ///< In whole ticks. `endless` lasts until it is stopped.
    Duration rise = {};                        ///< From nothing to full.
    Duration fall = {};                        ///< Back to nothing, at the end.
    Curve ease = detail::named<Ease::linear>;  ///< Of the rise and the fall. Keys give the level itself.
    Duration every = {};  ///< Above zero, it comes in taps that begin this far apart, up to three minutes.
    Duration tap = {};    ///< How long each tap is. At zero, half of `every`.
    Priority priority = Priority::normal;  ///< Only a player's highest is felt.
    Duration delay = {};                   ///< From the event until it begins.
    Fix chance = 1_fx;                     ///< How often it plays, 0 to 1.
    Duration cooldown = {};                ///< Real time before it may play again.
    Clock clock = Clock::real;             ///< The time that it runs on.

    friend constexpr bool operator==(const Rumble&, const Rumble&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Rumble::low, {"low", "share", zero_to_one, "The heavy motor.", zero_to_one});
        describe(field, &Rumble::high, {"high", "share", zero_to_one, "The light motor.", zero_to_one});
        describe_envelope<Rumble>(field);
        describe_time(field, &Rumble::every, "every", "Above zero, it comes in taps that begin this far apart.");
        describe_time(field, &Rumble::tap, "tap", "How long each tap is. At zero, half of every.");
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

inline constexpr u8 rumble_slot = 31;

/// A frame and a millisecond are both whole numbers of these, so taps keep their time exactly.
inline constexpr i64 flicks_per_tap_step = 64;

constexpr u16 rumble_weight(const Vec3& motors) {
    return static_cast<u16>((greater(motors.x, motors.y).raw() + 1) / 2);
}

/// Its row holds the motors in `amount`, and the raw steps of `frequency` and `shape` are `every` and `tap`. Its own
/// priority comes first, so that a flood of taps cannot push out a warning, and its bundle's is its `form`.
constexpr Effect rumble_effect(const Rumble& rumble, const Trigger& trigger) {
    Envelope envelope = envelope_of(rumble);
    envelope.duration = whole_ticks(rumble.duration, trigger.tick_rate);
    Effect row = effect_of(envelope, trigger);
    row.amount = {unit_range(rumble.low), unit_range(rumble.high)};
    row.frequency = Fix::from_raw(held_flicks(rumble.every) / flicks_per_tap_step);
    // A tap that is briefer than a tick could fall between two frames.
    const Duration briefest = lesser(whole_ticks(1_ms, trigger.tick_rate), rumble.every / 2);
    const Duration tap = rumble.tap > Duration{} ? greater(rumble.tap, briefest) : rumble.every / 2;
    row.shape = Fix::from_raw(held_flicks(tap) / flicks_per_tap_step);
    row.seed = 0;
    row.weight = rumble_weight(row.amount);
    row.form = static_cast<u8>(trigger.priority);
    row.priority = held_priority(rumble.priority);
    row.shaping |= Effect::ranks_by_form;
    // A tap that fits in its own cooldown stands for every event that the cooldown swallows. One that is too brief to
    // need stopping belongs to none of them, and takes its handle and its name from itself.
    const bool is_one_tap =
        rumble.duration <= 50_ms && row.life.age == 0 && !trigger.holds && row.life.repeats == Repeats::no;
    if (is_one_tap && rumble.cooldown >= rumble.duration) {
        row.life.disown();
        row.life.handle = 0;
        row.life.origin.event = 0;
        Effect timeless = row;
        timeless.life.origin.tick = 0;
        row.life.handle = static_cast<u32>(scramble(digest_of(timeless)));
        row.life.origin.event = row.life.handle << 1;
    }
    return row;
}

/// It is no part of how anything looks.
constexpr void skip_rumble(const Sample& /*sample*/, Blend& /*blend*/) {}

inline constexpr Recipe<Rumble> rumbles{rumble_effect, skip_rumble};

constexpr Motors motors_of(Rows<Effect> rows, int player, const Instant& instant, const Rows<CurveRow>& curves) {
    Motors motors = {};
    Priority highest = Priority::low;
    for (const Effect& row : rows) {
        const i64 age = instant.age(row.life, row.clock);
        if (row.life.owner != player || row.priority < highest || !row.life.shows(age) || row.life.is_silent()) {
            continue;
        }
        if (row.priority > highest) { motors = {}; }
        highest = row.priority;
        if (row.frequency > Fix{} && age / flicks_per_tap_step % row.frequency.raw() >= row.shape.raw()) { continue; }
        const Sample sample{row, age, level_of(row, age, curves)};
        const auto level = [&sample](Fix full) {
            return unit_range(scale_q30(unit_range(sample.at_strength(full)), sample.level));
        };
        motors = {greater(motors.low, level(row.amount.x)), greater(motors.high, level(row.amount.y))};
    }
    return motors;
}

}  // namespace detail
}  // namespace thwack

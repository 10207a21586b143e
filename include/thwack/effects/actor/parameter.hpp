#pragma once

// A value of the game's own that a bundle drives.

#include "../../motion/oscillator.hpp"
#include "../common/blend.hpp"

namespace thwack {

/// An amount that comes and goes, for the game to give a meaning: a light, a shader's uniform, a low-pass filter.
struct Parameter {
    Id id = {};                                  ///< The game's name for it.
    Fix amount = {};                             ///< At full, times the event's strength.
    Duration duration = {};                      ///< With the rise and the fall. `endless` lasts until it is stopped.
    Duration rise = {};                          ///< From nothing to full.
    Duration fall = endless;                     ///< Back to nothing, at the end. By default all the rest.
    Curve ease = detail::named<Ease::out_quad>;  ///< Of the rise and the fall. Keys give the level itself.
    Duration delay = {};                         ///< From the event until it begins.
    Fix chance = 1_fx;                           ///< How often it plays, 0 to 1.
    Duration cooldown = {};                      ///< Real time before it may play again.
    Clock clock = Clock::real;                   ///< The time that it runs on.

    /// With no actor for it, it still plays. Only a reading that names no actor then has it.
    Who on = Who::target;
    Fix noise = {};  ///< Hertz. Above 0 it swings to each side of zero, as smooth noise.

    /// With a frequency, it starts at full and swings on this. The envelope still applies, so a `fall` of zero leaves
    /// the spring alone. A `tolerance` cuts the duration, even an `endless` one, to when the spring is at rest.
    SpringSettings spring = {.frequency = {}};
    bool adds = false;      ///< It adds to other plays. Otherwise they never go past the largest.
    bool is_light = false;  ///< It makes something brighter or darker, so a player's comfort dims and limits it.

    friend constexpr bool operator==(const Parameter&, const Parameter&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Parameter::id, "id", "The game's name for it.");
        describe(field, &Parameter::amount, {"amount", "amount", {-2, 2}, "At full, times the event's strength."});
        describe_envelope<Parameter>(field);
        describe_firing<Parameter>(field);
        describe(field, &Parameter::on, "on",
                 "Whose it is. The source stands in for a target, and with no actor it is no one's.");
        describe(field, &Parameter::noise,
                 {"noise", "hertz", {0, 30}, "Above 0 it swings to each side of zero, as smooth noise."});
        describe(field, &Parameter::spring, "spring", "With a frequency above 0, it swings on this.");
        describe(field, &Parameter::adds, "adds", "It adds to other plays. Otherwise they never go past the largest.");
        describe(field, &Parameter::is_light, "is_light",
                 "It makes something brighter or darker, so a player's comfort dims and limits it.");
    }
};

namespace detail {

constexpr Fix size_of(const Parameter& parameter) { return size_if(parameter.duration, parameter.amount); }

/// Until a parameter's spring is within its tolerance, if it has one.
constexpr Duration swing_time(const SpringSettings& spring, Fix amount) {
    if (spring.frequency <= Fix{} || spring.tolerance <= Fix{}) { return endless; }
    const Oscillator oscillator{spring};
    return oscillator.settles_within(oscillator.position(amount.raw(), 0), oscillator.velocity(amount.raw(), 0),
                                     spring.tolerance);
}

constexpr Duration length_of(const Parameter& parameter) {
    return lesser(parameter.duration, swing_time(parameter.spring, parameter.amount));
}

/// What a parameter keeps in its row, which lies among the actors' effects.
struct Drive {
    Id id;
    Fix amount;
    Fix noise;
    SpringSettings spring;
    bool adds = false;
    bool is_on_actor = false;
    bool is_light = false;

    [[nodiscard]] static constexpr Drive in(const Effect& row) {
        return {row.color.rgba(),    row.amount.x,          row.amount.y,       {row.frequency, row.shape},
                (row.form & 1) != 0, row.amount.z != Fix{}, (row.form & 2) != 0};
    }
    constexpr void store(Effect& row) const {
        row.color = Color::from_rgba(id.value);
        row.amount = {amount, noise, is_on_actor ? 1_fx : Fix{}};
        row.frequency = spring.frequency;
        row.shape = spring.damping;
        row.form = static_cast<u8>((adds ? 1 : 0) | (is_light ? 2 : 0));
    }
};

inline constexpr u8 parameter_slot = 32;
inline constexpr int parameters_in_a_bundle = 4;

THWACK_DETAIL_INLINE bool is_parameter(const Effect& row) {
    return row.channel >= parameter_slot && row.channel < parameter_slot + parameters_in_a_bundle;
}

constexpr bool is_lamp(const Effect& row) { return is_parameter(row) && Drive::in(row).is_light; }

constexpr Effect parameter_effect(const Parameter& parameter, const Trigger& trigger) {
    constexpr int pixels_per_amount = 16;
    const Fix amount = parameter.amount;
    Envelope envelope = envelope_of(parameter);
    if (!trigger.has_actor) { envelope.clock = without_actor(envelope.clock); }
    const Duration swings = swing_time(parameter.spring, amount);
    // An endless channel holds its level by default, and so does one that its spring ends.
    if (envelope.duration == endless && envelope.fall == endless && swings != endless) { envelope.fall = {}; }
    envelope.duration = lesser(envelope.duration, swings);
    Effect effect = effect_of(envelope, trigger);
    Drive{parameter.id,      amount, parameter.noise, parameter.spring, parameter.adds, trigger.has_actor,
          parameter.is_light}
        .store(effect);
    effect.weight = weight_of(amount * pixels_per_amount);
    return effect;
}

/// It is no part of how an actor looks.
constexpr void skip_parameter(const Sample& /*sample*/, Blend& /*blend*/) {}

inline constexpr Recipe<Parameter> drives{parameter_effect, skip_parameter};

/// For an actor that is forgotten. A light that it set off plays on.
constexpr void take_off_actor(Effect& parameter) {
    Drive drive = Drive::in(parameter);
    if (!drive.is_on_actor) { return; }
    drive.is_on_actor = false;
    drive.store(parameter);
    parameter.clock = without_actor(parameter.clock);
    if (parameter.life.length == longest_time) { parameter.stop(); }
}

/// Over some of the actors' rows. With `on_actor`, those that are on none are left out. `level(row, age)` is in Q30.
constexpr Fix parameter_in(const Runs<Effect>& rows, Id id, bool on_actor, const Instant& instant, auto level) {
    i64 added = 0;
    i64 mixed = 0;
    i64 largest = 0;
    for (const Effect& row : rows) {
        if (!is_parameter(row)) { continue; }
        const Drive drive = Drive::in(row);
        const i64 age = instant.age(row.life, row.clock);
        if (drive.id != id || (on_actor && !drive.is_on_actor) || !row.life.shows(age)) { continue; }
        const Fix reach = scale_q30(drive.amount * row.life.strength(), level(row, age));
        Fix value = reach;
        if (drive.noise > Fix{}) {
            value = scale_q30(value, smooth_noise(scramble(row.seed), cycles_q32(age, drive.noise)));
        }
        if (drive.spring.frequency > Fix{}) { value = scale_q30(value, released_q30(drive.spring, age)); }
        if (!drive.adds) { largest = greater<i64>(largest, abs(reach).raw()); }
        (drive.adds ? added : mixed) += value.raw();
    }
    return Fix::from_raw(bounded(mixed, -largest, largest) + added);
}

}  // namespace detail
}  // namespace thwack

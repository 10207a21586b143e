#pragma once

#include "shake.hpp"

namespace thwack {

/// How trauma turns into motion.
struct TraumaSettings {
    Fix decay = 1.2_fx;                        ///< Trauma lost per second.
    Vec3 max_offset = {12_fx, 8_fx};           ///< Pixels at full trauma.
    Vec3 max_rotation = {0_fx, 0_fx, 0.1_fx};  ///< Radians at full trauma. z is roll.
    Fix frequency = 10_fx;                     ///< Hertz on x. The other axes run at 0.67 to 0.9 of it.
    int power = 2;                             ///< The shake is trauma to this power, 1 to 3.

    friend constexpr bool operator==(const TraumaSettings&, const TraumaSettings&) = default;
    static constexpr void fields(auto&& field) {
        field("decay", &TraumaSettings::decay);
        field("max_offset", &TraumaSettings::max_offset);
        field("max_rotation", &TraumaSettings::max_rotation);
        field("frequency", &TraumaSettings::frequency);
        field("power", &TraumaSettings::power);
    }
};

/// Adds to the cameras' trauma, which is held to 0..1 and decays on the real clock.
struct Trauma {
    Fix amount = {};         ///< A negative amount takes trauma away.
    Duration delay = {};     ///< On the real clock, in whole ticks.
    Fix chance = 1_fx;       ///< 0 to 1.
    Duration cooldown = {};  ///< On the real clock.

    friend constexpr bool operator==(const Trauma&, const Trauma&) = default;
    static constexpr void fields(auto&& field) {
        field("amount", &Trauma::amount);
        field("delay", &Trauma::delay);
        field("chance", &Trauma::chance);
        field("cooldown", &Trauma::cooldown);
    }
};

namespace detail {

constexpr Fix size_of(const Trauma& trauma) { return abs(trauma.amount); }

constexpr Fix trauma_at(const Effect& row, i64 age) {
    const i64 lost = mul_shift(widen(seconds_q32(age)), row.shape.raw(), 32);
    return Fix::from_raw(saturating_add(row.amount.x.raw(), -lost));
}

constexpr Fix trauma_of(Rows<Effect> rows, const Instant& instant) {
    Fix level = {};
    for (const Effect& row : rows) {
        const i64 age = row.property == Property::trauma ? instant.age(row.life, row.clock) : -1;
        if (row.life.shows(age)) { level += row.life.age < 0 ? row.amount.x : greater(trauma_at(row, age), Fix{}); }
    }
    return unit_range(level);
}

/// A row with a handle is a delayed addition. The one without is the owner's trauma.
constexpr Effect trauma_effect(Fix level, Fix decay, Duration delay, u32 handle) {
    Effect effect;
    effect.shape = greater(decay, Fix{});
    const Duration lasts = Duration::from_flicks(round_div(abs(level).raw() * flicks_per_second, effect.shape.raw()));
    effect.life = Life::of(delay, lasts, {}, handle);
    effect.amount.x = level;
    effect.weight = level == Fix{} ? 0 : UINT16_MAX;
    return effect;
}

template <u32 N>
constexpr void add_trauma(Table<Effect, N>& table, Id owner, Fix amount, Fix decay) {
    if (amount == Fix{}) { return; }
    Fix level = {};
    table.keep([&level, owner](const Effect& row) {
        const bool same = row.property == Property::trauma && row.life.owner == owner && row.life.handle == 0;
        if (same) { level = unit_range(trauma_at(row, greater<i64>(row.life.age, 0))); }
        return !same;
    });
    EffectBatch<1> batch;
    batch.add(trauma_effect(unit_range(level + amount), decay, {}, 0));
    batch.put_in(table, owner, Clock::real);
}

/// Folds in the delayed additions that have come due.
template <u32 N>
constexpr void merge_trauma(Table<Effect, N>& table) {
    const auto is_due = [](const Effect& row) {
        return row.property == Property::trauma && row.life.handle != 0 && row.life.age >= 0;
    };
    while (const Effect* found = table.find(is_due)) {
        const Effect due = *found;
        table.keep([found](const Effect& row) { return &row != found; });
        add_trauma(table, due.life.owner, due.amount.x, due.shape);
    }
}

}  // namespace detail
}  // namespace thwack

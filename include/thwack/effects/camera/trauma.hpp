#pragma once

// Trauma: a level that hits add to, that falls in a straight line, and that shakes by a power of itself.

#include "../../store/history.hpp"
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
        using namespace detail;
        all_cosmetic(field);
        describe(field, &TraumaSettings::decay,
                 {"decay", "per second", {0, 5}, "How fast trauma falls.", not_negative});
        describe(field, &TraumaSettings::max_offset,
                 {"max_offset", "pixels", {0, 40}, "How far it moves on each axis at full trauma."});
        describe(
            field, &TraumaSettings::max_rotation,
            {"max_rotation", "radians", {-0.2, 0.2}, "How far it turns about each axis at full trauma. z is roll."});
        describe(field, &TraumaSettings::frequency,
                 {"frequency", "hertz", {0, 30}, "Swings a second on x. The other axes run at 0.67 to 0.9 of it."});
        describe(field, &TraumaSettings::power,
                 {"power", "exponent", {1, 3}, "The shake is trauma to this power.", {1, 3}});
    }
};

/// Adds to the cameras' trauma, which is held to 0..1 and decays on `Settings::trauma_clock`.
struct Trauma {
    Fix amount = {};         ///< A negative amount takes trauma away.
    Duration delay = {};     ///< From the event until it begins, in whole ticks.
    Fix chance = 1_fx;       ///< How often it plays, 0 to 1.
    Duration cooldown = {};  ///< Real time before it may play again.

    friend constexpr bool operator==(const Trauma&, const Trauma&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Trauma::amount,
                 {"amount", "share", {-1, 1}, "What it adds. A negative amount takes trauma away."});
        describe_firing<Trauma>(field);
    }
};

namespace detail {

constexpr Fix size_of(const Trauma& trauma) { return abs(trauma.amount); }

/// What is left of `level` after falling for this long.
THWACK_DETAIL_SHARED Fix decayed(Fix level, i64 flicks, Fix decay) {
    const i64 lost = mul_shift(widen(seconds_q32(greater<i64>(flicks, 0))), greater(decay.raw(), 0), 32);
    return unit_range(Fix::from_raw(level.raw() - lost));
}

/// How a state's trauma falls.
struct TraumaFall {
    Time now;  ///< On the cameras' clock for it.
    Fix decay;
    Clock clock = Clock::real;
};

/// The trauma of one camera or one actor, as it stood when it last changed.
struct TraumaLevel {
    Time since = {};
    TraumaSum sum = {};

    [[nodiscard]] constexpr Fix at(Time now, Fix decay) const {
        return sum.added.raw() == 0 ? Fix{} : decayed(sum.total(), (now - since).flicks(), decay);
    }

    /// Takes off what has been lost by `now`, so that it can go on at another decay.
    constexpr void settle(Time now, Fix decay) {
        if (now > since) { *this = {now, {at(now, decay)}}; }
    }

    THWACK_DETAIL_SHARED void add(Time now, Fix amount, Fix decay) {
        if (amount == Fix{}) { return; }
        if (sum == TraumaSum{}) { since = now; }
        settle(now, decay);
        sum.add(amount);
    }

    THWACK_DETAIL_FIELDS(TraumaLevel, since, sum);
};

/// Which noise a camera's trauma follows. An actor's follows its id.
constexpr u64 camera_noise(int camera) { return ~static_cast<u64>(camera); }

/// Adds the motion that `trauma` makes at `now`.
constexpr void shake_by_trauma(Fix trauma, const TraumaSettings& settings, u64 seed, u64 noise, Time now,
                               Blend& blend) {
    if (trauma == Fix{}) { return; }
    i64 size = to_q30(trauma);
    for (int power = 1; power < lesser(settings.power, 3); ++power) { size = mul_q30(size, to_q30(trauma)); }
    const u64 own = hash_of(seed, noise);
    const auto flicks = static_cast<i64>(magnitude(now.since_start().flicks()));
    const Vec3 offset = scale_q30(settings.max_offset, size);
    const Vec3 rotation = scale_q30(settings.max_rotation, size);
    blend.shake.add(shaken(offset, ShakeForm::smooth, own, flicks, settings.frequency), offset);
    blend.wobble.add(shaken(rotation, ShakeForm::wobble, own, flicks, settings.frequency), rotation);
}

// A camera keeps its level in its rig. An actor's level is a row with no handle: `amount.x` and `amount.y` are its sum
// at age 0, and `shape` its decay. No clock is kept for an actor, so on that clock `rise` is the time of its noise at
// age 0. Every other row is an addition of `amount.x`. One waits out its delay, and is spent once it has been added. It
// is then a receipt, from which a presenter makes up for what was lost by being late.

inline constexpr u8 trauma_slot = 6;

constexpr bool is_trauma_level(const Effect& row) { return row.channel == trauma_slot && row.life.handle == 0; }
constexpr bool is_trauma_receipt(const Effect& row) {
    return row.channel == trauma_slot && row.life.handle != 0 && row.life.length == 0 && row.amount.x > Fix{};
}

/// The length of an addition until it is taken. It is not endless, so it repeats, and outlives its source.
inline constexpr Duration trauma_wait = 10_s;

/// What an addition adds.
constexpr Fix added_by(const Effect& addition) {
    return clamp(addition.amount.x * addition.life.strength(), -1_fx, 1_fx);
}

constexpr Effect trauma_addition(const Trauma& trauma, const Trigger& trigger) {
    Effect effect = effect_of({.duration = endless}, trigger);
    effect.life = trigger.life_from_tick(trauma.delay, trauma_wait);
    effect.amount.x = trauma.amount;
    effect.weight = effect.amount.x == Fix{} ? 0 : UINT16_MAX;
    return effect;
}

/// For trauma that is added by no play, and so has yet to be noted in the history.
THWACK_DETAIL_LAZY constexpr Effect take_receipt(Id owner, Fix amount, i64 tick, Clock clock,
                                                 const TableRef<TickRecord>& history) {
    const u64 name = scramble(pair_of(owner.value, static_cast<u32>(amount.raw())));
    Effect row;
    row.life = Life::of({}, {}, owner, static_cast<u32>(scramble(name + static_cast<u64>(tick))) | 1,
                        Origin::of(name, false, tick));
    row.amount.x = lesser(amount, 1_fx);
    row.clock = clock;
    row.weight = UINT16_MAX;
    row.channel = trauma_slot;
    row.priority = Priority::normal;
    note(history, tick, {.handle = row.life.handle, .origin = row.life.origin});
    return row;
}

/// The level in an actor's row, on a clock that reads the row's age.
constexpr TraumaLevel trauma_in(const Effect& row) {
    return {{}, {unit_range(row.amount.x), unit_range(row.amount.y)}};
}

/// A sum that comes to nothing makes a row that is already over. It is there for the rest of its step to add to.
constexpr Effect trauma_row(Id actor, TraumaSum sum, const TraumaFall& fall, const Effect* old) {
    Effect row;
    if (fall.clock == Clock::actor) {
        const bool goes_on = old != nullptr && old->clock == Clock::actor;
        row.rise = held_flicks(goes_on ? Duration::from_flicks(old->rise + old->life.age) : fall.now.since_start());
    }
    row.shape = greater(fall.decay, Fix{});
    row.clock = fall.clock;
    const i64 lasts = round_div(sum.total().raw() * flicks_per_second, row.shape.raw());
    row.life = Life::of({}, Duration::from_flicks(lasts), actor, 0);
    row.amount = {sum.added, sum.taken};
    row.weight = UINT16_MAX;
    row.channel = trauma_slot;
    row.priority = Priority::normal;
    row.fresh = old == nullptr || old->fresh;
    return row;
}

constexpr void read_trauma(const Sample& sample, Blend& blend) {
    const Effect& row = sample.row;
    const Time now = Time{} + Duration::from_flicks(sample.age);
    blend.trauma.add(is_trauma_level(row) ? trauma_in(row).at(now, row.shape) : added_by(row));
    if (is_trauma_level(row)) { blend.trauma_time = row.rise + sample.age; }
}

inline constexpr Recipe<Trauma> traumatizes{trauma_addition, read_trauma};

/// An actor's row of trauma, or null.
constexpr const Effect* find_trauma(Rows<Effect> rows, Id actor) {
    const Runs<Effect> own = Runs<Effect>::of(rows).on(actor);
    return !own.empty() && is_trauma_level(*own) ? &*own : nullptr;
}

/// Not so a row that ran out before this step. It only lingers, and a full table may lose it at any time.
constexpr bool is_standing(const Effect* row) {
    return row != nullptr && (!row->life.is_spent() || row->life.age <= 0);
}

/// The sum in an actor's row as of now, for more to be added to.
constexpr TraumaSum standing_trauma(const Effect* row) {
    if (!is_standing(row)) { return {}; }
    TraumaLevel level = trauma_in(*row);
    level.settle(Time{} + Duration::from_flicks(row->life.age), row->shape);
    return level.sum;
}

constexpr Fix actor_trauma(Rows<Effect> rows, Id actor) { return standing_trauma(find_trauma(rows, actor)).total(); }

THWACK_DETAIL_LAZY constexpr void add_actor_trauma(const TableRef<Effect>& table, Id actor, Fix amount,
                                                   const TraumaFall& fall, i64 tick,
                                                   const TableRef<TickRecord>& history) {
    if (amount == Fix{}) { return; }
    const Effect* const old = find_trauma(table.rows(), actor);
    TraumaSum sum = standing_trauma(old);
    sum.add(amount);
    if (is_standing(old)) {
        table.writable(*old) = trauma_row(actor, sum, fall, old);
    } else if (old != nullptr) {
        table.replace(&table.writable(*old), trauma_row(actor, sum, fall, nullptr));
    } else {
        table.add(trauma_row(actor, sum, fall, nullptr));
    }
    if (amount > Fix{}) {
        Effect receipt = take_receipt(actor, amount, tick, fall.clock, history);
        receipt.fresh = true;
        table.add(receipt);
    }
}

/// Lets every actor's trauma go on from where it is at another decay, or on another clock.
THWACK_DETAIL_LAZY constexpr void change_actors_decay(const TableRef<Effect>& table, const TraumaFall& fall) {
    for (Effect& row : table) {
        if (is_trauma_level(row) && (row.shape != greater(fall.decay, Fix{}) || row.clock != fall.clock)) {
            row = trauma_row(row.life.owner, standing_trauma(&row), fall, &row);
        }
    }
}

/// On a clock that stands still, the end of a step is not told by time. So this takes off what the step took away.
THWACK_DETAIL_LAZY constexpr void close_actors_sums(const TableRef<Effect>& table) {
    for (Effect& row : table) {
        if (is_trauma_level(row)) { row.amount = {trauma_in(row).sum.total()}; }
    }
}

}  // namespace detail
}  // namespace thwack

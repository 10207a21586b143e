#pragma once

// Real time, world time, and how much of each a step gives.

#include "../store/runs.hpp"
#include "pauses.hpp"
#include "slow_motion.hpp"

namespace thwack::detail {

/// How much time one step gives each clock, in flicks.
struct Pace {
    i64 real = 0;
    i64 moving = 0;  ///< For whatever is not paused.
    Stops stops;

    [[nodiscard]] THWACK_DETAIL_INLINE i64 world() const { return stops.paused() ? 0 : moving; }
    [[nodiscard]] THWACK_DETAIL_INLINE i64 dt(Clock clock, Id actor) const {
        if (clock == Clock::real) { return real; }
        if (clock == Clock::world || stops.holds.empty()) { return world(); }
        return stops.paused(actor) ? 0 : moving;
    }
    [[nodiscard]] THWACK_DETAIL_INLINE i64 dt(Ticker ticker) const { return dt(ticker.clock, ticker.actor); }
};

struct Counters {
    i64 tick = 0;
    i64 world = 0;  ///< Flicks.
    i64 step = 0;   ///< This step's real flicks.
    i32 tick_rate = 0;
    Fix slow = 1_fx;  ///< This step's slow motion.

    [[nodiscard]] static constexpr Counters at_start(int rate) {
        Counters counters{.tick_rate = held_tick_rate(rate)};
        counters.step = counters.length_of(1);
        return counters;
    }

    [[nodiscard]] constexpr i32 ticks_in(Duration duration) const { return to_ticks(duration, tick_rate); }
    [[nodiscard]] constexpr Time world_now() const { return Time{} + Duration::from_flicks(world); }
    /// Flicks. A step may be one shorter.
    [[nodiscard]] constexpr i64 tick_length() const { return (flicks_per_second + tick_rate - 1) / tick_rate; }
    [[nodiscard]] constexpr i64 last_tick() const { return (longest_time / flicks_per_second - 1) * tick_rate; }
    [[nodiscard]] constexpr Time now() const { return Time{} + tick_time(tick, tick_rate); }
    [[nodiscard]] constexpr i64 length_of(i64 index) const {
        const auto rate = static_cast<u32>(tick_rate);
        const u32 spare = static_cast<u32>(flicks_per_second) % rate;
        const i64 length = static_cast<u32>(flicks_per_second) / rate;
        if (spare == 0) { return length; }
        return length + ((index - 1) % rate * spare % rate + spare >= rate ? 1 : 0);
    }

    friend constexpr bool is_valid(const Counters& c, const Moment& moment) {
        return c.tick_rate == moment.tick_rate && c.tick >= 0 && c.tick <= c.last_tick() && is_time(c.world) &&
               c.world / fastest_scale <= c.now().since_start().flicks() &&
               c.step == c.length_of(greater<i64>(c.tick, 1)) && c.slow == held_scale(c.slow);
    }
    THWACK_DETAIL_FIELDS(Counters, tick, world, step, tick_rate, slow);
};

constexpr Pace pace_of(i64 real, Fix scale, const Stops& stops) {
    return {real, round_shift(real * scale.raw(), 16), stops};
}

/// A state's time, and everything that stops or slows it, to change.
struct Clocks {
    Counters& counters;
    Pauses pauses;
    TableRef<Slowdown> slowdowns;

    [[nodiscard]] constexpr Stops stops() const { return stops_of(pauses.world, pauses.holds.rows(), false); }

    /// Begins a pause or a slow motion, or leaves it to wait. If it repeats and begins, its next round is left to wait.
    THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void start(DelayedPause row) const {
        if (row.wait <= 0) {
            pauses.pause(row.whom(), row.steps, row.priority);
            if (row.schedule.every == 0) { return; }
            row.wait = row.schedule.take_round(-row.wait, counters.tick_length());
        }
        pauses.put_off(row);
    }
    THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void start(Slowdown row) const {
        if (row.age >= 0 && row.schedule.every > 0) {
            Slowdown next = row;
            next.age = -next.schedule.take_round(row.age, counters.tick_length());
            slowdowns.add(next);
            row.schedule.every = row.schedule.rounds = 0;
        }
        row.age = lesser(row.age, 0);
        slowdowns.add(row);
    }

    /// Calls off a play's delayed pauses, and winds down its slow motion.
    THWACK_DETAIL_LAZY constexpr void stop(u32 handle) const {
        pauses.delayed.keep([handle](const DelayedPause& row) { return row.handle != handle; });
        slowdowns.keep([handle](Slowdown& row) { return row.handle != handle || row.stop(); });
    }

    /// Keeps a play's next round of pauses from coming due in the next step.
    THWACK_DETAIL_LAZY constexpr void hold_back(u32 handle) const {
        for (DelayedPause& row : pauses.delayed) {
            if (row.handle != handle || row.schedule.every == 0) { continue; }
            row.wait = greater(row.wait, (row.schedule.clock == Clock::real ? 1 : fastest_scale) + 1);
        }
    }

    /// Ends an actor's pause, and all that is endless in the plays that it began.
    THWACK_DETAIL_LAZY constexpr void forget(Id actor) const {
        pauses.forget(actor);
        pauses.delayed.keep([actor](DelayedPause& row) {
            if (!row.schedule.is_from(actor)) { return true; }
            row.schedule.disown();
            return !row.schedule.repeats_forever();
        });
        slowdowns.keep([actor](Slowdown& row) {
            if (!row.schedule.is_from(actor)) { return true; }
            row.schedule.disown();
            return (row.length != Slowdown::sustained && !row.schedule.repeats_forever()) || row.stop();
        });
    }

    /// Begins the next step.
    THWACK_DETAIL_LAZY [[nodiscard]] constexpr Pace advance(bool pauses_wait) const {
        const bool running = counters.tick < counters.last_tick();
        counters.tick += running ? 1 : 0;
        counters.step = counters.length_of(counters.tick);
        counters.slow = scale_of(slowdowns.rows());
        pauses.advance(pauses_wait);
        if (slowdowns.size() > 0) { advance_slowdowns(); }
        if (pauses.delayed.size() > 0) { advance_delayed_pauses(); }
        const Pace pace = pace_of(counters.step, counters.slow, stops());
        counters.world = lesser(counters.world + (running ? pace.world() : 0), longest_time);
        return pace;
    }

private:
    [[nodiscard]] THWACK_DETAIL_SHARED i32 ticks_passed(Schedule& schedule) const {
        if (schedule.clock == Clock::real) { return 1; }
        const bool is_stopped = schedule.clock == Clock::actor ? stops().paused(schedule.source) : stops().paused();
        return schedule.ticks_passed(is_stopped ? Fix{} : counters.slow, counters.tick_length());
    }

    /// Takes out each row that is due, and starts it. That moves the others, so each search begins again.
    template <Plain Row>
    constexpr void start_each(const TableRef<Row>& table, auto is_due) const {
        for (const Row* row = table.begin(); row != table.end();) {
            if (!is_due(*row)) {
                ++row;
                continue;
            }
            const Row due = *row;
            table.keep([row](const Row& some) { return &some != row; });
            start(due);
            row = table.begin();
        }
    }

    THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void advance_slowdowns() const {
        slowdowns.keep([this](Slowdown& row) {
            if (row.age >= 0) { return row.advance(pauses.world.pause.now != 0); }
            row.age += ticks_passed(row.schedule);
            if (row.schedule.every == 0) { row.age = lesser(row.age, 0); }
            return true;
        });
        start_each(slowdowns, [](const Slowdown& row) { return row.age >= 0 && row.schedule.every > 0; });
    }

    /// One that comes due acts as if it were played in this step.
    THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void advance_delayed_pauses() const {
        for (DelayedPause& row : pauses.delayed) { row.wait -= ticks_passed(row.schedule); }
        start_each(pauses.delayed, [](const DelayedPause& row) { return row.wait <= 0; });
    }
};

/// The bytes behind `Clocks`.
template <u32 Actors, u32 Delayed, u32 Slowdowns>
struct ClockTables {
    Counters counters;
    PauseTables<Actors, Delayed> pauses = {};
    Table<Slowdown, Slowdowns> slowdowns = {};

    THWACK_DETAIL_INLINE Clocks ref() { return {counters, pauses.ref(), slowdowns.ref()}; }
    [[nodiscard]] constexpr Pace pace() const { return pace_of(counters.step, counters.slow, pauses.stops()); }
    [[nodiscard]] constexpr Pace next_pace() const {
        return pace_of(counters.length_of(counters.tick + 1), scale_of(slowdowns.rows()), pauses.stops(true));
    }
    [[nodiscard]] constexpr bool idle() const {
        return pauses.idle() && slowdowns.rows().empty() && counters.slow == 1_fx;
    }

    friend constexpr bool operator==(const ClockTables&, const ClockTables&) = default;
    static constexpr void fields(auto&& field) {
        THWACK_DETAIL_LIST(ClockTables, counters, pauses);
        field("slow_motions", &ClockTables::slowdowns);
    }
};

/// The moment that is drawn: part of the way into the next step, at that step's rates.
struct Instant {
    Pace pace;
    Fix alpha = {};

    [[nodiscard]] THWACK_DETAIL_INLINE i64 part_of(i64 dt) const { return (dt * alpha.raw()) >> 16; }
    [[nodiscard]] THWACK_DETAIL_INLINE i64 age(const Life& life, Clock clock) const {
        return life.age + part_of(pace.dt(life.ticker(clock)));
    }
};

/// Ages rows that have a `life` and a `clock`, and drops those that no presenter could still want. True if any is due
/// to repeat.
template <Plain Row>
THWACK_DETAIL_SHARED bool age_live_rows(const TableRef<Row>& table, const Pace& pace, i64 tick) {
    bool repeats = false;
    // With no actor paused a row's time needs no search.
    const bool is_simple = pace.stops.holds.empty();
    const i64 by_clock[] = {pace.real, pace.world(), pace.world()};
    table.keep([&](Row& row) {
        const Ticker ticker = row.life.ticker(row.clock);
        const i64 before = row.life.age;
        row.life.age += is_simple ? by_clock[static_cast<u8>(ticker.clock)] : pace.dt(ticker);
        // A correction can call it off until it begins, so that is the tick which must be confirmed.
        if (before < 0 && row.life.age >= 0 && row.life.origin.confirmed_only) {
            row.life.origin.tick = static_cast<u16>(tick);
        }
        if (!row.life.is_due_to_repeat()) [[likely]] { return row.life.is_kept(); }
        repeats = true;
        return true;
    });
    if constexpr (Freshened<Row>) { settle_rows(table); }
    return repeats;
}

template <Plain Row>
THWACK_DETAIL_INLINE bool age_rows(const TableRef<Row>& table, const Pace& pace, i64 tick) {
    return table.size() > 0 && age_live_rows(table, pace, tick);
}

}  // namespace thwack::detail

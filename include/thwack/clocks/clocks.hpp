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
        return c.tick_rate == moment.tick_rate && c.tick >= 0 && c.tick <= c.last_tick() && c.world >= 0 &&
               c.world <= c.now().since_start().flicks() && c.step == c.length_of(greater<i64>(c.tick, 1)) &&
               c.slow == unit_range(c.slow);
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

    /// Calls off a play's delayed pauses, and winds down its slow motion.
    THWACK_DETAIL_LAZY constexpr void stop(u32 handle) const {
        pauses.delayed.keep([handle](const DelayedPause& row) { return row.handle != handle; });
        slowdowns.keep([handle](Slowdown& row) { return row.handle != handle || row.stop(); });
    }

    /// Begins the next step.
    THWACK_DETAIL_LAZY [[nodiscard]] constexpr Pace advance(bool pauses_wait) const {
        const bool running = counters.tick < counters.last_tick();
        counters.tick += running ? 1 : 0;
        counters.step = counters.length_of(counters.tick);
        counters.slow = slowest_of(slowdowns.rows());
        slowdowns.keep([](Slowdown& row) { return row.advance(); });
        pauses.advance(pauses_wait);
        const Pace pace = pace_of(counters.step, counters.slow, stops_of(pauses.world, pauses.holds.rows(), false));
        counters.world += running ? pace.world() : 0;
        return pace;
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
        return pace_of(counters.length_of(counters.tick + 1), slowest_of(slowdowns.rows()), pauses.stops(true));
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
        return life.age + part_of(pace.dt(clock, life.owner));
    }
};

/// Ages rows that have a `life` and a `clock`, and drops those that no presenter could still want.
template <Plain Row>
THWACK_DETAIL_SHARED void age_live_rows(const TableRef<Row>& table, const Pace& pace) {
    // With no actor paused a row's time needs no search.
    const bool is_simple = pace.stops.holds.empty();
    const i64 by_clock[] = {pace.real, pace.world(), pace.world()};
    table.keep([&](Row& row) {
        row.life.age += is_simple ? by_clock[static_cast<u8>(row.clock)] : pace.dt(row.clock, row.life.owner);
        return row.life.is_kept();
    });
    if constexpr (Freshened<Row>) { settle_rows(table); }
}

template <Plain Row>
THWACK_DETAIL_INLINE void age_rows(const TableRef<Row>& table, const Pace& pace) {
    if (table.size() > 0) { age_live_rows(table, pace); }
}

}  // namespace thwack::detail

#pragma once

#include "../math/hash.hpp"
#include "hit_pause.hpp"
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
        if (clock == Clock::world || stops.holds.first == stops.holds.last) { return world(); }
        return stops.paused(actor) ? 0 : moving;
    }
};

struct Counters {
    i64 tick = 0;
    i64 world = 0;  ///< Flicks.
    i64 step = 0;   ///< This step's real flicks.
    i32 tick_rate = 0;
    Fix slow = 1_fx;  ///< This step's slow motion.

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
    friend constexpr bool operator==(const Counters&, const Counters&) = default;
    static constexpr void fields(auto&& field) {
        field("tick", &Counters::tick);
        field("world", &Counters::world);
        field("step", &Counters::step);
        field("tick_rate", &Counters::tick_rate);
        field("slow", &Counters::slow);
    }
};

/// Real time, world time, and everything that stops or slows the world.
template <u32 Actors, u32 Delayed, u32 Slowdowns>
struct Clocks {
    Counters counters;
    Pauses<Actors, Delayed> pauses;
    Table<Slowdown, Slowdowns> slowdowns;

    constexpr explicit Clocks(int tick_rate) {
        counters.tick_rate = bounded(tick_rate, 1, highest_tick_rate);
        counters.step = counters.length_of(1);
    }

    [[nodiscard]] constexpr i32 ticks(Duration duration) const { return to_ticks(duration, counters.tick_rate); }
    [[nodiscard]] constexpr Time world_now() const { return Time{} + Duration::from_flicks(counters.world); }

    /// A full table loses the slow motion that ends first.
    constexpr void slow(const SlowMotion& motion, u32 handle) {
        if (size_of(motion) == Fix{}) { return; }
        slowdowns.add(Slowdown::of(motion, counters.tick_rate, handle),
                      [](const Slowdown& row) { return i64{row.length} - row.age; });
    }

    constexpr void stop(u32 handle) {
        pauses.delayed.keep([handle](const DelayedPause& row) { return row.handle != handle; });
        slowdowns.keep([handle](Slowdown& row) { return row.handle != handle || row.stop(); });
    }

    constexpr Pace advance() {
        const bool running = counters.tick < counters.last_tick();
        counters.tick += running ? 1 : 0;
        counters.step = counters.length_of(counters.tick);
        counters.slow = next_slow();
        slowdowns.keep([](Slowdown& row) { return row.advance(); });
        pauses.advance();
        const Pace step = pace();
        counters.world += running ? step.world() : 0;
        return step;
    }

    [[nodiscard]] constexpr Pace pace() const { return pace_of(counters.step, counters.slow, false); }
    [[nodiscard]] constexpr Pace next_pace() const {
        return pace_of(counters.length_of(counters.tick + 1), next_slow(), true);
    }
    [[nodiscard]] constexpr bool idle() const { return pauses.idle() && slowdowns.count == 0 && counters.slow == 1_fx; }

    friend constexpr bool operator==(const Clocks&, const Clocks&) = default;
    static constexpr void fields(auto&& field) {
        field("counters", &Clocks::counters);
        field("pauses", &Clocks::pauses);
        field("slow_motions", &Clocks::slowdowns);
    }

private:
    [[nodiscard]] constexpr Fix next_slow() const {
        Fix slowest = 1_fx;
        for (const Slowdown& row : slowdowns) { slowest = lesser(slowest, row.next_scale()); }
        return slowest;
    }
    [[nodiscard]] constexpr Pace pace_of(i64 real, Fix scale, bool next_step) const {
        return {real, round_shift(real * scale.raw(), 16), pauses.stops(next_step)};
    }
};

/// The moment that is drawn: part of the way into the next step, at that step's rates.
struct Instant {
    Pace pace;
    Fix alpha = {};

    [[nodiscard]] THWACK_DETAIL_INLINE i64 part_of(i64 dt) const { return (dt * alpha.raw()) >> 16; }
    [[nodiscard]] THWACK_DETAIL_INLINE i64 age(const Life& life, Clock clock) const {
        return alpha.raw() == 0 ? life.age : life.age + part_of(pace.dt(clock, life.owner));
    }
};

/// Ages rows that have a `life` and a `clock`, and drops those that are over.
template <Plain Row, u32 N>
constexpr void age_rows(Table<Row, N>& table, const Pace& pace) {
    if (pace.stops.holds.first != pace.stops.holds.last) {
        table.keep([&pace](Row& row) { return row.life.advance(pace.dt(row.clock, row.life.owner)); });
        return;
    }
    // With no actor paused a row's time needs no search, and so no branch.
    const i64 by_clock[] = {pace.real, pace.world(), pace.world()};
    table.keep([&by_clock](Row& row) { return row.life.advance(by_clock[static_cast<u8>(row.clock)]); });
}

}  // namespace thwack::detail

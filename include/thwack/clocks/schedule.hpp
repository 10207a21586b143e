#pragma once

// What a pause or a slow motion knows of its play's timeline. Each row has its own, so that no table that cosmetics
// fill can change gameplay.

#include "../store/life.hpp"

namespace thwack::detail {

struct Schedule {
    i64 every = 0;   ///< Flicks from one round to the next, or 0 when no other is to come.
    i32 carry = 0;   ///< Flicks of the next tick of its wait that have gone by already.
    u32 rounds = 0;  ///< That are still to come, or 0 when they have no end.
    Id source = {};  ///< The actor that began the play.
    bool has_source = false;
    Clock clock = Clock::real;  ///< That it waits on.
    Padding<2> unused = {};

    [[nodiscard]] constexpr bool is_from(Id actor) const { return has_source && source == actor; }
    [[nodiscard]] constexpr bool repeats_forever() const { return every > 0 && rounds == 0; }

    /// How many ticks of its wait go by in a step in which its clock runs at `scale`.
    constexpr i32 ticks_passed(Fix scale, i64 tick_length) {
        const i64 passed = carry + round_shift(tick_length * scale.raw(), 16);
        carry = static_cast<i32>(passed % tick_length);
        return static_cast<i32>(passed / tick_length);
    }

    /// Becomes the schedule of the next round, and returns the ticks until then. It is called `late` ticks after this
    /// one.
    constexpr i32 take_round(i32 late, i64 tick_length) {
        const i64 left = greater<i64>(every - late * tick_length - carry, 1);
        const i64 ticks = lesser<i64>((left + tick_length - 1) / tick_length, i64{1} << 30);
        carry = static_cast<i32>(greater<i64>(ticks * tick_length - left, 0));
        if (rounds == 1) { every = 0; }
        rounds -= rounds > 0 ? 1U : 0U;
        return static_cast<i32>(ticks);
    }

    /// For a source that has gone.
    constexpr void disown() {
        source = {};
        has_source = false;
        clock = without_actor(clock);
    }

    [[nodiscard]] constexpr bool in_range() const { return is_time(every) && carry >= 0 && carry < flicks_per_second; }

    THWACK_DETAIL_FIELDS(Schedule, every, carry, rounds, source, has_source, clock, unused);
};

/// The gameplay of a play that `sustain` holds. Its name is the play's handle.
struct Lease {
    u32 name = 0;
    Id source = {};
    bool has_source = false;
    bool is_renewed = false;  ///< In this step.
    Padding<6> unused = {};

    static constexpr bool unique = true;
    friend constexpr bool precedes(const Lease& a, const Lease& b) { return a.name < b.name; }
    THWACK_DETAIL_FIELDS(Lease, name, source, has_source, is_renewed, unused);
};

}  // namespace thwack::detail

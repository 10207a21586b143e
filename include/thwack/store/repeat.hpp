#pragma once

// How a bundle plays again and again.

#include "../math/vec.hpp"
#include "timing.hpp"

namespace thwack {

/// Plays a bundle again and again, under one handle. Its `endless` channels begin once. Pauses and slow motion repeat
/// too. A `chance` or a `cooldown` decides once, for all the rounds. Each round's sounds get a new pitch and variation.
/// However long it runs, it holds one waiting row for each channel, beside the rounds that are showing.
struct Repeat {
    Duration every = {};       ///< From one round to the next, and at least a tick. At zero the bundle plays once.
    int count = 0;             ///< Rounds in all, up to 65,535. At 0 it goes on until it is stopped.
    Vec3 scatter = {};         ///< Pixels to either side of the play's place, on each axis, at random for each round.
    Fix strength_jitter = {};  ///< The share of its strength that each round may lose, at random, 0 to 1.

    friend constexpr bool operator==(const Repeat&, const Repeat&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe_time(field, &Repeat::every, "every", "From one round to the next. At zero the bundle plays once.");
        describe(field, &Repeat::count,
                 {"count", "rounds", {0, 24}, "In all. At 0 it goes on until it is stopped.", {0, UINT16_MAX}});
        describe(field, &Repeat::scatter,
                 {"scatter", "pixels", {0, 200}, "To either side of the play's place, at random for each round."},
                 not_gameplay);
        describe(field, &Repeat::strength_jitter,
                 {"strength_jitter", "share", zero_to_one, "Of its strength, that each round may lose.", zero_to_one},
                 not_gameplay);
    }
};

namespace detail {

constexpr Repeats kind_of(const Repeat& repeat) {
    if (repeat.every <= Duration{} || repeat.every == endless || repeat.count == 1) { return Repeats::no; }
    return repeat.count > 0 ? Repeats::counted : Repeats::until_stopped;
}

constexpr u16 rounds_of(const Repeat& repeat) { return static_cast<u16>(bounded<int>(repeat.count, 0, UINT16_MAX)); }

/// From the first round to the last, which are at least `tick_length` flicks apart.
constexpr Duration span_of(const Repeat& repeat, i64 tick_length = 0) {
    const Repeats kind = kind_of(repeat);
    if (kind == Repeats::no) { return {}; }
    return kind == Repeats::counted
               ? greater(repeat.every, Duration::from_flicks(tick_length)) * (rounds_of(repeat) - 1)
               : endless;
}

}  // namespace detail
}  // namespace thwack

#pragma once

// A few bundles at times and offsets, played as one.

#include "bundle.hpp"

namespace thwack {

/// One bundle of a sequence.
struct Beat {
    Bundle bundle = {};   ///< It may repeat. One with no channel on leaves the beat out.
    Duration delay = {};  ///< From the event until it plays.
    Vec3 offset = {};     ///< Pixels from the play's place.
    Fix strength = 1_fx;  ///< Times the event's.

    friend constexpr bool operator==(const Beat&, const Beat&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Beat::bundle, "bundle", "What it plays.");
        describe_time(field, &Beat::delay, "delay", "From the event until it plays.");
        describe(field, &Beat::offset, {"offset", "pixels", {-200, 200}, "From the play's place."}, not_gameplay);
        describe(field, &Beat::strength, {"strength", "factor", {0, 3}, "Times the event's.", not_negative});
    }
};

/// A few bundles at times and offsets. `play` gives one handle for them all.
struct Sequence {
    Beat beats[6] = {};         ///< In any order.
    Clock clock = Clock::real;  ///< What every delay and repeat in it counts on, whatever its bundles say.

    friend constexpr bool operator==(const Sequence&, const Sequence&) = default;
    static constexpr void fields(auto&& field) {
        detail::describe(field, &Sequence::beats, "beats", "Its bundles, in any order.");
        detail::describe(field, &Sequence::clock, "clock", "What every delay and repeat in it counts on.");
    }
};

}  // namespace thwack

#pragma once

// The options of the channels that are only an amount under an envelope.

#include "blend.hpp"

namespace thwack {

/// An amount that comes and goes: zoom, speed lines, motion blur or a magnet's pull.
struct Pulse {
    Fix amount = {};                             ///< A fraction: 0.05 zooms by 5%, and 1 is full speed lines or blur.
    Duration duration = {};                      ///< With the rise and the fall. `endless` lasts until it is stopped.
    Duration rise = {};                          ///< From nothing to full.
    Duration fall = endless;                     ///< Back to nothing, at the end. By default all the rest.
    Curve ease = detail::named<Ease::out_quad>;  ///< Of the rise and the fall. Keys give the level itself.
    Duration delay = {};                         ///< From the event until it begins.
    Fix chance = 1_fx;                           ///< How often it plays, 0 to 1.
    Duration cooldown = {};                      ///< Real time before it may play again.
    Clock clock = Clock::real;                   ///< The time that it runs on.

    friend constexpr bool operator==(const Pulse&, const Pulse&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Pulse::amount,
                 {"amount", "share", {-1, 1}, "0.05 zooms by 5%, and 1 is full speed lines, blur or magnet."});
        describe_envelope<Pulse>(field);
        describe_firing<Pulse>(field);
    }
};

namespace detail {

constexpr Fix size_of(const Pulse& pulse) { return size_if(pulse.duration, pulse.amount); }

}  // namespace detail
}  // namespace thwack

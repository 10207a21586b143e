#pragma once

// The fields that channels share, described once, and the sizes that follow from them.

#include "../schema/field_info.hpp"
#include "life.hpp"

namespace thwack::detail {

inline constexpr FieldRange usual_time{0, 2};

/// The fall of what lasts until it is stopped, and names no fall.
inline constexpr Duration usual_blend_out = 200_ms;

/// A line of a `fields` list for a Duration.
template <class Struct>
THWACK_DETAIL_INLINE void describe_time(auto& field, Duration Struct::* member, const char* name, const char* help) {
    describe(field, member, {name, "seconds", usual_time, help, not_negative});
}

template <class Channel>
THWACK_DETAIL_INLINE void describe_envelope(auto& field) {
    describe_time(field, &Channel::duration, "duration",
                  "With the rise and the fall. Endless lasts until it is stopped.");
    describe_time(field, &Channel::rise, "rise", "From nothing to full, at the start.");
    describe_time(field, &Channel::fall, "fall", "Back to nothing, at the end.");
    if constexpr (requires { &Channel::ease; }) {
        describe(field, &Channel::ease, "ease", "Of the rise and the fall. Keys give the level itself.",
                 {.formerly = Former::curve});
    }
}

/// And the clock that follows them, if it has one.
template <class Channel, Stake AtStake = Stake::cosmetic>
THWACK_DETAIL_INLINE void describe_firing(auto& field) {
    if constexpr (AtStake == Stake::cosmetic) { all_cosmetic(field); }
    describe_time(field, &Channel::delay, "delay", "From the event until it begins.");
    describe(field, &Channel::chance, {"chance", "share", zero_to_one, "How often it plays.", zero_to_one});
    describe_time(field, &Channel::cooldown, "cooldown", "Real time before it may play again.");
    if constexpr (requires { &Channel::clock; }) {
        describe(field, &Channel::clock, "clock",
                 "The time that it runs on. On a camera, the screen or a gamepad, actor means world.");
    }
}

/// The fall of a channel that lasts until it is stopped, by its own duration or because `sustain` holds it.
constexpr Duration fall_when_held(Duration duration, Duration rise, Duration fall) {
    if (duration == endless) { return fall == endless ? usual_blend_out : fall; }
    return lesser(fall, duration - bounded(rise, Duration{}, duration));
}

/// A channel's size, or zero when it is off.
constexpr Fix size_if(Duration duration, Fix size) { return duration.flicks() > 0 ? abs(size) : Fix{}; }

}  // namespace thwack::detail

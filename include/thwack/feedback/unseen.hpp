#pragma once

// Channels that were filled in, and yet can never be seen, heard or felt.

#include "bundle.hpp"

namespace thwack::detail {

// Each of these gives what to change in a channel that is long enough to play, or null.

inline constexpr const char* clear_color_advice = "its colour is clear, so it cannot be seen: write \"#RRGGBB\"";

template <Channel T>
constexpr const char* what_hides(const T& channel) {
    if constexpr (requires { channel.color; }) { return channel.color.a == 0 ? clear_color_advice : nullptr; }
    return nullptr;
}
constexpr const char* what_hides(const Burst& burst) {
    if (burst.color.a == 0 && burst.end_color.a == 0) { return clear_color_advice; }
    return burst.size <= Fix{} && burst.end_size <= Fix{} ? "it cannot be seen: give it a size" : nullptr;
}
constexpr const char* what_hides(const Shake& shake) {
    const bool is_still = shake.amplitude != Fix{} && shake.axes == Vec3{} && !shake.aimed && shake.rotation == Vec3{};
    return is_still ? "it cannot be seen: give it an axis to move on" : nullptr;
}
constexpr const char* what_hides(const Afterimages& images) {
    return images.opacity <= Fix{} ? "it cannot be seen: give it an opacity" : nullptr;
}
constexpr const char* what_hides(const Blink& blink) {
    return blink.frequency == Fix{} ? "it cannot be seen: give it a frequency" : nullptr;
}
constexpr const char* what_hides(const Bounce& bounce) {
    return bounce.spring.frequency <= Fix{} ? "it cannot be seen: give its spring a frequency" : nullptr;
}
constexpr const char* what_hides(const Turn& turn) {
    return turn.spring.frequency <= Fix{} ? "it cannot be seen: give its spring a frequency" : nullptr;
}
constexpr const char* what_hides(const Pause& pause) {
    return pause.limit <= Duration{} ? "it freezes nothing: raise its limit" : nullptr;
}
constexpr const char* what_hides(const Sound& sound) {
    return sound.id.given ? nullptr : "it cannot be heard: give it an id";
}

/// What to change, or null. A chance, an amount or a count of 0 is taken as a way to switch a channel off.
template <Channel T>
constexpr const char* why_unseen(T channel) {
    if (channel == off<T> || channel.chance <= Fix{}) { return nullptr; }
    if constexpr (requires { channel.duration; }) {
        if (channel.duration <= Duration{} && !is_set(channel)) {
            channel.duration = 1_s;
            if (is_set(channel)) {
                return "it has no duration, so it cannot be seen or felt: give it one, or a chance of 0";
            }
        }
    }
    if constexpr (requires { channel.ease; }) {
        if (data_of(channel.ease).kind == CurveKind::keys && channel.duration == endless &&
            channel.rise <= Duration{}) {
            return "its keys have no time to play in: give it a duration, or a rise";
        }
    }
    return what_hides(channel);
}

}  // namespace thwack::detail

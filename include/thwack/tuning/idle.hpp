#pragma once

// Finds the values that a file may hold, and that can do nothing.

#include "entries.hpp"

namespace thwack::detail {

/// Why a channel that is not on does nothing.
template <Channel T>
std::string why_idle(const T& channel) {
    if constexpr (std::same_as<T, Sound>) {
        if (!channel.id.given) { return "this sound does not play: it needs an id"; }
    } else if constexpr (requires { channel.duration; }) {
        if (channel.duration <= Duration{}) { return R"(this does nothing: it needs a duration, such as "200 ms")"; }
    }
    return channel.chance > Fix{} ? "this does nothing: its size is 0" : "this does nothing: its chance is 0";
}

/// Calls `warn(channel, why)` for each channel that is off, and was so in what the bundle started from. So a file that
/// turns one off means it.
inline void each_idle_channel(Bundle& bundle, Bundle start, auto warn) {
    std::vector<bool> was_on;
    each_part(start, [&was_on](const FieldInfo& /*info*/, const auto& channel) { was_on.push_back(is_on(channel)); });
    std::size_t index = 0;
    each_part(bundle, [&](const FieldInfo& /*info*/, const auto& channel) {
        if (!was_on[index++] && !is_on(channel)) { warn(value_of(channel), why_idle(channel)); }
    });
    const bool has_rounds = bundle.repeat.every > Duration{} || start.repeat.every > Duration{};
    if (!has_rounds && bundle.repeat != start.repeat) {
        warn(value_of(bundle.repeat), R"(this does nothing: it needs the time between rounds, as in every = "100 ms")");
    }
}

/// Why a field's value is not what was meant, or nothing.
inline std::string why_senseless(const Field& field, Value value) {
    if (field.info == nullptr || value.type->kind != Kind::fix || typed<Fix>(value) >= Fix{}) { return ""; }
    if (field.info->usual.low < 0 || place_in("factor share hertz ratio", field.info->unit) < 0) { return ""; }
    if (Word{field.name} == "volume") { return "this is a factor, and not decibels: 0.5 is about -6 dB"; }
    if (Word{field.name} == "pitch") { return "this is a factor, and not semitones: 0.89 is about two down"; }
    return std::string{"a value below 0 has no meaning here. Its unit is: "} + field.info->unit;
}

}  // namespace thwack::detail

#pragma once

// What the inspector does to one bundle. Nothing here draws.

#include "../tuning/merge.hpp"

namespace thwack::detail {

/// Calls `visit(info, channel)` for each channel and layer of a bundle, with a name such as "sounds[1]", and
/// `other(info, field)` for its other fields.
void each_part(Bundle& bundle, auto visit, auto other) {
    for_each_field(bundle, [&]<class T>(FieldInfo info, T& field) {
        if constexpr (std::is_array_v<T>) {
            const std::string list = info.name;
            for (int index = 0; auto& layer : field) {
                const std::string name = list + "[" + std::to_string(index++) + "]";
                info.name = name.c_str();
                visit(info, layer);
            }
        } else if constexpr (Channel<T>) {
            visit(info, field);
        } else {
            other(info, field);
        }
    });
}
void each_part(Bundle& bundle, auto visit) {
    each_part(bundle, visit, [](const FieldInfo& /*info*/, const auto& /*field*/) {});
}

/// Gives a field that is at rest a modest value. False if it is of a kind that has none.
template <std::regular T>
bool give_modest_value(const FieldInfo& info, T& value) {
    const Fix share = Fix::from_double(lesser(info.usual.high, 1000.0) / 4);
    if constexpr (std::same_as<T, Fix>) {
        value = share;
    } else if constexpr (std::same_as<T, int>) {
        value = share.to_int();
    } else if constexpr (std::same_as<T, Vec3>) {
        value += Vec3{0.25_fx, 0.25_fx};
    } else if constexpr (std::same_as<T, Color>) {
        value.a = 255;
    } else if constexpr (std::same_as<T, OptionalId>) {
        value = presets::Sfx::impact;
    }
    return OneOf<T, Fix, int, Vec3, Color, OptionalId>;
}

/// Gives a channel what it lacks to play: a duration, a chance, and a size in the first field that will do. The field
/// at `kept` stays as it is. If that leaves no way, nothing changes.
template <Channel T>
void turn_on(T& channel, const void* kept = nullptr) {
    T timed = channel;
    if constexpr (requires { channel.duration; }) {
        if (timed.duration <= Duration{} && kept != &channel.duration) { timed.duration = 200_ms; }
    }
    if (timed.chance <= Fix{} && kept != &channel.chance) { timed.chance = 1_fx; }

    T made = timed;
    for_each_field(channel, [&]<class Member>(const FieldInfo& info, const Member& own) {
        if (is_on(made) || kept == &own) { return; }
        made = timed;
        for_each_field(made, [&info](const FieldInfo& same, auto& field) {
            if (std::string_view{same.name} == info.name) { give_modest_value(info, field); }
        });
    });
    if (is_on(made)) { channel = made; }
}

/// Which channels are fired, by name. It is no part of the tuning.
struct Mixing {
    std::set<std::string> muted;
    std::set<std::string> soloed;

    [[nodiscard]] bool is_heard(const std::string& name) const {
        return !muted.contains(name) && (soloed.empty() || soloed.contains(name));
    }
    [[nodiscard]] Bundle of(Bundle bundle) const {
        each_part(bundle, [this](const FieldInfo& info, auto& channel) {
            if (!is_heard(info.name)) { channel = {}; }
        });
        return bundle;
    }
};

}  // namespace thwack::detail

#pragma once

// What the inspector does to one bundle. Nothing here draws.

#include <set>

#include "../tuning/entries.hpp"

namespace thwack::detail {

/// Gives a field that is at rest a modest value, if it is of a kind that has one.
inline void give_modest_value(const FieldInfo& info, Value value) {
    const Fix share = Fix::from_double(lesser(info.usual.high, 1000.0) / 4);
    const Type* type = value.type;
    if (type == &type_of<Fix>) { set_typed(value, share); }
    if (type == &type_of<int>) { set_typed(value, share.to_int()); }
    if (type == &type_of<Vec3>) { set_typed(value, typed<Vec3>(value) + Vec3{0.25_fx, 0.25_fx}); }
    if (type == &type_of<Color>) { value.set_bits(value.bits() | 0xFF000000); }
    if (type == &type_of<OptionalId>) { set_typed<OptionalId>(value, presets::Sfx::impact); }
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
    for (const Field& field : type_of<T>.members()) {
        if (is_on(made) || field.info == nullptr || kept == value_of(channel)[field].bytes) { continue; }
        made = timed;
        give_modest_value(*field.info, value_of(made)[field]);
    }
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
    /// The names are those of one beat's channels, and a solo silences the other beats.
    [[nodiscard]] Sequence of(const Sequence& sequence, int beat) const {
        Sequence heard = soloed.empty() ? sequence : Sequence{.clock = sequence.clock};
        heard.beats[beat] = sequence.beats[beat];
        heard.beats[beat].bundle = of(sequence.beats[beat].bundle);
        return heard;
    }
};

}  // namespace thwack::detail

#pragma once

// Numbers that peers compare before a match, to see that they will play by the same rules.

#include "../feedback/state.hpp"
#include "hasher.hpp"
#include "rule_hasher.hpp"

namespace thwack {

/// Rises when a release changes the bits that the same calls give. It is part of every fingerprint.
inline constexpr std::uint32_t simulation_version = 3;

/// Of the simulation version, the capacity and the settings.
template <Capacity C>
[[nodiscard]] constexpr std::uint64_t fingerprint(const BasicState<C>& state) {
    detail::Hasher hasher;
    hasher.add_word(simulation_version);
    hasher.add_by_field(C);
    hasher.add(state.settings());
    return hasher.result();
}

/// Of those and of all that the rules hold. A rule is a `Bundle`, `Tiers`, `Settings`, a `Tuning`, `presets::all`, a
/// number, a struct with a `fields` list, or a range of any of these. Their order counts.
template <Capacity C, detail::Rule First, detail::Rule... Rest>
[[nodiscard]] constexpr std::uint64_t fingerprint(const BasicState<C>& state, const First& first, const Rest&... rest) {
    return detail::hash_rules<detail::Scope::everything>(fingerprint(state), first, rest...);
}

/// Of only what can change gameplay, so peers whose effects differ still agree. It goes with `gameplay_checksum`.
template <Capacity C, detail::Rule... Rules>
[[nodiscard]] constexpr std::uint64_t gameplay_fingerprint(const BasicState<C>& state, const Rules&... rules) {
    return detail::hash_rules<detail::Scope::gameplay>(simulation_version, C, state.settings(), rules...);
}

/// As `gameplay_fingerprint`, without the seed of the state or of any `Settings` among the rules.
template <Capacity C, detail::Rule... Rules>
[[nodiscard]] constexpr std::uint64_t lobby_fingerprint(const BasicState<C>& state, const Rules&... rules) {
    return detail::hash_rules<detail::Scope::lobby>(simulation_version, C, state.settings(), rules...);
}

}  // namespace thwack

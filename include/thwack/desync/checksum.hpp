#pragma once

// Numbers that peers compare during a match, to see that their states agree.

#include "../feedback/state.hpp"
#include "fingerprint.hpp"
#include "hasher.hpp"

namespace thwack {

/// Of the whole state. It is the same on every platform, and for every capacity that has lost nothing.
template <Capacity C>
[[nodiscard]] constexpr std::uint64_t checksum(const BasicState<C>& state) {
    detail::Hasher hasher;
    hasher.add(detail::Access::data(state));
    return hasher.result();
}

/// Of the clocks, pauses, slow motion, meters, shot marks and `rng()`, and the settings that steer them.
template <Capacity C>
[[nodiscard]] constexpr std::uint64_t gameplay_checksum(const BasicState<C>& state) {
    const Settings& settings = state.settings();
    detail::Hasher hasher;
    hasher.add_word(settings.seed);
    hasher.add_word(settings.pauses_wait ? 1 : 0);
    hasher.add(settings.near_miss);
    hasher.add(settings.focus);
    hasher.add(settings.risk);
    hasher.add(detail::Access::data(state).gameplay);
    return hasher.result();
}

/// Folds a checksum in half, for netcode that carries 32 bits.
[[nodiscard]] constexpr std::uint32_t checksum32(std::uint64_t sum) {
    return static_cast<std::uint32_t>(sum ^ (sum >> 32));
}
/// The state's whole `checksum`, folded to 32 bits.
template <Capacity C>
[[nodiscard]] constexpr std::uint32_t checksum32(const BasicState<C>& state) {
    return checksum32(checksum(state));
}

}  // namespace thwack

#pragma once

// The checksums of a game's own struct.

#include "checksum.hpp"

namespace thwack {
namespace detail {

/// Each scalar is one word, so neither padding nor the platform shows.
template <Scope Covered, class T>
constexpr void hash_member(Hasher& hasher, const T& value) {
    constexpr bool gameplay_only = Covered != Scope::everything;
    if constexpr (is_padding<T> || Bookkeeping<T> || (gameplay_only && Cosmetic<T>)) {
    } else if constexpr (is_state<T>) {
        hasher.add_word(gameplay_only ? thwack::gameplay_checksum(value) : thwack::checksum(value));
    } else if constexpr (gameplay_only && std::same_as<T, Playing>) {
        hasher.add_word(Access::gameplay(value));
    } else if constexpr (OneOf<T, Bundle, Tiers, Settings>) {
        hasher.add_word(hash_rules<Covered>(value));
    } else if constexpr (PortableScalar<T>) {
        hasher.add_word(bits_of(value));
    } else if constexpr (FixedArray<T>) {
        for (std::size_t i = 0; i < array_length<T>; ++i) { hash_member<Covered>(hasher, value[i]); }
    } else if constexpr (Tabular<T>) {
        hasher.add_word(pair_of(value.counts.dropped, value.counts.rows));
        for (const auto& row : value.rows()) { hash_member<Covered>(hasher, row); }
    } else if constexpr (GameStruct<T>) {
        T::fields([&](const char* /*name*/, auto member) { hash_member<Covered>(hasher, value.*member); });
    } else {
        refuse_member<T>();
    }
}

template <Scope Covered, GameStruct Game>
constexpr u64 hash_game(const Game& game) {
    Hasher hasher;
    hash_member<Covered>(hasher, game);
    return hasher.result();
}

}  // namespace detail

/// Of every field in a struct's `fields` list. Equal values give the same number on every platform.
template <detail::GameStruct Game>
[[nodiscard]] constexpr std::uint64_t checksum(const Game& game) {
    return detail::hash_game<detail::Scope::everything>(game);
}

/// Of the game's own fields, and of only the gameplay in the library's values: a state, a `Playing`, a bundle or
/// settings. A `TraumaShake` or a `FlashTimer` has none. This is the one for netcode to compare.
template <detail::GameStruct Game>
[[nodiscard]] constexpr std::uint64_t gameplay_checksum(const Game& game) {
    return detail::hash_game<detail::Scope::gameplay>(game);
}

/// `checksum`, for netcode that carries 32 bits.
template <detail::GameStruct Game>
[[nodiscard]] constexpr std::uint32_t checksum32(const Game& game) {
    return checksum32(detail::hash_game<detail::Scope::everything>(game));
}

}  // namespace thwack

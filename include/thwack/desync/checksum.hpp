#pragma once

// Numbers that peers compare during a match, to see that their states agree.

#include "../feedback/compiled_types.hpp"
#include "../schema/portable.hpp"
#include "hasher.hpp"
#include "rule_hasher.hpp"

namespace thwack {
namespace detail {

template <class Lazy = void>
constexpr u64 hash_whole(Scope scope, Value whole);

/// Each scalar is one word, so neither padding nor the platform shows.
template <class Lazy>
constexpr void hash_scalars(Hasher<Lazy>& hasher, Scope scope, Value value) {
    const Type& type = *value.type;
    if (type.is_scalar()) {
        hasher.add_word(value.bits());
    } else if (type.is(trait::state)) {
        hasher.add_word(hash_whole<Lazy>(scope, value));
    } else if (type.is(trait::bundle | trait::tiers)) {
        hasher.add_word(hash_rule_value<Lazy>(scope, {}, value));
    } else if (type.kind != Kind::record) {
        if (type.kind == Kind::table) { hasher.add_word(pair_of(value.dropped(), value.length())); }
        for (u32 i = 0; i < value.length(); ++i) { hash_scalars(hasher, scope, value.at(i)); }
    } else if (scope == Scope::everything || !type.is(trait::cosmetic)) {
        for (const Field& field : type.members()) {
            if (is_covered(scope, field)) { hash_scalars(hasher, scope, value[field]); }
        }
    }
}

/// Of a game's struct, or of a state. That has no bytes between its fields, so it is hashed as memory.
template <class Lazy>
constexpr u64 hash_whole(Scope scope, Value whole) {
    Hasher<Lazy> hasher;
    if (!whole.type->is(trait::state)) {
        hash_scalars(hasher, scope, whole);
        return hasher.result();
    }
    const Value data = whole[whole.type->fields[0]];
    for (const Field& part : data.type->members()) {
        if (!is_covered(scope, part)) { continue; }
        // Only the settings mix gameplay with the rest.
        const bool is_all_covered = scope == Scope::everything || part.type->has(trait::table);
        is_all_covered ? hasher.add(data[part]) : hash_scalars(hasher, scope, data[part]);
    }
    return hasher.result();
}

template <Listed T>
constexpr u64 checksum_of(Scope scope, const T& whole) {
    if constexpr (GameStruct<T>) { require_portable<T>(); }
    return with_value(whole, [scope](Value value) { return THWACK_DETAIL_CALL(hash_whole<>, scope, value); });
}

}  // namespace detail

/// Of the whole state. It is the same on every platform, and for every capacity that has lost nothing.
template <Capacity C>
[[nodiscard]] constexpr std::uint64_t checksum(const BasicState<C>& state) {
    return detail::checksum_of(detail::Scope::everything, state);
}

/// Of the clocks, pauses, slow motion, meters, shot marks and `rng()`, and the settings that steer them.
template <Capacity C>
[[nodiscard]] constexpr std::uint64_t gameplay_checksum(const BasicState<C>& state) {
    return detail::checksum_of(detail::Scope::gameplay, state);
}

/// Of every field in a struct's `fields` list. Equal values give the same number on every platform.
///
/// A field may be an integer, a `bool`, an enum, a `float`, a `double`, a C array, a `std::array`, a state, one of the
/// library's values, or another struct with a list. Any other type does not compile. Floats count by their bits, so it
/// is up to the game to make them agree. A class that derives from a state counts as that state alone, so hold the
/// state as a member.
template <detail::GameStruct Game>
[[nodiscard]] constexpr std::uint64_t checksum(const Game& game) {
    return detail::checksum_of(detail::Scope::everything, game);
}

/// Of the game's own fields, and of only the gameplay in the library's values: a state, a `Playing`, a bundle or
/// settings. A `TraumaShake` or a `FlashTimer` has none. This is the one for netcode to compare.
template <detail::GameStruct Game>
[[nodiscard]] constexpr std::uint64_t gameplay_checksum(const Game& game) {
    return detail::checksum_of(detail::Scope::gameplay, game);
}

/// Folds a checksum in half, for netcode that carries 32 bits.
[[nodiscard]] constexpr std::uint32_t checksum32(std::uint64_t sum) {
    return static_cast<std::uint32_t>(sum ^ (sum >> 32));
}

/// The whole `checksum` of a state or of a game's struct, folded to 32 bits.
template <detail::Listed T>
[[nodiscard]] constexpr std::uint32_t checksum32(const T& whole) {
    return checksum32(thwack::checksum(whole));
}

}  // namespace thwack

#pragma once

// Numbers that peers compare before a match, to see that they will play by the same rules.

#include "../feedback/compiled_types.hpp"
#include "../schema/portable.hpp"
#include "rule_hasher.hpp"

namespace thwack {

/// Rises when a release changes the bits that the same calls give. It is part of every fingerprint.
inline constexpr std::uint32_t simulation_version = 3;

namespace detail {

template <class T>
concept Iterable = std::is_array_v<T> || requires(const T& range) { range.begin() != range.end(); };

/// A type outside the core becomes a rule by an overload of `hash_own_rule`.
template <class T>
concept OwnRule = requires(const T& rule) { hash_own_rule(Scope{}, Place{}, rule); };

template <class T>
concept Rule =
    scalar_kind<T>() != Kind::bytes || GameStruct<T> || Iterable<T> || OneOf<T, presets::Named> || OwnRule<T>;

/// Goes through the ranges and the pointers that rules may have, down to the values that have a table.
template <class T>
constexpr u64 hash_rule(Scope scope, Place place, const T& rule) {
    constexpr u32 refused = trait::unportable | trait::heir_of_state | trait::state;
    const auto hash = [&](Value value) { return THWACK_DETAIL_CALL(hash_rule_value<>, scope, place, value); };
    u64 sum = 0;
    if constexpr (OwnRule<T>) {
        sum = hash_own_rule(scope, place, rule);
    } else if constexpr (OneOf<T, Bundle, Tiers, Sequence, Settings>) {
        sum = with_value(rule, hash);
    } else if constexpr (OneOf<T, Capacity>) {
        // Asking for fewer players than every state has changes nothing in it.
        const Capacity seated = rule.with(&Capacity::players, static_cast<u32>(seats_for(rule.players)));
        sum = with_value(scope == Scope::everything ? rule : seated, hash);
    } else if constexpr (OneOf<T, presets::Named>) {
        sum = hash_rule(scope, place.named(rule.name), *rule.bundle);
    } else if constexpr (Iterable<T> && !Listed<T>) {
        for (u64 index = 0; const auto& element : rule) {
            sum +=
                hash_rule(scope, OneOf<decltype(element), const presets::Named&> ? place : place.at(index++), element);
        }
    } else if constexpr (GameStruct<T> && type_of<T>.has(refused)) {
        T::fields([&](const char* name, auto member) { sum += hash_rule(scope, place.named(name), rule.*member); });
    } else {
        require_portable<T, refused>();
        sum = with_value(rule, hash);
    }
    return sum;
}

/// Of a state's own rules and then these, each at its place in the list.
template <class Room, class Own, Rule... Given>
constexpr u64 fingerprint_of(Scope scope, const Room& capacity, const Own& settings, const Given&... rules) {
    u64 sum = hash_rule(scope, Place{}.at(0), capacity) + hash_rule(scope, Place{}.at(1), settings);
    [[maybe_unused]] u64 index = 2;
    ((sum += hash_rule(scope, Place{}.at(index++), rules)), ...);
    return hash_of(sum, simulation_version, static_cast<u8>(scope));
}

}  // namespace detail

/// Of the simulation version, the capacity, the settings, and all that the rules hold. A rule is a `Bundle`, `Tiers`, a
/// `Sequence`, `Settings`, a `Tuning`, `presets::all`, a number, a struct with a `fields` list, or a range of any of
/// these. Their order counts.
///
/// Peers whose fingerprints are equal can compare `checksum`. A struct's fields and a tuning's entries count by name,
/// and a range's elements by index. A tuning's names may differ in letter case, hyphens and underscores. If a tuning's
/// bundles replace some that are built into the game, pass the bundles that result.
template <Capacity C, detail::Rule... Rules>
[[nodiscard]] constexpr std::uint64_t fingerprint(const BasicState<C>& state, const Rules&... rules) {
    return detail::fingerprint_of(detail::Scope::everything, C, state.settings(), rules...);
}

/// Of only what can change gameplay, so peers whose effects differ still agree. It goes with `gameplay_checksum`.
///
/// - Of the settings: `seed`, `tick_rate`, `pixel`, `pauses_wait`, `near_miss`, `focus` and `risk`.
/// - Of the capacity: the players, and the tables that gameplay uses.
/// - Of a bundle: its pauses and its slow motion, where they are on. If any is, also its `priority`, `clock` and
///   `repeat`. If one has a cooldown, also its `id`. A bundle with no gameplay adds nothing, so one may be added to a
///   tuning or a struct.
/// - Of tiers: the three bundles, and each threshold whose two sides differ in gameplay.
/// - Of a sequence: each beat whose bundle has gameplay, with its delay and strength, and the sequence's clock.
/// - Of a struct: its fields, but not a cosmetic channel such as a `Shake`. A number or an enum always counts.
template <Capacity C, detail::Rule... Rules>
[[nodiscard]] constexpr std::uint64_t gameplay_fingerprint(const BasicState<C>& state, const Rules&... rules) {
    return detail::fingerprint_of(detail::Scope::gameplay, C, state.settings(), rules...);
}

/// As `gameplay_fingerprint`, without the seed of the state or of any `Settings` among the rules.
template <Capacity C, detail::Rule... Rules>
[[nodiscard]] constexpr std::uint64_t lobby_fingerprint(const BasicState<C>& state, const Rules&... rules) {
    return detail::fingerprint_of(detail::Scope::lobby, C, state.settings(), rules...);
}

}  // namespace thwack

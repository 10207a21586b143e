#pragma once

// Saves that open on every platform and in every later version. docs/formats.md describes the formats.

#include <span>

#include "../schema/portable.hpp"
#include "game_loader.hpp"

namespace thwack {
namespace detail {

inline constexpr u32 unsaveable = trait::unportable | trait::heir_of_state | trait::repeats_a_name;

/// Returns the size, and writes nothing unless the buffer holds that.
template <Listed T>
constexpr std::size_t try_to_save(const T& whole, std::span<std::byte> buffer) {
    if constexpr (GameStruct<T>) { require_portable<T, unsaveable>(); }
    return with_value(
        whole, [buffer](Value value) { return THWACK_DETAIL_CALL(write_save<>, value, buffer.data(), buffer.size()); });
}

}  // namespace detail

/// The bytes that `save` would write now. It changes as the state does.
template <Capacity C>
[[nodiscard]] constexpr std::size_t save_size(const BasicState<C>& state) {
    return detail::try_to_save(state, {});
}

/// Returns the part of `buffer` that was written, or an empty span, with nothing written, when it is
/// too short. `max_save_size` is always enough.
template <Capacity C>
[[nodiscard]] constexpr std::span<std::byte> save(const BasicState<C>& state, std::span<std::byte> buffer) {
    const std::size_t size = detail::try_to_save(state, buffer);
    return size <= buffer.size() ? buffer.first(size) : std::span<std::byte>{};
}

/// A refusal leaves `state` as it was. Bytes after the save's end are ignored.
template <Capacity C>
constexpr Result load(BasicState<C>& state, std::span<const std::byte> bytes) {
    detail::SaveBody body;
    // With `auto`, clang does not compile the loader for a file that never loads.
    const Result result = detail::with_value(
        state, [&](auto value) { return THWACK_DETAIL_CALL(load_state<>, value, {bytes.data(), bytes.size()}, body); });
    if (result && body.version == 1) { THWACK_DETAIL_CALL(v1::upgrade<>, detail::Access::data(state).ref()); }
    return result;
}

/// The bytes that `save` would write now. It changes with the game's values.
template <detail::GameStruct Game>
[[nodiscard]] constexpr std::size_t save_size(const Game& game) {
    return detail::try_to_save(game, {});
}

/// Saves every field in a struct's `fields` list. Returns the part of `buffer` that was written, or an empty span,
/// with nothing written, when it is shorter than `save_size(game)`.
template <detail::GameStruct Game>
[[nodiscard]] constexpr std::span<std::byte> save(const Game& game, std::span<std::byte> buffer) {
    const std::size_t size = detail::try_to_save(game, buffer);
    return size <= buffer.size() ? buffer.first(size) : std::span<std::byte>{};
}

/// A field that the save lacks keeps the value that it has. A refusal leaves all of `game` as it was.
///
/// An enum must be an `enum class` or name its underlying type. The library checks the ranges of its own values. Those
/// of the game's numbers and enums are the game's to check.
template <detail::GameStruct Game>
    requires(!std::is_const_v<Game>)
constexpr Result load(Game& game, std::span<const std::byte> bytes) {
    using namespace detail;
    require_portable<Game, unsaveable | trait::closed_enum>();
    Scratch<type_of<Game>.largest_checked + 1> spare;
    return with_value(game, [&](auto value) {
        return THWACK_DETAIL_CALL(load_game<>, value, {bytes.data(), bytes.size()}, spare.bytes);
    });
}

}  // namespace thwack

#pragma once

// The game's names for things.

#include <compare>

#include "../math/integer.hpp"

namespace thwack {
namespace detail {

template <class T>
concept IdSource = Integer<T> || std::is_enum_v<T>;

/// What fits in 32 bits, with a sign or without, keeps them. The factor spreads the upper half so that handles made of
/// an index and a generation stay apart.
template <IdSource T>
THWACK_DETAIL_INLINE u32 folded_id(T source) {
    if constexpr (sizeof(T) <= sizeof(u32)) {
        return static_cast<u32>(source);
    } else if constexpr (std::is_enum_v<T>) {
        return folded_id(static_cast<std::underlying_type_t<T>>(source));
    } else {
        const auto bits = static_cast<u64>(source);
        const bool is_small_negative = std::is_signed_v<T> && ~bits <= INT32_MAX;
        return static_cast<u32>(is_small_negative ? bits : bits + (bits >> 32) * 0x9E3779B1U);
    }
}

}  // namespace detail

/// A name that the game chooses for an actor, a cue, a key, a slot or a serial. Every value is valid.
struct Id {
    std::uint32_t value = 0;  ///< The game's own number. It needs no registering.

    /// 0, which is an id like any other.
    constexpr Id() = default;
    /// A number that fits in 32 bits keeps them. A 64-bit handle has its upper half folded in. So to find an object
    /// from an id that the library gives back, compare that with `Id{handle}`.
    template <detail::IdSource T>
    THWACK_DETAIL_INLINE Id(T source) : value{detail::folded_id(source)} {}
    /// In the order of their values.
    friend constexpr auto operator<=>(const Id&, const Id&) = default;
};

/// An Id that may be left out, so that an event with no target does not land on actor 0.
struct OptionalId {
    std::uint32_t value = 0;  ///< 0 when it is left out.
    bool given = false;       ///< False when it is left out.

    /// Left out.
    constexpr OptionalId() = default;
    /// Given, even if it is 0.
    template <std::convertible_to<Id> T>
    THWACK_DETAIL_INLINE OptionalId(T source) : value{static_cast<Id>(source).value}, given{true} {}

    /// Test `given` first: one that is left out gives 0.
    [[nodiscard]] THWACK_DETAIL_INLINE Id id() const { return value; }

    /// One that is left out equals no id, and comes before them all.
    friend constexpr auto operator<=>(const OptionalId&, const OptionalId&) = default;
};

}  // namespace thwack

#pragma once

// What a game's own struct may hold, for its checksums, its saves and its dump.

#include "../base/text.hpp"
#include "../fwd.hpp"
#include "../save/sections.hpp"

namespace thwack::detail {

template <class T>
inline constexpr bool is_state = false;
template <Capacity C>
inline constexpr bool is_state<BasicState<C>> = true;

template <Capacity C>
constexpr void takes_state(const BasicState<C>& /*state*/) {}

/// A state, or a class derived from one.
template <class T>
concept StateLike = requires(const T& value) { detail::takes_state(value); };

template <class T>
concept GameStruct = Listed<T> && !StateLike<T>;

template <class T, class... Types>
concept OneOf = (std::same_as<T, Types> || ...);

/// One value of up to 64 bits, which means the same on every platform.
template <class T>
concept PortableScalar = ((std::integral<T> || std::is_enum_v<T>) && sizeof(T) <= 8) ||
                         OneOf<T, float, double, Fix, Duration, Time, Color, Id, OptionalId>;

/// The length of a C array or a std::array, which is told by its shape so that <array> is not needed. Otherwise 0.
template <class T>
inline constexpr std::size_t array_length = std::extent_v<T>;
template <template <class, std::size_t> class Array, class Element, std::size_t N>
    requires std::is_aggregate_v<Array<Element, N>> && (sizeof(Array<Element, N>) == N * sizeof(Element))
inline constexpr std::size_t array_length<Array<Element, N>> = N;

template <class T>
concept FixedArray = array_length<T> > 0 && !Listed<T> && requires(T& array) { array[0]; };

template <class T>
constexpr void refuse_member() {
    static_assert(!StateLike<T>, "hold a state as a member of its own type, and not as a base class or among rules");
    static_assert(StateLike<T>,
                  "Thwack cannot walk a member of this type: use an integer, a bool, an enum, a float, a double, an "
                  "array, or a struct with a `fields` list");
}

/// A scalar as 64 bits that depend only on its value. The width of a `long` or a `size_t` differs between platforms,
/// and so does the sign of a `char`.
template <PortableScalar T>
constexpr u64 bits_of(const T& value) {
    if constexpr (std::is_enum_v<T>) {
        return bits_of(static_cast<std::underlying_type_t<T>>(value));
    } else if constexpr (std::same_as<T, char>) {
        return static_cast<u8>(value);
    } else if constexpr (std::integral<T>) {
        return static_cast<u64>(value);  // NOLINT(bugprone-signed-char-misuse): the sign is meant to extend.
    } else if constexpr (std::floating_point<T>) {
        return std::bit_cast<std::conditional_t<std::same_as<T, float>, u32, u64>>(value);
    } else {
        u64 bits = 0;
        auto keep = [&bits](u64 scalar, int /*bytes*/) { bits = scalar; };
        each_scalar(value, keep);
        return bits;
    }
}

}  // namespace thwack::detail

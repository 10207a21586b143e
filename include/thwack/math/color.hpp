#pragma once

// Colours, and how they blend and fade.

#include "fix.hpp"

namespace thwack {

/// Straight (not premultiplied) alpha, a byte for each channel.
struct Color {
    std::uint8_t r = 0;  ///< Red, 0 to 255.
    std::uint8_t g = 0;  ///< Green, 0 to 255.
    std::uint8_t b = 0;  ///< Blue, 0 to 255.
    std::uint8_t a = 0;  ///< Opacity, from 0 for clear to 255.

    /// Clear black.
    constexpr Color() = default;
    /// "#RRGGBB", which is opaque, or "#RRGGBBAA". Any other text does not compile.
    template <std::size_t Size>
    consteval Color(const char (&text)[Size]) {
        bool is_right = (Size == 8 || Size == 10) && text[0] == '#' && text[Size - 1] == '\0';
        std::uint32_t digits = 0;
        for (std::size_t i = 1; i + 1 < Size; ++i) {
            const int letter = text[i] | 0x20;
            const bool is_digit = text[i] >= '0' && text[i] <= '9';
            is_right = is_right && (is_digit || (letter >= 'a' && letter <= 'f'));
            digits = digits << 4 | static_cast<std::uint32_t>(is_digit ? text[i] - '0' : letter - 'a' + 10);
        }
        if (!is_right) { detail::refuse_at_compile_time(R"(write a colour as "#RRGGBB" or "#RRGGBBAA", in hex)"); }
        *this = Size == 8 ? rgb(digits) : from_rgba(digits);
    }
    /// A variable that holds 0xRRGGBBAA.
    constexpr Color(const std::uint32_t& value)
        : r{static_cast<std::uint8_t>(value >> 24)},
          g{static_cast<std::uint8_t>(value >> 16)},
          b{static_cast<std::uint8_t>(value >> 8)},
          a{static_cast<std::uint8_t>(value)} {}
    ///@{
    /// A literal 0xRRGGBBAA. One from 0x100 to 0xFFFFFF does not compile, since it may have been typed with six digits.
    template <std::same_as<int> T>
    consteval Color(T&& literal) : Color{static_cast<unsigned>(literal)} {}
    template <std::same_as<unsigned> T>
    constexpr Color(T&& literal) : Color{from_rgba(literal)} {
        if (std::is_constant_evaluated() && literal >= 0x100 && literal <= 0xFFFFFF) {
            detail::refuse_at_compile_time(R"(this may be six digits or eight: write "#RRGGBB" or "#RRGGBBAA")");
        }
    }
    ///@}

    /// From any 0xRRGGBBAA, such as one that is computed.
    [[nodiscard]] static constexpr Color from_rgba(std::uint32_t value) {
        return {static_cast<const std::uint32_t&>(value)};
    }
    /// Opaque, from the six digits of 0xRRGGBB.
    [[nodiscard]] static constexpr Color rgb(std::uint32_t digits) { return from_rgba(digits << 8 | 0xFF); }

    /// Packed as 0xRRGGBBAA.
    [[nodiscard]] constexpr std::uint32_t rgba() const {
        return std::uint32_t{r} << 24 | std::uint32_t{g} << 16 | std::uint32_t{b} << 8 | a;
    }
    /// All four bytes count, even in a clear colour.
    THWACK_DETAIL_INLINE friend bool operator==(const Color& one, const Color& other) {
        return std::bit_cast<std::uint32_t>(one) == std::bit_cast<std::uint32_t>(other);
    }
};

namespace detail {

constexpr u8 blend_byte(u8 from, u8 to, i64 t) {
    return static_cast<u8>(bounded<i64>(from + mul_shift(to - from, t, 30), 0, 255));
}

/// Clear black and clear white stand for nothing at all. Any other clear colour was chosen for its hue.
constexpr bool is_nothing(Color color) { return color.rgba() == 0 || color.rgba() == 0xFFFFFF00; }

/// On the way to or from nothing, only the opacity changes. Exact at 0 and 1.
constexpr Color blend(Color from, Color to, i64 t) {
    if (is_nothing(from) != is_nothing(to) && t != 0 && t != one_q30) {
        Color held = is_nothing(from) ? to : from;
        held.a = blend_byte(from.a, to.a, t);
        return held;
    }
    from.r = blend_byte(from.r, to.r, t);
    from.g = blend_byte(from.g, to.g, t);
    from.b = blend_byte(from.b, to.b, t);
    from.a = blend_byte(from.a, to.a, t);
    return from;
}

constexpr Fix opacity_of(Color color) { return Fix{color.a} / 255; }

/// Multiplies the opacity. What becomes invisible is all zeros, so rest has one value.
THWACK_DETAIL_INLINE Color faded(Color color, Fix opacity) {
    color.a = static_cast<u8>(bounded<i64>((i64{color.a} * opacity.raw() + 32768) >> 16, 0, 255));
    return color.a == 0 ? Color{} : color;
}

}  // namespace detail

/// Each channel by itself, held to 0..255. To or from clear black or clear white, only the opacity changes.
[[nodiscard]] constexpr Color lerp(Color from, Color to, Fix t) { return detail::blend(from, to, detail::to_q30(t)); }

}  // namespace thwack

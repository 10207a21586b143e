#pragma once

// A colour as designers type it. It needs no heap and no library.

#include "../base/names.hpp"
#include "../math/color.hpp"

namespace thwack::detail {

/// The sixteen basic colours of CSS, and four more of its names.
inline constexpr const char* color_names =
    "black silver gray white maroon red purple fuchsia green lime olive yellow navy blue teal aqua orange cyan magenta "
    "grey";
inline constexpr u32 named_colors[] = {0x000000, 0xC0C0C0, 0x808080, 0xFFFFFF, 0x800000, 0xFF0000, 0x800080,
                                       0xFF00FF, 0x008000, 0x00FF00, 0x808000, 0xFFFF00, 0x000080, 0x0000FF,
                                       0x008080, 0x00FFFF, 0xFFA500, 0x00FFFF, 0xFF00FF, 0x808080};

/// What follows "rgb(": three numbers up to 255, and perhaps an opacity up to 1.
constexpr bool read_rgb(Word text, Color& value) {
    Word list = text.take_until(')');
    u32 number = 0;
    int count = 0;
    for (; !list.empty() && count < 4; ++count) {
        const Word part = trimmed(list.take_until(','));
        const Decimal exact = parse_decimal(part.first, part.last, 65536);
        if (!exact.valid || exact.value < 0 || exact.value > (count < 3 ? 255 : 1) * i64{65536}) { return false; }
        if (count < 3 && exact.value % 65536 != 0) { return false; }  // It may be a share of 1.
        number = number << 8 | static_cast<u32>(round_div(exact.value * (count < 3 ? 1 : 255), 65536));
        list.skip(',');
    }
    if (count < 3 || !list.empty() || !(trimmed(text) == ")")) { return false; }
    value = count == 3 ? Color::rgb(number) : Color{number};
    return true;
}

/// Six digits after 0x could be either end of the word, so they are refused. So are eight with no letter and no #.
constexpr bool read_typed(Word text, Color& value) {
    if (Word rest = text; place_in("rgb rgba", rest.take_until('(')) >= 0) {
        return rest.skip('(') && read_rgb(rest, value);
    }
    if (const int name = place_in(color_names, text); name >= 0) {
        value = Color::rgb(named_colors[name]);
        return true;
    }
    const Folded plain{text};
    Word digits = plain.word();
    const bool has_hash = digits.skip('#');
    const bool is_word = !has_hash && start_of(digits, 2) == "0x";
    digits.first += is_word ? 2 : 0;
    const bool is_short = has_hash && (digits.size() == 3 || digits.size() == 4);
    const std::size_t size = digits.size() * (is_short ? 2 : 1);
    bool is_marked = has_hash || is_word;
    u32 number = 0;
    for (const char c : digits) {
        if (!is_digit(c) && (c < 'a' || c > 'f')) { return false; }
        const auto digit = static_cast<u32>(is_digit(c) ? c - '0' : c - 'a' + 10);
        number = is_short ? number << 8 | digit * 17 : number << 4 | digit;
        is_marked = is_marked || !is_digit(c);
    }
    if (size == 6 ? is_word : size != 8 || !is_marked) { return false; }
    value = size == 6 ? Color::rgb(number) : Color{number};
    return true;
}

}  // namespace thwack::detail

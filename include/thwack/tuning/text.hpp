#pragma once

// The encodings that a tuning file may have besides UTF-8, and its line endings.

#include <locale>
#include <string>
#include <string_view>

#include "../math/integer.hpp"

namespace thwack::detail {

// The standard library has no conversion from UTF-16 that some version of it does not deprecate.
#if defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#elif defined(_MSC_VER)
#pragma warning(push)
#pragma warning(disable : 4996)
#endif
struct Utf16Codec : std::codecvt<char16_t, char8_t, std::mbstate_t> {};
#if defined(__GNUC__)
#pragma GCC diagnostic pop
#elif defined(_MSC_VER)
#pragma warning(pop)
#endif

/// Half of a surrogate pair becomes U+FFFD.
inline std::string utf8_of(std::u16string_view units) {
    std::u8string text(3 * units.size(), 0);
    const char16_t* const end = units.data() + units.size();
    char8_t* to = text.data();
    for (const char16_t* from = units.data(); from != end; ++from) {
        std::mbstate_t state{};
        Utf16Codec{}.out(state, from, end, from, to, text.data() + text.size(), to);
        if (from == end) { break; }
        to += std::u8string_view{u8"\uFFFD"}.copy(to, 3);
    }
    return {text.data(), to};
}

/// Of UTF-8, in which any stray byte is read as Windows-1252.
inline std::u16string utf16_of(std::string_view text) {
    // Where that differs from Latin-1, which is the start of Unicode.
    constexpr char16_t from_0x80[] =
        u"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\uFFFD\u017D\uFFFD"
        u"\uFFFD\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\uFFFD\u017E\u0178";
    const std::u8string bytes{text.begin(), text.end()};
    const char8_t* const end = bytes.data() + bytes.size();
    std::u16string units(bytes.size(), 0);
    char16_t* to = units.data();
    for (const char8_t* from = bytes.data(); from != end; ++from) {
        std::mbstate_t state{};
        Utf16Codec{}.in(state, from, end, from, to, units.data() + units.size(), to);
        if (from == end) { break; }
        *to++ = *from >= 0x80 && *from < 0xA0 ? from_0x80[*from - 0x80] : char16_t{*from};
    }
    return {units.data(), to};
}

/// In bytes, of a text that is not empty, as `utf16_of` reads it.
inline std::size_t first_character_size(std::string_view text) {
    if (static_cast<u8>(text[0]) < 0x80) { return 1; }
    const std::u16string units = utf16_of(text.substr(0, 4));
    const std::string first = utf8_of(units.substr(0, units[0] >= 0xD800 && units[0] < 0xDC00 ? 2 : 1));
    return text.starts_with(first) ? first.size() : 1;
}

/// Whether a file is UTF-16, and with which byte first.
enum class Width : u8 { narrow, little, big };

inline Width width_of(std::string_view file) {
    const bool has_wide_start = file.size() >= 2 && (file[0] == '\0') != (file[1] == '\0');
    if (file.starts_with("\xFE\xFF") || (has_wide_start && file[0] == '\0')) { return Width::big; }
    return has_wide_start || file.starts_with("\xFF\xFE") ? Width::little : Width::narrow;
}

/// Of a file in any of the encodings.
inline std::u16string units_of(std::string_view file) {
    const Width width = width_of(file);
    if (width == Width::narrow) { return utf16_of(file); }
    const std::size_t high = width == Width::big ? 0 : 1;
    std::u16string units;
    for (; file.size() >= 2; file.remove_prefix(2)) {
        units += static_cast<char16_t>(static_cast<u8>(file[high]) << 8 | static_cast<u8>(file[1 - high]));
    }
    return units;
}

inline std::string bytes_of(std::u16string_view units, Width width) {
    std::string file;
    for (const char16_t unit : units) {
        const char pair[] = {static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
        (file += pair[width == Width::big ? 1 : 0]) += pair[width == Width::big ? 0 : 1];
    }
    return file;
}

/// A file as UTF-8, with "\n" for every line ending, and without the byte order marks and the Ctrl+Z that joining files
/// leaves.
inline std::string decoded(std::string_view file) {
    const std::u16string units = units_of(file);
    std::u16string text;
    for (std::u16string_view rest = units; !rest.empty() && rest != u"\x1A";) {
        const bool is_mark = rest[0] == u'\uFEFF' && (text.empty() || text.back() == '\n');
        if (!is_mark) { text += rest[0] == '\r' ? u'\n' : rest[0]; }
        rest.remove_prefix(rest.starts_with(u"\r\n") ? 2 : 1);
    }
    return utf8_of(text);
}

}  // namespace thwack::detail

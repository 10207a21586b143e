#pragma once

// The encodings that a tuning file may have besides UTF-8, and its line endings.

#include <locale>
#include <string>
#include <string_view>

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
inline std::u8string utf8_of(std::u16string_view units) {
    std::u8string text(3 * units.size(), 0);
    const char16_t* from = units.data();
    const char16_t* const end = from + units.size();
    char8_t* to = text.data();
    while (from != end) {
        std::mbstate_t state{};
        Utf16Codec{}.out(state, from, end, from, to, text.data() + text.size(), to);
        if (from != end) {
            to += std::u8string_view{u8"\uFFFD"}.copy(to, 3);
            ++from;
        }
    }
    text.resize(static_cast<std::size_t>(to - text.data()));
    return text;
}

inline std::u8string from_utf16(std::u8string_view bytes, bool big_endian) {
    std::u16string units;
    for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
        units += static_cast<char16_t>(bytes[big_endian ? 0 : 1] << 8 | bytes[big_endian ? 1 : 0]);
    }
    return utf8_of(units);
}

/// UTF-8 stays as it is, and any other byte is read as Windows-1252.
inline std::u8string from_bytes(std::u8string_view bytes) {
    // Where that differs from Latin-1, which is the start of Unicode.
    constexpr char16_t from_0x80[] =
        u"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\uFFFD\u017D\uFFFD"
        u"\uFFFD\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\uFFFD\u017E\u0178";
    std::u8string text;
    while (!bytes.empty()) {
        std::mbstate_t state{};
        const auto valid = static_cast<std::size_t>(
            Utf16Codec{}.length(state, bytes.data(), bytes.data() + bytes.size(), bytes.size()));
        const char16_t stray = bytes[0] >= 0x80 && bytes[0] < 0xA0 ? from_0x80[bytes[0] - 0x80] : char16_t{bytes[0]};
        text += valid > 0 ? std::u8string{bytes.substr(0, valid)} : utf8_of({&stray, 1});
        bytes.remove_prefix(valid > 0 ? valid : 1);
    }
    return text;
}

/// A file as UTF-8, with "\n" for every line ending, and without the byte order marks and the Ctrl+Z that joining files
/// leaves.
inline std::string decoded(std::string_view file) {
    const std::u8string bytes{file.begin(), file.end()};
    const bool has_wide_start = file.size() >= 2 && (file[0] == '\0') != (file[1] == '\0');
    const bool is_big = file.starts_with("\xFE\xFF") || (has_wide_start && file[0] == '\0');
    const bool is_wide = is_big || has_wide_start || file.starts_with("\xFF\xFE");
    const std::u8string utf8 = is_wide ? from_utf16(bytes, is_big) : from_bytes(bytes);

    std::string text;
    for (std::u8string_view rest = utf8; !rest.empty() && rest != u8"\x1A";) {
        if (rest.starts_with(u8"\uFEFF") && (text.empty() || text.back() == '\n')) {
            rest.remove_prefix(3);
        } else {
            text += rest[0] == '\r' ? '\n' : static_cast<char>(rest[0]);
            rest.remove_prefix(rest.starts_with(u8"\r\n") ? 2 : 1);
        }
    }
    return text;
}

}  // namespace thwack::detail

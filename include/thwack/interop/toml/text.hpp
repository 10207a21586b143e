#pragma once

#include <algorithm>

#include "../tuning.hpp"

/// From the bytes of a file to text that is safe to hand to a TOML parser.
namespace thwack::detail {

inline void append_utf8(std::string& out, u32 code) {
    const int more = code < 0x80 ? 0 : (code < 0x800 ? 1 : (code < 0x10000 ? 2 : 3));
    constexpr u32 lead[] = {0, 0xC0, 0xE0, 0xF0};
    out += static_cast<char>(lead[more] | code >> (6 * more));
    for (int i = more - 1; i >= 0; --i) { out += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F)); }
}

inline std::u32string from_utf16(std::string_view bytes, bool big_endian) {
    std::u32string codes;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        const u32 unit = u32{static_cast<u8>(bytes[i + (big_endian ? 0 : 1)])} << 8 |
                         static_cast<u8>(bytes[i + (big_endian ? 1 : 0)]);
        if (unit >> 10 == 0x37 && !codes.empty() && codes.back() >> 10 == 0x36) {
            codes.back() = 0x10000 + ((codes.back() & 0x3FF) << 10 | (unit & 0x3FF));
        } else {
            codes += static_cast<char32_t>(unit);
        }
    }
    return codes;
}

/// A byte that is no part of a UTF-8 sequence is read as Windows-1252, as an old editor would have saved it.
inline std::u32string from_utf8(std::string_view bytes) {
    constexpr char16_t windows[] =
        u"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\uFFFD\u017D\uFFFD"
        u"\uFFFD\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\uFFFD\u017E\u0178";
    std::u32string codes;
    for (std::size_t i = 0; i < bytes.size();) {
        const auto lead = static_cast<u8>(bytes[i]);
        const auto size = static_cast<std::size_t>(std::countl_one(lead));
        bool whole = size >= 2 && size <= 4 && i + size <= bytes.size();
        u32 code = lead & (0xFFU >> (size + 1));
        for (std::size_t k = 1; whole && k < size; ++k) {
            whole = static_cast<u8>(bytes[i + k]) >> 6 == 2;
            code = code << 6 | (static_cast<u8>(bytes[i + k]) & 0x3FU);
        }
        whole = whole && code >= 0x80;
        codes +=
            static_cast<char32_t>(whole ? code : (lead >= 0x80 && lead < 0xA0 ? u32{windows[lead - 0x80]} : u32{lead}));
        i += whole ? size : 1;
    }
    return codes;
}

/// The characters of a file in UTF-8, UTF-16 or Windows-1252, with no BOM, and "\n" for every line ending.
inline std::u32string decoded(std::string_view bytes) {
    const bool wide = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
    const bool big = bytes.starts_with("\xFE\xFF") || (wide && bytes[0] == '\0');
    const std::u32string codes =
        big || wide || bytes.starts_with("\xFF\xFE") ? from_utf16(bytes, big) : from_utf8(bytes);
    std::u32string text;
    char32_t last = 0;
    for (const char32_t code : codes) {
        const bool is_bom = code == 0xFEFF && (text.empty() || text.back() == '\n');
        if (!is_bom && (code != '\n' || last != '\r')) {
            text += code == '\r' ? U'\n' : (code > 0x10FFFF || code >> 11 == 0x1B ? U'\uFFFD' : code);
        }
        last = code;
    }
    if (!text.empty() && text.back() == 0x1A) { text.pop_back(); }
    return text;
}

inline std::string utf8_of(std::u32string_view text) {
    std::string bytes;
    for (const char32_t code : text) { append_utf8(bytes, code); }
    return bytes;
}

struct Survey {
    bool has_comments = false;
    const char* fault = nullptr;  ///< The first reason not to hand the text to the parser.
    int line = 0;
};

inline bool is_bare_key(char32_t c) {
    return (c >= '0' && c <= '9') || c == '_' || c == '-' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Whether the table header that opens at `at` begins with a name.
inline bool header_has_name(const std::u32string& text, std::size_t at) {
    at = text.find_first_not_of(U" \t\u00A0", at + (text.compare(at, 2, U"[[") == 0 ? 2 : 1));
    return at != std::u32string::npos &&
           (is_bare_key(text[at]) || std::u32string_view{U"\"'\u201C\u2018"}.find(text[at]) != std::u32string::npos);
}

/// The index of the last character of the string that opens at `at`. Curly quotes, as a word processor
/// leaves them, become straight ones.
inline std::size_t skip_string(std::u32string& text, std::size_t at) {
    const auto straight = [](char32_t c) {
        return c == 0x201C || c == 0x201D ? U'"' : (c == 0x2018 || c == 0x2019 ? U'\'' : c);
    };
    const bool curly = straight(text[at]) != text[at];
    const char32_t quote = text[at] = straight(text[at]);
    const std::u32string triple(3, quote);
    const bool multiline = text.compare(at, 3, triple) == 0;
    for (at += multiline ? 3 : 1; at < text.size(); ++at) {
        if (curly && straight(text[at]) == quote) { text[at] = quote; }
        if (quote == '"' && text[at] == '\\') {
            ++at;
        } else if (multiline && text.compare(at, 3, triple) == 0) {
            return std::min(text.find_first_not_of(quote, at), text.size()) - 1;
        } else if (!multiline && (text[at] == quote || text[at] == '\n')) {
            return at;
        }
    }
    return text.size() - 1;
}

/// A quoted string with the same value and only ASCII in it.
inline std::u32string ascii_string(std::u32string_view quoted) {
    if (std::all_of(quoted.begin(), quoted.end(), [](char32_t c) { return c <= 0x7F; })) {
        return std::u32string{quoted};
    }
    const std::size_t quotes = quoted.size() > 6 && quoted[1] == quoted[0] && quoted[2] == quoted[0] ? 3 : 1;
    const bool is_literal = quoted[0] == '\'' && quoted.back() == '\'';
    std::u32string plain;
    for (std::size_t i = 0; i < quoted.size(); ++i) {
        const char32_t c = quoted[i];
        if (is_literal && (i < quotes || i >= quoted.size() - quotes)) {
            plain += '"';
        } else if (c > 0x7F || (is_literal && (c == '"' || c == '\\'))) {
            plain += U"\\U";
            for (int shift = 28; shift >= 0; shift -= 4) { plain += U"0123456789ABCDEF"[(c >> shift) & 15]; }
        } else {
            plain += c;
        }
    }
    return plain;
}

/// Makes the text ASCII, line for line, and drops what its comments say: toml++ 3.3 has undefined
/// behaviour on some other characters. It also finds nesting that would overflow the parser's stack,
/// and the mistakes on which that version asserts.
inline Survey survey(std::u32string& text) {
    Survey found;
    std::u32string open;
    int dots = 0;
    bool in_value = false;
    std::u32string ascii;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char32_t c = text[at];
        const auto is_one_of = [c](std::u32string_view set) { return set.find(c) != std::u32string_view::npos; };
        const auto refuse = [&](bool is_wrong, const char* fault) {
            if (!is_wrong || found.fault != nullptr) { return; }
            found.fault = fault;
            found.line = 1 + static_cast<int>(std::count(text.data(), text.data() + at, U'\n'));
        };
        if (c == '#') {
            found.has_comments = true;
            at = std::min(text.find('\n', at), text.size()) - 1;
        } else if (is_one_of(U"\"'\u201C\u2018")) {
            const std::size_t first = at;
            at = skip_string(text, at);
            ascii += ascii_string(std::u32string_view{text}.substr(first, at + 1 - first));
        } else if (is_one_of(U"\u00A0\u202F\u3000")) {
            ascii += ' ';
        } else if (is_one_of(U"[]{}=,\n")) {
            refuse(c == '[' && open.empty() && !in_value && !header_has_name(text, at),
                   "a table's header needs a name, as in [bundles.punch]");
            refuse(c == '}' && open.ends_with('['), "a list that opens with [ must close with ]");
            if (is_one_of(U"[{")) { open += c; }
            if (is_one_of(U"]}") && !open.empty()) { open.pop_back(); }
            in_value = c == '=' || (in_value && (c != '\n' || !open.empty()));
            dots = 0;
            ascii += c;
        } else {
            refuse(c > 0x7F, "a character from outside ASCII may stand only in quotes or in a comment");
            dots += c == '.' ? 1 : 0;
            ascii += c;
        }
        refuse(open.size() > tuning_depth_limit || dots >= tuning_depth_limit, "this is nested more than 16 deep");
    }
    text = std::move(ascii);
    return found;
}

}  // namespace thwack::detail

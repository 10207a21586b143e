#pragma once

// Mends what a word processor leaves around a file's strings, and takes out its comments.

#include <algorithm>

#include "text.hpp"
#include "typed_value.hpp"

namespace thwack::detail {

/// Takes off the start of `text` if it is one of these.
inline bool take_any(std::string_view& text, std::initializer_list<std::string_view> starts) {
    const auto* found = std::find_if(starts.begin(), starts.end(), [text](auto one) { return text.starts_with(one); });
    if (found != starts.end()) { text.remove_prefix(found->size()); }
    return found != starts.end();
}

/// Moves a character from the start of `rest` to `out` as "\uXXXX". False for ASCII, and for one that needs more
/// digits.
inline bool move_as_escape(std::string_view& rest, std::string& out) {
    const std::u8string start{rest.begin(), rest.begin() + std::min<std::ptrdiff_t>(std::ssize(rest), 3)};
    const char8_t* after = start.data();
    char16_t unit = 0;
    char16_t* filled = &unit;
    std::mbstate_t state{};
    Utf16Codec{}.in(state, after, after + start.size(), after, filled, filled + 1, filled);
    if (unit <= 0x7F) { return false; }
    out += (Text{} << "\\u").digits(unit, 16, 4).c_str();
    rest.remove_prefix(static_cast<std::size_t>(after - start.data()));
    return true;
}

/// Moves a string from the start of `rest` to `out`, and makes curly quotes around it straight. False if none is there.
inline bool move_string(std::string_view& rest, std::string& out) {
    const bool is_curly = rest[0] == '\xE2';
    const bool is_basic = take_any(rest, {"\"", "\xE2\x80\x9C"});
    if (!is_basic && !take_any(rest, {"'", "\xE2\x80\x98"})) { return false; }
    const char quote = is_basic ? '"' : '\'';
    const std::string triple(3, quote);
    const bool is_multiline = take_any(rest, {std::string_view{triple}.substr(1)});
    const std::string_view fence = std::string_view{triple}.substr(is_multiline ? 0 : 2);
    const auto closes = [&] {
        if (take_any(rest, {fence})) { return true; }
        return is_curly && !is_multiline &&
               (is_basic ? take_any(rest, {"\xE2\x80\x9C", "\xE2\x80\x9D"})
                         : take_any(rest, {"\xE2\x80\x98", "\xE2\x80\x99"}));
    };
    bool has_backslash = false;
    for (out += fence; !rest.empty() && (is_multiline || rest[0] != '\n');) {
        if (closes()) {
            out += fence;
            while (is_multiline && take_any(rest, {fence.substr(2)})) { out += quote; }
            break;
        }
        // toml++ looks for white space after a backslash in such a string, and crashes on some other characters.
        if (is_multiline && has_backslash && move_as_escape(rest, out)) { continue; }
        const bool is_escape = is_basic && rest[0] == '\\';
        has_backslash = has_backslash || is_escape;
        const std::size_t size = is_escape && rest.size() > 1 && static_cast<u8>(rest[1]) <= 0x7F ? 2 : 1;
        // Before a character from outside ASCII, a backslash stands for itself.
        if (is_escape && size == 1) { out += '\\'; }
        out += rest.substr(0, size);
        rest.remove_prefix(size);
    }
    return true;
}

struct Tidied {
    std::string text;      ///< Line for line, without its comments, in which TOML allows no control character.
    std::string skeleton;  ///< The same, with each string as one quote, and then a "\r" for each line break in it.
    bool has_comments = false;
};

inline Tidied tidied(std::string_view rest) {
    Tidied made;
    while (!rest.empty()) {
        const auto size = std::ssize(made.text);
        if (rest[0] == '#') {
            made.has_comments = true;
            rest.remove_prefix(lesser(rest.find('\n'), rest.size()));
        } else if (move_string(rest, made.text)) {
            made.skeleton += '"';
            made.skeleton.append(static_cast<std::size_t>(std::count(made.text.begin() + size, made.text.end(), '\n')),
                                 '\r');
        } else {
            Word after{rest};
            made.text += skip_space(after) ? ' ' : *after.first++;
            made.skeleton += made.text.back();
            rest = {after.first, after.size()};
        }
    }
    return made;
}

}  // namespace thwack::detail

#pragma once

// One pass over a file before toml++ reads it. It mends what a word processor leaves around strings, takes out
// comments, and stops at the mistakes on which toml++ 3.3 crashes. tests/tuning/toml_guards.sh shows each of those.

#include <map>
#include <set>

#include "text.hpp"
#include "tuning.hpp"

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
    const std::u16string units = utf16_of(string_of(start_of(rest, 3)));
    if (is_mid_character(rest[0]) || units.empty() || units[0] <= 0x7F) { return false; }
    out += (Text{} << "\\u").digits(units[0], 16, 4).c_str();
    rest.remove_prefix(utf8_of(units.substr(0, 1)).size());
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

/// As "1979-05-27T" and "1979-05-27 0" do, where toml++ passes over any underscores.
inline bool ends_in_half_a_time(std::string_view text) {
    const bool has_space = text.size() > 2 && is_digit(text.back()) && text[text.size() - 2] == ' ';
    if (!has_space && !text.ends_with('t') && !text.ends_with('T')) { return false; }
    text.remove_suffix(has_space ? 2 : 1);
    constexpr std::size_t longest = 128;  // That toml++ looks at.
    text.remove_prefix(text.size() - lesser(text.size(), longest));
    std::string date{text.substr(text.find_last_of(" \n=[,") + 1)};
    std::erase(date, '_');
    return date.size() == 10 && is_digit(date[0]) && date[4] == '-' && date[7] == '-';
}

/// Follows the shape of a file a character at a time, with each string as one quote.
class Guard {
public:
    /// What is wrong with `c` after `text`, or null.
    const char* take(char c, std::string_view text) {
        const bool continues_value = !in_key_ && std::string_view{" \n=[,"}.find(before_) == std::string_view::npos;
        const bool opens_header = c == '[' && in_key_ && (open_.empty() || (open_ == "[" && before_ == '['));
        const bool is_in_key = c == ' ' || c == '"' || is_bare_key(c);
        dots_ = c == '.' ? dots_ + 1 : (is_in_key ? dots_ : 0);

        if (static_cast<u8>(c) > 0x7F) {
            return "a character from outside ASCII may stand only in quotes or a comment";
        }
        if (needs_name_ && !opens_header && !is_in_key) { return "a header needs a name, as in [bundles.punch]"; }
        if (c == '}' && open_.ends_with('[')) { return "a list that opens with [ must close with ]"; }
        if ((continues_value && (c == '"' || c == '=' || c == '[' || c == '{')) || (c == '"' && before_ == '"')) {
            return "this value runs on into a quote, a bracket or an equals sign: text goes in quotes";
        }
        if (!in_key_ && !is_digit(c) && ends_in_half_a_time(text)) { return "the time of this date is cut short"; }
        if (open_.size() > tuning_depth_limit || dots_ >= tuning_depth_limit) {
            return "this is nested more than 16 deep";
        }

        if (c == '[' || c == '{') { open_ += c; }
        if ((c == ']' || c == '}') && !open_.empty()) { open_.pop_back(); }
        const bool starts_key = open_.empty() ? c == '\n' : open_.back() == '{' && (c == '{' || c == ',');
        in_key_ = starts_key || (in_key_ && c != '=' && c != '}');
        needs_name_ = opens_header || (needs_name_ && c == ' ');
        before_ = c;
        return nullptr;
    }

private:
    std::string open_;  // Brackets.
    char before_ = '\n';
    int dots_ = 0;
    bool in_key_ = true;
    bool needs_name_ = false;
};

struct Tidied {
    std::string text;              ///< Line for line, without its comments, in which TOML allows no control character.
    const char* hazard = nullptr;  ///< What toml++ would crash on. If there is one, the text ends just before it.
    std::set<u32> commented = {};  ///< The lines that had a comment.
    /// By the line and the column after a string, how many characters that line has gained up to there.
    std::map<std::pair<u32, u32>, u32> gained = {};
};

/// In characters.
inline u32 last_line_width(std::string_view text) {
    text.remove_prefix(text.rfind('\n') + 1);
    return static_cast<u32>(std::ranges::count_if(text, [](char c) { return !is_mid_character(c); }));
}

inline Tidied tidied(std::string_view rest) {
    Tidied made;
    u32 line = 1;
    u32 column = 1;
    u32 gain = 0;
    for (Guard guard; !rest.empty();) {
        if (rest[0] == '#') {
            made.commented.insert(line);
            rest.remove_prefix(lesser(rest.find('\n'), rest.size()));
            continue;
        }
        const std::string_view from = rest;
        std::string piece;
        const bool is_string = move_string(rest, piece);
        if (Word after{rest}; !is_string) {
            piece += skip_space(after) ? ' ' : *after.first++;
            rest = {after.first, after.size()};
        }
        made.hazard = guard.take(is_string ? '"' : piece[0], made.text);
        if (made.hazard != nullptr) { break; }
        made.text += piece;
        if (const auto breaks = static_cast<u32>(std::ranges::count(piece, '\n')); breaks > 0) {
            line += breaks;
            column = 1;
            gain = 0;
        }
        const u32 width = last_line_width(piece);
        const u32 typed_width = last_line_width(from.substr(0, from.size() - rest.size()));
        column += width;
        if (width > typed_width) { made.gained[{line, column}] = gain += width - typed_width; }
    }
    return made;
}

}  // namespace thwack::detail

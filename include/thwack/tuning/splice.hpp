#pragma once

// Changes parts of a file's bytes, by line and column, and leaves all the rest as they are.

#include <map>
#include <tuple>

#include "source.hpp"
#include "text.hpp"

namespace thwack::detail {

struct Splice {
    toml::source_position begin;
    toml::source_position end;
    std::string text;        ///< UTF-8, with "\n" for a line's end.
    bool is_header = false;  ///< It goes after the lines that are put at the same place.
};

/// A file that is not UTF-16, a character at a time. It counts as `decoded` does.
class Cursor {
public:
    explicit Cursor(std::string_view file) : rest_{file} { pass_marks(); }

    /// Takes off and returns all that comes before a position.
    std::string_view take_to(toml::source_position end) {
        const std::string_view before = rest_;
        while (!rest_.empty() && at_ < end) {
            if (at_.column == 1) { pass_marks(); }
            if (rest_.empty()) { break; }
            const bool ends_line = rest_[0] == '\n' || rest_[0] == '\r';
            rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : first_character_size(rest_));
            at_ = ends_line ? toml::source_position{at_.line + 1, 1} : toml::source_position{at_.line, at_.column + 1};
        }
        return before.substr(0, before.size() - rest_.size());
    }
    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    void pass_marks() {
        while (rest_.starts_with("\xEF\xBB\xBF")) { rest_.remove_prefix(3); }
    }

    std::string_view rest_;
    toml::source_position at_{1, 1};
};

/// One that overlaps an earlier one is left out. New lines end as the file's first does.
inline std::string spliced(std::string_view file, const std::vector<Splice>& splices) {
    const Width width = width_of(file);
    const std::string narrow = width == Width::narrow ? std::string{file} : utf8_of(units_of(file));
    const std::size_t first_end = narrow.find_first_of("\r\n");
    std::string line_end = first_end == std::string::npos ? "\n" : narrow.substr(first_end, 2);
    if (line_end != "\r\n") { line_end.resize(1); }

    std::multimap<std::tuple<u64, u64, bool>, const Splice*> in_order;
    for (const Splice& splice : splices) {
        in_order.emplace(std::tuple{order_of(splice.begin), order_of(splice.end), splice.is_header}, &splice);
    }
    const bool has_stop = narrow.ends_with('\x1A');
    const std::string_view body{narrow.data(), narrow.size() - (has_stop ? 1 : 0)};
    Cursor cursor{body};
    std::string made{body.substr(0, body.size() - cursor.rest().size())};
    toml::source_position done{1, 1};
    for (const auto& next : in_order) {
        const Splice& splice = *next.second;
        if (splice.begin < done) { continue; }
        made += cursor.take_to(splice.begin);
        const bool is_line_open = !made.empty() && !made.ends_with('\n') && !made.ends_with('\r');
        if (splice.begin.column == 1 && splice.begin.line > 1 && is_line_open) { made += line_end; }
        for (const char c : splice.text) { c == '\n' ? made += line_end : made += c; }
        cursor.take_to(splice.end);
        done = splice.end;
    }
    (made += cursor.rest()) += has_stop ? "\x1A" : "";
    return width == Width::narrow ? made : bytes_of(utf16_of(made), width);
}

}  // namespace thwack::detail

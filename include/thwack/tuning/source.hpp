#pragma once

// The text that toml++ has parsed, by the positions that it gives.

#include "tidy.hpp"
#include "toml_library.hpp"
#include "value_text.hpp"

namespace thwack::detail {

/// toml++ counts columns in characters, so each keeps only its first byte here.
class Source {
public:
    explicit Source(Tidied safe)
        : text_{std::move(safe.text)}, commented_{std::move(safe.commented)}, gained_{std::move(safe.gained)} {
        std::erase_if(text_, is_mid_character);
        for (std::size_t at = 0; at < text_.size(); ++at) {
            if (text_[at] == '\n') { line_starts_.push_back(at + 1); }
        }
    }

    /// From there to the end of the text.
    [[nodiscard]] std::string_view from(toml::source_position at) const {
        return std::string_view{text_}.substr(lesser(line_starts_.at(at.line - 1) + at.column - 1, text_.size()));
    }
    /// A value as it was typed, so that no double comes between a number and its bits.
    [[nodiscard]] std::string typed(const toml::node& value) const {
        const std::string_view rest = from(value.source().begin);
        return std::string{rest.substr(0, rest.size() - from(value.source().end).size())};
    }
    [[nodiscard]] bool begins_with(const toml::node& node, char c) const {
        return from(node.source().begin).starts_with(c);
    }
    [[nodiscard]] toml::source_index lines() const { return static_cast<toml::source_index>(line_starts_.size()); }

    /// Up to its comment or its end.
    [[nodiscard]] std::string_view line(toml::source_index number) const {
        const std::string_view rest = from({number, 1});
        return rest.substr(0, rest.find('\n'));
    }
    /// Whether a line from `first` up to, but not including, `limit` had a comment.
    [[nodiscard]] bool has_comment(toml::source_index first, toml::source_index limit) const {
        const auto next = commented_.lower_bound(first);
        return next != commented_.end() && *next < limit;
    }
    /// Where a position was before tidying.
    [[nodiscard]] toml::source_position as_typed(toml::source_position at) const {
        const auto last = std::make_reverse_iterator(gained_.upper_bound({at.line, at.column}));
        if (last != gained_.rend() && last->first.first == at.line) { at.column -= last->second; }
        return at;
    }

    /// What a single value says. Anything else is described.
    [[nodiscard]] std::string text_of(const toml::node& node) const {
        if (node.is_string()) { return node.as_string()->get(); }
        if (node.is_integer()) { return std::to_string(node.as_integer()->get()); }
        if (node.is_boolean() || node.is_floating_point()) { return typed(node); }
        return node.is_table() ? "a table" : (node.is_array() ? "a list" : "a date or a time");
    }

private:
    std::string text_;
    std::set<u32> commented_;
    std::map<std::pair<u32, u32>, u32> gained_;
    std::vector<std::size_t> line_starts_{0};
};

/// Sorts positions as the text has them.
inline u64 order_of(toml::source_position at) { return u64{at.line} << 32 | at.column; }

struct TomlPair {
    std::string_view key;
    const toml::node* node;
};

/// As the file has them. toml++ sorts them by name.
inline std::vector<TomlPair> members_of(const toml::table& table) {
    std::vector<TomlPair> all;
    for (const auto& [key, node] : table) { all.push_back({key.str(), &node}); }
    std::ranges::sort(all, {}, [](TomlPair pair) { return std::pair{order_of(pair.node->source().begin), pair.key}; });
    return all;
}

/// Whether a key stands for a place in a list, as the 1 of `sounds.1.volume` does.
inline bool is_index(std::string_view key) { return !key.empty() && std::ranges::all_of(key, is_digit); }

/// Whether the table of a list has fields of its own, which are those of the first in the list.
inline bool has_names(const toml::table& table) {
    return std::ranges::any_of(members_of(table), [](TomlPair member) { return !is_index(member.key); });
}

}  // namespace thwack::detail

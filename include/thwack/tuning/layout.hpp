#pragma once

// Sets, adds and removes the keys of a parsed TOML document, as splices of its text. It knows nothing of tunings.

#include <map>
#include <set>
#include <utility>

#include "splice.hpp"

namespace thwack::detail {

inline std::string toml_string(std::string_view name) {
    std::string key = "\"";
    for (const char c : name) {
        const bool needs_escape = static_cast<u8>(c) < ' ' || c == 0x7F || c == '"' || c == '\\';
        key +=
            needs_escape ? std::string{(Text{} << "\\u").digits(static_cast<u8>(c), 16, 4).c_str()} : std::string(1, c);
    }
    return key + '"';
}

inline std::string toml_key(std::string_view name) {
    return !name.empty() && std::ranges::all_of(name, is_bare_key) ? std::string{name} : toml_string(name);
}

/// Where a value is in a document, or where it would go.
struct Slot {
    const toml::node* node = nullptr;   ///< Null if the document lacks it.
    const toml::table* host = nullptr;  ///< The nearest table around it that the document has.
    const toml::table* home = nullptr;  ///< The nearest that has a header or braces, or else the root.
    std::string key = {};               ///< From `home`, with dots. Empty for an element of a list.
    std::string path = {};              ///< From the root, as a header spells it.
    std::string home_path = {};

    [[nodiscard]] bool is_table() const { return node != nullptr && node->is_table(); }
    [[nodiscard]] bool is_list() const { return node != nullptr && node->is_array(); }
};

/// Changes that meet may not all be made. Parse the result, and ask again for what is still missing.
class Layout {
public:
    Layout(const toml::table& root, const Source& source) : root_{root}, source_{source} {}

    [[nodiscard]] Slot root() const { return {&root_, &root_, &root_}; }

    /// Of a table, or of one that the document lacks. The name may be spelt in any way.
    [[nodiscard]] Slot child(const Slot& table, std::string_view name) const {
        Slot inner = table;
        inner.node = nullptr;
        if (table.is_table()) {
            inner.host = table.node->as_table();
            if (!is_dotted(*table.node)) {
                inner.home = inner.host;
                inner.home_path = table.path;
                inner.key.clear();
            }
            inner.node = inner.host->get(name);
            const std::string wanted = folded(name);
            for (auto next = inner.host->begin(); inner.node == nullptr && next != inner.host->end(); ++next) {
                if (folded(next->first.str()) != wanted) { continue; }
                inner.node = &next->second;
                name = next->first.str();
            }
        }
        inner.key += (inner.key.empty() ? "" : ".") + toml_key(name);
        inner.path += (inner.path.empty() ? "" : ".") + toml_key(name);
        return inner;
    }

    /// The list must have it.
    [[nodiscard]] static Slot element(Slot list, std::size_t index) {
        list.node = list.node->as_array()->get(index);
        list.key.clear();
        return list;
    }

    /// Whether it is absent or one piece of text, and not a table or a list that lines of their own make up.
    [[nodiscard]] bool can_set(const Slot& slot) const { return slot.node == nullptr || is_piece(*slot.node); }

    /// It must be one that `can_set`.
    void set(const Slot& slot, const std::string& value) {
        if (slot.node != nullptr) {
            splices_.push_back({slot.node->source().begin, slot.node->source().end, value});
            return;
        }
        const auto [found, is_new] = addition_of_.emplace(slot.host, additions_.size());
        if (is_new) { additions_.push_back({slot}); }
        additions_[found->second].pairs.push_back(slot.key + " = " + value);
    }

    /// A table that the document lacks, and which is in no list. `pair` is its first "key = value", or empty.
    void add_table(const Slot& slot, const std::string& pair) {
        if (is_braced(*slot.home)) { return set(slot, pair.empty() ? "{}" : "{ " + pair + " }"); }
        insert(source_.lines() + 1, "\n[" + slot.path + "]\n" + (pair.empty() ? "" : pair + "\n"), true);
    }

    /// To a list. In one of [[headers]] it adds an empty table, whatever the value.
    void append(const Slot& list, const std::string& value) {
        if (!is_piece(*list.node)) { return insert(last_line(*list.node) + 1, "\n[[" + list.path + "]]\n", true); }
        const toml::array& all = *list.node->as_array();
        const toml::source_position end = all.empty() ? after(all.source().begin) : all.back().source().end;
        splices_.push_back({end, end, (all.empty() ? "" : ", ") + value});
    }

    /// Whether a comment stands between the brackets of it, or of a value in it.
    [[nodiscard]] bool encloses_comment(const toml::node& node) const {
        if (is_piece(node)) { return source_.has_comment(node.source().begin.line, node.source().end.line); }
        bool found = false;
        each_inside(node, [&](const toml::node& inner) { found = found || encloses_comment(inner); });
        return found;
    }

    /// The comments on its lines stay. It is no element of a list that is one piece.
    void remove(const Slot& slot) { remove(*slot.node, *slot.home, true); }
    /// As `remove`, but with the comments on its own lines.
    void erase(const Slot& slot) { remove(*slot.node, *slot.home, false); }

    /// Of a member of one of the root's tables, in each header and each dotted key that spells it.
    void rename(const Slot& slot, const std::string& name) { rename(*slot.node, 0, toml_key(name)); }

    /// All that was asked for.
    [[nodiscard]] std::vector<Splice> finish() {
        for (const Addition& addition : additions_) { place(addition); }
        additions_.clear();
        addition_of_.clear();
        for (Splice& splice : splices_) {
            splice.begin = source_.as_typed(splice.begin);
            splice.end = source_.as_typed(splice.end);
        }
        return std::exchange(splices_, {});
    }

private:
    struct Addition {
        Slot slot;
        std::vector<std::string> pairs = {};
    };

    [[nodiscard]] bool is_braced(const toml::node& node) const {
        return &node != &root_ && source_.begins_with(node, '{');
    }
    [[nodiscard]] bool is_headed(const toml::node& node) const {
        return node.is_table() && source_.begins_with(node, '[');
    }
    [[nodiscard]] bool is_dotted(const toml::node& node) const {
        return node.is_table() && &node != &root_ && !is_braced(node) && !is_headed(node);
    }
    [[nodiscard]] bool is_piece(const toml::node& node) const {
        if (const toml::array* list = node.as_array()) { return list->empty() || !is_headed(list->front()); }
        return !node.is_table() || is_braced(node);
    }

    static void each_inside(const toml::node& node, auto visit) {
        if (const toml::array* list = node.as_array()) { std::for_each(list->begin(), list->end(), visit); }
        if (const toml::table* table = node.as_table()) {
            for (const auto& member : *table) { visit(member.second); }
        }
    }

    /// Of the values that a table's own "key = value" pairs hold, the last to begin before `limit`. Null if none does.
    [[nodiscard]] const toml::node* last_value(const toml::node& table, toml::source_position limit) const {
        const toml::node* last = nullptr;
        each_inside(table, [&](const toml::node& inner) {
            const toml::node* value =
                is_piece(inner) ? &inner : (is_dotted(inner) ? last_value(inner, limit) : nullptr);
            if (value == nullptr || limit <= value->source().begin) { return; }
            if (last == nullptr || last->source().begin < value->source().begin) { last = value; }
        });
        return last;
    }

    [[nodiscard]] toml::source_index last_line(const toml::node& node) const {
        if (is_piece(node)) { return node.source().end.line; }
        toml::source_index last = node.source().begin.line;
        each_inside(node, [&](const toml::node& inner) { last = greater(last, last_line(inner)); });
        return last;
    }

    /// Whether a table has only the header of one inside it, as `a` has in [a.b].
    [[nodiscard]] static bool is_implied(const toml::node& table) {
        bool shares_header = false;
        each_inside(table, [&](const toml::node& inner) {
            shares_header = shares_header || inner.source().begin == table.source().begin;
        });
        return shares_header;
    }

    void insert(toml::source_index line, std::string text, bool is_header) {
        splices_.push_back({{line, 1}, {line, 1}, std::move(text), is_header});
    }

    void place(const Addition& addition) {
        const Slot& slot = addition.slot;
        const toml::node* last = last_value(*slot.host, {source_.lines() + 1, 1});
        const toml::source_position opening = slot.home->source().begin;
        std::string text;
        if (is_braced(*slot.home)) {
            if (thinned_.contains(slot.home)) { return; }
            for (const std::string& pair : addition.pairs) { text += ", " + pair; }
            const toml::source_position at = last != nullptr ? last->source().end : after(opening);
            splices_.push_back({at, at, last != nullptr ? text : text.substr(1) + " "});
            return;
        }
        const std::string_view line = source_.from({(last != nullptr ? last->source().begin : opening).line, 1});
        const std::string indent(line.find_first_not_of(' '), ' ');
        for (const std::string& pair : addition.pairs) { text += indent + pair + "\n"; }
        if (last == nullptr && is_implied(*slot.home)) {
            insert(opening.line, indent + "[" + slot.home_path + "]\n" + text + "\n", true);
        } else {
            insert((last != nullptr ? last->source().end.line : opening.line) + 1, text, false);
        }
    }

    /// The parts of the dotted key that ends before a position, last first.
    [[nodiscard]] std::vector<Splice> key_before(toml::source_position at) const {
        std::string_view rest = source_.line(at.line).substr(0, at.column - 1);
        const auto drop = [&rest](const char* any) { rest = rest.substr(0, rest.find_last_not_of(any) + 1); };
        const auto here = [&] { return toml::source_position{at.line, static_cast<u32>(rest.size() + 1)}; };
        std::vector<Splice> parts;
        for (drop(" =]"); !rest.empty(); drop(" .")) {
            const toml::source_position end = here();
            if (const char quote = rest.back(); quote == '"' || quote == '\'') {
                do {
                    rest = rest.substr(0, rest.rfind(quote, rest.size() - 2));
                } while (quote == '"' && rest.ends_with('\\'));
            } else {
                while (!rest.empty() && is_bare_key(rest.back())) { rest.remove_suffix(1); }
            }
            parts.push_back({here(), end, ""});
            drop(" ");
            if (!rest.ends_with('.')) { break; }
        }
        return parts;
    }

    /// `node` is `depth` keys below the one that changes.
    void rename(const toml::node& node, std::size_t depth, const std::string& key) {
        const toml::source_position begin = node.source().begin;
        const auto change = [&](const std::vector<Splice>& parts, std::size_t index) {
            if (index < parts.size()) { splices_.push_back({parts[index].begin, parts[index].end, key}); }
        };
        if (is_piece(node)) { return change(key_before(begin), depth); }
        if (is_headed(node)) {
            const std::vector<Splice> parts = key_before({begin.line, UINT32_MAX});
            change(parts, parts.size() - 2);
        }
        each_inside(node, [&](const toml::node& inner) { rename(inner, depth + 1, key); });
    }

    void remove(const toml::node& node, const toml::table& home, bool keeps_comments) {
        const toml::source_region& region = node.source();
        if (!is_piece(node)) {
            if (is_headed(node) && !is_implied(node)) {
                remove_lines(region.begin.line, region.begin.line, keeps_comments);
            }
            each_inside(node, [&](const toml::node& inner) {
                remove(inner, is_headed(node) ? *node.as_table() : home, keeps_comments);
            });
        } else if (!is_braced(home)) {
            remove_lines(region.begin.line, region.end.line, keeps_comments);
        } else if (const toml::node* before = last_value(home, region.begin)) {
            thinned_.insert(&home);
            splices_.push_back({before->source().end, region.end, ""});
        } else {
            thinned_.insert(&home);
            const std::string_view rest = source_.from(region.end);
            const auto gap = static_cast<toml::source_index>(rest.find_first_not_of(' '));
            const toml::source_position next{region.end.line, region.end.column + gap};
            splices_.push_back({after(home.source().begin), rest[gap] == ',' ? after(next) : next, ""});
        }
    }

    void remove_lines(toml::source_index first, toml::source_index last, bool keeps_comments) {
        for (toml::source_index number = first; number <= last; ++number) {
            if (!keeps_comments || !source_.has_comment(number, number + 1)) {
                splices_.push_back({{number, 1}, {number + 1, 1}, ""});
                continue;
            }
            const std::string_view line = source_.line(number);
            const auto indent = static_cast<u32>(lesser(line.find_first_not_of(' '), line.size()));
            splices_.push_back({{number, indent + 1}, {number, static_cast<u32>(line.size() + 1)}, ""});
        }
    }
    static toml::source_position after(toml::source_position at) { return {at.line, at.column + 1}; }

    const toml::table& root_;
    const Source& source_;
    std::vector<Splice> splices_;
    std::vector<Addition> additions_;
    std::map<const toml::table*, std::size_t> addition_of_;
    std::set<const toml::table*> thinned_;  // Those in braces that lose a pair, and so gain none yet.
};

}  // namespace thwack::detail

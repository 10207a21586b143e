#pragma once

// What a tuning file holds. Unlike the core it uses the heap.

#include <string_view>

#include "../thwack.hpp"
#include "wording.hpp"

namespace thwack {
namespace detail {

template <std::regular T>
const T* find_named(const std::map<std::string, T>& named, std::string_view name) {
    const std::string wanted = folded(name);
    for (const auto& [key, value] : named) {
        if (folded(key) == wanted) { return &value; }
    }
    return nullptr;
}

}  // namespace detail

/// A game's values, with a file laid over them. What it holds at its first read is the game's own. Unlike the core, it
/// uses the heap.
/// A blank entry of the game's own only says that the game asks for that name.
struct Tuning {
    Settings settings = {};                          ///< A running state takes them through `configure`.
    std::map<std::string, Bundle> bundles = {};      ///< The game's own, and the file's.
    std::map<std::string, Tiers> tiers = {};         ///< The game's own, and the file's.
    std::map<std::string, Sequence> sequences = {};  ///< The game's own, and the file's.

    /// For saving: each bundle's `preset`, and what the file held. Only the library looks inside it.
    detail::Wording wording = {};

    /// By name, in any letter case and with hyphens or underscores. Null when there is none.
    [[nodiscard]] const Bundle* find_bundle(std::string_view name) const { return detail::find_named(bundles, name); }
    /// By name, as for `find_bundle`. Null when there is none.
    [[nodiscard]] const Tiers* find_tiers(std::string_view name) const { return detail::find_named(tiers, name); }
    /// By name, as for `find_bundle`. Null when there is none.
    [[nodiscard]] const Sequence* find_sequence(std::string_view name) const {
        return detail::find_named(sequences, name);
    }

    /// Of the values, however they were worded.
    friend bool operator==(const Tuning& a, const Tuning& b) {
        return a.settings == b.settings && a.bundles == b.bundles && a.tiers == b.tiers && a.sequences == b.sequences;
    }
};

namespace detail {

/// Calls `visit(shelf, member)` for each of a tuning's maps, bundles first.
void each_shelf(auto visit) {
    visit(Shelf::bundles, &Tuning::bundles);
    visit(Shelf::tiers, &Tuning::tiers);
    visit(Shelf::sequences, &Tuning::sequences);
}

/// Returns `use(member)` for one of them.
auto on_shelf(Shelf shelf, auto use) {
    if (shelf == Shelf::bundles) { return use(&Tuning::bundles); }
    return shelf == Shelf::tiers ? use(&Tuning::tiers) : use(&Tuning::sequences);
}

/// Of names that fold alike, only the first can be found, so only that counts.
template <std::regular T>
u64 hash_named_rules(Scope scope, Place place, const std::map<std::string, T>& named) {
    std::map<std::string, const T*> findable;
    for (const auto& [name, rule] : named) { findable.emplace(folded(name), &rule); }
    u64 sum = 0;
    for (const auto& [name, rule] : findable) { sum += hash_rule(scope, place.named(name.c_str()), *rule); }
    return sum;
}

/// A copy without the wording.
inline std::shared_ptr<const Tuning> values_of(const Tuning& tuning) {
    return std::make_shared<const Tuning>(Tuning{tuning.settings, tuning.bundles, tuning.tiers, tuning.sequences});
}

/// A copy with no wording but the presets.
inline std::shared_ptr<const Tuning> snapshot_of(const Tuning& tuning) {
    return std::make_shared<const Tuning>(
        Tuning{tuning.settings, tuning.bundles, tuning.tiers, tuning.sequences, {.presets = tuning.wording.presets}});
}

/// The game's own values. Before its first read, a tuning has none.
inline const Tuning& own_of(const Tuning& tuning) {
    static const Tuning none;
    return tuning.wording.own ? *tuning.wording.own : none;
}

/// Makes a `Tuning` a rule for the fingerprints.
template <std::same_as<Tuning> T>
u64 hash_own_rule(Scope scope, Place place, const T& tuning) {
    u64 sum = hash_rule(scope, place.named("settings"), tuning.settings);
    each_shelf([&](Shelf shelf, auto entries) {
        sum += hash_named_rules(scope, place.named(shelf_name(shelf).c_str()), tuning.*entries);
    });
    return sum;
}

}  // namespace detail

/// One mistake in a tuning file, a warning about it, or a reason why it could not be read or saved.
struct TuningError {
    std::string file = {};     ///< Its path, or the name that `read_tuning` was given.
    int line = 0;              ///< From 1, or 0 when it concerns the whole file.
    std::string field = {};    ///< Such as "bundles.punch.shake.amplitude", or empty.
    std::string message = {};  ///< What is wrong, for the person who edits the file.

    /// As "file:line: field: message", less the parts that it lacks.
    [[nodiscard]] std::string text() const {
        return file + (line > 0 ? ":" + std::to_string(line) : "") + ": " + (field.empty() ? "" : field + ": ") +
               message;
    }
};

namespace detail {

inline std::string lines_of(const std::vector<TuningError>& notes, const char* kind) {
    constexpr std::size_t most = 20;
    std::string all;
    for (std::size_t i = 0; i < lesser(notes.size(), most); ++i) { all += (i == 0 ? "" : "\n") + notes[i].text(); }
    if (notes.size() <= most) { return all; }
    return all + "\n" + notes[most].file + ": and " + std::to_string(notes.size() - most) + " more " + kind;
}

}  // namespace detail

/// What came of reading or saving a tuning. True on success.
struct [[nodiscard]] TuningResult {
    std::vector<TuningError> errors = {};    ///< In the order of their lines.
    std::vector<TuningError> warnings = {};  ///< What a file that was read holds, and which can do nothing.

    /// True when there are no errors.
    explicit operator bool() const { return errors.empty(); }
    /// The first 20 errors, one to a line, and a count of the rest.
    [[nodiscard]] std::string message() const { return detail::lines_of(errors, "errors"); }
    /// All that the person who edits the file should see: its errors, or else its warnings. Each line ends in "\n".
    [[nodiscard]] std::string report() const {
        const std::string lines = errors.empty() ? detail::lines_of(warnings, "warnings") : message();
        return lines.empty() ? "" : lines + "\n";
    }
};

inline constexpr std::size_t tuning_size_limit = std::size_t{1} << 20;  ///< The most bytes in a file.
inline constexpr int tuning_depth_limit = 16;            ///< The most nested brackets, or parts of a dotted key.
inline constexpr std::size_t tuning_entry_limit = 1000;  ///< The most bundles, sets of tiers, and sequences.

}  // namespace thwack

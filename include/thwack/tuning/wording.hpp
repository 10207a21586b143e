#pragma once

// What a `Tuning` remembers of its files, besides their values.

#include <map>
#include <memory>
#include <vector>

#include "../feedback/compose.hpp"
#include "../feedback/sequence.hpp"
#include "../feedback/settings.hpp"
#include "value_text.hpp"

namespace thwack {

struct Tuning;

namespace detail {

inline constexpr const char* tier_names = "low middle high";
inline constexpr Bundle Tiers::* tier_members[] = {&Tiers::low, &Tiers::middle, &Tiers::high};

/// Which of a tuning's maps an entry is in.
enum class Shelf : u8 { bundles, tiers, sequences };

/// As a file spells it.
inline std::string shelf_name(Shelf shelf) {
    return string_of(spelling_in("bundles tiers sequences", static_cast<u64>(shelf)));
}

/// The bundles in each of its entries.
constexpr int parts_in(Shelf shelf) {
    constexpr std::size_t counts[] = {1, std::size(tier_members), std::extent_v<decltype(Sequence::beats)>};
    return static_cast<int>(counts[static_cast<int>(shelf)]);
}

/// A bundle by its name, or one that is part of an entry: a tier of a set, or a beat of a sequence.
struct Pick {
    std::string name = {};
    Shelf shelf = Shelf::bundles;
    int part = 0;

    [[nodiscard]] bool is_part() const { return shelf != Shelf::bundles; }
    /// Whether it is one bundle of a set or a sequence, and not the `whole_entry`.
    [[nodiscard]] bool is_inner() const { return is_part() && part >= 0; }
    [[nodiscard]] bool is_tier() const { return shelf == Shelf::tiers; }
    [[nodiscard]] bool is_beat() const { return shelf == Shelf::sequences; }
    /// The field that holds a part's bundle.
    [[nodiscard]] std::string key() const {
        return is_tier() ? string_of(spelling_in(tier_names, static_cast<u64>(part))) : "bundle";
    }
    [[nodiscard]] std::string label() const {
        if (!is_part()) { return name; }
        return name + "." + (is_tier() ? key() : "beats[" + std::to_string(part) + "]");
    }
    /// The same part of an entry of another name.
    [[nodiscard]] Pick called(std::string other) const { return {std::move(other), shelf, part}; }
    /// Whether both are one bundle, or parts of one entry.
    [[nodiscard]] bool is_in(const Pick& entry) const { return name == entry.name && shelf == entry.shelf; }
    friend auto operator<=>(const Pick&, const Pick&) = default;
};

/// Under which an entry's own `preset` is noted.
inline Pick whole_entry(std::string name, Shelf shelf) {
    return {std::move(name), shelf, shelf == Shelf::bundles ? 0 : -1};
}

/// Edits that were not saved, and that a change to the file has hidden.
struct HiddenEdits {
    std::shared_ptr<const Tuning> before;  ///< What they were made over.
    std::shared_ptr<const Tuning> edited;

    friend bool operator==(const HiddenEdits&, const HiddenEdits&) = default;
};

/// How a file put its values, so that saving puts them the same way. Whatever this holds, what is saved reads back to
/// the same values.
struct Wording {
    std::shared_ptr<const Tuning> own = {};        ///< The game's own: the values that it had at its first read.
    std::shared_ptr<const std::string> text = {};  ///< The bytes that it last read.
    /// What each entry of the file starts from, and each part that has a `preset`. A part's may be one of the file's
    /// bundles. It is empty for one of the game's own that was erased, which needs no table.
    std::map<Pick, std::string> presets = {};
    std::map<Pick, std::vector<std::string>> earlier_names = {};  ///< Of each entry that was renamed.
    mutable std::vector<HiddenEdits> hidden = {};                 ///< The newest first. Saving drops them.

    /// The values and the presets of each file as it was last loaded or saved, by its full path, and under "" those
    /// last read. Saving changes it, and is const.
    mutable std::map<std::string, std::shared_ptr<const Tuning>> seen = {};

    friend bool operator==(const Wording&, const Wording&) = default;
};

}  // namespace detail
}  // namespace thwack

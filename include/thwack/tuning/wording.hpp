#pragma once

// What a `Tuning` remembers of its files, besides their values.

#include <map>
#include <memory>
#include <set>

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

/// How a file put its values, so that saving puts them the same way. Whatever this holds, what is saved reads back to
/// the same values.
struct Wording {
    Settings base = {};  ///< The game's own: those that it had at its first read.
    std::set<std::string> settings =
        {};  ///< Those that the file named, as folded paths such as "settings.trauma.decay".
    std::map<Pick, std::string> presets = {};  ///< What each `preset` names. A part's may be one of the file's bundles.

    /// The values of each file as it was last loaded or saved, by its full path, and under "" those last read. Saving
    /// changes it, and is const.
    mutable std::map<std::string, std::shared_ptr<const Tuning>> seen = {};

    friend bool operator==(const Wording&, const Wording&) = default;
};

}  // namespace detail
}  // namespace thwack

#pragma once

// What a `Tuning` remembers of its files, besides their values.

#include <map>
#include <memory>
#include <set>

#include "../feedback/compose.hpp"
#include "../feedback/settings.hpp"
#include "value_text.hpp"

namespace thwack {

struct Tuning;

namespace detail {

inline constexpr const char* tier_names = "low middle high";
inline constexpr Bundle Tiers::* tier_members[] = {&Tiers::low, &Tiers::middle, &Tiers::high};

/// A bundle by its name, or a tier of a set.
struct Pick {
    std::string name = {};
    int tier = -1;

    [[nodiscard]] bool is_tier() const { return tier >= 0; }
    [[nodiscard]] std::string tier_name() const { return string_of(spelling_in(tier_names, static_cast<u64>(tier))); }
    [[nodiscard]] std::string label() const { return is_tier() ? name + "." + tier_name() : name; }
    /// Whether both are one bundle, or tiers of one set.
    [[nodiscard]] bool is_in(const Pick& entry) const { return name == entry.name && is_tier() == entry.is_tier(); }
    friend auto operator<=>(const Pick&, const Pick&) = default;
};

/// How a file put its values, so that saving puts them the same way. Whatever this holds, what is saved reads back to
/// the same values.
struct Wording {
    Settings base = {};  ///< The game's own: those that it had at its first read.
    std::set<std::string> settings =
        {};  ///< Those that the file named, as folded paths such as "settings.trauma.decay".
    std::map<Pick, std::string> presets = {};  ///< What each `preset` names. A tier's may be one of the file's bundles.

    /// The values of each file as it was last loaded or saved, by its full path, and under "" those last read. Saving
    /// changes it, and is const.
    mutable std::map<std::string, std::shared_ptr<const Tuning>> seen = {};

    friend bool operator==(const Wording&, const Wording&) = default;
};

}  // namespace detail
}  // namespace thwack

#pragma once

// The bundles that the inspector lists, and making, copying, renaming and deleting them. Nothing here draws.

#include "edits.hpp"

namespace thwack::detail {

using NamedBundles = std::map<std::string, Bundle>;

inline NamedBundles all_presets() {
    NamedBundles all;
    for (const presets::Named& preset : presets::all) { all.emplace(preset.name, *preset.bundle); }
    return all;
}

/// A tuning's bundles and tiers, and behind them the bundles that the game has without it. A change that can be refused
/// returns why, or nothing.
struct Catalog {
    Tuning& tuning;
    const NamedBundles& built_in;

    [[nodiscard]] std::vector<Pick> picks() const {
        std::vector<Pick> all = all_picks(tuning);
        std::set<std::string> replaced;
        for (const auto& own : tuning.bundles) { replaced.insert(folded(own.first)); }
        for (const auto& other : built_in) {
            if (!replaced.contains(folded(other.first))) { all.push_back({other.first}); }
        }
        return all;
    }

    /// The one of that name however it is spelt, or else the first.
    [[nodiscard]] Pick nearest(const Pick& wanted) const {
        if (is_own(wanted)) { return wanted; }
        const std::vector<Pick> all = picks();
        const Pick* found = find_pick(all, wanted.label());
        return found != nullptr ? *found : (all.empty() ? Pick{} : all.front());
    }

    [[nodiscard]] bool is_own(const Pick& pick) const { return has_entry(tuning, pick); }

    /// Null if there is none.
    [[nodiscard]] const Bundle* find(const Pick& pick) const {
        if (!is_own(pick)) { return pick.is_tier() ? nullptr : find_named(built_in, pick.name); }
        return &bundle_at(tuning, pick);
    }

    /// A built-in bundle becomes the tuning's own. The tiers that start from a bundle follow it. In a drag, `start` is
    /// the tuning as that began, so that passing through a tier's own value does not pick the tier up.
    [[nodiscard]] std::string change(const Pick& pick, const Bundle& bundle, const Tuning* start = nullptr) const {
        if (pick.is_tier()) {
            bundle_at(tuning, pick) = bundle;
            return "";
        }
        const Bundle before = *find(pick);
        if (!is_own(pick)) {
            if (is_full(pick)) { return full; }
            add_bundle(tuning, pick.name, before);
        }
        tuning.bundles[pick.name] = bundle;

        const Bundle* first = start != nullptr ? start->find_bundle(pick.name) : &before;
        if (first == nullptr) { first = find_named(built_in, pick.name); }
        if (first == nullptr) { return ""; }
        for (const Pick& tier : followers_of(tuning, pick.name)) {
            Bundle& follower = bundle_at(tuning, tier);
            if (start != nullptr && start->tiers.contains(tier.name)) { follower = bundle_at(*start, tier); }
            carry_over(*first, bundle, follower, true);
        }
        return "";
    }

    // Each of these points `pick` at the result.

    [[nodiscard]] std::string make(Pick& pick) const {
        if (is_full({})) { return full; }
        pick = unused({"new_bundle"});
        tuning.bundles[pick.name] = {};
        return "";
    }

    [[nodiscard]] std::string duplicate(Pick& pick) const {
        if (is_full(pick)) { return full; }
        const Pick made = unused({pick.name + "_copy", pick.tier});
        is_own(pick) ? copy_entry(tuning, pick, tuning, made.name) : add_bundle(tuning, made.name, *find(pick));
        pick = made;
        return "";
    }

    [[nodiscard]] std::string rename(Pick& pick, std::string_view typed) const {
        const std::string name = string_of(trimmed(typed));
        if (name == pick.name) { return ""; }
        if (name.empty()) { return "A name cannot be empty."; }
        if (folded(name) != folded(pick.name) && is_taken({name, pick.tier})) {
            return "There is already one called " + shown(name) +
                   ". Letter case, hyphens and underscores do not count.";
        }
        rename_entry(tuning, pick, name);
        pick.name = name;
        return "";
    }

    void remove(const Pick& pick) const { erase_entry(tuning, pick); }

private:
    static constexpr const char* full = "A tuning holds at most 1000 bundles, and 1000 sets of tiers.";

    [[nodiscard]] bool is_full(const Pick& kind) const {
        return (kind.is_tier() ? tuning.tiers.size() : tuning.bundles.size()) >= tuning_entry_limit;
    }
    [[nodiscard]] bool is_taken(const Pick& pick) const {
        return pick.is_tier() ? tuning.find_tiers(pick.name) != nullptr : tuning.find_bundle(pick.name) != nullptr;
    }
    [[nodiscard]] Pick unused(const Pick& stem) const {
        Pick pick = stem;
        for (int number = 2; is_taken(pick) || find(pick) != nullptr; ++number) {
            pick.name = stem.name + "_" + std::to_string(number);
        }
        return pick;
    }
};

}  // namespace thwack::detail

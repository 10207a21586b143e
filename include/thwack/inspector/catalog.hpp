#pragma once

// The bundles that the inspector lists, and making, copying, renaming and deleting them. Nothing here draws.

#include "../tuning/value_text.hpp"
#include "edits.hpp"

namespace thwack::detail {

using NamedBundles = std::map<std::string, Bundle>;

inline NamedBundles all_presets() {
    NamedBundles all;
    for (const presets::Named& preset : presets::all) { all.emplace(preset.name, *preset.bundle); }
    return all;
}

/// A bundle by its name, or a tier of a set.
struct Pick {
    std::string name = {};
    int tier = -1;

    [[nodiscard]] bool is_tier() const { return tier >= 0; }
    [[nodiscard]] std::string label() const {
        return is_tier() ? name + "." + words_of(tier_names).at(static_cast<std::size_t>(tier)) : name;
    }
    friend bool operator==(const Pick&, const Pick&) = default;
};

/// A tuning's bundles and tiers, and behind them the bundles that the game has without it. A change that can be refused
/// returns why, or nothing.
struct Catalog {
    Tuning& tuning;
    const NamedBundles& built_in;

    [[nodiscard]] std::vector<Pick> picks() const {
        std::vector<Pick> all;
        std::set<std::string> replaced;
        for (const auto& own : tuning.bundles) {
            all.push_back({own.first});
            replaced.insert(folded(own.first));
        }
        for (const auto& set : tuning.tiers) {
            for (int tier = 0; tier < std::ssize(tier_members); ++tier) { all.push_back({set.first, tier}); }
        }
        for (const auto& other : built_in) {
            if (!replaced.contains(folded(other.first))) { all.push_back({other.first}); }
        }
        return all;
    }

    /// The one of that name however it is spelt, or else the first.
    [[nodiscard]] Pick nearest(const Pick& wanted) const {
        if (is_own(wanted)) { return wanted; }
        const std::vector<Pick> all = picks();
        const std::string label = folded(wanted.label());
        const auto found = std::ranges::find_if(all, [&](const Pick& pick) { return folded(pick.label()) == label; });
        return found != all.end() ? *found : (all.empty() ? Pick{} : all.front());
    }

    [[nodiscard]] bool is_own(const Pick& pick) const {
        return pick.is_tier() ? tuning.tiers.contains(pick.name) : tuning.bundles.contains(pick.name);
    }

    /// Null if there is none.
    [[nodiscard]] const Bundle* find(const Pick& pick) const {
        if (!is_own(pick)) { return pick.is_tier() ? nullptr : find_named(built_in, pick.name); }
        return pick.is_tier() ? &(tuning.tiers.at(pick.name).*tier_members[pick.tier]) : &tuning.bundles.at(pick.name);
    }

    /// A built-in bundle becomes the tuning's own. The tiers that start from a bundle follow it. In a drag, `start` is
    /// the tuning as that began, so that passing through a tier's own value does not pick the tier up.
    [[nodiscard]] std::string change(const Pick& pick, const Bundle& bundle, const Tuning* start = nullptr) const {
        if (pick.is_tier()) {
            tuning.tiers.at(pick.name).*tier_members[pick.tier] = bundle;
            return "";
        }
        const Bundle before = *find(pick);
        if (!is_own(pick)) {
            if (is_full(pick)) { return full; }
            note_preset(pick.name, before);
        }
        tuning.bundles[pick.name] = bundle;

        const Bundle* first = start != nullptr ? start->find_bundle(pick.name) : &before;
        if (first == nullptr) { first = find_named(built_in, pick.name); }
        if (first == nullptr) { return ""; }
        for (const auto& [tier, preset] : tuning.wording.tier_presets) {
            const auto set = tuning.tiers.find(tier.first);
            if (set == tuning.tiers.end() || folded(preset) != folded(pick.name)) { continue; }
            Bundle& follower = set->second.*tier_members[tier.second];
            if (start != nullptr && start->tiers.contains(tier.first)) {
                follower = start->tiers.at(tier.first).*tier_members[tier.second];
            }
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
        copy(pick, made.name);
        pick = made;
        return "";
    }

    [[nodiscard]] std::string rename(Pick& pick, std::string_view typed) const {
        const Word wanted = trimmed(typed);
        const std::string name{wanted.first, wanted.last};
        if (name == pick.name) { return ""; }
        if (name.empty()) { return "A name cannot be empty."; }
        if (folded(name) != folded(pick.name) && is_taken({name, pick.tier})) {
            return "There is already one called " + shown(name) +
                   ". Letter case, hyphens and underscores do not count.";
        }
        copy(pick, name);
        for (auto& [tier, preset] : tuning.wording.tier_presets) {
            if (!pick.is_tier() && folded(preset) == folded(pick.name)) { preset = name; }
        }
        remove(pick);
        pick.name = name;
        return "";
    }

    /// Tiers that started from it keep their values.
    void remove(const Pick& pick) const {
        if (pick.is_tier()) {
            tuning.tiers.erase(pick.name);
            std::erase_if(tuning.wording.tier_presets, [&](const auto& note) { return note.first.first == pick.name; });
        } else {
            tuning.bundles.erase(pick.name);
            tuning.wording.presets.erase(pick.name);
        }
    }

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

    /// A bundle that was made from a preset still has that preset's id.
    void note_preset(const std::string& name, const Bundle& bundle) const {
        for (const presets::Named& preset : presets::all) {
            if (bundle.id != Id{} && bundle.id == preset.bundle->id) { tuning.wording.presets[name] = preset.name; }
        }
    }

    void copy(const Pick& from, const std::string& name) const {
        Wording& wording = tuning.wording;
        if (from.is_tier()) {
            tuning.tiers[name] = tuning.tiers.at(from.name);
            for (int tier = 0; tier < std::ssize(tier_members); ++tier) {
                const auto note = wording.tier_presets.find({from.name, tier});
                if (note != wording.tier_presets.end()) { wording.tier_presets[{name, tier}] = note->second; }
            }
            return;
        }
        tuning.bundles[name] = *find(from);
        if (!is_own(from)) { note_preset(name, *find(from)); }
        if (const auto note = wording.presets.find(from.name); note != wording.presets.end()) {
            wording.presets[name] = note->second;
        }
    }
};

}  // namespace thwack::detail

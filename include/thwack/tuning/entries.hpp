#pragma once

// A tuning's entries, which are its bundles and its sets of tiers. Each has its values, and the presets that it is
// saved as differences from. What is done here keeps the two together.

#include "tuning.hpp"

namespace thwack::detail {

inline bool has_entry(const Tuning& tuning, const Pick& pick) {
    return pick.is_tier() ? tuning.tiers.contains(pick.name) : tuning.bundles.contains(pick.name);
}

/// The tuning must have it. It is const if the tuning is.
auto& bundle_at(auto& tuning, const Pick& pick) {
    return pick.is_tier() ? tuning.tiers.at(pick.name).*tier_members[pick.tier] : tuning.bundles.at(pick.name);
}

/// Each bundle, and then each tier of each set.
inline std::vector<Pick> all_picks(const Tuning& tuning) {
    std::vector<Pick> all;
    all.reserve(tuning.bundles.size() + 3 * tuning.tiers.size());
    for (const auto& own : tuning.bundles) { all.push_back({own.first}); }
    for (const auto& set : tuning.tiers) { all.insert(all.end(), {{set.first, 0}, {set.first, 1}, {set.first, 2}}); }
    return all;
}

/// By its label, however that is spelt. Null if there is none.
inline const Pick* find_pick(const std::vector<Pick>& all, Word label) {
    const std::string wanted = folded(label);
    const auto found = std::ranges::find(all, wanted, [](const Pick& pick) { return folded(pick.label()); });
    return found != all.end() ? &*found : nullptr;
}

/// The tiers that start from the bundle of this name.
inline std::vector<Pick> followers_of(const Tuning& tuning, const std::string& name) {
    std::vector<Pick> tiers;
    for (const auto& [pick, preset] : tuning.wording.presets) {
        if (pick.is_tier() && has_entry(tuning, pick) && folded(preset) == folded(name)) { tiers.push_back(pick); }
    }
    return tiers;
}

/// One that was made from a preset still has that preset's id, and starts from it.
inline void add_bundle(Tuning& tuning, const std::string& name, const Bundle& bundle) {
    tuning.bundles[name] = bundle;
    for (const presets::Named& preset : presets::all) {
        if (bundle.id != Id{} && bundle.id == preset.bundle->id) { tuning.wording.presets[{name}] = preset.name; }
    }
}

/// A tier stands for its whole set, here and below.
inline void copy_entry(const Tuning& from, const Pick& entry, Tuning& to, const std::string& name) {
    if (entry.is_tier()) {
        to.tiers[name] = from.tiers.at(entry.name);
    } else {
        to.bundles[name] = from.bundles.at(entry.name);
    }
    for (const auto& [pick, preset] : from.wording.presets) {
        if (pick.is_in(entry)) { to.wording.presets[{name, pick.tier}] = preset; }
    }
}

/// Tiers that started from it keep their values.
inline void erase_entry(Tuning& tuning, const Pick& entry) {
    entry.is_tier() ? tuning.tiers.erase(entry.name) : tuning.bundles.erase(entry.name);
    std::erase_if(tuning.wording.presets, [&entry](const auto& noted) { return noted.first.is_in(entry); });
}

/// To a name that is not its own.
inline void rename_entry(Tuning& tuning, const Pick& entry, const std::string& name) {
    copy_entry(tuning, entry, tuning, name);
    erase_entry(tuning, entry);
    if (entry.is_tier()) { return; }
    for (const Pick& tier : followers_of(tuning, entry.name)) { tuning.wording.presets[tier] = name; }
}

}  // namespace thwack::detail

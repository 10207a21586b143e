#pragma once

// A tuning's entries, which are its bundles, its sets of tiers and its sequences. Each has its values, and the presets
// that it is saved as differences from. What is done here keeps the two together.

#include "carry_over.hpp"
#include "tuning.hpp"

namespace thwack::detail {

/// Calls `visit(info, channel)` for each channel and layer of a bundle, with a name such as "sounds[1]".
void each_part(Bundle& bundle, auto visit) {
    for_each_field(bundle, [&]<class T>(FieldInfo info, T& field) {
        if constexpr (std::is_array_v<T>) {
            const std::string list = info.name;
            for (int index = 0; auto& layer : field) {
                const std::string name = list + "[" + std::to_string(index++) + "]";
                info.name = name.c_str();
                visit(info, layer);
            }
        } else if constexpr (Channel<T>) {
            visit(info, field);
        }
    });
}

inline bool has_entry(const Tuning& tuning, const Pick& pick) {
    return on_shelf(pick.shelf, [&](auto entries) { return (tuning.*entries).contains(pick.name); });
}

/// The tuning must have it. It is const if the tuning is.
auto& bundle_at(auto& tuning, const Pick& pick) {
    if (pick.is_beat()) { return tuning.sequences.at(pick.name).beats[pick.part].bundle; }
    return pick.is_tier() ? tuning.tiers.at(pick.name).*tier_members[pick.part] : tuning.bundles.at(pick.name);
}

inline void add_picks(std::vector<Pick>& all, const std::string& name, Shelf shelf) {
    for (int part = 0; part < parts_in(shelf); ++part) { all.push_back({name, shelf, part}); }
}

/// Each bundle, then each tier of each set, and then each beat of each sequence.
inline std::vector<Pick> all_picks(const Tuning& tuning) {
    std::vector<Pick> all;
    each_shelf([&](Shelf shelf, auto entries) {
        for (const auto& entry : tuning.*entries) { add_picks(all, entry.first, shelf); }
    });
    return all;
}

/// Less those at its end that are blank.
inline u32 beats_in(const Sequence& sequence) { return length_before(value_of(blank<Beat>), value_of(sequence.beats)); }

/// By its label, however that is spelt. Null if there is none.
inline const Pick* find_pick(const std::vector<Pick>& all, Word label) {
    const std::string wanted = folded(label);
    const auto found = std::ranges::find(all, wanted, [](const Pick& pick) { return folded(pick.label()); });
    return found != all.end() ? &*found : nullptr;
}

/// The tiers and the beats that start from the bundle of this name.
inline std::vector<Pick> followers_of(const Tuning& tuning, const std::string& name) {
    std::vector<Pick> parts;
    for (const auto& [pick, preset] : tuning.wording.presets) {
        if (pick.is_inner() && has_entry(tuning, pick) && folded(preset) == folded(name)) { parts.push_back(pick); }
    }
    return parts;
}

/// One that was made from a preset still has that preset's id, and starts from it.
inline void add_bundle(Tuning& tuning, const std::string& name, const Bundle& bundle) {
    tuning.bundles[name] = bundle;
    for (const presets::Named& preset : presets::all) {
        if (bundle.id != Id{} && bundle.id == preset.bundle->id) { tuning.wording.presets[{name}] = preset.name; }
    }
}

/// A part stands for its whole entry, here and below.
inline void copy_entry(const Tuning& from, const Pick& entry, Tuning& to, const std::string& name) {
    on_shelf(entry.shelf, [&](auto entries) { (to.*entries)[name] = (from.*entries).at(entry.name); });
    for (const auto& [pick, preset] : from.wording.presets) {
        if (pick.is_in(entry) && !preset.empty()) { to.wording.presets[pick.called(name)] = preset; }
    }
    if (has_entry(own_of(from), entry)) { to.wording.presets.emplace(whole_entry(name, entry.shelf), entry.name); }
}

/// Whether both have the entry, with the same values.
inline bool is_as_own(const Tuning& tuning, const Tuning& own, const Pick& entry) {
    return has_entry(tuning, entry) && has_entry(own, entry) && on_shelf(entry.shelf, [&](auto entries) {
               return (tuning.*entries).at(entry.name) == (own.*entries).at(entry.name);
           });
}

/// Gives back each of the game's own entries that it lacks.
inline void restore_own(Tuning& tuning) {
    each_shelf([&](Shelf shelf, auto entries) {
        for (const auto& [name, entry] : own_of(tuning).*entries) {
            if (find_named(tuning.*entries, name) != nullptr) { continue; }
            const Pick whole = whole_entry(name, shelf);
            (tuning.*entries).emplace(name, entry);
            std::erase_if(tuning.wording.presets, [&whole](const auto& noted) { return noted.first.is_in(whole); });
            tuning.wording.presets[whole] = "";
        }
    });
}

/// Parts that started from it keep their values.
inline void erase_entry(Tuning& tuning, const Pick& entry) {
    on_shelf(entry.shelf, [&](auto entries) { (tuning.*entries).erase(entry.name); });
    std::erase_if(tuning.wording.presets, [&entry](const auto& noted) { return noted.first.is_in(entry); });
    tuning.wording.earlier_names.erase(whole_entry(entry.name, entry.shelf));
}

/// To a name that is not its own.
inline void rename_entry(Tuning& tuning, const Pick& entry, const std::string& name) {
    auto& earlier = tuning.wording.earlier_names;
    std::vector<std::string> names = earlier[whole_entry(entry.name, entry.shelf)];
    names.push_back(entry.name);
    earlier[whole_entry(name, entry.shelf)] = std::move(names);
    copy_entry(tuning, entry, tuning, name);
    erase_entry(tuning, entry);
    if (entry.is_part()) { return; }
    for (const Pick& part : followers_of(tuning, entry.name)) { tuning.wording.presets[part] = name; }
}

}  // namespace thwack::detail

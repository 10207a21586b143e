#pragma once

// The entries that the inspector lists, and making, copying, renaming and deleting them. Nothing here draws.

#include <optional>
#include <set>

#include "../tuning/entries.hpp"

namespace thwack::detail {

using NamedBundles = std::map<std::string, Bundle>;
using NamedSequences = std::map<std::string, Sequence>;

inline NamedBundles all_presets() {
    NamedBundles all;
    for (const presets::Named& preset : presets::all) { all.emplace(preset.name, *preset.bundle); }
    return all;
}

/// A tuning's entries, and behind them those that the game has without it. A change that can be refused returns why, or
/// nothing.
struct Catalog {
    Tuning& tuning;
    const NamedBundles& built_in;
    const NamedSequences& built_in_sequences;

    [[nodiscard]] std::vector<Pick> picks() const {
        std::vector<Pick> all = all_picks(tuning);
        const auto add_others = [&all](Shelf shelf, const auto& own, const auto& others) {
            std::set<std::string> replaced;
            for (const auto& entry : own) { replaced.insert(folded(entry.first)); }
            for (const auto& other : others) {
                if (!replaced.contains(folded(other.first))) { add_picks(all, other.first, shelf); }
            }
        };
        add_others(Shelf::bundles, tuning.bundles, built_in);
        add_others(Shelf::sequences, tuning.sequences, built_in_sequences);
        return all;
    }

    /// By its label however that is spelt. A sequence's name stands for its first beat.
    [[nodiscard]] std::optional<Pick> named(const std::string& label) const {
        const std::vector<Pick> all = picks();
        const Pick* found = find_pick(all, label);
        if (found == nullptr) { found = find_pick(all, Pick{label, Shelf::sequences}.label()); }
        return found != nullptr ? std::optional{*found} : std::nullopt;
    }

    /// The one of that name, or else the first.
    [[nodiscard]] Pick nearest(const Pick& wanted) const {
        if (is_own(wanted)) { return wanted; }
        if (const std::optional<Pick> found = named(wanted.label())) { return *found; }
        const std::vector<Pick> all = picks();
        return all.empty() ? Pick{} : all.front();
    }

    [[nodiscard]] bool is_own(const Pick& pick) const { return has_entry(tuning, pick); }

    /// Null if there is none.
    [[nodiscard]] const Bundle* find(const Pick& pick) const {
        if (is_own(pick)) { return &bundle_at(tuning, pick); }
        if (const Sequence* sequence = sequence_of(pick)) { return &sequence->beats[pick.part].bundle; }
        return pick.is_part() ? nullptr : find_named(built_in, pick.name);
    }

    /// Null if the pick is no beat.
    [[nodiscard]] const Sequence* sequence_of(const Pick& pick) const {
        if (!pick.is_beat()) { return nullptr; }
        return is_own(pick) ? &tuning.sequences.at(pick.name) : find_named(built_in_sequences, pick.name);
    }

    /// A built-in sequence becomes the tuning's own.
    [[nodiscard]] std::string change_sequence(const Pick& pick, const Sequence& sequence) const {
        if (!is_own(pick) && is_full(pick)) { return full; }
        if (!is_own(pick)) { tuning.wording.presets[whole_entry(pick.name, pick.shelf)] = pick.name; }
        tuning.sequences[pick.name] = sequence;
        return "";
    }

    /// Gives a beat one of the listed bundles, which it then follows. With none, it clears the beat.
    [[nodiscard]] std::string start_beat(const Pick& pick, const std::optional<std::string>& bundle) const {
        Sequence edited = *sequence_of(pick);
        if (bundle) {
            edited.beats[pick.part].bundle = *find({*bundle});
        } else {
            edited.beats[pick.part] = {};
        }
        if (!change_sequence(pick, edited).empty()) { return full; }
        tuning.wording.presets.erase(pick);
        if (bundle) { tuning.wording.presets[pick] = *bundle; }
        return "";
    }

    /// A built-in bundle becomes the tuning's own. The tiers and the beats that start from a bundle follow it. In a
    /// drag, `start` is the tuning as that began, so that passing through a follower's own value does not pick it up.
    [[nodiscard]] std::string change(const Pick& pick, const Bundle& bundle, const Tuning* start = nullptr) const {
        if (pick.is_part()) {
            if (!is_own(pick) && !change_sequence(pick, *sequence_of(pick)).empty()) { return full; }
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
        for (const Pick& part : followers_of(tuning, pick.name)) {
            Bundle& follower = bundle_at(tuning, part);
            if (start != nullptr && has_entry(*start, part)) { follower = bundle_at(*start, part); }
            carry_over(*first, bundle, follower, true);
        }
        return "";
    }

    // Each of these points `pick` at the result.

    /// A bundle or a sequence.
    [[nodiscard]] std::string make(Pick& pick, Shelf shelf = Shelf::bundles) const {
        const Pick stem{shelf == Shelf::bundles ? "new_bundle" : "new_sequence", shelf};
        if (is_full(stem)) { return full; }
        pick = unused(stem);
        on_shelf(shelf, [&](auto entries) { (tuning.*entries).try_emplace(pick.name); });
        return "";
    }

    [[nodiscard]] std::string duplicate(Pick& pick) const {
        if (is_full(pick)) { return full; }
        const Pick made = unused(pick.called(pick.name + "_copy"));
        if (is_own(pick)) {
            copy_entry(tuning, pick, tuning, made.name);
        } else if (pick.is_beat()) {
            tuning.sequences[made.name] = *sequence_of(pick);
        } else {
            add_bundle(tuning, made.name, *find(pick));
        }
        pick = made;
        return "";
    }

    [[nodiscard]] std::string rename(Pick& pick, std::string_view typed) const {
        const std::string name = string_of(trimmed(typed));
        if (name == pick.name) { return ""; }
        if (has_entry(own_of(tuning), pick)) { return "The game asks for it by this name. Duplicate it instead."; }
        if (name.empty()) { return "A name cannot be empty."; }
        if (folded(name) != folded(pick.name) && is_taken(pick.called(name))) {
            return "There is already one called " + shown(name) +
                   ". Letter case, hyphens and underscores do not count.";
        }
        rename_entry(tuning, pick, name);
        pick.name = name;
        return "";
    }

    /// One of the game's own gets the game's values back.
    void remove(const Pick& pick) const {
        erase_entry(tuning, pick);
        restore_own(tuning);
    }

private:
    static constexpr const char* full = "A tuning holds at most 1000 bundles, 1000 sets of tiers and 1000 sequences.";

    [[nodiscard]] bool is_full(const Pick& kind) const {
        return on_shelf(kind.shelf, [this](auto entries) { return (tuning.*entries).size(); }) >= tuning_entry_limit;
    }
    [[nodiscard]] bool is_taken(const Pick& pick) const {
        return on_shelf(pick.shelf, [&](auto entries) { return find_named(tuning.*entries, pick.name) != nullptr; });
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

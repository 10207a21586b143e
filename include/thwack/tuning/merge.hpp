#pragma once

// Joins a tuning's edits to the changes in its file.

#include "carry_over.hpp"
#include "entries.hpp"
#include "starts.hpp"

namespace thwack {
namespace detail {

template <Listed T>
void merge_entry(const T& before, const T& ours, T& theirs) {
    carry_over(before, ours, theirs, true);
}

/// Beats are paired by place. Once either side has added or removed one, places tell nothing, and the list is one
/// field.
inline void merge_entry(const Sequence& before, const Sequence& ours, Sequence& theirs) {
    if (const u32 count = beats_in(before); beats_in(ours) == count && beats_in(theirs) == count) {
        for (u32 i = 0; i < count; ++i) { carry_over(before.beats[i], ours.beats[i], theirs.beats[i], true); }
    }
    carry_over(before, ours, theirs, true);
}

/// Makes in `theirs` each change from `before` to `ours`, unless they changed the same thing. It calls `take(name)` for
/// each entry that only we have.
template <std::regular T>
void merge_named(const std::map<std::string, T>& before, const std::map<std::string, T>& ours,
                 std::map<std::string, T>& theirs, std::invocable<const std::string&> auto take) {
    for (const auto& [name, was] : before) {
        const auto other = theirs.find(name);
        if (other == theirs.end()) { continue; }
        if (ours.contains(name)) {
            merge_entry(was, ours.at(name), other->second);
        } else if (other->second == was) {
            theirs.erase(other);
        }
    }
    for (const auto& [name, value] : ours) {
        const bool is_our_work = !before.contains(name) || before.at(name) != value;
        if (is_our_work && find_named(theirs, name) == nullptr) { take(name); }
    }
}

/// Their presets, and each that only we have changed. A name can change while the values stay the same.
inline std::map<Pick, std::string> merge_presets(const Tuning& before, const Tuning& ours, const Tuning& theirs) {
    std::map<Pick, std::string> merged = theirs.wording.presets;
    const auto had = [&before](const Pick& pick, const std::string& preset) {
        const auto found = before.wording.presets.find(pick);
        return found != before.wording.presets.end() && found->second == preset;
    };
    std::erase_if(merged, [&](const auto& noted) {
        return noted.first.is_inner() && has_entry(ours, noted.first) && had(noted.first, noted.second) &&
               !ours.wording.presets.contains(noted.first);
    });
    for (const auto& [pick, preset] : ours.wording.presets) {
        const bool is_erased_again = preset.empty() && !is_as_own(before, own_of(ours), pick);
        if (had(pick, preset) && !is_erased_again) { continue; }
        std::string& other = merged.emplace(pick, preset).first->second;
        // Saving writes these two without being told to.
        const bool is_unchosen = pick.is_inner() ? other == no_preset : preset.empty() && other == pick.name;
        if (is_unchosen || had(pick, other)) { other = preset; }
    }
    return merged;
}

/// All of `merge_tuning`, but tiers and beats stay as they are when a bundle that they start from changes.
inline Tuning merge_entries(const Tuning& before, const Tuning& edited, Tuning after) {
    Settings settings = after.settings;
    carry_over(before.settings, edited.settings, settings, true);
    if (validate(settings, Capacity{.cameras = most_seats})) { after.settings = settings; }
    each_shelf([&](Shelf shelf, auto entries) {
        merge_named(before.*entries, edited.*entries, after.*entries,
                    [&](const std::string& name) { copy_entry(edited, {name, shelf}, after, name); });
    });
    return after;
}

/// The first field that differs between two tunings that have the same names, as a file spells it.
inline std::string first_difference(const Tuning& one, const Tuning& other) {
    std::string found;
    const auto compare = [&found](const std::string& entry, const auto& value, const auto* twin) {
        if (!found.empty() || (twin != nullptr && *twin == value)) { return; }
        found = twin == nullptr ? entry : entry + "." + diff(value, *twin).begin()->field();
    };
    each_shelf([&](Shelf shelf, auto entries) {
        for (const auto& [name, entry] : one.*entries) {
            compare(shelf_name(shelf) + "." + shown(name, false), entry, find_named(other.*entries, name));
        }
    });
    compare("settings", one.settings, &other.settings);
    return found;
}

/// The first field that both have changed, each in its own way. It is empty if there is none.
inline std::string first_clash(const Tuning& before, const Tuning& ours, const Tuning& theirs) {
    return first_difference(merge_entries(before, ours, theirs), merge_entries(before, theirs, ours));
}

/// Notes those of the edits that `after` hides, since it differs there from what they were made over.
inline void note_hidden(const Tuning& before, const Tuning& edited, const Tuning& after, Tuning& merged) {
    constexpr std::size_t most = 16;
    const Tuning still_shown = merge_entries(after, edited, before);
    const Tuning hidden = merge_entries(still_shown, before, edited);
    if (hidden != before && merged.wording.hidden.size() < most) {
        merged.wording.hidden.push_back({values_of(before), values_of(hidden)});
    }
}

}  // namespace detail

/// For a file that has gone from `before` to `after` while `edited` had changes of its own: the result has both. Where
/// both changed one field, or the settings would be out of range together, the file wins. Such an edit comes back
/// if the file returns to what it was made over, as one that was read while half written does.
///
/// The file also wins where both added one name, or where it changed the field by way of another `preset`. Layers and
/// beats are paired by place. If either side changed how many beats there are, they all count as one field.
[[nodiscard]] inline Tuning merge_tuning(const Tuning& before, const Tuning& edited, const Tuning& after) {
    using namespace detail;
    Tuning reworded = after;
    reworded.wording.presets = merge_presets(before, edited, after);
    reworded.wording.earlier_names = edited.wording.earlier_names;
    Tuning merged = merge_entries(before, edited, std::move(reworded));
    merged.wording.hidden.clear();
    const bool is_saved = edited == after || std::ranges::any_of(edited.wording.seen, [&edited](const auto& seen) {
                              return !seen.first.empty() && *seen.second == edited;
                          });
    if (!is_saved) { note_hidden(before, edited, after, merged); }
    for (const HiddenEdits& edits : edited.wording.hidden) {
        merged = merge_entries(*edits.before, *edits.edited, std::move(merged));
        note_hidden(*edits.before, *edits.edited, after, merged);
    }
    for (const auto& [name, was] : after.bundles) {
        if (!merged.bundles.contains(name)) { continue; }
        for (const Pick& part : followers_of(after, name)) {
            if (has_entry(merged, part)) { carry_over(was, merged.bundles.at(name), bundle_at(merged, part), true); }
        }
    }
    return merged;
}

}  // namespace thwack

#pragma once

// Joins a tuning's edits to the changes in its file.

#include "carry_over.hpp"
#include "entries.hpp"

namespace thwack {
namespace detail {

/// Makes in `theirs` each change from `before` to `ours`, unless they changed the same thing. It calls `take(name)` for
/// each entry that only we have.
template <std::regular T>
void merge_named(const std::map<std::string, T>& before, const std::map<std::string, T>& ours,
                 std::map<std::string, T>& theirs, std::invocable<const std::string&> auto take) {
    for (const auto& [name, was] : before) {
        const auto other = theirs.find(name);
        if (other == theirs.end()) { continue; }
        if (ours.contains(name)) {
            carry_over(was, ours.at(name), other->second, true);
        } else if (other->second == was) {
            theirs.erase(other);
        }
    }
    for (const auto& [name, value] : ours) {
        const bool is_our_work = !before.contains(name) || before.at(name) != value;
        if (is_our_work && find_named(theirs, name) == nullptr) { take(name); }
    }
}

}  // namespace detail

/// For a file that has gone from `before` to `after` while `edited` had changes of its own: the result has both. Where
/// both changed one field, or the settings would be out of range together, the file wins.
[[nodiscard]] inline Tuning merge_tuning(const Tuning& before, const Tuning& edited, Tuning after) {
    using namespace detail;
    Settings settings = after.settings;
    carry_over(before.settings, edited.settings, settings, true);
    if (validate(settings, Capacity{.cameras = most_seats})) { after.settings = settings; }
    const std::map<std::string, Bundle> as_in_the_file = after.bundles;
    merge_named(before.bundles, edited.bundles, after.bundles,
                [&](const std::string& name) { copy_entry(edited, {name}, after, name); });
    for (const auto& [name, was] : as_in_the_file) {
        if (!after.bundles.contains(name) || after.bundles.at(name) == was) { continue; }
        for (const Pick& tier : followers_of(after, name)) {
            carry_over(was, after.bundles.at(name), bundle_at(after, tier), true);
        }
    }
    merge_named(before.tiers, edited.tiers, after.tiers,
                [&](const std::string& name) { copy_entry(edited, {name, 0}, after, name); });
    return after;
}

}  // namespace thwack

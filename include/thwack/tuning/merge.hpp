#pragma once

/// @file
/// Carries changes from one set of values over to another, field by field.

#include "tuning.hpp"

#ifdef THWACK_DETAIL_CXX20

#include <algorithm>

namespace thwack {
namespace detail {

/// Makes in `other` each change from `before` to `after`. With `yields`, a field in which `other` has gone its own way
/// stays. A list counts as one field, as it does in a file.
template <class T>
void carry_over(const T& before, const T& after, T& other, bool yields) {
    if constexpr (std::is_array_v<T>) {
        const auto is_as_before = [&before](const T& list) { return std::ranges::equal(list, before); };
        if (!is_as_before(after) && (!yields || is_as_before(other))) { std::ranges::copy(after, other); }
    } else if constexpr (HasFields<T>) {
        T::fields([&]<class Member>(const char* /*name*/, Member T::* member) {
            if constexpr (!is_padding<Member>) { carry_over(before.*member, after.*member, other.*member, yields); }
        });
    } else if (after != before && (!yields || other == before)) {
        other = after;
    }
}

/// Makes in `theirs` each change from `before` to `ours`, unless they changed the same thing. It calls `took(name)` for
/// each entry that only we have.
template <std::regular T>
void merge_named(const std::map<std::string, T>& before, const std::map<std::string, T>& ours,
                 std::map<std::string, T>& theirs, std::invocable<const std::string&> auto took) {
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
        if (is_our_work && find_named(theirs, name) == nullptr) {
            theirs.emplace(name, value);
            took(name);
        }
    }
}

}  // namespace detail

/// For a file that has gone from `before` to `after` while `edited` had changes of its own: the result has both. Where
/// both changed one field, or the settings would be out of range together, the file wins.
[[nodiscard]] inline Tuning merge_tuning(const Tuning& before, const Tuning& edited, Tuning after) {
    Settings settings = after.settings;
    detail::carry_over(before.settings, edited.settings, settings, true);
    if (validate(settings, Capacity{.cameras = detail::most_seats})) { after.settings = settings; }
    const std::map<std::string, Bundle> as_in_the_file = after.bundles;
    detail::merge_named(before.bundles, edited.bundles, after.bundles, [&](const std::string& name) {
        if (edited.wording.presets.contains(name)) { after.wording.presets[name] = edited.wording.presets.at(name); }
    });
    for (const auto& [tier, preset] : after.wording.tier_presets) {
        if (as_in_the_file.contains(preset) && after.bundles.contains(preset) && after.tiers.contains(tier.first)) {
            detail::carry_over(as_in_the_file.at(preset), after.bundles.at(preset),
                               after.tiers.at(tier.first).*detail::tier_members[tier.second], true);
        }
    }
    detail::merge_named(before.tiers, edited.tiers, after.tiers, [&](const std::string& name) {
        for (const auto& [tier, preset] : edited.wording.tier_presets) {
            if (tier.first == name) { after.wording.tier_presets[tier] = preset; }
        }
    });
    return after;
}

}  // namespace thwack

#endif

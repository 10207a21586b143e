#pragma once

// What a name stands for, when a file lays its values over it.

#include "tuning.hpp"

namespace thwack::detail {

/// The `preset` that has every channel off.
inline constexpr const char* no_preset = "none";

/// Calls `visit(name, entry)` for each of the library's.
inline void each_preset(Tag<Bundle> /*kind*/, auto visit) {
    for (const presets::Named& preset : presets::all) { visit(preset.name, *preset.bundle); }
}
inline void each_preset(Tag<Tiers> /*kind*/, auto visit) { visit("hits", presets::hits); }
inline void each_preset(Tag<Sequence> /*kind*/, auto visit) { visit("boss_death", presets::boss_death); }

/// The game's own of that name, or else the library's. Null if there is neither. A blank one of the game's only says
/// that the game asks for the name.
template <std::regular T>
const T* find_start(const std::map<std::string, T>& own, std::string_view name) {
    if (const T* found = find_named(own, name); found != nullptr && *found != blank<T>) { return found; }
    const T* found = nullptr;
    const Folded wanted{name};
    each_preset(Tag<T>{}, [&](const char* its_name, const T& preset) {
        if (wanted.is(its_name)) { found = &preset; }
    });
    return found == nullptr && wanted.is(no_preset) ? &blank<T> : found;
}

/// Of an entry on that shelf. Its type is null if nothing has the name.
inline Value find_start(const Tuning& own, Shelf shelf, std::string_view name) {
    return on_shelf(shelf, [&](auto entries) {
        const auto* found = find_start(own.*entries, name);
        return found != nullptr ? value_of(*found) : Value{};
    });
}

/// The name of the bundle that a tier or a beat is a copy of: a preset, or else just one of the game's own. Empty if
/// there is none.
inline std::string original_of(const Tuning& own, const Bundle& part) {
    if (part == blank<Bundle>) { return ""; }
    for (const presets::Named& preset : presets::all) {
        if (*preset.bundle == part) { return *find_start(own.bundles, preset.name) == part ? preset.name : ""; }
    }
    const auto is_same = [&part](const auto& entry) { return entry.second == part; };
    return std::ranges::count_if(own.bundles, is_same) == 1 ? std::ranges::find_if(own.bundles, is_same)->first : "";
}

constexpr bool has_preset(const Type& type) { return type.is(trait::bundle | trait::tiers | trait::sequence); }

/// What a bundle's or a sequence's field is when it is off. Its type is null for any other field.
inline Value blank_field(const Type& record, const Field& field) {
    if (field.type->is_single()) { return {}; }
    if (record.is(trait::bundle)) { return value_of(blank<Bundle>)[field]; }
    return record.is(trait::sequence) ? value_of(blank<Sequence>)[field] : Value{};
}

}  // namespace thwack::detail

// The C API: tuning files. Unlike the rest, this part uses the heap, and gives all of it back before it returns.

#include "arguments.hpp"

namespace thwack::detail::c {

#ifdef THWACK_C_TUNING

/// What a name such as "blows.high" or "finale.beats[1]" stands for.
inline Pick pick_called(const std::string& label) {
    const std::string name = label.substr(0, label.rfind('.'));
    std::vector<Pick> parts;
    add_picks(parts, name, Shelf::tiers);
    add_picks(parts, name, Shelf::sequences);
    const Pick* part = find_pick(parts, label);
    return part != nullptr ? *part : Pick{label};
}

/// Each name that the game asks for, with its own bundle if it gives one.
inline void add_own(Tuning& tuning, const ThwackTuningEntry& entry) {
    Pick pick = pick_called(entry.name);
    on_shelf(pick.shelf, [&](auto entries) {
        for (const auto& other : tuning.*entries) {
            if (folded(other.first) == folded(pick.name)) { pick.name = other.first; }
        }
        (tuning.*entries).try_emplace(pick.name);
    });
    if (entry.own != nullptr) { bundle_at(tuning, pick) = value_in(entry.own); }
}

inline void refuse_entry(Call& call, const std::vector<Pick>& all, Word name) {
    std::vector<std::string> labels(all.size());
    std::ranges::transform(all, labels.begin(), &Pick::label);
    Choices choices{name};
    for (const std::string& label : labels) { choices.offer(label); }
    Message message = call.refuse(THWACK_ERROR_UNKNOWN_NAME) << "the file has no bundle " << Shown{name} << ": ";
    all.empty() ? message << "it has none at all" : message << choices;
}

inline void read_entries(Call& call, std::string_view bytes, const char* file_name,
                         std::span<ThwackTuningEntry> entries, ThwackSettings* settings, Message& errors) {
    Tuning tuning{take<Settings>(call, settings, "settings")};
    for (const ThwackTuningEntry& entry : entries) { add_own(tuning, entry); }
    const TuningResult read = read_tuning(tuning, bytes, file_name != nullptr ? file_name : "tuning");
    if (!read) {
        call.refuse(THWACK_ERROR_BAD_TUNING) << read.errors.front().text().c_str();
        errors << read.message().c_str();
        return;
    }
    const std::vector<Pick> all = all_picks(tuning);
    std::vector<Pick> stated = all;
    std::erase_if(stated, [&tuning](const Pick& pick) {
        return !tuning.wording.presets.contains(whole_entry(pick.name, pick.shelf));
    });
    for (const ThwackTuningEntry& entry : entries) {
        const bool has_own = entry.own != nullptr && value_in(entry.own) != blank_bundle;
        if (!has_own && find_pick(stated, entry.name) == nullptr) { return refuse_entry(call, stated, entry.name); }
    }
    errors << read.report().c_str();
    for (ThwackTuningEntry& entry : entries) {
        const Pick& pick = *find_pick(all, entry.name);
        const Tiers* tiers = pick.is_tier() && pick.part > 0 ? &tuning.tiers.at(pick.name) : nullptr;
        value_in(entry.bundle) = bundle_at(tuning, pick);
        entry.from = tiers == nullptr ? 0 : number_of(pick.part == 1 ? tiers->middle_from : tiers->high_from);
    }
    if (settings != nullptr) { give(tuning.settings, settings); }
}

#endif

extern "C" THWACK_C_API ThwackResult thwack_read_tuning(const void* bytes, std::size_t size,
                                                        [[maybe_unused]] const char* file_name,
                                                        ThwackTuningEntry* entries, std::size_t count,
                                                        ThwackSettings* settings, char* errors, std::size_t room) {
    Call call{__func__};
    Message all_errors{errors, errors != nullptr ? room : 0};
    const auto* const text = static_cast<const char*>(bytes);
    call.needs_array(text, size, "bytes");
    if (call.needs_array(entries, count, "entries")) {
        for (std::size_t i = 0; i < count; ++i) {
            call.needs(entries[i].name, Argument{"entries"}.element(i).member(".name"));
            open(call, entries[i].bundle, Argument{"entries"}.element(i).member(".bundle"));
            if (entries[i].own != nullptr) {
                open(call, entries[i].own, Argument{"entries"}.element(i).member(".own"));
            }
        }
    }
    take<Settings>(call, settings, "settings");
#ifdef THWACK_C_TUNING
    if (call) { read_entries(call, {text, size}, file_name, {entries, count}, settings, all_errors); }
#else
    call.refuse(THWACK_ERROR_NOT_BUILT)
        << "compile the implementation with THWACK_C_TUNING, which is also an option in CMake";
#endif
    if (call.result().error != THWACK_ERROR_BAD_TUNING) { all_errors << call.result().message; }
    return call.result();
}

}  // namespace thwack::detail::c

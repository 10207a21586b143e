// The C API: tuning files. Unlike the rest, this part uses the heap, and gives all of it back before it returns.

#include "arguments.hpp"

namespace thwack::detail::c {

#ifdef THWACK_C_TUNING

/// A bundle of a tuning, and the least amount that picks it if it is a tier.
struct TunedBundle {
    const Bundle* bundle = nullptr;
    Fix from = {};
};

inline TunedBundle find_tuned(Call& call, const Tuning& tuning, std::string_view name) {
    if (const Bundle* bundle = tuning.find_bundle(name)) { return {bundle}; }
    const std::size_t dot = name.rfind('.');
    if (const Tiers* tiers = dot != std::string_view::npos ? tuning.find_tiers(name.substr(0, dot)) : nullptr) {
        const TunedBundle each[] = {
            {&tiers->low}, {&tiers->middle, tiers->middle_from}, {&tiers->high, tiers->high_from}};
        if (const int tier = place_in(tier_names, name.substr(dot + 1)); tier >= 0) { return each[tier]; }
    }
    std::vector<std::string> names;
    names.reserve(tuning.bundles.size() + 3 * tuning.tiers.size());
    for (const auto& own : tuning.bundles) { names.push_back(own.first); }
    for (const Pick& tier : all_tiers(tuning)) { names.push_back(tier.label()); }
    Choices choices{name};
    for (const std::string& known : names) { choices.offer(known); }
    Message message = call.refuse(THWACK_ERROR_UNKNOWN_NAME) << "the file has no bundle " << Shown{name} << ": ";
    names.empty() ? message << "it has none at all" : message << choices;
    return {};
}

inline void read_entries(Call& call, std::string_view bytes, const char* file_name,
                         std::span<ThwackTuningEntry> entries, ThwackSettings* settings, Message& errors) {
    Tuning tuning{take<Settings>(call, settings, "settings")};
    const TuningResult read = read_tuning(tuning, bytes, file_name != nullptr ? file_name : "tuning");
    if (!read) {
        call.refuse(THWACK_ERROR_BAD_TUNING) << read.errors.front().text().c_str();
        errors << read.message().c_str();
        return;
    }
    for (const ThwackTuningEntry& entry : entries) { find_tuned(call, tuning, entry.name); }
    if (!call) { return; }

    for (ThwackTuningEntry& entry : entries) {
        const TunedBundle found = find_tuned(call, tuning, entry.name);
        value_in(entry.bundle) = *found.bundle;
        entry.from = number_of(found.from);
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

// The C API: bundles, and their fields by name.

#include "field_path.hpp"
#include "objects.hpp"

namespace thwack::detail::c {

/// Null once the call is refused for it.
inline const Bundle* find_preset(Call& call, const char* name) {
    const Folded wanted{name};
    for (const presets::Named& preset : presets::all) {
        if (wanted.is(preset.name)) { return preset.bundle; }
    }
    (call.refuse(THWACK_ERROR_UNKNOWN_NAME) << "unknown preset " << Quoted{name} << ": ").choices(name, [](auto visit) {
        for (const presets::Named& preset : presets::all) { visit(preset.name); }
    });
    return nullptr;
}

inline Field find_field(Call& call, ThwackBundle* bundle, const char* path) {
    Bundle* whole = open(call, bundle, "bundle");
    call.needs(path, "field");
    return call ? FieldFinder{call, path}.find(*whole) : Field{};
}

extern "C" {

THWACK_C_API ThwackResult thwack_bundle_init(ThwackBundle* bundle, std::size_t size, const char* preset) {
    Call call{__func__};
    can_hold(call, bundle, size, "bundle");
    const Bundle* start = preset != nullptr ? find_preset(call, preset) : nullptr;
    if (call) { set_up(bundle, size, start != nullptr ? *start : Bundle{}); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_bundle_set_number(ThwackBundle* bundle, const char* field, double value) {
    Call call{__func__};
    const Field found = find_field(call, bundle, field);
    if (call) { found.access->set_number(call, found, value); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_bundle_set_text(ThwackBundle* bundle, const char* field, const char* text) {
    Call call{__func__};
    const Field found = find_field(call, bundle, field);
    call.needs(text, "text");
    if (call) { found.access->set_text(call, found, text); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_bundle_set_color(ThwackBundle* bundle, const char* field, ThwackColor color) {
    Call call{__func__};
    const Field found = find_field(call, bundle, field);
    if (call) { found.access->set_color(call, found, convert<Color>(color)); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_bundle_get_number(const ThwackBundle* bundle, const char* field, double* value) {
    Call call{__func__};
    // Finding a field writes nothing, and a second walk for const bundles would double its code.
    const Field found = find_field(call, const_cast<ThwackBundle*>(bundle), field);
    call.needs(value, "value");
    if (call) { found.access->get_number(call, found, *value); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_bundle_combine(ThwackBundle* bundle, const ThwackBundle* other) {
    Call call{__func__};
    Bundle* first = open(call, bundle, "bundle");
    const Bundle* second = open(call, other, "other");
    if (call) { *first = combine(*first, *second); }
    return call.result();
}

}  // extern "C"
}  // namespace thwack::detail::c

// The C API: bundles, and their fields by name.

#include "arguments.hpp"
#include "field_path.hpp"
#include "packed_presets.hpp"

namespace thwack::detail::c {

/// What makes a blank bundle into the preset of this name, unless the call is refused for it.
inline Span<const ByteChange> find_preset(Call& call, const char* name) {
    Choices choices{name};
    for (const PackedPreset* preset = &packed_presets<>; preset->name != nullptr; preset = preset->next) {
        if (Folded{name}.is(preset->name)) { return preset->changes; }
        choices.offer(preset->name);
    }
    call.refuse(THWACK_ERROR_UNKNOWN_NAME) << "unknown preset " << Shown{name} << ": " << choices;
    return {};
}

THWACK_DETAIL_APART FieldAccess find_field(Call& call, const ThwackBundle* bundle, const char* path) {
    const Bundle* whole = open(call, bundle, "bundle");
    call.needs(path, "field");
    return call ? find_in(call, value_of(*whole), path) : FieldAccess{call};
}

extern "C" {

THWACK_C_API ThwackResult thwack_bundle_init(ThwackBundle* bundle, std::size_t size, const char* preset) {
    Call call{__func__};
    can_hold(call, bundle, size, "bundle");
    const auto changes = preset != nullptr ? find_preset(call, preset) : Span<const ByteChange>{};
    if (call) {
        set_up(bundle, size, blank_bundle);
        for (const ByteChange& change : changes) { value_of(value_in(bundle)).bytes[change.place] = change.byte; }
    }
    return call.result();
}

THWACK_C_API ThwackResult thwack_bundle_set_number(ThwackBundle* bundle, const char* field, double value) {
    Call call{__func__};
    if (const FieldAccess found = find_field(call, bundle, field); call) { found.set_number(value); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_bundle_set_text(ThwackBundle* bundle, const char* field, const char* text) {
    Call call{__func__};
    const FieldAccess found = find_field(call, bundle, field);
    call.needs(text, "text");
    if (call) { found.set_text(text); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_bundle_set_color(ThwackBundle* bundle, const char* field, ThwackColor color) {
    Call call{__func__};
    if (const FieldAccess found = find_field(call, bundle, field); call) { found.set_color(color); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_bundle_get_number(const ThwackBundle* bundle, const char* field, double* value) {
    Call call{__func__};
    const FieldAccess found = find_field(call, bundle, field);
    call.needs(value, "value");
    if (call) { found.get_number(*value); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_bundle_combine(ThwackBundle* bundle, const ThwackBundle* other) {
    const auto work = [](Bundle& first, const Bundle& second) { first = combine(first, second); };
    return THWACK_DETAIL_RUN(work, bundle, other);
}

}  // extern "C"
}  // namespace thwack::detail::c

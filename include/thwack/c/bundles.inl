// The C API: bundles, tiers and sequences, and their fields by name.

#include "arguments.hpp"
#include "field_list.hpp"
#include "field_path.hpp"
#include "packed_presets.hpp"

namespace thwack::detail::c {

/// What makes a blank one into the preset of this name, unless the call is refused for it.
inline Span<const ByteChange> find_preset(Call& call, const Type& type, const char* name) {
    Choices choices{name};
    for (const PackedPreset* preset = &packed_presets<>; preset != nullptr; preset = preset->next) {
        if (preset->type == &type) { choices.offer(preset->name); }
        if (!Folded{name}.is(preset->name)) { continue; }
        if (preset->type != &type) {
            call.refuse(THWACK_ERROR_WRONG_TYPE)
                << Shown{name} << " is " << kind_of(*preset->type) << ", and not " << kind_of(type);
        }
        return preset->changes;
    }
    call.refuse(THWACK_ERROR_UNKNOWN_NAME) << "unknown preset " << Shown{name} << ": " << choices;
    return {};
}

/// Each of its bundles is copied from the one blank bundle, so that the library holds no other.
inline void make_blank(Bundle& bundle) { bundle = blank<Bundle>; }
inline void make_blank(Tiers& tiers) {
    tiers.low = tiers.middle = tiers.high = blank<Bundle>;
    constexpr Fix from[] = {Tiers{}.middle_from, Tiers{}.high_from};
    tiers.middle_from = from[0];
    tiers.high_from = from[1];
}
inline void make_blank(Sequence& sequence) {
    constexpr Fix strength = Beat{}.strength;
    static_assert(Beat{}.delay == Duration{} && Beat{}.offset == Vec3{} && Sequence{}.clock == Clock{});
    for (Beat& beat : sequence.beats) {
        beat.bundle = blank<Bundle>;
        beat.strength = strength;
    }
}

template <class C>
ThwackResult set_up_feedback(Call call, C* object, std::size_t size, const char* argument, const char* preset) {
    can_hold(call, object, size, argument);
    const Type& type = type_of<typename Object<C>::Value>;
    const auto changes = preset != nullptr ? find_preset(call, type, preset) : Span<const ByteChange>{};
    if (!call) { return call.result(); }

    constexpr Label label{Object<C>::kind.number, sizeof(Box<C>)};
    std::memset(static_cast<void*>(object), 0, size);
    std::memcpy(static_cast<void*>(object), &label, sizeof(label));
    make_blank(value_in(object));
    for (const ByteChange& change : changes) { value_of(value_in(object)).bytes[change.place] = change.byte; }
    return call.result();
}

THWACK_DETAIL_APART FieldAccess find_field(Call& call, const ThwackFeedback* bundle, const char* path,
                                           bool takes_part = false) {
    const Value whole = open_feedback(call, bundle, "bundle");
    call.needs(path, "field");
    return call ? find_in(call, whole, path, takes_part) : FieldAccess{call};
}

extern "C" {

THWACK_C_API ThwackResult thwack_list_presets(ThwackNamed* presets, std::size_t room, std::size_t* count) {
    Call call{__func__};
    List<ThwackNamed> list{call, presets, room, count, "presets"};
    for (const PackedPreset* preset = &packed_presets<>; call && preset != nullptr; preset = preset->next) {
        add_named(list, *preset->type, preset->name);
    }
    return list.result();
}

THWACK_C_API ThwackResult thwack_bundle_init(ThwackBundle* bundle, std::size_t size, const char* preset) {
    return set_up_feedback(Call{__func__}, bundle, size, "bundle", preset);
}

THWACK_C_API ThwackResult thwack_tiers_init(ThwackTiers* tiers, std::size_t size, const char* preset) {
    return set_up_feedback(Call{__func__}, tiers, size, "tiers", preset);
}

THWACK_C_API ThwackResult thwack_sequence_init(ThwackSequence* sequence, std::size_t size, const char* preset) {
    return set_up_feedback(Call{__func__}, sequence, size, "sequence", preset);
}

THWACK_C_API ThwackResult thwack_bundle_list_fields(const ThwackFeedback* bundle, ThwackField* fields, std::size_t room,
                                                    std::size_t* count) {
    Call call{__func__};
    List<ThwackField> list{call, fields, room, count, "fields"};
    if (const Value whole = open_feedback(call, bundle, "bundle"); call) {
        list_fields(list, *whole.type, {}, {}, true);
    }
    return list.result();
}

THWACK_C_API ThwackResult thwack_bundle_set_number(ThwackFeedback* bundle, const char* field, double value) {
    Call call{__func__};
    if (const FieldAccess found = find_field(call, bundle, field); call) { found.set_number(value); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_bundle_set_text(ThwackFeedback* bundle, const char* field, const char* text) {
    Call call{__func__};
    const FieldAccess found = find_field(call, bundle, field);
    call.needs(text, "text");
    if (call) { found.set_text(text); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_bundle_set_color(ThwackFeedback* bundle, const char* field, ThwackColor color) {
    Call call{__func__};
    if (const FieldAccess found = find_field(call, bundle, field); call) { found.set_color(color); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_bundle_get_number(const ThwackFeedback* bundle, const char* field, double* value) {
    Call call{__func__};
    const FieldAccess found = find_field(call, bundle, field);
    call.needs(value, "value");
    if (call) { found.get_number(*value); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_bundle_get_text(const ThwackFeedback* bundle, const char* field, char* text,
                                                 std::size_t room, std::size_t* length) {
    Call call{__func__};
    TextList letters{call, text, room, length};
    if (const FieldAccess found = find_field(call, bundle, field); call) {
        spell_value(found.value, [&letters](Word part) { letters << part; });
    }
    return letters.result();
}

THWACK_C_API ThwackResult thwack_bundle_get_color(const ThwackFeedback* bundle, const char* field, ThwackColor* color) {
    Call call{__func__};
    const FieldAccess found = find_field(call, bundle, field);
    call.needs(color, "color");
    if (call) { found.get_color(*color); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_bundle_set_part(ThwackFeedback* bundle, const char* field, const ThwackBundle* part) {
    Call call{__func__};
    const FieldAccess found = find_field(call, bundle, field, true);
    if (const Bundle* given = open(call, part, "part"); call) { found.value.assign(value_of(*given)); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_bundle_get_part(const ThwackFeedback* bundle, const char* field, ThwackBundle* part) {
    Call call{__func__};
    const FieldAccess found = find_field(call, bundle, field, true);
    if (Bundle* wanted = open(call, part, "part"); call) { value_of(*wanted).assign(found.value); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_tiers_pick(const ThwackTiers* tiers, double amount, ThwackBundle* part) {
    const auto work = [](const Tiers& three, Amount size, Bundle& out) { out = three.pick(size); };
    return THWACK_DETAIL_RUN(work, tiers, amount, part);
}

THWACK_C_API ThwackResult thwack_audit(const ThwackFeedback* bundle, ThwackFinding* findings, std::size_t room,
                                       std::size_t* count) {
    Call call{__func__};
    List<ThwackFinding> list{call, findings, room, count, "findings"};
    if (const Value whole = open_feedback(call, bundle, "bundle"); call) {
        for (const Finding& found : with_feedback(whole, [](const auto& held) { return audit(held); })) {
            list.add({found.channel, found.advice, found.tier, static_cast<ThwackFault>(found.fault), 0});
        }
    }
    return list.result();
}

THWACK_C_API ThwackResult thwack_id_of(const char* name, u32* id) {
    Call call{__func__};
    call.needs(name, "name");
    call.needs(id, "id");
    if (call) { *id = id_of(name).value; }
    return call.result();
}

THWACK_C_API ThwackResult thwack_bundle_combine(ThwackBundle* bundle, const ThwackBundle* other) {
    const auto work = [](Bundle& first, const Bundle& second) { first = combine(first, second); };
    return THWACK_DETAIL_RUN(work, bundle, other);
}

}  // extern "C"
}  // namespace thwack::detail::c

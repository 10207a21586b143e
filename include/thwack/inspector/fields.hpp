#pragma once

// A row for each field of any options, with its name, unit and help, and a plot under each curve and spring.

#include "../math/optional_vec.hpp"
#include "../motion/spring.hpp"
#include "../schema/fields.hpp"
#include "../tuning/carry_over.hpp"
#include "values.hpp"

namespace thwack::detail::ui {

inline void plot_curve(const Curve& curve) {
    Plot plot{.lines = {{}}};
    for (int i = 0; i <= 100; ++i) { plot.lines[0].values.push_back(curve(Fix{i} / 100).to_float()); }
    draw_plot(plot, {0, ems(5.5F)});
}

/// From 0 toward 1, for three of its periods.
inline void plot_spring(const SpringSettings& settings) {
    if (settings.frequency <= Fix{}) { return; }
    Spring spring{settings};
    spring.set_target({}, 1_fx);
    const Duration span = 1_s * (3_fx / clamp(settings.frequency, 0.1_fx, 1000_fx));
    Plot plot{.lines = {{}}, .end = static_cast<float>(span.to_double()), .unit = "s"};
    for (int i = 0; i <= 100; ++i) { plot.lines[0].values.push_back(spring.value(Time{} + span * i / 100).to_float()); }
    draw_plot(plot, {0, ems(5.5F)});
}

/// What has a row of widgets. A game's own enum does not, since its table cannot tell which numbers it may hold.
template <class T>
concept Editable = !std::is_const_v<T> && ((std::integral<T> && sizeof(T) <= 8) || Spelled<T> || Vector<T> ||
                                           OneOf<T, Fix, Amount, Duration, Color, Curve, Id, OptionalId>);

/// It leaves room for a name and a unit.
inline float widget_width() { return std::clamp(ImGui::GetContentRegionAvail().x - ems(11), ems(6), ems(18)); }

class FieldWidgets {
public:
    /// Returns the field that changed, or null.
    template <HasFields T>
    const void* edit_fields(T& whole) {
        const void* changed = nullptr;
        for_each_field(whole, [&](const FieldInfo& info, auto& field) {
            if (edit(info, field)) { changed = &field; }
        });
        if constexpr (std::same_as<T, SpringSettings>) { plot_spring(whole); }
        return changed;
    }

    /// Says whether it changed.
    template <class T>
    bool edit(const FieldInfo& info, T& value) {
        ImGui::PushID(info.name);
        bool has_changed = false;
        if constexpr (std::is_array_v<T>) {
            for (int index = 0; auto& element : value) {
                const std::string name = info.name + ("[" + std::to_string(index++) + "]");
                FieldInfo numbered = info;
                numbered.name = name.c_str();
                has_changed = edit(numbered, element) || has_changed;
            }
        } else if constexpr (Editable<T>) {
            has_changed = edit_row(info, value_of(value));
        } else if constexpr (std::same_as<T, OptionalVec3>) {
            has_changed = edit_place(info, value);
        } else if constexpr (HasFields<T>) {
            const bool is_open = ImGui::TreeNodeEx("##tree", ImGuiTreeNodeFlags_SpanAvailWidth, "%s", info.name);
            explain(info.help);
            if (is_open) {
                has_changed = edit_fields(value) != nullptr;
                ImGui::TreePop();
            }
        } else {
            label(std::string{info.name} + " (not for editing)", dim());
            explain(info.help);
        }
        ImGui::PopID();
        return has_changed;
    }

    void forget_refusal() { values_.forget_refusal(); }

private:
    /// A tick box says whether it is given. Moving an axis gives it too.
    bool edit_place(const FieldInfo& info, OptionalVec3& place) {
        const OptionalVec3 before = place;
        bool is_given = place.given();
        Vec3 at = place.value();
        ImGui::Checkbox("##given", &is_given);
        explain("Untick it to leave it out.");
        ImGui::SameLine(0, 2);
        is_given = edit_row(info, value_of(at)) || is_given;
        place = is_given ? OptionalVec3{at} : OptionalVec3{};
        return place != before;
    }

    bool edit_row(const FieldInfo& info, Value value) {
        const Type& type = *value.type;
        SingleScratch before;
        before.as(type).assign(value);
        ImGui::BeginGroup();
        widget(info, value, widget_width());
        ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
        label(info.name);
        if (*info.unit != '\0' && std::string_view{info.unit} != info.name && type.kind != Kind::duration) {
            ImGui::SameLine();
            label(info.unit, dim());
        }
        ImGui::EndGroup();
        const bool slides = has_slider(info, type.is(trait::vector) ? type_of<Fix> : type);
        if (!values_.show_refusal()) { explain(info.help, slides ? "Ctrl+click or right-click to type a value." : ""); }
        if (type.is(trait::curve)) { plot_curve(typed<Curve>(value)); }
        return !is_same_value(value, before.as(type));
    }

    void widget(const FieldInfo& info, Value value, float width) {
        const Type& type = *value.type;
        if (type.kind == Kind::boolean) {
            if (bool is_set = value.bits() != 0; ImGui::Checkbox("##", &is_set)) { set_typed(value, is_set); }
        } else if (type.is_enum()) {
            ImGui::SetNextItemWidth(width);
            choose(typed_text(value).c_str(), words_of(type.choices), value, 0);
        } else if (type.is(trait::vector)) {
            edit_axes(info, value, width);
        } else {
            ImGui::SetNextItemWidth(pick_beside(value) ? width - ImGui::GetFrameHeight() : width);
            values_.edit(info, value);
        }
    }

    void edit_axes(const FieldInfo& info, Value vector, float width) {
        constexpr float gap = 2;
        for (int i = 0; i < vector.type->count; ++i) {
            if (i > 0) { ImGui::SameLine(0, gap); }
            ImGui::PushID(i);
            ImGui::SetNextItemWidth((width + gap) / static_cast<float>(vector.type->count) - gap);
            values_.edit(info, vector[vector.type->fields[i]]);
            ImGui::PopID();
        }
    }

    /// A list of values as they are typed.
    static void choose(const char* current, const std::vector<std::string>& texts, Value value, int flags) {
        if (!ImGui::BeginCombo("##choice", current, flags | ImGuiComboFlags_HeightLarge)) { return; }
        for (const std::string& text : texts) {
            if (ImGui::Selectable(text.c_str(), text == typed_text(value))) { misread(text, value); }
        }
        ImGui::EndCombo();
    }

    /// Draws a square before the text of a value that is easier to pick than to type. False for any other.
    static bool pick_beside(Value value) {
        if (value.type->kind == Kind::color) {
            pick_color(value.bytes);
        } else if (value.type->is(trait::curve)) {
            std::vector<std::string> curves = words_of(names_of(Tag<Ease>{}));
            curves.insert(curves.begin(), {"cubic_bezier(0.25, 0.1, 0.25, 1)", "out_back(1.7)", "out_elastic(1, 0.3)",
                                           "steps(4)", "keys({0, 0, 4}, {1, 0, -4})"});
            choose(nullptr, curves, value, ImGuiComboFlags_NoPreview);
        } else {
            return false;
        }
        ImGui::SameLine(0, 0);
        return true;
    }

    static void pick_color(u8* rgba) {
        float parts[4] = {};
        for (int i = 0; i < 4; ++i) { parts[i] = static_cast<float>(rgba[i]) / 255; }
        if (ImGui::ColorEdit4("##picked", parts, ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_AlphaBar)) {
            for (int i = 0; i < 4; ++i) {
                rgba[i] = static_cast<u8>(std::lround(std::clamp(parts[i], 0.0F, 1.0F) * 255));
            }
        }
    }

    ValueWidgets values_;
};

}  // namespace thwack::detail::ui

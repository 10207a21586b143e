#pragma once

// A row for each field of any options, with its name, unit and help, and a plot under each curve and spring.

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
        } else if constexpr (HasFields<T> && !Vector<T> && !Typed<T>) {
            const bool is_open = ImGui::TreeNodeEx("##tree", ImGuiTreeNodeFlags_SpanAvailWidth, "%s", info.name);
            explain(info.help);
            if (is_open) {
                has_changed = edit_fields(value) != nullptr;
                ImGui::TreePop();
            }
        } else {
            has_changed = edit_row(info, value);
        }
        ImGui::PopID();
        return has_changed;
    }

    void forget_refusal() { values_.forget_refusal(); }

private:
    template <class T>
    bool edit_row(const FieldInfo& info, T& value) {
        const float width = std::clamp(ImGui::GetContentRegionAvail().x - ems(11), ems(6), ems(18));
        ImGui::BeginGroup();
        const bool has_changed = widget(info, value, width);
        ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
        label(info.name);
        if (*info.unit != '\0' && std::string_view{info.unit} != info.name && !std::same_as<T, Duration>) {
            ImGui::SameLine();
            label(info.unit, dim());
        }
        ImGui::EndGroup();
        const bool slides = ValueWidgets::has_slider<std::conditional_t<Vector<T>, Fix, T>>(info);
        if (!values_.show_refusal()) { explain(info.help, slides ? "Ctrl+click or right-click to type a value." : ""); }
        if constexpr (std::same_as<T, Curve>) { plot_curve(value); }
        return has_changed;
    }

    template <class T>
    bool widget(const FieldInfo& info, T& value, float width) {
        if constexpr (std::same_as<T, bool>) {
            return ImGui::Checkbox("##", &value);
        } else if constexpr (Spelled<T>) {
            ImGui::SetNextItemWidth(width);
            return choose(typed_text(value), words_of(info.choices), value, 0);
        } else if constexpr (Vector<T>) {
            return edit_axes(info, value, width);
        } else if constexpr (Typed<T>) {
            const bool is_picked = pick_beside(value, width);
            ImGui::SetNextItemWidth(width);
            return values_.edit(info, value) || is_picked;
        } else {
            label("(not for editing)", dim());
            return false;
        }
    }

    template <Vector T>
    bool edit_axes(const FieldInfo& info, T& value, float width) {
        constexpr float gap = 2;
        bool has_changed = false;
        for (int i = 0; i < axis_count<T>; ++i) {
            if (i > 0) { ImGui::SameLine(0, gap); }
            ImGui::PushID(i);
            ImGui::SetNextItemWidth((width + gap) / axis_count<T> - gap);
            has_changed = values_.edit(info, axis(value, i)) || has_changed;
            ImGui::PopID();
        }
        return has_changed;
    }

    /// A list of values as they are typed.
    template <std::regular T>
    static bool choose(const std::string& current, const std::vector<std::string>& texts, T& value, int flags) {
        const T before = value;
        if (!ImGui::BeginCombo("##choice", current.empty() ? nullptr : current.c_str(),
                               flags | ImGuiComboFlags_HeightLarge)) {
            return false;
        }
        for (const std::string& text : texts) {
            if (ImGui::Selectable(text.c_str(), text == typed_text(value))) { misread(text, value); }
        }
        ImGui::EndCombo();
        return value != before;
    }

    /// A square before the text of a value that is easier to pick than to type. It takes its room from `width`.
    template <Typed T>
    static bool pick_beside(T& value, float& width) {
        bool is_picked = false;
        if constexpr (std::same_as<T, Color>) {
            is_picked = pick_color(value);
        } else if constexpr (std::same_as<T, Curve>) {
            std::vector<std::string> curves = {"cubic_bezier(0.25, 0.1, 0.25, 1)", "out_back(1.7)",
                                               "out_elastic(1, 0.3)", "steps(4)", "keys({0, 0, 4}, {1, 0, -4})"};
            each_name(names_of(Tag<Ease>{}), [&curves](Word name) { curves.emplace_back(name.first, name.last); });
            is_picked = choose("", curves, value, ImGuiComboFlags_NoPreview);
        } else {
            return false;
        }
        ImGui::SameLine(0, 0);
        width -= ImGui::GetFrameHeight();
        return is_picked;
    }

    static bool pick_color(Color& color) {
        u8* const bytes[] = {&color.r, &color.g, &color.b, &color.a};
        float parts[4] = {};
        for (int i = 0; i < 4; ++i) { parts[i] = static_cast<float>(*bytes[i]) / 255; }
        if (!ImGui::ColorEdit4("##picked", parts, ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_AlphaBar)) {
            return false;
        }
        for (int i = 0; i < 4; ++i) {
            *bytes[i] = static_cast<u8>(std::lround(std::clamp(parts[i], 0.0F, 1.0F) * 255));
        }
        return true;
    }

    ValueWidgets values_;
};

}  // namespace thwack::detail::ui

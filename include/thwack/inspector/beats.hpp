#pragma once

// A sequence's clock, its beats to choose from, and the chosen one's own fields.

#include "catalog.hpp"
#include "fields.hpp"

namespace thwack::detail::ui {

/// Those that hold something are lit.
inline void choose_beat(const Sequence& sequence, Pick& pick) {
    for (int index = 0; const Beat& beat : sequence.beats) {
        ImGui::PushStyleColor(ImGuiCol_Text, beat.bundle != blank<Bundle> ? accent : dim());
        ImGui::RadioButton(std::to_string(index).c_str(), &pick.part, index);
        ImGui::PopStyleColor();
        ImGui::SameLine();
        ++index;
    }
    label("beat");
    explain("Which one is edited below. Fire plays them all.");
}

/// `refusal` gets the cause when a change is refused, here and below.
inline void choose_beats_bundle(const Catalog& catalog, const Pick& pick, std::string& refusal) {
    const auto start = catalog.tuning.wording.presets.find(pick);
    const char* const unnamed = *catalog.find(pick) == blank<Bundle> ? "none" : "its own";
    const std::string current = start != catalog.tuning.wording.presets.end() ? shown(start->second, false) : unnamed;
    ImGui::SetNextItemWidth(widget_width());
    if (ImGui::BeginCombo("##start", current.c_str(), ImGuiComboFlags_HeightLarge)) {
        if (ImGui::Selectable("none")) { refusal = catalog.start_beat(pick, std::nullopt); }
        for (int row = 0; const Pick& each : catalog.picks()) {
            if (each.is_part()) { continue; }
            if (named_row(row++, shown(each.name, false), false, catalog.is_own(each) ? accent : plain())) {
                refusal = catalog.start_beat(pick, each.name);
            }
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
    label("bundle");
    explain("What the beat starts from. Choosing one replaces its channels.");
}

inline void edit_beat(const Catalog& catalog, Pick& pick, FieldWidgets& widgets, std::string& refusal) {
    Sequence edited = *catalog.sequence_of(pick);
    const auto edit_plain = [&widgets]<class T>(const FieldInfo& info, T& field) {
        if constexpr (Editable<T>) { widgets.edit(info, field); }
    };
    ImGui::PushID("sequence");
    for_each_field(edited, edit_plain);
    choose_beat(edited, pick);
    for_each_field(edited.beats[pick.part], edit_plain);
    if (edited != *catalog.sequence_of(pick)) { refusal = catalog.change_sequence(pick, edited); }
    choose_beats_bundle(catalog, pick, refusal);
    ImGui::PopID();
    ImGui::Separator();
}

}  // namespace thwack::detail::ui

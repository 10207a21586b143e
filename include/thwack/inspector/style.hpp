#pragma once

// The inspector's colours, and text that Dear ImGui never reads as a format or an id.

#include <imgui.h>

#include <string>
#include <string_view>

namespace thwack::detail::ui {

inline constexpr ImU32 accent = IM_COL32(242, 163, 60, 255);
inline constexpr ImU32 warning = IM_COL32(255, 128, 112, 255);
inline constexpr ImU32 line_colors[] = {accent, IM_COL32(91, 156, 242, 255), IM_COL32(94, 208, 130, 255),
                                        IM_COL32(214, 130, 230, 255)};

inline ImU32 plain() { return ImGui::GetColorU32(ImGuiCol_Text); }
inline ImU32 dim() { return ImGui::GetColorU32(ImGuiCol_TextDisabled); }

/// Sizes go by the font, so that they follow the game's scale.
inline float ems(float count) { return count * ImGui::GetFontSize(); }

inline void label(std::string_view text, ImU32 color = plain()) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
}

inline void paragraph(std::string_view text, ImU32 color = plain()) {
    ImGui::PushTextWrapPos(0);
    label(text, color);
    ImGui::PopTextWrapPos();
}

/// A tooltip for the last item.
inline void explain(std::string_view help, std::string_view more = "") {
    if (help.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive()) {
        return;
    }
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(ems(26));
    label(help);
    if (!more.empty()) { label(more, dim()); }
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

inline bool button(const char* name, bool is_enabled, std::string_view help) {
    ImGui::BeginDisabled(!is_enabled);
    const bool is_pressed = ImGui::Button(name);
    ImGui::EndDisabled();
    explain(help);
    return is_pressed;
}

/// A row of a list. The name is drawn apart from the widget, where "##" in it would mean something.
inline bool named_row(int row, std::string_view name, bool is_selected, ImU32 color) {
    ImGui::PushID(row);
    const float left = ImGui::GetCursorPosX();
    const bool is_clicked = ImGui::Selectable("##row", is_selected);
    ImGui::PopID();
    ImGui::SameLine();
    ImGui::SetCursorPosX(left);
    label(name, color);
    return is_clicked;
}

/// Goes on along the line if this much fits.
inline void beside_if_room(float width) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) { ImGui::NewLine(); }
}

// These have other names in each version of Dear ImGui.

#if IMGUI_VERSION_NUM < 18970
inline constexpr int tree_allows_overlap = ImGuiTreeNodeFlags_AllowItemOverlap;
#else
inline constexpr int tree_allows_overlap = ImGuiTreeNodeFlags_AllowOverlap;
#endif

/// Draws widgets that Tab does or does not stop at.
void with_tab_stop(bool stops, auto draw) {
#if IMGUI_VERSION_NUM < 19100
    ImGui::PushAllowKeyboardFocus(stops);
    draw();
    ImGui::PopAllowKeyboardFocus();
#else
    ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop, !stops);
    draw();
    ImGui::PopItemFlag();
#endif
}

inline bool is_pressed(ImGuiKey key) {
#if IMGUI_VERSION_NUM < 18700
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key));
#else
    return ImGui::IsKeyPressed(key);
#endif
}

}  // namespace thwack::detail::ui

#pragma once

// A bundle's channels, each with its switch, mute and solo.

#include "edits.hpp"
#include "fields.hpp"

namespace thwack::detail::ui {

/// A small button that is lit while `name` is in the set.
inline void toggle(const char* letter, const char* help, std::set<std::string>& names, const std::string& name) {
    const bool is_lit = names.contains(name);
    ImGui::PushStyleColor(ImGuiCol_Button, is_lit ? accent : ImGui::GetColorU32(ImGuiCol_FrameBg));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, is_lit ? accent : ImGui::GetColorU32(ImGuiCol_ButtonHovered));
    ImGui::PushStyleColor(ImGuiCol_Text, is_lit ? IM_COL32_BLACK : dim());
    if (ImGui::Button(letter) && names.erase(name) == 0) { names.insert(name); }
    ImGui::PopStyleColor(3);
    explain(help);
}

/// Its tick box sets `wanted`. If it returns that it is open, end with `ImGui::TreePop`.
inline bool channel_heading(const FieldInfo& info, bool is_playing, bool& wanted, Mixing& mixing) {
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    ImGui::Checkbox("##on", &wanted);
    explain(is_playing ? "Turn it off, and clear its fields." : "Turn it on.");
    ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_Text, is_playing && mixing.is_heard(info.name) ? accent : dim());
    ImGui::SetNextItemOpen(std::string_view{info.name} == "shake" && is_playing, ImGuiCond_Once);
    const bool is_open = ImGui::TreeNodeEx(
        "##tree", ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth | tree_allows_overlap, "%s",
        info.name);
    ImGui::PopStyleColor();
    explain(info.help);
    if (is_playing) {
        ImGui::SameLine(right - ems(3));
        toggle("M", "Mute: fire the bundle without this channel. It is not saved.", mixing.muted, info.name);
        ImGui::SameLine(0, 2);
        toggle("S", "Solo: fire only the channels that have this. It is not saved.", mixing.soloed, info.name);
    } else {
        mixing.muted.erase(info.name);
        mixing.soloed.erase(info.name);
    }
    if (is_open) { ImGui::TreePush("##fields"); }
    return is_open;
}

template <Channel T>
void edit_channel(const FieldInfo& info, T& channel, FieldWidgets& widgets, Mixing& mixing) {
    ImGui::PushID(info.name);
    const bool was_on = is_on(channel);
    bool wanted = was_on;
    const bool is_open = channel_heading(info, was_on, wanted, mixing);
    if (was_on && !wanted) { channel = {}; }
    if (wanted && !was_on) { turn_on(channel); }
    if (is_open) {
        if (const void* touched = widgets.edit_fields(channel); touched != nullptr && !was_on) {
            turn_on(channel, touched);
        }
        ImGui::TreePop();
    }
    ImGui::PopID();
}

/// The channels come first, since they are what is tuned.
inline void edit_bundle(Bundle& bundle, FieldWidgets& widgets, Mixing& mixing) {
    each_part(bundle, [&](const FieldInfo& info, auto& channel) { edit_channel(info, channel, widgets, mixing); });
    ImGui::Separator();
    for_each_field(bundle, [&widgets]<class T>(const FieldInfo& info, T& field) {
        if constexpr (!Channel<std::remove_extent_t<T>>) { widgets.edit(info, field); }
    });
}

}  // namespace thwack::detail::ui

#pragma once

// The list of bundles, tiers and sequences, with new, duplicate, rename and delete.

#include "catalog.hpp"
#include "style.hpp"

namespace thwack::detail::ui {

class BundleList {
public:
    /// `refusal` gets the cause when a change is refused.
    void draw(const Catalog& catalog, Pick& pick, std::string& refusal) {
        if (button("New", true, "Add an empty bundle.")) { refusal = catalog.make(pick); }
        ImGui::SameLine();
        if (button("Duplicate", catalog.find(pick) != nullptr, "Add a copy of this one.")) {
            refusal = catalog.duplicate(pick);
        }
        beside_if_room(ems(9));
        if (button("Rename", catalog.is_own(pick), "Rename one of the tuning's own.")) {
            typed_ = pick.name;
            rename_refusal_.clear();
            ImGui::OpenPopup("rename");
        }
        ImGui::SameLine();
        if (button("Delete", catalog.is_own(pick),
                   "Delete it, or reset one that the game gave. Undo brings it back.")) {
            catalog.remove(pick);
        }
        if (ImGui::BeginPopup("rename")) {
            draw_rename(catalog, pick);
            ImGui::EndPopup();
        }
        if (ImGui::BeginChild("names", {0, -ImGui::GetFrameHeightWithSpacing()})) { draw_names(catalog, pick); }
        ImGui::EndChild();
        if (button("New sequence", true, "Add an empty sequence.")) { refusal = catalog.make(pick, Shelf::sequences); }
    }

private:
    void draw_rename(const Catalog& catalog, Pick& pick) {
        if (!ImGui::IsAnyItemActive()) { ImGui::SetKeyboardFocusHere(); }
        typed_.resize(std::max<std::size_t>(typed_.size(), 255));
        ImGui::SetNextItemWidth(ems(20));
        if (ImGui::InputText("##name", typed_.data(), typed_.size() + 1,
                             ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll)) {
            rename_refusal_ = catalog.is_own(pick) ? catalog.rename(pick, typed_.substr(0, typed_.find('\0'))) : "";
            if (rename_refusal_.empty()) { ImGui::CloseCurrentPopup(); }
        }
        if (is_pressed(ImGuiKey_Escape)) { ImGui::CloseCurrentPopup(); }
        paragraph(rename_refusal_.empty() ? "Enter renames it." : rename_refusal_,
                  rename_refusal_.empty() ? dim() : warning);
    }

    static void draw_names(const Catalog& catalog, Pick& pick) {
        bool was_own = true;
        for (int row = 0; const Pick& each : catalog.picks()) {
            if (each.is_beat() && each.part > 0) { continue; }  // A sequence has one row.
            if (was_own && !catalog.is_own(each)) {
                ImGui::Separator();
                label("built in", dim());
                explain("Change one, and the tuning gets a copy of it.");
            }
            was_own = catalog.is_own(each);
            const std::string name = shown(each.is_beat() ? each.name + ".beats" : each.label(), false);
            if (named_row(row++, name, each.is_beat() ? each.is_in(pick) : each == pick, was_own ? accent : plain())) {
                pick = each;
            }
        }
    }

    std::string typed_;
    std::string rename_refusal_;
};

}  // namespace thwack::detail::ui

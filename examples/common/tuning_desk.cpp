#include "tuning_desk.hpp"

#include <fmt/format.h>

TuningDesk::TuningDesk(TuningFile file) : file_{std::move(file)}, edited_{file_.tuning()} {}

// NOLINTNEXTLINE(bugprone-exception-escape): only if memory or stderr fails.
TuningDesk::~TuningDesk() {
    if (edited_ == file_.tuning()) { return; }
    fmt::print(stderr, "# Your edits were not saved to {}. Here they are:\n{}", file_.path(), tuning_to_text(edited_));
}

bool TuningDesk::poll() {
    const std::optional<tw::Tuning> before = file_.poll();
    if (!before) { return false; }
    tw::Tuning merged = tw::merge_tuning(*before, edited_, file_.tuning());
    // With no clash, it makes no difference which side wins.
    const bool has_clash = merged != tw::merge_tuning(*before, file_.tuning(), edited_);
    edited_ = std::move(merged);
    status = has_clash ? "reloaded, over some of your edits: Undo brings them back" : "reloaded";
    return true;
}

bool TuningDesk::is_file_broken() const {
    std::error_code ignored;
    return !file_.errors().empty() && std::filesystem::exists(file_.path(), ignored);
}

void TuningDesk::save() {
    poll();
    if (is_file_broken()) {
        status = "not saved: mend the file's errors first, or what it holds would be lost";
        return;
    }
    const tw::TuningResult result = file_.save(edited_);
    status = result ? "saved " + file_.path() : result.message();
}

void TuningDesk::draw_file_bar() {
    if (ImGui::Button(edited_ == file_.tuning() ? "Save  ###save" : "Save *###save")) { save(); }
    if (ImGui::IsItemHovered()) { ImGui::SetTooltip("Ctrl+S writes %s", file_.path().c_str()); }
    ImGui::SameLine();
    ImGui::TextUnformatted(status.c_str());
}

tw::InspectorResult TuningDesk::draw(const tw::State& feel, const tw::Presenter& shown) {
    if (is_file_broken()) {
        ImGui::BeginChild("errors", {0, 4 * ImGui::GetTextLineHeightWithSpacing()});
        ImGui::PushStyleColor(ImGuiCol_Text, IM_COL32(255, 128, 112, 255));
        ImGui::TextWrapped("The file has errors, so these are its last good values:\n%.2500s", file_.errors().c_str());
        ImGui::PopStyleColor();
        ImGui::EndChild();
    }
    return inspector.draw(edited_, feel, shown);
}

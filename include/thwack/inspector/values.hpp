#pragma once

// A widget for one value: a slider, or text that is read as a tuning file reads it.

#include <map>
#include <utility>

#include "../tuning/value_text.hpp"
#include "plot.hpp"

namespace thwack::detail::ui {

constexpr bool is_count(const Type& type) { return type.kind <= Kind::integer; }

inline bool has_slider(const FieldInfo& info, const Type& type) {
    const bool is_number =
        is_count(type) || type.kind == Kind::fix || type.kind == Kind::duration || type.is(trait::amount);
    return is_number && info.usual.low > -1e300 && info.usual.high < 1e300 && info.usual.low < info.usual.high;
}

/// As `misread`, with a field's limits. The quotes that a file needs may be typed or left out.
inline std::string misread_field(const FieldInfo& info, std::string_view typed, Value value) {
    Word text = trimmed(typed);
    if (text.size() >= 2 && *text.first == text.last[-1] && (text.skip('"') || text.skip('\''))) { --text.last; }
    // Only an event has counts below zero, for `everyone`.
    const bool is_negative =
        value.type->kind == Kind::integer && info.usual.low < 0 && info.usual.low > -1e300 && text.skip('-');
    SingleScratch room;
    const Value read = room.as(*value.type);
    const FieldRule rule{info.limits, info.unit};
    std::string allowed = misread(string_of(text), read, rule);
    if (is_negative) { read.set_bits(0 - read.bits()); }
    if (allowed.empty() && !rule.allows(read)) { allowed = spelt(rule); }
    if (!allowed.empty()) { return "Found " + shown(text) + ": " + allowed; }
    value.assign(read);
    return "";
}

/// Between a value and the place of a slider's grab, from 0 to 1. It gives round decimals, which save as they show.
struct Track {
    FieldRange range;

    [[nodiscard]] float place_of(Value value) const {
        if (value.type->kind == Kind::duration) {
            const auto time = typed<Duration>(value);
            return time == endless ? 1 : static_cast<float>(std::sqrt(share_of(time.to_double()))) * last_time;
        }
        if (is_count(*value.type)) {
            return static_cast<float>(share_of(static_cast<double>(static_cast<i64>(value.bits()))));
        }
        const Amount number = value.type->kind == Kind::fix ? typed<Fix>(value) : typed<Amount>(value);
        return static_cast<float>(share_of(number.to_double()));
    }

    void move(Value value, float place) const {
        const double width = range.high - range.low;
        const double number = range.low + place * width;
        if (value.type->kind == Kind::duration) {
            const double share = std::pow(lesser(place / last_time, 1.0F), 2);
            set_typed(value, place == 1 ? endless : Duration::ms(std::llround((range.low + share * width) * 1000)));
        } else if (is_count(*value.type)) {
            value.set_bits(static_cast<u64>(std::llround(number)));
        } else {
            // Zero is often wanted, and may lie between two pixels.
            const double step = std::pow(10.0, std::floor(std::log10(width / 100) + 1e-9));
            const double steps = range.low < 0 && std::abs(number) < width / 80 ? 0 : std::round(number / step);
            const Fix rounded = Fix::from_double(std::clamp(steps * step, range.low, range.high));
            value.type->kind == Kind::fix ? set_typed(value, rounded) : set_typed<Amount>(value, rounded);
        }
    }

private:
    [[nodiscard]] double share_of(double number) const {
        return std::clamp((number - range.low) / (range.high - range.low), 0.0, 1.0);
    }

    /// Short times get most of a slider, and what lies past this is `endless`.
    static constexpr float last_time = 0.97F;
};

/// Each `edit` is one item of Dear ImGui's, with no label.
class ValueWidgets {
public:
    void edit(const FieldInfo& info, Value value) {
        const ImGuiID id = ImGui::GetID("##typed");
        if (const auto draft = drafts_.find(id);
            draft != drafts_.end() && draft->second.frame < ImGui::GetFrameCount() - 1) {
            drafts_.erase(draft);  // Its field was out of sight.
        }
        has_slider(info, *value.type) && !drafts_.contains(id) ? slide(id, info, value) : type(id, info, value);
    }

    /// Says why what was last typed was refused, if it was typed into a widget drawn since the last call. True if so.
    bool show_refusal() {
        if (has_drawn_refused_) { paragraph(refusal_, warning); }
        return std::exchange(has_drawn_refused_, false);
    }

    /// For when the widgets go on to other values.
    void forget_refusal() { refused_ = 0; }

private:
    /// Text that is being typed.
    struct Draft {
        std::string text;
        int frame = ImGui::GetFrameCount();  ///< The last one in which it was drawn.
        int frames_to_focus = 0;             ///< How much longer it may wait to be given the keyboard.
    };

    void slide(ImGuiID id, const FieldInfo& info, Value value) {
        const Track track{info.usual};
        float place = track.place_of(value);
        // The grab is faint, so that the number shows through it.
        for (const ImGuiCol part : {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive}) {
            ImGui::PushStyleColor(part, ImGui::GetColorU32(part, 0.55F));
        }
        const bool has_moved = ImGui::SliderFloat("##slid", &place, 0, 1, typed_text(value).c_str(),
                                                  ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
        ImGui::PopStyleColor(2);
        if ((ImGui::IsItemActivated() && ImGui::GetIO().KeyCtrl) || ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
            drafts_[id] = {.text = typed_text(value), .frames_to_focus = 10};
        } else if (has_moved) {
            track.move(value, place);
            refused_ = 0;
        }
        has_drawn_refused_ = has_drawn_refused_ || refused_ == id;
    }

    void type(ImGuiID id, const FieldInfo& info, Value value) {
        const bool is_curve = value.type->is(trait::curve);
        const bool had_draft = drafts_.contains(id);
        Draft draft = had_draft ? drafts_.at(id) : Draft{typed_text(value)};
        if (draft.frames_to_focus > 0) { ImGui::SetKeyboardFocusHere(); }
        draft.text.resize(255);
        // Tab would pass over the sliders, to some far field that then takes the typing.
        with_tab_stop(draft.frames_to_focus > 0, [&] {
            ImGui::InputText("##typed", draft.text.data(), draft.text.size() + 1,
                             is_curve ? 0 : ImGuiInputTextFlags_AutoSelectAll);
        });
        draft.text.resize(draft.text.find('\0') == std::string::npos ? draft.text.size() : draft.text.find('\0'));
        draft.frames_to_focus = ImGui::IsItemActive() ? 0 : draft.frames_to_focus - 1;

        const bool is_left_by_tab = has_slider(info, *value.type) && is_pressed(ImGuiKey_Tab);
        const bool goes_on = (ImGui::IsItemActive() && !is_left_by_tab) || draft.frames_to_focus > 0;
        // A curve is taken whenever the text is one, so that its plot follows the typing.
        if (had_draft && (!goes_on || is_curve)) {
            const std::string refusal = draft.text == typed_text(value) ? "" : misread_field(info, draft.text, value);
            if (!refusal.empty() || refused_ == id) {
                refusal_ = refusal;
                refused_ = refusal.empty() ? 0 : id;
            }
        }
        has_drawn_refused_ = has_drawn_refused_ || refused_ == id;
        draft.frame = ImGui::GetFrameCount();
        drafts_[id] = draft;
        if (!goes_on) { drafts_.erase(id); }
    }

    std::map<ImGuiID, Draft> drafts_;
    ImGuiID refused_ = 0;
    std::string refusal_;
    bool has_drawn_refused_ = false;
};

}  // namespace thwack::detail::ui

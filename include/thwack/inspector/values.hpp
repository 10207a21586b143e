#pragma once

// A widget for one value: a slider, or text that is read as a tuning file reads it.

#include <limits>
#include <utility>

#include "../tuning/value_text.hpp"
#include "plot.hpp"

namespace thwack::detail::ui {

template <class T>
concept Count = Integer<T> && !std::same_as<T, bool>;
template <class T>
concept Slides = Count<T> || OneOf<T, Fix, Amount, Duration>;
template <class T>
concept Typed = Slides<T> || OneOf<T, Color, Curve, Id, OptionalId>;

/// As `misread`, with a field's limits. The quotes that a file needs may be typed or left out.
template <Typed T>
std::string misread_field(const FieldInfo& info, std::string_view typed, T& value) {
    Word text = trimmed(typed);
    if (text.size() >= 2 && *text.first == text.last[-1] && (text.skip('"') || text.skip('\''))) { --text.last; }
    T read = value;
    std::string allowed;
    if constexpr (Count<T>) {
        // Only an event has counts below zero, for `everyone`.
        const bool is_negative = std::is_signed_v<T> && info.usual.low < 0 && info.usual.low > -1e300 && text.skip('-');
        // NOLINTNEXTLINE(readability-redundant-parentheses): they keep the `max` macro of windows.h away.
        constexpr T most = (std::numeric_limits<T>::max)();
        if (!read_count(text, read, most)) {
            allowed = std::string{"this takes a whole number from 0 to "} + text_of(most).c_str();
        }
        if (is_negative) { read = static_cast<T>(T{} - read); }
    } else {
        allowed = misread({text.first, text.size()}, read);
    }
    if constexpr (Limited<T>) {
        if (allowed.empty() && !is_within(read, info.limits)) { allowed = hint_for(info.limits).c_str(); }
    }
    if (!allowed.empty()) { return "Found " + shown(text) + ": " + allowed; }
    value = read;
    return "";
}

/// Between a value and the place of a slider's grab, from 0 to 1. It gives round decimals, which save as they show.
template <Slides T>
struct Track {
    FieldRange range;

    [[nodiscard]] float place_of(T value) const {
        double number = 0;
        if constexpr (Count<T>) {
            number = static_cast<double>(value);
        } else {
            number = value.to_double();
        }
        const double share = std::clamp((number - range.low) / (range.high - range.low), 0.0, 1.0);
        if constexpr (std::same_as<T, Duration>) {
            return value == endless ? 1 : static_cast<float>(std::sqrt(share)) * last_time;
        }
        return static_cast<float>(share);
    }

    [[nodiscard]] T value_at(float place) const {
        const double width = range.high - range.low;
        if constexpr (std::same_as<T, Duration>) {
            const double share = std::pow(lesser(place / last_time, 1.0F), 2);
            return place == 1 ? endless : Duration::ms(std::llround((range.low + share * width) * 1000));
        } else if constexpr (Count<T>) {
            return static_cast<T>(std::llround(range.low + place * width));
        } else {
            // Zero is often wanted, and may lie between two pixels.
            if (range.low < 0 && std::abs(range.low + place * width) < width / 80) { return {}; }
            const double step = std::pow(10.0, std::floor(std::log10(width / 100) + 1e-9));
            return Fix::from_double(
                std::clamp(std::round((range.low + place * width) / step) * step, range.low, range.high));
        }
    }

private:
    /// Short times get most of a slider, and what lies past this is `endless`.
    static constexpr float last_time = 0.97F;
};

/// Each `edit` is one item of Dear ImGui's, with no label, and says whether the value changed.
class ValueWidgets {
public:
    template <Typed T>
    bool edit(const FieldInfo& info, T& value) {
        const ImGuiID id = ImGui::GetID("##typed");
        if (const auto draft = drafts_.find(id);
            draft != drafts_.end() && draft->second.frame < ImGui::GetFrameCount() - 1) {
            drafts_.erase(draft);  // Its field was out of sight.
        }
        const T before = value;
        if constexpr (Slides<T>) {
            if (has_slider<T>(info) && !drafts_.contains(id)) {
                slide(id, info, value);
                return value != before;
            }
        }
        type(id, info, value);
        return value != before;
    }

    template <class T>
    static bool has_slider(const FieldInfo& info) {
        return Slides<T> && info.usual.low > -1e300 && info.usual.high < 1e300 && info.usual.low < info.usual.high;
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

    template <Slides T>
    void slide(ImGuiID id, const FieldInfo& info, T& value) {
        const Track<T> track{info.usual};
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
            value = track.value_at(place);
            refused_ = 0;
        }
        has_drawn_refused_ = has_drawn_refused_ || refused_ == id;
    }

    template <Typed T>
    void type(ImGuiID id, const FieldInfo& info, T& value) {
        const bool had_draft = drafts_.contains(id);
        Draft draft = had_draft ? drafts_.at(id) : Draft{typed_text(value)};
        if (draft.frames_to_focus > 0) { ImGui::SetKeyboardFocusHere(); }
        draft.text.resize(255);
        // Tab would pass over the sliders, to some far field that then takes the typing.
        with_tab_stop(draft.frames_to_focus > 0, [&draft] {
            ImGui::InputText("##typed", draft.text.data(), draft.text.size() + 1,
                             std::same_as<T, Curve> ? 0 : ImGuiInputTextFlags_AutoSelectAll);
        });
        draft.text.resize(draft.text.find('\0') == std::string::npos ? draft.text.size() : draft.text.find('\0'));
        draft.frames_to_focus = ImGui::IsItemActive() ? 0 : draft.frames_to_focus - 1;

        const bool is_left_by_tab = has_slider<T>(info) && is_pressed(ImGuiKey_Tab);
        const bool goes_on = (ImGui::IsItemActive() && !is_left_by_tab) || draft.frames_to_focus > 0;
        // A curve is taken whenever the text is one, so that its plot follows the typing.
        if (had_draft && (!goes_on || std::same_as<T, Curve>)) {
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

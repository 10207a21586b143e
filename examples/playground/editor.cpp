#include <algorithm>
#include <thwack/interop/fmt.hpp>

#include "panels.hpp"

namespace playground {
namespace {

/// How far a field's slider runs. Ctrl+click types any value.
std::pair<float, float> slider_range(std::string_view name) {
    constexpr struct {
        std::string_view names;
        float low;
        float high;
    } ranges[] = {{" amplitude distance spacing gap size end_size ", 0, 40},
                  {" frequency ", 0, 30},
                  {" speed ", 0, 1000},
                  {" gravity ", -500, 1500},
                  {" drag pitch_jitter climb ", 0, 12},
                  {" spread ", 0, tw::pi.to_float()},
                  {" pitch damping scale ", 0, 2},
                  {" amount ", -1, 1},
                  {" rotation ", -0.2F, 0.2F},
                  {" above ", -1, 100}};
    for (const auto& range : ranges) {
        if (range.names.find(fmt::format(" {} ", name)) != std::string_view::npos) { return {range.low, range.high}; }
    }
    return {0, 1};
}

// A value changes only when its widget is touched, so that nothing else passes through a float.
void widget(const char* name, tw::Fix& value) {
    float shown = value.to_float();
    const auto [low, high] = slider_range(name);
    if (ImGui::SliderFloat(name, &shown, low, high, high > 20 ? "%.1f" : "%.3f")) {
        value = tw::Fix::from_double(shown);
    }
}

void widget(const char* name, tw::Vec3& value) {
    float shown[] = {value.x.to_float(), value.y.to_float(), value.z.to_float()};
    const auto [low, high] = slider_range(name);
    if (ImGui::SliderFloat3(name, shown, low, high)) {
        value = {tw::Fix::from_double(shown[0]), tw::Fix::from_double(shown[1]), tw::Fix::from_double(shown[2])};
    }
}

/// The slider's far end is `endless`.
void widget(const char* name, tw::Duration& value) {
    constexpr int longest = 2000;
    int ms = std::min((value / 1_ms).to_int(), longest);
    if (ImGui::SliderInt(name, &ms, 0, longest, fmt::format("{}", value).c_str(), ImGuiSliderFlags_Logarithmic)) {
        value = ms == longest ? tw::endless : tw::Duration::ms(std::max(ms, 0));
    }
}

void widget(const char* name, tw::Color& value) {
    const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(packed(value));
    float shown[] = {parts.x, parts.y, parts.z, parts.w};
    if (!ImGui::ColorEdit4(name, shown, ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_AlphaBar)) { return; }
    std::uint32_t rgba = 0;
    for (const float part : shown) {
        rgba = rgba << 8 | static_cast<std::uint32_t>(SDL_lroundf(std::clamp(part, 0.0F, 1.0F) * 255));
    }
    value = rgba;
}

void widget(const char* name, bool& value) { ImGui::Checkbox(name, &value); }

void widget(const char* name, int& value) {
    if (ImGui::SliderInt(name, &value, 0, 100)) { value = std::max(value, 0); }
}

void widget(const char* name, tw::Id& value) { ImGui::InputScalar(name, ImGuiDataType_U32, &value.value); }

void widget(const char* name, tw::OptionalId& value) {
    if (ImGui::Checkbox("on", &value.given)) { value.value = 0; }
    if (value.given) { widget(name, static_cast<tw::Id&>(value)); }
}

template <tw::detail::Spelled T>
void widget(const char* name, T& value) {
    std::string choices = std::string{names_of(tw::detail::Tag<T>{})} + ' ';
    std::replace(choices.begin(), choices.end(), ' ', '\0');
    int index = static_cast<int>(value);
    if (ImGui::Combo(name, &index, choices.c_str())) { value = static_cast<T>(index); }
}

template <tw::detail::Listed T>
void widget(const char* name, T& value) {
    bool is_on = false;
    if constexpr (tw::detail::Channel<T>) { is_on = tw::detail::is_on(value); }
    ImGui::PushStyleColor(ImGuiCol_Text, packed(is_on ? side_colors[0] : 0x8890A4FF));
    const bool is_open =
        ImGui::TreeNodeEx(name, std::string_view{name} == "shake" ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    ImGui::PopStyleColor();
    if (!is_open) { return; }
    T::fields([&value](const char* inner, auto member) { widget(inner, value.*member); });
    ImGui::TreePop();
}

template <tw::detail::Channel T, std::size_t N>
void widget(const char* name, T (&layers)[N]) {
    for (std::size_t i = 0; i < N; ++i) { widget(fmt::format("{}[{}]", name, i).c_str(), layers[i]); }
}

}  // namespace

void edit(tw::Bundle& bundle) {
    ImGui::PushItemWidth(170);
    tw::Bundle::fields([&bundle](const char* name, auto member) { widget(name, bundle.*member); });
    ImGui::PopItemWidth();
}

}  // namespace playground

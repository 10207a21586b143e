#pragma once

// Lines on a pair of scales.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <optional>
#include <vector>

#include "../math/integer.hpp"
#include "style.hpp"

namespace thwack::detail::ui {

struct Plot {
    struct Line {
        std::string name = {};
        std::vector<float> values = {};  ///< At even steps from 0 to the plot's `end`.
    };

    std::string title = {};
    std::vector<Line> lines = {};
    float end = 1;                     ///< Of the scale along the bottom.
    std::string unit = {};             ///< Of that scale.
    std::optional<float> cursor = {};  ///< Where on that scale to draw a mark.
};

inline std::string number_text(double value) {
    char text[32] = {};
    std::snprintf(text, sizeof(text), "%.5g", value + 0.0);
    return text;
}

/// The least of 1, 2 or 5 times a power of ten that is `least` or more.
inline double round_step(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double digit : {1.0, 2.0, 5.0}) {
        if (digit * power >= least * 0.999) { return digit * power; }
    }
    return 10 * power;
}

/// An area of the window, with a scale along its bottom.
struct Frame {
    ImVec2 low;
    ImVec2 high;
    float end;

    [[nodiscard]] float x_of(double at) const {
        return std::floor(low.x + static_cast<float>(std::clamp(at / end, 0.0, 1.0)) * (high.x - low.x));
    }

    void upright(double at, ImU32 color) const {
        ImGui::GetWindowDrawList()->AddRectFilled({x_of(at), low.y}, {x_of(at) + 1, high.y}, color);
    }

    void draw_scale(const std::string& unit) const {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(low, high, ImGui::GetColorU32(ImGuiCol_FrameBg, 0.45F));
        const double step = round_step(end * ems(5) / greater(high.x - low.x, ems(5)));
        for (int mark = 0; mark * step <= end * 1.001; ++mark) {
            const std::string text = number_text(mark * step) + (mark == 0 || unit.empty() ? "" : " " + unit);
            const float width = ImGui::CalcTextSize(text.c_str()).x;
            upright(mark * step, grid());
            list.AddText({greater(low.x, lesser(x_of(mark * step) - width / 2, high.x - width)), high.y + 1}, dim(),
                         text.c_str());
        }
    }

    void draw_cursor(std::optional<float> at) const {
        if (at && *at >= 0 && *at <= end) { upright(*at, plain()); }
    }

    static ImU32 grid() { return ImGui::GetColorU32(ImGuiCol_Border, 0.6F); }
};

/// Round numbers below and above every value, and the step between the marks.
struct Levels {
    double first = 0;  ///< In steps.
    double last = 1;
    double step = 1;

    static Levels of(const Plot& plot, double room) {
        double low = HUGE_VAL;
        double high = -HUGE_VAL;
        for (const Plot::Line& line : plot.lines) {
            for (const double value : line.values) {
                if (!std::isfinite(value)) { continue; }
                low = lesser(low, value);
                high = greater(high, value);
            }
        }
        if (low > high) { return {}; }
        const double step = round_step((high > low ? high - low : 1) / greater(room, 2.0));
        const double first = std::floor(low / step + 0.01);
        return {first, greater(std::ceil(high / step - 0.01), first + 1), step};
    }
};

inline void draw_plot(const Plot& plot, ImVec2 size) {
    if (size.x <= 0) { size.x = greater(ImGui::GetContentRegionAvail().x, ems(8)); }
    if (size.y <= 0) { size.y = ems(7.5F); }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy(size);
    if (!ImGui::IsItemVisible()) { return; }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Frame frame{{corner.x + ems(3.2F), corner.y + ems(plot.title.empty() ? 0.5F : 1.5F)},
                      {corner.x + size.x - 2, corner.y + size.y - ems(1.2F)},
                      std::isfinite(plot.end) && plot.end > 0 ? plot.end : 1};
    frame.draw_scale(plot.unit);
    const float height = frame.high.y - frame.low.y;
    const Levels levels = Levels::of(plot, height / ems(2));
    const auto y_of = [&](double value) {
        const double share = (value / levels.step - levels.first) / (levels.last - levels.first);
        return frame.high.y - static_cast<float>(share) * height;
    };
    for (int mark = 0; mark <= levels.last - levels.first; ++mark) {
        const double value = (levels.first + mark) * levels.step;
        const std::string text = number_text(value);
        const float y = std::floor(y_of(value));
        list.AddRectFilled({frame.low.x, y}, {frame.high.x, y + 1}, Frame::grid());
        list.AddText({frame.low.x - ImGui::CalcTextSize(text.c_str()).x - 3, y - ems(0.55F)}, dim(), text.c_str());
    }

    list.AddText(corner, plain(), plot.title.c_str());
    float legend = corner.x + ImGui::CalcTextSize(plot.title.c_str()).x;
    for (std::size_t index = 0; const Plot::Line& line : plot.lines) {
        const ImU32 color = line_colors[index++ % std::size(line_colors)];
        list.AddText({legend + ems(0.6F), corner.y}, color, line.name.c_str());
        legend += ems(0.6F) + ImGui::CalcTextSize(line.name.c_str()).x;
        const auto point = [&](std::size_t i) {
            const float share = static_cast<float>(i) / static_cast<float>(line.values.size() - 1);
            return ImVec2{frame.low.x + share * (frame.high.x - frame.low.x), y_of(line.values[i])};
        };
        // Points that lie close together are joined as one stroke, since some renderers lose very small ones.
        for (std::size_t from = 0, to = 1; to < line.values.size(); ++to) {
            const float length = std::hypot(point(to).x - point(from).x, point(to).y - point(from).y);
            if (length < 4 && to + 1 < line.values.size()) { continue; }
            if (std::isfinite(length)) { list.AddLine(point(from), point(to), color, 2); }
            from = to;
        }
    }
    frame.draw_cursor(plot.cursor);
}

}  // namespace thwack::detail::ui

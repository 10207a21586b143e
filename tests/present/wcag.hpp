#pragma once

// Counts flashes as WCAG 2.3.1 defines them, from the colours that a pixel takes. It shares nothing with the limiter.

#include <array>

#include "../support.hpp"

namespace wcag {

/// sRGB, each 0 to 1.
using Pixel = std::array<double, 3>;

inline Pixel grey(double level) { return {level, level, level}; }

inline Pixel over(Pixel under, Color color) {
    const Pixel own{color.r / 255.0, color.g / 255.0, color.b / 255.0};
    for (std::size_t i = 0; i < 3; ++i) { under.at(i) = std::lerp(under.at(i), own.at(i), color.a / 255.0); }
    return under;
}

inline Pixel linear(Pixel pixel) {
    for (double& part : pixel) { part = part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4); }
    return pixel;
}

/// The times at which something changed by enough, each time against the way that it last went.
class Transitions {
public:
    /// `is_enough(from, to)` is asked of the last peak or valley and the newest sample.
    void add(double time, double value, const Pixel& light, auto is_enough) {
        if (!started_) { low_ = high_ = {value, light}; }
        started_ = true;
        if (value < low_.value) { low_ = {value, light}; }
        if (value > high_.value) { high_ = {value, light}; }
        const bool rises = heading_ != 1 && value > low_.value && is_enough(low_, Sample{value, light});
        const bool falls = heading_ != -1 && value < high_.value && is_enough(high_, Sample{value, light});
        if (rises || falls) {
            times_.push_back(time);
            heading_ = rises ? 1 : -1;
            low_ = high_ = {value, light};
        }
    }

    [[nodiscard]] int most_in_a_second() const {
        std::ptrdiff_t most = 0;
        for (auto first = times_.begin(); first != times_.end(); ++first) {
            most = std::max(most, std::upper_bound(first, times_.end(), *first + 1) - first);
        }
        return static_cast<int>(most);
    }

    /// The most seconds of any five in which the last second held four or more, as IRIS counts extended flashing.
    [[nodiscard]] double busy_seconds_of_five() const {
        std::vector<int> busy{0};  // Running totals, in hundredths of a second.
        for (int step = 0; !times_.empty() && step < (times_.back() + 1) * 100; ++step) {
            const double now = step / 100.0;
            const auto count = std::ranges::upper_bound(times_, now) - std::ranges::upper_bound(times_, now - 1);
            busy.push_back(busy.back() + (count >= 4 ? 1 : 0));
        }
        int most = 0;
        for (std::size_t i = 0; i < busy.size(); ++i) {
            most = std::max(most, busy[i] - busy[i - std::min<std::size_t>(i, 500)]);
        }
        return most / 100.0;
    }

    struct Sample {
        double value = 0;
        Pixel light = {};
    };

private:
    std::vector<double> times_;
    Sample low_;
    Sample high_;
    int heading_ = 0;
    bool started_ = false;
};

/// One pixel's general transitions, and its red ones by the rules of WCAG 2.0 and of 2.2.
class Meter {
public:
    void add(double time, const Pixel& pixel) {
        using Sample = Transitions::Sample;
        const Pixel light = linear(pixel);
        const auto [r, g, b] = light;
        // WCAG lets off changes between two light states. This counts those too.
        general_.add(time, 0.2126 * r + 0.7152 * g + 0.0722 * b, light,
                     [](const Sample& from, const Sample& to) { return std::abs(to.value - from.value) >= 0.1; });
        old_red_.add(time, std::max(0.0, r - g - b) * 320, light, [](const Sample& from, const Sample& to) {
            return (is_red(from.light) || is_red(to.light)) && std::abs(to.value - from.value) > 20;
        });
        red_.add(time, chromaticity(light)[0], light, [](const Sample& from, const Sample& to) {
            const auto [u, v] = chromaticity(from.light);
            const auto [other_u, other_v] = chromaticity(to.light);
            return (is_red(from.light) || is_red(to.light)) && std::hypot(u - other_u, v - other_v) > 0.2;
        });
    }

    /// Three flashes are six.
    [[nodiscard]] int general() const { return general_.most_in_a_second(); }
    [[nodiscard]] double busy_seconds_of_five() const { return general_.busy_seconds_of_five(); }
    [[nodiscard]] int red() const { return std::max(old_red_.most_in_a_second(), red_.most_in_a_second()); }

private:
    static bool is_red(const Pixel& light) {
        return light[0] > 0 && light[0] >= 0.8 * (light[0] + light[1] + light[2]);
    }

    /// CIE 1976 u' and v'. Black is taken as a very dark grey.
    static std::array<double, 2> chromaticity(Pixel light) {
        for (double& part : light) { part += 1e-6; }
        const auto [r, g, b] = light;
        const double x = 0.4124 * r + 0.3576 * g + 0.1805 * b;
        const double y = 0.2126 * r + 0.7152 * g + 0.0722 * b;
        const double z = 0.0193 * r + 0.1192 * g + 0.9505 * b;
        return {4 * x / (x + 15 * y + 3 * z), 9 * y / (x + 15 * y + 3 * z)};
    }

    Transitions general_;
    Transitions old_red_;
    Transitions red_;
};

/// Pixels of two cameras and of the whole screen, over dark, grey, light and two colours, bare and under each of two
/// actors.
class Picture {
public:
    void add(double time, const View& view) {
        const std::pair<Pixel, Pixel> grounds[] = {{grey(0), grey(0.9)},
                                                   {grey(0.5), grey(0.5)},
                                                   {grey(0.95), grey(0.14)},
                                                   {{0, 0.66, 0}, {1, 0, 1}},
                                                   {{1, 0, 0.64}, {0, 0.66, 0}}};
        Meter* meter = meters_.data();
        const ActorView actors[] = {view.actor(1), view.actor(2), {.visible = false}};
        for (const ScreenView& screen : {view.screen(), view.screen(0), view.screen(1)}) {
            for (const auto& [back, sprite] : grounds) {
                for (const ActorView& actor : actors) {
                    const Pixel under = actor.visible ? over(sprite, actor.flash) : back;
                    (meter++)->add(time, over(over(over(under, screen.vignette), screen.flash), screen.fade));
                }
            }
        }
    }

    [[nodiscard]] int general() const { return most(&Meter::general); }
    [[nodiscard]] int red() const { return most(&Meter::red); }
    [[nodiscard]] int worst() const { return std::max(general(), red()); }

private:
    [[nodiscard]] int most(int (Meter::*count)() const) const {
        int found = 0;
        for (const Meter& meter : meters_) { found = std::max(found, (meter.*count)()); }
        return found;
    }

    std::array<Meter, 45> meters_;
};

}  // namespace wcag

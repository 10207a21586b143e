#pragma once

// What one play does over time: when each channel runs, and plots from a state of the preview's own.

#include <memory>

#include "edits.hpp"
#include "plot.hpp"

namespace thwack::detail::ui {

class Preview {
public:
    /// One channel's row of the timeline.
    struct Bar {
        std::string name;
        int beat;
        std::vector<std::pair<Duration, Duration>> rounds;  ///< The start and the end of those that the plots reach.
    };

    /// It works the play out again only when one of these has changed.
    void update(const Bundle& bundle, const Event& event, const Settings& settings) {
        update({.beats = {{bundle}}}, false, event, settings);
    }
    void update_sequence(const Sequence& sequence, const Event& event, const Settings& settings) {
        update(sequence, true, event, settings);
    }

    /// `cursor` is the seconds since it was fired.
    void draw(std::optional<float> cursor) {
        if (bars_.empty()) {
            paragraph("No channel is on.", dim());
            return;
        }
        draw_bars(cursor);
        for (Plot& plot : plots_) {
            plot.cursor = cursor;
            draw_plot(plot, {});
        }
    }

    /// Those in which something moves.
    [[nodiscard]] const std::vector<Plot>& plots() const { return plots_; }
    [[nodiscard]] const std::vector<Bar>& bars() const { return bars_; }

private:
    struct Reading {
        const char* title;
        std::string line;
        Fix value;
    };

    static constexpr Duration longest = 4_s;
    static constexpr int samples = 200;

    void update(const Sequence& sequence, bool is_sequence, const Event& event, const Settings& settings) {
        if (sequence == sequence_ && is_sequence == is_sequence_ && event == event_ && settings == settings_) {
            return;
        }
        sequence_ = sequence;
        is_sequence_ = is_sequence;
        event_ = event;
        settings_ = settings;
        record();
    }

    [[nodiscard]] Duration step() const { return 1_s / bounded(settings_.tick_rate, 1, highest_tick_rate); }

    /// All that can be plotted, in the same order at every moment.
    [[nodiscard]] std::vector<Reading> read(const State& feel, Fix alpha) const {
        const View view{feel, alpha};
        const OptionalId source = event_.source;
        const OptionalId target = event_.target.given ? event_.target : source;
        std::vector<Reading> all;
        const auto add_axes = [&all](const char* title, Vec3 value) {
            all.insert(all.end(), {{title, "x", value.x}, {title, "y", value.y}, {title, "z", value.z}});
        };
        add_axes("camera, in units", view.camera().offset);
        all.push_back({"zoom", "", view.camera().zoom});
        add_axes("camera's turn, in radians", view.camera().rotation);
        add_axes("target, in units", view.actor(target).offset);
        add_axes("target's scale", view.actor(target).scale);
        add_axes("target's turn, in radians", view.actor(target).rotation);
        add_axes("source, in units", view.actor(source).offset);
        add_axes("source's scale", view.actor(source).scale);
        add_axes("source's turn, in radians", view.actor(source).rotation);
        all.push_back({"opacity", "target", view.actor(target).opacity});
        all.push_back({"opacity", "source", view.actor(source).opacity});
        all.push_back({"opacity", "flash", opacity_of(view.actor(target).flash)});
        all.push_back({"opacity", "screen", opacity_of(view.screen().flash)});
        all.push_back({"opacity", "vignette", opacity_of(view.screen().vignette)});
        all.push_back({"opacity", "fade", opacity_of(view.screen().fade)});
        all.push_back({"time scale", "target", feel.time_scale(target)});
        all.push_back({"time scale", "source", feel.time_scale(source)});
        all.push_back({"rumble", "low", view.rumble(0).low});
        all.push_back({"rumble", "high", view.rumble(0).high});
        for (const Id id : parameters_) { all.push_back({"parameters", std::to_string(id.value), view.parameter(id)}); }
        return all;
    }

    [[nodiscard]] std::unique_ptr<State> fired() const {
        auto feel = std::make_unique<State>(settings_);
        Event seen_here = event_;
        seen_here.camera = seen_here.player = 0;
        is_sequence_ ? feel->play(sequence_, seen_here) : feel->play(sequence_.beats[0].bundle, seen_here);
        return feel;
    }

    /// As far as `longest`. What is endless begins once.
    [[nodiscard]] Bar bar_of(std::string name, int beat, Duration from, Duration length) const {
        const Repeat& repeat = sequence_.beats[beat].bundle.repeat;
        Bar bar{std::move(name), beat, {{from, from + length}}};
        if (kind_of(repeat) == Repeats::no || length == endless) { return bar; }
        for (int round = 1; repeat.count <= 0 || round < repeat.count; ++round) {
            const Duration start = from + greater(repeat.every, step()) * round;
            if (start >= longest) { break; }
            bar.rounds.emplace_back(start, start + length);
        }
        return bar;
    }

    void record() {
        bars_.clear();
        parameters_.clear();
        for (int index = 0; Beat & beat : sequence_.beats) {
            const std::string prefix = is_sequence_ ? std::to_string(index) + " " : "";
            each_part(beat.bundle, [&]<class T>(const FieldInfo& info, const T& channel) {
                if (!is_on(channel)) { return; }
                Duration from;
                for (const Duration delay : {event_.delay, beat.delay, channel.delay}) {
                    from += greater(delay, Duration{});
                }
                bars_.push_back(bar_of(prefix + info.name, index, from, time_of(channel)));
                if constexpr (std::same_as<T, Parameter>) { parameters_.insert(channel.id); }
            });
            ++index;
        }
        Duration span = 100_ms;
        for (const Bar& bar : bars_) { span = greater(span, lesser(bar.rounds.back().second, longest)); }
        for (const auto feel = fired(); !feel->at_rest() && feel->now().since_start() < longest;) {
            feel->tick();
            span = greater(span, feel->now().since_start());
        }
        seconds_ = static_cast<float>(span.to_double());
        record_plots(span);
    }

    void record_plots(Duration span) {
        const std::vector<Reading> at_rest = read(*std::make_unique<State>(settings_), {});
        std::vector<std::vector<float>> traces(at_rest.size());
        const auto feel = fired();
        for (int sample = 0; sample <= samples; ++sample) {
            const Time at = Time{} + span * sample / samples;
            while (feel->now() + step() <= at) { feel->tick(); }
            for (auto trace = traces.begin(); const Reading& reading : read(*feel, (at - feel->now()) / step())) {
                (trace++)->push_back(reading.value.to_float());
            }
        }

        plots_.clear();
        for (std::size_t i = 0; i < traces.size(); ++i) {
            const auto& [title, line, value] = at_rest[i];
            if (std::ranges::count(traces[i], value.to_float()) == samples + 1) { continue; }
            if (plots_.empty() || plots_.back().title != title) {
                plots_.push_back({.title = title, .end = seconds_, .unit = "s"});
            }
            plots_.back().lines.push_back({line, std::move(traces[i])});
        }
    }

    void draw_bars(std::optional<float> cursor) const {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float width = greater(ImGui::GetContentRegionAvail().x, ems(14));
        const float row = std::ceil(ems(1.1F));
        const Frame frame{{corner.x + ems(is_sequence_ ? 9.5F : 8.5F), corner.y},
                          {corner.x + width - 2, corner.y + row * static_cast<float>(bars_.size())},
                          seconds_};
        frame.draw_scale("s");
        ImDrawList& list = *ImGui::GetWindowDrawList();
        for (float y = corner.y; const Bar& bar : bars_) {
            list.AddText({corner.x, y}, plain(), bar.name.c_str());
            const ImU32 color = line_colors[static_cast<std::size_t>(bar.beat) % std::size(line_colors)];
            for (const auto& [from, to] : bar.rounds) {
                list.AddRectFilled({frame.x_of(from.to_double()), y + 3}, {frame.x_of(to.to_double()) + 2, y + row - 3},
                                   color);
            }
            // Rounds that overlap would look like one.
            for (const auto& [from, to] : bar.rounds) {
                if (bar.rounds.size() == 1) { break; }
                const float x = frame.x_of(from.to_double());
                list.AddRectFilled({x, y + 1}, {x + 1, y + row - 1}, plain());
            }
            y += row;
        }
        frame.draw_cursor(cursor);
        ImGui::Dummy({width, frame.high.y - corner.y + ems(1.5F)});
    }

    Sequence sequence_;  // A bundle is its first beat.
    bool is_sequence_ = false;
    Event event_;
    Settings settings_;
    float seconds_ = 1;
    std::set<Id> parameters_;
    std::vector<Bar> bars_;
    std::vector<Plot> plots_;
};

}  // namespace thwack::detail::ui

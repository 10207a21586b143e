#pragma once

// What one play of a bundle does over time: when each channel runs, and plots from a state of the preview's own.

#include <functional>
#include <memory>

#include "edits.hpp"
#include "plot.hpp"

namespace thwack::detail::ui {

class Preview {
public:
    /// It works the play out again only when one of these has changed.
    void update(const Bundle& bundle, const Event& event, const Settings& settings) {
        if (bundle == bundle_ && event == event_ && settings == settings_) { return; }
        bundle_ = bundle;
        event_ = event;
        settings_ = settings;
        record();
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

private:
    struct Bar {
        std::string name;
        Duration from;
        Duration to;
    };
    struct Probe {
        const char* title;
        std::string line;
        std::function<Fix(const State&, const View&)> read;
    };

    static constexpr Duration longest = 4_s;
    static constexpr int samples = 200;

    [[nodiscard]] std::vector<Probe> probes() const {
        const OptionalId source = event_.source;
        const OptionalId target = event_.target.given ? event_.target : source;
        std::vector<Probe> all;
        const auto add = [&all](const char* title, std::string line, const std::function<Fix(const View&)>& read) {
            all.push_back(
                {title, std::move(line), [read](const State& /*feel*/, const View& view) { return read(view); }});
        };
        const auto add_axes = [&add](const char* title, const std::function<Vec3(const View&)>& read) {
            for (int i = 0; i < 3; ++i) {
                add(title, {"xyz"[i]}, [read, i](const View& view) {
                    const Vec3 whole = read(view);
                    return axis(whole, i);
                });
            }
        };
        add_axes("camera, in units", [](const View& view) { return view.camera().offset; });
        add("zoom", "", [](const View& view) { return view.camera().zoom; });
        add_axes("target, in units", [target](const View& view) { return view.actor(target).offset; });
        add_axes("target's scale", [target](const View& view) { return view.actor(target).scale; });
        add_axes("source, in units", [source](const View& view) { return view.actor(source).offset; });
        add_axes("source's scale", [source](const View& view) { return view.actor(source).scale; });
        add("opacity", "flash", [target](const View& view) { return opacity_of(view.actor(target).flash); });
        add("opacity", "screen", [](const View& view) { return opacity_of(view.screen().flash); });
        add("opacity", "vignette", [](const View& view) { return opacity_of(view.screen().vignette); });
        add("opacity", "fade", [](const View& view) { return opacity_of(view.screen().fade); });
        for (const auto& [name, actor] : {std::pair{"target", target}, std::pair{"source", source}}) {
            all.push_back({"time scale", name,
                           [who = actor](const State& feel, const View& /*view*/) { return feel.time_scale(who); }});
        }
        add("rumble", "low", [](const View& view) { return view.rumble(0).low; });
        add("rumble", "high", [](const View& view) { return view.rumble(0).high; });
        for (const Parameter& parameter : bundle_.parameters) {
            if (!is_on(parameter)) { continue; }
            add("parameters", std::to_string(parameter.id.value),
                [id = parameter.id](const View& view) { return view.parameter(id); });
        }
        return all;
    }

    [[nodiscard]] std::unique_ptr<State> fired() const {
        auto feel = std::make_unique<State>(settings_);
        Event seen_here = event_;
        seen_here.camera = seen_here.player = 0;
        feel->play(bundle_, seen_here);
        return feel;
    }

    void record() {
        bars_.clear();
        Duration span = 100_ms;
        each_part(bundle_, [&](const FieldInfo& info, const auto& channel) {
            if (!is_on(channel)) { return; }
            bars_.push_back({info.name, channel.delay, end_of(channel)});
            span = greater(span, lesser(end_of(channel), longest));
        });
        for (const auto feel = fired(); !feel->at_rest() && feel->now().since_start() < longest;) {
            feel->tick();
            span = greater(span, feel->now().since_start());
        }
        seconds_ = static_cast<float>(span.to_double());
        record_plots(span);
    }

    void record_plots(Duration span) {
        const std::vector<Probe> all = probes();
        std::vector<std::vector<float>> traces(all.size());
        const auto feel = fired();
        const Duration step = 1_s / bounded(settings_.tick_rate, 1, highest_tick_rate);
        for (int sample = 0; sample <= samples; ++sample) {
            const Time at = Time{} + span * sample / samples;
            while (feel->now() + step <= at) { feel->tick(); }
            const View view{*feel, (at - feel->now()) / step};
            for (std::size_t i = 0; i < all.size(); ++i) { traces[i].push_back(all[i].read(*feel, view).to_float()); }
        }

        plots_.clear();
        const auto still = std::make_unique<State>(settings_);
        for (std::size_t i = 0; i < all.size(); ++i) {
            const float at_rest = all[i].read(*still, View{*still}).to_float();
            if (std::ranges::count(traces[i], at_rest) == samples + 1) { continue; }
            if (plots_.empty() || plots_.back().title != all[i].title) {
                plots_.push_back({.title = all[i].title, .end = seconds_, .unit = "s"});
            }
            plots_.back().lines.push_back({all[i].line, std::move(traces[i])});
        }
    }

    void draw_bars(std::optional<float> cursor) const {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float width = greater(ImGui::GetContentRegionAvail().x, ems(14));
        const float row = std::ceil(ems(1.1F));
        const Frame frame{{corner.x + ems(8.5F), corner.y},
                          {corner.x + width - 2, corner.y + row * static_cast<float>(bars_.size())},
                          seconds_};
        frame.draw_scale("s");
        ImDrawList& list = *ImGui::GetWindowDrawList();
        for (float y = corner.y; const Bar& bar : bars_) {
            list.AddText({corner.x, y}, plain(), bar.name.c_str());
            list.AddRectFilled({frame.x_of(bar.from.to_double()), y + 3},
                               {frame.x_of(bar.to.to_double()) + 2, y + row - 3}, accent);
            y += row;
        }
        frame.draw_cursor(cursor);
        ImGui::Dummy({width, frame.high.y - corner.y + ems(1.5F)});
    }

    Bundle bundle_;
    Event event_;
    Settings settings_;
    float seconds_ = 1;
    std::vector<Bar> bars_;
    std::vector<Plot> plots_;
};

}  // namespace thwack::detail::ui

#include <algorithm>

#include "../common/devices.hpp"
#include "../common/files.hpp"
#include "../common/flags.hpp"
#include "../common/gui.hpp"
#include "../common/tuning_desk.hpp"
#include "pages.hpp"

namespace playground {
namespace {

constexpr std::string_view pages[] = {"bundles", "eases", "springs", "shakes"};

constexpr SDL_Rect window{0, 0, 1280, 800};
constexpr SDL_Rect bar_area{0, 0, 1280, 36};
constexpr SDL_Rect gallery_area{0, 36, 1280, 764};
constexpr SDL_Rect inspector_area{0, 36, 880, 764};
constexpr SDL_Rect stage_area{880, 36, 400, 520};
constexpr SDL_Rect controls_area{880, 556, 400, 244};

struct Options {
    std::string file;
    std::string page{pages[0]};
    std::string screenshot;
    bool compare = false;
    bool print_cpp = false;
};

class Session {
public:
    explicit Session(const Options& options) : desk_{TuningFile{options.file}}, page_{options.page} {
        desk_.status = "Space fires, P pauses, the arrows step, Ctrl+click types a value";
        desk_.inspector.event = {
            .source = attacker, .target = dummy, .at = {12_fx, -50_fx}, .direction = {1_fx}, .amount = 24_fx};
        if (desk_.tuning().bundles.empty()) { desk_.inspector.select("heavy_hit"); }
        player_.comparing = options.compare;
        player_.tick_rate = desk_.tuning().settings.tick_rate;
        player_.kept.name = "light_hit";
        record(tw::presets::light_hit);
    }

    void picture(const std::string& path) {
        const Display display{"Thwack playground", window.w, window.h, true};
        const Gui gui{display};
        player_.go_to(4);
        // ImGui takes a few frames to lay its windows out.
        for (int frame = 0; frame < 3; ++frame) { draw(display, gui); }
        display.screenshot(path);
    }

    void run() {
        Display display{"Thwack playground", window.w, window.h, false};
        if (display.headless()) {
            throw std::runtime_error{"there is no display: --screenshot FILE and --print-cpp work without one"};
        }
        const Gui gui{display};
        Speaker speaker{1000};
        Gamepads pads;
        player_.fire();
        for (tw::Duration frame_time; running_;) {
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
                pads.on_event(event);
                on_event(event);
            }
            if (desk_.poll()) { player_.fire(); }
            const tw::Frame frame = draw(display, gui, frame_time);
            speaker.play(frame);
            pads.rumble(frame);
            display.present();
            frame_time = display.frame_time();
            if (!player_.paused) { player_.playhead += frame_time; }
        }
    }

private:
    [[nodiscard]] Played selected() const {
        const tw::Sequence* sequence = desk_.inspector.sequence();
        return sequence != nullptr ? Played{*sequence} : Played{desk_.inspector.bundle()};
    }

    /// The stage is in pixels, whatever the game's own units are.
    void record(const Played& kept) {
        tw::Settings settings = desk_.tuning().settings;
        settings.tick_rate = player_.tick_rate;
        settings.pixel = 1_fx;
        settings.up = tw::Settings{}.up;
        player_.edited.name = desk_.inspector.selected();
        player_.edited.record(selected(), desk_.inspector.event, settings);
        player_.kept.record(kept, desk_.inspector.event, settings);
    }

    void copy_as_cpp() {
        const std::string code = std::visit(
            [this](const auto& what) { return tw::write_cpp(desk_.inspector.selected(), what); }, selected());
        SDL_SetClipboardText(code.c_str());
        fmt::print("{}", code);
        std::fflush(stdout);
        desk_.status = "copied as C++, without any channel that is muted";
    }

    void on_event(const SDL_Event& event) {
        Gui::on_event(event);
        running_ = running_ && event.type != SDL_QUIT;
        if (event.type != SDL_KEYDOWN || Gui::is_typing()) { return; }
        const SDL_Keycode key = event.key.keysym.sym;
        if (key == SDLK_LEFT || key == SDLK_RIGHT) { player_.go_to(player_.tick() + (key == SDLK_LEFT ? -1 : 1)); }
        if (pressed_key(event) != key) { return; }
        const bool control = (event.key.keysym.mod & KMOD_CTRL) != 0;
        if (key == SDLK_SPACE) { player_.fire(); }
        if (key == SDLK_p) { player_.paused = !player_.paused; }
        if (control && key == SDLK_s) { desk_.save(); }
        if (control && key == SDLK_c) { copy_as_cpp(); }
        if (control && key == SDLK_q) { running_ = false; }
    }

    void draw_bar() {
        const Panel scope{"bar", bar_area};
        for (const std::string_view page : pages) {
            if (ImGui::RadioButton(std::string{page}.c_str(), page_ == page)) { page_ = page; }
            ImGui::SameLine();
        }
        if (ImGui::Button("Copy as C++")) { copy_as_cpp(); }
        ImGui::SameLine();
        desk_.draw_file_bar();
    }

    void draw_inspector() {
        const Panel scope{"inspector", inspector_area};
        const tw::InspectorResult asked = desk_.draw(player_.state(), player_.edited.presenter);
        record(player_.kept.played());
        if (asked.fire) { player_.fire(); }
        if (asked.stop) { player_.playhead = tw::endless; }
    }

    void draw_controls() {
        const Panel scope{"controls", controls_area};
        ImGui::Checkbox("pause", &player_.paused);
        for (const int step : {-1, 1}) {
            ImGui::SameLine();
            if (ImGui::ArrowButton(step < 0 ? "back" : "forward", step < 0 ? ImGuiDir_Left : ImGuiDir_Right)) {
                player_.go_to(player_.tick() + step);
            }
        }
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-1);
        if (int tick = player_.tick();
            ImGui::SliderInt("##scrub", &tick, 0, take_seconds * player_.tick_rate, "tick %d")) {
            player_.go_to(tick);
        }
        ImGui::Checkbox("compare", &player_.comparing);
        ImGui::SameLine();
        if (ImGui::Button("Keep this one to compare")) {
            player_.comparing = true;
            player_.kept.name = player_.edited.name + ", kept";
            record(player_.edited.played());
        }
        ImGui::SetNextItemWidth(120);
        ImGui::SliderInt("tick rate", &player_.tick_rate, 10, 240, "%d Hz", ImGuiSliderFlags_AlwaysClamp);
        ImGui::SameLine();
        if (bool is_reduced = player_.comfort == tw::reduced_motion; ImGui::Checkbox("reduced motion", &is_reduced)) {
            player_.comfort = is_reduced ? tw::reduced_motion : tw::Comfort{};
        }
        desk_.inspector.edit(player_.comfort);
    }

    tw::Frame draw(const Display& display, const Gui& gui, tw::Duration elapsed = {}) {
        gui.begin_frame();
        if (page_ == "bundles") {
            draw_inspector();
            draw_controls();
        }
        player_.present(player_.kept, elapsed);
        const tw::Frame frame = player_.present(player_.edited, elapsed);
        if (page_ == "bundles") {
            draw_stage(display, stage_area, player_);
        } else {
            const Panel scope{"gallery", gallery_area};
            (page_ == "eases" ? ease_gallery : (page_ == "springs" ? spring_gallery : shake_gallery))();
        }
        draw_bar();
        gui.end_frame();
        return frame;
    }

    TuningDesk desk_;
    Player player_;
    std::string page_;
    bool running_ = true;
};

int start(Options options) {
    if (std::find(std::begin(pages), std::end(pages), options.page) == std::end(pages)) {
        throw std::runtime_error{"--page: choose bundles, eases, springs or shakes"};
    }
    if (options.print_cpp) {
        const TuningFile file{options.file};
        file.require_good();
        for (const auto& [name, bundle] : file.tuning().bundles) { fmt::print("{}", tw::write_cpp(name, bundle)); }
        return 0;
    }
    if (options.file.empty()) { options.file = "feel.toml"; }
    require_apart({{"FILE", options.file}, {"--screenshot", options.screenshot}});
    const auto session = std::make_unique<Session>(options);
    options.screenshot.empty() ? session->run() : session->picture(options.screenshot);
    return 0;
}

}  // namespace
}  // namespace playground

int main(int argc, char** argv) {
    playground::Options options;
    Flags flags{"Tune bundles by eye."};
    flags.text("FILE", options.file, "The tuning file to watch and to save (feel.toml)");
    flags.text("--page", options.page, "bundles, eases, springs or shakes");
    flags.flag("--compare", options.compare, "Start with two bundles side by side");
    flags.text("--screenshot", options.screenshot, "Write a PNG and exit");
    flags.flag("--print-cpp", options.print_cpp, "Print the file's bundles as C++ and exit");
    return flags.run(argc, argv, [&options] { return playground::start(options); });
}

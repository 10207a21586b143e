#include <algorithm>

#include "../common/devices.hpp"
#include "../common/flags.hpp"
#include "cpp_export.hpp"
#include "panels.hpp"

namespace playground {
namespace {

constexpr std::string_view pages[] = {"bundles", "eases", "springs", "shakes"};

struct Options {
    std::string file;
    std::string page{pages[0]};
    std::string screenshot;
    bool compare = false;
    bool print_cpp = false;
};

class Session {
public:
    explicit Session(const Options& options) : bench_{options.file}, page_{options.page} {
        bench_.comparing = options.compare;
    }

    void picture(const std::string& path) {
        const Display display{"Thwack playground", window_width, window_height, true};
        const Gui gui{display};
        bench_.go_to(4);
        // ImGui lays a window out on its first frame and draws it on the second.
        for (int frame = 0; frame < 2; ++frame) { draw(display, gui); }
        display.screenshot(path);
    }

    void run() {
        Display display{"Thwack playground", window_width, window_height, false};
        if (display.headless()) {
            throw std::runtime_error{"there is no display: --screenshot FILE and --print-cpp work without one"};
        }
        const Gui gui{display};
        Speaker speaker{1000};
        Gamepads pads;
        tw::CuePresenter cues;
        for (tw::Duration heard = tw::endless; running_;) {
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
                pads.on_event(event);
                on_event(event);
            }
            bench_.update(display.frame_time());
            const tw::State silence;
            if (bench_.paused) {
                cues.seek(bench_.state(bench_.take()), speaker);
            } else if (bench_.playhead < heard) {
                cues.seek(silence, speaker);
            }
            if (!bench_.paused) { cues.update(bench_.state(bench_.take()), speaker); }
            heard = bench_.playhead;
            pads.rumble(bench_.view(bench_.take()));
            draw(display, gui);
            display.present();
        }
    }

private:
    void on_event(const SDL_Event& event) {
        Gui::on_event(event);
        running_ = running_ && event.type != SDL_QUIT;
        if (event.type != SDL_KEYDOWN || ImGui::GetIO().WantTextInput) { return; }
        const bool control = (event.key.keysym.mod & KMOD_CTRL) != 0;
        const SDL_Keycode key = event.key.keysym.sym;
        if (key == SDLK_SPACE) { bench_.fire(); }
        if (key == SDLK_p) { bench_.paused = !bench_.paused; }
        if (key == SDLK_LEFT || key == SDLK_RIGHT) { bench_.go_to(bench_.tick() + (key == SDLK_LEFT ? -1 : 1)); }
        if (control && key == SDLK_s) { bench_.save(tw::Comments::refuse); }
        if (control && key == SDLK_c) { copy_as_cpp(bench_); }
        if (control && key == SDLK_q) { running_ = false; }
    }

    void top_bar() {
        const Panel scope{"bar", {0, 0, window_width, bar_height}};
        for (const std::string_view page : pages) {
            if (ImGui::RadioButton(std::string{page}.c_str(), page_ == page)) { page_ = page; }
            ImGui::SameLine();
        }
        if (ImGui::Button("Save")) { bench_.save(tw::Comments::refuse); }
        ImGui::SameLine();
        if (ImGui::Button("Copy as C++")) { copy_as_cpp(bench_); }
        ImGui::SameLine();
        if (bench_.asking_about_comments) {
            if (ImGui::Button("Save and drop the comments")) { bench_.save(tw::Comments::drop); }
            ImGui::SameLine();
        }
        ImGui::TextUnformatted(bench_.status.empty()
                                   ? "Space fires, P pauses, the arrows step, Ctrl+click types a value"
                                   : bench_.status.c_str());
    }

    void draw(const Display& display, const Gui& gui) {
        Gui::begin_frame();
        if (page_ == "bundles") {
            draw_stage(display, bench_);
            bundle_panels(bench_);
        } else {
            const Panel scope{"gallery", {0, bar_height, window_width, window_height - bar_height}};
            (page_ == "eases" ? ease_gallery : (page_ == "springs" ? spring_gallery : shake_gallery))();
        }
        top_bar();
        gui.end_frame();
    }

    Workbench bench_;
    std::string page_;
    bool running_ = true;
};

int start(const Options& options) {
    if (std::find(std::begin(pages), std::end(pages), options.page) == std::end(pages)) {
        throw std::runtime_error{"--page: choose bundles, eases, springs or shakes"};
    }
    if (options.print_cpp) {
        const TuningFile file{options.file};
        file.require_good();
        for (const auto& [name, bundle] : file.tuning().bundles) { fmt::print("{}", to_cpp(name, bundle)); }
        return 0;
    }
    Session session{options};
    options.screenshot.empty() ? session.run() : session.picture(options.screenshot);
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

#pragma once

#include <imgui.h>

#include <vector>

#include "../common/display.hpp"

namespace playground {

/// Dear ImGui on an SDL_Renderer. Debian's library has ImGui's SDL input code and not its renderer.
class Gui {
public:
    explicit Gui(const Display& display);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    static void on_event(const SDL_Event& event);
    static void begin_frame();
    void end_frame() const;

private:
    SDL_Renderer* renderer_;
    SDL_Texture* font_ = nullptr;
};

/// A window that cannot be moved, for as long as this lives.
class Panel {
public:
    Panel(const char* name, SDL_Rect area);
    ~Panel() { ImGui::End(); }
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
};

/// Wrapped, and never read as a format.
void say(const std::string& text, tw::Color color = 0xE8ECF4FF);
ImU32 packed(tw::Color color);

struct Series {
    std::vector<float> values;
    tw::Color color;
};

/// Lines over one range of values, which widens to hold them. `cursor` is from 0 to 1, or below 0 for none.
void plot(const std::string& title, ImVec2 size, const std::vector<Series>& lines, float low, float high,
          float cursor = -1);

}  // namespace playground

#pragma once

#include <utility>

#include "../common/devices.hpp"
#include "../common/display.hpp"
#include "draw.hpp"
#include "match.hpp"

namespace duel {

struct Options {
    Link link;
    std::uint64_t seed = 1;
    int ticks = 0;
    int doubt = usual_doubt;
    bool headless = false;
    bool bots = false;
    bool versus = false;
    bool demo = false;
    bool plain = false;
    bool plain_view = false;
    bool overlay = false;
    std::string screenshot;
    std::string frames;
    std::string record;
    std::string replay;
    std::string tuning;
};

/// The keys that a match and a replay share.
struct Transport {
    Look look;
    bool running = true;
    bool paused = false;
    int single_steps = 0;
    tw::FixedStep clock;

    explicit Transport(const Options& options) : look{.overlay = options.overlay, .plain_view = options.plain_view} {}

    void on_event(const SDL_Event& event) {
        running = running && !is_quit(event);
        // Held down, this one goes on stepping.
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_PERIOD) {
            paused = true;
            ++single_steps;
        }
        switch (pressed_key(event)) {
        case SDLK_p: paused = !paused; break;
        case SDLK_o: look.overlay = !look.overlay; break;
        case SDLK_v: look.plain_view = !look.plain_view; break;
        case SDLK_m: look.comfort = look.comfort == tw::Comfort{} ? tw::reduced_motion : tw::Comfort{}; break;
        default: break;
        }
    }

    /// The ticks to run in this frame. With `regardless`, a pause does not hold them back.
    int advance(Display& display, bool regardless = false) {
        const bool is_held = paused && !regardless;
        const int due = clock.advance(display.frame_time());
        look.alpha = is_held ? 0_fx : clock.alpha();
        return (is_held ? 0 : due) + std::exchange(single_steps, 0);
    }

    [[nodiscard]] tw::FrameTime time() const { return {look.alpha, clock.elapsed()}; }
};

inline constexpr int footer_height = 24;
inline constexpr float footer_scale = 1.15F;  ///< Of its text.

/// Each returns the exit status.
int run_match(const Options& options);
int run_replay(const Options& options);

}  // namespace duel

#include <chrono>
#include <deque>
#include <thwack/interop/fmt.hpp>

#include "../common/devices.hpp"
#include "../common/display.hpp"
#include "../common/draw_errors.hpp"
#include "../common/files.hpp"
#include "../common/flags.hpp"
#include "draw.hpp"

namespace shmup {
namespace {

constexpr int rollback_ticks = 8;
constexpr std::size_t rewind_ticks = 240;

struct Options {
    std::uint64_t seed = 1;
    int ticks = 0;
    int shots = 0;
    int routes = 100;
    bool headless = false;
    bool autopilot = false;
    bool overlay = false;
    bool experiment = false;
    std::string screenshot;
    std::string frames;
    std::string tuning;
};

class Session {
public:
    explicit Session(const Options& options)
        : options_{options},
          tuning_{options.tuning, Rules::own()},
          game_{options.seed, options.shots},
          overlay_{options.overlay} {
        tuning_.require_good();
        rules_ = Rules::from(tuning_.tuning());
    }

    int run() {
        Display display{"Thwack shmup", field_width, field_height, options_.headless};
        const auto began = std::chrono::steady_clock::now();
        const bool synced = display.headless() ? run_unseen(display) : run_seen(display);
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began;
        if (!options_.screenshot.empty()) {
            const Game& game = picture_ ? *picture_ : game_;
            shown_.seek(game.feel);
            draw_game(display, game, shown_.update(game.feel));
            display.screenshot(options_.screenshot);
        }
        fmt::print("close calls: {}, FOCUS: {}, boosts bought: {}, kills: {}, hits taken: {}, rewound: {}\n",
                   game_.feel.close_calls(0), game_.feel.focus(0), game_.boosts, game_.kills, game_.hits_taken,
                   rewound_);
        fmt::print("ticks a second: {:.0f}\n", static_cast<double>(game_.feel.tick_count()) / spent.count());
        return synced ? 0 : 1;
    }

private:
    bool run_unseen(const Display& display) {
        std::int64_t newest = 0;
        const auto step = [&](Game& game, std::int64_t tick) {
            const std::uint64_t before = game.feel.close_calls(0);
            game.step(pilot(game, options_.seed), rules_);
            if (tick <= newest) { return; }
            newest = tick;
            if (!options_.screenshot.empty() && game.feel.close_calls(0) > before) { picture_ = game; }
            if (options_.frames.empty()) { return; }
            draw_game(display, game, shown_.update(game.feel));
            display.write_frame(options_.frames, tick);
        };
        const tw::SyncResult result = tw::sync_test(
            game_, step, {.ticks = options_.ticks == 0 ? 3600 : options_.ticks, .rollback = rollback_ticks});
        fmt::print("{}, with {} ticks of rollback on every tick\n", result, rollback_ticks);
        return result.synced;
    }

    bool run_seen(Display& display) {
        display.scale_to_fit();
        Speaker speaker{field_width};
        Gamepads pads;
        tw::FixedStep clock;
        for (bool running = true; running && (options_.ticks == 0 || game_.feel.tick_count() < options_.ticks);) {
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
                pads.on_event(event);
                running = running && !is_quit(event);
                overlay_ = overlay_ != (pressed_key(event) == SDLK_o);
            }
            if (tuning_.poll()) { rules_ = Rules::from(tuning_.tuning()); }
            const auto held = [&pads](SDL_Scancode key, SDL_Scancode other, SDL_GameControllerButton button) {
                const Uint8* keys = SDL_GetKeyboardState(nullptr);
                return keys[key] != 0 || keys[other] != 0 || pads.held(0, button) ? 1 : 0;
            };
            const Input input{held(SDL_SCANCODE_RIGHT, SDL_SCANCODE_D, SDL_CONTROLLER_BUTTON_DPAD_RIGHT) -
                                  held(SDL_SCANCODE_LEFT, SDL_SCANCODE_A, SDL_CONTROLLER_BUTTON_DPAD_LEFT),
                              held(SDL_SCANCODE_DOWN, SDL_SCANCODE_S, SDL_CONTROLLER_BUTTON_DPAD_DOWN) -
                                  held(SDL_SCANCODE_UP, SDL_SCANCODE_W, SDL_CONTROLLER_BUTTON_DPAD_UP),
                              held(SDL_SCANCODE_Z, SDL_SCANCODE_J, SDL_CONTROLLER_BUTTON_X) != 0,
                              held(SDL_SCANCODE_X, SDL_SCANCODE_K, SDL_CONTROLLER_BUTTON_A) != 0};
            const bool rewinding =
                held(SDL_SCANCODE_R, SDL_SCANCODE_BACKSPACE, SDL_CONTROLLER_BUTTON_LEFTSHOULDER) != 0;
            for (int due = clock.advance(display.frame_time()); due > 0; --due) {
                rewinding ? rewind() : advance(options_.autopilot ? pilot(game_, options_.seed) : input);
            }
            if (options_.shots > 0 && !rewinding) { roll_back(); }
            const tw::Frame frame =
                rewinding ? shown_.update(game_.feel, 0_fx, {.rumble = 0_fx}) : shown_.update(game_.feel, clock);
            speaker.play(frame);
            pads.rumble(frame);
            draw_game(display, game_, frame);
            display.present();
        }
        return true;
    }

    void advance(const Input& input) {
        if (past_.size() == rewind_ticks) { past_.pop_front(); }
        past_.emplace_back(game_, input);
        game_.step(input, rules_);
    }

    void rewind() {
        if (past_.empty()) { return; }
        game_ = past_.back().first;
        past_.pop_back();
        ++rewound_;
    }

    /// What netcode would do at its worst: restore, and simulate the last ticks again.
    void roll_back() {
        if (past_.size() < rollback_ticks) { return; }
        game_ = (past_.end() - rollback_ticks)->first;
        for (auto tick = past_.end() - rollback_ticks; tick != past_.end(); ++tick) {
            tick->first = game_;
            game_.step(tick->second, rules_);
        }
    }

    void draw_game(const Display& display, const Game& game, const tw::View& view) const {
        draw_field(display, game, view);
        draw_errors(display.renderer(), {12, 80}, field_width - 24, tuning_.errors());
    }

    void draw_field(const Display& display, const Game& game, const tw::View& view) const {
        Canvas canvas{display.renderer(), {0, 0, field_width, field_height}};
        draw(canvas, game, view, overlay_);
        canvas.text({field_width / 2.0F, field_height - 20},
                    "ARROWS move    Z burst    X shield    hold R to rewind    O overlay", 1.25F, dim_ink,
                    Align::centre);
    }

    const Options& options_;
    TuningFile tuning_;
    Rules rules_;
    Game game_;
    tw::BasicPresenter<decltype(Game::feel)::capacity> shown_;
    std::deque<std::pair<Game, Input>> past_;
    std::optional<Game> picture_;
    bool overlay_;
    int rewound_ = 0;
};

}  // namespace
}  // namespace shmup

int main(int argc, char** argv) {
    shmup::Options options;
    Flags flags{"A bullet-hell game that pays for near misses."};
    flags.seed(options.seed);
    flags.number("--ticks", options.ticks, 0, 5'184'000, "Ticks to run (0: until you quit, or 3600 with no window)");
    flags.number("--shots", options.shots, 0, shmup::most_shots,
                 "Keep this many shots in the air, and roll back 8 ticks on every frame");
    flags.flag("--headless", options.headless, "No window: a scripted route runs under the sync test");
    flags.flag("--autopilot", options.autopilot, "Watch the scripted route");
    flags.flag("--overlay", options.overlay, "Start with the debug overlay on");
    flags.flag("--experiment", options.experiment,
               "Compare survival when near misses leave RISK alone, refresh it or raise it");
    flags.number("--routes", options.routes, 2, 10'000, "Routes in the experiment");
    flags.text("--screenshot", options.screenshot, "Write a PNG: with no window, of the last close call");
    flags.text("--frames", options.frames, "With no window, write a PNG of every tick into this folder");
    flags.text("--tuning", options.tuning, "A tuning file, read again whenever it changes");
    return flags.run(argc, argv, [&options] {
        require_apart({{"--tuning", options.tuning}, {"--screenshot", options.screenshot}}, options.frames);
        if (!options.experiment) { return std::make_unique<shmup::Session>(options)->run(); }
        fmt::print("{}", shmup::risk_experiment(options.routes));
        return 0;
    });
}

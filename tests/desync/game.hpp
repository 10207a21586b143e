#pragma once

// A game's struct with every kind of member.

#include <array>
#include <thwack/thwack.hpp>

namespace games {

using namespace thwack;

enum class Stance : std::int8_t { down = -1, idle, guard };

struct Fighter {
    Stance stance = Stance::idle;
    int health = 60;
    Vec2 at = {};
    Playing swing = {};
    InputBuffer presses = {};

    friend bool operator==(const Fighter&, const Fighter&) = default;
    static constexpr void fields(auto&& field) {
        field("stance", &Fighter::stance);
        field("health", &Fighter::health);
        field("at", &Fighter::at);
        field("swing", &Fighter::swing);
        field("presses", &Fighter::presses);
    }
};

/// The library's small values.
struct Parts {
    Rng rng = {};
    Spring2 spring{classic_bounce};
    Tween<Color> tween{{.to = 0xFFFFFFFF, .duration = 1_s, .ease = Ease::out_back, .loops = 3, .yoyo = Yoyo::flip}};
    Keyframes<Fix, 2> keyframes{{.keys = {{1_fx, 1_s}, {5_fx, 2_s, CubicBezier{0.5_fx, 2_fx}}}}};
    Punch<Fix> punch{{.amount = 3_fx, .duration = 2_s}};
    InputBuffer presses = {};
    CoyoteTime footing = {};
    HitPause pause = {};
    TraumaShake shake{3};
    FlashTimer flash = {};
    NearMissTracker<4, 1> grazes = {};

    /// Calls everything that reads or changes them.
    std::int64_t use(Time now) {
        spring.kick(now, {spring.value(now).y + 9_fx, spring.velocity(now).x});
        presses.advance(1_frames);
        presses.press(rng.below(12));
        footing.advance(1_frames, rng.below(2) == 0);
        pause.tick();
        pause.trigger(rng.below(2) == 0 ? endless : 2_frames);
        shake.add(now, 0.1_fx);
        const Color flashed = flash.color(now);
        flash.stop(now);
        if (rng.below(8) == 0) { flash.start(now, {.duration = endless, .fall = 2_frames, .cooldown = 1_frames}); }
        grazes.test(now, Ship{}, Shot{.slot = rng.below(6), .serial = rng.below(3), .from = {40_fx}, .to = {40_fx}});
        return (keyframes.value(now) + punch.value(now) + shake.offset(now).x).raw() + std::int64_t{flashed.a} +
               tween.value(now).a;
    }

    friend bool operator==(const Parts&, const Parts&) = default;
    static constexpr void fields(auto&& field) {
        field("rng", &Parts::rng);
        field("spring", &Parts::spring);
        field("tween", &Parts::tween);
        field("keyframes", &Parts::keyframes);
        field("punch", &Parts::punch);
        field("presses", &Parts::presses);
        field("footing", &Parts::footing);
        field("pause", &Parts::pause);
        field("shake", &Parts::shake);
        field("flash", &Parts::flash);
        field("grazes", &Parts::grazes);
    }
};

struct Game {
    State feel;
    BasicState<capacities::menu> menu;
    std::array<Fighter, 2> fighters = {};
    Parts parts;
    std::uint64_t score = 0;
    char initials[3] = {};
    std::int16_t grid[2][2] = {};
    bool over = false;
    float heat = 0;
    double clock = 0;
    OptionalId leader = {};

    friend bool operator==(const Game&, const Game&) = default;
    static constexpr void fields(auto&& field) {
        field("feel", &Game::feel);
        field("menu", &Game::menu);
        field("fighters", &Game::fighters);
        field("parts", &Game::parts);
        field("score", &Game::score);
        field("initials", &Game::initials);
        field("grid", &Game::grid);
        field("over", &Game::over);
        field("heat", &Game::heat);
        field("clock", &Game::clock);
        field("leader", &Game::leader);
    }
};

}  // namespace games

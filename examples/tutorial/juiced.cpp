// Two fighters who walk and punch: A, D and Space, or the arrows and Enter.

#include <algorithm>
#include <array>
#include <cmath>
#include <thwack/thwack.hpp>

#include "juice.h"
#include "stage.hpp"

namespace tw = thwack;
using namespace tw::literals;

constexpr tw::Bundle punch{
    .hit_pause = {.duration = 6_frames},
    .shake = {.amplitude = 6, .duration = 12_frames},
    .kick = {.distance = 5, .duration = 200_ms},
    .flash = {.duration = 4_frames},
    .knockback = {.distance = 14, .duration = 300_ms},
    .squash = {.amount = -0.3, .duration = 200_ms, .aim = tw::Aim::forward},
    .bursts = {{.count = 24, .duration = 400_ms, .speed = 420, .spread = 0.9, .gravity = 900, .size = 7}},
    .popup = {.duration = 700_ms, .color = "#FFD454", .gap = 64},
    .sounds = {{.id = 1, .pitch_jitter = 2}},
    .rumble = {.low = 0.8, .high = 0.4, .duration = 150_ms},
};

struct Fighter {
    float x = 0;
    float facing = 1;
    int health = 100;
    float wait = 0;  // Seconds until its punch is over, or it gets up.
};

struct Game {
    tw::State feel;
    Fighter fighters[2] = {{.x = 294}, {.x = 346}};

    void step(std::array<Buttons, 2> buttons) {
        feel.tick();
        act(0, buttons[0], feel.dt(0).to_float());
        act(1, buttons[1], feel.dt(1).to_float());
        for (const int id : {0, 1}) { feel.place(id, tw::to_vec(SDL_FPoint{fighters[id].x, 220})); }
    }

    void act(int id, Buttons buttons, float dt) {
        Fighter& me = fighters[id];
        const Fighter& other = fighters[1 - id];
        const bool was_winding_up = me.wait > 0.36F;
        me.wait = std::max(me.wait - dt, 0.0F);
        if (me.health <= 0) {
            if (me.wait == 0) { me.health = 100; }
            return;
        }
        me.x = std::clamp(me.x + 200 * static_cast<float>(buttons.walk) * dt, 32.0F, 608.0F);
        me.facing = other.x < me.x ? -1 : 1;
        if (me.health <= 25) { feel.sustain(tw::presets::heartbeat, {.source = id, .player = id}); }
        const bool can_reach = other.health > 0 && std::abs(other.x - me.x) < 60;
        if (was_winding_up && me.wait <= 0.36F && can_reach) { hit(id, 1 - id); }
        if (buttons.punch && me.wait == 0) { me.wait = 0.4F; }
    }

    void hit(int attacker, int victim) {
        const int damage = fighters[attacker].health > 25 ? 20 : 35;  // The underdog hits harder.
        fighters[victim].health -= damage;
        const tw::Vec2 forward = tw::to_vec(SDL_FPoint{fighters[attacker].facing, 0});
        feel.play(punch,
                  {.source = attacker, .target = victim, .direction = forward, .amount = damage, .player = victim});
        if (fighters[victim].health <= 0) { fighters[victim].wait = 1.5F; }
        if (fighters[victim].health <= 0) { feel.play(tw::presets::death, {.target = victim, .player = victim}); }
    }
};

/// Which cell of the sheet to draw.
SDL_Rect pose(int health, float wait) {
    const int column = health <= 0 ? 2 : int{wait > 0.2F && wait <= 0.36F};
    return {16 * column, 0, 16, 16};
}

int main() {
    Stage stage;
    static Game game;
    tw::FixedStep clock;
    static tw::Presenter shown;
    Juice* const juice = juice_open(stage.renderer);
    const JuiceSprite sprite = juice_sprite(juice, stage.sheet);

    while (stage.is_open()) {
        for (int ticks = clock.advance(stage.seconds()); ticks > 0; --ticks) {
            game.step({read_buttons(0), read_buttons(1)});
        }

        const tw::Comfort comfort = stage.is_calm ? tw::reduced_motion : tw::Comfort{};
        const tw::Frame frame = shown.update(game.feel, clock, comfort);
        juice_begin(juice, &frame);
        stage.draw_room();
        for (const int id : {0, 1}) {
            const Fighter& fighter = game.fighters[id];
            const SDL_Rect cell = pose(fighter.health, fighter.wait);
            const SDL_FRect place{fighter.x - 32, 196, 64, 64};
            const SDL_RendererFlip flip = fighter.facing < 0 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE;
            juice_draw(juice, id, &sprite, &cell, &place, flip);
        }
        juice_end(juice);
        for (const int id : {0, 1}) { stage.draw_health(id, game.fighters[id].health); }
        SDL_RenderPresent(stage.renderer);
    }
    juice_close(juice);
}

// Two fighters who walk and punch: A, D and Space, or the arrows and Enter.

#include <algorithm>
#include <array>
#include <cmath>

#include "stage.hpp"

struct Fighter {
    float x = 0;
    float facing = 1;
    int health = 100;
    float wait = 0;  // Seconds until its punch is over, or it gets up.
};

struct Game {
    Fighter fighters[2] = {{.x = 294}, {.x = 346}};

    void step(std::array<Buttons, 2> buttons, float dt) {
        act(0, buttons[0], dt);
        act(1, buttons[1], dt);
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
        const bool can_reach = other.health > 0 && std::abs(other.x - me.x) < 60;
        if (was_winding_up && me.wait <= 0.36F && can_reach) { hit(id, 1 - id); }
        if (buttons.punch && me.wait == 0) { me.wait = 0.4F; }
    }

    void hit(int attacker, int victim) {
        const int damage = fighters[attacker].health > 25 ? 20 : 35;  // The underdog hits harder.
        fighters[victim].health -= damage;
        if (fighters[victim].health <= 0) { fighters[victim].wait = 1.5F; }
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
    SDL_Texture* const sprite = SDL_CreateTextureFromSurface(stage.renderer, stage.sheet);

    while (stage.is_open()) {
        game.step({read_buttons(0), read_buttons(1)}, stage.seconds());

        stage.draw_room();
        for (const int id : {0, 1}) {
            const Fighter& fighter = game.fighters[id];
            const SDL_Rect cell = pose(fighter.health, fighter.wait);
            const SDL_FRect place{fighter.x - 32, 196, 64, 64};
            const SDL_RendererFlip flip = fighter.facing < 0 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE;
            SDL_RenderCopyExF(stage.renderer, sprite, &cell, &place, 0, nullptr, flip);
        }
        for (const int id : {0, 1}) { stage.draw_health(id, game.fighters[id].health); }
        SDL_RenderPresent(stage.renderer);
    }
}

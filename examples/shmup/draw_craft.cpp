// The ship and its enemies.

#include <algorithm>
#include <iterator>
#include <vector>

#include "../common/sprite.hpp"
#include "draw_parts.hpp"

namespace shmup {
namespace {

/// Draws the right half of a shape and its mirror image, which is in shade.
void mirrored(Sprite& sprite, std::initializer_list<Spot> half, tw::Color lit, tw::Color shaded) {
    std::vector<Spot> whole{half};
    std::transform(std::rbegin(half), std::rend(half), std::back_inserter(whole),
                   [](Spot corner) { return Spot{-corner.x, corner.y}; });
    // The whole goes beneath, so that no seam shows down the middle.
    sprite.polygon(whole, shaded);
    sprite.polygon(half, lit);
}

/// Each pattern of fire has its own wings.
void draw_enemy_hull(Sprite& sprite, int pattern) {
    constexpr tw::Color wing{0x6A44C8FF};
    constexpr tw::Color shaded_wing{0x5234A8FF};
    if (pattern == 0) {
        mirrored(sprite, {{0, -10}, {16, -14}, {31, -28}, {27, 0}, {10, 14}, {0, 32}}, wing, shaded_wing);
    } else if (pattern == 1) {
        mirrored(sprite, {{0, -14}, {24, -21}, {35, -2}, {27, 27}, {20, 5}, {8, 12}, {0, 27}}, wing, shaded_wing);
    } else {
        mirrored(sprite, {{0, -31}, {11, -20}, {28, -23}, {24, -8}, {36, 3}, {21, 11}, {19, 27}, {0, 21}}, wing,
                 shaded_wing);
    }
    mirrored(sprite, {{0, -19}, {13, -13}, {18, 0}, {11, 13}, {0, 19}}, paler(bundles::enemy_color, 0.2F),
             bundles::enemy_color);
    sprite.disc({}, 10, outline_color);
}

void draw_exhaust(Canvas& canvas, const Sprite& sprite, const tw::View& view) {
    constexpr double flickers_a_second = 11;
    const double phase = SDL_fmod(view.world_now().since_start().to_double() * flickers_a_second, 1);
    const float length = 30 + 5 * SDL_sinf(static_cast<float>(phase) * full_turn);
    for (const float x : {-8.0F, 8.0F}) {
        const Spot nozzle = sprite.placed({x, 12});
        canvas.glow(nozzle + Spot{0, 12}, 20, fade(bundles::flame, 0.7F));
        canvas.streak(nozzle + Spot{0, length}, nozzle, 8, bundles::flame);
        canvas.streak(nozzle + Spot{0, length * 0.7F}, nozzle, 4, paler(bundles::gold, 0.6F));
    }
}

}  // namespace

void draw_enemy(Canvas& canvas, const Game& game, std::size_t id, const tw::View& view) {
    constexpr tw::Duration warning = 500_ms;
    const Enemy& enemy = game.enemies.at(id);
    if (enemy.health == 0) { return; }
    // Its eye swells before it fires.
    const float charge = 1 - clamp((enemy.acts - view.world_now()) / warning, 0_fx, 1_fx).to_float();
    Sprite sprite{canvas, enemy.at, view.actor(id)};
    sprite.draw([&](Sprite& copy) {
        draw_enemy_hull(copy, enemy.pattern);
        copy.disc({}, 5 + 4 * charge, paler(shot_color, 0.7F * charge));
    });
    canvas.glow(sprite.placed({}), 16 + 20 * charge, fade(shot_color, 0.4F + 0.4F * charge));
}

void draw_boss(Canvas& canvas, const Game& game, const tw::View& view) {
    const Boss& boss = game.boss;
    if (!boss.is_there) { return; }
    // Its eye shrinks with its health.
    const float life = static_cast<float>(boss.health) / Boss::full_health;
    Sprite sprite{canvas, boss.at, view.actor(boss_id)};
    sprite.draw([life](Sprite& copy) {
        mirrored(copy, {{0, -34}, {44, -42}, {78, -58}, {98, -10}, {84, 52}, {66, 14}, {38, 30}, {0, 58}}, 0x6A44C8FF,
                 0x5234A8FF);
        mirrored(copy, {{0, -46}, {30, -30}, {42, 0}, {26, 30}, {0, 44}}, paler(bundles::enemy_color, 0.2F),
                 bundles::enemy_color);
        for (const float x : {-68.0F, 68.0F}) { copy.limb({x, -26}, {x, -4}, 12, outline_color); }
        copy.disc({}, 23, outline_color);
        copy.disc({}, 4 + 15 * life, shot_color);
    });
    canvas.glow(sprite.placed({}), 56, fade(shot_color, 0.6F * life));
}

void draw_ship(Canvas& canvas, const Game& game, const tw::View& view) {
    if (game.lives == 0) { return; }
    tw::ActorView actor = view.actor(ship_id);
    const tw::Fix bank = game.bank.value(view.world_now());
    actor.rotation.z += bank * 0.22_fx;
    actor.scale.x *= 1_fx - abs(bank) * 0.18_fx;
    Sprite sprite{canvas, game.ship, actor};

    canvas.glow(sprite.placed({}), 72, fade(bundles::cyan, 0.6F * view.parameter(Knob::graze).to_float()));
    draw_exhaust(canvas, sprite, view);
    sprite.draw([](Sprite& copy) {
        mirrored(copy, {{0, -12}, {21, 6}, {25, -4}, {28, 19}, {12, 14}, {0, 17}}, bundles::ship_color, 0x3470E0FF);
        mirrored(copy, {{0, -30}, {6, -14}, {11, 17}, {4, 14}, {0, 21}}, 0xFFFFFFFF, 0xC4D0F0FF);
        copy.limb({0, -10}, {0, -1}, 4, 7, 0x18306CFF);
    });

    const float muzzle = view.parameter(Knob::muzzle).to_float();
    canvas.glow(sprite.placed({0, -32}), 26, fade(bundles::gold, muzzle));
    if (game.shielded()) {
        const float radius = near_miss_band(game.feel.settings()).inner.to_float() + 12;
        canvas.ring(spot(game.ship), radius - 4, fade(tw::presets::healing_color, 0.3F), 10, Blend::light);
        canvas.ring(spot(game.ship), radius, paler(tw::presets::healing_color, 0.4F), 2.5F);
    }
}

}  // namespace shmup

#include <algorithm>
#include <vector>

#include "../common/draw_juice.hpp"
#include "draw_parts.hpp"

namespace shmup {
namespace {

void draw_stars(Canvas& canvas, const tw::View& view) {
    constexpr int count = 54;
    constexpr int layers = 3;
    const float flare = clamp(view.parameter(Knob::starlight), 0_fx, 1_fx).to_float();
    tw::Rng sky{3};
    for (int i = 0; i < count; ++i) {
        const float nearness = static_cast<float>(1 + i % layers) / layers;
        const auto x = static_cast<float>(sky.below(field_width));
        const double y = sky.below(field_height) + view.world_now().since_start().to_double() * 110 * nearness;
        const Spot at{x, static_cast<float>(SDL_fmod(y, field_height))};
        const tw::Color color = mix(0x4A4C8CFF, 0xD0D8FFFF, 0.35F * nearness + 0.5F * flare);
        canvas.streak(at - Spot{0, 3 + (5 + 46 * flare) * nearness}, at, 1.5F + 1.3F * nearness, color);
    }
}

void draw_beam(Canvas& canvas, const Game& game) {
    const tw::Time now = game.feel.world_now();
    const tw::Laser laser = game.beam.laser(now);
    // Past both edges, so that a shake does not show its ends.
    const Spot from = spot(laser.to.start) - Spot{0, 100};
    const Spot to = spot(laser.to.end) + Spot{0, 100};
    const float width = 2 * laser.radius.to_float();
    if (game.beam.warning(now)) {
        const float soon = ((now - game.beam.warns) / 1_s).to_float();
        canvas.line(from, to, width * soon, fade(shot_color, 0.18F));
        canvas.line(from, to, 2, fade(shot_color, 0.4F + 0.5F * soon));
    } else if (laser.hostile) {
        for (const float halo : {4.0F, 3.0F, 2.2F, 1.5F}) {
            canvas.line(from, to, width * halo, fade(shot_color, 0.1F), Blend::light);
        }
        canvas.line(from, to, width, shot_color);
        canvas.line(from, to, width / 2, paler(shot_color, 0.9F));
    }
}

void draw_own_shots(Canvas& canvas, const Game& game) {
    for (const Bullet& bullet : game.own.bullets) {
        if (bullet.live == 0) { continue; }
        const Spot at = spot(bullet.at);
        canvas.glow(at, 17, fade(bundles::gold, 0.5F));
        canvas.streak(at + Spot{0, 26}, at - Spot{0, 10}, 7, paler(bundles::gold, 0.5F));
    }
}

void draw_hostile_shots(Canvas& canvas, const Game& game, bool overlay) {
    constexpr int most_round_shots = 400;  // More would take too much of a frame.
    constexpr int most_large_dots = 3000;
    std::vector<Spot> unpaid;
    std::vector<Spot> paid;
    for (const Bullet& bullet : game.hostile.bullets) {
        if (bullet.live == 0) { continue; }
        (overlay && game.feel.has_paid(0, bullet.shot()) ? paid : unpaid).push_back(spot(bullet.at));
    }
    const auto draw_all = [&](const std::vector<Spot>& shots, tw::Color color) {
        if (game.storm > most_round_shots) {
            canvas.dots(shots, game.storm > most_large_dots ? 2 : 5, color);
            return;
        }
        const float radius = Bullet::radius.to_float() + 1;
        for (const Spot at : shots) {
            canvas.glow(at, 3 * radius, fade(color, 0.6F));
            canvas.disc(at, radius, color);
            canvas.disc(at, radius * 0.55F, paler(color, 0.9F));
        }
    };
    draw_all(unpaid, shot_color);
    draw_all(paid, bundles::cyan);
}

void draw_band(Canvas& canvas, const Game& game) {
    const tw::NearMissSettings band = near_miss_band(game.feel.settings());
    canvas.ring(spot(game.ship), band.inner.to_float(), tw::presets::damage_color);
    canvas.ring(spot(game.ship), band.outer.to_float(), fade(bundles::cyan, 0.6F));
}

}  // namespace

void draw(Canvas& canvas, const Game& game, const tw::View& view, bool overlay) {
    const auto place_of = [&game](tw::Id id) {
        if (id == boss_id) { return game.boss.at; }
        return id.value < game.enemies.size() ? game.enemies[id.value].at : game.ship;
    };
    canvas.gradient({}, canvas.size(), 0x1A1238FF, 0x0A0E24FF);
    canvas.look(view.camera());
    draw_stars(canvas, view);
    draw_juice_behind(canvas, view, place_of);
    for (std::size_t id = 0; id < game.enemies.size(); ++id) { draw_enemy(canvas, game, id, view); }
    draw_boss(canvas, game, view);
    // Under the shots and the ship, so that a cue hides neither.
    draw_juice_in_front(canvas, view, place_of);
    draw_beam(canvas, game);
    draw_own_shots(canvas, game);
    draw_hostile_shots(canvas, game, overlay);
    draw_ship(canvas, game, view);
    if (overlay && game.lives > 0) { draw_band(canvas, game); }
    draw_screen_juice(canvas, view);
    draw_status(canvas, game, view);
}

}  // namespace shmup

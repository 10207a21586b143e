#include <algorithm>

#include "game.hpp"

namespace shmup {
namespace {

/// How much is in the way of holding `move` for a third of a second.
tw::Fix danger(const Game& game, std::span<const Bullet* const> threats, tw::Vec2 move) {
    const tw::Time now = game.feel.world_now();
    const bool beam_is_up = game.beam.warning(now) || game.beam.laser(now).hostile;
    tw::Fix sum;
    for (const int ticks : {3, 8, 14, 20}) {
        const tw::Vec2 free = game.ship + move * tw::Fix{ticks};
        const tw::Vec2 ship{clamp(free.x, 30_fx, tw::Fix{field_width - 30}),
                            std::min(free.y, tw::Fix{field_height - 60})};
        for (const Bullet* bullet : threats) {
            sum += std::max(44_fx - length(bullet->at + bullet->velocity * tw::Fix{ticks} - ship), 0_fx) / ticks;
        }
        sum += beam_is_up ? std::max(50_fx - abs(game.beam.x - ship.x), 0_fx) / ticks : 0_fx;
    }
    return sum;
}

}  // namespace

Input pilot(const Game& game, std::uint64_t route) {
    constexpr std::size_t attention = 6;
    std::vector<const Bullet*> threats;
    for (const Bullet& bullet : game.hostile.bullets) {
        const tw::Vec2 gap = bullet.at - game.ship;
        if (bullet.live != 0 && abs(gap.x) < 130_fx && abs(gap.y) < 130_fx) { threats.push_back(&bullet); }
        if (threats.size() == attention) { break; }
    }
    tw::Rng leg{route, static_cast<std::uint64_t>(game.feel.tick_count() / 100)};
    tw::Vec2 waypoint{game.enemies.at(leg.below(5)).at.x, leg.between(640_fx, 860_fx)};
    if (game.boss.is_there) { waypoint.x = game.boss.at.x; }

    Input best;
    tw::Fix least = tw::Fix::highest();
    for (const int x : {0, -1, 1}) {
        for (const int y : {0, -1, 1}) {
            const tw::Vec2 move = normalized(tw::Vec2{tw::Fix{x}, tw::Fix{y}}) * 5_fx;
            const tw::Fix cost = danger(game, threats, move) * 20 + length(game.ship + move - waypoint) / 4;
            if (cost < least) {
                least = cost;
                best = {x, y};
            }
        }
    }
    const bool is_full = game.feel.focus(0) == 1_fx;
    best.shield = is_full && game.boosts % 2 == 0;
    best.burst = is_full && !best.shield;
    return best;
}

}  // namespace shmup

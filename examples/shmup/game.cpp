#include "game.hpp"

#include <algorithm>

namespace shmup {
namespace {

tw::Vec2 heading(tw::Fix angle, tw::Fix speed) { return {cos(angle) * speed, sin(angle) * speed}; }

bool within(tw::Vec2 gap, tw::Fix reach) { return abs(gap.x) < reach && abs(gap.y) < reach && length(gap) < reach; }

void fire_pattern(Game& game, const Enemy& enemy) {
    const tw::Fix aim = atan2(game.ship.y - enemy.at.y, game.ship.x - enemy.at.x);
    const struct {
        int count;
        tw::Fix gap;
        tw::Fix speed;
    } patterns[] = {{1, 0_fx, 4.5_fx}, {3, 0.42_fx, 3.2_fx}, {14, tw::pi / 7, 2.4_fx}};
    const auto& pattern = patterns[enemy.pattern];
    for (int i = 0; i < pattern.count; ++i) {
        game.hostile.spawn(enemy.at, heading(aim + pattern.gap * (2 * i + 1 - pattern.count) / 2, pattern.speed));
    }
}

bool is_boss_due(const Game& game, const Rules& rules) { return rules.has_bosses && game.kills >= game.boss.due; }

void run_boss(Game& game, const Rules& rules) {
    const tw::Time now = game.feel.world_now();
    Boss& boss = game.boss;
    const auto is_alive = [](const Enemy& enemy) { return enemy.health > 0; };
    if (!boss.is_there) {
        if (!is_boss_due(game, rules) || std::ranges::any_of(game.enemies, is_alive)) { return; }
        boss = {
            .came = now, .acts = now + 1_s, .at = {}, .health = Boss::full_health, .due = boss.due, .is_there = true};
        game.feel.play({.pop = tw::presets::ui_appear.pop}, {.target = boss_id});
    }
    if (boss.health > 0) {
        const tw::Fix sway = sin(tw::Fix{(now - boss.came).flicks() / (1_frames).flicks() % 480} * tw::pi / 240);
        boss.at = {tw::Fix{field_width / 2} + 110 * sway, 220_fx};
        if (now < boss.acts) { return; }
        fire_pattern(game, {.acts = now, .at = boss.at, .pattern = 1 + static_cast<int>(game.feel.rng().below(2))});
        boss.acts = now + 800_ms;
    } else if (game.feel.now() >= boss.acts) {
        game.feel.forget(boss_id);
        boss.is_there = false;
        boss.due = game.kills + Boss::kills_between;
        ++game.bosses;
        for (Enemy& enemy : game.enemies) { enemy.acts = now + 2_s; }
    }
}

void shoot_boss(Game& game, Bullet& bullet, const Rules& rules) {
    Boss& boss = game.boss;
    const tw::Vec2 gap = bullet.at - boss.at;
    if (bullet.live == 0 || boss.health == 0 || abs(gap.x) > Boss::reach.x || abs(gap.y) > Boss::reach.y) { return; }
    bullet.live = 0;
    game.feel.play(rules.boss_hit, {.target = boss_id, .at = bullet.at, .direction = bullet.velocity});
    if (--boss.health > 0) { return; }
    game.feel.play(rules.boss_death, {.target = boss_id, .at = boss.at, .amount = points_for_a_boss});
    boss.acts = game.feel.now() + std::ranges::max(rules.boss_death.beats, {}, &tw::Beat::delay).delay;
}

void run_enemies(Game& game, const Rules& rules) {
    const tw::Time now = game.feel.world_now();
    tw::Rng& rng = game.feel.rng();
    for (std::size_t id = 0; id < game.enemies.size(); ++id) {
        Enemy& enemy = game.enemies[id];
        if (now < enemy.acts || (enemy.health == 0 && is_boss_due(game, rules))) { continue; }
        if (enemy.health > 0) {
            fire_pattern(game, enemy);
        } else {
            enemy = {{},
                     {tw::Fix{70 + 100 * id} + rng.between(-25_fx, 25_fx), rng.between(110_fx, 280_fx)},
                     5,
                     static_cast<int>(rng.below(3))};
            game.feel.play({.pop = tw::presets::ui_appear.pop}, {.target = id});
        }
        // At full RISK they fire twice as often.
        enemy.acts = now + 2_s * (rng.between(0.8_fx, 1.2_fx) * (1_fx - game.feel.risk(0) / 2));
    }
    if (now >= game.beam.warns + 9_s) { game.beam = {now, rng.between(60_fx, 480_fx), game.beam.serial + 1}; }
    for (int i = 0; i < game.storm; ++i) {
        Bullet& bullet = game.hostile.bullets[static_cast<std::size_t>(i)];
        if (bullet.live != 0) { continue; }
        const tw::Vec2 at{rng.between(0_fx, tw::Fix{field_width}),
                          bullet.serial == 0 ? rng.between(0_fx, tw::Fix{field_height}) : 0_fx};
        bullet = {at, at, {rng.between(-0.5_fx, 0.5_fx), rng.between(1_fx, 4_fx)}, bullet.slot, bullet.serial + 1, 1};
    }
}

void shoot(Game& game, const Rules& rules) {
    const tw::Time now = game.feel.world_now();
    if (game.lives > 0 && now >= game.reloaded) {
        game.own.spawn(game.ship - tw::Vec2{0_fx, 24_fx}, {0_fx, -16_fx});
        game.reloaded = now + (game.feel.boost_left(0, tw::Boost::burst) > 0_s ? 4_frames : 9_frames);
        game.feel.play(rules.fire, {.at = game.ship});
    }
    for (Bullet& bullet : game.own.bullets) {
        shoot_boss(game, bullet, rules);
        for (std::size_t id = 0; bullet.live != 0 && id < game.enemies.size(); ++id) {
            Enemy& enemy = game.enemies[id];
            if (enemy.health == 0 || !within(bullet.at - enemy.at, 36_fx)) { continue; }
            bullet.live = 0;
            game.feel.play(rules.enemy_hit, {.target = id, .at = bullet.at, .direction = bullet.velocity});
            if (--enemy.health > 0) { continue; }
            game.feel.forget(id);
            game.feel.play(rules.explosion, {.at = enemy.at, .strength = kill_strength, .amount = points_for_a_kill});
            game.feel.add_risk(0);
            enemy.acts = now + 1_s;
            ++game.kills;
        }
    }
}

/// The game's own hit test. A shot that has paid is as live as any other.
bool is_struck(Game& game) {
    const tw::Fix hitbox = near_miss_band(game.feel.settings()).inner;
    const tw::Laser laser = game.beam.laser(game.feel.world_now());
    bool struck = laser.hostile && abs(game.beam.x - game.ship.x) < hitbox + laser.radius;
    for (Bullet& bullet : game.hostile.bullets) {
        if (bullet.live != 0 && within(bullet.at - game.ship, hitbox + Bullet::radius)) {
            bullet.live = 0;
            struck = true;
        }
    }
    return struck;
}

void dodge(Game& game, tw::Vec2 was, const Rules& rules) {
    const tw::Time now = game.feel.world_now();
    const tw::Ship ship{.from = was, .to = game.ship, .shielded = now < game.safe_until, .actor = ship_id};
    const std::array lasers{game.beam.laser(now)};
    int paid = game.feel.near_miss(
        ship, game.hostile.bullets, [](const Bullet& bullet) { return bullet.shot(); }, {}, rules.close_call);
    paid += game.feel.near_miss(ship, lasers, {}, {}, rules.close_call);
    if (paid > 0 && rules.coupling != Coupling::none) {
        game.feel.add_risk(0, rules.coupling == Coupling::raises ? paid : 0);
    }

    if (ship.shielded || game.shielded() || !is_struck(game)) { return; }
    ++game.hits_taken;
    if (game.storm > 0) { return; }
    --game.lives;
    game.safe_until = now + 2_s;
    game.feel.play(game.lives > 0 ? rules.damage_taken : rules.death, {.target = ship_id, .at = game.ship});
}

}  // namespace

Pool::Pool(int size) : bullets(static_cast<std::size_t>(size)) {
    std::uint32_t slot = 0;
    for (Bullet& bullet : bullets) { bullet.slot = slot++; }
}

void Pool::spawn(tw::Vec2 at, tw::Vec2 velocity) {
    for (std::size_t tries = 0; tries < bullets.size(); ++tries) {
        Bullet& bullet = bullets[next];
        next = next + 1 == bullets.size() ? 0 : next + 1;
        if (bullet.live == 0) {
            bullet = {at, at, velocity, bullet.slot, bullet.serial + 1, 1};
            return;
        }
    }
}

void Pool::move(tw::Fix time_scale) {
    for (Bullet& bullet : bullets) {
        if (bullet.live == 0) { continue; }
        bullet.from = bullet.at;
        bullet.at += bullet.velocity * time_scale;
        const bool inside = bullet.at.x > -20_fx && bullet.at.x < tw::Fix{field_width + 20} && bullet.at.y > -20_fx &&
                            bullet.at.y < tw::Fix{field_height + 20};
        bullet.live = inside ? 1 : 0;
    }
}

Game::Game(std::uint64_t seed, int storm_shots)
    : feel{{.seed = seed}}, hostile{std::max(storm_shots, 256)}, storm{storm_shots} {}

void Game::step(const Input& input, const Rules& rules) {
    if (!feel.configure(rules.settings)) { throw std::logic_error{"the shmup's settings are out of range"}; }
    feel.tick();
    for (const tw::Boost boost : {tw::Boost::shield, tw::Boost::burst}) {
        const bool wanted =
            lives > 0 && (boost == tw::Boost::shield ? input.shield : input.burst) && feel.boost_left(0, boost) == 0_s;
        if (wanted && feel.spend_focus(0, boost)) {
            feel.play(rules.boost, {.target = ship_id, .at = ship});
            ++boosts;
        }
    }
    if (feel.paused()) { return; }
    if (lives == 0 && feel.world_now() >= safe_until) {
        lives = 3;
        safe_until = feel.world_now() + 2_s;
        feel.play({.blink = {.duration = 2_s}}, {.target = ship_id});
    }
    const tw::Vec2 was = ship;
    if (lives > 0) { ship += travel(normalized(tw::Vec2{tw::Fix{input.x}, tw::Fix{input.y}}) * 300_fx, feel.dt()); }
    ship = {clamp(ship.x, 30_fx, tw::Fix{field_width - 30}), clamp(ship.y, 340_fx, tw::Fix{field_height - 60})};
    run_enemies(*this, rules);
    run_boss(*this, rules);
    hostile.move(feel.time_scale());
    own.move(feel.time_scale());
    shoot(*this, rules);
    dodge(*this, was, rules);
    bank.set_target(feel.world_now(), tw::Fix{input.x});
    rolling_score.retarget(feel.now(), score());
}

}  // namespace shmup

#pragma once

// The shmup's simulation.

#include <array>
#include <vector>

#include "../common/tuning_file.hpp"
#include "bundles.hpp"

namespace shmup {

inline constexpr int field_width = 540;
inline constexpr int field_height = 960;
inline constexpr int most_shots = 20'000;
inline constexpr tw::Id ship_id = 100;  // Enemies go by their index.
inline constexpr tw::Id boss_id = 101;
inline constexpr int points_for_a_kill = 500;
inline constexpr int points_for_a_boss = 10'000;
inline constexpr int points_for_a_close_call = 50;

using Feel = tw::BasicState<tw::Capacity{.shots = 1024, .bursts = 48}>;

/// What a near miss does to RISK. Only the experiment uses any but `none`.
enum class Coupling : std::uint8_t { none, refreshes, raises };

/// Everything that a tuning file can change, under the names that it uses.
struct Rules {
    static constexpr tw::Settings own_settings{.near_miss = {.laser_cooldown = 400_ms}};

    tw::Settings settings = own_settings;
    tw::Bundle close_call = bundles::close_call();
    tw::Bundle damage_taken = bundles::damage_taken();
    tw::Bundle death = bundles::death();
    tw::Bundle enemy_hit = bundles::enemy_hit;
    tw::Bundle explosion = bundles::explosion();
    tw::Bundle fire = bundles::fire;
    tw::Bundle boost = bundles::boost;
    tw::Bundle boss_hit = bundles::boss_hit;
    tw::Sequence boss_death = bundles::boss_death();
    Coupling coupling = Coupling::none;
    bool has_bosses = true;  ///< The experiment goes without.

    std::vector<std::pair<const char*, tw::Bundle*>> named() {
        return {{"close_call", &close_call}, {"damage_taken", &damage_taken}, {"death", &death},
                {"enemy_hit", &enemy_hit},   {"explosion", &explosion},       {"fire", &fire},
                {"boost", &boost},           {"boss_hit", &boss_hit}};
    }

    /// What a file is laid over.
    static tw::Tuning own() {
        Rules rules;
        tw::Tuning tuning{.settings = own_settings, .sequences = {{"boss_death", rules.boss_death}}};
        for (const auto& [name, bundle] : rules.named()) { tuning.bundles[name] = *bundle; }
        return tuning;
    }

    static Rules from(const tw::Tuning& tuning) {
        Rules rules{.settings = tuning.settings};
        for (const auto& [name, bundle] : rules.named()) { tune(*bundle, tuning, name); }
        if (const tw::Sequence* found = tuning.find_sequence("boss_death")) { rules.boss_death = *found; }
        return rules;
    }
};

struct Input {
    int x = 0;  ///< -1, 0 or 1.
    int y = 0;
    bool burst = false;
    bool shield = false;
};

/// A slot of a pool.
struct Bullet {
    tw::Vec2 from;
    tw::Vec2 at;
    tw::Vec2 velocity;  ///< Pixels a tick at full speed.
    std::uint32_t slot = 0;
    std::uint32_t serial = 0;
    std::uint32_t live = 0;

    static constexpr tw::Fix radius = 5_fx;

    [[nodiscard]] tw::Shot shot() const { return {slot, serial, from, at, radius, live != 0}; }
    static constexpr void fields(auto&& field) {
        field("from", &Bullet::from);
        field("at", &Bullet::at);
        field("velocity", &Bullet::velocity);
        field("slot", &Bullet::slot);
        field("serial", &Bullet::serial);
        field("live", &Bullet::live);
    }
};

struct Pool {
    std::vector<Bullet> bullets;
    std::uint32_t next = 0;

    explicit Pool(int size);
    /// Does nothing when every slot is live.
    void spawn(tw::Vec2 at, tw::Vec2 velocity);
    void move(tw::Fix time_scale);

    static constexpr void fields(auto&& field) {
        field("bullets", &Pool::bullets);
        field("next", &Pool::next);
    }
};

struct Enemy {
    tw::Time acts;  ///< When it next fires, or comes back.
    tw::Vec2 at;
    int health = 0;
    int pattern = 0;

    static constexpr void fields(auto&& field) {
        field("acts", &Enemy::acts);
        field("at", &Enemy::at);
        field("health", &Enemy::health);
        field("pattern", &Enemy::pattern);
    }
};

/// It comes once enough kills have cleared the field, and the others stay away until it is gone.
struct Boss {
    static constexpr int full_health = 24;
    static constexpr int kills_between = 15;
    static constexpr tw::Vec2 reach{95_fx, 55_fx};  ///< From its middle to its sides.

    tw::Time came;
    tw::Time acts;  ///< When it next fires. With no health, when it breaks up, on the real clock.
    tw::Vec2 at;
    int health = 0;
    int due = kills_between;  ///< The count of kills that brings it.
    bool is_there = false;    ///< It is, until the last blast of its death.

    static constexpr void fields(auto&& field) {
        field("came", &Boss::came);
        field("acts", &Boss::acts);
        field("at", &Boss::at);
        field("health", &Boss::health);
        field("due", &Boss::due);
        field("is_there", &Boss::is_there);
    }
};

/// A vertical laser that warns for a second and then burns for one.
struct Beam {
    tw::Time warns;
    tw::Fix x;
    std::uint32_t serial = 0;

    [[nodiscard]] bool warning(tw::Time now) const { return serial > 0 && now < warns + 1_s; }
    [[nodiscard]] tw::Laser laser(tw::Time now) const {
        const tw::Segment line{{x, 0_fx}, {x, tw::Fix{field_height}}};
        return {0, serial, line, line, 6_fx, serial > 0 && !warning(now) && now < warns + 2_s};
    }
    static constexpr void fields(auto&& field) {
        field("warns", &Beam::warns);
        field("x", &Beam::x);
        field("serial", &Beam::serial);
    }
};

struct Game {
    Feel feel;
    Pool hostile;
    Pool own{64};
    std::array<Enemy, 5> enemies{};
    Boss boss;
    Beam beam;
    tw::Vec2 ship{270_fx, 820_fx};
    // These two are only drawn. Being in the state, they roll back and rewind with it.
    tw::Spring bank{{.frequency = 3_fx, .damping = 0.7_fx}};  ///< The ship's lean, from -1 to 1.
    tw::Tween<std::int64_t> rolling_score{{.duration = 700_ms, .ease = tw::Ease::out_cubic}};
    tw::Time reloaded;
    tw::Time safe_until;  ///< After a hit. With no lives left, when the next game begins.
    int storm = 0;        ///< Shots that a stress test keeps in the air. The ship cannot die in one.
    int lives = 3;
    int kills = 0;
    int bosses = 0;  ///< That have been destroyed.
    int hits_taken = 0;
    int boosts = 0;

    explicit Game(std::uint64_t seed, int storm_shots = 0);

    void step(const Input& input, const Rules& rules);
    [[nodiscard]] std::int64_t score() const {
        return std::int64_t{kills} * points_for_a_kill + std::int64_t{bosses} * points_for_a_boss +
               static_cast<std::int64_t>(feel.close_calls(0)) * points_for_a_close_call;
    }
    [[nodiscard]] bool shielded() const { return feel.boost_left(0, tw::Boost::shield) > 0_s; }

    static constexpr void fields(auto&& field) {
        field("feel", &Game::feel);
        field("hostile", &Game::hostile);
        field("own", &Game::own);
        field("enemies", &Game::enemies);
        field("boss", &Game::boss);
        field("beam", &Game::beam);
        field("ship", &Game::ship);
        field("bank", &Game::bank);
        field("rolling_score", &Game::rolling_score);
        field("reloaded", &Game::reloaded);
        field("safe_until", &Game::safe_until);
        field("storm", &Game::storm);
        field("lives", &Game::lives);
        field("kills", &Game::kills);
        field("bosses", &Game::bosses);
        field("hits_taken", &Game::hits_taken);
        field("boosts", &Game::boosts);
    }
};

/// A scripted route: it heads for seeded waypoints under the enemies and steers around shots.
/// It is a pure function, so it can run under rollback.
Input pilot(const Game& game, std::uint64_t route);

/// Flies `routes` routes under each coupling of near misses to RISK, and returns a table of survival.
std::string risk_experiment(int routes);

}  // namespace shmup

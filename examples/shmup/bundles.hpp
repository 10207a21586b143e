#pragma once

// The shmup's feel: the presets made over, and some bundles of its own. The pause and the slow motion are gameplay.

#include "../common/labels.hpp"
#include "../common/mixer.hpp"

namespace shmup {

/// The parameters that the bundles drive and the drawing reads.
enum class Knob : std::uint8_t {
    starlight = 1,  ///< The stars flare and stretch.
    score_pop,      ///< Added to the scale of the score.
    graze,          ///< The ship and the FOCUS bar light up.
    muzzle,         ///< The flash at the ship's nose.
};

/// The strength that an enemy's explosion plays at. It scales amounts, and the counts of particles.
inline constexpr tw::Fix kill_strength = 0.35_fx;

namespace bundles {

inline constexpr tw::Color gold{0xFFD060FF};
inline constexpr tw::Color flame{0xFF6A28FF};
inline constexpr tw::Color enemy_color{0x9A62F0FF};
inline constexpr tw::Color ship_color{0x4C9CFFFF};
inline constexpr tw::Color cyan = tw::presets::close_call_color;

constexpr tw::Burst fireballs(int count, tw::Fix speed, tw::Duration life) {
    return {.count = count,
            .duration = life,
            .speed = speed,
            .drag = 6_fx,
            .color = 0xFFC850FF,
            .end_color = 0xFF5A10FF,
            .size = 28_fx,
            .clock = tw::Clock::world,
            .label = Shape::fire};
}

constexpr tw::Burst wreckage(int count, tw::Color color) {
    return {.count = count,
            .duration = 850_ms,
            .speed = 560_fx,
            .gravity = 260_fx,
            .drag = 3.5_fx,
            .color = color,
            .end_color = color,
            .size = 15_fx,
            .clock = tw::Clock::world,
            .label = Shape::shard,
            .spin = 16_fx};
}

constexpr tw::Bundle close_call() {
    tw::Bundle graze = tw::presets::close_call;
    graze.popup.duration = 500_ms;
    graze.popup.gap = 42_fx;
    graze.popup.spacing = 18_fx;
    graze.bursts[0] = mark(Shape::shockwave, 30_fx, 300_ms, cyan);
    graze.bursts[1] = sparks(7, 340_fx, 320_ms, cyan, ship_color);
    graze.bursts[1].spread = 1_fx;
    graze.parameters[0] = {.id = Knob::graze, .amount = 1_fx, .duration = 450_ms};
    return graze;
}

constexpr tw::Bundle damage_taken() {
    tw::Bundle hurt =
        combine(tw::presets::damage_taken, {.hit_pause = {.duration = 5_frames}, .blink = {.duration = 2_s}});
    hurt.vignette.color = 0xFF2050E0;
    hurt.bursts[0] = mark(Shape::star, 80_fx, 220_ms, flame);
    hurt.bursts[1] = mark(Shape::shockwave, 170_fx, 450_ms, 0xFF3D60FF);
    hurt.bursts[2] = sparks(26, 760_fx, 500_ms, gold, flame);
    return hurt;
}

constexpr tw::Bundle death() {
    tw::Bundle end = combine(tw::presets::death, tw::presets::explosion);
    end.fade = {};
    end.vignette = {.color = 0xFF2050E0, .duration = 1500_ms, .fall = 900_ms};
    end.bursts[0] = fireballs(16, 420_fx, 600_ms);
    end.bursts[1] = wreckage(22, ship_color);
    end.bursts[2] = mark(Shape::shockwave, 420_fx, 900_ms, gold);
    return end;
}

inline constexpr tw::Bundle enemy_hit{
    .flash = {.duration = 4_frames, .fall = 2_frames},
    .knockback = {.distance = 9_fx, .duration = 160_ms},
    .pop = {.scale = {1.25_fx, 0.8_fx, 1_fx}, .duration = 160_ms},
    .bursts = {mark(Shape::star, 30_fx, 130_ms, gold), sparks(7, 460_fx, 260_ms, gold, flame)},
};

constexpr tw::Bundle explosion() {
    constexpr int per_particle = 3;  // What it takes to leave one at `kill_strength`.
    tw::Bundle blast = tw::presets::explosion;
    blast.shake.amplitude = 24_fx;
    blast.screen_flash = {};  // Kills come too often to flash the whole screen.
    blast.bursts[0] = fireballs(10 * per_particle, 500_fx, 480_ms);
    blast.bursts[1] = wreckage(14 * per_particle, enemy_color);
    blast.bursts[2] = mark(Shape::shockwave, 150_fx, 500_ms, gold);
    blast.bursts[2].count = per_particle;
    blast.popup = {.duration = 900_ms, .color = 0xFFF0A8FF, .label = Wording::points, .delay = 100_ms};
    blast.parameters[0] = {.id = Knob::starlight, .amount = 1_fx / kill_strength, .duration = 600_ms, .is_light = true};
    blast.parameters[1] = {.id = Knob::score_pop, .amount = 0.35_fx / kill_strength, .duration = 500_ms};
    return blast;
}

/// It is hit too often to flash.
inline constexpr tw::Bundle boss_hit{
    .knockback = {.distance = 3_fx, .duration = 120_ms},
    .bursts = {mark(Shape::star, 30_fx, 130_ms, gold), sparks(7, 460_fx, 260_ms, gold, flame)},
};

constexpr tw::Sequence boss_death() {
    tw::Sequence end = tw::presets::boss_death;
    tw::Bundle& small = end.beats[0].bundle;
    small.bursts[0] = fireballs(6, 200_fx, 400_ms);
    small.bursts[1] = sparks(10, 460_fx, 300_ms, gold, flame);
    tw::Bundle& large = end.beats[1].bundle;
    large.bursts[0] = fireballs(30, 900_fx, 800_ms);
    large.bursts[1] = wreckage(40, enemy_color);
    large.bursts[2] = mark(Shape::shockwave, 420_fx, 900_ms, gold);
    large.popup = {.duration = 1200_ms, .color = 0xFFF0A8FF, .label = Wording::points, .delay = 200_ms};
    large.parameters[0] = {.id = Knob::starlight, .amount = 1_fx, .duration = 1200_ms, .is_light = true};
    return end;
}

inline constexpr tw::Bundle fire{
    .sounds = {{.id = Mixer::Own::shot, .volume = 0.12_fx, .pitch_jitter = 1_fx, .late = tw::Late::drop}},
    .parameters = {{.id = Knob::muzzle, .amount = 1_fx, .duration = 6_frames}},
};

inline constexpr tw::Bundle boost{
    .bounce = {.amount = 0.3_fx},
    .bursts = {mark(Shape::shockwave, 130_fx, 450_ms, cyan), sparks(18, 560_fx, 400_ms, cyan, ship_color)},
    .sounds = {{.id = tw::presets::Sfx::heal, .volume = 0.6_fx}},
};

}  // namespace bundles
}  // namespace shmup

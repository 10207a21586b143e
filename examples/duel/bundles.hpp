#pragma once

// The duel's feel: the presets made over, and some bundles of its own. The pauses and the slow motion are gameplay.

#include "../common/labels.hpp"
#include "../common/mixer.hpp"

namespace duel {

/// The parameters that the bundles drive and the drawing reads.
enum class Knob : std::uint8_t {
    city_lights = 1,  ///< The windows behind the fighters.
    blackout,         ///< Darkens the stage. A `fade` would dull the fighters too.
    aura,             ///< The light around one fighter.
    hot_fist,         ///< The light and the trail of one fighter's glove.
    bar_jolt,         ///< Pixels that one fighter's health bar is off its place.
    banner_slam,      ///< Added to the scale of "K.O.".
    charge,           ///< The ring that gathers round one fighter's glove.
};

namespace bundles {

inline constexpr tw::Color gold{0xFFC83CFF};
inline constexpr tw::Color flame{0xFF7A28FF};
inline constexpr tw::Color rose{0xFF3D7AFF};
inline constexpr tw::Color ice{0x7CD4FFFF};

constexpr tw::Burst dust(int count, tw::Fix speed, tw::Aim aim, tw::Fix spread) {
    return {.count = count,
            .duration = 400_ms,
            .speed = speed,
            .aim = aim,
            .spread = spread,
            .gravity = -110_fx,
            .drag = 7_fx,
            .color = 0xD8D0F4E0,
            .end_color = 0x9088C880,
            .size = 3_fx + speed / 60,
            .clock = tw::Clock::world,
            .label = Shape::puff};
}

/// A preset hit made over for a fighter: the two stop and the world does not, and the victim shudders.
/// `weight` is the shudder in pixels, and the size of all else goes by it.
constexpr tw::Bundle fighters_hit(tw::Bundle hit, int weight, tw::Color color) {
    constexpr tw::Pause by_damage{.duration = 3_frames, .per_amount = 1_frames / 3};
    hit.hit_pause = {};
    hit.punch = {};  // The parameters take its place among the eight kinds of visual that the audit allows.
    hit.source_pause = by_damage;
    hit.target_pause = by_damage;
    hit.target_pause.duration += 1_frames;

    const tw::Fix size{weight};
    const tw::Duration linger = 260_ms + 60_ms * weight;
    hit.shudder = {.amplitude = size, .duration = hit.shake.duration, .frequency = 24_fx, .axes = {1_fx, 0.15_fx}};
    hit.bursts[0] = mark(Shape::star, 22_fx + 13 * size, linger / 2, color);
    hit.bursts[1] = mark(Shape::shockwave, 16_fx + 19 * size, linger * 3 / 4, color);
    hit.bursts[2] = sparks(2 + 5 * weight, 420_fx + 90 * size, linger, 0xFFE070FF, flame);
    hit.bursts[2].spread = 1.5_fx;
    hit.bursts[2].gravity = 520_fx;
    hit.popup.duration = linger + 100_ms;
    hit.popup.color = 0xFFF0A8FF;
    hit.popup.gap = 50_fx;  // Above their heads.
    hit.popup.distance = 20_fx;
    hit.parameters[0] = {.id = Knob::city_lights, .amount = size / 5, .duration = linger, .is_light = true};
    hit.parameters[1] = {.id = Knob::bar_jolt, .amount = size, .duration = linger / 2, .noise = 20_fx};
    return hit;
}

constexpr tw::Bundle swing(tw::Bundle attack, tw::Fix heat, tw::Duration length) {
    attack.parameters[0] = {.id = Knob::hot_fist,
                            .amount = heat,
                            .duration = length,
                            .rise = length / 4,
                            .clock = tw::Clock::actor,
                            .on = tw::Who::source};
    return attack;
}

constexpr tw::Bundle with_burst(tw::Bundle bundle, const tw::Burst& burst) {
    bundle.bursts[0] = burst;
    return bundle;
}

inline constexpr tw::Bundle block{
    .source_pause = {.duration = 4_frames},
    .target_pause = {.duration = 4_frames},
    .flash = {.color = 0xD8F0FFC0, .duration = 3_frames},
    .knockback = {.distance = 3_fx, .duration = 120_ms},
    .bursts = {mark(Shape::shockwave, 60_fx, 300_ms, ice), sparks(9, 480_fx, 220_ms, ice, 0x4070FFFF)},
    .popup = {.duration = 400_ms, .color = ice, .label = Wording::blocked, .gap = 46_fx, .distance = 14_fx},
    .sounds = {{.id = Mixer::Own::block, .volume = 0.6_fx}},
    .rumble = {.high = 0.2_fx, .duration = 40_ms},
};

/// It plays as the world freezes, so nothing in it runs on the world's clock.
inline constexpr tw::Bundle super{
    .zoom = {.amount = 0.14_fx, .duration = 28_frames, .rise = 5_frames, .fall = 8_frames},
    .flash = {.duration = 4_frames, .fall = 2_frames},
    .speed_lines = {.amount = 1_fx, .duration = 26_frames, .fall = 6_frames},
    .bursts = {{.count = 3,
                .duration = 10_frames,
                .speed = 0_fx,
                .color = flame,
                .end_color = gold,
                .size = 120_fx,
                .end_size = 12_fx,
                .clock = tw::Clock::real,
                .label = Shape::hoop,
                .over = 14_frames,
                .follows = true},
               {.count = 26,
                .duration = 16_frames,
                .speed = 330_fx,
                .aim = tw::Aim::up,
                .spread = 1.4_fx,
                .gravity = -1900_fx,
                .drag = 5_fx,
                .color = gold,
                .end_color = flame,
                .size = 3_fx,
                .end_size = 1_fx,
                .clock = tw::Clock::real,
                .label = Shape::spark,
                .over = 16_frames}},
    .sounds = {{.id = tw::presets::Sfx::wind_up, .pitch = 0.8_fx}},
    .parameters =
        {{.id = Knob::blackout, .amount = 0.8_fx, .duration = 40_frames, .rise = 3_frames, .fall = 10_frames},
         {.id = Knob::aura, .amount = 1_fx, .duration = 32_frames, .rise = 2_frames, .fall = 12_frames},
         {.id = Knob::hot_fist, .amount = 1.6_fx, .duration = 46_frames, .rise = 14_frames, .fall = 12_frames}},
};

/// Sustained through the super's wind-up, at a strength that grows to 1.
constexpr tw::Bundle charge() {
    tw::Bundle held = tw::presets::charge;
    held.parameters[0] = {.id = Knob::charge, .amount = 1_fx, .duration = tw::endless, .fall = 4_frames};
    return held;
}

/// It plays on top of the final blow.
constexpr tw::Bundle knockout() {
    tw::Bundle death = combine(tw::presets::death, {.sounds = {{.id = Mixer::Own::knockout, .confirmed_only = true}}});
    death.fade = {};
    death.pull = {};
    death.zoom = {.amount = 0.12_fx, .duration = 1200_ms, .rise = 4_frames, .fall = 600_ms};
    // They rise on the victim's clock, so none shows in the blow's pause.
    death.afterimages = {.count = 3, .duration = 350_ms, .rise = 1_frames, .spacing = 11_fx};
    death.bursts[0] = mark(Shape::shockwave, 240_fx, 900_ms, gold);
    // On the world's clock, these hang in the air through the slow motion.
    death.bursts[1] = sparks(30, 760_fx, 450_ms, 0xFFE070FF, rose);
    death.bursts[1].clock = tw::Clock::world;
    death.parameters[0] = {
        .id = Knob::blackout, .amount = 0.7_fx, .duration = 1400_ms, .fall = 400_ms, .is_light = true};
    death.parameters[1] = {.id = Knob::banner_slam,
                           .amount = 0.8_fx,
                           .duration = 600_ms,
                           .spring = {.frequency = 4_fx, .damping = 0.45_fx}};
    return death;
}

}  // namespace bundles
}  // namespace duel

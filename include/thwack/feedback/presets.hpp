#pragma once

#include "../motion/tween.hpp"
#include "compose.hpp"
#include "sequence.hpp"

/// Ready-made bundles, in pixels. The values are common starting points, and have not been playtested. Their pauses and
/// slow motions are gameplay, and never change between releases. Their looks may.
namespace thwack::presets {

/// The ids of the cues that the presets raise, and of the label in their popups. A game's own ids
/// should stay below 0x7A000000.
enum class Sfx : std::uint32_t {
    impact = 0x7A000000,  ///< The blow, in each of the three `hits`.
    voice,                ///< The cry, in each of the three `hits`.
    surroundings,         ///< A quieter layer of the `hits` and of `explosion`.
    heavy_layer,          ///< In the `hits` when the amount is over 20, and in the boss presets.
    blast,                ///< From `explosion` and `boss_death`.
    roar,                 ///< From `boss_attack`.
    stagger,              ///< From `boss_stagger`.
    thud,                 ///< From `landing`.
    swing,                ///< From `light_attack`.
    wind_up,              ///< As a `heavy_attack` begins.
    contact,              ///< As a `heavy_attack` strikes.
    whoosh,               ///< From `jump` and `dash`.
    scuff,                ///< From `turn`.
    footstep,             ///< It comes in four variations.
    pickup,               ///< From `collect`. Its pitch climbs in a quick run.
    hurt,                 ///< From `damage_taken`.
    heal,                 ///< From the preset of that name, always at one pitch.
    sting,                ///< From `death`.
    click,                ///< From the three presets for UI, each at its own pitch.
    close_call,           ///< Both the sound and the popup's label of a near miss.
    charge,               ///< The loop of the preset of that name.
    heartbeat,            ///< Twice in each round of the preset of that name, the second time lower.
};

inline constexpr Color damage_color{0xFF3B30FF};     ///< Red, for the popups of the `hits`.
inline constexpr Color healing_color{0x34D058FF};    ///< Green, for the popup of `heal`.
inline constexpr Color close_call_color{"#00FFFF"};  ///< Cyan, for the label of a near miss.

}  // namespace thwack::presets

namespace thwack::detail {

constexpr Burst sparks(int count, Duration life, Fix speed) {
    return {.count = count,
            .duration = life,
            .speed = speed,
            .spread = 1.3_fx,
            .gravity = 700_fx,
            .drag = 6_fx,
            .color = Color{0xFFF4C0FF},
            .end_color = Color{0xFF802040},
            .size = 4_fx,
            .end_size = 1_fx};
}

constexpr Burst dust(int count, Aim aim) {
    return {.count = count,
            .duration = 15_frames,
            .speed = 140_fx,
            .aim = aim,
            .spread = 1.4_fx,
            .drag = 7_fx,
            .color = Color{0x888888FF},
            .end_color = Color{0x88888800},
            .size = 5_fx,
            .end_size = 9_fx,
            .clock = Clock::world};
}

constexpr Burst embers(int count, Duration life, Fix speed) {
    return {.count = count,
            .duration = life,
            .speed = speed,
            .gravity = 300_fx,
            .drag = 5_fx,
            .color = Color{0xFFE080FF},
            .end_color = Color{0xC0401000},
            .size = 7_fx,
            .end_size = 2_fx,
            .clock = Clock::world};
}

constexpr Burst smoke(int count, Duration life, Fix speed) {
    return {.count = count,
            .duration = life,
            .speed = speed,
            .gravity = -60_fx,
            .drag = 3_fx,
            .color = Color{0x606060C0},
            .end_color = Color{0x40404000},
            .size = 10_fx,
            .end_size = 26_fx,
            .clock = Clock::world};
}

constexpr Push bump(Fix distance, Duration duration) {
    return {.distance = distance, .duration = duration, .rise = 2_frames};
}

/// Held through the hit-pause, then eased away.
constexpr Push shove(Fix distance, Duration duration) {
    return {.distance = distance, .duration = duration, .clock = Clock::actor};
}

/// How many of one sound play at once.
inline constexpr int a_few = 4;

constexpr Sound layer(presets::Sfx id, Fix volume, Fix above = Fix::lowest()) {
    return {.id = id, .volume = volume, .pitch_jitter = 1_fx, .above = above, .copies = a_few};
}

}  // namespace thwack::detail

namespace thwack::presets {

/// A jab: 2 frames of hit-pause, a small shake, a flash, sparks and the amount.
inline constexpr Bundle light_hit{
    .id = 0x7B000001,
    .intent = {.role = Role::core},
    .hit_pause = {.duration = 2_frames},
    .shake = {.amplitude = 3_fx, .duration = 5_frames},
    .punch = detail::bump(1_fx, 4_frames),
    .flash = {.duration = 1_frames},
    .knockback = detail::shove(4_fx, 150_ms),
    .recoil = detail::shove(1.5_fx, 100_ms),
    .bursts = {detail::sparks(8, 200_ms, 520_fx)},
    .popup = {.duration = 350_ms, .color = damage_color, .gap = 16_fx, .distance = 24_fx, .overlap = Overlap::sum},
    .sounds = {detail::layer(Sfx::impact, 0.6_fx), detail::layer(Sfx::voice, 0.4_fx),
               detail::layer(Sfx::surroundings, 0.2_fx), detail::layer(Sfx::heavy_layer, 0.6_fx, 20_fx)},
    .rumble = {.low = 0.1_fx, .high = 0.35_fx, .duration = 60_ms},
};

/// A solid blow: 5 frames of hit-pause. It adds a zoom and a squash to a larger `light_hit`.
inline constexpr Bundle heavy_hit{
    .id = 0x7B000002,
    .intent = {.role = Role::big},
    .hit_pause = {.duration = 5_frames},
    .shake = {.amplitude = 7.5_fx, .duration = 10_frames, .rotation = {0_fx, 0_fx, 0.008_fx}},
    .punch = detail::bump(2_fx, 8_frames),
    .zoom = {.amount = 0.02_fx, .duration = 10_frames},
    .flash = {.duration = 2_frames, .fall = 1.5_frames},
    .knockback = detail::shove(10_fx, 250_ms),
    .recoil = detail::shove(3_fx, 150_ms),
    .squash = {.amount = -0.15_fx, .duration = 180_ms, .ease = Ease::out_back, .aim = Aim::forward},
    .bursts = {detail::sparks(18, 300_ms, 760_fx)},
    .popup = {.duration = 550_ms, .color = damage_color, .gap = 16_fx, .overlap = Overlap::sum},
    .sounds = {detail::layer(Sfx::impact, 0.8_fx), detail::layer(Sfx::voice, 0.6_fx),
               detail::layer(Sfx::surroundings, 0.35_fx), detail::layer(Sfx::heavy_layer, 0.8_fx, 20_fx)},
    .rumble = {.low = 0.65_fx, .high = 0.5_fx, .duration = 140_ms},
};

/// The hardest blow: 9 frames of hit-pause, and a larger `heavy_hit`.
inline constexpr Bundle critical_hit{
    .id = 0x7B000003,
    .intent = {.role = Role::big},
    .hit_pause = {.duration = 9_frames},
    .shake = {.amplitude = 10.5_fx, .duration = 15_frames, .rotation = {0_fx, 0_fx, 0.016_fx}},
    .punch = detail::bump(3_fx, 12_frames),
    .zoom = {.amount = 0.06_fx, .duration = 15_frames},
    .flash = {.duration = 2_frames},
    .knockback = detail::shove(18_fx, 350_ms),
    .recoil = detail::shove(5_fx, 200_ms),
    .squash = {.amount = -0.25_fx, .duration = 240_ms, .ease = Ease::out_back, .aim = Aim::forward},
    .bursts = {detail::sparks(36, 450_ms, 980_fx)},
    .popup = {.duration = 750_ms, .color = damage_color, .gap = 16_fx, .distance = 44_fx, .overlap = Overlap::sum},
    .sounds = {detail::layer(Sfx::impact, 1_fx), detail::layer(Sfx::voice, 0.8_fx),
               detail::layer(Sfx::surroundings, 0.5_fx), detail::layer(Sfx::heavy_layer, 1_fx, 20_fx)},
    .rumble = {.low = 1_fx, .high = 0.8_fx, .duration = 220_ms},
};

/// The three hits by amount: light under 10, heavy from 10, and critical from 25.
inline constexpr Tiers hits{.low = light_hit, .middle = heavy_hit, .high = critical_hit};

/// A large shake, a flash of the screen, fire and smoke. It pauses nothing.
inline constexpr Bundle explosion{
    .id = 0x7B000004,
    .intent = {.role = Role::big},
    .shake = {.amplitude = 15_fx, .duration = 20_frames, .rotation = {0_fx, 0_fx, 0.025_fx}},
    .flash = {.duration = 2_frames},
    .screen_flash = {.color = Color{0xFFE8C050}, .duration = 6_frames, .fall = endless},
    .bursts = {detail::embers(60, 500_ms, 620_fx), detail::smoke(14, 800_ms, 170_fx)},
    .sounds = {detail::layer(Sfx::blast, 1_fx), detail::layer(Sfx::surroundings, 0.6_fx)},
    .rumble = {.low = 1_fx, .high = 0.6_fx, .duration = 300_ms},
};

/// The largest shake, with dust and a camera that pulls out. It pauses nothing.
inline constexpr Bundle boss_attack{
    .id = 0x7B000005,
    .intent = {.role = Role::big, .heavy = true},
    .shake = {.amplitude = 19_fx, .duration = 24_frames, .frequency = 11_fx, .rotation = {0_fx, 0_fx, 0.03_fx}},
    .pull = {.amount = 0.04_fx, .duration = 24_frames, .rise = 3_frames},
    .bursts = {detail::dust(24, Aim::up)},
    .sounds = {detail::layer(Sfx::roar, 1_fx), detail::layer(Sfx::heavy_layer, 1_fx)},
    .rumble = {.low = 1_fx, .high = 0.4_fx, .duration = 400_ms},
    .priority = Priority::high,
};

/// 14 frames of hit-pause, through which the target shudders and the camera zooms in.
inline constexpr Bundle boss_stagger{
    .id = 0x7B000006,
    .intent = {.role = Role::big},
    .hit_pause = {.duration = 14_frames},
    .zoom = {.amount = 0.08_fx, .duration = 30_frames, .rise = 3_frames, .fall = 16_frames},
    .flash = {.duration = 2_frames},
    .shudder = {.amplitude = 5_fx, .duration = 14_frames, .frequency = 20_fx, .axes = {1_fx, 0.2_fx}},
    .bounce = {.amount = -0.12_fx},
    .bursts = {detail::sparks(40, 500_ms, 700_fx)},
    .sounds = {detail::layer(Sfx::stagger, 1_fx), detail::layer(Sfx::heavy_layer, 1_fx)},
    .rumble = {.low = 0.9_fx, .high = 0.9_fx, .duration = 240_ms},
    .priority = Priority::high,
};

/// The actor flattens, the camera dips and dust rises.
inline constexpr Bundle landing{
    .id = 0x7B000007,
    .dip = detail::bump(3_fx, 10_frames),
    .squash = {.amount = -0.3_fx, .duration = 150_ms},
    .bursts = {detail::dust(5, Aim::up)},
    .sounds = {detail::layer(Sfx::thud, 0.7_fx)},
};

/// The swing, whether or not it hits: the source lunges along the direction.
inline constexpr Bundle light_attack{
    .id = 0x7B000008,
    .follow_through = {.distance = 8_fx, .duration = 250_ms, .rise = 2_frames, .clock = Clock::actor},
    .sounds = {{.id = Sfx::swing,
                .volume = 0.5_fx,
                .pitch_jitter = 1.5_fx,
                .delay = 2_frames,
                .clock = Clock::actor,
                .copies = detail::a_few}},
    .clock = Clock::actor,
};

/// The swing, whether or not it hits: the source draws back, and then lunges along the direction.
inline constexpr Bundle heavy_attack{
    .id = 0x7B000009,
    .intent = {.heavy = true},
    .wind_up = {.distance = 9_fx, .duration = 5_frames, .rise = 4_frames, .clock = Clock::actor},
    .follow_through =
        {.distance = 16_fx, .duration = 400_ms, .rise = 2_frames, .delay = 4_frames, .clock = Clock::actor},
    .sounds = {detail::layer(Sfx::wind_up, 0.6_fx),
               {.id = Sfx::contact,
                .volume = 0.8_fx,
                .pitch_jitter = 1_fx,
                .delay = 4_frames,
                .clock = Clock::actor,
                .copies = detail::a_few}},
    .clock = Clock::actor,
};

/// The actor crouches, and then stretches upwards.
inline constexpr Bundle jump{
    .id = 0x7B00000A,
    .squash = {.amount = -0.2_fx, .duration = 2_frames, .fall = {}},
    .stretch = {.amount = 0.25_fx, .duration = 250_ms, .rise = 2_frames, .delay = 2_frames},
    .sounds = {detail::layer(Sfx::whoosh, 0.5_fx)},
    .clock = Clock::actor,
};

/// A stretch along the direction, with afterimages, speed lines, blur and dust.
inline constexpr Bundle dash{
    .id = 0x7B00000B,
    .stretch = {.amount = 0.2_fx, .duration = 200_ms, .aim = Aim::forward},
    .afterimages = {.count = 4, .duration = 250_ms, .ease = Ease::in_quad},
    .speed_lines = {.amount = 0.6_fx, .duration = 250_ms},
    .motion_blur = {.amount = 0.4_fx, .duration = 200_ms},
    .bursts = {detail::dust(6, Aim::backward)},
    .sounds = {detail::layer(Sfx::whoosh, 0.7_fx)},
};

/// A faint `dash` with no stretch, for a change of direction.
inline constexpr Bundle turn{
    .id = 0x7B00000C,
    .intent = {.role = Role::routine},
    .afterimages = {.count = 2, .duration = 120_ms, .spacing = 6_fx, .opacity = 0.3_fx},
    .speed_lines = {.amount = 0.15_fx, .duration = 120_ms},
    .motion_blur = {.amount = 0.15_fx, .duration = 100_ms},
    .bursts = {detail::dust(3, Aim::backward)},
    .sounds = {detail::layer(Sfx::scuff, 0.3_fx)},
    .priority = Priority::low,
};

/// Only a quiet sound, which is dropped if it comes late.
inline constexpr Bundle footstep{
    .id = 0x7B00000D,
    .intent = {.role = Role::routine},
    .sounds = {{.id = Sfx::footstep,
                .volume = 0.3_fx,
                .pitch_jitter = 0.5_fx,
                .variations = 4,
                .late = Late::drop,
                .copies = detail::a_few,
                .length = 50_ms}},
    .priority = Priority::low,
};

/// The source is the pickup and the target is the counter that it adds to.
inline constexpr Bundle collect{
    .id = 0x7B00000E,
    .magnet = {.amount = 1_fx, .duration = 200_ms, .ease = Ease::in_quad},
    .pop = {.duration = 180_ms, .on = Who::source},
    .bounce = {.amount = 0.25_fx, .spring = {.frequency = 7_fx, .damping = 0.45_fx}, .clock = Clock::real},
    .popup = {.duration = 350_ms, .color = Color{0xFFD740FF}, .distance = 24_fx, .overlap = Overlap::sum},
    .sounds = {{.id = Sfx::pickup, .volume = 0.6_fx, .climb = 1_fx, .copies = detail::a_few, .length = 50_ms}},
};

/// For the player's own wounds: a red vignette, a flash, rumble, and a shake that distance does not weaken.
inline constexpr Bundle damage_taken{
    .id = 0x7B00000F,
    .intent = {.role = Role::big},
    .positional = false,
    .shake = {.amplitude = 6_fx, .duration = 12_frames},
    .flash = {.duration = 1_frames},
    .vignette = {.color = Color{0xFF3B30A0}, .duration = 400_ms, .fall = endless},
    .sounds = {detail::layer(Sfx::hurt, 0.9_fx)},
    .rumble = {.low = 0.8_fx, .high = 0.6_fx, .duration = 200_ms, .priority = Priority::high},
    .priority = Priority::high,
};

/// A green flash on the target, and the amount.
inline constexpr Bundle heal{
    .id = 0x7B000010,
    .flash = {.color = Color{0x34D058A0}, .duration = 300_ms, .fall = endless},
    .popup = {.duration = 600_ms, .color = healing_color, .overlap = Overlap::sum},
    .sounds = {{.id = Sfx::heal, .volume = 0.6_fx, .copies = detail::a_few}},
    .priority = Priority::high,
};

/// 1.2 s of slow motion, down to a quarter speed, as the camera pulls out and the screen darkens.
inline constexpr Bundle death{
    .id = 0x7B000011,
    .intent = {.role = Role::big},
    .positional = false,
    .slow_motion = {.scale = 0.25_fx, .duration = 1200_ms, .rise = 4_frames, .fall = 400_ms},
    .pull = {.amount = 0.1_fx, .duration = 1500_ms, .rise = 600_ms, .fall = 400_ms},
    .fade = {.color = Color{0x000000B0}, .duration = 1500_ms, .rise = 1100_ms, .fall = 300_ms},
    .sounds = {{.id = Sfx::sting, .copies = detail::a_few}},
    .rumble = {.low = 0.7_fx, .duration = 500_ms, .priority = Priority::critical},
    .confirmed_only = true,
    .priority = Priority::critical,
};

/// The target, a widget, shrinks a little and comes back. It runs through any pause.
inline constexpr Bundle ui_press{
    .id = 0x7B000012,
    .pop = {.scale = {0.9_fx, 0.9_fx, 1_fx}, .duration = 150_ms, .clock = Clock::real},
    .sounds = {{.id = Sfx::click, .volume = 0.5_fx, .copies = detail::a_few}},
    .priority = Priority::high,
};

/// The target, a widget, grows from nothing. It runs through any pause.
inline constexpr Bundle ui_appear{
    .id = 0x7B000013,
    .pop = {.scale = {0_fx, 0_fx, 1_fx}, .duration = 250_ms, .clock = Clock::real},
    .sounds = {{.id = Sfx::click, .volume = 0.3_fx, .pitch = 1.25_fx, .copies = detail::a_few}},
    .priority = Priority::high,
};

/// The target, a widget, shrinks to nothing. The game stops drawing it after 150 ms.
inline constexpr Bundle ui_disappear{
    .id = 0x7B000014,
    .pop = {.scale = {0_fx, 0_fx, 1_fx},
            .duration = 200_ms,
            .rise = 150_ms,
            .fall = {},
            .ease = Ease::in_quad,
            .clock = Clock::real},
    .sounds = {{.id = Sfx::click, .volume = 0.3_fx, .pitch = 0.8_fx, .copies = detail::a_few}},
    .priority = Priority::high,
};

/// The scale of a list's items as they come. Pass it to `stagger`.
inline constexpr TweenSettings<Fix> list_in{.from = 0_fx, .to = 1_fx, .duration = 250_ms, .ease = Ease::out_back};
/// The scale of a list's items as they go. Pass it to `stagger`.
inline constexpr TweenSettings<Fix> list_out{.from = 1_fx, .to = 0_fx, .duration = 150_ms, .ease = Ease::in_quad};

/// What a near miss plays. Its direction is away from the ship, so that the label never covers it.
inline constexpr Bundle close_call{
    .id = 0x7B000015,
    .intent = {.role = Role::routine, .miss = true},
    .popup = {.duration = 300_ms,
              .color = close_call_color,
              .label = Sfx::close_call,
              .aim = Aim::forward,
              .gap = 14_fx,
              .distance = 16_fx,
              .overlap = Overlap::stack},
    .sounds =
        {{.id = Sfx::close_call, .volume = 0.35_fx, .late = Late::drop, .copies = detail::a_few, .length = 50_ms}},
    .rumble = {.high = 0.25_fx, .duration = 30_ms, .priority = Priority::low, .cooldown = 250_ms},
};

/// For `sustain`, with a strength that grows to 1: the actor shudders, the camera shakes faintly, the gamepad rumbles
/// and a sound loops. It has no end of its own, and pauses nothing.
inline constexpr Bundle charge{
    .id = 0x7B000016,
    .intent = {.role = Role::core, .sustained = true},
    .shake = {.amplitude = 1.5_fx, .duration = endless, .fall = 100_ms},
    .shudder = {.amplitude = 3_fx, .duration = endless, .fall = 100_ms, .frequency = 24_fx, .axes = {1_fx, 0.3_fx}},
    .sounds = {{.id = Sfx::charge, .volume = 0.6_fx, .loop = endless}},
    .rumble = {.low = 0.3_fx, .high = 0.5_fx, .duration = endless, .fall = 100_ms},
};

/// For the player's own low health: a red vignette, with a double beat of sound and rumble, every second until it is
/// stopped or no longer sustained. Distance does not weaken it, and it pauses nothing. The vignette beats once, since
/// the flash limit would damp two.
inline constexpr Bundle heartbeat{
    .id = 0x7B000017,
    .intent = {.role = Role::core, .sustained = true},
    .positional = false,
    .vignette =
        {.color = Color{0xFF3B3060}, .duration = 600_ms, .rise = 60_ms, .fall = endless, .ease = Ease::out_quad},
    .sounds = {{.id = Sfx::heartbeat, .volume = 0.7_fx, .late = Late::drop},
               {.id = Sfx::heartbeat, .volume = 0.5_fx, .pitch = 0.85_fx, .late = Late::drop, .delay = 200_ms}},
    .rumble = {.low = 0.4_fx, .duration = 300_ms, .every = 200_ms, .tap = 100_ms, .priority = Priority::low},
    .repeat = {.every = 1_s},
};

/// Twelve blasts, 125 ms apart, over a body of 160 by 100 pixels, and at 1.6 s a large one, which alone flashes the
/// screen. The target shudders until then. It pauses nothing.
inline constexpr Sequence boss_death{
    .beats =
        {{.bundle = {.id = 0x7B000018,
                     .intent = {.role = Role::big},
                     .shake = {.amplitude = 5_fx, .duration = 10_frames},
                     .shudder = {.amplitude = 4_fx, .duration = 225_ms, .frequency = 20_fx},
                     .bursts = {detail::embers(16, 350_ms, 340_fx)},
                     .sounds = {{.id = Sfx::blast, .volume = 0.5_fx, .pitch = 1.3_fx, .pitch_jitter = 3_fx}},
                     .rumble = {.low = 0.5_fx, .high = 0.3_fx, .duration = 80_ms},
                     .repeat = {.every = 125_ms, .count = 12, .scatter = {80_fx, 50_fx}, .strength_jitter = 0.4_fx},
                     .priority = Priority::high}},
         {.bundle = {.id = 0x7B000019,
                     .intent = {.role = Role::big},
                     .shake = {.amplitude = 20_fx, .duration = 30_frames, .rotation = {0_fx, 0_fx, 0.03_fx}},
                     .pull = {.amount = 0.05_fx, .duration = 600_ms, .rise = 3_frames},
                     .screen_flash = {.color = Color{0xFFE8C090}, .duration = 300_ms, .fall = endless},
                     .bursts = {detail::embers(100, 800_ms, 900_fx), detail::smoke(24, 1200_ms, 260_fx)},
                     .sounds = {{.id = Sfx::blast, .pitch = 0.7_fx}, detail::layer(Sfx::heavy_layer, 1_fx)},
                     .rumble = {.low = 1_fx, .high = 0.7_fx, .duration = 600_ms, .fall = 400_ms},
                     .priority = Priority::high},
          .delay = 1600_ms}},
};

/// An entry of `all`.
struct Named {
    const char* name;      ///< As in C++ and in tuning files.
    const Bundle* bundle;  ///< Never null in `all`.
};

/// Every preset that is a bundle, for menus and tools. Later releases may add to the end.
inline constexpr Named all[] = {
    {"light_hit", &light_hit},
    {"heavy_hit", &heavy_hit},
    {"critical_hit", &critical_hit},
    {"explosion", &explosion},
    {"boss_attack", &boss_attack},
    {"boss_stagger", &boss_stagger},
    {"landing", &landing},
    {"light_attack", &light_attack},
    {"heavy_attack", &heavy_attack},
    {"jump", &jump},
    {"dash", &dash},
    {"turn", &turn},
    {"footstep", &footstep},
    {"collect", &collect},
    {"damage_taken", &damage_taken},
    {"heal", &heal},
    {"death", &death},
    {"ui_press", &ui_press},
    {"ui_appear", &ui_appear},
    {"ui_disappear", &ui_disappear},
    {"close_call", &close_call},
    {"charge", &charge},
    {"heartbeat", &heartbeat},
};

}  // namespace thwack::presets

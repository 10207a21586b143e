#pragma once

// The values in the fixtures of release 2.0, and the calls that made them. The files never change, so neither may
// these. They use no preset, and each kind of channel appears once with no field at its default.

#include <thwack/thwack.hpp>

namespace release_2 {

using namespace thwack;

inline Settings settings() {
    return {.seed = 0xFEDCBA9876543210,
            .tick_rate = 120,
            .cameras = 2,
            .pixel = 0.5,
            .up = {0.25, 1, 0.125},
            .space = Space::volume,
            .trauma =
                {.decay = 0.5, .max_offset = {9, 7, 5}, .max_rotation = {0.25, 0.5, 0.75}, .frequency = 11, .power = 3},
            .lead = {.look_ahead = 200_ms, .limit = 40, .threshold = 2, .spring = {2, 0.75, 0.125}},
            .near_miss = {.inner = 20, .outer = 60, .across = 90, .pay = Pay::on_entry, .laser_cooldown = 400_ms},
            .focus = {.full = 40, .reward = 8, .burst_cost = 4, .shield_cost = 6, .burst = 4_s, .shield = 5_s},
            .risk = {.window = 3_s, .full = 8, .per_kill = 2},
            .trauma_clock = Clock::world,
            .pauses_wait = true,
            .whole_pixels = true};
}

/// Fills in the timing that channels share.
template <class Channel>
Channel timed(Channel channel) {
    channel.delay = 30_ms;
    channel.chance = 0.75;
    channel.cooldown = 70_ms;
    if constexpr (requires { channel.clock; }) { channel.clock = Clock::world; }
    if constexpr (requires { channel.duration; }) { channel.duration = 900_ms; }
    if constexpr (requires { channel.rise; }) {
        channel.rise = 110_ms;
        channel.fall = 130_ms;
    }
    return channel;
}

/// Every channel is on.
inline Bundle full_bundle() {
    constexpr SpringSettings spring{7, 0.5, 0.0625};
    return {
        .id = 77,
        .intent = {.role = Role::big, .heavy = true, .telegraphed = true, .miss = true, .sustained = true},
        .positional = false,
        .hit_pause = timed(Pause{.per_amount = 2_ms, .limit = 1_s, .scales = true}),
        .source_pause = {.duration = 2_frames},
        .target_pause = {.duration = 3_frames},
        .slow_motion = timed(SlowMotion{.scale = 1.5, .after_pause = false}),
        .shake = timed(Shake{.amplitude = 4,
                             .frequency = 9,
                             .axes = {0.25, 0.5, 0.75},
                             .rotation = {0.125, -0.125, 0.0625},
                             .style = ShakeStyle::wave,
                             .aimed = true,
                             .adds = true}),
        .trauma = timed(Trauma{.amount = 0.25}),
        .kick = timed(Push{.distance = 5, .ease = Curve::keys({{0, 1, -2}, {0.5, 0.25, 1}, {1, 0, 0}})}),
        .punch = {.distance = 6, .duration = 100_ms},
        .dip = {.distance = 7, .duration = 200_ms},
        .zoom = timed(Pulse{.amount = 0.125, .ease = Curve::steps(4)}),
        .pull = {.amount = 0.25, .duration = 300_ms},
        .camera_turn = {.angle = 0.0625},
        .flash = timed(Flash{.color = "#10203040", .ease = CubicBezier{0.25, 0.125, 0.5, 2}}),
        .shudder = {.amplitude = 3, .duration = 400_ms},
        .knockback = {.distance = 8, .duration = 500_ms},
        .recoil = {.distance = 9, .duration = 600_ms},
        .wind_up = {.distance = 10, .duration = 700_ms},
        .follow_through = {.distance = 11, .duration = 800_ms},
        .magnet = {.amount = 1, .duration = 150_ms},
        .pop = timed(Pop{.scale = {1.5, 0.5, 2}, .ease = Curve::out_back(3), .on = Who::source}),
        .bounce = timed(Bounce{.amount = 0.375, .spring = spring, .on = Who::source}),
        .squash = timed(Squash{.amount = 0.5, .ease = Curve::out_elastic(2, 0.5), .aim = Aim::down, .on = Who::source}),
        .stretch = {.amount = -0.25, .duration = 250_ms},
        .turn = timed(Turn{.angle = -0.5, .axis = {1, 0.5, 0}, .spring = spring}),
        .opacity = timed(Opacity{.to = 0.25, .ease = Ease::in_cubic, .on = Who::source}),
        .blink = timed(Blink{.frequency = 2}),
        .afterimages = timed(Afterimages{.count = 3, .ease = Ease::in_quad, .spacing = 6, .opacity = 0.75}),
        .screen_flash = {.color = "#50607080", .duration = 350_ms},
        .vignette = {.color = "#90A0B0C0", .duration = 450_ms},
        .fade = {.color = "#D0E0F001", .duration = 550_ms},
        .speed_lines = {.amount = 0.625, .duration = 650_ms},
        .motion_blur = {.amount = 0.875, .duration = 750_ms},
        .bursts = {timed(Burst{.count = 5,
                               .speed = 90,
                               .aim = Aim::backward,
                               .spread = 0.5,
                               .gravity = 30,
                               .drag = 2,
                               .color = "#11223344",
                               .end_color = "#55667788",
                               .size = 4,
                               .end_size = 1,
                               .label = 12,
                               .spin = 3,
                               .over = 50_ms,
                               .follows = true,
                               .on = Who::source}),
                   {.count = 6, .duration = 100_ms},
                   {.count = 7, .duration = 200_ms}},
        .popup = timed(Popup{.color = "#99AABBCC",
                             .label = 13,
                             .aim = Aim::forward,
                             .gap = 4,
                             .distance = 20,
                             .overlap = Overlap::stack,
                             .spacing = 10,
                             .spin = -1,
                             .follows = true}),
        .sounds = {timed(Sound{.id = 21,
                               .volume = 0.5,
                               .pitch = 1.25,
                               .pitch_jitter = 2,
                               .variations = 3,
                               .above = 4,
                               .climb = 1,
                               .climb_steps = 5,
                               .climb_window = 400_ms,
                               .loop = 800_ms,
                               .late = Late::seek,
                               .confirmed_only = true,
                               .priority = Priority::low,
                               .copies = 2,
                               .length = 250_ms,
                               .cuts_oldest = true}),
                   {.id = 22},
                   {.id = 23},
                   {.id = 24},
                   {.id = 25},
                   {.id = 26}},
        .rumble = timed(Rumble{.low = 0.25,
                               .high = 0.5,
                               .ease = Ease::out_cubic,
                               .every = 80_ms,
                               .tap = 20_ms,
                               .priority = Priority::critical}),
        .parameters = {timed(Parameter{.id = 31,
                                       .amount = 1.5,
                                       .ease = Ease::in_quad,
                                       .on = Who::source,
                                       .noise = 6,
                                       .spring = spring,
                                       .adds = true,
                                       .is_light = true}),
                       {.id = 32, .amount = 2, .duration = 100_ms},
                       {.id = 33, .amount = -1, .duration = 200_ms},
                       {.id = 34, .amount = 0.5, .duration = 300_ms}},
        .shake_layers = {{.amplitude = 1, .duration = 100_ms}, {.amplitude = 2, .duration = 200_ms}},
        .repeat = {.every = 1_s, .count = 3, .scatter = {40, 20, 10}, .strength_jitter = 0.25},
        .clock = Clock::actor,
        .outlasts_reset = true,
        .late = Late::drop,
        .confirmed_only = true,
        .priority = Priority::high};
}

inline Bundle beep(Id sound) { return {.sounds = {{.id = sound}}}; }

inline Tiers tiers() {
    return {.low = beep(41), .middle = beep(42), .high = beep(43), .middle_from = 3, .high_from = 8};
}

inline Sequence sequence() {
    return {.beats = {{.bundle = beep(51)},
                      {.bundle = beep(52), .delay = 1_s, .offset = {8, -30, 2}, .strength = 0.5},
                      {.bundle = {.hit_pause = {.duration = 6_frames}}, .delay = 2_s}},
            .clock = Clock::world};
}

inline Bundle charge() {
    return {.slow_motion = {.scale = 0.5, .duration = endless, .fall = 100_ms},
            .sounds = {{.id = 61, .loop = endless}},
            .rumble = {.low = 1, .duration = endless}};
}
inline constexpr Event charging{.source = 3, .strength = 0.5, .player = 1};

/// Players past the fourth have tables of their own.
inline constexpr Capacity wide{.players = 8};

/// A state with a row in every table that it has, and the handles of its plays.
template <Capacity C>
struct Scene {
    BasicState<C> feel{settings()};
    Playing hit;
    Playing held;
    Playing volley;
    Playing finale;
};

/// A quarter of a second in. The world has run at half its speed since the first step.
template <Capacity C = Capacity{}>
Scene<C> scene() {
    constexpr Bundle hit{
        .id = 1,
        .target_pause = {.duration = 1_s, .cooldown = 2_s},
        .kick = {.distance = 8, .duration = 2_s, .fall = 1_s, .ease = Curve::steps(4)},
        .camera_turn = {.angle = 0.25, .spring = {.frequency = 1, .damping = 0}},
        .flash = {.color = "#FF8000", .duration = 1_s, .cooldown = 2_s},
        .knockback = {.distance = 6, .duration = 1_s},
        .turn = {.angle = 0.5, .spring = {.frequency = 1, .damping = 0}},
        .opacity = {.to = 0.25, .duration = 1_s, .fall = 0_s},
        .vignette = {.color = "#00204080", .duration = 1_s},
        .bursts = {{.count = 5, .duration = 1_s, .label = 9}},
        .popup = {.duration = 1_s},
        .sounds = {{.id = 62, .pitch = 1.5, .climb = 1, .copies = 2, .length = 1_s, .cuts_oldest = true}},
        .parameters = {{.id = 7, .amount = 2, .duration = 1_s, .fall = 0_s, .is_light = true}}};
    constexpr Bundle volley{.sounds = {{.id = 63}},
                            .repeat = {.every = 500_ms, .count = 3, .scatter = {40, 20}, .strength_jitter = 0.25}};
    Scene<C> made;
    BasicState<C>& feel = made.feel;
    feel.move_origin({16, 32, 64});
    for (int tick = 1; tick <= 31; ++tick) {
        feel.tick();
        feel.set_listener(0, {.at = {1, 2, 3}, .inner = 500, .outer = 900});
        feel.lead(1, {30, 0});
        feel.place(2, {100, 50, 4});
        made.held = feel.sustain(charge(), charging);
        if (tick == 1) {
            made.hit = feel.play(hit, {.source = 1, .target = 2, .direction = {1, 0}, .key = 5, .amount = 50'000});
            made.volley = feel.play(volley, {.at = {10, 20}, .pitch = 0.5, .confirmed_only = true});
        }
    }
    // Only plays of this very step have rows in the tables of twins.
    made.finale = feel.play(sequence(), {.at = {-10, 0}});
    feel.add_trauma(0.5);
    feel.add_trauma(4, 0.25);
    const Segment beam{{30, -99}, {30, 99}};
    const Shot shots[] = {{.slot = 2, .serial = 5, .from = {40, -99}, .to = {40, 99}}};
    const Laser lasers[] = {{.slot = 1, .serial = 6, .from = beam, .to = beam}};
    for (const int player : {1, 6}) {
        feel.near_miss({.player = player}, shots, {}, {}, Bundle{});
        feel.near_miss({.player = player}, lasers, {}, {}, Bundle{});
    }
    static_cast<void>(feel.spend_focus(1, Boost::shield));
    feel.add_risk(1);
    feel.add_risk(99);  // A player past the capacity,
    feel.cut_lead(99);  // and a camera.
    feel.rng().next();
    return made;
}

}  // namespace release_2

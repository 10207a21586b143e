#include <array>

#include "../../support.hpp"

namespace {

/// A camera's offset, and then its rotation, at every eighth of a tick.
std::vector<std::array<double, 6>> shake_trace(const std::vector<Shake>& shakes, int ticks, const Event& event = {},
                                               std::uint64_t seed = 0) {
    State feel{{.seed = seed}};
    for (const Shake& shake : shakes) { feel.play({.shake = shake}, event); }
    std::vector<std::array<double, 6>> trace;
    for (int i = 0; i < ticks * 8; ++i) {
        if (i > 0 && i % 8 == 0) { feel.tick(); }
        const auto [offset, rotation, zoom, local, world] = View{feel, Fix{i % 8} / 8}.camera();
        trace.push_back({offset.x.to_double(), offset.y.to_double(), offset.z.to_double(), rotation.x.to_double(),
                         rotation.y.to_double(), rotation.z.to_double()});
    }
    return trace;
}

}  // namespace

TEST_CASE("a shake on any one axis has its frequency, and its first peak is its amplitude") {
    for (const ShakeStyle style : {ShakeStyle::smooth, ShakeStyle::wave}) {
        for (std::size_t index = 0; index < 6; ++index) {
            CAPTURE(index);
            Shake shake{
                .amplitude = index < 3 ? 10 : 0, .duration = endless, .frequency = 15, .axes = {}, .style = style};
            detail::axis(index < 3 ? shake.axes : shake.rotation, static_cast<int>(index % 3)) = index < 3 ? 1 : 10;
            const auto trace = shake_trace({shake}, 240);
            int crossings = 0;
            for (std::size_t i = 1; i < trace.size(); ++i) {
                crossings += (trace[i - 1][index] < 0) != (trace[i][index] < 0) ? 1 : 0;
                CHECK(trace[i][(index + 1) % 6] == 0);
            }
            CHECK(std::abs(trace[0][index]) == 10);
            CHECK(crossings == 2 * 15 * 4);
        }
    }
}

TEST_CASE("jitter holds a rotation for a frame, as it does an offset") {
    const auto trace = shake_trace({{.duration = endless, .rotation = {.z = 0.1}, .style = ShakeStyle::jitter}}, 20);
    for (std::size_t i = 1; i < trace.size(); ++i) { CHECK((trace[i][5] == trace[i - 1][5]) == (i % 8 != 0)); }
}

TEST_CASE("a wave of 2 pixels and half a cycle a tick goes 2, -2, 2, -2") {
    const auto trace = shake_trace({{.amplitude = 2,
                                     .duration = 4_frames,
                                     .fall = {},
                                     .frequency = 30,
                                     .axes = {0, 1},
                                     .style = ShakeStyle::wave}},
                                   5);
    for (std::size_t tick = 0; const double y : {2, -2, 2, -2, 0}) { CHECK(trace[8 * tick++][1] == y); }
    for (std::size_t i = 0; i < 32; ++i) {
        CHECK(std::abs(trace[i][1] - 2 * std::cos(tau * static_cast<double>(i) / 16)) < 3 * lsb);
    }
}

TEST_CASE("an aimed shake stays on the event's line, and first moves forward") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Shake shake{.amplitude = 13,
                          .duration = 1_s,
                          .style = static_cast<ShakeStyle>(seed % 3),
                          .aimed = true,
                          .adds = seed % 2 == 0};
        const auto trace = shake_trace({shake}, 40, {.direction = {3, -4, 12}}, seed);
        CHECK(std::abs(trace[0][2] - 12) < 0.001);
        CHECK(std::ranges::any_of(trace, [](const auto& sample) { return sample[2] < -1; }));
        for (const auto& sample : trace) {
            CHECK(std::hypot(sample[0] - sample[2] / 4, sample[1] + sample[2] / 3) < 0.001);
        }

        State feel{{.seed = seed}};
        feel.play({.shudder = shake}, {.target = 1, .direction = {0, 2}});
        CHECK(View{feel}.actor(1).offset == Vec3{0, 13});
        CHECK(View{feel, 0, reduced_motion}.actor(1).offset == Vec3{});
    }
    CHECK(shake_trace({{.amplitude = 3, .duration = 1_s, .aimed = true}}, 9) ==
          shake_trace({{.amplitude = 3, .duration = 1_s}}, 9));
}

TEST_CASE("layers that add give their sum, and others never go past the largest") {
    std::vector<Shake> layers{{.amplitude = 0.59, .frequency = 3.2},
                              {.amplitude = 0.4, .frequency = 7.7},
                              {.amplitude = 0.5, .frequency = 51.5}};
    for (Shake& layer : layers) {
        layer.duration = endless;
        layer.rotation = {layer.amplitude};
    }
    for (const auto& sample : shake_trace(layers, 200)) { CHECK(std::abs(sample[0]) <= 0.59 + lsb); }
    for (Shake& layer : layers) { layer.adds = true; }
    std::vector<std::array<double, 6>> sum(1600);
    for (const Shake& layer : layers) {
        const auto alone = shake_trace({layer}, 200);
        for (std::size_t i = 0; i < sum.size(); ++i) {
            std::ranges::transform(sum[i], alone[i], sum[i].begin(), std::plus{});
        }
    }
    CHECK(shake_trace(layers, 200) == sum);
    CHECK(std::ranges::any_of(sum, [](const auto& sample) { return std::abs(sample[0]) > 1; }));
}

TEST_CASE("one bundle holds three layers of shake") {
    const auto wave = [](int amplitude, int frequency) {
        return Shake{.amplitude = amplitude,
                     .duration = endless,
                     .frequency = frequency,
                     .style = ShakeStyle::wave,
                     .adds = true};
    };
    State feel;
    feel.play({.shake = wave(5, 1), .shake_layers = {wave(2, 4), wave(1, 9)}});
    for (int tick = 0; tick < 60; ++tick, feel.tick()) {
        const double turn = tau * tick / 60;
        CHECK(error(View{feel}.camera().offset.x, 5 * std::cos(turn) + 2 * std::cos(4 * turn) + std::cos(9 * turn)) <
              0.001);
    }
}

TEST_CASE("what is in a camera's own axes is given apart from what is in the world's") {
    const Bundle own{.shake = {.amplitude = 5, .duration = 1_s}, .trauma = {.amount = 0.5}};
    const Bundle world{.shake = {.amplitude = 2, .duration = 1_s, .aimed = true},
                       .kick = {.distance = 7, .duration = 1_s}};
    const Event event{.direction = {1, 0, 1}};
    State both{{.pixel = 0.25, .up = {0, 1}, .space = Space::volume}};
    State only_own = both;
    State only_world = both;
    for (State* feel : {&both, &only_own}) { feel->play(own, event); }
    for (State* feel : {&both, &only_world}) {
        feel->play(world, event);
        feel->lead(0, {0, 0, 30});
    }
    for (int tick = 0; tick < 30; ++tick, both.tick(), only_own.tick(), only_world.tick()) {
        const CameraView camera = View{both}.camera();
        CHECK(camera.local_offset == View{only_own}.camera().offset);
        CHECK(camera.world_offset == View{only_world}.camera().offset);
        CHECK(length(camera.local_offset + camera.world_offset - camera.offset).raw() <= 2);
    }
}

TEST_CASE("where z is up, an explosion shakes the picture up and down, and a shake that names z keeps its axes") {
    State feel{{.up = {0, 0, 1}, .space = Space::volume}};
    State named = feel;
    feel.play({.shake = presets::explosion.shake, .trauma = presets::explosion.trauma});
    named.shake({.amplitude = 9, .duration = 1_s, .axes = {1, 0, 1}});
    // One that names z does not lay the others flat.
    State mixed = feel;
    mixed.shake({.amplitude = 0.01, .duration = 1_s, .axes = {0, 0, 1}, .adds = true});
    Fix highest;
    for (int tick = 0; tick < 20; ++tick, feel.tick(), named.tick(), mixed.tick()) {
        for (const State* state : {&feel, &named, &mixed}) {
            const CameraView camera = View{*state}.camera();
            CHECK(camera.offset == Vec3{camera.local_offset.x, 0, camera.local_offset.y});
            CHECK(camera.local_offset.z == 0);
        }
        highest = std::max(highest, abs(View{feel}.camera().offset.z));
        CHECK(length(View{mixed}.camera().offset - View{feel}.camera().offset) < 0.011_fx);
    }
    CHECK(View{named}.camera().offset.z != 0);
    CHECK(highest > 5);
}

TEST_CASE("an aimed shake and a plain one together never go past the larger") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        State feel{{.seed = seed}};
        constexpr Shake plain{.amplitude = 5, .duration = 1_s, .fall = 0_s};
        constexpr Shake aimed{.amplitude = 4, .duration = 1_s, .fall = 0_s, .frequency = 9, .aimed = true};
        feel.play({.shake = plain, .shudder = plain}, a_hit);
        feel.play({.shake = aimed, .shudder = aimed}, a_hit);
        Fix furthest;
        for (int tick = 0; tick < 60; ++tick, feel.tick()) {
            furthest = std::max({furthest, abs(View{feel}.camera().offset.x), abs(View{feel}.actor(2).offset.x)});
        }
        CHECK(furthest == 5_fx);
    }
}

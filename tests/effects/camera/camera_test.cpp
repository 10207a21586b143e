#include "../../support.hpp"

namespace {
Vec3 offset_of(const State& feel, int camera = 0) { return View{feel}.camera(camera).offset; }
}  // namespace

TEST_CASE("trauma adds, clamps and falls in a straight line through a pause") {
    State feel;
    feel.add_trauma(0.4_fx);
    CHECK(feel.trauma() == 0.4_fx);
    feel.add_trauma(5_fx);
    feel.hit_pause(1_s);
    for (int tick = 0; tick <= 60; ++tick, feel.tick()) {
        CHECK(error(feel.trauma(), std::max(1 - 1.2 * tick / 60, 0.0)) <= lsb);
    }
    CHECK(feel.at_rest());
    feel.add_trauma(3, 0.5_fx);
    feel.add_trauma(3, -0.25_fx);
    CHECK(feel.trauma(3) == 0.25_fx);
    CHECK(feel.trauma() == 0_fx);
    CHECK(View{feel}.actor(3).offset != Vec3{});
}

TEST_CASE("delayed trauma joins what is there") {
    State feel{{.trauma = {.decay = 1_fx}}};
    feel.add_trauma(0.75_fx);
    feel.play({.trauma = {.amount = 0.25_fx, .delay = 250_ms}});
    run(feel, 14);
    CHECK(feel.trauma() < 0.52_fx);
    run(feel, 16);
    CHECK(feel.trauma() == 0.5_fx);
}

TEST_CASE("trauma 0.5 shakes by a quarter of the most, on independent axes at 5 to 12 Hz") {
    const double eight_degrees = tau * 8 / 360;
    State feel{{.seed = 3, .trauma = {.decay = 0_fx, .max_rotation = {0_fx, 0_fx, Fix::from_double(eight_degrees)}}}};
    feel.add_trauma(0.5_fx);
    std::vector<double> axes[3];
    for (int tick = 0; tick < 6000; ++tick, feel.tick()) {
        const CameraView camera = View{feel}.camera();
        axes[0].push_back(camera.offset.x.to_double() / 3);
        axes[1].push_back(camera.offset.y.to_double() / 2);
        axes[2].push_back(camera.rotation.z.to_double() / (eight_degrees / 4));
    }
    for (int i = 0; i < 3; ++i) {
        double peak = 0;
        double shared = 0;
        int crossings = 0;
        for (std::size_t t = 1; t < 6000; ++t) {
            peak = std::max(peak, std::abs(axes[i][t]));
            shared += axes[i][t] * axes[(i + 1) % 3][t] / 6000;
            crossings += (axes[i][t] < 0) != (axes[i][t - 1] < 0) ? 1 : 0;
        }
        CHECK(peak > 0.9);
        CHECK(peak <= 1.001);
        CHECK(std::abs(shared) < 0.02);
        CHECK(crossings / 200 >= 5);
        CHECK(crossings / 200 <= 12);
    }
}

TEST_CASE("one shake gives the same offset at the same time at every rate") {
    for (const ShakeStyle style : {ShakeStyle::smooth, ShakeStyle::jitter}) {
        std::vector<std::vector<Vec3>> runs;
        for (const int rate : common_rates) {
            State feel{{.seed = 5, .tick_rate = rate}};
            run(feel, rate);
            feel.shake({.amplitude = 10_fx, .duration = 1_s, .style = style});
            feel.add_trauma(0.5_fx);
            runs.emplace_back();
            for (int i = 0; i < 30; ++i, run(feel, rate / 30)) { runs.back().push_back(offset_of(feel)); }
        }
        CHECK(runs[0] == runs[1]);
        CHECK(runs[1] == runs[2]);
        CHECK(runs[0][3] != runs[0][4]);
    }
}

TEST_CASE("a timed shake stays under a line that falls to exactly zero, whatever overlaps it") {
    State feel;
    feel.shake({.amplitude = 20_fx, .duration = 40_frames});
    Fix late_peak;
    for (int tick = 0; tick < 40; ++tick, feel.tick()) {
        if (tick == 2) { feel.shake({.amplitude = 1_fx, .duration = 3_frames}); }
        CHECK(abs(offset_of(feel).x) <= Fix{40 - tick} / 2);
        late_peak = tick > 10 ? std::max(late_peak, abs(offset_of(feel).x)) : late_peak;
    }
    CHECK(late_peak > 5_fx);  // The weak shake did not cut it short.
    CHECK(offset_of(feel) == Vec3{});
    CHECK(feel.at_rest());
}

TEST_CASE("a negative amplitude mirrors a shake, and a negative frequency does not stall it") {
    State one;
    State other;
    one.shake({.amplitude = 9_fx, .duration = 1_s});
    other.shake({.amplitude = -9_fx, .duration = 1_s, .frequency = -14_fx});
    for (int tick = 0; tick < 60; ++tick, one.tick(), other.tick()) { CHECK(offset_of(one) == -offset_of(other)); }
}

TEST_CASE("a sustained shake blends in, holds, and blends out when stopped") {
    State feel;
    const Playing playing = feel.shake(
        {.amplitude = 10_fx, .duration = endless, .rise = 1_s, .fall = 20_frames, .axes = {0_fx, 0_fx, 1_fx}});
    CHECK(offset_of(feel) == Vec3{});
    run(feel, 6000);
    const Vec3 before = offset_of(feel);
    CHECK(abs(before.z) > 0_fx);
    feel.stop(playing);
    CHECK(offset_of(feel) == before);
    CHECK(steps_while(feel, [](const State& s) { return !s.at_rest(); }) == 19);
}

TEST_CASE("kicks, dips and zooms go where they say, in the game's units") {
    State feel{{.pixel = 0.25_fx, .up = {0_fx, 0_fx, 5_fx}}};
    feel.play({.kick = {.distance = 20_fx, .duration = 1_s},
               .dip = {.distance = 8_fx, .duration = 1_s},
               .zoom = {.amount = 0.5_fx, .duration = 1_s},
               .pull = {.amount = 0.25_fx, .duration = 1_s}},
              {.direction = {-30_fx, 40_fx}});
    CHECK(length(offset_of(feel) - Vec3{-3_fx, 4_fx, -2_fx}) < 0.001_fx);
    CHECK(View{feel}.camera().zoom == 1.25_fx);
    run(feel, 30);
    CHECK(offset_of(feel).z == -0.5_fx);
}

TEST_CASE("each of four cameras feels an event by its own distance") {
    State feel{{.cameras = 4}};
    for (int camera = 0; camera < 4; ++camera) {
        feel.set_listener(camera, {.at = {Fix{100 * camera}}, .inner = 100_fx, .outer = 300_fx});
    }
    feel.set_listener(4, {});
    feel.play({.punch = {.distance = 8_fx, .duration = 1_s}}, {.at = {0, 0}, .direction = {0_fx, 1_fx}});
    CHECK(offset_of(feel, 0) == Vec3{0_fx, 8_fx});
    CHECK(offset_of(feel, 1) == Vec3{-8_fx});
    CHECK(offset_of(feel, 2) == Vec3{-4_fx});
    CHECK(offset_of(feel, 3) == Vec3{});
    CHECK(offset_of(feel, -1) == Vec3{});
    feel.play({.positional = false, .trauma = {.amount = 0.5_fx}}, {.camera = 3});
    CHECK(feel.camera_trauma(3) == 0.5_fx);
    CHECK(feel.camera_trauma(2) == 0_fx);
}

TEST_CASE("a camera leads movement up to its limit, and comes back") {
    State feel;
    feel.lead(0, {100_fx});
    CHECK(offset_of(feel) == Vec3{});
    run(feel, 300);
    CHECK(offset_of(feel) == Vec3{30_fx});
    feel.lead(0, {0_fx, -9000_fx});
    CHECK(offset_of(feel) == Vec3{30_fx});
    run(feel, 300);
    CHECK(offset_of(feel) == Vec3{0_fx, -48_fx});
    CHECK(!feel.at_rest());
    feel.lead(0, {});
    run(feel, 300);
    CHECK(feel.at_rest());
    CHECK(is_neutral(View{feel}));
}

TEST_CASE("a camera's lead reads as a spring with the same history does, after a save too") {
    Rng rng{7};
    for (const Fix damping : {0.3_fx, 1_fx, 2_fx}) {
        const SpringSettings settings{2_fx, damping};
        State feel{{.lead = {.look_ahead = 1_s, .limit = 999_fx, .spring = settings}}};
        Spring3 spring{settings};
        for (int tick = 0; tick < 400; ++tick, feel.tick()) {
            if (tick % 23 == 0 && tick < 100) {
                const Vec3 velocity{rng.between(-99_fx, 99_fx), rng.between(-99_fx, 99_fx)};
                feel.lead(0, velocity);
                spring.set_target(feel.world_now(), velocity);
            }
            if (tick == 50) { REQUIRE(load(feel, saved(feel))); }
            const View view{feel, 0.5_fx};
            REQUIRE(view.camera().offset == spring.value(view.world_now()));
        }
    }
}

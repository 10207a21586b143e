#include "../support.hpp"

namespace {

bool within(double value, double low, double high) { return value >= low && value <= high; }
double frames_in(double ms) { return ms * 0.06; }
double anything(const View& view) { return is_neutral(view) ? 0 : 1; }
double source_offset(const View& view) { return view.actor(1).offset.x.to_double(); }
double target_stretch(const View& view) { return view.actor(2).scale.y.to_double() - 1; }
double particle_count(const View& view) { return static_cast<double>(particles_of(view).size()); }

/// The frames on which a bundle's sounds start.
std::vector<double> sound_frames(const Bundle& bundle, int rate) {
    State feel{{.tick_rate = rate}};
    Ear ear;
    feel.play(bundle, a_hit);
    for (int tick = 0; tick < rate; ++tick, feel.tick()) { ear.listen(feel); }
    std::vector<double> frames;
    for (const CueEvent& event : ear.only(CuePhase::start)) {
        frames.push_back(static_cast<double>(event.tick) * 60 / rate);
    }
    return frames;
}

}  // namespace

TEST_CASE("the presets' shakes and pauses are in their ranges at every rate and seed") {
    const struct {
        const Bundle* bundle;
        double amplitude[2];
        double lasts[2];
        double pause[2];
    } table[] = {
        {&presets::light_hit, {2, 4}, {4, 6}, {2, 3}},       {&presets::heavy_hit, {6, 10}, {8, 12}, {4, 6}},
        {&presets::critical_hit, {8, 15}, {6, 18}, {8, 10}}, {&presets::explosion, {12, 20}, {15, 25}, {0, 0}},
        {&presets::boss_attack, {15, 25}, {20, 30}, {0, 0}}, {&presets::boss_stagger, {0, 0}, {0, 0}, {12, 15}},
    };
    for (const int rate : common_rates) {
        for (const auto& row : table) {
            for (std::uint64_t seed = 0; seed < 60; ++seed) {
                const Span shake = measure(*row.bundle, rate, camera_distance, a_hit, seed);
                INFO(row.bundle->id, " at ", rate, " Hz: ", shake.peak, " for ", shake.end);
                REQUIRE(within(shake.peak, row.amplitude[0], row.amplitude[1]));
                REQUIRE(within(shake.end, row.lasts[0], row.lasts[1]));
            }
            State feel{{.tick_rate = rate}};
            feel.play(*row.bundle, a_hit);
            CHECK(within(frozen_steps(feel) * 60.0 / rate, row.pause[0], row.pause[1]));
        }
    }
}

TEST_CASE("a hit answers at once on every channel") {
    for (const int rate : common_rates) {
        for (const Bundle* hit : {&presets::light_hit, &presets::heavy_hit, &presets::critical_hit}) {
            State feel{{.tick_rate = rate}};
            feel.play(*hit, a_hit);
            const View view{feel};
            CHECK(view.actor(2).flash == white);
            CHECK(view.actor(2).offset.x > 0_fx);
            CHECK(view.actor(1).offset.x < 0_fx);
            CHECK(popups_of(view).at(0).color == presets::damage_color);
            CHECK(view.rumble(0) != Motors{});
            CHECK(particles_of(view).size() >= 8);
            for (const Particle& spark : particles_of(view)) { CHECK(spark.velocity.x > 0_fx); }
            CHECK(sound_frames(*hit, rate) == std::vector<double>{0, 0, 0});
            CHECK(within(measure(*hit, rate, [](const View& v) { return v.actor(2).flash.a; }).end, 1, 2));
        }
    }
}

TEST_CASE("attacks, jumps and landings keep their timing") {
    for (const int rate : common_rates) {
        CAPTURE(rate);
        const Span light = measure(presets::light_attack, rate, source_offset);
        CHECK(light.first <= 2);
        CHECK(within(light.end, frames_in(200), frames_in(400)));
        CHECK(sound_frames(presets::light_attack, rate) == std::vector<double>{2});

        const Span back =
            measure(presets::heavy_attack, rate, [](const View& v) { return std::min(source_offset(v), 0.0); });
        const Span forth =
            measure(presets::heavy_attack, rate, [](const View& v) { return std::max(source_offset(v), 0.0); });
        CHECK(within(back.end - back.first, 3, 5));
        CHECK(forth.first >= back.end);
        CHECK(within(forth.end, frames_in(400), frames_in(800)));
        CHECK(sound_frames(presets::heavy_attack, rate) == std::vector<double>{0, 4});

        const Span flat = measure(presets::jump, rate, [](const View& v) { return std::min(target_stretch(v), 0.0); });
        const Span tall = measure(presets::jump, rate, [](const View& v) { return std::max(target_stretch(v), 0.0); });
        CHECK(flat.first == 0);
        CHECK(tall.first >= flat.end);
        CHECK(tall.peak > 0.1);

        const Span squash = measure(presets::landing, rate, target_stretch);
        CHECK(squash.first == 0);
        CHECK(within(squash.end, frames_in(100), frames_in(200)));
        CHECK(measure(presets::landing, rate, [](const View& v) {
                  return std::max(v.camera().offset.y.to_double(), 0.0);
              }).peak > 2);
        const Span dust = measure(presets::landing, rate, particle_count);
        CHECK(dust.peak == 5);
        CHECK(within(dust.end, 15, 16));
    }
    State feel;
    feel.play(presets::landing);
    CHECK(particles_of(View{feel}).at(0).color == Color{0x888888FF});
}

TEST_CASE("dashes, turns and footsteps hold what they should") {
    for (const int rate : common_rates) {
        for (const Bundle* move : {&presets::dash, &presets::turn}) {
            State feel{{.tick_rate = rate}};
            feel.play(*move, a_hit);
            const View view{feel};
            CHECK(particle_count(view) > 0);
            CHECK(view.actor(2).trail.count > 0);
            CHECK(view.screen().speed_lines.amount > 0_fx);
            CHECK(view.screen().motion_blur.direction == rightward);
        }
        CHECK(measure(presets::footstep, rate, anything).peak == 0);
        CHECK(sound_frames(presets::footstep, rate).size() == 1);
    }
}

TEST_CASE("collecting, damage, death and close calls keep their timing") {
    for (const int rate : common_rates) {
        CAPTURE(rate);
        const Span collect = measure(presets::collect, rate, anything);
        CHECK(collect.first == 0);
        CHECK(within(collect.end, frames_in(200), frames_in(400)));
        CHECK(measure(presets::collect, rate, target_stretch).peak > 0.2);

        CHECK(measure(presets::damage_taken, rate, [](const View& v) { return v.actor(2).flash.a; }).end ==
              std::max(1, 60 / rate));
        CHECK(within(measure(presets::damage_taken, rate, [](const View& v) { return v.screen().vignette.a; }).end,
                     frames_in(200), frames_in(500)));

        CHECK(within(measure(presets::death, rate, [](const View& v) { return v.screen().fade.a; }).end, 30, 120));
        CHECK(measure(presets::death, rate, [](const View& v) {
                  return std::min(v.camera().zoom.to_double() - 1, 0.0);
              }).peak > 0.05);
        State feel{{.tick_rate = rate}};
        feel.play(presets::death);
        CHECK(within((1 + steps_while(feel, [](const State& s) { return s.time_scale() > 0.25_fx; })) * 60.0 / rate, 3,
                     5));

        const Span close = measure(presets::close_call, rate, anything);
        CHECK(close.first == 0);
        CHECK(close.end <= frames_in(300));
    }
}

TEST_CASE("interface presets overshoot on the way in and ease in on the way out") {
    for (const int rate : common_rates) {
        CHECK(measure(presets::ui_press, rate, target_stretch).first == 0);
        CHECK(measure(presets::ui_appear, rate, [](const View& v) { return std::max(target_stretch(v), 0.0); }).peak >
              0.05);
        const Span half_gone =
            measure(presets::ui_disappear, rate, [](const View& v) { return target_stretch(v) < -0.5 ? 1 : 0; });
        CHECK(half_gone.first > frames_in(100));
    }
}

TEST_CASE("the charge preset grows with its strength, begins one loop, and ends when it is let go") {
    for (const int rate : common_rates) {
        CAPTURE(rate);
        State feel{{.tick_rate = rate}};
        State untouched = feel;
        Ear ear;
        double shudder[2] = {};
        double shake = 0;
        for (int tick = 1; tick <= 2 * rate; ++tick) {
            feel.tick();
            untouched.tick();
            feel.sustain(presets::charge, {.source = 1, .strength = Fix{tick} / (2 * rate)});
            ear.listen(feel);
            const View view{feel};
            REQUIRE(error(view.rumble(0).high, 0.5 * tick / (2 * rate)) < 0.001);
            double& peak = shudder[tick <= rate / 2 ? 0 : 1];
            peak = std::max(peak, std::abs(source_offset(view)));
            shake = std::max(shake, camera_distance(view));
        }
        CHECK(within(shudder[0], 0.05, 0.75));
        CHECK(within(shudder[1], 1.5, 3));
        CHECK(within(shake, 0.5, 2));
        CHECK(ear.only(CuePhase::start).size() == 1);
        CHECK(gameplay_checksum(feel) == gameplay_checksum(untouched));
        run(feel, rate / 4);
        CHECK(feel.at_rest());
    }
}

TEST_CASE("the heartbeat preset swells once and beats twice in each second, at any distance, until it is stopped") {
    for (const int rate : common_rates) {
        CAPTURE(rate);
        State feel{{.tick_rate = rate}};
        feel.set_listener(0, {.outer = 900_fx});
        State untouched = feel;
        const Playing beating = feel.play(presets::heartbeat, {.at = {5000_fx}});
        Ear ear;
        int swells = 0;
        int taps = 0;
        int last_level = 0;
        bool was_rising = false;
        bool was_felt = false;
        for (int tick = 0; tick < 10 * rate; ++tick, feel.tick(), untouched.tick()) {
            ear.listen(feel);
            const View view{feel};
            const int level = view.screen().vignette.a;
            swells += level > last_level && !was_rising ? 1 : 0;
            was_rising = level == last_level ? was_rising : level > last_level;
            last_level = level;
            const bool is_felt = view.rumble(0).low > 0_fx;
            taps += is_felt && !was_felt ? 1 : 0;
            was_felt = is_felt;
        }
        CHECK(swells == 10);
        CHECK(taps == 20);
        CHECK(ear.only(CuePhase::start).size() == 20);
        CHECK(gameplay_checksum(feel) == gameplay_checksum(untouched));
        feel.stop(beating);
        run(feel, rate);
        CHECK(feel.at_rest());
    }
}

TEST_CASE("the boss_death preset is twelve scattered blasts and a large one, and flashes the screen once") {
    CHECK(audit(presets::boss_death).empty());
    for (const int rate : common_rates) {
        CAPTURE(rate);
        State feel{{.tick_rate = rate}};
        const Playing dying = feel.play(presets::boss_death, {.target = 2, .at = {300_fx, 200_fx}});
        Ear ear;
        int flashes = 0;
        int brightness = 0;
        for (int tick = 0; tick < 3 * rate; ++tick, feel.tick()) {
            ear.listen(feel);
            const int level = View{feel}.screen().flash.a;
            flashes += level > brightness ? 1 : 0;
            brightness = level;
            REQUIRE(feel.time_scale() == 1_fx);
        }
        CHECK(flashes == 1);
        CHECK(!feel.playing(dying));
        CHECK(feel.at_rest());

        std::vector<CueEvent> blasts = ear.only(CuePhase::start);
        std::erase_if(blasts, [](const CueEvent& event) { return event.cue.id != presets::Sfx::blast; });
        REQUIRE(blasts.size() == 13);
        CHECK(blasts.back().tick == rate * 16 / 10);
        CHECK(blasts.back().cue.at == Vec3{300_fx, 200_fx});
        for (std::size_t i = 0; i < 12; ++i) {
            CHECK(within(blasts[i].cue.at.x.to_double(), 220, 380));
            CHECK(within(blasts[i].cue.at.y.to_double(), 150, 250));
            CHECK(blasts[i].cue.at != blasts[i + 1].cue.at);
            CHECK(blasts[i].cue.volume < blasts.back().cue.volume);
        }
    }
}

TEST_CASE("every preset on every tick for 100,000 ticks leaves nothing stuck" * doctest::test_suite("soak")) {
    State feel{{.seed = 14}};
    int faults = 0;
    for (int tick = 0; tick < 100000; ++tick) {
        feel.tick();
        faults += feel.paused() == (tick > 0) ? 0 : 1;
        for (const presets::Named& preset : presets::all) {
            const Event event{
                .source = tick % 3, .target = 3, .direction = {Fix{tick % 5 - 2}, 1_fx}, .amount = Fix{tick % 40}};
            if (preset.bundle->intent.sustained) {
                feel.sustain(*preset.bundle, event);
            } else {
                feel.play(*preset.bundle, event);
            }
        }
        const View view{feel};
        const ActorView actor = view.actor(3);
        const bool in_range = length(view.camera().offset) < 35_fx && abs(view.camera().rotation.z) < 0.05_fx &&
                              abs(view.camera().zoom - 1_fx) < 0.15_fx && length(actor.offset) < 35_fx &&
                              length(actor.scale) < 4_fx && view.rumble(0).low <= 1_fx;
        faults += in_range ? 0 : 1;
    }
    CHECK(faults == 0);
    CHECK(frozen_steps(feel) == 14);
    run(feel, 120);
    CHECK(feel.at_rest());
    CHECK(is_neutral(View{feel, 0.5_fx}));
}

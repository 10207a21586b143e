// What `sustain` does from step to step, and when it is let go.

#include <memory>

#include "../sight.hpp"

namespace sustaining {

TEST_CASE("sustain holds slow motion, which then takes its fall") {
    State feel;
    for (int tick = 0; tick < 60; ++tick) {
        feel.sustain({.slow_motion = {.scale = 0.25, .duration = 10_frames, .fall = 3_frames}});
        feel.tick();
        REQUIRE(feel.time_scale() == 0.25_fx);
    }
    feel.tick();
    CHECK((feel.time_scale() > 0.25_fx && feel.time_scale() < 1_fx));
    run(feel, 4);
    CHECK(feel.at_rest());
}

TEST_CASE("a sustained repeat cannot keep itself going by its own pauses") {
    const Bundle bundles[] = {{.source_pause = {.duration = 6_frames}, .repeat = {.every = 100_ms}},
                              {.hit_pause = {.duration = 3_frames}, .repeat = {.every = 50_ms}}};
    for (const Bundle& bundle : bundles) {
        State feel;
        for (int tick = 0; tick < 20; ++tick, feel.tick()) { feel.sustain(bundle, {.source = 1}); }
        CHECK(feel.paused(1));
        run(feel, 15);
        CHECK(feel.at_rest());
    }
}

TEST_CASE("a sustained stream and kick turn with the event, and particles in flight keep their way") {
    constexpr Bundle flame{.kick = {.distance = 5, .duration = endless},
                           .bursts = {{.count = 60, .duration = 500_ms, .speed = 600, .spread = 0, .over = endless}}};
    State feel;
    for (int tick = 0; tick < 20; ++tick, feel.tick()) {
        const Vec3 aim = tick < 10 ? Vec3{1} : Vec3{0, 1};
        feel.sustain(flame, {.source = 1, .at = {0, 0}, .direction = aim});
        REQUIRE(View{feel}.camera().offset == aim * 5);
    }
    const auto particles = particles_of(View{feel});
    REQUIRE(particles.size() == 21);
    for (const Particle& particle : particles) {
        const double angle = std::atan2(particle.velocity.y.to_double(), particle.velocity.x.to_double());
        CHECK(std::abs(angle - (particle.index <= 10 ? 0 : tau / 4)) < 0.005);
    }
}

TEST_CASE("a sustained loop and rumble that a crowd pushes out come back when there is room") {
    constexpr Bundle hum{.sounds = {{.id = 1, .volume = 0.1, .loop = endless}},
                         .rumble = {.low = 0.5, .duration = endless}};
    constexpr Bundle blare{.sounds = {{.id = 2, .loop = 5_frames}},
                           .rumble = {.high = 1, .duration = 5_frames, .priority = Priority::high},
                           .priority = Priority::high};
    State feel;
    const auto audience = std::make_unique<Audience>();
    for (int tick = 0; tick < 20; ++tick, feel.tick()) {
        for (int actor = 2; tick == 3 && actor < 22; ++actor) { feel.play(blare, {.source = actor}); }
        feel.sustain(hum, {.source = 1});
        audience->watch(feel);
    }
    CHECK(audience->motors[0] == Motors{0.5, 0});
    CHECK((feel.used().held_cues == 1 && feel.used().rumbles == 1));
    CHECK(std::ranges::count_if(audience->events, [](const CueEvent& event) {
              return event.cue.id == 1 && event.phase == CuePhase::start;
          }) == 2);
}

TEST_CASE("a sustained heartbeat that is let go finishes its round, and begins no other") {
    State feel;
    const auto audience = std::make_unique<Audience>();
    for (int tick = 0; tick < 150; ++tick, feel.tick()) {
        if (tick < 5) { feel.sustain(presets::heartbeat); }
        audience->watch(feel);
    }
    CHECK((audience->count(CuePhase::start) == 2 && feel.at_rest()));
}

TEST_CASE("a stream that a correction reveals late comes from where its actor is") {
    constexpr Bundle smoke{.bursts = {{.count = 60, .duration = 200_ms, .speed = 0, .over = endless}}};
    const auto shown = std::make_unique<Presenter>();
    State guess;
    State truth;
    for (int tick = 0; tick < 60; ++tick, guess.tick(), truth.tick()) {
        for (State* feel : {&guess, &truth}) { feel->place(1, {10 * tick, 0}); }
        if (tick >= 3) { truth.sustain(smoke, {.source = 1}); }
        const auto particles = particles_of(shown->update(tick < 10 ? guess : truth, Window{8}));
        if (tick < 30) { continue; }
        REQUIRE(particles.size() == 12);
        for (std::size_t i = 0; i < particles.size(); ++i) {
            REQUIRE(error(particles[i].at.x, 10.0 * (tick - 12 + static_cast<int>(i))) < 0.2);
        }
    }
}

TEST_CASE("the hero's charge is sustained, and has its place, beside 64 enemies that burn") {
    constexpr Bundle burn{.flash = {.duration = endless}, .priority = Priority::low};
    constexpr Bundle glow{.sounds = {{.id = 1, .loop = endless}}, .priority = Priority::high};
    State feel;
    const auto audience = std::make_unique<Audience>();
    for (int tick = 0; tick < 10; ++tick, feel.tick()) {
        for (int actor = 0; actor <= 64; ++actor) {
            feel.place(actor, {actor, 0});
            feel.sustain(actor < 64 ? burn : glow, {.source = actor});
        }
        audience->watch(feel);
    }
    REQUIRE(audience->events.size() == 1);
    CHECK(audience->events[0].cue.at.x == 64);
}

}  // namespace sustaining

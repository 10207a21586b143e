// What particles and popups carry, bursts that are born over time, and what follows an actor.

#include <map>

#include "../../support.hpp"

TEST_CASE("particles carry their label, an index that never changes, their progress and a spin") {
    State feel;
    feel.play({.bursts = {{.count = 300, .duration = 1_s, .label = 12, .spin = 6}}});
    const std::vector<Particle> first = particles_of(View{feel});
    run(feel, 15);
    const std::vector<Particle> later = particles_of(View{feel});
    REQUIRE(later.size() == 300);
    int clockwise = 0;
    int facing_left = 0;
    for (std::uint32_t i = 0; i < 300; ++i) {
        CHECK(later[i].label == 12);
        CHECK(later[i].index == i);
        CHECK(later[i].progress == 0.25_fx);
        CHECK(later[i].velocity == first[i].velocity);
        CHECK(abs(later[i].rotation) <= pi + 0.0001);
        const double rate = std::remainder((later[i].rotation - first[i].rotation).to_double(), tau) * 4;
        CHECK(std::abs(std::abs(rate) - 4.2) < 1.801);
        clockwise += rate > 0 ? 1 : 0;
        facing_left += abs(first[i].rotation) > pi / 2 ? 1 : 0;
    }
    CHECK(std::abs(clockwise - 150) < 35);
    CHECK(std::abs(facing_left - 150) < 35);
}

TEST_CASE("a burst over time gives each particle once, evenly, with the life and the flight that it would have had") {
    Rng rng{1};
    for (int round = 0; round < 60; ++round) {
        CAPTURE(round);
        Burst burst{.count = 1 + static_cast<int>(rng.below(round % 2 == 0 ? 9 : 700)),
                    .duration = Duration::frames(1 + rng.below(30)),
                    .drag = 0};
        State at_once{{.space = round % 3 == 0 ? Space::volume : Space::plane}};
        State feel = at_once;
        at_once.play({.bursts = {burst}});
        const std::vector<Particle> thrown = particles_of(View{at_once});
        burst.over = Duration::ms(1 + rng.below(900));
        feel.play({.bursts = {burst}});
        std::map<std::uint32_t, int> frames_seen;
        for (int tick = 0; tick < 100; ++tick, feel.tick()) {
            for (const Particle& particle : particles_of(View{feel})) {
                ++frames_seen[particle.index];
                const double age = particle.progress.to_double() * burst.duration.to_double();
                REQUIRE(std::abs(tick / 60.0 - age - burst.over.to_double() * particle.index / burst.count) < 0.009);
                REQUIRE(particle.velocity == thrown.at(particle.index).velocity);
                REQUIRE(error(particle.at.x, particle.velocity.x.to_double() * age) < 0.05);
            }
        }
        CHECK(frames_seen.size() == thrown.size());
        for (const auto& [index, frames] : frames_seen) { REQUIRE(Duration::frames(frames) == burst.duration); }
        CHECK(feel.at_rest());
    }
}

TEST_CASE("a stream has its count each second, and once stopped or forgotten lets its particles live out their lives") {
    for (const bool forgets : {false, true}) {
        State feel;
        const Playing smoke = feel.play({.bursts = {{.count = 30, .duration = 1_s, .over = endless}}}, {.source = 4});
        run(feel, 601);
        CHECK(particles_of(View{feel}).size() == 30);
        CHECK(particles_of(View{feel}).back().index == 300);
        for (int tick = 0; tick < 62; ++tick, feel.tick()) {
            forgets ? feel.forget(4) : feel.stop(smoke);
            CHECK(static_cast<int>(particles_of(View{feel}).size()) == std::max(30 - (tick + 1) / 2, 0));
        }
        CHECK(feel.at_rest());
    }
}

TEST_CASE("a stream of particles that never die keeps the newest 65,535 at most") {
    State feel;
    feel.play({.bursts = {{.count = 60000, .duration = endless, .over = endless}}});
    run(feel, 600);
    CHECK(View{feel}.particles(ParticleArrays{}) == 65500);
}

TEST_CASE("the arrays hold what each particle does") {
    State feel;
    feel.play({.bursts = {{.count = 150, .duration = 1_s, .label = 3, .spin = 4, .over = 20_frames, .follows = true},
                          {.count = 9, .duration = 1_s}}},
              a_hit);
    run(feel, 30);
    const std::vector<Particle> expected = particles_of(View{feel});
    std::vector<float> x(159);
    std::vector<float> progress(159);
    std::vector<float> rotation(159);
    std::vector<Id> label(159);
    std::vector<std::uint32_t> index(159);
    std::vector<OptionalId> follows(159);
    REQUIRE(
        View{feel}.particles(
            {.x = x, .label = label, .index = index, .progress = progress, .rotation = rotation, .follows = follows}) ==
        159);
    for (std::size_t i = 0; i < 159; ++i) {
        CHECK(x[i] == expected[i].at.x.to_float());
        CHECK(progress[i] == expected[i].progress.to_float());
        CHECK(rotation[i] == expected[i].rotation.to_float());
        CHECK(label[i] == expected[i].label);
        CHECK(index[i] == expected[i].index);
        CHECK(follows[i] == expected[i].follows);
    }
}

TEST_CASE("what follows an actor is placed from it, and ends when it is forgotten") {
    constexpr Bundle aura{.bursts = {{.count = 1, .duration = 1_s, .follows = true, .on = Who::source}},
                          .popup = {.duration = 1_s, .gap = 20, .follows = true}};
    State feel;
    feel.play(aura, a_hit);
    feel.move_origin({500, 500});
    CHECK(particles_of(View{feel}).at(0).at == Vec3{});
    CHECK(particles_of(View{feel}).at(0).follows == OptionalId{1});
    CHECK(popups_of(View{feel}).at(0).at == Vec3{0, -20});
    CHECK(popups_of(View{feel}).at(0).follows == OptionalId{2});
    feel.forget(1);
    feel.forget(2);
    CHECK(is_neutral(View{feel}));

    feel.play(aura, {.at = {7, 7}, .amount = 1});
    feel.forget(0);
    CHECK(particles_of(View{feel}).at(0).at == Vec3{7, 7});
    CHECK(!popups_of(View{feel}).at(0).follows.given);
}

TEST_CASE("sparks of 10 frames on their actor's clock are all left after its pause of 12") {
    State feel;
    feel.play({.target_pause = {.duration = 12_frames},
               .bursts = {{.count = 20, .duration = 10_frames, .clock = Clock::actor}}},
              a_hit);
    run(feel, 12);
    CHECK(particles_of(View{feel}).size() == 20);
    run(feel, 10);
    CHECK(particles_of(View{feel}).empty());
}

TEST_CASE("popups carry their place in the stack, their progress and a spin") {
    State feel;
    for (int i = 0; i < 3; ++i) {
        feel.play({.popup = {.duration = 1_s, .overlap = Overlap::stack, .spin = 8}}, a_hit);
    }
    run(feel, 30);
    for (std::uint32_t place = 0; const PopupView& popup : popups_of(View{feel})) {
        CHECK(popup.index == place++);
        CHECK(popup.progress == 0.5_fx);
        CHECK(error(popup.rotation, 4 - tau) < 2 * lsb);
    }
}

TEST_CASE("a popup shows 50,000, and sums of any size in any order") {
    constexpr Bundle score{.popup = {.duration = 1_s, .overlap = Overlap::sum}};
    const auto shown = [&](const std::vector<Event>& events) {
        State feel;
        State backwards;
        for (std::size_t i = 0; i < events.size(); ++i) {
            feel.play(score, events[i]);
            backwards.play(score, events[events.size() - 1 - i]);
        }
        CHECK(checksum(feel) == checksum(backwards));
        return popups_of(View{feel}).at(0);
    };
    CHECK(shown({{.amount = 50'000}}).amount == 50'000);
    CHECK(shown({{.amount = -2.5}}).amount == -2.5_fx);
    CHECK(
        shown({{.target = 1, .amount = 30000.25}, {.target = 1, .amount = 30000.5}, {.target = 1, .amount = 1LL << 60}})
            .amount.to_int() == (1LL << 60) + 60001);
    CHECK(shown({{.target = 1, .amount = INT64_MAX}, {.target = 1, .amount = 5}}).amount == INT64_MAX);

    State feel;
    feel.play({.hit_pause = {.per_amount = 1_frames}}, {.amount = 7});
    CHECK(frozen_steps(feel) == 7);
}

TEST_CASE("a callback may take what it is given as auto&") {
    State feel;
    feel.play(presets::heavy_hit, a_hit);
    int calls[6] = {};
    const View view{feel};
    view.particles([&](auto& /*particle*/) { ++calls[0]; });
    view.popups([&](auto& /*popup*/) { ++calls[1]; });
    view.actors([&](auto /*id*/, auto& /*actor*/) { ++calls[2]; });
    CuePresenter{}.update(feel, [&](auto& /*cue*/) { ++calls[3]; });
    RumblePresenter{}.update(view, [&](auto& /*rumble*/) { ++calls[4]; });
    const Shot shots[] = {{.from = {40}, .to = {40}}};
    feel.near_miss({}, shots, [](auto& shot) { return shot; }, [&](auto& /*reward*/) { ++calls[5]; });
    CHECK(std::ranges::count(calls, 0) == 0);
}

TEST_CASE("a stream of particles that never die ends when it is stopped") {
    State feel;
    const Playing stream = feel.play({.bursts = {{.count = 60, .duration = endless, .over = endless}}});
    run(feel, 10);
    REQUIRE(particles_of(View{feel}).size() == 11);
    feel.stop(stream);
    CHECK(feel.at_rest());
}

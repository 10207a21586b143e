#include <array>

#include "../random_bundles.hpp"

TEST_CASE("moving the origin moves every particle, popup, cue and listener, and nothing else") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Dice dice{seed};
        State moved;
        moved.set_listener(0, {.at = {10, 20}, .inner = 5, .outer = 90});
        State still = moved;
        Ear moved_ear;
        Ear still_ear;
        Vec3 origin;
        for (int tick = 0; tick < 60; ++tick, moved.tick(), still.tick()) {
            const Bundle bundle = dice.bundle(8);
            Event event = dice.event();
            event.key = tick + 1;  // Or its place would choose its luck.
            event.at = event.at.value();
            still.play(bundle, event);
            event.at = event.at.value() - origin;
            moved.play(bundle, event);
            if (dice.one_in(5)) {
                const Vec3 by{dice.below(2000) - 1000, dice.below(2000) - 1000, dice.below(9)};
                moved.move_origin(by);
                origin += by;
            }
            if (moved.dropped() != capacities::none || still.dropped() != capacities::none) { break; }
            const auto places = [&](const auto& list, Vec3 from) {
                std::vector<std::array<int, 3>> found;
                for (const auto& thing : list) {
                    const Vec3 place = thing.follows.given ? thing.at : thing.at + from;
                    found.push_back({place.x.raw(), place.y.raw(), place.z.raw()});
                }
                std::ranges::sort(found);
                return found;
            };
            REQUIRE(places(particles_of(View{moved}), origin) == places(particles_of(View{still}), {}));
            REQUIRE(popups_of(View{moved}).size() == popups_of(View{still}).size());
            REQUIRE(View{moved}.camera().offset == View{still}.camera().offset);
            REQUIRE(gameplay_checksum(moved) == gameplay_checksum(still));
            moved_ear.events.clear();
            moved_ear.listen(moved);
            still_ear.listen(still);
            for (const CueEvent& heard : moved_ear.only(CuePhase::start)) {
                CHECK(length(heard.cue.at + origin) <= 30);
            }
        }
        CHECK(moved_ear.presenter.counts().started == still_ear.presenter.counts().started);
    }
}

TEST_CASE("presenters know an effect again across a move of the origin, and move what they are easing out") {
    constexpr Bundle step{.bursts = {{.count = 1, .duration = 1_s, .speed = 0}},
                          .popup = {.duration = 1_s, .distance = 0},
                          .sounds = {{.id = 1}, {.id = 2, .loop = 1_s}}};
    for (const bool comes_back : {false, true}) {
        State feel;
        State corrected;
        ViewPresenter shown;
        Ear ear;
        feel.tick();
        feel.play(step, {.source = 1, .at = {5000}, .amount = 1});
        (void)shown.update(feel, Window{8});
        ear.listen(feel, Window{8});
        run(corrected, 2);
        if (comes_back) { corrected.play(step, {.source = 1, .at = {5000}, .amount = 1}); }
        corrected.move_origin({4990});
        const View view = shown.update(corrected, Window{8});
        ear.listen(corrected, Window{8});
        REQUIRE(particles_of(view).size() == 1);
        CHECK(particles_of(view)[0].at == Vec3{10});
        CHECK(popups_of(view).at(0).at == Vec3{10});
        CHECK(ear.count(CuePhase::start) == 2);
        CHECK(ear.only(CuePhase::update).back().cue.at == Vec3{10});
    }
}

TEST_CASE("a state still saves after a move of the origin that saturates its places") {
    State feel;
    feel.cue({.id = 1, .at = {-30000, 9}});
    feel.cue({.id = 1, .at = {-20000, 1}});
    feel.move_origin({30000});
    State loaded;
    CHECK(load(loaded, saved(feel)));
}

TEST_CASE("a camera's lead can be cut at once, and then builds up again from nothing") {
    State feel{{.cameras = 2}};
    State fresh = feel;
    feel.lead(0, {300});
    feel.lead(1, {300});
    run(feel, 30);
    run(fresh, 30);
    feel.cut_lead(0);
    CHECK(View{feel, 0.5}.camera(0) == CameraView{});
    CHECK(View{feel, 0.5}.camera(1).offset.x > 40);
    for (State* each : {&feel, &fresh}) {
        each->lead(0, {300});
        run(*each, 5);
    }
    CHECK(View{feel}.camera(0) == View{fresh}.camera(0));
}

TEST_CASE("a lead comes to rest by its spring's tolerance") {
    const auto ticks_to_rest = [](Fix tolerance) {
        State feel{{.lead = {.spring = {.frequency = 1.5, .tolerance = tolerance}}}};
        feel.lead(0, {300});
        run(feel, 300);
        feel.lead(0, {});
        CHECK(steps_while(feel, [](const State& later) { return !later.at_rest(); }) >=
              steps_while(feel, [](const State& later) { return camera_distance(View{later}) > 0; }));
        return steps_while(feel, [](const State& later) { return camera_distance(View{later}) > 0; });
    };
    // 48 (1 + w t) exp(-w t) = 0.5 at t = 0.699 s.
    CHECK(ticks_to_rest(0.5) == 41);
    CHECK(ticks_to_rest(0) > 100);
}

TEST_CASE("a delayed sound plays though its actor is forgotten, and an endless loop does not") {
    State feel;
    Ear ear;
    feel.play(
        {.sounds = {{.id = 1, .delay = 100_ms, .clock = Clock::actor}, {.id = 2, .loop = endless, .delay = 100_ms}}},
        {.source = 3});
    feel.forget(3);
    feel.hit_pause(3, 1_s);
    run(feel, 6);
    ear.listen(feel);
    REQUIRE(ear.count(CuePhase::start) == 1);
    CHECK(ear.events[0].cue.id == 1);
}

TEST_CASE("the lead of every camera can be cut at once") {
    State feel{{.cameras = 2}};
    feel.lead(0, {100});
    feel.lead(1, {-100});
    run(feel, 10);
    REQUIRE_FALSE(feel.at_rest());
    feel.cut_lead(everyone);
    CHECK(feel.at_rest());
    CHECK(feel.dropped() == capacities::none);
}

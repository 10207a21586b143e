#include "../../support.hpp"

namespace {

enum Knob : std::uint8_t { glow = 7, dissolve };

}  // namespace

TEST_CASE("a parameter is its amount times the strength, under its envelope") {
    constexpr Bundle blast{.parameters = {{.id = glow, .amount = 2_fx, .duration = 200_ms, .ease = Ease::linear}}};
    for (const Event& event :
         {Event{.strength = 1.5}, Event{.target = 0, .strength = 1.5}, Event{.source = 3, .strength = 1.5}}) {
        State feel;
        feel.play(blast, event);
        for (int tick = 0; tick < 20; ++tick, feel.tick()) {
            const View view{feel, 0.5};
            CHECK(error(view.parameter(glow), std::max(3 * (1 - (tick + 0.5) / 12), 0.0)) < 2 * lsb);
            CHECK(view.parameter(glow, 0) == (event.target.given ? view.parameter(glow) : 0));
            CHECK(view.parameter(glow, 3) == (event.source.given ? view.parameter(glow) : 0));
            CHECK(view.parameter(glow, OptionalId{}) == 0);
            CHECK(view.parameter(dissolve) == 0);
            view.actors([](Id id, const ActorView& /*actor*/) { FAIL("a parameter moved actor ", id.value); });
            CHECK(feel.at_rest() == (tick >= 12));
        }
    }
}

TEST_CASE("plays of a parameter never go past the largest, unless they add") {
    for (const bool adds : {false, true}) {
        State feel;
        for (int actor = 1; actor <= 10; ++actor) {
            feel.play({.parameters = {{.id = glow, .amount = actor, .duration = 1_s, .adds = adds}}},
                      {.target = actor});
        }
        CHECK(View{feel}.parameter(glow) == (adds ? 55 : 10));
        CHECK(View{feel}.parameter(glow, 4) == 4);
    }
}

TEST_CASE("four parameters of one bundle each have their own id and cooldown") {
    Bundle bundle;
    for (int i = 0; Parameter & parameter : bundle.parameters) {
        parameter = {.id = --i, .amount = 1, .duration = 1_s, .cooldown = 1_s, .adds = true};
    }
    State feel;
    feel.play(bundle);
    feel.play(bundle);
    feel.play({.parameters = {{.id = 9, .amount = 1, .duration = 1_s, .cooldown = 1_s}}});
    for (const int id : {-1, -2, -3, -4, 9}) { CHECK(View{feel}.parameter(id) == 1); }
}

TEST_CASE("a parameter swings on its spring, or as noise at its frequency") {
    State feel;
    feel.play({.parameters = {{.id = glow, .amount = 3, .duration = endless, .spring = {4, 0.2}},
                              {.id = dissolve, .amount = 3, .duration = 4_s, .fall = {}, .noise = 5}}});
    int crossings = 0;
    Fix last = View{feel}.parameter(dissolve);
    for (int tick = 0; tick < 240; ++tick, feel.tick()) {
        const double t = tick / 60.0;
        const double ringing = tau * 4 * std::sqrt(1 - 0.04);
        const double decay = tau * 4 * 0.2;
        CHECK(error(View{feel}.parameter(glow),
                    3 * std::exp(-decay * t) * (std::cos(ringing * t) + decay / ringing * std::sin(ringing * t))) <
              0.001);
        const Fix noise = View{feel}.parameter(dissolve);
        CHECK(abs(noise) <= 3);
        crossings += (noise < 0) != (last < 0) ? 1 : 0;
        last = noise;
    }
    CHECK(crossings == 40);
}

TEST_CASE("a parameter's spring stays at rest once it has settled") {
    for (const Fix damping : {0.3_fx, 1_fx, 3_fx}) {
        State feel;
        feel.play({.parameters = {{.id = glow, .amount = 100, .duration = endless, .spring = {20, damping}}}});
        run(feel, 120);
        for (int tick = 0; tick < 3000; ++tick, feel.tick()) { REQUIRE(View{feel}.parameter(glow) == 0); }
    }
}

TEST_CASE("an endless parameter on a spring has its fall when it is stopped, and ends by itself with a tolerance") {
    State held;
    Parameter slow{
        .id = glow, .amount = 8, .duration = endless, .fall = 4_frames, .ease = Ease::linear, .spring = {0.1, 1}};
    const Playing playing = held.play({.parameters = {slow}});
    State stopped = held;
    stopped.stop(playing);
    for (int tick = 0; tick < 6; ++tick, held.tick(), stopped.tick()) {
        CHECK(error(View{stopped}.parameter(glow),
                    View{held}.parameter(glow).to_double() * std::max(1 - tick / 4.0, 0.0)) < 2 * lsb);
    }

    slow.spring = SpringSettings::from_stiffness(170, 26, 1, 8_fx / 510);
    State feel;
    feel.play({.parameters = {slow}});
    run(feel, 38);
    CHECK(!feel.at_rest());
    feel.tick();
    CHECK(feel.at_rest());
}

TEST_CASE("a parameter on no actor cools apart from one on actor 0") {
    constexpr Bundle bundle{.parameters = {{.id = glow, .amount = 1, .duration = 1_s, .cooldown = 1_s, .adds = true}}};
    State feel;
    for (const Event& event : {Event{}, Event{.target = 0}, Event{}, Event{.target = 0}}) { feel.play(bundle, event); }
    CHECK(View{feel}.parameter(glow) == 2);
}

TEST_CASE("a forgotten actor's parameter plays out on no actor, and an endless one winds down") {
    State feel;
    feel.play({.parameters = {{.id = glow, .amount = 1, .duration = 1_s, .fall = {}, .clock = Clock::actor},
                              {.id = dissolve, .amount = 1, .duration = endless, .fall = 10_frames}}},
              {.target = 0});
    feel.play({.parameters = {{.id = 1, .amount = 1, .duration = endless}}});
    feel.forget(0);
    feel.hit_pause(0, 10_s);
    run(feel, 20);
    CHECK(View{feel}.parameter(glow) == 1);
    CHECK(View{feel}.parameter(glow, 0) == 0);
    CHECK(View{feel}.parameter(dissolve) == 0);
    run(feel, 40);
    CHECK(View{feel}.parameter(glow) == 0);
    CHECK(View{feel}.parameter(1) == 1);
}

TEST_CASE("an endless channel that is stopped in its rise falls from where it is") {
    for (const Curve& curve : {Curve{Ease::linear}, Curve{CubicBezier{0, 0, 1, 1}}}) {
        State feel;
        const Playing playing =
            feel.play({.parameters = {{.amount = 1, .duration = endless, .rise = 1_s, .fall = 500_ms, .ease = curve}}});
        run(feel, 6);
        feel.stop(playing);
        for (int tick = 0; tick <= 30; ++tick, feel.tick()) {
            CHECK(error(View{feel}.parameter(0), 0.1 * (1 - tick / 30.0)) < 2 * lsb);
        }
    }
}

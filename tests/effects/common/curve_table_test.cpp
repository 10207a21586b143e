#include "../../motion/formulas.hpp"
#include "../../random_bundles.hpp"

namespace {

Bundle stepping(int steps, Priority priority = Priority::normal) {
    return {.parameters = {{.id = steps, .amount = 1, .duration = 1_s, .ease = Curve::steps(steps)}},
            .priority = priority};
}

}  // namespace

TEST_CASE("keys as a kick give the Hermite curve itself, with a peak of 0.99") {
    State feel;
    feel.play(
        {.kick = {.distance = 1, .duration = 1_s, .ease = Curve::keys({{0, 0, -4.9}, {0.2, 0, 8.25}, {1, 0, -0.25}})}},
        a_hit);
    Fix peak;
    for (int tick = 0; tick <= 60; ++tick, feel.tick()) {
        const Fix x = View{feel}.camera().offset.x;
        CHECK(error(x, formulas::hermite(tick / 60.0, {{0, 0, -4.9}, {0.2, 0, 8.25}, {1, 0, -0.25}})) < 4 * lsb);
        peak = std::max(peak, x);
    }
    CHECK(error(peak, 0.99) < 0.005);
}

TEST_CASE("a curve with no rise or fall to shape takes the whole duration") {
    const Flash flash{.duration = 4_frames, .ease = Curve::steps(2)};
    State feel;
    FlashTimer timer;
    feel.play({.screen_flash = flash});
    timer.start(feel.now(), flash);
    for (const int opacity : {255, 255, 128, 128, 0}) {
        CHECK(View{feel}.screen().flash.a == opacity);
        CHECK(timer.color(feel.now()).a == opacity);
        feel.tick();
    }
}

TEST_CASE("a crowd shares one curve, which goes when nothing follows it") {
    BasicState<Capacity{.plays = 40}> feel;
    for (int actor = 0; actor < 40; ++actor) { feel.play(stepping(2), {.target = actor}); }
    CHECK(feel.used().curves == 1);
    run(feel, 60);
    CHECK(feel.used().curves == 0);
    run(feel, 20);
    CHECK(detail::Access::data(feel).cosmetics.curves.rows().empty());
    CHECK(feel.dropped() == capacities::none);
}

TEST_CASE(
    "when the curves overflow, the one that matters stays, and the others fall back on the channel's usual ease") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        std::vector<int> order{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14};
        Dice{seed}.shuffle(order);
        State feel;
        State sorted;
        for (int place = 0; const int steps : order) {
            feel.play(stepping(steps, steps == 1 ? Priority::high : Priority::normal));
            ++place;
            sorted.play(stepping(place, place == 1 ? Priority::high : Priority::normal));
        }
        CHECK(feel == sorted);
        feel.tick();
        CHECK(feel.dropped().curves == 4);
        CHECK(View{feel}.parameter(1) == 1);
        // A parameter's is out_quad.
        const auto has_fallen_back = [&](int id) { return error(View{feel}.parameter(id), 59.0 * 59 / 3600) < lsb; };
        CHECK(std::ranges::count_if(order, has_fallen_back) == 4);
    }
}

TEST_CASE("a curve that is played many times in a full table gives one state in any order") {
    std::vector<std::pair<int, Priority>> plays(40);
    Dice dice{1};
    for (auto& play : plays) { play = {1 + dice.below(15), dice.pick({Priority::low, Priority::high})}; }
    const auto played = [&plays] {
        State feel;
        for (const auto& [steps, priority] : plays) { feel.play(stepping(steps, priority)); }
        return feel;
    };
    const State first = played();
    for (int round = 0; round < 20; ++round) {
        dice.shuffle(plays);
        CHECK(played() == first);
    }
}

TEST_CASE("a new curve takes the place of one that is under way only if it outranks it") {
    State feel;
    ViewPresenter shown;
    // The presenter remembers these curves after the state has let them go.
    for (int steps = 11; steps <= 20; ++steps) { feel.play(stepping(steps)); }
    (void)shown.update(feel);
    for (int tick = 0; tick < 80; ++tick, (void)shown.update(feel)) { feel.tick(); }
    for (int steps = 1; steps <= 10; ++steps) { feel.play(stepping(steps)); }
    (void)shown.update(feel);
    feel.tick();
    for (int steps = 11; steps <= 20; ++steps) { feel.play(stepping(steps)); }
    const View view = shown.update(feel, 0.5);
    for (int id = 1; id <= 20; ++id) {
        CHECK((View{feel, 0.5}.parameter(id) == 1) == (id <= 10));
        CHECK(view.parameter(id) == View{feel, 0.5}.parameter(id));
    }
    feel.play(stepping(21, Priority::high));
    feel.tick();
    CHECK(View{feel}.parameter(21) == 1);
    CHECK(feel.dropped().curves == 11);
}

TEST_CASE("keys on an endless channel run over its rise, and the last is held until it is stopped") {
    Bundle bundle{.zoom = {.amount = 1,
                           .duration = endless,
                           .rise = 4_frames,
                           .fall = 2_frames,
                           .ease = Curve::keys({{0, 1, -0.5}, {1, 0.5, -0.5}})}};
    State feel;
    const Playing playing = feel.play(bundle);
    for (const double level : {1.0, 0.875, 0.75, 0.625, 0.5, 0.5, 0.5, 0.125, 0.0}) {
        if (feel.tick_count() == 6) { feel.stop(playing); }
        CHECK(error(View{feel}.camera().zoom, 1 + level) < 2 * lsb);
        feel.tick();
    }
    CHECK(!audit(bundle).has(Fault::silent));
    bundle.zoom.rise = {};
    CHECK(audit(bundle).has(Fault::silent));
}

TEST_CASE("a save keeps its curves, and is refused by a state with no room for them") {
    BasicState<Capacity{.curves = 12}> large;
    large.play({.zoom = {.amount = 1, .duration = 1_frames, .ease = Curve::steps(99)}});
    for (int steps = 1; steps <= 10; ++steps) { large.play(stepping(steps)); }
    run(large, 3);
    State feel;
    REQUIRE(load(feel, saved(large)));
    for (int steps = 1; steps <= 10; ++steps) { CHECK(View{feel}.parameter(steps) == 1); }
    large.play(stepping(11));
    CHECK(load(feel, saved(large)).refusal() == Refusal::too_large);
}

TEST_CASE("an ease shapes the rise, and a named one takes no row") {
    State feel;
    FlashTimer timer;
    constexpr Flash flash{.duration = endless, .rise = 1_s, .fall = 1_s, .ease = Ease::in_quad};
    feel.play({.zoom = {.amount = 1, .duration = endless, .rise = 1_s, .ease = Ease::in_quad}, .screen_flash = flash});
    timer.start(feel.now(), flash);
    run(feel, 30);
    CHECK(View{feel}.camera().zoom == 1.25_fx);
    CHECK(View{feel}.screen().flash.a == 64);
    CHECK(timer.color(feel.now()).a == 64);
    CHECK(feel.used().curves == 0);
}

TEST_CASE("an ease of none is the channel's usual one") {
    State feel;
    feel.play({.zoom = {.amount = 1, .duration = 1_s, .ease = Curve::none()}});
    run(feel, 30);
    CHECK(View{feel}.camera().zoom == 1.25_fx);
}

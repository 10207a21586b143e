#include "../support.hpp"

static_assert(60_frames == 1_s && 1000_ms == 1_s && 0.2_s == Duration::ms(200) && Duration::frames(4) == 4_frames);

TEST_CASE("durations and times saturate") {
    CHECK(endless + 1_s == endless);
    CHECK(-endless - 1_s == -endless);
    CHECK(Duration::ms(INT64_MAX) == endless);
    CHECK(endless * -2_fx == -endless);
    CHECK(at(endless) - at(-endless) == endless);
    CHECK(1_s / 0 == endless);
    CHECK(250_ms / 1_s == 0.25_fx);
    CHECK(travel(Vec2{90_fx, -30_fx}, 2_frames) == Vec2{3_fx, -1_fx});
}

TEST_CASE("whole ticks round to nearest, ties up, and never to nothing") {
    CHECK(detail::to_ticks(3_frames, 30) == 2);
    CHECK(detail::to_ticks(80_ms, 60) == 5);
    CHECK(detail::to_ticks(70_ms, 60) == 4);
    CHECK(detail::to_ticks(Duration::from_flicks(1), 1) == 1);
    CHECK(detail::to_ticks(0_s, 60) == 0);
    CHECK(detail::to_ticks(-1_s, 60) == 0);
}

TEST_CASE("no tick rate drifts") {
    for (const int rate : {1, 11, 60, 165, 997, 1000}) {
        State feel{{.tick_rate = rate}};
        Duration sum;
        for (int i = 0; i < 3 * rate; ++i) {
            feel.tick();
            sum += feel.dt();
            REQUIRE(feel.now() == at(sum));
        }
        CHECK(sum == 3_s);
        CHECK(feel.world_now() == at(3_s));
    }
}

TEST_CASE("a fixed step turns uneven frames into the right count of ticks") {
    FixedStep step{{.tick_rate = 165}};
    int ticks = 0;
    for (int i = 0; i < 1000; ++i) { ticks += step.advance(i % 2 == 0 ? 3_ms : 17_ms); }
    CHECK(ticks == 1650);
    CHECK(step.alpha() == 0_fx);

    FixedStep sixty;
    CHECK(sixty.advance(0.025) == 1);
    CHECK(sixty.alpha() == 0.5_fx);
}

TEST_CASE("a fixed step survives a stall and a broken clock") {
    FixedStep step;
    CHECK(step.advance(60_s) == 15);
    CHECK(step.skipped() == 59.75_s);
    CHECK(step.advance(-1_s) == 0);
    CHECK(step.advance(std::nan("")) == 0);
    CHECK(step.advance(HUGE_VALF) == 15);
    CHECK(FixedStep{{.tick_rate = 1}}.advance(1_s) == 1);
}

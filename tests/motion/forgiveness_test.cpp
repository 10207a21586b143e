#include "../support.hpp"

TEST_CASE("a buffered press does not age during a hit-pause") {
    State feel;
    InputBuffer buffer{3_frames};
    buffer.press(7);
    feel.hit_pause(1, 20_frames);
    int steps = 0;
    for (; buffer.has(7); ++steps) {
        feel.tick();
        buffer.advance(feel.dt(1));
    }
    CHECK(steps == 20 + 4);
}

TEST_CASE("a press is taken once, and a full buffer loses its oldest") {
    InputBuffer buffer;
    for (int action = 0; action <= InputBuffer::capacity; ++action) { buffer.press(action); }
    buffer.press(3);
    CHECK(buffer.dropped() == 1);
    CHECK(!buffer.has(0));
    CHECK(buffer.take(3));
    CHECK(!buffer.take(3));
    buffer.clear();
    CHECK(!buffer.has(1));
}

TEST_CASE("coyote time allows one late jump") {
    CoyoteTime coyote{5_frames};
    CHECK(!coyote.open());
    coyote.advance(1_frames, true);
    coyote.advance(5_frames, false);
    CoyoteTime later = coyote;
    later.advance(1_frames, false);
    CHECK(!later.take());
    CHECK(coyote.take());
    CHECK(!coyote.take());
}

TEST_CASE("a cancel window opens and closes, and may need a hit") {
    constexpr CancelWindow window{.opens = 4_frames, .closes = 8_frames, .needs_hit = true};
    CHECK(window.open(4_frames, true));
    CHECK(window.open(7_frames, true));
    CHECK(!(window.open(3_frames, true) || window.open(8_frames, true) || window.open(5_frames, false)));
}

TEST_CASE("a press and coyote time last as many steps as a hit-pause of the same time") {
    for (const int rate : {30, 60, 144, 165}) {
        for (int ms = 0; ms <= 300; ++ms) {
            InputBuffer buffer{Duration::ms(ms)};
            CoyoteTime coyote{Duration::ms(ms)};
            HitPause pause{rate};
            buffer.press(1);
            coyote.advance({}, true);
            pause.trigger(Duration::ms(ms));
            BasicState<capacities::none> feel{{.tick_rate = rate}};
            int steps = -1;
            do {
                ++steps;
                feel.tick();
                pause.tick();
                for (const Duration dt : {feel.dt(), Duration{}}) {
                    buffer.advance(dt);
                    coyote.advance(dt, false);
                }
                REQUIRE(buffer.has(1) == pause.paused());
                REQUIRE(coyote.open() == pause.paused());
            } while (pause.paused());
            if (rate == 60 && ms == 83) { CHECK(steps == 5); }
        }
    }
}

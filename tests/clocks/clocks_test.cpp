#include <ranges>

#include "../support.hpp"

TEST_CASE("a pause of N ticks freezes exactly the next N steps") {
    for (const int rate : common_rates) {
        State feel{{.tick_rate = rate}};
        feel.tick();
        feel.hit_pause(4_frames);
        CHECK(!feel.paused());
        CHECK(feel.time_scale() == 1_fx);
        CHECK(frozen_steps(feel) == 4 * rate / 60);
        run(feel, rate);
        CHECK(feel.now() - feel.world_now() == 4_frames);
    }
}

TEST_CASE("a pause of nothing does nothing, and the least one lasts a tick") {
    State feel;
    feel.hit_pause(0_s);
    feel.hit_pause(3, -1_s);
    CHECK(feel == State{});
    feel.hit_pause(1_ms);
    CHECK(frozen_steps(feel) == 1);
}

TEST_CASE("overlapping pauses take the later end, and slow motion carries on after them") {
    State feel;
    feel.slow_motion(0.5_fx, 20_frames);
    for (int tick = 0; tick <= 21; ++tick, feel.tick()) {
        if (tick == 0 || tick == 3) { feel.hit_pause(6_frames); }
        if (tick == 4) { feel.hit_pause(1_frames); }
        const Fix expected = tick == 0 || tick == 21 ? 1_fx : (tick <= 9 ? 0_fx : 0.5_fx);
        CHECK(feel.time_scale() == expected);
        CHECK(feel.dt() == 1_frames * expected);
    }
}

TEST_CASE("an actor's pause stops only that actor") {
    State feel;
    feel.hit_pause(0, 2_frames);
    feel.hit_pause(UINT32_MAX, 5_frames);
    CHECK(steps_while(feel, [](const State& s) { return s.paused(0) && s.dt(0) == 0_s && !s.paused(1); }) == 2);
    CHECK(steps_while(feel, [](const State& s) { return s.time_scale(UINT32_MAX) == 0_fx && s.dt() == 1_frames; }) ==
          5);
}

TEST_CASE("two fighters who trade hits get the same bytes in either order") {
    State one;
    State other;
    constexpr Event back{.source = 2, .target = 1, .direction = -rightward};
    one.play(presets::heavy_hit, a_hit);
    one.play(presets::light_hit, back);
    other.play(presets::light_hit, back);
    other.play(presets::heavy_hit, a_hit);
    CHECK(diff(one, other).empty());
}

TEST_CASE("two super freezes in one tick give the same result in either order") {
    State one;
    State other;
    one.super_freeze(4_frames, 1);
    one.super_freeze(9_frames, 2);
    other.super_freeze(9_frames, 2);
    other.super_freeze(4_frames, 1);
    CHECK(one == other);
    CHECK(steps_while(one, [](const State& s) { return s.paused() && s.paused(3) && s.dt(2) == 1_frames; }) == 9);
    CHECK(steps_while(one, [](const State& s) { return !s.paused(1); }) == 4);
}

TEST_CASE("clearing a pause takes effect from the next step") {
    State feel;
    feel.hit_pause(endless);
    feel.hit_pause(5, endless);
    feel.play({.hit_pause = {.duration = 1_s, .delay = 3_frames}});
    feel.tick();
    feel.clear_pause();
    CHECK(feel.paused());
    run(feel, 5);
    CHECK(!feel.paused());
    CHECK(feel.paused(5));
    feel.clear_pause(5);
    feel.tick();
    CHECK(feel.at_rest());
}

TEST_CASE("pause lines give the published frames for 10 damage") {
    constexpr Pause thirds{.duration = 3_frames, .per_amount = 1_frames / 3};
    constexpr Pause steep{.duration = 6_frames, .per_amount = 0.65_frames, .limit = 30_frames};
    for (int damage = 0; damage <= 60; ++damage) {
        CHECK(thirds(Fix{damage}) == Duration::frames(damage / 3 + 3));
        CHECK(steep(Fix{damage}) == Duration::frames(std::min((65 * damage + 600) / 100, 30)));
    }
    State feel;
    feel.play({.source_pause = thirds, .target_pause = steep}, {.source = 1, .target = 2, .amount = 10_fx});
    CHECK(steps_while(feel, [](const State& s) { return s.paused(1); }) == 6);
    CHECK(steps_while(feel, [](const State& s) { return s.paused(2); }) == 12);
}

TEST_CASE("a delayed pause acts as if triggered when its delay ends") {
    State feel;
    feel.play({.hit_pause = {.duration = 2_frames, .delay = 3_frames}});
    run(feel, 3);
    CHECK(!feel.paused());
    CHECK(frozen_steps(feel) == 2);
}

TEST_CASE("full gameplay tables follow their stated rules") {
    BasicState<Capacity{.paused_actors = 1, .delayed_pauses = 0, .slow_motions = 1}> feel;
    feel.hit_pause(1, 9_frames);
    feel.hit_pause(2, 9_frames);
    feel.slow_motion(0.25_fx, 2_frames);
    feel.slow_motion(0.5_fx, 1_s);
    feel.tick();
    CHECK(feel.paused(1));
    CHECK(!feel.paused(2));
    CHECK(feel.time_scale() == 0.5_fx);
    feel.play({.hit_pause = {.duration = 2_frames, .delay = 1_s}});
    feel.tick();
    CHECK(feel.paused());
    CHECK(feel.dropped().paused_actors == 1);
    CHECK(feel.dropped().delayed_pauses == 1);
    CHECK(feel.dropped().slow_motions == 1);
}

TEST_CASE("the slowest slow motion wins, and its scale is held to 0..4") {
    State feel;
    feel.slow_motion(0.5_fx, 4_frames);
    feel.slow_motion(-3_fx, 1_frames);
    feel.slow_motion(7_fx, 1_s);
    for (const Fix expected : {0_fx, 0.5_fx, 0.5_fx, 0.5_fx, 4_fx}) {
        feel.tick();
        CHECK(feel.time_scale() == expected);
    }
}

TEST_CASE("sustained slow motion eases in, holds, and eases out when stopped") {
    State feel;
    const Playing playing =
        feel.play({.slow_motion = {.scale = 0.5_fx, .duration = endless, .rise = 4_frames, .fall = 3_frames}});
    const auto expect = [&feel](double t) {
        feel.tick();
        CHECK(error(feel.time_scale(), 1 - 0.5 * t * t * (3 - 2 * t)) <= lsb);
    };
    for (const double t : {0.25, 0.5, 0.75, 1.0, 1.0}) { expect(t); }
    run(feel, 1000);
    feel.stop(playing);
    for (const double t : {0.75, 0.5, 0.25, 0.0}) { expect(t); }
    CHECK(feel.at_rest());
}

TEST_CASE("each effect runs on its own clock") {
    const auto frames_shown = [](Clock clock) {
        State feel;
        feel.play({.flash = {.duration = 10_frames, .clock = clock}}, a_hit);
        feel.hit_pause(3_frames);
        feel.hit_pause(2, 8_frames);
        return 1 + steps_while(feel, [](const State& s) { return View{s}.actor(2).flash == white; });
    };
    CHECK(frames_shown(Clock::real) == 10);
    CHECK(frames_shown(Clock::world) == 13);
    CHECK(frames_shown(Clock::actor) == 18);
}

TEST_CASE("a super freeze exempts its actor when the smallest table is full of pauses that are under way") {
    BasicState<Capacity{.paused_actors = 1}> feel;
    feel.hit_pause(1, 9_frames);
    feel.tick();
    feel.super_freeze(2_frames, 2);
    CHECK(feel.paused(1));
    feel.tick();
    CHECK((feel.paused(1) && !feel.paused(2)));
}

TEST_CASE("64 enemies and their attacker pause at once, and a super freeze on top frees none within its step") {
    for (const int crowd : {40, 65, 200}) {
        State feel;
        for (int actor = 0; actor < crowd; ++actor) { feel.hit_pause(actor, 6_frames); }
        feel.tick();
        const auto count_paused = [&] {
            return std::ranges::count_if(std::views::iota(0, crowd), [&](int actor) { return feel.paused(actor); });
        };
        const auto paused = count_paused();
        CHECK(paused == std::min(crowd, 66));
        feel.super_freeze(2_frames, 1000, 1001);
        CHECK(count_paused() == paused);
        feel.tick();
        CHECK((feel.paused() && !feel.paused(1000) && !feel.paused(1001)));
    }
}

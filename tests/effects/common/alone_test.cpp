// TraumaShake and FlashTimer, held equal to State.

#include "../../random_bundles.hpp"

template <class T>
constexpr bool fits_in_a_games_struct =
    std::is_trivially_copyable_v<T> && std::has_unique_object_representations_v<T> && sizeof(T) <= 128;
static_assert(fits_in_a_games_struct<TraumaShake> && fits_in_a_games_struct<FlashTimer> &&
              fits_in_a_games_struct<HitPause>);

static_assert([] {
    TraumaShake shake{7};
    FlashTimer flash;
    shake.add({}, 0.4_fx);
    flash.start({}, Flash{.duration = 6_frames});
    return shake.trauma({}) == 0.4_fx && shake.offset({}) != Vec3{} && flash.color({}) == white;
}());

TEST_CASE("a TraumaShake shakes as a state's camera does") {
    int moving = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Dice dice{seed};
        const TraumaSettings settings{.decay = dice.pick({0_fx, 0.5_fx, 1.2_fx, 9_fx}),
                                      .max_offset = {12_fx, 8_fx, dice.pick({0_fx, 3_fx})},
                                      .frequency = dice.pick({7_fx, 10_fx}),
                                      .power = 1 + dice.below(3)};
        State feel{{.seed = seed, .tick_rate = dice.pick({30, 60, 165}), .trauma = settings}};
        TraumaShake shake{seed, settings};
        for (int tick = 0; tick < 300; ++tick, feel.tick()) {
            while (dice.one_in(tick % 100 < 50 ? 4 : 60)) {
                const Fix amount = dice.pick({-0.4_fx, 0_fx, 0.1_fx, 0.4_fx, 3_fx});
                feel.add_trauma(amount);
                shake.add(feel.now(), amount);
            }
            const View view{feel, dice.pick({0_fx, 0.3_fx, 1_fx})};
            REQUIRE(shake.trauma(feel.now()) == feel.trauma());
            REQUIRE(shake.offset(view.now()) == view.camera().offset);
            REQUIRE(shake.rotation(view.now()) == view.camera().rotation);
            moving += shake.offset(view.now()) != Vec3{} ? 1 : 0;
        }
    }
    CHECK(moving > 6000);
}

TEST_CASE("a TraumaShake falls in a straight line from any time, and takes any times") {
    for (const Duration start : {-5_s, 0_s, Duration::seconds(30 * 86400)}) {
        TraumaShake shake;
        shake.add(at(start), 0.9_fx);
        CHECK(error(shake.trauma(at(start + 500_ms)), 0.9 - 1.2 * 0.5) <= 2 * lsb);
        CHECK(shake.trauma(at(start - 1_s)) == 0.9_fx);
        for (const Duration when : edge_durations) {
            shake.add(at(when), 0.5_fx);
            CHECK(abs(shake.offset(at(when)).x) <= 12_fx);
        }
    }
}

TEST_CASE("a FlashTimer gives the colours of a state's screen flash") {
    int showing = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        const int rate = dice.pick({30, 60, 165});
        State feel{{.seed = seed, .tick_rate = rate}};
        FlashTimer timer{rate, seed};
        Flash flash = dice.bundle(1).screen_flash;
        flash.cooldown = dice.pick({0_s, 250_ms});
        Playing playing;
        for (int tick = 0; tick < 120; ++tick, feel.tick()) {
            // A timer holds one flash, so the next begins only when the last is over.
            if (feel.at_rest()) {
                playing = feel.play({.screen_flash = flash});
                timer.start(feel.now(), flash);
            } else if (dice.one_in(20)) {
                feel.stop(playing);
                timer.stop(feel.now());
            }
            const View view{feel, dice.pick({0_fx, 0.3_fx, 1_fx})};
            REQUIRE(timer.color(view.now()) == view.screen().flash);
            showing += timer.color(view.now()).a > 0 ? 1 : 0;
        }
    }
    CHECK(showing > 10000);
}

TEST_CASE("a FlashTimer shows nothing until it is started, and a new flash takes the old one's place") {
    FlashTimer timer;
    for (const Duration when : edge_durations) { CHECK(timer.color(at(when)) == Color{}); }
    timer.start(at(1_s), {.duration = endless});
    timer.start(at(2_s), {});
    CHECK(timer.color(at(endless)) == white);
    timer.start(at(2_s), {.color = 0xFF000080, .duration = 6_frames});
    CHECK(timer.color(at(2_s + 5_frames)) == Color{0xFF000080});
    CHECK(timer.color(at(2_s + 6_frames)) == Color{});
}

TEST_CASE("a FlashTimer's cooldown holds back only an equal flash") {
    constexpr Flash slow{.duration = 2_frames, .cooldown = 1_s};
    FlashTimer timer;
    timer.start({}, slow);
    timer.start(at(10_frames), slow);
    CHECK(timer.color(at(10_frames)) == Color{});
    timer.start(at(10_frames), {.duration = 2_frames, .cooldown = 100_ms});
    CHECK(timer.color(at(10_frames)) == white);
}

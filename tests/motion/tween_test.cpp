#include "../support.hpp"

static_assert(std::has_unique_object_representations_v<Tween<Fix>> &&
              std::has_unique_object_representations_v<Tween<Vec3>> &&
              std::has_unique_object_representations_v<Keyframes<Vec2, 3>> &&
              std::has_unique_object_representations_v<Punch<Vec2>> &&
              std::has_unique_object_representations_v<Keyframes<Fix, 2>> &&
              std::has_unique_object_representations_v<Punch<Fix>>);

namespace {
template <class T>
Tween<T> started(const TweenSettings<T>& settings) {
    Tween<T> tween{settings};
    tween.start({});
    return tween;
}
}  // namespace

TEST_CASE("a tween ends exactly on its end value") {
    const auto tween = started<Fix>({.to = -369_fx, .duration = 1_s, .ease = Ease::out_quad});
    CHECK(tween.value(at(500_ms)) == -276.75_fx);
    CHECK(!tween.done(at(999_ms)));
    CHECK(tween.value(at(1_s)) == -369_fx);
    CHECK(tween.done(at(1_s)));
    CHECK(tween.value(at(endless)) == -369_fx);
}

TEST_CASE("a tween holds its first value until it starts and its delay is over") {
    Tween<Fix> tween{{.from = 5_fx, .to = 9_fx, .duration = 1_s, .delay = 1_s}};
    CHECK(tween.value(at(9_s)) == 5_fx);
    CHECK(!tween.done(at(9_s)));
    tween.start(at(9_s));
    CHECK(tween.value(at(10_s)) == 5_fx);
    tween.seek(at(100_s), 1500_ms);
    CHECK(tween.value(at(100_s)) == 7_fx);
}

TEST_CASE("a tween of no duration gives its end at once, even when it loops without end") {
    for (const Duration duration : {0_s, -1_s}) {
        for (const int loops : {1, 0, endless_loops}) {
            const auto tween = started<Fix>({.to = 3_fx, .duration = duration, .loops = loops});
            CHECK(tween.value({}) == 3_fx);
            CHECK(tween.done({}));
        }
    }
}

TEST_CASE("a yoyo either rewinds or flips") {
    TweenSettings<Fix> settings{
        .to = 100_fx, .duration = 4_frames, .ease = Ease::in_quad, .loops = 2, .yoyo = Yoyo::rewind};
    CHECK(started(settings).value(at(5_frames)) == 56.25_fx);
    CHECK(started(settings).value(at(8_frames)) == 0_fx);
    settings.yoyo = Yoyo::flip;
    CHECK(started(settings).value(at(5_frames)) == 93.75_fx);
    CHECK(started(settings).value(at(8_frames)) == 0_fx);
    settings.yoyo = Yoyo::off;
    settings.loops = endless_loops;
    CHECK(started(settings).value(at(Duration::seconds(86400) + 1_frames)) == 6.25_fx);
}

TEST_CASE("keyframes move each axis on its own") {
    Keyframes<Vec2, 2> path{{.from = {0.5_fx, 1_fx},
                             .keys = {{{0_fx, 1_fx}, 10_frames}, {{0_fx, 0_fx}, 10_frames}},
                             .loops = 2,
                             .yoyo = Yoyo::flip}};
    path.start({});
    CHECK(path.value(at(1_frames)) == Vec2{0.45_fx, 1_fx});
    CHECK(path.value(at(11_frames)) == Vec2{0_fx, 0.9_fx});
    CHECK(path.value(at(21_frames)) == Vec2{0_fx, 0.1_fx});
    CHECK(path.value(at(40_frames)) == Vec2{0.5_fx, 1_fx});
    CHECK(path.done(at(40_frames)));
}

TEST_CASE("colours tween, and an overshoot does not wrap") {
    CHECK(started<Color>({.from = 0x000000FF, .to = 0xC800003F, .duration = 4_s}).value(at(1_s)) == Color{0x320000CF});
    CHECK(started<Color>({.to = white, .duration = 1_s, .ease = Ease::out_back}).value(at(600_ms)) == white);
}

TEST_CASE("a tween takes a cubic Bezier, and staggers down a list") {
    constexpr CubicBezier curve{0.25_fx, 0_fx, 0.75_fx, 1_fx};
    const auto third = started(stagger<Fix>({.to = 1_fx, .duration = 1_s, .ease = curve}, 2, 50_ms));
    CHECK(error(third.value(at(350_ms)), 0.18235) < 1e-4);
}

TEST_CASE("a punch swings about zero and leaves nothing behind") {
    Punch<Fix> punch{{.amount = 8_fx, .duration = 1_s, .swings = 4}};
    CHECK(punch.value({}) == 0_fx);
    punch.start({});
    CHECK(punch.value({}) == 8_fx);
    CHECK(punch.value(at(250_ms)) == -6_fx);
    CHECK(punch.value(at(1_s)) == 0_fx);
}

TEST_CASE("a tween that is reversed a quarter of the way is shut 200 ms later, and goes forward when reversed again") {
    auto door = started<Fix>({.to = 64_fx, .duration = 800_ms, .ease = Ease::in_quad});
    door.reverse(at(200_ms));
    CHECK(door.reversed());
    CHECK(door.value(at(200_ms)) == 4_fx);
    CHECK(door.value(at(300_ms)) == 1_fx);
    CHECK(!door.done(at(399_ms)));
    CHECK(door.done(at(400_ms)));
    CHECK(door.ends_at() == at(400_ms));
    CHECK(door.just_done(at(400_ms), 1_frames));
    CHECK(door.value(at(400_ms)) == 0_fx);
    CHECK(door.value(at(endless)) == 0_fx);

    door.reverse(at(300_ms));
    CHECK(!door.reversed());
    CHECK(door.value(at(300_ms)) == 1_fx);
    CHECK(door.value(at(600_ms)) == 16_fx);
    CHECK(door.ends_at() == at(1_s));
}

TEST_CASE("a reversed tween retraces every leg and passes every marker again, from any moment") {
    for (const Yoyo yoyo : {Yoyo::off, Yoyo::rewind, Yoyo::flip}) {
        for (const int loops : {1, 2, 3, endless_loops}) {
            const auto forward = started<Fix>({.to = 90_fx,
                                               .duration = 10_frames,
                                               .ease = Ease::out_back,
                                               .delay = 5_frames,
                                               .loops = loops,
                                               .yoyo = yoyo});
            for (int turn = 0; turn < 45; ++turn) {
                const int played = std::clamp(turn - 5, 0, loops > 0 ? 10 * loops : 99);
                auto back = forward;
                back.reverse(at(1_frames * turn));
                REQUIRE(back.ends_at() == at(1_frames * (turn + played)));
                for (int step = 0; step < played + 15; ++step) {
                    const Time now = at(1_frames * (turn + step));
                    const Time mirrored = at(1_frames * (5 + played - step));
                    REQUIRE(back.value(now) == forward.value(mirrored));
                    REQUIRE(back.done(now) == (step >= played));
                    for (const Duration marker : {0_frames, 3_frames, 10_frames}) {
                        REQUIRE(back.just_passed(marker, now, 1_frames) ==
                                forward.just_passed(marker, mirrored, 1_frames));
                    }
                }
            }
        }
    }
}

TEST_CASE("reversing skips the delay, which a start or a new target brings back") {
    Tween<Fix> tween{{.to = 8_fx, .duration = 1_s, .delay = 1_s}};
    const Tween<Fix> waiting = tween;
    tween.reverse(at(1_s));
    CHECK(tween == waiting);
    tween.start({});
    tween.reverse(at(500_ms));
    CHECK(tween.done(at(500_ms)));
    tween.reverse(at(5_s));
    CHECK(tween.value(at(5500_ms)) == 4_fx);

    tween.reverse(at(5500_ms));
    Tween<Fix> again = tween;
    again.start(at(9_s));
    CHECK(again.value(at(10250_ms)) == 2_fx);
    tween.retarget(at(5750_ms), 8_fx);
    CHECK(tween.value(at(6750_ms)) == 2_fx);
    CHECK(tween.value(at(7250_ms)) == 5_fx);
}

TEST_CASE("a tween of no duration jumps each way, and keyframes reverse too") {
    auto jump = started<Fix>({.to = 3_fx, .loops = endless_loops});
    jump.reverse(at(1_s));
    CHECK(jump.value(at(1_s)) == 0_fx);
    jump.reverse(at(1_s));
    CHECK(jump.value(at(1_s)) == 3_fx);

    Keyframes<Fix, 2> path{{.keys = {{4_fx, 1_s}, {12_fx, 1_s}}}};
    path.start({});
    path.reverse(at(7_s));
    CHECK(path.value(at(7500_ms)) == 8_fx);
    CHECK(path.value(at(8500_ms)) == 2_fx);
}

TEST_CASE("a tween's direction is saved, and a load takes that of the save") {
    const auto forward = started<Fix>({.to = 8_fx, .duration = 1_s, .delay = 1_s});
    auto back = forward;
    back.reverse(at(1500_ms));
    for (const auto& [saved, before] : {std::pair{forward, back}, {back, forward}}) {
        std::vector<std::byte> bytes(save_size(saved));
        REQUIRE(save(saved, bytes).size() == bytes.size());
        auto loaded = before;
        REQUIRE(load(loaded, bytes));
        CHECK(loaded == saved);
    }
}

TEST_CASE("the hue holds on the way to or from a clear colour, and the ends are exact") {
    constexpr Color red = "#FF0000";
    constexpr Color blue = "#0000FF";
    Tween<Color> fade{{.from = red, .duration = 1_s}};
    fade.start({});
    CHECK(fade.value(at(250_ms)) == Color{"#FF0000BF"});
    CHECK(fade.value(at(1_s)) == Color{});
    Keyframes<Color, 3> glow{{.keys = {{red, 1_s}, {"#FFFFFF00", 1_s}, {blue, 1_s}}}};
    glow.start({});
    CHECK(glow.value(at(250_ms)) == Color{"#FF000040"});
    CHECK(glow.value(at(1750_ms)) == Color{"#FF000040"});
    CHECK(glow.value(at(2250_ms)) == Color{"#0000FF40"});
    CHECK(lerp(red, blue, 0.25_fx) == Color{"#BF0040"});
    CHECK(lerp(red, Color{"#0000FF00"}, 0.25_fx) == Color{"#BF0040BF"});
}

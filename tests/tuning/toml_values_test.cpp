// Curves, parameters and springs in tuning files.

#include <thwack/interop/toml.hpp>

#include "../random_bundles.hpp"

namespace {

std::string errors_in(const std::string& line) {
    Tuning tuning;
    return read_tuning(tuning, "[bundles.a]\n" + line).message();
}

}  // namespace

TEST_CASE("a tuning file gives the bits that the same values do in code") {
    Tuning tuning;
    const TuningResult result = read_tuning(tuning, R"toml(
        [settings]
        trauma_clock = "world"
        pauses_wait = true
        lead.spring = { duration = "500 ms", bounce = 0.3, tolerance = 0.5 }

        [bundles.a]
        shake = { amplitude = 2, duration = "4 frames", style = "wave", aimed = true, adds = true }
        kick = { distance = 3, duration = "1 s", ease = "keys({0, 0, -4.9}, {0.2, 0, 8.25}, {1, 0, -0.25})" }
        zoom.ease = "cubic-bezier(0.25, 0.1, 0.25, 1)"
        bounce.spring = { stiffness = 170, friction = 26 }
        bursts = { label = 3, spin = 2, over = "endless", follows = true, on = "source" }
        popup = { spin = -1, follows = true }
        parameters = [{ id = 7, amount = 2, noise = 9 }, { id = 8, spring = { stiffness = 100, damping = 10, mass = 2 } }]
    )toml");
    REQUIRE(result.message() == "");
    CHECK(tuning.settings == Settings{.lead = {.spring = SpringSettings::from_bounce(500_ms, 0.3, 0.5)},
                                      .trauma_clock = Clock::world,
                                      .pauses_wait = true});
    const Bundle expected{
        .shake = {.amplitude = 2, .duration = 4_frames, .style = ShakeStyle::wave, .aimed = true, .adds = true},
        .kick = {.distance = 3, .duration = 1_s, .ease = Curve::keys({{0, 0, -4.9}, {0.2, 0, 8.25}, {1, 0, -0.25}})},
        .zoom = {.ease = CubicBezier{0.25, 0.1, 0.25, 1}},
        .bounce = {.spring = SpringSettings::from_stiffness(170, 26)},
        .bursts = {{.label = 3, .spin = 2, .over = endless, .follows = true, .on = Who::source}},
        .popup = {.spin = -1, .follows = true},
        .parameters = {{.id = 7, .amount = 2, .noise = 9},
                       {.id = 8, .spring = SpringSettings::from_stiffness(100, 10, 2)}}};
    CHECK(*tuning.find_bundle("a") == expected);

    Dice dice{1};
    for (int i = 0; i < 30; ++i) { tuning.bundles[fmt::format("random_{}", i)] = dice.bundle(2); }
    Tuning again;
    CHECK(read_tuning(again, write_tuning(tuning)).message() == "");
    CHECK(again.settings == tuning.settings);
    CHECK(again.bundles == tuning.bundles);
}

TEST_CASE("a curve or a spring that could mean two things is refused with what is allowed") {
    const auto says = [](const std::string& line, const char* words) {
        return errors_in(line).find(words) != std::string::npos;
    };
    CHECK(says("kick.ease = 'steps(0)'", "as in steps(4)"));
    CHECK(says("kick.ease = [0.25, 0.1, 0.25, 1]", "cubic_bezier(x1, y1, x2, y2)"));
    CHECK(says("bounce.spring = { frequency = 2, stiffness = 9, damping = 1 }", "one of three ways"));
    CHECK(says("bounce.spring = { mass = 9 }", "one of three ways"));
    CHECK(says("bounce.spring = { bounce = 0.2, damping = 1 }", "one of three ways"));
    CHECK(says("sounds = [{ id = 1, copies = 256 }]", "Allowed: 0 to 255"));
    CHECK(says("bounce.spring = { stiffness = 9, damping = 1, mass = 0 }", "above 0"));
    CHECK(says("bounce.spring = { duration = '1 s', bounce = 20 }", "up to 1"));
    CHECK(says("parameters = [{}, {}, {}, {}, {}]", "at most 4"));
}

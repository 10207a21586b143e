#include "../support.hpp"

namespace course_test {

/// Straight down by 10, `gap` to the right of the origin.
Shot falling(Fix gap, int from) { return {.from = {gap, Fix{from}}, .to = {gap, Fix{from + 10}}}; }

/// The heights from which its steps paid.
std::vector<int> rewards_of(Fix gap, const NearMissSettings& band = {}) {
    State feel{{.near_miss = band}};
    std::vector<int> paid;
    for (int y = -100; y < 100; y += 10) {
        feel.tick();
        if (feel.near_miss({}, falling(gap, y)) > 0) { paid.push_back(y); }
    }
    return paid;
}

TEST_CASE("a shot whose course leads inside the band pays neither on its way in nor on its way out") {
    CHECK(rewards_of(0_fx).empty());
    CHECK(rewards_of(31_fx - Fix::from_raw(1)).empty());
    CHECK(rewards_of(0_fx, {.pay = Pay::on_entry}) == std::vector{-60});
}

TEST_CASE("a shot that will pass pays as it enters the band") {
    CHECK(rewards_of(31_fx) == std::vector{-50});   // It enters at -47.8.
    CHECK(rewards_of(-50_fx) == std::vector{-30});  // And this at -27.4.
}

TEST_CASE("a shot that is aimed at the ship pays nothing in a pause, and pays once the ship dodges") {
    State feel;
    CHECK(feel.near_miss({}, falling(0_fx, -60)) == 0);
    for (int step = 0; step < 3; ++step) {
        feel.tick();
        CHECK(feel.near_miss({}, Shot{.from = {0_fx, -50_fx}, .to = {0_fx, -50_fx}}) == 0);
    }
    feel.tick();
    CHECK(feel.near_miss({.to = {20_fx}}, falling(0_fx, -50)) == 1);
}

TEST_CASE("a laser pays nothing while it sweeps toward the ship, or is paused on its way, and pays once it stops") {
    const auto beam = [](Fix from, Fix to) {
        return Laser{.from = {{from, -900_fx}, {from, 900_fx}}, .to = {{to, -900_fx}, {to, 900_fx}}};
    };
    State feel;
    for (int x = 70; x > 40; x -= 5) {
        feel.tick();
        CHECK(feel.near_miss({}, beam(x, x - 5)) == 0);
    }
    feel.hit_pause(2_frames);
    for (const int paid : {0, 0, 1}) {
        feel.tick();
        CHECK(feel.near_miss({}, beam(40_fx, 40_fx)) == paid);
    }
    const Laser short_of_it{1, 0, {{-30_fx, -900_fx}, {-30_fx, -40_fx}}, {{-25_fx, -900_fx}, {-25_fx, -40_fx}}};
    CHECK(feel.near_miss({}, short_of_it) == 1);
}

}  // namespace course_test

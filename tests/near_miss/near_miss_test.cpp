#include "../support.hpp"

namespace {

/// Straight down past a ship at the origin, `gap` to its right.
Shot passing(Fix gap, Id slot = 0, Id serial = 0) { return {slot, serial, {gap, -200_fx}, {gap, 200_fx}}; }

/// Flies a shot along a line in `steps` steps, and returns the steps on which it paid.
std::vector<int> fly(State& feel, Vec2 from, Vec2 to, int steps) {
    std::vector<int> paid;
    for (int i = 0; i < steps; ++i) {
        feel.tick();
        if (feel.near_miss({}, {.from = lerp(from, to, Fix{i} / steps), .to = lerp(from, to, Fix{i + 1} / steps)}) >
            0) {
            paid.push_back(i);
        }
    }
    return paid;
}

int paid_by(const auto& shot, const NearMissSettings& band = {}, const Ship& ship = {}) {
    State feel{{.near_miss = band}};
    return feel.near_miss(ship, shot);
}

}  // namespace

TEST_CASE("rule 1: a shot pays when its closest approach is from 31 to 57") {
    constexpr Fix hair = Fix::from_raw(1);
    CHECK(paid_by(passing(31_fx)) == 1);
    CHECK(paid_by(passing(-57_fx)) == 1);
    CHECK(paid_by(passing(31_fx - hair)) == 0);
    CHECK(paid_by(passing(57_fx + hair)) == 0);
    CHECK(paid_by(passing(0_fx)) == 0);
    CHECK(paid_by(passing(40_fx), {.across = 40_fx}) == 1);
    CHECK(paid_by(passing(40_fx + hair), {.across = 40_fx}) == 0);
    Shot friendly = passing(40_fx);
    friendly.hostile = false;
    CHECK(paid_by(friendly) == 0);
}

TEST_CASE("the test is relative, and measures to the shot's edge") {
    CHECK(paid_by(Shot{.from = {0_fx, 40_fx}, .to = {0_fx, 40_fx}}, {}, {.from = {-500_fx}, .to = {500_fx}}) == 1);
    CHECK(paid_by(passing(40_fx), {}, {.from = {0_fx, -100_fx}, .to = {0_fx, 300_fx}}) == 0);
    Shot large = passing(77_fx);
    large.radius = 20_fx;
    CHECK(paid_by(large) == 1);
    large.radius = 47_fx;
    CHECK(paid_by(large) == 0);
}

TEST_CASE("rule 2: 25 rewards fill the meter and 24 do not, each once") {
    State feel;
    for (int i = 0; i < 24; ++i) {
        CHECK(feel.near_miss({}, passing(40_fx, i)) + feel.near_miss({}, passing(40_fx, i)) == 1);
    }
    CHECK(feel.focus(0) == 0.96_fx);
    feel.near_miss({}, passing(40_fx, 24));
    CHECK(feel.focus(0) == 1_fx);
    feel.near_miss({}, passing(40_fx, 25));
    CHECK(feel.focus(0) == 1_fx);
    CHECK(feel.close_calls(0) == 26);
}

TEST_CASE("rule 3: a shot that paid stays in the game's pool as it was") {
    State feel;
    std::vector pool{passing(40_fx)};
    CHECK(feel.near_miss({}, pool) == 1);
    CHECK(pool == std::vector{passing(40_fx)});
    CHECK(feel.has_paid(0, pool[0]));
}

TEST_CASE("rule 4: a shielded ship earns nothing, and the shot keeps its reward") {
    for (const Pay pay : {Pay::on_entry, Pay::on_exit, Pay::on_miss}) {
        State feel{{.near_miss = {.pay = pay}}};
        CHECK(feel.near_miss({.shielded = true}, passing(40_fx)) == 0);
        CHECK(feel.near_miss({}, passing(40_fx)) == 1);
    }
}

TEST_CASE("rule 5: a new serial is a new shot, and a shot left out keeps its mark") {
    State feel;
    for (const std::uint32_t serial : {0U, UINT32_MAX, 0U}) {
        CHECK(feel.near_miss({}, passing(40_fx, 3, serial)) == 1);
        run(feel, 500);
        CHECK(feel.near_miss({}, passing(40_fx, 3, serial)) == 0);
    }
}

TEST_CASE("rule 6: each reward has one cyan cue, and a volley neither buzzes nor masks damage") {
    State feel;
    Ear ear;
    int buzzing = 0;
    for (int tick = 0; tick < 60; ++tick) {
        feel.tick();
        feel.near_miss({}, passing(40_fx, tick));
        ear.listen(feel);
        buzzing += View{feel}.rumble(0) != Motors{} ? 1 : 0;
    }
    CHECK(ear.count(CuePhase::start) == 60);
    CHECK(buzzing == 8);  // Four taps of two ticks.
    for (const PopupView& popup : popups_of(View{feel})) {
        CHECK((popup.color.rgba() >> 8) == 0x00FFFF);
        CHECK(popup.at.x > 40_fx);
    }
    feel.tick();
    feel.rumble(0, {.low = 0.1_fx, .duration = 1_s, .priority = Priority::high});
    feel.near_miss({}, passing(40_fx, 99));
    CHECK(View{feel}.rumble(0) == Motors{0.1_fx, 0_fx});
}

TEST_CASE("rule 7: FOCUS buys a burst or a shield, and too little is refused") {
    State feel;
    feel.add_focus(0, 24);
    const State before = feel;
    const Result refused = feel.spend_focus(0, Boost::shield);
    CHECK(refused.refusal() == Refusal::not_enough_focus);
    CHECK(std::string{refused.message()} == "too little FOCUS for a shield");
    CHECK(feel.spend_focus(4, Boost::burst).refusal() == Refusal::no_such_player);
    CHECK(feel == before);
    CHECK(feel.spend_focus(0, Boost::burst));
    CHECK(feel.focus_points(0) == 12);
    CHECK(feel.boost_left(0, Boost::burst) == 3_s);
    feel.add_focus(0, INT32_MAX);
    CHECK(feel.spend_focus(0, Boost::shield));
    run(feel, 119);
    CHECK(feel.near_miss({}, passing(40_fx)) == 0);
    feel.tick();
    CHECK(feel.near_miss({}, passing(40_fx)) == 1);
}

TEST_CASE("rule 8: a near miss neither raises RISK nor refreshes its timer") {
    State feel;
    feel.add_risk(0);
    run(feel, 100);
    feel.add_risk(0);
    for (int tick = 0; tick < 120; ++tick, feel.tick()) {
        REQUIRE(feel.near_miss({}, passing(40_fx, tick)) == 1);
        REQUIRE(feel.risk(0) == 0.2_fx);
    }
    CHECK(feel.risk(0) == 0_fx);
    feel.add_risk(0);
    CHECK(feel.risk(0) == 0.1_fx);
}

TEST_CASE("paths that miss pay the same at 30, 60 and 120 Hz") {
    Rng rng{10};
    int paying = 0;
    for (int i = 0; i < 300; ++i) {
        const Vec2 from{rng.between(-200_fx, 200_fx), -300_fx};
        const Vec2 to{rng.between(-200_fx, 200_fx), 300_fx};
        const NearMissSettings band{.across = i % 2 == 0 ? 36_fx : 99_fx, .pay = static_cast<Pay>(i % 3)};
        if (paid_by(Shot{.from = from, .to = to}, {.inner = 0_fx, .outer = 31_fx}) == 1) { continue; }
        const int expected = paid_by(Shot{.from = from, .to = to}, band);
        paying += expected;
        for (const int rate : common_rates) {
            State feel{{.tick_rate = rate, .near_miss = band}};
            REQUIRE(std::ssize(fly(feel, from, to, rate)) == expected);
        }
    }
    CHECK(paying > 30);
}

TEST_CASE("paying on exit waits for the shot to leave, and a hit spoils the pass") {
    State entry{{.near_miss = {.pay = Pay::on_entry}}};
    CHECK(fly(entry, {0_fx, -100_fx}, {0_fx, 100_fx}, 20) == std::vector{4});
    State feel{{.near_miss = {.pay = Pay::on_exit}}};
    CHECK(fly(feel, {0_fx, -100_fx}, {0_fx, 100_fx}, 20).empty());
    CHECK(fly(feel, {40_fx, -100_fx}, {40_fx, 100_fx}, 20) == std::vector{14});
}

TEST_CASE("the game learns which of its own shots paid, where and how close") {
    struct Bullet {
        int index;
        Fix x;
    };
    const Bullet pool[] = {{5, 300_fx}, {6, -44_fx}};
    for (const Pay pay : {Pay::on_entry, Pay::on_exit, Pay::on_miss}) {
        State feel{{.near_miss = {.pay = pay}}};
        std::vector<NearMiss> rewards;
        feel.near_miss(
            {.player = 2}, pool, [](const Bullet& bullet) { return passing(bullet.x, bullet.index, 9); },
            [&rewards](const NearMiss& reward) { rewards.push_back(reward); });
        CHECK(rewards == std::vector<NearMiss>{{2, 6, 9, {-44_fx, 0_fx}, 44_fx, 0.5_fx}});
    }
}

TEST_CASE("four players each earn once from one shot") {
    State feel;
    for (const int round : {1, 0}) {
        for (int player = -1; player <= 4; ++player) {
            CHECK(feel.near_miss({.player = player}, passing(40_fx)) == (player >= 0 && player < 4 ? round : 0));
        }
    }
}

TEST_CASE("order, broad phase and the count of calls do not change a byte") {
    Rng rng{11};
    std::vector<Shot> shots;
    shots.reserve(256);
    for (int slot = 0; slot < 256; ++slot) { shots.push_back(passing(rng.between(-100_fx, 100_fx), slot, slot * 7)); }
    State whole;
    CHECK(whole.near_miss({}, std::span<const Shot>{shots}) > 48);
    std::reverse(shots.begin(), shots.end());
    State singly;
    for (const Shot& shot : shots) {
        if (abs(shot.from.x) < 60_fx) { singly.near_miss({}, shot); }
    }
    CHECK(fmt::format("{}", diff(whole, singly)) == "");
}

TEST_CASE("a default radius that would leave no band follows the one that was given") {
    constexpr Settings tight{.near_miss = {.outer = 24_fx}};
    CHECK(validate(tight));
    CHECK(error(near_miss_band(tight).inner, 24.0 * 31 / 57) < 1e-4);
    CHECK(paid_by(passing(20_fx), tight.near_miss) == 1);
    CHECK(NearMissTracker<>{tight.near_miss}.test({}, {}, passing(20_fx)) == 1);
    CHECK(paid_by(passing(12_fx), tight.near_miss) == 0);
    constexpr Settings metres{.pixel = 0.02_fx, .near_miss = {.inner = 2_fx}};
    CHECK(validate(metres));
    CHECK(error(near_miss_band(metres).outer, 2.0 * 57 / 31) < 1e-4);
    CHECK(State{metres}.near_miss({}, passing(3_fx)) == 1);
    CHECK(near_miss_band({.near_miss = {.outer = 32_fx}}).inner == 31_fx);
    CHECK(near_miss_band({.near_miss = {.inner = 30'000_fx}}).outer == Fix::highest());
}

TEST_CASE("a band that is inside out is refused by name, and pays nothing") {
    constexpr Settings wrong{.near_miss = {.inner = 60_fx, .outer = 57_fx}};
    State feel;
    CHECK(std::string{feel.configure(wrong).message()} == "near_miss.inner must not be above near_miss.outer");
    CHECK(feel == State{});
    CHECK(paid_by(passing(58_fx), wrong.near_miss) == 0);
}

TEST_CASE("a laser is a swept capsule that may pay again on a cooldown") {
    const auto beam = [](Fix from, Fix to) {
        return Laser{.from = {{from, -900_fx}, {from, 900_fx}}, .to = {{to, -900_fx}, {to, 900_fx}}, .radius = 10_fx};
    };
    CHECK(paid_by(beam(67_fx, 67_fx)) == 1);
    CHECK(paid_by(beam(68_fx, 68_fx)) == 0);
    CHECK(paid_by(beam(40_fx, 40_fx)) == 0);
    CHECK(paid_by(beam(500_fx, -50_fx)) == 0);  // It swept across the ship.
    CHECK(paid_by(Laser{.from = {{-500_fx, -900_fx}, {-500_fx, -40_fx}},
                        .to = {{500_fx, -900_fx}, {500_fx, -40_fx}}}) == 1);
    for (const Duration cooldown : {250_ms, endless}) {
        State feel{{.near_miss = {.laser_cooldown = cooldown}}};
        for (int tick = 0; tick < 60; ++tick, feel.tick()) { feel.near_miss({}, beam(50_fx, 50_fx)); }
        CHECK(feel.close_calls(0) == (cooldown == endless ? 1 : 4));
    }
}

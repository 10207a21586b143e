#include "../support.hpp"

namespace pool_test {

Shot resting(Id slot, Id serial = 0) { return {slot, serial, {40_fx}, {40_fx}}; }

std::vector<Shot> crowd_of(int first, int count) {
    std::vector<Shot> shots;
    shots.reserve(static_cast<std::size_t>(count));
    for (int slot = first; slot < first + count; ++slot) { shots.push_back(resting(slot, slot * 3)); }
    return shots;
}

static_assert(sizeof(detail::ShotMark) == 8);

TEST_CASE("every shot and laser of a pool of any size pays once, in a state and in a tracker") {
    for (const std::uint32_t stride : {1U, 65'536U, 4'000'037U}) {
        State feel;
        NearMissTracker<> grazes;
        int paid[4] = {};
        for (std::uint32_t i = 0; i < 1000; ++i) {
            const Segment beam{{40_fx, -99_fx}, {40_fx, 99_fx}};
            const Laser laser{i * stride, 0, beam, beam};
            for (int step = 0; step < 2; ++step) {
                feel.tick();
                paid[0] += feel.near_miss({}, resting(i * stride));
                paid[1] += feel.near_miss({}, laser);
                paid[2] += grazes.test(feel.now(), {}, resting(i * stride));
                paid[3] += grazes.test(feel.now(), {}, laser);
            }
            REQUIRE(feel.has_paid(0, resting(i * stride)));
            REQUIRE(!feel.has_paid(0, resting(i * stride, 1)));
        }
        CHECK(std::ranges::count(paid, 1000) == 4);
        CHECK(feel.dropped().shots + feel.dropped().lasers + grazes.dropped() == 0);
    }
}

TEST_CASE("with more shots near than there is room for, none pays twice and the rest are counted") {
    State feel;
    std::vector<Shot> shots = crowd_of(5000, 300);
    CHECK(feel.near_miss({}, shots) == 256);
    CHECK(feel.dropped().shots == 44);
    for (int step = 0; step < 10; ++step) {
        std::ranges::reverse(shots);
        run(feel, step == 4 ? 400 : 1);  // The game tests nothing for a while.
        CHECK(feel.near_miss({.shielded = step == 6 || step == 7}, shots) == 0);
    }
    // Once some have gone, those that waited are paid.
    std::erase_if(shots, [](const Shot& shot) { return shot.slot.value < 5100; });
    for (int step = 0; step < 4; ++step) {
        feel.tick();
        feel.near_miss({}, shots);
    }
    CHECK(feel.close_calls(0) == 300);
}

TEST_CASE("lasers past the room wait for it, and are counted") {
    State feel;
    const Segment beam{{40_fx, -99_fx}, {40_fx, 99_fx}};
    for (int call = 0; call < 20; ++call) { feel.near_miss({}, Laser{100 + call % 10, 0, beam, beam}); }
    CHECK(feel.close_calls(0) == 8);
    CHECK(feel.dropped().lasers == 4);
}

TEST_CASE("a shot keeps its mark while it stays near, or until 250 others have come") {
    State feel;
    CHECK(feel.near_miss({}, {{resting(0), resting(1)}}) == 2);
    for (int other = 2; other < 2000; ++other) {
        // Long stretches in which only the first is near.
        for (int step = 0; step < (other % 200 == 0 ? 300 : 1); ++step) {
            feel.tick();
            REQUIRE(feel.near_miss({}, resting(0)) == 0);
        }
        REQUIRE(feel.near_miss({}, resting(other)) == 1);
        if (other % 250 == 0) { REQUIRE(feel.near_miss({}, resting(1)) == 0); }
    }
}

TEST_CASE("the order of a step's shots and players does not matter in a table that is full of old marks") {
    for (const Pay pay : {Pay::on_entry, Pay::on_exit, Pay::on_miss}) {
        NearMissTracker<> forward{{.pay = pay}};
        NearMissTracker<> backward{{.pay = pay}};
        Rng rng{4};
        int paid = 0;
        for (int step = 0; step < 200; ++step) {
            // Eight are born in each step, and fall past both ships in eight steps.
            std::vector<Shot> shots;
            for (int id = step * 8; id < step * 8 + 64; ++id) {
                const Fix x{id * 37 % 120 - 60};
                const Fix y{(step - id / 8) * 20 + 60};
                shots.push_back({id % 2 == 0 ? id % 700 : id * 99'991, id, {x, y}, {x, y + 20_fx}});
            }
            const Time now = at(1_frames * step);
            const Ship ships[] = {{}, {.player = 3, .from = {20_fx}, .to = {20_fx}}};
            for (const Ship& ship : ships) { paid += forward.test(now, ship, shots); }
            std::ranges::rotate(shots, shots.begin() + rng.below(64));
            std::ranges::reverse(shots);
            for (const Shot& shot : shots) {
                for (const int player : {1, 0}) { backward.test(now, ships[player], shot); }
            }
            REQUIRE((forward == backward));
        }
        CHECK(paid > 1000);
        CHECK(forward.dropped() == 0);
    }
}

TEST_CASE("four players who graze one shot at once each learn their own distance on exit") {
    NearMissTracker<1> grazes{{.pay = Pay::on_exit}};
    std::vector<double> distances;
    for (int step = -4; step < 4; ++step) {
        for (int player = 0; player < 4; ++player) {
            const Vec2 ship{Fix{33 + 5 * player}};
            const Shot shots[] = {{0, 77, {0_fx, Fix{20 * step}}, {0_fx, Fix{20 * step + 20}}}};
            grazes.test(at(1_frames * step), {player, ship, ship}, shots, {}, [&](const NearMiss& reward) {
                distances.push_back(reward.distance.to_double());
                CHECK(error(reward.distance, 33 + 5 * reward.player) < 26.0 / 252);
            });
        }
    }
    CHECK(distances.size() == 4);
    CHECK(grazes.has_paid({}, 2, resting(0, 77)));
    CHECK(!grazes.has_paid({}, 2, resting(0, 78)));
}

}  // namespace pool_test

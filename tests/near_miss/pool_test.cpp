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

TEST_CASE("a shot keeps its mark while it stays near, or until 120 others have come") {
    State feel;
    CHECK(feel.near_miss({}, {{resting(0), resting(1)}}) == 2);
    for (int other = 2; other < 2000; ++other) {
        // Long stretches in which only the first is near.
        for (int step = 0; step < (other % 200 == 0 ? 300 : 1); ++step) {
            feel.tick();
            REQUIRE(feel.near_miss({}, resting(0)) == 0);
        }
        REQUIRE(feel.near_miss({}, resting(other)) == 1);
        if (other % 120 == 0) { REQUIRE(feel.near_miss({}, resting(1)) == 0); }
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

/// The ship visits each of a row of standing things in turn, and the game passes them all in each step.
template <class T>
void check_laps(const std::vector<T>& pool, int room) {
    State feel;
    NearMissTracker<> grazes;
    std::vector<int> times(pool.size());
    int tracked = 0;
    for (int lap = 0; lap < 3; ++lap) {
        for (int i = 0; i < std::ssize(pool); ++i) {
            feel.tick();
            const Ship ship{.from = {Fix{i * 100}}, .to = {Fix{i * 100}}};
            times[static_cast<std::size_t>(i)] += feel.near_miss(ship, pool);
            tracked += grazes.test(feel.now(), ship, pool);
        }
    }
    CHECK(std::ranges::count(times, 1) == room);
    CHECK(std::ranges::max(times) == 1);
    CHECK(tracked == room);
    CHECK(feel.dropped().shots + feel.dropped().lasers == 3 * (std::ssize(pool) - room));
    CHECK(grazes.dropped() == 3 * (std::ssize(pool) - room));
}

TEST_CASE("a live shot or laser never pays twice, however far it has been, and those with no room are counted") {
    for (const int stride : {1, 7, 299, 70'001}) {
        std::vector<Shot> mines;
        std::vector<Laser> fences;
        for (int i = 0; i < 300; ++i) {
            const int slot = stride > 300 ? i * stride : i * stride % 300;
            const Vec2 place{Fix{i * 100}, 40_fx};
            const Segment beam{place, {place.x, 99_fx}};
            mines.push_back({slot, i, place, place});
            if (i < 9) { fences.push_back({slot, i, beam, beam}); }
        }
        check_laps(mines, 256);
        check_laps(fences, 8);
    }
}

TEST_CASE("shots that have gone give up their rows, and older ones that live keep theirs") {
    enum class Gone : std::uint8_t { left_out, friendly, reused };
    for (const Gone gone : {Gone::left_out, Gone::friendly, Gone::reused}) {
        State feel;
        std::vector<Shot> pool;
        for (int slot = 0; slot < 1000; ++slot) {
            feel.tick();
            pool.push_back(resting(slot));
            REQUIRE(feel.near_miss({}, pool) == 1);
            pool.back().from = pool.back().to = {900_fx};
            if (slot < 100) { continue; }
            pool.back().hostile = gone != Gone::friendly;
            pool.back().serial = gone == Gone::reused ? 1 : 0;
            if (gone == Gone::left_out) { pool.pop_back(); }
        }
        feel.tick();
        for (int slot = 0; slot < 100; ++slot) { REQUIRE(feel.near_miss({}, resting(slot)) == 0); }
        CHECK(feel.dropped().shots == 0);
    }
}

TEST_CASE("a pool that is no larger than the room loses no mark, though only its near shots are passed") {
    for (const Duration cooldown : {endless, 1_frames * 600}) {
        State feel{{.near_miss = {.laser_cooldown = cooldown}}};
        const Segment beam{{40_fx, -99_fx}, {40_fx, 99_fx}};
        for (int step = 0; step < 1024; ++step) {
            feel.tick();
            const Laser laser{step % 8, 0, beam, beam};
            const bool is_due = cooldown == endless ? step < 8 : step % 600 < 8;
            REQUIRE(feel.has_paid(0, resting(step % 256)) == (step >= 256));
            REQUIRE(feel.near_miss({}, resting(step % 256)) == (step < 256 ? 1 : 0));
            REQUIRE(feel.near_miss({}, laser) == (is_due ? 1 : 0));
        }
        CHECK(feel.dropped().shots + feel.dropped().lasers == 0);
    }
}

TEST_CASE("steps in which only shots are tested forget no laser") {
    State feel;
    const Segment beam{{40_fx, -99_fx}, {40_fx, 99_fx}};
    for (int step = 0; step < 40; ++step) {
        feel.tick();
        feel.near_miss({}, resting(0));
        for (int slot = 100; step % 5 == 0 && slot < 108; ++slot) { feel.near_miss({}, Laser{slot, 0, beam, beam}); }
    }
    CHECK(feel.close_calls(0) == 9);
}

TEST_CASE("an old shot that comes back beside a new one pays the same in either order") {
    State feel;
    for (int slot = 0; slot < 600; ++slot) {
        feel.tick();
        for (const int old : {0, slot / 2, slot - 129, slot - 193}) {
            State forward = feel;
            State backward = feel;
            const Shot back = resting(std::max(old, 0));
            REQUIRE(forward.near_miss({}, {{back, resting(900)}}) == backward.near_miss({}, {{resting(900), back}}));
            REQUIRE(forward.dropped().shots + backward.dropped().shots == 0);
            REQUIRE(gameplay_checksum(forward) == gameplay_checksum(backward));
        }
        REQUIRE(feel.near_miss({}, resting(slot)) == 1);
    }
}

TEST_CASE("a tracker that pays on entry, with a row for each slot, needs no time") {
    NearMissTracker<8> grazes{{.pay = Pay::on_entry}};
    for (int call = 0; call < 160; ++call) {
        REQUIRE(grazes.test({}, {}, resting(call % 8, call / 16)) == (call % 16 < 8 ? 1 : 0));
    }
    const Segment beam{{40_fx, -99_fx}, {40_fx, 99_fx}};
    CHECK(grazes.test({}, {}, Laser{0, 0, {{50_fx, -99_fx}, {50_fx, 99_fx}}, beam}) == 1);
    CHECK(grazes.dropped() == 0);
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

TEST_CASE("each of a stream of 1,000 shots pays once, while all that have flown by are still passed") {
    State feel;
    std::vector<Shot> shots;
    int paid = 0;
    for (int tick = 0; tick < 1030; ++tick, feel.tick()) {
        if (tick < 1000) { shots.push_back({tick, 1, {40, -110}, {40, -100}}); }
        for (Shot& shot : shots) { shot.from = std::exchange(shot.to, shot.to + Vec2{0, 10}); }
        paid += feel.near_miss({}, shots);
    }
    CHECK((paid == 1000 && feel.dropped().shots == 0));
}

}  // namespace pool_test

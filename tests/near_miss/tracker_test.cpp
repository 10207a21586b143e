#include "../random_bundles.hpp"

static_assert(std::is_trivially_copyable_v<NearMissTracker<256>> &&
              std::has_unique_object_representations_v<NearMissTracker<256>>);
static_assert(NearMissTracker<1, 0>{}.test({}, {}, Shot{.from = {40_fx, -99_fx}, .to = {40_fx, 99_fx}}) == 1);

TEST_CASE("a NearMissTracker pays the same shots and lasers as a state") {
    std::size_t paid = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Dice dice{seed};
        const NearMissSettings band{.across = dice.pick({40_fx, 99_fx}),
                                    .pay = dice.pick({Pay::on_entry, Pay::on_exit, Pay::on_miss}),
                                    .laser_cooldown = dice.pick({100_ms, endless})};
        State feel{{.near_miss = band}};
        NearMissTracker<256> grazes{band};
        std::vector<NearMiss> from_state;
        std::vector<NearMiss> from_tracker;
        const auto point = [&dice] { return Vec2{Fix{dice.below(240) - 120}, Fix{dice.below(240) - 120}}; };
        for (int tick = 0; tick < 300; ++tick, feel.tick()) {
            const Ship ship{dice.below(6) - 1, point() / 9_fx, point() / 9_fx, dice.one_in(9)};
            std::vector<Shot> shots(9);
            for (Shot& shot : shots) {
                shot = {dice.below(270), dice.below(2), point(), point(), 2_fx, !dice.one_in(9)};
            }
            const Segment beam{point(), point()};
            const Laser laser{dice.below(9), dice.below(2), beam, beam};
            const Time now = feel.world_now();
            REQUIRE(grazes.test(now, ship, shots, {}, [&](const NearMiss& reward) {
                from_tracker.push_back(reward);
            }) == feel.near_miss(ship, shots, {}, [&](const NearMiss& reward) { from_state.push_back(reward); }));
            REQUIRE(grazes.test(now, ship, laser) == feel.near_miss(ship, laser));
            REQUIRE(grazes.has_paid(now, ship.player, shots[0]) == feel.has_paid(ship.player, shots[0]));
            REQUIRE(grazes.has_paid(now, ship.player, laser) == feel.has_paid(ship.player, laser));
        }
        CHECK(from_tracker == from_state);
        CHECK(grazes.dropped() == feel.dropped().shots + feel.dropped().lasers + feel.dropped().players);
        paid += from_state.size();
    }
    CHECK(paid > 2000);
}

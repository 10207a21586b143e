#include <array>

#include "../save/games.hpp"
#include "../walks.hpp"

namespace {

struct Arena {
    State feel;
    std::array<Vec2, 2> bodies{};
    float heat = 0;

    static constexpr void fields(auto&& field) {
        field("feel", &Arena::feel);
        field("bodies", &Arena::bodies);
        field("heat", &Arena::heat);
    }
};

void arena_step(Arena& arena, std::int64_t tick) {
    arena.feel.tick();
    arena.bodies[1].x += arena.feel.rng().between(-1_fx, 1_fx);
    if (tick % 10 == 0) { arena.feel.play(presets::heavy_hit, a_hit); }
}

}  // namespace

TEST_CASE("a diff names each field with both values") {
    Arena a;
    Arena b;
    CHECK(diff(a, b).empty());
    a.feel.flash(3, white, 2_frames);
    b.feel = a.feel;
    detail::Access::data(b.feel).cosmetics.actor_effects.storage[0].color = 0x11223344;
    b.bodies[1].y = -0.5_fx;
    b.heat = 1;
    CHECK(fmt::format("{}", diff(a, b)) ==
          "feel.cosmetics.actor_effects[0].color: #FFFFFFFF != #11223344\n"
          "bodies[1].y: 0 != -0.5\n"
          "heat: 0 (double 0x0000000000000000) != 1 (double 0x3FF0000000000000)");
}

TEST_CASE("one extra flash in one of two states is one row and one play") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const State plain = games::played_game(seed, 8).feel;
        State flashed = plain;
        flashed.flash(seed % 3, white, 7_frames);
        const Differences more = diff(flashed, plain);
        const Differences fewer = diff(plain, flashed);
        REQUIRE(more.count() == 2);
        REQUIRE(fewer.count() == 2);
        CHECK(std::string{more.begin()->field()}.starts_with("cosmetics.actor_effects["));
        CHECK(std::string{more.begin()->a()}.starts_with(fmt::format("flash owner={} play=", seed % 3)));
        CHECK(std::string{more.begin()->b()} == "none");
        CHECK(std::string{more.begin()[1].field()}.starts_with("cosmetics.plays["));
        CHECK(fmt::format("{}", fewer)
                  .starts_with(fmt::format("{}: none != {}", more.begin()->field(), more.begin()->a())));
    }
}

TEST_CASE("any one row that is missing is one difference, even among the rows of one play") {
    int rows = 0;
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        Dice dice{seed};
        State whole;
        whole.play(dice.bundle(1), a_hit);
        whole.play(dice.bundle(1), a_hit);
        whole.play({.hit_pause = {.duration = 1_s, .delay = 1_s, .cooldown = 1_s},
                    .target_pause = {.duration = 2_s, .delay = 1_s}},
                   a_hit);
        State less = whole;
        walks::each_section(detail::Access::data(less), "", [&]<class Part>(const char* name, Part&& part) {
            using Table = std::remove_cvref_t<Part>;
            if constexpr (
                requires { precedes(part.storage[0], part.storage[0]); } &&
                !requires { Table::RowType::bookkeeping; }) {
                for (std::uint32_t i = 0; i < part.counts.rows; ++i) {
                    // What is over is kept only for presenters, and is no difference.
                    const int differences = detail::is_spent(detail::value_of(part.storage[i])) ? 0 : 1;
                    rows += differences;
                    part.ref().keep([&](const auto& row) { return &row != part.storage + i; });
                    INFO(std::string{name}, ": ", diff(whole, less));
                    CHECK(diff(whole, less).count() == differences);
                    CHECK(diff(less, whole).count() == differences);
                    less = whole;
                }
            }
        });
    }
    CHECK(rows > 200);
}

TEST_CASE("a field is compared with that of the same row, wherever it sits") {
    State a;
    a.hit_pause(5, 2_frames);
    State b;
    b.hit_pause(1, 2_frames);
    b.hit_pause(5, 3_frames);
    CHECK(fmt::format("{}", diff(a, b)) ==
          "gameplay.clocks.pauses.paused_actors[0]: none != actor=1\n"
          "gameplay.clocks.pauses.paused_actors[0].steps.left: 2 != 3");
}

TEST_CASE("a diff is empty, and two dumps are equal, just when the checksums are") {
    Dice dice{3};
    const Bundle bundles[] = {dice.bundle(4), dice.bundle(4), dice.bundle(4)};
    const auto any_state = [&] {
        State feel;
        for (int i = 0; i < 2; ++i) { feel.play(bundles[dice.below(3)], a_hit); }
        return feel;
    };
    int equal = 0;
    for (int round = 0; round < 60; ++round) {
        const State a = any_state();
        const State b = any_state();
        const bool same = checksum(a) == checksum(b);
        equal += same ? 1 : 0;
        CHECK(diff(a, b).empty() == same);
        CHECK((games::lines_of(a) == games::lines_of(b)) == same);
    }
    CHECK(equal > 5);
    CHECK(equal < 55);
}

TEST_CASE("a long diff counts what it does not keep, and a struct with no list is compared by byte") {
    State busy;
    for (int actor = 0; actor < 20; ++actor) { busy.flash(actor, white, 2_frames); }
    int all = 0;
    diff(busy, State{}, [&all](const Difference& /*difference*/) { ++all; });
    CHECK(diff(busy, State{}).count() == all);
    CHECK(fmt::format("{}", diff(busy, State{})).ends_with(fmt::format("and {} more", all - 16)));
    struct Plain {
        std::uint8_t a, b;
    };
    CHECK(fmt::format("{}", diff(Plain{1, 2}, Plain{1, 3})) == "bytes[1]: 2 != 3");
}

TEST_CASE("the sync test passes a pure step, and rolls back as far as it says") {
    Arena arena;
    int steps = 0;
    const SyncResult result = sync_test(arena,
                                        [&steps](Arena& game, std::int64_t tick) {
                                            ++steps;
                                            arena_step(game, tick);
                                        },
                                        {.ticks = 100, .rollback = 8});
    CHECK(fmt::format("{}", result) == "in sync through tick 100");
    CHECK(arena.feel.tick_count() == 100);
    CHECK(steps == 100 * 2 + 36 + 92 * 8);
}

TEST_CASE("the sync test catches a counter that lives outside the state") {
    Arena arena;
    int combo = 0;
    const SyncResult result = sync_test(arena, [&combo](Arena& game, std::int64_t tick) {
        arena_step(game, tick);
        if (tick == 37) { game.feel.add_focus(0, ++combo); }
    });
    CHECK(fmt::format("{}", result) == "desync at tick 37, feel.gameplay.near_misses.meters[0].focus: 1 != 2");
}

TEST_CASE("the sync test catches what only a deep rollback shows") {
    Arena arena;
    std::int64_t newest = 0;
    const SyncResult result = sync_test(arena, [&newest](Arena& game, std::int64_t tick) {
        newest = std::max(newest, tick);
        if (tick == 20 && newest >= 25) { game.heat = 1; }
    });
    CHECK(!result);
    CHECK(result.tick == 25);
}

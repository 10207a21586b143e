#include <fstream>

#include "../support.hpp"
#include "grazed_game.hpp"

TEST_CASE("a game that release 1.1 saved keeps its marks, its band and its rule") {
    std::ifstream file{THWACK_SOURCE_DIR "/tests/fixtures/game-v1-marks.thwk", std::ios::binary};
    const std::vector<char> bytes{std::istreambuf_iterator<char>{file}, {}};
    grazed::Game game;
    REQUIRE(load(game, std::as_bytes(std::span{bytes})));
    grazed::Game used;
    used.grazes.test(at(5_s), {}, grazed::passing(1));
    used.grazes.test(at(5_s), {.player = 9}, grazed::passing(1));
    used.feel.tick();
    used.feel.near_miss({}, grazed::passing(1));
    REQUIRE(load(used, std::as_bytes(std::span{bytes})));
    CHECK(diff(used, game).empty());
    CHECK(game.feel.settings().near_miss == NearMissSettings{.inner = 31, .outer = 57, .pay = Pay::on_entry});
    CHECK(game.grazes.has_paid(at(999_ms), 1, grazed::laser));
    CHECK(!game.grazes.has_paid(at(1_s), 1, grazed::laser));
    for (int player = 0; player < 8; ++player) {
        CHECK(game.feel.near_miss({.player = player}, grazed::laser) == (player == 6 ? 0 : 1));
        for (int slot = 0; slot < 256; ++slot) {
            const int due = slot % 5 == 0 && slot % 8 == player ? 0 : 1;
            REQUIRE(game.feel.near_miss({.player = player}, grazed::passing(slot)) == due);
            REQUIRE(game.grazes.test({}, {.player = player}, grazed::passing(slot)) == due);
        }
    }
    const Shot left[] = {{299, 4, grazed::leaving.to, {35_fx, 99_fx}}};
    Fix distance;
    game.grazes.test({}, {.player = 2}, left, {}, [&distance](const NearMiss& reward) { distance = reward.distance; });
    CHECK(error(distance, 35) < 26.0 / 252);

    std::vector<std::byte> again(save_size(game));
    grazed::Game loaded;
    REQUIRE(load(loaded, save(game, again)));
    CHECK(diff(loaded, game).empty());
}

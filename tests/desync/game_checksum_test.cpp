#include <cstring>

#include "../save/games.hpp"

TEST_CASE("the least change to any field of a game changes its checksums, but for a handle's cosmetic half") {
    games::Box<std::array<games::Fighter, 2>> fighters{games::played_game(1).fighters};
    const auto original = fighters;
    games::with_each_changed(fighters, "", [&](const std::string& path) {
        INFO(path);
        CHECK(checksum(fighters) != checksum(original));
        CHECK(checksum32(fighters) != checksum32(original));
        CHECK((gameplay_checksum(fighters) == gameplay_checksum(original)) == path.ends_with("swing.cosmetic"));
    });
}

TEST_CASE("a game's checksums see into its states, its arrays and its floats") {
    const games::Game original = games::played_game(2);
    const auto shows = [&original](auto change) {
        games::Game changed = original;
        change(changed);
        return checksum(changed) != checksum(original) && gameplay_checksum(changed) != gameplay_checksum(original);
    };
    CHECK(shows([](games::Game& game) { game.feel.hit_pause(9, 1_s); }));
    CHECK(shows([](games::Game& game) { game.menu.rng().next(); }));
    CHECK(shows([](games::Game& game) { game.parts.grazes = {}; }));
    CHECK(shows([](games::Game& game) { std::swap(game.grid[0][1], game.grid[1][0]); }));
    CHECK(shows([](games::Game& game) { games::nudge(game.heat); }));
    CHECK(shows([](games::Game& game) { games::nudge(game.clock); }));
    CHECK(checksum(games::Box<float>{0.0F}) != checksum(games::Box<float>{-0.0F}));
    CHECK(checksum(games::Box<OptionalId>{}) != checksum(games::Box<OptionalId>{0}));
}

TEST_CASE("a peer with more effects has the same gameplay checksum") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const games::Game plain = games::played_game(seed);
        const games::Game fancy = games::played_game(seed, 30, true);
        REQUIRE(plain.fighters != fancy.fighters);
        CHECK(gameplay_checksum(plain) == gameplay_checksum(fancy));
        CHECK(checksum(plain) != checksum(fancy));
    }
    CHECK(gameplay_checksum(games::Box<Settings>{{.cameras = 2}}) == gameplay_checksum(games::Box<Settings>{}));
    CHECK(gameplay_checksum(games::Box<Settings>{{.seed = 2}}) != gameplay_checksum(games::Box<Settings>{}));
}

TEST_CASE("neither padding, nor an integer's width, nor the sign of char shows in a checksum or a save") {
    const auto alike = [](const auto& one, const auto& other) {
        return checksum(one) == checksum(other) && games::save_of(one) == games::save_of(other) &&
               games::lines_of(one) == games::lines_of(other);
    };
    CHECK(alike(games::Box<std::int32_t>{-5}, games::Box<std::int64_t>{-5}));
    CHECK(alike(games::Box<std::uint32_t>{UINT32_MAX}, games::Box<std::uint64_t>{UINT32_MAX}));
    CHECK(alike(games::Box<char>{'\xE9'}, games::Box<unsigned char>{0xE9}));

    const games::Fighter clean;
    games::Fighter dirty;
    static_assert(offsetof(games::Fighter, health) == 4);
    std::memset(reinterpret_cast<char*>(&dirty) + 1, 0xAB, 3);
    CHECK(alike(clean, dirty));
}

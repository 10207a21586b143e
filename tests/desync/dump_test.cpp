#include "../save/games.hpp"

namespace {

/// The lines that only the first dump has.
std::vector<std::string> lines_only_in(const auto& one, const auto& other) {
    std::vector<std::string> mine = games::lines_of(one);
    std::vector<std::string> theirs = games::lines_of(other);
    std::ranges::sort(mine);
    std::ranges::sort(theirs);
    std::vector<std::string> only;
    std::ranges::set_difference(mine, theirs, std::back_inserter(only));
    return only;
}

struct Wordy {
    static constexpr const char* name =
        "the_number_of_times_that_the_second_player_has_landed_a_heavy_hit_on_the_first_player_while_both_were_in_the_"
        "air_during_the_last_round";
    int value = 12345;

    static constexpr void fields(auto&& field) { field(name, &Wordy::value); }
};

}  // namespace

TEST_CASE("a dump has one field to a line") {
    games::Game game;
    game.fighters[0].health = 54;
    game.fighters[1].at.y = -0.5_fx;
    game.grid[1][0] = -3;
    game.leader = 2;
    game.feel.hit_pause(7, 4_frames);
    game.parts.grazes.test({}, Ship{}, Shot{.slot = 2, .serial = 5, .from = {40_fx}, .to = {40_fx}});
    std::string text;
    for (const std::string& line : lines_only_in(game, games::Game{})) { text += line + "\n"; }
    CHECK(text ==
          "feel.gameplay.clocks.pauses.paused_actors[actor=7].actor = 7\n"
          "feel.gameplay.clocks.pauses.paused_actors[actor=7].exempts = 0\n"
          "feel.gameplay.clocks.pauses.paused_actors[actor=7].priority = normal\n"
          "feel.gameplay.clocks.pauses.paused_actors[actor=7].steps.left = 4\n"
          "feel.gameplay.clocks.pauses.paused_actors[actor=7].steps.now = 0\n"
          "fighters[0].health = 54\n"
          "fighters[1].at.y = -0.5\n"
          "grid[1][0] = -3\n"
          "leader = 2\n"
          "parts.grazes.marks.shots[id=2].age = 0\n"
          "parts.grazes.marks.shots[id=2].check = 387276917\n"  // 5 * 0x9E3779B1, in 32 bits.
          "parts.grazes.marks.shots[id=2].id = 2\n"
          "parts.grazes.marks.shots[id=2].standings = 1\n");
}

TEST_CASE("the least change to a field changes its line of the dump and no other") {
    games::Fighter fighter = games::played_game(1).fighters[0];
    const games::Fighter original = fighter;
    games::with_each_changed(fighter, "", [&](const std::string& path) {
        const std::vector<std::string> changed = lines_only_in(fighter, original);
        REQUIRE(changed.size() == 1);
        CHECK(changed[0].starts_with(path + " = "));
    });
}

TEST_CASE("the dump of a state with one more flash only has the lines of that row and its play more") {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const State plain = games::played_game(seed, 8).feel;
        State flashed = plain;
        flashed.flash(0, white, 7_frames);
        CHECK(lines_only_in(plain, flashed).empty());
        const std::vector<std::string> extra = lines_only_in(flashed, plain);
        CHECK(!extra.empty());
        for (const std::string& line : extra) {
            CHECK((line.starts_with("cosmetics.actor_effects[flash owner=0 play=") ||
                   line.starts_with("cosmetics.plays[play=")));
        }
    }
}

TEST_CASE("a dump leaves out what checksums leave out") {
    State feel;
    feel.stop(feel.flash(1, white, 2_frames));
    feel.forget(1);
    REQUIRE(feel != State{});
    REQUIRE(checksum(feel) == checksum(State{}));
    CHECK(games::lines_of(feel) == games::lines_of(BasicState<capacities::none>{}));
}

TEST_CASE("a path that is too long for a line is cut, and its value is not") {
    CHECK(games::lines_of(Wordy{})[0] == std::string(Wordy::name, 124) + "... = 12345");
}

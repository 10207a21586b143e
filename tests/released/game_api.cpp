// The calls on a game's own struct and its rules, which give the same bits in every release.

#include <array>
#include <thwack/thwack.hpp>

using namespace thwack;

namespace {

struct Score {
    long points = -5;
    std::size_t lives = 3;
    char initial = '\xE9';
    float heat = 0.1F;
    std::array<Vec2, 2> bodies = {Vec2{}, Vec2{}};
    Spring scale = {};

    static constexpr void fields(auto&& field) {
        field("points", &Score::points);
        field("lives", &Score::lives);
        field("initial", &Score::initial);
        field("heat", &Score::heat);
        field("bodies", &Score::bodies);
        field("scale", &Score::scale);
    }
};

using Feel = BasicState<capacities::none>;

struct Game {
    Feel feel;
    Score score;

    static constexpr void fields(auto&& field) {
        field("feel", &Game::feel);
        field("score", &Game::score);
    }
};

/// The same on every platform.
constexpr bool gives_pinned_bits() {
    std::byte buffer[512] = {};
    std::uint64_t sum = 0;
    for (const std::byte byte : save(Score{}, buffer)) { sum = sum * 257 + static_cast<unsigned>(byte); }
    return checksum(Score{}) == 0xC0A1843BFABFBFC3 && sum == 0x6935A57B1CE23FCA;
}
static_assert(gives_pinned_bits());

constexpr bool round_trips() {
    Game game;
    game.feel.tick();
    game.score.points = 7;
    std::byte buffer[Feel::max_save_size + 512] = {};
    Game loaded;
    int lines = 0;
    dump(game.score, [&lines](const char* /*line*/) { ++lines; });
    return load(loaded, save(game, buffer)) && save_size(game) > save_size(game.feel) && lines > 0 &&
           checksum(loaded) == checksum(game) && checksum32(loaded) == checksum32(game) &&
           gameplay_checksum(loaded) == gameplay_checksum(game);
}
static_assert(round_trips());

static_assert(fingerprint(Feel{}, presets::heavy_hit, 3) != fingerprint(Feel{}, presets::heavy_hit, 4));
static_assert(gameplay_fingerprint(Feel{}, Score{}) != gameplay_fingerprint(Feel{{.seed = 1}}, Score{}));
static_assert(lobby_fingerprint(Feel{}, Tiers{}) == lobby_fingerprint(Feel{{.seed = 1}}, Tiers{}));

// A class that is derived from a state is taken as that state.
struct Extended : Feel {};
static_assert(checksum(Extended{}) == checksum(Feel{}));

}  // namespace

int main() { return gives_pinned_bits() && round_trips() ? 0 : 1; }

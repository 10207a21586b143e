#include <fstream>

#include "games.hpp"

namespace {

/// Writes a game's save from what docs/formats.md says, with none of the library's code.
class Tree {
public:
    enum Kind { natural, negative, boolean, float32, float64, fix, duration, fields = 11, array, table, state };

    Tree& node(int kind, std::uint64_t number) {
        put(body_, static_cast<std::uint64_t>(kind), 1);
        do {
            put(body_, number % 128 + (number < 128 ? 0 : 128), 1);
            number /= 128;
        } while (number > 0);
        return *this;
    }
    Tree& name(std::string_view text) {
        std::uint32_t hash = 2166136261;
        for (const char letter : text) { hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619; }
        put(body_, hash, 4);
        return *this;
    }
    Tree& raw(std::span<const std::byte> bytes) {
        body_.insert(body_.end(), bytes.begin(), bytes.end());
        return *this;
    }
    /// Begins a struct that has only this field.
    Tree& only(std::string_view field) { return node(fields, 1).name(field); }

    [[nodiscard]] std::vector<std::byte> sealed(std::uint64_t version = 1) const {
        std::vector<std::byte> bytes;
        for (const char letter : std::string_view{"THWG"}) { bytes.push_back(static_cast<std::byte>(letter)); }
        put(bytes, version, 4);
        put(bytes, body_.size() + 20, 4);
        put(bytes, crc(bytes), 4);
        bytes.insert(bytes.end(), body_.begin(), body_.end());
        put(bytes, crc(body_), 4);
        return bytes;
    }

private:
    static void put(std::vector<std::byte>& to, std::uint64_t value, int bytes) {
        for (; bytes > 0; --bytes, value /= 256) { to.push_back(static_cast<std::byte>(value % 256)); }
    }
    static std::uint32_t crc(const std::vector<std::byte>& bytes) {
        std::uint32_t rest = UINT32_MAX;
        for (const std::byte byte : bytes) {
            rest ^= static_cast<std::uint32_t>(byte);
            for (int bit = 0; bit < 8; ++bit) { rest = rest / 2 ^ (rest % 2 == 1 ? 0xEDB88320 : 0); }
        }
        return ~rest;
    }

    std::vector<std::byte> body_;
};

/// What `load` says to these bytes, which must leave the game alone.
std::string game_refusal(std::span<const std::byte> bytes) {
    static const games::Game before = games::played_game(99);
    games::Game game = before;
    const Result result = load(game, bytes);
    CHECK((game == before));
    return fmt::format("{}: {}", result.refusal(), result);
}
std::string game_refusal(const Tree& tree) { return game_refusal(tree.sealed()); }

std::string cannot_hold(std::string_view field) {
    return fmt::format("invalid_state: the save holds a value that this field cannot ({})", field);
}

}  // namespace

TEST_CASE("a game loads as it was saved, over whatever was there") {
    games::Game loaded;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const games::Game game = games::played_game(seed, static_cast<int>(seed * 7 % 40));
        REQUIRE(fmt::format("{}", load(loaded, games::save_of(game))) == "ok");
        CHECK(fmt::format("{}", diff(loaded, game)) == "");
        CHECK((loaded == game));
    }
}

TEST_CASE("the ends of each number's range, and a NaN, survive a save") {
    const auto survives = []<class T>(T value) {
        games::Box<T> loaded;
        using Bits = std::array<std::byte, sizeof(T)>;
        return load(loaded, games::save_of(games::Box<T>{value})) &&
               std::bit_cast<Bits>(loaded.value) == std::bit_cast<Bits>(value);
    };
    CHECK(survives(INT64_MIN));
    CHECK(survives(INT64_MAX));
    CHECK(survives(UINT64_MAX));
    CHECK(survives(std::int8_t{-128}));
    CHECK(survives(std::byte{255}));
    CHECK(survives(Fix::lowest()));
    CHECK(survives(-endless));
    CHECK(survives(std::bit_cast<float>(0xFFC00123)));
    CHECK(survives(-0.0));
}

TEST_CASE("a game's save has the bytes that the manual describes") {
    CHECK(games::save_of(games::Box<std::array<int, 2>>{{300, -1}}) ==
          Tree{}.only("value").node(Tree::array, 2).node(Tree::natural, 300).node(Tree::negative, 0).sealed());
    CHECK(games::save_of(games::Box<float>{1}) == Tree{}.only("value").node(Tree::float32, 0x3F800000).sealed());
    CHECK(games::save_of(games::Box<Fix>{-1_fx}) == Tree{}.only("value").node(Tree::fix, 0xFFFF0000).sealed());

    const State feel = games::played_game(1).feel;
    CHECK(save_size(feel) == saved(feel).size());
    CHECK(games::save_of(games::Box<State>{feel}) ==
          Tree{}.only("value").node(Tree::state, saved(feel).size()).raw(saved(feel)).sealed());
}

TEST_CASE("a game's save of version 1 opens") {
    std::ifstream file{THWACK_SOURCE_DIR "/tests/fixtures/game-v1.thwk", std::ios::binary};
    const std::string text{std::istreambuf_iterator<char>{file}, {}};
    games::Game game;
    game.parts.spring = Spring2{};
    REQUIRE(fmt::format("{}", load(game, std::as_bytes(std::span{text}))) == "ok");
    CHECK(game.feel.tick_count() == 3);
    CHECK(frozen_steps(game.feel) == 4);
    CHECK(game.fighters[1].stance == games::Stance::down);
    CHECK(game.fighters[1].health == -6);
    CHECK(game.fighters[1].at == Vec2{1.5_fx, -2_fx});
    CHECK(game.fighters[1].presses.has(7));
    CHECK(game.score == 1ULL << 63);
    CHECK(std::string(game.initials, 3) == "AB\xE9");
    CHECK(game.grid[1][0] == -300);
    CHECK(game.over);
    CHECK(game.heat == 0.25F);
    CHECK(game.clock == -1e100);
    CHECK(game.leader == OptionalId{0});

    games::Parts parts;
    parts.spring.kick(at(1_s), {30_fx, -4_fx});
    parts.tween.start(at(1_s));
    parts.pause.trigger(4_frames);
    parts.shake.add(at(1_s), 0.5_fx);
    parts.grazes = NearMissTracker<4, 1>{{.inner = 31, .outer = 57, .pay = Pay::on_entry}};
    parts.grazes.test({}, Ship{}, Shot{.slot = 2, .serial = 5, .from = {40_fx}, .to = {40_fx}});
    CHECK(game.parts.flash.color(at(1_s)) == white);
    game.parts.flash = {};
    CHECK(fmt::format("{}", diff(game.parts, parts)) == "");
}

TEST_CASE("a buffer that is too short for a game is left alone") {
    const games::Game game = games::played_game(1);
    std::vector<std::byte> buffer(save_size(game) - 1);
    CHECK(save(game, buffer).empty());
    CHECK(buffer == std::vector<std::byte>(buffer.size()));
}

TEST_CASE("fields may come in any order, and what a save lacks keeps its value") {
    games::Game game = games::played_game(1);
    games::Game expected = game;
    expected.score = 9;
    expected.fighters[0].health = -3;
    Tree tree;
    tree.node(Tree::fields, 2).name("score").node(Tree::natural, 9);
    tree.name("fighters").node(Tree::array, 1).only("health").node(Tree::negative, 2);
    REQUIRE(load(game, tree.sealed()));
    CHECK((game == expected));
}

TEST_CASE("a save that does not fit the struct is refused with its cause and its field") {
    const auto fighter = [] { return Tree{}.only("fighters").node(Tree::array, 1); };
    CHECK(game_refusal(fighter().only("mana").node(Tree::natural, 1)) ==
          "newer_version: the save has a field that this struct lacks (fighters)");
    CHECK(game_refusal(Tree{}.only("fighters").node(Tree::array, 3)) ==
          "too_large: the save has more elements than this field holds (fighters)");
    for (const char* field : {"feel", "fighters", "parts", "score", "over", "heat", "leader"}) {
        CHECK(game_refusal(Tree{}.only(field).node(Tree::float64, 0)) ==
              fmt::format("invalid_state: the save holds another kind of value in this field ({})", field));
    }
    CHECK(game_refusal(fighter().only("health").node(Tree::natural, 1U << 31)) == cannot_hold("health"));
    CHECK(game_refusal(fighter().only("stance").node(Tree::negative, 128)) == cannot_hold("stance"));
    CHECK(game_refusal(Tree{}.only("score").node(Tree::negative, 0)) == cannot_hold("score"));
    CHECK(game_refusal(Tree{}.only("over").node(Tree::boolean, 2)) == cannot_hold("over"));

    State crowded;
    crowded.hit_pause(1, 1_s);
    Tree late_fault;
    late_fault.node(Tree::fields, 2).name("feel").node(Tree::state, save_size(crowded)).raw(saved(crowded));
    late_fault.name("menu").node(Tree::state, save_size(crowded)).raw(saved(crowded));
    CHECK(game_refusal(late_fault) == "too_large: the save has more rows than this capacity holds (paused_actors)");
}

TEST_CASE("a malformed tree is refused") {
    const std::string malformed = "invalid_state: the save is malformed";
    CHECK(game_refusal(Tree{}) == malformed);
    CHECK(game_refusal(Tree{}.node(Tree::fields, UINT64_MAX)) == malformed);
    CHECK(game_refusal(Tree{}.node(Tree::fields, 0).node(Tree::natural, 0)) == malformed);
    CHECK(game_refusal(Tree{}.node(Tree::fields, 2).name("score").node(0, 1).name("score").node(0, 1)) == malformed);
    CHECK(game_refusal(Tree{}.only("feel").node(Tree::state, 1)) == malformed + " (feel)");
    std::vector<std::byte> too_many_bits(11, std::byte{0x80});
    too_many_bits.front() = std::byte{Tree::natural};
    too_many_bits.back() = std::byte{2};
    CHECK(game_refusal(Tree{}.only("score").raw(too_many_bits)) == malformed + " (score)");
}

TEST_CASE("a library value that no call could make is refused") {
    const auto part = [](const char* name) { return Tree{}.only("parts").only(name); };
    CHECK(game_refusal(part("presses").only("count").node(Tree::natural, 9)) == cannot_hold("presses"));
    CHECK(game_refusal(part("presses").only("count").node(Tree::negative, 0)) == cannot_hold("presses"));
    CHECK(game_refusal(part("rng").only("increment").node(Tree::natural, 0)) == cannot_hold("rng"));
    CHECK(game_refusal(part("pause").only("tick_rate").node(Tree::natural, 1001)) == cannot_hold("pause"));
    CHECK(game_refusal(part("flash").only("tick_rate").node(Tree::natural, 0)) == cannot_hold("flash"));
    CHECK(game_refusal(part("flash").only("fall").node(Tree::negative, 0)) == cannot_hold("flash"));
    CHECK(game_refusal(part("spring").only("settles").node(Tree::natural, UINT64_MAX)) == cannot_hold("spring"));
    CHECK(game_refusal(part("spring").only("oscillator").only("rate").node(0, 1)) == cannot_hold("oscillator"));
    CHECK(game_refusal(part("tween").only("playback").only("yoyo").node(Tree::natural, 3)) == cannot_hold("yoyo"));
    CHECK(game_refusal(part("tween").only("playback").only("loops").node(0, 0)) == cannot_hold("playback"));
    CHECK(game_refusal(part("keyframes").only("durations").node(Tree::array, 1).node(Tree::duration, UINT64_MAX)) ==
          cannot_hold("keyframes"));
    CHECK(game_refusal(part("footing").only("window").node(Tree::duration, 1ULL << 63)) == cannot_hold("window"));
    CHECK(game_refusal(part("grazes").only("marks").only("shots").node(Tree::table, 5).node(Tree::natural, 0)) ==
          "too_large: the save has more elements than this field holds (shots)");
}

TEST_CASE("a game's save and a state's are told apart, and a newer one is refused") {
    CHECK(game_refusal(saved(State{})) == "not_a_save: this is the save of a state, and not of a game's struct");
    State feel;
    CHECK(fmt::format("{}", load(feel, games::save_of(games::Game{}))) ==
          "this is the save of a game's struct, and not of a state");
    CHECK(game_refusal(Tree{}.node(Tree::fields, 0).sealed(2)).starts_with("newer_version"));
}

TEST_CASE("every cut and every flipped bit of a game's save is refused") {
    std::vector<std::byte> bytes = games::save_of(games::played_game(1).fighters[0]);
    games::Fighter fighter;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        REQUIRE(load(fighter, std::span{bytes}.first(i)).refusal() == Refusal::truncated);
        for (int bit = 0; bit < 8; ++bit) {
            bytes[i] ^= std::byte{1} << bit;
            REQUIRE(load(fighter, bytes).refusal() == (i < 4 ? Refusal::not_a_save : Refusal::damaged));
            bytes[i] ^= std::byte{1} << bit;
        }
    }
    CHECK((fighter == games::Fighter{}));
}

// The sanitizers judge the calls of `use`.
TEST_CASE("with any one number altered, a save of the library's values is refused whole or is safe to use") {
    const games::Parts original = games::played_game(4).parts;
    const std::vector<std::byte> bytes = games::save_of(original);
    const std::span body = std::span{bytes}.subspan(16, bytes.size() - 20);
    int accepted = 0;
    int refused = 0;
    for (std::size_t start = 0; start + 1 < body.size(); ++start) {
        const int kind = static_cast<int>(body[start]);
        if (kind > Tree::state) { continue; }
        std::size_t last = start + 1;
        while (last + 1 < body.size() && body[last] >= std::byte{0x80}) { ++last; }
        for (const int bits : {0, 4, 8, 31, 32, 61, 63, 64, -1, -31, -63}) {
            Tree altered;
            altered.raw(body.first(start));
            altered.node(bits < 0 ? Tree::negative : kind, bits == 0 ? 0 : UINT64_MAX >> (64 - std::abs(bits)));
            games::Parts parts = original;
            if (!load(parts, altered.raw(body.subspan(last + 1)).sealed())) {
                ++refused;
                REQUIRE((parts == original));
                continue;
            }
            ++accepted;
            for (const Duration time : {31_frames, 1500_ms, endless, -endless}) { games::Parts{parts}.use(at(time)); }
        }
    }
    CHECK(accepted > 300);
    CHECK(refused > 300);
}

#include <thwack/tuning/tuning.hpp>

#include "../save/games.hpp"

namespace {

constexpr Bundle only_sparks{.bursts = {{.count = 9, .duration = 1_s}}};
constexpr Bundle short_pause{.hit_pause = {.duration = 2_frames}};
constexpr Bundle long_pause{.hit_pause = {.duration = 9_frames}};

/// Which fingerprints tell two sets of rules apart.
std::string told_apart(const auto& one, const auto& other) {
    const State feel;
    return fmt::format("{}{}{}", fingerprint(feel, one) != fingerprint(feel, other) ? "whole" : "",
                       gameplay_fingerprint(feel, one) != gameplay_fingerprint(feel, other) ? " gameplay" : "",
                       lobby_fingerprint(feel, one) != lobby_fingerprint(feel, other) ? " lobby" : "");
}
constexpr std::string_view by_all = "whole gameplay lobby";

struct HouseRules {
    int damage = 7;
    Bundle hit = short_pause;
    Shake quake = {};

    static constexpr void fields(auto&& field) {
        field("damage", &HouseRules::damage);
        field("hit", &HouseRules::hit);
        field("quake", &HouseRules::quake);
    }
};

struct PatchedRules : HouseRules {
    Bundle confetti = only_sparks;

    static constexpr void fields(auto&& field) {
        field("confetti", &PatchedRules::confetti);
        HouseRules::fields(field);
    }
};

}  // namespace

TEST_CASE("peers whose heavy_hit pauses differ by a frame have different fingerprints") {
    Bundle longer = presets::heavy_hit;
    longer.hit_pause.duration += 1_frames;
    CHECK(told_apart(presets::heavy_hit, longer) == by_all);
    CHECK(told_apart(Tuning{.bundles = {{"heavy_hit", presets::heavy_hit}}},
                     Tuning{.bundles = {{"heavy_hit", longer}}}) == by_all);
    CHECK(told_apart(presets::heavy_hit, Bundle{presets::heavy_hit}).empty());
}

TEST_CASE("every field of a bundle is in the whole fingerprint, and only those of its time in the gameplay ones") {
    Bundle original = Dice{1}.bundle(1);
    original.slow_motion.scale = 0.5_fx;
    Bundle changed = original;
    int fields = 0;
    games::with_each_changed(changed, "", [&](const std::string& path) {
        INFO(path);
        const bool is_time =
            games::is_under(path, {"hit_pause", "source_pause", "target_pause", "slow_motion", "clock", "priority"}) ||
            path == "repeat.every" || path == "repeat.count";
        CHECK(told_apart(original, changed) == (is_time ? by_all : "whole"));
        ++fields;
    });
    CHECK(fields > 300);
}

TEST_CASE("a pause that is off is not gameplay, and a bundle's id is only where it keeps a gameplay cooldown apart") {
    CHECK(told_apart(Bundle{}, Bundle{.hit_pause = {.delay = 1_s, .cooldown = 1_s}}) == "whole");
    CHECK(told_apart(Bundle{}, Bundle{.hit_pause = {.duration = 1_s, .chance = 0_fx}}) == "whole");
    const auto with_two_ids = [](Bundle bundle) {
        const Bundle first = bundle;
        bundle.id = 2;
        return told_apart(first, bundle);
    };
    CHECK(with_two_ids({.target_pause = {.duration = 1_s, .cooldown = 2_s}}) == by_all);
    CHECK(with_two_ids({.target_pause = {.cooldown = 2_s}}) == "whole");
    CHECK(with_two_ids({.hit_pause = {.duration = 1_s}, .flash = {.duration = 1_s, .cooldown = 2_s}}) == "whole");
}

TEST_CASE("a repeat and a clock are gameplay only beside a channel that is") {
    for (const Bundle& once : {only_sparks, short_pause}) {
        const std::string_view expected = once == short_pause ? by_all : "whole";
        Bundle again = once;
        again.repeat.every = 1_s;
        CHECK(told_apart(once, again) == expected);
        Bundle thrice = again;
        thrice.repeat.count = 3;
        CHECK(told_apart(again, thrice) == expected);
        Bundle slowed = once;
        slowed.clock = Clock::world;
        CHECK(told_apart(once, slowed) == expected);
        CHECK(told_apart(Sequence{{{once}}}, Sequence{{{once}}, Clock::world}) == expected);
        CHECK(told_apart(Sequence{{{once}}}, Sequence{{{again}}}) == expected);
        CHECK(told_apart(Sequence{{{once}}}, Sequence{{{slowed}}}) == "whole");  // The sequence's clock is used.
    }
}

TEST_CASE("a beat is gameplay only if its bundle has any, and its offset never is") {
    const Sequence sequence{{{short_pause}, {only_sparks}}};
    const Bundle unlucky{.hit_pause = {.duration = 1_s, .chance = 0_fx}};
    const auto after_play = [](const Sequence& played) {
        State feel;
        feel.play(played, {.source = 1, .delay = 1_s});
        return gameplay_checksum(feel);
    };
    for (const Sequence& alike :
         {Sequence{{{short_pause}}}, Sequence{{{short_pause}, {only_sparks, 1_s, {}, 2}}},
          Sequence{{{short_pause, {}, {5}}, {only_sparks}}}, Sequence{{{short_pause}, {unlucky, 1_s}}}}) {
        CHECK(told_apart(sequence, alike) == "whole");
        CHECK(after_play(sequence) == after_play(alike));
    }
    CHECK(told_apart(sequence, Sequence{{{short_pause, 1_s}, {only_sparks}}}) == by_all);
    CHECK(told_apart(sequence, Sequence{{{short_pause, {}, {}, 2}, {only_sparks}}}) == by_all);
    CHECK(told_apart(sequence, Sequence{{{only_sparks}, {short_pause}}}) == by_all);  // Its place picks its dice.
    CHECK(told_apart(Tuning{}, Tuning{.sequences = {{"a", Sequence{{{only_sparks, 1_s}}}}}}) == "whole");
    CHECK(told_apart(Tuning{}, Tuning{.sequences = {{"a", sequence}}}) == by_all);
}

TEST_CASE("the gameplay fingerprints cover the settings that steer gameplay, and a lobby's has no seed") {
    Settings changed;
    games::with_each_changed(changed, "", [&](const std::string& path) {
        INFO(path);
        const bool steers = games::is_under(path, {"tick_rate", "pixel", "near_miss", "focus", "risk", "pauses_wait"});
        const std::string_view expected = path == "seed" ? "whole gameplay" : steers ? by_all : "whole";
        CHECK(told_apart(Settings{}, changed) == expected);
        CHECK(told_apart(Tuning{}, Tuning{.settings = changed}) == expected);
        CHECK(fingerprint(State{changed}, short_pause) != fingerprint(State{}, short_pause));
        CHECK((gameplay_fingerprint(State{changed}) != gameplay_fingerprint(State{})) == (steers || path == "seed"));
        CHECK((lobby_fingerprint(State{changed}) != lobby_fingerprint(State{})) == steers);
    });
}

TEST_CASE("the gameplay fingerprints cover just the capacities that a server keeps") {
    CHECK(lobby_fingerprint(BasicState<capacities::gameplay_only>{}) == lobby_fingerprint(State{}));
    CHECK(gameplay_fingerprint(BasicState<Capacity{.shots = 1}>{}) != gameplay_fingerprint(State{}));
    Capacity::fields([](const char* name, std::uint32_t Capacity::* table) {
        INFO(std::string{name});
        CHECK(told_apart(Capacity{}, Capacity{}.with(table, 3)) ==
              (capacities::gameplay_only.*table > 0 ? by_all : "whole"));
    });
}

TEST_CASE("tiers that have one gameplay fingerprint pause alike for every amount") {
    Dice dice{2};
    std::map<std::uint64_t, std::vector<Duration>> pauses_by_fingerprint;
    for (int round = 0; round < 1000; ++round) {
        const auto any_bundle = [&dice] { return dice.pick({Bundle{}, only_sparks, short_pause, long_pause}); };
        const Tiers tiers{any_bundle(), any_bundle(), any_bundle(), Fix{dice.below(4)}, Fix{dice.below(4)}};
        std::vector<Duration> pauses;
        for (int amount = -1; amount < 5; ++amount) { pauses.push_back(tiers.pick(Fix{amount}).hit_pause.duration); }
        REQUIRE(pauses_by_fingerprint.emplace(gameplay_fingerprint(State{}, tiers), pauses).first->second == pauses);
    }
}

TEST_CASE("a threshold between tiers with the same gameplay is cosmetic") {
    const Tiers tiers{{}, only_sparks, long_pause};
    CHECK(told_apart(tiers, Tiers{{}, only_sparks, long_pause, 11_fx}) == "whole");
    CHECK(told_apart(tiers, Tiers{{}, only_sparks, long_pause, 10_fx, 26_fx}) == by_all);
    CHECK(told_apart(Tiers{{}, long_pause, long_pause}, Tiers{{}, long_pause, long_pause, 10_fx, 26_fx}) == "whole");
}

TEST_CASE("a tuning counts by the names that find its bundles, and a cosmetic one may be added to it") {
    const Tuning tuning{.bundles = {{"heavy_hit", long_pause}, {"jab", short_pause}}};
    CHECK(told_apart(tuning, Tuning{.bundles = {{"heavy-hit", long_pause}, {"JAB", short_pause}}}).empty());
    CHECK(told_apart(tuning, Tuning{.bundles = {{"heavy_hit", short_pause}, {"jab", long_pause}}}) == by_all);
    CHECK(told_apart(Tuning{.bundles = {{"Jab", long_pause}, {"jab", short_pause}}},
                     Tuning{.bundles = {{"Jab", short_pause}, {"jab", long_pause}}}) == by_all);
    Tuning patched = tuning;
    patched.bundles["confetti"] = only_sparks;
    patched.tiers["steps"] = {only_sparks};
    CHECK(told_apart(tuning, patched) == "whole");
    patched.tiers["steps"].high = short_pause;
    CHECK(told_apart(tuning, patched) == by_all);
}

TEST_CASE("a game's own rules count by name, and a list of them by place") {
    CHECK(told_apart(HouseRules{}, HouseRules{.damage = 8}) == by_all);
    CHECK(told_apart(HouseRules{}, HouseRules{.hit = long_pause}) == by_all);
    CHECK(told_apart(HouseRules{}, HouseRules{.quake = {.amplitude = 3_fx, .duration = 1_s}}) == "whole");
    CHECK(told_apart(HouseRules{}, PatchedRules{}) == "whole");
    CHECK(told_apart(std::vector{short_pause, only_sparks}, std::vector{only_sparks, short_pause}) == by_all);
    CHECK(told_apart(std::vector{short_pause}, std::array{short_pause}).empty());
    CHECK(told_apart(std::vector{0}, std::vector{0, 0}) == by_all);
    CHECK(lobby_fingerprint(State{}, short_pause, only_sparks) != lobby_fingerprint(State{}, only_sparks, short_pause));

    std::vector<presets::Named> more{{"confetti", &only_sparks}};
    more.insert(more.end(), std::begin(presets::all), std::end(presets::all));
    CHECK(told_apart(presets::all, more) == "whole");
    more[0].bundle = &short_pause;
    CHECK(told_apart(presets::all, more) == by_all);
}

TEST_CASE("no fingerprint changes as a match is played") {
    const State start{{.seed = 5}};
    const State later = games::played_game(5).feel;
    CHECK(fingerprint(later, presets::all) == fingerprint(start, presets::all));
    CHECK(gameplay_fingerprint(later) == gameplay_fingerprint(start));
    CHECK(lobby_fingerprint(later) == lobby_fingerprint(State{}));
}

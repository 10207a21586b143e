// Repeats and sequences in tuning files, and what version 1 of the format means.

#include <random>
#include <thwack/interop/toml.hpp>

#include "../random_bundles.hpp"
#include "../save/release_2.hpp"

namespace sequence_files {
namespace {

Tuning parsed(std::string_view text) {
    Tuning tuning;
    REQUIRE(read_tuning(tuning, text).message() == "");
    return tuning;
}

std::string mistakes(std::string_view text) {
    Tuning tuning;
    return read_tuning(tuning, text, "f").message();
}

std::string text_in(const std::filesystem::path& path) {
    std::string bytes;
    REQUIRE(detail::read_file(path, bytes));
    return bytes;
}

struct TemporaryFile {
    std::filesystem::path path =
        std::filesystem::temp_directory_path() / fmt::format("thwack-{}.toml", std::random_device{}());

    ~TemporaryFile() {
        std::error_code ignored;
        std::filesystem::remove(path, ignored);
    }
};

TEST_CASE("a version 2 tuning file opens whole") {
    const Bundle pop{.camera_turn = {.angle = 0.02},
                     .turn = {.angle = -0.25},
                     .opacity = {.to = 0.5, .duration = 100_ms},
                     .bursts = {{.count = 6, .duration = 300_ms}},
                     .rumble = {.low = 0.5, .duration = 90_ms, .fall = 30_ms, .every = 40_ms, .tap = 10_ms},
                     .repeat = {.every = 120_ms, .count = 8, .scatter = {40, 20}, .strength_jitter = 0.25},
                     .clock = Clock::world};
    Bundle twice = pop;
    twice.repeat.count = 2;
    twice.sounds[0] = {.id = presets::Sfx::blast};
    const Bundle last{.hit_pause = {.duration = 6_frames}, .slow_motion = {.scale = 0.25, .duration = 1_s}};
    const Tuning tuning = parsed(text_in(THWACK_SOURCE_DIR "/tests/fixtures/tuning-v2.toml"));
    CHECK(fmt::format("{}", diff(tuning.bundles.at("pop"), pop)) == "");
    REQUIRE(tuning.find_sequence("Finale") != nullptr);
    CHECK(*tuning.find_sequence("Finale") ==
          Sequence{.beats = {{pop}, {twice, 500_ms, {0, -30}, 0.5}, {last, 1_s}}, .clock = Clock::actor});
    CHECK(tuning.find_sequence("pop") == nullptr);
    CHECK((parsed(write_tuning(tuning)) == tuning));
}

TEST_CASE("a tuning file that release 2.0 saved opens whole") {
    const std::string text = text_in(THWACK_SOURCE_DIR "/tests/fixtures/tuning-v2-saved-by-2.0.toml");
    Tuning tuning;
    const TuningResult result = read_tuning(tuning, text);
    REQUIRE(result.message() == "");
    const Tuning expected{.settings = release_2::settings(),
                          .bundles = {{"full", release_2::full_bundle()}, {"held", release_2::charge()}},
                          .tiers = {{"blows", release_2::tiers()}},
                          .sequences = {{"finale", release_2::sequence()}}};
    CHECK(fmt::format("{}", diff(tuning.settings, expected.settings)) == "");
    CHECK(fmt::format("{}", diff(tuning.bundles.at("full"), expected.bundles.at("full"))) == "");
    CHECK((tuning == expected));
    CHECK(write_tuning(tuning) == text);
}

TEST_CASE("a sequence with no edits is saved as it was") {
    const std::string text = R"(version = 2

[bundles.pop]
preset = "explosion"
repeat.every = "120 ms"
repeat.scatter = [40, 20]
clock = "world"

[sequences.empty]

[sequences.finale]
clock = "actor"

[[sequences.finale.beats]]
bundle = "pop"

[[sequences.finale.beats]]

[[sequences.finale.beats]]
bundle.preset = "death"
bundle.zoom.amount = 0.25
delay = "1 s"
offset = [0, -30]
strength = 0.5

[[sequences.finale.beats.bundle.sounds]]
id = 12
)";
    CHECK(write_tuning(parsed(text)) == text);
}

TEST_CASE("any sequence reads back to the same bits") {
    Dice dice{3};
    Tuning tuning{.sequences = {{"boss death", presets::boss_death}}};
    for (int i = 0; i < 8; ++i) {
        for (Beat& beat : tuning.sequences[std::to_string(i)].beats) {
            if (dice.one_in(3)) { continue; }
            beat = {dice.bundle(3), Duration::from_flicks(dice.below(1000)), {0, 0, Fix{dice.below(3)}}, 0.1};
            beat.bundle.repeat = {.every = 1_frames * dice.below(3), .count = dice.pick({0, 3, 65535})};
        }
    }
    CHECK((parsed(write_tuning(tuning)) == tuning));
}

TEST_CASE("a mistake in a sequence or a repeat is refused with its place") {
    CHECK(
        mistakes("sequences.s.beats = [{}, {bundle = 'explosoin'}]")
            .starts_with(R"(f:1: sequences.s.beats[1].bundle: unknown preset "explosoin": did you mean "explosion"?)"));
    CHECK(mistakes("sequences.s.beats = [{}, {}, {}, {}, {}, {}, {}]").ends_with("found 7 beats. Allowed: at most 6"));
    CHECK(mistakes("sequences.s.beats = [{strength = -1}]").starts_with("f:1: sequences.s.beats[0].strength"));
    CHECK(mistakes("sequences.s.beats = ['death']").find("must be a table") != std::string::npos);
    CHECK(mistakes("sequences.s = 'death'").find("is a bundle, and this takes a sequence") != std::string::npos);
    CHECK(mistakes("sequences = {s = {}, S = {}}").ends_with("in two spellings"));
    CHECK(mistakes("bundles.a.repeat.count = 65536").ends_with("Allowed: 0 to 65535"));
}

TEST_CASE("edits to a sequence merge beat by beat, until a beat is added or removed") {
    const auto with_beats = [](const std::string& beats, int amplitude = 1) {
        return parsed(fmt::format("bundles.a.shake.amplitude = {}\nsequences.s.beats = [{}]", amplitude, beats));
    };
    const Tuning before = with_beats("{bundle = 'a'}, {bundle = 'jump'}");
    const Tuning edited = with_beats("{bundle = 'a', delay = '1 s'}, {bundle = 'jump'}", 5);
    CHECK((merge_tuning(before, edited, with_beats("{bundle = 'a'}, {bundle = 'jump', strength = 2}")) ==
           with_beats("{bundle = 'a', delay = '1 s'}, {bundle = 'jump', strength = 2}", 5)));
    const std::string longer = "{bundle = 'dash'}, {bundle = 'a'}, {bundle = 'jump'}";
    CHECK((merge_tuning(before, edited, with_beats(longer)) == with_beats(longer, 5)));
    CHECK((merge_tuning(before, with_beats(longer), before) == with_beats(longer)));
}

TEST_CASE("a save keeps a sequence that it has not read, and names a beat's field that both changed") {
    const TemporaryFile file;
    const std::string loaded = "sequences.s.beats = [{bundle = 'jump'}]\n";
    REQUIRE(replace_file(file.path, loaded));
    Tuning tuning;
    REQUIRE(load_tuning(tuning, file.path));
    tuning.sequences.at("s").beats[0].delay = 1_s;

    REQUIRE(replace_file(file.path, "sequences.s.beats = [{bundle = 'jump', delay = '2 s'}]"));
    CHECK(save_tuning(tuning, file.path).message().find("sequences.s.beats[0].delay: the file was not") !=
          std::string::npos);
    REQUIRE(replace_file(file.path, loaded + "sequences.t.beats = [{bundle = 'dash'}]"));
    REQUIRE(save_tuning(tuning, file.path).message() == "");
    CHECK(text_in(file.path) ==
          "sequences.s.beats = [{bundle = 'jump', delay = \"1 s\"}]\nsequences.t.beats = [{bundle = 'dash'}]");
}

TEST_CASE("a version 1 file keeps its meaning, through a save too, and one with no version has today's") {
    const std::string body = R"(
        [bundles.a]
        hit_pause = { duration = "4 frames", delay = "1 frame" }
        slow_motion = { scale = 0.5, duration = "1 s" }
        bursts = [{ count = 3, duration = "1 s" }, { count = 3, duration = "1 s", clock = "real" }]
        [tiers.t]
        low = "a"
    )";
    const TemporaryFile file;
    REQUIRE(replace_file(file.path, "version = 1" + body));
    Tuning old;
    REQUIRE(load_tuning(old, file.path));
    const Bundle& former = old.bundles.at("a");
    CHECK(!former.slow_motion.after_pause);
    CHECK(former.bursts[0].clock == Clock::world);
    CHECK(former.bursts[1].clock == Clock::real);
    CHECK(old.tiers.at("t").low == former);
    REQUIRE(save_tuning(old, file.path).message() == "");
    CHECK(text_in(file.path) == "version = 1" + body);
    CHECK((parsed(write_tuning({old.settings, old.bundles, old.tiers})) == old));
    // Version 1 had no time faster than 1.
    old.bundles.at("a").slow_motion.scale = 2;
    REQUIRE(save_tuning(old, file.path).message() == "");
    CHECK(text_in(file.path).starts_with("version = 2\n"));
    CHECK((parsed(text_in(file.path)) == old));

    const Tuning current = parsed(body);
    CHECK(current.bundles.at("a").slow_motion.after_pause);
    CHECK(current.bundles.at("a").bursts[0].clock == Clock::real);
    CHECK((parsed("version = 2" + body) == current));

    for (const char* name : {"tuning-v1", "tuning-v1-release-1.1", "tuning-v1-saved-by-1.1"}) {
        const Tuning stored = parsed(text_in(fmt::format("{}/tests/fixtures/{}.toml", THWACK_SOURCE_DIR, name)));
        CHECK_MESSAGE((parsed(write_tuning(stored)) == stored), std::string{name});
    }
}

TEST_CASE("what a version 1 file states stands, in the tiers that start from it too") {
    const Tuning tuning = parsed(R"(version = 1
        [bundles.a]
        hit_pause = { duration = "4 frames", delay = "1 frame" }
        slow_motion = { scale = 0.5, duration = "1 s", after_pause = true }
        clock = "actor"
        [tiers.t]
        low = "a")");
    CHECK(tuning.bundles.at("a").slow_motion.after_pause);
    CHECK(tuning.bundles.at("a").clock == Clock::actor);
    CHECK(tuning.tiers.at("t").low == tuning.bundles.at("a"));
}

TEST_CASE("a sequence's C++ names what differs from a blank one") {
    const Sequence sequence{
        .beats = {{.bundle = {.turn = {.angle = 0.5}, .repeat = {.every = 80_ms, .scatter = {0, 4}}}},
                  {},
                  {.delay = 1_s, .offset = {0, -3}}}};
    CHECK(write_cpp("finale", sequence) == R"(using namespace thwack::literals;
inline constexpr thwack::Sequence finale_sequence{
    .beats = {
        {
            .bundle = {
                .turn = {.angle = 0.5_fx},
                .repeat = {.every = 80_ms, .scatter = {0_fx, 4_fx, 0_fx}}}},
        {},
        {
            .delay = 1_s,
            .offset = {0_fx, -3_fx, 0_fx}}}};
)");
#ifndef THWACK_PORTABLE
    CHECK(write_cpp("a", Sequence{.clock = Clock::world}).ends_with("{\n    .clock = thwack::Clock::world};\n"));
    CHECK(write_cpp("a", {.clock = Clock::actor}).ends_with("a_bundle{\n    .clock = thwack::Clock::actor};\n"));
#endif
}

}  // namespace
}  // namespace sequence_files

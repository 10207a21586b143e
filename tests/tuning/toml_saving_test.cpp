// What a saved tuning file keeps of the one that was read.

#include <thwack/interop/toml.hpp>

#include "../random_bundles.hpp"

namespace {

Tuning tuning_of(std::string_view text, const Settings& base = {}) {
    Tuning tuning{base};
    REQUIRE(read_tuning(tuning, text).message() == "");
    return tuning;
}

}  // namespace

TEST_CASE("a file with no edits is saved as it was") {
    const std::string text = R"(version = 2

[settings]
tick_rate = 60
up = [0, -1]
trauma.max_offset.y = 3

[bundles.mute]
preset = "light_hit"
sounds = []

[bundles.punch]
preset = "heavy_hit"
shake.amplitude = 36.9
flash.duration = "0 s"

[tiers.blows]
low = "light_hit"
middle = "punch"
high.preset = "critical_hit"
high.zoom.amount = 0.1
)";
    CHECK(write_tuning(tuning_of(text)) == text);
}

TEST_CASE("an edit is saved as one more line beside the preset") {
    Tuning tuning = tuning_of("[bundles.a]\npreset = 'Heavy-Hit'");
    tuning.bundles.at("a").zoom.amount = 0.25_fx;
    CHECK(write_tuning(tuning) == "[bundles.a]\npreset = 'Heavy-Hit'\nzoom.amount = 0.25\n");
    CHECK((tuning_of("bundles.a = 'jump'") == Tuning{.bundles = {{"a", presets::jump}}}));
}

TEST_CASE("whatever becomes of a bundle or of what it began from, it reads back as it was saved") {
    Dice dice{7};
    for (const presets::Named& preset : presets::all) {
        Tuning tuning = tuning_of(fmt::format(
            "bundles.a = '{0}'\nbundles.b = '{0}'\ntiers.t = {{low = 'a', middle = 'b', high = '{0}'}}", preset.name));
        tuning.bundles.at("a") = combine(*preset.bundle, dice.bundle(2));
        tuning.bundles.erase("b");
        tuning.bundles[preset.name] = dice.bundle(2);
        CHECK_MESSAGE((tuning_of(write_tuning(tuning)) == tuning), preset.name);
        tuning.bundles.at("a") = {};
        CHECK_MESSAGE((tuning_of(write_tuning(tuning)) == tuning), preset.name);
    }
}

TEST_CASE("a settings table changes only what it names, and still does once a tool has saved it") {
    constexpr Settings own{.up = {0, 0, 1},
                           .trauma = {.decay = 3, .max_offset = {5, 5, 5}},
                           .lead = {.look_ahead = 100_ms, .limit = 14},
                           .near_miss = {.outer = 500}};
    Settings expected = own;
    expected.up = {0, 1, 1};
    expected.trauma.max_offset.y = Settings{}.trauma.max_offset.y;
    expected.lead.look_ahead = Settings{}.lead.look_ahead;
    expected.lead.spring = SpringSettings::from_bounce(1_s, 0, own.lead.spring.tolerance);
    const std::string text = fmt::format(
        "[settings]\nup = [0, 1]\ntrauma.max_offset.y = {}\nlead.look_ahead = '{}'\nlead.spring.duration = '1 s'",
        expected.trauma.max_offset.y, expected.lead.look_ahead);
    CHECK(tuning_of(text, own).settings == expected);
    CHECK(tuning_of(write_tuning(tuning_of(text)), own).settings == expected);
    CHECK(write_tuning(tuning_of(text, own)) == write_tuning(tuning_of(text)));
    CHECK(tuning_of("", own).settings == own);

    // It is judged beside the game's settings, and not beside the defaults.
    Tuning tuning = tuning_of("settings.near_miss.inner = 400", own);
    tuning.settings.trauma.decay = Settings{}.trauma.decay;
    CHECK(tuning_of(write_tuning(tuning), own).settings == tuning.settings);
}

TEST_CASE("a tuning that began over a game's settings saves just what was changed, even to a default") {
    constexpr Settings own{.seed = 77, .tick_rate = 30, .trauma = {.decay = 3}};
    Tuning tuning = tuning_of("", own);
    CHECK(write_tuning(tuning) == "version = 2\n");
    tuning.settings.trauma.decay = Settings{}.trauma.decay;
    CHECK(write_tuning(tuning) ==
          fmt::format("version = 2\n\n[settings]\ntrauma.decay = {}\n", Settings{}.trauma.decay));
}

TEST_CASE("a file that changes under edits gives both, each in its own words") {
    const Tuning before = tuning_of("bundles = {a = 'jump', b = 'jump', gone = 'jump', theirs_gone = 'dash'}");
    const Tuning edited = tuning_of(R"(settings = {trauma.decay = 5, lead.limit = 7}
        bundles.a = {preset = 'jump', dip.distance = 1, kick.distance = 2}
        bundles.b = 'jump'
        bundles.theirs_gone = 'dash'
        bundles.ours = 'heal')");
    const Tuning after = tuning_of(R"(settings.lead.limit = 9
        bundles = {a = {preset = 'jump', dip.distance = 3}, b = 'turn', gone = 'jump', theirs = 'death'})");
    CHECK((merge_tuning(before, edited, after) == tuning_of(R"(
        settings = {trauma.decay = 5, lead.limit = 9}
        bundles = {a = {preset = 'jump', dip.distance = 3, kick.distance = 2}, b = 'turn', ours = 'heal', theirs = 'death'})")));
    CHECK(write_tuning(merge_tuning(before, edited, after)).ends_with(R"(
        bundles = {a = {preset = 'jump', dip.distance = 3, kick.distance = 2}, b = 'turn', theirs = 'death', ours = { preset = "heal" }})"));

    // A new tier follows an edit of its bundle, and a bundle that was edited outlives its removal from the file.
    CHECK(write_tuning(merge_tuning(before, edited, tuning_of("bundles.a = 'jump'\ntiers.t.low = 'a'")))
              .ends_with("tiers.t.low = 'a'\n\n[settings]\ntrauma.decay = 5\nlead.limit = 7\n\n[bundles.ours]\npreset "
                         "= \"heal\"\n"));
    CHECK(merge_tuning(before, edited, {}).bundles.at("a") == edited.bundles.at("a"));

    Tuning wide;
    wide.settings.near_miss.outer = 900;
    const Tuning far = tuning_of("settings.near_miss = {inner = 500, outer = 900}");
    CHECK(merge_tuning(wide, far, tuning_of("settings.near_miss.outer = 100")).settings.near_miss.inner ==
          Settings{}.near_miss.inner);
}

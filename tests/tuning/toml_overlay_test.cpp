// A file changes only what it names, reads as designers type it, and says what can do nothing.

#include <thwack/interop/toml.hpp>

#include "../support.hpp"

namespace overlays {
namespace {

Tuning laid(std::string_view text, Tuning own = {}) {
    REQUIRE(read_tuning(own, text).message() == "");
    return own;
}

Bundle hit(const std::string& lines) { return laid("[bundles.heavy_hit]\n" + lines).bundles.at("heavy_hit"); }

std::string report(std::string_view text, Tuning own = {}) { return read_tuning(own, text, "f").report(); }

void says(const std::string& line, const std::string& words) {
    const std::string all = report("[bundles.a]\n" + line);
    CHECK_MESSAGE((all.starts_with("f:2: ") && all.find(words) != std::string::npos), line, " gives ", all);
}

constexpr Bundle jab{.shake = {.amplitude = 2, .duration = 1_s}, .kick = {.distance = 3, .duration = 1_s}};

TEST_CASE("a file is laid over the preset of that name, and version 1 is not") {
    Bundle wanted = presets::heavy_hit;
    wanted.shake.amplitude = 9;
    CHECK(hit("shake.amplitude = 9") == wanted);
    CHECK(hit("preset = 'none'\nshake.amplitude = 9") == Bundle{.shake = {.amplitude = 9}});
    CHECK(laid("version = 1\nbundles.heavy_hit.shake.amplitude = 9").bundles.at("heavy_hit") ==
          Bundle{.shake = {.amplitude = 9}});
    CHECK(laid("tiers.hits.middle.shake.amplitude = 9").tiers.at("hits") ==
          Tiers{presets::light_hit, wanted, presets::critical_hit});

    Sequence death = presets::boss_death;
    death.beats[1].strength = 0.25;
    CHECK(laid("sequences.boss_death.beats.1.strength = 0.25").sequences.at("boss_death") == death);
    CHECK(laid("sequences.s = {preset = 'boss_death', beats = [{}, {strength = 0.25}]}").sequences.at("s") == death);
    CHECK(report("bundles.a.preset = 'boss_death'") ==
          "f:1: bundles.a.preset: \"boss_death\" is a sequence, and this takes a bundle. It can be the preset of one "
          "of the [sequences]\n");
}

TEST_CASE("a layer is laid over the one in its place, and false turns one off") {
    Bundle wanted = presets::heavy_hit;
    wanted.bursts[0].count = 30;
    for (const char* line : {"bursts.count = 30", "bursts.0.count = 30", "bursts = [{count = 30}]",
                             "[[bundles.heavy_hit.bursts]]\ncount = 30"}) {
        CHECK_MESSAGE(hit(line) == wanted, std::string{line});
    }
    wanted.sounds[1] = {};
    wanted.sounds[2].volume = 0.125;
    wanted.shake = Bundle{}.shake;
    CHECK(hit("bursts.count = 30\nshake = false\nsounds = [{}, false, {volume = 0.125}]") == wanted);
    CHECK(hit("bursts.count = 30\nshake = 'off'\nsounds.1 = false\nsounds.2.volume = 0.125") == wanted);
    CHECK(!is_on(hit("sounds = []").sounds[0]));
    CHECK(
        !is_on(laid("version = 1\nbundles.a = {preset = 'heavy_hit', sounds = [{id = 1}]}").bundles.at("a").sounds[1]));
}

TEST_CASE("the game's own come before the presets, and come back when a line is deleted") {
    const Tuning own{.bundles = {{"heavy_hit", jab}, {"other", jab}}, .tiers = {{"t", {jab, jab, jab}}}};
    Bundle louder = jab;
    louder.shake.amplitude = 9;
    Tuning tuning =
        laid("bundles.Heavy-Hit = {preset = 'heavy_hit', shake.amplitude = 9}\ntiers.t.low = 'heavy_hit'", own);
    CHECK((tuning == Tuning{.bundles = {{"heavy_hit", louder}, {"other", jab}}, .tiers = {{"t", {louder, jab, jab}}}}));
    REQUIRE(read_tuning(tuning, "[bundles.heavy_hit]"));
    CHECK((tuning == own));
    REQUIRE(read_tuning(tuning, "version = 1\nbundles.heavy_hit.preset = 'heavy_hit'"));
    CHECK(tuning.bundles.at("heavy_hit") == presets::heavy_hit);
    CHECK(tuning.bundles.at("other") == jab);
    CHECK(laid("[bundles.jump]", {.bundles = {{"jump", {}}}}).bundles.at("jump") == presets::jump);
}

TEST_CASE("what can do nothing loads, with a warning that has its line") {
    says("kick.distance = 6", "bundles.a.kick: warning: this does nothing: it needs a duration");
    says("kick.duration = '1 s'", "warning: this does nothing: its size is 0");
    says("sounds = [{id = 1, volume = -6}]", "sounds[0].volume: warning: this is a factor, and not decibels");
    says("sounds = [{id = 1, pitch = -2}]", "sounds[0].pitch: warning: this is a factor, and not semitones");
    says("sounds.volume = 0.5", "warning: this sound does not play: it needs an id");
    says("repeat.count = 3", "bundles.a.repeat: warning: this does nothing");
    CHECK(report("\nsettings.tick_rate = 120").starts_with("f:2: settings.tick_rate: warning: "));
    CHECK(report("[bundles.jab]\n[bundles.jap]\n[bundles.part]\n[tiers.t]\nlow = 'part'",
                 {.bundles = {{"jab", jab}}, .tiers = {{"t", {}}}}) ==
          "f:2: bundles.jap: warning: the game has nothing of this name: did you mean \"jab\"? Allowed: jab\n");
    CHECK(laid("bundles.a.kick.distance = 6").bundles.at("a").kick.distance == 6_fx);
    CHECK(report("settings.tick_rate = 60\n[bundles.heavy_hit]\nflash.duration = 0\nshake = false\n[bundles.any]") ==
          "");
}

TEST_CASE("values are read as designers type them") {
    const std::pair<const char*, Color> colors[] = {{"#f80", 0xFF8800FF},
                                                    {"#f80c", 0xFF8800CC},
                                                    {"FFF0D0", 0xFFF0D0FF},
                                                    {"White", 0xFFFFFFFF},
                                                    {"orange", 0xFFA500FF},
                                                    {"rgb(255, 240, 208)", 0xFFF0D0FF},
                                                    {"rgba(255,0,16,0.2)", 0xFF001033}};
    for (const auto& [text, color] : colors) {
        CHECK(hit(fmt::format("flash.color = '{}'", text)).flash.color == color);
    }
    CHECK(hit("flash.chance = '50%'").flash.chance == 0.5_fx);
    CHECK(hit("zoom.amount = '12,5 %'").zoom.amount == 0.125_fx);
    CHECK(hit("shake.amplitude = '9 px'").shake.amplitude == 9_fx);
    CHECK(hit("shake.frequency = '14 Hz'").shake.frequency == 14_fx);
    CHECK(hit("turn.angle = '90 deg'").turn.angle == 1.5707963_fx);
    CHECK(hit("pop.scale = ['150%', '50%']").pop.scale.x == 1.5_fx);
    CHECK(hit("kick.ease = 'easeOutBack'").kick.ease == Curve{Ease::out_back});
    CHECK(hit("kick.duration = '0,5 s'").kick.duration == 500_ms);
    CHECK(hit("kick.duration = '0,125 s'").kick.duration == 125_ms);
    CHECK(hit("bounce.spring = {settling_time = '0.7 s', bounce = 0.25}").bounce.spring ==
          SpringSettings::from_settling_time(700_ms, 0.25));
    says("repeat.count = 'endless'", "this takes a whole number. Allowed: 0 to 65535");
    says("shake.amplitude = '9 Hz'", "Its unit is: pixels");
}

TEST_CASE("a line that is not TOML gets a message that names the cause") {
    says("zoom.amount = .5", "write 0.5,");
    says("pop.scale = [1, -.5]", "write -0.5,");
    says("zoom.amount = 05", "write 5,");
    says("positional = True", "write true, in lower case");
    says("zoom.amount = 0,5", "a decimal has a point: write 0.5");
    says("zoom = {amount = 0,5}", "a decimal has a point: write 0.5");
    says("zoom.amount = 50%", "write \"50%\"");
    says("zoom = {duration = 80 ms, amount = 1}", "write \"80 ms\"");
    says("bursts[0].count = 30", "write bursts.0.count");
    says("flash.color = #f80", "A # begins a comment");
    says("zoom.amount = 1 // Big.", "a comment begins with #");
    says("zoom.amount = 1;", "no semicolon");
    says("```toml", "Markdown");
    says("zoom.amount: 1", "name = value");
}

}  // namespace
}  // namespace overlays

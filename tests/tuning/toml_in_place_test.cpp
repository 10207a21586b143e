// Saving changes only the text of what was edited, and edits outlast a file that is half written.

#include <thwack/interop/toml.hpp>

#include "../random_bundles.hpp"

namespace in_place {
namespace {

Tuning opened(std::string_view text, Tuning own = {}) {
    REQUIRE(read_tuning(own, text).message() == "");
    return own;
}

/// The lines of a bundle, after an edit.
std::string after(const std::string& lines, void (*edit)(Bundle&)) {
    const std::string header = "[bundles.a]\n";
    Tuning tuning = opened(header + lines);
    edit(tuning.bundles.at("a"));
    const std::string text = write_tuning(tuning);
    CHECK((opened(text) == tuning));
    return text.substr(header.size());
}

TEST_CASE("a changed value keeps its comment, its spacing, its quotes and its unit") {
    CHECK(after("# Big.\nshake.amplitude   =  9  # Ann's.\nid = 1", [](Bundle& b) { b.shake.amplitude = 12.5; }) ==
          "# Big.\nshake.amplitude   =  12.5  # Ann's.\nid = 1");
    CHECK(after("Dip.Duration = '6 frames'", [](Bundle& b) { b.dip.duration = 80_ms; }) ==
          "Dip.Duration = '4.8 frames'");
    CHECK(after("dip.duration = \"0.2s\"", [](Bundle& b) { b.dip.duration = 80_ms; }) == "dip.duration = \"0.08s\"");
    CHECK(after("dip.duration = '1 s'", [](Bundle& b) { b.dip.duration = endless; }) == "dip.duration = 'endless'");
    CHECK(after("dip.chance = '50%'", [](Bundle& b) { b.dip.chance = 0.3; }) == "dip.chance = '30%'");
    CHECK(after("dip.distance = '9 px'", [](Bundle& b) { b.dip.distance = -4; }) == "dip.distance = '-4 px'");
    CHECK(after("flash.color = 'red'", [](Bundle& b) { b.flash.color = 0x102030FF; }) == "flash.color = '#102030'");
    CHECK(after("flash.color = 0xFF0000FF", [](Bundle& b) { b.flash.color.g = 1; }) == "flash.color = 0xFF0100FF");
    CHECK(after("pop.scale = [ 2,3 ]", [](Bundle& b) { b.pop.scale.y = 4; }) == "pop.scale = [ 2,4 ]");
    CHECK(after("kick.curve = 'steps(4)'", [](Bundle& b) { b.kick.ease = Curve::steps(5); }) ==
          "kick.curve = 'steps(5)'");
}

TEST_CASE("a spring keeps its terms") {
    const std::string physical = "bounce.spring = { stiffness = 100, damping = 10 }\n";
    CHECK(after(physical + "id = 1", [](Bundle& b) { b.id = 2; }) == physical + "id = 2");
    CHECK(after(physical, [](Bundle& b) {
              b.bounce.spring.damping = 1;
          }).starts_with("bounce.spring = { stiffness = 100, damping = 20"));
    CHECK(after("bounce.spring.duration = '0.5 s'", [](Bundle& b) {
              b.bounce.spring = {.frequency = 4, .damping = 0.75};
          }) == "bounce.spring.duration = '0.25 s'\nbounce.spring.bounce = 0.25\n");
}

TEST_CASE("a new value goes beside its neighbours") {
    const auto edit = [](Bundle& b) { b.dip.distance = 2; };
    CHECK(after("  dip.chance = 1 # One.\n  id = 1\n\n# Next.\n[bundles.b]", edit) ==
          "  dip.chance = 1 # One.\n  dip.distance = 2\n  id = 1\n\n# Next.\n[bundles.b]");
    CHECK(after("dip = { chance = 1 }", edit) == "dip = { chance = 1, distance = 2 }");
    CHECK(after("dip = {}", edit) == "dip = { distance = 2 }");
    CHECK(after("[bundles.a.dip] # Down.", edit) == "[bundles.a.dip] # Down.\ndistance = 2\n");
    CHECK(after("preset = 'heavy_hit'\n", [](Bundle& b) { b.sounds[1].volume = 2; }) ==
          "preset = 'heavy_hit'\nsounds.1.volume = 2\n");
    CHECK(after("preset = 'heavy_hit'\nshake.amplitude = 9\n", [](Bundle& b) { b.shake = Bundle{}.shake; }) ==
          "preset = 'heavy_hit'\nshake = false\n");

    Tuning tuning = opened("# Mine.\n", {.bundles = {{"jab", presets::dash}, {"hook", presets::jump}}});
    tuning.bundles.at("jab").dip.distance = 2;
    CHECK(write_tuning(tuning) == "# Mine.\n\n[bundles.jab]\ndip.distance = 2\n");
}

TEST_CASE("a file keeps its encoding and its line endings") {
    const auto edited = [](const std::string& bytes) {
        Tuning tuning = opened(bytes);
        tuning.bundles.begin()->second.dip = {.distance = 12, .chance = 0.5};
        return write_tuning(tuning);
    };
    const auto wide = [](std::u16string_view units) {
        std::string bytes;
        for (const char16_t unit : units) { bytes += {static_cast<char>(unit >> 8), static_cast<char>(unit & 0xFF)}; }
        return bytes;
    };
    CHECK(edited("# \x80\r\nbundles.\x93\xE9\x94.dip.distance\xA0= 9\r\n\x1A") ==
          "# \x80\r\nbundles.\x93\xE9\x94.dip.distance\xA0= 12\r\nbundles.\"\xC3\xA9\".dip.chance = 0.5\r\n\x1A");
    CHECK(edited("\xEF\xBB\xBF"
                 "bundles.'\xF0\x9F\x91\x8A'.dip = {distance = 9}\r") ==
          "\xEF\xBB\xBF"
          "bundles.'\xF0\x9F\x91\x8A'.dip = {distance = 12, chance = 0.5}\r");
    CHECK(edited(wide(u"\uFEFF[bundles.a] # \u00E9\r\ndip.distance = 9")) ==
          wide(u"\uFEFF[bundles.a] # \u00E9\r\ndip.distance = 12\r\ndip.chance = 0.5\r\n"));
}

TEST_CASE("any edits to a file of any shape read back, and its comments stay") {
    const std::string shapes[] = {
        "bundles = {a = 'death', heavy_hit = {bursts = {count = 3, 1.size = 2}, shake = false}, c = {}}\n# Keep.\n"
        "tiers = {hits = 'hits', t = {low = 'a', high = {preset = 'c', sounds = []}}}\nsequences.s = 'boss_death'",
        "[[bundles.a.sounds]]\nid = 1\n[bundles.c.bounce.spring]\nsettling_time = '1 s'\n# Keep.\n"
        "[[bundles.a.sounds]]\nid = 2\n[[sequences.s.beats]]\n[[sequences.s.beats.bundle.bursts]]\ncount = 2\n"
        "[[sequences.s.beats]]\nbundle = 'a'\n[settings.trauma]\nmax_offset = [1, 2]\n[tiers.t.low]\npreset = 'a'",
        "bundles.a.flash = {curve = 'in_quad', duration = '1 s'}\nbundles.c.pop.scale.x = 2\n# Keep.\n"
        "bundles.a.sounds = [\n  {id = 1}, # One.\n  false,\n]\nbundles.c.bounce.spring = {mass = 2, stiffness = 9, "
        "friction = 1}\n"
        "sequences.s.beats = [{bundle = 'c'}, {delay = '1 s'}]\ntiers.t.middle = 'heavy_hit'\n"};
    Dice dice{5};
    for (int round = 0; round < 12; ++round) {
        for (const std::string& shape : shapes) {
            const Tuning own = round % 3 == 0 ? Tuning{.bundles = {{"a", presets::dash}}} : Tuning{};
            std::string text = (round % 4 == 1 ? "version = 1\n" : "") + shape;
            for (int save = 0; save < 2; ++save) {
                Tuning tuning = opened(text, own);
                tuning.settings.trauma.max_offset.z = dice.below(3);
                for (const detail::Pick& pick : detail::all_picks(tuning)) {
                    if (dice.one_in(3)) { bundle_at(tuning, pick) = dice.one_in(3) ? Bundle{} : dice.bundle(6); }
                }
                if (dice.one_in(3)) { tuning.bundles.erase("c"); }
                if (dice.one_in(3)) { tuning.bundles["jump"] = dice.bundle(6); }
                if (dice.one_in(4)) { tuning.sequences.clear(); }
                INFO(text);
                text = write_tuning(tuning);
                INFO(text);
                REQUIRE((opened(text, own) == tuning));
                CHECK(text.find("# Keep.\n") != std::string::npos);
            }
        }
    }
}

TEST_CASE("edits that are not saved outlast a file that is read while half written") {
    const std::string text =
        "[settings]\npixel = 25\n[bundles.heavy_hit]\nshake.amplitude = 12\nkick.distance = 30\n[bundles.b]\nid = 10\n"
        "[bundles.gone]\n";
    const Tuning whole = opened(text);
    Tuning edited = whole;
    edited.settings.pixel = 3;
    edited.bundles.at("heavy_hit").shake.amplitude = 4;
    edited.bundles.at("heavy_hit").kick.distance = presets::heavy_hit.kick.distance;
    edited.bundles.at("b").id = 7;
    edited.bundles.erase("gone");

    Tuning before = whole;
    Tuning throughout = edited;
    for (std::size_t size = 0; size <= text.size(); ++size) {
        Tuning half;
        if (!read_tuning(half, text.substr(0, size))) { continue; }
        CHECK_MESSAGE((merge_tuning(half, merge_tuning(whole, edited, half), whole) == edited), size);
        throughout = merge_tuning(std::exchange(before, half), throughout, half);
    }
    CHECK((throughout == edited));

    // What was saved is no longer an edit.
    const Tuning saved = opened(write_tuning(edited));
    CHECK((merge_tuning(saved, merge_tuning(whole, edited, saved), whole) == whole));
}

}  // namespace
}  // namespace in_place

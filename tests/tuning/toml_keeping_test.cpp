// A file keeps what its designer wrote, and one line of it changes no more than it names.

#include <random>
#include <thwack/interop/toml.hpp>

#include "../support.hpp"

namespace keeping {
namespace {

Tuning opened(std::string_view text, Tuning own = {}) {
    REQUIRE(read_tuning(own, text).message() == "");
    return own;
}

std::string after(const std::string& text, void (*edit)(Tuning&), const Tuning& own = {}) {
    Tuning tuning = opened(text, own);
    edit(tuning);
    const std::string edited = write_tuning(tuning);
    detail::restore_own(tuning);
    CHECK((opened(edited, own) == tuning));
    return edited;
}

std::string contents(const std::filesystem::path& path) {
    std::string bytes;
    REQUIRE(detail::read_file(path, bytes));
    return bytes;
}

TEST_CASE("a save keeps a preset that someone has changed to one of equal values, and writes one that we changed") {
    const auto path = std::filesystem::temp_directory_path() / fmt::format("thwack-{}.toml", std::random_device{}());
    const auto file = [](int decay, char low, char high) {
        return fmt::format(
            "settings.trauma.decay = {}\nbundles = {{a = 'jump', b = 'jump'}}\n"
            "tiers.t = {{low = \"{}\", high = \"{}\"}}\n",
            decay, low, high);
    };
    Tuning tuning;
    REQUIRE(replace_file(path, file(1, 'a', 'a')));
    REQUIRE(load_tuning(tuning, path));
    REQUIRE(replace_file(path, file(1, 'b', 'a')));
    tuning.wording.presets[{"t", detail::Shelf::tiers, 2}] = "b";
    for (const int decay : {2, 3}) {
        tuning.settings.trauma.decay = decay;
        CHECK(save_tuning(tuning, path));
        CHECK(contents(path) == file(decay, 'b', 'b'));
    }
    std::filesystem::remove(path);
}

TEST_CASE("a pair that goes leaves its comment") {
    const auto clear = [](Tuning& t) { t.bundles.at("a") = {}; };
    CHECK(after("[bundles.a]\n  shake.amplitude = 9 # Three.\nshake.frequency = 3\nshake.duration = '1 s' # Ann.",
                clear) == "[bundles.a]\n  # Three.\n# Ann.");
    CHECK(after("[bundles.a]\nsounds = [\n {id=1, volume=2}, # Thud.\n {id=2, pitch=2}, # Cry.\n]\n", clear) ==
          "[bundles.a]\nsounds = [\n false, # Thud.\n false, # Cry.\n]\n");
    CHECK(after("[bundles.a]\n[[bundles.a.sounds]] # Thud.\nid = 1\nvolume = 2 # Loud.\n", clear) ==
          "[bundles.a]\n# Thud.\n# Loud.\n");
    CHECK(after("bundles.a.sounds = [ # None yet.\n]", [](Tuning& t) { t.bundles.at("a").sounds[0].id = 3; }) ==
          "bundles.a.sounds = [{ id = 3 } # None yet.\n]");
    const std::string spring =
        after("[bundles.a.bounce.spring]\nsettling_time = '0.4 s' # Anim.\nbounce = 0.3 # Ann.\n",
              [](Tuning& t) { t.bundles.at("a").bounce.spring.damping = 0.5; });
    CHECK(spring.ends_with("damping = 0.5\n# Anim.\n# Ann.\n"));
}

TEST_CASE("a new name changes only the keys") {
    const auto rename = [](Tuning& t) { detail::rename_entry(t, {"a"}, "jab"); };
    for (const char* shape :
         {"[bundles.{0}] # Ann's.\ndip.duration = '6 frames' # Six.\n[bundles.z]\n[[ bundles . {0}.sounds ]]\nid = 1\n"
          "[[bundles.{0}.sounds]]\nid = 2\n[tiers.t]\nlow = \"{0}\" # Low.\n",
          "bundles.{0}.id = 1 # One.\nbundles.z.id = 2\nbundles.{0} . \"dip\".'distance' = '2 px'\n",
          "bundles = {{ {0}.id = 1, z = 'dash', {0}.dip = {{distance = 2}} }}", "[bundles]\n{0} = 'dash' # Quick."}) {
        CHECK(after(fmt::format(fmt::runtime(shape), "a"), rename) == fmt::format(fmt::runtime(shape), "jab"));
    }
    CHECK(after("[bundles.\"x\\\".y\"] # Odd.\nid = 1\n", [](Tuning& t) {
              detail::rename_entry(t, {"x\".y"}, "b");
              detail::rename_entry(t, {"b"}, "jump");
              t.bundles.at("jump").id = 2;
          }) == "[bundles.jump] # Odd.\nid = 2\npreset = \"none\"\n");
}

TEST_CASE("erasing one of the game's own takes its table out") {
    const Tuning own{.bundles = {{"a", presets::heavy_hit}}};
    const std::string text = "[bundles.a]\npreset = 'light_hit'\nshake.amplitude = 9\n[bundles.b]\n";
    CHECK(after(text, [](Tuning& t) { t.bundles.erase("a"); }, own) == "[bundles.b]\n");
    CHECK(after("[bundles.a] # Later.\n", [](Tuning& /*same*/) {}, own) == "[bundles.a] # Later.\n");

    const auto path = std::filesystem::temp_directory_path() / fmt::format("thwack-{}.toml", std::random_device{}());
    Tuning tuning = own;
    REQUIRE(replace_file(path, text));
    REQUIRE(load_tuning(tuning, path));
    for (int round = 0; round < 2; ++round) {
        tuning.bundles.erase("a");
        if (round == 1) { detail::restore_own(tuning); }
        CHECK(save_tuning(tuning, path));
        CHECK(contents(path).find("bundles.a") == std::string::npos);
        detail::restore_own(tuning);
        tuning.bundles.at("a").dip.distance = 2;
        CHECK(save_tuning(tuning, path));
        CHECK(contents(path).ends_with("[bundles.a]\ndip.distance = 2\n"));
    }
    std::filesystem::remove(path);
}

TEST_CASE("an edit lands in its place after a backslash that stands for itself") {
    const auto edit = [](Tuning& t) { t.bundles.begin()->second.dip.distance = 3; };
    CHECK(after("[bundles]\n\"a\\\xC3\xA9\\\xC3\xA9\" = { id = 1, dip.distance = 22 } # c\n", edit) ==
          "[bundles]\n\"a\\\xC3\xA9\\\xC3\xA9\" = { id = 1, dip.distance = 3 } # c\n");
}

TEST_CASE("one term of a spring leaves the other as it was") {
    const Tuning own{.bundles = {{"a", {.bounce = {.spring = {.frequency = 4, .damping = 0.25}}}}}};
    const auto spring = [&own](const std::string& term) {
        const std::string line = "bundles.a.bounce.spring." + term;
        after(line, [](Tuning& t) { t.bundles.at("a").bounce.spring = {.frequency = 3, .damping = 0.6}; }, own);
        return opened(line, own).bundles.at("a").bounce.spring;
    };
    CHECK(spring("duration = '0.5 s'") == SpringSettings{.frequency = 2, .damping = 0.25});
    CHECK(spring("bounce = 0.5") == SpringSettings{.frequency = 4, .damping = 0.5});
    CHECK(spring("settling_time = '1 s'") == SpringSettings::from_settling_time(1_s, 0.75));
    const SpringSettings stiff = spring("stiffness = 200");
    CHECK(stiff.frequency.to_double() == doctest::Approx(2.25079).epsilon(1e-4));  // The root of 200, over 2 pi.
    CHECK(stiff.damping == 0.25_fx);
    const SpringSettings rough = spring("friction = 20");
    CHECK(rough.frequency == 4_fx);
    CHECK(rough.damping.to_double() == doctest::Approx(0.39789).epsilon(1e-4));  // 20 over 16 pi.

    const std::string old = "version = 1\nbundles.a.bounce.spring.";
    CHECK(opened(old + "duration = '0.5 s'", own).bundles.at("a").bounce.spring.damping == 1_fx);
    Tuning refused;
    CHECK(!read_tuning(refused, old + "stiffness = 200"));
}

TEST_CASE("pixels are refused where a field is in the game's units") {
    Tuning tuning{.settings = {.pixel = 0.02}};
    CHECK(read_tuning(tuning, "settings.near_miss.outer = '40 px'").message().ends_with("and not pixels"));
}

TEST_CASE("a tier that is a copy of a bundle follows its table") {
    const std::string text = "[bundles.heavy_hit]\nshake.amplitude = 9\n";
    Tiers wanted = presets::hits;
    wanted.middle.shake.amplitude = 9;
    const Tuning own{.bundles = {{"punch", presets::heavy_hit}}, .tiers = {{"hits", presets::hits}}};
    CHECK(opened(text, own).tiers.at("hits") == wanted);
    CHECK(opened(text + "[tiers.hits]").tiers.at("hits") == wanted);
    CHECK(opened(text + "[tiers.t]\npreset = 'hits'").tiers.at("t") == wanted);
    CHECK(opened("version = 1\n" + text, own).tiers.at("hits") == presets::hits);
    CHECK(opened("bundles.punch.shake.amplitude = 9", own).tiers.at("hits") == presets::hits);
    CHECK(write_tuning(opened(text, own)) == text);
    CHECK(after(text, [](Tuning& t) { t.tiers.at("hits") = presets::hits; }, own).starts_with(text + "\n[tiers.hits]"));

    const Bundle jab{.dip = {.distance = 2}};
    CHECK(opened("bundles.jab.dip.distance = 5", {.bundles = {{"jab", jab}}, .tiers = {{"t", {.low = jab}}}})
              .tiers.at("t")
              .low.dip.distance == 5_fx);
}

TEST_CASE("a file may name the game's own sounds and labels, and saving keeps the names") {
    static_assert(id_of("a") == Id{0x80000000 + (0xE40C292C >> 1)});  // FNV-1a's published vector.
    static_assert(id_of("close_call") == Id{presets::Sfx::close_call});
    const std::string text =
        "[bundles.jab]\nsounds = [{ id = \"uppercut\" }]\npopup = { duration = \"1 s\", label = \"K.O.\" }\n";
    Tuning tuning;
    REQUIRE(read_tuning(tuning, text).report() == "");
    CHECK(tuning.bundles.at("jab").sounds[0].id == OptionalId{id_of("uppercut")});
    CHECK(tuning.bundles.at("jab").popup.label == id_of("K.O."));
    CHECK(write_tuning(tuning) == text);
    CHECK(read_tuning(tuning, "bundles.jab.sounds.id = 12.0"));
    for (const char* no_name : {"false", "true", "nan", "1979-05-27", "[]", "{}", "'off'", "''"}) {
        CHECK(!read_tuning(tuning, fmt::format("bundles.jab.sounds.id = {}", no_name)));
        CHECK(!read_tuning(tuning, fmt::format("bundles.jab.popup.label = {}", no_name)));
    }
    for (const char* slip : {"impcat", "impac", "whooosh"}) {
        const std::string message = read_tuning(tuning, fmt::format("bundles.jab.sounds.id = '{}'", slip)).message();
        CHECK(message.find("did you mean") != std::string::npos);
    }
}

TEST_CASE("a name is the same id in a file as in code, however it is spelt") {
    static_assert(id_of("CloseCall") == Id{presets::Sfx::close_call} && id_of("Uppercut") != id_of("uppercut"));
    Tuning tuning;
    for (const char* name : {"Whoosh", "WIND-UP", "closeCall", "heavy layer", "Uppercut", "impact2", "zoöm"}) {
        CAPTURE(name);
        REQUIRE(read_tuning(tuning, fmt::format("bundles.jab.sounds.id = '{}'", name)));
        CHECK(tuning.bundles.at("jab").sounds[0].id == OptionalId{id_of(name)});
    }
    for (const char* name : {"HEAL", "Head", "heat"}) {  // Only a sound can be a slip for a preset's sound.
        CAPTURE(name);
        REQUIRE(read_tuning(tuning, fmt::format("[bundles.jab]\npopup.label = '{0}'\nparameters.id = '{0}'", name)));
        CHECK(tuning.bundles.at("jab").popup.label == id_of(name));
        CHECK(tuning.bundles.at("jab").parameters[0].id == id_of(name));
    }
}

TEST_CASE("the manual's file gives no warning in the manual's tuning") {
    const std::string page = contents(THWACK_SOURCE_DIR "/docs/tuning.md");
    const std::size_t first = page.find("```toml\n") + 8;
    Tuning tuning{.bundles = {{"punch", presets::heavy_hit}, {"coin", {}}},
                  .tiers = {{"hits", presets::hits}},
                  .sequences = {{"finale", presets::boss_death}, {"one_two", Sequence{}}}};
    for (const char* name : {"punch", "coin", "hits", "finale", "one_two"}) {
        CHECK(page.find(fmt::format("{{\"{}\", ", name)) != std::string::npos);
    }
    CHECK(read_tuning(tuning, page.substr(first, page.find("```", first) - first)).report() == "");
}

}  // namespace
}  // namespace keeping

#include <random>
#include <thwack/interop/toml.hpp>

#include "../support.hpp"

namespace {

namespace fs = std::filesystem;

std::string contents(const fs::path& path) {
    std::string bytes;
    REQUIRE(detail::read_file(path, bytes));
    return bytes;
}

std::string fixture() { return contents(THWACK_SOURCE_DIR "/tests/fixtures/tuning-v1.toml"); }

Tuning read(std::string_view text) {
    Tuning tuning;
    REQUIRE(read_tuning(tuning, text).message() == "");
    return tuning;
}

Bundle bundle_from(const std::string& lines) { return read("[bundles.a]\n" + lines).bundles.at("a"); }

/// Also checks that a refusal changes nothing.
std::string errors_in(std::string_view text) {
    Tuning tuning{.settings = {.seed = 5}};
    const TuningResult result = read_tuning(tuning, text, "f.toml");
    CHECK((tuning == Tuning{.settings = {.seed = 5}}));
    return result.message();
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

struct Scratch {
    fs::path folder = fs::temp_directory_path() / fmt::format("thwack-{}", std::random_device{}());

    Scratch() { fs::create_directory(folder); }
    ~Scratch() {
        std::error_code ignored;
        fs::remove_all(folder, ignored);
    }
};

constexpr NearMissSettings former_near_miss{.inner = 31, .outer = 57, .pay = Pay::on_entry};

}  // namespace

TEST_CASE("a version 1 tuning file opens whole") {
    Bundle punch = presets::heavy_hit;
    punch.shake.amplitude = 9_fx;
    punch.hit_pause.duration = 4_frames;
    punch.flash.color = 0xFFE0C0FF;
    punch.popup.color = 0x34D058C0;
    Bundle high = presets::critical_hit;
    high.zoom.amount = 0.1_fx;
    const Bundle coin{.positional = false,
                      .pop = {.duration = 180_ms, .ease = Ease::out_elastic, .on = Who::source},
                      .sounds = {{.id = presets::Sfx::pickup, .climb = 1_fx}, {.id = 12, .volume = 0.35_fx}}};
    const Tuning tuning = read(fixture());
    CHECK(tuning.settings ==
          Settings{.tick_rate = 120,
                   .up = {0_fx, 1_fx},
                   .trauma = {.decay = 0.8_fx},
                   .near_miss = {.inner = 12.5_fx, .outer = 57, .pay = Pay::on_exit, .laser_cooldown = 200_ms}});
    CHECK((tuning.bundles == std::map<std::string, Bundle>{{"coin", coin}, {"punch", punch}}));
    CHECK(*tuning.find_tiers("Blows") ==
          Tiers{.low = presets::light_hit, .middle = punch, .high = high, .high_from = 30_fx});
    CHECK(tuning.find_bundle("kick") == nullptr);
}

TEST_CASE("a tuning file with all that release 1.1 added opens whole") {
    const Bundle slam{
        .id = 7,
        .shake = {.amplitude = 4, .duration = 6_frames, .style = ShakeStyle::wave, .aimed = true, .adds = true},
        .kick = {.distance = 9, .duration = 200_ms, .ease = Curve::keys({{0, 0, 4}, {1, 0, -4}})},
        .zoom = {.amount = 0.1, .duration = 1_s, .ease = CubicBezier{0.25, 0.1, 0.25, 1}},
        .flash = {.duration = 1_s, .ease = Curve::steps(4)},
        .knockback = {.distance = 2, .duration = 1_s, .ease = Curve::out_back(2.5)},
        .pop = {.duration = 1_s, .ease = Curve::out_elastic(1.5, 0.3)},
        .bounce = {.amount = 0.1, .spring = SpringSettings::from_stiffness(170, 12, 2)},
        .bursts = {{.count = 9,
                    .duration = 1_s,
                    .clock = Clock::world,
                    .label = 3,
                    .spin = 6,
                    .over = 500_ms,
                    .follows = true,
                    .on = Who::source}},
        .popup = {.duration = 1_s, .overlap = Overlap::sum, .spacing = 20, .spin = -1, .follows = true},
        .sounds = {{.id = 12, .priority = Priority::critical, .copies = 3, .length = 200_ms}},
        .parameters = {{.id = 1, .amount = 2, .duration = 200_ms, .on = Who::source, .noise = 9, .adds = true}},
        .shake_layers = {{.amplitude = 1, .duration = endless}},
        .late = Late::seek,
        .confirmed_only = true,
        .priority = Priority::high};
    const Tuning tuning = read(contents(THWACK_SOURCE_DIR "/tests/fixtures/tuning-v1-release-1.1.toml"));
    CHECK(fmt::format("{}", diff(tuning.bundles.at("slam"), slam)) == "");
    CHECK(tuning.settings == Settings{.lead = {.spring = {.frequency = 2, .damping = 0.75}},
                                      .near_miss = former_near_miss,
                                      .trauma_clock = Clock::world,
                                      .pauses_wait = true});
}

TEST_CASE("a tuning file that release 1.1 saved opens whole, with or without its version") {
    const Bundle slam{.id = 7,
                      .hit_pause = {.duration = 50_ms, .per_amount = 100_ms / 60},
                      .kick = {.distance = 9, .duration = 1_s, .ease = Curve::keys({{0, 1, 0}, {1, 0, 0}})},
                      .zoom = {.amount = 0.5, .duration = 1_s, .ease = Curve::steps(4)},
                      .pull = {.amount = 0.25, .duration = 1_s, .ease = Ease::in_cubic},
                      .flash = {.color = "#00FF00FF", .duration = 1_s, .fall = endless, .ease = Ease::in_quad},
                      .knockback = {.distance = 2, .duration = 1_s, .ease = Ease::out_bounce},
                      .popup = {.duration = 1_s},
                      .sounds = {{.id = 12, .copies = 3, .length = 200_ms}},
                      .parameters = {{.id = 16909060, .amount = 2, .duration = 1_s, .fall = 0_s, .adds = true}},
                      .priority = Priority::high};
    const std::string text = contents(THWACK_SOURCE_DIR "/tests/fixtures/tuning-v1-saved-by-1.1.toml");
    const Tuning tuning = read(text);
    CHECK(fmt::format("{}", diff(tuning.bundles.at("slam"), slam)) == "");
    CHECK(tuning.settings == Settings{.seed = 77,
                                      .tick_rate = 120,
                                      .trauma = {.decay = 0.5},
                                      .near_miss = former_near_miss,
                                      .trauma_clock = Clock::world,
                                      .pauses_wait = true});
    Tuning unversioned = read(replaced(text, "version = 1", ""));
    CHECK(std::exchange(unversioned.settings.near_miss, former_near_miss) == NearMissSettings{});
    CHECK((unversioned == tuning));
    const std::string anew = write_tuning({tuning.settings, tuning.bundles});
    CHECK((read(anew) == tuning));
    CHECK(anew.find("curve") == std::string::npos);
}

TEST_CASE("a former name is read after the other fields, and is never suggested") {
    CHECK(bundle_from("flash = {Curve = 'in_quad', duration = '1 s', rise = '0.1 s', ease = 'linear'}").flash ==
          Flash{.duration = 1_s, .rise = 100_ms, .ease = Ease::in_quad});
    CHECK(bundle_from("flash = {curve = 'none', ease = 'in_quad'}").flash == Flash{.ease = Ease::in_quad});
    CHECK(errors_in("bundles.a.flash.curve = 'in_qad'").find(R"(flash.curve: found "in_qad")") != std::string::npos);
    CHECK(errors_in("bundles.a.flash.curv = 'in_quad'").find("curve") == std::string::npos);
    CHECK(errors_in("bundles.a.hit_pause.curve = 'in_quad'").find("unknown name") != std::string::npos);
}

TEST_CASE("writing then reading gives the same bits, and names stay text") {
    Tuning tuning{
        .settings = {.seed = UINT64_MAX, .space = Space::volume, .lead = {.look_ahead = Duration::from_flicks(1)}}};
    for (const presets::Named& preset : presets::all) { tuning.bundles[preset.name] = *preset.bundle; }
    tuning.bundles["a.b\"]\n[x] # \\ \xC3\xA9"] = {.shake = {.amplitude = Fix::lowest(), .duration = endless},
                                                   .sounds = {{}, {.id = 0}}};
    tuning.tiers[""] = presets::hits;
    CHECK((read(write_tuning(tuning)) == tuning));
    CHECK(write_tuning(tuning).find(R"(id = "close_call")") != std::string::npos);
}

TEST_CASE("a decimal gives the bits of its literal, where a double would not") {
    CHECK(bundle_from("shake.amplitude = 0.000007629394531249999999999999").shake.amplitude ==
          0.000007629394531249999999999999_fx);
    CHECK(bundle_from("shake = { style = 'jitter', amplitude = -1_0.5e-1 }").shake.amplitude == -1.05_fx);
    CHECK(read("bundles.'\xC3\xA9\xF0\x9F\x91\x8A'.dip.distance = 0.1").bundles.begin()->second.dip.distance == 0.1_fx);
}

TEST_CASE("a file as people save it reads like a clean one") {
    const std::string clean = fixture();
    std::string little;
    std::string big;
    for (const char c : replaced(clean, "\n", "\r\n")) {
        little += {c, '\0'};
        big += {'\0', c};
    }
    for (const std::string& variant :
         {"\xEF\xBB\xBF" + clean, replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), "\xFF\xFE" + little,
          "\xFE\xFF" + big, little, big, "# caf\xE9\n" + clean, replaced(clean, " = ", "\xC2\xA0=\t"),
          replaced(clean, "= 120", "= 120.0"), replaced(clean, "= 9\n", "= 9.0\n"), replaced(clean, "180 ms", "180MS"),
          replaced(clean, "0.2 s", "12f"), replaced(clean, "_hit", "-Hit"), replaced(clean, "hit_pause", "hitPause"),
          replaced(clean, "color", "Colour"), replaced(clean, "\"pickup\"", "\xE2\x80\x9Cpickup\xE2\x80\x9D"),
          replaced(clean, "0.35", "'0.35'")}) {
        CHECK((read(variant) == read(clean)));
    }
    CHECK((read("") == Tuning{}));
    // Files that were joined, and a comment with control characters.
    CHECK((read("# \f\x1B\n\xEF\xBB\xBF" + clean + "\x1A") == read(clean)));
}

TEST_CASE("a name is the same text in each encoding, and what is mended between strings stays in one") {
    const auto name_in = [](const std::string& text) { return read(text).bundles.begin()->first; };
    CHECK(name_in("[bundles.'caf\xE9 \x80\x99']") == "caf\xC3\xA9 \xE2\x82\xAC\xE2\x84\xA2");
    CHECK(name_in("[bundles.\x93\xC3\xA9\xE9\x94]") == "\xC3\xA9\xC3\xA9");
    CHECK(name_in("[bundles.\"a\\\xC3\xA9\"]") == "a\\\xC3\xA9");
    const std::string fancy = "\xE2\x80\x9Cit\xE2\x80\x99s\xC2\xA0#1\xE2\x80\x9D";
    CHECK(name_in("[bundles.\"" + fancy + "\"]\nid\xC2\xA0= \xE2\x80\x98" + "1\xE2\x80\x99") == fancy);

    std::string wide = "\xFF\xFE";
    for (const char16_t unit : std::u16string_view{u"[bundles.'\u00E9\U0001F44A\xD800!']"}) {
        wide += {static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
    }
    CHECK(name_in(wide) == "\xC3\xA9\xF0\x9F\x91\x8A\xEF\xBF\xBD!");
}

TEST_CASE("what only looks like a mistake that crashes the parser is read") {
    CHECK(bundle_from("pop.scale = [-1,-1, 1]").pop.scale == Vec3{-1, -1, 1});
    CHECK(bundle_from("pop.scale = [1e-1,-1e-1, 2 ,]").pop.scale == Vec3{0.1, -0.1, 2});
    CHECK(read("bundles.my-big-hit.shake.amplitude= 9").bundles.size() == 1);
    CHECK(read("bundles = {2024-01-01t={positional=true},'b'.\"id\"=1,2024-01-02 ={}}").bundles.size() == 3);
    CHECK(read("[ 'bundles' . \"a\" ]\n[[ bundles.a.sounds ]]\nid='''\nthud'''").bundles.size() == 1);
}

TEST_CASE("a whole number may be written as any decimal that is one") {
    for (const char* ten : {"1e1", "+10.0", "1_0.0", "100e-1", "0.01E+3", "'10.'"}) {
        CHECK_MESSAGE(bundle_from(std::string{"afterimages.count = "} + ten).afterimages.count == 10, ten);
    }
    CHECK(read("settings.seed = 1e6").settings.seed == 1000000);
    CHECK(read("settings.seed = 1.8446744073709551615e19").settings.seed == UINT64_MAX);
    for (const char* wrong : {"1.8446744073709551616e19", "1e20", "15e-1", "1e-30", "-1e0", "'1e'", "'1e999999999'"}) {
        CHECK_MESSAGE(errors_in(std::string{"settings.seed = "} + wrong).ends_with("of 0 or more"), wrong);
    }
    CHECK(bundle_from("dip.duration = '80\xE2\x80\xAFms'").dip.duration == 80_ms);
    CHECK(bundle_from("dip.duration = +inf").dip.duration == endless);
}

TEST_CASE("a flood of mistakes gets every error, and advice for the first hundred") {
    std::string flood = "[bundles.a]\n";
    for (int i = 0; i < 3000; ++i) { flood += fmt::format("shak{} = 1\n", i); }
    Tuning tuning;
    const std::vector<TuningError> errors = read_tuning(tuning, flood).errors;
    CHECK(errors.size() == 3000);
    const std::string message = TuningResult{errors}.message();
    CHECK(message.size() < 16000);
    CHECK(message.find("mend the first") == std::string::npos);
    CHECK(message.ends_with("\ntuning: and 2980 more errors"));
    const std::string slips = "a = 1 s\nb = 2 s\nc = 3 s\n";
    CHECK(read_tuning(tuning, slips).errors.size() == 3);
    CHECK(read_tuning(tuning, slips + std::string(600000, '\n')).errors.size() == 1);
    CHECK(std::ranges::count_if(errors, [](const TuningError& error) {
              return error.message.find("Allowed: ") != std::string::npos;
          }) == 100);
}

TEST_CASE("every error comes at once, with its file, line and field and what is allowed") {
    const std::string found = errors_in(
        "[bundles.a]\npreset = 'hevy_hit'\nshake.amplitud = 3\nflash.duration = 80\ndip.duration = 80 ms\nflash.color "
        "= 0xFF8800\n"
        "kick.distance = 40000\nkick.ease = 'out_bak'\nzoom.chance = 50\n[settings]\ntick_rate = 0\n"
        "near_miss = {inner = 9, outer = 5}\n");
    CHECK(std::count(found.begin(), found.end(), '\n') == 9);
    for (const char* expected :
         {R"(f.toml:2: bundles.a.preset: unknown preset "hevy_hit": did you mean "heavy_hit"? Allowed: light_hit,)",
          R"(f.toml:3: bundles.a.shake.amplitud: unknown name: did you mean "amplitude"?)",
          R"(f.toml:4: bundles.a.flash.duration: found "80": this takes a time)",
          "f.toml:5: dip.duration: ", "go in quotes", R"(f.toml:6: bundles.a.flash.color: found "0xFF8800")",
          R"(f.toml:7: bundles.a.kick.distance: found "40000")", R"(did you mean "out_back"?)",
          R"(f.toml:9: bundles.a.zoom.chance: found "50". Allowed: 0 to 1)",
          "f.toml:11: settings.tick_rate: tick_rate must be from 1 to 1000", "must not be above near_miss.outer"}) {
        CHECK_MESSAGE(found.find(expected) != std::string::npos, std::string{expected}, " in ", found);
    }
}

TEST_CASE("what is ambiguous or of the wrong shape is refused") {
    for (const char* line : {"dip.duration = '1,200 s'",
                             "dip.duration = '-1 s'",
                             "dip.duration = '3 ticks'",
                             "dip.distance = nan",
                             "dip.duration = -inf",
                             "dip.duration = '-endless'",
                             "dip.distance = true",
                             "dip = 3",
                             "shake.axes = [1]",
                             "afterimages.count = 1.5",
                             "flash.color = 16777215",
                             "flash.color = 112233",
                             "flash.color = '16777215'",
                             "flash.color = 'rgb(1, 0.5, 0)'",
                             "dip.distance = '9 Hz'",
                             "dip.distance = '50%'",
                             "sounds.6.id = 1",
                             "sounds = {id = 1, 0.id = 2}",
                             "id = -1",
                             "positional = 2",
                             "bursts = [{}, {}, {}, {}]",
                             "hit_pause.delay = '1 s'\nhit-pause.delay = '2 s'",
                             "[bundles.A]",
                             "[",
                             "[.]",
                             "id = [}",
                             "id = 1\"\xC3\xA9\"",
                             "\xC3\xA9 = 1"}) {
        CHECK_MESSAGE(errors_in(std::string{"[bundles.a]\n"} + line).starts_with("f.toml:"), std::string{line});
    }
    CHECK(errors_in("bundles.a.flash.color=#FFE0C0\n").find("go in quotes") != std::string::npos);
    CHECK(errors_in("version = 3").ends_with("Allowed: 1 or 2"));
    CHECK(errors_in("version = 0").ends_with("Allowed: 1 or 2"));
    CHECK(errors_in("\"\\u001B[2J\" = 1").find('\x1B') == std::string::npos);
}

TEST_CASE("a file past a limit is refused before it is parsed") {
    CHECK(errors_in(std::string(tuning_size_limit + 1, ' ')) == "f.toml: the file is over the limit of 1 MiB");
    CHECK(errors_in("\na = " + std::string(100000, '[')) == "f.toml:2: this is nested more than 16 deep");
    CHECK(errors_in(replaced(std::string(200000, 'a'), "aa", "a.") + "a = 1") ==
          "f.toml:1: this is nested more than 16 deep");
    std::string crowd;
    for (int i = 0; i <= 1000; ++i) { crowd += fmt::format("[bundles.b{}]\n", i); }
    CHECK(errors_in(crowd).find("at most 1000") != std::string::npos);
    CHECK((read(std::string(tuning_size_limit, '#')) == Tuning{}));
}

TEST_CASE("saving never loses the user's work") {
    const Scratch scratch;
    const fs::path path = scratch.folder / "feel.toml";
    std::ofstream{path, std::ios::binary} << fixture();
    std::ofstream{scratch.folder / "feel.toml.tmp"} << "someone's";
    Tuning tuning = read(fixture());
    CHECK(!save_tuning({.settings = {.tick_rate = 0}}, path));
    CHECK(save_tuning({.bundles = {{"caf\xE9", {}}}}, path).message().ends_with("must be UTF-8"));
    CHECK(contents(path) == fixture());

    tuning.bundles.at("coin").sounds[1].volume = 0.5;
    CHECK(save_tuning(tuning, path));
    CHECK(contents(path) == replaced(fixture(), "= 0.35\n", "= 0.5\n"));
    Tuning loaded;
    CHECK(load_tuning(loaded, path));
    CHECK((loaded == tuning));
    CHECK(contents(scratch.folder / "feel.toml.tmp") == "someone's");
    CHECK(std::distance(fs::directory_iterator{scratch.folder}, fs::directory_iterator{}) == 2);

    CHECK(save_tuning(tuning, scratch.folder / "missing" / "a.toml")
              .message()
              .ends_with("its folder is missing, full or not writable"));
    fs::create_symlink("nowhere", scratch.folder / "link");
    CHECK(save_tuning(tuning, scratch.folder / "link").message().ends_with("this is a link to no file"));
    CHECK(fs::is_symlink(scratch.folder / "link"));
    CHECK(load_tuning(loaded, scratch.folder).message().ends_with("this is not a plain file"));
    CHECK(load_tuning(loaded, scratch.folder / "none").message().ends_with("there is no such file"));
}

TEST_CASE("part of a parameter's spring means in a file what it means in code") {
    const auto spring = [](const std::string& fields) {
        return bundle_from("parameters = [{amount = 1, spring = {" + fields + "}}]").parameters[0].spring;
    };
    CHECK((spring("frequency = 3") == SpringSettings{.frequency = 3}));
    CHECK((spring("damping = 0.25") == SpringSettings{.damping = 0.25}));
    CHECK(errors_in("[bundles.a]\nparameters = [{id = 1.5}]").ends_with("a whole number from 0 to 4294967295"));
}

TEST_CASE("springs that are off, and curves that were out of range, are read as they were written") {
    const SpringSettings springs[] = {{}, {.frequency = 0}, {.frequency = 0, .damping = 0.25}};
    const Curve curves[] = {Curve::out_elastic(0, 0), CubicBezier{-1, 0, 2, 1},
                            Curve::keys({{0.5, 1}, {0.25, 0}, {2, 1}})};
    Tuning tuning;
    for (int i = 0; i < 3; ++i) { tuning.bundles["a"].parameters[i] = {.ease = curves[i], .spring = springs[i]}; }
    CHECK((read(write_tuning(tuning)) == tuning));
}

TEST_CASE("a save after a load that failed leaves the file as it was") {
    const Scratch scratch;
    const fs::path path = scratch.folder / "feel.toml";
    const std::string text = "[bundles.punch]\nshake.amplitud = 9\n";
    std::ofstream{path} << text;
    Tuning tuning;
    CHECK(!load_tuning(tuning, path));
    const TuningResult saving = save_tuning(tuning, path);
    CHECK(saving.message().find("feel.toml:2: bundles.punch.shake.amplitud") != std::string::npos);
    CHECK(contents(path) == text);
}

TEST_CASE("a save keeps what was put in the file since the load, however often it saves") {
    const Scratch scratch;
    const fs::path path = scratch.folder / "feel.toml";
    std::ofstream{path} << "[bundles.punch]\nshake.amplitude = 9\n[bundles.old]\n";
    Tuning tuning;
    REQUIRE(load_tuning(tuning, path));
    std::ofstream{path} << "settings.pixel = 2\n[bundles.punch]\nshake.amplitude = 9\nkick.distance = 3\n"
                           "[bundles.old]\n[bundles.coin]\npreset = \"collect\"\n";
    tuning.bundles.erase("old");
    for (const Fix amplitude : {4_fx, 9_fx, 5_fx}) {
        tuning.bundles["punch"].shake.amplitude = amplitude;
        REQUIRE(save_tuning(tuning, path).message() == "");
        const Tuning wanted{
            {.pixel = 2},
            {{"punch", {.shake = {.amplitude = amplitude}, .kick = {.distance = 3}}}, {"coin", presets::collect}}};
        CHECK((read(contents(path)) == wanted));
    }
}

TEST_CASE("a save is refused when the file has another value for what it would write") {
    const Scratch scratch;
    const fs::path path = scratch.folder / "feel.toml";
    const fs::path other = scratch.folder / "other.toml";
    std::ofstream{path} << "[bundles.punch]\nshake.amplitude = 9\n";
    Tuning tuning;
    REQUIRE(load_tuning(tuning, path));
    const std::string theirs = "[bundles.punch]\nshake.amplitude = 7\n";
    std::ofstream{other} << theirs;
    CHECK(save_tuning(tuning, other).message().find("bundles.punch.shake.amplitude: the file was not") !=
          std::string::npos);

    std::ofstream{path} << theirs;
    tuning.bundles["punch"].shake.amplitude = 4;
    CHECK(save_tuning(tuning, path).message().find("bundles.punch.shake.amplitude: the file was not") !=
          std::string::npos);
    CHECK(contents(path) == theirs);
    CHECK(contents(other) == theirs);
}

TEST_CASE("saving under another name writes everything, and leaves the first file's edits still to save") {
    const Scratch scratch;
    const fs::path path = scratch.folder / "feel.toml";
    const fs::path other = scratch.folder / "other.toml";
    std::ofstream{path} << "[bundles.punch]\nshake.amplitude = 9\n[bundles.kick]\n";
    std::ofstream{other} << "";
    Tuning tuning;
    REQUIRE(load_tuning(tuning, path));
    tuning.bundles["punch"].shake.amplitude = 4;
    for (const fs::path& file : {other, path}) {
        CHECK(save_tuning(tuning, file));
        CHECK((read(contents(file)) == tuning));
    }
}

TEST_CASE("a setting that the file does not name is the game's own, at every read") {
    Tuning given{{.tick_rate = 30, .pixel = 3}};
    Tuning assigned;
    assigned.settings = given.settings;
    for (Tuning* tuning : {&given, &assigned}) {
        REQUIRE(read_tuning(*tuning, "settings.cameras = 2"));
        CHECK(tuning->settings == Settings{.tick_rate = 30, .cameras = 2, .pixel = 3});
        REQUIRE(read_tuning(*tuning, "settings.pixel = 1"));
        CHECK(tuning->settings == Settings{.tick_rate = 30});
    }
    REQUIRE(read_tuning(given, ""));
    CHECK(given.settings == Settings{.tick_rate = 30, .pixel = 3});
    CHECK(write_tuning(given) == "version = 2\n");
}

TEST_CASE("a watcher takes each good change of its file, and keeps the last good values") {
    const Scratch scratch;
    const fs::path path = scratch.folder / "feel.toml";
    TuningWatcher watcher{path, {.tick_rate = 30}};
    CHECK(watcher.result().message().ends_with("there is no such file"));
    CHECK(write_tuning(watcher.tuning()) == "version = 2\n");

    // Each text has another size, since two writes may have one time.
    const auto change_to = [&](std::string_view text) {
        REQUIRE(replace_file(path, text));
        return watcher.poll();
    };
    CHECK((change_to("settings.pixel = 2") == Tuning{{.tick_rate = 30}}));
    const Tuning good{{.tick_rate = 30, .pixel = 2}};
    CHECK(!watcher.poll());
    CHECK((!change_to("") && watcher.result()));
    CHECK(!change_to("settings.pixle = 33"));
    CHECK(watcher.result().message().find(R"(did you mean "pixel"?)") != std::string::npos);
    CHECK(!change_to("settings.cameras = 8"));
    CHECK(watcher.result().message().find("cameras must be from 1 to 4") != std::string::npos);
    CHECK((watcher.tuning() == good));
    CHECK((change_to("[bundles.a]") == good));
    CHECK((watcher.result() && watcher.tuning().settings.pixel == 1_fx));
    CHECK(TuningWatcher{""}.result());
}

TEST_CASE("the values that a watcher begins with are new to its first poll") {
    const Scratch scratch;
    const fs::path path = scratch.folder / "feel.toml";
    REQUIRE(replace_file(path, "settings.pixel = 2"));
    TuningWatcher watcher{path};
    CHECK(watcher.tuning().settings.pixel == 2_fx);
    CHECK((watcher.poll() == Tuning{}));
    CHECK(!watcher.poll());
}

TEST_CASE("a save joins what an editor has done since the load, or names the field that both changed") {
    const Scratch scratch;
    const fs::path path = scratch.folder / "feel.toml";
    const std::string loaded = "bundles.a.shake.amplitude = 1\ntiers.t.low = 'a'\n";
    const auto save_over = [&](const std::string& edited) {
        Tuning tuning;
        REQUIRE((replace_file(path, loaded) && load_tuning(tuning, path) && replace_file(path, edited)));
        tuning.bundles.at("a").shake.amplitude = 7;
        const TuningResult result = save_tuning(tuning, path);
        return result ? contents(path) : result.errors.at(0).field;
    };
    CHECK(save_over(loaded + "[bundles.b]").find("amplitude = 7\ntiers.t.low = 'a'\n[bundles.b]") != std::string::npos);
    CHECK(save_over(loaded + "settings.tick_rate = 60").find("tick_rate = 60") != std::string::npos);
    CHECK(save_over("").find(R"(tiers.t.low = { preset = "a", shake.amplitude = 1 })") != std::string::npos);
    CHECK(save_over("bundles.a.shake.amplitude = 2\ntiers.t.low = 'a'") == "bundles.a.shake.amplitude");
}

TEST_CASE("replacing a file keeps its links and its permissions") {
    const Scratch scratch;
    const fs::path path = scratch.folder / "file";
    const fs::path link = scratch.folder / "link";
    fs::create_symlink("file", link);
    CHECK(replace_file(link, "first"));
    fs::permissions(path, fs::perms::owner_all);
    const fs::perms permissions = fs::status(path).permissions();
    CHECK(replace_file(link, "second"));
    CHECK(fs::is_symlink(link));
    CHECK(contents(path) == "second");
    CHECK(fs::status(path).permissions() == permissions);
    fs::create_directory(scratch.folder / "folder");
    CHECK(replace_file(scratch.folder / "folder", "").message().find("the file was not saved") != std::string::npos);
    CHECK(std::distance(fs::directory_iterator{scratch.folder}, fs::directory_iterator{}) == 3);
}

TEST_CASE("a bundle's C++ names what differs from a blank one, and all of a spring") {
    const std::string code = write_cpp("9 lives!", {.shake = {.duration = 80_ms, .style = ShakeStyle::wave},
                                                    .parameters = {{}, {.spring = {.frequency = 3}}}});
    CHECK(code.find("thwack::Bundle my_9_lives_bundle{\n    .shake = {.duration = 80_ms, .style = ") !=
          std::string::npos);
    CHECK(code.find("{.spring = {.frequency = 3_fx, .damping = 1_fx, .tolerance = 0_fx}}}};") != std::string::npos);
#ifndef THWACK_PORTABLE
    CHECK(code.find(".style = thwack::ShakeStyle::wave}") != std::string::npos);
#endif
}

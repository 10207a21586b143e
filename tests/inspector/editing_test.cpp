// What the inspector does to a tuning, with nothing drawn.

#include <thwack/interop/imgui.hpp>
#include <thwack/interop/toml.hpp>

#include "../support.hpp"

namespace {

const detail::NamedBundles no_bundles;
const detail::NamedSequences no_sequences;

Tuning tuning_with_tiers() {
    Tuning tuning;
    REQUIRE(read_tuning(tuning, R"(
        bundles.punch = { preset = "heavy_hit", shake.amplitude = 9 }
        tiers.blows = { low = "punch", high = { preset = "punch", shake.amplitude = 20 } })"));
    return tuning;
}

bool is_saved_with(const Tuning& tuning, std::string_view text) {
    return write_tuning(tuning).find(text) != std::string::npos;
}

}  // namespace

TEST_CASE("touching any field of any channel that is off turns it on, and the field stays as it was put") {
    Bundle bundle;
    int touched = 0;
    detail::each_part(bundle, [&]<class T>(const FieldInfo& channel_info, T& channel) {
        for_each_field(channel, [&](const FieldInfo& info, auto& field) {
            channel = {};
            if constexpr (std::same_as<decltype(field), Duration&>) { field = 120_ms; }
            detail::give_modest_value(info, detail::value_of(field));
            const auto put = field;
            detail::turn_on(channel, &field);
            CHECK_MESSAGE(is_on(channel), std::string{channel_info.name}, ".", std::string{info.name});
            CHECK((field == put));
            ++touched;
        });
        channel = {};
        detail::turn_on(channel);
    });
    CHECK(touched > 400);
    for (const Finding& finding : audit(bundle)) { CHECK(finding.fault != Fault::silent); }

    Push still{.duration = 0_s};
    detail::turn_on(still, &still.duration);
    CHECK(still == Push{});
}

TEST_CASE("mute leaves a channel out, and solo leaves out all the others") {
    Bundle without = presets::heavy_hit;
    without.shake = {};
    without.sounds[1] = {};
    CHECK(detail::Mixing{.muted = {"shake", "sounds[1]"}, .soloed = {}}.of(presets::heavy_hit) == without);
    const Bundle alone = detail::Mixing{.muted = {"zoom"}, .soloed = {"flash", "zoom"}}.of(presets::heavy_hit);
    const Sequence both{{{presets::jump}, {presets::heavy_hit, 1_s}}};
    CHECK(detail::Mixing{.muted = {"shake", "sounds[1]"}, .soloed = {}}.of(both, 1) ==
          Sequence{{{presets::jump}, {without, 1_s}}});
    CHECK(detail::Mixing{.muted = {}, .soloed = {"flash"}}.of(both, 1) == Sequence{{{}, {alone, 1_s}}});
    CHECK(alone == Bundle{.id = alone.id, .intent = alone.intent, .flash = presets::heavy_hit.flash});
}

TEST_CASE("a slider gives the bits of a short decimal, and typed text reads as in a file") {
    using detail::value_of;
    const auto value_at = [](const detail::ui::Track& track, float place, auto value) {
        track.move(value_of(value), place);
        return value;
    };
    const auto slid_to = [&](const detail::ui::Track& track, auto value) {
        return value_at(track, track.place_of(value_of(value)), decltype(value){});
    };
    const detail::ui::Track track{{0, 40}};
    for (int tenths = 0; tenths <= 400; ++tenths) {
        const Fix value = value_at(track, static_cast<float>(tenths) / 400, Fix{});
        CHECK(detail::typed_text(value_of(value)) == fmt::format("{:g}", tenths / 10.0));
        CHECK(slid_to(track, value) == value);
    }
    CHECK(slid_to(track, Amount{12}) == Amount{12});
    CHECK(slid_to({{-1, 7}}, -1) == -1);
    const detail::ui::Track times{{0, 2}};
    CHECK(value_at(times, 0, 1_s) == 0_s);
    CHECK(slid_to(times, 80_ms) == 80_ms);
    CHECK(slid_to(times, 9_s) == 2_s);
    CHECK(slid_to(times, endless) == endless);

    const auto typed = []<class T>(const char* text, T value, const FieldInfo& info = {}) {
        const std::string refusal = detail::ui::misread_field(info, text, value_of(value));
        return refusal.empty() ? fmt::format("{}", value) : refusal;
    };
    CHECK(typed("12 frames", 0_s) == "200 ms");
    CHECK(typed(" \"0.2 s\" ", 0_s) == "200 ms");
    CHECK(typed("36.9", 0_fx) == "36.9");
    CHECK(typed("1e1", 0) == "10");
    CHECK(typed("-1", 0, {.usual = {-1, 7}}) == "-1");
    CHECK(typed("-1", 0).starts_with("Found \"-1\": this takes a whole number"));
    CHECK(typed("12", 0_s).starts_with("Found \"12\": this takes a time"));
    CHECK(typed("50", 0_fx, {.limits = {0, 1}}) == "Found \"50\": Allowed: 0 to 1");
}

TEST_CASE("an edit of a built-in bundle is saved as its preset and the difference") {
    Tuning tuning;
    const detail::NamedBundles built_in = detail::all_presets();
    const detail::Catalog catalog{tuning, built_in, no_sequences};
    Bundle louder = presets::jump;
    louder.dip = {.distance = 2};
    CHECK(catalog.change({"jump"}, louder) == "");
    CHECK(write_tuning(tuning) == "version = 2\n\n[bundles.jump]\ndip.distance = 2\n");
    CHECK(catalog.picks().size() == built_in.size());
    catalog.remove({"jump"});
    CHECK(*catalog.find({"jump"}) == presets::jump);
}

TEST_CASE("tiers follow the bundle that they start from, through an edit and a new name") {
    Tuning tuning = tuning_with_tiers();
    const detail::Catalog catalog{tuning, no_bundles, no_sequences};
    detail::Pick pick{"punch"};
    Bundle edited = *catalog.find(pick);
    edited.shake.amplitude = 11;
    edited.zoom.amount = 0.5;
    CHECK(catalog.change(pick, edited) == "");
    CHECK(catalog.rename(pick, " jab ") == "");
    const Tiers& blows = tuning.tiers.at("blows");
    CHECK(blows.low == edited);
    CHECK(blows.middle == Bundle{});
    CHECK(blows.high.zoom.amount == 0.5_fx);
    CHECK(is_saved_with(tuning, R"(bundles.jab = { preset = "heavy_hit", shake.amplitude = 11, zoom.amount = 0.5 })"));
    CHECK(is_saved_with(tuning, R"({ low = "jab", high = { preset = "jab", shake.amplitude = 20 } })"));
}

TEST_CASE("one of the game's own keeps its name, and deleting it gives the game's values back") {
    Tuning tuning{.bundles = {{"jab", presets::dash}}};
    REQUIRE(read_tuning(tuning, "bundles.jab.dip.distance = 3\n"));
    const detail::Catalog catalog{tuning, no_bundles, no_sequences};
    detail::Pick pick{"jab"};
    CHECK(catalog.rename(pick, "hook").starts_with("The game asks for it"));
    CHECK(catalog.duplicate(pick) == "");
    CHECK(write_tuning(tuning).ends_with("[bundles.jab_copy]\npreset = \"jab\"\ndip.distance = 3\n"));
    catalog.remove({"jab"});
    CHECK(tuning.bundles.at("jab") == presets::dash);
}

TEST_CASE("a drag through a tier's own value leaves it there") {
    Tuning tuning = tuning_with_tiers();
    const detail::Catalog catalog{tuning, no_bundles, no_sequences};
    detail::History history;
    history.note(tuning, {}, false);
    for (const Fix amplitude : {15_fx, 20_fx, 25_fx, 12_fx}) {
        Bundle edited = tuning.bundles.at("punch");
        edited.shake.amplitude = amplitude;
        CHECK(catalog.change({"punch"}, edited, history.before_this_step()) == "");
        history.note(tuning, {}, true);
        CHECK(tuning.tiers.at("blows").low.shake.amplitude == amplitude);
        CHECK(tuning.tiers.at("blows").high.shake.amplitude == 20_fx);
    }
}

TEST_CASE("new, duplicate and rename never take another bundle's name") {
    Tuning tuning = tuning_with_tiers();
    const detail::Catalog catalog{tuning, no_bundles, no_sequences};
    tuning.bundles["Punch-Copy"] = presets::jump;
    detail::Pick pick{"punch"};
    CHECK(catalog.duplicate(pick) == "");
    CHECK(pick.name == "punch_copy_2");
    CHECK(is_saved_with(tuning, "[bundles.punch_copy_2]\npreset = \"heavy_hit\"\nshake.amplitude = 9\n"));
    const Tuning before = tuning;
    CHECK(catalog.rename(pick, "PUNCH").starts_with("There is already one"));
    CHECK(catalog.rename(pick, "  ") == "A name cannot be empty.");
    CHECK((tuning == before));
    CHECK(catalog.rename(pick, "Punch_Copy_2") == "");
    CHECK(tuning.bundles.size() == 3);

    pick = catalog.nearest({"Blows.High"});
    CHECK(catalog.duplicate(pick) == "");
    CHECK(pick.label() == "blows_copy.high");
    CHECK(is_saved_with(tuning, "[tiers.blows_copy]\nlow = \"punch\"\n"));

    while (tuning.bundles.size() < tuning_entry_limit) { tuning.bundles[std::to_string(tuning.bundles.size())]; }
    CHECK(catalog.make(pick).starts_with("A tuning holds at most 1000"));
}

TEST_CASE("a beat starts from a listed bundle and follows it, and a built-in sequence becomes the tuning's own") {
    Tuning tuning = tuning_with_tiers();
    const detail::NamedBundles bundles = detail::all_presets();
    const detail::NamedSequences sequences{{"boss_death", presets::boss_death}};
    const detail::Catalog catalog{tuning, bundles, sequences};
    detail::Pick pick;
    CHECK(catalog.make(pick, detail::Shelf::sequences) == "");
    CHECK(catalog.rename(pick, "combo") == "");
    CHECK(catalog.start_beat(pick, "punch") == "");
    pick.part = 1;
    CHECK(catalog.start_beat(pick, "jump") == "");
    CHECK(catalog.change({"punch"}, presets::dash) == "");
    CHECK(tuning.sequences.at("combo") == Sequence{{{presets::dash}, {presets::jump}}});
    CHECK(catalog.start_beat(pick, std::nullopt) == "");
    CHECK(write_tuning(tuning).ends_with("[sequences.combo]\nbeats.0.bundle = \"punch\"\n"));

    pick = catalog.nearest({"Boss-Death.beats[1]"});
    CHECK(*catalog.find(pick) == presets::boss_death.beats[1].bundle);
    CHECK(catalog.change(pick, presets::jump) == "");
    Sequence wanted = presets::boss_death;
    wanted.beats[1].bundle = presets::jump;
    CHECK(tuning.sequences.at("boss_death") == wanted);
    CHECK(catalog.duplicate(pick) == "");
    CHECK(pick.label() == "boss_death_copy.beats[1]");
    catalog.remove(pick);
    CHECK(tuning.sequences.size() == 2);
}

TEST_CASE("the timeline has each round of each beat") {
    const Bundle taps{.flash = {.duration = 50_ms, .delay = 10_ms},
                      .sounds = {{.id = 1, .loop = endless}},
                      .repeat = {.every = 200_ms, .count = 3}};
    detail::ui::Preview preview;
    const auto rows = [&preview] {
        std::string all;
        for (const auto& bar : preview.bars()) {
            all += bar.name;
            for (const auto& [from, to] : bar.rounds) { all += fmt::format(", {} to {}", from, to); }
            all += "\n";
        }
        return all;
    };
    preview.update(taps, a_hit, {});
    CHECK(rows() == "flash, 10 ms to 60 ms, 210 ms to 260 ms, 410 ms to 460 ms\nsounds[0], 0 s to endless\n");
    const Bundle pulse{.zoom = {.amount = 1, .duration = 1_s}, .repeat = {.every = 2_s}};
    preview.update_sequence({{{{.flash = {.duration = 1_s}}}, {}, {pulse, 1_s}}}, a_hit, {});
    CHECK(rows() == "0 flash, 0 s to 1 s\n2 zoom, 1 s to 2 s, 3 s to 4 s\n");
    REQUIRE(preview.plots().size() == 2);
    const std::vector<float>& zoom = preview.plots()[0].lines[0].values;  // 50 a second.
    for (const std::size_t sample : {25U, 125U}) {
        CHECK(zoom.at(sample) == 1);
        CHECK(zoom.at(sample + 30) > 1);
    }
}

TEST_CASE("a drag is one step of undo, and a new edit ends what could be redone") {
    Tuning tuning;
    detail::Pick pick;
    detail::History history;
    const auto set = [&](int rate, bool goes_on) {
        tuning.settings.tick_rate = rate;
        return history.note(tuning, pick, goes_on);
    };
    CHECK(!set(60, false));
    for (const int rate : {61, 62, 63}) { CHECK(set(rate, true)); }
    CHECK(!set(63, false));
    CHECK(set(70, false));
    for (const int rate : {63, 60, 60}) {
        history.undo(tuning, pick);
        CHECK(tuning.settings.tick_rate == rate);
    }
    history.redo(tuning, pick);
    CHECK(tuning.settings.tick_rate == 63);
    CHECK(!set(63, false));
    CHECK(history.can_redo());
    set(80, false);
    CHECK(!history.can_redo());
}

TEST_CASE("the preview plots what moves, as the formula has it") {
    detail::ui::Preview preview;
    preview.update({.kick = {.distance = 10, .duration = 1_s, .ease = Ease::linear}}, a_hit, {});
    REQUIRE(preview.plots().size() == 1);
    const Inspector::Plot& plot = preview.plots()[0];
    REQUIRE(plot.lines.size() == 1);
    CHECK(plot.end == doctest::Approx(1));
    for (double step = 0; const float value : plot.lines[0].values) {
        CHECK(std::abs(value - 10 * (1 - step++ / static_cast<double>(plot.lines[0].values.size() - 1))) < 0.01);
    }
}

TEST_CASE("the live list names each thing that plays, whose it is and how long it has left") {
    State feel;
    feel.play({.target_pause = {.duration = 500_ms},
               .slow_motion = {.duration = endless},
               .zoom = {.amount = 1, .duration = 1_s, .delay = 2_s},
               .flash = {.duration = 250_ms},
               .sounds = {{.id = presets::Sfx::roar, .loop = 3_s}}},
              a_hit);
    std::string all;
    for (const auto& each : detail::ui::activities(feel)) {
        all += fmt::format("{}, {}, {}\n", each.what, each.where, each.time);
    }
    CHECK(all ==
          "pause, actor 2, 0.5 s left\nslow_motion, the world, until stopped\nzoom, camera 0, in 2 s\n"
          "flash, actor 2, 0.25 s left\nloop roar, , 3 s left\n");
    feel.reset();
    feel.tick();
    CHECK(detail::ui::activities(feel).empty());
}

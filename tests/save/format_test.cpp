// The save format, read and edited by code that knows only docs/formats.md.

#include <fstream>
#include <iterator>

#include "../support.hpp"
#include "reseal.hpp"

namespace {

using Bytes = std::vector<std::byte>;

std::uint32_t stored_id(std::string_view name) {
    std::uint32_t hash = 2166136261;
    for (const char letter : name) { hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619; }
    return hash;
}

Bytes fixture_bytes(const char* name) {
    std::ifstream file{std::string{THWACK_SOURCE_DIR "/tests/fixtures/"} + name, std::ios::binary};
    const std::vector<char> letters{std::istreambuf_iterator<char>{file}, {}};
    const auto bytes = std::as_bytes(std::span{letters});
    return {bytes.begin(), bytes.end()};
}

/// A save of version 3, taken apart.
struct Document {
    struct Column {
        std::uint64_t id;
        std::uint64_t width;
        std::vector<std::uint64_t> values;
    };
    struct Section {
        std::uint64_t id;
        std::uint64_t dropped;
        std::vector<Column> columns;
    };

    std::vector<Section> sections;

    explicit Document(const Bytes& bytes) {
        detail::ByteReader in{{&bytes[16], bytes.size() - 20}};
        while (in.left.size > 0) {
            const std::uint64_t id = in(4);
            const std::uint64_t rows = in(4);
            Section section{id, in(4), {}};
            in(2);
            for (std::uint64_t left = in(2); left > 0; --left) { section.columns.push_back({in(4), in(1), {}}); }
            for (std::uint64_t row = 0; row < rows; ++row) {
                for (Column& column : section.columns) { column.values.push_back(in(column.width)); }
            }
            sections.push_back(section);
        }
    }

    Section& section(std::string_view name) { return sections.at(index_of(sections, name)); }
    Column& column(std::string_view in, std::string_view name) {
        return section(in).columns.at(index_of(section(in).columns, name));
    }
    static void remove(auto& list, std::string_view name) {
        REQUIRE(std::erase_if(list, [name](const auto& item) { return item.id == stored_id(name); }) == 1);
    }

    [[nodiscard]] Bytes bytes() const {
        Bytes made(State::max_save_size);
        detail::ByteWriter out{made.data(), made.size(), 4};
        out(3, 4);
        out.size = 16;
        for (const Section& each : sections) {
            const std::size_t rows = each.columns[0].values.size();
            std::uint64_t row_size = 0;
            for (const Column& one : each.columns) { row_size += one.width; }
            out(each.id, 4);
            out(rows, 4);
            out(each.dropped, 4);
            out(row_size, 2);
            out(each.columns.size(), 2);
            for (const Column& one : each.columns) { out(one.id | one.width << 32, 5); }
            for (std::size_t row = 0; row < rows; ++row) {
                for (const Column& one : each.columns) { out(one.values[row], static_cast<unsigned>(one.width)); }
            }
        }
        made.resize(out.size + 4);
        reseal(made);
        return made;
    }

private:
    static std::size_t index_of(const auto& list, std::string_view name) {
        return static_cast<std::size_t>(
            std::ranges::find_if(list, [name](const auto& item) { return item.id == stored_id(name); }) - list.begin());
    }
};

State played(const Settings& settings, bool with_popup = true) {
    State feel{settings};
    feel.tick();
    feel.play(presets::heavy_hit, a_hit);
    feel.near_miss({.player = 2}, Shot{1, 0, {40_fx, -99_fx}, {40_fx, 99_fx}});
    feel.tick();
    if (!with_popup) { detail::Access::data(feel).cosmetics.popups.ref().clear(); }
    return feel;
}

}  // namespace

TEST_CASE("a save is laid out as the manual says") {
    CHECK(stored_id("foobar") == 0xBF9CF968);  // From the FNV reference's test vectors.
    const Bytes bytes = saved(played({.seed = 9}));
    Document document{bytes};
    CHECK(document.bytes() == bytes);
    CHECK(document.column("settings", "seed").values.at(0) == 9);
    CHECK(document.column("settings", "trauma.max_offset.y").values.at(0) == 8 * 65536);
    CHECK(document.column("shots", "id").values == std::vector<std::uint64_t>{1});
    CHECK(document.column("shots", "standings").values == std::vector<std::uint64_t>{1 << 4});  // Player 2 is paid.
}

TEST_CASE("a save that lacks a section and a field loads with their defaults") {
    Document document{saved(played({.seed = 9, .trauma = {.decay = 3_fx, .power = 3}}))};
    Document::remove(document.sections, "popups");
    Document::remove(document.sections, "rng");
    Document::remove(document.section("settings").columns, "trauma.decay");
    Document::remove(document.section("actor_effects").columns, "stopped");
    State feel;
    feel.play(presets::heal);
    REQUIRE(load(feel, document.bytes()));
    CHECK(fmt::format("{}", diff(feel, played({.seed = 9, .trauma = {.power = 3}}, false))) == "");

    document.sections = {document.section("settings")};
    REQUIRE(load(feel, document.bytes()));
    CHECK(feel == State{{.seed = 9, .trauma = {.power = 3}}});
}

TEST_CASE("sections and fields may come in any order") {
    Document document{saved(played({}))};
    std::ranges::reverse(document.sections);
    for (Document::Section& section : document.sections) { std::ranges::reverse(section.columns); }
    State feel;
    REQUIRE(load(feel, document.bytes()));
    CHECK(feel == played({}));
}

TEST_CASE("a retired section is passed over") {
    Document document{saved(played({}))};
    for (const char* name : {"flashing_actors", "flashing_screens"}) {
        document.sections.push_back({stored_id(name), 2, {{stored_id("owner"), 4, {1, 2}}}});
    }
    State feel;
    REQUIRE(load(feel, document.bytes()));
    CHECK(feel == played({}));
}

TEST_CASE("a save with something that this version does not know is refused, and not opened in part") {
    const auto result_of = [](auto edit) {
        Document document{saved(played({}))};
        edit(document);
        State feel;
        const Result result = load(feel, document.bytes());
        CHECK(feel == State{});
        return fmt::format("{} {}", result.refusal(), result.field());
    };
    CHECK(result_of([](Document& d) {
              d.sections.push_back({stored_id("lights"), 0, {{stored_id("glow"), 4, {1}}}});
          }) == "newer_version ");
    CHECK(result_of([](Document& d) { d.section("settings").columns.push_back({stored_id("wind"), 4, {1}}); }) ==
          "newer_version settings");
    CHECK(result_of([](Document& d) { d.column("actor_effects", "channel").values[0] = 63; }) ==
          "newer_version actor_effects");
    CHECK(result_of([](Document& d) { d.section("counters").id = stored_id("clock"); }) == "newer_version ");
    CHECK(result_of([](Document& d) { d.column("settings", "pixel").width = 8; }) == "invalid_state settings");
    CHECK(result_of([](Document& d) { d.column("actor_effects", "stopped").values[0] = 2; }) ==
          "invalid_state actor_effects");
    CHECK(result_of([](Document& d) { d.section("settings").columns.push_back(d.column("settings", "pixel")); }) ==
          "newer_version settings");
    CHECK(result_of([](Document& d) { d.sections.push_back(d.sections[0]); }) == "invalid_state ");
}

// tests/released/trace.sh holds that they also play on alike.
TEST_CASE("a save of each version opens, and comes back the same through the newest") {
    for (const char* name : {"state-v1.thwk", "busy-v1.thwk", "busy-v2.thwk", "state-v3.thwk"}) {
        INFO(std::string{name});
        State feel;
        State again;
        REQUIRE(load(feel, fixture_bytes(name)));
        REQUIRE(load(again, saved(feel)));
        CHECK(again == feel);
        CHECK(feel.used().actor_effects > 5);
    }
}

TEST_CASE("a version 1 save opens whole") {
    State feel;
    REQUIRE(load(feel, fixture_bytes("state-v1.thwk")));
    CHECK(feel.tick_count() == 3000);
    CHECK(feel.settings().seed == 2026);
    CHECK(feel.settings().near_miss.laser_cooldown == 100_ms);
    // As version 1.0 gave them, less the 60 slots of shots and the one of lasers that are blank in the file.
    CHECK(feel.used() == Capacity{196, 7, 0, 0, 1, 1, 40, 16, 2, 15, 4, 48, 3, 3, 2, 0, 0, 0, 0, 0, 0, 0});
    CHECK(feel.dropped() == Capacity{127, 0, 0, 0, 0, 0, 0, 616, 0, 112, 293, 1133, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
}

TEST_CASE("a loop from a save of release 1 is still found by a call that leaves its target out") {
    for (const char* name : {"busy-v1.thwk", "busy-v2.thwk"}) {
        State feel;
        REQUIRE(load(feel, fixture_bytes(name)));
        const std::uint32_t loops = feel.used().held_cues;
        State changed = feel;
        changed.loop({.id = 3, .source = 4});
        CHECK(changed.used().held_cues == loops);
        feel.stop_loop({.id = 3, .source = 4});
        CHECK(feel.used().held_cues == loops - 1);
    }
}

namespace {

/// A game's struct that holds each of the library's values whose fields have had other names or types.
struct KeptOptions {
    Event events[3];
    Cue cues[2];
    Bundle bundle;
    Settings settings;
    PopupView popups[2];
    CueEvent heard;
    FlashTimer timer;
    State feel;

    static constexpr void fields(auto&& field) {
        field("events", &KeptOptions::events);
        field("cues", &KeptOptions::cues);
        field("bundle", &KeptOptions::bundle);
        field("settings", &KeptOptions::settings);
        field("popups", &KeptOptions::popups);
        field("heard", &KeptOptions::heard);
        field("timer", &KeptOptions::timer);
        field("feel", &KeptOptions::feel);
    }
};

}  // namespace

TEST_CASE("a game's save of release 1.1 opens whole, with each former field in the one that took its place") {
    KeptOptions kept;
    REQUIRE(std::string{load(kept, fixture_bytes("game-v1-options.thwk")).message()} == "ok");
    CHECK(kept.events[0] == Event{.source = 0, .target = 2, .at = {3, 4}, .key = 9, .amount = 12.5_fx});
    CHECK(kept.events[1] == Event{.target = 1, .at = {0, 0}, .amount = 50'000'000'000});
    CHECK(kept.events[2] == Event{.at = {0, 0}, .amount = 0});
    const Cue cue{.id = 5, .source = 3, .target = 0, .key = 8, .pitch = 1.5_fx, .copies = 2, .length = 250_ms};
    CHECK(kept.cues[0] == cue);
    CHECK(kept.heard.cue == cue);
    CHECK(kept.popups[0].amount.to_double() == 12.5);
    CHECK(kept.popups[1].amount.to_double() == 50'000);
    CHECK(kept.settings == Settings{.seed = 77,
                                    .tick_rate = 120,
                                    .trauma = {.decay = 0.5_fx},
                                    .near_miss = {.inner = 31, .outer = 57, .pay = Pay::on_entry},
                                    .trauma_clock = Clock::world,
                                    .pauses_wait = true});
    CHECK(kept.bundle.kick.ease == Curve::keys({{0, 1, 0}, {1, 0, 0}}));
    CHECK(kept.bundle.zoom.ease == Curve::steps(4));
    CHECK(kept.bundle.pull.ease == Curve{Ease::in_cubic});
    CHECK(kept.bundle.knockback.ease == Curve{Ease::out_bounce});
    CHECK(kept.bundle.flash == Flash{.color = "#00FF00", .duration = 1_s, .fall = endless, .ease = Ease::in_quad});
    CHECK(kept.timer.color(at(750_ms)).a == 128);

    // Half way through, the zoom of 0.5 is on its third step of four, and the pull of 0.25 has fallen by an eighth.
    run(kept.feel, 30);
    const View view{kept.feel};
    CHECK(error(view.camera().zoom, 1 + 0.5 * 0.5 - 0.25 * 0.875) < 0.001);
    CHECK(view.parameter(0x01020304) == 2_fx);
    CHECK(popups_of(view).at(0).amount.to_double() == 50'000);
}

TEST_CASE("a bundle that release 1 stored keeps its gameplay") {
    const Bundle stored{.hit_pause = {.duration = 3_frames, .delay = 2_frames}, .slow_motion = {.duration = 1_s}};
    Bundle read = stored;
    read.clock = Clock::actor;
    detail::keep_former_gameplay(read);
    CHECK((read.clock == Clock::real && !read.slow_motion.after_pause));
    State feel;
    feel.play(read);
    feel.tick();
    CHECK(feel.time_scale() == 0.5_fx);
}

// The saves that release 2.0 wrote.

#include "release_2.hpp"

#include <fstream>
#include <iterator>
#include <memory>

#include "../support.hpp"
#include "../walks.hpp"

namespace release_2 {
namespace {

std::string opened(auto& value, const char* name) {
    std::ifstream file{std::string{THWACK_SOURCE_DIR "/tests/fixtures/"} + name, std::ios::binary};
    const std::string bytes{std::istreambuf_iterator<char>{file}, {}};
    return load(value, std::as_bytes(std::span{bytes})).message();
}

/// A game's struct with each of the library's values that describes or holds something of a game.
struct Kept {
    State feel;
    Playing plays[4];
    Settings settings;
    Bundle bundle;
    Tiers tiers;
    Sequence sequence;
    Event events[2];
    CueEvent heard;
    RumbleEvent felt;
    Comfort comfort;
    Capacity capacity;
    Listener listener;
    PresenterSettings presenting;
    FixedStepSettings stepping;
    SyncTestSettings testing;
    FrameTime frame;
    Window window{0};
    Confirmed confirmed{0};
    ShownCounts counts;
    ActorView actor;
    CameraView camera;
    ScreenView screen;
    Particle particle;
    PopupView popup;
    Ship ship;
    Shot shot;
    Laser laser;
    NearMiss near_miss;
    NearMissTracker<4, 1> grazes;
    Time moment;
    Rng rng;
    CubicBezier bezier;
    Spring spring;
    Spring2 spring2;
    Spring3 spring3;
    TweenSettings<Color> tween_settings;
    KeyframeSettings<Vec2, 2> keyframe_settings;
    PunchSettings<Vec3> punch_settings;
    Tween<Color> tween;
    Tween<Fix> reversed;
    Keyframes<Vec2, 2> keyframes;
    Punch<Vec3> punch;
    InputBuffer presses;
    CoyoteTime footing;
    CancelWindow cancel;
    HitPause pause;
    TraumaShake shake;
    FlashTimer flash;

    friend bool operator==(const Kept&, const Kept&) = default;
    static constexpr void fields(auto&& field) {
        THWACK_DETAIL_LIST(Kept, feel, plays, settings, bundle, tiers, sequence, events, heard, felt, comfort);
        THWACK_DETAIL_LIST(Kept, capacity, listener, presenting, stepping, testing, frame, window, confirmed, counts);
        THWACK_DETAIL_LIST(Kept, actor, camera, screen, particle, popup, ship, shot, laser, near_miss, grazes);
        THWACK_DETAIL_LIST(Kept, moment, rng, bezier, spring, spring2, spring3, tween_settings, keyframe_settings);
        THWACK_DETAIL_LIST(Kept, punch_settings, tween, reversed, keyframes, punch, presses, footing, cancel, pause);
        THWACK_DETAIL_LIST(Kept, shake, flash);
    }
};

void fill_plain_values(Kept& kept) {
    kept.settings = settings();
    kept.bundle = full_bundle();
    kept.tiers = tiers();
    kept.sequence = sequence();
    kept.events[0] = {.source = 0,
                      .target = 2,
                      .at = {3, 4, 5},
                      .direction = {6, 7, 8},
                      .strength = 0.5,
                      .key = 9,
                      .amount = 50'000'000'000,
                      .player = no_one,
                      .camera = 1,
                      .surface = 200,
                      .pitch = 1.25,
                      .delay = 40_ms,
                      .spares_world = true,
                      .confirmed_only = true};
    kept.events[1] = {.amount = -12.5_fx};  // It has no place, which is not the origin.
    kept.heard = {.phase = CuePhase::confirm,
                  .cue = {1, 2, {}, 4, {5, 6, 7}, 0.5, 1.5, 8, 9, Late::seek, true, Priority::high, 3, 250_ms, true},
                  .age = 10_ms,
                  .handle = 11,
                  .offset = 12_ms,
                  .tick = 13,
                  .loop = true,
                  .replaces = 14};
    kept.felt = {.player = 2, .motors = {0.25, 0.5}, .duration = 90_ms};
    kept.comfort = {0.25, 0.5, 0.75, 2, 3, true, false};
    kept.capacity = {101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111,
                     112, 113, 114, 115, 116, 5,   6,   119, 120, 121, 122};
    kept.listener = {.at = {1, 2, 3}, .inner = 4, .outer = 5};
    kept.presenting = {.hold = 9_frames, .tolerance = 50_ms, .interpolates = true};
    kept.stepping = {.tick_rate = 30, .longest_frame = 100_ms};
    kept.testing = {.ticks = 70, .rollback = 3};
    kept.frame = {0.25_fx, 7_ms};
    kept.window = Window{8};
    kept.confirmed = Confirmed{23};
    kept.counts = {.effects = {1, 2, 3, 4, 5}, .cues = {6, 7, 8, 9, 10}};
    kept.actor = {.offset = {1, 2, 3},
                  .scale = {4, 5, 6},
                  .flash = "#01020304",
                  .rotation = {7, 8, 9},
                  .shear = {10, 11, 12},
                  .trail = {13, {14, 15, 16}, 0.5},
                  .visible = false,
                  .opacity = 0.25,
                  .behind = 3_frames};
    kept.camera = {{1, 2, 3}, {4, 5, 6}, 7, {8, 9, 10}, {11, 12, 13}};
    kept.screen = {"#01020304", "#05060708", "#090A0B0C", {0.25, {1, 2, 3}}, {0.5, {4, 5, 6}}};
    kept.particle = {{1, 2, 3}, {4, 5, 6}, 7, "#01020304", 8, 9, 0.25, 0.5, 10};
    kept.popup = {{1, 2, 3}, 70'000, 4, "#01020304", 1.5, 5, 0.25, 0.5, 6};
    kept.ship = {.player = 1, .from = {2, 3}, .to = {4, 5}, .shielded = true, .actor = 6};
    kept.shot = {.slot = 1, .serial = 2, .from = {3, 4}, .to = {5, 6}, .radius = 7, .hostile = false};
    kept.laser = {1, 2, {{3, 4}, {5, 6}}, {{7, 8}, {9, 10}}, 11, false};
    kept.near_miss = {.player = 1, .slot = 2, .serial = 3, .at = {4, 5}, .distance = 6, .closeness = 0.5};
    kept.moment = at(90_s);
    kept.bezier = {0.25, -1, 0.75, 2};
    kept.tween_settings = {"#01020304", "#F0E0D0C0", 2_s, Curve::out_back(3), 100_ms, 3, Yoyo::flip};
    kept.keyframe_settings = {
        {1, 2}, {{{3, 4}, 1_s, Ease::in_quad}, {{5, 6}, 2_s, kept.bezier}}, 50_ms, 2, Yoyo::rewind};
    kept.punch_settings = {.amount = {1, 2, 3}, .duration = 2_s, .swings = 5};
    kept.cancel = {.opens = 100_ms, .closes = 300_ms, .needs_hit = true};
}

std::unique_ptr<Kept> kept_game() {
    auto made = std::make_unique<Kept>();
    Kept& kept = *made;
    fill_plain_values(kept);
    const auto played = scene();
    kept.feel = played.feel;
    std::ranges::copy(std::initializer_list{played.hit, played.held, played.volley, played.finale}, kept.plays);

    const Time now = at(1_s);
    const Segment beam{{30, -99}, {30, 99}};
    kept.grazes = NearMissTracker<4, 1>{settings().near_miss};
    kept.grazes.test(now, {.player = 2}, Shot{.slot = 900, .serial = 5, .from = {40, -99}, .to = {40, 99}});
    kept.grazes.test(now, {.player = 2}, Laser{.slot = 1, .serial = 6, .from = beam, .to = beam});
    kept.rng = Rng{99};
    kept.spring = Spring{{2, 0.5, 0.125}, 3};
    kept.spring.set_target(now, 9);
    kept.spring2 = Spring2{{3, 2}, {1, 2}};
    kept.spring2.kick(now, {30, -4});
    kept.spring3.release(now, {1, 2, 3}, {4, 5, 6});
    kept.tween = Tween<Color>{kept.tween_settings};
    kept.tween.start(now);
    kept.reversed = Tween<Fix>{{.from = 0, .to = 8, .duration = 2_s}};
    kept.reversed.start(now);
    kept.reversed.reverse(at(2_s));
    kept.keyframes = Keyframes<Vec2, 2>{kept.keyframe_settings};
    kept.keyframes.start(now);
    kept.punch = Punch<Vec3>{kept.punch_settings};
    kept.punch.start(now);
    kept.presses = InputBuffer{200_ms};
    for (int action = 1; action <= 9; ++action) { kept.presses.press(action); }  // One more than it holds.
    kept.presses.advance(1_frames);
    kept.footing = CoyoteTime{150_ms};
    kept.footing.advance(1_frames, true);
    kept.footing.take();
    kept.pause = HitPause{120};
    kept.pause.trigger(4_frames);
    kept.pause.tick();
    kept.shake = TraumaShake{3, settings().trauma};
    kept.shake.add(now, 0.5);
    kept.flash = FlashTimer{120, 4};
    Flash flash = full_bundle().flash;
    flash.chance = 1;
    kept.flash.start(now, flash);
    return made;
}

TEST_CASE("a state that release 2.0 saved opens whole") {
    State feel;
    REQUIRE(opened(feel, "state-v3.thwk") == "ok");
    CHECK(fmt::format("{}", diff(feel, scene().feel)) == "");
    CHECK(feel == scene().feel);

    CHECK(feel.settings() == settings());
    CHECK(feel.tick_count() == 31);
    CHECK(feel.time_scale() == 0.5_fx);
    CHECK((feel.paused(2) && !feel.paused(1)));
    CHECK(feel.trauma() == 0.5_fx);
    CHECK(feel.trauma(4) == 0.25_fx);
    CHECK(feel.close_calls(1) == 2);
    CHECK(feel.focus_points(1) == 2 * 8 - 6);
    CHECK(feel.boost_left(1, Boost::shield) == 5_s);
    CHECK(feel.risk(1) == 0.25_fx);

    const View view{feel};
    CHECK(view.actor(2).flash == Color{"#FF8000"});
    CHECK(error(view.actor(2).opacity, 0.25) < 1.0 / 255);
    CHECK(view.parameter(7, 2) == 2_fx);
    CHECK(view.screen().vignette == Color{"#00204080"});
    CHECK(view.rumble(1) == Motors{.low = 0.5});
    CHECK(popups_of(view).size() == 1);
    CHECK(particles_of(view).size() == 5);
    CHECK(popups_of(view).at(0).amount.to_int() == 50'000);

    // Half a cycle after they began, the two undamped turns are at their other ends.
    State later = feel;
    run(later, 30);
    CHECK(error(View{later}.actor(2).rotation.z, -0.5) < 0.01);
    CHECK(error(View{later}.camera(1).rotation.z, -0.25) < 0.01);
}

TEST_CASE("a state of eight players that release 2.0 saved has rows in every table, and opens whole") {
    BasicState<wide> feel;
    REQUIRE(opened(feel, "state-v3-wide.thwk") == "ok");
    CHECK((feel == scene<wide>().feel));
    CHECK(feel.close_calls(6) == 2);
    walks::each_section(detail::Access::data(feel), "", []<class Part>(const char* name, const Part& part) {
        if constexpr (walks::Tabular<Part>) { CHECK_MESSAGE(part.counts.rows > 0, std::string{name}); }
    });
}

TEST_CASE("the plays in a state that release 2.0 saved go on") {
    State feel;
    REQUIRE(opened(feel, "state-v3.thwk") == "ok");
    Ear ear;
    int frozen = 0;
    for (int tick = 0; tick < 360; ++tick) {
        ear.listen(feel);
        feel.tick();
        if (tick < 10) { feel.sustain(charge(), charging); }
        if (tick == 10) { CHECK(View{feel}.rumble(1) == Motors{.low = 0.5}); }
        frozen += feel.paused() ? 1 : 0;
    }
    std::multiset<std::uint32_t> sounds;
    for (const CueEvent& event : ear.only(CuePhase::start)) {
        sounds.insert(event.cue.id.value);
        if (event.cue.id == Id{62}) { CHECK(event.cue.at == Vec3{100, 50, 4}); }  // The place of its target.
        if (event.cue.id == Id{52}) { CHECK((event.cue.at == Vec3{-6, -15, 1} && event.cue.volume == 0.5_fx)); }
        if (event.cue.id == Id{63}) { CHECK((event.cue.pitch == 0.5_fx && event.cue.confirmed_only)); }
    }
    // The sequence's two, the sustained loop once, the hit, and the three rounds of the repeat.
    CHECK(sounds == std::multiset<std::uint32_t>{51, 52, 61, 62, 63, 63, 63});
    CHECK(frozen == 12);
    CHECK(feel.time_scale() == 1_fx);
    CHECK(View{feel}.rumble(1) == Motors{});
}

TEST_CASE("a game that release 2.0 saved opens whole") {
    const auto kept = std::make_unique<Kept>();
    kept->events[1] = a_hit;  // What is absent in the save must become so.
    kept->heard.cue.target = 1;
    REQUIRE(opened(*kept, "game-v1-saved-by-2.0.thwk") == "ok");
    const auto expected = kept_game();
    CHECK(fmt::format("{}", diff(*kept, *expected)) == "");
    // `diff` goes by the lists of fields, and would pass over one that has left its list.
    CHECK((*kept == *expected));
    CHECK(!kept->events[1].at.given());

    for (const Playing play : kept->plays) { CHECK(kept->feel.playing(play)); }
    CHECK(kept->reversed.value(at(2500_ms)) == 2_fx);
    CHECK(kept->spring.target() == 9_fx);
    CHECK((kept->presses.has(9) && kept->presses.dropped() == 1));
    CHECK(kept->pause.paused());
    CHECK(kept->shake.trauma(at(1500_ms)) == 0.25_fx);
    CHECK(kept->flash.color(at(1500_ms)) == Color{"#10203040"});
    CHECK(kept->grazes.has_paid(at(1_s), 2, Shot{.slot = 900, .serial = 5}));
}

}  // namespace
}  // namespace release_2

// A play's timeline: its delays, its gameplay, its repeats and its sequences.

#include <memory>

#include "../sight.hpp"

namespace play_timeline {

/// The ticks, up to `last`, in which `test` holds.
std::vector<int> ticks_where(State feel, int last, auto test) {
    std::vector<int> found;
    for (int tick = 0; tick <= last; ++tick, feel.tick()) {
        if (test(feel)) { found.push_back(tick); }
    }
    return found;
}

std::vector<CueEvent> starts_in(State feel, int ticks) {
    const auto audience = std::make_unique<Audience>();
    for (int tick = 0; tick <= ticks; ++tick, feel.tick()) { audience->watch(feel); }
    return audience->only(CuePhase::start);
}

bool is_slow(const State& feel) { return !feel.paused() && feel.time_scale() < 1; }

TEST_CASE("channels with one delay begin in one tick, whatever their clocks") {
    State feel;
    feel.play({.hit_pause = {.duration = 20_frames},
               .slow_motion = {.scale = 0.25, .duration = 2_s},
               .shake = {.amplitude = 9, .duration = 1_s, .style = ShakeStyle::wave, .delay = 1_s},
               .pop = {.duration = 1_s, .delay = 1_s},
               .bursts = {{.count = 5, .duration = 1_s, .delay = 1_s, .clock = Clock::world}},
               .sounds = {{.id = 1, .delay = 1_s}}},
              a_hit);
    CHECK(ticks_where(feel, 99, [](const State& s) { return camera_distance(View{s}) > 0; }).at(0) == 60);
    CHECK(ticks_where(feel, 99, [](const State& s) { return View{s}.actor(2) != ActorView{}; }).at(0) == 60);
    CHECK(ticks_where(feel, 99, [](const State& s) { return !particles_of(View{s}).empty(); }).at(0) == 60);
    CHECK(starts_in(feel, 99).at(0).tick == 60);
}

TEST_CASE("slow motion begins when its play's pause ends, unless it is told not to wait") {
    Bundle bundle{.hit_pause = {.duration = 20_frames}, .slow_motion = {.duration = 300_ms}};
    for (const Duration delay : {0_s, 10_frames}) {
        State feel;
        feel.play(bundle, {.delay = delay});
        const std::vector<int> slow = ticks_where(feel, 99, is_slow);
        CHECK(slow.size() == 18);
        CHECK(slow.at(0) == (delay == 0_s ? 21 : 31));
    }
    bundle.slow_motion.after_pause = false;
    State feel;
    feel.play(bundle);
    CHECK(ticks_where(feel, 99, is_slow).empty());
}

TEST_CASE("slow motion that is stopped in its rise goes no deeper") {
    State feel;
    const Playing play =
        feel.play({.slow_motion = {.scale = 0.1, .duration = endless, .rise = 300_ms, .fall = endless}});
    run(feel, 3);
    const double t = 3.0 / 18;
    CHECK(error(feel.time_scale(), 1 - 0.9 * t * t * (3 - 2 * t)) < 2 * lsb);
    feel.stop(play);
    for (int tick = 0; tick < 13; ++tick) {
        const Fix before = feel.time_scale();
        feel.tick();
        CHECK(feel.time_scale() >= before);
    }
    CHECK(feel.time_scale() == 1);
}

TEST_CASE("the world can run fast, but anything that slows it wins") {
    State feel;
    feel.slow_motion(2, 1_s);
    run(feel, 30);
    CHECK(feel.dt() == 2_frames);
    CHECK(feel.world_now() == at(1_s));
    State loaded;
    CHECK((load(loaded, saved(feel)) && loaded == feel));
    feel.slow_motion(0.5, 2_frames);
    feel.tick();
    CHECK(feel.time_scale() == 0.5_fx);
    feel.slow_motion(100, 1_s);
    run(feel, 2);
    CHECK(feel.time_scale() == 4);
}

TEST_CASE("a delayed pause waits on its bundle's clock") {
    State feel;
    feel.hit_pause(1, 7_frames);
    feel.play({.target_pause = {.duration = 2_frames, .delay = 4_frames}, .clock = Clock::actor}, a_hit);
    CHECK(ticks_where(feel, 30, [](const State& s) { return s.paused(2); }) == std::vector{12, 13});
}

TEST_CASE("an event can spare the world, the cameras and the gamepads") {
    State feel;
    Bundle bundle = combine(presets::heavy_hit, presets::death);
    bundle.target_pause = {.duration = 3_frames};
    feel.play(bundle, {.target = 2, .player = no_one, .camera = no_one, .spares_world = true});
    feel.tick();
    const View view{feel};
    CHECK((feel.time_scale() == 1 && feel.paused(2) && view.actor(2).flash.a > 0));
    CHECK((view.camera() == CameraView{} && view.screen() == ScreenView{} && view.rumble(0) == Motors{}));
    CHECK(feel.dropped() == capacities::none);
}

TEST_CASE("forget ends the endless slow motion and the cooldowns of its actor") {
    constexpr Bundle guarded{.target_pause = {.duration = 2_frames, .cooldown = 9_s},
                             .slow_motion = {.duration = endless},
                             .flash = {.duration = 1_frames, .cooldown = 9_s}};
    State feel;
    feel.play(guarded, {.source = 2});
    run(feel, 9);
    feel.forget(3);
    feel.tick();
    CHECK(is_slow(feel));
    feel.forget(2);
    feel.tick();
    CHECK(!is_slow(feel));
    feel.play(guarded, {.source = 2});
    CHECK(View{feel}.actor(2).flash == white);
    feel.tick();
    CHECK(feel.paused(2));
}

TEST_CASE("a reset calls off the sound of a delayed blast, and not an announcer") {
    State feel;
    feel.play({.shake = {.amplitude = 9, .duration = 1_s}, .sounds = {{.id = 1}}}, {.delay = 3_s});
    feel.play({.sounds = {{.id = 2, .delay = 3_s}}});
    feel.reset();
    const std::vector<CueEvent> starts = starts_in(feel, 200);
    REQUIRE(starts.size() == 1);
    CHECK(starts[0].cue.id == 2);
}

TEST_CASE("a repeat keeps time at any tick rate, in its sounds and its gameplay alike") {
    for (const int rate : {30, 60, 144, 165}) {
        CAPTURE(rate);
        State feel{{.tick_rate = rate}};
        feel.play({.hit_pause = {.duration = 1_ms}, .sounds = {{.id = 1}}, .repeat = {.every = 110_ms, .count = 50}});
        const std::vector<CueEvent> starts = starts_in(feel, 7 * rate);
        const std::vector<int> paused = ticks_where(feel, 7 * rate, [](const State& s) { return s.paused(); });
        REQUIRE((starts.size() == 50 && paused.size() == 50));
        for (std::size_t i = 0; i < 50; ++i) {
            const double due = 0.11 * static_cast<double>(i) * rate;
            REQUIRE(std::abs(static_cast<double>(starts[i].tick) - (due + 0.5)) <= 0.501);
            REQUIRE(paused[i] == starts[i].tick + 1);
        }
    }
}

TEST_CASE("slow motion repeats, and one handle stops it") {
    State feel;
    const Playing play = feel.play({.slow_motion = {.duration = 2_frames}, .repeat = {.every = 10_frames}});
    CHECK(ticks_where(feel, 25, is_slow) == std::vector{1, 2, 11, 12, 21, 22});
    run(feel, 15);
    CHECK(feel.playing(play));
    feel.stop(play);
    CHECK(!feel.playing(play));
    CHECK(ticks_where(feel, 50, is_slow).empty());
}

TEST_CASE("an endless repeat holds a fixed number of rows") {
    Bundle bundle = presets::explosion;
    bundle.repeat = {.every = 1_s};
    State feel;
    feel.play(bundle, a_hit);
    run(feel, 63);
    const Capacity early = feel.used().with(&Capacity::cues, 0);
    run(feel, 6000);
    CHECK(feel.used().with(&Capacity::cues, 0) == early);
    CHECK(feel.dropped() == capacities::none);
}

TEST_CASE("each round has its own place, strength, pitch and take, from the seed") {
    constexpr Bundle volley{.bursts = {{.count = 40, .duration = 1_frames, .speed = 0}},
                            .popup = {.duration = 1_frames},
                            .sounds = {{.id = 1, .pitch_jitter = 2, .variations = 3}},
                            .repeat = {.every = 5_frames, .count = 40, .scatter = {50, 20}, .strength_jitter = 0.5}};
    State feel{{.seed = 3}};
    feel.play(volley, a_hit);
    const std::vector<CueEvent> starts = starts_in(feel, 250);
    REQUIRE(starts.size() == 40);
    std::set<Fix> places;
    std::set<Fix> pitches;
    for (std::size_t i = 0; i < starts.size(); ++i, run(feel, 5)) {
        const Cue& cue = starts[i].cue;
        const Vec3 off = cue.at - a_hit.at.value();
        CHECK((abs(off.x) <= 50 && abs(off.y) <= 20 && off.z == 0 && cue.volume >= 0.5_fx && cue.volume <= 1));
        CHECK((i == 0 || cue.variation != starts[i - 1].cue.variation));
        const std::vector<Particle> particles = particles_of(View{feel});
        CHECK(std::abs(static_cast<double>(particles.size()) - 40 * cue.volume.to_double()) <= 0.5);
        CHECK((particles.at(0).at == cue.at && popups_of(View{feel}).at(0).at == cue.at));
        places.insert(off.x);
        pitches.insert(cue.pitch);
    }
    CHECK((places.size() > 35 && *places.begin() < -35 && *places.rbegin() > 35 && pitches.size() > 35));
    State other{{.seed = 4}};
    other.play(volley, a_hit);
    CHECK(starts_in(other, 1).at(0).cue.at != starts[0].cue.at);
}

constexpr Sequence collapse{
    .beats = {{.bundle = {.sounds = {{.id = 1}}, .repeat = {.every = 10_frames, .count = 3}}, .offset = {-30}},
              {.bundle = {.hit_pause = {.duration = 2_frames}, .sounds = {{.id = 2}}},
               .delay = 40_frames,
               .offset = {0, 8},
               .strength = 0.5}}};

static_assert([] {
    BasicState<capacities::menu> feel;
    return feel.playing(feel.play(collapse));
}());

TEST_CASE("a sequence plays each beat at its time, offset and strength, and outlives its source") {
    State feel{{.pixel = 2}};
    const Playing play = feel.play(collapse, {.source = 1, .at = {100, 0}, .pitch = semitones(12), .delay = 5_frames});
    feel.forget(1);
    std::string heard;
    for (const CueEvent& e : starts_in(feel, 99)) {
        heard += fmt::format("{}: {} {} {} {}; ", e.tick, e.cue.at.x, e.cue.at.y, e.cue.volume, e.cue.pitch);
    }
    CHECK(heard == "5: 40 0 1 2; 15: 40 0 1 2; 25: 40 0 1 2; 45: 100 16 0.5 2; ");
    CHECK(ticks_where(feel, 99, [](const State& s) { return s.paused(); }) == std::vector{46, 47});
    CHECK(ticks_where(feel, 99, [play](const State& s) { return s.playing(play); }).back() == 47);
}

TEST_CASE("one handle moves, weakens and stops a whole sequence") {
    State feel;
    const Playing play = feel.play(collapse, {.at = {100, 0}});
    run(feel, 15);
    feel.move(play, {500, 0});
    feel.set_strength(play, 0.5);
    const Cue last = starts_in(feel, 99).back().cue;
    CHECK((last.at == Vec3{500, 8} && last.volume == 0.25_fx));
    feel.stop(play);
    run(feel, 20);
    CHECK(feel.at_rest());
    CHECK(starts_in(feel, 99).empty());
}

TEST_CASE("a countdown of sounds alone outlasts a reset, and a sound that comes with gameplay does not") {
    constexpr Bundle beep{.sounds = {{.id = 1}}, .repeat = {.every = 100_ms, .count = 3}};
    State feel;
    const Playing countdown = feel.play(Sequence{{{beep, 100_ms}, {{.sounds = {{.id = 2}}}, 500_ms}}});
    feel.play({.slow_motion = {.duration = 1_s}, .sounds = {{.id = 3, .delay = 500_ms}}});
    feel.reset();
    CHECK(feel.playing(countdown));
    Ear ear;
    for (int tick = 0; tick < 60; ++tick, feel.tick()) { ear.listen(feel); }
    std::string heard;
    for (const CueEvent& event : ear.only(CuePhase::start)) { heard += fmt::format("{}", event.cue.id); }
    CHECK(heard == "1112");
}

TEST_CASE("sequences give one checksum in either order") {
    constexpr Sequence stun{{{{.hit_pause = {.duration = 2_frames}}, 100_ms}}};
    State one;
    State other;
    for (const Duration delay : {100_ms, 200_ms}) { one.play(stun, {.delay = delay}); }
    for (const Duration delay : {200_ms, 100_ms}) { other.play(stun, {.delay = delay}); }
    CHECK(checksum(one) == checksum(other));
}

TEST_CASE("a play is playing through the last step of its last pause") {
    State feel;
    const Playing play = feel.play({.hit_pause = {.duration = 2_frames}, .repeat = {.every = 10_frames, .count = 3}});
    for (int tick = 0; tick <= 22; ++tick, feel.tick()) {
        REQUIRE(feel.playing(play));
        REQUIRE(feel.paused() == (tick % 10 == 1 || tick % 10 == 2));
    }
    CHECK(!feel.playing(play));
}

TEST_CASE("each round of a confirmed_only play waits until its own tick is confirmed, as its sound does") {
    State feel;
    feel.play({.flash = {.duration = 1_frames},
               .sounds = {{.id = 1}},
               .repeat = {.every = 30_frames},
               .confirmed_only = true},
              {.target = 1, .delay = 10_frames});
    const auto shown = std::make_unique<Presenter>();
    for (int tick = 0; tick < 100; ++tick, feel.tick()) {
        const Frame frame = shown->update(feel, Window{8}, 0.5_fx);
        REQUIRE((frame.actor(1).flash.a != 0) == (tick % 30 == 18));
        REQUIRE(frame.cues().empty() == (tick % 30 != 18));
    }
}

TEST_CASE("a saved repeat that is far behind its time does not make up every round") {
    State feel;
    feel.play({.zoom = {.amount = 0.1, .duration = 1_s}, .repeat = {.every = 1_frames}});
    auto& data = const_cast<detail::StateData<State::capacity>&>(detail::Access::data(feel));  // NOLINT(*-const-cast)
    for (detail::Effect& row : data.cosmetics.camera_effects.ref()) {
        row.life.age = detail::longest_time / 4;
        row.life.length = detail::longest_time / 2;
    }
    feel.tick();
    CHECK(feel.used().camera_effects < 10);
}

}  // namespace play_timeline

// Plays that are held and changed, and plays that have a place.

#include <memory>

#include "../sight.hpp"

namespace held_plays {

constexpr Bundle charging{
    .shake = {.amplitude = 20, .duration = endless, .frequency = 1, .axes = {1}, .style = ShakeStyle::wave},
    .sounds = {{.id = 1, .loop = endless}},
    .rumble = {.low = 1, .duration = endless}};

TEST_CASE("a sustained charge grows from nothing, in phase, with one sound") {
    State feel;
    const auto audience = std::make_unique<Audience>();
    for (int tick = 0; tick <= 120; ++tick, feel.tick()) {
        const Fix held = Fix{tick} / 120;
        feel.sustain(charging, {.source = 1, .strength = held, .pitch = 1 + held});
        const Frame frame = audience->watch(feel);
        REQUIRE(error(frame.camera().offset.x, 20 * tick / 120.0 * std::cos(tau * tick / 60)) < 0.002);
        REQUIRE(audience->motors[0].low == held);
        REQUIRE((audience->events.back().cue.volume == held && audience->events.back().cue.pitch == 1 + held));
    }
    for (int tick = 0; tick < 20; ++tick, feel.tick()) { audience->watch(feel); }
    CHECK((audience->count(CuePhase::start) == 1 && audience->count(CuePhase::cancel) == 1 && feel.at_rest()));
}

TEST_CASE("a game need not sustain while its actor is frozen") {
    Bundle bundle = charging;
    bundle.slow_motion = {.duration = endless};
    State feel;
    const Playing first = feel.sustain(bundle, {.source = 1});
    feel.hit_pause(1, 10_frames);
    for (int tick = 0; tick < 30; ++tick) {
        feel.tick();
        if (!feel.paused(1)) { REQUIRE(feel.sustain(bundle, {.source = 1}) == first); }
        REQUIRE(feel.time_scale() == 0.5_fx);
    }
    run(feel, 2);
    CHECK(feel.time_scale() == 1);
}

TEST_CASE("a sustained bundle pauses once, and one with nothing endless is held at its full level") {
    constexpr Bundle beam{.target_pause = {.duration = 2_frames}, .kick = {.distance = 6, .duration = 100_ms}};
    State feel;
    int frozen = 0;
    for (int tick = 0; tick < 60; ++tick, feel.tick()) {
        feel.sustain(beam, a_hit);
        frozen += feel.paused(2) ? 1 : 0;
        REQUIRE(View{feel}.camera().offset.x == 6);
    }
    CHECK(frozen == 2);
    run(feel, 3);
    CHECK(error(View{feel}.camera().offset.x, 6 * 0.25) < 0.001);
}

TEST_CASE("a sustained play that is let go is not playing for a channel that never began") {
    State feel;
    const Playing charge = feel.sustain({.shake = {.amplitude = 2, .duration = endless},
                                         .zoom = {.amount = 0.1, .duration = 1_s, .delay = endless},
                                         .rumble = {.low = 1, .duration = 100_ms, .delay = 3_s}});
    run(feel, 20);
    CHECK((!feel.playing(charge) && feel.at_rest()));
}

TEST_CASE("a sustain that finds no room plays nothing, and is counted") {
    BasicState<Capacity{.plays = 2}> feel;
    for (int tick = 0; tick < 5; ++tick, feel.tick()) {
        for (int actor = 0; actor < 3; ++actor) { feel.sustain(charging, {.source = actor}); }
    }
    CHECK((feel.used().held_cues == 2 && feel.dropped().plays == 5));
    run(feel, 20);
    CHECK(feel.at_rest());
}

TEST_CASE("a wave or an aimed shake that is played in every step swings about 0") {
    for (const Shake& shake : {Shake{.amplitude = 4, .duration = 100_ms, .style = ShakeStyle::wave},
                               Shake{.amplitude = 4, .duration = 100_ms, .aimed = true}}) {
        State feel;
        double sum = 0;
        double size = 0;
        for (int tick = 0; tick < 600; ++tick, feel.tick()) {
            feel.play({.shake = shake}, a_hit);
            sum += View{feel}.camera().offset.x.to_double();
            size += std::abs(View{feel}.camera().offset.x.to_double());
        }
        CHECK(std::abs(sum / 600) < 0.3);
        CHECK(size / 600 > 2);
    }
}

TEST_CASE("a loop that the game has bent is still its play's") {
    State feel;
    const Playing play = feel.play(charging, {.source = 1});
    feel.tick();
    feel.loop({.id = 1, .source = 1, .pitch = 2});
    CHECK(feel.used().held_cues == 1);
    feel.stop(play);
    CHECK(feel.used().held_cues == 0);
}

TEST_CASE("a stream that moves leaves its particles behind it") {
    constexpr Bundle exhaust{.bursts = {{.count = 60, .duration = 400_ms, .speed = 0, .over = endless}}};
    const auto place_at = [](double tick) { return std::pair{100 * std::sin(tick / 20), 100 * std::cos(tick / 20)}; };
    State feel;
    for (int tick = 0; tick < 200; ++tick, feel.tick()) {
        const auto [x, y] = place_at(tick);
        feel.sustain(exhaust, {.at = {Fix::from_double(x), Fix::from_double(y)}});
        for (const Particle& particle : particles_of(View{feel})) {
            // One is born in each tick, where the source was a step before. The path is a few straight lines.
            const auto [born_x, born_y] = place_at(std::max<double>(particle.index, 1) - 1);
            REQUIRE(std::hypot(error(particle.at.x, born_x), error(particle.at.y, born_y)) < 4);
        }
    }
}

TEST_CASE("one move, or one change of strength, moves no particle that is in flight") {
    State feel;
    const Playing play = feel.play({.bursts = {{.count = 100, .duration = 1_s, .over = endless}}});
    run(feel, 70);
    const std::vector<Particle> before = particles_of(View{feel});
    feel.move(play, {900, 0});
    feel.set_strength(play, 3);
    CHECK(particles_of(View{feel}) == before);
    run(feel, 62);
    std::set<std::uint32_t> indexes;
    for (const Particle& particle : particles_of(View{feel})) {
        indexes.insert(particle.index);
        REQUIRE(particle.at.x > 690);
    }
    CHECK(indexes.size() == 300);
}

TEST_CASE("a hit with no place has no falloff, and is heard at the listener") {
    State feel;
    feel.set_listener(0, {{1000, 0}, 100, 900});
    State plain;
    for (State* state : {&feel, &plain}) { state->play(presets::heavy_hit, {.source = 1, .target = 2}); }
    CHECK((View{feel}.camera() == View{plain}.camera() && camera_distance(View{feel}) > 5));
    CHECK(popups_of(View{feel}).empty());
    const auto audience = std::make_unique<Audience>();
    CHECK(audience->watch(feel).cues()[0].cue.at == Vec3{1000, 0});

    State at_origin;
    at_origin.set_listener(0, {{1000, 0}, 100, 900});
    at_origin.play(presets::heavy_hit, {.at = {0, 0}});
    CHECK(View{at_origin}.camera() == CameraView{});
}

TEST_CASE(
    "a play with no at is at its target's place, or else its source's, even one that is given later in the step") {
    constexpr Bundle mark{.bursts = {{.count = 1, .duration = 1_s, .speed = 0}}};
    const auto where = [&mark](const Event& event, bool places_first) {
        State feel;
        if (!places_first) { feel.play(mark, event); }
        feel.place(1, {10, 0});
        feel.place(2, {20, 0});
        if (places_first) { feel.play(mark, event); }
        return particles_of(View{feel}).at(0).at.x;
    };
    for (const bool places_first : {true, false}) {
        CHECK(where({.source = 1, .target = 2}, places_first) == 20);
        CHECK(where({.source = 1, .target = 3}, places_first) == 10);
        CHECK(where({.source = 1, .at = {5, 0}}, places_first) == 5);
    }
}

constexpr Bundle marked{.bursts = {{.count = 1, .duration = 500_ms, .speed = 0}},
                        .popup = {.duration = 500_ms, .distance = 0}};
constexpr int unseated = 69;

/// Places more actors than a `State` has room for. Each is 1,000 to the right of its id.
void place_crowd(State& feel) {
    for (int actor = 0; actor <= unseated; ++actor) { feel.place(actor, {1000 + actor, 0}); }
}

TEST_CASE("a hit on an actor whose place was refused waits for its next place, and is drawn nowhere else") {
    for (const OptionalId source : {OptionalId{}, OptionalId{1}}) {
        State feel;
        const auto audience = std::make_unique<Audience>();
        place_crowd(feel);
        feel.set_strength(feel.play(marked, {.source = source, .target = unseated, .amount = 5}), 2);
        State loaded;
        REQUIRE(load(loaded, saved(feel)));
        REQUIRE(is_neutral(audience->watch(feel, 0.5_fx)));
        for (int tick = 0; tick < 5; ++tick) {
            for (State* each : {&feel, &loaded}) {
                each->tick();
                place_crowd(*each);
            }
            const Frame frame = audience->watch(feel, 0.5_fx);
            REQUIRE((particles_of(frame).size() == 2 && popups_of(frame).size() == 1 && loaded == feel));
            CHECK((particles_of(frame)[0].at.x == 1000 + unseated && popups_of(frame)[0].at.x == 1000 + unseated));
        }
    }
}

TEST_CASE("in a crowd or after one, a play's source stands in for a target that is never placed") {
    for (const bool has_gone : {false, true}) {
        State feel;
        feel.set_listener(0, {.at = {0, 0}, .outer = 500});
        place_crowd(feel);
        for (int actor = 1; has_gone && actor <= unseated; ++actor) { feel.forget(actor); }
        feel.play(combine(marked, {.kick = {.distance = 9, .duration = 400_ms}}),
                  {.source = 0, .target = 500, .direction = {1, 0}, .amount = 5});
        CHECK(View{feel}.camera().offset == Vec3{});  // It is out of range from the first.
        run(feel, 2);
        REQUIRE((popups_of(View{feel}).size() == 1 && particles_of(View{feel}).size() == 1));
        CHECK((popups_of(View{feel})[0].at.x == 1000 && particles_of(View{feel})[0].at.x == 1000));
    }
}

TEST_CASE("a blast that kills a whole crowd draws no hit where it was not") {
    BasicState<Capacity{.popups = 80, .plays = 80}> feel;
    for (int actor = 0; actor <= unseated; ++actor) { feel.place(actor, {1000 + actor, 0}); }
    for (int actor = 1; actor <= unseated; ++actor) {
        feel.play({.popup = marked.popup}, {.source = 0, .target = actor, .amount = actor});
        feel.forget(actor);
    }
    for (int tick = 0; tick < 4; ++tick, feel.tick()) {
        const std::vector<PopupView> popups = popups_of(View{feel});
        CHECK(popups.size() == feel.capacity.places - 1);
        for (const PopupView& popup : popups) { CHECK(popup.at.x == 1000 + popup.amount.to_int()); }
    }
}

TEST_CASE("a hit that waits for a place is not shown on the next actor with that id") {
    State feel;
    place_crowd(feel);
    feel.play(marked, {.target = unseated, .amount = 5});
    feel.forget(unseated);
    feel.tick();
    place_crowd(feel);
    CHECK(is_neutral(View{feel}));
}

TEST_CASE("with no direction, a hit goes from its source's place to its target's") {
    for (const Vec2 given : {Vec2{}, Vec2{-1, 0}}) {
        State feel;
        feel.place(1, {10, 20});
        feel.place(2, {40, 60});
        feel.play({.knockback = {.distance = 10, .duration = 1_s}}, {.source = 1, .target = 2, .direction = given});
        const Vec3 offset = View{feel}.actor(2).offset;
        CHECK(error(offset.x, given == Vec2{} ? 6 : -10) < 0.001);
        CHECK(error(offset.y, given == Vec2{} ? 8 : 0) < 0.001);
    }
}

TEST_CASE("a full table of places hides no play whose place is known") {
    State feel;
    place_crowd(feel);
    feel.play(marked, {.source = unseated, .target = 3, .amount = 5});
    feel.play(marked, {.target = unseated, .at = {7, 0}, .amount = 5});
    feel.play({.bursts = {{.count = 1, .duration = 1_s, .follows = true}}}, {.target = unseated});
    CHECK((particles_of(View{feel}).size() == 3 && popups_of(View{feel}).size() == 2));
}

TEST_CASE("a place that is refused still reaches the plays of its step") {
    State feel;
    for (int tick = 0; tick < 2; ++tick, feel.tick()) {
        feel.play(marked, {.source = 1, .target = unseated, .amount = 5});
        place_crowd(feel);
    }
    REQUIRE((particles_of(View{feel}).size() == 2 && popups_of(View{feel}).size() == 2));
    for (const Particle& spark : particles_of(View{feel})) { CHECK(spark.at.x == 1000 + unseated); }
    for (const PopupView& popup : popups_of(View{feel})) { CHECK(popup.at.x == 1000 + unseated); }
}

TEST_CASE("a long play finds an actor whose place was refused, and leaves no trail from the origin") {
    constexpr Bundle burning{.bursts = {{.count = 240, .duration = 300_ms, .speed = 0, .over = endless},
                                        {.count = 1, .duration = 100_ms, .speed = 0}},
                             .popup = {.duration = 100_ms, .distance = 0},
                             .repeat = {.every = 50_ms}};
    State feel;
    const auto audience = std::make_unique<Audience>();
    place_crowd(feel);
    feel.play(burning, {.target = unseated, .amount = 5});
    for (int tick = 0; tick < 10; ++tick) {
        const Frame frame = audience->watch(feel, 0.5_fx);
        for (const Particle& spark : particles_of(frame)) { REQUIRE(spark.at.x == 1000 + unseated); }
        for (const PopupView& popup : popups_of(frame)) { REQUIRE(popup.at.x == 1000 + unseated); }
        feel.tick();
        place_crowd(feel);
    }
    CHECK((particles_of(View{feel}).size() > 30 && !popups_of(View{feel}).empty()));
}

TEST_CASE("on a split screen, each screen and each gamepad feels a blast by its own distance") {
    State feel{{.cameras = 2}};
    feel.set_listener(0, {{0, 0}, 100, 900});
    feel.set_listener(1, {{5000, 0}, 100, 900});
    feel.play(presets::explosion, {.at = {5000, 0}, .player = everyone});
    const View view{feel};
    CHECK((view.screen(0) == ScreenView{} && view.rumble(0) == Motors{}));
    CHECK((view.screen(1).flash.a == 0x50 && view.rumble(1).low == 1 && view.screen() == view.screen(1)));
}

TEST_CASE("a near explosion is heard and seen after a dozen out of range") {
    State feel;
    feel.set_listener(0, {{}, 100, 900});
    const auto audience = std::make_unique<Audience>();
    for (int i = 0; i < 12; ++i) { feel.play(presets::explosion, {.at = {5000 + i, 0}}); }
    for (int tick = 0; tick < 2; ++tick, feel.tick()) { audience->watch(feel); }
    feel.play(presets::explosion, {.at = {10, 0}});
    for (int i = 0; i < 12; ++i) { feel.play(presets::explosion, {.at = {6000 + i, 0}}); }
    const Frame frame = audience->watch(feel);
    const auto is_near_start = [](const CueEvent& e) { return e.phase == CuePhase::start && e.cue.at.x == 10; };
    CHECK(std::ranges::count_if(frame.cues(), is_near_start) == 2);
    CHECK(std::ranges::count_if(particles_of(frame), [](const Particle& p) { return p.at.x == 10; }) == 74);
}

TEST_CASE("a burst of one's own flies through a hit-pause") {
    State feel;
    feel.play({.hit_pause = {.duration = 9_frames}, .bursts = {{.count = 1, .duration = 1_s}}});
    run(feel, 6);
    CHECK(length(particles_of(View{feel}).at(0).at) >= 7.99_fx);
}

TEST_CASE("a rumble rises and falls") {
    State feel;
    feel.rumble(0, {.low = 0.5, .duration = 1700_ms, .rise = 1100_ms, .fall = 600_ms});
    for (int tick = 0; tick < 110; ++tick, feel.tick()) {
        const double level = std::max(0.0, std::min(tick / 66.0, (102 - tick) / 36.0));
        REQUIRE(error(View{feel}.rumble(0).low, 0.5 * level) < 2 * lsb);
    }
}

TEST_CASE("39 taps that are 40 ms apart are each felt") {
    State feel;
    feel.rumble(0, {.high = 1, .duration = 39 * 40_ms, .every = 40_ms});
    const auto audience = std::make_unique<Audience>();
    int taps = 0;
    for (int tick = 0; tick < 120; ++tick, feel.tick()) {
        const Motors before = audience->motors[0];
        audience->watch(feel);
        taps += before.high == 0 && audience->motors[0].high == 1 ? 1 : 0;
    }
    CHECK(taps == 39);
}

TEST_CASE("each shot of a gun with two voices is heard, and cuts the oldest") {
    State feel;
    const auto audience = std::make_unique<Audience>();
    for (int tick = 0; tick < 180; ++tick, feel.tick()) {
        if (tick % 6 == 0) { feel.play({.sounds = {{.id = 1, .copies = 2, .length = 600_ms, .cuts_oldest = true}}}); }
        audience->watch(feel, Window{8});
    }
    const std::vector<CueEvent> starts = audience->only(CuePhase::start);
    REQUIRE(starts.size() == 30);
    for (std::size_t i = 0; i < starts.size(); ++i) { CHECK(starts[i].replaces == (i < 2 ? 0 : starts[i - 2].handle)); }
}

TEST_CASE("an actor and a camera turn and spring back") {
    constexpr Turn turn{.angle = 0.5, .spring = {.frequency = 3, .damping = 0.25}};
    State feel;
    feel.play({.camera_turn = turn, .turn = turn}, a_hit);
    for (int tick = 0; tick < 120; ++tick, feel.tick()) {
        const double decay = 0.25 * tau * 3;
        const double swing = tau * 3 * std::sqrt(1 - 0.25 * 0.25);
        const double t = tick / 60.0;
        const double angle = 0.5 * std::exp(-decay * t) * (std::cos(swing * t) + decay / swing * std::sin(swing * t));
        REQUIRE(error(View{feel}.actor(2).rotation.z, angle) < 0.002);
        REQUIRE(View{feel}.camera().rotation == View{feel}.actor(2).rotation);
    }
    CHECK(feel.at_rest());
}

TEST_CASE("an actor fades in, or out") {
    State feel;
    feel.play({.opacity = {.duration = 1_s}}, {.target = 1});
    feel.play({.opacity = {.to = 0.2, .duration = endless, .rise = 1_s}}, {.target = 2});
    for (int tick = 0; tick < 90; ++tick, feel.tick()) {
        const double t = std::min(tick / 60.0, 1.0);
        REQUIRE(error(View{feel}.actor(1).opacity, t) < 0.003);
        REQUIRE(error(View{feel}.actor(2).opacity, 1 - 0.8 * t) < 0.003);
    }
}

TEST_CASE("offsets can be in whole pixels") {
    State exact{{.pixel = 0.25}};
    State whole{{.pixel = 0.25, .whole_pixels = true}};
    for (State* state : {&exact, &whole}) { state->play(presets::critical_hit, a_hit); }
    for (int tick = 0; tick < 30; ++tick, exact.tick(), whole.tick()) {
        for (const auto& [rounded, unrounded] : {std::pair{View{whole}.camera().offset, View{exact}.camera().offset},
                                                 {View{whole}.actor(2).offset, View{exact}.actor(2).offset}}) {
            REQUIRE(rounded.x.to_double() == std::round(unrounded.x.to_double() * 4) / 4);
            REQUIRE(rounded.y.to_double() == std::round(unrounded.y.to_double() * 4) / 4);
        }
    }
}

TEST_CASE("a play follows its target after its source is forgotten, whichever of place and play came first") {
    constexpr Bundle burn{.bursts = {{.count = 1, .duration = 1_s, .speed = 0}}, .sounds = {{.id = 1, .loop = 3_s}}};
    State feel;
    feel.place(2, {});
    feel.tick();
    State other = feel;
    feel.play(burn, {.source = 1, .target = 2});
    feel.place(2, {100});
    other.place(2, {100});
    other.play(burn, {.source = 1, .target = 2});
    CHECK((particles_of(View{feel}).at(0).at.x == 100 && checksum(feel) == checksum(other)));

    const auto audience = std::make_unique<Audience>();
    feel.forget(1);
    feel.place(2, {400});
    audience->watch(feel);
    CHECK(audience->events.at(0).cue.at.x == 400);
}

TEST_CASE("a loop with no place stays with the listener") {
    State feel;
    feel.play({.sounds = {{.id = 1, .loop = endless}}});
    feel.set_listener(0, {.at = {5000}});
    const auto audience = std::make_unique<Audience>();
    audience->watch(feel);
    CHECK(audience->events.at(0).cue.at.x == 5000);
}

TEST_CASE("long plays that are out of range take no room and no cooldown from a near one") {
    constexpr Bundle tremor{.zoom = {.amount = 0.1, .duration = 2_s, .cooldown = 2_s}};
    State alone;
    alone.set_listener(0, {.outer = 900});
    State feel = alone;
    for (int boss = 0; boss < 5; ++boss) { feel.play(presets::boss_death, {.source = boss, .at = {5000}}); }
    feel.play(tremor, {.at = {5000}});
    for (State* some : {&alone, &feel}) {
        some->play(presets::explosion, {.at = {0, 0}});
        some->play(tremor, {.at = {0, 0}});
    }
    CHECK(View{feel}.camera() == View{alone}.camera());
    CHECK(View{feel}.rumble(0) == View{alone}.rumble(0));
}

TEST_CASE("a play is over when its loop is stopped or taken over, or the target of all its rounds is forgotten") {
    constexpr Bundle music{.sounds = {{.id = 5, .loop = endless}}};
    State feel;
    const Playing first = feel.play(music, {.source = 1});
    feel.tick();
    const Playing second = feel.play(music, {.source = 1});
    feel.tick();
    CHECK((!feel.playing(first) && feel.playing(second)));
    feel.stop_loop({.id = 5, .source = 1});
    CHECK(!feel.playing(second));

    feel.play({.flash = {.duration = 2_frames}, .repeat = {.every = 1_s}}, a_hit);
    feel.forget(2);
    run(feel, 3);
    CHECK(feel.used().plays + feel.used().repeats == 0);
}

TEST_CASE("which plays a full table forgets owes nothing to their places") {
    State feel;
    State other;
    std::vector<std::pair<Playing, Playing>> handles;
    for (int i = 0; i < 50; ++i) {
        const Bundle& bundle = i % 10 == 9 ? presets::death : presets::explosion;
        handles.emplace_back(feel.play(bundle, {.source = i, .at = {i, 0}}),
                             other.play(bundle, {.source = i, .at = {0, 3 * i}}));
    }
    CHECK(feel.dropped().plays > 0);
    for (const auto& [mine, theirs] : handles) { CHECK(feel.playing(mine) == other.playing(theirs)); }
}

TEST_CASE("a rumble that fits in its cooldown is still its play's") {
    State feel;
    const Playing play = feel.play({.rumble = {.low = 1, .duration = 500_ms, .cooldown = 1_s}});
    feel.set_strength(play, 0.5);
    CHECK(View{feel}.rumble(0).low == 0.5_fx);
    feel.stop(play);
    CHECK(View{feel}.rumble(0).low == 0);
}

TEST_CASE("taps that are briefer than a tick are each felt") {
    State feel;
    feel.rumble(0, {.low = 1, .duration = 1100_ms, .every = 110_ms, .tap = 5_ms});
    int felt = 0;
    for (int tick = 0; tick < 70; ++tick, feel.tick()) { felt += View{feel}.rumble(0).low > 0 ? 1 : 0; }
    CHECK(felt == 10);
}

}  // namespace held_plays

// What a presenter does with placed bodies, and with hits that a correction reveals or moves.

#include <functional>
#include <memory>

#include "../support.hpp"

namespace late_freeze {

constexpr int victim = 2;
constexpr int bystander = 3;

constexpr Bundle blow_of(int frames, bool pauses_world = false) {
    Bundle made{.flash = {.duration = 1_frames}, .sounds = {{.id = 1}}};
    (pauses_world ? made.hit_pause : made.target_pause).duration = 1_frames * frames;
    return made;
}

/// The victim stands until it is hit, and then slides at 5 pixels a tick. The bystander always walks.
struct Story {
    Bundle blow = blow_of(6);
    std::vector<int> hits = {};
    bool places = true;
    std::function<void(int tick, State& feel, Fix& x)> also = {};
};

struct World {
    State feel;
    Fix x = 100;
    Fix walked;
    Duration pose;
};

World told(const Story& story, int until) {
    World world;
    for (int tick = 1; tick <= until; ++tick) {
        world.feel.tick();
        world.pose += world.feel.dt(victim);
        if (!story.hits.empty() && tick > story.hits[0] && !world.feel.paused(victim)) { world.x += 5; }
        if (!world.feel.paused(bystander)) { world.walked += 3; }
        if (std::ranges::count(story.hits, tick) > 0) { world.feel.play(story.blow, {.source = 1, .target = victim}); }
        if (story.also) { story.also(tick, world.feel, world.x); }
        if (story.places) {
            world.feel.place(victim, {world.x});
            world.feel.place(bystander, {world.walked});
        }
    }
    return world;
}

/// One frame for each tick, from tick 0.
struct Film {
    std::vector<Fix> x;
    std::vector<Fix> walked;
    std::vector<Duration> pose;
    std::vector<ActorView> looks;
    std::vector<int> flashes;
    std::vector<int> sounds;
    std::vector<int> cancels;
    std::vector<Fix> popup;
    std::vector<Fix> spark;

    /// The peer believes `guess` until the tick `learns`.
    Film(const Story& guess, const Story& truth, int learns, int window = 8) {
        const auto shown = std::make_unique<Presenter>();
        for (int tick = 0; tick < 100; ++tick) {
            const World world = told(tick < learns ? guess : truth, tick);
            const Frame frame = window > 0 ? shown->update(world.feel, Window{window}) : shown->update(world.feel);
            const ActorView look = looks.emplace_back(frame.actor(victim));
            x.push_back(world.x + look.offset.x);
            walked.push_back(world.walked + frame.actor(bystander).offset.x);
            pose.push_back(world.pose - look.behind);
            if (look.flash.a > 0) { flashes.push_back(tick); }
            popup.push_back(popups_of(frame).empty() ? 0 : popups_of(frame)[0].at.x);
            spark.push_back(particles_of(frame).empty() ? 0 : particles_of(frame)[0].at.x);
            for (const CueEvent& event : frame.cues()) {
                if (event.cue.id != 1 && event.cue.id != presets::Sfx::sting) { continue; }
                if (event.phase == CuePhase::start) { sounds.push_back(tick); }
                if (event.phase == CuePhase::cancel) { cancels.push_back(tick); }
            }
        }
    }
};

TEST_CASE("a freeze that is learned late is shown whole where the hit landed, and then made up at twice the speed") {
    for (const bool pauses_world : {false, true}) {
        for (const int length : {2, 6}) {
            for (std::size_t late = 1; late <= 8; ++late) {
                CAPTURE(length);
                CAPTURE(late);
                const Story truth{blow_of(length, pauses_world), {10}};
                const Film offline{truth, truth, 0};
                const Film film{{}, truth, 10 + static_cast<int>(late), late % 2 == 1 ? 8 : 0};
                const std::size_t thaws = 10 + static_cast<std::size_t>(length);
                for (std::size_t tick = 10 + late; tick <= 60; ++tick) {
                    const std::size_t shown =
                        std::min(tick <= thaws + late ? tick - late : 2 * (tick - late) - thaws, tick);
                    CAPTURE(tick);
                    REQUIRE(error(film.x[tick], offline.x[shown].to_double()) < 0.001);
                    REQUIRE(film.pose[tick] == offline.pose[shown]);
                    // It had walked on, and glides back first.
                    if (tick >= 14 + late) {
                        REQUIRE(error(film.walked[tick], offline.walked[pauses_world ? shown : tick].to_double()) <
                                0.001);
                    }
                }
                CHECK(film.flashes == std::vector{10 + static_cast<int>(late)});
            }
        }
    }
}

TEST_CASE("a pause with no play is shown whole too, and one that only moved is not shown again") {
    const auto paused_at = [](int when) {
        return Story{.also = [when](int tick, State& feel, Fix& /*x*/) {
            if (tick == when) { feel.hit_pause(victim, 3_frames); }
        }};
    };
    const Film late{{}, paused_at(10), 16};
    CHECK((late.pose[16] == 10_frames && late.pose[19] == 10_frames && late.pose[20] == 12_frames));
    for (const ActorView& look : Film{paused_at(10), paused_at(8), 16}.looks) { CHECK(look == ActorView{}); }
}

TEST_CASE("what plays on an actor's clock waits out the late freeze") {
    Story truth{blow_of(3), {10}};
    truth.blow.pop = {.duration = 10_frames};
    const Film offline{truth, truth, 0};
    const Film film{{}, truth, 15};
    for (std::size_t tick = 10; tick < 30; ++tick) { CHECK(film.looks[tick + 5].scale == offline.looks[tick].scale); }
}

Story walking(Fix speed) {
    return {.also = [speed](int tick, State& /*feel*/, Fix& x) { x += tick > 10 ? speed : 0; }};
}

TEST_CASE("a correction of a place glides, in steps of at most 12 pixels") {
    const Film near{{}, walking(4), 18};
    CHECK(near.x[18] == 100);
    CHECK(near.looks[20].offset.x == -16);
    CHECK(near.looks[22] == ActorView{});

    const Film far{walking(-8), walking(8), 19};
    for (std::size_t tick = 20; tick < 40; ++tick) { CHECK(abs(far.x[tick] - far.x[tick - 1]) <= 8 + 12.01_fx); }
    CHECK(far.looks[19].offset.x < -100);
    CHECK(far.looks[34] == ActorView{});
}

TEST_CASE("a jump that really happened is never smoothed, on time or late") {
    const auto respawn_at = [](int when, Fix by, bool forgets) {
        return Story{.also = [=](int tick, State& feel, Fix& x) {
            x += tick == when ? by : (tick > 10 ? 2 : 0);
            if (tick == when && forgets) { feel.forget(victim); }
        }};
    };
    for (const int when : {12, 16, 17}) {
        for (const ActorView& look : Film{{}, respawn_at(when, 300, false), 16}.looks) {
            REQUIRE((abs(look.offset.x) <= (when > 16 ? 12 : 0)));
        }
        CHECK(Film{{}, respawn_at(when, 300, false), 16}.looks[17] == ActorView{});
        CHECK(Film{{}, respawn_at(when, 30, true), 16}.looks[17] == ActorView{});
    }
}

TEST_CASE("a reset, or a respawn that comes late, ends a late freeze") {
    const auto then_at_17 = [](auto act) {
        return Story{blow_of(4), {10}, true, [act](int tick, State& feel, Fix& /*x*/) {
                         if (tick == 17) { act(feel); }
                     }};
    };
    const Film film{{}, then_at_17([](State& feel) { feel.reset(); }), 16};
    CHECK((film.looks[16].behind == 2_frames && film.looks[17] == ActorView{}));

    const auto shown = std::make_unique<Presenter>();
    const Story respawn = then_at_17([](State& feel) { feel.forget(victim); });
    for (int tick = 0; tick <= 20; ++tick) {
        const World world = told(tick < 16 ? Story{} : (tick < 20 ? Story{blow_of(4), {10}} : respawn), tick);
        CHECK((shown->update(world.feel, Window{8}).actor(victim).behind > 0_s) == (tick >= 16 && tick < 20));
    }
}

TEST_CASE("two hits that one correction reveals keep their spacing, with places or without") {
    for (const bool places : {true, false}) {
        const Story truth{blow_of(2), {10, 16, 22}, places};
        const Film film{{.places = places}, truth, 18};
        CHECK(film.flashes == std::vector{18, 24, 30});
        CHECK(film.sounds == film.flashes);
        if (!places) { continue; }
        const Film offline{truth, truth, 0};
        for (std::size_t tick = 10; tick <= 24; ++tick) {
            CHECK(error(film.x[tick + 8], offline.x[tick].to_double()) < 0.001);
            CHECK(film.pose[tick + 8] == offline.pose[tick]);
        }
    }
}

TEST_CASE("blows that only pause and sound keep their spacing too") {
    Story truth{blow_of(2), {10, 16}};
    truth.blow.flash = {};
    CHECK(Film{{}, truth, 18}.sounds == std::vector{18, 24});
}

TEST_CASE("the first of two freezes that are revealed together is where its victim had walked to") {
    const auto walks_until = [](int last) {
        return [last](int tick, State& /*feel*/, Fix& x) { x += tick <= last ? 6 : 0; };
    };
    const Film film{{.also = walks_until(99)}, {blow_of(6), {10, 19}, true, walks_until(10)}, 20, 12};
    CHECK((film.x[25] == 160 && film.x[26] == 160 && film.x[29] == 175));
}

TEST_CASE("hits that never stop are on time again within a second of a correction") {
    for (const bool places : {true, false}) {
        Story truth{blow_of(2), {}, places};
        for (int tick = 10; tick < 99; tick += 6) { truth.hits.push_back(tick); }
        const Film film{{.places = places}, truth, 18};
        CHECK((film.flashes.back() == 94 && film.sounds.back() == 94 && film.looks.back() == ActorView{}));
        CHECK(film.sounds.size() == truth.hits.size());
    }
}

TEST_CASE("another actor's freeze does not make a moved sound start again") {
    const auto with_sound_at = [](int when) {
        return Story{.also = [when](int tick, State& feel, Fix& /*x*/) {
            if (tick == when) { feel.cue({.id = 1, .source = victim, .key = 7}); }
            if (tick == 16) { feel.hit_pause(bystander, 2_frames); }
        }};
    };
    CHECK(Film{with_sound_at(10), with_sound_at(16), 13}.sounds == std::vector{10});
}

TEST_CASE("the popup and the sparks of a hit that a correction moves by 60 pixels glide") {
    static constexpr Bundle mark{.bursts = {{.count = 1, .duration = 1_s, .speed = 60}}, .popup = {.duration = 1_s}};
    for (const bool gives_at : {true, false}) {
        const auto hit_at = [gives_at](Fix speed) {
            return Story{.also = [=](int tick, State& feel, Fix& x) {
                x += tick > 7 && tick <= 10 ? speed : 0;
                if (tick != 10) { return; }
                feel.play(mark,
                          {.target = victim, .at = gives_at ? OptionalVec3{Vec3{x}} : OptionalVec3{}, .amount = 1});
            }};
        };
        const Film film{hit_at(0), hit_at(20), 14};
        const Film guess{hit_at(0), hit_at(0), 0};
        for (std::size_t tick = 10; tick < 30; ++tick) {
            const double moved = std::clamp((static_cast<double>(tick) - 14) * 12, 0.0, 60.0);
            CHECK(error(film.popup[tick] - guess.popup[tick], moved) < 0.01);
            CHECK(error(film.spark[tick] - guess.spark[tick], moved) < 0.01);
        }
    }
}

TEST_CASE("the sound of a hit that was a block is cancelled at once, whatever the block's pause") {
    const auto shown = std::make_unique<Audience>();
    for (int tick = 0; tick <= 14; ++tick) {
        const Story story{tick < 12 ? blow_of(6) : Bundle{.hit_pause = {.duration = 10_frames}}, {10}};
        const World world = told(story, tick);
        shown->watch(world.feel, Confirmed{tick < 12 ? std::min(tick, 9) : tick});
    }
    CHECK(shown->count(CuePhase::cancel) == 1);
}

TEST_CASE("a hit that lands long after it was predicted is seen and heard when it lands") {
    for (const int lands : {16, 24}) {
        const Film film{{blow_of(2), {10}}, {blow_of(2), {lands}}, 13};
        CHECK(film.flashes == std::vector{10, lands});
        CHECK(film.sounds == film.flashes);
    }
    CHECK(Film{{blow_of(2), {10}}, {blow_of(2), {13}}, 12}.flashes == std::vector{10});
}

TEST_CASE("a knockout is neither seen nor heard until it is sure") {
    CHECK(Film{{presets::death, {10}}, {}, 17}.sounds.empty());
    CHECK(Film{{presets::death, {10}}, {presets::death, {10}}, 0}.sounds == std::vector{18});
    CHECK(Film{{presets::death, {10}}, {presets::death, {10}}, 0, 0}.sounds == std::vector{10});
}

TEST_CASE("a doubtful hit waits, with its victim where it landed, and one that never happened is not shown") {
    const Story doubtful{.also = [](int tick, State& feel, Fix& x) {
        x += tick > 12 ? 5 : 0;
        if (tick == 10) { feel.play(blow_of(2), {.source = 1, .target = victim, .confirmed_only = true}); }
    }};
    const Film real{doubtful, doubtful, 0};
    CHECK((real.flashes == std::vector{18} && real.sounds == real.flashes));
    CHECK((real.x[18] == 100 && real.pose[18] == 10_frames && real.x[19] == 110 && real.looks[24] == ActorView{}));
    const Film undone{doubtful, {}, 17};
    CHECK((undone.flashes.empty() && undone.sounds.empty()));
}

TEST_CASE("a game that draws between its last two places sees a held body stand still") {
    const Story truth{blow_of(3), {10}};
    const auto shown = std::make_unique<Presenter>(PresenterSettings{.interpolates = true});
    for (int tick = 1; tick < 30; ++tick) {
        const World before = told(tick < 16 ? Story{} : truth, tick - 1);
        const World world = told(tick < 16 ? Story{} : truth, tick);
        for (const Fix alpha : {0_fx, 0.25_fx, 0.75_fx}) {
            const ActorView look = shown->update(world.feel, Window{8}, alpha).actor(victim);
            const double moved =
                std::clamp(2 * (tick - 20 + alpha.to_double()), 0.0, std::max(tick - 14 + alpha.to_double(), 0.0));
            CAPTURE(tick);
            if (tick < 16) { continue; }
            CHECK(error(before.x + (world.x - before.x) * alpha + look.offset.x, 100 + 5 * moved) < 0.01);
            const Duration pose = before.pose + (world.pose - before.pose) * alpha - look.behind;
            CHECK(error(pose / 1_frames, 10 + moved) < 0.01);
        }
    }
}

TEST_CASE("with nothing late, placed actors are drawn as by a plain View, however they move and pause") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Rng rng{seed};
        State feel{{.pixel = seed % 2 == 0 ? 1_fx : 0.02_fx}};
        const auto shown = std::make_unique<Presenter>();
        const Playing label = feel.play({.popup = {.duration = 9_s, .label = 1}}, {.at = {0, 0}});
        (void)shown->update(feel, Window{8});
        for (int tick = 0; tick < 300; ++tick) {
            feel.tick();
            feel.move(label, {feel.settings().pixel * tick});
            const auto actor = [&rng] { return rng.below(5); };
            for (int i = 0; i < 4; ++i) { feel.place(actor(), {any_fix(rng), any_fix(rng)}); }
            if (rng.below(6) == 0) { feel.hit_pause(actor(), 1_frames * rng.below(9)); }
            if (rng.below(30) == 0) { feel.super_freeze(5_frames, actor()); }
            if (const auto reborn = actor(); rng.below(10) == 0) {
                feel.forget(reborn);
                feel.place(reborn, {});
            }
            if (rng.below(30) == 0) { feel.move_origin({rng.between(-99_fx, 99_fx)}); }
            for (std::uint32_t frames = rng.below(3); frames > 0; --frames) {
                const Frame frame = shown->update(feel, Window{8});
                frame.actors([](Id /*id*/, const ActorView& /*look*/) { FAIL("not at rest"); });
                REQUIRE(popups_of(frame) == popups_of(View{feel}));
            }
        }
        CHECK(shown->counts() == ShownCounts{});
    }
}

TEST_CASE("a walk over the actors finds one that is only held") {
    const auto shown = std::make_unique<Presenter>();
    const World guess = told({}, 15);
    (void)shown->update(guess.feel, Window{8});
    const World world = told({{.hit_pause = {.duration = 2_frames}}, {10}}, 16);
    const Frame frame = shown->update(world.feel, Window{8});
    std::vector<Id> found;
    frame.actors([&](Id id, const ActorView& look) {
        found.push_back(id);
        CHECK((look == frame.actor(id) && look.behind == 4_frames));
    });
    CHECK(found == std::vector<Id>{victim, bystander});
}

}  // namespace late_freeze

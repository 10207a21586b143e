// Every table is overflowed by a crowd of ordinary events, around one that matters.

#include <functional>
#include <map>
#include <memory>

#include "../random_bundles.hpp"

namespace {

constexpr int crowd_size = 40;
constexpr Id hero = 1000;

/// Calls `check` on states in which `matters` came before the crowd, in the middle of it and after it, in one step.
void among_a_crowd(const std::function<void(State&, int)>& ordinary, const std::function<void(State&)>& matters,
                   std::uint32_t Capacity::* table, const std::function<void(State&)>& check) {
    const int size = table == &Capacity::paused_actors ? 2 * crowd_size : crowd_size;
    for (const int place : {0, size / 2, size - 1, size}) {
        CAPTURE(place);
        State feel{{.cameras = 2}};
        feel.tick();
        for (int i = 0; i <= size; ++i) { i == place ? matters(feel) : ordinary(feel, i); }
        CHECK(feel.dropped().*table > 0);
        check(feel);
    }
}

Event enemy_hit(int i) {
    return {.source = 500 + i, .target = i, .at = {Fix{i}}, .direction = rightward, .amount = 30_fx};
}

/// `small` at a high priority, among a crowd of `large`.
void outranks(const Bundle& large, Bundle small, std::uint32_t Capacity::* table,
              const std::function<void(State&)>& check) {
    small.priority = Priority::high;
    among_a_crowd([&](State& feel, int i) { feel.play(large, enemy_hit(i)); },
                  [&](State& feel) { feel.play(small, {.target = hero, .direction = rightward, .player = 1}); }, table,
                  check);
}

int starts_of(const State& feel, Id id) {
    Ear ear;
    ear.listen(feel);
    return static_cast<int>(
        std::ranges::count_if(ear.only(CuePhase::start), [id](const CueEvent& event) { return event.cue.id == id; }));
}

}  // namespace

TEST_CASE("the player's own damage shows among forty heavy hits") {
    among_a_crowd([](State& feel, int i) { feel.play(presets::heavy_hit, enemy_hit(i)); },
                  [](State& feel) { feel.play(presets::damage_taken, {.target = hero}); }, &Capacity::actor_effects,
                  [](State& feel) {
                      CHECK(View{feel}.actor(hero).flash == white);
                      CHECK(View{feel}.screen().vignette.a == 0xA0);
                      CHECK(View{feel}.rumble(0) == Motors{0.8_fx, 0.6_fx});
                      CHECK(starts_of(feel, presets::Sfx::hurt) == 1);
                  });
}

TEST_CASE("the player's own damage shows in a crowd under the flash limit, and when it is heard of late") {
    constexpr Comfort limited{.limit_flashes = true};
    for (const int hits_a_tick : {2, 20}) {
        State feel;
        const auto presenter = std::make_unique<ViewPresenter>();
        const auto careful = std::make_unique<ViewPresenter>();
        for (int tick = 0; tick < 94; ++tick) {
            feel.tick();
            for (int i = 0; i < hits_a_tick; ++i) { feel.play(presets::light_hit, enemy_hit(2000 + tick * 20 + i)); }
            if (tick == 89) { feel.play(presets::damage_taken, {.target = hero}); }
            const View seen = careful->update(feel, {}, limited);
            if (tick == 89) { CHECK(seen.actor(hero).flash == white); }
        }
        CHECK(presenter->update(feel, Window{8}).actor(hero).flash == white);
    }
}

TEST_CASE("a critical hit is heard just after a volley of light ones") {
    State feel;
    for (int i = 0; i < crowd_size; ++i) { feel.play(presets::light_hit, enemy_hit(i)); }
    feel.tick();
    feel.play(presets::light_hit, enemy_hit(0));
    CHECK(starts_of(feel, presets::Sfx::impact) == 4);
    feel.play(presets::critical_hit, enemy_hit(1));
    CHECK(starts_of(feel, presets::Sfx::impact) == 5);
}

TEST_CASE("a cue that a slow frame has yet to hear outlasts the next tick's copies") {
    State feel;
    feel.cue({.id = 1});
    feel.tick();
    for (int i = 0; i < 60; ++i) { feel.cue({.id = 2, .source = i}); }
    CHECK(starts_of(feel, 1) == 1);
}

TEST_CASE("a long limit on copies holds while other cues go through the log") {
    State feel;
    Ear ear;
    for (int tick = 0; tick < 300; ++tick, feel.tick()) {
        feel.cue({.id = 1, .copies = 1, .length = 1_s});
        feel.cue({.id = 2});
        ear.listen(feel);
    }
    CHECK(ear.count(CuePhase::start) == 300 + 5);
}

TEST_CASE("a priority is gameplay only beside a pause or slow motion, and combining keeps the higher") {
    const auto raised = [](const Bundle& bundle) { return combine(bundle, {.priority = Priority::high}); };
    CHECK(combine(presets::death, presets::heal).priority == Priority::critical);
    CHECK(gameplay_fingerprint(State{}, raised(presets::jump)) == gameplay_fingerprint(State{}, presets::jump));
    CHECK(gameplay_fingerprint(State{}, raised(presets::light_hit)) !=
          gameplay_fingerprint(State{}, presets::light_hit));
}

TEST_CASE("in each table of things that are seen, a small effect of high priority outlasts large ones") {
    outranks({.kick = {.distance = 30_fx, .duration = 9_s}}, {.zoom = {.amount = 0.25_fx, .duration = 1_frames}},
             &Capacity::camera_effects, [](State& feel) { CHECK(View{feel}.camera(1).zoom == 1.25_fx); });
    outranks({.screen_flash = {.duration = 9_s}}, {.fade = {.color = 0x00000010, .duration = 1_frames}},
             &Capacity::screen_effects, [](State& feel) { CHECK(View{feel}.screen().fade.a == 0x10); });
    outranks({.bursts = {{.count = 10, .duration = 9_s}}}, {.bursts = {{.count = 1, .duration = 1_frames}}},
             &Capacity::bursts, [](State& feel) { CHECK(particles_of(View{feel}).size() % 10 == 1); });
    outranks({.popup = {.duration = 9_s}}, {.popup = {.duration = 1_frames, .label = 7}}, &Capacity::popups,
             [](State& feel) { CHECK(std::ranges::count(popups_of(View{feel}), Id{7}, &PopupView::label) == 1); });
    outranks({.rumble = {.low = 1_fx, .duration = 9_s}}, {.rumble = {.low = 0.1_fx, .duration = 1_frames}},
             &Capacity::rumbles, [](State& feel) { CHECK(View{feel}.rumble(1).low == 0.1_fx); });
}

TEST_CASE("at one priority, what lasts goes before what is brief, and then what is large") {
    const auto crowd = [](State& feel, int i) { feel.play(presets::critical_hit, enemy_hit(i)); };
    among_a_crowd(
        crowd, [](State& feel) { feel.flash(hero, "#00FF0001", endless); }, &Capacity::actor_effects,
        [](State& feel) { CHECK(View{feel}.actor(hero).flash.a == 1); });
    among_a_crowd(
        crowd, [](State& feel) { feel.play(presets::critical_hit, {.target = hero, .amount = 900_fx}); },
        &Capacity::popups,
        [](State& feel) { CHECK(std::ranges::count(popups_of(View{feel}), 900_fx, &PopupView::amount) == 1); });
}

TEST_CASE("among equals, a full table favours no end of the ids") {
    int low = 0;
    int high = 0;
    for (State feel; feel.tick_count() < 20; feel.tick()) {
        for (int actor = 0; actor < 128; ++actor) { feel.flash(actor, white, 1_frames); }
        View{feel}.actors([&](Id actor, const ActorView& /*look*/) { ++(actor.value < 64 ? low : high); });
    }
    CHECK(low + high == 20 * 64);
    CHECK(std::abs(low - high) < 150);
}

TEST_CASE("the game's own cue is heard among forty heavy hits, with a few of the loudest impacts") {
    for (const bool is_first : {true, false}) {
        State feel;
        if (is_first) { feel.cue({.id = 1, .volume = 0.1_fx}); }
        for (int i = 0; i < crowd_size; ++i) {
            Event hit = enemy_hit(i);
            hit.strength = i == 17 ? 2_fx : 1_fx;
            feel.play(presets::heavy_hit, hit);
        }
        if (!is_first) { feel.cue({.id = 1, .volume = 0.1_fx}); }
        Ear ear;
        ear.listen(feel);
        CHECK(starts_of(feel, 1) == 1);
        CHECK(starts_of(feel, presets::Sfx::impact) == 4);
        CHECK(std::ranges::any_of(ear.events, [](const CueEvent& event) {
            return event.cue.id == presets::Sfx::impact && event.cue.target == Id{17};
        }));
        CHECK(feel.dropped().cues == 4 * (crowd_size - 4));
        CHECK(ear.presenter.counts().missed == 0);
    }
}

TEST_CASE("in a full log, the first of a sound outlasts louder copies, and a high priority outlasts later ticks") {
    const auto noise = [](State& feel, int i) { feel.play({.sounds = {{.id = 5}, {.id = 6}}}, enemy_hit(i)); };
    among_a_crowd(
        noise, [](State& feel) { feel.cue({.id = 1, .volume = 0.1_fx}); }, &Capacity::cues,
        [](State& feel) { CHECK(starts_of(feel, 1) == 1); });
    among_a_crowd(
        noise, [](State& feel) { feel.play({.sounds = {{.id = 5, .priority = Priority::high}}}, {.source = hero}); },
        &Capacity::cues,
        [&noise](State& feel) {
            for (int i = 0; i < 8 * crowd_size; ++i) {
                if (i % crowd_size == 0) { feel.tick(); }
                noise(feel, i);
            }
            Ear ear;
            ear.listen(feel);
            CHECK(ear.events.at(0).cue.source == hero);
        });
}

TEST_CASE("a high priority that is long past makes way") {
    State feel;
    for (int i = 0; i < 48; ++i) { feel.cue({.id = i, .priority = Priority::critical}); }
    run(feel, 16);
    feel.cue({.id = 99, .priority = Priority::low});
    CHECK(starts_of(feel, 99) == 1);
}

TEST_CASE("a quiet loop plays on through a crowd of delayed sounds, and so does one delayed sound of another kind") {
    const auto swing = [](State& feel, int i) { feel.play(presets::light_attack, enemy_hit(i)); };
    among_a_crowd(
        swing, [](State& feel) { feel.loop({.id = 1, .volume = 0.4_fx}); }, &Capacity::held_cues,
        [](State& feel) {
            run(feel, 9);
            CHECK(starts_of(feel, 1) == 1);
        });
    among_a_crowd(
        swing, [](State& feel) { feel.play({.sounds = {{.id = 1, .volume = 0.1_fx, .delay = 2_frames}}}); },
        &Capacity::held_cues,
        [](State& feel) {
            run(feel, 2);
            CHECK(starts_of(feel, 1) == 1);
        });
}

TEST_CASE("no more copies of a sound play at once than its limit, unless they have a higher priority") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        const int limit = 1 + dice.below(4);
        const int ticks = dice.pick({1, 3, 6});
        State feel;
        Ear ear;
        std::vector<std::array<std::size_t, 2>> heard;  // In each tick, at the normal and at the high priority.
        for (int tick = 0; tick < 40; ++tick, feel.tick()) {
            std::array<std::size_t, 2> offered{};
            for (int left = dice.pick({0, 1, 2, 9}); left > 0; --left) {
                const bool is_high = dice.one_in(6);
                ++offered.at(is_high ? 1 : 0);
                feel.play({.sounds = {{.id = 1,
                                       .volume = dice.pick({0.9_fx, 1_fx}),
                                       .delay = 0_s,
                                       .copies = limit,
                                       .length = 1_frames * ticks}},
                           .priority = is_high ? Priority::high : Priority::normal},
                          enemy_hit(dice.below(9)));
            }
            // A plain model: each priority fills what those at or above it have left.
            std::array<std::size_t, 2> playing{};
            for (int back = 1; back < ticks && back <= tick; ++back) {
                for (const std::size_t level : {0U, 1U}) {
                    playing.at(level) += heard.at(static_cast<std::size_t>(tick - back)).at(level);
                }
            }
            const auto room = [limit](std::size_t taken) {
                return static_cast<std::size_t>(std::max(limit - static_cast<int>(taken), 0));
            };
            const std::size_t high = std::min(offered[1], room(playing[1]));
            heard.push_back({std::min(offered[0], room(playing[0] + playing[1] + high)), high});
            ear.events.clear();
            ear.listen(feel);
            REQUIRE(ear.count(CuePhase::start) == heard.back()[0] + heard.back()[1]);
        }
    }
}

TEST_CASE("a loop past its limit on copies waits for another to end") {
    State feel;
    Ear ear;
    for (int torch = 0; torch < 3; ++torch, feel.tick()) { feel.loop({.id = 1, .source = torch, .copies = 2}); }
    ear.listen(feel);
    CHECK(ear.count(CuePhase::start) == 2);
    feel.forget(0);
    ear.listen(feel);
    CHECK(ear.only(CuePhase::start).at(2).cue.source == Id{2});
}

TEST_CASE("a cooldown that all share outlasts a crowd of actors' own") {
    State feel;
    for (int i = 0; i < crowd_size; ++i) {
        feel.play({.hit_pause = {.duration = 1_frames * (1 + i), .cooldown = 100_ms},
                   .target_pause = {.duration = 1_frames, .cooldown = 1_s},
                   .flash = {.duration = 1_frames, .cooldown = 1_s},
                   .sounds = {{.id = 1, .cooldown = 100_ms}}},
                  enemy_hit(i));
    }
    CHECK(starts_of(feel, 1) == 1);
    CHECK(frozen_steps(feel) == 1);
    CHECK(feel.dropped().cooldowns > 0);
    CHECK(feel.dropped().gameplay_cooldowns > 0);
}

TEST_CASE("a cooldown of high priority outlasts longer ones") {
    constexpr Bundle crowd{.target_pause = {.duration = 1_frames, .cooldown = 9_s},
                           .flash = {.duration = 1_frames, .cooldown = 9_s}};
    constexpr Bundle own{.target_pause = {.duration = 1_frames, .cooldown = 1_s},
                         .flash = {.duration = 1_frames, .cooldown = 1_s}};
    for (const auto table : {&Capacity::cooldowns, &Capacity::gameplay_cooldowns}) {
        outranks(crowd, own, table, [&own](State& feel) {
            run(feel, 5);
            feel.play(own, {.target = hero});
            CHECK(View{feel}.actor(hero).flash.a == 0);
            feel.tick();
            CHECK(!feel.paused(hero));
        });
    }
}

TEST_CASE("a climbing pitch is remembered through a crowd of other sounds") {
    State feel;
    feel.play(presets::collect);
    feel.play(presets::collect);
    feel.tick();
    for (int i = 0; i < crowd_size; ++i) { feel.play({.sounds = {{.id = i, .variations = 2}}}); }
    feel.tick();
    feel.play(presets::collect);
    Ear ear;
    ear.listen(feel);
    CHECK(feel.dropped().sound_history > 0);
    CHECK(error(ear.events.back().cue.pitch, std::exp2(2.0 / 12)) < 0.001);
}

TEST_CASE("in each table of pauses and slow motion, the one that matters survives") {
    const auto hero_pauses_for = [](int steps) {
        return [steps](State& feel) {
            CHECK(steps_while(feel, [](const State& later) { return later.paused(hero); }) == steps);
        };
    };
    outranks({.target_pause = {.duration = 9_frames}}, {.target_pause = {.duration = 2_frames}},
             &Capacity::paused_actors, hero_pauses_for(2));
    const auto brief = [](State& feel, int i) { feel.hit_pause(i, 3_frames); };
    among_a_crowd(
        brief, [](State& feel) { feel.hit_pause(hero, 30_frames); }, &Capacity::paused_actors, hero_pauses_for(30));
    among_a_crowd(
        brief, [](State& feel) { feel.super_freeze(2_frames, hero); }, &Capacity::paused_actors, hero_pauses_for(0));
    outranks({.target_pause = {.duration = 1_frames, .delay = 9_frames}},
             {.target_pause = {.duration = 2_frames, .delay = 3_frames}}, &Capacity::delayed_pauses, [&](State& feel) {
                 hero_pauses_for(0)(feel);
                 run(feel, 3);
                 hero_pauses_for(2)(feel);
             });
    outranks({.slow_motion = {.scale = 0.9_fx, .duration = 9_s}},
             {.slow_motion = {.scale = 0.25_fx, .duration = 2_frames}}, &Capacity::slow_motions, [](State& feel) {
                 feel.tick();
                 CHECK(feel.time_scale() == 0.25_fx);
             });
}

TEST_CASE("a pause that is under way never gives way, and a higher priority still finds room") {
    State feel;
    for (int actor = 0; actor < 70; ++actor) { feel.hit_pause(actor, 3_frames); }
    feel.tick();
    const auto paused = [&feel] {
        int count = 0;
        for (int actor = 0; actor < 70; ++actor) { count += feel.paused(actor) ? 1 : 0; }
        return count;
    };
    feel.hit_pause(77, 1_s);
    CHECK(paused() == 66);
    feel.play({.target_pause = {.duration = 1_frames}, .priority = Priority::high}, {.target = hero});
    CHECK(paused() == 66);
    feel.tick();
    CHECK(feel.paused(hero));
    CHECK(!feel.paused(77));
}

TEST_CASE("a crowd that overflows what is seen and heard gives one state in any order") {
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        State states[2];
        for (int round = 0; round < 12; ++round) {
            const int gap = dice.pick({6, 9, 20});  // So that no copy that is still playing is lost.
            std::vector<std::pair<Bundle, Event>> plays;
            for (int left = dice.pick({0, 3, crowd_size}); left > 0; --left) {
                Bundle bundle = *presets::all[dice.below(6)].bundle;
                bundle.popup.overlap = Overlap::stack;
                bundle.trauma.amount = dice.pick({0_fx, 0.1_fx});
                bundle.sounds[4] = {
                    .id = dice.below(3), .volume = dice.pick({0.5_fx, 1_fx}), .copies = dice.pick({0, 0, 2})};
                bundle.priority = static_cast<Priority>(dice.below(4));
                plays.emplace_back(bundle, enemy_hit(dice.below(60)));
            }
            for (State& feel : states) {
                run(feel, gap);
                dice.shuffle(plays);
                for (const auto& [bundle, event] : plays) { feel.play(bundle, event); }
            }
            REQUIRE(fmt::format("{}", diff(states[0], states[1])) == "");
            REQUIRE(checksum(states[0]) == checksum(states[1]));
        }
    }
}

TEST_CASE("the walk over actors gives each that is not at rest, as asking for it does") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        State feel;
        const auto presenter = std::make_unique<ViewPresenter>();
        const Comfort comfort{.limit_flashes = seed % 2 == 0};
        for (int tick = 0; tick < 40; ++tick, feel.tick()) {
            while (dice.one_in(2)) { feel.play(dice.bundle(8), enemy_hit(dice.below(12))); }
            if (dice.one_in(5)) { feel.forget(dice.below(12)); }
            for (const View& view : {View{feel, 0.5_fx, comfort}, presenter->update(feel, 0.5_fx, comfort)}) {
                std::map<Id, ActorView> walked;
                view.actors([&walked](Id actor, const ActorView& look) {
                    REQUIRE((walked.empty() || walked.rbegin()->first < actor));
                    walked[actor] = look;
                });
                for (int i = 0; i < 12; ++i) {
                    for (const Id actor : {i, 500 + i}) { REQUIRE(walked[actor] == view.actor(actor)); }
                }
            }
        }
        feel.reset();
        run(feel, 70);
        View{feel, {}, comfort}.actors([](Id actor, const ActorView& /*look*/) { FAIL(actor.value); });
    }
}

TEST_CASE("each of 64 enemies that are hit at once flashes, however many hits each takes") {
    for (const int enemies : {40, 64}) {
        for (const int pellets : {1, 3}) {
            State feel;
            const auto shown = std::make_unique<Presenter>();
            // The second volley finds the table full of what the first left.
            for (int tick = 0; tick < 8; ++tick, feel.tick()) {
                for (int hit = 0; tick % 7 == 0 && hit < enemies * pellets; ++hit) {
                    feel.play(presets::heavy_hit, {.source = 1000, .target = hit % enemies, .direction = {1, hit}});
                }
                const Frame frame = shown->update(feel);
                for (int enemy = 0; tick % 7 == 0 && enemy < enemies; ++enemy) {
                    REQUIRE(frame.actor(enemy).flash == white);
                }
            }
            CHECK(feel.dropped().actor_effects > 0);
        }
    }
}

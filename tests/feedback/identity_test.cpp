#include <functional>
#include <set>
#include <utility>

#include "../random_bundles.hpp"
#include "../walks.hpp"

namespace {

constexpr Color red{0xFF0000FF};
constexpr Color green{"#00FF00FF"};

using Call = std::function<void(State&)>;

void check_either_order(const Call& first, const Call& second) {
    State one;
    State other;
    first(one);
    second(one);
    second(other);
    first(other);
    CHECK(fmt::format("{}", diff(one, other)) == "");
    CHECK(checksum(one) == checksum(other));
}

/// All that a game can tell from a state in this step. Particles and popups come in no stated order.
std::string all_of(const State& feel) {
    const View view{feel};
    std::multiset<std::string> loose;
    for (const Particle& particle : particles_of(view)) { loose.insert(fmt::format("{}", particle)); }
    for (const PopupView& popup : popups_of(view)) { loose.insert(fmt::format("{}", popup)); }
    CuePresenter cues;
    cues.update(feel, [&](const CueEvent& event) {
        if (event.phase == CuePhase::start) { loose.insert(fmt::format("{} {}", event.tick, event.cue)); }
    });
    std::string text = fmt::format("{} {} {} {}", feel.dt(), view.screen(), feel.at_rest(), fmt::join(loose, " "));
    for (int i = 0; i < 3; ++i) {
        text += fmt::format(" {} {} {} {}", feel.dt(i), view.camera(i), view.actor(i), view.rumble(i));
    }
    return text;
}

/// The same bundle, with nothing in it that acts at once or winds down, so that a stop in its own step leaves nothing.
Bundle wholly_stoppable(Bundle bundle) {
    for_each_field(bundle, []<class T>(const FieldInfo& /*info*/, T& field) {
        if constexpr (requires { field.delay; }) {
            field.delay = 4_frames;
        } else if constexpr (std::is_array_v<T>) {
            for (auto& layer : field) { layer.delay = 4_frames; }
        }
    });
    // Two plays that add to one sum share its row.
    if (bundle.popup.overlap == Overlap::sum) { bundle.popup.overlap = Overlap::stack; }
    return bundle;
}

/// Every row of a state but those of one play.
std::string rows_of_others(const State& feel, Playing playing) {
    const auto is_its = [playing](std::uint32_t handle) {
        return handle == detail::Access::gameplay(playing) || handle == detail::Access::cosmetic(playing);
    };
    std::string text;
    walks::each_section(detail::Access::data(feel), "", [&](const char* /*name*/, const auto& part) {
        if constexpr (requires { part.rows(); }) {
            for (const auto& row : part.rows()) {
                if constexpr (requires { row.life; }) {
                    if (is_its(row.life.handle)) { continue; }
                } else if constexpr (requires { row.handle; }) {
                    if (is_its(row.handle)) { continue; }
                }
                text.append(reinterpret_cast<const char*>(&row), sizeof(row));
            }
        } else {
            text.append(reinterpret_cast<const char*>(part.data()), part.size_bytes());
        }
    });
    return text;
}

}  // namespace

TEST_CASE("stopping a shake leaves the slow motion that began with it") {
    State feel;
    const Playing shake = feel.shake({.amplitude = 5_fx, .duration = endless});
    feel.play({.slow_motion = {.scale = 0.25_fx, .duration = 1_s}});
    feel.stop(shake);
    feel.tick();
    CHECK(feel.time_scale() == 0.25_fx);
}

TEST_CASE("stopping a red flash leaves the green one that began with it") {
    State feel;
    const Playing playing = feel.flash(1, red, endless);
    feel.flash(1, green, endless);
    feel.stop(playing);
    feel.tick();
    CHECK(View{feel}.actor(1).flash == green);
}

TEST_CASE("a play that is stopped on every tick still has its whole fall") {
    State feel;
    const Playing playing = feel.play({.zoom = {.amount = 0.5_fx, .duration = endless, .fall = 500_ms}});
    run(feel, 5);
    int falling = 0;
    for (feel.stop(playing); View{feel}.camera().zoom > 1_fx; feel.tick(), feel.stop(playing)) { ++falling; }
    CHECK(falling == 30);
}

TEST_CASE("identical plays in one step each have their own handle, even after one has gone") {
    constexpr Bundle twin{.slow_motion = {.duration = endless}, .flash = {.duration = endless}};
    State feel;
    const Playing first = feel.play(twin, a_hit);
    const Playing second = feel.play(twin, a_hit);
    feel.stop(first);
    feel.stop(second);
    const Playing third = feel.play(twin, a_hit);
    feel.stop(first);
    feel.stop(second);
    feel.tick();
    CHECK(View{feel}.actor(2).flash == white);
    CHECK(feel.time_scale() == 0.5_fx);
    feel.stop(third);
    run(feel, 2);
    CHECK(feel.at_rest());
}

TEST_CASE("a handle is never empty, and its gameplay half is when there is no gameplay to stop") {
    State feel;
    CHECK(feel.play({}) != Playing{});
    const Playing pause = feel.play({.hit_pause = {.duration = 1_s}});
    CHECK(feel.play({.hit_pause = {.duration = 1_s}}) != pause);
    CHECK(fmt::format("{}", feel.play(presets::heavy_hit, a_hit)).starts_with("{gameplay: 0,"));
    CHECK(!fmt::format("{}", feel.play(presets::death)).starts_with("{gameplay: 0,"));
}

TEST_CASE("two plays of one loop in one step are one voice, which lasts until both are stopped") {
    constexpr Bundle hum{.sounds = {{.id = 1, .loop = endless}}};
    for (const int stopped_first : {0, 1}) {
        State feel;
        Ear ear;
        const Playing plays[] = {feel.play(hum), feel.play(hum)};
        feel.tick();
        ear.listen(feel);
        feel.stop(plays[stopped_first]);
        ear.listen(feel);
        CHECK(ear.events.size() == 1);
        feel.stop(plays[1 - stopped_first]);
        ear.listen(feel);
        CHECK(ear.count(CuePhase::cancel) == 1);
    }
}

TEST_CASE("a loop that is played on every tick is one row that keeps its age, and the last play stops it") {
    for (const Duration length : {1_s, endless}) {
        State feel;
        Playing playing;
        for (int tick = 0; tick < 300; ++tick, feel.tick()) {
            playing = feel.play({.sounds = {{.id = 1, .loop = length}}});
        }
        Ear ear;
        ear.listen(feel);
        CHECK(ear.events.at(0).age == 5_s);
        CHECK(feel.used().held_cues == 1);
        feel.stop(playing);
        CHECK(feel.at_rest());
    }
}

TEST_CASE("a play that reaches no camera still has its own handle") {
    constexpr Bundle quake{.shake = {.amplitude = 5_fx, .duration = 1_s}};
    State feel;
    feel.set_listener(0, {.at = {900_fx}, .inner = 1_fx, .outer = 2_fx});
    const Playing unfelt = feel.play(quake);
    feel.set_listener(0, {});
    feel.play(quake);
    feel.stop(unfelt);
    CHECK(feel.used().camera_effects == 1);
}

TEST_CASE("plays that are stopped in their own step leave the checksum alone at any capacity") {
    State feel;
    for (int i = 1; i <= 200; ++i) {
        feel.stop(feel.play({.slow_motion = {.duration = 1_ms * i}, .flash = {.duration = 1_ms * i}}, a_hit));
    }
    CHECK(checksum(feel) == checksum(State{}));
    CHECK(diff(feel, State{}).empty());
}

TEST_CASE("hits, flashes and trauma that differ only in a value give one checksum in either order") {
    check_either_order([](State& feel) { feel.play(presets::light_hit, {.target = 2, .amount = 5_fx}); },
                       [](State& feel) { feel.play(presets::light_hit, {.target = 2, .amount = 7_fx}); });
    check_either_order([](State& feel) { feel.flash(2, red, 1_s); }, [](State& feel) { feel.flash(2, green, 1_s); });
    check_either_order([](State& feel) { feel.add_trauma(0.5_fx); }, [](State& feel) { feel.add_trauma(-0.5_fx); });
    check_either_order([](State& feel) { feel.add_trauma(3, 0.5_fx); },
                       [](State& feel) { feel.add_trauma(3, -0.5_fx); });
}

TEST_CASE("a key is no part of gameplay") {
    State keyed;
    State unkeyed;
    keyed.play(presets::death, {.target = 1, .key = 9});
    unkeyed.play(presets::death, {.target = 1});
    CHECK(gameplay_checksum(keyed) == gameplay_checksum(unkeyed));
}

TEST_CASE("no call takes an actor that is left out for actor 0") {
    constexpr OptionalId nobody = Event{}.target;
    State feel;
    feel.hit_pause(nobody, 1_s);
    feel.add_trauma(nobody, 1_fx);
    feel.shake(nobody, {.amplitude = 9_fx, .duration = 1_s});
    feel.flash(nobody, red, 1_s);
    feel.pop(nobody);
    feel.bounce(nobody, {.amount = 1_fx});
    CHECK(feel == State{});

    feel.super_freeze(1_frames, nobody);
    feel.tick();
    CHECK(feel.paused(0));

    feel.hit_pause(0, 1_s);
    feel.add_trauma(0, 1_fx);
    feel.tick();
    const State before = feel;
    feel.clear_pause(nobody);
    feel.forget(nobody);
    CHECK(feel == before);
    CHECK(!feel.paused(nobody));
    CHECK(feel.dt(nobody) == 1_frames);
    CHECK(feel.time_scale(nobody) == 1_fx);
    CHECK(feel.trauma(nobody) == 0_fx);
    CHECK(View{feel}.actor(nobody) == ActorView{});
    CHECK(feel.paused(OptionalId{0}));
}

TEST_CASE("a camera that configure takes away comes to rest") {
    State feel{{.cameras = 2, .trauma = {.decay = 0_fx}}};
    feel.lead(1, {100_fx});
    feel.play({.shake = {.amplitude = 1_fx, .duration = endless}, .trauma = {.amount = 1_fx}}, {.camera = 1});
    run(feel, 10);
    REQUIRE(feel.configure({.cameras = 1, .trauma = {.decay = 0_fx}}));
    CHECK(feel.at_rest());
}

TEST_CASE("trauma goes on from where it is at the decay that configure gives it") {
    State feel{{.trauma = {.decay = 0_fx}}};
    feel.add_trauma(0.75_fx);
    feel.add_trauma(3, 0.75_fx);
    feel.play({.trauma = {.amount = 0.25_fx, .delay = 1_s}});
    run(feel, 30);
    REQUIRE(feel.configure({.trauma = {.decay = 1_fx}}));
    CHECK(feel.trauma() == 0.75_fx);
    run(feel, 30);
    CHECK(feel.trauma() == 0.5_fx);
    CHECK(feel.trauma(3) == 0.25_fx);
    run(feel, 30);
    CHECK(feel.at_rest());
}

TEST_CASE("a camera's lead does not jump when configure changes its spring") {
    State feel;
    feel.lead(0, {100_fx});
    run(feel, 10);
    const CameraView before = View{feel}.camera();
    REQUIRE(feel.configure({.lead = {.spring = {.frequency = 9_fx}}}));
    CHECK(View{feel}.camera() == before);
}

TEST_CASE("stopping one play changes no other, whatever the two hold") {
    int with_effect = 0;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        Bundle kept = dice.bundle();
        const Event kept_event = dice.event();
        // The one that is stopped is often a twin of the other, or has its event.
        const bool twins = dice.one_in(3);
        if (twins) { kept = wholly_stoppable(kept); }
        const Bundle stopped = twins ? kept : wholly_stoppable(dice.bundle());
        const Event stopped_event = dice.one_in(3) ? dice.event() : kept_event;

        State alone{{.seed = seed, .cameras = 2}};
        State both = alone;
        const bool stopped_comes_first = dice.one_in(2);
        Playing playing;
        if (stopped_comes_first) { playing = both.play(stopped, stopped_event); }
        if (dice.one_in(2)) { both.stop(playing); }
        both.play(kept, kept_event);
        if (!stopped_comes_first) { playing = both.play(stopped, stopped_event); }
        alone.play(kept, kept_event);
        with_effect += both.used() != alone.used() ? 1 : 0;
        for (int tick = 0; tick < 12; ++tick, alone.tick(), both.tick()) {
            both.stop(playing);
            REQUIRE(all_of(both) == all_of(alone));
        }
    }
    CHECK(with_effect > 200);
}

TEST_CASE("a stop at any time, in tables that may be full, leaves the rows of every other play as they were") {
    int changed = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        State feel{{.seed = seed, .cameras = 2}};
        std::vector<Playing> plays;
        std::set<std::uint32_t> handles[2];
        for (int tick = 0; tick < 40; ++tick, feel.tick()) {
            // A play of nothing has no handle of its own.
            const Bundle bundle = combine(dice.bundle(), {.hit_pause = {.duration = 1_frames}, .sounds = {{.id = 3}}});
            const Event event = dice.event();
            for (int twins = 1 + dice.below(2); twins > 0; --twins) {
                plays.push_back(feel.play(bundle, event));
                const std::uint32_t gameplay = detail::Access::gameplay(plays.back());
                if (gameplay != 0) { REQUIRE(handles[0].insert(gameplay).second); }
                REQUIRE(handles[1].insert(detail::Access::cosmetic(plays.back())).second);
            }
            const Playing stopped =
                plays.at(plays.size() - 1 - static_cast<std::size_t>(dice.below(std::min(tick + 1, 12))));
            const State before = feel;
            feel.stop(stopped);
            REQUIRE(rows_of_others(feel, stopped) == rows_of_others(before, stopped));
            changed += feel != before ? 1 : 0;
        }
    }
    CHECK(changed > 400);
}

TEST_CASE("the order of a step's events changes no checksum, even when cosmetic tables overflow") {
    std::uint32_t dropped = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        // Gameplay tables have room, and so do those for which the manual states an exception.
        using Roomy = BasicState<Capacity{
            .delayed_pauses = 64, .slow_motions = 64, .popups = 128, .held_cues = 64, .cooldowns = 64}>;
        const bool shakes_actors = seed % 3 == 0;
        Roomy one{{.seed = seed, .cameras = 2}};
        Roomy other = one;
        for (int tick = 0; tick < (shakes_actors ? 2 : 6); ++tick, one.tick(), other.tick()) {
            std::vector<std::function<void(Roomy&)>> calls;
            for (int i = 0; i < 8; ++i) {
                calls.emplace_back([bundle = dice.bundle(shakes_actors ? 30 : 8), event = dice.event()](Roomy& feel) {
                    feel.play(bundle, event);
                });
                if (dice.one_in(4)) { calls.push_back(calls.back()); }
                const Fix amount = dice.pick({-0.7_fx, -0.2_fx, 0.3_fx, 0.8_fx});
                const int actor = dice.below(3);
                // A rumble that fits in its cooldown belongs to no play. Each has its own id, so they share no
                // cooldown.
                const Bundle tap{.id = 10 + i,
                                 .rumble = {.low = abs(amount), .duration = 2_frames, .cooldown = 3_frames}};
                calls.emplace_back([=](Roomy& feel) { feel.play(tap); });
                switch (dice.below(6)) {
                case 0: calls.emplace_back([=](Roomy& feel) { feel.add_trauma(amount); }); break;
                case 1:
                    calls.emplace_back([=](Roomy& feel) { feel.add_trauma(actor, shakes_actors ? amount : 0_fx); });
                    break;
                case 2: calls.emplace_back([=](Roomy& feel) { feel.cue({.id = 1, .pitch = amount}); }); break;
                case 3: calls.emplace_back([=](Roomy& feel) { feel.super_freeze(100_ms * amount, actor); }); break;
                case 4: calls.emplace_back([=](Roomy& feel) { feel.hit_pause(actor, 100_ms * amount); }); break;
                default:
                    calls.emplace_back(
                        [=](Roomy& feel) { feel.near_miss({}, Shot{i, tick, {40_fx, -99_fx}, {40_fx, 99_fx}}); });
                }
            }
            for (const auto& call : calls) { call(one); }
            dice.shuffle(calls);
            for (const auto& call : calls) { call(other); }
            REQUIRE(fmt::format("{}", diff(one, other)) == "");
            REQUIRE(checksum(one) == checksum(other));
            REQUIRE(one == other);
        }
        dropped += one.dropped().camera_effects + one.dropped().actor_effects;
    }
    CHECK(dropped > 1000);
}

TEST_CASE("no cosmetic call, channel, setting or capacity changes gameplay") {
    int slowed = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        BasicState<capacities::gameplay_only> plain{{.seed = seed}};
        State rich{{.seed = seed, .cameras = 3, .pixel = 2_fx}};
        std::vector<std::pair<Playing, Playing>> plays{{}};
        std::vector<Playing> cosmetic_plays{{}};
        for (int tick = 0; tick < 100; ++tick, plain.tick(), rich.tick()) {
            Bundle looks = dice.bundle(5);
            const Bundle rules{.hit_pause = std::exchange(looks.hit_pause, {}),
                               .source_pause = std::exchange(looks.source_pause, {}),
                               .target_pause = std::exchange(looks.target_pause, {}),
                               .slow_motion = std::exchange(looks.slow_motion, {})};
            const Event event = dice.event();
            cosmetic_plays.push_back(rich.play(looks, event));
            if (dice.one_in(3)) {
                Event dressed = dice.event();
                std::tie(dressed.source, dressed.target, dressed.key) = std::tie(event.source, event.target, event.key);
                plays.emplace_back(plain.play(rules, event), rich.play(combine(rules, looks), dressed));
            }
            if (dice.one_in(3)) {
                const auto& [plain_play, rich_play] =
                    plays.at(static_cast<std::size_t>(dice.below(static_cast<int>(plays.size()))));
                plain.stop(plain_play);
                rich.stop(rich_play);
            }
            rich.stop(cosmetic_plays.at(cosmetic_plays.size() - 1 - static_cast<std::size_t>(dice.below(2))));
            rich.add_trauma(event.target, 0.3_fx);
            rich.lead(tick % 3, event.at.value());
            rich.set_listener(tick % 3, {event.at.value(), 5_fx, 40_fx});
            rich.loop({.id = tick % 3});
            rich.stop_loop({.id = tick % 5});
            REQUIRE(rich.configure({.cameras = 1 + tick % 4, .trauma = {.decay = Fix{tick % 3}}}));
            REQUIRE(gameplay_checksum(plain) == gameplay_checksum(rich));
            slowed += plain.dt() < 1_frames ? 1 : 0;
        }
    }
    CHECK(slowed > 1000);
}

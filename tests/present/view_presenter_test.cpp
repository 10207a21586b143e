#include <functional>
#include <memory>

#include "../random_bundles.hpp"
#include "../sight.hpp"

namespace {

/// A state at `tick` in which `happen` was called on tick `when`.
State history(int tick, int when, const std::function<void(State&)>& happen) {
    State feel;
    for (int i = 1; i <= tick; ++i) {
        feel.tick();
        if (i == when) { happen(feel); }
    }
    return feel;
}

std::function<void(State&)> playing(const Bundle& bundle, Id key = {}) {
    return [bundle, key](State& feel) {
        Event event = a_hit;
        event.key = key;
        feel.play(bundle, event);
    };
}

/// The frames in which actor 2 flashes, from tick 20 on. `when(tick)` is where that frame's state has the event.
std::string flashes_of(const std::function<void(State&)>& happen, const std::function<int(int)>& when,
                       int frames = 16) {
    const auto presenter = std::make_unique<ViewPresenter>();
    std::string seen;
    for (int tick = 20; tick < 20 + frames; ++tick) {
        const State feel = history(tick, when(tick), happen);
        seen += presenter->update(feel, Window{8}).actor(2).flash.a > 0 ? '#' : '.';
    }
    return seen;
}

constexpr Bundle two_frames{.flash = {.duration = 2_frames}};

Bundle only_cosmetic(Bundle bundle) {
    bundle.hit_pause = bundle.source_pause = bundle.target_pause = {};
    bundle.slow_motion = {};
    return bundle;
}

}  // namespace

static_assert(std::is_trivially_copyable_v<ViewPresenter>);
template <class Feel>
concept Presentable = requires(ViewPresenter& shown, Feel&& feel) { shown.update(std::forward<Feel>(feel), 0_fx); };
static_assert(Presentable<State&> && !Presentable<State>, "a view of a temporary state would dangle");

TEST_CASE("when nothing is late, the presenter gives exactly a plain View") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        State feel{{.seed = seed, .tick_rate = dice.pick({30, 60, 165}), .cameras = 2}};
        const Comfort comfort{
            .shake = dice.pick({1_fx, 0.5_fx}), .flash = dice.pick({1_fx, 0.5_fx}), .limit_screen = false};
        const Window window{dice.pick({0, 8, 30})};
        const int rarity = dice.pick({2, 6, 20});
        const auto presenter = std::make_unique<ViewPresenter>();
        std::vector<Playing> plays{{}};
        for (int tick = 0; tick < 150; ++tick) {
            feel.tick();
            while (dice.one_in(rarity)) { plays.push_back(feel.play(dice.bundle(6), dice.event())); }
            if (dice.one_in(rarity)) {
                feel.stop(plays[plays.size() - 1 - static_cast<std::size_t>(dice.below(3)) % plays.size()]);
            }
            if (dice.one_in(9)) { feel.add_trauma(dice.below(3), dice.pick({0.4_fx, -0.2_fx})); }
            if (dice.one_in(30)) { feel.forget(dice.below(3)); }
            if (dice.one_in(70)) { feel.reset(); }
            for (const Fix alpha : {dice.pick({0_fx, 0.3_fx}), 0.6_fx, dice.pick({0.9_fx, 1_fx})}) {
                CAPTURE(tick);
                REQUIRE(Sight{presenter->update(feel, window, alpha, comfort)} == Sight{View{feel, alpha, comfort}});
            }
        }
        CHECK(presenter->counts().late + presenter->counts().moved + presenter->counts().too_late == 0);
    }
}

TEST_CASE("any bundle that comes up to 250 ms late looks as it would have on time, only later") {
    int with_something = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        Bundle bundle = only_cosmetic(seed < 21 ? *presets::all[seed].bundle : dice.bundle(5));
        bundle.trauma = {};  // Its noise follows the clock. It has its own test.
        bundle.confirmed_only = false;
        const int lateness = 1 + dice.below(15);
        const Event event = dice.event();
        State on_time{{.cameras = 2}};
        on_time.play(bundle, event);
        State late = on_time;
        run(late, lateness);
        // A channel whose delay is not over when it is revealed is on time.
        bool is_all_late = true;
        for_each_channel(bundle, [&](const char* /*name*/, const auto& channel) {
            is_all_late = is_all_late && (!is_on(channel) || channel.delay == 0_s);
        });
        const auto presenter = std::make_unique<ViewPresenter>();
        for (int tick = 0; tick < 50 && is_all_late; ++tick, on_time.tick(), late.tick()) {
            for (const Fix alpha : {0_fx, 0.5_fx}) {
                REQUIRE(Sight{presenter->update(late, Window{8}, alpha, {.limit_screen = false})} ==
                        Sight{View{on_time, alpha}});
            }
            with_something += tick == 0 && !is_neutral(View{on_time}) ? 1 : 0;
        }
    }
    CHECK(with_something > 20);
}

TEST_CASE("late trauma starts from its full level, on a camera and on an actor, even if it has run out") {
    for (const Fix amount : {0.1_fx, 0.6_fx}) {
        State late;
        late.add_trauma(amount);
        late.add_trauma(2, amount);
        run(late, 8);
        State on_time;
        run(on_time, 8);
        on_time.add_trauma(amount);
        on_time.add_trauma(2, amount);
        const auto presenter = std::make_unique<ViewPresenter>();
        CHECK(View{on_time}.camera().offset != Vec3{});
        for (int tick = 0; tick < 45; ++tick, late.tick(), on_time.tick()) {
            const View view = presenter->update(late, Window{8});
            CHECK(length(view.camera().offset - View{on_time}.camera().offset) < 0.002_fx);
            CHECK(length(view.actor(2).offset - View{on_time}.actor(2).offset) < 0.002_fx);
        }
    }
}

TEST_CASE("several additions of trauma that come late never shake more than they add up to, nor less than the state") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        const Settings settings{.trauma = {.power = 1}};
        State feel{settings};
        const auto presenter = std::make_unique<ViewPresenter>();
        const double base = dice.pick({0.0, 0.0, 0.1, 0.7});
        feel.add_trauma(Fix::from_double(base));
        (void)presenter->update(feel, Window{12});
        double added = 0;
        for (int tick = 0; tick < 9; ++tick) {
            feel.tick();
            const double amount = dice.pick({0.0, 0.0, 0.05, 0.3});
            feel.add_trauma(Fix::from_double(amount));
            added += amount;
        }
        // A state with a known level, at the same moment, gives the scale.
        const auto level_of = [&](const View& view) {
            State full{settings};
            run(full, static_cast<int>(feel.tick_count()));
            full.add_trauma(1_fx);
            return length(view.camera().offset).to_double() / length(View{full}.camera().offset).to_double();
        };
        double all_at_once = std::min(std::max(base - 1.2 * 9 / 60, 0.0) + added, 1.0);
        CHECK(level_of(presenter->update(feel, Window{12})) >= std::min(added, 0.3) - 0.05);
        for (int tick = 0; tick < 60; ++tick, feel.tick(), all_at_once = std::max(all_at_once - 0.02, 0.0)) {
            const double shown = level_of(presenter->update(feel, Window{12}));
            REQUIRE(shown <= all_at_once + 0.01);
            REQUIRE(shown >= feel.trauma().to_double() - 0.01);
        }
    }
}

TEST_CASE("trauma that waits to be confirmed leaves the rest as it was") {
    State feel;
    feel.add_trauma(0.9_fx);
    State without = feel;
    const auto presenter = std::make_unique<ViewPresenter>();
    for (int tick = 0; tick < 9; ++tick, feel.tick(), without.tick()) {
        if (tick == 1) { feel.play({.trauma = {.amount = 0.9_fx}, .confirmed_only = true}); }
        CHECK(length(presenter->update(feel, Window{8}).camera().offset - View{without}.camera().offset) < 0.01_fx);
    }
    CHECK(length(presenter->update(feel, Window{8}).camera().offset) >= length(View{feel}.camera().offset));
}

TEST_CASE("offline, every flash is drawn at 30 frames a second, with jitter, and at an alpha of 1") {
    for (const int hertz : {30, 60}) {
        for (const bool at_alpha_one : {false, true}) {
            State feel;
            FixedStep clock;
            Rng jitter{1};
            const auto presenter = std::make_unique<ViewPresenter>();
            int played = 0;
            int seen[2] = {};
            bool lit[2] = {};
            while (feel.tick_count() < 2003) {
                for (int due = clock.advance(1_s / hertz + 1_ms * jitter.between(-2_fx, 2_fx)); due > 0; --due) {
                    feel.tick();
                    if (feel.tick_count() % 7 == 0 && feel.tick_count() < 1990) {
                        feel.play(presets::light_hit, a_hit);
                        ++played;
                    }
                }
                const Fix alpha = at_alpha_one ? 1_fx : clock.alpha();
                const View views[] = {presenter->update(feel, alpha), View{feel, alpha}};
                for (int i = 0; i < 2; ++i) {
                    const bool is_lit = views[i].actor(2).flash == white;
                    seen[i] += is_lit && !lit[i] ? 1 : 0;
                    lit[i] = is_lit;
                }
            }
            CHECK(seen[0] == played);
            if (hertz == 30 || at_alpha_one) { CHECK(seen[1] < played * 2 / 3); }
        }
    }
}

TEST_CASE("a bundle's late chooses whether it plays from the start, joins in, or is dropped") {
    const auto revealed = [](Late late, int lateness, Duration length) {
        return flashes_of(
            playing({.flash = {.duration = length}, .late = late}),
            [lateness](int tick) { return tick < 22 ? -1 : 22 - lateness; }, 14);
    };
    CHECK(revealed(Late::play, 7, 9_frames) == "..#########...");
    CHECK(revealed(Late::seek, 7, 9_frames) == "..##..........");
    CHECK(revealed(Late::drop, 7, 9_frames) == "..............");
    CHECK(revealed(Late::drop, 7, endless) == "..############");
    CHECK(revealed(Late::drop, 6, 9_frames) == "..#########...");
    CHECK(revealed(Late::play, 15, 1_frames) == "..#...........");
    CHECK(revealed(Late::play, 16, 1_frames) == "..............");
    CHECK(revealed(Late::play, 16, 19_frames) == "..###.........");
}

TEST_CASE("what is confirmed-only waits, plays whole, and is never seen if it is undone") {
    constexpr Bundle knockout{.trauma = {.amount = 0.8_fx},
                              .flash = {.duration = 2_frames},
                              .rumble = {.low = 1_fx, .duration = 1_s},
                              .confirmed_only = true};
    CHECK(flashes_of(playing(knockout), [](int) { return 21; }) == ".........##.....");
    for (const int window : {8, 40}) {
        const auto kept = std::make_unique<ViewPresenter>();
        const auto undone = std::make_unique<ViewPresenter>();
        for (int tick = 20; tick < 70; ++tick) {
            const State real = history(tick, 21, playing(knockout));
            const View view = kept->update(real, Window{window});
            if (tick <= 21 + window) { CHECK(is_neutral(view) == (tick < 21 + window)); }
            CHECK((view.actor(2).flash == white) == (tick == 21 + window || tick == 22 + window));
            const State wrong = history(tick, tick < 20 + window ? 21 : -1, playing(knockout));
            CHECK(is_neutral(undone->update(wrong, Window{window})));
        }
    }
}

TEST_CASE("what is confirmed-only outlasts other rows that are over, and a reset") {
    State feel{{.cameras = 4}};
    const auto presenter = std::make_unique<ViewPresenter>();
    int zoomed = 0;
    for (int tick = 0; tick < 30; ++tick, feel.tick()) {
        if (tick == 0) {
            feel.play({.zoom = {.amount = 1_fx, .duration = 4_frames, .fall = 0_s}, .confirmed_only = true});
        }
        if (tick == 7) { feel.reset(); }
        feel.add_trauma(0.01_fx);
        zoomed += presenter->update(feel, Window{8}).camera().zoom == 2_fx ? 1 : 0;
    }
    CHECK(zoomed == 4);
}

TEST_CASE("a hit that a correction puts in place of a block is shown, though they have one key") {
    const auto presenter = std::make_unique<ViewPresenter>();
    const State guess = history(20, 20, playing({.flash = {.color = "#0000FFFF", .duration = 3_frames}}, 7));
    const State truth = history(24, 20, playing({.flash = {.color = 0xFF0000FF, .duration = 3_frames}}, 7));
    (void)presenter->update(guess, Window{8});
    CHECK(presenter->update(truth, Window{8}).actor(2).flash == Color{0xFF0000FF});
}

TEST_CASE("a mistaken event with no key does not stand in for a real one far away") {
    for (const Fix away : {20_fx, 900_fx}) {
        constexpr Bundle blast{.bursts = {{.count = 1, .duration = 5_frames}}, .sounds = {{.id = 1}}};
        const auto presenter = std::make_unique<ViewPresenter>();
        CuePresenter cues;
        int frames = 0;
        int starts = 0;
        for (int tick = 10; tick < 30; ++tick) {
            const bool is_wrong = tick < 16;
            const State feel = history(tick, is_wrong ? 10 : 20,
                                       [&](State& state) { state.play(blast, {.at = {is_wrong ? 0_fx : away}}); });
            frames += static_cast<int>(particles_of(presenter->update(feel, Window{8})).size());
            cues.update(feel, Window{8},
                        [&starts](const CueEvent& event) { starts += event.phase == CuePhase::start ? 1 : 0; });
        }
        CHECK(frames == (away == 20_fx ? 5 : 10));
        CHECK(starts == (away == 20_fx ? 1 : 2));
    }
}

TEST_CASE("an effect that has eased out resumes when it comes back, if much of it is left") {
    const auto put_off = [](int tick) { return tick < 22 ? 20 : 28; };
    CHECK(flashes_of(playing({.flash = {.duration = 40_frames}}, 7), put_off) == "#####...########");
    CHECK(flashes_of(playing({.flash = {.duration = 12_frames}}, 7), put_off) == "#####...........");
}

TEST_CASE("under random corrections, no play begins twice, every real one begins, and the picture comes to rest") {
    struct Play {
        Bundle bundle;
        int guessed;  ///< Its tick until it is corrected, or -1.
        int real;
        int corrected;
    };
    const State fresh = history(1, 1, playing({.popup = {.duration = 30_frames}}));
    const Fix first_scale = popups_of(View{fresh}).at(0).scale;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        std::vector<Play> plays;
        for (int i = 0; i < 6; ++i) {
            Bundle bundle = only_cosmetic(dice.bundle(12));
            // Its popup tells a viewer when it begins.
            bundle.popup = {.duration = 30_frames};
            bundle.confirmed_only = dice.one_in(4);
            const int first = 5 + dice.below(60);
            const int second = dice.one_in(3) ? -1 : first + dice.below(7);
            const bool is_early = dice.one_in(2);
            plays.push_back({bundle, is_early ? first : second, is_early ? second : first, first + 1 + dice.below(7)});
        }
        const auto presenter = std::make_unique<ViewPresenter>();
        std::vector<int> beginnings(plays.size());
        for (int now = 1; now <= 130; ++now) {
            State feel{{.cameras = 2}};
            for (int tick = 1; tick <= now; ++tick) {
                feel.tick();
                for (int i = 0; const Play& play : plays) {
                    if (tick == (now < play.corrected ? play.guessed : play.real)) {
                        feel.play(play.bundle, {.source = 0, .target = 1, .key = i + 1, .amount = Fix{i}});
                    }
                    ++i;
                }
                if (tick == 100) { feel.reset(); }
            }
            const View view = presenter->update(feel, Window{8});
            for (const PopupView& popup : popups_of(view)) {
                beginnings.at(static_cast<std::size_t>(popup.amount.to_int())) += popup.scale == first_scale ? 1 : 0;
            }
            if (now > 116) { REQUIRE(is_neutral(view)); }
        }
        for (std::size_t i = 0; i < plays.size(); ++i) {
            CAPTURE(i);
            const bool may_show = plays[i].real >= 0 || !plays[i].bundle.confirmed_only;
            CHECK(beginnings[i] >= (plays[i].real >= 0 ? 1 : 0));
            CHECK(beginnings[i] <= (may_show ? 1 : 0));
        }
    }
}

TEST_CASE("what a correction moves is not shown again") {
    for (const Id key : {0, 7}) {
        CAPTURE(key);
        const auto hit = playing(two_frames, key);
        CHECK(flashes_of(hit, [](int tick) { return tick < 25 ? 22 : 20; }) == "..##............");
        CHECK(flashes_of(hit, [](int tick) { return tick < 23 ? 22 : 23; }) == "..##............");
        CHECK(flashes_of(hit, [](int tick) { return tick < 25 ? 22 : 30; }) == "..##............");
        // By tick 30 its removal is confirmed, so this is another hit.
        CHECK(flashes_of(hit, [](int tick) { return tick < 25 ? 22 : 31; }) == "..##.......##...");
    }
}

TEST_CASE("a pause that a correction reveals does not replay what had begun") {
    constexpr Bundle swing{.flash = {.duration = 2_frames, .delay = 2_frames, .clock = Clock::actor}};
    int frame = 0;
    const auto happen = [&](State& feel) {
        feel.play(swing, a_hit);
        if (frame >= 25) { feel.hit_pause(2, 9_frames); }
    };
    CHECK(flashes_of(happen, [&frame](int tick) { return frame = tick, 20; }, 20) == "..##................");
}

TEST_CASE("a hit is shown when a correction takes back the reset that had ended it unseen") {
    int frame = 0;
    const auto happen = [&](State& feel) {
        feel.play(two_frames, a_hit);
        if (frame < 25) { feel.reset(); }
    };
    CHECK(flashes_of(happen, [&frame](int tick) { return frame = tick, 22; }) == ".....##.........");
}

TEST_CASE("after a rewind of one tick a frame, under a Window, each hit is shown again") {
    std::vector<State> past(100);
    for (std::size_t tick = 1; tick < past.size(); ++tick) {
        (past[tick] = past[tick - 1]).tick();
        if (tick % 30 == 0) { past[tick].play(two_frames, a_hit); }
    }
    const auto presenter = std::make_unique<ViewPresenter>();
    const auto is_lit = [&](const State& feel) { return presenter->update(feel, Window{8}).actor(2).flash.a > 0; };
    CHECK(std::count_if(past.begin(), past.end(), is_lit) == 6);
    std::for_each(past.rbegin(), past.rend(), is_lit);
    CHECK(std::count_if(past.begin(), past.end(), is_lit) == 6);
}

TEST_CASE("two real hits close together are both shown") {
    const auto presenter = std::make_unique<ViewPresenter>();
    State feel;
    std::string seen;
    for (int tick = 0; tick < 8; ++tick, feel.tick()) {
        if (tick == 0 || tick == 3) { feel.play(two_frames, a_hit); }
        seen += presenter->update(feel, Window{8}).actor(2).flash.a > 0 ? '#' : '.';
    }
    CHECK(seen == "##.##...");
}

TEST_CASE("what a correction removes eases out within four frames, and a lasting one can come back") {
    constexpr Bundle aura{.kick = {.distance = 8_fx, .duration = endless},
                          .flash = {.duration = endless},
                          .bursts = {{.count = 1, .duration = 9_s, .end_color = white}},
                          .popup = {.duration = 9_s},
                          .rumble = {.low = 1_fx, .duration = endless}};
    const auto presenter = std::make_unique<ViewPresenter>();
    const double shares[] = {1, 1, 0.75, 0.5, 0.25, 0, 0, 1, 1};
    for (int frame = 0; frame < 9; ++frame) {
        CAPTURE(frame);
        const State feel = history(20 + frame, frame < 2 ? 20 : 27, playing(aura, 7));
        const View view = presenter->update(feel, Window{8});
        const double share = shares[frame];
        CHECK(error(view.camera().offset.x, 8 * share) < 0.001);
        CHECK(error(view.rumble(0).low, share) < 0.001);
        CHECK(std::abs(view.actor(2).flash.a - 255 * share) <= 1);
        REQUIRE(particles_of(view).size() + popups_of(view).size() == (share > 0 ? 2 : 0));
        for (const Particle& spark : particles_of(view)) { CHECK(std::abs(spark.color.a - 255 * share) <= 1); }
        for (const PopupView& popup : popups_of(view)) { CHECK(std::abs(popup.color.a - 255 * share) <= 1); }
    }
    CHECK(presenter->counts() == ViewCounts{.moved = 5, .undone = 5});
}

TEST_CASE("removed trauma eases out, and so does anything when the ticks have stopped") {
    const auto shaken = [](State& feel) { feel.add_trauma(1_fx); };
    const auto presenter = std::make_unique<ViewPresenter>();
    const State wrong = history(20, 20, shaken);
    const State right = history(21, -1, shaken);
    (void)presenter->update(wrong, Window{8});
    CHECK(!is_neutral(presenter->update(right, Window{8})));
    for (int frame = 0; frame < 52; ++frame) {
        (void)presenter->update(right, Window{8}, frame % 2 == 0 ? 0.5_fx : 0_fx);
    }
    CHECK(is_neutral(presenter->update(right, Window{8})));
}

TEST_CASE("stop, forget and reset end what is being shown late") {
    const std::function<void(State&, Playing)> endings[] = {[](State& feel, Playing play) { feel.stop(play); },
                                                            [](State& feel, Playing) { feel.forget(2); },
                                                            [](State& feel, Playing) { feel.reset(); }};
    for (const auto& end : endings) {
        for (const Duration length : {8_frames, 2_s, endless}) {
            State feel;
            const Playing play = feel.flash(2, white, length);
            run(feel, 6);
            const auto presenter = std::make_unique<ViewPresenter>();
            CHECK(presenter->update(feel, Window{8}).actor(2).flash == white);
            feel.tick();
            end(feel, play);
            // An endless one is stopped as late as it began.
            run(feel, length == endless ? 6 : 0);
            CHECK(is_neutral(presenter->update(feel, Window{8})));
        }
    }
}

TEST_CASE("forget ends the tail of what is shown late, after it is over in the state") {
    State feel;
    feel.flash(2, white, 18_frames);
    run(feel, 10);
    const auto presenter = std::make_unique<ViewPresenter>();
    for (; feel.tick_count() < 20; feel.tick()) { CHECK(presenter->update(feel, Window{12}).actor(2).flash == white); }
    feel.forget(2);
    CHECK(is_neutral(presenter->update(feel, Window{12})));
}

TEST_CASE("forget ends what a correction removed, whether it comes with the correction or after it") {
    constexpr Bundle hit{.flash = {.duration = 1_s}, .parameters = {{.id = 1, .amount = 1, .duration = 1_s}}};
    for (const int forgotten_at : {17, 20, 21, 22}) {
        CAPTURE(forgotten_at);
        const auto presenter = std::make_unique<ViewPresenter>();
        const State predicted = history(20, 19, playing(hit));
        REQUIRE(presenter->update(predicted, Window{8}).actor(2).flash.a > 0);
        for (int tick = 21; tick < 23; ++tick) {
            const State corrected = history(tick, forgotten_at, [](State& feel) { feel.forget(2); });
            const View view = presenter->update(corrected, Window{8});
            CHECK((view.actor(2) == ActorView{}) == (tick >= forgotten_at));
            CHECK((view.parameter(1, 2) == 0) == (tick >= forgotten_at));
            CHECK(view.parameter(1) > 0);
        }
    }
}

TEST_CASE("forgetting many actors costs no other row its place, and is seen by nothing else") {
    State feel;
    feel.play(two_frames, a_hit);
    run(feel, 10);
    for (std::uint32_t actor = 10; actor < 1000; ++actor) { feel.forget(actor); }
    CHECK(feel.at_rest());
    CHECK(feel.used() == capacities::none);
    for (std::uint32_t actor = 10; actor < 30; ++actor) { feel.play(two_frames, {.target = actor}); }
    CHECK(feel.dropped() == capacities::none);
    CHECK(std::make_unique<ViewPresenter>()->update(feel, Window{12}).actor(2).flash.a > 0);
}

TEST_CASE("what follows an actor goes as soon as a correction removes it") {
    for (const bool follows : {false, true}) {
        const Bundle hit{.bursts = {{.count = 4, .duration = 1_s, .follows = follows}},
                         .popup = {.duration = 1_s, .follows = follows}};
        const auto presenter = std::make_unique<ViewPresenter>();
        const State predicted = history(20, 19, playing(hit));
        REQUIRE(particles_of(presenter->update(predicted, Window{8})).size() == 4);
        const State corrected = history(21, 0, playing(hit));
        const View view = presenter->update(corrected, Window{8});
        CHECK(particles_of(view).empty() == follows);
        CHECK(popups_of(view).empty() == follows);
    }
}

TEST_CASE("a stream that a correction moved later keeps its particles when it is stopped") {
    constexpr Bundle smoke{.bursts = {{.count = 60, .duration = 1_s, .over = endless}}};
    const auto presenter = std::make_unique<ViewPresenter>();
    const State predicted = history(20, 15, playing(smoke, 7));
    presenter->update(predicted, Window{8});
    Playing stream;
    State feel = history(21, 20, [&](State& some) { stream = some.play(smoke, {.source = 1, .target = 2, .key = 7}); });
    presenter->update(feel, Window{8});
    REQUIRE(presenter->counts().moved == 1);
    run(feel, 10);
    const std::size_t before = particles_of(presenter->update(feel, Window{8})).size();
    feel.stop(stream);
    CHECK(particles_of(presenter->update(feel, Window{8})).size() == before);
}

TEST_CASE("a window of any length is safe") {
    const State feel = history(9, 9, playing(presets::heavy_hit));
    CuePresenter cues;
    const auto presenter = std::make_unique<ViewPresenter>();
    for (const State& shown : {feel, history(10, -1, {})}) {
        cues.update(shown, Window{INT64_MAX}, [](const CueEvent& /*event*/) {});
        CHECK(!is_neutral(presenter->update(shown, Confirmed{INT64_MIN})));
    }
    CHECK(cues.counts().confirmed == 0);
}

TEST_CASE("late rumble is felt") {
    State feel;
    feel.play(presets::light_hit, a_hit);
    run(feel, 8);
    const auto presenter = std::make_unique<ViewPresenter>();
    RumblePresenter pads;
    Motors motors;
    int felt = 0;
    for (int tick = 0; tick < 20; ++tick, feel.tick()) {
        pads.update(presenter->update(feel), [&motors](const RumbleEvent& event) { motors = event.motors; });
        felt += motors.high == 0.35_fx ? 1 : 0;
    }
    CHECK(felt == 4);
}

TEST_CASE("a seek, and a jump back, show the state as a plain View does") {
    const auto hit = playing(presets::critical_hit);
    const State ahead = history(90, 87, hit);
    const State behind = history(30, 27, hit);
    const auto presenter = std::make_unique<ViewPresenter>();
    presenter->seek(ahead);
    CHECK(Sight{presenter->update(ahead)} == Sight{View{ahead}});
    CHECK(Sight{presenter->update(behind)} == Sight{View{behind}});
    CHECK(Sight{presenter->update(ahead)} != Sight{View{ahead}});
}

TEST_CASE("rows that linger for a presenter are seen by nothing else, and go first") {
    State feel;
    BasicState<Capacity{.actor_effects = 2}> small;
    for (int actor = 0; actor < 5; ++actor) {
        feel.flash(actor, white, 1_frames);
        small.flash(actor, white, 1_frames);
        CHECK(checksum(feel) == checksum(small));
        feel.tick();
        small.tick();
    }
    CHECK(feel.at_rest());
    CHECK(is_neutral(View{feel}));
    CHECK(feel.used() == capacities::none);
    CHECK(small.dropped() == capacities::none);
    CHECK(diff(feel, history(5, -1, {})).empty());
    BasicState<capacities::none> bare;
    CHECK(load(bare, saved(feel)));
    CHECK(bare.dropped() == capacities::none);
}

TEST_CASE("a table with more rows than the presenter has room for is shown as a View shows it, and counted") {
    const auto feel = std::make_unique<BasicState<Capacity{.actor_effects = 300}>>();
    const auto small = std::make_unique<ViewPresenter>();
    const auto fitting = std::make_unique<BasicViewPresenter<Capacity{.actor_effects = 300}>>();
    for (int actor = 0; actor < 300; ++actor) { feel->flash(actor, white, actor == 0 ? 1_s : 1_frames); }
    run(*feel, 2);
    CHECK(Sight{small->update(*feel)} == Sight{View{*feel}});
    CHECK(small->counts() == ViewCounts{.overfull = 1});
    CHECK(fitting->update(*feel).actor(299).flash == white);
}

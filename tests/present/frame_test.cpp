// A Presenter that is told as little as a game might tell it.

#include <functional>
#include <memory>
#include <utility>

#include "../sight.hpp"

namespace {

constexpr Bundle jab{.flash = {.duration = 2_frames}, .sounds = {{.id = 1}}};

/// A state at `tick`, in each of whose steps `step` was called.
State played_to(int tick, const std::function<void(State&)>& step, const Settings& settings = {}) {
    State feel{settings};
    while (feel.tick_count() < tick) {
        feel.tick();
        step(feel);
    }
    return feel;
}

State jabbed_at(int when, int tick) {
    return played_to(tick, [when](State& feel) {
        if (feel.tick_count() == when) { feel.play(jab, a_hit); }
    });
}

/// A hum, and a sound in every tenth tick.
void chatter(State& feel) {
    feel.loop({.id = 4});
    if (feel.tick_count() % 10 == 0) { feel.play(jab, a_hit); }
}

/// Counts the times that actor 2 lights up.
struct FlashCount {
    int times = 0;
    bool is_lit = false;

    void see(const View& view) {
        const bool was_lit = std::exchange(is_lit, view.actor(2).flash.a > 0);
        times += is_lit && !was_lit ? 1 : 0;
    }
};

std::string told(const Frame& frame) {
    std::string text;
    for (const CueEvent& e : frame.cues()) {
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", e.phase, e.cue.id);
    }
    return text;
}

template <class Feel, class... Arguments>
concept Updates =
    requires(Presenter& shown, Feel&& feel, Arguments... more) { shown.update(std::forward<Feel>(feel), more...); };

constexpr std::size_t cues_at_compile_time() {
    BasicState<capacities::menu> feel;
    BasicPresenter<capacities::menu> shown;
    feel.play(jab, a_hit);
    return shown.update(feel, Window{0}, 0.5).cues().size();
}

}  // namespace

static_assert(std::is_trivially_copyable_v<Presenter> && std::is_convertible_v<Frame, View> &&
              cues_at_compile_time() == 2);
static_assert(Updates<State&> && Updates<State&, FixedStep, Comfort> && Updates<State&, Confirmed, Fix>);
static_assert(!Updates<State> && !Updates<State, Fix> && !Updates<State, Window, FixedStep>, "the frame would dangle");
static_assert(!Updates<State&, int>, "a count of ticks is no alpha");

TEST_CASE("with no window, a hit that a rollback moves from tick 20 to 22 gives one flash and one sound") {
    for (int corrected = 21; corrected < 30; ++corrected) {
        for (const int absent : {0, 1, 2}) {
            CAPTURE(corrected);
            CAPTURE(absent);
            const auto shown = std::make_unique<Audience>();
            FlashCount flashes;
            for (int now = 1; now < 50; ++now) {
                const State feel = jabbed_at(now < corrected ? 20 : (now < corrected + absent ? -1 : 22), now);
                flashes.see(shown->watch(feel));
            }
            CHECK(flashes.times == 1);
            CHECK(shown->count(CuePhase::start) == 1);
        }
    }
}

TEST_CASE("with no window, a sound is final at once until a correction comes, and then waits for as deep a one") {
    const auto shown = std::make_unique<Audience>();
    State feel = jabbed_at(20, 20);
    shown->watch(feel);
    feel.play(jab, {.target = 3});
    CHECK(told(shown->watch(feel)) == "start 1, confirm 1");
    run(feel, 4);
    shown->watch(feel);
    feel = jabbed_at(20, 25);
    feel.cue({.id = 7});
    for (const char* expected : {"start 7", "", "", "", "", "confirm 7"}) {
        CHECK(told(shown->watch(feel)) == expected);
        feel.tick();
    }
}

TEST_CASE("every hit of a rematch is heard, after a match that ended in three sounds a tick") {
    const auto shown = std::make_unique<Audience>();
    State feel;
    for (int tick = 0; tick < 600; ++tick) {
        feel.tick();
        for (int i = 0; i < 3; ++i) { feel.cue({.id = 10 + i}); }
        shown->watch(feel, Window{8});
    }
    feel = State{};
    shown->events.clear();
    FlashCount flashes;
    while (feel.tick_count() < 600) {
        feel.tick();
        if (feel.tick_count() % 5 == 1) { feel.play(jab, a_hit); }
        flashes.see(shown->watch(feel, Window{8}));
    }
    CHECK(shown->count(CuePhase::start) == 120);
    CHECK(shown->count(CuePhase::cancel) == 24);
    CHECK(flashes.times == 120);
}

TEST_CASE("a save that is loaded beside a new presenter plays no old sound, but its loops and its speech go on") {
    State feel;
    REQUIRE(load(feel, saved(played_to(45, [](State& some) {
                     chatter(some);
                     if (some.tick_count() == 15) { some.cue({.id = 5, .late = Late::seek}); }
                 }))));
    const auto shown = std::make_unique<Audience>();
    const Frame frame = shown->watch(feel);
    CHECK(told(frame) == "start 4, start 5, confirm 5");
    CHECK(frame.cues()[1].offset == 500_ms);
    CHECK(Sight{frame} == Sight{View{feel}});
}

TEST_CASE("on first sight, what is within the frame's time is new, and so is all of a young state") {
    const auto gives = [](int when, int tick, FrameTime time) {
        const auto shown = std::make_unique<Audience>();
        const State feel = jabbed_at(when, tick);
        const bool is_lit = shown->watch(feel, time).actor(2).flash.a > 0;
        CHECK(is_lit == (shown->count(CuePhase::start) == 1));
        return is_lit;
    };
    CHECK(gives(100, 100, {}));
    CHECK(!gives(97, 100, {}));
    CHECK(gives(96, 100, {0, 4_frames}));
    CHECK(!gives(95, 100, {0, 4_frames}));
    CHECK(!gives(70, 100, {0, 3_s}));
    CHECK(gives(1, 15, {}));
    CHECK(!gives(1, 16, {}));
}

TEST_CASE("a load is found by its seed, its tick rate, its history or its tick, and plays no backlog") {
    const auto other_past = [](int tick) {
        return [tick](State& feel) {
            chatter(feel);
            if (feel.tick_count() == tick) { feel.cue({.id = 9}); }
        };
    };
    const State loads[] = {played_to(106, chatter, {.seed = 2}),
                           played_to(106, chatter, {.tick_rate = 30}),
                           played_to(106, other_past(90)),
                           played_to(106, other_past(3)),
                           played_to(45, chatter),
                           played_to(175, chatter)};
    for (const State& loaded : loads) {
        CAPTURE(&loaded - loads);
        const auto shown = std::make_unique<Audience>();
        for (int tick = 99; tick <= 105; ++tick) {
            const State feel = played_to(tick, chatter);
            shown->watch(feel, Window{8});
        }
        const Frame frame = shown->watch(loaded, Window{8});
        CHECK(told(frame) == "cancel 4, cancel 1, start 4");
        CHECK(Sight{frame} == Sight{View{loaded}});
    }
}

TEST_CASE("with no window, only a difference that is deeper than the history is a load") {
    for (const int when : {60, 95}) {
        const auto shown = std::make_unique<Audience>();
        const State before = jabbed_at(-1, 100);
        const State after = jabbed_at(when, 101);
        shown->watch(before);
        CHECK(told(shown->watch(after)) == (when == 60 ? "" : "start 1, confirm 1"));
    }
}

TEST_CASE("a long jump that the frame's time explains is no load") {
    const auto shown = std::make_unique<Audience>();
    const State before = jabbed_at(-1, 100);
    const State after = jabbed_at(160, 170);
    shown->watch(before);
    CHECK(told(shown->watch(after, FrameTime{0, 1200_ms})) == "start 1, confirm 1");
}

TEST_CASE("a rewind plays nothing and keeps its loops, and what is played again is heard again") {
    for (const int window : {0, 8}) {
        const auto shown = std::make_unique<Audience>();
        const auto go = [&](int from, int to) {
            shown->events.clear();
            for (int tick = from; tick != to; tick += from < to ? 1 : -1) {
                const State feel = played_to(tick, chatter);
                shown->watch(feel, Window{window});
            }
            return shown->count(CuePhase::start);
        };
        CHECK(go(1, 60) == 6);
        CHECK(go(58, 2) == 0);
        CHECK(shown->playing.size() == 1);
        CHECK(go(2, 60) == 5);
    }
}

TEST_CASE("a short step back is a rewind if its tick has only lost plays, and a retry if it has gained one") {
    for (const bool is_retry : {false, true}) {
        const auto shown = std::make_unique<Audience>();
        State back = jabbed_at(100, 100);
        State feel = back;
        feel.cue({.id = 7});
        run(feel, 5);
        shown->watch(feel);
        if (is_retry) { back.cue({.id = 8}); }
        CHECK((told(shown->watch(back)).find("start 8") != std::string::npos) == is_retry);
        CHECK((shown->count(CuePhase::start) == 0) == !is_retry);
    }
}

TEST_CASE("the cancels of a seek come with the next frame, and only what follows it is new") {
    const auto shown = std::make_unique<Audience>();
    State feel = played_to(10, chatter);
    shown->watch(feel, Window{8});
    feel = played_to(30, chatter);
    shown->presenter.seek(feel);
    shown->presenter.seek(feel);
    feel.cue({.id = 7});
    CHECK(told(shown->watch(feel, Window{8})) == "cancel 4, cancel 1, start 4, start 7");
    CHECK(told(shown->watch(feel, Window{8})).empty());
}

TEST_CASE("a pause holds the picture and stops loops and motors, and the next update starts them again") {
    const auto shown = std::make_unique<Audience>();
    State feel = played_to(10, chatter);
    feel.play({.shake = {.amplitude = 9, .duration = 2_s}, .rumble = {.low = 1, .duration = 2_s}});
    const Sight last{shown->watch(feel, 0.5_fx, Comfort{.shake = 0.5})};
    for (int frame = 0; frame < 100; ++frame) {
        const Frame paused = shown->take(shown->presenter.pause(feel));
        CHECK(Sight{paused} == last);
        CHECK(told(paused) == (frame == 0 ? "cancel 4" : ""));
        CHECK(shown->motors[0] == Motors{});
    }
    CHECK(told(shown->watch(feel, 0.6_fx)) == "start 4");
    CHECK(shown->motors[0] == Motors{1});
}

TEST_CASE("a rumble is steady at 26 frames to a tick, and at 10 ticks a second") {
    struct Pace {
        int ticks;
        int frames;
    };
    for (const Pace pace : {Pace{60, 1560}, Pace{10, 260}, Pace{10, 60}, Pace{10, 10}, Pace{60, 6}}) {
        for (const int knows : {0, 1, 2}) {
            CAPTURE(pace.frames);
            CAPTURE(knows);
            State feel{{.tick_rate = pace.ticks}};
            FixedStep clock{{.tick_rate = pace.ticks}};
            const auto shown = std::make_unique<Presenter>();
            Duration left;
            for (int frame = 0; frame < 2 * pace.frames; ++frame) {
                for (int due = clock.advance(1_s / pace.frames); due > 0; --due) { feel.tick(); }
                if (frame == 1) { feel.rumble(0, {.low = 1, .duration = endless}); }
                left -= clock.elapsed();
                REQUIRE((frame <= 1 || left > 0_s));
                const FrameTime times[] = {{}, clock.alpha(), clock};
                for (const RumbleEvent& event : shown->update(feel, times[knows]).rumbles()) {
                    REQUIRE(event.motors == Motors{1});
                    left = event.duration;
                }
            }
        }
    }
}

TEST_CASE("after 400 ms with no tick, at any frame rate, the motors stop and a held cancel comes") {
    for (const int hertz : {30, 144, 1000}) {
        for (const bool has_time : {false, true}) {
            if (hertz == 30 && !has_time) { continue; }  // Its alpha would stand still.
            CAPTURE(hertz);
            const auto shown = std::make_unique<Audience>();
            const State guess = jabbed_at(100, 100);
            shown->watch(guess, Window{8});
            State feel = jabbed_at(-1, 101);
            feel.rumble(0, {.low = 1, .duration = endless});
            FixedStep clock;
            for (Duration waited; waited < 2_s; waited += clock.elapsed()) {
                (void)clock.advance(1_s / hertz);
                shown->watch(feel, Window{8}, has_time ? FrameTime{clock} : FrameTime{clock.alpha()});
                if (waited > 380_ms && waited < 450_ms) { continue; }
                REQUIRE((shown->motors[0] == Motors{}) == (waited > 400_ms));
                REQUIRE(shown->playing.empty() == (waited > 400_ms));
            }
            feel.tick();
            shown->watch(feel, Window{8});
            CHECK(shown->motors[0] == Motors{1});
        }
    }
}

TEST_CASE("a hit that is put off by 6 ticks flashes once, beside 16 heavy hits every 10 ticks") {
    for (int guessed = 20; guessed < 30; ++guessed) {
        for (int lag = 1; lag <= 8; ++lag) {
            CAPTURE(guessed);
            CAPTURE(lag);
            const auto shown = std::make_unique<Audience>();
            FlashCount flashes;
            State settled;
            const auto step = [&](State& feel, int now) {
                feel.tick();
                for (int i = 0; i < 16 && feel.tick_count() % 10 == 0; ++i) {
                    feel.play(presets::heavy_hit, {.source = 1, .target = 10 + i, .direction = rightward});
                }
                if (feel.tick_count() != guessed + (now < guessed + lag ? 0 : 6)) { return; }
                feel.play({.flash = {.duration = 2_frames}, .priority = Priority::high}, a_hit);
                feel.play({.flash = {.duration = 2_frames}}, {.target = 3});
            };
            FlashCount lesser_flashes;
            for (int now = 1; now < 50; ++now) {
                if (now > 9) { step(settled, now); }
                State feel = settled;
                while (feel.tick_count() < now) { step(feel, now); }
                const Frame frame = shown->watch(feel, Window{8});
                flashes.see(frame);
                const bool was_lit = std::exchange(lesser_flashes.is_lit, frame.actor(3).flash.a > 0);
                lesser_flashes.times += lesser_flashes.is_lit && !was_lit ? 1 : 0;
            }
            CHECK(flashes.times == 1);
            CHECK(lesser_flashes.times <= 1);
        }
    }
}

TEST_CASE("a real hit is shown, after one like it that a crowd pushed out") {
    const auto shown = std::make_unique<Audience>();
    FlashCount flashes;
    for (State feel; feel.tick_count() < 30; feel.tick()) {
        if (feel.tick_count() == 10 || feel.tick_count() == 16) { feel.play(jab, a_hit); }
        for (int i = 0; i < 64 && feel.tick_count() == 13; ++i) { feel.flash(10 + i, white, 2_frames); }
        flashes.see(shown->watch(feel, Window{8}));
    }
    CHECK(flashes.times == 2);
}

TEST_CASE("a late hit does not flash on the next actor with its id, though a crowd has filled the table") {
    for (const Id actor : {2, 70000}) {
        for (const Id gone : {actor, Id{actor.value + 64}}) {
            const auto shown = std::make_unique<Audience>();
            State feel = jabbed_at(-1, 20);
            State guess = feel;
            run(guess, 7);
            shown->watch(guess, Window{8});
            feel.flash(actor, white, 6_frames);
            run(feel, 8);
            REQUIRE(shown->watch(feel, Window{8}).actor(actor).flash == white);
            feel.tick();
            for (int i = 0; i < 64; ++i) { feel.flash(200 + i, white, 1_s); }
            REQUIRE(shown->watch(feel, Window{8}).actor(actor).flash == white);
            feel.tick();
            feel.forget(gone);
            CHECK((shown->watch(feel, Window{8}).actor(actor) == ActorView{}) == (gone == actor));
        }
    }
}

TEST_CASE("a save that holds the row that forget left in release 1 loads, and shows nothing") {
    State old;
    detail::Access::data(old).cosmetics.actor_effects.ref().insert({.life = {.owner = 2, .handle = 1},
                                                                    .channel = detail::trauma_slot,
                                                                    .priority = Priority::normal,
                                                                    .fresh = true});
    State feel;
    REQUIRE(load(feel, saved(old)));
    CHECK(is_neutral(std::make_unique<Audience>()->watch(feel)));
    CHECK(checksum(feel) == checksum(State{}));
}

TEST_CASE("a frame holds every event, when a flood is moved, confirmed and cancelled at once") {
    const auto shown = std::make_unique<Audience>();
    State feel;
    for (int tick = 0; tick < 60; ++tick) {
        feel.tick();
        for (int i = 0; i < 48; ++i) { feel.cue({.id = tick * 48 + i}); }
        feel.move_origin(rightward);
        if (tick == 45) { shown->presenter.seek(feel); }
        const Frame frame = shown->watch(feel, Window{tick % 10 == 9 ? 0 : 30});
        if (tick == 9) { CHECK(frame.cues().size() >= 512); }
    }
    CHECK(shown->playing.empty());
}

TEST_CASE("a play just after a restore is seen and heard, wherever in a tick the next frame falls") {
    for (int part = 0; part < 20; ++part) {
        const auto shown = std::make_unique<Presenter>();
        State feel = played_to(600, [](State& /*feel*/) {});
        FixedStep clock;
        static_cast<void>(clock.advance(1_frames * part / 20));
        static_cast<void>(shown->update(feel, clock));
        feel = played_to(100, [](State& /*feel*/) {});
        feel.play({.flash = {.duration = 1_frames}, .sounds = {{.id = 1}}}, a_hit);
        for (int due = clock.advance(1_frames); due > 0; --due) { feel.tick(); }
        const Frame frame = shown->update(feel, clock);
        CHECK(told(frame) == "start 1, confirm 1");
        CHECK(frame.actor(2).flash == white);
    }
}

TEST_CASE("each retry of a third of a second has its opening sound") {
    const auto shown = std::make_unique<Presenter>();
    for (int retry = 0; retry < 3; ++retry) {
        for (int tick = 101; tick <= 120; ++tick) {
            const State feel = jabbed_at(101, tick);
            CHECK(told(shown->update(feel)) == (tick == 101 ? "start 1, confirm 1" : ""));
        }
    }
}

TEST_CASE("ticks that go on behind a menu leave no backlog of sounds") {
    for (const int ticks : {20, 59, 62, 115}) {
        const auto shown = std::make_unique<Presenter>();
        const State before = played_to(100, chatter);
        static_cast<void>(shown->update(before));
        for (int tick = 101; tick <= 100 + ticks; ++tick) {
            const State feel = played_to(tick, chatter);
            CHECK(told(shown->pause(feel)) == (tick == 101 ? "cancel 4" : ""));
        }
        const State feel = played_to(101 + ticks, [ticks](State& some) {
            if (some.tick_count() <= 100 + ticks) { chatter(some); }
        });
        CHECK(told(shown->update(feel)) == "start 4");
    }
}

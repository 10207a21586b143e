#include <set>

#include "../support.hpp"

namespace {

constexpr Cue punch_cue{.id = 1, .source = 1, .target = 2, .key = 7};

/// A state at `tick` in which `cue` was raised on tick `when`.
State timeline(int tick, int when = -1, const Cue& cue = punch_cue) {
    State feel;
    for (int i = 1; i <= tick; ++i) {
        feel.tick();
        if (i == when) { feel.cue(cue); }
    }
    return feel;
}

std::string phases(const Ear& ear) {
    std::string text;
    for (const CueEvent& event : ear.events) {
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", event.phase, event.cue.id);
    }
    return text;
}

}  // namespace

TEST_CASE("a tick that is resimulated three times starts its sound once, and at once") {
    Ear ear;
    for (int tick = 100; tick < 104; ++tick) { ear.listen(timeline(tick, 100), Confirmed{99}); }
    CHECK(phases(ear) == "start 1");
    CHECK(ear.events[0].age == 0_s);
    ear.listen(timeline(104, 100), Window{4});
    ear.listen(timeline(900, 100), Window{4});
    CHECK(phases(ear) == "start 1, confirm 1");
    CHECK(ear.events[0].handle == ear.events[1].handle);
    CHECK(ear.presenter.counts().missed == 0);
}

TEST_CASE("a cue that a correction adds starts with its age, as its policy says") {
    for (const Late late : {Late::play, Late::seek, Late::drop}) {
        Ear ear;
        ear.listen(timeline(104), Confirmed{100});
        ear.listen(timeline(105, 101, {.id = 1, .late = late}), Confirmed{100});
        REQUIRE(phases(ear) == "start 1");
        CHECK(ear.events[0].age == 4_frames);
        CHECK(ear.events[0].offset == (late == Late::seek ? 4_frames : 0_s));
        Ear later;
        later.listen(timeline(110, 101, {.id = 1, .late = late}), Confirmed{100});
        CHECK(later.presenter.counts().too_late == (late == Late::drop ? 1 : 0));
        CHECK(later.events.empty() == (late == Late::drop));
    }
}

TEST_CASE("a predicted hit that was blocked is cancelled, and the block starts") {
    Ear ear;
    ear.listen(timeline(100, 100), Window{8});
    for (int tick = 101; tick < 110; ++tick) { ear.listen(timeline(tick, 100, {.id = 2, .key = 7}), Window{8}); }
    CHECK(phases(ear) == "start 1, start 2, cancel 1, confirm 2");
}

TEST_CASE("a keyed hit that a correction moves is an update, even after a gap") {
    Ear ear;
    ear.listen(timeline(100, 100), Window{8});
    ear.listen(timeline(101, 99), Window{8});
    ear.listen(timeline(102), Window{8});
    ear.listen(timeline(103, 103), Window{8});
    ear.listen(timeline(111, 103), Window{8});
    CHECK(phases(ear) == "start 1, update 1, update 1, confirm 1");
}

TEST_CASE("with no key, a cue is matched by nearness in time") {
    const auto moved_to = [](int later) {
        Ear ear;
        ear.listen(timeline(100, 100, {.id = 1}), Window{8});
        for (int tick = 101; tick < 140; ++tick) { ear.listen(timeline(tick, later, {.id = 1}), Window{8}); }
        return phases(ear);
    };
    CHECK(moved_to(95) == "start 1, update 1, confirm 1");
    CHECK(moved_to(103) == "start 1, update 1, confirm 1");
    CHECK(moved_to(108) == "start 1, update 1, confirm 1");
    CHECK(moved_to(109) == "start 1, cancel 1, start 1, confirm 1");
}

TEST_CASE("a keyed cue of any kind starts once, when a correction reveals a short pause that puts it off") {
    const Sound kinds[] = {{.id = 1},
                           {.id = 1, .late = Late::drop},
                           {.id = 1, .loop = 20_frames},
                           {.id = 1, .loop = 2_frames},
                           {.id = 1, .delay = 2_frames, .clock = Clock::actor},
                           {.id = 1, .loop = 20_frames, .delay = 2_frames, .clock = Clock::actor}};
    for (const Sound& sound : kinds) {
        for (const int pause : {3, 6}) {
            CAPTURE(sound);
            CAPTURE(pause);
            Ear ear;
            for (int now = 1; now < 60 + pause; ++now) {
                State feel;
                // The swing comes on the fighter's tenth step. The pause begins on its eighth, and is heard of late.
                for (int steps = 0; feel.tick_count() < now;) {
                    feel.tick();
                    if (!feel.paused(1) && ++steps == 10) { feel.play({.sounds = {sound}}, {.source = 1, .key = 7}); }
                    if (feel.tick_count() == 8 && now > 14) { feel.hit_pause(1, 1_frames * pause); }
                }
                ear.listen(feel, Window{8});
            }
            CHECK(ear.count(CuePhase::start) == 1);
            CHECK(ear.count(sound.loop > 0_s ? CuePhase::cancel : CuePhase::confirm) == 1);
            CHECK(ear.count(CuePhase::cancel) + ear.count(CuePhase::confirm) == 1);
        }
    }
}

TEST_CASE("a keyed loop is silent until its end is confirmed, and goes on if the end is undone") {
    for (const bool is_undone : {false, true}) {
        Ear ear;
        for (int now = 1; now < 50; ++now) {
            State feel;
            feel.loop(punch_cue);
            run(feel, now);
            if (now >= 30 && (!is_undone || now <= 35)) { feel.stop_loop(punch_cue); }
            ear.listen(feel, Window{8});
            if (now == 37) { CHECK(ear.count(CuePhase::cancel) == 0); }
        }
        CHECK(phases(ear) == (is_undone ? "start 1, update 1, update 1" : "start 1, update 1, cancel 1"));
        CHECK(ear.events.at(1).cue.volume == 0_fx);
        CHECK(ear.events.back().cue.volume == (is_undone ? 1_fx : 0_fx));
    }
}

TEST_CASE("a K.O. that overflows the log is called only if it happened") {
    for (const bool happened : {false, true}) {
        Ear ear;
        for (int now = 1; now <= 30; ++now) {
            State feel;
            for (int tick = 1; tick <= now; ++tick) {
                feel.tick();
                if (tick == 1 && (happened || now <= 8)) { feel.cue({.id = 9, .confirmed_only = true}); }
                for (int i = 0; i < 2 && tick <= 12; ++i) {
                    feel.play(presets::light_hit, {.target = i, .amount = 30_fx});
                }
            }
            ear.listen(feel, Window{8});
        }
        CHECK(std::ranges::count(ear.only(CuePhase::start), Id{9},
                                 [](const CueEvent& event) { return event.cue.id; }) == (happened ? 1 : 0));
    }
}

TEST_CASE("whatever overflows, no cue is confirmed that never happened, and every start ends once") {
    std::size_t cancelled = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        CAPTURE(seed);
        // Each tick's cues are drawn afresh for each guess at it. Guess 0 is what really happens.
        const auto step = [seed](State& feel, std::uint64_t guess) {
            feel.tick();
            Rng rng{seed * 1000 + static_cast<std::uint64_t>(feel.tick_count()), guess};
            for (auto left = feel.tick_count() > 60 ? 0 : rng.below(18); left > 0; --left) {
                feel.cue({.id = rng.next(), .key = rng.below(2), .confirmed_only = rng.below(5) == 0});
            }
        };
        State real;
        Ear offline;
        Ear ear;
        Rng luck{seed};
        for (int tick = 0; tick < 90; ++tick) {
            step(real, 0);
            offline.listen(real);
            State predicted = real;
            for (int ahead = 0; ahead < 8; ++ahead) { step(predicted, luck.below(8) == 0 ? 1 : 0); }
            ear.listen(predicted, Confirmed{real.tick_count()});
        }
        std::set<Id> happened;
        for (const CueEvent& event : offline.only(CuePhase::start)) { happened.insert(event.cue.id); }
        for (const CueEvent& event : ear.events) {
            const bool claims_it = event.phase == CuePhase::confirm || event.cue.confirmed_only;
            REQUIRE((!claims_it || happened.contains(event.cue.id)));
        }
        CHECK(ear.count(CuePhase::start) == ear.count(CuePhase::confirm) + ear.count(CuePhase::cancel));
        CHECK(ear.count(CuePhase::confirm) > 50);
        CHECK(real.dropped().cues > 100);
        cancelled += ear.count(CuePhase::cancel);
    }
    CHECK(cancelled > 100);
}

TEST_CASE("a seek into a speech resumes it there, but the steps of a rewind do not") {
    constexpr Cue speech{.id = 5, .late = Late::seek};
    Ear ear;
    for (const int tick : {130, 129, 127}) {
        const State feel = timeline(tick, 100, speech);
        ear.presenter.seek(feel, ear.sink());
        ear.listen(feel);
    }
    CHECK(phases(ear) == "start 5, confirm 5");
    CHECK(ear.events.at(0).offset == 500_ms);
}

TEST_CASE("equal cues are matched one to one") {
    State twice = timeline(100, 100);
    twice.cue(punch_cue);
    Ear ear;
    ear.listen(twice, Window{8});
    ear.listen(timeline(120, 100), Window{8});
    CHECK(phases(ear) == "start 1, start 1, cancel 1, confirm 1");
    State again = timeline(121, 100);
    again.cue(punch_cue);
    ear.listen(again, Window{8});
    CHECK(ear.count(CuePhase::start) == 3);
}

TEST_CASE("a confirmed-only cue waits, and is never heard if it is undone") {
    constexpr Cue knockout{.id = 9, .confirmed_only = true};
    Ear heard;
    Ear undone;
    for (Ear* ear : {&heard, &undone}) { ear->listen(timeline(103, 100, knockout), Confirmed{99}); }
    CHECK(heard.events.empty());
    heard.listen(timeline(104, 100, knockout), Confirmed{100});
    undone.listen(timeline(104), Confirmed{100});
    CHECK(phases(heard) == "start 9, confirm 9");
    CHECK(undone.events.empty());
}

TEST_CASE("loops are a set to reconcile") {
    State feel;
    Ear ear;
    for (const Fix pitch : {1_fx, 1_fx, 2_fx}) {
        feel.tick();
        feel.loop({.id = 4, .pitch = pitch});
        ear.listen(feel, Window{8});
    }
    feel.stop_loop({.id = 4});
    ear.listen(feel, Window{8});
    CHECK(phases(ear) == "start 4, update 4, cancel 4");
    CHECK(ear.events[0].loop);
}

TEST_CASE("a seek past 50 hits plays none, and a seek back plays them again") {
    State feel = timeline(1, 1);
    const State start = feel;
    Ear ear;
    ear.listen(feel, Window{8});
    const auto hit = [&feel] {
        feel.tick();
        feel.cue({.id = 2});
    };
    for (int i = 0; i < 50; ++i) { hit(); }
    ear.presenter.seek(feel, ear.sink());
    ear.listen(feel);
    CHECK(phases(ear) == "start 1, cancel 1");
    feel = start;
    ear.presenter.seek(feel, ear.sink());
    hit();
    ear.listen(feel);
    CHECK(phases(ear) == "start 1, cancel 1, start 2, confirm 2");
    CHECK(ear.presenter.counts().missed == 0);
}

TEST_CASE("overflow is no cancel, is counted, and starts nothing twice when it is rolled back") {
    State feel = timeline(100, 100);
    Ear ear;
    ear.listen(feel, Window{8});
    feel.tick();
    for (int i = 0; i < 60; ++i) { feel.cue({.id = 100 + i}); }
    ear.listen(feel, Window{8});
    CHECK(ear.count(CuePhase::start) == 49);
    CHECK(ear.presenter.counts().missed == 12);
    CHECK(ear.count(CuePhase::cancel) == 0);
    ear.listen(timeline(120, 100), Window{8});
    CHECK(ear.count(CuePhase::start) == 49);
    CHECK(ear.count(CuePhase::cancel) == 48);
    CHECK(ear.count(CuePhase::confirm) == 1);
}

TEST_CASE("a steady flood starts each cue once and ends each start") {
    for (const int each_tick : {3, 20, 48}) {
        State feel;
        Ear ear;
        for (int tick = 0; tick < 220; ++tick) {
            feel.tick();
            for (int i = 0; i < each_tick && tick < 200; ++i) { feel.cue({.id = i}); }
            ear.listen(feel, Window{8});
        }
        const PresenterCounts& counts = ear.presenter.counts();
        CHECK(counts.started + counts.missed == 200 * each_tick);
        CHECK(counts.confirmed == counts.started);
        CHECK((counts.missed == 0 || each_tick == 48));
    }
}

TEST_CASE("rumble gets an explicit zero when the ticks stop or comfort turns it off") {
    for (const bool by_comfort : {false, true}) {
        State feel;
        feel.rumble(2, {.low = 1_fx, .duration = endless});
        const std::uint64_t before = checksum(feel);
        RumblePresenter presenter;
        std::vector<RumbleEvent> events;
        for (int frame = 0; frame < (by_comfort ? 3 : 60); ++frame) {
            const Fix alpha = frame % 2 == 0 ? 0.25_fx : 0.75_fx;
            presenter.update(View{feel, alpha, {.rumble = by_comfort && frame > 0 ? 0_fx : 1_fx}},
                             [&events](const RumbleEvent& event) { events.push_back(event); });
        }
        std::vector<RumbleEvent> expected(by_comfort ? 1 : 9, {2, {1_fx, 0_fx}, 100_ms});
        expected.push_back({2, {}, {}});
        CHECK(events == expected);
        CHECK(checksum(feel) == before);
    }
}

TEST_CASE("an overflow confirms no cue that never happened, even in a tick too old for the state to vouch for") {
    CuePresenter cues;
    int heard = 0;
    for (int now = 1; now < 90; ++now) {
        State feel{{.tick_rate = 240}};
        for (int tick = 1; tick <= now; ++tick) {
            feel.tick();
            if (tick == 1 && now <= 36) { feel.cue({.id = 9, .confirmed_only = true}); }
            if (tick == 1 || tick == 33) { feel.cue({.id = 8}); }
            for (int i = 0; tick == 37 && i < 50; ++i) { feel.cue({.id = 100 + i}); }
        }
        cues.update(feel, Window{40}, [&heard](const CueEvent& event) { heard += event.cue.id == Id{9} ? 1 : 0; });
    }
    CHECK(heard == 0);
    CHECK(cues.counts().started > 40);
}

// What the manual promises of the presenters, under every call at once and corrections of any of them.

#include <set>

#include "../present/wcag.hpp"
#include "../sight.hpp"
#include "peer.hpp"

namespace promises {
namespace {

/// Calls `draw()` after most ticks, until the match has been at rest for a while.
template <Capacity C>
void play_out(Peer<C>& peer, std::uint64_t seed, auto draw) {
    Dice dice{seed};
    const int rate = peer.feel().settings().tick_rate;
    for (int resting = 0; resting < rate * 5 / 2;) {
        peer.advance();
        const int tick = peer.now();
        CAPTURE(tick);
        REQUIRE(tick < 30 * rate);
        resting = tick > Peer<C>::last_busy_tick && peer.confirmed().at_rest() ? resting + 1 : 0;
        if (tick % 2 == 0 || !dice.one_in(4)) { draw(); }
    }
}

/// The probes that really happen, by their marks.
std::map<Id, std::pair<int, Call>> real_probes(const Script& script, int last_tick) {
    std::map<Id, std::pair<int, Call>> found;
    for (int tick = 1; tick <= last_tick; ++tick) {
        for (const Call call : script.calls(tick)) {
            if (call.verb == Verb::probe) { found[call.mark()] = {tick, call}; }
        }
    }
    return found;
}

/// Holds the pictures that it sees to three flashes in a second.
class Watcher {
public:
    template <Capacity C>
    void see(const BasicState<C>& feel, const View& view) {
        // A game lays out its screen anew for another count of cameras.
        if (std::exchange(cameras_, feel.settings().cameras) != feel.settings().cameras) { picture_ = {}; }
        picture_.add(feel.now().since_start().to_double(), view);
        REQUIRE(picture_.worst() <= 6);
    }

private:
    wcag::Picture picture_;
    int cameras_ = 0;
};

bool is_mark(Id id) {
    return id.value >= Call::first_mark && id.value < static_cast<std::uint32_t>(presets::Sfx::impact);
}
Call probe_of(Id mark) { return {Verb::probe, static_cast<int>(mark.value) - Call::first_mark}; }

/// A reset ends a flash that is still playing in the state.
bool is_near_reset(const Script& script, int played) {
    bool found = false;
    for (int tick = played - 3; tick <= played + 6; ++tick) {
        for (const Call call : script.calls(tick)) { found = found || call.verb == Verb::reset; }
    }
    return found;
}

/// An earlier match, with one correction of this depth.
template <Capacity C>
void teach_depth(BasicPresenter<C>& shown, BasicState<C> guess, int depth) {
    run(guess, 100);
    BasicState<C> truth = guess;
    truth.forget(0);
    guess.add_trauma(0.5_fx);
    run(guess, depth - 1);
    run(truth, depth - 1);
    (void)shown.update(guess);
    (void)shown.update(truth);
}

}  // namespace

TEST_CASE("under any corrections, each sound starts once and ends once, and only a real one is confirmed") {
    int probes = 0;
    for_matches(30, [&]<Capacity C>(const Script& script, const Match<C>& start, std::uint64_t seed) {
        Peer<C> peer{script, start, seed};
        const auto real = real_probes(script, Peer<C>::last_busy_tick);
        const auto cues = std::make_unique<CuePresenter>();
        std::set<std::uint32_t> open;
        std::map<Id, int> starts;
        const auto on_cue = [&](const CueEvent& event) {
            CAPTURE(event);
            REQUIRE(open.contains(event.handle) == (event.phase != CuePhase::start));
            REQUIRE(event.age >= 0_s);
            if (event.phase == CuePhase::start) { open.insert(event.handle); }
            if (event.phase == CuePhase::cancel || event.phase == CuePhase::confirm) { open.erase(event.handle); }
            if (event.phase == CuePhase::confirm) { REQUIRE(!event.loop); }
            if (!is_mark(event.cue.id)) { return; }
            if (event.phase == CuePhase::confirm || event.cue.confirmed_only) { REQUIRE(real.contains(event.cue.id)); }
            if (event.phase == CuePhase::start) { ++starts[event.cue.id]; }
        };
        play_out(peer, seed, [&] {
            cues->update(peer.feel(), peer.last_final(), on_cue);
            if (seed % 3 == 0 && peer.now() % 50 == 0) { cues->pause(peer.feel(), on_cue); }
        });
        CHECK(open.empty());
        CHECK(cues->counts().started == cues->counts().cancelled + cues->counts().confirmed);
        for (const auto& [mark, probe] : real) { CHECK_MESSAGE(starts[mark] == 1, "at tick ", probe.first); }
        probes += static_cast<int>(real.size());
    });
    CHECK(probes > 50);
}

TEST_CASE("under any corrections, each hit is seen once, and the picture and the gamepads come to rest") {
    int uncrowded_showings = 0;
    for_matches(56, [&]<Capacity C>(const Script& script, const Match<C>& start, std::uint64_t seed) {
        Peer<C> peer{script, start, seed};
        const auto real = real_probes(script, Peer<C>::last_busy_tick);
        const auto shown = std::make_unique<BasicViewPresenter<C>>();
        RumblePresenter motors;
        std::map<int, Motors> gamepads;
        std::map<Id, int> showings;
        std::set<Id> lit;
        bool is_at_rest = false;
        int last_crowded = -99;
        play_out(peer, seed, [&] {
            const View view = shown->update(peer.feel(), peer.last_final(), 0.25_fx);
            const auto on_rumble = [&](const RumbleEvent& event) { gamepads[event.player] = event.motors; };
            motors.update(view, on_rumble);
            if (peer.now() % 50 == 0) {
                motors.pause(on_rumble);
                for (const auto& [player, level] : gamepads) { REQUIRE(level == Motors{}); }
            }
            if (actor_rows(peer.feel()) > C.actor_effects * 3 / 4) { last_crowded = peer.now(); }
            const bool may_show_again = peer.now() - last_crowded <= peer.lag();
            const std::set<Id> was_lit = std::exchange(lit, {});
            view.actors([&](Id id, const ActorView& look) {
                if (!is_mark(id) || look.flash.a == 0) { return; }
                lit.insert(id);
                uncrowded_showings += may_show_again ? 0 : 1;
                showings[id] += was_lit.contains(id) || (may_show_again && showings[id] > 0) ? 0 : 1;
            });
            is_at_rest = is_neutral(view);
        });
        CHECK(is_at_rest);
        for (const auto& [player, level] : gamepads) { CHECK(level == Motors{}); }
        for (const auto& [mark, count] : showings) {
            CHECK_MESSAGE(count == 1, "mark ", mark.value);
            CHECK((real.contains(mark) || !probe_of(mark).waits_for_confirmation()));
        }
        for (const auto& [mark, probe] : real) {
            const bool is_cut = is_near_reset(script, probe.first);
            CHECK_MESSAGE((is_cut || showings.contains(mark)), "at tick ", probe.first, " mark ", mark.value);
        }
    });
    CHECK(uncrowded_showings > 30);
}

TEST_CASE("a seek to any moment ends every sound, and plays no backlog") {
    for_matches(12, []<Capacity C>(const Script& script, const Match<C>& start, std::uint64_t seed) {
        Dice dice{seed};
        const auto cues = std::make_unique<CuePresenter>();
        std::set<std::uint32_t> open;
        std::int64_t sought = 0;
        const auto on_cue = [&](const CueEvent& event) {
            CAPTURE(event);
            REQUIRE(open.contains(event.handle) == (event.phase != CuePhase::start));
            if (event.phase == CuePhase::cancel || event.phase == CuePhase::confirm) { open.erase(event.handle); }
            if (event.phase != CuePhase::start) { return; }
            open.insert(event.handle);
            REQUIRE((event.loop || event.cue.late == Late::seek || event.tick > sought));
        };
        for (int jump = 0; jump < 6; ++jump) {
            Match<C> match = start;
            for (sought = dice.pick({0, 3, 20, 21, 60}); match.feel.tick_count() < sought;) { script.step(match); }
            cues->seek(match.feel, on_cue);
            REQUIRE(open.empty());
            for (int ticks = dice.below(30); ticks > 0; --ticks) {
                script.step(match);
                cues->update(match.feel, Window{8}, on_cue);
            }
        }
    });
}

TEST_CASE("a Presenter gives each real hit once, with a window or once it has learnt the depth") {
    int probes = 0;
    for (const bool has_window : {true, false}) {
        CAPTURE(has_window);
        for_matches(28, [&]<Capacity C>(const Script& script, const Match<C>& start, std::uint64_t seed) {
            Peer<C> peer{script, start, seed};
            const auto real = real_probes(script, Peer<C>::last_busy_tick);
            const auto shown = std::make_unique<BasicAudience<C>>();
            if (!has_window && peer.lag() > 0) { teach_depth(shown->presenter, start.feel, peer.lag()); }
            std::map<Id, int> showings;
            std::set<Id> lit;
            bool is_at_rest = false;
            play_out(peer, seed, [&] {
                const Frame frame = has_window ? shown->watch(peer.feel(), peer.last_final(), 0.25_fx)
                                               : shown->watch(peer.feel(), 0.25_fx);
                const std::set<Id> was_lit = std::exchange(lit, {});
                frame.actors([&](Id id, const ActorView& look) {
                    if (!is_mark(id) || look.flash.a == 0) { return; }
                    lit.insert(id);
                    showings[id] += was_lit.contains(id) ? 0 : 1;
                });
                is_at_rest = is_neutral(frame);
            });
            CHECK(is_at_rest);
            CHECK(shown->playing.empty());
            for (const Motors& level : shown->motors) { CHECK(level == Motors{}); }
            std::map<Id, int> starts;
            for (const CueEvent& event : shown->only(CuePhase::start)) { ++starts[event.cue.id]; }
            for (const auto& [mark, probe] : real) {
                CAPTURE(probe.first);
                CHECK(starts[mark] == 1);
                CHECK(showings[mark] <= 1);
                CHECK((showings[mark] == 1 || is_near_reset(script, probe.first)));
            }
            for (const auto& [mark, count] : showings) {
                CHECK((real.contains(mark) || !probe_of(mark).waits_for_confirmation()));
            }
            probes += static_cast<int>(real.size());
        });
    }
    CHECK(probes > 100);
}

TEST_CASE("every start ends once, across seeks, pauses, rewinds and rematches") {
    for_matches(16, []<Capacity C>(const Script& script, const Match<C>& start, std::uint64_t seed) {
        Dice dice{seed};
        const auto shown = std::make_unique<BasicAudience<C>>();
        const Window window{dice.pick({0, 8, 40})};
        std::vector<Match<C>> past{start};
        for (int frame = 0; frame < 300; ++frame) {
            CAPTURE(frame);
            if (dice.one_in(60)) { past.resize(1); }
            if (dice.one_in(15)) { past.resize(past.size() - static_cast<std::size_t>(dice.below(40)) % past.size()); }
            for (int ticks = dice.one_in(80) ? 90 : dice.below(3); ticks > 0; --ticks) {
                script.step(past.emplace_back(Match<C>{past.back()}));
            }
            const BasicState<C>& feel = past.back().feel;
            while (dice.one_in(12)) { shown->presenter.seek(feel); }
            if (!dice.one_in(8)) {
                seed % 4 < 2 ? shown->watch(feel, window) : shown->watch(feel);
                continue;
            }
            shown->take(shown->presenter.pause(feel));
            for (const Motors& level : shown->motors) { REQUIRE(level == Motors{}); }
            for (const CueEvent& event : shown->events) {
                REQUIRE(!(event.loop && shown->playing.contains(event.handle)));
            }
        }
        shown->presenter.seek(start.feel);
        shown->watch(start.feel);
        CHECK(shown->playing.empty());
        const PresenterCounts counts = shown->presenter.counts().cues;
        CHECK(counts.started == counts.cancelled + counts.confirmed);
    });
}

TEST_CASE("with nothing late a Frame is a plain View, and a pause gives the same again") {
    for_matches(16, []<Capacity C>(const Script& script, Match<C> match, std::uint64_t seed) {
        Dice dice{seed};
        const auto shown = std::make_unique<BasicPresenter<C>>();
        for (int tick = 0; tick < 100; ++tick) {
            CAPTURE(tick);
            script.step(match);
            for (const Fix alpha : {0_fx, 0.6_fx}) {
                const std::uint64_t late = shown->counts().effects.late;
                (void)shown->update(match.feel, alpha, {.limit_screen = false});
                // Something began and ended between two frames.
                if (shown->counts().effects.late != late) { shown->seek(match.feel); }
                const Sight sight{shown->update(match.feel, alpha, {.limit_screen = false})};
                REQUIRE(sight.first_difference(Sight{View{match.feel, alpha}}) == "");
                if (dice.one_in(9)) { REQUIRE(Sight{shown->pause(match.feel)} == sight); }
            }
        }
    });
}

TEST_CASE("an offline game is never taken for a correction or a load, at any frame rate and whenever it plays") {
    for_matches(24, []<Capacity C>(const Script& script, Match<C> match, std::uint64_t seed) {
        Dice dice{seed};
        const auto shown = std::make_unique<BasicPresenter<C>>();
        // Alone, these two look for neither, and know no frame's time to limit flashes by.
        constexpr Comfort unlimited{.limit_screen = false};
        const auto picture = std::make_unique<BasicViewPresenter<C>>();
        const auto sound = std::make_unique<BasicCuePresenter<4 * (C.cues + C.held_cues) + 32>>();
        FixedStep clock{{.tick_rate = script.settings().tick_rate, .longest_frame = 2_s}};
        const Duration usual = dice.pick({3_ms, 7_ms, 17_ms, 40_ms, 200_ms});
        for (std::uint32_t frame = 0; frame < 200; ++frame) {
            CAPTURE(frame);
            const Duration time = frame == 0 ? 0_s : (dice.one_in(90) ? 1500_ms : usual);
            for (int due = clock.advance(time); due > 0; --due) { script.step(match); }
            for (const Call call : script.calls(frame, 1)) { script.perform(match, call); }
            const Frame got = shown->update(match.feel, clock, unlimited);
            std::vector<CueEvent> expected;
            sound->update(match.feel, [&](const CueEvent& event) { expected.push_back(event); });
            REQUIRE(std::ranges::equal(got.cues(), expected));
            REQUIRE(Sight{got}.first_difference(Sight{picture->update(match.feel, clock.alpha(), unlimited)}) == "");
        }
        CHECK(shown->counts().effects.undone + shown->counts().effects.moved == 0);
    });
}

TEST_CASE("under any corrections, the flash limit holds") {
    for_matches(8, []<Capacity C>(const Script& script, const Match<C>& start, std::uint64_t seed) {
        Peer<C> peer{script, start, seed};
        const auto shown = std::make_unique<BasicViewPresenter<C>>();
        constexpr Comfort limited{.limit_flashes = true};
        Watcher presented;
        Watcher plain;
        while (peer.now() < Peer<C>::last_busy_tick + 30) {
            peer.advance();
            presented.see(peer.feel(), shown->update(peer.feel(), peer.last_final(), 0, limited));
            plain.see(peer.confirmed(), View{peer.confirmed(), 0, limited});
        }
    });
}

}  // namespace promises

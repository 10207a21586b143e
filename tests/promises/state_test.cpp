// What the manual promises of a state, under every call at once.

#include "../sight.hpp"
#include "script.hpp"

namespace promises {
namespace {

/// What a game's step may go by.
template <Capacity C>
std::vector<std::int64_t> pace_of(const BasicState<C>& feel, OptionalId but_for = {}) {
    std::vector<std::int64_t> pace{feel.paused() ? 1 : 0, feel.time_scale().raw(), feel.dt().flicks()};
    for (int actor = 0; actor < 5; ++actor) {
        if (but_for == OptionalId{actor}) { continue; }
        pace.insert(pace.end(), {feel.paused(actor) ? 1 : 0, feel.time_scale(actor).raw(), feel.dt(actor).flicks()});
    }
    return pace;
}

/// Calls `check(before, call)` after each call of a match.
template <Capacity C>
void after_each_call(const Script& script, Match<C>& match, int ticks, auto check) {
    for (int tick = 1; tick <= ticks; ++tick) {
        CAPTURE(tick);
        match.feel.tick();
        for (const Call call : script.calls(tick)) {
            CAPTURE(call.verb);
            const Match<C> before = match;
            script.perform(match, call);
            check(before.feel, call);
        }
    }
}

/// Whether every count in `low` is at most the same one in `high`.
bool is_within(const Capacity& low, const Capacity& high) {
    bool holds = true;
    Capacity::fields([&](const char* /*name*/, auto table) { holds = holds && low.*table <= high.*table; });
    return holds;
}

/// Whether a table has overflowed in which, by docs/rollback.md, order may then matter.
bool loses_by_order(const State& before, const State& after) {
    using C = Capacity;
    const auto tables = {&C::paused_actors, &C::delayed_pauses, &C::slow_motions, &C::held_cues};
    return actor_rows(after) == C{}.actor_effects ||
           std::ranges::any_of(tables, [&](auto table) { return after.dropped().*table > before.dropped().*table; });
}

}  // namespace

TEST_CASE("a save from any moment, even within a step, loads to the same bytes") {
    for_matches(16, []<Capacity C>(const Script& script, Match<C> match, std::uint64_t /*seed*/) {
        Match<C> loaded;
        after_each_call(script, match, 60, [&](const BasicState<C>& /*before*/, Call call) {
            if (call.number % 4 != 0) { return; }
            std::vector<std::byte> bytes(save_size(match));
            const Result result = load(loaded, save(match, bytes));
            REQUIRE_MESSAGE(result, result.field());
            REQUIRE(loaded == match);
        });
    });
}

TEST_CASE("no cosmetic, and no cosmetic table, changes gameplay or its fingerprint") {
    for_seeds(30, [](std::uint64_t seed) {
        const Script plain{seed};
        const Script restyled{seed, 1};
        auto client = plain.start<Capacity{}>();
        auto patched = restyled.start<Capacity{}>();
        auto server = plain.start<capacities::gameplay_only>();
        REQUIRE(gameplay_fingerprint(client.feel, plain.bundles()) ==
                gameplay_fingerprint(server.feel, restyled.bundles()));
        for (int tick = 0; tick < 150; ++tick) {
            CAPTURE(tick);
            plain.step(client);
            restyled.step(patched);
            plain.step(server);
            REQUIRE(gameplay_checksum(patched) == gameplay_checksum(client));
            REQUIRE(gameplay_checksum(server) == gameplay_checksum(client));
            REQUIRE(pace_of(patched.feel) == pace_of(client.feel));
        }
    });
}

TEST_CASE("no call changes the pace of its own step, or takes back a loss") {
    for_matches(30, []<Capacity C>(const Script& script, Match<C> match, std::uint64_t /*seed*/) {
        after_each_call(script, match, 100, [&](const BasicState<C>& before, Call call) {
            const OptionalId gone = call.verb == Verb::forget ? OptionalId{call.actor()} : OptionalId{};
            REQUIRE(pace_of(match.feel, gone) == pace_of(before, gone));
            REQUIRE(match.feel.now() == before.now());
            REQUIRE(match.feel.world_now() == before.world_now());
            REQUIRE(is_within(before.dropped(), match.feel.dropped()));
            REQUIRE(is_within(match.feel.used(), C.with(&Capacity::curves, 10)));
        });
    });
}

TEST_CASE("reset and forget end at once what they say") {
    for_matches(60, []<Capacity C>(const Script& script, Match<C> match, std::uint64_t /*seed*/) {
        after_each_call(script, match, 100, [&](const BasicState<C>& before, Call call) {
            const View view{match.feel, 0.5_fx};
            BasicState<C> next = match.feel;
            next.tick();
            if (call.verb == Verb::reset) {
                REQUIRE((is_neutral(view) || script.outlasts_reset()));
                for (int actor = 0; actor < 5; ++actor) { REQUIRE(next.time_scale(actor) == 1); }
                REQUIRE(match.feel.rng() == before.rng());
            }
            if (call.verb == Verb::forget) {
                REQUIRE(view.actor(call.actor()) == ActorView{});
                REQUIRE(View{next}.actor(call.actor()) == ActorView{});
                for (int id = 0; id < 3; ++id) { REQUIRE(view.parameter(id, call.actor()) == 0); }
                for (const Particle& spark : particles_of(view)) { REQUIRE(spark.follows != OptionalId{call.actor()}); }
                for (const PopupView& popup : popups_of(view)) { REQUIRE(popup.follows != OptionalId{call.actor()}); }
                REQUIRE((!next.paused(call.actor()) || next.paused()));
            }
        });
    });
}

TEST_CASE("a second stop, the same settings and a refusal change nothing") {
    for_matches(30, []<Capacity C>(const Script& script, Match<C> match, std::uint64_t /*seed*/) {
        for (int tick = 0; tick < 100; ++tick) {
            CAPTURE(tick);
            script.step(match);
            const Playing playing = match.plays[tick % 24];
            BasicState<C> once = match.feel;
            once.stop(playing);
            run(once, tick % 3);
            BasicState<C> again = once;
            again.stop(playing);
            REQUIRE(again.configure(again.settings()));
            REQUIRE(!again.configure({.cameras = 2, .pixel = 0}));
            REQUIRE_MESSAGE(again == once, diff(again, once));
        }
    });
}

TEST_CASE("once all that lasts is stopped, any match comes to rest, and a state at rest shows nothing") {
    for_matches(40, []<Capacity C>(const Script& script, Match<C> match, std::uint64_t /*seed*/) {
        for (int tick = 0; tick < 100; ++tick) {
            script.step(match);
            REQUIRE((!match.feel.at_rest() || is_neutral(View{match.feel, 0.5_fx})));
        }
        Script::wind_down(match);
        while (!match.feel.at_rest() && match.feel.now() < at(30_s)) { match.feel.tick(); }
        REQUIRE_MESSAGE(match.feel.at_rest(), match.feel.used());
        REQUIRE(is_neutral(View{match.feel}));
    });
}

TEST_CASE("pauses, trauma, cues and plays give one checksum in any order, whatever came before") {
    int compared = 0;
    for_seeds(30, [&compared](std::uint64_t seed) {
        const Script script{seed};
        auto match = script.start<Capacity{}>();
        Dice dice{seed};
        for (int tick = 0; tick < 60; ++tick) {
            CAPTURE(tick);
            script.step(match);
            std::vector<Call> calls(5);
            for (Call& call : calls) {
                call = {dice.pick(
                            {Verb::play, Verb::play, Verb::hit_pause, Verb::super_freeze, Verb::add_trauma, Verb::cue}),
                        dice.below(1 << 30)};
            }
            const auto after = [&] {
                auto copy = match;
                for (const Call call : calls) {
                    // These plays share no cooldown and no history of a sound.
                    Dice own{static_cast<std::uint64_t>(call.number)};
                    call.verb == Verb::play ? (void)copy.feel.play(own.bundle(), own.event())
                                            : script.perform(copy, call);
                }
                return copy.feel;
            };
            const State first = after();
            dice.shuffle(calls);
            const State second = after();
            if (!loses_by_order(match.feel, first) && !loses_by_order(match.feel, second)) {
                REQUIRE_MESSAGE(checksum(first) == checksum(second), diff(first, second));
                ++compared;
            }
        }
    });
    CHECK(compared > 500);
}

TEST_CASE("playing is the same on a server, whatever the listeners and places, and is true of all that shows") {
    int shown = 0;
    for_seeds(30, [&shown](std::uint64_t seed) {
        const Script script{seed};
        auto match = script.start<Capacity{}>();
        auto server = script.start<capacities::gameplay_only>();
        for (int tick = 0; tick < 150; ++tick) {
            CAPTURE(tick);
            script.step(match);
            server.feel.tick();
            for (const Call call : script.calls(server.feel.tick_count())) {
                if (call.verb != Verb::set_listener && call.verb != Verb::place) { script.perform(server, call); }
            }
            const auto& rows = detail::Access::data(match.feel).cosmetics;
            for (std::size_t i = 0; i < std::size(match.plays); ++i) {
                const Playing play = match.plays[i];
                REQUIRE(match.feel.playing(play) == server.feel.playing(server.plays[i]));
                const auto is_live = [play](const auto& row) {
                    return row.life.handle == detail::Access::cosmetic(play) && row.life.handle != 0 &&
                           row.life.age >= 0 && row.life.left() > (1_frames * 2).flicks();
                };
                if (match.feel.dropped().plays == 0 && (std::ranges::any_of(rows.actor_effects.rows(), is_live) ||
                                                        std::ranges::any_of(rows.camera_effects.rows(), is_live) ||
                                                        std::ranges::any_of(rows.bursts.rows(), is_live))) {
                    ++shown;
                    REQUIRE(match.feel.playing(play));
                }
            }
        }
    });
    CHECK(shown > 1000);
}

}  // namespace promises

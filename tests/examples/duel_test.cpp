#include <map>

#include "../../examples/duel/bot.hpp"
#include "../../examples/duel/match.hpp"
#include "../support.hpp"

namespace {

/// Holds a presenter to its contract, and lists how its cues ended.
struct Ledger {
    CuePresenter presenter{{.tolerance = endless}};  // Or late footsteps would be dropped, as they ask to be.
    duel::Listening listening;
    std::map<std::uint32_t, Cue> playing;
    std::multimap<std::string, CueEvent> confirmed;  // By all that each holds.
    std::vector<CueEvent> cancelled;
    int faults = 0;

    void operator()(const CueEvent& event) {
        listening(event);
        faults += playing.contains(event.handle) == (event.phase != CuePhase::start) ? 0 : 1;
        if (event.phase == CuePhase::confirm) {
            faults += playing[event.handle] == event.cue ? 0 : 1;
            confirmed.emplace(fmt::format("{} {}", event.tick, event.cue), event);
        }
        if (event.phase == CuePhase::cancel) { cancelled.push_back(event); }
        playing[event.handle] = event.cue;
        if (event.phase == CuePhase::confirm || event.phase == CuePhase::cancel) { playing.erase(event.handle); }
    }

    /// Whether it started this cue at another time and cancelled it. Then it must not start it again.
    [[nodiscard]] bool has_cancelled(const CueEvent& real) const {
        const auto name = [](const Cue& cue) { return std::tuple{cue.id, cue.source, cue.target, cue.key}; };
        return std::ranges::any_of(cancelled, [&](const CueEvent& early) {
            return name(early.cue) == name(real.cue) &&
                   (real.cue.key != Id{} || std::abs(early.tick - real.tick) <= 60);
        });
    }
};

struct Bout {
    duel::Match match;
    Ledger offline;
    Ledger peers[2];

    Bout(std::uint64_t seed, duel::Link link, int ticks) : match{seed, link} {
        duel::Bot bots[] = {{seed, 0}, {seed, 1}};
        // Hands come off the pads at the end, so that every loop ends.
        for (int tick = 0; tick < ticks + 60; ++tick) {
            match.step(tick < ticks ? duel::Inputs{bots[0].next(match.no_lag()), bots[1].next(match.no_lag())}
                                    : duel::Inputs{});
            listen();
        }
        match.finish();
        listen();
    }

    void listen() {
        offline.presenter.update(match.no_lag().feel, offline);
        for (int side = 0; side < 2; ++side) {
            peers[side].presenter.update(match.peer(side).game().feel, Confirmed{match.peer(side).confirmed()},
                                         peers[side]);
        }
    }
};

std::string refusal_of(std::string_view bytes) {
    std::uint64_t outcome = 0;
    try {
        duel::Script::decode(bytes, outcome);
    } catch (const std::runtime_error& error) { return error.what(); }
    return "";
}

}  // namespace

TEST_CASE("over 100,000 ticks of lag, jitter and loss, peers start each of an offline run's cues and confirm no other" *
          doctest::test_suite("soak")) {
    for (int lag = 1; lag <= 12; ++lag) {
        CAPTURE(lag);
        const auto bout = std::make_unique<Bout>(lag, duel::Link{.lag = lag, .jitter = 3, .loss = 10}, 8400);
        CHECK(bout->match.desync() == 0);
        for (const Ledger& peer : bout->peers) {
            const PresenterCounts& counts = peer.presenter.counts();
            CHECK(peer.faults == 0);
            CHECK(peer.playing.empty());
            CHECK(counts.missed == 0);
            CHECK(counts.cancelled > bout->offline.presenter.counts().cancelled);
            std::size_t in_common = 0;
            for (const auto& [text, real] : bout->offline.confirmed) {
                const bool is_confirmed = peer.confirmed.count(text) == bout->offline.confirmed.count(text);
                in_common += is_confirmed ? 1 : 0;
                if (!is_confirmed) { CHECK_MESSAGE(peer.has_cancelled(real), text); }
            }
            CHECK(in_common == peer.confirmed.size());
            CHECK(in_common * 100 > bout->offline.confirmed.size() * 98);
        }
    }
}

TEST_CASE("at four ticks of lag, under 1% of hits start their sound twice") {
    const auto bout = std::make_unique<Bout>(1, duel::Link{.lag = 4}, 36000);
    CHECK(bout->match.no_lag().hits() > 500);
    CHECK(bout->offline.listening.doubled() == 0);
    CHECK(100 * (bout->peers[0].listening.doubled() + bout->peers[1].listening.doubled()) <
          bout->match.no_lag().hits());
}

TEST_CASE("at eight ticks of lag, the presenter draws the flash of every hit, and a plain View loses a fifth") {
    duel::Match match{2, {.lag = 8}};
    duel::Bot bots[] = {{2, 0}, {2, 1}};
    ViewPresenter shown;
    duel::Watching presented;
    duel::Watching plain;
    for (int tick = 0; tick < 6000 + 60; ++tick) {
        match.step(tick < 6000 ? duel::Inputs{bots[0].next(match.no_lag()), bots[1].next(match.no_lag())}
                               : duel::Inputs{});
        const duel::Game& game = match.peer(0).game();
        presented.look(game, shown.update(game.feel, Confirmed{match.peer(0).confirmed()}));
        plain.look(game, View{game.feel});
    }
    CHECK(std::ssize(match.real_hits()) == match.no_lag().hits());
    CHECK(presented.unseen(match.real_hits()) == 0);
    CHECK(plain.unseen(match.real_hits()) * 5 > match.no_lag().hits());
}

TEST_CASE("the demo ends in a knockout with the feel on and off, and the health bar's chunk trails each hit") {
    const duel::Rules rules;
    for (const duel::Input feel_off : {duel::Input{0}, duel::button::plain}) {
        duel::Game game{1};
        const duel::Fighter& victim = game.fighters[1];
        for (int tick = 1; tick <= 270; ++tick) {
            const int health_before = victim.health;
            game.step({static_cast<duel::Input>(duel::demo_input(game) | feel_off), 0}, rules);
            if (victim.health == health_before) { continue; }
            CHECK(victim.lagging_health.value(game.feel.now()) >= Fix{health_before});
        }
        CHECK(game.hits() == 5);
        CHECK(victim.health == 0);
        CHECK(victim.lagging_health.value(game.feel.now()) == 0_fx);
    }
}

TEST_CASE("the duel's charge grows through the super, its heart beats at low health, and neither is gameplay") {
    const duel::Rules rules;
    duel::Rules without;
    without.charge = {};
    without.heartbeat = {};
    duel::Game game{1};
    duel::Game bare{1};
    Ear ear;
    std::vector<Fix> charges;
    for (int tick = 1; tick <= 400; ++tick) {
        const duel::Inputs inputs{duel::demo_input(game), 0};
        game.step(inputs, rules);
        bare.step(inputs, without);
        REQUIRE(gameplay_checksum(game) == gameplay_checksum(bare));
        ear.listen(game.feel);
        const duel::Fighter& attacker = game.fighters[0];
        if (attacker.action == duel::Action::super && attacker.into < 7_frames) {
            charges.push_back(View{game.feel}.parameter(duel::Knob::charge, 0));
        }
    }
    REQUIRE(charges.size() == 27);
    CHECK(std::ranges::adjacent_find(charges, std::greater_equal{}) == charges.end());
    CHECK(charges.back() == 1_fx);
    const std::vector<CueEvent> starts = ear.only(CuePhase::start);
    const auto count = [&starts](Id id) {
        return std::ranges::count_if(starts, [id](const CueEvent& event) { return event.cue.id == id; });
    };
    CHECK(count(presets::Sfx::charge) == 1);
    CHECK(count(presets::Sfx::heartbeat) >= 2);
    CHECK(game.feel.at_rest());
}

TEST_CASE("in the duel a heartbeat is felt by whoever is low, and a charge that is cut short ends") {
    const duel::Rules rules;
    duel::Game game{1};
    const auto is_felt = [&game](int player) { return View{game.feel}.rumble(player) != Motors{}; };
    game.fighters[1].health = 16;
    game.step({}, rules);
    CHECK(game.feel.at_rest());
    game.fighters[1].health = 15;
    game.step({}, rules);
    CHECK((!is_felt(0) && is_felt(1)));
    // The beat that has begun plays out, and no other follows.
    for (int tick = 0; tick < 90; ++tick) {
        game.step({duel::button::plain, 0}, rules);
        REQUIRE((tick < 18 || !is_felt(1)));
    }

    game.fighters[1].health = duel::full_health;
    game.fighters[0].meter = duel::full_meter;
    game.step({duel::button::heavy, 0}, rules);
    CHECK(is_felt(0));
    game.fighters[0].action = duel::Action::stunned;
    for (int tick = 0; tick < 10; ++tick) { game.step({}, rules); }
    CHECK(!is_felt(0));
}

TEST_CASE("a match notices a peer that differs") {
    duel::Match match{1, {}};
    for (int tick = 1; tick <= 30; ++tick) {
        if (tick == 20) { const_cast<duel::Game&>(match.no_lag()).feel.rng().next(); }
        match.step({});
    }
    CHECK(match.desync() == 20);
}

TEST_CASE("a tuning that changes in mid-match keeps the peers and the replay in sync") {
    duel::Match match{3, {.lag = 8}};
    duel::Bot bots[] = {{3, 0}, {3, 1}};
    duel::Game untuned{3};
    for (int tick = 1; tick <= 4000; ++tick) {
        if (tick == 500) { match.script().retune({.bundles = {{"Light-Hit", presets::boss_stagger}}}); }
        match.step({bots[0].next(match.no_lag()), bots[1].next(match.no_lag())});
        untuned.step(match.script().inputs(tick), match.script().rules(1));
    }
    CHECK(match.desync() == 0);
    CHECK(untuned.outcome() != match.no_lag().outcome());
    std::uint64_t outcome = 0;
    const duel::Script script = duel::Script::decode(match.script().encode(77), outcome);
    CHECK(outcome == 77);
    duel::Playback playback{script};
    for (const int tick : {4000, 2000, -5, 9999}) { playback.go_to(tick); }
    CHECK(diff(playback.game(), match.no_lag()).empty());
}

TEST_CASE("a replay of each release plays to the end that was recorded") {
    for (const auto& [name, ticks] : {std::pair{"duel-v1.replay", 3600}, {"duel-v1-tuned.replay", 1200}}) {
        std::uint64_t outcome = 0;
        const duel::Script script =
            duel::load_replay(std::string{THWACK_SOURCE_DIR "/tests/fixtures/"} + name, outcome);
        duel::Playback playback{script};
        playback.go_to(script.ticks());
        CHECK(playback.tick() == ticks);
        CHECK(playback.game().outcome() == outcome);
    }
}

TEST_CASE("a replay that release 2.0 recorded opens whole, with its tuning") {
    // It was recorded with these inputs, and retuned after tick 100.
    const auto input = [](int tick, int side) {
        const int toward = side == 0 ? duel::button::right : duel::button::left;
        const int attack = side == 0 ? duel::button::light : duel::button::heavy;
        return static_cast<duel::Input>(tick % (side == 0 ? 25 : 90) == 0 ? attack : toward);
    };
    const Settings settings{.trauma = {.decay = 2}, .whole_pixels = true};
    const Bundle hit{.hit_pause = {.duration = 9_frames},
                     .slow_motion = {.scale = 0.25, .duration = 200_ms},
                     .turn = {.angle = 0.25},
                     .opacity = {.to = 0.5, .duration = 100_ms},
                     .sounds = {{.id = 5, .copies = 2, .cuts_oldest = true}},
                     .repeat = {.every = 300_ms, .count = 2},
                     .clock = Clock::world};

    std::uint64_t outcome = 0;
    const duel::Script script =
        duel::load_replay(THWACK_SOURCE_DIR "/tests/fixtures/duel-v1-saved-by-2.0.replay", outcome);
    CHECK(script.seed() == 2027);
    REQUIRE(script.ticks() == 600);
    CHECK(script.rules(100).settings == duel::Rules::own_settings);
    CHECK(script.rules(100).light_hit == duel::Rules{}.light_hit);
    CHECK(script.rules(101).settings == settings);
    CHECK(script.rules(101).light_hit == hit);
    CHECK(script.rules(101).heavy_hit == duel::Rules{}.heavy_hit);

    const duel::Rules usual;
    const duel::Rules tuned{.settings = settings, .light_hit = hit};
    duel::Game expected{2027};
    duel::Game untuned{2027};
    for (int tick = 1; tick <= 600; ++tick) {
        const duel::Inputs inputs{input(tick, 0), input(tick, 1)};
        REQUIRE((script.inputs(tick) == inputs));
        expected.step(inputs, tick <= 100 ? usual : tuned);
        untuned.step(inputs, usual);
    }
    duel::Playback playback{script};
    playback.go_to(600);
    CHECK(fmt::format("{}", diff(playback.game(), expected)) == "");
    CHECK(playback.game().outcome() == outcome);
    CHECK(untuned.outcome() != outcome);
}

TEST_CASE("every truncation and every flipped bit of a replay is refused with its cause") {
    duel::Script script{1};
    script.retune({.bundles = {{"jump", presets::jump}}});
    for (int tick = 0; tick < 50; ++tick) { script.add({1, 2}); }
    std::string bytes = script.encode(0);
    CHECK(refusal_of(bytes) == "");
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        REQUIRE(refusal_of(bytes.substr(0, size)).starts_with("the replay is truncated"));
    }
    for (std::size_t bit = 0; bit < bytes.size() * 8; ++bit) {
        std::string flipped = bytes;
        flipped[bit / 8] = static_cast<char>(flipped[bit / 8] ^ (1 << (bit % 8)));
        REQUIRE(refusal_of(flipped).starts_with(bit < 32 ? "not a replay" : "the replay is damaged"));
    }
}

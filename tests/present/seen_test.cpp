// What a player of a brawler gets under lag, judged only by what is drawn and heard.

#include <map>
#include <memory>
#include <set>

#include "brawl_peer.hpp"

namespace {

struct Tally {
    int hits = 0;
    int unseen = 0;
    int no_peak = 0;
    int twice = 0;
    int phantoms = 0;  ///< Shown, and never happened.

    Tally& operator+=(const Tally& more) {
        *this = {hits + more.hits, unseen + more.unseen, no_peak + more.no_peak, twice + more.twice,
                 phantoms + more.phantoms};
        return *this;
    }
    [[nodiscard]] double percent(int count) const { return 100.0 * count / hits; }
    [[nodiscard]] std::string text() const {
        return fmt::format("{} | {:.2f} | {:.2f} | {:.2f} | {:.1f}", hits, percent(unseen), percent(no_peak),
                           percent(twice), percent(phantoms));
    }
};

struct Landing {
    std::int64_t tick;
    Fix amplitude;
};

/// A hit begins on the screen when its popup is still large. It is seen if its victim flashes then.
class Eye {
public:
    void look(const View& view) {
        std::set<brawl::Hit> beginning;
        view.popups([&](const PopupView& popup) {
            if (popup.scale < 1.2_fx) { return; }
            const brawl::Hit hit{static_cast<int>(popup.amount.to_int()), popup.at.x.to_int()};
            Sighting& sighting = sightings_[hit];
            if (!beginning.insert(hit).second || !beginning_.contains(hit)) {
                sighting.ticks.push_back(view.tick_count());
            }
            sighting.flashed = sighting.flashed || view.actor(hit.victim).flash.a > 0;
            sighting.shake = std::max(sighting.shake, abs(view.camera(hit.attacker()).offset.x));
        });
        beginning_ = beginning;
    }

    [[nodiscard]] Tally judge(const std::map<brawl::Hit, Landing>& real) const {
        Tally tally{.hits = static_cast<int>(real.size())};
        for (const auto& [hit, landing] : real) {
            const Sighting sighting = sightings_.contains(hit) ? sightings_.at(hit) : Sighting{};
            tally.unseen += sighting.flashed ? 0 : 1;
            // The lightest shake falls to 0.8 within its first tick.
            tally.no_peak += sighting.shake >= landing.amplitude * 0.79_fx ? 0 : 1;
            // One that was shown over four ticks before it landed is shown again, with its freeze.
            const auto is_timely = [lands = landing.tick](std::int64_t tick) { return tick >= lands - 4; };
            tally.twice += std::ranges::count_if(sighting.ticks, is_timely) > 1 ? 1 : 0;
        }
        for (const auto& [hit, sighting] : sightings_) { tally.phantoms += real.contains(hit) ? 0 : 1; }
        return tally;
    }

private:
    struct Sighting {
        std::vector<std::int64_t> ticks;
        bool flashed = false;
        Fix shake;
    };

    std::map<brawl::Hit, Sighting> sightings_;
    std::set<brawl::Hit> beginning_;
};

struct Screen {
    brawl::Display display;
    ViewPresenter presenter = {};
    Eye presented = {};
    Eye plain = {};

    void draw_during_tick(const brawl::Peer& peer) {
        const brawl::Feel& feel = peer.predicted.feel;
        display.during_tick(feel.now(), [&](Fix alpha) {
            presented.look(presenter.update(feel, peer.confirmed(), alpha));
            plain.look(View{feel, alpha});
        });
    }
};

constexpr int match_ticks = 3900;
constexpr int calm_ticks = 60;
constexpr int frame_rates[] = {30, 60, 144};

struct Outcome {
    Tally presented;
    Tally plain;
};

/// One for each frame rate.
std::vector<Outcome> watch(const brawl::Rules& rules, int lag, std::uint64_t seed) {
    const auto peer = std::make_unique<brawl::Peer>(rules, lag, seed);
    std::vector<Screen> screens;
    for (const int hertz : frame_rates) { screens.push_back({brawl::Display{hertz}}); }
    std::map<brawl::Hit, Landing> real;
    for (int tick = 0; tick < match_ticks + calm_ticks; ++tick) {
        peer->step(tick >= match_ticks);
        for (const auto& [hit, amplitude] : peer->truth.landed) { real[hit] = {tick + 1, amplitude}; }
        for (Screen& screen : screens) { screen.draw_during_tick(*peer); }
    }
    std::vector<Outcome> outcomes;
    outcomes.reserve(screens.size());
    for (const Screen& screen : screens) {
        outcomes.push_back({screen.presented.judge(real), screen.plain.judge(real)});
    }
    return outcomes;
}

}  // namespace

TEST_CASE("every hit is seen, at its peak and once, by a peer that mispredicts" * doctest::test_suite("soak")) {
    for (const bool keyed : {true, false}) {
        std::map<std::string, Outcome> groups;
        for (const int players : {2, 4, 8}) {
            for (int lag = 0; lag <= 12; ++lag) {
                // Fewer players get more matches, for as many hits.
                for (int match = 0; match < 8 / players; ++match) {
                    const std::vector<Outcome> outcomes =
                        watch({players, keyed ? brawl::Keys::good : brawl::Keys::none}, lag,
                              static_cast<std::uint64_t>(lag) * 10 + static_cast<std::uint64_t>(match));
                    for (std::size_t i = 0; i < outcomes.size(); ++i) {
                        for (const std::string& name :
                             {std::string{"all"}, fmt::format("{} players", players), fmt::format("lag {:2}", lag),
                              fmt::format("at {:3} Hz", frame_rates[i])}) {
                            groups[name].presented += outcomes[i].presented;
                            groups[name].plain += outcomes[i].plain;
                        }
                    }
                }
            }
        }
        std::string report =
            fmt::format("{}: hits | % unseen | no peak | twice | never happened, then for a plain View",
                        keyed ? "with keys" : "with no keys");
        for (const auto& [name, outcome] : groups) {
            const Tally& tally = outcome.presented;
            report += fmt::format("\n{:9} | {} || {}", name, tally.text(), outcome.plain.text());
            const std::string group = name;
            CAPTURE(group);
            CAPTURE(keyed);
            CHECK(tally.hits > 1000);
            CHECK(tally.percent(tally.unseen) < 1);
            CHECK(tally.percent(tally.no_peak) < 3);
            CHECK(tally.percent(tally.twice) < (keyed ? 1 : 3));
        }
        MESSAGE(report);
        // The measure can tell: a plain View loses hits, and corrections do take some back.
        const Outcome& all = groups["all"];
        CHECK(all.plain.percent(all.plain.unseen) > 20);
        CHECK(all.presented.phantoms > 0);
    }
}

TEST_CASE("under 1% of footsteps with no keys start twice" * doctest::test_suite("soak")) {
    for (const int lag : {4, 8}) {
        int steps = 0;
        int doubled = 0;
        for (const int players : {2, 4, 4, 8}) {
            const auto peer =
                std::make_unique<brawl::Peer>(brawl::Rules{.players = players, .hits_pause_all = true}, lag, steps);
            CuePresenter cues{{.tolerance = endless}};
            std::set<std::tuple<std::uint32_t, Fix, Fix>> heard;
            for (int tick = 0; tick < 4000; ++tick) {
                peer->step(false);
                cues.update(peer->predicted.feel, peer->confirmed(), [&](const CueEvent& event) {
                    if (event.phase != CuePhase::start || event.cue.id != presets::Sfx::footstep) { return; }
                    doubled += heard.emplace(event.cue.source.value, event.cue.at.x, event.cue.at.y).second ? 0 : 1;
                });
            }
            steps += static_cast<int>(heard.size());
        }
        MESSAGE("at lag ", lag, ", ", doubled, " of ", steps, " footsteps start twice");
        CHECK(steps > 300);
        CHECK(doubled * 100 < steps);
    }
}

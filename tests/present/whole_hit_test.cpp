// What one player of a brawler gets under lag, judged against what the same match draws and plays offline.

#include <map>
#include <memory>
#include <optional>

#include "brawl_peer.hpp"

namespace whole_hit {

constexpr int lag = 8;
constexpr int window = lag + 4;  // With the link's jitter and loss.

/// Something that began on the screen or in the speakers.
struct Onset {
    std::int64_t tick;
    int victim = 0;
    int attacker = -1;  ///< Only a sound says.
};
using Onsets = std::vector<Onset>;

/// All that a player gets.
struct Record {
    Onsets flashes;
    Onsets impacts;
    Onsets stings;
    Onsets fades;
    std::map<brawl::Hit, std::int64_t> frozen;  ///< Ticks for which its victim is shown as it landed.
    std::vector<Fix> steps;                     ///< Of each fighter in each frame.
    std::vector<Duration> behind;               ///< Of player 0, in each frame.

    void look(const brawl::Game& game, int players, const View& view, std::span<const CueEvent> cues) {
        const std::int64_t tick = view.tick_count();
        for (int id = 0; id < players; ++id) { look_at(id, game.fighter(id), view); }
        if (view.screen().fade.a > 0 && !is_fading_) { fades.push_back({tick}); }
        is_fading_ = view.screen().fade.a > 0;
        for (const CueEvent& event : cues) {
            if (event.phase != CuePhase::start) { continue; }
            const Onset onset{tick, static_cast<int>(event.cue.target.value), static_cast<int>(event.cue.source.value)};
            if (event.cue.id == presets::Sfx::impact) { impacts.push_back(onset); }
            if (event.cue.id == presets::Sfx::sting) { stings.push_back({tick}); }
        }
        last_tick_ = tick;
    }

private:
    struct Seen {
        Fix x;
        int flash = 0;
        Duration pose;
    };

    void look_at(int id, const brawl::Fighter& fighter, const View& view) {
        const ActorView look = view.actor(id);
        const Seen now{fighter.x + look.offset.x, look.flash.a, fighter.pose - look.behind};
        const Seen before = std::exchange(seen_.at(static_cast<std::size_t>(id)), now);
        if (now.flash > before.flash) { flashes.push_back({view.tick_count(), id}); }
        steps.push_back(abs(now.x - before.x));
        if (id == 0) { behind.push_back(look.behind); }
        for (const brawl::Wound& wound : fighter.wounds) {
            // It is in the pose, or still within a frame of it, and at the place or on its way back there.
            const Duration gap = std::max(now.pose - wound.pose, wound.pose - now.pose);
            const bool is_posed =
                gap < 0.1_frames || (gap < 0.9_frames && now.pose == before.pose && view.tick_count() > last_tick_);
            const bool is_there =
                abs(now.x - wound.x) <= std::max(abs(before.x - wound.x), 0.5_fx) || !frozen.contains(wound.hit);
            if (is_posed && is_there) { frozen[wound.hit] += view.tick_count() - last_tick_; }
        }
    }

    std::array<Seen, 8> seen_;
    std::int64_t last_tick_ = 0;
    bool is_fading_ = false;
};

/// A count out of a total.
struct Share {
    double part = 0;
    double whole = 0;

    void note(bool counts) {
        part += counts ? 1 : 0;
        ++whole;
    }
    [[nodiscard]] double mean() const { return part / whole; }
    [[nodiscard]] double percent() const { return 100 * mean(); }
};

/// For each real onset, one of its own that was shown from 4 ticks before it to 16 after.
struct Pairing {
    std::vector<std::optional<std::int64_t>> lateness;  ///< Of each real one.
    std::vector<bool> is_real;                          ///< Of each that was shown.

    Pairing(const Onsets& real, const Onsets& shown) : is_real(shown.size()) {
        for (const Onset& wanted : real) {
            std::optional<std::int64_t>& found = lateness.emplace_back();
            for (std::size_t i = 0; i < shown.size() && !found; ++i) {
                const std::int64_t late = shown[i].tick - wanted.tick;
                const bool is_same = shown[i].victim == wanted.victim && shown[i].attacker == wanted.attacker;
                if (is_real[i] || !is_same || late < -4 || late > 16) { continue; }
                is_real[i] = true;
                found = late;
            }
        }
    }
};

struct Verdict {
    Share unfrozen;    ///< Of incoming hits.
    Share freeze;      ///< In ticks.
    Share jumps;       ///< For each minute.
    Share unseen;      ///< Of real flashes.
    Share unheard;     ///< Of real impacts.
    Share false_ends;  ///< Stings and fades, for each real one.
    Share false_own;   ///< Of player 0's hits that were heard.
    Share own_delay;   ///< Ticks, for each real one of those.
    Share is_behind;   ///< Of player 0's frames.
    Share how_far;     ///< Milliseconds, in each of those.
    Share how_long;    ///< Milliseconds, for each run of them.
    double furthest = 0;

    void add(const Record& offline, const Record& online, int hertz) {
        judge_freezes(offline, online, hertz);
        judge_onsets(offline, online);
        for (std::size_t i = 0; i < online.steps.size(); ++i) {
            jumps.part += online.steps[i] > offline.steps.at(i) + 20 ? 1 : 0;
        }
        jumps.whole += static_cast<double>(online.behind.size()) / hertz / 60;
        for (Duration before; const Duration behind : online.behind) {
            const double milliseconds = behind.to_double() * 1000;
            is_behind.note(behind > 0_s);
            if (behind > 0_s) {
                how_far = {how_far.part + milliseconds, how_far.whole + 1};
                how_long = {how_long.part + 1000.0 / hertz, how_long.whole + (before > 0_s ? 0 : 1)};
            }
            furthest = std::max(furthest, milliseconds);
            before = behind;
        }
    }

    [[nodiscard]] std::string text() const {
        return fmt::format(
            "{:5} | {:5.2f} | {:5.1f} | {:5.1f} | {:5.2f} {:5.2f} | {} of {} | {:5.2f} | {:3.0f} || {:4.1f}% "
            "{:3.0f} {:3.0f} {:3.0f}",
            unheard.whole, unfrozen.percent(), freeze.percent(), jumps.mean(), unseen.percent(), unheard.percent(),
            false_ends.part, false_ends.whole, false_own.percent(), own_delay.mean() * 1000 / 60, is_behind.percent(),
            how_far.mean(), furthest, how_long.mean());
    }

private:
    void judge_freezes(const Record& offline, const Record& online, int hertz) {
        const std::int64_t one_frame = std::max(60 / hertz, 1);
        for (const auto& [hit, ticks] : offline.frozen) {
            const std::int64_t seen = online.frozen.contains(hit) ? online.frozen.at(hit) : 0;
            if (hit.victim == 0 && ticks > one_frame) { unfrozen.note(seen <= one_frame); }
            freeze.part += static_cast<double>(std::min(seen, ticks));
            freeze.whole += static_cast<double>(ticks);
        }
    }

    void judge_onsets(const Record& offline, const Record& online) {
        for (const auto& late : Pairing{offline.flashes, online.flashes}.lateness) { unseen.note(!late); }
        const Pairing impacts{offline.impacts, online.impacts};
        for (std::size_t i = 0; i < offline.impacts.size(); ++i) {
            const std::optional<std::int64_t> late = impacts.lateness[i];
            unheard.note(!late);
            if (late && offline.impacts[i].attacker == 0) {
                own_delay = {own_delay.part + static_cast<double>(*late), own_delay.whole + 1};
            }
        }
        for (std::size_t i = 0; i < online.impacts.size(); ++i) {
            if (online.impacts[i].attacker == 0) { false_own.note(!impacts.is_real[i]); }
        }
        for (Onsets Record::* kind : {&Record::stings, &Record::fades}) {
            const Pairing ends{offline.*kind, online.*kind};
            false_ends.part += static_cast<double>(std::ranges::count(ends.is_real, false));
            false_ends.whole +=
                static_cast<double>(std::ranges::count_if(ends.lateness, &std::optional<std::int64_t>::has_value));
        }
    }
};

/// One display, with the match as it is offline, under lag with a presenter, and under lag with a plain View.
struct Seat {
    int hertz;
    brawl::Display display{hertz, 0.5_frames};  // Mid-tick, so that jitter adds no frame to a freeze and takes none.
    BasicPresenter<brawl::room> at_home = {};
    BasicPresenter<brawl::room> shown = {};
    Record offline = {};
    Record online = {};
    Record plain = {};

    void draw(const brawl::Peer& peer, int players) {
        display.during_tick(peer.truth.feel.now(), [&](Fix alpha) {
            const Frame real = at_home.update(peer.truth.feel, alpha);
            offline.look(peer.truth, players, real, real.cues());
            const Frame frame = shown.update(peer.predicted.feel, peer.confirmed(), alpha);
            online.look(peer.predicted, players, frame, frame.cues());
            plain.look(peer.predicted, players, View{peer.predicted.feel, alpha}, {});
        });
    }
};

using Verdicts = std::map<std::string, Verdict>;

/// Plays two minutes, and adds what each display shows to the groups that it is in.
void play_match(const brawl::Rules& rules, std::uint64_t seed, Verdicts& presented, Verdicts& plain) {
    constexpr int ticks = 7200;
    const auto peer = std::make_unique<brawl::Peer>(rules, lag, seed);
    std::vector<Seat> seats;
    for (const int hertz : {30, 60, 144}) { seats.push_back({hertz}); }
    for (int tick = 0; tick < ticks + 150; ++tick) {
        peer->step(tick >= ticks);
        for (Seat& seat : seats) { seat.draw(*peer, rules.players); }
    }
    constexpr const char* keys[] = {"no keys", "good keys", "a counter"};
    for (const Seat& seat : seats) {
        for (const std::string& name :
             {std::string{"all"}, fmt::format("{} players, {:3} Hz", rules.players, seat.hertz),
              std::string{keys[static_cast<int>(rules.keys)]}}) {
            presented[name].add(seat.offline, seat.online, seat.hertz);
            plain[name].add(seat.offline, seat.plain, seat.hertz);
        }
    }
}

struct Season {
    Verdicts presented;
    Verdicts plain;

    explicit Season(int doubt) {
        std::uint64_t seed = 0;
        for (const brawl::Keys keys : {brawl::Keys::none, brawl::Keys::good, brawl::Keys::counter}) {
            for (const int players : {2, 2, 2, 2, 2, 2, 4, 4, 4}) {
                play_match({.players = players, .keys = keys, .doubt = doubt}, ++seed, presented, plain);
            }
        }
        std::string report =
            "hits | % incoming with no freeze | % of freeze | jumps a minute | % unseen, unheard | false "
            "stings and fades | % of own hits false | their ms late || behind: share, mean ms, most, ms a time";
        for (const auto& [name, verdict] : presented) { report += fmt::format("\n{:18} | {}", name, verdict.text()); }
        for (const char* name : {"all", "2 players,  30 Hz", "2 players,  60 Hz"}) {
            report += fmt::format("\nplain View, {} | {}", name, plain.at(name).text());
        }
        MESSAGE(report);
    }
};

void check_whole(const Season& season) {
    for (const auto& [name, verdict] : season.presented) {
        const std::string group = name;
        CAPTURE(group);
        CHECK(verdict.unheard.whole > 2000);
        CHECK(verdict.unfrozen.percent() < 1);
        CHECK(verdict.freeze.percent() > 98);
        // At 30 Hz a dodge alone moves 16 pixels in a frame, and one that is shown late passes for a jump.
        if (name.starts_with("2 players")) { CHECK(verdict.jumps.mean() < (name.ends_with(" 30 Hz") ? 20 : 10)); }
        CHECK(verdict.unseen.percent() < 0.2);
        CHECK(verdict.unheard.percent() < 0.2);
        CHECK(verdict.false_ends.whole > 100);
        CHECK(verdict.false_ends.part == 0);
    }
}

TEST_CASE("under 8 ticks of lag a hit keeps its freeze, its flash and its sound" * doctest::test_suite("soak")) {
    const Season season{0};
    check_whole(season);
    // The measure can tell.
    const Verdict& plain = season.plain.at("all");
    CHECK(plain.unfrozen.percent() > 10);
    CHECK(plain.freeze.percent() < 95);
    CHECK(plain.jumps.mean() > 30);
    CHECK(plain.unseen.percent() > 10);
    CHECK(plain.false_ends.part > 0);
    CHECK(season.presented.at("all").false_own.percent() > 10);
}

TEST_CASE("when doubtful hits wait, one's own are real" * doctest::test_suite("soak")) {
    const Season season{window};
    check_whole(season);
    for (const auto& [name, verdict] : season.presented) { CHECK(verdict.false_own.percent() < 1); }
}

}  // namespace whole_hit

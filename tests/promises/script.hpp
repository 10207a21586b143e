#pragma once

// A seeded match that makes every call that changes a state, in any mix.

#include <cstdlib>
#include <memory>
#include <utility>

#include "values.hpp"

namespace promises {

/// Every table overflows in a match. It has more seats than usual.
inline constexpr Capacity cramped{.shots = 6,
                                  .lasers = 1,
                                  .paused_actors = 3,
                                  .delayed_pauses = 1,
                                  .slow_motions = 2,
                                  .gameplay_cooldowns = 1,
                                  .actor_effects = 12,
                                  .camera_effects = 5,
                                  .screen_effects = 3,
                                  .bursts = 3,
                                  .popups = 3,
                                  .cues = 10,
                                  .held_cues = 3,
                                  .rumbles = 2,
                                  .sound_history = 2,
                                  .cooldowns = 2,
                                  .players = 8,
                                  .cameras = 8,
                                  .plays = 6,
                                  .repeats = 2,
                                  .places = 3};

template <Capacity C>
struct Match {
    BasicState<C> feel;
    Playing plays[24] = {};  ///< Every play that has not been stopped.

    friend bool operator==(const Match&, const Match&) = default;
    static constexpr void fields(auto&& field) {
        field("feel", &Match::feel);
        field("plays", &Match::plays);
    }
};

enum class Verb : std::uint8_t {
    play,
    stop,
    play_sequence,
    sustain,
    set_strength,
    move,
    place,
    hit_pause,
    super_freeze,
    clear_pause,
    add_trauma,
    cue,
    loop,
    stop_loop,
    set_listener,
    lead,
    cut_lead,
    move_origin,
    near_miss,
    meters,
    draw_lots,
    configure,
    forget,
    reset,
    probe,  ///< A hit that can be told from all else.
};

/// Its number decides its arguments.
struct Call {
    Verb verb;
    int number;

    /// Of a `forget`.
    [[nodiscard]] Id actor() const { return number % 5; }
    /// Of a `probe`: its target, its sound, and its key if it has one.
    [[nodiscard]] Id mark() const { return first_mark + number; }
    [[nodiscard]] bool waits_for_confirmation() const { return number % 4 == 0; }

    static constexpr int first_mark = 1000;
};

class Script {
public:
    /// Scripts that differ only in `skin` have the same gameplay.
    explicit Script(std::uint64_t seed, std::uint64_t skin = 0) : seed_{seed}, skin_{skin} {
        Dice rules{seed};
        Dice looks{~seed + (skin << 32)};
        settings_ = any_settings(rules, looks);
        for (int i = 0; i < 6; ++i) { bundles_.push_back(any_bundle(rules, looks)); }
        for (int i = 0; i < 3; ++i) { bundles_.push_back(*presets::all[rules.below(21)].bundle); }
        for (int i = 0; i < 3; ++i) {
            sequence_.beats[i] = {any_bundle(rules, looks), rules.pick({0_s, 50_ms, 400_ms}),
                                  looks.pick<Vec3>({{}, {60, -9}}), rules.pick({1_fx, 0.5_fx})};
        }
        // Leaving some calls out of a match lets the rest build up states that those would clear.
        verbs_.assign(static_cast<std::size_t>(rules.pick({6, 12, 24})), Verb::play);
        for (int verb = 1; verb < static_cast<int>(Verb::probe); ++verb) {
            if (!rules.one_in(3)) { verbs_.push_back(static_cast<Verb>(verb)); }
        }
        verbs_.insert(verbs_.end(), 2, Verb::probe);
        bustle_ = rules.pick({1, 2, 8, 30});
    }

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const std::vector<Bundle>& bundles() const { return bundles_; }

    [[nodiscard]] bool outlasts_reset() const {
        return std::ranges::any_of(bundles_, &Bundle::outlasts_reset) ||
               std::ranges::any_of(sequence_.beats, &Bundle::outlasts_reset, &Beat::bundle);
    }

    template <Capacity C>
    [[nodiscard]] Match<C> start() const {
        return {BasicState<C>{settings_}};
    }

    /// Another `guess` gives calls that never happen, for a peer to mispredict.
    [[nodiscard]] std::vector<Call> calls(std::int64_t tick, std::uint64_t guess = 0) const {
        Dice dice{(seed_ << 24) + (static_cast<std::uint64_t>(tick) << 1) + guess};
        std::vector<Call> made;
        while (dice.below(bustle_ + 8) < bustle_) {
            const Verb verb = verbs_[static_cast<std::size_t>(dice.below(static_cast<int>(verbs_.size())))];
            const bool is_rare = verb == Verb::reset || verb == Verb::probe || verb == Verb::configure;
            if (!is_rare || dice.one_in(1 + bustle_ / 4)) { made.push_back({verb, dice.below(1 << 30)}); }
        }
        // Each of two is sustained for a stretch of steps.
        for (int hand = 0; hand < 2 && std::ranges::count(verbs_, Verb::sustain) > 0; ++hand) {
            Dice stretch{(seed_ << 24) + static_cast<std::uint64_t>(tick / (7 + 20 * hand)) * 4 + guess * 2 +
                         static_cast<std::uint64_t>(hand)};
            if (stretch.one_in(2)) { made.push_back({Verb::sustain, stretch.below(1 << 30)}); }
        }
        return made;
    }

    template <Capacity C>
    void step(Match<C>& match) const {
        match.feel.tick();
        for (const Call call : calls(match.feel.tick_count())) { perform(match, call); }
    }

    template <Capacity C>
    void perform(Match<C>& match, Call call) const {
        const auto number = static_cast<std::uint64_t>(call.number);
        Dice rules{number};
        Dice looks{~number + (skin_ << 32)};
        BasicState<C>& feel = match.feel;
        Playing& playing = match.plays[number % std::size(match.plays)];
        const auto actor = rules.pick<OptionalId>({{}, 0, 1, 2, 3, 4});
        const Duration time = rules.pick({0_s, 1_ms, 3_frames, 150_ms});
        const int seat = rules.pick({0, 0, 0, 1, 3, 6, 9, everyone});
        const Vec3 place = looks.pick<Vec3>({{}, {200}, {-50, 300, 7}});

        switch (call.verb) {
        case Verb::play:
            feel.stop(playing);
            playing = play(feel, call);
            break;
        case Verb::stop: feel.stop(playing); break;
        case Verb::play_sequence:
            feel.stop(playing);
            playing = feel.play(sequence_, keyed_event(rules, looks));
            break;
        case Verb::sustain: {
            const Bundle& bundle = bundles_[number % bundles_.size()];
            Event event = keyed_event(rules, looks);
            event.strength *= Fix{feel.tick_count() % 9} / 8;
            feel.sustain(bundle, event);
            break;
        }
        case Verb::set_strength: feel.set_strength(playing, looks.pick({0_fx, 0.4_fx, 1_fx, 2.5_fx})); break;
        case Verb::move: feel.move(playing, place); break;
        case Verb::place: feel.place(actor, place); break;
        case Verb::hit_pause: actor.given ? feel.hit_pause(actor, time) : feel.hit_pause(time); break;
        case Verb::super_freeze: feel.super_freeze(time, actor, call.actor()); break;
        case Verb::clear_pause: actor.given ? feel.clear_pause(actor) : feel.clear_pause(); break;
        case Verb::add_trauma: {
            const Fix amount = looks.pick({0.2_fx, 0.7_fx, 2_fx, -0.3_fx});
            looks.one_in(2) ? feel.add_trauma(amount) : feel.add_trauma(actor, amount);
            break;
        }
        case Verb::cue: feel.cue(any_cue(looks)); break;
        case Verb::loop: feel.loop(any_cue(looks)); break;
        case Verb::stop_loop: feel.stop_loop(any_cue(looks)); break;
        case Verb::set_listener: feel.set_listener(seat, {place, 50, looks.pick({50, 600})}); break;
        case Verb::lead: feel.lead(seat, place); break;
        case Verb::cut_lead: feel.cut_lead(seat); break;
        case Verb::move_origin: feel.move_origin(place); break;
        case Verb::near_miss: dodge(feel, {seat, {}, {}, rules.one_in(6), actor}, rules); break;
        case Verb::meters:
            feel.add_focus(seat, rules.below(9) - 2);
            feel.add_risk(seat, rules.below(4) - 1);
            (void)feel.spend_focus(seat, rules.pick({Boost::burst, Boost::shield}));
            break;
        case Verb::draw_lots: feel.hit_pause(actor, Duration::ms(feel.rng().below(50))); break;
        case Verb::configure: (void)feel.configure(any_settings(rules, looks)); break;
        case Verb::forget: feel.forget(call.actor()); break;
        case Verb::reset: feel.reset(); break;
        case Verb::probe: feel.play(probe(call), {.target = call.mark(), .key = key_of(call)}); break;
        }
    }

    template <Capacity C>
    Playing play(BasicState<C>& feel, Call call) const {
        Dice rules{static_cast<std::uint64_t>(call.number) << 1};
        Dice looks{~static_cast<std::uint64_t>(call.number) + (skin_ << 32)};
        const auto which = static_cast<std::size_t>(rules.below(static_cast<int>(bundles_.size())));
        const Bundle& bundle = bundles_[which];
        Event event = any_event(rules, looks);
        if (rolls_for_gameplay(bundle)) { event.key = rules.pick({0, call.number}); }
        return feel.play(bundle, event);
    }

    /// Ends all that would last, each by the call that the manual gives for it.
    template <Capacity C>
    static void wind_down(Match<C>& match) {
        BasicState<C>& feel = match.feel;
        for (const Playing playing : match.plays) { feel.stop(playing); }
        for (int id = 0; id < 2; ++id) {
            for (int source = 0; source < 2; ++source) {
                for (const int key : {0, 5}) { feel.stop_loop({.id = id, .source = source, .key = key}); }
            }
        }
        Settings settings = feel.settings();
        settings.trauma.decay = 2;
        settings.lead.spring = {.frequency = 4, .damping = 1};
        REQUIRE(feel.configure(settings));
        for (int camera = 0; camera < settings.cameras; ++camera) { feel.lead(camera, {}); }
    }

private:
    static bool rolls_for_gameplay(const Bundle& bundle) {
        return std::min({bundle.hit_pause.chance, bundle.source_pause.chance, bundle.target_pause.chance,
                         bundle.slow_motion.chance}) < 1;
    }

    /// Its key is among the rules, since it decides a chance and names what is sustained.
    static Event keyed_event(Dice& rules, Dice& looks) {
        Event event = any_event(rules, looks);
        event.key = rules.pick({0, 1 + rules.below(100'000)});
        return event;
    }

    static Cue any_cue(Dice& dice) {
        return {.id = dice.below(2),
                .source = dice.below(2),
                .key = dice.pick({0, 5}),
                .at = dice.pick<Vec3>({{}, {500}}),
                .volume = dice.pick({1_fx, 0.4_fx}),
                .late = dice.pick({Late::play, Late::seek, Late::drop}),
                .confirmed_only = dice.one_in(4),
                .priority = dice.pick({Priority::low, Priority::normal, Priority::high}),
                .copies = static_cast<std::uint8_t>(dice.pick({0, 0, 2}))};
    }

    /// With no key a probe is known by its place, which a move of the origin would change.
    [[nodiscard]] Id key_of(Call probe) const {
        return probe.number % 3 == 0 && std::ranges::count(verbs_, Verb::move_origin) == 0 ? Id{} : probe.mark();
    }

    static Bundle probe(Call call) {
        const bool waits = call.waits_for_confirmation();
        return {.flash = {.duration = 1_frames},
                .sounds = {{.id = call.mark(), .confirmed_only = waits}},
                .confirmed_only = waits,
                .priority = Priority::critical};
    }

    template <Capacity C>
    static void dodge(BasicState<C>& feel, const Ship& ship, Dice& dice) {
        const Vec2 from{dice.below(90), -99};
        const Vec2 to{from.x, dice.pick({0, 99})};
        feel.near_miss(ship, Shot{dice.below(8), dice.below(3), from, to});
        feel.near_miss(ship, Laser{dice.below(2), dice.below(2), {from, to}, {from, to}, 2});
    }

    std::uint64_t seed_;
    std::uint64_t skin_;
    Settings settings_;
    std::vector<Bundle> bundles_;
    Sequence sequence_;
    std::vector<Verb> verbs_;
    int bustle_;
};

/// Its rows that are over count too, which `used()` leaves out.
template <Capacity C>
std::uint32_t actor_rows(const BasicState<C>& feel) {
    return detail::Access::data(feel).cosmetics.actor_effects.rows().size();
}

template <Capacity C>
auto sustained_plays(const BasicState<C>& feel) {
    const auto& data = detail::Access::data(feel);
    return std::ranges::count_if(data.cosmetics.plays.rows(), [](const auto& row) { return row.is_sustained(); }) +
           std::ssize(data.gameplay.leases.rows());
}

/// Calls `test(seed)` for `usual` seeds, times THWACK_EFFORT if that is set.
void for_seeds(int usual, auto test) {
    const char* effort = std::getenv("THWACK_EFFORT");
    const int count = usual * (effort != nullptr ? std::stoi(effort) : 1);
    for (std::uint64_t seed = 0; std::cmp_less(seed, count); ++seed) {
        CAPTURE(seed);
        test(seed);
    }
}

/// The same with a script and its match, which is cramped for every other seed.
void for_matches(int usual, auto test) {
    for_seeds(usual, [&test](std::uint64_t seed) {
        const Script script{seed};
        seed % 2 == 0 ? test(script, script.start<Capacity{}>(), seed) : test(script, script.start<cramped>(), seed);
    });
}

}  // namespace promises

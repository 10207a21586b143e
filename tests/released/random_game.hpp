#pragma once

// A game that makes every gameplay call at random, through the API of version 1.0 and the changelog's upgrade steps.
// The fixtures hold what it saw under that version, so never change what it does.

#include <thwack/thwack.hpp>

namespace released {

using namespace thwack;

inline constexpr int actors = 6;

/// Whether a game keeps clear of the results that the changelog lists as corrected.
enum class Corrections : std::uint8_t { met, avoided };

class RandomGame {
public:
    RandomGame(std::uint64_t seed, Corrections corrections)
        : dice_{seed, 77}, avoids_{corrections == Corrections::avoided}, forgets_{!avoids_ || seed % 2 == 0} {}

    /// One step. A stretch of calls is followed by a calm one, so that long effects get to end.
    void step(State& feel) {
        feel.tick();
        if (feel.tick_count() % 400 >= 300) { return; }
        if (one_in(9)) { play(feel); }
        if (one_in(11)) {
            Bundle preset = *presets::all[dice_.below(21)].bundle;
            if (avoids_ && preset.slow_motion.duration > 0_s && one_in(2)) { preset.hit_pause = {}; }
            if (avoids_ && preset.hit_pause.duration > 0_s) { preset.slow_motion = {}; }
            if (!avoids_) { preset.slow_motion.after_pause = false; }
            feel.play(preset, event());
        }
        if (one_in(6)) { call(feel); }
        if (one_in(3)) { dodge(feel); }
    }

private:
    bool one_in(std::uint32_t odds) { return dice_.below(odds) == 0; }
    int below(std::uint32_t bound) { return static_cast<int>(dice_.below(bound)); }
    Duration up_to(std::uint32_t ms) { return Duration::ms(dice_.below(ms)); }
    Duration sometimes(std::uint32_t ms) { return one_in(2) ? up_to(ms) : Duration{}; }
    Fix chance() { return one_in(2) ? 1_fx : dice_.between(0_fx, 1_fx); }
    OptionalId someone() { return one_in(5) ? OptionalId{} : OptionalId{below(actors)}; }
    Vec2 point(Fix range) { return {dice_.between(-range, range), dice_.between(-range, range)}; }

    Event event() {
        return {.source = someone(),
                .target = someone(),
                .at = point(300_fx),
                .direction = point(1_fx),
                .strength = dice_.between(-0.2_fx, 2_fx),
                .key = one_in(2) ? dice_.next() : 0,
                .amount = dice_.between(0_fx, 40_fx),
                .player = below(5) - 1};
    }

    Pause pause(std::uint32_t ms) {
        if (one_in(2)) { return {}; }
        return {up_to(ms), sometimes(4), up_to(2 * ms), one_in(2), sometimes(150), chance(), one_in(3) ? 300_ms : 0_s};
    }

    void play(State& feel) {
        Bundle bundle{.id = below(3), .hit_pause = pause(40), .source_pause = pause(150), .target_pause = pause(200)};
        if (avoids_ && forgets_) { bundle.source_pause.cooldown = bundle.target_pause.cooldown = {}; }
        if (one_in(3)) {
            if (avoids_) { bundle.hit_pause = {}; }
            bundle.slow_motion = {
                dice_.between(0_fx, 1_fx), up_to(400), sometimes(100), sometimes(100), sometimes(100), chance(),
                one_in(3) ? 500_ms : 0_s};
        }
        if (!avoids_) { bundle.slow_motion.after_pause = false; }
        const Playing playing = feel.play(bundle, event());
        if (!avoids_ || bundle.slow_motion.rise == 0_s) { last_ = playing; }
    }

    void call(State& feel) {
        const int actor = below(actors);
        const int player = below(4);
        const Duration duration = up_to(200);
        switch (dice_.below(13)) {
        case 0: feel.hit_pause(duration / 4); break;
        case 1: feel.hit_pause(actor, duration); break;
        case 2: feel.super_freeze(duration, actor, player); break;
        case 3: feel.clear_pause(); break;
        case 4: feel.clear_pause(actor); break;
        case 5: forgets_ ? feel.forget(actor) : feel.clear_pause(actor); break;
        case 6: feel.stop(last_); break;
        case 7: feel.slow_motion(dice_.between(0_fx, 1_fx), duration); break;
        case 8: feel.add_focus(player, below(20) - 4); break;
        case 9: (void)feel.spend_focus(player, one_in(2) ? Boost::burst : Boost::shield); break;
        case 10: feel.add_risk(player, below(4) - 1); break;
        case 11: feel.add_trauma(feel.rng().between(0_fx, 1_fx)); break;
        default: {
            Settings settings = feel.settings();
            settings.near_miss.pay = one_in(2) ? Pay::on_entry : Pay::on_exit;
            settings.focus.full = 20 + below(10);
            (void)feel.configure(settings);
        }
        }
    }

    void dodge(State& feel) {
        const Ship ship{below(4), point(20_fx), point(20_fx), one_in(8), someone()};
        // In version 1.0, a slot past the capacity never paid.
        const Shot shot{below(270), below(3), point(120_fx), point(120_fx), dice_.between(0_fx, 5_fx)};
        if (shot.slot.value < 256) { feel.near_miss(ship, shot); }
        if (one_in(4)) {
            const Segment beam{point(120_fx), point(120_fx)};
            const Laser laser{below(9), below(2), beam, {beam.start + point(9_fx), beam.end}, 2_fx};
            if (laser.slot.value < 8) { feel.near_miss(ship, laser); }
        }
    }

    Rng dice_;
    bool avoids_;
    bool forgets_;  // A game that avoids corrections then gives its actors no cooldowns.
    Playing last_;
};

}  // namespace released

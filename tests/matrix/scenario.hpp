#pragma once

// One run through every module. It uses no library function, so it also runs in a compiler and on bare WebAssembly.

#include <thwack/thwack.hpp>

#include "../walks.hpp"

namespace scenario {

using namespace thwack;

struct Hashes {
    std::uint64_t state = 0;
    std::uint64_t saved = 0;
    std::uint64_t viewed = 0;

    friend constexpr bool operator==(const Hashes&, const Hashes&) = default;
};

inline constexpr int long_run = 3000;
inline constexpr int short_run = 4;

/// These only show that nothing has changed. If a change to them is meant, raise `simulation_version`.
inline constexpr Hashes pinned_long{0xFB6E778F6E37CC2C, 0x30CD89035ECD71B4, 0x230461A8A5F59979};
inline constexpr Hashes pinned_short{0x619E30D757883C77, 0xA1FE45CFC5899BEF, 0x67ACED37D702B554};

inline constexpr Settings settings{
    .seed = 2026, .tick_rate = 165, .cameras = 2, .near_miss = {.across = 50_fx, .laser_cooldown = 100_ms}};

/// The channels that no preset uses.
inline constexpr Bundle oddities{
    .hit_pause = {.duration = 1_frames, .delay = 3_frames, .chance = 0.5_fx},
    .source_pause = {.duration = 2_frames, .per_amount = 0.1_frames, .cooldown = 1_s},
    .target_pause = {.duration = 3_frames, .scales = true},
    .shake = {.amplitude = 3_fx,
              .duration = endless,
              .rise = 100_ms,
              .axes = {1_fx, 1_fx, 1_fx},
              .style = ShakeStyle::jitter},
    .trauma = {.amount = 0.3_fx, .delay = 2_frames},
    .kick = {.distance = 5_fx, .duration = 200_ms, .ease = Ease::out_elastic, .clock = Clock::world},
    .blink = {.duration = 300_ms},
    .sounds = {{.id = 1, .loop = 1_s}, {.id = 2, .confirmed_only = true}},
    .confirmed_only = true,
};

/// Curves, parameters, the rarer shakes, and particles and popups that stream, spin and follow.
inline constexpr Bundle extras{
    .shake = {.amplitude = 4, .duration = 300_ms, .aimed = true, .adds = true},
    .kick = {.distance = 6, .duration = 250_ms, .ease = Curve::keys({{0, 0, -4.9}, {0.2, 0, 8.25}, {1, 0, -0.25}})},
    .zoom = {.amount = 0.1, .duration = 400_ms, .ease = Curve::out_elastic(2, 0.5)},
    .flash = {.duration = 200_ms, .ease = Curve::steps(3)},
    .shudder = {.amplitude = 2, .duration = 200_ms, .axes = {0, 1}, .rotation = {.z = 0.1}, .style = ShakeStyle::wave},
    .knockback = {.distance = 9, .duration = 200_ms, .ease = CubicBezier{0.2, 1.4, 0.6, 1}},
    .bounce = {.amount = 0.3, .spring = SpringSettings::from_stiffness(170, 9, 1, 0.01)},
    .squash = {.amount = 0.2, .duration = 200_ms, .ease = Curve::in_out_back(3)},
    .bursts = {{.count = 30, .duration = 200_ms, .clock = Clock::actor, .label = 4, .spin = 9, .over = 150_ms},
               {.count = 40, .duration = 100_ms, .over = endless, .follows = true}},
    .popup = {.duration = 600_ms, .overlap = Overlap::sum, .spin = 2, .follows = true},
    .parameters = {{.id = 1, .amount = 2, .duration = 300_ms, .noise = 9},
                   {.id = 2, .amount = -1, .duration = 1_s, .spring = classic_bounce, .adds = true}},
    .shake_layers = {{.amplitude = 1, .duration = 200_ms, .frequency = 3, .adds = true}},
};

/// Gameplay that repeats on an actor's clock, fast time, turns, opacity and taps.
inline constexpr Bundle twitches{
    .hit_pause = {.duration = 1_frames},
    .slow_motion = {.scale = 1.5, .duration = 100_ms},
    .camera_turn = {.angle = 0.05},
    .turn = {.angle = -0.3},
    .opacity = {.to = 0.2, .duration = 150_ms},
    .sounds = {{.id = 3, .copies = 1, .length = 500_ms, .cuts_oldest = true}},
    .rumble = {.high = 1, .duration = 150_ms, .fall = 90_ms, .every = 40_ms},
    .repeat = {.every = 210_ms, .count = 3, .strength_jitter = 0.5},
    .clock = Clock::actor,
};

constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t scalar) {
    return (hash ^ scalar ^ (scalar >> 32)) * 0x100000001B3;
}

/// FNV-1a over a value's scalars: nothing in common with the checksum that it sits beside.
constexpr void absorb(std::uint64_t& hash, const auto& value) {
    auto add = [&hash](std::uint64_t scalar, unsigned /*bytes*/) { hash = mixed(hash, scalar); };
    walks::each_scalar(value, add);
}

class Run {
public:
    State feel{settings};

    constexpr Hashes play(int ticks, std::span<std::byte> buffer) { return advance(ticks).finish(buffer); }

    constexpr Run& advance(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            feel.tick();
            trigger(tick);
            if (tick > short_run) { steer(tick); }
            dodge(tick);
            compute(tick);
            look(tick);
            present(tick);
            if (ticks > short_run || tick == ticks - 1) {
                absorb(hashes_.state, checksum(feel) ^ (gameplay_checksum(feel) >> 1));
            }
        }
        return *this;
    }

    constexpr Hashes finish(std::span<std::byte> buffer) {
        absorb(hashes_.state, fingerprint(feel, oddities) ^ (lobby_fingerprint(feel, oddities) >> 1));
        // A span's iterators would use up the steps that a compiler allows.
        const std::byte* const end = buffer.data() + save(feel, buffer).size();
        for (const std::byte* byte = buffer.data(); byte != end; ++byte) {
            hashes_.saved = mixed(hashes_.saved, static_cast<std::uint64_t>(*byte));
        }
        return hashes_;
    }

private:
    // Braces fix the order of the draws. Function arguments would not.
    constexpr Fix number(Fix range) { return feel.rng().between(-range, range); }
    constexpr Vec2 point(Fix range) { return {number(range), number(range)}; }

    constexpr void trigger(int tick) {
        const Event event{.source = tick % 4,
                          .target = tick % 3,
                          .at = point(200_fx),
                          .direction = point(1_fx),
                          .strength = 1_fx + number(0.5_fx),
                          .key = tick % 2 * tick,
                          .amount = tick % 5 == 0 ? tick * 7'000'000'019 : tick % 40,
                          .player = tick % 2,
                          .camera = tick % 3 == 0 ? 1 : everyone};
        if (tick % 53 == 1) { streaming_ = feel.play(extras, event); }
        if (tick % 53 == 40) { feel.stop(streaming_); }
        if (tick % 130 == 9) { feel.move_origin(point(500_fx)); }
        if (tick % 170 == 60) { feel.cut_lead(0); }
        if (tick % 7 == 1) { feel.play(*presets::all[(tick / 7 + 1) % 21].bundle, event); }
        if (tick % 97 == 2) { sustained_ = feel.play(oddities, event); }
        if (tick % 97 == 90) { feel.stop(sustained_); }
        if (tick % 200 == 3) { feel.super_freeze(3_frames, 1); }
        if (tick % 700 == 400) { feel.reset(); }
        if (tick % 300 == 50) { feel.forget(2); }
        if (tick % 40 == 0) {
            feel.lead(0, point(300_fx));
            feel.set_listener(1, {point(100_fx), 50_fx, 400_fx});
            feel.add_trauma(3, 0.4_fx);
            feel.add_risk(0);
        }
        if (tick % 500 == 250) {
            Settings changed = settings;
            changed.space = tick % 1000 == 250 ? Space::volume : Space::plane;
            changed.trauma_clock = static_cast<Clock>(tick / 500 % 3);
            changed.pauses_wait = tick % 1000 == 250;
            changed.whole_pixels = tick == 1250;
            changed.lead.spring = SpringSettings::from_bounce(500_ms, 0.2, tick / 500 * 0.05_fx);
            changed.near_miss.pay = tick % 1000 == 250 ? Pay::on_exit : Pay::on_entry;
            absorb(hashes_.viewed, feel.configure(changed).refusal());
            absorb(hashes_.viewed, feel.spend_focus(1, Boost::shield).refusal());
        }
    }

    /// Plays that are held, changed, repeated and sequenced.
    constexpr void steer(int tick) {
        const Fix share = Fix{tick % 64} / 63;
        if (tick % 2 == 0) { feel.place(tick % 3, point(300_fx)); }
        if (tick % 150 < 90) {
            feel.sustain(presets::charge, {.source = 1, .strength = share, .pitch = semitones(share)});
        }
        if (tick % 600 < 400) { feel.sustain(presets::heartbeat, {.target = 2, .player = 1}); }
        if (tick % 450 == 20) { dying_ = feel.play(presets::boss_death, {.source = 0, .delay = 30_ms}); }
        if (tick % 45 == 5) { feel.set_strength(dying_, share); }
        if (tick % 70 == 5) { feel.move(streaming_, point(100_fx)); }
        if (tick % 310 == 9) { feel.play(twitches, {.target = 3}); }
        absorb(hashes_.viewed, feel.playing(dying_));
    }

    constexpr void dodge(int tick) {
        const Fix range = tick % 5 == 4 ? Fix::highest() : 90_fx;
        const Ship ship{.player = tick % 4, .from = point(20_fx), .to = point(20_fx)};
        const Shot shots[] = {{tick % 300, tick / 50, point(range), point(range), 2_fx}};
        feel.near_miss(ship, shots, {}, [this](const NearMiss& reward) { absorb(hashes_.viewed, reward); });
        if (tick % 3 == 0) {
            feel.near_miss(ship,
                           Laser{tick % 8, tick / 400, {point(90_fx), point(90_fx)}, {point(90_fx), point(90_fx)}});
        }
    }

    constexpr void compute(int tick) {
        const Vec2 v = point(tick % 2 == 0 ? Fix::highest() : 4_fx);
        const Fix t = abs(number(1_fx));
        const Time now = feel.now();
        Spring spring{{1_fx + t * 9, Fix{tick % 5} / 2, tick % 3 * t}};
        spring.set_target({}, v.x);
        if (tick % 4 == 3) { spring.turn_to({}, v.y); }
        if (tick % 25 == 0) { score_.retarget(now, v.x.raw() * std::int64_t{tick} * 1'000'003); }
        absorb(hashes_.viewed, score_.value(now));
        absorb(hashes_.viewed, spring.ends_at());
        Tween<Vec2> tween{{.to = v,
                           .duration = 1_s,
                           .ease = static_cast<Ease>(tick % 32),
                           .loops = endless_loops,
                           .yoyo = Yoyo::flip}};
        Keyframes<Color, 2> colors{{.keys = {{0xFF8000FF, 5_s}, {"#0080FF00", 9_s, CubicBezier{t, 2_fx, 0.5_fx, -t}}}}};
        Punch<Fix> punch{{v.y, 20_s, 50}};
        tween.start({});
        colors.start({});
        punch.start({});
        const Fix results[] = {sin(v.x),
                               cos(v.x),
                               atan2(v.y, v.x),
                               sqrt(v.x),
                               exp2(v.y),
                               length(v),
                               v.x / v.y,
                               normalized(v).x,
                               noise(9, now, v.x),
                               spring.value(at(t)),
                               spring.velocity(at(t)),
                               tween.value(now).y,
                               punch.value(now)};
        absorb(hashes_.viewed, results);
        absorb(hashes_.viewed, colors.value(now));
        absorb(hashes_.viewed, tween.just_passed(1_s * t / 2, now, 100_ms));
        presses_.advance(feel.dt(1));
        presses_.press(tick % 11);
        absorb(hashes_.viewed, presses_);
    }

    static constexpr Time at(Fix seconds) { return Time{} + 1_s * seconds; }

    constexpr void draw(const View& view) {
        std::uint64_t& hash = hashes_.viewed;
        for (int i = 0; i < 4; ++i) {
            absorb(hash, view.camera(i));
            absorb(hash, view.actor(i));
            absorb(hash, view.rumble(i));
            absorb(hash, view.parameter(i));
            absorb(hash, view.parameter(1, i));
        }
        absorb(hash, view.screen());
        absorb(hash, view.screen(1));
        view.particles([&hash](const Particle& particle) { absorb(hash, particle); });
        // As floats too, which vectors convert. Only their bits are read.
        float across[24] = {};
        float sizes[24] = {};
        absorb(hash, std::uint64_t{view.particles({.x = across, .size = sizes})});
        for (int i = 0; i < 24; ++i) {
            absorb(hash, std::bit_cast<std::uint32_t>(across[i]) ^ std::bit_cast<std::uint32_t>(sizes[i]));
        }
        view.popups([&hash](const PopupView& popup) { absorb(hash, popup); });
    }

    constexpr void look(int tick) {
        draw(View{feel, Fix{tick % 4} / 3, {.shake = 0.75_fx, .limit_flashes = tick % 2 == 0}});
        cues_.update(feel, Window{8}, [this](const CueEvent& event) { absorb(hashes_.viewed, event); });
    }

    /// Only every third tick is drawn, so that effects come late. Some frames show a hit that is then taken back or
    /// moved.
    constexpr void present(int tick) {
        if (tick % 3 != 0) { return; }
        State guess = feel;
        if (tick % 30 < 6) {
            guess.play(presets::light_hit, {.source = 0, .target = 1, .key = tick / 30 % 2 * tick / 30});
        }
        draw(shown_.update(guess, Window{8}, 0.25_fx, {.limit_flashes = tick % 1000 < 500}));
        absorb(hashes_.viewed, shown_.counts());
    }

    Hashes hashes_;
    Playing sustained_;
    Playing streaming_;
    Playing dying_;
    Tween<std::int64_t> score_{{.duration = 300_ms, .ease = Ease::out_cubic}};
    InputBuffer presses_;
    BasicCuePresenter<120> cues_;
    ViewPresenter shown_;
};

constexpr Run run_for(int ticks) {
    Run run;
    run.advance(ticks);
    return Run{run};
}

constexpr Hashes hashes_of(Run run) {
    std::byte buffer[State::max_save_size] = {};
    return run.finish(buffer);
}

constexpr Hashes hashes_after(int ticks) { return hashes_of(run_for(ticks)); }

}  // namespace scenario

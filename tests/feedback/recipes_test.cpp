// The conversions of docs/porting.md, against models in double of what the other programs work out.

#include "../motion/formulas.hpp"

namespace recipes {

/// One side of DOTween's elastic, `seconds` before or after the moment at which it swings furthest.
double dotween_ring(double seconds, double duration, double amplitude, double period) {
    const double angle = tau * seconds / period - std::asin(1 / amplitude);
    return amplitude * std::exp2(-10 * std::abs(seconds) / duration) * std::sin(angle);
}

/// How often `value`, over 0 to 1, goes from one side of zero to the other.
int crossings(auto value) {
    int count = 0;
    double last = 0;
    for (int i = 0; i < 1000; ++i) {
        const double now = value(i / 1000.0);
        count += now * last < 0 ? 1 : 0;
        last = now == 0 ? last : now;
    }
    return count;
}

struct ReactSpring {
    double tension = 0;
    double friction = 0;
    double mass = 1;
    double speed = 0;  ///< For each millisecond.
};

/// The furthest that a spring gets from react-spring's steps of 1 ms, as both go from 100 to 0.
double worst_gap(const SpringSettings& settings, ReactSpring model) {
    Spring spring{settings};
    spring.release({}, 100, Fix::from_double(model.speed * 1000));
    double position = 100;
    double worst = 0;
    for (int ms = 1; ms <= 2000; ++ms) {
        model.speed -= (model.tension * position / 1e6 + model.friction * model.speed / 1e3) / model.mass;
        position += model.speed;
        worst = std::max(worst, error(spring.value(at(1_ms * ms)), position));
    }
    return worst;
}

constexpr Settings in_metres{.pixel = 0.02, .up = {0, 1, 0}, .space = Space::volume};

TEST_CASE("DOTween's elastic has its period in seconds and an amplitude of 1.70158, and its yoyo rewinds") {
    Tween<Fix> slide{
        {.to = 90, .duration = 2_s, .ease = Curve::out_elastic(1.5, 0.4 / 2), .loops = 4, .yoyo = Yoyo::rewind}};
    slide.start({});
    for (int ms = 10; ms < 8000; ms += 20) {
        const double into_leg = (ms / 2000 % 2 == 0 ? ms % 2000 : 2000 - ms % 2000) / 1000.0;
        CHECK(error(slide.value(at(1_ms * ms)), 90 * (1 + dotween_ring(into_leg, 2, 1.5, 0.4))) < 0.02);
    }
    CHECK(slide.ends_at() == at(8_s));

    for (int i = 1; i < 64; ++i) {
        const Fix t = Fix{i} / 64;
        const double seconds = 2 * t.to_double();
        CHECK(error(Curve::out_elastic(1.70158, 0.3)(t), 1 + dotween_ring(seconds, 2, 1.70158, 0.6)) < 0.0002);
        CHECK(error(Curve::in_elastic(1, 0.3)(t), -dotween_ring(seconds - 2, 2, 1, 0.6)) < 0.0002);
        const double ring = dotween_ring(2 * seconds - 2, 2, 1, 0.9) / 2;
        CHECK(error(Curve::in_out_elastic(1, 0.45)(t), i < 32 ? -ring : 1 + ring) < 0.0002);
    }
}

TEST_CASE("a punch crosses zero as often as DOTween's, with two swings fewer than that has stops") {
    for (const int stops : {2, 5, 10}) {
        // DOTween visits that many points: on alternate sides and ever nearer, and the last at rest.
        const auto theirs = [stops](double t) {
            const int stop = static_cast<int>(t * stops);
            return stop == stops - 1 ? 0 : std::pow(-1, stop) * (stops - stop);
        };
        Punch<Fix> punch{{.amount = 8, .duration = 1_s, .swings = stops - 2}};
        punch.start({});
        const auto ours = [&punch](double t) { return punch.value(at(1_s * Fix::from_double(t))).to_double(); };
        CHECK(crossings(ours) == crossings(theirs));
    }
}

TEST_CASE("Cinemachine's constant layers are waves of half their amplitude, and its gain is the strength") {
    const auto pitch = [](Fix degrees, Fix hertz) {
        return Shake{.duration = endless,
                     .frequency = hertz,
                     .rotation = {degrees / 2 / 57.296},
                     .style = ShakeStyle::wave,
                     .adds = true};
    };
    State feel{in_metres};
    feel.play({.shake = pitch(7, 0.15), .shake_layers = {pitch(4, 0.8), pitch(1, 1.2)}}, {.strength = 1.5});
    for (int tick = 0; tick < 200; ++tick, feel.tick()) {
        const auto layer = [tick](double degrees, double hertz) {
            return degrees / 2 * std::cos(tau * hertz * tick / 60);
        };
        const double degrees = 1.5 * (layer(7, 0.15) + layer(4, 0.8) + layer(1, 1.2));
        CHECK(error(View{feel}.camera().rotation.x, degrees * tau / 360) < 0.0001);
    }
}

TEST_CASE("a kick is Cinemachine's recoil times its velocity, and a listener is its linear decay") {
    constexpr int radius = 5;
    constexpr int dissipation = 20;
    for (const int distance : {0, 5, 10, 24, 30}) {
        State feel{in_metres};
        feel.set_listener(0, {.inner = radius, .outer = radius + dissipation});
        feel.play(
            {.kick = {.distance = 0.5 / 0.02, .duration = 200_ms, .ease = Curve::keys({{0, 1, -3.2}, {1, 0, 0}})}},
            {.at = {0, 0, distance}, .direction = {0, -1, 0}});
        const double share = std::clamp(1 - static_cast<double>(distance - radius) / dissipation, 0.0, 1.0);
        for (int tick = 0; tick < 14; ++tick, feel.tick()) {
            const double shape = formulas::hermite(tick / 12.0, {{0, 1, -3.2}, {1, 0, 0}});
            CHECK(error(View{feel}.camera().world_offset.y, -0.5 * shape * share) < 0.0002);
        }
    }
}

TEST_CASE("a spring with no mass is within 1% of Cinemachine's damping") {
    for (const Fix damping : {0.25_fx, 0.5_fx, 1_fx, 3_fx, 20_fx}) {
        CAPTURE(damping);
        Spring follow{SpringSettings::from_stiffness(4.605, damping, 0)};
        follow.set_target({}, 100);
        for (int i = 0; i <= 400; ++i) {
            const Duration time = 1_s * damping * i / 200;
            CHECK(error(follow.value(at(time)), 100 * (1 - std::pow(0.01, i / 200.0))) < 1);
        }
        CHECK(error(follow.value(at(1_s * damping)), 99) < 0.05);
    }
}

TEST_CASE("react-spring's configs are followed within 1% of the move") {
    for (const auto& [tension, friction] :
         {std::pair{170, 26}, {120, 14}, {180, 12}, {210, 20}, {280, 60}, {280, 120}}) {
        CAPTURE(friction);
        CHECK(worst_gap(SpringSettings::from_stiffness(tension, friction), {1.0 * tension, 1.0 * friction}) < 1);
    }
    CHECK(worst_gap(SpringSettings::from_stiffness(170, 26, 3), {170, 26, 3, 0.5}) < 1);

    constexpr double period = 0.8;
    constexpr double ratio = 0.4;
    CHECK(worst_gap({.frequency = 1 / period, .damping = ratio},
                    {std::pow(tau / period, 2), 2 * tau * ratio / period}) < 1);
}

TEST_CASE("a wave at a sixth of MUGEN's freq is its envshake at a phase of 90") {
    for (const int freq : {60, 90, 120, 170}) {
        State feel;
        feel.shake({.amplitude = -4,
                    .duration = 10_frames,
                    .fall = 0_s,
                    .frequency = Fix{freq} / 6,
                    .axes = {0, 1},
                    .style = ShakeStyle::wave});
        for (int tick = 0; tick < 12; ++tick, feel.tick()) {
            const double expected = tick < 10 ? -4 * std::sin((90 + freq * tick) * tau / 360) : 0;
            CHECK(error(View{feel}.camera().offset.y, expected) < 0.0002);
        }
    }
}

TEST_CASE("two freezes are MUGEN's SuperPause with a movetime, and a pausetime waits it out") {
    State feel{{.pauses_wait = true}};
    feel.play({.source_pause = {.duration = 8_frames}, .target_pause = {.duration = 12_frames}}, a_hit);
    feel.super_freeze(30_frames);
    feel.super_freeze(10_frames, 3);
    for (int step = 1; step <= 45; ++step) {
        CAPTURE(step);
        feel.tick();
        CHECK(feel.paused(1) == (step <= 30 + 8));
        CHECK(feel.paused(2) == (step <= 30 + 12));
        CHECK(feel.paused(3) == (step > 10 && step <= 30));
    }
}

}  // namespace recipes

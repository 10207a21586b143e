#include "../support.hpp"

static_assert(std::has_unique_object_representations_v<Spring> && std::has_unique_object_representations_v<Spring2> &&
              std::has_unique_object_representations_v<Spring3>);

TEST_CASE("a critically damped 5 Hz spring released from 1 is at 0.178974 after 0.1 s") {
    Spring spring{{.frequency = 5_fx, .damping = 1_fx}};
    spring.release({}, 1_fx);
    CHECK(error(spring.value(at(100_ms)), 0.178974) <= lsb);
}

TEST_CASE("a spring follows a fine numerical integration at every damping") {
    for (const Fix damping : {0_fx, 0.213_fx, 0.9_fx, 0.99998_fx, 1_fx, 1.00002_fx, 1.5_fx, 20_fx}) {
        CAPTURE(damping);
        Spring spring{{.frequency = 3_fx, .damping = damping}};
        spring.set_target({}, 10_fx);
        spring.kick({}, -40_fx);
        const double omega = 3 * tau;
        const auto pull = [&](double x, double v) {
            return omega * omega * (10 - x) - 2 * damping.to_double() * omega * v;
        };
        double x = 0;
        double v = -40;
        for (int ms = 0; ms < 1500; ++ms) {
            REQUIRE(error(spring.value(at(Duration::ms(ms))), x) < 1.5e-4);
            REQUIRE(error(spring.velocity(at(Duration::ms(ms))), v) < 3e-3);
            for (int i = 0; i < 200; ++i) {
                constexpr double h = 5e-6;
                const double half_v = v + pull(x, v) * h / 2;
                v += pull(x + v * h / 2, half_v) * h;
                x += half_v * h;
            }
        }
    }
}

TEST_CASE("the classic bounce has the decay and the pitch of its recurrence") {
    // The recurrence's matrix has determinant 0.8 and trace 1.56.
    const double decay = -std::log(0.8) / 2 * 60;
    const double turning = std::acos(1.56 / 2 / std::sqrt(0.8)) * 60;
    CHECK(error(classic_bounce.frequency, std::hypot(decay, turning) / tau) < 0.05);
    CHECK(error(classic_bounce.damping, decay / std::hypot(decay, turning)) < 0.001);
}

TEST_CASE("a spring to the left mirrors a spring to the right") {
    for (const Fix damping : {0.2_fx, 1_fx, 3_fx}) {
        Spring2 spring{{.damping = damping}};
        spring.set_target({}, {9000_fx, -9000_fx});
        for (int ms = 0; ms < 2000; ++ms) {
            REQUIRE(spring.value(at(Duration::ms(ms))).x == -spring.value(at(Duration::ms(ms))).y);
        }
    }
}

TEST_CASE("retargeting keeps position and velocity") {
    Spring2 spring{classic_bounce};
    spring.set_target({}, {100_fx, -30_fx});
    const Spring2 before = spring;
    spring.set_target(at(70_ms), {-5_fx, 5_fx});
    CHECK(spring.value(at(70_ms)) == before.value(at(70_ms)));
    CHECK(spring.velocity(at(70_ms)) == before.velocity(at(70_ms)));
    CHECK(length(spring.value(at(70.01_ms)) - before.value(at(70.01_ms))) < 0.001_fx);
}

TEST_CASE("a spring comes to exact rest with no jump") {
    for (const Fix damping : {0.1_fx, 0.99_fx, 1_fx, 4_fx}) {
        Spring spring{{.frequency = 5_fx, .damping = damping}};
        CHECK(spring.at_rest({}));
        spring.set_target({}, -369_fx);
        Time now;
        while (!spring.at_rest(now + 1_ms)) { now += 1_ms; }
        CHECK(now < at(10_s));
        CHECK(abs(spring.value(now) + 369_fx).raw() <= 1);
        CHECK(spring.value(now + 1_ms) == -369_fx);
        CHECK(spring.velocity(at(endless)) == 0_fx);
    }
}

TEST_CASE("no frequency, damping or time takes a spring past where it was released") {
    for (const Fix frequency : edge_values) {
        for (const Fix damping : edge_values) {
            Spring spring{{frequency, damping}};
            spring.release({}, 1000_fx);
            Spring extreme{{frequency, damping}, Fix::lowest()};
            extreme.set_target(at(-endless), Fix::highest());
            for (const Duration age : edge_durations) {
                REQUIRE(abs(spring.value(at(age))) <= 1000.02_fx);
                extreme.kick(at(age), Fix::highest());
            }
            CHECK(extreme.target() == Fix::highest());
        }
    }
}

namespace {

/// The textbook solution for a spring that is let go at 1.
double let_go(const SpringSettings& spring, double seconds) {
    const double zeta = spring.damping.to_double();
    const double phase = spring.frequency.to_double() * tau * seconds;
    if (spring.damping == 1_fx) { return (1 + phase) * std::exp(-phase); }
    const double root = std::sqrt(std::abs(1 - zeta * zeta));
    if (zeta < 1) { return std::exp(-zeta * phase) * (std::cos(root * phase) + zeta / root * std::sin(root * phase)); }
    return ((root + zeta) * std::exp((root - zeta) * phase) + (root - zeta) * std::exp(-(root + zeta) * phase)) /
           (2 * root);
}

}  // namespace

// (1 + x) / e^x is 0.001 at x = 9.2334, which is 2.0993 Hz over 0.7 s.
static_assert(abs(SpringSettings::from_settling_time(700_ms).frequency - 2.0993_fx) < 0.002_fx);

TEST_CASE("a spring that is given a settling time last leaves a thousandth of its way just before then") {
    for (const Duration duration : {50_ms, 700_ms, 10_s}) {
        for (const Fix bounce : {-1_fx, -0.5_fx, -0.01_fx, 0_fx, 0.01_fx, 0.15_fx, 0.3_fx, 0.6_fx, 0.9_fx, 1_fx}) {
            INFO(duration, " with a bounce of ", bounce);
            const auto settings = SpringSettings::from_settling_time(duration, bounce, 300_fx);
            const double seconds = duration.to_double();
            double last_outside = 0;
            for (int i = 0; i < 20000; ++i) {
                const double time = seconds * i / 10000;
                if (std::abs(let_go(settings, time)) > 0.001) { last_outside = time; }
            }
            CHECK(last_outside <= seconds);
            CHECK(last_outside > seconds * 0.999 - 0.0005);

            Spring spring{settings};
            spring.set_target({}, 300_fx);
            CHECK(!spring.at_rest(at(duration * 0.999_fx - 1_ms)));
            CHECK(spring.at_rest(at(duration)));
        }
    }
}

TEST_CASE("a settling time of nothing is always at the target, and with no distance there is no tolerance") {
    CHECK(SpringSettings::from_settling_time(0_s).frequency == 0_fx);
    CHECK(SpringSettings::from_settling_time(-1_s, 0.5_fx).frequency == 0_fx);
    CHECK(SpringSettings::from_settling_time(endless).frequency > 0_fx);
    CHECK(SpringSettings::from_settling_time(Duration::from_flicks(1)).frequency == Fix::highest());
    CHECK(SpringSettings::from_settling_time(1_s, 0.25_fx).damping == 0.75_fx);
    CHECK(SpringSettings::from_settling_time(1_s).tolerance == 0_fx);
    CHECK(SpringSettings::from_settling_time(1_s, 0_fx, -500_fx).tolerance == 0.5_fx);
}

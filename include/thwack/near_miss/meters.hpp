#pragma once

// FOCUS and RISK.

#include "../base/result.hpp"
#include "../store/timing.hpp"

namespace thwack {

/// FOCUS is earned by near misses. It counts whole points, so that 25 rewards of 1 fill 25 exactly.
struct FocusSettings {
    int full = 25;          ///< Points in a full meter.
    int reward = 1;         ///< Points for each near miss.
    int burst_cost = 12;    ///< Points.
    int shield_cost = 25;   ///< Points.
    Duration burst = 3_s;   ///< On the world's clock.
    Duration shield = 2_s;  ///< On the world's clock.

    friend constexpr bool operator==(const FocusSettings&, const FocusSettings&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &FocusSettings::full, {"full", "points", {1, 100}, "What a full meter holds.", {.low = 1}});
        describe(field, &FocusSettings::reward,
                 {"reward", "points", {0, 100}, "What each near miss pays.", not_negative});
        describe(field, &FocusSettings::burst_cost,
                 {"burst_cost", "points", {0, 100}, "The price of a burst.", not_negative});
        describe(field, &FocusSettings::shield_cost,
                 {"shield_cost", "points", {0, 100}, "The price of a shield.", not_negative});
        describe(field, &FocusSettings::burst,
                 {"burst", "seconds", {0, 10}, "World time that a burst lasts.", not_negative});
        describe(field, &FocusSettings::shield,
                 {"shield", "seconds", {0, 10}, "World time that a shield lasts.", not_negative});
    }
};

/// RISK is a kill streak. A near miss never touches it. Where RISK brings more fire, a near miss that fed it would
/// punish a good dodge.
struct RiskSettings {
    Duration window = 2_s;  ///< It lapses this long after the last kill, on the world's clock.
    int full = 10;          ///< Points in a full meter.
    int per_kill = 1;       ///< Points.

    friend constexpr bool operator==(const RiskSettings&, const RiskSettings&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(
            field, &RiskSettings::window,
            {"window", "seconds", {0, 10}, "World time after the last kill at which the streak lapses.", not_negative});
        describe(field, &RiskSettings::full, {"full", "points", {1, 100}, "What a full meter holds.", {.low = 1}});
        describe(field, &RiskSettings::per_kill,
                 {"per_kill", "points", {0, 100}, "What each kill adds.", not_negative});
    }
};

/// What FOCUS buys.
enum class Boost : std::uint8_t {
    burst,  ///< Only a timer: the game decides what it does.
    shield  ///< A ship earns nothing while it is up.
};

namespace detail {

constexpr const char* names_of(Tag<Boost> /*unused*/) { return "burst shield"; }

/// Exactly 1 only when full, and exactly 0 only when empty.
constexpr Fix share_of(i32 points, i32 full) {
    if (points <= 0 || points >= full) { return Fix{points > 0 ? 1 : 0}; }
    return Fix::from_raw(bounded<i64>(round_div(i64{points} * 65536, full), 1, 65535));
}

constexpr i32 add_points(i32 points, i64 more, i32 full) {
    return static_cast<i32>(bounded<i64>(points + more, 0, greater(full, 0)));
}

/// One player's meters. The times are on the world's clock.
struct Meters {
    Time burst_ends = {};
    Time shield_ends = {};
    Time risk_ends = {};
    u64 close_calls = 0;
    i32 focus = 0;
    i32 streak = 0;

    constexpr void reward(const FocusSettings& settings) {
        add_focus(settings.reward, settings);
        close_calls += close_calls == UINT64_MAX ? 0 : 1;
    }

    constexpr void add_focus(int points, const FocusSettings& settings) {
        focus = add_points(focus, points, settings.full);
    }

    /// Buying what is already up adds to its time.
    constexpr Result spend(Boost boost, const FocusSettings& settings, Time now) {
        const bool burst = boost == Boost::burst;
        const i32 cost = greater(burst ? settings.burst_cost : settings.shield_cost, 0);
        if (focus < cost) {
            return burst ? Result{Refusal::not_enough_focus, "too little FOCUS for a burst", "focus.burst_cost"}
                         : Result{Refusal::not_enough_focus, "too little FOCUS for a shield", "focus.shield_cost"};
        }
        focus -= cost;
        Time& ends = burst ? burst_ends : shield_ends;
        ends = greater(ends, now) + (burst ? settings.burst : settings.shield);
        return {};
    }

    [[nodiscard]] constexpr Duration left(Boost boost, Time now) const {
        return greater((boost == Boost::burst ? burst_ends : shield_ends) - now, Duration{});
    }

    [[nodiscard]] constexpr i32 risk(Time now) const { return now < risk_ends ? streak : 0; }

    constexpr void add_risk(int kills, const RiskSettings& settings, Time now) {
        streak = add_points(risk(now), i64{kills} * settings.per_kill, settings.full);
        if (kills >= 0) { risk_ends = now + settings.window; }
    }

    friend constexpr bool is_valid(const Meters& meters, const Moment& /*moment*/) {
        return meters.focus >= 0 && meters.streak >= 0;
    }
    THWACK_DETAIL_FIELDS(Meters, burst_ends, shield_ends, risk_ends, close_calls, focus, streak);
};

}  // namespace detail
}  // namespace thwack

#pragma once

// The settings of a state, and their ranges.

#include "../effects/camera/camera.hpp"
#include "../near_miss/meters.hpp"
#include "../near_miss/shot.hpp"
#include "../store/capacity.hpp"

namespace thwack {

/// How a state behaves. Peers must agree on all of it: compare `fingerprint`.
struct Settings {
    std::uint64_t seed = 0;            ///< Decides every random choice.
    int tick_rate = 60;                ///< Ticks a second, 1 to 1,000.
    int cameras = 1;                   ///< 1 to 4, or to `Capacity::cameras`.
    Fix pixel = 1_fx;                  ///< The size of a pixel in the game's units: about 0.02 for a game in metres.
    Vec3 up = {0_fx, -1_fx};           ///< In the game's axes. The default is a screen's, where y runs down.
    Space space = Space::plane;        ///< Whether squash and bursts are flat or solid.
    TraumaSettings trauma = {};        ///< How trauma turns into motion.
    LeadSettings lead = {};            ///< How a camera runs ahead of movement.
    NearMissSettings near_miss = {};   ///< The band around a ship.
    FocusSettings focus = {};          ///< The meter that near misses fill.
    RiskSettings risk = {};            ///< The meter that quick kills fill.
    Clock trauma_clock = Clock::real;  ///< What trauma falls and shakes by. For a camera, `actor` is `world`.
    bool pauses_wait = false;          ///< An actor's pause waits out a super freeze that stops it.
    detail::Padding<6> unused = {};    ///< Padding, so that equal settings have equal bytes.

    friend constexpr bool operator==(const Settings&, const Settings&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Settings::seed, {.name = "seed", .help = "Decides every random choice."});
        describe(field, &Settings::tick_rate,
                 {"tick_rate", "hertz", {10, 240}, "Ticks a second.", {1, highest_tick_rate}});
        describe(
            field, &Settings::cameras,
            {"cameras", "cameras", {1, fewest_seats}, "How many are in use, as for a split screen.", {1, most_seats}});
        describe(field, &Settings::pixel,
                 {"pixel",
                  "units",
                  {0.001, 4},
                  "The size of a pixel in the game's units: about 0.02 for a game in metres.",
                  {.low = 1.0 / 65536}});
        describe(field, &Settings::up, {"up", "units", {-1, 1}, "Which way is up, in the game's axes. Not zero."});
        describe(field, &Settings::space, {.name = "space", .help = "Whether squash and bursts are flat or solid."});
        describe(field, &Settings::trauma, {.name = "trauma", .help = "How trauma turns into motion."});
        describe(field, &Settings::lead, {.name = "lead", .help = "How a camera runs ahead of movement."});
        describe(field, &Settings::near_miss, {.name = "near_miss", .help = "The band around a ship."});
        describe(field, &Settings::focus, {.name = "focus", .help = "The meter that near misses fill."});
        describe(field, &Settings::risk, {.name = "risk", .help = "The meter that quick kills fill."});
        describe(field, &Settings::trauma_clock,
                 {.name = "trauma_clock", .help = "What trauma falls and shakes by. For a camera, actor is world."});
        describe(field, &Settings::pauses_wait,
                 {.name = "pauses_wait", .help = "An actor's pause waits out a super freeze that stops it."});
        field("unused", &Settings::unused);
    }
};

/// Names the first setting that is out of range for a state of this capacity.
constexpr Result validate(const Settings& s, const Capacity& capacity = {}) {
    const struct {
        bool holds;
        const char* field;
        const char* message;
    } rules[] = {
        {s.tick_rate >= 1 && s.tick_rate <= detail::highest_tick_rate, "tick_rate", "tick_rate must be from 1 to 1000"},
        {s.cameras >= 1 && s.cameras <= detail::seats_for(capacity.cameras), "cameras",
         "cameras must be from 1 to 4, or up to 8 with Capacity::cameras"},
        {s.pixel > Fix{}, "pixel", "pixel must be above 0"},
        {s.up != Vec3{}, "up", "up must not be the zero vector"},
        {s.trauma.decay >= Fix{}, "trauma.decay", "trauma.decay must not be negative"},
        {s.trauma.power >= 1 && s.trauma.power <= 3, "trauma.power", "trauma.power must be from 1 to 3"},
        {s.lead.limit >= Fix{}, "lead.limit", "lead.limit must not be negative"},
        {s.near_miss.inner >= Fix{}, "near_miss.inner", "near_miss.inner must not be negative"},
        {s.near_miss.inner <= s.near_miss.outer, "near_miss.inner",
         "near_miss.inner must not be above near_miss.outer"},
        {s.near_miss.across >= Fix{}, "near_miss.across", "near_miss.across must not be negative"},
        {s.focus.full >= 1, "focus.full", "focus.full must be at least 1"},
        {s.focus.reward >= 0, "focus.reward", "focus.reward must not be negative"},
        {s.focus.burst_cost >= 0, "focus.burst_cost", "focus.burst_cost must not be negative"},
        {s.focus.shield_cost >= 0, "focus.shield_cost", "focus.shield_cost must not be negative"},
        {s.risk.full >= 1, "risk.full", "risk.full must be at least 1"},
        {s.risk.per_kill >= 0, "risk.per_kill", "risk.per_kill must not be negative"},
    };
    for (const auto& rule : rules) {
        if (!rule.holds) { return {Refusal::bad_setting, rule.message, rule.field}; }
    }
    return {};
}

namespace detail {

/// A state holds no enum value that `load` would refuse.
constexpr Settings with_named_enums(Settings settings) {
    settings.space = lesser(settings.space, Space::volume);
    settings.near_miss.pay = lesser(settings.near_miss.pay, Pay::on_exit);
    settings.trauma_clock = lesser(settings.trauma_clock, Clock::actor);
    return settings;
}

constexpr bool is_z_up(const Settings& settings) {
    return settings.space == Space::volume && abs(settings.up.z) > greater(abs(settings.up.x), abs(settings.up.y));
}

constexpr TraumaFall trauma_fall(const Settings& settings, const Counters& counters) {
    const bool is_real = settings.trauma_clock == Clock::real;
    return {is_real ? counters.now() : counters.world_now(), settings.trauma.decay, settings.trauma_clock};
}

/// Of a state's rigs, those that are in use.
template <class Rig>
THWACK_DETAIL_INLINE Seats<Rig> in_use(Seats<Rig> rigs, const Settings& settings) {
    return {rigs.first, bounded(settings.cameras, 1, rigs.count)};
}

}  // namespace detail
}  // namespace thwack

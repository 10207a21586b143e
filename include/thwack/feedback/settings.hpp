#pragma once

// The settings of a state, and their ranges.

#include "../effects/camera/camera.hpp"
#include "../near_miss/meters.hpp"
#include "../near_miss/shot.hpp"
#include "../store/capacity.hpp"

namespace thwack {

/// How a state behaves. Peers must agree on all of it: compare `fingerprint`.
struct Settings {
    std::uint64_t seed = 0;  ///< Decides every random choice.
    int tick_rate = 60;      ///< Ticks a second, 1 to 1,000.
    int cameras = 1;         ///< 1 to 4, or to `Capacity::cameras`.
    Fix pixel = 1_fx;        ///< The size of a pixel in the game's units: about 0.02 for a game in metres.

    /// In the game's axes. The default is a screen's, where y runs down. Under `Space::volume` with z up, a camera is
    /// taken to look along y. A shake of it that has no z then moves on z in place of y, and `CameraView::local_offset`
    /// has the two swapped, so that its y is still up.
    Vec3 up = {0_fx, -1_fx};
    Space space = Space::plane;        ///< Whether squash and bursts are flat or solid.
    TraumaSettings trauma = {};        ///< How trauma turns into motion.
    LeadSettings lead = {};            ///< How a camera runs ahead of movement.
    NearMissSettings near_miss = {};   ///< The band around a ship.
    FocusSettings focus = {};          ///< The meter that near misses fill.
    RiskSettings risk = {};            ///< The meter that quick kills fill.
    Clock trauma_clock = Clock::real;  ///< What trauma falls and shakes by. For a camera, `actor` is `world`.

    /// An actor's pause waits out a super freeze that stops it. So 4 ticks under a freeze of 20 last 24.
    bool pauses_wait = false;
    bool whole_pixels = false;       ///< The offsets of cameras and actors are rounded to whole pixels, for pixel art.
    detail::Padding<5> unused = {};  ///< Padding, so that equal settings have equal bytes.

    friend constexpr bool operator==(const Settings&, const Settings&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Settings::seed, "seed", "Decides every random choice.", {Stake::seed});
        describe(field, &Settings::tick_rate,
                 {"tick_rate", "hertz", {10, 240}, "Ticks a second.", {1, highest_tick_rate}});
        describe(
            field, &Settings::cameras,
            {"cameras", "cameras", {1, fewest_seats}, "How many are in use, as for a split screen.", {1, most_seats}},
            not_gameplay);
        describe(field, &Settings::pixel,
                 {"pixel",
                  "units",
                  {0.001, 4},
                  "The size of a pixel in the game's units: about 0.02 for a game in metres.",
                  {.low = 1.0 / 65536}});
        describe(field, &Settings::up, {"up", "units", {-1, 1}, "Which way is up, in the game's axes. Not zero."},
                 not_gameplay);
        describe(field, &Settings::space, "space", "Whether squash and bursts are flat or solid.", not_gameplay);
        describe(field, &Settings::trauma, "trauma", "How trauma turns into motion.");
        describe(field, &Settings::lead, "lead", "How a camera runs ahead of movement.");
        describe(field, &Settings::near_miss, "near_miss", "The band around a ship.");
        describe(field, &Settings::focus, "focus", "The meter that near misses fill.");
        describe(field, &Settings::risk, "risk", "The meter that quick kills fill.");
        describe(field, &Settings::trauma_clock, "trauma_clock",
                 "What trauma falls and shakes by. For a camera, actor is world.", not_gameplay);
        describe(field, &Settings::pauses_wait, "pauses_wait",
                 "An actor's pause waits out a super freeze that stops it.");
        describe(field, &Settings::whole_pixels, "whole_pixels",
                 "The offsets of cameras and actors are rounded to whole pixels.", not_gameplay);
        field("unused", &Settings::unused);
    }
};

/// The band in the game's units, as for a hitbox or an overlay. A radius that was left at its default goes by `pixel`.
[[nodiscard]] constexpr NearMissSettings near_miss_band(const Settings& settings) {
    return detail::in_units(settings.near_miss, settings.pixel);
}

namespace detail {

static_assert(std::has_unique_object_representations_v<Settings>, "size `Settings::unused` to fill its last 8 bytes");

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

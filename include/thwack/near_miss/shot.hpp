#pragma once

// What a game tells the near-miss test, and what it gets back.

#include "../store/timing.hpp"

namespace thwack {

/// When a shot pays.
enum class Pay : std::uint32_t {
    on_entry,  ///< In the first step whose closest approach is in the band.
    on_exit,   ///< Once it is past the outer radius again, if it never came inside the inner one.
    on_miss,   ///< As on entry, but not while its course leads inside the inner radius, or on its way out from there.
};

namespace detail {

/// Stands for a default of so many pixels. One raw step tells it from the same number as a game would give it.
constexpr Fix default_radius(int pixels) { return Fix{pixels} + Fix::from_raw(1); }

}  // namespace detail

/// The band around a ship. Its distances are to the edge of the shot, and one that a game gives is in its own units. If
/// only one radius is given, and the other's default would leave no band, the other follows it in the proportion of 31
/// to 57.
struct NearMissSettings {
    Fix inner = detail::default_radius(31);  ///< Any closer is a hit. By default 31 pixels.
    Fix outer = detail::default_radius(57);  ///< Any further pays nothing. By default 57 pixels.
    Fix across = Fix::highest();             ///< Cuts the band to this far left and right of the ship.
    Pay pay = Pay::on_miss;                  ///< When a shot pays.
    Duration laser_cooldown = endless;       ///< Until a laser pays again, on the world's clock.

    friend constexpr bool operator==(const NearMissSettings&, const NearMissSettings&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &NearMissSettings::inner,
                 {"inner", "units", {0, 200}, "Any closer is a hit. The default stands for 31 pixels.", not_negative});
        describe(
            field, &NearMissSettings::outer,
            {"outer", "units", {0, 200}, "Any further pays nothing. The default stands for 57 pixels.", not_negative});
        describe(field, &NearMissSettings::across,
                 {"across", "units", {0, 200}, "Cuts the band to this far left and right of the ship.", not_negative});
        describe(field, &NearMissSettings::pay, "pay",
                 "Whether a shot pays on entering the band, on leaving it, or once its course is a miss.");
        describe_time(field, &NearMissSettings::laser_cooldown, "laser_cooldown",
                      "World time until a laser pays again.");
    }
};

/// A player's ship through one step.
struct Ship {
    int player = 0;         ///< 0 to 3, or up to 7 where there is room for more. Any other earns nothing.
    Vec2 from = {};         ///< Where it began the step, in the game's units.
    Vec2 to = {};           ///< Where it ended the step.
    bool shielded = false;  ///< Or invulnerable. It earns nothing, and the shots keep their rewards.
    OptionalId actor = {};  ///< The target of the close-call bundle.

    THWACK_DETAIL_FIELDS(Ship, player, from, to, shielded, actor);
};

/// A shot through one step.
struct Shot {
    Id slot = {};         ///< Its index in the game's pool, which may be of any size.
    Id serial = {};       ///< Different each time that the slot is reused.
    Vec2 from = {};       ///< Where its centre began the step, in the game's units.
    Vec2 to = {};         ///< Where its centre ended the step.
    Fix radius = {};      ///< A negative one counts as 0.
    bool hostile = true;  ///< False for a friendly shot or an empty slot.

    THWACK_DETAIL_FIELDS(Shot, slot, serial, from, to, radius, hostile);
};

/// The centre line of a laser at one moment.
struct Segment {
    Vec2 start = {};  ///< One end, in the game's units.
    Vec2 end = {};    ///< The other end.

    THWACK_DETAIL_FIELDS(Segment, start, end);
};

/// A capsule through one step. Its slots are numbered apart from the shots'. Its sweep is exact when it slides. It pays
/// again after `NearMissSettings::laser_cooldown`.
struct Laser {
    Id slot = {};         ///< Its index in the game's pool of lasers.
    Id serial = {};       ///< Different each time that the slot is reused.
    Segment from = {};    ///< Where it began the step.
    Segment to = {};      ///< Where it ended the step. Each end is taken to have moved in a straight line.
    Fix radius = {};      ///< Half its width.
    bool hostile = true;  ///< False for a friendly laser or an empty slot.

    THWACK_DETAIL_FIELDS(Laser, slot, serial, from, to, radius, hostile);
};

/// One reward.
struct NearMiss {
    int player = 0;      ///< Whose ship earned it.
    Id slot = {};        ///< Of the shot or the laser that paid.
    Id serial = {};      ///< Of the shot or the laser that paid.
    Vec2 at = {};        ///< The shot's closest point in this step, placed beside where the ship is now.
    Fix distance = {};   ///< From the ship to the shot's edge. On exit, the least of the pass, to 1/252 of the band.
    Fix closeness = {};  ///< 0 at the outer radius and 1 at the inner.

    THWACK_DETAIL_FIELDS(NearMiss, player, slot, serial, at, distance, closeness);
};

namespace detail {

constexpr const char* names_of(Tag<Pay> /*unused*/) { return "on_entry on_exit on_miss"; }

/// The same, with a radius that was left at its default in the game's units. If that would leave no band beside the
/// one that was given, it follows that one in the usual proportion.
constexpr NearMissSettings in_units(NearMissSettings band, Fix pixel) {
    constexpr NearMissSettings usual;
    const bool has_inner = band.inner != usual.inner;
    const bool has_outer = band.outer != usual.outer;
    if (!has_inner) { band.inner = floor(usual.inner) * pixel; }
    if (!has_outer) { band.outer = floor(usual.outer) * pixel; }
    if (has_inner == has_outer || band.inner < band.outer || band.outer <= Fix{}) { return band; }
    const auto follow = [](Fix given, Fix times, Fix over) {
        const i64 raw = round_div(i64{given.raw()} * floor(times).raw(), i64{floor(over).raw()});
        return Fix::from_raw(lesser<i64>(raw, INT32_MAX));
    };
    if (has_inner) {
        band.outer = follow(band.inner, usual.outer, usual.inner);
    } else {
        band.inner = follow(band.outer, usual.inner, usual.outer);
    }
    return band;
}

template <class T>
concept Projectile = std::same_as<std::remove_cvref_t<T>, Shot> || std::same_as<std::remove_cvref_t<T>, Laser>;

}  // namespace detail
}  // namespace thwack

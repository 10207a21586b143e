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

/// The band around a ship. Its distances are in the game's units, to the edge of the shot.
struct NearMissSettings {
    Fix inner = 31_fx;                  ///< Any closer is a hit.
    Fix outer = 57_fx;                  ///< Any further pays nothing.
    Fix across = Fix::highest();        ///< Cuts the band to this far left and right of the ship.
    Pay pay = Pay::on_entry;            ///< Whether a shot pays as it enters the band, or once it has left.
    Duration laser_cooldown = endless;  ///< Until a laser pays again, on the world's clock.

    friend constexpr bool operator==(const NearMissSettings&, const NearMissSettings&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &NearMissSettings::inner,
                 {"inner", "units", {0, 200}, "A shot that comes closer is a hit, and pays nothing.", not_negative});
        describe(field, &NearMissSettings::outer,
                 {"outer", "units", {0, 200}, "A shot must come this close to pay. At least inner.", not_negative});
        describe(field, &NearMissSettings::across,
                 {"across", "units", {0, 200}, "Cuts the band to this far left and right of the ship.", not_negative});
        describe(field, &NearMissSettings::pay, "pay",
                 "Whether a shot pays as it enters the band, or once it has left.");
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
    Id slot = {};         ///< Its index in the game's pool.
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

/// A capsule through one step. Its slots are numbered apart from the shots'.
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

template <class T>
concept Projectile = std::same_as<std::remove_cvref_t<T>, Shot> || std::same_as<std::remove_cvref_t<T>, Laser>;

}  // namespace detail
}  // namespace thwack

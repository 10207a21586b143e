#pragma once

// A burst of particles, and its row. spray.hpp works out each particle.

#include "../../clocks/clocks.hpp"
#include "../../math/color.hpp"
#include "../common/trigger.hpp"
#include "path.hpp"

namespace thwack {

/// Particles thrown from the event's position. A burst is one record, whatever its count. Each particle is worked out
/// from the burst's age, so a rollback copies none of them. In return they cannot collide, and those that are born
/// together share a life, a size and a colour.
struct Burst {
    int count = 0;                        ///< Times the event's strength, up to 65,535.
    Duration duration = {};               ///< The life of each particle.
    Fix speed = 200_fx;                   ///< Pixels a second. Each particle gets 0.4 to 1 of it.
    Aim aim = Aim::forward;               ///< With no direction to follow, they go all round.
    Fix spread = pi;                      ///< Radians to each side of the aim, 0 to pi.
    Fix gravity = {};                     ///< Pixels a second squared, downwards.
    Fix drag = {};                        ///< Per second: speed falls as exp(-drag t).
    Color color = Color{0xFFFFFFFF};      ///< At birth.
    Color end_color = Color{0xFFFFFF00};  ///< At death.
    Fix size = 3_fx;                      ///< Pixels at birth.
    Fix end_size = {};                    ///< Pixels at death.
    Duration delay = {};                  ///< From the event until it begins.
    Fix chance = 1_fx;                    ///< How often it plays, 0 to 1.
    Duration cooldown = {};               ///< Real time before it may play again.
    Clock clock = Clock::real;            ///< The time that it runs on.
    Id label = {};                        ///< For the game to pick a sprite by.
    Fix spin = {};  ///< Radians a second. Each particle gets 0.4 to 1 of it, either way, from a random angle.

    /// They are born evenly over this long, in groups no closer than 1/120 s. With `endless` it is a stream of `count`
    /// a second, until it is stopped or its actor is forgotten. Those in flight then live out their lives, unless those
    /// are endless too. Stopping any other burst ends it at once. A stream that moves leaves a trail, and one with over
    /// 65,535 alive shows the newest.
    Duration over = {};
    /// They start from their actor and move with it. See `Particle::follows`. `forget` ends them. With no actor they do
    /// not follow.
    bool follows = false;
    Who on = Who::target;  ///< The actor that they follow, or whose clock they run on.

    friend constexpr bool operator==(const Burst&, const Burst&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Burst::count,
                 {"count", "particles", {0, 100}, "Times the event's strength, up to 65,535.", not_negative});
        describe_time(field, &Burst::duration, "duration", "The life of each particle.");
        describe(field, &Burst::speed,
                 {"speed", "pixels a second", {0, 1000}, "At birth. Each particle gets 0.4 to 1 of it."});
        describe(field, &Burst::aim, "aim", "Which way they fly. With no direction to follow, they go all round.");
        describe(field, &Burst::spread,
                 {"spread", "radians", {0, pi.to_double()}, "To each side of the aim. Pi is all round."});
        describe(field, &Burst::gravity,
                 {"gravity", "pixels a second squared", {-500, 1500}, "Downwards. A negative one lifts them."});
        describe(field, &Burst::drag, {"drag", "per second", {0, 12}, "Speed falls as exp(-drag t)."});
        describe(field, &Burst::color, "color", "At birth.");
        describe(field, &Burst::end_color, "end_color", "At death.");
        describe(field, &Burst::size, {"size", "pixels", {0, 40}, "At birth."});
        describe(field, &Burst::end_size, {"end_size", "pixels", {0, 40}, "At death."});
        describe_firing<Burst>(field);
        describe(field, &Burst::label, "label", "For the game to pick a sprite by.");
        describe(field, &Burst::spin,
                 {"spin",
                  "radians a second",
                  {0, 30},
                  "Each particle gets 0.4 to 1 of it, either way, from a random angle."});
        describe_time(field, &Burst::over, "over",
                      "They are born evenly over this long. With endless, the count is for each second.");
        describe(field, &Burst::follows, "follows",
                 "They start from their actor and move with it, if the event has one.");
        describe(field, &Burst::on, "on", "The actor that they follow, or whose clock they run on.");
    }
};

/// One particle to draw, in the game's units.
struct Particle {
    Vec3 at = {};             ///< In the world, or from the actor that it `follows`.
    Vec3 velocity = {};       ///< Units a second, for drawing it as a streak.
    Fix size = {};            ///< Between its burst's `size` and `end_size`, in the game's units.
    Color color = {};         ///< Between its burst's `color` and `end_color`.
    Id label = {};            ///< Its burst's, to pick a sprite by.
    std::uint32_t index = 0;  ///< In its burst, from 0 in order of birth. It never changes.
    Fix progress = {};        ///< Through its life, 0 to 1.
    Fix rotation = {};        ///< Radians, from -pi to pi.
    OptionalId follows = {};  ///< If it is given, `at` is from this actor, and the game adds the actor's position.

    THWACK_DETAIL_FIELDS(Particle, at, velocity, size, color, label, index, progress, rotation, follows);
};

namespace detail {

constexpr Fix size_of(const Burst& burst) { return burst.duration > Duration{} ? Fix{greater(burst.count, 0)} : Fix{}; }

constexpr Duration length_of(const Burst& burst) { return burst.duration + greater(burst.over, Duration{}); }

struct BurstRow {
    static constexpr i64 endless_lifetime = longest_time / 2;

    Life life = {};
    Vec3 at = {};
    Vec3 heading = {};
    Fix speed = {};
    Fix spread = {};
    Fix gravity = {};
    Fix drag = {};
    Fix size = {};
    Fix end_size = {};
    Color color = {};
    Color end_color = {};
    u32 seed = 0;
    u16 count = 0;
    Clock clock = {};
    u8 channel = 0;  ///< The slot of its layer.
    Priority priority = {};
    bool fresh = false;
    bool is_on_actor = false;  ///< Its owner is one: it follows it, runs on its clock, or streams from it.
    bool follows = false;
    bool is_stream = false;  ///< `count` is for each second.
    Padding<3> unused = {};
    i64 lifetime = 0;  ///< Flicks, of each particle, if they are born over time. The births take the rest of the life.
    Id label = {};
    Fix spin = {};
    BurstPath path = {};
    u32 turn = 0;  ///< As a `Knot` has it.

    [[nodiscard]] static constexpr BurstRow of(const Burst& burst, const Trigger& trigger, OptionalId actor) {
        const Vec3 aim = trigger.along(burst.aim);
        const bool aimed = aim != Vec3{};
        const bool follows = burst.follows && actor.given;
        const Clock clock = clock_for(actor, burst.clock);
        const bool is_on_actor = follows || clock == Clock::actor || (actor.given && burst.over == endless);
        BurstRow row{.life = trigger.life(burst.delay, burst.duration, is_on_actor ? actor.value : 0),
                     .at = follows ? Vec3{} : trigger.at,
                     .heading = aimed ? aim : trigger.up,
                     .speed = burst.speed,
                     .spread = aimed ? clamp(burst.spread, {}, pi) : pi,
                     .gravity = burst.gravity,
                     .drag = greater(burst.drag, Fix{}),
                     .size = burst.size,
                     .end_size = burst.end_size,
                     .color = burst.color,
                     .end_color = burst.end_color,
                     .seed = static_cast<u32>(trigger.seed),
                     .count = static_cast<u16>(bounded<i64>(burst.count, 0, UINT16_MAX)),
                     .clock = clock,
                     .priority = trigger.priority,
                     .fresh = true,
                     .is_on_actor = is_on_actor,
                     .follows = follows,
                     .is_stream = burst.over == endless,
                     .label = burst.label,
                     .spin = burst.spin};
        if (burst.over > Duration{}) {
            row.lifetime = lesser(row.life.length, endless_lifetime);
            row.life.length = lesser(row.lifetime + held_flicks(burst.over), longest_time);
        }
        if (row.life.is_endless()) { row.life.repeats = Repeats::no; }
        return row;
    }

    [[nodiscard]] constexpr bool throws_any() const { return is_stream || i64{count} * life.strength().raw() >= 32768; }

    /// As it is now.
    [[nodiscard]] constexpr Knot source() const { return {at, life.boost, Knot::stamp_of(life.age), turn}; }

    /// After a change to its place or its strength, which those that are born take up through the next `step` flicks.
    constexpr void note_change(const Knot& before, i64 step) {
        if (life.age < 0 || (fresh && life.age == 0) || before == source()) { return; }
        Knot after = source();
        after.stamp = Knot::stamp_of(life.age + step);
        path.extend(before, after, Knot::stamp_of(lifetime > 0 ? life.age - lesser(lifetime, life.age) : 0));
    }

    /// `aim` has a length of 1.
    constexpr void turn_to(Vec3 aim, i64 step) {
        const Knot before = source();
        turn = packed_turn(aim - heading);
        note_change(before, step);
    }

    constexpr void cut() { life.cut(); }

    /// A stream gives birth to no more, and those in flight live out their lives, if those have an end. Any other
    /// ends at once.
    constexpr void stop() {
        if (!is_stream || life.age < 0 || lifetime >= endless_lifetime) {
            life.cut();
        } else if (life.length == longest_time) {
            life.length = lesser(life.age + 1 + lifetime, longest_time - 1);
        }
    }

    [[nodiscard]] THWACK_DETAIL_INLINE int part() const { return channel; }

    [[nodiscard]] constexpr i64 worth() const { return life.worth(priority, count); }

    friend constexpr bool precedes(const BurstRow& a, const BurstRow& b) { return precedes_in_runs(a, b); }
    friend constexpr bool is_valid(const BurstRow& row, const Moment& /*moment*/) {
        return row.life.in_range() && is_time(row.lifetime) && row.drag >= Fix{} &&
               row.spread == clamp(row.spread, {}, pi) && row.path.count <= BurstPath::room;
    }
    friend constexpr bool operator==(const BurstRow&, const BurstRow&) = default;
    static constexpr void fields(auto&& field) {
        THWACK_DETAIL_LIST(BurstRow, life, at, heading, speed, spread, gravity, drag, size);
        THWACK_DETAIL_LIST(BurstRow, end_size, color, end_color, seed, count, clock, channel, priority);
        THWACK_DETAIL_LIST(BurstRow, fresh, is_on_actor, follows, is_stream, unused, lifetime, label, spin, path, turn);
    }
};

}  // namespace detail
}  // namespace thwack

#pragma once

// Where a burst's source has been, how strong and which way it pointed, so that a change leaves the particles in flight
// as they are.

#include "../../math/vec.hpp"
#include "../../store/life.hpp"

namespace thwack::detail {

/// The difference of two directions of length 1, in ten bits for each axis.
constexpr u32 packed_turn(Vec3 turn) {
    u32 bits = 0;
    for (int i = 0; i < 3; ++i) {
        bits |= (static_cast<u32>(bounded<i64>(round_shift(axis(turn, i).raw() * i64{255}, 16), -511, 511)) & 1023)
                << 10 * i;
    }
    return bits;
}
constexpr Vec3 unpacked_turn(u32 bits) {
    const auto part = [bits](int i) { return Fix{static_cast<i32>(bits << (22 - 10 * i)) >> 22} / 255; };
    return {part(0), part(1), part(2)};
}

/// The source of a burst at one moment.
struct Knot {
    Vec3 at = {};
    Fix boost = {};  ///< As a `Life` has it.
    u32 stamp = 0;   ///< Of the row's age.
    u32 turn = 0;    ///< From the row's heading, packed.

    /// About a tenth of a millisecond each. They wrap after four days, so only their differences count.
    [[nodiscard]] static constexpr u32 stamp_of(i64 age) { return static_cast<u32>(age >> 16); }
    [[nodiscard]] constexpr i32 until(u32 later) const { return static_cast<i32>(later - stamp); }

    /// On the straight line to the next.
    [[nodiscard]] constexpr Knot toward(const Knot& next, u32 when) const {
        const i64 t = fraction(until(when), until(next.stamp));
        const u32 turned =
            turn == next.turn ? turn : packed_turn(blend(unpacked_turn(turn), unpacked_turn(next.turn), t));
        return {blend(at, next.at, t), blend(boost, next.boost, t), when, turned};
    }

    THWACK_DETAIL_FIELDS(Knot, at, boost, stamp, turn);
};

/// Straight lines through a few knots, from the oldest. With none, the source has always been as it is.
struct BurstPath {
    static constexpr u32 room = 5;

    Knot knots[room] = {{}, {}, {}, {}, {}};
    u32 count = 0;

    /// There must be a knot.
    [[nodiscard]] THWACK_DETAIL_SHARED Knot at(i64 age) const {
        const u32 when = Knot::stamp_of(age);
        if (knots[0].until(when) <= 0) { return knots[0]; }
        for (u32 i = 1; i < count; ++i) {
            if (knots[i].until(when) < 0) { return knots[i - 1].toward(knots[i], when); }
        }
        return knots[count - 1];
    }

    /// Goes from where it is at the stamp of `from` to `to`, which is a step later. No particle that was born before
    /// `oldest` is alive.
    THWACK_DETAIL_SHARED void extend(const Knot& from, const Knot& to, u32 oldest) {
        if (count > 0 && knots[count - 1].until(from.stamp) < 0) {
            knots[count - 1] = to;  // It has changed in this step already.
            return;
        }
        if (count == 0 || knots[count - 1].stamp != from.stamp) { add(from, oldest); }
        add(to, oldest);
    }

    /// For a row whose age is set back by `flicks`.
    constexpr void bring_forward(i64 flicks) {
        for (u32 i = 0; i < count; ++i) { knots[i].stamp -= Knot::stamp_of(flicks); }
    }

    THWACK_DETAIL_FIELDS(BurstPath, knots, count);

private:
    /// When it is full, the knot goes whose loss moves the particles least.
    THWACK_DETAIL_SHARED void add(const Knot& newest, u32 oldest) {
        if (count == room) {
            u32 least = 0;
            for (u32 i = 1; i < room; ++i) {
                least = need_for(i, newest, oldest) < need_for(least, newest, oldest) ? i : least;
            }
            for (--count; least < count; ++least) { knots[least] = knots[least + 1]; }
        }
        knots[count++] = newest;
    }

    [[nodiscard]] constexpr Fix need_for(u32 index, const Knot& newest, u32 oldest) const {
        constexpr int pixels_per_unit = 64;  // Of strength, or of turn.
        const Knot& knot = knots[index];
        const Knot& next = index + 1 < room ? knots[index + 1] : newest;
        if (next.until(oldest) >= 0) { return {}; }
        const Knot without = index == 0 ? next : knots[index - 1].toward(next, knot.stamp);
        const Fix turned = largest_axis(unpacked_turn(knot.turn) - unpacked_turn(without.turn));
        return largest_axis(knot.at - without.at) + (abs(knot.boost - without.boost) + turned) * pixels_per_unit;
    }
};

}  // namespace thwack::detail

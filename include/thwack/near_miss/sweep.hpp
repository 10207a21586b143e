#pragma once

#include "../math/int192.hpp"
#include "shot.hpp"

/// Exact geometry of a path past a ship, in raw Fix steps with the ship at the origin.
namespace thwack::detail {

struct Offset {
    i64 x = 0;
    i64 y = 0;
};

constexpr Offset offset_of(Vec2 point, Vec2 ship) {
    return {i64{point.x.raw()} - ship.x.raw(), i64{point.y.raw()} - ship.y.raw()};
}
THWACK_DETAIL_INLINE Int192 wide_dot(Offset a, Offset b) { return Int192{a.x} * b.x + Int192{a.y} * b.y; }
THWACK_DETAIL_INLINE Int192 wide_cross(Offset a, Offset b) { return Int192{a.x} * b.y - Int192{a.y} * b.x; }
THWACK_DETAIL_INLINE Int192 squared(Int192 value) { return value * value; }

/// The band, grown by a shot's radius.
struct Band {
    i64 radius;
    i64 inner;
    i64 outer;
    i64 across;

    constexpr Band(const NearMissSettings& settings, Fix shot_radius)
        : radius{greater(shot_radius.raw(), 0)},
          inner{radius + greater(settings.inner.raw(), 0)},
          outer{radius + settings.outer.raw()},
          across{radius + greater(settings.across.raw(), 0)} {}
};

/// A straight path, and its point closest to the origin, as exact fractions.
class Approach {
public:
    constexpr Approach(Offset from, Offset to) : from_{from}, step_{to.x - from.x, to.y - from.y} {
        const Int192 ahead = -wide_dot(from, step_);
        const Int192 span = wide_dot(step_, step_);
        if (ahead <= 0) {
            gap_ = wide_dot(from, from);
        } else if (ahead >= span) {
            along_ = 1;
            gap_ = wide_dot(to, to);
        } else {
            along_ = ahead;
            whole_ = span;
            gap_ = squared(wide_cross(from, to));
        }
    }

    [[nodiscard]] constexpr bool inside(i64 radius) const { return gap_ < squared(radius) * whole_; }
    [[nodiscard]] constexpr bool reaches(i64 radius) const { return gap_ <= squared(radius) * whole_; }

    /// Whether any of the path is within both the outer radius and the limit across. Asking that of
    /// the whole path, not only of its closest point, gives the same answer however it is cut into steps.
    [[nodiscard]] constexpr bool touches(const Band& band) const {
        if (!reaches(band.outer)) { return false; }
        if (band.across >= band.outer) { return true; }
        const Int192 x = whole_ * from_.x + along_ * step_.x;
        const i64 side = x < 0 ? -1 : 1;
        if (x * side <= whole_ * band.across) { return true; }
        if (lesser(from_.x * side, (from_.x + step_.x) * side) > band.across) { return false; }
        // The nearest point within the limit is where the path crosses it.
        const Int192 y = Int192{from_.y} * step_.x + Int192{side * band.across - from_.x} * step_.y;
        return squared(y) <= (squared(band.outer) - squared(band.across)) * squared(step_.x);
    }

    /// Rounded, for reporting only.
    [[nodiscard]] constexpr Offset closest() const {
        const i64 t = fraction(along_, whole_);
        return {from_.x + mul_shift(step_.x, t, 30), from_.y + mul_shift(step_.y, t, 30)};
    }

private:
    Offset from_;
    Offset step_;
    Int192 along_ = 0;  // Over whole_: how far along the path the closest point is.
    Int192 gap_ = 0;    // Over whole_: its squared distance.
    Int192 whole_ = 1;
};

/// What one step of a shot or a laser did to the band.
struct Pass {
    bool hits = false;
    bool touches = false;
    bool stays = false;  ///< It ends the step within the outer radius.
    Offset closest;
    i64 distance = INT64_MAX;

    constexpr void add(const Approach& path, const Band& band) {
        if (!path.reaches(band.outer)) { return; }
        hits = hits || path.inside(band.inner);
        touches = touches || path.touches(band);
        const Offset point = path.closest();
        // Halved, so that the squares fit.
        const u64 x = magnitude(point.x);
        const u64 y = magnitude(point.y);
        const int shift = (x | y) >> 31 != 0 ? 1 : 0;
        const auto length =
            static_cast<i64>(integer_root((x >> shift) * (x >> shift) + (y >> shift) * (y >> shift)) << shift);
        if (length < distance) {
            closest = point;
            distance = length;
        }
    }
};

/// A quick test in 64 bits. It is false for every band that is too large for those.
THWACK_DETAIL_INLINE bool ends_in(const Ship& ship, const Shot& shot, const Band& band) {
    const Offset to = offset_of(shot.to, ship.to);
    if ((magnitude(to.x) | magnitude(to.y) | magnitude(band.outer)) > INT32_MAX) { return false; }
    const i64 gap = to.x * to.x + to.y * to.y;
    return gap >= band.inner * band.inner && gap <= band.outer * band.outer;
}

/// Whether any of its step is within the outer radius.
constexpr bool comes_near(const Ship& ship, const Shot& shot, const Band& band) {
    return ends_in(ship, shot, band) ||
           Approach{offset_of(shot.from, ship.from), offset_of(shot.to, ship.to)}.reaches(band.outer);
}

constexpr Pass pass_of(const Ship& ship, const Shot& shot, const Band& band) {
    const Offset to = offset_of(shot.to, ship.to);
    Pass pass{.stays = wide_dot(to, to) <= squared(band.outer), .closest = to};
    pass.add({offset_of(shot.from, ship.from), to}, band);
    return pass;
}

/// Of a line that sweeps a four-sided figure, and ends on its first side.
constexpr Pass pass_of(const Offset (&corners)[4], const Band& band) {
    const Approach last{corners[0], corners[1]};
    Pass pass{.stays = last.reaches(band.outer), .closest = last.closest()};
    bool encloses = false;
    for (int i = 0; i < 4; ++i) {
        const Offset a = corners[i];
        const Offset b = corners[(i + 1) % 4];
        pass.add({a, b}, band);
        if ((a.y > 0) != (b.y > 0) && (wide_cross(a, b) > 0) == (b.y > 0)) { encloses = !encloses; }
    }
    if (encloses) { return {band.inner > 0, true, pass.stays, {}, 0}; }
    return pass;
}

/// A laser sweeps the figure between its two positions. That is exact when it slides, and takes each end along a
/// straight line when it turns.
constexpr Pass pass_of(const Ship& ship, const Laser& laser, const Band& band) {
    return pass_of({offset_of(laser.to.start, ship.to), offset_of(laser.to.end, ship.to),
                    offset_of(laser.from.end, ship.from), offset_of(laser.from.start, ship.from)},
                   band);
}

constexpr bool comes_near(const Ship& ship, const Laser& laser, const Band& band) {
    return pass_of(ship, laser, band).distance != INT64_MAX;
}

/// A point that goes on as it moved in this step, relative to the ship.
struct Drift {
    Offset at;
    Offset step;

    constexpr Drift(const Ship& ship, Vec2 from, Vec2 to) : at{offset_of(to, ship.to)}, step{at} {
        const Offset was = offset_of(from, ship.from);
        step = {at.x - was.x, at.y - was.y};
    }

    [[nodiscard]] constexpr i64 pace() const { return static_cast<i64>(greater(magnitude(step.x), magnitude(step.y))); }
    /// Where it is once something of that pace has gone further than any two positions are apart.
    [[nodiscard]] constexpr Offset far_on(i64 fastest) const {
        const i64 steps = (i64{1} << 34) / fastest;
        return {at.x + step.x * steps, at.y + step.y * steps};
    }
};

/// Whether it would come inside the inner radius, if it and the ship kept going. `if_still` answers for no motion.
constexpr bool leads_inside(const Ship& ship, const Shot& shot, const Band& band, bool if_still) {
    const Drift drift{ship, shot.from, shot.to};
    if (drift.pace() == 0) { return if_still; }
    return wide_dot(drift.at, drift.step) < 0 &&
           squared(wide_cross(drift.at, drift.step)) < squared(band.inner) * wide_dot(drift.step, drift.step);
}

constexpr bool leads_inside(const Ship& ship, const Laser& laser, const Band& band, bool if_still) {
    const Drift start{ship, laser.from.start, laser.to.start};
    const Drift end{ship, laser.from.end, laser.to.end};
    const i64 pace = greater(start.pace(), end.pace());
    return pace == 0 ? if_still : pass_of({start.at, end.at, end.far_on(pace), start.far_on(pace)}, band).hits;
}

}  // namespace thwack::detail

#pragma once

// How overlapping effects on one camera, one actor or the screen add up.

#include "curve_table.hpp"
#include "looks.hpp"
#include "trauma_sum.hpp"

namespace thwack::detail {

/// Adds motions, but never past the largest of them on each axis. So a weak one cannot cut a strong
/// one short, and a pile of them cannot throw the picture off the screen.
class Mix {
public:
    THWACK_DETAIL_INLINE void add(const Vec3& value, const Vec3& reach) {
        if (count_ > 0) {
            add_another(value, reach);
            return;
        }
        sum_ = value;
        reach_ = reach;
        count_ = 1;
    }
    THWACK_DETAIL_INLINE void add(const Vec3& value) { add(value, value); }

    [[nodiscard]] THWACK_DETAIL_INLINE bool used() const { return count_ > 0; }

    /// After this, `total` must not be read until it is `used` again.
    THWACK_DETAIL_INLINE void clear() { count_ = 0; }
    /// No one motion goes past its own reach.
    [[nodiscard]] THWACK_DETAIL_INLINE Vec3 total() const { return count_ > 1 ? held_total() : sum_; }
    /// As much of its total as can be added to `other`'s without passing the largest in either.
    [[nodiscard]] THWACK_DETAIL_SHARED Vec3 total_beside(const Mix& other) const {
        if (!used() || !other.used()) { return total(); }
        Mix both;
        both.add(other.total(), other.reach_);
        both.add(total(), reach_);
        return both.total() - other.total();
    }
    THWACK_DETAIL_INLINE void add_to(Vec3& sum) {
        if (count_ > 1) { sum_ = held_total(); }
        sum.x += sum_.x;
        sum.y += sum_.y;
        if (sum_.z != Fix{}) { sum.z += sum_.z; }
    }

private:
    THWACK_DETAIL_SHARED void add_another(Vec3 value, Vec3 reach) {
        const auto wider = [](Fix a, Fix b) { return greater(abs(a), abs(b)); };
        sum_ += value;
        reach_ = {wider(reach_.x, reach.x), wider(reach_.y, reach.y), wider(reach_.z, reach.z)};
        count_ = 2;
    }
    [[nodiscard]] THWACK_DETAIL_SHARED Vec3 held_total() const {
        return {clamp(sum_.x, -reach_.x, reach_.x), clamp(sum_.y, -reach_.y, reach_.y),
                clamp(sum_.z, -reach_.z, reach_.z)};
    }

    Vec3 sum_ = {};
    Vec3 reach_ = {};
    int count_ = 0;  // Up to 2.
};

/// Of overlapping flashes the most opaque shows, and of equals the newest.
class Tint {
public:
    constexpr void add(Color color, i64 age) {
        if (color.a > color_.a || (color.a == color_.a && age < age_)) {
            color_ = color;
            age_ = age;
        }
    }
    [[nodiscard]] THWACK_DETAIL_INLINE Color color() const { return color_; }

private:
    Color color_ = {};
    i64 age_ = 0;
};

/// The shakes that few plays have.
struct RareShakes {
    Mix aimed;  ///< Along an event's direction, so in the world's axes.
    // Those that add to the others without limit.
    Vec3 added;
    Vec3 added_aimed;
    Vec3 added_wobble;
};

/// The sum of the effects on one owner, in pixels, before the player's comfort.
struct Blend {
    Mix shake;
    Mix wobble;  ///< Radians.
    Mix push;
    Mix zoom;   ///< On x, added to 1.
    Mix scale;  ///< Added to 1.
    TraumaSum trauma;
    Fix squash;  ///< A stretch of 1 + this along `squash_axis`.
    Vec3 squash_axis;
    Trail trail;
    Tint flash;
    Tint behind;  ///< How much of what is behind an actor shows through it.
    Tint vignette;
    Tint fade;
    Streak speed_lines;
    Streak motion_blur;
    bool hidden = false;
    bool has_rare_shakes = false;
    RareShakes rare;
    i64 trauma_time = -1;  ///< Flicks on an actor's own clock, if it has a row of trauma.

    // Every shake together: along the owner's own axes, along the world's, and about its axes.
    [[nodiscard]] constexpr Vec3 own_shake() const { return sum_of(shake.used() ? shake.total() : Vec3{}, rare.added); }
    [[nodiscard]] constexpr Vec3 aimed_shake(bool axes_are_same) const {
        return sum_of(axes_are_same ? rare.aimed.total_beside(shake) : rare.aimed.total(), rare.added_aimed);
    }
    [[nodiscard]] constexpr Vec3 turn() const {
        return sum_of(wobble.used() ? wobble.total() : Vec3{}, rare.added_wobble);
    }

    /// Quicker than a new one, since it leaves what will not be read.
    THWACK_DETAIL_INLINE void clear_for_actor() {
        shake.clear();
        wobble.clear();
        push.clear();
        scale.clear();
        trauma = {};
        trauma_time = -1;
        if (has_rare_shakes) { rare = {}; }
        has_rare_shakes = false;
        squash = trail.opacity = {};
        flash = behind = vignette = fade = {};
        hidden = false;
    }
};

/// A row at the moment that is drawn.
struct Sample {
    const Effect& row;
    i64 age;    ///< Flicks.
    i64 level;  ///< Of its envelope, in Q30.

    /// A size of the row's, at its play's strength.
    [[nodiscard]] THWACK_DETAIL_INLINE Fix at_strength(Fix size) const {
        return row.life.boost.raw() == 0 ? size : size * row.life.strength();
    }
    /// The row's amount, at that strength and this level.
    [[nodiscard]] THWACK_DETAIL_INLINE Vec3 amount() const {
        const Vec3 full = row.life.boost.raw() == 0 ? row.amount : scaled(row.amount, row.life.strength());
        return {scale_q30(full.x, level), scale_q30(full.y, level), full.z == Fix{} ? Fix{} : scale_q30(full.z, level)};
    }
};

using EffectReader = void (*)(const Sample& sample, Blend& blend);

/// How a channel with these options becomes a row, at a strength of 1, and how that is read. An empty one is left out.
template <class Options>
struct Recipe {
    Effect (*make)(const Options& options, const Trigger& trigger);
    EffectReader read;
};

}  // namespace thwack::detail

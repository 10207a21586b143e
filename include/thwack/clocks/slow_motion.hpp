#pragma once

// The slow motion channel, and its row.

#include "../math/noise.hpp"
#include "../store/timing.hpp"
#include "schedule.hpp"

namespace thwack {

/// Slows the world, or speeds it up. It lasts whole ticks, on the real clock. Where its rise and its fall overlap, the
/// one that is nearer the usual speed holds. One that is stopped in its rise goes no deeper.
struct SlowMotion {
    Fix scale = 0.5_fx;      ///< Held to 0..4.
    Duration duration = {};  ///< With the rise and the fall.
    Duration rise = {};      ///< To ease to `scale`.

    /// To ease back to the usual speed. `endless` is all the rest. If the duration is `endless` too, it is 200 ms.
    Duration fall = {};
    Duration delay = {};      ///< From the event until it begins.
    Fix chance = 1_fx;        ///< How often it plays, 0 to 1.
    Duration cooldown = {};   ///< Real time before it may play again.
    bool after_pause = true;  ///< It begins no sooner than the end of its bundle's `hit_pause`.

    friend constexpr bool operator==(const SlowMotion&, const SlowMotion&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(
            field, &SlowMotion::scale,
            {"scale", "factor", {0, 2}, "The speed of the world at full. Above 1 it runs fast.", {0, fastest_scale}});
        describe_envelope<SlowMotion>(field);
        describe_firing<SlowMotion, Stake::gameplay>(field);
        describe(field, &SlowMotion::after_pause, "after_pause",
                 "It begins no sooner than the end of its bundle's hit_pause.");
    }
};

namespace detail {

constexpr Fix held_scale(Fix scale) { return clamp(scale, {}, Fix{fastest_scale}); }

constexpr Fix size_of(const SlowMotion& slow) {
    return slow.duration > Duration{} ? abs(1_fx - held_scale(slow.scale)) : Fix{};
}

/// All in ticks.
struct Slowdown {
    static constexpr i32 sustained = INT32_MAX;

    i32 age = 0;  ///< Steps that it has covered. Below zero while it is delayed.
    i32 length = 0;
    i32 rise = 0;
    i32 fall = 0;
    Fix scale = {};
    u32 handle = 0;
    Priority priority = {};
    bool awaits_pause = false;  ///< It does not begin while the world is paused.
    Padding<6> unused = {};
    Schedule schedule = {};

    [[nodiscard]] static constexpr Slowdown of(const SlowMotion& slow, int rate, Priority matters) {
        const bool is_sustained = slow.duration == endless;
        const i32 length = is_sustained ? sustained : to_ticks(slow.duration, rate);
        const i32 rise = slow.rise == endless && !is_sustained ? length : to_ticks(slow.rise, rate);
        i32 fall = to_ticks(slow.fall, rate);
        if (slow.fall == endless) {
            fall = is_sustained ? to_ticks(usual_blend_out, rate) : greater(length - greater(rise, 1), 0);
        }
        return {0, length, rise, fall, held_scale(slow.scale), 0, matters};
    }

    [[nodiscard]] constexpr Fix next_scale() const {
        if (age < 0) { return 1_fx; }
        const i64 depth = lesser(fraction(i64{age} + 1, rise), fraction(i64{length} - age, i64{fall} + 1));
        return blend(1_fx, scale, smooth_q30(depth));
    }

    /// For one that has no delay left. False once it is over.
    constexpr bool advance(bool is_world_paused) {
        awaits_pause = awaits_pause && is_world_paused;
        if (awaits_pause) { return true; }
        if (length != sustained || age < greater(rise, 1)) { ++age; }
        return age < length;
    }

    /// Leaves it its fall. False if nothing is left.
    constexpr bool stop() {
        if (age <= 0) { return false; }
        if (age < rise) {
            // It falls from as far as it has got.
            scale = blend(1_fx, scale, smooth_q30(fraction(age, rise)));
            rise = 0;
        }
        length = static_cast<i32>(lesser<i64>(lesser(length, sustained - 1), i64{age} + fall));
        return age < length;
    }

    /// Of the lowest priority, a full table loses the one that ends first, and of those the mildest.
    [[nodiscard]] constexpr i64 worth() const {
        return (i64{static_cast<u8>(priority)} << 56) + (i64{length} - age) * 262144 + abs(1_fx - scale).raw();
    }

    friend constexpr bool precedes(const Slowdown& a, const Slowdown& b) { return a.handle < b.handle; }
    friend constexpr bool is_valid(const Slowdown& row, const Moment& /*moment*/) {
        return row.age < row.length && row.length > 0 && row.rise >= 0 && row.fall >= 0 &&
               row.scale == held_scale(row.scale) && row.schedule.in_range();
    }
    THWACK_DETAIL_FIELDS(Slowdown, age, length, rise, fall, scale, handle, priority, awaits_pause, unused, schedule);
};

/// The time scale of the coming step: the slowest, or if none slows it, the fastest.
THWACK_DETAIL_SHARED Fix scale_of(Rows<Slowdown> slowdowns) {
    Fix slowest = 1_fx;
    Fix fastest = 1_fx;
    for (const Slowdown& row : slowdowns) {
        const Fix scale = row.next_scale();
        slowest = lesser(slowest, scale);
        fastest = greater(fastest, scale);
    }
    return slowest < 1_fx ? slowest : fastest;
}

}  // namespace detail
}  // namespace thwack

#pragma once

// The timed shake, of a camera or of an actor.

#include "../common/blend.hpp"

namespace thwack {

/// The path that a shake follows.
enum class ShakeStyle : std::uint8_t {
    smooth,  ///< Swings at the shake's frequency.
    jitter,  ///< A fresh offset every 1/60 s.
    wave,    ///< A plain cosine, which starts at full.
};

/// A timed shake. Its amplitude falls in a straight line. Overlapping shakes add up, but never past the largest of them
/// on any axis. Under `Space::volume`, a camera's aimed shakes have a limit of their own.
struct Shake {
    Fix amplitude = {};       ///< Pixels. A negative one mirrors the motion.
    Duration duration = {};   ///< With the rise and the fall. `endless` lasts until it is stopped.
    Duration rise = {};       ///< From nothing to full.
    Duration fall = endless;  ///< Back to nothing, at the end. By default all the rest.

    /// Hertz, on the first axis that moves, in the order x, y, z and then the rotation's. That axis starts at the full
    /// amplitude. Smooth noise runs at 0.67 to 0.9 of it on the others, so that no two stay in step.
    Fix frequency = 14_fx;
    Vec3 axes = {1_fx, 1_fx};               ///< The share of the amplitude on each axis.
    Vec3 rotation = {};                     ///< Radians about each axis. z is roll.
    ShakeStyle style = ShakeStyle::smooth;  ///< Smooth noise, a fresh offset every 1/60 s, or a plain wave.
    Duration delay = {};                    ///< From the event until it begins.
    Fix chance = 1_fx;                      ///< How often it plays, 0 to 1.
    Duration cooldown = {};                 ///< Real time before it may play again.
    Clock clock = Clock::real;              ///< The time that it runs on.

    /// It moves along the event's direction, forward first, and not on `axes`. With no direction it uses `axes`.
    bool aimed = false;
    bool adds = false;  ///< It adds to other shakes, as a layer. Otherwise they never go past the largest.

    friend constexpr bool operator==(const Shake&, const Shake&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Shake::amplitude,
                 {"amplitude", "pixels", {0, 40}, "How far it moves at full. A negative one mirrors the motion."});
        describe_envelope<Shake>(field);
        describe(field, &Shake::frequency,
                 {"frequency",
                  "hertz",
                  {0, 30},
                  "Swings a second, on the first axis that moves. Jitter keeps its own rate."});
        describe(field, &Shake::axes, {"axes", "share", zero_to_one, "The share of the amplitude on each axis."});
        describe(field, &Shake::rotation,
                 {"rotation", "radians", {-0.2, 0.2}, "How far it turns about each axis. z is roll."});
        describe(field, &Shake::style, "style", "Smooth noise, a fresh offset every 1/60 s, or a plain wave.");
        describe_firing<Shake>(field);
        describe(field, &Shake::aimed, "aimed",
                 "It moves along the event's direction, if that has one, and not on its axes.");
        describe(field, &Shake::adds, "adds", "It adds to other shakes. Otherwise they never go past the largest.");
    }
};

namespace detail {

constexpr const char* names_of(Tag<ShakeStyle> /*unused*/) { return "smooth jitter wave"; }

/// A turn of one radian moves the edge of a picture by about this many pixels.
inline constexpr int pixels_per_radian = 200;

constexpr Fix size_of(const Shake& shake) {
    return size_if(shake.duration, greater(abs(shake.amplitude), largest_axis(shake.rotation) * pixels_per_radian));
}

/// A shake's row is noise at `frequency` times `amount`. Its `form` is these bits, and saves hold the numbers.
struct ShakeForm {
    static constexpr u8 smooth = 0;
    static constexpr u8 jitter = 1;
    static constexpr u8 wobble = 2;  ///< Radians, and not pixels.
    static constexpr u8 wave = 4;
    static constexpr u8 aimed = 8;
    static constexpr u8 adds = 16;
    /// Times one more than an axis. That one keeps the frequency, which otherwise the offset's x does.
    static constexpr u8 led_by = 32;
};

/// Where z is up, the axes of a camera's shake that has no z: its y is the picture's, and so stands upright.
constexpr Vec3 upright(Vec3 axes) { return axes.z == Fix{} ? Vec3{axes.x, {}, axes.y} : axes; }

/// `leads` is whether it is the shake's first row that moves.
THWACK_DETAIL_SHARED Effect shake_effect(const Shake& shake, const Trigger& trigger, Vec3 amount, int form,
                                         bool leads) {
    Effect effect = effect_of(envelope_of(shake), trigger);
    effect.amount = amount;
    effect.frequency = shake.style == ShakeStyle::jitter ? 60_fx : shake.frequency;
    const int first_axis = amount.x != Fix{} ? 0 : (amount.y != Fix{} ? 1 : 2);
    if (shake.style != ShakeStyle::smooth) {
        form |= shake.style == ShakeStyle::jitter ? ShakeForm::jitter : ShakeForm::wave;
    } else if (leads && (first_axis > 0 || form == ShakeForm::wobble)) {
        form |= (first_axis + 1) * ShakeForm::led_by;
    }
    effect.form = static_cast<u8>(form | (shake.adds ? ShakeForm::adds : 0));
    return effect;
}

constexpr bool is_aimed(const Shake& shake, const Trigger& trigger) { return shake.aimed && trigger.forward != Vec3{}; }

constexpr Effect offset_effect(const Shake& shake, const Trigger& trigger) {
    const bool aimed = is_aimed(shake, trigger);
    const Vec3 amount = scaled(aimed ? trigger.forward : shake.axes, shake.amplitude);
    Effect effect = shake_effect(shake, trigger, amount, aimed ? ShakeForm::aimed : ShakeForm::smooth, !aimed);
    effect.weight = weight_of(largest_axis(amount));
    return effect;
}

constexpr Effect rotation_effect(const Shake& shake, const Trigger& trigger) {
    if (shake.rotation == Vec3{}) { return {}; }
    const bool has_offset = shake.amplitude != Fix{} && (shake.axes != Vec3{} || is_aimed(shake, trigger));
    const Vec3 amount = shake.rotation;
    Effect effect = shake_effect(shake, trigger, amount, ShakeForm::wobble, !has_offset);
    effect.weight = weight_of(largest_axis(amount) * pixels_per_radian);
    return effect;
}

/// These begin at their peak, so one that is played in every step would never swing.
constexpr bool keeps_phase(const Effect& row) {
    return (row.form & (ShakeForm::wave | ShakeForm::aimed)) != 0 && row.life.age == 0;
}

/// Lets a row go on from the newest like it that began within a cycle. Its `shape` is the cycles that it starts from.
THWACK_DETAIL_SHARED void take_phase(Effect& row, const Runs<Effect>& on_owner) {
    i64 youngest = INT64_MAX;
    for (const Effect& other : on_owner) {
        const u64 cycles = cycles_q32(other.life.age, other.frequency);
        const bool is_alike = other.part() == row.part() && other.frequency == row.frequency;
        if (!is_alike || other.life.age <= 0 || other.life.age > other.life.length) { continue; }
        if (cycles >> 32 != 0 || other.life.age >= youngest) { continue; }
        youngest = other.life.age;
        row.seed = other.seed;
        row.shape = Fix::from_raw(static_cast<i64>((static_cast<u64>(other.shape.raw()) + (cycles >> 16)) & INT32_MAX));
    }
}

/// `reach` times one axis's noise.
THWACK_DETAIL_SHARED Fix swung(Fix reach, int form, u64 seed, u64 cycles, u64 rate_q8, u64 head_start) {
    if (reach.raw() == 0) { return reach; }
    const u64 own = scramble(seed);
    if ((form & ShakeForm::jitter) != 0) { return scale_q30(reach, stepped_noise(own, cycles)); }
    return scale_q30(reach, smooth_noise(own, mul_wrap(cycles, rate_q8, 8) + head_start));
}

/// Noise on each axis of `reach`. Every axis has its own seed and its own rate, so no two stay in step.
THWACK_DETAIL_INLINE Vec3 shaken(const Vec3& reach, int form, u64 seed, i64 flicks, Fix frequency) {
    const bool wobbles = (form & ShakeForm::wobble) != 0;
    const u64 cycles = cycles_q32(flicks, frequency);
    seed += wobbles ? 3 * golden_ratio : 0;
    // y starts a quarter of a cycle on, so that the first swing is not a diagonal.
    return {swung(reach.x, form, seed + golden_ratio, cycles, wobbles ? 229 : 256, 0),
            swung(reach.y, form, seed + 2 * golden_ratio, cycles, wobbles ? 199 : 213, quarter_turn),
            reach.z == Fix{} ? Fix{} : swung(reach.z, form, seed + 3 * golden_ratio, cycles, wobbles ? 171 : 187, 0)};
}

/// For a row of any form.
constexpr Vec3 shake_of(const Effect& row, i64 age, const Vec3& reach) {
    const u64 cycles = cycles_q32(age, row.frequency) + (static_cast<u64>(row.shape.raw()) << 16);
    if ((row.form & ShakeForm::wave) != 0) { return scale_q30(reach, cosine(static_cast<u32>(cycles))); }
    // The layers of one event have one seed.
    const bool is_layer = (row.form & ShakeForm::adds) != 0;
    const u64 seed = row.seed + (is_layer ? pair_of(static_cast<u32>(row.frequency.raw()), 0) : 0);
    if ((row.form & ShakeForm::aimed) != 0) {
        const u64 forward_first = scramble(seed) >> 1;
        if ((row.form & ShakeForm::jitter) == 0) { return scale_q30(reach, smooth_noise(forward_first, cycles)); }
        return cycles >> 32 == 0 ? reach : scale_q30(reach, stepped_noise(forward_first, cycles));
    }
    Vec3 value = shaken(reach, row.form, seed, age, row.frequency);
    if (const int leader = row.form / ShakeForm::led_by % 4 - 1; leader >= 0) {
        axis(value, leader) = swung(axis(reach, leader), row.form, seed + golden_ratio, cycles, 256, 0);
    }
    return value;
}

THWACK_DETAIL_SHARED void read_rare_shake(const Sample& sample, Blend& blend) {
    const Vec3 reach = sample.amount();
    const Vec3 value = shake_of(sample.row, sample.age, reach);
    const bool wobbles = (sample.row.form & ShakeForm::wobble) != 0;
    const bool aimed = (sample.row.form & ShakeForm::aimed) != 0;
    RareShakes& rare = blend.rare;
    blend.has_rare_shakes = true;
    if ((sample.row.form & ShakeForm::adds) == 0) {
        (wobbles ? blend.wobble : (aimed ? rare.aimed : blend.shake)).add(value, reach);
        return;
    }
    Vec3& sum = wobbles ? rare.added_wobble : (aimed ? rare.added_aimed : rare.added);
    sum = sum_of(sum, value);
}

constexpr void read_shake(const Sample& sample, Blend& blend) {
    const int form = sample.row.form;
    if (form >= ShakeForm::wave) {
        read_rare_shake(sample, blend);
        return;
    }
    const Vec3 reach = sample.amount();
    Mix& mix = (form & ShakeForm::wobble) != 0 ? blend.wobble : blend.shake;
    mix.add(shaken(reach, form, sample.row.seed, sample.age, sample.row.frequency), reach);
}

/// A shake that turns has a second row, from `rotation_effect`.
inline constexpr Recipe<Shake> shakes{offset_effect, read_shake};

}  // namespace detail
}  // namespace thwack

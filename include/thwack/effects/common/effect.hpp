#pragma once

// The row that most channels become: an amount under an envelope, on a camera, an actor or the screen.

#include "../../clocks/clocks.hpp"
#include "../../math/color.hpp"
#include "../../motion/curve.hpp"
#include "trigger.hpp"

namespace thwack::detail {

/// One row type lets an actor's effects sit together, where one search finds them all. Each channel's header says
/// what it keeps in `amount`, `frequency`, `shape`, `color` and `form`.
struct Effect {
    Life life = {};
    i64 rise = 0;  ///< Flicks at the start of the life.
    i64 fall = 0;  ///< Flicks at its end.
    Vec3 amount = {};
    Fix frequency = {};
    Fix shape = {};
    Color color = {};
    u16 seed = 0;
    u16 weight = 0;  ///< How visible it is, roughly in sixteenths of a pixel.
    u8 channel = 0;  ///< The slot number of the channel that reads it.
    u8 form = 0;
    Ease ease = {};
    Clock clock = {};
    bool stopped = false;  ///< It is winding down.
    Priority priority = {};
    bool fresh = false;  ///< It was put on an actor in this step.
    u8 shaping = 0;      ///< The bits below.
    /// The name of its curve. With no curve it is `reciprocal_of(fall)`, and a wrong one is only slower.
    u32 fall_key = 0;

    /// It follows a row of the table of curves, or its `ease` if that was lost.
    static constexpr u8 follows_curve = 1;
    /// Without this, a rise before a fall is out_quad: in a channel that has no ease, and in a save of release 1.
    static constexpr u8 eases_rise = 2;
    /// Its `form` is a second priority, which counts after the first when a table is full.
    static constexpr u8 ranks_by_form = 4;

    [[nodiscard]] THWACK_DETAIL_INLINE bool is_curved() const { return (shaping & follows_curve) != 0; }
    [[nodiscard]] THWACK_DETAIL_INLINE bool shapes_rise() const { return fall == 0 || (shaping & eases_rise) != 0; }

    /// What its ease has left of the fall, in Q30.
    [[nodiscard]] THWACK_DETAIL_INLINE i64 unfallen(i64 age) const {
        const i64 falling = age - (life.length - fall);
        if (falling <= 0) { return one_q30; }
        const i64 gone = fraction(falling, fall, fall_key);
        return one_q30 - (ease == Ease::linear ? gone : eased(ease, gone));
    }

    /// How long it has risen for. One that was stopped in its rise gets no further.
    [[nodiscard]] THWACK_DETAIL_INLINE i64 rising(i64 age) const {
        return stopped ? lesser(age, life.length - fall) : age;
    }

    /// The envelope by its ease, in Q30, for an age within the life.
    [[nodiscard]] THWACK_DETAIL_INLINE i64 level(i64 age) const {
        const i64 held = unfallen(age);
        if (rise == 0 || rising(age) >= rise) { return held; }
        return mul_q30(held, eased(shapes_rise() ? ease : Ease::out_quad, fraction(rising(age), rise)));
    }

    /// The same by a curve, held to -2..2.
    [[nodiscard]] THWACK_DETAIL_SHARED i64 level(i64 age, const CurveData& curve) const {
        const auto held = [](i64 value) { return bounded(value, -2 * one_q30, 2 * one_q30 - 1); };
        const i64 risen = fraction(rising(age), rise);
        const i64 ramp = eased(Ease::out_quad, risen);
        if (curve.kind != CurveKind::keys) {
            const i64 up = shapes_rise() ? held(curve_at(curve, risen)) : ramp;
            if (fall == 0) { return up; }
            return held(mul_q30(held(one_q30 - curve_at(curve, fraction(age - (life.length - fall), fall))), up));
        }
        // Keys are the level itself. They run over the duration, or over the rise of what has no end.
        if (stopped || life.length == longest_time) {
            return held(mul_q30(held(curve_at(curve, risen)), unfallen(age)));
        }
        const i64 keyed = mul_q30(held(curve_at(curve, fraction(age, life.length))), ramp);
        // They take the place of a fall that is all the rest, as it is by default.
        return rise + fall == life.length ? keyed : held(mul_q30(keyed, unfallen(age)));
    }

    /// Ends it at once, even for a presenter that shows it late.
    constexpr void cut() {
        life.cut();
        amount = {};  // Or trauma that has no length would pass for trauma that was added.
    }

    /// A sustained effect is left its fall, however often it is stopped.
    constexpr void stop() {
        if (stopped || life.is_spent()) { return; }
        if (life.age < 0 || life.length != longest_time) {
            cut();
            return;
        }
        stopped = true;
        life.length = lesser(life.age + fall, longest_time);
    }

    [[nodiscard]] THWACK_DETAIL_INLINE int part() const { return channel << 8 | form; }

    [[nodiscard]] THWACK_DETAIL_INLINE i64 worth() const {
        return life.worth(priority, weight, (shaping & ranks_by_form) != 0 ? form % priority_count : 0);
    }

    /// A handle is a hash of all that a play holds, so this sorts on all of that. Unlike an age, it never changes.
    THWACK_DETAIL_INLINE friend bool precedes(const Effect& a, const Effect& b) { return precedes_in_runs(a, b); }
    friend constexpr bool is_valid(const Effect& row, const Moment& /*moment*/) {
        return row.life.in_range() && is_time(row.rise) && is_time(row.fall) && row.shaping < 2 * ranks_by_form;
    }
    friend constexpr bool operator==(const Effect&, const Effect&) = default;
    static constexpr void fields(auto&& field) {
        THWACK_DETAIL_LIST(Effect, life, rise, fall, amount, frequency, shape, color, seed);
        THWACK_DETAIL_LIST(Effect, weight, channel, form, ease, clock, stopped, priority, fresh);
        describe(field, &Effect::shaping, {"shaping"}, {.formerly = Former::curved});
        field("fall_key", &Effect::fall_key);
    }
};

/// When a channel plays, and how it comes and goes.
struct Envelope {
    Duration delay = {};
    Duration duration = {};
    Duration rise = {};
    Duration fall = {};
    Ease ease = Ease::linear;  ///< What the channel has by default. It serves wherever `curve` does not.
    Clock clock = Clock::real;
    const Curve* curve = nullptr;  ///< The channel's `ease`, if it has one.
};

constexpr u32 name_of(const Curve& curve) { return static_cast<u32>(whole_digest(curve)); }

template <class T>
concept Enveloped = requires(const T& channel) {
    Envelope{channel.delay, channel.duration, channel.rise, channel.fall, {}, channel.clock};
};

template <Enveloped Channel>
THWACK_DETAIL_INLINE Envelope envelope_of(const Channel& channel) {
    Envelope envelope{channel.delay, channel.duration, channel.rise, channel.fall, Ease::linear, channel.clock};
    if constexpr (requires { channel.ease; }) {
        constexpr Ease usual = data_of(Channel{}.ease).ease;
        envelope.ease = usual;
        envelope.curve = &channel.ease;
    }
    return envelope;
}

/// The part of a row that every channel fills alike. A fall longer than what follows the rise is cut to that.
THWACK_DETAIL_SHARED Effect effect_of(const Envelope& envelope, const Trigger& trigger) {
    // Keys are a course of their own, with no level to hold.
    const bool holds = trigger.holds && (envelope.curve == nullptr || data_of(*envelope.curve).kind != CurveKind::keys);
    Effect effect;
    effect.life = trigger.life(envelope.delay, holds ? endless : envelope.duration);
    effect.rise = lesser(held_flicks(envelope.rise), effect.life.length);
    effect.fall = lesser(held_flicks(envelope.fall), effect.life.length - effect.rise);
    if (effect.life.length == longest_time) {
        effect.fall = lesser(held_flicks(fall_when_held(envelope.duration, envelope.rise, envelope.fall)), effect.fall);
    }
    effect.ease = envelope.ease;
    if (const Curve* curve = envelope.curve) {
        if (data_of(*curve).kind == CurveKind::named) { effect.ease = lesser(data_of(*curve).ease, Ease::smoothstep); }
        if (has_numbers(*curve)) { effect.shaping |= Effect::follows_curve; }
        if (effect.rise > 0) { effect.shaping |= Effect::eases_rise; }
    }
    // A curve with no rise or fall to shape takes the whole duration.
    if (effect.is_curved() && effect.rise + effect.fall == 0 && effect.life.length != longest_time) {
        effect.fall = effect.life.length;
    }
    effect.fall_key = effect.is_curved() ? name_of(*envelope.curve) : reciprocal_of(effect.fall);
    effect.seed = static_cast<u16>(trigger.seed);
    effect.clock = envelope.clock;
    effect.priority = trigger.priority;
    return effect;
}

/// `pixels` is the effect's size, or what it is worth in pixels. An effect of no size has no weight.
constexpr u16 weight_of(Fix pixels) {
    return static_cast<u16>(lesser<u64>((magnitude(pixels.raw()) + 4095) >> 12, UINT16_MAX));
}

/// The owner of a screen effect that is for one camera, or for `everyone`, whose is 0.
constexpr Id screen_of(int camera) { return static_cast<u32>(camera) + 1; }

}  // namespace thwack::detail

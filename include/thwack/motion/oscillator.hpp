#pragma once

// The closed form of a spring's motion.

#include "spring_settings.hpp"

namespace thwack::detail {

/// Every motion of a damped oscillator is a weighted sum of two curves. These are their values, and a factor
/// that they share, in Q30.
struct Modes {
    i64 first = 0;
    i64 second = 0;
    i64 envelope = one_q30;
};

/// The weights of one motion, scaled to 30 bits so that reading it needs no wide product.
struct Weights {
    i32 first = 0;
    i32 second = 0;
    i32 shift = 38;

    /// In raw Fix steps.
    [[nodiscard]] THWACK_DETAIL_INLINE i64 of(Modes modes) const {
        return round_shift((first * modes.first + second * modes.second) / one_q30 * modes.envelope, shift);
    }
    /// How many halvings bring the motion under half a raw step.
    [[nodiscard]] constexpr int halvings() const {
        const u64 size = magnitude(first) + magnitude(second);
        return size == 0 ? 0 : greater(bit_count(size) + 31 - shift, 1);
    }

    THWACK_DETAIL_FIELDS(Weights, first, second, shift);
};

/// The closed form of x'' + 2 zeta omega x' + omega^2 x = 0. Nothing is integrated, so nothing can blow up.
class Oscillator {
public:
    /// One that is never read.
    constexpr Oscillator() = default;

    constexpr explicit Oscillator(SpringSettings settings)
        : frequency_{greater(settings.frequency, Fix{})}, damping_{greater(settings.damping, Fix{})} {
        constexpr i64 halvings_per_cycle_q28 = 2433292323;  // 2 pi / ln 2
        const i64 hertz = frequency_.raw();
        const i64 natural = mul_shift(hertz, halvings_per_cycle_q28, 16);
        const i64 zeta = damping_q28();
        const auto per_flick = [](i64 per_second_q28, int bits) {
            return mul_div(per_second_q28, i64{1} << (bits - 28), flicks_per_second);
        };
        if (zeta <= unit) {
            decay_ = per_flick(mul_shift(natural, zeta, 28), 57);
            rate_ = per_flick(mul_shift(hertz, spread(), 16), 64);
        } else {
            decay_ = per_flick(mul_div(natural, unit, zeta + spread()), 57);
            rate_ = per_flick(mul_shift(natural, zeta + spread(), 28), 57);
        }
    }

    /// Right until the motion has settled. After that the exponent wraps.
    [[nodiscard]] THWACK_DETAIL_INLINE Modes modes(u64 flicks) const {
        const u64 halvings = (flicks * static_cast<u64>(decay_)) >> 25;
        if (damping_.raw() < 65536) {
            const auto turn = static_cast<u32>((flicks * static_cast<u64>(rate_)) >> 32);
            return {cosine(turn), sine(turn), roughly_halved(halvings)};
        }
        const i64 slow = halved(halvings);
        if (damping_.raw() == 65536) {
            return {slow, (slow * static_cast<i64>(mul_wrap(halvings, ln2_q32, 39))) >> 25};
        }
        const U128 fast = mul_wide(flicks, static_cast<u64>(rate_));
        return {slow, fast.high != 0 ? 0 : halved(fast.low >> 25)};
    }

    /// The position, and the velocity, that follow from an offset and a speed in raw Fix steps.
    [[nodiscard]] constexpr Weights position(i64 offset, i64 speed) const {
        return weigh(offset * 256, mul_div(speed * 256, unit, omega()));
    }
    [[nodiscard]] constexpr Weights velocity(i64 offset, i64 speed) const {
        return weigh(speed * 256, -mul_shift(offset, omega(), 20) - mul_shift(speed, damping_q28(), 19));
    }

    /// When a motion that needs this many halvings can no longer be seen.
    [[nodiscard]] constexpr Duration settles_after(int halvings) const {
        if (halvings == 0 || frequency_ == Fix{}) { return {}; }
        // At critical damping one curve grows with time as it decays, by less than 2^6 before it is gone.
        const i64 needed = halvings + (damping_q28() == unit ? 6 : 0);
        return Duration::from_flicks(mul_div(needed, i64{1} << 57, decay_));
    }

    /// The first time by which `holds` has turned false, to a tenth of a millisecond. It must be true and then false.
    /// It stands above its caller, or clang could not run that in a constant expression.
    template <Takes<const Modes&> Test>
    [[nodiscard]] constexpr i64 end_of_run(i64 first, i64 last, Test holds) const {
        while (last - first > flicks_per_ms / 10) {
            const i64 middle = first + (last - first) / 2;
            (holds(modes(static_cast<u64>(middle))) ? first : last) = middle;
        }
        return first == 0 && !holds(modes(0)) ? 0 : last;
    }

    /// When a motion will stay within `tolerance` of its target, or can no longer be seen if that is sooner.
    [[nodiscard]] THWACK_DETAIL_SHARED Duration settles_within(const Weights& place, const Weights& speed,
                                                               Fix tolerance) const {
        const i64 unseen = settles_after(greater(place.halvings(), speed.halvings())).flicks();
        if (tolerance <= Fix{}) { return Duration::from_flicks(unseen); }
        const u64 most = magnitude(tolerance.raw());
        // Its energy never rises, and says how far it could still get.
        const i64 calm = end_of_run(0, unseen, [&](const Modes& now) {
            const u64 offset = magnitude(place.of(now));
            const u64 swing = magnitude(mul_div(speed.of(now), unit, omega()));
            return offset > most || swing > most || offset * offset + swing * swing > most * most;
        });
        if (decay_ == 0 && calm > 0) { return Duration::from_flicks(unseen); }
        // It last left the tolerance since it last turned, which is no more than half a cycle before that.
        const bool is_rising = speed.of(modes(static_cast<u64>(calm))) > 0;
        const i64 half_cycle = damping_q28() < unit ? mul_div(i64{1} << 62, 2, rate_) : calm;
        return Duration::from_flicks(end_of_run(calm - lesser(half_cycle, calm), calm, [&](const Modes& now) {
            return magnitude(place.of(now)) > most || (is_rising ? speed.of(now) < 0 : speed.of(now) > 0);
        }));
    }

    friend constexpr bool operator==(const Oscillator&, const Oscillator&) = default;
    static constexpr void fields(auto&& field) {
        field("frequency", &Oscillator::frequency_);
        field("damping", &Oscillator::damping_);
        field("decay", &Oscillator::decay_);
        field("rate", &Oscillator::rate_);
    }

private:
    static constexpr i64 unit = i64{1} << 28;

    friend constexpr bool is_valid(const Oscillator& oscillator, const auto& /*moment*/) {
        return oscillator == Oscillator{{oscillator.frequency_, oscillator.damping_}};
    }

    [[nodiscard]] constexpr i64 damping_q28() const { return i64{damping_.raw()} * 4096; }
    [[nodiscard]] constexpr i64 omega() const {
        constexpr i64 two_pi_q28 = pi_q30 / 2;
        return mul_shift(frequency_.raw(), two_pi_q28, 16);
    }
    /// sqrt(|zeta^2 - 1|) in Q28.
    [[nodiscard]] constexpr i64 spread() const {
        const i64 zeta = damping_.raw();
        const u64 square = magnitude(zeta * zeta - (i64{1} << 32));
        const int room = lesser(std::countl_zero(square) / 2, 12);
        return static_cast<i64>(integer_root(square << (2 * room)) << (12 - room));
    }

    /// `start` is the value at time 0 and `slope` its derivative over omega, both in Q24.
    [[nodiscard]] constexpr Weights weigh(i64 start, i64 slope) const {
        const i64 zeta = damping_q28();
        i64 first = start;
        i64 second = saturating_add(slope, mul_shift(start, zeta, 28));
        if (zeta != unit) { second = mul_div(second, unit, spread()); }
        if (zeta > unit) {
            first = saturating_add(start, second) / 2;
            second = start - first;
        }
        const int excess = greater(bit_count(magnitude(first) | magnitude(second)) - 30, 0);
        const auto narrow = [excess](i64 weight) { return static_cast<i32>(round_div(weight, i64{1} << excess)); };
        return {narrow(first), narrow(second), 38 - excess};
    }

    Fix frequency_;
    Fix damping_;
    i64 decay_ = 0;  // Halvings a flick, Q57.
    i64 rate_ = 0;   // A flick: turns in Q64 when underdamped, and the fast curve's halvings in Q57 when overdamped.
};

/// Where a spring is, this long after it was let go at 1.
THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED i64 released_q30(SpringSettings spring, i64 flicks) {
    const Oscillator oscillator{spring};
    const Weights place = oscillator.position(one_q30, 0);
    if (flicks >= oscillator.settles_after(place.halvings()).flicks()) { return 0; }
    return bounded(place.of(oscillator.modes(static_cast<u64>(flicks))), -one_q30, one_q30);
}

}  // namespace thwack::detail

namespace thwack {

constexpr SpringSettings SpringSettings::from_settling_time(Duration duration, Fix bounce, Fix distance) {
    using namespace detail;
    constexpr i64 parts = 1000;
    const Fix within = Fix::from_raw((i64{abs(distance).raw()} + parts - 1) / parts);
    SpringSettings settings = from_bounce(1_s, clamp(bounce, -0.99_fx, 0.99_fx), within);
    if (duration <= Duration{}) { return {{}, settings.damping, within}; }
    // The time goes as one over the frequency, so it is found once, at 1 Hz.
    const Oscillator slow{settings};
    const i64 way = parts * (1_fx).raw();
    const Duration taken = slow.settles_within(slow.position(way, 0), slow.velocity(way, 0), 1_fx);
    // A spring finds its own end a little late, and most so if it swings very fast.
    const Duration aim = duration - lesser(duration / 2, 1_ms / 2);
    settings.frequency = taken / aim + Fix::from_raw(1);
    return settings;
}

}  // namespace thwack

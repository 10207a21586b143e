#pragma once

// C's numbers to and from the library's. All of it reads bits, so no float flag or x87 register changes a result.

#include "../base/id.hpp"
#include "../math/amount.hpp"
#include "../math/time.hpp"
#include "../thwack.h"

namespace thwack::detail::c {

inline constexpr u64 infinity_bits = u64{0x7FF} << 52;

constexpr bool is_nan(double value) { return std::bit_cast<u64>(value) << 1 > infinity_bits << 1; }
constexpr bool is_finite(double value) { return std::bit_cast<u64>(value) << 1 < infinity_bits << 1; }
constexpr bool is_unlimited(double value) { return std::bit_cast<u64>(value) == infinity_bits; }
constexpr bool fits_fix(double value) { return std::bit_cast<u64>(value) << 1 < std::bit_cast<u64>(32768.0) << 1; }

constexpr auto number_of(IdSource auto number) { return number; }
constexpr i32 number_of(std::same_as<bool> auto flag) { return flag ? 1 : 0; }
constexpr u32 number_of(Id id) { return id.value; }

/// As `Fix::from_double` for what is no NaN, in the few instructions that a pool of shots can afford.
THWACK_DETAIL_INLINE Fix fix_from(double value) {
    const auto bits = std::bit_cast<u64>(value);
    const u64 size = lesser(bits << 1 >> 1, std::bit_cast<u64>(32767.99999));
    // Adding to the exponent and cutting off the fraction are exact in every mode.
    const auto half_steps = static_cast<i64>(std::bit_cast<double>(size + (u64{17} << 52)));
    const auto steps = static_cast<i32>((half_steps + 1) >> 1);
    return Fix::from_raw(bits >> 63 == 0 ? steps : -steps);
}
constexpr double number_of(Fix value) { return value.to_double(); }

constexpr OptionalId actor_from(ThwackActor actor) { return actor == THWACK_NOBODY ? OptionalId{} : OptionalId{actor}; }
constexpr ThwackActor number_of(OptionalId actor) {
    return actor.given ? ThwackActor{actor.value} : ThwackActor{THWACK_NOBODY};
}

/// Whether an event's amount, or an axis of its place, is as it began.
constexpr bool is_unset(double value) { return std::bit_cast<u64>(value) == std::bit_cast<u64>(THWACK_NO_AMOUNT); }

THWACK_DETAIL_SHARED Amount amount_from(double value) {
    return is_unset(value) ? Amount{} : Amount::from_double(value);
}
constexpr double number_of(const Amount& amount) { return amount.given() ? amount.to_double() : THWACK_NO_AMOUNT; }

/// To the nearest flick. What is too long is `endless`.
THWACK_DETAIL_SHARED Duration duration_from(double seconds) {
    const auto bits = std::bit_cast<u64>(seconds);
    const bool negative = (bits >> 63) != 0;
    const auto mantissa = static_cast<i64>((bits & ((u64{1} << 52) - 1)) | (u64{1} << 52));
    const int shift = 1075 - static_cast<int>((bits >> 52) & 0x7FF);
    // `mul_shift` goes up to 63. The bits that are dropped for that are worth far less than a flick.
    const int excess = bounded(shift - 63, 0, 63);
    const i64 flicks = mul_shift(mantissa >> excess, flicks_per_second, bounded(shift, 1, 63));
    return Duration::from_flicks(negative ? -flicks : flicks);
}

/// The nearest double. A time of up to 36 days comes back from `duration_from` as the very same flicks.
THWACK_DETAIL_SHARED double number_of(Duration duration) {
    const u64 sign = duration < Duration{} ? u64{1} << 63 : 0;
    if (duration == endless || duration <= -endless) { return std::bit_cast<double>(sign | infinity_bits); }
    if (duration == Duration{}) { return 0; }
    // Scaled up until the quotient has the 53 bits of a double, so that it is rounded once.
    const u64 size = magnitude(duration.flicks());
    const int lead = 63 - bit_count(size);
    const auto full = static_cast<i64>(size << lead);
    const int more = full >= flicks_per_second << 33 ? 19 : 20;
    const auto quotient = static_cast<u64>(mul_div(full, i64{1} << more, flicks_per_second));
    // The quotient's top bit adds one to the exponent.
    const auto exponent = static_cast<u64>(1074 - lead - more);
    return std::bit_cast<double>(sign | ((exponent << 52) + quotient));
}
inline double number_of(Time time) { return number_of(time.since_start()); }

}  // namespace thwack::detail::c

#pragma once

// Durations, moments, and whole ticks.

#include "vec.hpp"

namespace thwack {
namespace detail {

inline constexpr i64 flicks_per_second = 705'600'000;
inline constexpr i64 flicks_per_frame = flicks_per_second / 60;
inline constexpr i64 flicks_per_ms = flicks_per_second / 1000;

/// A std::chrono::duration. It is told by its shape, since <chrono> is slow to include.
template <class T>
concept ChronoDuration = requires(const T& duration) {
    T::period::num;
    T::period::den;
    { duration.count() } -> std::same_as<typename T::rep>;
};

}  // namespace detail

/// A signed count of flicks (1/705,600,000 s), which divide every common tick rate. It saturates. Where whole ticks are
/// needed, it rounds to the nearest, with ties up, and anything above zero lasts at least one.
class Duration {
public:
    /// Zero.
    constexpr Duration() = default;

    /// From a `std::chrono::duration` that counts in integers, to the nearest flick.
    template <detail::ChronoDuration T>
        requires detail::Integer<typename T::rep>
    constexpr Duration(const T& other)
        : flicks_{detail::mul_div(detail::saturating_mul(detail::widen(other.count()), T::period::num),
                                  detail::flicks_per_second, T::period::den)} {}

    /// One that counts in floats, such as `0.5s`, must be a constant.
    template <detail::ChronoDuration T>
        requires std::floating_point<typename T::rep>
    consteval Duration(const T& other) {
        const double count = static_cast<double>(other.count()) * static_cast<double>(T::period::num) *
                             static_cast<double>(detail::flicks_per_second) / static_cast<double>(T::period::den);
        flicks_ = static_cast<std::int64_t>(count < 0 ? count - 0.5 : count + 0.5);
    }

    /// 705,600,000 make a second.
    [[nodiscard]] THWACK_DETAIL_INLINE static Duration from_flicks(std::int64_t count) {
        return Duration{detail::widen(count)};
    }
    /// Whole milliseconds. For a fraction, write `1.5_ms`.
    template <detail::Integer T>
    [[nodiscard]] static constexpr Duration ms(T count) {
        return from_flicks(detail::flicks_per_ms) * count;
    }
    /// A frame is 1/60 s at any tick rate.
    template <detail::Integer T>
    [[nodiscard]] static constexpr Duration frames(T count) {
        return from_flicks(detail::flicks_per_frame) * count;
    }
    /// Whole seconds. For a fraction, write `1.5_s`.
    template <detail::Integer T>
    [[nodiscard]] static constexpr Duration seconds(T count) {
        return from_flicks(detail::flicks_per_second) * count;
    }

    /// The exact count, of which 705,600,000 make a second.
    [[nodiscard]] THWACK_DETAIL_INLINE std::int64_t flicks() const { return flicks_; }
    /// Seconds, for drawing and audio.
    [[nodiscard]] constexpr double to_double() const {
        return static_cast<double>(flicks_) / static_cast<double>(detail::flicks_per_second);
    }
    /// Seconds, for a game that counts in floats.
    [[nodiscard]] constexpr float to_float() const { return static_cast<float>(to_double()); }

    ///@{
    /// It saturates at `endless`, and rounds to the nearest flick.
    constexpr Duration operator-() const { return from_flicks(-flicks_); }
    THWACK_DETAIL_INLINE Duration operator+(Duration b) const {
        return from_flicks(detail::saturating_add(flicks_, b.flicks_));
    }
    THWACK_DETAIL_INLINE Duration operator-(Duration b) const {
        return from_flicks(detail::saturating_add(flicks_, -b.flicks_));
    }
    constexpr Duration operator*(Fix b) const { return from_flicks(detail::mul_shift(flicks_, b.raw(), 16)); }
    template <detail::Integer T>
    constexpr Duration operator*(T b) const {
        return from_flicks(detail::saturating_mul(flicks_, detail::widen(b)));
    }
    template <detail::Integer T>
    constexpr Duration operator/(T b) const {
        return from_flicks(detail::round_div(flicks_, detail::widen(b)));
    }
    template <detail::Integer T>
    friend constexpr Duration operator*(T a, Duration b) {
        return b * a;
    }
    ///@}
    /// How many times `b` goes into it. Division by zero saturates.
    constexpr Fix operator/(Duration b) const { return Fix::from_raw(detail::mul_div(flicks_, 65536, b.flicks_)); }
    ///@{
    /// It saturates at `endless`.
    constexpr Duration& operator+=(Duration b) { return *this = *this + b; }
    constexpr Duration& operator-=(Duration b) { return *this = *this - b; }
    ///@}
    /// Exact. Nothing is longer than `endless`.
    friend constexpr auto operator<=>(const Duration&, const Duration&) = default;

private:
    friend class Time;

    THWACK_DETAIL_INLINE explicit Duration(std::int64_t count) : flicks_{count} {}

    std::int64_t flicks_ = 0;
};

/// The duration of something that lasts until it is stopped.
inline constexpr Duration endless = Duration::from_flicks(INT64_MAX);

/// A moment on some clock. `Time{}` is its start.
class Time {
public:
    /// The start of the clock.
    constexpr Time() = default;

    /// Negative for a moment before the start.
    [[nodiscard]] THWACK_DETAIL_INLINE Duration since_start() const { return Duration{flicks_}; }

    ///@{
    /// It saturates, as a `Duration` does.
    THWACK_DETAIL_INLINE Time operator+(Duration b) const { return Time{since_start() + b}; }
    constexpr Time operator-(Duration b) const { return *this + -b; }
    THWACK_DETAIL_INLINE Duration operator-(Time b) const { return since_start() - b.since_start(); }
    constexpr Time& operator+=(Duration b) { return *this = *this + b; }
    constexpr Time& operator-=(Duration b) { return *this = *this - b; }
    ///@}
    /// The earlier is the less. Compare only moments on one clock.
    friend constexpr auto operator<=>(const Time&, const Time&) = default;

private:
    THWACK_DETAIL_INLINE explicit Time(Duration elapsed) : flicks_{elapsed.flicks()} {}

    std::int64_t flicks_ = 0;
};

inline namespace literals {
/// Seconds, as in `1.5_s`.
template <char... Digits>
THWACK_DETAIL_INLINE Duration operator""_s() {
    return Duration::from_flicks(detail::Literal<detail::flicks_per_second, INT64_MAX - 1, Digits...>::value);
}
/// Milliseconds, as in `80_ms`.
template <char... Digits>
THWACK_DETAIL_INLINE Duration operator""_ms() {
    return Duration::from_flicks(detail::Literal<detail::flicks_per_ms, INT64_MAX - 1, Digits...>::value);
}
/// Sixtieths of a second at any tick rate, as in `4_frames`.
template <char... Digits>
THWACK_DETAIL_INLINE Duration operator""_frames() {
    return Duration::from_flicks(detail::Literal<detail::flicks_per_frame, INT64_MAX - 1, Digits...>::value);
}
}  // namespace literals

/// How far something moving at `per_second` goes in `dt`, rounded once.
template <detail::Quantity T>
[[nodiscard]] constexpr T travel(T per_second, Duration dt) {
    for (int i = 0; i < detail::axis_count<T>; ++i) {
        Fix& part = detail::axis(per_second, i);
        part = Fix::from_raw(detail::mul_div(part.raw(), dt.flicks(), detail::flicks_per_second));
    }
    return per_second;
}

namespace detail {

inline constexpr Time end_of_time = Time{} + endless;

/// Whether a moment lies in the step of `dt` that ends at `now`. Steps that follow each other share no moment.
constexpr bool is_in_step(Time moment, Time now, Duration dt) {
    return moment != end_of_time && moment <= now && now - moment < dt;
}

inline constexpr int highest_tick_rate = 1000;

constexpr int held_tick_rate(int rate) { return bounded(rate, 1, highest_tick_rate); }

/// Seconds in Q32 for a count of flicks from 0 up. The factor is 2^93 / flicks_per_second. Rounding
/// up makes a whole number of cycles read as whole.
THWACK_DETAIL_INLINE u64 seconds_q32(i64 flicks) {
    return mul_wrap(static_cast<u64>(flicks), 14035601352441953231U, 61) + 1;
}

/// Cycles in Q32 at `hertz` (taken as positive). It wraps, so it is as fine after a month as at the start.
THWACK_DETAIL_INLINE u64 cycles_q32(i64 flicks, Fix hertz) {
    return mul_wrap(seconds_q32(flicks), magnitude(hertz.raw()), 16);
}

/// When a tick begins. It derives from the count, so a rate that does not divide flicks never drifts.
THWACK_DETAIL_SHARED Duration tick_time(i64 tick, int rate) {
    return Duration::from_flicks(tick / rate * flicks_per_second + tick % rate * flicks_per_second / rate);
}

/// Whole ticks: nearest, ties up, at least one for anything above zero, and at most 2^30.
THWACK_DETAIL_SHARED i32 to_ticks(Duration duration, int rate) {
    if (duration.flicks() <= 0) { return 0; }
    const i64 whole = duration.flicks() / flicks_per_second * rate;
    const i64 part = (duration.flicks() % flicks_per_second * rate + flicks_per_second / 2) / flicks_per_second;
    return static_cast<i32>(bounded<i64>(whole + part, 1, i64{1} << 30));
}

/// The same rule for a timer that knows only its steps: its age after one of `dt`. A step that takes it past the end of
/// its window stops on that end, if the window rounds up to that step.
constexpr Duration aged(Duration age, Duration dt, Duration window) {
    const Duration next = age + greater(dt, Duration{});
    if (next <= window || age >= window) { return next; }
    // At some rates a step is a flick long or short, which must not decide a tie.
    const Duration half = dt / 2 + dt / 65536;
    return age == Duration{} || next - window <= half ? window : next;
}

THWACK_DETAIL_SHARED Duration whole_ticks(Duration duration, int rate) {
    return duration == endless ? endless : tick_time(to_ticks(duration, rate), rate);
}

}  // namespace detail
}  // namespace thwack

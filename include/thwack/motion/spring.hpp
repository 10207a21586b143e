#pragma once

// Springs.

#include "../math/angle.hpp"
#include "oscillator.hpp"

namespace thwack {

/// A damped spring in closed form. It holds where it was when last disturbed, so it needs no update and reads the same
/// at every tick rate. Times before that disturbance read as that moment. No setting makes it unstable. It comes to
/// exact rest, unless its damping is zero.
template <detail::Quantity T>
class BasicSpring {
public:
    /// At rest at zero, critically damped at 5 Hz.
    constexpr BasicSpring() : BasicSpring{SpringSettings{}} {}
    /// At rest at `value`.
    constexpr explicit BasicSpring(const SpringSettings& settings, T value = {})
        : oscillator_{settings}, tolerance_{settings.tolerance} {
        snap(value);
    }

    /// Keeps the position and the velocity.
    constexpr void set_target(Time now, T target) {
        if (target != target_) { disturb(now, value(now), velocity(now), target); }
    }
    /// The same for an angle, by the short way. For degrees, `full_turn` is 360. It may move the value by whole turns,
    /// so that it never grows.
    constexpr void turn_to(Time now, Fix angle, Fix full_turn = detail::radians_per_turn)
        requires std::same_as<T, Fix>
    {
        if (angle != target_) { disturb(now, nearest_angle(value(now), angle, full_turn), velocity(now), angle); }
    }

    /// Adds a velocity, in units a second.
    constexpr void kick(Time now, T change) { disturb(now, value(now), velocity(now) + change, target_); }
    /// Jumps to `position`, from where it springs back to the target. A `speed` flings it.
    constexpr void release(Time now, T position, T speed = {}) { disturb(now, position, speed, target_); }

    /// Comes to rest at `position` at once.
    constexpr void snap(T position) { disturb({}, position, {}, position); }

    /// Where it is. Reading changes nothing, so a frame may read between ticks.
    [[nodiscard]] constexpr T value(Time now) const {
        const detail::u64 age = age_at(now);
        if (!moves_at(age)) [[unlikely]] { return age >= settles_ ? target_ : from_; }
        const detail::Modes modes = oscillator_.modes(age);
        T result = target_;
        for (int i = 0; i < axes; ++i) {
            detail::axis(result, i) = Fix::from_raw(detail::axis(target_, i).raw() + position_[i].of(modes));
        }
        return result;
    }

    /// Units a second.
    [[nodiscard]] constexpr T velocity(Time now) const {
        const detail::u64 age = age_at(now);
        if (!moves_at(age)) { return age >= settles_ ? T{} : speed_; }
        const detail::Modes modes = oscillator_.modes(age);
        T result{};
        for (int i = 0; i < axes; ++i) { detail::axis(result, i) = Fix::from_raw(velocity_[i].of(modes)); }
        return result;
    }

    /// Where it will come to rest.
    [[nodiscard]] constexpr T target() const { return target_; }
    /// From now on the value is exactly the target and the velocity exactly zero.
    [[nodiscard]] constexpr bool at_rest(Time now) const { return age_at(now) >= settles_; }

    /// When it comes to rest, to start the next move at. It is the end of time for one that rings without end.
    [[nodiscard]] constexpr Time ends_at() const {
        const Duration length = Duration::from_flicks(detail::widen(settles_));
        return length == endless ? detail::end_of_time : start_ + length;
    }
    /// Whether it came to rest in the step of `dt` that led up to `now`.
    [[nodiscard]] constexpr bool just_done(Time now, Duration dt) const {
        return (from_ != target_ || speed_ != T{}) && detail::is_in_step(ends_at(), now, dt);
    }

    friend constexpr bool operator==(const BasicSpring&, const BasicSpring&) = default;
    static constexpr void fields(auto&& field) {
        field("oscillator", &BasicSpring::oscillator_);
        field("start", &BasicSpring::start_);
        field("settles", &BasicSpring::settles_);
        field("target", &BasicSpring::target_);
        field("from", &BasicSpring::from_);
        field("speed", &BasicSpring::speed_);
        field("position", &BasicSpring::position_);
        field("velocity", &BasicSpring::velocity_);
        field("tolerance", &BasicSpring::tolerance_);
    }

private:
    static constexpr int axes = detail::axis_count<T>;
    static constexpr auto axes_size = static_cast<unsigned>(axes);

    /// Its weights are free of overflow only if they follow from its last disturbance.
    friend constexpr bool is_valid(const BasicSpring& spring, const auto& /*moment*/) {
        BasicSpring again = spring;
        again.disturb(spring.start_, spring.from_, spring.speed_, spring.target_);
        return again == spring;
    }

    [[nodiscard]] THWACK_DETAIL_INLINE detail::u64 age_at(Time now) const {
        const detail::i64 at = now.since_start().flicks();
        const detail::i64 start = start_.since_start().flicks();
        return at <= start ? 0 : static_cast<detail::u64>(at) - static_cast<detail::u64>(start);
    }

    [[nodiscard]] THWACK_DETAIL_INLINE bool moves_at(detail::u64 age) const { return age > 0 && age < settles_; }

    constexpr void disturb(Time now, T position, T speed, T target) {
        start_ = now;
        from_ = position;
        speed_ = speed;
        target_ = target;
        Duration length;
        for (int i = 0; i < axes; ++i) {
            const detail::i64 offset = detail::i64{detail::axis(from_, i).raw()} - detail::axis(target_, i).raw();
            position_[i] = oscillator_.position(offset, detail::axis(speed_, i).raw());
            velocity_[i] = oscillator_.velocity(offset, detail::axis(speed_, i).raw());
            length = detail::greater(length, oscillator_.settles_within(position_[i], velocity_[i], tolerance_));
        }
        settles_ = static_cast<detail::u64>(length.flicks());
    }

    detail::Oscillator oscillator_;
    Time start_;
    detail::u64 settles_ = 0;  // Flicks from the start.
    T target_{};
    T from_{};
    T speed_{};
    detail::Weights position_[axes_size];
    detail::Weights velocity_[axes_size];
    Fix tolerance_;
    // No padding, so that a game can hash the bytes of the struct that holds a spring.
    detail::u32 unused_[1 + axes_size % 2] = {};
};

using Spring = BasicSpring<Fix>;    ///< For one number, such as a zoom or an angle.
using Spring2 = BasicSpring<Vec2>;  ///< For a point in a plane. Both axes share the settings.
using Spring3 = BasicSpring<Vec3>;  ///< For a point in space. All three axes share the settings.

}  // namespace thwack

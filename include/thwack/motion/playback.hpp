#pragma once

// The loops and timing that tweens and keyframes share.

#include "../math/color.hpp"
#include "curve.hpp"

namespace thwack {

/// What every second leg of a looping tween does.
enum class Yoyo : std::uint8_t {
    off,     ///< Starts again from the beginning.
    rewind,  ///< Plays backwards, so an ease-in leaves as an ease-out.
    flip,    ///< Swaps the ends and keeps the ease.
};

/// For `loops`: never finish.
inline constexpr int endless_loops = -1;

namespace detail {

constexpr const char* names_of(Tag<Yoyo> /*unused*/) { return "off rewind flip"; }

/// A count that is too large for a Fix, such as a score.
template <class T>
concept BigCount = std::signed_integral<T> && sizeof(T) == 8;

template <class T>
concept Blendable = Quantity<T> || std::same_as<T, Color> || BigCount<T>;

/// Exact at both ends, even when `to - from` would not fit.
template <BigCount T>
constexpr T blend(T from, T to, i64 t) {
    if (t == 0 || t == one_q30) { return t == 0 ? from : to; }
    const i64 half_way = widen(to) / 2 - widen(from) / 2;
    if (magnitude(half_way) < u64{1} << 61) {
        return saturating_add(widen(from), mul_shift(widen(to) - widen(from), t, 30));
    }
    const i64 half = mul_shift(half_way, t, 30);
    return saturating_add(saturating_add(widen(from), half), half);
}

/// Where a looping animation is.
struct Playhead {
    i64 at = 0;            ///< Flicks into the leg, or -1 before the start.
    bool flipped = false;  ///< The leg runs from the last value to the first.
    bool done = false;
};

/// When an animation began, and how it loops.
struct Playback {
    Time start;
    Duration leg;
    Duration delay;
    i32 loops;
    Yoyo yoyo;
    bool started = false;
    u16 unused = 0;

    constexpr Playback(Duration length, Duration wait, int legs, Yoyo way_back)
        : leg{greater(length, Duration{})},
          delay{greater(wait, Duration{})},
          loops{legs == 0 ? 1 : legs},
          yoyo{way_back} {}

    /// Flicks into the first leg. It is negative before that.
    [[nodiscard]] constexpr i64 age_at(Time now) const { return started ? (now - start - delay).flicks() : -1; }

    [[nodiscard]] constexpr Playhead playhead(Time now) const {
        const i64 age = age_at(now);
        if (age < 0) { return {.at = -1}; }
        const i64 length = leg.flicks();
        const bool done = length == 0 || (loops > 0 && age / length >= loops);
        const i64 index = done ? greater(loops, 1) - 1 : age / length;
        const i64 at = done ? length : age % length;
        const bool returning = index % 2 == 1;
        if (returning && yoyo == Yoyo::rewind) { return {.at = done ? -1 : length - at, .done = done}; }
        return {at, returning && yoyo == Yoyo::flip, done};
    }

    friend constexpr bool is_valid(const Playback& playback, const auto& /*moment*/) {
        return playback.leg >= Duration{} && playback.delay >= Duration{} && playback.loops != 0;
    }
    THWACK_DETAIL_FIELDS(Playback, start, leg, delay, loops, yoyo, started);
};

}  // namespace detail

/// The timing of a `Tween`, of `Keyframes` and of a `Punch`, which derive from it.
template <class Animation>
class TweenTiming {
public:
    /// Its delay counts from `now`. Starting it again plays it from the beginning.
    constexpr void start(Time now) {
        detail::Playback& own = static_cast<Animation&>(*this).playback_;
        own.start = now;
        own.started = true;
    }
    /// Carries on as if started `elapsed` ago.
    constexpr void seek(Time now, Duration elapsed) { start(now - elapsed); }

    /// Whether its last leg has ended. False until it is started.
    [[nodiscard]] constexpr bool done(Time now) const { return playback().playhead(now).done; }

    /// When it is done, to start the next one at. It is the end of time for one that is not started or never ends.
    [[nodiscard]] constexpr Time ends_at() const {
        const detail::Playback& own = playback();
        if (!own.started || (own.loops < 0 && own.leg > Duration{})) { return detail::end_of_time; }
        return own.start + own.delay + own.leg * own.loops;
    }
    /// Whether it ended in the step of `dt` that led up to `now`. It keeps no memory, so a rollback gets the same
    /// answer.
    [[nodiscard]] constexpr bool just_done(Time now, Duration dt) const {
        return detail::is_in_step(ends_at(), now, dt);
    }
    /// The same for a marker, which is a time into a leg. It is passed once on each leg, and counts from the end of one
    /// that goes back.
    [[nodiscard]] constexpr bool just_passed(Duration marker, Time now, Duration dt) const {
        using namespace detail;
        const Playback& own = playback();
        const i64 age = own.age_at(now);
        if (age < 0 || marker < Duration{} || marker > own.leg) { return false; }
        const auto time_on = [&](i64 index) {
            const bool goes_back = index % 2 == 1 && own.yoyo != Yoyo::off;
            return (own.leg * index + (goes_back ? own.leg - marker : marker)).flicks();
        };
        i64 index = own.leg == Duration{} ? 0 : age / own.leg.flicks();
        if (own.loops > 0) { index = lesser<i64>(index, own.loops - 1); }
        if (time_on(index) > age) { --index; }
        return index >= 0 && age - time_on(index) < dt.flicks();
    }

    friend constexpr bool operator==(const TweenTiming&, const TweenTiming&) = default;

private:
    // The bytes are the animation's own, which keeps its layout standard.
    friend Animation;
    constexpr TweenTiming() = default;
    [[nodiscard]] constexpr const detail::Playback& playback() const {
        return static_cast<const Animation&>(*this).playback_;
    }
};

}  // namespace thwack

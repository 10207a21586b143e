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
    Time start;  ///< While it is reversed, when it will be back at its beginning.
    Duration leg;
    /// While it is reversed, -1 flick less the delay. A field for the direction would be missing from older saves, and
    /// so would keep the value that it had before the load.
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

    [[nodiscard]] constexpr bool is_reversed() const { return delay < Duration{}; }
    constexpr void set_reversed(bool reversed) {
        if (reversed != is_reversed()) { delay = Duration::from_flicks(-1 - delay.flicks()); }
    }

    /// Flicks into the first leg. It is negative before that.
    [[nodiscard]] constexpr i64 age_at(Time now) const {
        if (!started) { return -1; }
        return (is_reversed() ? start - now : now - start - delay).flicks();
    }

    constexpr void reverse(Time now) {
        if (!started) { return; }
        const Duration whole = loops < 0 && leg > Duration{} ? endless : leg * greater(loops, 1);
        const Duration played = Duration::from_flicks(bounded<i64>(age_at(now), 0, whole.flicks()));
        set_reversed(!is_reversed());
        start = is_reversed() ? now + played : now - played - delay;
    }

    [[nodiscard]] constexpr Playhead playhead(Time now) const {
        const i64 age = age_at(now);
        if (age < 0 || (age == 0 && is_reversed())) { return {.at = -1, .done = is_reversed()}; }
        const i64 length = leg.flicks();
        const bool at_end = length == 0 || (loops > 0 && age / length >= loops);
        const bool done = at_end && !is_reversed();
        const i64 index = at_end ? greater(loops, 1) - 1 : age / length;
        const i64 at = at_end ? length : age % length;
        const bool returning = index % 2 == 1;
        if (returning && yoyo == Yoyo::rewind) { return {.at = at_end ? -1 : length - at, .done = done}; }
        return {at, returning && yoyo == Yoyo::flip, done};
    }

    friend constexpr bool is_valid(const Playback& playback, const auto& /*moment*/) {
        return playback.leg >= Duration{} && (playback.started || !playback.is_reversed()) && playback.loops != 0;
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
        own.set_reversed(false);
    }
    /// Carries on as if started `elapsed` ago.
    constexpr void seek(Time now, Duration elapsed) { start(now - elapsed); }

    /// Turns round where it is, and goes back along its own path, through every leg that it has played. It is `done` at
    /// its beginning. Reversing it again goes forward, with no delay. It does nothing until it is started.
    ///
    /// One that is in its delay is done at once. One that has finished sets out from its end at once, however long it
    /// has been there. It keeps no memory of the turn, so an earlier time reads as if it had always gone the new way.
    /// In the step that reverses it, ask `just_passed` first.
    constexpr void reverse(Time now) { static_cast<Animation&>(*this).playback_.reverse(now); }
    /// Whether it is on its way back to its beginning, or has got there.
    [[nodiscard]] constexpr bool reversed() const { return playback().is_reversed(); }

    /// Whether its last leg has ended, or it has been reversed to its beginning. False until it is started.
    [[nodiscard]] constexpr bool done(Time now) const { return playback().playhead(now).done; }

    /// When it is done, to start the next one at. It is the end of time for one that is not started or never ends.
    [[nodiscard]] constexpr Time ends_at() const {
        const detail::Playback& own = playback();
        if (own.is_reversed()) { return own.start; }
        if (!own.started || (own.loops < 0 && own.leg > Duration{})) { return detail::end_of_time; }
        return own.start + own.delay + own.leg * own.loops;
    }
    /// Whether it ended in the step of `dt` that led up to `now`. It keeps no memory, so a rollback gets the same
    /// answer. A step with a `dt` of zero holds no moment, so ask `done` about what begins and ends in a pause.
    [[nodiscard]] constexpr bool just_done(Time now, Duration dt) const {
        return detail::is_in_step(ends_at(), now, dt);
    }
    /// The same for a marker, which is a time into a leg. It is passed once on each leg, and counts from the end of one
    /// that goes back.
    [[nodiscard]] constexpr bool just_passed(Duration marker, Time now, Duration dt) const {
        using namespace detail;
        const Playback& own = playback();
        const i64 age = own.age_at(now);
        if ((age < 0 && !own.is_reversed()) || marker < Duration{} || marker > own.leg) { return false; }
        const auto time_on = [&](i64 index) {
            const bool goes_back = index % 2 == 1 && own.yoyo != Yoyo::off;
            return (own.leg * index + (goes_back ? own.leg - marker : marker)).flicks();
        };
        i64 index = own.leg == Duration{} ? 0 : greater<i64>(age, 0) / own.leg.flicks();
        if (own.loops > 0) { index = lesser<i64>(index, own.loops - 1); }
        if (own.is_reversed()) {
            if (index > 0 && time_on(index - 1) == age) { --index; }
            if (time_on(index) < age) { ++index; }
            const i64 ahead = (Duration::from_flicks(time_on(index)) - Duration::from_flicks(age)).flicks();
            return (own.loops < 0 || index < own.loops) && ahead >= 0 && ahead < dt.flicks();
        }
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

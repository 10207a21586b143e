#pragma once

// A move between two values.

#include "../math/angle.hpp"
#include "playback.hpp"

namespace thwack {

/// What a `Tween` plays. One pass from end to end is a leg.
template <detail::Blendable T>
struct TweenSettings {
    T from = {};             ///< The value until it starts.
    T to = {};               ///< The value at the end of the first leg.
    Duration duration = {};  ///< Of one leg. With none, the end value comes at once.
    Curve ease = {};         ///< By default linear.
    Duration delay = {};     ///< Before the first leg only.
    int loops = 1;           ///< Legs to play, at least one, or for no end `endless_loops`, which is -1.
    Yoyo yoyo = Yoyo::off;   ///< What every second leg does.

    THWACK_DETAIL_FIELDS(TweenSettings, from, to, duration, ease, delay, loops, yoyo);
};

/// The same tween, delayed by `gap` for each place down a list.
template <detail::Blendable T>
[[nodiscard]] constexpr TweenSettings<T> stagger(TweenSettings<T> settings, int index, Duration gap) {
    settings.delay += gap * index;
    return settings;
}

/// Moves a Fix, a vector, a colour or a 64-bit count between two values. It is a function of time: read it at any
/// moment, in any order. Until it is started it reads as `from`. It ends exactly on its end value, unless keys take it
/// elsewhere. With no duration it is done at once, even with `endless_loops`.
template <detail::Blendable T>
class Tween : public TweenTiming<Tween<T>> {
public:
    /// It reads as zero, until `retarget` makes it jump.
    constexpr Tween() : Tween{TweenSettings<T>{}} {}
    /// It waits for `start`.
    constexpr explicit Tween(const TweenSettings<T>& settings)
        : playback_{settings.duration, settings.delay, settings.loops, settings.yoyo},
          from_{settings.from},
          to_{settings.to},
          ease_{settings.ease} {}

    /// Goes from where it is to a new end, in one leg and after its delay. If its one leg has that end already, it
    /// carries on. So it may be called in every step. It jumps if its curve does not start at 0.
    constexpr void retarget(Time now, T to) {
        if (!is_bound_for(to)) { head_for(now, value(now), to); }
    }

    /// The same for an angle, by the short way. For degrees, `full_turn` is 360. It may move the value by whole turns,
    /// so that it never grows.
    constexpr void turn_to(Time now, Fix angle, Fix full_turn = detail::radians_per_turn)
        requires std::same_as<T, Fix>
    {
        if (!is_bound_for(angle)) { head_for(now, nearest_angle(value(now), angle, full_turn), angle); }
    }

    /// Its `to`, or the end that `retarget` or `turn_to` last gave it.
    [[nodiscard]] constexpr T target() const { return to_; }

    /// After the last leg it stays where that ended.
    [[nodiscard]] constexpr T value(Time now) const {
        const detail::Playhead head = playback_.playhead(now);
        const detail::i64 t = curve_at(data_of(ease_), detail::fraction(head.at, playback_.leg.flicks()));
        return head.flipped ? detail::blend(to_, from_, t) : detail::blend(from_, to_, t);
    }

    friend constexpr bool operator==(const Tween&, const Tween&) = default;
    static constexpr void fields(auto&& field) {
        field("playback", &Tween::playback_);
        field("from", &Tween::from_);
        field("to", &Tween::to_);
        field("ease", &Tween::ease_);
    }

private:
    friend class TweenTiming<Tween>;

    [[nodiscard]] constexpr bool is_bound_for(T to) const {
        return to == to_ && ((playback_.started && playback_.loops == 1 && !playback_.is_reversed()) || from_ == to_);
    }

    constexpr void head_for(Time now, T from, T to) {
        from_ = from;
        to_ = to;
        playback_.loops = 1;
        this->start(now);
    }

    detail::Playback playback_;
    T from_;
    T to_;
    Curve ease_;
};

}  // namespace thwack

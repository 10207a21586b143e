#pragma once

// A move through several values.

#include "playback.hpp"

namespace thwack {

/// One stretch of an animation.
template <detail::Blendable T>
struct Keyframe {
    T to = {};               ///< The value at its end.
    Duration duration = {};  ///< From the keyframe before. At zero or less it is a jump.
    Curve ease = {};         ///< Of the way there. By default linear.

    THWACK_DETAIL_FIELDS(Keyframe, to, duration, ease);
};

/// What `Keyframes` plays. One pass through all the keys is a leg.
template <detail::Blendable T, std::size_t N>
struct KeyframeSettings {
    T from = {};               ///< The value before the first key.
    Keyframe<T> keys[N] = {};  ///< Played in order.
    Duration delay = {};       ///< Before the first leg only.
    int loops = 1;             ///< Passes through all the keys, at least one, or `endless_loops`.
    Yoyo yoyo = Yoyo::off;     ///< What every second leg does.

    THWACK_DETAIL_FIELDS(KeyframeSettings, from, keys, delay, loops, yoyo);
};

/// A tween through N keyframes.
template <detail::Blendable T, std::size_t N>
    requires(N > 0)
class Keyframes : public TweenTiming<Keyframes<T, N>> {
public:
    /// It reads as zero at every time.
    constexpr Keyframes() : Keyframes{KeyframeSettings<T, N>{}} {}
    /// It waits for `start`.
    constexpr explicit Keyframes(const KeyframeSettings<T, N>& settings)
        : playback_{total(settings), settings.delay, settings.loops, settings.yoyo} {
        values_[0] = settings.from;
        for (std::size_t i = 0; i < N; ++i) {
            durations_[i] = detail::greater(settings.keys[i].duration, Duration{});
            values_[i + 1] = settings.keys[i].to;
            eases_[i] = settings.keys[i].ease;
        }
    }

    /// Read it at any moment, in any order. After the last leg it stays where that ended.
    [[nodiscard]] constexpr T value(Time now) const {
        detail::Playhead head = playback_.playhead(now);
        for (std::size_t step = 0; step < N; ++step) {
            const std::size_t i = head.flipped ? N - 1 - step : step;
            if (head.at < durations_[i].flicks()) {
                const detail::i64 t = curve_at(data_of(eases_[i]), detail::fraction(head.at, durations_[i].flicks()));
                return detail::blend(values_[i], values_[i + 1], head.flipped ? detail::one_q30 - t : t);
            }
            head.at -= durations_[i].flicks();
        }
        return values_[head.flipped ? 0 : N];
    }

    friend constexpr bool operator==(const Keyframes&, const Keyframes&) = default;
    static constexpr void fields(auto&& field) {
        field("playback", &Keyframes::playback_);
        field("durations", &Keyframes::durations_);
        field("values", &Keyframes::values_);
        field("eases", &Keyframes::eases_);
    }

private:
    friend class TweenTiming<Keyframes>;

    friend constexpr bool is_valid(const Keyframes& keyframes, const auto& /*moment*/) {
        bool valid = true;
        for (const Duration duration : keyframes.durations_) { valid = valid && duration >= Duration{}; }
        return valid;
    }

    static constexpr Duration total(const KeyframeSettings<T, N>& settings) {
        Duration sum;
        for (const Keyframe<T>& key : settings.keys) { sum += detail::greater(key.duration, Duration{}); }
        return sum;
    }

    detail::Playback playback_;
    Duration durations_[N];
    T values_[N + 1] = {};
    Curve eases_[N];
    detail::u32 unused_[2 - ((N + 1) * sizeof(T) + N * sizeof(Curve)) / 4 % 2] = {};
};

}  // namespace thwack

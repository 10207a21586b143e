#pragma once

// A wobble that dies away.

#include "playback.hpp"

namespace thwack {

/// The size and the length of a `Punch`.
template <detail::Quantity T>
struct PunchSettings {
    T amount = {};           ///< The offset at the start.
    Duration duration = {};  ///< Until it has died away, in a straight line.
    int swings = 3;          ///< Crossings from one side to the other, held to 0..1,000.

    THWACK_DETAIL_FIELDS(PunchSettings, amount, duration, swings);
};

/// A wobble around zero, to add to a tween or to any value. It jumps to its full amount each time that it is started,
/// and is zero before that and after its end.
template <detail::Quantity T>
class Punch : public TweenTiming<Punch<T>> {
public:
    /// It reads as zero at every time.
    constexpr Punch() : Punch{PunchSettings<T>{}} {}
    /// It waits for `start`.
    constexpr explicit Punch(const PunchSettings<T>& settings)
        : playback_{settings.duration, {}, 1, Yoyo::off},
          amount_{settings.amount},
          swings_{detail::bounded(settings.swings, 0, 1000)} {}

    /// The offset to add. Read it at any moment, in any order.
    [[nodiscard]] constexpr T value(Time now) const {
        using namespace detail;
        const Playhead head = playback_.playhead(now);
        if (head.at < 0) { return {}; }
        const i64 t = fraction(head.at, playback_.leg.flicks());
        return blend(T{}, amount_, mul_q30(one_q30 - t, cosine(static_cast<u32>(t * 2 * swings_))));
    }

    friend constexpr bool operator==(const Punch&, const Punch&) = default;
    static constexpr void fields(auto&& field) {
        field("playback", &Punch::playback_);
        field("amount", &Punch::amount_);
        field("swings", &Punch::swings_);
    }

private:
    friend class TweenTiming<Punch>;

    detail::Playback playback_;
    T amount_;
    detail::i32 swings_;
    detail::u32 unused_[1 + sizeof(T) / 4 % 2] = {};
};

}  // namespace thwack

#pragma once

// Spreads the jump that a correction makes over a few frames.

#include "drawing.hpp"

namespace thwack::detail {

class Glide {
public:
    /// From where a thing is to where it is drawn.
    [[nodiscard]] THWACK_DETAIL_INLINE Vec3 at(Time now) const {
        return now >= ends_ ? Vec3{} : gap_ * unit_range((ends_ - now) / Duration::from_flicks(length_));
    }

    /// `jump` is from where the thing is to where it would have been. A long one takes longer, or its steps would be
    /// jumps too.
    THWACK_DETAIL_SHARED void take(Vec3 jump, const Drawing& frame) {
        if (jump == Vec3{}) { return; }
        const Time now = frame.now.moment;
        gap_ = at(now) + jump;
        const Fix frames = largest_axis(gap_) / (abs(frame.pixel) * pixels_per_frame);
        const Duration length = bounded((now - frame.before.moment) * frames, undo_time, longest);
        length_ = static_cast<i32>(length.flicks());
        ends_ = now + length;
    }

private:
    static constexpr int pixels_per_frame = 12;
    static constexpr Duration longest = 250_ms;

    Time ends_;
    Vec3 gap_;
    i32 length_ = 0;  // Flicks.
};

}  // namespace thwack::detail

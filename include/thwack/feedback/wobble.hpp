#pragma once

// Holds still a lasting colour that wavers, as one does whose strength follows a speed. Each of its turns would take a
// change from the flash limit's budget, and leave none for real flashes.

#include "../math/color.hpp"
#include "../math/time.hpp"

namespace thwack::detail {

class Wobble {
public:
    /// Once for each frame. Returns the colour to show.
    THWACK_DETAIL_SHARED Color steadied(Color wanted, Duration elapsed) {
        if (wanted.a == 0 || last_.a == 0 || wanted.rgba() >> 8 != last_.rgba() >> 8) {
            *this = {};
            return last_ = wanted;
        }
        const int step = wanted.a - last_.a;
        is_recent_for_ = greater(is_recent_for_ - elapsed, Duration{});
        if (step * swing_ < 0) { turn(); }
        swing_ += step;
        last_ = wanted;
        if (is_recent_for_ == Duration{} || static_cast<int>(magnitude(wanted.a - held_.a)) > band_) { band_ = 0; }
        return band_ > 0 ? held_ : wanted;
    }

private:
    static constexpr int narrowest = 12;
    static constexpr int widest = 64;

    /// One turn is a rise and a fall. Two within a second, with little between them, are a wobble.
    constexpr void turn() {
        const auto size = static_cast<int>(magnitude(swing_));
        if (is_recent_for_ > Duration{} && size <= widest) {
            if (band_ == 0) { held_ = last_; }
            band_ = greater(band_, size + narrowest);
        }
        is_recent_for_ = 1_s;
        swing_ = 0;
    }

    Duration is_recent_for_;  // Its last turn.
    Color last_;
    Color held_;
    int swing_ = 0;  // Of opacity, since that turn.
    int band_ = 0;   // How far from `held_` it may go and still be held, or 0.
};

}  // namespace thwack::detail

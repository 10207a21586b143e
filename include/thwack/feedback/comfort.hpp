#pragma once

#include "../math/fix.hpp"

namespace thwack {

/// One player's preferences. They apply as the state is read, so peers may differ and stay in sync.
/// Each scale is held to 0..4.
struct Comfort {
    Fix shake = 1_fx;  ///< Shakes and shudders, and the camera's kicks, punches and dips.
    Fix zoom = 1_fx;   ///< Zooms and pulls.
    Fix flash = 1_fx;  ///< The opacity of flashes and vignettes. At 0 nothing blinks either.
    Fix rumble = 1_fx;
    Fix motion = 1_fx;           ///< Camera lead, speed lines, motion blur and afterimages.
    bool limit_flashes = false;  ///< At most three changes of the screen's colour begin in any second.

    friend constexpr bool operator==(const Comfort&, const Comfort&) = default;
    static constexpr void fields(auto&& field) {
        field("shake", &Comfort::shake);
        field("zoom", &Comfort::zoom);
        field("flash", &Comfort::flash);
        field("rumble", &Comfort::rumble);
        field("motion", &Comfort::motion);
        field("limit_flashes", &Comfort::limit_flashes);
    }
};

inline constexpr Comfort reduced_motion{
    .shake = 0_fx, .zoom = 0_fx, .flash = 0.3_fx, .motion = 0_fx, .limit_flashes = true};

}  // namespace thwack

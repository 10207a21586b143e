#pragma once

// How much motion one player wants to see.

#include "../math/fix.hpp"
#include "../schema/field_info.hpp"

namespace thwack {

/// One player's preferences. They apply as the state is read, so peers may differ and stay in sync.
/// Each scale is held to 0..4, and `flash` to 1 under `limit_flashes`.
struct Comfort {
    Fix shake = 1_fx;            ///< Shakes, trauma and shudders, and the camera's kicks, punches and dips.
    Fix zoom = 1_fx;             ///< Zooms and pulls.
    Fix flash = 1_fx;            ///< Flashes, vignettes and parameters that are lights. At 0 nothing blinks either.
    Fix rumble = 1_fx;           ///< Both motors.
    Fix motion = 1_fx;           ///< Camera lead, speed lines, motion blur and afterimages.
    bool limit_flashes = false;  ///< No part of the picture flashes more than three times in any second.
    bool limit_screen = true;    ///< A presenter holds the screen's effects to that. `limit_flashes` does too.

    friend constexpr bool operator==(const Comfort&, const Comfort&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        all_cosmetic(field);
        describe(field, &Comfort::shake,
                 {"shake", "factor", {0, 4}, "Scales shakes and shudders, and the camera's kicks, punches and dips."});
        describe(field, &Comfort::zoom, {"zoom", "factor", {0, 4}, "Scales zooms and pulls."});
        describe(field, &Comfort::flash,
                 {"flash",
                  "factor",
                  {0, 4},
                  "Scales flashes, vignettes and parameters that are lights. At 0 nothing blinks either."});
        describe(field, &Comfort::rumble, {"rumble", "factor", {0, 4}, "Scales both motors."});
        describe(field, &Comfort::motion,
                 {"motion", "factor", {0, 4}, "Scales camera lead, speed lines, motion blur and afterimages."});
        describe(field, &Comfort::limit_flashes, "limit_flashes",
                 "No part of the picture flashes more than three times in any second.");
        describe(field, &Comfort::limit_screen, "limit_screen",
                 "A presenter holds the screen's effects to three flashes in any second.");
    }
};

/// No shake, zoom or motion, and faint, limited flashes. Rumble stays.
inline constexpr Comfort reduced_motion{
    .shake = 0_fx, .zoom = 0_fx, .flash = 0.3_fx, .motion = 0_fx, .limit_flashes = true};

namespace detail {

constexpr Comfort held_comfort(const Comfort& wanted) {
    const auto held = [](Fix scale) { return clamp(scale, 0_fx, 4_fx); };
    // The limit has counted the colours at their own opacity.
    const Fix flash = wanted.limit_flashes ? lesser(wanted.flash, 1_fx) : wanted.flash;
    return {held(wanted.shake),
            held(wanted.zoom),
            held(flash),
            held(wanted.rumble),
            held(wanted.motion),
            wanted.limit_flashes,
            wanted.limit_screen || wanted.limit_flashes};
}

}  // namespace detail
}  // namespace thwack

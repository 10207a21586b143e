#pragma once

// What a game reads from a View to draw a camera, an actor and the screen.

#include "../../math/color.hpp"
#include "../../math/time.hpp"
#include "../../math/vec.hpp"
#include "../../schema/field_list.hpp"

namespace thwack {

/// How far a camera is from where the game put it. The defaults are rest.
struct CameraView {
    Vec3 offset = {};    ///< Add to the camera's position, in the game's units.
    Vec3 rotation = {};  ///< Radians. z is roll.
    Fix zoom = 1_fx;     ///< Above 1 is closer.
    // For a camera that turns, the two parts of `offset`.
    Vec3 local_offset = {};  ///< Shakes and trauma, along the camera's own axes: x across the picture, and y up it.
    Vec3 world_offset = {};  ///< Pushes, aimed shakes and the lead, along the world's.

    THWACK_DETAIL_FIELDS(CameraView, offset, rotation, zoom, local_offset, world_offset);
};

/// Copy `i`, from 1 to `count`, lies at `step * i` from the actor, and is fainter the further it is.
struct Trail {
    int count = 0;     ///< Copies, 0 to 16.
    Vec3 step = {};    ///< In the game's units.
    Fix opacity = {};  ///< Of the nearest copy, 0 to 1.

    THWACK_DETAIL_FIELDS(Trail, count, step, opacity);
};

/// How to draw an actor's sprite. The defaults are rest.
struct ActorView {
    Vec3 offset = {};                 ///< Add to the sprite's position, in the game's units.
    Vec3 scale = {1_fx, 1_fx, 1_fx};  ///< A factor on each axis.
    Color flash = {};                 ///< Mix the sprite toward this colour by its alpha.
    Vec3 rotation = {};               ///< Radians.
    Vec3 shear = {};                  ///< The xy, xz and yz terms of a squash that lies along no axis.
    Trail trail = {};                 ///< Its afterimages.
    bool visible = true;              ///< False while a blink hides it.
    Fix opacity = 1_fx;               ///< 0 to 1. Multiply the sprite's own by it.
    Duration behind = {};  ///< Take its animation back by this much. A presenter is showing it a freeze that came late.

    /// A point of the sprite, given from its pivot, after scale and shear.
    [[nodiscard]] constexpr Vec3 deformed(Vec3 point) const {
        return {dot({scale.x, shear.x, shear.y}, point), dot({shear.x, scale.y, shear.z}, point),
                dot({shear.y, shear.z, scale.z}, point)};
    }

    THWACK_DETAIL_FIELDS(ActorView, offset, scale, flash, rotation, shear, trail, visible, opacity, behind);
};

/// Speed lines or motion blur, to draw over the screen.
struct Streak {
    Fix amount = {};      ///< 0 to 1.
    Vec3 direction = {};  ///< Length 1, or zero for outwards from the centre.

    THWACK_DETAIL_FIELDS(Streak, amount, direction);
};

/// What to draw over the picture. A colour's alpha is its opacity, and is 0 at rest.
struct ScreenView {
    Color flash = {};         ///< Over the whole screen.
    Color vignette = {};      ///< At its edges.
    Color fade = {};          ///< Over the whole screen. `Comfort::flash` does not dim it.
    Streak speed_lines = {};  ///< The strongest that is playing, times `Comfort::motion`.
    Streak motion_blur = {};  ///< The strongest that is playing, times `Comfort::motion`.

    THWACK_DETAIL_FIELDS(ScreenView, flash, vignette, fade, speed_lines, motion_blur);
};

}  // namespace thwack

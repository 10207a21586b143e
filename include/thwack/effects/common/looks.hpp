#pragma once

// What a game reads from a View to draw a camera, an actor and the screen.

#include "../../math/color.hpp"
#include "../../math/vec.hpp"

namespace thwack {

/// How far a camera is from where the game put it. The defaults are rest.
struct CameraView {
    Vec3 offset = {};    ///< Add to the camera's position, in the game's units.
    Vec3 rotation = {};  ///< Radians. z is roll.
    Fix zoom = 1_fx;     ///< Above 1 is closer.
    // For a camera that turns, the two parts of `offset`.
    Vec3 local_offset = {};  ///< Shakes and trauma, along the camera's own axes: x across the picture, and y up it.
    Vec3 world_offset = {};  ///< Pushes, aimed shakes and the lead, along the world's.

    friend constexpr bool operator==(const CameraView&, const CameraView&) = default;
    static constexpr void fields(auto&& field) {
        field("offset", &CameraView::offset);
        field("rotation", &CameraView::rotation);
        field("zoom", &CameraView::zoom);
        field("local_offset", &CameraView::local_offset);
        field("world_offset", &CameraView::world_offset);
    }
};

/// Copy `i`, from 1 to `count`, lies at `step * i` from the actor, and is fainter the further it is.
struct Trail {
    int count = 0;     ///< Copies, 0 to 16.
    Vec3 step = {};    ///< In the game's units.
    Fix opacity = {};  ///< Of the nearest copy, 0 to 1.

    friend constexpr bool operator==(const Trail&, const Trail&) = default;
    static constexpr void fields(auto&& field) {
        field("count", &Trail::count);
        field("step", &Trail::step);
        field("opacity", &Trail::opacity);
    }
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

    /// A point of the sprite, given from its pivot, after scale and shear.
    [[nodiscard]] constexpr Vec3 deformed(Vec3 point) const {
        return {dot({scale.x, shear.x, shear.y}, point), dot({shear.x, scale.y, shear.z}, point),
                dot({shear.y, shear.z, scale.z}, point)};
    }

    friend constexpr bool operator==(const ActorView&, const ActorView&) = default;
    static constexpr void fields(auto&& field) {
        field("offset", &ActorView::offset);
        field("scale", &ActorView::scale);
        field("flash", &ActorView::flash);
        field("rotation", &ActorView::rotation);
        field("shear", &ActorView::shear);
        field("trail", &ActorView::trail);
        field("visible", &ActorView::visible);
    }
};

/// Speed lines or motion blur, to draw over the screen.
struct Streak {
    Fix amount = {};      ///< 0 to 1.
    Vec3 direction = {};  ///< Length 1, or zero for outwards from the centre.

    friend constexpr bool operator==(const Streak&, const Streak&) = default;
    static constexpr void fields(auto&& field) {
        field("amount", &Streak::amount);
        field("direction", &Streak::direction);
    }
};

/// What to draw over the picture. A colour's alpha is its opacity, and is 0 at rest.
struct ScreenView {
    Color flash = {};         ///< Over the whole screen.
    Color vignette = {};      ///< At its edges.
    Color fade = {};          ///< Over the whole screen. `Comfort::flash` does not dim it.
    Streak speed_lines = {};  ///< The strongest that is playing, times `Comfort::motion`.
    Streak motion_blur = {};  ///< The strongest that is playing, times `Comfort::motion`.

    friend constexpr bool operator==(const ScreenView&, const ScreenView&) = default;
    static constexpr void fields(auto&& field) {
        field("flash", &ScreenView::flash);
        field("vignette", &ScreenView::vignette);
        field("fade", &ScreenView::fade);
        field("speed_lines", &ScreenView::speed_lines);
        field("motion_blur", &ScreenView::motion_blur);
    }
};

}  // namespace thwack

#pragma once

#include "../common/canvas.hpp"
#include "game.hpp"

namespace duel {

/// Where the parts of a fighter who faces right are, from between the feet.
struct Pose {
    Spot hip;
    Spot chest;
    Spot head;
    Spot lead_fist;  ///< The one that strikes.
    Spot rear_fist;
    Spot lead_foot;
    Spot rear_foot;
};

/// The game's own animation, which is the same with the feel off. It follows from the state, so it stops in a pause.
Pose pose_of(const Fighter& fighter, const Fighter& other);

/// A fighter as it is to be drawn: further back in its action, and where it was, while it is shown a late freeze.
Fighter as_shown(Fighter fighter, const tw::ActorView& look);

}  // namespace duel

#pragma once

#include "../common/canvas.hpp"
#include "game.hpp"

namespace shmup {

/// The overlay shows the hitbox, the band and which shots have paid.
void draw(Canvas& canvas, const Game& game, const tw::View& view, bool overlay);

}  // namespace shmup

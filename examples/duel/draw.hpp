#pragma once

#include "../common/canvas.hpp"
#include "game.hpp"

namespace duel {

struct Look {
    tw::Fix alpha = {};
    tw::Comfort comfort = {};
    bool overlay = false;  ///< Hitboxes, states and live effects.
};

void draw(Canvas& canvas, const Game& game, const Look& look, const std::string& caption);

}  // namespace duel

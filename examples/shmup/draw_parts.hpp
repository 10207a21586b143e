#pragma once

// The parts of the shmup's picture. draw.cpp puts them together.

#include "draw.hpp"

namespace shmup {

inline constexpr tw::Color shot_color{0xFF4FA8FF};

void draw_enemy(Canvas& canvas, const Game& game, std::size_t id, const tw::View& view);
void draw_boss(Canvas& canvas, const Game& game, const tw::View& view);
void draw_ship(Canvas& canvas, const Game& game, const tw::View& view);
/// The score, the lives and the two meters.
void draw_status(Canvas& canvas, const Game& game, const tw::View& view);

}  // namespace shmup

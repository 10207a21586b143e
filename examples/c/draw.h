// Draws the game as a view says, and plays its sounds and rumble.

#ifndef BRICKS_DRAW_H
#define BRICKS_DRAW_H

#include "game.h"
#include "juice.h"

void draw_game(Juice* juice, const Game* game, const Rules* rules, const ThwackView* view);
/// Writes what has been drawn as a PNG. It returns 0 if it cannot.
int save_picture(SDL_Renderer* renderer, const char* path);

#endif

// What the manual's C snippets take for granted: a state, and the parts of a game around it.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <thwack/thwack.h>

#include "../../examples/sdl/juice.h"

extern ThwackState feel;
extern ThwackPresenter shown;
extern ThwackBundle punch;
extern ThwackView view;
extern ThwackActor victim;
extern double frame_seconds;
extern const char* file_bytes;
extern size_t file_size;
extern SDL_Renderer* renderer;
extern SDL_Surface* surface;

void step_game(void);
void move_camera(ThwackVec3 offset, double roll, double zoom);
void draw_spark(ThwackVec3 at, double size, ThwackColor color);
void draw_number(ThwackVec3 at, double amount, double scale, ThwackColor color);
void start_sound(uint32_t handle, uint32_t id, double volume, double pitch);
void fade_out_sound(uint32_t handle);

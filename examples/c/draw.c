// See draw.h.

#include "draw.h"

#include <string.h>
#include <sys/stat.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#include "must.h"

static const SDL_Color white = {240, 244, 255, 255};

/// With a clear colour, only its flash shows.
static void draw_box(Juice* juice, ThwackActor actor, ThwackVec2 centre, ThwackVec2 size, SDL_Color color) {
    const JuiceSprite box = juice_box(color);
    const SDL_FRect place = {(float)(centre.x - size.x / 2), (float)(centre.y - size.y / 2), (float)size.x,
                             (float)size.y};
    juice_draw(juice, actor, &box, NULL, &place, SDL_FLIP_NONE);
}

/// A new wall drops in, column after column.
static void draw_bricks(Juice* juice, const Game* game, const Rules* rules, double now) {
    for (int brick = 0; brick < brick_count; ++brick) {
        double landed = 0;
        must(thwack_ease(&rules->drop, (now - game->wall_built - brick % brick_columns * 0.03) / 0.6, &landed));
        ThwackVec2 at = brick_centre(brick);
        at.y -= (1 - landed) * 300;

        const int row = brick / brick_columns;
        const int is_cracked = row < 2 && game->hits_left[brick] == 1;
        SDL_Color color = juice_color(row_colors[row]);
        color.a = game->hits_left[brick] == 0 ? 0 : (is_cracked ? 120 : 255);
        draw_box(juice, first_brick + brick, at, (ThwackVec2){brick_width - 4, brick_height - 4}, color);
    }
}

void draw_game(Juice* juice, const Game* game, const Rules* rules, const ThwackView* view) {
    SDL_Renderer* const renderer = juice->renderer;
    ThwackViewTime time;
    must(thwack_view_time(view, &time));

    juice_begin(juice, view);
    SDL_SetRenderDrawColor(renderer, 43, 50, 71, 255);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawColor(renderer, 18, 21, 33, 255);
    SDL_RenderFillRect(renderer, &(SDL_Rect){wall_size, ceiling, court_width - 2 * wall_size, court_height});
    draw_bricks(juice, game, rules, time.now);
    draw_box(juice, paddle_actor, (ThwackVec2){game->paddle_x, paddle_y}, (ThwackVec2){paddle_width, paddle_height},
             juice_color(row_colors[4]));
    draw_box(juice, ball_actor, game->ball, (ThwackVec2){ball_size, ball_size}, white);
    juice_end(juice);

    char score[32];
    ThwackSpringView size;
    snprintf(score, sizeof(score), "%d", game->score);
    must(thwack_spring_read(&game->score_size, time.now, &size));
    juice_text(juice, score, (SDL_FPoint){court_width / 2.0F, ceiling / 2.0F}, 6 * (float)size.value, 0, white);
}

static void append(void* file, void* bytes, int size) { fwrite(bytes, 1, (size_t)size, file); }

/// Whether writing there would lose something that is no PNG.
static int holds_something_else(const char* path) {
    struct stat about;
    if (stat(path, &about) != 0 || about.st_size == 0) { return 0; }
    char signature[4] = {0};
    FILE* const file = fopen(path, "rb");
    if (file == NULL) { return 1; }
    const int is_png = fread(signature, 1, 4, file) == 4 && memcmp(signature, "\x89PNG", 4) == 0;
    fclose(file);
    return !is_png;
}

int save_picture(SDL_Renderer* renderer, const char* path) {
    static unsigned char pixels[court_height][court_width][3];
    if (SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB24, pixels, sizeof(pixels[0])) != 0) { return 0; }
    FILE* const file = holds_something_else(path) ? NULL : fopen(path, "wb");  // stb's own writer misses a full disk.
    if (file == NULL) { return 0; }
    const int is_written =
        stbi_write_png_to_func(append, file, court_width, court_height, 3, pixels, sizeof(pixels[0])) && !ferror(file);
    return fclose(file) == 0 && is_written;
}

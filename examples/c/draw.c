// See draw.h.

#include "draw.h"

#include <math.h>
#include <stb_easy_font.h>
#include <string.h>
#include <sys/stat.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#include "must.h"

enum { most_particles = 2048, most_popups = 64 };

static const ThwackColor white = {240, 244, 255, 255};

typedef struct Pen {
    SDL_Renderer* renderer;
    ThwackCameraView camera;
} Pen;

static SDL_FPoint on_screen(const Pen* pen, double x, double y) {
    const ThwackCameraView* camera = &pen->camera;
    const double across = (x - camera->offset.x - court_width / 2.0) * camera->zoom;
    const double down = (y - camera->offset.y - court_height / 2.0) * camera->zoom;
    const double roll = camera->rotation.z;
    const SDL_FPoint point = {(float)(court_width / 2.0 + across * cos(roll) - down * sin(roll)),
                              (float)(court_height / 2.0 + across * sin(roll) + down * cos(roll))};
    return point;
}

static void box(const Pen* pen, ThwackVec2 centre, ThwackVec2 size, double turn, ThwackColor color) {
    static const int triangles[] = {0, 1, 2, 1, 2, 3};
    SDL_Vertex corners[4];
    for (int i = 0; i < 4; ++i) {
        const double x = size.x * (i % 2 == 0 ? -0.5 : 0.5);
        const double y = size.y * (i < 2 ? -0.5 : 0.5);
        corners[i] = (SDL_Vertex){.position = on_screen(pen, centre.x + x * cos(turn) - y * sin(turn),
                                                        centre.y + x * sin(turn) + y * cos(turn)),
                                  .color = {color.r, color.g, color.b, color.a}};
    }
    SDL_RenderGeometry(pen->renderer, NULL, corners, 4, triangles, 6);
}

static void write_text(const Pen* pen, ThwackVec2 centre, double scale, ThwackColor color, char* text) {
    static struct {
        float x, y, z;
        unsigned char color[4];
    } quads[256][4];
    const int count =
        stb_easy_font_print(-0.5F * (float)stb_easy_font_width(text), -4, text, NULL, quads, sizeof(quads));
    for (int i = 0; i < count; ++i) {
        const ThwackVec2 size = {(quads[i][2].x - quads[i][0].x) * scale, (quads[i][2].y - quads[i][0].y) * scale};
        const ThwackVec2 at = {centre.x + quads[i][0].x * scale + size.x / 2,
                               centre.y + quads[i][0].y * scale + size.y / 2};
        box(pen, at, size, 0, color);
    }
}

/// A box that moves, squashes and flashes as its actor does. With a clear colour, only its flash shows.
static void sprite(const Pen* pen, const ThwackView* view, ThwackActor actor, ThwackVec2 at, ThwackVec2 size,
                   ThwackColor color) {
    ThwackActorView look;
    must(thwack_view_actor(view, actor, &look));
    if (!look.visible) { return; }
    at = (ThwackVec2){at.x + look.offset.x, at.y + look.offset.y};
    size = (ThwackVec2){size.x * look.scale.x, size.y * look.scale.y};
    box(pen, at, size, look.rotation.z, color);
    box(pen, at, size, look.rotation.z, look.flash);
}

/// A new wall drops in, column after column.
static void draw_bricks(const Pen* pen, const Game* game, const Rules* rules, const ThwackView* view, double now) {
    for (int brick = 0; brick < brick_count; ++brick) {
        double landed = 0;
        must(thwack_ease(&rules->drop, (now - game->wall_built - brick % brick_columns * 0.03) / 0.6, &landed));
        ThwackVec2 at = brick_centre(brick);
        at.y -= (1 - landed) * 300;

        const int row = brick / brick_columns;
        const int is_cracked = row < 2 && game->hits_left[brick] == 1;
        ThwackColor color = row_colors[row];
        color.a = game->hits_left[brick] == 0 ? 0 : (is_cracked ? 120 : 255);
        sprite(pen, view, first_brick + brick, at, (ThwackVec2){brick_width - 4, brick_height - 4}, color);
    }
}

static void draw_debris(const Pen* pen, const ThwackView* view) {
    static ThwackParticle particles[most_particles];
    ThwackPopupView popups[most_popups];
    size_t count = 0;
    // Neither result matters: an array that is too short is still filled.
    thwack_view_particles(view, particles, most_particles, &count);
    for (const ThwackParticle* particle = particles; particle != particles + count; ++particle) {
        box(pen, (ThwackVec2){particle->at.x, particle->at.y}, (ThwackVec2){particle->size, particle->size},
            particle->rotation, particle->color);
    }
    thwack_view_popups(view, popups, most_popups, &count);
    for (const ThwackPopupView* popup = popups; popup != popups + count; ++popup) {
        char text[32];
        snprintf(text, sizeof(text), "+%.0f", popup->amount);
        write_text(pen, (ThwackVec2){popup->at.x, popup->at.y}, 2.5 * popup->scale, popup->color, text);
    }
}

static void draw_screen_effects(SDL_Renderer* renderer, const ThwackView* view) {
    enum { bands = 16, band_size = 6 };
    ThwackScreenView screen;
    must(thwack_view_screen(view, 0, &screen));
    const ThwackColor edge = screen.vignette;
    for (int band = 0; band < bands && edge.a > 0; ++band) {
        const int inset = band * band_size;
        const int width = court_width - 2 * inset;
        const int side = court_height - 2 * (inset + band_size);
        const SDL_Rect ring[] = {{inset, inset, width, band_size},
                                 {inset, court_height - inset - band_size, width, band_size},
                                 {inset, inset + band_size, band_size, side},
                                 {court_width - inset - band_size, inset + band_size, band_size, side}};
        SDL_SetRenderDrawColor(renderer, edge.r, edge.g, edge.b, (Uint8)(edge.a * (bands - band) / bands));
        SDL_RenderFillRects(renderer, ring, 4);
    }
}

void draw_game(SDL_Renderer* renderer, const Game* game, const Rules* rules, const ThwackView* view) {
    Pen pen = {.renderer = renderer};
    ThwackViewTime time;
    must(thwack_view_camera(view, 0, &pen.camera));
    must(thwack_view_time(view, &time));

    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, 43, 50, 71, 255);
    SDL_RenderClear(renderer);
    box(&pen, (ThwackVec2){court_width / 2.0, ceiling + court_height / 2.0},
        (ThwackVec2){court_width - 2 * wall_size, court_height}, 0, (ThwackColor){18, 21, 33, 255});
    draw_bricks(&pen, game, rules, view, time.now);
    sprite(&pen, view, paddle_actor, (ThwackVec2){game->paddle_x, paddle_y}, (ThwackVec2){paddle_width, paddle_height},
           row_colors[4]);
    draw_debris(&pen, view);
    sprite(&pen, view, ball_actor, game->ball, (ThwackVec2){ball_size, ball_size}, white);

    char score[32];
    ThwackSpringView size;
    snprintf(score, sizeof(score), "%d", game->score);
    must(thwack_spring_read(&game->score_size, time.now, &size));
    write_text(&pen, (ThwackVec2){court_width / 2.0, ceiling / 2.0}, 4 * size.value, white, score);
    draw_screen_effects(renderer, view);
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

// Thwack in an offline game with floats and a variable frame rate: a ball that hits the walls.
// Space kicks it. A number as the argument quits after that many hits.

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <cstdlib>
#include <thwack/thwack.hpp>

namespace tw = thwack;

namespace {

constexpr tw::Id ball_id = 1;

struct Game {
    tw::State feel;
    SDL_FPoint ball{320, 120};
    SDL_FPoint velocity{420, 0};
    int hits = 0;

    void step() {
        feel.tick();
        const float dt = feel.dt(ball_id).to_float();  // Zero during a hit-pause.
        velocity.y += 1400 * dt;
        ball = {ball.x + velocity.x * dt, ball.y + velocity.y * dt};
        if ((ball.x < 60 && velocity.x < 0) || (ball.x > 580 && velocity.x > 0)) {
            velocity.x = -velocity.x;
            feel.play(tw::presets::heavy_hit,
                      {.target = ball_id, .at = tw::to_vec(ball), .direction = tw::to_vec(velocity)});
            ++hits;
        }
        if (ball.y > 300 && velocity.y > 0) {
            velocity.y = -700;
            feel.play(tw::presets::landing, {.target = ball_id, .at = tw::to_vec(ball)});
        }
    }
};

void draw(SDL_Renderer* renderer, const Game& game, const tw::View& view) {
    const auto camera = tw::to<SDL_FPoint>(view.camera().offset);
    const auto box = [&](SDL_FPoint centre, SDL_FPoint size, tw::Color color) {
        const SDL_FRect rect{centre.x - size.x / 2 - camera.x, centre.y - size.y / 2 - camera.y, size.x, size.y};
        SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
        SDL_RenderFillRectF(renderer, &rect);
    };
    box({320, 180}, {800, 600}, 0x2B3247FF);
    box({320, 140}, {560, 360}, 0x161A26FF);

    const tw::ActorView ball = view.actor(ball_id);
    const auto offset = tw::to<SDL_FPoint>(ball.offset);
    const auto scale = tw::to<SDL_FPoint>(ball.scale);
    for (const tw::Color color : {tw::Color{0xF2A33CFF}, ball.flash}) {
        box({game.ball.x + offset.x, game.ball.y + offset.y}, {40 * scale.x, 40 * scale.y}, color);
    }
    view.particles([&](const tw::Particle& particle) {
        box(tw::to<SDL_FPoint>(particle.at), {particle.size.to_float(), particle.size.to_float()}, particle.color);
    });
    SDL_RenderPresent(renderer);
}

}  // namespace

int main(int argc, char** argv) {
    const long last_hit = argc > 1 ? std::strtol(argv[1], nullptr, 10) : -1;
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_CreateWindowAndRenderer(640, 360, 0, &window, &renderer) != 0) {
        SDL_Log("cannot open a window: %s", SDL_GetError());
        return 1;
    }
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);

    Game game;
    tw::FixedStep clock;
    static tw::Presenter shown;  // So that a slow frame skips no flash.
    bool running = true;
    for (Uint64 last = SDL_GetTicks64(); running && game.hits != last_hit;) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            running = running && event.type != SDL_QUIT;
            if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_SPACE) { game.velocity.y = -700; }
        }
        const Uint64 now = SDL_GetTicks64();
        for (int ticks = clock.advance(tw::Duration::ms(now - last)); ticks > 0; --ticks) { game.step(); }
        last = now;
        draw(renderer, game, shown.update(game.feel, clock));
    }
    SDL_Log("hits: %d", game.hits);
    SDL_Quit();
}

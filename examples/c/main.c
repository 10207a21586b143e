// Thwack from C99: a brick-breaking game in a window, or played by a bot with rollbacks and no display.

#include <string.h>

#include "draw.h"
#include "must.h"

static const char usage[] =
    "Left and Right move the paddle, and Escape quits.\n"
    "  --headless         A bot plays with no window, and every tick is rolled back and checked.\n"
    "  --ticks N          Stop after N ticks, up to 10000000. Headless, it is 3600 unless given.\n"
    "  --screenshot FILE  Play headless, and write the last frame as a PNG.\n";

enum { tick_rate = 60, rollback_ticks = 8 };

typedef struct Options {
    int headless;
    long ticks;  ///< 0 for no limit.
    const char* screenshot;
} Options;

static Rules rules;
static Game game;

static ThwackPresenter shown;  // It stays outside the snapshot.

static uint64_t checksum_of(const Game* some) {
    uint64_t checksum = 0;
    must(thwack_checksum(&some->feel, &checksum));
    return checksum;
}

static void report(void) {
    ThwackShownCounts counts;
    must(thwack_presenter_get_counts(&shown, &counts));
    printf("score %d, bricks %d, misses %d, paddle at %.0f\n", game.score, game.smashed, game.missed, game.paddle_x);
    printf("sounds %llu, cancelled %llu, checksum %016llx\n", (unsigned long long)counts.cues.started,
           (unsigned long long)counts.cues.cancelled, (unsigned long long)checksum_of(&game));
}

static int write_screenshot(const ThwackView* view, const char* path) {
    SDL_Surface* const surface =
        SDL_CreateRGBSurfaceWithFormat(0, court_width, court_height, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer* const renderer = SDL_CreateSoftwareRenderer(surface);
    SDL_SetHint(SDL_HINT_AUDIODRIVER, "dummy");
    Juice* const juice = juice_open(renderer);
    draw_game(juice, &game, &rules, view);
    const int is_written = save_picture(renderer, path);
    juice_close(juice);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    if (!is_written) { fprintf(stderr, "cannot write the screenshot %s: it takes no writes, or is no PNG\n", path); }
    return is_written ? 0 : 2;
}

static int run_headless(const Options* options) {
    static Game snapshots[rollback_ticks];
    const long ticks = options->ticks > 0 ? options->ticks : 3600;
    ThwackView view;
    for (long tick = 0; tick < ticks; ++tick) {
        snapshots[tick % rollback_ticks] = game;
        step_game(&game, &rules, autopilot(&game));

        const uint64_t first_time = checksum_of(&game);
        const long oldest = tick < rollback_ticks ? 0 : tick - rollback_ticks + 1;
        game = snapshots[oldest % rollback_ticks];
        for (long again = oldest; again <= tick; ++again) { step_game(&game, &rules, autopilot(&game)); }
        if (checksum_of(&game) != first_time) {
            fprintf(stderr, "tick %ld came out differently after a rollback\n", tick + 1);
            return 1;
        }
        must(thwack_presenter_update(&shown, &game.feel, rollback_ticks, 0, 1.0 / tick_rate, NULL, &view));
    }
    printf("in sync through tick %ld\n", ticks);
    report();
    return options->screenshot != NULL ? write_screenshot(&view, options->screenshot) : 0;
}

static double steering(SDL_GameController* gamepad) {
    const Uint8* const keys = SDL_GetKeyboardState(NULL);
    const double stick = gamepad != NULL ? SDL_GameControllerGetAxis(gamepad, SDL_CONTROLLER_AXIS_LEFTX) / 32768.0 : 0;
    return SDL_fabs(stick) > 0.2 ? stick : keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT];
}

static int run_in_window(const Options* options) {
    SDL_Window* window = NULL;
    SDL_Renderer* renderer = NULL;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0 ||
        SDL_CreateWindowAndRenderer(court_width, court_height, 0, &window, &renderer) != 0) {
        fprintf(stderr, "cannot open a window: %s. Try --headless.\n", SDL_GetError());
        return 2;
    }
    SDL_SetWindowTitle(window, "Thwack bricks");
    SDL_GameController* const gamepad = SDL_GameControllerOpen(0);
    Juice* const juice = juice_open(renderer);

    long ticks_left = options->ticks > 0 ? options->ticks : -1;
    ThwackFixedStep clock;
    must(thwack_fixed_step_init(&clock, NULL));
    for (Uint64 last = SDL_GetTicks64(); ticks_left != 0;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            const int is_escape = event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE;
            if (event.type == SDL_QUIT || is_escape) { ticks_left = 0; }
        }
        const Uint64 now = SDL_GetTicks64();
        ThwackSteps steps;
        must(thwack_fixed_step_advance(&clock, (double)(now - last) / 1000, &steps));
        last = now;
        for (int step = 0; step < steps.ticks && ticks_left != 0; ++step) {
            step_game(&game, &rules, steering(gamepad));
            ticks_left -= ticks_left > 0;
        }
        ThwackView view;
        must(thwack_presenter_update(&shown, &game.feel, 0, steps.alpha, steps.elapsed, NULL, &view));
        draw_game(juice, &game, &rules, &view);
        SDL_RenderPresent(renderer);
    }
    report();
    juice_close(juice);
    SDL_Quit();
    return 0;
}

/// The exit status, which is a failure if anything that was printed is lost.
static int after_output(int status) {
    if (fflush(stdout) == 0 && !ferror(stdout)) { return status; }
    fputs("cannot write the output\n", stderr);
    return 2;
}

/// Exits for --help, and on a mistake.
static Options read_options(char** argument) {
    Options options = {0};
    for (; *argument != NULL; ++argument) {
        const char* const flag = *argument;
        char* end = NULL;
        int is_good = 1;
        if (strcmp(flag, "--help") == 0) {
            fputs(usage, stdout);
            exit(after_output(0));
        } else if (strcmp(flag, "--headless") == 0) {
            options.headless = 1;
        } else if (strcmp(flag, "--screenshot") == 0 && argument[1] != NULL) {
            options.screenshot = *++argument;
            options.headless = 1;
        } else if (strcmp(flag, "--ticks") == 0 && argument[1] != NULL) {
            options.ticks = strtol(*++argument, &end, 10);
            is_good = *end == '\0' && options.ticks >= 1 && options.ticks <= 10000000;
        } else {
            is_good = 0;
        }
        if (!is_good) {
            fprintf(stderr, "%s is not a flag, or has no good value.\n%s", flag, usage);
            exit(2);
        }
    }
    return options;
}

int main(int argc, char** argv) {
    const Options options = read_options(argv + (argc > 0));
    make_rules(&rules);
    start_game(&game);
    must(thwack_presenter_init(&shown, sizeof(shown), NULL, NULL));
    return after_output(options.headless ? run_headless(&options) : run_in_window(&options));
}

#pragma once

// The window, the controls and the art of the tutorial's game. It is plain SDL, and no step changes it.

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <cstdint>
#include <cstdlib>

struct Buttons {
    std::int8_t walk = 0;  ///< -1 for left, and 1 for right.
    bool punch = false;
};

/// A, D and Space, or the arrows and Enter. Or a gamepad's cross and its A.
inline Buttons read_buttons(int player) {
    constexpr SDL_Scancode keys[2][3] = {{SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_SPACE},
                                         {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN}};
    constexpr SDL_GameControllerButton buttons[] = {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                                    SDL_CONTROLLER_BUTTON_A};
    SDL_GameController* const gamepad = SDL_GameControllerFromPlayerIndex(player);
    const auto is_down = [&](int i) {
        return SDL_GetKeyboardState(nullptr)[keys[player][i]] != 0 ||
               (gamepad != nullptr && SDL_GameControllerGetButton(gamepad, buttons[i]) != 0);
    };
    return {.walk = static_cast<std::int8_t>(int{is_down(1)} - int{is_down(0)}), .punch = is_down(2)};
}

class Stage {
public:
    SDL_Renderer* renderer = nullptr;
    SDL_Surface* sheet = nullptr;  ///< Three poses side by side, 16 pixels each: standing, punching and down.
    bool is_calm = false;          ///< An option, which C switches.

    Stage() {
        SDL_Window* window = nullptr;
        SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
        if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0 ||
            SDL_CreateWindowAndRenderer(640, 360, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0) {
            SDL_Log("cannot open a window: %s", SDL_GetError());
            std::exit(EXIT_FAILURE);
        }
        SDL_SetWindowTitle(window, "Thwack tutorial");
        SDL_RenderSetLogicalSize(renderer, 640, 360);
        draw_sheet();
        last_frame_ = SDL_GetTicks64();
    }
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage() {
        SDL_FreeSurface(sheet);
        SDL_Quit();
    }

    /// Takes in the frame's events. Escape closes the window.
    bool is_open() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
            if (event.type == SDL_QUIT || key == SDLK_ESCAPE) { return false; }
            if (event.type == SDL_CONTROLLERDEVICEADDED) { SDL_GameControllerOpen(event.cdevice.which); }
            if (key == SDLK_c) { is_calm = !is_calm; }
        }
        return true;
    }

    /// Since the last call.
    float seconds() {
        const Uint64 before = last_frame_;
        last_frame_ = SDL_GetTicks64();
        return static_cast<float>(last_frame_ - before) / 1000;
    }

    void draw_room() const {
        fill({0, 0, 640, 360}, 0x1B2033);
        for (int x = 40; x < 640; x += 128) {
            fill({x, 0, 48, 260}, 0x262D47);
            fill({x + 16, 120, 16, 40}, 0x5A6496);
        }
        fill({0, 260, 640, 100}, 0x3A3350);
        fill({0, 260, 640, 4}, 0x7D6FA3);
    }

    void draw_health(int player, int health) const {
        fill({40 + 320 * player, 24, 240, 12}, 0x0E101A);
        fill({40 + 320 * player, 24, 240 * SDL_max(health, 0) / 100, 12}, 0x74DE84);
    }

private:
    void fill(SDL_Rect rect, Uint32 rgb) const {
        SDL_SetRenderDrawColor(renderer, static_cast<Uint8>(rgb >> 16), static_cast<Uint8>(rgb >> 8),
                               static_cast<Uint8>(rgb), 255);
        SDL_RenderFillRect(renderer, &rect);
    }

    void draw_sheet() {
        constexpr const char* rows[16] = {
            "     #####            #####                     ", "    #######          #######                    ",
            "    ####.#.          ####.#.                    ", "    #######          #######                    ",
            "     #####            #####                     ", "     +++++ ##        +++++    ##                ",
            "    +++++++##       ++++++++++##                ", "    ++##++++       ##++++++                     ",
            "    ++##++         ##+++++                      ", "     +++++           +++++                      ",
            "     #####           #####                      ", "    +++ +++         +++ +++      ###            ",
            "    ++   ++        +++   ++     #.#.#  ##      #", "    ++   ++       +++    ++     #####++++++#+++#",
            "    ++   ++       ++     ++     #####++++++#+++#", "    ###  ###      ###    ###     ### ++++++#+++#"};
        sheet = SDL_CreateRGBSurfaceWithFormat(0, 48, 16, 32, SDL_PIXELFORMAT_ARGB8888);
        for (int y = 0; y < 16; ++y) {
            for (int x = 0; x < 48; ++x) {
                const char dot = rows[y][x];
                const SDL_Rect pixel = {x, y, 1, 1};
                SDL_FillRect(sheet, &pixel,
                             dot == '#'   ? 0xFFF2A33C
                             : dot == '+' ? 0xFF3C8CE6
                             : dot == '.' ? 0xFF101018
                                          : 0);
            }
        }
    }

    Uint64 last_frame_ = 0;
};

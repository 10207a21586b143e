// Plays the tutorial's game with no display. Linked with any step of it, these functions take the place of SDL's clock,
// keyboard, speaker, motors and screen. The left fighter punches once a second.
//
// Each frame prints a line: its number, the loudest sample, and each gamepad's two motors. The environment may give:
//   FRAMES    how many to play
//   PICTURES  a folder for each frame's picture
//   CALM      to press C first

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace {

int frame = 0;
SDL_AudioSpec speaker{};
std::array<std::array<Uint16, 2>, 2> motors{};

void plug_in_gamepad() {
    SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
}

void press(SDL_Keycode key) {
    SDL_Event event{};
    event.key.type = SDL_KEYDOWN;
    event.key.keysym.sym = key;
    SDL_PushEvent(&event);
}

float loudest_sample() {
    std::array<float, 48000 / 60> samples{};
    if (speaker.callback != nullptr) {
        speaker.callback(speaker.userdata, reinterpret_cast<Uint8*>(samples.data()), sizeof(samples));
    }
    return std::abs(*std::ranges::max_element(samples, {}, [](float sample) { return std::abs(sample); }));
}

void save_picture(SDL_Renderer* renderer, const char* folder) {
    SDL_Surface* const picture = SDL_CreateRGBSurfaceWithFormat(0, 640, 360, 24, SDL_PIXELFORMAT_BGR24);
    SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_BGR24, picture->pixels, picture->pitch);
    SDL_SaveBMP(picture, fmt::format("{}/{:05}.bmp", folder, frame).c_str());
    SDL_FreeSurface(picture);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)

/// Each frame falls just after a tick.
Uint64 SDL_GetTicks64() {
    static bool has_begun = false;
    return std::exchange(has_begun, true) ? static_cast<Uint64>(frame + 1) * 1000 / 60 + 2 : 0;
}

/// The right fighter backs away from each punch, and comes back.
const Uint8* SDL_GetKeyboardState(int* /*count*/) {
    static Uint8 keys[SDL_NUM_SCANCODES];
    const int beat = frame % 60;
    keys[SDL_SCANCODE_SPACE] = beat == 10;
    keys[SDL_SCANCODE_RIGHT] = beat >= 14 && beat < 32;
    keys[SDL_SCANCODE_LEFT] = beat >= 40 && beat < 52;
    return keys;
}

SDL_AudioDeviceID SDL_OpenAudioDevice(const char* /*name*/, int /*is_capture*/, const SDL_AudioSpec* wanted,
                                      SDL_AudioSpec* /*obtained*/, int /*changes*/) {
    speaker = *wanted;
    return 0;
}

int SDL_GameControllerRumble(SDL_GameController* gamepad, Uint16 low, Uint16 high, Uint32 /*milliseconds*/) {
    motors.at(static_cast<std::size_t>(SDL_GameControllerGetPlayerIndex(gamepad))) = {low, high};
    return 0;
}

void SDL_RenderPresent(SDL_Renderer* renderer) {
    if (frame < 2) { plug_in_gamepad(); }
    if (frame == 0 && SDL_getenv("CALM") != nullptr) { press(SDLK_c); }
    if (const char* folder = SDL_getenv("PICTURES")) { save_picture(renderer, folder); }
    fmt::print("{} {:.3f} {} {} {} {}\n", frame, loudest_sample(), motors[0][0], motors[0][1], motors[1][0],
               motors[1][1]);
    const char* const frames = SDL_getenv("FRAMES");
    if (++frame == (frames != nullptr ? SDL_atoi(frames) : 0)) { press(SDLK_ESCAPE); }
}

// NOLINTEND(readability-identifier-naming)

#include "devices.hpp"

#include <algorithm>

Speaker::Speaker(float world_width) : mixer_{world_width} {
    SDL_AudioSpec wanted{};
    wanted.freq = Mixer::sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = 512;
    wanted.userdata = &mixer_;
    wanted.callback = [](void* mixer, Uint8* bytes, int size) {
        static_cast<Mixer*>(mixer)->mix(
            {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
    };
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) { device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0); }
    if (device_ != 0) { SDL_PauseAudioDevice(device_, 0); }
}

Speaker::~Speaker() {
    if (device_ != 0) { SDL_CloseAudioDevice(device_); }
}

void Speaker::play(const tw::Frame& frame) {
    if (device_ == 0) { return; }
    SDL_LockAudioDevice(device_);
    for (const tw::CueEvent& event : frame.cues()) { mixer_.on_cue(event); }
    SDL_UnlockAudioDevice(device_);
}

Gamepads::Gamepads() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

Gamepads::~Gamepads() {
    for (SDL_GameController* pad : pads_) {
        if (pad != nullptr) { SDL_GameControllerClose(pad); }
    }
}

void Gamepads::on_event(const SDL_Event& event) {
    for (SDL_GameController*& pad : pads_) {
        if (pad != nullptr && SDL_GameControllerGetAttached(pad) == SDL_FALSE) {
            SDL_GameControllerClose(pad);
            pad = nullptr;
        }
    }
    SDL_GameController** free = std::find(std::begin(pads_), std::end(pads_), nullptr);
    if (event.type == SDL_CONTROLLERDEVICEADDED && free != std::end(pads_)) {
        *free = SDL_GameControllerOpen(event.cdevice.which);
    }
}

bool Gamepads::held(int player, SDL_GameControllerButton button) const {
    SDL_GameController* pad = pads_[player];
    if (pad == nullptr) { return false; }
    constexpr int dead_zone = 12000;
    const int x = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX);
    const int y = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY);
    return SDL_GameControllerGetButton(pad, button) != 0 ||
           (button == SDL_CONTROLLER_BUTTON_DPAD_LEFT && x < -dead_zone) ||
           (button == SDL_CONTROLLER_BUTTON_DPAD_RIGHT && x > dead_zone) ||
           (button == SDL_CONTROLLER_BUTTON_DPAD_UP && y < -dead_zone) ||
           (button == SDL_CONTROLLER_BUTTON_DPAD_DOWN && y > dead_zone);
}

void Gamepads::rumble(const tw::Frame& frame) {
    for (const tw::RumbleEvent& event : frame.rumbles()) {
        const auto level = [](tw::Fix share) { return static_cast<Uint16>(std::min(share.raw(), 0xFFFF)); };
        if (pads_[event.player] == nullptr) { continue; }
        SDL_GameControllerRumble(pads_[event.player], level(event.motors.low), level(event.motors.high),
                                 static_cast<Uint32>((event.duration / 1_ms).to_int()));
    }
}

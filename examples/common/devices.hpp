#pragma once

#include <SDL.h>

#include "mixer.hpp"

/// Plays cues through SDL. With no audio device it is silent.
class Speaker {
public:
    explicit Speaker(float world_width);
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    void play(const tw::Frame& frame);

private:
    Mixer mixer_;
    SDL_AudioDeviceID device_ = 0;
};

/// The gamepads, given to players in the order that they are plugged in.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    void on_event(const SDL_Event& event);
    /// The left stick counts as the d-pad.
    [[nodiscard]] bool held(int player, SDL_GameControllerButton button) const;
    void rumble(const tw::Frame& frame);

private:
    SDL_GameController* pads_[4] = {};
};

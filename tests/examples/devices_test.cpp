#include "../../examples/common/devices.hpp"

#include <memory>

#include "../support.hpp"

namespace {

/// Twenty ticks of sound, with a cue on tick 2 that a correction may remove on tick 4.
std::vector<float> mixed(int updates_each_tick, bool undone) {
    Mixer mixer{100};
    CuePresenter presenter;
    std::vector<float> samples(std::size_t{20} * 1600);
    for (int tick = 1; tick <= 20; ++tick) {
        State feel;
        run(feel, std::min(tick, 2));
        if (tick >= 2 && (!undone || tick < 4)) { feel.cue({.id = presets::Sfx::sting}); }
        run(feel, tick - 2);
        for (int i = 0; i < updates_each_tick; ++i) {
            presenter.update(feel, Window{8}, [&mixer](const CueEvent& event) { mixer.on_cue(event); });
        }
        mixer.mix(std::span{samples}.subspan(static_cast<std::size_t>(tick - 1) * 1600, 1600));
    }
    return samples;
}

}  // namespace

TEST_CASE("a resimulated sound mixes to the same samples, and a cancelled one falls silent") {
    const std::vector<float> once = mixed(1, false);
    CHECK(once == mixed(4, false));
    CHECK(*std::max_element(once.end() - 1600, once.end()) > 0.1F);
    const std::vector<float> cancelled = mixed(1, true);
    CHECK(*std::max_element(cancelled.begin(), cancelled.end()) > 0.1F);
    CHECK(*std::max_element(cancelled.end() - 1600, cancelled.end()) == 0);
}

TEST_CASE("a gamepad's buttons are read, and its motors start and stop") {
    std::vector<std::pair<int, int>> levels;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    {
        Gamepads pads;
        SDL_VirtualJoystickDesc pad{};
        pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        pad.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        pad.naxes = SDL_CONTROLLER_AXIS_MAX;
        pad.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        pad.userdata = &levels;
        pad.Rumble = [](void* seen, Uint16 low, Uint16 high) {
            static_cast<decltype(levels)*>(seen)->emplace_back(low, high);
            return 0;
        };
        SDL_Event added{};
        added.cdevice = {SDL_CONTROLLERDEVICEADDED, 0, SDL_JoystickAttachVirtualEx(&pad)};
        pads.on_event(added);
        SDL_JoystickSetVirtualButton(SDL_JoystickOpen(added.cdevice.which), SDL_CONTROLLER_BUTTON_X, 1);
        SDL_JoystickUpdate();
        CHECK(pads.held(0, SDL_CONTROLLER_BUTTON_X));
        CHECK(!pads.held(0, SDL_CONTROLLER_BUTTON_Y));
        CHECK(!pads.held(1, SDL_CONTROLLER_BUTTON_X));

        State feel;
        feel.rumble(0, {.low = 1_fx, .high = 0.5_fx, .duration = 3_frames});
        const auto shown = std::make_unique<Presenter>();
        for (int tick = 0; tick < 6; ++tick, feel.tick()) { pads.rumble(shown->update(feel)); }
    }
    SDL_Quit();
    CHECK(levels == std::vector<std::pair<int, int>>{{0xFFFF, 0x8000}, {0, 0}});
}

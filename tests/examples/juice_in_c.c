// juice.h as C compiles it, for juice_test.cpp to compare with C++.

#include "../../examples/sdl/juice.h"

/// Plays a preset from actor 1 on actor 2, and draws the two after `ticks`. It returns the loudest of the sound.
float draw_preset_in_c(SDL_Renderer* renderer, const char* preset, int ticks) {
    static ThwackState feel;
    static ThwackPresenter shown;
    ThwackBundle bundle;
    ThwackView frame;
    ThwackEvent event = thwack_default_event();
    event.source = 1;
    event.target = 2;
    event.at = (ThwackVec3){100, 60, 0};
    event.direction.x = 1;
    event.amount = 50000;
    juice_report(thwack_state_init(&feel, sizeof(feel), NULL));
    juice_report(thwack_presenter_init(&shown, sizeof(shown), NULL, NULL));
    juice_report(thwack_bundle_init(&bundle, sizeof(bundle), preset));
    juice_report(thwack_play(&feel, &bundle, &event, NULL));

    Juice* const juice = juice_open(renderer);
    const JuiceSprite box = juice_box((SDL_Color){0, 0, 255, 255});
    SDL_PauseAudioDevice(juice->device, 1);
    for (int tick = 0; tick <= ticks; ++tick) {
        juice_report(thwack_presenter_update(&shown, &feel, 0, 0, 0, NULL, &frame));
        juice_begin(juice, &frame);
        SDL_SetRenderDrawColor(renderer, 0, 64, 0, 255);
        SDL_RenderClear(renderer);
        juice_draw(juice, 1, &box, NULL, &(SDL_FRect){40, 40, 40, 40}, SDL_FLIP_NONE);
        juice_draw(juice, 2, &box, NULL, &(SDL_FRect){80, 40, 40, 40}, SDL_FLIP_NONE);
        juice_end(juice);
        juice_report(thwack_tick(&feel));
    }
    float samples[400];
    float loudest = 0;
    juice_mix(juice, (Uint8*)samples, sizeof(samples));
    for (size_t i = 0; i < SDL_arraysize(samples); ++i) { loudest = SDL_max(loudest, samples[i]); }
    juice_close(juice);
    return loudest;
}

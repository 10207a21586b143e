// Shows a Thwack frame through SDL 2.0.18 or later: the camera, sprites that flash and squash, particles, popups, the
// screen's effects, sound and rumble. It draws no motion blur. Copy this file into your game, and change what you like.
//
//     Juice* juice = juice_open(renderer);
//
//     juice_begin(juice, &frame);                                         // In each drawn frame.
//     SDL_RenderCopy(renderer, background, NULL, NULL);                   // Draw as you always have,
//     juice_draw(juice, enemy_id, &enemy, NULL, &place, SDL_FLIP_NONE);   // and each actor through Thwack.
//     juice_end(juice);
//     SDL_RenderPresent(renderer);                                        // After a HUD, which does not shake.
//
// In C++20 a frame is a `thwack::Frame`. In C it is a `ThwackView`, and so it is in C++ if you define JUICE_C_API.

#ifndef JUICE_H
#define JUICE_H

// NOLINTBEGIN(modernize-*): this file is C.

#include <SDL.h>

#if defined(__cplusplus) && defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wold-style-cast"
#endif

// Reading a frame. This is all that differs between the two languages.

/// An array that grows, and is used again in each frame.
typedef struct JuiceList {
    void* items;
    size_t count, room;
} JuiceList;

static inline SDL_bool juice_grow(JuiceList* list, size_t item_size) {
    const size_t room = 2 * list->room + 64;
    void* const items = SDL_realloc(list->items, room * item_size);
    if (items == NULL) { return SDL_FALSE; }
    list->items = items;
    list->room = room;
    return SDL_TRUE;
}

static inline void juice_append(JuiceList* list, const void* item, size_t item_size) {
    if (list->count == list->room && !juice_grow(list, item_size)) { return; }
    SDL_memcpy((char*)list->items + list->count++ * item_size, item, item_size);
}

/// What a frame holds, but for its actors.
typedef struct JuiceLists {
    JuiceList particles, popups, cues, rumbles;
} JuiceLists;

#if defined(__cplusplus) && !defined(JUICE_C_API)

#include <thwack/thwack.hpp>

typedef thwack::Frame JuiceFrame;
typedef thwack::OptionalId JuiceActor;
typedef thwack::Id JuiceId;
typedef thwack::Color JuiceColor;
typedef thwack::ActorView JuiceLook;
typedef thwack::CameraView JuiceCamera;
typedef thwack::ScreenView JuiceScreen;
typedef thwack::Particle JuiceParticle;
typedef thwack::PopupView JuicePopup;
typedef thwack::CueEvent JuiceCue;
typedef thwack::RumbleEvent JuiceRumble;

#define JUICE_DOUBLE(number) ((number).to_double())
#define JUICE_ID(id) ((id).value)
#define JUICE_IS_SOMEBODY(actor) ((actor).given)
#define JUICE_STARTS thwack::CuePhase::start
#define JUICE_CANCELS thwack::CuePhase::cancel

static inline JuiceLook juice_read_actor(const JuiceFrame* frame, JuiceActor actor) { return frame->actor(actor); }

static inline void juice_read(const JuiceFrame* frame, JuiceCamera* camera, JuiceScreen* screen, JuiceLists* lists) {
    const auto into = [](JuiceList& list) {
        list.count = 0;
        return [&list](const auto& item) { juice_append(&list, &item, sizeof(item)); };
    };
    *camera = frame->camera();
    *screen = frame->screen(0);
    frame->particles(into(lists->particles));
    frame->popups(into(lists->popups));
    const auto add_cue = into(lists->cues);
    for (const JuiceCue& cue : frame->cues()) { add_cue(cue); }
    const auto add_rumble = into(lists->rumbles);
    for (const JuiceRumble& rumble : frame->rumbles()) { add_rumble(rumble); }
}

#else

#include <thwack/thwack.h>

typedef ThwackView JuiceFrame;
typedef ThwackActor JuiceActor;
typedef uint32_t JuiceId;
typedef ThwackColor JuiceColor;
typedef ThwackActorView JuiceLook;
typedef ThwackCameraView JuiceCamera;
typedef ThwackScreenView JuiceScreen;
typedef ThwackParticle JuiceParticle;
typedef ThwackPopupView JuicePopup;
typedef ThwackCueEvent JuiceCue;
typedef ThwackRumbleEvent JuiceRumble;

#define JUICE_DOUBLE(number) (number)
#define JUICE_ID(id) (id)
#define JUICE_IS_SOMEBODY(actor) ((actor) != THWACK_NOBODY)
#define JUICE_STARTS THWACK_CUE_START
#define JUICE_CANCELS THWACK_CUE_CANCEL

/// Logs why a call was refused, such as a view that was read after another tick.
static inline void juice_report(ThwackResult result) {
    if (result.error != THWACK_OK) { SDL_Log("%s", result.message); }
}

static inline JuiceLook juice_read_actor(const JuiceFrame* frame, JuiceActor actor) {
    JuiceLook look;
    SDL_zero(look);
    juice_report(thwack_view_actor(frame, actor, &look));
    return look;
}

#define JUICE_FILL(list, Item, read)                                                                            \
    while (((list).room == 0 ||                                                                                 \
            read(frame, (Item*)(list).items, (list).room, &(list).count).error == THWACK_ERROR_SHORT_BUFFER) && \
           juice_grow(&(list), sizeof(Item))) {}

static inline void juice_read(const JuiceFrame* frame, JuiceCamera* camera, JuiceScreen* screen, JuiceLists* lists) {
    juice_report(thwack_view_camera(frame, 0, camera));
    juice_report(thwack_view_screen(frame, 0, screen));
    JUICE_FILL(lists->particles, JuiceParticle, thwack_view_particles)
    JUICE_FILL(lists->popups, JuicePopup, thwack_view_popups)
    JUICE_FILL(lists->cues, JuiceCue, thwack_view_cues)
    JUICE_FILL(lists->rumbles, JuiceRumble, thwack_view_rumbles)
}

#endif

#define JUICE_FLOAT(number) ((float)JUICE_DOUBLE(number))

// What it keeps.

enum { juice_sample_rate = 48000, juice_voice_count = 32, juice_player_count = 8 };
#define JUICE_FULL_TURN 6.2831853F

typedef struct JuiceSound {
    Uint32 id;
    float* samples;  ///< Mono, at `juice_sample_rate`.
    size_t count;
} JuiceSound;

typedef struct JuiceVoice {
    Uint32 handle;  ///< Its cue's, or 0 once the voice is free.
    JuiceSound sound;
    double position, pitch;  ///< In samples, and the samples that it takes for each one that it gives.
    float volume, level;     ///< The level glides to the volume, so that a change does not click.
    SDL_bool loops, is_cancelled;
} JuiceVoice;

/// Where an actor was drawn, for the particles and popups that follow it.
typedef struct JuiceDrawn {
    JuiceActor actor;
    SDL_FPoint centre;
} JuiceDrawn;

typedef struct Juice {
    SDL_FPoint scroll;                 ///< For a game that scrolls: the world's position at the picture's top left.
    int gamepads[juice_player_count];  ///< For each player, SDL's player index of an open controller, or -1.
    SDL_Renderer* renderer;

    // The rest is this file's own.
    SDL_Texture* picture;  ///< The game draws on this, and the camera moves it.
    SDL_Texture* target;   ///< What the game was drawing on before.
    SDL_FPoint size;       ///< Of the picture, in the game's units.
    const JuiceFrame* frame;
    JuiceCamera camera;
    JuiceScreen screen;
    JuiceLists lists;
    JuiceList drawn, sounds, unheard;
    JuiceSound beep;
    SDL_AudioDeviceID device;
    JuiceVoice voices[juice_voice_count];
} Juice;

// Sound and rumble.

static inline float juice_next_sample(JuiceVoice* voice) {
    const JuiceSound* const sound = &voice->sound;
    if (voice->loops) { voice->position = SDL_fmod(voice->position, (double)sound->count); }
    voice->level += ((voice->is_cancelled ? 0 : voice->volume) - voice->level) / 200;
    if (voice->position >= (double)sound->count || (voice->is_cancelled && voice->level < 0.001F)) {
        voice->handle = 0;
        return 0;
    }
    const size_t index = (size_t)voice->position;
    const float between = (float)(voice->position - (double)index);
    const float next = sound->samples[(index + 1) % sound->count];
    voice->position += voice->pitch;
    return voice->level * (sound->samples[index] * (1 - between) + next * between);
}

static inline void SDLCALL juice_mix(void* juice, Uint8* bytes, int size) {
    JuiceVoice* const voices = ((Juice*)juice)->voices;
    for (size_t at = 0; at + sizeof(float) <= (size_t)size; at += sizeof(float)) {
        float sum = 0;
        for (int i = 0; i < juice_voice_count; ++i) {
            sum += voices[i].handle != 0 ? juice_next_sample(&voices[i]) : 0;
        }
        sum /= SDL_sqrtf(1 + sum * sum);  // A crowd of sounds cannot clip.
        SDL_memcpy(bytes + at, &sum, sizeof(sum));
    }
}

/// Gives a sound's id a WAV file. More files for one id are its variations. Until the first is loaded, every sound is
/// a beep. On failure `SDL_GetError` says why.
static inline SDL_bool juice_load_sound(Juice* juice, JuiceId id, const char* path) {
    SDL_AudioSpec spec;
    Uint8* bytes = NULL;
    Uint32 size = 0;
    if (SDL_LoadWAV(path, &spec, &bytes, &size) == NULL) { return SDL_FALSE; }
    SDL_AudioStream* const stream =
        SDL_NewAudioStream(spec.format, spec.channels, spec.freq, AUDIO_F32SYS, 1, juice_sample_rate);
    JuiceSound sound = {JUICE_ID(id), NULL, 0};
    if (stream != NULL && SDL_AudioStreamPut(stream, bytes, (int)size) == 0 && SDL_AudioStreamFlush(stream) == 0) {
        const int available = SDL_AudioStreamAvailable(stream);
        sound.samples = available > 0 ? (float*)SDL_malloc((size_t)available) : NULL;
        sound.count = (size_t)available / sizeof(float);
        if (sound.samples != NULL) { SDL_AudioStreamGet(stream, sound.samples, available); }
        if (available == 0) { SDL_SetError("%s holds no sound", path); }
    }
    SDL_FreeAudioStream(stream);
    SDL_FreeWAV(bytes);
    if (sound.samples == NULL) { return SDL_FALSE; }
    juice_append(&juice->sounds, &sound, sizeof(sound));
    return SDL_TRUE;
}

/// NULL for an id that has no file.
static inline const JuiceSound* juice_find_sound(const Juice* juice, Uint32 id, int variation) {
    if (juice->sounds.count == 0) { return juice->beep.samples != NULL ? &juice->beep : NULL; }
    const JuiceSound* const sounds = (const JuiceSound*)juice->sounds.items;
    const JuiceSound* found = NULL;
    for (size_t i = 0; i < juice->sounds.count && variation >= 0; ++i) {
        if (sounds[i].id != id) { continue; }
        found = &sounds[i];
        --variation;
    }
    return found;
}

/// A free voice, or else the one that has played longest and does not loop.
static inline JuiceVoice* juice_spare_voice(Juice* juice) {
    JuiceVoice* spare = NULL;
    for (JuiceVoice* voice = juice->voices; voice != juice->voices + juice_voice_count; ++voice) {
        if (voice->handle == 0) { return voice; }
        if (!voice->loops && (spare == NULL || voice->position > spare->position)) { spare = voice; }
    }
    return spare;
}

/// Says once that an id has no file.
static inline void juice_note_unheard(Juice* juice, Uint32 id) {
    for (size_t i = 0; i < juice->unheard.count; ++i) {
        if (((const Uint32*)juice->unheard.items)[i] == id) { return; }
    }
    juice_append(&juice->unheard, &id, sizeof(id));
    SDL_Log("Sound 0x%X has no file, so it is silent.", (unsigned)id);
}

static inline void juice_hear(Juice* juice, const JuiceCue* event) {
    const Uint32 id = JUICE_ID(event->cue.id);
    const JuiceSound* const sound = juice_find_sound(juice, id, event->cue.variation);
    if (sound == NULL) { juice_note_unheard(juice, id); }
    JuiceVoice* const fresh = event->phase == JUICE_STARTS && sound != NULL ? juice_spare_voice(juice) : NULL;
    if (fresh != NULL) {
        SDL_zerop(fresh);
        fresh->handle = event->handle;
        fresh->sound = *sound;
        fresh->position = JUICE_DOUBLE(event->offset) * (double)juice_sample_rate;
        fresh->level = JUICE_FLOAT(event->cue.volume);
        fresh->loops = event->loop ? SDL_TRUE : SDL_FALSE;
    }
    const double note = sound == &juice->beep ? 1 + (id % 8) / 4.0 : 1;  // So that beeps can be told apart.
    for (JuiceVoice* voice = juice->voices; voice != juice->voices + juice_voice_count; ++voice) {
        if (voice->handle == event->handle) {
            voice->volume = JUICE_FLOAT(event->cue.volume);
            voice->pitch = SDL_max(JUICE_DOUBLE(event->cue.pitch) * note, 0.01);
        }
        if (voice->handle == (event->phase == JUICE_CANCELS ? event->handle : event->replaces)) {
            voice->is_cancelled = SDL_TRUE;
        }
    }
}

static inline void juice_rumble(const Juice* juice, const JuiceRumble* event) {
    const int index = juice->gamepads[event->player];
    SDL_GameController* const gamepad = index >= 0 ? SDL_GameControllerFromPlayerIndex(index) : NULL;
    if (gamepad == NULL) { return; }
    SDL_GameControllerRumble(gamepad, (Uint16)(JUICE_DOUBLE(event->motors.low) * 65535),
                             (Uint16)(JUICE_DOUBLE(event->motors.high) * 65535),
                             (Uint32)(JUICE_DOUBLE(event->duration) * 1000));
}

// Shapes.

static inline SDL_FPoint juice_point(float x, float y) {
    const SDL_FPoint point = {x, y};
    return point;
}

/// `at`, plus `arm` turned by `angle`.
static inline SDL_FPoint juice_swing(SDL_FPoint at, SDL_FPoint arm, float angle) {
    const float cosine = SDL_cosf(angle);
    const float sine = SDL_sinf(angle);
    return juice_point(at.x + arm.x * cosine - arm.y * sine, at.y + arm.x * sine + arm.y * cosine);
}

static inline SDL_Color juice_color(JuiceColor color) {
    const SDL_Color same = {color.r, color.g, color.b, color.a};
    return same;
}

static inline SDL_Color juice_faded(SDL_Color color, float opacity) {
    color.a = (Uint8)SDL_roundf((float)color.a * opacity);
    return color;
}

/// Two triangles, blended whatever the game's own mode is.
static inline void juice_triangles(const Juice* juice, SDL_Texture* texture, const SDL_Vertex corners[4],
                                   const int indices[6]) {
    SDL_BlendMode own;
    SDL_GetRenderDrawBlendMode(juice->renderer, &own);
    SDL_SetRenderDrawBlendMode(juice->renderer, SDL_BLENDMODE_BLEND);
    SDL_RenderGeometry(juice->renderer, texture, corners, 4, indices, 6);
    SDL_SetRenderDrawBlendMode(juice->renderer, own);
}

/// The corners go top left, top right, bottom left, bottom right.
static inline void juice_quad(const Juice* juice, SDL_Texture* texture, const SDL_Vertex corners[4]) {
    static const int indices[] = {0, 1, 2, 1, 3, 2};
    juice_triangles(juice, texture, corners, indices);
}

/// A rectangle that is given from `at`, and turned about it.
static inline void juice_fill(const Juice* juice, SDL_FPoint at, SDL_FRect rect, float angle, SDL_Color color) {
    SDL_Vertex corners[4];
    SDL_zeroa(corners);
    for (int i = 0; i < 4; ++i) {
        const SDL_FPoint arm = {i % 2 == 0 ? rect.x : rect.x + rect.w, i < 2 ? rect.y : rect.y + rect.h};
        corners[i].position = juice_swing(at, arm, angle);
        corners[i].color = color;
    }
    if (color.a > 0) { juice_quad(juice, NULL, corners); }
}

/// Centred on `at`, in dots of `size`. It has digits, + and -, and shows anything else as "!".
static inline void juice_text(const Juice* juice, const char* text, SDL_FPoint at, float size, float angle,
                              SDL_Color color) {
    static const char letters[] = "0123456789+-";
    // In octal, a digit for each row of three dots.
    static const int shapes[] = {075557, 026227, 071747, 071317, 055711, 074717, 074757,
                                 071111, 075757, 075717, 002720, 000700, 022202};
    const SDL_Color shadow = {0, 0, 0, color.a};
    const int length = (int)SDL_strlen(text);
    for (int layer = 1; layer >= 0; --layer) {
        for (int dot = 0; dot < 15 * length; ++dot) {
            const int letter = dot / 15;
            const int row = dot % 15 / 3;
            const char* const known = SDL_strchr(letters, text[letter]);
            if ((shapes[known != NULL ? known - letters : 12] >> (14 - dot % 15) & 1) == 0) { continue; }
            const float x = (float)(4 * letter + dot % 3 - 2 * length) + 0.5F * (float)(1 + layer);
            const float y = (float)row - 2.5F + 0.5F * (float)layer;
            const SDL_FRect square = {x * size, y * size, size, size};
            juice_fill(juice, at, square, angle, layer == 1 ? shadow : color);
        }
    }
}

// Actors.

typedef struct JuiceSprite {
    SDL_Texture* picture;     ///< With none, the sprite is a plain box.
    SDL_Texture* silhouette;  ///< The same shape in white. SDL's tints only darken, so a flash is drawn with this.
    SDL_Color tint;
    SDL_FPoint pivot;  ///< What it squashes and turns about, from {0, 0} at its top left to {1, 1}.
} JuiceSprite;

/// A box of one colour, that squashes about its centre.
static inline JuiceSprite juice_box(SDL_Color color) {
    const JuiceSprite box = {NULL, NULL, color, {0.5F, 0.5F}};
    return box;
}

/// A picture or a sheet of them, that squashes about its feet. The surface stays yours, and the two textures go with
/// the renderer.
static inline JuiceSprite juice_sprite(const Juice* juice, SDL_Surface* surface) {
    JuiceSprite sprite = {NULL, NULL, {255, 255, 255, 255}, {0.5F, 1}};
    SDL_Surface* const copy = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
    if (copy == NULL) { return sprite; }
    sprite.picture = SDL_CreateTextureFromSurface(juice->renderer, copy);
    for (int i = 0; i < copy->pitch / 4 * copy->h; ++i) { ((Uint32*)copy->pixels)[i] |= 0xFFFFFF; }
    sprite.silhouette = SDL_CreateTextureFromSurface(juice->renderer, copy);
    SDL_FreeSurface(copy);
    SDL_SetTextureBlendMode(sprite.picture, SDL_BLENDMODE_BLEND);  // SDL leaves it off for art that has no alpha.
    SDL_SetTextureBlendMode(sprite.silhouette, SDL_BLENDMODE_BLEND);
    return sprite;
}

static inline void juice_stamp(const Juice* juice, SDL_Texture* texture, const SDL_Vertex shape[4], SDL_FPoint shift,
                               SDL_Color color) {
    SDL_Vertex corners[4];
    for (int i = 0; i < 4; ++i) {
        corners[i] = shape[i];
        corners[i].position = juice_swing(shape[i].position, shift, 0);
        corners[i].color = color;
    }
    // With this diagonal, SDL's software renderer sees an upright rectangle, and keeps its last row of texels.
    static const int indices[] = {0, 1, 3, 0, 3, 2};
    if (color.a > 0) { juice_triangles(juice, texture, corners, indices); }
}

/// As `SDL_RenderCopyExF`, for an actor: it is pushed, squashed, turned, faded and flashed as the frame says. `cell` is
/// the part of a sheet to draw, or NULL for all of it. `place` is on the screen, as it is for SDL.
static inline void juice_draw(Juice* juice, JuiceActor actor, const JuiceSprite* sprite, const SDL_Rect* cell,
                              const SDL_FRect* place, SDL_RendererFlip flip) {
    const JuiceLook look = juice_read_actor(juice->frame, actor);
    const SDL_FPoint corner = {place->x + JUICE_FLOAT(look.offset.x), place->y + JUICE_FLOAT(look.offset.y)};
    const JuiceDrawn drawn = {actor, {corner.x + place->w / 2, corner.y + place->h / 2}};
    juice_append(&juice->drawn, &drawn, sizeof(drawn));
    if (!look.visible) { return; }

    SDL_Rect sheet = {0, 0, 1, 1};
    if (sprite->picture != NULL) { SDL_QueryTexture(sprite->picture, NULL, NULL, &sheet.w, &sheet.h); }
    const SDL_Rect part = cell != NULL ? *cell : sheet;
    const SDL_FPoint pivot = {corner.x + place->w * sprite->pivot.x, corner.y + place->h * sprite->pivot.y};
    const float shear = JUICE_FLOAT(look.shear.x);
    SDL_Vertex shape[4];
    for (int i = 0; i < 4; ++i) {
        const int across = i % 2;
        const int down = i / 2;
        const float x = ((float)across - sprite->pivot.x) * place->w;
        const float y = ((float)down - sprite->pivot.y) * place->h;
        const SDL_FPoint arm = {x * JUICE_FLOAT(look.scale.x) + y * shear, y * JUICE_FLOAT(look.scale.y) + x * shear};
        const int u = part.x + part.w * ((flip & SDL_FLIP_HORIZONTAL) != 0 ? 1 - across : across);
        const int v = part.y + part.h * ((flip & SDL_FLIP_VERTICAL) != 0 ? 1 - down : down);
        shape[i].position = juice_swing(pivot, arm, JUICE_FLOAT(look.rotation.z));
        shape[i].tex_coord = juice_point((float)u / (float)sheet.w, (float)v / (float)sheet.h);
    }

    const SDL_Color tint = juice_faded(sprite->tint, JUICE_FLOAT(look.opacity));
    for (int copy = look.trail.count; copy > 0; --copy) {
        const SDL_FPoint back = {JUICE_FLOAT(look.trail.step.x) * (float)copy,
                                 JUICE_FLOAT(look.trail.step.y) * (float)copy};
        const float nearness = (float)(look.trail.count + 1 - copy) / (float)look.trail.count;
        juice_stamp(juice, sprite->picture, shape, back, juice_faded(tint, JUICE_FLOAT(look.trail.opacity) * nearness));
    }
    const SDL_FPoint here = {0, 0};
    juice_stamp(juice, sprite->picture, shape, here, tint);
    juice_stamp(juice, sprite->silhouette, shape, here,
                juice_faded(juice_color(look.flash), JUICE_FLOAT(look.opacity)));
}

// Particles and popups.

/// Moves `at` from the world to the picture. It is false for what follows an actor that has not been drawn.
static inline SDL_bool juice_locate(const Juice* juice, JuiceActor follows, SDL_FPoint* at) {
    if (!JUICE_IS_SOMEBODY(follows)) {
        *at = juice_point(at->x - juice->scroll.x, at->y - juice->scroll.y);
        return SDL_TRUE;
    }
    const JuiceDrawn* const drawn = (const JuiceDrawn*)juice->drawn.items;
    for (size_t i = 0; i < juice->drawn.count; ++i) {
        if (drawn[i].actor != follows) { continue; }
        *at = juice_swing(drawn[i].centre, *at, 0);
        return SDL_TRUE;
    }
    return SDL_FALSE;
}

/// A square. For sprites of your own, go by its `label`.
static inline void juice_draw_particle(const Juice* juice, const JuiceParticle* particle) {
    SDL_FPoint at = {JUICE_FLOAT(particle->at.x), JUICE_FLOAT(particle->at.y)};
    if (!juice_locate(juice, particle->follows, &at)) { return; }
    const float size = JUICE_FLOAT(particle->size);
    const SDL_FRect square = {-size / 2, -size / 2, size, size};
    juice_fill(juice, at, square, JUICE_FLOAT(particle->rotation), juice_color(particle->color));
}

/// Its number, or "!" if it has a `label`. For words in a font of your own, go by that.
static inline void juice_draw_popup(const Juice* juice, const JuicePopup* popup) {
    SDL_FPoint at = {JUICE_FLOAT(popup->at.x), JUICE_FLOAT(popup->at.y)};
    if (!juice_locate(juice, popup->follows, &at)) { return; }
    char text[32] = "!";
    if (JUICE_ID(popup->label) == 0) {
        SDL_snprintf(text, sizeof(text), "%" SDL_PRIs64, (Sint64)SDL_round(JUICE_DOUBLE(popup->amount)));
    }
    juice_text(juice, text, at, 4 * JUICE_FLOAT(popup->scale), JUICE_FLOAT(popup->rotation), juice_color(popup->color));
}

// The camera and the screen.

/// Draws the picture as the camera sees it. Its outermost pixels are stretched, so that a shake uncovers no gap.
static inline void juice_show_picture(const Juice* juice) {
    const JuiceCamera* const camera = &juice->camera;
    const SDL_FPoint size = juice->size;
    const SDL_FPoint offset = {JUICE_FLOAT(camera->offset.x), JUICE_FLOAT(camera->offset.y)};
    const float zoom = JUICE_FLOAT(camera->zoom);
    const float roll = JUICE_FLOAT(camera->rotation.z);
    if (offset.x == 0 && offset.y == 0 && zoom == 1 && roll == 0) {
        SDL_RenderCopy(juice->renderer, juice->picture, NULL, NULL);
        return;
    }
    const float lines[] = {-1, 0, 1, 2};  // Of a grid of three by three pictures.
    const float sampled[] = {0.0001F, 0, 1, 0.9999F};
    const SDL_Color untinted = {255, 255, 255, 255};
    for (int cell = 0; cell < 9; ++cell) {
        SDL_Vertex corners[4];
        for (int i = 0; i < 4; ++i) {
            const int column = cell % 3 + i % 2;
            const int row = cell / 3 + i / 2;
            const SDL_FPoint arm = {((lines[column] - 0.5F) * size.x - offset.x) * zoom,
                                    ((lines[row] - 0.5F) * size.y - offset.y) * zoom};
            corners[i].position = juice_swing(juice_point(size.x / 2, size.y / 2), arm, -roll);
            corners[i].color = untinted;
            corners[i].tex_coord = juice_point(sampled[column], sampled[row]);
        }
        juice_quad(juice, juice->picture, corners);
    }
}

/// A slice of the screen between two shares of a turn. It is clear at `inner` from the centre, where an edge is 0.5.
static inline void juice_slice(const Juice* juice, float first, float last, float inner, SDL_Color color) {
    SDL_Vertex corners[4];
    SDL_zeroa(corners);
    for (int i = 0; i < 4; ++i) {
        const SDL_FPoint arm = juice_swing(juice_point(0, 0), juice_point(i < 2 ? inner : 0.72F, 0),
                                           JUICE_FULL_TURN * (i % 2 == 0 ? first : last));
        corners[i].position = juice_point((0.5F + arm.x) * juice->size.x, (0.5F + arm.y) * juice->size.y);
        corners[i].color = juice_faded(color, i < 2 ? 0.0F : 1.0F);
    }
    if (color.a > 0) { juice_quad(juice, NULL, corners); }
}

static inline void juice_show_screen(const Juice* juice) {
    enum { slices = 32 };
    const JuiceScreen* const screen = &juice->screen;
    const SDL_Color line_color = {255, 255, 255, 255};
    for (int i = 0; i < slices; ++i) {
        const float turn = (float)i / (float)slices;
        juice_slice(juice, turn, (float)(i + 1) / (float)slices, 0.3F, juice_color(screen->vignette));
        juice_slice(juice, turn + 0.01F, turn + 0.012F, 0.25F + 0.05F * (float)(i * 7 % 4),
                    juice_faded(line_color, JUICE_FLOAT(screen->speed_lines.amount)));
    }
    const SDL_FRect all = {0, 0, juice->size.x, juice->size.y};
    juice_fill(juice, juice_point(0, 0), all, 0, juice_color(screen->flash));
    juice_fill(juice, juice_point(0, 0), all, 0, juice_color(screen->fade));
}

/// Sends what the game draws to a texture with as many pixels as the screen gives it.
static inline void juice_redirect(Juice* juice) {
    SDL_Renderer* const renderer = juice->renderer;
    SDL_Rect viewport;
    SDL_FPoint scale;
    SDL_RenderGetViewport(renderer, &viewport);
    SDL_RenderGetScale(renderer, &scale.x, &scale.y);
    juice->size = juice_point((float)viewport.w, (float)viewport.h);
    const SDL_Point wanted = {(int)SDL_lroundf(juice->size.x * scale.x), (int)SDL_lroundf(juice->size.y * scale.y)};
    SDL_Point had = {0, 0};
    if (juice->picture != NULL) { SDL_QueryTexture(juice->picture, NULL, NULL, &had.x, &had.y); }
    if (had.x != wanted.x || had.y != wanted.y) {
        if (juice->picture != NULL) { SDL_DestroyTexture(juice->picture); }
        juice->picture =
            SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, wanted.x, wanted.y);
    }
    juice->target = SDL_GetRenderTarget(renderer);
    if (juice->picture != NULL && SDL_SetRenderTarget(renderer, juice->picture) == 0) {
        SDL_RenderSetScale(renderer, scale.x, scale.y);
        SDL_RenderClear(renderer);  // In the game's own colour, for one that has just cleared the screen.
    }
}

// A frame.

/// NULL if there is no memory. With no audio device, it is silent.
static inline Juice* juice_open(SDL_Renderer* renderer) {
    Juice* const juice = (Juice*)SDL_calloc(1, sizeof(Juice));
    if (juice == NULL) { return NULL; }
    juice->renderer = renderer;
    for (int player = 0; player < juice_player_count; ++player) { juice->gamepads[player] = player; }

    JuiceSound* const beep = &juice->beep;
    beep->count = juice_sample_rate / 5;
    beep->samples = (float*)SDL_malloc(beep->count * sizeof(float));
    for (size_t i = 0; beep->samples != NULL && i < beep->count; ++i) {
        const float seconds = (float)i / (float)juice_sample_rate;
        beep->samples[i] = 0.4F * SDL_sinf(JUICE_FULL_TURN * 165 * seconds) * SDL_expf(-25 * seconds);
    }

    const SDL_AudioSpec spec = {juice_sample_rate, AUDIO_F32SYS, 1, 0, 512, 0, 0, juice_mix, juice};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) { juice->device = SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0); }
    SDL_PauseAudioDevice(juice->device, 0);
    return juice;
}

/// Before the renderer is destroyed.
static inline void juice_close(Juice* juice) {
    SDL_CloseAudioDevice(juice->device);
    if (juice->picture != NULL) { SDL_DestroyTexture(juice->picture); }
    for (size_t i = 0; i < juice->sounds.count; ++i) { SDL_free(((JuiceSound*)juice->sounds.items)[i].samples); }
    void* const blocks[] = {juice->lists.particles.items, juice->lists.popups.items, juice->lists.cues.items,
                            juice->lists.rumbles.items,   juice->drawn.items,        juice->sounds.items,
                            juice->unheard.items,         juice->beep.samples,       juice};
    for (size_t i = 0; i < SDL_arraysize(blocks); ++i) { SDL_free(blocks[i]); }
}

/// Plays the frame's sounds and rumble. Until `juice_end`, all that the game draws is seen through the camera.
static inline void juice_begin(Juice* juice, const JuiceFrame* frame) {
    const JuiceLists* const lists = &juice->lists;
    juice->frame = frame;
    juice->drawn.count = 0;
    juice_read(frame, &juice->camera, &juice->screen, &juice->lists);

    SDL_LockAudioDevice(juice->device);
    for (size_t i = 0; i < lists->cues.count; ++i) { juice_hear(juice, (const JuiceCue*)lists->cues.items + i); }
    SDL_UnlockAudioDevice(juice->device);
    for (size_t i = 0; i < lists->rumbles.count; ++i) {
        juice_rumble(juice, (const JuiceRumble*)lists->rumbles.items + i);
    }
    juice_redirect(juice);
}

/// Draws the particles and the popups, moves the picture as the camera says, and lays the screen's effects over it.
static inline void juice_end(Juice* juice) {
    const JuiceLists* const lists = &juice->lists;
    for (size_t i = 0; i < lists->particles.count; ++i) {
        juice_draw_particle(juice, (const JuiceParticle*)lists->particles.items + i);
    }
    for (size_t i = 0; i < lists->popups.count; ++i) {
        juice_draw_popup(juice, (const JuicePopup*)lists->popups.items + i);
    }
    if (juice->picture != NULL) {
        SDL_SetRenderTarget(juice->renderer, juice->target);
        SDL_Color own;
        SDL_GetRenderDrawColor(juice->renderer, &own.r, &own.g, &own.b, &own.a);
        SDL_SetRenderDrawColor(juice->renderer, 0, 0, 0, 255);
        SDL_RenderClear(juice->renderer);  // For the bars beside a logical size.
        SDL_SetRenderDrawColor(juice->renderer, own.r, own.g, own.b, own.a);
        juice_show_picture(juice);
    }
    juice_show_screen(juice);
}

#if defined(__cplusplus) && defined(__GNUC__)
#pragma GCC diagnostic pop
#endif

// NOLINTEND(modernize-*)

#endif

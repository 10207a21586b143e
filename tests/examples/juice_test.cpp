#include "../../examples/sdl/juice.h"

#include <filesystem>
#include <memory>

#include "../support.hpp"

extern "C" float draw_preset_in_c(SDL_Renderer* renderer, const char* preset, int ticks);

namespace juiced {
namespace {

constexpr Uint32 green = 0x004000;
constexpr Uint32 blue = 0x0000FF;

/// A dark green screen of 200 by 120, with two blue boxes side by side: actors 1 and 2. Its sound is mixed by hand.
struct Screen {
    SDL_Surface* surface;
    SDL_Renderer* renderer;
    Juice* juice;
    JuiceSprite sprite = juice_box({0, 0, 255, 255});
    State feel;
    std::unique_ptr<Presenter> shown = std::make_unique<Presenter>();

    explicit Screen(int scale = 1)
        : surface{SDL_CreateRGBSurfaceWithFormat(0, 200 * scale, 120 * scale, 32, SDL_PIXELFORMAT_RGB888)},
          renderer{SDL_CreateSoftwareRenderer(surface)} {
        SDL_SetHint(SDL_HINT_AUDIODRIVER, "dummy");
        SDL_RenderSetLogicalSize(renderer, 200, 120);
        juice = juice_open(renderer);
        SDL_PauseAudioDevice(juice->device, 1);
    }
    ~Screen() {
        juice_close(juice);
        SDL_DestroyRenderer(renderer);
        SDL_FreeSurface(surface);
        SDL_Quit();
    }

    void draw() {
        const Frame frame = shown->update(feel);
        const SDL_FRect places[] = {{40, 40, 40, 40}, {80, 40, 40, 40}};
        juice_begin(juice, &frame);
        SDL_SetRenderDrawColor(renderer, 0, 64, 0, 255);
        SDL_RenderClear(renderer);
        juice_draw(juice, 1, &sprite, nullptr, &places[0], SDL_FLIP_NONE);
        juice_draw(juice, 2, &sprite, nullptr, &places[1], SDL_FLIP_NONE);
        juice_end(juice);
    }

    [[nodiscard]] std::vector<Uint32> pixels() const {
        SDL_RenderFlush(renderer);
        const auto* const first = static_cast<const Uint32*>(surface->pixels);
        std::vector<Uint32> all(first, first + std::ptrdiff_t{surface->w} * surface->h);
        for (Uint32& pixel : all) { pixel &= 0xFFFFFF; }
        return all;
    }
    [[nodiscard]] Uint32 at(int x, int y) const { return *(pixels().begin() + std::ptrdiff_t{y} * surface->w + x); }

    [[nodiscard]] std::vector<float> mixed(std::size_t count) const {
        std::vector<float> samples(count);
        juice_mix(juice, reinterpret_cast<Uint8*>(samples.data()), static_cast<int>(count * sizeof(float)));
        return samples;
    }
};

TEST_CASE("juice.h draws and sounds every preset alike from C and from C++") {
    for (const auto& [name, bundle] : presets::all) {
        CAPTURE(name);
        Screen screen;
        const float loudest_in_c = draw_preset_in_c(screen.renderer, name, 5);
        const std::vector<Uint32> in_c = screen.pixels();
        screen.feel.play(*bundle,
                         {.source = 1, .target = 2, .at = Vec2{100, 60}, .direction = {1, 0}, .amount = 50000});
        for (int tick = 0; tick <= 5; ++tick, screen.feel.tick()) { screen.draw(); }
        CHECK(std::ranges::equal(screen.pixels(), in_c));
        CHECK(std::ranges::max(screen.mixed(400)) == loudest_in_c);
        CHECK(loudest_in_c > 0);
    }
}

TEST_CASE("juice.h moves the picture against the camera and uncovers no gap, at any size of window") {
    for (const int scale : {1, 3}) {
        Screen screen{scale};
        screen.feel.play({.kick = {.distance = 10, .duration = 1_s}}, {.direction = {1, 0}});
        screen.draw();
        CHECK(screen.at(28 * scale, 60 * scale) == green);
        CHECK(screen.at(31 * scale, 60 * scale) == blue);
        CHECK(screen.at(111 * scale, 60 * scale) == green);
        CHECK(screen.at(199 * scale, 60 * scale) == green);
    }
}

TEST_CASE("juice.h flashes a sprite white, and only where it is opaque") {
    Screen screen;
    Uint32 half_clear[] = {0xFF0000FF, 0x000000FF};
    SDL_Surface* const art = SDL_CreateRGBSurfaceWithFormatFrom(half_clear, 2, 1, 32, 8, SDL_PIXELFORMAT_ARGB8888);
    screen.sprite = juice_sprite(screen.juice, art);
    SDL_FreeSurface(art);
    screen.feel.play({.flash = {.duration = 1_s}}, {.target = 2});
    screen.draw();
    CHECK(screen.at(50, 60) == blue);
    CHECK(screen.at(90, 60) == 0xFFFFFF);
    CHECK(screen.at(110, 60) == green);
}

TEST_CASE("juice.h draws a vignette at the edges, and a fade over all") {
    Screen screen;
    screen.feel.play({.vignette = {.color = "#FF0000", .duration = 1_s}});
    screen.draw();
    CHECK((screen.at(0, 0) >> 16) > 230);
    CHECK(screen.at(100, 60) == blue);
    screen.feel.play({.fade = {.color = "#000000", .duration = 1_s}});
    screen.feel.tick();
    screen.draw();
    CHECK((std::ranges::max(screen.pixels()) >> 16) < 8);
}

TEST_CASE("juice.h puts a particle in the scrolled world, or on the actor that it follows") {
    Screen screen;
    screen.juice->scroll = {1000, 500};
    Burst dot{.count = 1, .duration = 1_s, .speed = 0, .size = 4};
    screen.feel.play({.bursts = {dot}}, {.at = Vec2{1160, 520}});
    dot.follows = true;
    screen.feel.play({.bursts = {dot}}, {.target = 1});
    screen.draw();
    CHECK(screen.at(160, 20) == 0xFFFFFF);
    CHECK(screen.at(60, 60) == 0xFFFFFF);
    CHECK(std::ranges::count(screen.pixels(), 0xFFFFFFU) == 2 * 4 * 4);
}

TEST_CASE("juice.h mixes a faint flash into art that has no alpha") {
    Screen screen;
    SDL_Surface* const art = SDL_CreateRGBSurfaceWithFormat(0, 2, 2, 24, SDL_PIXELFORMAT_RGB24);
    screen.sprite = juice_sprite(screen.juice, art);
    SDL_FreeSurface(art);
    screen.feel.play({.flash = {.color = "#FFFFFF40", .duration = 1_s}}, {.target = 2});
    screen.draw();
    CHECK(screen.at(100, 60) == 0x404040);
}

TEST_CASE("juice.h clears its picture in the game's colour, and leaves the game's colour and blending alone") {
    Screen screen;
    screen.draw();
    const Frame frame = screen.shown->update(screen.feel);
    SDL_RenderClear(screen.renderer);
    juice_begin(screen.juice, &frame);
    juice_end(screen.juice);
    CHECK(std::ranges::count(screen.pixels(), green) == 200 * 120);
    SDL_BlendMode mode{};
    SDL_GetRenderDrawBlendMode(screen.renderer, &mode);
    CHECK(mode == SDL_BLENDMODE_NONE);
}

TEST_CASE("juice.h shows a popup's number, or a mark for a label") {
    // A dot is 4 pixels, times a new popup's scale of 1.5. An 8 has 13 dots, a 1 has 8, and the mark has 4.
    for (const auto& [label, dots] : {std::pair{0, 13 + 8}, {7, 4}}) {
        Screen screen;
        screen.feel.play({.popup = {.duration = 1_s, .label = label}}, {.at = Vec2{150, 60}, .amount = 81});
        screen.draw();
        CHECK(std::ranges::count(screen.pixels(), 0xFFFFFFU) == dots * 6 * 6);
    }
}

TEST_CASE("juice.h plays a file at its cue's pitch, loops it, and falls silent when it is cancelled") {
    // A WAV of 4,800 samples of 16 bits at 48 kHz, all at a quarter of full.
    const std::string path =
        (std::filesystem::temp_directory_path() / fmt::format("juice-{}.wav", SDL_GetPerformanceCounter())).string();
    SDL_RWops* const file = SDL_RWFromFile(path.c_str(), "wb");
    for (const Uint32 word : {0x46464952U, 9636U, 0x45564157U, 0x20746D66U, 16U, 0x00010001U, 48000U, 96000U,
                              0x00100002U, 0x61746164U, 9600U}) {
        SDL_WriteLE32(file, word);
    }
    for (int i = 0; i < 4800; ++i) { SDL_WriteLE16(file, 8192); }
    SDL_RWclose(file);

    Screen screen;
    const auto sounding = [&] { return std::ranges::count_if(screen.mixed(9600), [](float s) { return s > 0.2F; }); };
    REQUIRE(juice_load_sound(screen.juice, 7, path.c_str()));
    std::filesystem::remove(path);
    CHECK(!juice_load_sound(screen.juice, 8, path.c_str()));

    screen.feel.cue({.id = 8});  // It has no file, and does not beep now that another has one.
    screen.feel.cue({.id = 7, .pitch = 2});
    screen.draw();
    CHECK(sounding() == 2400);
    screen.feel.tick();
    screen.feel.loop({.id = 7});
    screen.draw();
    CHECK(sounding() == 9600);
    screen.feel.tick();
    screen.feel.stop_loop({.id = 7});
    screen.draw();
    CHECK(sounding() < 100);
    CHECK(std::ranges::max(screen.mixed(100)) == 0);
}

}  // namespace
}  // namespace juiced

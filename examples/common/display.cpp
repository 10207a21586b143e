#include "display.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <vector>

#include "files.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace {

bool open_real_display() {
    const std::string driver = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : "dummy";
    if (driver != "dummy" && driver != "offscreen" && driver != "evdev") { return true; }
    SDL_Quit();
    return false;
}

}  // namespace

Display::Display(const char* title, int width, int height, bool headless)
    : headless_{headless}, width_{width}, height_{height} {
    headless_ = headless || !open_real_display();
    if (headless_) {
        // SDL turns Ctrl+C into an event, which a run with no window never reads.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_InitSubSystem(SDL_INIT_VIDEO);
    }
    window_ = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height, 0);
    if (window_ != nullptr) {
        renderer_ = SDL_CreateRenderer(window_, -1, headless_ ? SDL_RENDERER_SOFTWARE : SDL_RENDERER_PRESENTVSYNC);
    }
    if (renderer_ == nullptr) { throw std::runtime_error{fmt::format("cannot open a window: {}", SDL_GetError())}; }
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
    last_count_ = SDL_GetPerformanceCounter();
}

Display::~Display() {
    SDL_DestroyRenderer(renderer_);
    SDL_DestroyWindow(window_);
    SDL_Quit();
}

void Display::scale_to_fit() {
    SDL_SetWindowResizable(window_, SDL_TRUE);
    SDL_RenderSetLogicalSize(renderer_, width_, height_);
}

void Display::resize(SDL_Point size) {
    SDL_Point window{};
    SDL_GetWindowSize(window_, &window.x, &window.y);
    const SDL_Point wanted{window.x * size.x / width_, window.y * size.y / height_};
    SDL_Point corner{};
    SDL_GetWindowPosition(window_, &corner.x, &corner.y);
    SDL_SetWindowSize(window_, wanted.x, wanted.y);
    SDL_SetWindowPosition(window_, corner.x, std::max(corner.y + (window.y - wanted.y) / 2, std::min(corner.y, 40)));
    width_ = size.x;
    height_ = size.y;
    scale_to_fit();
}

tw::Duration Display::frame_time() {
    const std::uint64_t counts = SDL_GetPerformanceCounter() - last_count_;
    last_count_ += counts;
    return 1_s * (counts * 1000000 / SDL_GetPerformanceFrequency()) / 1000000;
}

void Display::screenshot(const std::string& path) const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_, &width, &height);
    std::vector<unsigned char> pixels(static_cast<std::size_t>(width) * static_cast<std::size_t>(height) * 3);
    std::string png;
    const auto append = [](void* bytes, void* data, int size) {
        static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    const bool drawn = SDL_RenderReadPixels(renderer_, nullptr, SDL_PIXELFORMAT_RGB24, pixels.data(), width * 3) == 0 &&
                       stbi_write_png_to_func(append, &png, width, height, 3, pixels.data(), width * 3) != 0;
    try {
        if (!drawn) { throw std::runtime_error{path + ": the picture could not be read"}; }
        write_png(path, png);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error{fmt::format("cannot write the screenshot {}", error.what())};
    }
}

void Display::write_frame(const std::string& folder, std::int64_t number) const {
    std::filesystem::create_directories(folder);
    screenshot(fmt::format("{}/{:05}.png", folder, number));
}

void Display::present() {
    SDL_RenderPresent(renderer_);
    SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
    SDL_RenderClear(renderer_);
    // With no vsync, do not spin.
    if (!headless_ && SDL_GetTicks64() - last_present_ms_ < 4) { SDL_Delay(3); }
    last_present_ms_ = SDL_GetTicks64();
}

#pragma once

#include <SDL.h>

#include <span>
#include <string>
#include <vector>

#include "names.hpp"

using Spot = SDL_FPoint;

inline Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
inline Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
inline Spot operator*(Spot a, float b) { return {a.x * b, a.y * b}; }
inline Spot spot(tw::Vec3 at) { return tw::to<Spot>(at); }
inline Spot around(float radians) { return {SDL_cosf(radians), SDL_sinf(radians)}; }
inline tw::Color fade(tw::Color color, float opacity) {
    return lerp(tw::Color{color.rgba() & ~0xFFU}, color, tw::Fix::from_double(opacity));
}

inline constexpr float full_turn = 2 * tw::pi.to_float();
inline constexpr tw::Color backdrop{0x161A26FF};
inline constexpr tw::Color ink{0xE8ECF4FF};
inline constexpr tw::Color dim_ink{0x8890A4FF};

enum class Align : std::uint8_t { left, centre, right };

/// Flat shapes and text, through a camera, in one part of the window.
class Canvas {
public:
    Canvas(SDL_Renderer* renderer, SDL_Rect area);
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    [[nodiscard]] Spot size() const { return {static_cast<float>(area_.w), static_cast<float>(area_.h)}; }
    /// What follows is seen through this camera, which turns and zooms about the middle.
    void look(const tw::CameraView& camera);

    /// The outline must be convex.
    void polygon(std::span<const Spot> corners, tw::Color color);
    /// A quad whose first two corners have one colour and whose last two have another.
    void gradient(std::span<const Spot, 4> corners, tw::Color first, tw::Color last);
    void box(Spot corner, Spot extent, tw::Color color);
    void frame(Spot corner, Spot extent, tw::Color color);
    void line(Spot from, Spot to, float width, tw::Color color);
    void disc(Spot centre, float radius, tw::Color color);
    void ring(Spot centre, float radius, tw::Color color);
    void bar(Spot corner, Spot extent, float share, tw::Color color);
    /// Letters are 7 * scale high, and hang from `at`.
    void text(Spot at, const std::string& words, float scale, tw::Color color, Align align = Align::left);

private:
    void vertex(Spot at, tw::Color color);

    SDL_Renderer* renderer_;
    SDL_Rect area_;
    Spot offset_{};
    Spot turn_{1, 0};
    std::vector<SDL_Vertex> triangles_;
};

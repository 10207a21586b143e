#include "canvas.hpp"

#include <stb_easy_font.h>

#include <algorithm>
#include <array>

Canvas::Canvas(SDL_Renderer* renderer, SDL_Rect area) : renderer_{renderer}, area_{area} { box({}, size(), backdrop); }

Canvas::~Canvas() {
    SDL_RenderSetClipRect(renderer_, &area_);
    SDL_RenderGeometry(renderer_, nullptr, triangles_.data(), static_cast<int>(triangles_.size()), nullptr, 0);
    SDL_RenderSetClipRect(renderer_, nullptr);
}

void Canvas::look(const tw::CameraView& camera) {
    offset_ = spot(camera.offset);
    turn_ = around(-camera.rotation.z.to_float()) * camera.zoom.to_float();
}

void Canvas::vertex(Spot at, tw::Color color) {
    const Spot middle = size() * 0.5F;
    const Spot from = at - offset_ - middle;
    const Spot seen = middle + Spot{from.x * turn_.x - from.y * turn_.y, from.x * turn_.y + from.y * turn_.x};
    // SDL's software renderer overflows on triangles that reach far outside the window.
    const auto held = [](float value, int origin) {
        return std::clamp(value, -4000.0F, 4000.0F) + static_cast<float>(origin);
    };
    triangles_.push_back({{held(seen.x, area_.x), held(seen.y, area_.y)}, tw::to<SDL_Color>(color), {}});
}

void Canvas::polygon(std::span<const Spot> corners, tw::Color color) {
    for (std::size_t i = 2; color.a > 0 && i < corners.size(); ++i) {
        for (const Spot corner : {corners[0], corners[i - 1], corners[i]}) { vertex(corner, color); }
    }
}

void Canvas::gradient(std::span<const Spot, 4> corners, tw::Color first, tw::Color last) {
    for (const std::size_t i : {0U, 1U, 2U, 0U, 2U, 3U}) { vertex(corners[i], i < 2 ? first : last); }
}

void Canvas::box(Spot corner, Spot extent, tw::Color color) {
    polygon(std::array{corner, corner + Spot{extent.x, 0}, corner + extent, corner + Spot{0, extent.y}}, color);
}

void Canvas::frame(Spot corner, Spot extent, tw::Color color) {
    for (const float side : {0.0F, 1.0F}) {
        box(corner + Spot{0, extent.y * side}, {extent.x + 2, 2}, color);
        box(corner + Spot{extent.x * side, 0}, {2, extent.y}, color);
    }
}

void Canvas::line(Spot from, Spot to, float width, tw::Color color) {
    const Spot side = around(SDL_atan2f(to.y - from.y, to.x - from.x) + full_turn / 4) * (width / 2);
    polygon(std::array{from + side, to + side, to - side, from - side}, color);
}

void Canvas::disc(Spot centre, float radius, tw::Color color) {
    std::array<Spot, 20> corners{};
    const std::size_t count = radius < 5 ? 6 : (radius < 10 ? 12 : corners.size());
    for (std::size_t i = 0; i < count; ++i) {
        corners[i] = centre + around(full_turn * static_cast<float>(i) / static_cast<float>(count)) * radius;
    }
    polygon(std::span{corners}.first(count), color);
}

void Canvas::ring(Spot centre, float radius, tw::Color color) {
    const auto point = [&](int i) { return centre + around(full_turn * static_cast<float>(i) / 32) * radius; };
    for (int i = 0; i < 32; ++i) { line(point(i), point(i + 1), 1.6F, color); }
}

void Canvas::bar(Spot corner, Spot extent, float share, tw::Color color) {
    box(corner, extent, 0x00000090);
    box(corner, {extent.x * std::clamp(share, 0.0F, 1.0F), extent.y}, color);
}

void Canvas::text(Spot at, const std::string& words, float scale, tw::Color color, Align align) {
    struct Corner {
        float x, y, z;
        std::uint32_t color;
    };
    // The font has only printable ASCII, and reads past its table for anything else.
    std::string plain = words.substr(0, 2000);
    std::replace_if(plain.begin(), plain.end(), [](unsigned char c) { return c != '\n' && (c < ' ' || c > '~'); }, '?');
    std::vector<Corner> corners(plain.size() * 48 + 4);
    const int quads = stb_easy_font_print(0, 0, plain.data(), nullptr, corners.data(),
                                          static_cast<int>(corners.size() * sizeof(Corner)));
    const float shift = static_cast<float>(stb_easy_font_width(plain.data()) * static_cast<int>(align)) * scale / 2;
    const Spot origin{SDL_floorf(at.x - shift), SDL_floorf(at.y)};
    for (std::size_t quad = 0; quad < static_cast<std::size_t>(quads); ++quad) {
        const Corner& first = corners[quad * 4];
        const Corner& opposite = corners[quad * 4 + 2];
        box(origin + Spot{first.x, first.y} * scale, Spot{opposite.x - first.x, opposite.y - first.y} * scale, color);
    }
}

#include "sprite.hpp"

#include <array>
#include <vector>

Spot Sprite::placed(Spot part) const {
    return pivot_ + turned(spot(actor_.deformed(tw::to_vec(part))), around(actor_.rotation.z.to_float()));
}

void Sprite::draw(const std::function<void(Sprite&)>& parts, tw::Color trail_color) {
    const tw::Trail& trail = actor_.trail;
    if (trail.count > 0) {
        traced_.clear();
        is_tracing_ = true;
        parts(*this);
        is_tracing_ = false;
    }
    for (int copy = trail.count; copy > 0; --copy) {
        const auto steps = static_cast<float>(copy);
        canvas_.silhouette(traced_, spot(trail.step) * steps, fade(trail_color, trail.opacity.to_float() / steps));
    }
    if (actor_.visible) { parts(*this); }
}

void Sprite::polygon(std::span<const Spot> corners, tw::Color color) {
    std::vector<Spot> in_world;
    in_world.reserve(corners.size());
    for (const Spot corner : corners) { in_world.push_back(placed(corner)); }
    if (is_tracing_) {
        traced_.push_back(std::move(in_world));
        return;
    }
    const tw::Color flash{(actor_.flash.rgba() & ~0xFFU) | color.a};
    canvas_.polygon(in_world, fade(lerp(color, flash, tw::Fix{actor_.flash.a} / 255), actor_.opacity.to_float()));
}

void Sprite::box(Spot corner, Spot extent, tw::Color color) { polygon(corners_of(corner, extent), color); }

void Sprite::limb(Spot from, Spot to, float from_width, float to_width, tw::Color color) {
    constexpr std::size_t corners_of_an_end = 11;
    const Spot side = across(to - from);
    std::array<Spot, 2 * corners_of_an_end> corners{};
    for (std::size_t i = 0; i < corners_of_an_end; ++i) {
        const Spot outward = turned(side, around(full_turn / 2 * static_cast<float>(i) / (corners_of_an_end - 1)));
        corners[i] = from + outward * (from_width / 2);
        corners[i + corners_of_an_end] = to - outward * (to_width / 2);
    }
    polygon(corners, color);
}

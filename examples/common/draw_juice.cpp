#include "draw_juice.hpp"

#include <algorithm>

#include "draw_particle.hpp"
#include "labels.hpp"

namespace {

Spot in_world(const auto& thing, const PlaceOf& place_of) {
    return spot(thing.follows.given ? thing.at + place_of(thing.follows.id()) : thing.at);
}

struct Lettering {
    std::string words;
    float height;  ///< Pixels.
};

Lettering lettering_of(const tw::PopupView& popup) {
    if (popup.label == tw::presets::Sfx::close_call) { return {"CLOSE", 12}; }
    if (popup.label == Wording::blocked) { return {"BLOCK", 9}; }
    if (popup.label == Wording::points) { return {"+" + std::to_string(popup.amount.to_int()), 18}; }
    // More damage is a larger number.
    return {std::to_string(popup.amount.to_int()), 12 + 0.4F * std::clamp(popup.amount.to_float(), 0.0F, 25.0F)};
}

void draw_speed_lines(Canvas& canvas, const tw::Streak& lines, std::int64_t tick) {
    constexpr int count = 22;
    constexpr float longest = 190;  // Pixels.
    const float amount = lines.amount.to_float();
    const Spot middle = canvas.size() * 0.5F;
    // Seeded by the tick, so that a frame looks the same however it is reached.
    tw::Rng scatter{static_cast<std::uint64_t>(tick / 2)};
    for (int i = 0; amount > 0 && i < count; ++i) {
        const Spot share{scatter.between(-1_fx, 1_fx).to_float(), scatter.between(-1_fx, 1_fx).to_float()};
        const Spot way = lines.direction == tw::Vec3{} ? share : spot(lines.direction);
        const Spot at = middle + Spot{share.x * middle.x, share.y * middle.y};
        const Spot half = way * (longest / 2 * amount);
        // They are faint in the middle, where the action is.
        const float opacity = std::min(length_of(share), 1.0F) * amount * 0.7F;
        canvas.streak(at - half, at + half, 2.2F, fade(ink, opacity));
    }
}

}  // namespace

void draw_juice_behind(Canvas& canvas, const tw::View& view, const PlaceOf& place_of) {
    view.particles([&](const tw::Particle& particle) {
        if (lies_behind_actors(particle)) { draw_particle(canvas, in_world(particle, place_of), particle); }
    });
}

void draw_juice_in_front(Canvas& canvas, const tw::View& view, const PlaceOf& place_of) {
    view.particles([&](const tw::Particle& particle) {
        if (!lies_behind_actors(particle)) { draw_particle(canvas, in_world(particle, place_of), particle); }
    });
    view.popups([&](const tw::PopupView& popup) {
        const auto [words, height] = lettering_of(popup);
        canvas.title(in_world(popup, place_of), words, height * popup.scale.to_float(), popup.color);
    });
}

void draw_world_juice(Canvas& canvas, const tw::View& view, const PlaceOf& place_of) {
    draw_juice_behind(canvas, view, place_of);
    draw_juice_in_front(canvas, view, place_of);
}

void draw_screen_juice(Canvas& canvas, const tw::View& view) {
    const tw::ScreenView screen = view.screen();
    canvas.look({});
    draw_speed_lines(canvas, screen.speed_lines, view.tick_count());
    canvas.vignette(screen.vignette);
    canvas.box({}, canvas.size(), screen.flash);
    canvas.box({}, canvas.size(), screen.fade);
}

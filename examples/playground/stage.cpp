#include <thwack/interop/fmt.hpp>

#include "../common/draw_juice.hpp"
#include "pages.hpp"

namespace playground {
namespace {

constexpr tw::Color edited_color{0xF2A33CFF};
constexpr tw::Color kept_color{0x5B9CF2FF};

tw::Vec2 place_of(tw::Id id) { return {id == dummy ? 34 : -34}; }

void draw_world(Canvas& canvas, const tw::View& view, tw::Color color) {
    // The origin is on the floor between the two.
    tw::CameraView camera = view.camera();
    camera.offset -= tw::to_vec(Spot{canvas.size().x / 2, canvas.size().y / 2 + 75});
    canvas.look(camera);
    canvas.box({-600, 0}, {1200, 400}, 0x2B3247FF);
    for (int x = -440; x < 440; x += 110) { canvas.box({static_cast<float>(x), -150}, {50, 150}, 0x1F2536FF); }
    for (const tw::Id id : {attacker, dummy}) {
        Sprite{canvas, place_of(id), view.actor(id)}.draw([&](Sprite& sprite) {
            sprite.box({-18, -70}, {36, 70}, id == dummy ? color : dim_ink);
            sprite.disc({0, -84}, 14, id == dummy ? color : dim_ink);
        });
    }
    draw_world_juice(canvas, view, place_of);
}

void draw_take(const Display& display, SDL_Rect area, const Player& player, const Take& take, tw::Color color) {
    Canvas canvas{display.renderer(), area};
    if (!take.view) { return; }
    const tw::View& view = *take.view;
    draw_world(canvas, view, color);
    draw_screen_juice(canvas, view);

    canvas.text({10, 10}, take.name, 2, color);
    if (take.state(player.playhead).paused(dummy)) {
        canvas.text({canvas.size().x - 10, 10}, "hit-pause", 2, ink, Align::right);
    }
    for (float line = 34; const tw::Parameter& parameter : take.parameters()) {
        if (!is_on(parameter)) { continue; }
        const tw::Fix value = view.parameter(parameter.id);
        canvas.bar({10, line}, {80, 7}, (value / parameter.amount).to_float(), color);
        canvas.text({98, line}, fmt::format("parameter {}: {:.2f}", parameter.id, value), 1.2F, ink);
        line += 14;
    }
    const tw::Motors motors = view.rumble(0);
    const float foot = canvas.size().y;
    canvas.text({10, foot - 22}, "rumble", 1.2F, dim_ink);
    canvas.bar({60, foot - 24}, {60, 5}, motors.low.to_float(), ink);
    canvas.bar({60, foot - 17}, {60, 5}, motors.high.to_float(), ink);
}

}  // namespace

void draw_stage(const Display& display, SDL_Rect area, Player& player) {
    if (player.comparing) {
        area.h = area.h / 2 - 1;
        draw_take(display, {area.x, area.y + area.h + 2, area.w, area.h}, player, player.kept, kept_color);
    }
    draw_take(display, area, player, player.edited, edited_color);
}

}  // namespace playground

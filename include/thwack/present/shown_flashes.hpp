#pragma once

// Puts the rows that are drawn through the flash limit. No rollback takes its memory back, so it counts flashes that
// came late, and those that never happened.

#include "../feedback/scene.hpp"
#include "flash_limit.hpp"

namespace thwack::detail {

struct FlashFilter {
    static constexpr u32 room_for_screens = (most_seats + 1) * std::extent_v<decltype(screen_layers)>;
    static constexpr Picture pictures_of_rows[] = {Picture::lasting, Picture::important, Picture::unblinking,
                                                   Picture::complete};

    TableRef<Light> lights;
    FlashLimit<>& limit;

    /// Decides one frame, and points the scene at what it decided.
    THWACK_DETAIL_LAZY constexpr void apply(Scene& scene, Duration elapsed) const {
        for (Light& light : lights) {
            light[Picture::upcoming] = light[Picture::complete];
            for (const Picture picture : pictures_of_rows) { light[picture] = {}; }
        }
        for (int camera = everyone; camera < scene.rigs.count && !scene.screen.empty(); ++camera) {
            gather(scene, screen_of(camera), rows_on_screen(scene.screen, screen_of(camera)), screen_layers);
        }
        for (Runs<Effect> left = scene.actors; !left.empty();) {
            const Id actor = left.next_owner();
            gather(scene, actor, left.take(actor), actor_layers);
        }
        bool has_begun = false;
        for (const Light& light : lights) {
            const Course course = Course::of(light, Picture::upcoming, Picture::complete);
            has_begun = has_begun || (!course.is_still() && course.way != Course::Way::down);
        }
        limit.decide(lights, elapsed, has_begun);
        lights.keep(
            [](const Light& light) { return light[Picture::on_show].a != 0 || light[Picture::complete].a != 0; });
        scene.lights = lights.rows();
        scene.has_lights = true;
    }

private:
    /// Fills in what one owner's lights would be in each picture.
    template <class B = Bundle, std::size_t N>
    constexpr void gather(const Scene& scene, Id owner, const Runs<Effect>& rows, const Layer (&layers)[N]) const {
        const bool is_on_screen = Light{owner, layers[0]}.is_on_screen();
        Blend blend;
        for (const Picture picture : pictures_of_rows) {
            blend.clear_colors();
            for (const Effect& row : rows) {
                if (effect_readers<B>.flashes[row.channel] && picture_of(row, is_on_screen) <= picture) {
                    read_rows({{&row, &row + 1}}, scene, blend);
                }
            }
            for (const Layer layer : layers) { set({owner, layer}, picture, color_of(blend, layer)); }
        }
    }

    /// An actor that finds no room stays dark.
    THWACK_DETAIL_LAZY constexpr void set(const Light& which, Picture picture, Color color) const {
        if (color.a == 0) { return; }
        const bool has_room = which.is_on_screen() || lights.size() + room_for_screens < lights.capacity();
        if (has_room && lights.find_equal(which) == nullptr) { lights.insert(which); }
        if (Light* light = lights.find_equal(which)) { (*light)[picture] = color; }
    }
};

/// The bytes behind a `FlashFilter`, for a state that has this many rows on actors.
template <u32 Actors>
class ShownFlashes {
public:
    constexpr FlashFilter filter() { return {lights_.ref(), limit_}; }

private:
    Table<Light, 2 * Actors + FlashFilter::room_for_screens> lights_;
    FlashLimit<> limit_;
};

}  // namespace thwack::detail

#include <array>

#include "draw_parts.hpp"

namespace duel {
namespace {

constexpr float screen_middle = stage_width / 2.0F;

/// A slanted bar that runs outward from near the middle of the screen.
struct Gauge {
    Spot inner;    ///< The top corner that is nearer the middle.
    float length;  ///< Negative to the left.
    float height;

    /// The part between two shares of its length, `grown` pixels larger all round.
    void fill(Canvas& canvas, float from, float to, tw::Color color, float grown = 0) const {
        if (to <= from) { return; }
        const float outward = length < 0 ? -1 : 1;
        const Spot first = inner + Spot{length * from - outward * grown * 1.4F, -grown};
        const Spot last = inner + Spot{length * to + outward * grown * 0.6F, -grown};
        const Spot down = Spot{outward * 0.4F, 1} * (height + 2 * grown);
        canvas.polygon(std::array{first, last, last + down, first + down}, color);
    }
};

constexpr tw::Color empty_color{0x2A244CFF};

void draw_health(Canvas& canvas, const Gauge& bar, float health, float chunk, tw::Color color) {
    bar.fill(canvas, 0, 1, outline_color, 2);
    bar.fill(canvas, 0, 1, empty_color);
    bar.fill(canvas, health, chunk, bundles::rose);
    bar.fill(canvas, 0, health, color);
    Gauge{bar.inner, bar.length, bar.height / 4}.fill(canvas, 0, health, paler(color, 0.45F));
}

void draw_meter(Canvas& canvas, const Gauge& bar, int meter) {
    constexpr float gap = 0.05F;
    for (int pip = 0; pip < full_meter; ++pip) {
        const float from = static_cast<float>(pip) / full_meter;
        const float to = from + 1.0F / full_meter - gap;
        const tw::Color charged = meter == full_meter ? bundles::gold : ink;
        bar.fill(canvas, from, to, outline_color, 1.5F);
        bar.fill(canvas, from, to, pip < meter ? charged : empty_color);
    }
}

}  // namespace

void draw_status(Canvas& canvas, const Game& game, const tw::View& view, const tw::Comfort& comfort) {
    for (std::size_t id = 0; id < 2; ++id) {
        const Fighter& fighter = game.fighters[id];
        const float side = id == 0 ? -1 : 1;
        const float jolt = (view.parameter(Knob::bar_jolt, id) * comfort.shake).to_float();
        const float health = static_cast<float>(fighter.health) / full_health;
        const float chunk = game.plain ? health : fighter.lagging_health.value(view.now()).to_float() / full_health;
        draw_health(canvas, {{screen_middle + 38 * side, 15 + jolt}, 218 * side, 16}, health, chunk, team_colors[id]);
        draw_meter(canvas, {{screen_middle + 48 * side, 38}, 84 * side, 5}, fighter.meter);
    }
    canvas.title({screen_middle, 23},
                 std::to_string(game.fighters[0].wins) + ":" + std::to_string(game.fighters[1].wins), 14, ink);
    // The banner's slam waits until the knockout is sure, and so does the banner.
    const bool is_sure = game.plain || view.parameter(Knob::banner_slam) != 0_fx ||
                         view.now() > game.round_ends - knockout_time + 500_ms;
    if (game.round_ends != tw::Time{} && is_sure) {
        const float slam = (view.parameter(Knob::banner_slam) * comfort.zoom).to_float();
        // On the winner's side, clear of the blow.
        const bool first_fell = game.fighters[0].action == Action::down;
        const bool fell_on_the_left = first_fell == (game.fighters[0].at.x < game.fighters[1].at.x);
        canvas.title({screen_middle + (fell_on_the_left ? 160.0F : -160.0F), 96}, "K.O.", 40 * (1 + slam), ink);
    }
}

}  // namespace duel

#include <algorithm>
#include <array>

#include "../common/sprite.hpp"
#include "draw_parts.hpp"
#include "pose.hpp"

namespace duel {
namespace {

/// Each is chosen, since a colour that is only darkened turns to mud.
struct Outfit {
    tw::Color body;
    tw::Color shade;
    tw::Color glove;
    tw::Color trail;
};

constexpr Outfit outfits[] = {{team_colors[0], 0xE0582AFF, 0xFFF0D8FF, 0xFF6488FF},
                              {team_colors[1], 0x2A66E0FF, 0xE0F4FFFF, 0x40C8FFFF}};

/// The elbow or knee between two ends, for bones of this length. A negative one bends the other way.
Spot joint(Spot from, Spot to, float bone) {
    const float half = length_of(to - from) / 2;
    const float bend = SDL_sqrtf(std::max(bone * bone - half * half, 0.0F));
    return between(from, to, 0.5F) + across(to - from) * (bone < 0 ? -bend : bend);
}

/// Draws a pose, facing either way, with a dark edge around each part.
class Figure {
public:
    Figure(Sprite& sprite, const Fighter& fighter, const Pose& pose, const Outfit& outfit)
        : sprite_{sprite}, fighter_{fighter}, pose_{pose}, outfit_{outfit} {}

    void draw() {
        leg(pose_.rear_foot, outfit_.shade);
        arm(pose_.rear_fist, outfit_.shade);
        const Limb trunk{pose_.hip, pose_.chest, 19, 27};
        plain(trunk, outline_color, 2 * edge);
        leg(pose_.lead_foot, outfit_.body);
        plain(trunk, outfit_.body);
        const Spot waist = between(pose_.hip, pose_.chest, 0.1F);
        const Spot belt = across(pose_.chest - pose_.hip) * 8.5F;
        plain({waist - belt, waist + belt, 4.5F, 4.5F}, outfit_.glove);
        head();
        arm(pose_.lead_fist, outfit_.body);
    }

private:
    static constexpr float edge = 1.5F;  ///< Pixels.

    struct Limb {
        Spot from;
        Spot to;
        float from_width;
        float to_width;
    };

    void plain(const Limb& limb, tw::Color color, float grown = 0) {
        const auto faced = [this](Spot part) { return Spot{part.x * static_cast<float>(fighter_.facing), part.y}; };
        sprite_.limb(faced(limb.from), faced(limb.to), limb.from_width + grown, limb.to_width + grown, color);
    }

    /// The limbs share one edge, so that no line crosses a joint.
    void edged(std::initializer_list<Limb> limbs, tw::Color color) {
        for (const Limb& limb : limbs) { plain(limb, outline_color, 2 * edge); }
        for (const Limb& limb : limbs) { plain(limb, color); }
    }

    void leg(Spot foot, tw::Color color) {
        const Spot knee = joint(pose_.hip, foot, -21.5F);
        const Spot toe = foot - across(foot - pose_.hip) * 2 + Spot{5, 0};
        edged({{pose_.hip, knee, 15, 12}, {knee, foot, 12, 9}, {foot, toe, 9, 8}}, color);
    }

    void arm(Spot fist, tw::Color color) {
        const Spot shoulder = pose_.chest + Spot{0, -2};
        const Spot elbow = joint(shoulder, fist, 18);
        edged({{shoulder, elbow, 12, 9.5F}, {elbow, fist, 9.5F, 9}}, color);
        edged({{between(fist, elbow, 0.12F), fist, 15, 18}}, outfit_.glove);
    }

    void head() {
        const Spot up = (pose_.head - pose_.chest) * (1 / length_of(pose_.head - pose_.chest));
        const auto on_head = [&](float forward, float upward) {
            return pose_.head + across(up) * forward + up * upward;
        };
        edged({{on_head(-11, 5), on_head(-22, 0), 4, 2}, {on_head(-11, 5), on_head(-19, -6), 4, 2}}, outfit_.glove);
        edged({{pose_.head, pose_.head, 25, 25}}, outfit_.body);
        plain({on_head(-9.5F, 5), on_head(9, 6), 4.5F, 4.5F}, outfit_.glove);
        const bool is_hurt = fighter_.action == Action::stunned || fighter_.action == Action::down;
        if (is_hurt) {
            plain({on_head(3, 0), on_head(9, -1.5F), 2, 2}, outline_color);
            plain({on_head(6, -7), on_head(7.5F, -7), 4, 4}, outline_color);
        } else {
            plain({on_head(7, 0.5F), on_head(7, -2.5F), 3.4F, 3.4F}, outline_color);
        }
    }

    Sprite& sprite_;
    const Fighter& fighter_;
    const Pose& pose_;
    const Outfit& outfit_;
};

/// A comet's tail behind a punch that is out.
void draw_fist_trail(Canvas& canvas, Spot fist, float facing, float heat) {
    for (const float side : {-1.0F, 1.0F}) {
        const Spot head = fist + Spot{4 * facing, 11 * side};
        canvas.streak(head + Spot{-52 * heat * facing, 2 * side}, head, 3 * heat, paler(bundles::gold, 0.5F));
    }
}

}  // namespace

void draw_surround(Canvas& canvas, const Game& game, std::size_t id, const tw::View& view, const tw::Comfort& comfort) {
    const Spot feet = spot(game.fighters.at(id).at + view.actor(id).offset);
    const float width = std::max(32 - (ground.to_float() - feet.y) / 8, 12.0F);
    std::array<Spot, 20> shadow{};
    for (std::size_t i = 0; i < shadow.size(); ++i) {
        const Spot rim = around(full_turn * static_cast<float>(i) / shadow.size()) * width;
        shadow[i] = {feet.x + rim.x, ground.to_float() + 1 + rim.y / 6};
    }
    canvas.polygon(shadow, fade(outline_color, 0.5F));
    const float aura = (view.parameter(Knob::aura, id) * comfort.flash).to_float();
    canvas.glow(feet - Spot{0, chest_height.to_float()}, 115, fade(bundles::flame, aura));
}

void draw_fighter(Canvas& canvas, const Game& game, std::size_t id, const tw::View& view, const tw::Comfort& comfort) {
    const Fighter& fighter = game.fighters.at(id);
    const Pose pose =
        pose_of(as_shown(fighter, view.actor(id)), as_shown(game.fighters.at(1 - id), view.actor(1 - id)));
    Sprite sprite{canvas, fighter.at, view.actor(id)};
    sprite.draw([&](Sprite& copy) { Figure{copy, fighter, pose, outfits[id]}.draw(); }, outfits[id].trail);

    const tw::Fix heat = view.parameter(Knob::hot_fist, id);
    const auto facing = static_cast<float>(fighter.facing);
    const Spot fist = sprite.placed({pose.lead_fist.x * facing, pose.lead_fist.y});
    canvas.glow(fist, 16 + 14 * heat.to_float(), fade(bundles::gold, (heat * comfort.flash).to_float() * 0.8F));
    if (const float charge = view.parameter(Knob::charge, id).to_float(); charge > 0) {
        canvas.ring(fist, 46 - 30 * charge, fade(bundles::ice, charge * comfort.flash.to_float()), 1 + 3 * charge,
                    Blend::light);
    }
    if (fighter.fist()) { draw_fist_trail(canvas, fist, facing, (heat * comfort.motion).to_float()); }
}

}  // namespace duel

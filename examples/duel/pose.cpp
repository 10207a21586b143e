#include "pose.hpp"

#include <algorithm>

namespace duel {
namespace {

namespace poses {
constexpr Pose guard{{-3, -41}, {1, -69}, {6, -91}, {27, -72}, {15, -62}, {15, -4}, {-17, -4}};
constexpr Pose covered{{-6, -37}, {-4, -64}, {-1, -85}, {17, -85}, {17, -69}, {15, -4}, {-20, -4}};
constexpr Pose wound_up{{-7, -38}, {-10, -66}, {-5, -88}, {-20, -68}, {14, -72}, {17, -4}, {-20, -4}};
constexpr Pose punching{{4, -39}, {13, -67}, {18, -88}, {52, -72}, {14, -56}, {24, -4}, {-22, -4}};
constexpr Pose dashing{{0, -36}, {13, -61}, {23, -81}, {32, -58}, {-10, -50}, {20, -5}, {-28, -10}};
constexpr Pose airborne{{-2, -44}, {2, -71}, {6, -93}, {26, -78}, {12, -66}, {13, -20}, {-13, -12}};
constexpr Pose reeling{{0, -40}, {-11, -67}, {-21, -86}, {14, -50}, {-30, -50}, {19, -8}, {-13, -4}};
constexpr Pose limp{{0, -42}, {-2, -70}, {-3, -92}, {8, -44}, {-2, -112}, {9, -3}, {-2, -2}};
}  // namespace poses

Pose blended(const Pose& from, const Pose& to, float share) {
    Pose pose{};
    for (Spot Pose::* part : {&Pose::hip, &Pose::chest, &Pose::head, &Pose::lead_fist, &Pose::rear_fist,
                              &Pose::lead_foot, &Pose::rear_foot}) {
        pose.*part = between(from.*part, to.*part, share);
    }
    return pose;
}

/// From 0 at `begins` to 1 at `ends`.
float eased(tw::Duration into, tw::Duration begins, tw::Duration ends) {
    return ease(tw::Ease::in_out_quad, (into - begins) / (ends - begins)).to_float();
}

Pose walking(const Fighter& fighter) {
    Pose pose = poses::guard;
    if (fighter.velocity.x == 0_fx) { return pose; }
    const Spot cycle = around((fighter.stride / stride_length).to_float() * full_turn);
    pose.lead_foot = pose.lead_foot + Spot{9 * cycle.y, -5 * std::max(cycle.x, 0.0F)};
    pose.rear_foot = pose.rear_foot - Spot{9 * cycle.y, 5 * std::max(-cycle.x, 0.0F)};
    return pose;
}

/// The fist stops at the other's body, and the body leans into a long reach.
Pose extended(const Move& move, const Fighter& fighter, const Fighter& other) {
    constexpr float glove = 10;
    const tw::Fix gap = (other.at.x - fighter.at.x) * fighter.facing;
    const bool is_in_the_way = gap > 0_fx && other.at.y == fighter.at.y;
    const float reach = (is_in_the_way ? std::min(move.reach, gap - 4_fx) : move.reach).to_float() - glove;
    Pose pose = poses::punching;
    const float lean = (reach - pose.lead_fist.x) * 0.45F;
    pose.lead_fist.x = reach;
    for (Spot* part : {&pose.chest, &pose.head, &pose.rear_fist, &pose.lead_foot}) { part->x += lean; }
    pose.hip.x += lean / 2;
    return pose;
}

Pose attacking(const Move& move, const Fighter& fighter, const Fighter& other) {
    if (fighter.into < 0_s) { return poses::wound_up; }  // A super's freeze.
    if (fighter.into < move.starts) {
        const Pose& from = fighter.action == Action::super ? poses::wound_up : poses::guard;
        return blended(from, poses::wound_up, eased(fighter.into, 0_s, 4_frames));
    }
    return blended(extended(move, fighter, other), poses::guard, eased(fighter.into, move.stops + 2_frames, move.ends));
}

/// It tips over backwards, about its hip.
Pose falling(const Fighter& fighter) {
    const float share = eased(fighter.into, 0_s, 350_ms);
    Pose pose = blended(poses::reeling, poses::limp, share);
    const Spot hip = pose.hip;
    const Spot lying_hip{0, -11};
    for (Spot* part :
         {&pose.hip, &pose.chest, &pose.head, &pose.lead_fist, &pose.rear_fist, &pose.lead_foot, &pose.rear_foot}) {
        *part = between(hip, lying_hip, share) + turned(*part - hip, around(-full_turn / 4.2F * share));
    }
    return pose;
}

}  // namespace

Fighter as_shown(Fighter fighter, const tw::ActorView& look) {
    if (look.behind <= 0_s) { return fighter; }
    fighter.into = std::max(fighter.into - look.behind, std::min(fighter.into, 0_s));
    fighter.at.x += look.offset.x;
    return fighter;
}

Pose pose_of(const Fighter& fighter, const Fighter& other) {
    if (const Move* move = move_of(fighter.action)) { return attacking(*move, fighter, other); }
    switch (fighter.action) {
    case Action::block: return poses::covered;
    case Action::dash: return poses::dashing;
    case Action::stunned: return blended(poses::reeling, poses::guard, eased(fighter.into, 7_frames, 16_frames));
    case Action::down: return falling(fighter);
    default: return fighter.at.y < ground ? poses::airborne : walking(fighter);
    }
}

}  // namespace duel

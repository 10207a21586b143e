#pragma once

// The members that each C struct shares with its C++ twin. They have the same names in both, and are listed only here.

#include "../platform/config.hpp"
#include "../thwack.h"

namespace thwack::detail::c {

/// `visit(it, use)` calls `use` with the members of `it`, which is the C struct or its twin. `names` is the same list.
template <class C>
struct Members {};

template <class C>
concept HasTwin = requires { Members<C>::names; };

#define THWACK_DETAIL_MEMBERS(C, ...)                                                    \
    template <>                                                                          \
    struct Members<C> {                                                                  \
        static constexpr const char* names = #__VA_ARGS__;                               \
        THWACK_DETAIL_INLINE static void visit(auto& it, auto use) { use(__VA_ARGS__); } \
    }

THWACK_DETAIL_MEMBERS(ThwackVec2, it.x, it.y);
THWACK_DETAIL_MEMBERS(ThwackVec3, it.x, it.y, it.z);
THWACK_DETAIL_MEMBERS(ThwackTraumaSettings, it.decay, it.max_offset, it.max_rotation, it.frequency, it.power);
THWACK_DETAIL_MEMBERS(ThwackSpringSettings, it.frequency, it.damping, it.tolerance);
THWACK_DETAIL_MEMBERS(ThwackLeadSettings, it.look_ahead, it.limit, it.threshold, it.spring);
THWACK_DETAIL_MEMBERS(ThwackNearMissSettings, it.inner, it.outer, it.across, it.pay, it.laser_cooldown);
THWACK_DETAIL_MEMBERS(ThwackFocusSettings, it.full, it.reward, it.burst_cost, it.shield_cost, it.burst, it.shield);
THWACK_DETAIL_MEMBERS(ThwackRiskSettings, it.window, it.full, it.per_kill);
THWACK_DETAIL_MEMBERS(ThwackSettings, it.seed, it.tick_rate, it.cameras, it.pixel, it.up, it.space, it.trauma, it.lead,
                      it.near_miss, it.focus, it.risk, it.trauma_clock, it.pauses_wait, it.whole_pixels);
THWACK_DETAIL_MEMBERS(ThwackEvent, it.source, it.target, it.at, it.direction, it.strength, it.key, it.amount, it.player,
                      it.camera, it.surface);
THWACK_DETAIL_MEMBERS(ThwackCue, it.id, it.source, it.target, it.key, it.at, it.volume, it.pitch, it.variation,
                      it.surface, it.late, it.confirmed_only, it.priority, it.copies, it.length, it.cuts_oldest);
THWACK_DETAIL_MEMBERS(ThwackShip, it.player, it.from, it.to, it.shielded, it.actor);
THWACK_DETAIL_MEMBERS(ThwackShot, it.slot, it.serial, it.from, it.to, it.radius, it.hostile);
THWACK_DETAIL_MEMBERS(ThwackSegment, it.start, it.end);
THWACK_DETAIL_MEMBERS(ThwackLaser, it.slot, it.serial, it.from, it.to, it.radius, it.hostile);
THWACK_DETAIL_MEMBERS(ThwackNearMiss, it.player, it.slot, it.serial, it.at, it.distance, it.closeness);
THWACK_DETAIL_MEMBERS(ThwackComfort, it.shake, it.zoom, it.flash, it.rumble, it.motion, it.limit_flashes,
                      it.limit_screen);
THWACK_DETAIL_MEMBERS(ThwackCameraView, it.offset, it.rotation, it.zoom, it.local_offset, it.world_offset);
THWACK_DETAIL_MEMBERS(ThwackTrail, it.count, it.step, it.opacity);
THWACK_DETAIL_MEMBERS(ThwackActorView, it.offset, it.scale, it.flash, it.rotation, it.shear, it.trail, it.visible,
                      it.opacity, it.behind);
THWACK_DETAIL_MEMBERS(ThwackStreak, it.amount, it.direction);
THWACK_DETAIL_MEMBERS(ThwackScreenView, it.flash, it.vignette, it.fade, it.speed_lines, it.motion_blur);
THWACK_DETAIL_MEMBERS(ThwackParticle, it.at, it.velocity, it.size, it.color, it.label, it.index, it.progress,
                      it.rotation, it.follows);
THWACK_DETAIL_MEMBERS(ThwackPopupView, it.at, it.label, it.color, it.scale, it.index, it.progress, it.rotation,
                      it.follows);
THWACK_DETAIL_MEMBERS(ThwackMotors, it.low, it.high);
THWACK_DETAIL_MEMBERS(ThwackPresenterSettings, it.hold, it.tolerance);
THWACK_DETAIL_MEMBERS(ThwackViewCounts, it.late, it.too_late, it.moved, it.undone, it.overfull);
THWACK_DETAIL_MEMBERS(ThwackCueCounts, it.started, it.cancelled, it.confirmed, it.too_late, it.missed);
THWACK_DETAIL_MEMBERS(ThwackCueEvent, it.phase, it.cue, it.age, it.handle, it.offset, it.tick, it.loop, it.replaces);
THWACK_DETAIL_MEMBERS(ThwackRumbleEvent, it.player, it.motors, it.duration);

#undef THWACK_DETAIL_MEMBERS

/// Calls `use(first, second)` with each member of `one` and its namesake in `other`. One of the two is a `C`.
template <HasTwin C>
THWACK_DETAIL_INLINE void each_pair(const auto& one, auto& other, auto use) {
    Members<C>::visit(one, [&](const auto&... firsts) {
        Members<C>::visit(other, [&](auto&... seconds) { (use(firsts, seconds), ...); });
    });
}

}  // namespace thwack::detail::c

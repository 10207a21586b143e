#pragma once

// The members that each C struct shares with its C++ twin, where they have the same names. A member is mentioned only
// here: crossing.hpp finds its place in C, and its type and place in C++ from the twin's `fields` list.

#include "../thwack.h"

namespace thwack::detail::c {

/// `visit(use)` calls `use` with those that `names` lists, split by commas.
template <class C>
struct Members;

#define THWACK_DETAIL_MEMBERS(C, ...)                              \
    template <>                                                    \
    struct Members<C> : C {                                        \
        static constexpr const char* names = #__VA_ARGS__;         \
        constexpr void visit(auto use) const { use(__VA_ARGS__); } \
    }

THWACK_DETAIL_MEMBERS(ThwackVec2, x, y);
THWACK_DETAIL_MEMBERS(ThwackVec3, x, y, z);
THWACK_DETAIL_MEMBERS(ThwackTraumaSettings, decay, max_offset, max_rotation, frequency, power);
THWACK_DETAIL_MEMBERS(ThwackSpringSettings, frequency, damping, tolerance);
THWACK_DETAIL_MEMBERS(ThwackLeadSettings, look_ahead, limit, threshold, spring);
THWACK_DETAIL_MEMBERS(ThwackNearMissSettings, inner, outer, across, pay, laser_cooldown);
THWACK_DETAIL_MEMBERS(ThwackFocusSettings, full, reward, burst_cost, shield_cost, burst, shield);
THWACK_DETAIL_MEMBERS(ThwackRiskSettings, window, full, per_kill);
THWACK_DETAIL_MEMBERS(ThwackSettings, seed, tick_rate, cameras, pixel, up, space, trauma, lead, near_miss, focus, risk,
                      trauma_clock, pauses_wait);
THWACK_DETAIL_MEMBERS(ThwackEvent, source, target, at, direction, strength, key, amount, player, camera, surface);
THWACK_DETAIL_MEMBERS(ThwackCue, id, source, target, key, at, volume, pitch, variation, surface, late, confirmed_only,
                      priority, copies, length);
THWACK_DETAIL_MEMBERS(ThwackShip, player, from, to, shielded, actor);
THWACK_DETAIL_MEMBERS(ThwackShot, slot, serial, from, to, radius, hostile);
THWACK_DETAIL_MEMBERS(ThwackSegment, start, end);
THWACK_DETAIL_MEMBERS(ThwackLaser, slot, serial, from, to, radius, hostile);
THWACK_DETAIL_MEMBERS(ThwackNearMiss, player, slot, serial, at, distance, closeness);
THWACK_DETAIL_MEMBERS(ThwackComfort, shake, zoom, flash, rumble, motion, limit_flashes);
THWACK_DETAIL_MEMBERS(ThwackCameraView, offset, rotation, zoom, local_offset, world_offset);
THWACK_DETAIL_MEMBERS(ThwackTrail, count, step, opacity);
THWACK_DETAIL_MEMBERS(ThwackActorView, offset, scale, flash, rotation, shear, trail, visible);
THWACK_DETAIL_MEMBERS(ThwackStreak, amount, direction);
THWACK_DETAIL_MEMBERS(ThwackScreenView, flash, vignette, fade, speed_lines, motion_blur);
THWACK_DETAIL_MEMBERS(ThwackParticle, at, velocity, size, color, label, index, progress, rotation, follows);
THWACK_DETAIL_MEMBERS(ThwackPopupView, at, label, color, scale, index, progress, rotation, follows);
THWACK_DETAIL_MEMBERS(ThwackMotors, low, high);
THWACK_DETAIL_MEMBERS(ThwackPresenterSettings, hold, tolerance);
THWACK_DETAIL_MEMBERS(ThwackViewCounts, late, too_late, moved, undone, overfull);
THWACK_DETAIL_MEMBERS(ThwackCueCounts, started, cancelled, confirmed, too_late, missed);
THWACK_DETAIL_MEMBERS(ThwackCueEvent, phase, cue, age, handle, offset, tick, loop);
THWACK_DETAIL_MEMBERS(ThwackRumbleEvent, player, motors, duration);

#undef THWACK_DETAIL_MEMBERS

}  // namespace thwack::detail::c

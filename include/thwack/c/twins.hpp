#pragma once

// Each C struct beside its C++ twin. `pairs` calls `pair(name, c_field, cpp_field)` for the fields that they share, and
// values.hpp checks and converts in both directions from that one list.

#include "../present/cue_event.hpp"
// After it, so that a compiler in an older mode stops there.
#include "../present/rumble_presenter.hpp"
#include "../present/view_presenter.hpp"
#include "../thwack.h"

namespace thwack::detail::c {

/// `Cpp`, whether or not it is const.
template <class T, class Cpp>
concept Is = std::same_as<std::remove_const_t<T>, Cpp>;

#define THWACK_DETAIL_PAIR(name) pair(#name, c.name, cpp.name)

constexpr void pairs(auto& c, Is<Vec2> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(x);
    THWACK_DETAIL_PAIR(y);
}

constexpr void pairs(auto& c, Is<Vec3> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(x);
    THWACK_DETAIL_PAIR(y);
    THWACK_DETAIL_PAIR(z);
}

constexpr void pairs(auto& c, Is<Color> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(r);
    THWACK_DETAIL_PAIR(g);
    THWACK_DETAIL_PAIR(b);
    THWACK_DETAIL_PAIR(a);
}

constexpr void pairs(auto& c, Is<TraumaSettings> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(decay);
    THWACK_DETAIL_PAIR(max_offset);
    THWACK_DETAIL_PAIR(max_rotation);
    THWACK_DETAIL_PAIR(frequency);
    THWACK_DETAIL_PAIR(power);
}

constexpr void pairs(auto& c, Is<SpringSettings> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(frequency);
    THWACK_DETAIL_PAIR(damping);
    THWACK_DETAIL_PAIR(tolerance);
}

constexpr void pairs(auto& c, Is<LeadSettings> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(look_ahead);
    THWACK_DETAIL_PAIR(limit);
    THWACK_DETAIL_PAIR(threshold);
    THWACK_DETAIL_PAIR(spring);
}

constexpr void pairs(auto& c, Is<NearMissSettings> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(inner);
    THWACK_DETAIL_PAIR(outer);
    THWACK_DETAIL_PAIR(across);
    THWACK_DETAIL_PAIR(pay);
    THWACK_DETAIL_PAIR(laser_cooldown);
}

constexpr void pairs(auto& c, Is<FocusSettings> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(full);
    THWACK_DETAIL_PAIR(reward);
    THWACK_DETAIL_PAIR(burst_cost);
    THWACK_DETAIL_PAIR(shield_cost);
    THWACK_DETAIL_PAIR(burst);
    THWACK_DETAIL_PAIR(shield);
}

constexpr void pairs(auto& c, Is<RiskSettings> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(window);
    THWACK_DETAIL_PAIR(full);
    THWACK_DETAIL_PAIR(per_kill);
}

constexpr void pairs(auto& c, Is<Settings> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(seed);
    THWACK_DETAIL_PAIR(tick_rate);
    THWACK_DETAIL_PAIR(cameras);
    THWACK_DETAIL_PAIR(pixel);
    THWACK_DETAIL_PAIR(up);
    THWACK_DETAIL_PAIR(space);
    THWACK_DETAIL_PAIR(trauma);
    THWACK_DETAIL_PAIR(lead);
    THWACK_DETAIL_PAIR(near_miss);
    THWACK_DETAIL_PAIR(focus);
    THWACK_DETAIL_PAIR(risk);
    THWACK_DETAIL_PAIR(trauma_clock);
    THWACK_DETAIL_PAIR(pauses_wait);
}

constexpr void pairs(auto& c, Is<Event> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(source);
    THWACK_DETAIL_PAIR(target);
    THWACK_DETAIL_PAIR(at);
    THWACK_DETAIL_PAIR(direction);
    THWACK_DETAIL_PAIR(strength);
    THWACK_DETAIL_PAIR(key);
    THWACK_DETAIL_PAIR(amount);
    THWACK_DETAIL_PAIR(player);
    THWACK_DETAIL_PAIR(camera);
    THWACK_DETAIL_PAIR(surface);
}

constexpr void pairs(auto& c, Is<Cue> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(id);
    THWACK_DETAIL_PAIR(source);
    THWACK_DETAIL_PAIR(target);
    THWACK_DETAIL_PAIR(key);
    THWACK_DETAIL_PAIR(at);
    THWACK_DETAIL_PAIR(volume);
    THWACK_DETAIL_PAIR(pitch);
    THWACK_DETAIL_PAIR(variation);
    THWACK_DETAIL_PAIR(surface);
    THWACK_DETAIL_PAIR(late);
    THWACK_DETAIL_PAIR(confirmed_only);
    THWACK_DETAIL_PAIR(priority);
    THWACK_DETAIL_PAIR(copies);
    THWACK_DETAIL_PAIR(length);
}

constexpr void pairs(auto& c, Is<Ship> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(player);
    THWACK_DETAIL_PAIR(from);
    THWACK_DETAIL_PAIR(to);
    THWACK_DETAIL_PAIR(shielded);
    THWACK_DETAIL_PAIR(actor);
}

constexpr void pairs(auto& c, Is<Shot> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(slot);
    THWACK_DETAIL_PAIR(serial);
    THWACK_DETAIL_PAIR(from);
    THWACK_DETAIL_PAIR(to);
    THWACK_DETAIL_PAIR(radius);
    THWACK_DETAIL_PAIR(hostile);
}

constexpr void pairs(auto& c, Is<Segment> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(start);
    THWACK_DETAIL_PAIR(end);
}

constexpr void pairs(auto& c, Is<Laser> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(slot);
    THWACK_DETAIL_PAIR(serial);
    THWACK_DETAIL_PAIR(from);
    THWACK_DETAIL_PAIR(to);
    THWACK_DETAIL_PAIR(radius);
    THWACK_DETAIL_PAIR(hostile);
}

constexpr void pairs(auto& c, Is<NearMiss> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(player);
    THWACK_DETAIL_PAIR(slot);
    THWACK_DETAIL_PAIR(serial);
    THWACK_DETAIL_PAIR(at);
    THWACK_DETAIL_PAIR(distance);
    THWACK_DETAIL_PAIR(closeness);
}

constexpr void pairs(auto& c, Is<Comfort> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(shake);
    THWACK_DETAIL_PAIR(zoom);
    THWACK_DETAIL_PAIR(flash);
    THWACK_DETAIL_PAIR(rumble);
    THWACK_DETAIL_PAIR(motion);
    THWACK_DETAIL_PAIR(limit_flashes);
}

constexpr void pairs(auto& c, Is<CameraView> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(offset);
    THWACK_DETAIL_PAIR(rotation);
    THWACK_DETAIL_PAIR(zoom);
    THWACK_DETAIL_PAIR(local_offset);
    THWACK_DETAIL_PAIR(world_offset);
}

constexpr void pairs(auto& c, Is<Trail> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(count);
    THWACK_DETAIL_PAIR(step);
    THWACK_DETAIL_PAIR(opacity);
}

constexpr void pairs(auto& c, Is<ActorView> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(offset);
    THWACK_DETAIL_PAIR(scale);
    THWACK_DETAIL_PAIR(flash);
    THWACK_DETAIL_PAIR(rotation);
    THWACK_DETAIL_PAIR(shear);
    THWACK_DETAIL_PAIR(trail);
    THWACK_DETAIL_PAIR(visible);
}

constexpr void pairs(auto& c, Is<Streak> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(amount);
    THWACK_DETAIL_PAIR(direction);
}

constexpr void pairs(auto& c, Is<ScreenView> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(flash);
    THWACK_DETAIL_PAIR(vignette);
    THWACK_DETAIL_PAIR(fade);
    THWACK_DETAIL_PAIR(speed_lines);
    THWACK_DETAIL_PAIR(motion_blur);
}

constexpr void pairs(auto& c, Is<Particle> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(at);
    THWACK_DETAIL_PAIR(velocity);
    THWACK_DETAIL_PAIR(size);
    THWACK_DETAIL_PAIR(color);
    THWACK_DETAIL_PAIR(label);
    THWACK_DETAIL_PAIR(index);
    THWACK_DETAIL_PAIR(progress);
    THWACK_DETAIL_PAIR(rotation);
    THWACK_DETAIL_PAIR(follows);
}

constexpr void pairs(auto& c, Is<PopupView> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(at);
    THWACK_DETAIL_PAIR(amount);
    THWACK_DETAIL_PAIR(label);
    THWACK_DETAIL_PAIR(color);
    THWACK_DETAIL_PAIR(scale);
    THWACK_DETAIL_PAIR(index);
    THWACK_DETAIL_PAIR(progress);
    THWACK_DETAIL_PAIR(rotation);
    THWACK_DETAIL_PAIR(follows);
}

constexpr void pairs(auto& c, Is<Motors> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(low);
    THWACK_DETAIL_PAIR(high);
}

constexpr void pairs(auto& c, Is<PresenterSettings> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(hold);
    THWACK_DETAIL_PAIR(tolerance);
}

constexpr void pairs(auto& c, Is<ViewCounts> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(late);
    THWACK_DETAIL_PAIR(too_late);
    THWACK_DETAIL_PAIR(moved);
    THWACK_DETAIL_PAIR(undone);
    THWACK_DETAIL_PAIR(overfull);
}

constexpr void pairs(auto& c, Is<PresenterCounts> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(started);
    THWACK_DETAIL_PAIR(cancelled);
    THWACK_DETAIL_PAIR(confirmed);
    THWACK_DETAIL_PAIR(too_late);
    THWACK_DETAIL_PAIR(missed);
}

constexpr void pairs(auto& c, Is<CueEvent> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(phase);
    THWACK_DETAIL_PAIR(cue);
    THWACK_DETAIL_PAIR(age);
    THWACK_DETAIL_PAIR(handle);
    THWACK_DETAIL_PAIR(offset);
    THWACK_DETAIL_PAIR(tick);
    THWACK_DETAIL_PAIR(loop);
}

constexpr void pairs(auto& c, Is<RumbleEvent> auto& cpp, auto&& pair) {
    THWACK_DETAIL_PAIR(player);
    THWACK_DETAIL_PAIR(motors);
    THWACK_DETAIL_PAIR(duration);
}

#undef THWACK_DETAIL_PAIR

}  // namespace thwack::detail::c

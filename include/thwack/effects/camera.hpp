#pragma once

#include "../motion/spring.hpp"
#include "life.hpp"

namespace thwack {

/// Where a camera is, and how far away it still feels an event. All in the game's units.
struct Listener {
    Vec3 at = {};
    Fix inner = Fix::highest();  ///< Full strength up to here.
    Fix outer = Fix::highest();  ///< Nothing from here on, with a straight line between.

    friend constexpr bool operator==(const Listener&, const Listener&) = default;
    static constexpr void fields(auto&& field) {
        field("at", &Listener::at);
        field("inner", &Listener::inner);
        field("outer", &Listener::outer);
    }
};

/// How a camera runs ahead of movement.
struct LeadSettings {
    Duration look_ahead = 300_ms;                   ///< It aims where the subject will be after this long.
    Fix limit = 48_fx;                              ///< Pixels that it may run ahead.
    Fix threshold = {};                             ///< Pixels a second below which it does not lead.
    SpringSettings spring = {.frequency = 1.5_fx};  ///< On the world's clock.

    friend constexpr bool operator==(const LeadSettings&, const LeadSettings&) = default;
    static constexpr void fields(auto&& field) {
        field("look_ahead", &LeadSettings::look_ahead);
        field("limit", &LeadSettings::limit);
        field("threshold", &LeadSettings::threshold);
        field("spring", &LeadSettings::spring);
    }
};

namespace detail {

/// What one camera keeps between events.
struct CameraRig {
    Time lead_start = {};
    Vec3 lead_from = {};
    Vec3 lead_speed = {};
    Vec3 lead_target = {};
    Listener listener = {};
    u64 placed = 0;  ///< 1 once the game has set the listener.

    [[nodiscard]] constexpr Fix falloff(Vec3 at) const {
        if (placed == 0) { return 1_fx; }
        const Fix distance = length(at - listener.at);
        if (distance <= listener.inner) { return 1_fx; }
        return distance >= listener.outer ? Fix{} : (listener.outer - distance) / (listener.outer - listener.inner);
    }

    /// The way to the contact, or `otherwise` when that is not known.
    [[nodiscard]] constexpr Vec3 toward(Vec3 at, Vec3 otherwise) const {
        return placed == 0 || at == listener.at ? otherwise : normalized(at - listener.at);
    }

    [[nodiscard]] constexpr bool leads() const {
        return lead_from != Vec3{} || lead_speed != Vec3{} || lead_target != Vec3{};
    }

    [[nodiscard]] constexpr Spring3 lead_spring(const LeadSettings& settings) const {
        Spring3 spring{settings.spring, lead_target};
        spring.release(lead_start, lead_from);
        if (lead_speed != Vec3{}) { spring.kick(lead_start, lead_speed); }
        return spring;
    }

    constexpr void lead(Vec3 velocity, Time now, const LeadSettings& settings, Fix pixel) {
        Vec3 target = length(velocity) > settings.threshold * pixel ? travel(velocity, settings.look_ahead) : Vec3{};
        if (length(target) > settings.limit * pixel) { target = normalized(target) * (settings.limit * pixel); }
        if (target == lead_target) { return; }
        const Spring3 spring = lead_spring(settings);
        lead_from = spring.value(now);
        lead_speed = spring.velocity(now);
        lead_target = target;
        lead_start = now;
    }

    [[nodiscard]] constexpr bool idle(Time now, const LeadSettings& settings) const {
        return !leads() || (lead_target == Vec3{} && lead_spring(settings).at_rest(now));
    }

    friend constexpr bool operator==(const CameraRig&, const CameraRig&) = default;
    static constexpr void fields(auto&& field) {
        field("lead_start", &CameraRig::lead_start);
        field("lead_from", &CameraRig::lead_from);
        field("lead_speed", &CameraRig::lead_speed);
        field("lead_target", &CameraRig::lead_target);
        field("listener", &CameraRig::listener);
        field("placed", &CameraRig::placed);
    }
};

}  // namespace detail
}  // namespace thwack

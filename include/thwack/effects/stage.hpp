#pragma once

#include "../math/hash.hpp"
#include "life.hpp"

namespace thwack {

/// Whether squash keeps area and sparks fan out flat, or squash keeps volume and sparks fill a cone.
enum class Space : std::uint32_t { plane, volume };

/// Which way something is thrown. Forward is the event's direction.
enum class Aim : std::uint8_t { forward, backward, up, down };

namespace detail {

constexpr const char* names_of(Tag<Space> /*unused*/) { return "plane volume"; }
constexpr const char* names_of(Tag<Aim> /*unused*/) { return "forward backward up down"; }

/// What a channel needs to know of the event that fires it.
struct Trigger {
    u64 seed = 0;
    u32 handle = 0;
    Fix strength = 1_fx;
    int tick_rate = 60;
    Fix pixel = 1_fx;
    Vec3 at = {};
    Vec3 forward = {};  ///< Length 1, or zero for an event with no direction.
    Vec3 up = {};       ///< Length 1.

    [[nodiscard]] constexpr Vec3 along(Aim aim) const {
        const Vec3 direction = aim == Aim::forward || aim == Aim::backward ? forward : up;
        return aim == Aim::backward || aim == Aim::down ? -direction : direction;
    }
};

}  // namespace detail
}  // namespace thwack

#pragma once

// Where an effect goes: on whom, which way, and in how many dimensions.

#include "../../math/integer.hpp"

namespace thwack {

/// Whether squash and bursts are flat or solid.
enum class Space : std::uint32_t {
    plane,  ///< Squash keeps area, and sparks fan out flat.
    volume  ///< Squash keeps volume, and sparks fill a cone.
};

/// Which way something is thrown.
enum class Aim : std::uint8_t {
    forward,   ///< Along the event's direction.
    backward,  ///< Against the event's direction.
    up,        ///< Along `Settings::up`.
    down       ///< Against `Settings::up`.
};

/// Which of an event's two actors a channel plays on.
enum class Who : std::uint8_t {
    target,  ///< The one that it was done to, or the source if the event has no target.
    source   ///< The one that did it.
};

namespace detail {

constexpr const char* names_of(Tag<Space> /*unused*/) { return "plane volume"; }
constexpr const char* names_of(Tag<Aim> /*unused*/) { return "forward backward up down"; }
constexpr const char* names_of(Tag<Who> /*unused*/) { return "target source"; }

}  // namespace detail
}  // namespace thwack

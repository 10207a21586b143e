#pragma once

// A bundle: everything that one event sets off.

#include "../store/repeat.hpp"
#include "channel_walk.hpp"
#include "event.hpp"

namespace thwack {

/// How much an action matters, which sets what `audit` expects of it.
enum class Role : std::uint8_t {
    routine,      ///< One sense is enough, and shake or hit-pause is too much.
    significant,  ///< Sight and sound.
    core,         ///< And rumble.
    big,          ///< And the camera.
};

/// What a bundle is for. Only `audit` reads it.
struct Intent {
    Role role = Role::significant;  ///< How much the action matters.
    bool heavy = false;             ///< May take up to 200 ms to begin.
    bool telegraphed = false;       ///< May take any time to begin.
    bool miss = false;              ///< Nothing was hit.
    bool sustained = false;         ///< The game stops it.

    friend constexpr bool operator==(const Intent&, const Intent&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Intent::role, "role", "How much the action matters.");
        describe(field, &Intent::heavy, "heavy", "May take up to 200 ms to begin.");
        describe(field, &Intent::telegraphed, "telegraphed", "May take any time to begin.");
        describe(field, &Intent::miss, "miss", "Nothing was hit.");
        describe(field, &Intent::sustained, "sustained", "The game stops it.");
    }
};

/// Everything that one event sets off, as plain data. A channel that is left out is off.
struct Bundle {
    Id id = {};              ///< Keeps its cooldowns apart from those of other bundles. 0 is none.
    Intent intent = {};      ///< What it is for. Only `audit` reads it.
    bool positional = true;  ///< Its camera, screen and rumble weaken with distance from the listener.

    // Time. These are gameplay: changing them changes a replay.
    Pause hit_pause = detail::off<Pause>;              ///< Freezes the world, for whole ticks.
    Pause source_pause = detail::off<Pause>;           ///< Freezes the source, for whole ticks.
    Pause target_pause = detail::off<Pause>;           ///< Freezes the target, for whole ticks.
    SlowMotion slow_motion = detail::off<SlowMotion>;  ///< Slows the world to a share of its speed.

    // The camera.
    Shake shake = detail::off<Shake>;      ///< Shakes the camera for a time, in pixels and radians.
    Trauma trauma = detail::off<Trauma>;   ///< Adds to the camera's trauma, which runs from 0 to 1.
    Push kick = detail::off<Push>;         ///< Pushes the camera along the event's direction, in pixels.
    Push punch = detail::off<Push>;        ///< Pushes the camera toward the event, in pixels. With no listener, a kick.
    Push dip = detail::off<Push>;          ///< Pushes the camera down, in pixels.
    Pulse zoom = detail::off<Pulse>;       ///< Zooms in, by a share: 0.05 is 5%.
    Pulse pull = detail::off<Pulse>;       ///< Zooms out, by a share: 0.05 is 5%.
    Turn camera_turn = detail::off<Turn>;  ///< Turns the camera, in radians, and springs it back.

    // Actors. Only their sprites move.
    Flash flash = detail::off<Flash>;         ///< Lays a colour over the target.
    Shake shudder = detail::off<Shake>;       ///< Shakes the target's sprite, in pixels and radians.
    Push knockback = detail::off<Push>;       ///< Pushes the target's sprite along the direction, in pixels.
    Push recoil = detail::off<Push>;          ///< Pushes the source's sprite back as it hits, in pixels.
    Push wind_up = detail::off<Push>;         ///< Draws the source's sprite back before it strikes, in pixels.
    Push follow_through = detail::off<Push>;  ///< Carries the source's sprite along the direction, in pixels.

    /// Flies the source, a pickup, a share of the direction's length. Give the vector from the pickup to its collector
    /// as the direction, and draw the pickup at the collector plus its `offset`.
    Pulse magnet = detail::off<Pulse>;
    Pop pop = detail::off<Pop>;              ///< Jumps an actor's scale to a factor, and eases it back.
    Bounce bounce = detail::off<Bounce>;     ///< Adds to an actor's scale factor, and springs it back.
    Squash squash = detail::off<Squash>;     ///< Flattens an actor by a share, and keeps its area or volume.
    Squash stretch = detail::off<Squash>;    ///< A second squash, usually a stretch that follows the first.
    Turn turn = detail::off<Turn>;           ///< Turns the target, in radians, and springs it back.
    Opacity opacity = detail::off<Opacity>;  ///< Lowers an actor's opacity.
    Blink blink = detail::off<Blink>;        ///< Hides the target on and off, at a rate in hertz.
    Afterimages afterimages = detail::off<Afterimages>;  ///< Fading copies behind the target, spaced in pixels.

    // The screen.
    Flash screen_flash = detail::off<Flash>;  ///< Lays a colour over the screen.
    Flash vignette = detail::off<Flash>;      ///< Colours the edges of the screen.
    Flash fade = detail::off<Flash>;          ///< Fades the screen to a colour. `Comfort::flash` does not dim it.
    Pulse speed_lines = detail::off<Pulse>;   ///< 0 to 1, along the event's direction or out from the centre.
    Pulse motion_blur = detail::off<Pulse>;   ///< 0 to 1, along the event's direction or out from the centre.

    // The world, the ears and the hands.
    /// Throws particles from the event's position. Sizes are in pixels, and speeds in pixels a second.
    Burst bursts[3] = {detail::off<Burst>, detail::off<Burst>, detail::off<Burst>};
    Popup popup = detail::off<Popup>;  ///< Shows the event's amount, or a label, which drifts in pixels.

    /// Raises cues, whose volume and pitch are factors.
    Sound sounds[6] = {detail::off<Sound>, detail::off<Sound>, detail::off<Sound>,
                       detail::off<Sound>, detail::off<Sound>, detail::off<Sound>};
    Rumble rumble = detail::off<Rumble>;  ///< Runs a gamepad's motors, each from 0 to 1.

    /// Drives values of the game's own, in whatever units it gives them.
    Parameter parameters[4] = {detail::off<Parameter>, detail::off<Parameter>, detail::off<Parameter>,
                               detail::off<Parameter>};

    /// More shakes of the camera, in pixels and radians. One that `adds` goes on top of the others.
    Shake shake_layers[2] = {detail::off<Shake>, detail::off<Shake>};

    // Its timeline.
    Repeat repeat = {};           ///< Plays it again and again.
    Clock clock = Clock::real;    ///< What its delays and its repeat count on. `actor` is its source's.
    bool outlasts_reset = false;  ///< Its cosmetics play on through `reset`, as a fade between rounds must.

    // How a presenter shows it.
    Late late = Late::play;  ///< What to do with its visuals and rumble when they come late. Each sound has its own.
    bool confirmed_only = false;  ///< All that is seen, heard or felt of it waits until no rollback can undo it.

    /// What a full table keeps. It is gameplay too if the bundle pauses or slows anything.
    Priority priority = Priority::normal;

    friend constexpr bool operator==(const Bundle&, const Bundle&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Bundle::id, "id", "Keeps its cooldowns apart from those of other bundles. 0 is none.");
        describe(field, &Bundle::intent, "intent", "What it is for. Only the audit reads it.", not_gameplay);
        describe(field, &Bundle::positional, "positional",
                 "Its camera, screen and rumble weaken with distance from the listener.", not_gameplay);
        describe_channels<Bundle>(field);
        describe(field, &Bundle::repeat, "repeat", "Plays it again and again.");
        describe(field, &Bundle::clock, "clock", "What its delays and its repeat count on. Actor is its source's.");
        describe(field, &Bundle::outlasts_reset, "outlasts_reset", "Its cosmetics play on through a reset.",
                 not_gameplay);
        describe(field, &Bundle::late, "late", "What a presenter does with its visuals and rumble when they come late.",
                 not_gameplay);
        describe(field, &Bundle::confirmed_only, "confirmed_only",
                 "All that is seen, heard or felt of it waits until no rollback can undo it.", not_gameplay);
        describe(field, &Bundle::priority, "priority", "A full table loses the lowest first.");
    }
};
static_assert(std::extent_v<decltype(Bundle::parameters)> == detail::parameters_in_a_bundle);

namespace detail {

constexpr const char* names_of(Tag<Role> /*unused*/) { return "routine significant core big"; }

/// The fields before the channels, with their padding, and those after them.
inline constexpr std::size_t bytes_of_no_channel =
    (sizeof(Id) + sizeof(Intent) + sizeof(bool) + alignof(Bundle) - 1) / alignof(Bundle) * alignof(Bundle) +
    sizeof(Repeat) + sizeof(Clock) + sizeof(Late) + 2 * sizeof(bool) + sizeof(Priority);

static_assert(lists_every_channel<Bundle>(bytes_of_no_channel),
              "each channel of Bundle needs one line in channel_table.hpp, with a slot of its own");

}  // namespace detail

/// Whether a channel of a bundle would do anything.
template <detail::Channel T>
[[nodiscard]] constexpr bool is_on(const T& channel) {
    return detail::is_set(channel) && channel.chance > Fix{};
}

/// From the event to the end of a channel, which may be `endless`. A sound that does not loop, and trauma, count
/// as over once they begin.
template <detail::Channel T>
[[nodiscard]] constexpr Duration end_of(const T& channel) {
    return channel.delay + detail::time_of(channel);
}

/// Calls `visit(name, channel)` for every channel of a bundle, on or off, and for each layer of those that are lists.
template <class Visit>
constexpr void for_each_channel(const Bundle& bundle, Visit&& visit) {
    detail::each_channel(bundle,
                         [&visit](const auto& channel, const detail::ChannelLine& line) { visit(line.name, channel); });
}

}  // namespace thwack

#pragma once

// The columns of the table of channels.

#include "../math/integer.hpp"

namespace thwack::detail {

/// What a channel plays on. A cooldown is kept for each.
enum class Owner : u8 {
    world,
    screen,   ///< That of the event's camera, or of all of them.
    cameras,  ///< Each that the event reaches.
    players,  ///< Each that the event names.
    source,
    target,  ///< Or the source, when the event has no target.
    chosen,  ///< The source or the target, by the channel's `on`.
    anyone,  ///< The same, but with no such actor it plays on none.
};

/// Whether it is on an actor or in the world, where distance does not weaken it.
constexpr bool is_drawn_in_place(Owner kind) {
    return kind != Owner::cameras && kind != Owner::screen && kind != Owner::players;
}

/// How `audit` counts a channel. Visual channels of one kind count once when they play together.
enum class Response : u8 {
    time,
    sound,
    rumble,
    // The visual ones.
    shake,
    camera_push,
    zoom,
    flash,
    push,
    deform,
    blink,
    afterimages,
    screen_color,
    streaks,
    particles,
    popup,
    parameter,
};

constexpr bool is_visual(Response response) { return response >= Response::shake; }

/// Whether the flash limit counts it, whatever its size.
constexpr bool can_flash(Response response) {
    return response == Response::flash || response == Response::blink || response == Response::afterimages ||
           response == Response::screen_color || response == Response::streaks;
}

/// Where `audit` says that a channel does not belong.
enum class Unfit : u8 { nowhere, in_routine, in_miss, in_routine_or_miss };

struct ChannelLine {
    const char* name;
    /// Seeds its random choices and names its rows and cooldowns in saves, so it never changes. Layers count up from
    /// it.
    u8 slot;
    Owner owner;
    Response response;
    const char* help;
    Unfit unfit = Unfit::nowhere;
};

/// Stands for a recipe in the line of a channel that has a table of its own, which is chosen by its type.
struct OwnTable {};

}  // namespace thwack::detail

#pragma once

// The table of channels. Routing, reading, `fields`, `combine` and `audit` all walk it.
// docs/architecture.md says how to add a channel.

#include "../effects/actor/actor_crowd.hpp"
#include "../effects/actor/afterimages.hpp"
#include "../effects/actor/blink.hpp"
#include "../effects/actor/bounce.hpp"
#include "../effects/actor/magnet.hpp"
#include "../effects/actor/opacity.hpp"
#include "../effects/actor/parameter.hpp"
#include "../effects/actor/squash.hpp"
#include "../effects/actor/turn.hpp"
#include "../effects/camera/push.hpp"
#include "../effects/camera/trauma.hpp"
#include "../effects/camera/zoom.hpp"
#include "../effects/particles/particles.hpp"
#include "../effects/particles/popup.hpp"
#include "../effects/screen/flash.hpp"
#include "../effects/screen/streak.hpp"
#include "../effects/sound/rumble.hpp"
#include "../effects/sound/sound.hpp"
#include "channel_line.hpp"

namespace thwack::detail {

// Each line is the field of a bundle, its recipe, and {name, slot, owner, response, help, unfit}. They go in the
// order of the fields. `B` is Bundle, which is defined after this.

// clang-format off
template <class B>
THWACK_DETAIL_INLINE void gameplay_channels(auto&& line) {
    line(&B::hit_pause,      OwnTable{},        {"hit_pause",      1,   Owner::world,   Response::time,
         "Freezes the world.", Unfit::in_routine_or_miss});
    line(&B::source_pause,   OwnTable{},        {"source_pause",   2,   Owner::source,  Response::time,
         "Freezes the source.", Unfit::in_routine_or_miss});
    line(&B::target_pause,   OwnTable{},        {"target_pause",   3,   Owner::target,  Response::time,
         "Freezes the target.", Unfit::in_routine_or_miss});
    line(&B::slow_motion,    OwnTable{},        {"slow_motion",    4,   Owner::world,   Response::time,
         "Slows the world."});
}

template <class B>
THWACK_DETAIL_INLINE void cosmetic_channels(auto&& line) {
    line(&B::shake,          shakes,            {"shake",          5,   Owner::cameras, Response::shake,
         "Shakes the camera for a time.", Unfit::in_routine});
    line(&B::trauma,         traumatizes,       {"trauma", trauma_slot, Owner::cameras, Response::shake,
         "Adds to the camera's trauma.", Unfit::in_routine});
    line(&B::kick,           pushes_forward,    {"kick",           7,   Owner::cameras, Response::camera_push,
         "Pushes the camera along the event's direction."});
    line(&B::punch,          pushes_toward,     {"punch",          8,   Owner::cameras, Response::camera_push,
         "Pushes the camera toward the event, or with no listener along its direction."});
    line(&B::dip,            pushes_down,       {"dip",            9,   Owner::cameras, Response::camera_push,
         "Pushes the camera down."});
    line(&B::zoom,           zooms_in,          {"zoom",           10,  Owner::cameras, Response::zoom,
         "Zooms in."});
    line(&B::pull,           zooms_out,         {"pull",           11,  Owner::cameras, Response::zoom,
         "Zooms out."});
    line(&B::camera_turn,    turns,             {"camera_turn",    41,  Owner::cameras, Response::camera_push,
         "Turns the camera, and springs it back."});

    line(&B::flash,          flashes,           {"flash", actor_flash_slot, Owner::target, Response::flash,
         "Lays a colour over the target.", Unfit::in_miss});
    line(&B::shudder,        shakes,            {"shudder",        13,  Owner::target,  Response::shake,
         "Shakes the target's sprite."});
    line(&B::knockback,      pushes_forward,    {"knockback",      14,  Owner::target,  Response::push,
         "Pushes the target's sprite along the event's direction."});
    line(&B::recoil,         pushes_backward,   {"recoil",         15,  Owner::source,  Response::push,
         "Pushes the source's sprite against the event's direction, as it hits."});
    line(&B::wind_up,        pushes_backward,   {"wind_up",        16,  Owner::source,  Response::push,
         "Draws the source's sprite back against the event's direction, before it strikes."});
    line(&B::follow_through, pushes_forward,    {"follow_through", 17,  Owner::source,  Response::push,
         "Carries the source's sprite on along the event's direction."});
    line(&B::magnet,         attracts,          {"magnet",         18,  Owner::source,  Response::push,
         "Flies the source, a pickup, the whole length of the event's direction."});
    line(&B::pop,            pops,              {"pop",            19,  Owner::chosen,  Response::deform,
         "Jumps an actor's scale, and eases it back."});
    line(&B::bounce,         bounces,           {"bounce",         20,  Owner::chosen,  Response::deform,
         "Jumps an actor's scale, and springs it back."});
    line(&B::squash,         squashes,          {"squash",         21,  Owner::chosen,  Response::deform,
         "Flattens an actor, and keeps its area or volume."});
    line(&B::stretch,        squashes,          {"stretch",        22,  Owner::chosen,  Response::deform,
         "A second squash, usually a stretch that follows the first."});
    line(&B::turn,           turns,             {"turn",           42,  Owner::target,  Response::deform,
         "Turns the target, and springs it back."});
    line(&B::opacity,        thins,             {"opacity",        43,  Owner::chosen,  Response::blink,
         "Lowers an actor's opacity."});
    line(&B::blink,          blinks,            {"blink",          23,  Owner::target,  Response::blink,
         "Hides the target on and off."});
    line(&B::afterimages,    trails,            {"afterimages",    24,  Owner::target,  Response::afterimages,
         "Leaves fading copies behind the target."});

    line(&B::screen_flash,   flashes, {"screen_flash", screen_flash_slot, Owner::screen, Response::screen_color,
         "Lays a colour over the screen."});
    line(&B::vignette,       vignettes,         {"vignette",       26,  Owner::screen,  Response::screen_color,
         "Colours the edges of the screen."});
    line(&B::fade,           fades,             {"fade",    fade_slot,  Owner::screen,  Response::screen_color,
         "Fades the screen to a colour. A player's comfort does not dim it."});
    line(&B::speed_lines,    draws_speed_lines, {"speed_lines",    28,  Owner::screen,  Response::streaks,
         "Draws lines along the event's direction, or out from the centre."});
    line(&B::motion_blur,    blurs,             {"motion_blur",    29,  Owner::screen,  Response::streaks,
         "Blurs the screen along the event's direction, or out from the centre."});

    line(&B::bursts,         OwnTable{},        {"bursts",         100, Owner::world,   Response::particles,
         "Throws particles from the event's position."});
    line(&B::popup,          OwnTable{},        {"popup",          30,  Owner::world,   Response::popup,
         "Shows the event's amount, or a label."});
    line(&B::sounds,         OwnTable{},        {"sounds",         201, Owner::world,   Response::sound,
         "Raises cues."});
    line(&B::rumble,         rumbles,           {"rumble", rumble_slot, Owner::players, Response::rumble,
         "Runs a gamepad's motors."});
    line(&B::parameters,     drives,   {"parameters", parameter_slot, Owner::anyone, Response::parameter,
         "Drives values of the game's own."});
    line(&B::shake_layers,   shakes,            {"shake_layers",   36,  Owner::cameras, Response::shake,
         "More shakes of the camera. One that adds goes on top of the others.", Unfit::in_routine});
}
// clang-format on

template <class B>
THWACK_DETAIL_INLINE void channel_table(auto&& line) {
    gameplay_channels<B>(line);
    cosmetic_channels<B>(line);
}

}  // namespace thwack::detail

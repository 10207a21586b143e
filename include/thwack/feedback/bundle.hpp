#pragma once

#include "../effects/deform.hpp"
#include "../effects/flash.hpp"
#include "../effects/particles.hpp"
#include "../effects/popup.hpp"
#include "../effects/presence.hpp"
#include "../effects/pulse.hpp"
#include "../effects/push.hpp"
#include "../effects/rumble.hpp"
#include "../effects/sound.hpp"
#include "../effects/trauma.hpp"

namespace thwack {

namespace detail {
struct Access;
}  // namespace detail

/// How much an action matters, which sets what `audit` expects of it.
enum class Role : std::uint8_t {
    routine,      ///< One sense is enough, and shake or hit-pause is too much.
    significant,  ///< Sight and sound.
    core,         ///< And rumble.
    big,          ///< And the camera.
};

/// What a bundle is for. Only `audit` reads it.
struct Intent {
    Role role = Role::significant;
    bool heavy = false;        ///< May take up to 200 ms to begin.
    bool telegraphed = false;  ///< May take any time to begin.
    bool miss = false;         ///< Nothing was hit.
    bool sustained = false;    ///< The game stops it.

    friend constexpr bool operator==(const Intent&, const Intent&) = default;
    static constexpr void fields(auto&& field) {
        field("role", &Intent::role);
        field("heavy", &Intent::heavy);
        field("telegraphed", &Intent::telegraphed);
        field("miss", &Intent::miss);
        field("sustained", &Intent::sustained);
    }
};

/// Everything that one event sets off, as plain data. A channel that is left out is off.
struct Bundle {
    Id id = {};  ///< Keeps its cooldowns apart from those of other bundles. 0 is none.
    Intent intent = {};
    bool positional = true;  ///< Its camera channels weaken with distance from the listener.

    // Time. These are gameplay: changing them changes a replay.
    Pause hit_pause = {};  ///< Stops the world.
    Pause source_pause = {};
    Pause target_pause = {};
    SlowMotion slow_motion = {};

    // The camera.
    Shake shake = {};
    Trauma trauma = {};
    Push kick = {};   ///< Along the event's direction.
    Push punch = {};  ///< From the listener toward the event, or with no listener along the direction.
    Push dip = {};    ///< Down.
    Pulse zoom = {};  ///< In.
    Pulse pull = {};  ///< Out.

    // Actors. Only their sprites move.
    Flash flash = {};          ///< On the target.
    Shake shudder = {};        ///< On the target.
    Push knockback = {};       ///< The target, along the direction.
    Push recoil = {};          ///< The source, against it.
    Push wind_up = {};         ///< The source, against it.
    Push follow_through = {};  ///< The source, along it.
    Pulse magnet = {};         ///< The source, a pickup, flies the whole length of the direction.
    Pop pop = {};
    Bounce bounce = {};
    Squash squash = {};
    Squash stretch = {};
    Blink blink = {};              ///< On the target.
    Afterimages afterimages = {};  ///< On the target.

    // The screen.
    Flash screen_flash = {};
    Flash vignette = {};
    Flash fade = {};
    Pulse speed_lines = {};
    Pulse motion_blur = {};

    // The world, the ears and the hands.
    Burst bursts[3] = {{}, {}, {}};  // Spelled out: with `{}`, g++ 12 refuses `play({.shake = ...})`.
    Popup popup = {};
    Sound sounds[6] = {{}, {}, {}, {}, {}, {}};
    Rumble rumble = {};

    friend constexpr bool operator==(const Bundle&, const Bundle&) = default;
    static constexpr void fields(auto&& field) {
        field("id", &Bundle::id);
        field("intent", &Bundle::intent);
        field("positional", &Bundle::positional);
        field("hit_pause", &Bundle::hit_pause);
        field("source_pause", &Bundle::source_pause);
        field("target_pause", &Bundle::target_pause);
        field("slow_motion", &Bundle::slow_motion);
        field("shake", &Bundle::shake);
        field("trauma", &Bundle::trauma);
        field("kick", &Bundle::kick);
        field("punch", &Bundle::punch);
        field("dip", &Bundle::dip);
        field("zoom", &Bundle::zoom);
        field("pull", &Bundle::pull);
        field("flash", &Bundle::flash);
        field("shudder", &Bundle::shudder);
        field("knockback", &Bundle::knockback);
        field("recoil", &Bundle::recoil);
        field("wind_up", &Bundle::wind_up);
        field("follow_through", &Bundle::follow_through);
        field("magnet", &Bundle::magnet);
        field("pop", &Bundle::pop);
        field("bounce", &Bundle::bounce);
        field("squash", &Bundle::squash);
        field("stretch", &Bundle::stretch);
        field("blink", &Bundle::blink);
        field("afterimages", &Bundle::afterimages);
        field("screen_flash", &Bundle::screen_flash);
        field("vignette", &Bundle::vignette);
        field("fade", &Bundle::fade);
        field("speed_lines", &Bundle::speed_lines);
        field("motion_blur", &Bundle::motion_blur);
        field("bursts", &Bundle::bursts);
        field("popup", &Bundle::popup);
        field("sounds", &Bundle::sounds);
        field("rumble", &Bundle::rumble);
    }
};

/// What happened.
struct Event {
    OptionalId source = {};
    OptionalId target = {};  ///< Left out, the target's channels play on the source.
    Vec3 at = {};            ///< In the game's units.
    Vec3 direction = {};     ///< Of any length. At zero, channels that need one do nothing.
    Fix strength = 1_fx;     ///< Scales every size. At zero or less nothing is seen, heard or felt.
    Id key = {};  ///< Unique to this event, such as an attack's number, so that a correction can move it. 0 is none.
    Fix amount = {};  ///< Damage or score, for popups, sound layers and pause lines.
    int player = 0;   ///< Whose gamepad rumbles, or `everyone`.
    int camera = everyone;
    int surface = 0;  ///< 0 to 255, handed on in each cue.

    friend constexpr bool operator==(const Event&, const Event&) = default;
    static constexpr void fields(auto&& field) {
        field("source", &Event::source);
        field("target", &Event::target);
        field("at", &Event::at);
        field("direction", &Event::direction);
        field("strength", &Event::strength);
        field("key", &Event::key);
        field("amount", &Event::amount);
        field("player", &Event::player);
        field("camera", &Event::camera);
        field("surface", &Event::surface);
    }
};

/// Names one play of a bundle, for `stop`. It may be kept in the game's own state.
class Playing {
public:
    constexpr Playing() = default;

    friend constexpr bool operator==(const Playing&, const Playing&) = default;
    static constexpr void fields(auto&& field) {
        field("gameplay", &Playing::gameplay_);
        field("cosmetic", &Playing::cosmetic_);
    }

private:
    friend struct detail::Access;

    // Two names, so that nothing cosmetic reaches a gameplay table.
    std::uint32_t gameplay_ = 0;
    std::uint32_t cosmetic_ = 0;
};

namespace detail {

constexpr const char* names_of(Tag<Role> /*unused*/) { return "routine significant core big"; }

template <class T>
concept Channel = requires(const T& channel) {
    { size_of(channel) } -> std::same_as<Fix>;
};

/// Calls `visit(name, channel)` for every channel, on or off.
constexpr void each_channel(const Bundle& bundle, auto&& visit) {
    Bundle::fields([&]<class T>(const char* name, T Bundle::* member) {
        if constexpr (std::is_array_v<T>) {
            for (const auto& channel : bundle.*member) { visit(name, channel); }
        } else if constexpr (Channel<T>) {
            visit(name, bundle.*member);
        }
    });
}

}  // namespace detail
}  // namespace thwack

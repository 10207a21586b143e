#pragma once

#include <cstdint>

namespace thwack {

/// The rows in each of a state's tables. docs/limits.md says what each does when it is full.
struct Capacity {
    std::uint32_t shots = 256;  ///< Slots of the game's pool of shots.
    std::uint32_t lasers = 8;   ///< Slots of its pool of lasers.
    std::uint32_t paused_actors = 32;
    std::uint32_t delayed_pauses = 8;
    std::uint32_t slow_motions = 8;
    std::uint32_t gameplay_cooldowns = 8;
    std::uint32_t actor_effects = 64;   ///< A heavy hit takes five.
    std::uint32_t camera_effects = 16;  ///< A heavy hit takes four for each camera.
    std::uint32_t screen_effects = 8;
    std::uint32_t bursts = 16;
    std::uint32_t popups = 12;
    std::uint32_t cues = 48;      ///< The log that a presenter reads.
    std::uint32_t held_cues = 8;  ///< Loops, and cues that wait out a delay.
    std::uint32_t rumbles = 8;
    std::uint32_t sound_history = 8;  ///< Sounds that have variations or a climbing pitch.
    std::uint32_t cooldowns = 8;

    friend constexpr bool operator==(const Capacity&, const Capacity&) = default;
    static constexpr void fields(auto&& field) {
        field("shots", &Capacity::shots);
        field("lasers", &Capacity::lasers);
        field("paused_actors", &Capacity::paused_actors);
        field("delayed_pauses", &Capacity::delayed_pauses);
        field("slow_motions", &Capacity::slow_motions);
        field("gameplay_cooldowns", &Capacity::gameplay_cooldowns);
        field("actor_effects", &Capacity::actor_effects);
        field("camera_effects", &Capacity::camera_effects);
        field("screen_effects", &Capacity::screen_effects);
        field("bursts", &Capacity::bursts);
        field("popups", &Capacity::popups);
        field("cues", &Capacity::cues);
        field("held_cues", &Capacity::held_cues);
        field("rumbles", &Capacity::rumbles);
        field("sound_history", &Capacity::sound_history);
        field("cooldowns", &Capacity::cooldowns);
    }
};

}  // namespace thwack

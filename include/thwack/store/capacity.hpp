#pragma once

// How much a state holds.

#include "../schema/field_info.hpp"

namespace thwack {

/// The rows in each of a state's tables. A play takes one row of `plays`, and one for each channel that is on. To size
/// a state, play the busiest scene and see that `dropped()` stays at zero.
///
/// A full table loses what matters least, which may be the newcomer. It never takes a row from another table, so no
/// cosmetic evicts gameplay. A table of effects, bursts, popups or rumbles first loses what is over, though a `high`
/// priority stays for 250 ms from its start. Next goes what is out of every listener's range, and then the lowest
/// priority. Within a priority, what is brief goes before what is endless, and then the smallest. What is farther from
/// the listeners counts as smaller, and among equals a hash picks. Each new row searches a full table, so give a large
/// crowd room.
struct Capacity {
    std::uint32_t shots = 256;  ///< Shots near the ships at once.
    std::uint32_t lasers = 8;   ///< Lasers near the ships at once.

    /// Actors that are paused, or exempt from a super freeze. When full, it loses the shortest pause of the lowest
    /// priority that has yet to begin, and never one that is under way. It has four rows more for `high` priorities. An
    /// exemption counts as `critical`.
    std::uint32_t paused_actors = 66;
    /// Pauses that wait out a delay. When full, the newcomer begins at once, or a pause of a lower priority does. None
    /// is lost.
    std::uint32_t delayed_pauses = 8;
    /// Slow motions, playing or waiting. When full, it loses the lowest priority, then the one that ends first, and
    /// then the mildest.
    std::uint32_t slow_motions = 8;
    /// Pauses and slow motions that are cooling. It gives way as `cooldowns` does.
    std::uint32_t gameplay_cooldowns = 8;
    /// Parameters too. A heavy hit takes four. The smallest effect has the least size times time left. Each actor keeps
    /// one flash before any keeps a second brief effect. A parameter's amount of 1 counts as 16 pixels.
    std::uint32_t actor_effects = 64;
    std::uint32_t camera_effects = 16;  ///< A heavy hit takes four for each camera.
    std::uint32_t screen_effects = 8;   ///< Colours and streaks on the screen.

    /// One row holds a burst, whatever its count of particles. The smallest has the least count times time left.
    std::uint32_t bursts = 16;
    /// Numbers and labels. When full, one with more time left or a larger number outlives the others. Those that add up
    /// share a row.
    std::uint32_t popups = 12;
    /// The log that a presenter reads. When full, it first loses cues that are over: after 250 ms, after their `length`
    /// if they limit their copies, or after two seconds if they are `confirmed_only`. Next go those out of range, the
    /// lowest priority, the oldest, and the quietest. Within the last four ticks, a second copy of a sound goes before
    /// any first one. A loss is harmless once a presenter has seen the cue.
    std::uint32_t cues = 48;
    /// Loops, and cues that wait out a delay. When full, within a priority a delayed sound goes before a loop, a second
    /// copy before a first, and then the quietest.
    std::uint32_t held_cues = 12;
    /// One for each player that feels it. The smallest has the least strength times time left. A rumble's own priority
    /// counts before its bundle's.
    std::uint32_t rumbles = 8;
    /// Sounds that have variations or a climbing pitch. When full, it forgets the one that played longest ago, which
    /// may then repeat a variation or restart its climb.
    std::uint32_t sound_history = 8;
    /// Cosmetic channels that are cooling. When full, within a priority an actor's own goes before a shared one, and
    /// then the one that ends first. That channel can play again early.
    std::uint32_t cooldowns = 8;
    std::uint32_t players = 0;  ///< Up to 8. A state always has at least 4.
    std::uint32_t cameras = 0;  ///< Up to 8. A state always has room for at least 4.

    /// Different ones at once. A state has at least 4 to 10, by its rows of effects. Any number of effects share one,
    /// and a named ease takes no row. When full, it loses a newcomer, unless that has a higher priority. An effect that
    /// loses its curve follows its channel's default ease, and is counted at the next tick.
    std::uint32_t curves = 0;
    /// Those that `playing`, `set_strength`, `move` and `sustain` know. When full, it loses the lowest priority and
    /// then the one that ends first, but never one that is sustained. A lost play plays on and can be stopped. But
    /// `playing` is false of it, it cannot be changed, and it repeats no more. If all are sustained, a new `sustain`
    /// ends one of a lower priority, or does not begin.
    std::uint32_t plays = 30;
    /// Bundles that repeat, and the beats of sequences. When full, a beat that does not repeat goes first, and keeps
    /// the offset and the strength that it had. A repeat that is lost plays the round that it has ready, and no more.
    std::uint32_t repeats = 9;
    /// Actors that have a `place`. When full, it loses the one that was placed longest ago, or the newcomer if all the
    /// others are placed in every step. `BasicState::place` says what becomes of their plays.
    std::uint32_t places = 66;

    /// The same but for one table, as in `capacities::none.with(&Capacity::shots, 64)`.
    [[nodiscard]] constexpr Capacity with(std::uint32_t Capacity::* table, std::uint32_t rows) const {
        Capacity changed = *this;
        changed.*table = rows;
        return changed;
    }

    friend constexpr bool operator==(const Capacity&, const Capacity&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        const auto table = [&field](u32 Capacity::* rows, const char* name, const char* help, FieldNotes notes = {}) {
            describe(field, rows, {name, "rows", {0, 1024}, help}, notes);
        };
        table(&Capacity::shots, "shots", "Shots near the ships at once.");
        table(&Capacity::lasers, "lasers", "Lasers near the ships at once.");
        table(&Capacity::paused_actors, "paused_actors", "Actors that are paused, or exempt from a super freeze.");
        table(&Capacity::delayed_pauses, "delayed_pauses", "Pauses that wait out a delay.");
        table(&Capacity::slow_motions, "slow_motions", "Slow motions, playing or waiting.");
        table(&Capacity::gameplay_cooldowns, "gameplay_cooldowns", "Pauses and slow motions that are cooling.");
        table(&Capacity::actor_effects, "actor_effects", "Effects on actors, and parameters. A heavy hit takes four.",
              not_gameplay);
        table(&Capacity::camera_effects, "camera_effects",
              "Effects on cameras. A heavy hit takes four for each camera.", not_gameplay);
        table(&Capacity::screen_effects, "screen_effects", "Colours and streaks on the screen.", not_gameplay);
        table(&Capacity::bursts, "bursts", "Bursts, whatever their counts of particles.", not_gameplay);
        table(&Capacity::popups, "popups", "Numbers and labels.", not_gameplay);
        table(&Capacity::cues, "cues", "The log that a presenter reads.", not_gameplay);
        table(&Capacity::held_cues, "held_cues", "Loops, and cues that wait out a delay.", not_gameplay);
        table(&Capacity::rumbles, "rumbles", "Rumbles, one for each player that feels it.", not_gameplay);
        table(&Capacity::sound_history, "sound_history", "Sounds that have variations or a climbing pitch.",
              not_gameplay);
        table(&Capacity::cooldowns, "cooldowns", "Cosmetic channels that are cooling.", not_gameplay);
        describe(field, &Capacity::players, {"players", "players", {4, 8}, "A state always has at least 4.", {0, 8}});
        describe(field, &Capacity::cameras,
                 {"cameras", "cameras", {4, 8}, "A state always has room for at least 4.", {0, 8}}, not_gameplay);
        table(&Capacity::curves, "curves",
              "Different ones at once. A state has at least 4 to 10, by its rows of effects.", not_gameplay);
        table(&Capacity::plays, "plays", "Plays that are under way, and can be asked about or changed.");
        table(&Capacity::repeats, "repeats", "Bundles that repeat, and the beats of sequences.", not_gameplay);
        table(&Capacity::places, "places", "Actors that have a place.", not_gameplay);
    }
};

/// Capacities to use as they are, or to start from.
namespace capacities {

/// No tables. The world's hit-pause, the cameras' trauma and lead, the meters and `rng()` need none.
inline constexpr Capacity none{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};

/// The default gameplay tables and no cosmetic ones, as for a server. It has the `gameplay_checksum` of a `State`.
inline constexpr Capacity gameplay_only{.actor_effects = 0,
                                        .camera_effects = 0,
                                        .screen_effects = 0,
                                        .bursts = 0,
                                        .popups = 0,
                                        .cues = 0,
                                        .held_cues = 0,
                                        .rumbles = 0,
                                        .sound_history = 0,
                                        .cooldowns = 0,
                                        .repeats = 0,
                                        .places = 0};

/// A few cosmetics and no gameplay tables, for a menu that runs while the game's own state stands still.
inline constexpr Capacity menu{.shots = 0,
                               .lasers = 0,
                               .paused_actors = 0,
                               .delayed_pauses = 0,
                               .slow_motions = 0,
                               .gameplay_cooldowns = 0,
                               .actor_effects = 20,
                               .camera_effects = 4,
                               .screen_effects = 4,
                               .bursts = 4,
                               .popups = 4,
                               .cues = 16,
                               .held_cues = 4,
                               .rumbles = 4,
                               .sound_history = 4,
                               .cooldowns = 4,
                               .plays = 12,
                               .repeats = 4,
                               .places = 0};

/// For hundreds of actors that are hit at once. It keeps only the strongest of their sounds, shakes and rumbles. Such a
/// state and its presenter are too large for the stack.
inline constexpr Capacity crowd{.shots = 4096,
                                .lasers = 32,
                                .paused_actors = 512,
                                .delayed_pauses = 64,
                                .slow_motions = 16,
                                .gameplay_cooldowns = 64,
                                .actor_effects = 1024,
                                .camera_effects = 64,
                                .screen_effects = 16,
                                .bursts = 256,
                                .popups = 128,
                                .cues = 112,
                                .held_cues = 16,
                                .rumbles = 16,
                                .sound_history = 32,
                                .cooldowns = 256,
                                .curves = 32,
                                .plays = 512,
                                .repeats = 64,
                                .places = 1024};

}  // namespace capacities
}  // namespace thwack

#pragma once

#include "cue.hpp"
#include "stage.hpp"

namespace thwack {

/// One layer of a bundle's sound. It becomes a cue.
struct Sound {
    OptionalId id = {};              ///< Left out, the layer is off.
    Fix volume = 1_fx;               ///< A factor, times the event's strength.
    Fix pitch = 1_fx;                ///< A factor of the playback rate.
    Fix pitch_jitter = {};           ///< Semitones to either side, at random.
    int variations = 1;              ///< Takes to pick from, up to 256. None plays twice running.
    Fix above = Fix::lowest();       ///< Plays only when the event's amount is over this.
    Fix climb = {};                  ///< Semitones added by each play in a quick run.
    int climb_steps = 12;            ///< Where the climb levels off.
    Duration climb_window = 600_ms;  ///< A longer gap starts the run again.
    Duration loop = {};              ///< Above zero it loops for this long. `endless` is until it is stopped.
    Late late = Late::play;
    bool confirmed_only = false;  ///< Waits until no rollback can undo it.
    Duration delay = {};          ///< On its clock.
    Fix chance = 1_fx;            ///< 0 to 1.
    Duration cooldown = {};       ///< On the real clock.
    Clock clock = Clock::real;

    friend constexpr bool operator==(const Sound&, const Sound&) = default;
    static constexpr void fields(auto&& field) {
        field("id", &Sound::id);
        field("volume", &Sound::volume);
        field("pitch", &Sound::pitch);
        field("pitch_jitter", &Sound::pitch_jitter);
        field("variations", &Sound::variations);
        field("above", &Sound::above);
        field("climb", &Sound::climb);
        field("climb_steps", &Sound::climb_steps);
        field("climb_window", &Sound::climb_window);
        field("loop", &Sound::loop);
        field("late", &Sound::late);
        field("confirmed_only", &Sound::confirmed_only);
        field("delay", &Sound::delay);
        field("chance", &Sound::chance);
        field("cooldown", &Sound::cooldown);
        field("clock", &Sound::clock);
    }
};

namespace detail {

constexpr Fix size_of(const Sound& sound) { return sound.id.given ? greater(sound.volume, Fix{}) : Fix{}; }

/// What a sound did last time.
struct SoundHistory {
    Time played = {};
    Id id = {};
    u16 variation = 0;
    u16 run = 0;

    static constexpr bool unique = true;
    friend constexpr bool precedes(const SoundHistory& a, const SoundHistory& b) { return a.id < b.id; }
    friend constexpr bool operator==(const SoundHistory&, const SoundHistory&) = default;
    static constexpr void fields(auto&& field) {
        field("played", &SoundHistory::played);
        field("id", &SoundHistory::id);
        field("variation", &SoundHistory::variation);
        field("run", &SoundHistory::run);
    }
};

/// Gives `cue` this play's volume, pitch and variation. A full table forgets the sound that played longest ago.
template <u32 N>
constexpr void voice(Cue& cue, const Sound& sound, const Trigger& trigger, Table<SoundHistory, N>& history, Time now) {
    const auto random = static_cast<u32>(trigger.seed >> 32);
    Fix semitones = scale_q30(sound.pitch_jitter, static_cast<i32>(static_cast<u32>(trigger.seed)) / 2);
    const auto takes = static_cast<u32>(bounded(sound.variations, 1, 256));
    if (takes > 1 || sound.climb != Fix{}) {
        SoundHistory* last = history.find([&sound](const SoundHistory& row) { return row.id == sound.id; });
        SoundHistory next{now, sound.id, static_cast<u16>(random % takes)};
        if (last == nullptr) {
            history.add(next, [](const SoundHistory& row) { return row.played; });
        } else {
            if (takes > 1) { next.variation = static_cast<u16>((last->variation + 1U + random % (takes - 1)) % takes); }
            if (now - last->played <= sound.climb_window) {
                next.run = static_cast<u16>(lesser(last->run + 1, bounded(sound.climb_steps, 0, 1000)));
            }
            *last = next;
        }
        cue.variation = static_cast<u8>(next.variation);
        semitones += sound.climb * next.run;
    }
    cue.id = sound.id;
    cue.volume = sound.volume * trigger.strength;
    cue.pitch = semitones == Fix{} ? sound.pitch : sound.pitch * exp2(semitones / 12);
    cue.late = sound.late;
    cue.confirmed_only = sound.confirmed_only;
}

}  // namespace detail
}  // namespace thwack

#pragma once

// A layer of a bundle's sound, and how it becomes a cue.

#include "../common/trigger.hpp"
#include "cue_log.hpp"

namespace thwack {

/// One layer of a bundle's sound. It becomes a cue.
struct Sound {
    OptionalId id = {};                    ///< Left out, the layer is off.
    Fix volume = 1_fx;                     ///< A factor, times the event's strength.
    Fix pitch = 1_fx;                      ///< A factor of the playback rate.
    Fix pitch_jitter = {};                 ///< Semitones to either side, at random.
    int variations = 1;                    ///< Takes to pick from, up to 256. None plays twice running.
    Fix above = Fix::lowest();             ///< Plays only when the event's amount is over this.
    Fix climb = {};                        ///< Semitones added by each play in a quick run.
    int climb_steps = 12;                  ///< Where the climb levels off.
    Duration climb_window = 600_ms;        ///< A longer gap starts the run again.
    Duration loop = {};                    ///< Above zero it loops for this long. `endless` is until it is stopped.
    Late late = Late::play;                ///< What to do when a correction reveals it after its time.
    bool confirmed_only = false;           ///< Waits until no rollback can undo it.
    Duration delay = {};                   ///< From the event until it begins.
    Fix chance = 1_fx;                     ///< How often it plays, 0 to 1.
    Duration cooldown = {};                ///< Real time before it may play again.
    Clock clock = Clock::real;             ///< The time that it runs on.
    Priority priority = Priority::normal;  ///< At `normal`, it has its bundle's.

    /// The most of its id that play at once, up to 255. 0 is any number.
    ///
    /// - Copies are counted among sounds that have the same id and the same limit.
    /// - Of one step's copies, the nearest and loudest play. Earlier ones do not hold back one of a higher priority, or
    ///   one that is over a fifth louder.
    /// - A loop past its limit is silent, and starts when another ends. It keeps its row of `Capacity::held_cues`, and
    ///   so does a delayed copy.
    /// - The count is that of the log, so `Capacity::cues` must hold a `length` of the game's cues.
    int copies = 0;
    Duration length = 100_ms;  ///< For how long it counts earlier copies as playing. Up to 2 s.
    bool cuts_oldest = false;  ///< Past its `copies` it plays in place of the oldest, and is not left out.

    friend constexpr bool operator==(const Sound&, const Sound&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Sound::id, "id", "The game's name for the sound. Left out, the layer is off.");
        describe(field, &Sound::volume, {"volume", "factor", {0, 2}, "Times the event's strength."});
        describe(field, &Sound::pitch, {"pitch", "factor", {0, 2}, "Of the playback rate."});
        describe(field, &Sound::pitch_jitter, {"pitch_jitter", "semitones", {0, 12}, "To either side, at random."});
        describe(field, &Sound::variations,
                 {"variations", "takes", {1, 16}, "To pick from, up to 256. None plays twice running.", not_negative});
        describe(field, &Sound::above,
                 {"above", "amount", {-1, 100}, "It plays only when the event's amount is over this."});
        describe(field, &Sound::climb, {"climb", "semitones", {0, 12}, "Added by each play in a quick run."});
        describe(field, &Sound::climb_steps,
                 {"climb_steps", "plays", {0, 24}, "After which the climb levels off.", not_negative});
        describe_time(field, &Sound::climb_window, "climb_window", "A longer gap starts the run again.");
        describe_time(field, &Sound::loop, "loop",
                      "Above zero it loops for this long. Endless is until it is stopped.");
        describe(field, &Sound::late, "late", "What to do when a correction reveals it after its time.");
        describe(field, &Sound::confirmed_only, "confirmed_only", "Waits until no rollback can undo it.");
        describe_firing<Sound>(field);
        describe(field, &Sound::priority, "priority",
                 "A full table loses the lowest first. At normal, it has its bundle's.");
        describe(field, &Sound::copies,
                 {"copies", "sounds", {0, 16}, "The most of its id that play at once. 0 is any number.", {0, 255}});
        describe_time(field, &Sound::length, "length", "For how long it counts earlier copies as playing. Up to 2 s.");
        describe(field, &Sound::cuts_oldest, "cuts_oldest",
                 "Past its copies it plays in place of the oldest, and is not left out.");
    }
};

/// The factor of a playback rate that raises a sound by this many semitones, as for `Event::pitch`.
[[nodiscard]] constexpr Fix semitones(Fix count) { return exp2(count / 12); }

namespace detail {

constexpr Fix size_of(const Sound& sound) { return sound.id.given ? greater(sound.volume, Fix{}) : Fix{}; }

constexpr Duration length_of(const Sound& sound) { return sound.loop; }

constexpr bool answers_to(const Sound& sound, const Amount& amount) {
    return sound.above == Fix::lowest() || amount > sound.above;
}

/// What a sound did last time.
struct SoundHistory {
    Time played = {};
    Id id = {};
    u16 variation = 0;
    u16 run = 0;
    Priority priority = {};
    Padding<7> unused = {};

    /// A full table forgets the sound that played longest ago. Each step of priority keeps it two seconds longer, and a
    /// climb that is under way one.
    [[nodiscard]] constexpr i64 worth() const {
        const i64 seconds = i64{static_cast<u8>(priority)} * 2 + (run > 0 ? 1 : 0);
        return saturating_add(played.since_start().flicks(), 1 + seconds * flicks_per_second);
    }

    static constexpr bool unique = true;
    friend constexpr bool precedes(const SoundHistory& a, const SoundHistory& b) { return a.id < b.id; }
    THWACK_DETAIL_FIELDS(SoundHistory, played, id, variation, run, priority, unused);
};

/// `event` has what the sound does not: the actors, the key and the surface. Its play then gives it its place and its
/// volume, and `voice` its pitch and its variation. One that is not delayed and does not loop is spent at once.
constexpr HeldCue held_cue(const Sound& sound, const Trigger& trigger, Cue event) {
    event.id = sound.id.id();
    event.late = sound.late;
    event.confirmed_only = sound.confirmed_only || trigger.shared.origin.confirmed_only;
    event.priority = sound.priority == Priority::normal ? trigger.priority : sound.priority;
    event.copies = static_cast<u8>(bounded(sound.copies, 0, 255));
    event.length = sound.length;
    event.cuts_oldest = sound.cuts_oldest;
    const OptionalId owner = event.source.given ? event.source : event.target;
    const Duration loop =
        sound.loop <= Duration{} ? Duration{} : whole_ticks(trigger.holds ? endless : sound.loop, trigger.tick_rate);
    return {.life = trigger.life_from_tick(sound.delay, loop, owner.id()),
            .cue = CueRow::of(event),
            .clock = clock_for(owner, sound.clock),
            .owned = owner.given,
            .takes = static_cast<u32>(bounded(sound.variations, 1, 256)),
            .voicing = {.volume = sound.volume, .pitch = sound.pitch}};
}

constexpr bool has_history(const Sound& sound) { return sound.variations > 1 || sound.climb != Fix{}; }

/// Gives a sound this play's pitch and variation.
THWACK_DETAIL_LAZY constexpr void voice(HeldCue& row, const Sound& sound, const Trigger& trigger,
                                        const TableRef<SoundHistory>& history, Time now) {
    Voicing& voicing = row.voicing;
    voicing.jitter = sound.pitch_jitter;
    voicing.random = static_cast<u32>(trigger.seed);
    if (!has_history(sound)) { return; }
    voicing.climb = sound.climb;
    voicing.longest_run = static_cast<u16>(bounded(sound.climb_steps, 0, 1000));
    const auto random = static_cast<u32>(trigger.seed >> 32);
    SoundHistory next{now, row.cue.id, static_cast<u16>(random % row.takes), 0, row.cue.priority};
    if (SoundHistory* last = history.find_equal(next)) {
        next.variation = next_take(last->variation, random, row.takes);
        if (now - last->played <= sound.climb_window) {
            next.run = static_cast<u16>(lesser<int>(last->run + 1, voicing.longest_run));
        }
        *last = next;
    } else {
        history.add(next);
    }
    row.cue.variation = static_cast<u8>(next.variation);
    voicing.run = next.run;
}

}  // namespace detail
}  // namespace thwack

#pragma once

// The rows that hold a state's cues.

#include "../../math/functions.hpp"
#include "cue.hpp"

namespace thwack::detail {

constexpr i64 worth_of(const CueRow& cue, bool lasts = false) {
    return Worth{cue.priority, lasts ? 1 : 0, cue.loudness(), static_cast<u32>(identity_hash(cue))}.total();
}

struct LoggedCue {
    i64 tick = 0;
    CueRow cue = zeroed_cue;

    /// Whether it is older than a correction or a slow frame could leave unheard.
    [[nodiscard]] constexpr bool is_old(const Counters& now) const {
        return (now.tick - tick) * now.step > Origin{}.patience();
    }
    /// Whether it is also done with waiting to be confirmed, and with counting as a copy.
    [[nodiscard]] constexpr bool is_past(const Counters& now) const {
        const i64 plays_for = cue.copies > 0 ? cue.length_ms * flicks_per_ms : 0;
        return (now.tick - tick) * now.step >
               greater(Origin{.confirmed_only = cue.confirmed_only()}.patience(), plays_for);
    }
    [[nodiscard]] constexpr i64 worth() const { return worth_of(cue); }

    friend constexpr bool is_same_sound(const LoggedCue& a, const LoggedCue& b) {
        return a.tick == b.tick && a.cue.id == b.cue.id;
    }
    THWACK_DETAIL_INLINE friend bool precedes(const LoggedCue& a, const LoggedCue& b) {
        return a.tick != b.tick ? a.tick < b.tick : cue_precedes(a.cue, b.cue);
    }
    friend constexpr bool is_valid(const LoggedCue& row, const Moment& moment) {
        return row.tick >= 0 && row.tick <= moment.tick && row.cue.in_range();
    }
    THWACK_DETAIL_FIELDS(LoggedCue, tick, cue);
};

/// What a held sound needs of its options, to follow its play's strength and to differ from round to round.
struct Voicing {
    Fix volume = {};
    Fix pitch = {};
    Fix jitter = {};  ///< Semitones, as is the climb.
    Fix climb = {};
    u32 random = 0;
    u16 run = 0;  ///< Steps of the climb so far.
    u16 longest_run = 0;

    [[nodiscard]] THWACK_DETAIL_SHARED Fix pitch_now() const {
        const Fix semitones = scale_q30(jitter, static_cast<i32>(random) / 2) + climb * run;
        return semitones == Fix{} ? pitch : pitch * exp2(semitones / 12);
    }

    THWACK_DETAIL_FIELDS(Voicing, volume, pitch, jitter, climb, random, run, longest_run);
};

/// Any take but the last, if there is another.
constexpr u8 next_take(u32 last, u32 random, u32 takes) {
    return static_cast<u8>(takes > 1 ? (last + 1 + random % (takes - 1)) % takes : 0);
}

/// A loop, or with no length a cue that waits out its delay.
struct HeldCue {
    Life life = {};
    CueRow cue = zeroed_cue;
    Clock clock = {};
    bool owned = false;   ///< It belongs to the actor `life.owner`.
    bool is_new = false;  ///< It was made in this step.
    u8 slot = 0;          ///< Of its layer, since two layers of one play may have one id.
    u32 takes = 0;        ///< 0 if the game's own `loop` has made it, or changed it.
    Voicing voicing = {};

    [[nodiscard]] constexpr int part() const { return slot; }
    constexpr void voice_next_round() {
        const u64 random = next_hash(voicing.random);
        voicing.random = static_cast<u32>(random);
        voicing.run = static_cast<u16>(lesser<int>(voicing.run + 1, voicing.longest_run));
        cue.variation = next_take(cue.variation, static_cast<u32>(random >> 32), takes);
    }
    [[nodiscard]] constexpr bool loops() const { return life.length > 0; }
    [[nodiscard]] constexpr bool lasts() const { return loops() || life.repeats != Repeats::no; }
    [[nodiscard]] constexpr bool is_looping() const { return loops() && life.age >= 0; }
    [[nodiscard]] constexpr i64 worth() const { return worth_of(cue, lasts()); }

    friend constexpr bool is_same_sound(const HeldCue& a, const HeldCue& b) { return a.cue.id == b.cue.id; }
    friend constexpr bool precedes(const HeldCue& a, const HeldCue& b) {
        return same_identity(a.cue, b.cue) ? a.life.handle < b.life.handle : identity_precedes(a.cue, b.cue);
    }
    friend constexpr bool is_valid(const HeldCue& row, const Moment& /*moment*/) {
        return row.life.in_range() && !row.life.is_spent() && row.cue.in_range();
    }
    friend constexpr bool operator==(const HeldCue&, const HeldCue&) = default;
    static constexpr void fields(auto&& field) {
        THWACK_DETAIL_LIST(HeldCue, life, cue, clock, owned);
        field("fresh", &HeldCue::is_new);
        THWACK_DETAIL_LIST(HeldCue, slot, takes, voicing);
    }
};

}  // namespace thwack::detail

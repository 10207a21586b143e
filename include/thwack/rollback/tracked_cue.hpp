#pragma once

// A cue as a CuePresenter remembers it, and what the state can say of one that it no longer holds.

#include "../feedback/state.hpp"
#include "cue_event.hpp"

namespace thwack::detail {

/// A state's cues, whatever its capacity.
struct CueSource {
    Rows<LoggedCue> log;
    Rows<HeldCue> held;
    Rows<TickDigest> digests;
    Watermark gone;
    Stops stops;
    i64 tick = 0;
    int tick_rate = 60;
    i64 confirmed = 0;
    Fix pixel;
    WorldOrigin origin;

    template <Capacity C>
    static constexpr CueSource of(const BasicState<C>& state, i64 last_final) {
        const auto& audio = Access::data(state).cosmetics.audio;
        const auto& clocks = Access::data(state).gameplay.clocks;
        const Counters& counters = clocks.counters;
        return {audio.log.rows(),       audio.held.rows(),
                audio.digests.rows(),   audio.gone,
                clocks.pauses.stops(),  counters.tick,
                counters.tick_rate,     bounded<i64>(last_final, -1, counters.tick),
                state.settings().pixel, Access::data(state).cosmetics.origin};
    }

    /// Whether a cue that is missing may only be waiting: for its delay, or for a pause of its actors to end.
    THWACK_DETAIL_LAZY [[nodiscard]] constexpr bool may_put_off(const CueRow& cue) const {
        bool is_delayed = false;
        for (const HeldCue& row : held) {
            is_delayed = is_delayed || (row.life.age < 0 && same_identity(row.cue, cue));
        }
        const Cue whole = cue.cue();
        return is_delayed || stops.paused(whole.source) || stops.paused(whole.target);
    }
};

struct TrackedCue {
    enum class Stage : u8 { waiting, playing, over };

    CueRow cue;
    i64 tick = 0;       ///< At which it happened, or a loop began.
    i64 last_seen = 0;  ///< The state's tick when it was last there.
    i64 put_off = 0;    ///< Ticks since then in which it may only have been waiting.
    u32 digest = 0;     ///< Of its tick, when it was last there. 0 if the state no longer knew it.
    u32 handle = 0;
    u32 next = 0;  ///< In a `CueIndex`: one more than the place of the next in its chain, or 0.
    Stage stage = Stage::waiting;
    bool loop = false;
    bool matched = true;    ///< In this update.
    bool is_final = false;  ///< It was there when its tick was confirmed.
    bool left = false;      ///< It is counted among those that the log has let go.
    bool has_twin = false;  ///< When it was cancelled, another cue had the same key.
    bool was_just_cancelled = false;

    [[nodiscard]] constexpr bool is_named_by_key() const { return cue.key != Id{} && !has_twin; }

    /// Whether it is known to have happened, though the log has let it go. Being old enough for that is no proof: a
    /// correction may have removed it first.
    [[nodiscard]] constexpr bool was_let_go(const CueSource& source) const {
        if (loop || tick > source.gone.tick) { return false; }
        return is_final || (digest != 0 && digest == digest_of_tick(source.digests, tick));
    }

    /// Whether a correction may have moved it to where `row` is.
    [[nodiscard]] constexpr bool may_have_become(const LoggedCue& row, const CueSource& source) const {
        const i64 reach = to_ticks(unkeyed_reach, source.tick_rate);
        const bool is_near = row.tick >= tick - reach && row.tick <= tick + reach + put_off &&
                             is_near_place(cue.at, row.cue.at, source.pixel);
        return !is_final && !was_let_go(source) && (is_named_by_key() || is_near);
    }

    /// For one that is missing: whether it still has `hold` ticks to come back in.
    [[nodiscard]] constexpr bool is_awaited(i64 hold, const CueSource& source) const {
        if (!loop) { return source.confirmed < tick + hold + put_off && source.tick <= last_seen + hold + put_off; }
        // A loop with a key is silent meanwhile, so it can wait until its end is confirmed.
        const i64 moves = is_final ? 0 : to_ticks(unkeyed_reach, source.tick_rate) + put_off;
        return cue.key != Id{} && source.confirmed <= last_seen + moves;
    }

    /// For one that is missing and over: whether it must be remembered, so as not to start it again.
    [[nodiscard]] constexpr bool may_return(const CueSource& source) const {
        // A rollback can bring back what overflowed, for as long as the log would have held it.
        if (is_final || was_let_go(source)) { return tick >= source.confirmed - cue_memory(source.tick_rate); }
        const i64 reach = to_ticks(is_named_by_key() ? keyed_reach : unkeyed_reach, source.tick_rate);
        return source.confirmed <= last_seen + reach + put_off;
    }
};

}  // namespace thwack::detail

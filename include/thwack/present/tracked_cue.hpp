#pragma once

// A cue as a presenter remembers it, and what the state can say of one that it no longer holds.

#include "../base/sink.hpp"
#include "../feedback/state.hpp"
#include "cue_event.hpp"
#include "hit_turns.hpp"

namespace thwack::detail {

/// A state's cues, whatever its capacity.
struct CueSource {
    Rows<LoggedCue> log;
    Rows<HeldCue> held;
    Rows<TickRecord> history;
    Watermark gone;
    i64 tick = 0;
    int tick_rate = 60;
    i64 confirmed = 0;
    Fix pixel;
    WorldOrigin origin;
    HitTimes hits = {};

    template <Capacity C>
    static constexpr CueSource of(const BasicState<C>& state, i64 last_final) {
        const CosmeticData<C>& data = Access::data(state).cosmetics;
        const Counters& now = Access::data(state).gameplay.clocks.counters;
        return {data.audio.log.rows(),
                data.audio.held.rows(),
                data.history.rows(),
                data.audio.gone,
                now.tick,
                now.tick_rate,
                bounded<i64>(last_final, -1, now.tick),
                state.settings().pixel,
                data.origin};
    }
};

struct TrackedCue {
    enum class Stage : u8 { waiting, queued, playing, over };

    CueRow cue;
    i64 tick = 0;       ///< At which it happened, or a loop began.
    i64 last_seen = 0;  ///< The state's tick when it was last there.
    u32 digest = 0;     ///< Of its tick's cues, when it was last there. 0 if the state no longer knew it.
    u32 handle = 0;
    u32 next = 0;  ///< In a `CueIndex`: one more than the place of the next in its chain, or 0.
    Stage stage = Stage::waiting;
    bool loop = false;
    bool matched = true;       ///< In this update.
    bool is_final = false;     ///< It was there when its tick was confirmed.
    bool is_sounding = false;  ///< It was started, and has been neither cancelled nor cut.
    bool left = false;         ///< It is counted among those that the log has let go.

    /// Whether it is known to have happened, though the log has let it go. Being old enough for that is no proof: a
    /// correction may have removed it first.
    [[nodiscard]] constexpr bool was_let_go(const CueSource& source) const {
        if (loop || tick > source.gone.tick) { return false; }
        return is_final || (digest != 0 && digest == record_of(source.history, tick).cues);
    }

    [[nodiscard]] constexpr bool waits_for_turn(const CueSource& source) const {
        const Cue whole = cue.cue();
        return cue.late != Late::seek &&
               source.hits.is_early(tick, whole.source.given ? whole.source : whole.target, whole.target);
    }

    /// Whether a correction may have moved it to where `row` is.
    [[nodiscard]] constexpr bool may_have_become(const LoggedCue& row, const CueSource& source,
                                                 const Patience& patience) const {
        const bool is_near = static_cast<i64>(magnitude(row.tick - tick)) <= patience.reach &&
                             is_near_place(cue.at, row.cue.at, source.pixel);
        const Cue whole = cue.cue();
        return source.hits.takes_as_moved(tick, row.tick, patience.hold, whole.source, whole.target) && !is_final &&
               !was_let_go(source) && (cue.key != Id{} || is_near);
    }

    /// For one that is missing: whether it may still come back.
    [[nodiscard]] constexpr bool is_awaited(const Patience& patience) const {
        if (!loop) { return patience.awaits(tick, last_seen); }
        // A loop with a key is silent meanwhile, so it can wait until its end is confirmed.
        return cue.key != Id{} && patience.confirmed <= last_seen + (is_final ? 0 : patience.reach);
    }

    /// For one that is missing and over: whether it must be remembered, so as not to start it again.
    [[nodiscard]] constexpr bool may_return(const CueSource& source, const Patience& patience) const {
        // A rollback can bring back what overflowed, for as long as the log would have held it.
        if (is_final || was_let_go(source)) { return tick >= source.confirmed - cue_memory(source.tick_rate); }
        return patience.awaits(tick, last_seen);
    }
};

}  // namespace thwack::detail

#pragma once

// When each hit is to be shown. All that its source played in its tick goes with it, seen or heard.

#include "body_clock.hpp"

namespace thwack::detail {

/// A hit that is shown late, or waits for an earlier one.
struct HitTurn {
    i64 landed = 0;  ///< The tick.
    Id source = {};
    Id target = {};
    int delay = 0;        ///< Ticks.
    i64 binds_until = 0;  ///< The tick from which a hit that follows no longer waits for it.

    [[nodiscard]] constexpr i64 due() const { return landed + delay; }

    /// For a hit on the same actor: as long after this is shown as it landed after this, up to `spacing` ticks or this
    /// one's delay.
    [[nodiscard]] constexpr int delay_of_next(i64 next, int spacing) const {
        if (next <= landed || next >= binds_until) { return 0; }
        return static_cast<int>(greater<i64>(due() + lesser<i64>(next - landed, greater(spacing, delay)) - next, 0));
    }
};

class HitTurns {
public:
    [[nodiscard]] constexpr Rows<HitTurn> all() const { return {turns_, turns_ + size_}; }

    /// The one that this hit has, or null.
    [[nodiscard]] constexpr const HitTurn* find(const HitTurn& hit) const {
        for (const HitTurn& turn : all()) {
            if (turn.landed == hit.landed && turn.source == hit.source && turn.target == hit.target) { return &turn; }
        }
        return nullptr;
    }

    /// A hit that has one keeps the later of the two. With no room, the one that is due first goes.
    constexpr void give(const HitTurn& wanted) {
        const HitTurn* place = find(wanted);
        if (place == nullptr && size_ < room) {
            turns_[size_++] = wanted;
            return;
        }
        if (place == nullptr) {
            place = turns_;
            for (const HitTurn& turn : all()) { place = turn.due() < place->due() ? &turn : place; }
        }
        if (place->due() < wanted.due()) { turns_[place - turns_] = wanted; }
    }

    /// Drops those that were due by that tick.
    constexpr void pass(i64 tick) {
        u32 kept = 0;
        for (const HitTurn& turn : all()) {
            if (turn.due() > tick) { turns_[kept++] = turn; }
        }
        size_ = kept;
    }

private:
    static constexpr u32 room = 32;

    HitTurn turns_[room] = {};
    u32 size_ = 0;
};

/// What rows and cues ask of the turns and the bodies. A `CuePresenter` alone has neither.
struct HitTimes {
    Rows<HitTurn> turns = {};
    Rows<BodyClock> clocks = {};
    i64 now = 0;
    bool is_stalled = false;

    /// Whether a play of the tick `landed` has yet to get its turn, or one of its actors has yet to get to its freeze.
    [[nodiscard]] THWACK_DETAIL_SHARED bool is_early(i64 landed, OptionalId source, OptionalId target) const {
        bool found = false;
        for (const HitTurn& turn : turns) {
            found = found || (turn.landed == landed && source == turn.source && now < turn.due());
        }
        const auto has_yet_to_freeze = [&](OptionalId actor) {
            const BodyClock* clock = frozen_by(landed, actor);
            return clock != nullptr && clock->is_awaited() && clock->delay() > now - landed;
        };
        return !is_stalled && (found || has_yet_to_freeze(source) || has_yet_to_freeze(target));
    }

    /// Whether a play in the tick `to` may be one that was shown in the tick `from`. One that freezes a body over
    /// `hold` ticks later is shown again, or it would be a freeze with no flash and no sound.
    [[nodiscard]] constexpr bool takes_as_moved(i64 from, i64 to, i64 hold, OptionalId source,
                                                OptionalId target) const {
        return to - from <= hold || (frozen_by(to, source) == nullptr && frozen_by(to, target) == nullptr);
    }

private:
    /// The clock of an actor whose freeze was set off in that tick, or null.
    [[nodiscard]] constexpr const BodyClock* frozen_by(i64 tick, OptionalId actor) const {
        const bool is_recent = tick <= now && now - tick < PlaceRow::pause_ticks;
        const BodyClock* clock = is_recent && !clocks.empty() ? clock_among(clocks, actor) : nullptr;
        return clock != nullptr && (clock->pause_starts() >> (now - tick) & 1) != 0 ? clock : nullptr;
    }
};

}  // namespace thwack::detail

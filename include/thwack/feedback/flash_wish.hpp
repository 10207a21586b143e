#pragma once

// What an actor or a screen would show if there were no flash limit.

#include "../effects/screen/flash_record.hpp"
#include "bundle.hpp"

namespace thwack::detail {

/// One tick's effects.
struct FlashSource {
    Runs<Effect> actors;
    Rows<Effect> screen;
    Pace pace;  ///< From this tick to the next.
    int tick_rate = 60;
    int cameras = 1;
    Rows<CurveRow> curves;
    /// The rows are a state's own, and none that was playing, nor its curve, has been evicted since the last tick.
    bool has_kept_all = false;
};

/// Those for everyone, and then its own. The screen of `everyone` shows all of them.
constexpr Runs<Effect> rows_on_screen(Rows<Effect> rows, Id screen) {
    if (screen == screen_of(everyone)) { return {rows}; }
    return {leading_rows_of(rows, screen_of(everyone)), rows_of(rows, screen)};
}

template <class B = Bundle>
THWACK_DETAIL_INLINE bool can_flash(const Effect& row) {
    return effect_readers<B>.flashes[row.channel] && !row.life.is_spent();
}

THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED bool has_flashes(const Runs<Effect>& rows, int least_priority = 0) {
    for (const Effect& row : rows) {
        if (can_flash(row) && static_cast<int>(row.priority) >= least_priority) { return true; }
    }
    return false;
}

/// Whether a step has played, stopped or cut anything on an actor.
THWACK_DETAIL_INLINE bool was_touched(const Runs<Effect>& own) {
    bool touched = !own.second.empty();
    for (const Effect& row : own.first) { touched = touched || row.stopped || row.life.length == 0; }
    return touched;
}

/// What goes first when there is no room for all. A blink does not count, since it is all changes.
constexpr bool is_lasting(const Effect& row) { return row.life.length >= flicks_per_second && row.color.a != 0; }

/// Which kinds of flash show.
struct FlashKinds {
    bool brief = false;
    bool lasting = false;
};

/// Only the colours of `blend` are cleared and used, which saves a crowd from clearing a whole one for each actor.
template <class B = Bundle>
THWACK_DETAIL_SHARED FlashKinds read_flashes(const Runs<Effect>& rows, const Instant& instant,
                                             const Rows<CurveRow>& curves, bool only_lasting, Blend& blend) {
    FlashKinds kinds;
    blend.clear_colors();
    for (Runs<Effect> left = rows; !left.empty();) {
        for (const Effect& row : left.take_stretch()) {
            if (!effect_readers<B>.flashes[row.channel] || (only_lasting && !is_lasting(row))) { continue; }
            const i64 age = instant.age(row.life, row.clock);
            if (!row.life.shows(age)) { continue; }
            (is_lasting(row) ? kinds.lasting : kinds.brief) = true;
            effect_readers<B>.by_slot[row.channel]({row, age, level_of(row, age, curves)}, blend);
        }
    }
    return kinds;
}

THWACK_DETAIL_LAZY THWACK_DETAIL_INLINE FlashWish wish_of(const Runs<Effect>& rows, const Instant& instant,
                                                          const Rows<CurveRow>& curves, Blend& scratch) {
    const FlashKinds kinds = read_flashes(rows, instant, curves, false, scratch);
    const Layers all = Layers::of(scratch);
    if (!kinds.lasting) { return {all, {}}; }
    if (kinds.brief) { read_flashes(rows, instant, curves, true, scratch); }
    return {all, Layers::of(scratch)};
}

}  // namespace thwack::detail

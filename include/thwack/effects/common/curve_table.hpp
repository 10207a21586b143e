#pragma once

// The curves that effects follow. A curve is most of the size of an effect and few have one, so each is kept once.

#include "effect.hpp"

namespace thwack::detail {

struct CurveRow {
    u32 name = 0;
    /// In a state, `standing_of` the best effect that plays it, and 0 if they are all over.
    u16 standing = 0;
    bool is_wanted = false;  ///< Only within a tick.
    Padding<1> unused = {};
    CurveData curve = {};

    [[nodiscard]] constexpr i64 worth() const { return standing; }

    static constexpr bool unique = true;
    /// The effects hold its name, and so say all that it does.
    static constexpr bool bookkeeping = true;

    friend constexpr bool precedes(const CurveRow& a, const CurveRow& b) { return a.name < b.name; }
    THWACK_DETAIL_FIELDS(CurveRow, name, standing, is_wanted, unused, curve);
};

/// Null if it was lost.
THWACK_DETAIL_SHARED const CurveRow* curve_of(const Effect& row, Rows<CurveRow> curves) {
    const CurveRow* found = curves.seek([&row](const CurveRow& some) { return some.name < row.fall_key; });
    return found != curves.last && found->name == row.fall_key ? found : nullptr;
}

/// A row's envelope in Q30, for an age within its life.
THWACK_DETAIL_INLINE i64 level_of(const Effect& row, i64 age, const Rows<CurveRow>& curves) {
    if (row.is_curved()) [[unlikely]] {
        if (const CurveRow* found = curve_of(row, curves)) { return row.level(age, found->curve); }
    }
    return row.level(age);
}

/// How many an effect that is not over follows, as of the last tick and the plays since.
constexpr u32 curves_in_use(Rows<CurveRow> curves) {
    u32 count = 0;
    for (const CurveRow& curve : curves) { count += curve.standing > 0 ? 1U : 0U; }
    return count;
}

/// Within a priority, one that is under way comes before a newcomer, since its loss would be a jump.
constexpr u16 standing_of(Priority priority, bool is_under_way) {
    return static_cast<u16>(1 + 2 * static_cast<int>(priority) + (is_under_way ? 1 : 0));
}

/// Adds a curve, or raises the standing of the one that is there. How many are evicted on the way depends on the order
/// of a step's plays, so `sweep_curves` counts the losses.
THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void keep_curve(const TableRef<CurveRow>& curves, const CurveRow& wanted) {
    if (CurveRow* found = curves.find_equal(wanted)) {
        found->standing = greater(found->standing, wanted.standing);
    } else {
        curves.add_uncounted(wanted);
    }
}

/// Drops the curves that no effect follows any more, even for a presenter. An effect that has lost its curve is
/// counted, and keeps to its ease from then on.
THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void sweep_curves(const TableRef<CurveRow>& curves,
                                                          const TableRef<Effect> (&tables)[4]) {
    for (CurveRow& curve : curves) { curve.standing = 0; }
    for (const TableRef<Effect>& rows : tables) {
        for (Effect& row : rows) {
            if (!row.is_curved()) { continue; }
            if (const CurveRow* found = curve_of(row, curves.rows())) {
                CurveRow& curve = curves.writable(*found);
                curve.is_wanted = true;
                if (!row.life.is_spent()) { curve.standing = greater(curve.standing, standing_of(row.priority, true)); }
            } else if (!row.life.is_spent()) {
                curves.count_loss();
                row.shaping &= Effect::eases_rise | Effect::ranks_by_form;
                row.fall_key = reciprocal_of(row.fall);
            }
        }
    }
    curves.keep([](CurveRow& curve) {
        const bool stays = curve.is_wanted;
        curve.is_wanted = false;
        return stays;
    });
}

}  // namespace thwack::detail

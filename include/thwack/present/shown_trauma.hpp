#pragma once

// The trauma that a presenter shows. The state has one level for each camera or actor, which holds every addition
// as of its own tick. The receipts of those additions say which this player got late, or should not have yet.

#include "shown_row.hpp"

namespace thwack::detail {

using ShownEffects = Rows<ShownRow<Effect>>;

/// The level that `first` and the additions shown after it would give by themselves.
constexpr Fix trauma_since(const ShownRow<Effect>& first, ShownEffects own, const Drawing& frame) {
    Fix sum;
    for (const ShownRow<Effect>& entry : own) {
        if (is_trauma_receipt(entry.row) && entry.is_shown_whole() &&
            entry.shown_age(frame) <= first.shown_age(frame)) {
            sum += entry.row.amount.x;
        }
    }
    return decayed(unit_range(sum), first.shown_age(frame), frame.trauma_decay);
}

/// For one owner's entries. `carried` is what is left of the level in the last frame.
///
/// Trauma decays as one sum, and not once for each addition. So an addition that comes late changes nothing unless the
/// level would have run out without it, and no lateness adds more than the decay of that time.
THWACK_DETAIL_LAZY constexpr Fix trauma_to_show(ShownEffects own, Fix in_state, Fix carried, const Drawing& frame) {
    const auto lost_in = [&frame](i64 flicks) { return 1_fx - decayed(1_fx, flicks, frame.trauma_decay); };
    Fix withheld;
    Fix easing_out;
    Fix least = lesser(carried, in_state);  // What is withheld may have been lost at the top of the scale.
    i64 latest = 0;
    for (const ShownRow<Effect>& entry : own) {
        if (!is_trauma_receipt(entry.row)) { continue; }
        const Fix amount = entry.row.amount.x;
        if (entry.is_taken_back()) {
            easing_out += decayed(amount, entry.shown_age(frame), frame.trauma_decay) * entry.share(frame);
        } else if (entry.is_shown_whole()) {
            withheld += lesser(amount, lost_in(-entry.progress.behind));
            latest = greater(latest, entry.progress.behind);
            least = greater(least, trauma_since(entry, own, frame));
        } else {
            withheld += amount;
        }
    }
    return unit_range(lesser(greater(in_state - withheld, least), in_state + lost_in(latest)) + easing_out);
}

/// The trauma of a state's cameras, and what a presenter showed of it. A table of actors has none.
struct CameraTrauma {
    Seats<const CameraRig> rigs;
    TraumaLevel* shown = nullptr;

    /// Fills in a row that a View adds to the owner's level. False if that is right as it is.
    THWACK_DETAIL_LAZY [[nodiscard]] constexpr bool correct(ShownEffects own, const Drawing& frame,
                                                            Effect& drawn) const {
        const Id owner = own.first->row.life.owner;
        const auto camera = static_cast<int>(owner.value);
        Fix in_state;
        Fix carried;
        if (rigs.has(camera)) {
            in_state = rigs[camera].trauma.at(frame.trauma_now, frame.trauma_decay);
            carried = shown[camera].at(frame.trauma_now, frame.trauma_decay);
        } else if (const Effect& row = own.first->row; is_trauma_level(row) && own.first->absence == Absence::none) {
            in_state = decayed(trauma_in(row).sum.total(), frame.instant.age(row.life, row.clock), row.shape);
        }
        drawn = {.life = Life::of({}, endless, owner, 1), .channel = trauma_slot};
        drawn.amount.x = trauma_to_show(own, in_state, carried, frame) - in_state;
        return drawn.amount.x != Fix{};
    }

    /// Notes the levels that a View of `drawn` shows.
    THWACK_DETAIL_LAZY constexpr void remember(Rows<Effect> drawn, const Drawing& frame) const {
        for (int camera = 0; camera < rigs.count; ++camera) { shown[camera] = rigs[camera].trauma; }
        for (const Effect& row : drawn) {
            const auto camera = static_cast<int>(row.life.owner.value);
            if (row.channel == trauma_slot && row.life.shows(row.life.age) && rigs.has(camera)) {
                const Fix level = shown[camera].at(frame.trauma_now, frame.trauma_decay) + added_by(row);
                shown[camera] = {frame.trauma_now, {unit_range(level)}};
            }
        }
    }
};

}  // namespace thwack::detail

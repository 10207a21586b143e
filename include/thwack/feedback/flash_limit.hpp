#pragma once

// The flash limit over the whole picture. An actor is seen through the screen's colours, so the two share one budget.
//
// Each tick is looked at twice, as it begins and as it ends, and nothing changes in between. A state keeps its records
// whatever the player's comfort, so a View only has to work out the tick that it is in.

#include "flash_wish.hpp"

namespace thwack::detail {

struct FlashBudget {
    Allowance screens;
    Allowance actors;
    /// An actor that has something to flash and no record gets one if it has this priority. Otherwise it shows nothing.
    /// Above every priority when there is no room at all.
    int admits = 0;
    u32 newcomers = 0;  ///< Those that it admits.
};

struct RecordSummary {
    int most_changes = 0;
    bool has_any_moved = false;
};

THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED RecordSummary summary_of(Rows<FlashRecord> records) {
    RecordSummary summary;
    for (const FlashRecord& record : records) {
        summary = {greater(summary.most_changes, record.changes()), summary.has_any_moved || record.moved};
    }
    return summary;
}

constexpr const FlashRecord* record_of(Rows<FlashRecord> records, Id owner) {
    const FlashRecord* found = records.seek([owner](const FlashRecord& record) { return record.owner < owner; });
    return found != records.last && found->owner == owner ? found : nullptr;
}

/// Goes through the actors that have something to flash and no record.
struct Newcomers {
    Runs<Effect> rows;
    Rows<FlashRecord> records;
    int least_priority = 0;

    /// Left out when there are no more.
    THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED OptionalId next() {
        while (!rows.empty()) {
            const Id actor = rows.next_owner();
            const Runs<Effect> own = rows.take(actor);
            while (!records.empty() && records.first->owner < actor) { ++records.first; }
            if ((records.empty() || records.first->owner != actor) && has_flashes(own, least_priority)) {
                return actor;
            }
        }
        return {};
    }

    THWACK_DETAIL_LAZY constexpr u32 count() && {
        u32 found = 0;
        while (next().given) { ++found; }
        return found;
    }
};

/// Shares out a tick's changes, so that those of any screen and any actor add up to no more than the limit. Actors
/// always leave the screen one flash, and it leaves them one when they have anything to show.
THWACK_DETAIL_LAZY constexpr FlashBudget flash_budget(const FlashSource& source, const FlashHistory& history) {
    constexpr int one_flash = 2;
    u32 newcomers = Newcomers{source.actors, history.actors}.count();
    const u32 actor_count = history.actors.size() + newcomers;
    int admits = 0;
    if (actor_count > ordinary_flash_room(history.room)) {
        admits = static_cast<int>(Priority::high);
        newcomers = Newcomers{source.actors, history.actors, admits}.count();
        if (history.actors.size() + newcomers > history.room) {
            admits = priority_count;
            newcomers = 0;
        }
    }
    const bool screens_want = !history.screens.empty() || has_flashes({source.screen});
    const int share = actor_count > 0 ? (screens_want ? one_flash : most_changes - one_flash) : 0;
    const RecordSummary screens = summary_of(history.screens);
    const RecordSummary actors = screens_want ? summary_of(history.actors) : RecordSummary{};
    // A twentieth over a second, since a change is seen only with the next frame that is drawn.
    const auto memory = static_cast<u16>((source.tick_rate * 21 + 19) / 20);
    return {{most_changes - greater(share, actors.most_changes), memory, actors.has_any_moved},
            {lesser(share, most_changes - screens.most_changes), memory, screens.has_any_moved},
            admits,
            newcomers};
}

/// The two looks at one tick.
class FlashLooks {
public:
    constexpr explicit FlashLooks(const FlashSource& source) : instant_{source.pace}, curves_{source.curves} {}

    THWACK_DETAIL_LAZY constexpr void begin(FlashRecord& record, const Runs<Effect>& rows, Allowance allowed) {
        instant_.alpha = {};
        record.offer(wish_of(rows, instant_, curves_, scratch_), allowed, allowed.crossed_before);
    }

    THWACK_DETAIL_LAZY constexpr void end(FlashRecord& record, const Runs<Effect>& rows, Allowance allowed) {
        instant_.alpha = 1_fx;
        record.age(1);
        record.offer(wish_of(rows, instant_, curves_, scratch_), allowed, allowed.crossed_during);
    }

private:
    Instant instant_;
    Rows<CurveRow> curves_;
    Blend scratch_;
};

/// One table of records, to take through a tick.
struct RecordRound {
    const TableRef<FlashRecord>& records;
    const FlashSource& source;
    bool are_screens;

    /// Takes the look at its beginning, at its end, or both. `drawn`, if given, gets each as it is during the tick.
    /// True if any moved as the tick began.
    THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED bool run(bool begins, bool ends, Allowance allowed,
                                                     const TableRef<FlashRecord>* drawn) const {
        FlashLooks looks{source};
        Runs<Effect> actors = source.actors;
        bool has_any_moved = false;
        records.keep([&](FlashRecord& record) {
            const Runs<Effect> rows =
                are_screens ? rows_on_screen(source.screen, record.owner) : actors.take_through(record.owner);
            const bool is_idle = !record.is_lit() && !has_flashes(rows);
            record.moved = false;
            if (begins && !is_idle) {
                // Most of a crowd begins a tick just as it ended the last.
                const bool is_as_it_was =
                    !are_screens && source.has_kept_all && record.has_its_wish() && !was_touched(rows);
                if (!is_as_it_was || allowed.crossed_before) { looks.begin(record, rows, allowed); }
                has_any_moved = has_any_moved || record.moved;
                if (drawn != nullptr) { drawn->insert(record); }
            }
            if (ends) { is_idle ? record.age(1) : looks.end(record, rows, allowed); }
            return !ends || !is_idle || record.changes() > 0;
        });
        return has_any_moved;
    }
};

THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void open_record(const TableRef<FlashRecord>& records, Id owner) {
    if (!records.full() && records.find_equal({owner}) == nullptr) { records.insert({owner}); }
}

/// Gives each newcomer a record, and moves the others once.
THWACK_DETAIL_LAZY constexpr void open_records(const TableRef<FlashRecord>& records, const Runs<Effect>& rows,
                                               const FlashBudget& budget) {
    Newcomers left{rows, records.open_gap(budget.newcomers), budget.admits};
    Rows<FlashRecord> old = left.records;
    for (FlashRecord* out = records.begin(); out != old.first; ++out) {
        const Id actor = left.next().id();
        for (; old.first != left.records.first; ++old.first) { *out++ = *old.first; }
        *out = {actor};
    }
}

/// Takes all the records from the start of a tick to its end. `drawn`, if given, must be empty and as large.
THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void advance_flashes(const FlashRecords& records, const FlashSource& source,
                                                             const FlashRecords* drawn = nullptr) {
    FlashBudget budget =
        flash_budget(source, {records.actors.rows(), records.screens.rows(), records.actors.capacity()});
    if (budget.newcomers > 0) { open_records(records.actors, source.actors, budget); }
    if (has_flashes({source.screen})) {
        for (int camera = everyone; camera < source.cameras; ++camera) {
            open_record(records.screens, screen_of(camera));
        }
    }
    // The end of the tick must know what moved on the other side as it began.
    const RecordRound actors{records.actors, source, false};
    const RecordRound screens{records.screens, source, true};
    const bool has_screens = records.screens.size() > 0;
    if (has_screens) {
        budget.actors.crossed_during =
            screens.run(true, false, budget.screens, drawn != nullptr ? &drawn->screens : nullptr);
    }
    budget.screens.crossed_during = actors.run(true, true, budget.actors, drawn != nullptr ? &drawn->actors : nullptr);
    if (has_screens) { screens.run(false, true, budget.screens, nullptr); }
    if (budget.admits == 0) { return; }
    // In a crowd, the places that come free go to what lasts.
    for (const Effect& row : source.actors) {
        if (can_flash(row) && is_lasting(row)) { open_record(records.actors, row.life.owner); }
    }
}

/// What a record will be `alpha` of the way through the tick.
THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED FlashRecord foresee(const FlashRecord* kept, const Runs<Effect>& rows,
                                                            const FlashSource& source, Allowance allowed, Fix alpha) {
    FlashRecord record = kept != nullptr ? *kept : FlashRecord{};
    FlashLooks looks{source};
    looks.begin(record, rows, allowed);
    if (alpha == 1_fx) { looks.end(record, rows, allowed); }
    return record;
}

/// The budget for a View, which has to work out what a state would find in the middle of its tick.
THWACK_DETAIL_LAZY constexpr FlashBudget foreseen_budget(const FlashSource& source, const FlashHistory& history,
                                                         Fix alpha) {
    FlashBudget budget = flash_budget(source, history);
    if (alpha < 1_fx) { return budget; }
    const auto try_actor = [&](const FlashRecord* kept, Id actor) {
        if (foresee(kept, source.actors.on(actor), source, budget.actors, {}).moved) {
            budget.screens.crossed_during = true;
        }
    };
    for (const FlashRecord& record : history.actors) { try_actor(&record, record.owner); }
    Newcomers left{source.actors, history.actors, budget.admits};
    for (OptionalId actor = left.next(); actor.given; actor = left.next()) { try_actor(nullptr, actor.id()); }
    for (int camera = everyone; camera < source.cameras; ++camera) {
        const Id screen = screen_of(camera);
        if (foresee(record_of(history.screens, screen), rows_on_screen(source.screen, screen), source, budget.screens,
                    {})
                .moved) {
            budget.actors.crossed_during = true;
        }
    }
    return budget;
}

THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED Layers limited_actor(Id actor, const Runs<Effect>& rows,
                                                             const FlashHistory& history, const FlashBudget& budget,
                                                             const FlashSource& source, Fix alpha) {
    const FlashRecord* record = record_of(history.actors, actor);
    if (history.is_decided || (record == nullptr && !has_flashes(rows, budget.admits))) {
        return record != nullptr ? record->shown : Layers{};
    }
    return foresee(record, rows, source, budget.actors, alpha).shown;
}

THWACK_DETAIL_LAZY constexpr Layers limited_screen(Id screen, const Runs<Effect>& rows, const FlashHistory& history,
                                                   const FlashBudget& budget, const FlashSource& source, Fix alpha) {
    const FlashRecord* record = record_of(history.screens, screen);
    if (history.is_decided) { return record != nullptr ? record->shown : Layers{}; }
    return foresee(record, rows, source, budget.screens, alpha).shown;
}

}  // namespace thwack::detail

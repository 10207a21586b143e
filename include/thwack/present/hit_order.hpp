#pragma once

// Keeps late hits and bodies in step. A body is not shown past a hit that has yet to be shown, a hit is not shown
// before its victim gets to it, and the hits on one actor keep their spacing.

#include "shown_bodies.hpp"
#include "shown_trauma.hpp"

namespace thwack::detail {

THWACK_DETAIL_LAZY struct HitOrder {
    const Bodies& bodies;
    HitTurns& turns;
    const Drawing& frame;
    int spacing;  ///< Ticks within which two flashes would pass for one.

    /// `entries` are those of the actors' table.
    THWACK_DETAIL_SHARED void arrange(ShownEffects entries) const {
        while (!entries.empty() && hit_ago(*entries.first) < 0) { ++entries.first; }
        hold_bodies(entries);
        while (!entries.empty()) {
            ShownEffects own{entries.first, entries.first};
            while (own.last != entries.last && own.last->row.life.owner == own.first->row.life.owner) { ++own.last; }
            give_turns(own);
            entries.first = own.last;
        }
    }

private:
    using Entry = ShownRow<Effect>;

    /// A flash, or whatever else one actor does to another and shows through a pause.
    [[nodiscard]] static constexpr bool is_hit(const Effect& row) {
        const Life& life = row.life;
        return row.clock == Clock::real && life.has_source &&
               (row.channel == actor_flash_slot || life.source != life.owner);
    }

    /// How many ticks ago a hit that has yet to be shown landed, or -1 for any other row.
    [[nodiscard]] THWACK_DETAIL_INLINE int hit_ago(const Entry& entry) const {
        const Showing showing = entry.progress.showing;
        const Life& life = entry.row.life;
        const bool is_to_come =
            showing == Showing::queued || (showing == Showing::waiting && life.origin.confirmed_only);
        if (!is_to_come || life.age < 0 || !is_hit(entry.row) || entry.is_taken_back()) { return -1; }
        const i64 ago = frame.now.tick - frame.landing_of(life, entry.row.clock);
        return ago <= frame.stride.longest_delay ? static_cast<int>(ago) : -1;
    }

    /// Whether it landed in a tick that has been drawn, and so is late by more than a slow frame.
    [[nodiscard]] constexpr bool is_overdue(int ago) const { return ago >= frame.stride.ticks; }

    [[nodiscard]] constexpr HitTurn turn_of(const Entry& entry, int ago) const {
        return {frame.now.tick - ago, entry.row.life.source, entry.row.life.owner};
    }

    /// A hit that waits to be confirmed has had its freeze meanwhile, and does not get another.
    constexpr void hold_bodies(ShownEffects entries) const {
        u64 landings = 0;
        u64 unconfirmed_landings = 0;
        for (const Entry& entry : entries) {
            const int ago = hit_ago(entry);
            if (!is_overdue(ago)) { continue; }
            const Life& life = entry.row.life;
            (life.origin.confirmed_only ? unconfirmed_landings : landings) |= u64{1} << ago;
            const Id actors[] = {life.owner, life.source};
            for (const Id actor : actors) {
                if (const BodyClock* clock = clock_among(bodies.all_clocks(), actor)) {
                    bodies.writable(*clock).wait_for(ago, life.origin.confirmed_only);
                }
            }
        }
        hold_bystanders(landings, false);
        hold_bystanders(unconfirmed_landings, true);
    }

    /// Whoever else froze in the tick of a hit did so with the world.
    constexpr void hold_bystanders(u64 landings, bool serves_pause) const {
        if (landings == 0) { return; }
        for (const BodyClock& clock : bodies.all_clocks()) {
            const u64 starts = clock.pause_starts() & landings;
            if (starts != 0) { bodies.writable(clock).wait_for(bit_count(starts) - 1, serves_pause); }
        }
    }

    /// For the entries of one actor. Each hit is as late as the oldest that has just been revealed, or waits to be
    /// confirmed.
    constexpr void give_turns(ShownEffects own) const {
        int lateness = 0;
        for (const Entry& entry : own) {
            const int ago = hit_ago(entry);
            if (is_overdue(ago) &&
                (entry.row.life.origin.confirmed_only || turns.find(turn_of(entry, ago)) == nullptr)) {
                lateness = greater(lateness, ago);
            }
        }
        for (const Entry& entry : own) {
            const int ago = entry.progress.showing == Showing::queued ? hit_ago(entry) : -1;
            if (ago < 0) { continue; }
            HitTurn turn = turn_of(entry, ago);
            turn.delay = lateness;
            turn.binds_until = lateness > 0 ? frame.now.tick + frame.stride.longest_spell : 0;
            put_after_others(turn);
            if (turn.delay > ago || is_overdue(ago)) { turns.give(turn); }
        }
    }

    /// After its victim's body has got to it, and the last hit on that has been seen.
    constexpr void put_after_others(HitTurn& turn) const {
        if (const BodyClock* clock = clock_among(bodies.all_clocks(), turn.target);
            clock != nullptr && clock->is_awaited()) {
            turn.delay = greater(turn.delay, clock->delay());
        }
        for (const HitTurn& last : turns.all()) {
            const int delay = last.target == turn.target ? last.delay_of_next(turn.landed, spacing) : 0;
            turn.delay = greater(turn.delay, delay);
            if (delay > 0) { turn.binds_until = greater(turn.binds_until, last.binds_until); }
        }
    }
};

}  // namespace thwack::detail

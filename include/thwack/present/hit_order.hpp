#pragma once

// Keeps late hits and bodies in step. A body is not shown past a hit that has yet to be shown, a hit is not shown
// before its bodies get to it, and the hits on one actor keep their spacing.

#include "shown_bodies.hpp"
#include "shown_trauma.hpp"

namespace thwack::detail {

THWACK_DETAIL_LAZY struct HitOrder {
    const Bodies& bodies;
    Turns& turns;
    const Drawing& frame;
    int spacing;  ///< Ticks within which two flashes would pass for one.

    /// `entries` are those of the actors' table.
    THWACK_DETAIL_SHARED void arrange(ShownEffects entries) const {
        hold_bodies(entries);
        while (!entries.empty()) {
            ShownEffects own{entries.first, entries.first};
            while (own.last != entries.last && own.last->row.life.owner == own.first->row.life.owner) { ++own.last; }
            give_turns(own);
            entries.first = own.last;
        }
    }

private:
    /// How many ticks ago a hit that has yet to be shown landed, or -1 for any other row.
    [[nodiscard]] constexpr int hit_ago(const ShownRow<Effect>& entry) const {
        const Life& life = entry.row.life;
        const bool is_held = entry.progress.showing == Showing::waiting && life.origin.confirmed_only;
        if (!(entry.progress.showing == Showing::queued || is_held) || life.age < 0 || !is_hit(entry.row) ||
            entry.is_taken_back()) {
            return -1;
        }
        const i64 ago = frame.now.tick - frame.landing_of(life, entry.row.clock);
        return ago <= frame.longest_delay ? static_cast<int>(ago) : -1;
    }

    /// Whether it landed in a tick that has been drawn, and so is late by more than a slow frame.
    [[nodiscard]] constexpr bool is_overdue(int ago) const { return ago >= frame.ticks_passed(); }

    /// A hit that waits to be confirmed has had its freeze meanwhile, and does not get another.
    constexpr void hold_bodies(ShownEffects entries) const {
        u64 landings[2] = {};
        for (const ShownRow<Effect>& entry : entries) {
            const int ago = hit_ago(entry);
            if (!is_overdue(ago)) { continue; }
            const Life& life = entry.row.life;
            landings[life.origin.confirmed_only ? 1 : 0] |= u64{1} << ago;
            for (const Id actor : {life.owner, life.source}) {
                if (ShownBody* body = bodies.find(actor)) { body->wait_for(ago, life.origin.confirmed_only); }
            }
        }
        if ((landings[0] | landings[1]) == 0) { return; }
        // Whoever else froze in that tick did so with the world.
        for (ShownBody& body : bodies.all()) {
            for (int held = 0; held < 2; ++held) {
                const u64 starts = body.pause_starts() & landings[held];
                if (starts != 0) { body.wait_for(bit_count(starts) - 1, held == 1); }
            }
        }
    }

    /// For the entries of one actor. Each hit is as late as the oldest that has yet to be shown.
    constexpr void give_turns(ShownEffects own) const {
        int oldest = -1;
        for (const ShownRow<Effect>& entry : own) { oldest = greater(oldest, hit_ago(entry)); }
        if (oldest < 0) { return; }
        const Id target = own.first->row.life.owner;
        const ShownBody* body = bodies.find(target);
        const int delay = greater(is_overdue(oldest) ? oldest : 0, body != nullptr ? body->delay() : 0);

        for (const ShownRow<Effect>& entry : own) {
            const int ago = entry.progress.showing == Showing::queued ? hit_ago(entry) : -1;
            if (ago < 0) { continue; }
            Turn turn{frame.now.tick - ago, entry.row.life.source, target, delay};
            for (const Turn& last : turns.all()) {
                if (last.target == target) {
                    turn.delay = greater(turn.delay, last.delay_of_next(turn.landed, spacing));
                }
            }
            if (const ShownBody* source = bodies.find(turn.source); source != nullptr && source->was_paused(ago - 1)) {
                turn.delay = greater(turn.delay, source->delay());
            }
            if (turn.delay > ago || is_overdue(ago)) { turns.give(turn); }
        }
    }

    /// A flash, or whatever else one actor does to another and shows through a pause.
    [[nodiscard]] static constexpr bool is_hit(const Effect& row) {
        const Life& life = row.life;
        return row.clock == Clock::real && life.has_source &&
               (row.channel == actor_flash_slot || life.source != life.owner);
    }
};

}  // namespace thwack::detail

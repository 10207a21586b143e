#pragma once

// Makes the rows of a play follow it: when its place or its strength changes, and from one round to the next. A channel
// that is an `Effect` needs nothing here.

#include "../effects/actor/actor_crowd.hpp"
#include "../effects/particles/popup_crowd.hpp"
#include "spot.hpp"

namespace thwack::detail {

THWACK_DETAIL_LAZY constexpr void add_effect(const TableRef<Effect>& table, const Effect& row, Owner kind) {
    is_drawn_in_place(kind) ? add_on_actor(table, row) : table.add(row);
}

THWACK_DETAIL_LAZY class Steering {
public:
    constexpr Steering(const Cosmetics& cosmetics, const Settings& settings, const Counters& counters)
        : cosmetics_{cosmetics}, rigs_{in_use(cosmetics.rigs, settings)}, counters_{counters} {}

    /// Changes a play, and all of its rows with it. A popup that shows goes along only if it `carries_popups`.
    /// A play that is adrift shows once it is given another place, or with `settles` even at the same one.
    THWACK_DETAIL_SHARED void change(PlayRow& play, OptionalVec3 at, Fix strength, Fix pitch, bool carries_popups,
                                     bool settles = false) const {
        const bool was_adrift = play.is_adrift();
        const bool is_found = was_adrift && (settles || at != play.place());
        if (!is_found && at == play.place() && strength == play.strength && pitch == play.pitch) { return; }
        const Vec3 moved = at.given() ? at.value() - play.at : Vec3{};
        if (at.given()) { play.at = at.value(); }
        play.is_placed = at.given();
        play.follows = is_found ? Following::yes : play.follows;
        play.strength = strength;
        play.pitch = pitch;
        follow_listeners(play);
        const auto aim_all = [&](const auto& table, auto also) {
            for (auto& row : table) {
                if (is_in(row, play)) { also(row, aim(row, play, Owner::world)); }
            }
        };
        const auto aim_on_actor = [&](Effect& row) {
            if (is_in(row, play)) { aim(row, play, Owner::target); }
        };
        // With no actors, both are 0, where the parameters that are on none lie.
        change_rows_of(cosmetics_.actor_effects, play.source, aim_on_actor);
        if (play.target != play.source) { change_rows_of(cosmetics_.actor_effects, play.target, aim_on_actor); }
        aim_all(cosmetics_.popups, [&](PopupRow& row, const Spot<>& /*spot*/) {
            if (carries_popups || was_adrift || row.life.age <= 0) { rebase(row, -moved); }
        });
        aim_all(cosmetics_.audio.held, [&](HeldCue& row, const Spot<>& spot) { sound_from(spot, play, row); });
        for (BurstRow& row : cosmetics_.bursts) {
            if (!is_in(row, play)) { continue; }
            const Knot before = row.source();
            const Spot<> spot = aim(row, play, Owner::world);
            if (!row.follows) { row.at = spot.at; }
            // One that was hidden leaves no trail from where it was guessed to be.
            if (!was_adrift || row.follows) { row.note_change(before, counters_.step); }
        }
    }

    /// Works out again the rows that distance weakens, and where the sounds are heard.
    THWACK_DETAIL_SHARED void follow_listeners(const PlayRow& play) const {
        const auto aim_all = [&](const TableRef<Effect>& table, Owner kind) {
            for (Effect& row : table) {
                if (is_in(row, play)) { aim(row, play, kind); }
            }
        };
        for (HeldCue& row : cosmetics_.audio.held) {
            if (is_in(row, play) && row.takes > 0) { sound_from(aim(row, play, Owner::world), play, row); }
        }
        aim_all(cosmetics_.camera_effects, Owner::cameras);
        aim_all(cosmetics_.screen_effects, Owner::screen);
        aim_all(cosmetics_.rumbles, Owner::players);
    }

    /// For each row that repeats and has begun, adds one that waits for the next round.
    THWACK_DETAIL_SHARED void arm_all() const {
        arm(cosmetics_.actor_effects, Owner::target);
        arm(cosmetics_.camera_effects, Owner::cameras);
        arm(cosmetics_.screen_effects, Owner::screen);
        arm(cosmetics_.rumbles, Owner::players);
        arm(cosmetics_.bursts, Owner::world);
        arm(cosmetics_.popups, Owner::world);
        arm(cosmetics_.audio.held, Owner::world);
    }

    /// The same for one row, which may have yet to be added to its table.
    template <Plain Row>
    THWACK_DETAIL_SHARED void arm_next(Row& begun, const TableRef<Row>& table, Owner kind) const {
        Row next = begun;
        begun.life.repeats = Repeats::no;
        Life& life = next.life;
        const PlayRow* play = find_play(cosmetics_.plays.rows(), life.handle);
        const PartRow part = part_of(life);
        if (play == nullptr || part.every == 0) { return; }
        const Vec3 last = Spot<>{*play, part, life.round, rigs_}.at;
        // However fast its clock, or however old a save says that it is, one round begins in a tick.
        life.age = bounded<i64>(life.age - greater(part.every, counters_.step), -longest_time, -1);
        if (++life.round + 1 >= part.rounds && life.repeats == Repeats::counted) { life.repeats = Repeats::no; }
        life.origin = life.origin.of_next_round(counters_.tick);
        note(cosmetics_.history, counters_.tick, {.handle = life.handle, .origin = life.origin});
        add_round(next, table, kind, aim(next, *play, kind), last, *play);
    }

    /// Sets what a sound takes from its play.
    static constexpr void sound_from(const Spot<>& spot, const PlayRow& play, HeldCue& row) {
        row.cue.at = spot.heard_at();
        row.cue.volume = row.voicing.volume * spot.strength;
        row.cue.pitch = row.voicing.pitch_now() * play.pitch;
        row.cue.remoteness = spot.remoteness();
    }

private:
    static constexpr bool is_in(const auto& row, const PlayRow& play) {
        return row.life.handle == play.handle && !row.life.is_spent();
    }

    [[nodiscard]] THWACK_DETAIL_SHARED PartRow part_of(const Life& life) const {
        const PartRow* found = cosmetics_.parts.find_equal({.handle = life.handle, .index = life.part});
        return found != nullptr ? *found : PartRow{};
    }

    constexpr Spot<> aim(auto& row, const PlayRow& play, Owner kind) const {
        const Spot<> spot{play, part_of(row.life), row.life.round, rigs_};
        row.life.set_strength(spot.strength_on(kind, row.life.owner), spot.remoteness());
        if constexpr (requires { row.follows; }) {
            if (!row.follows && play.is_adrift()) { row.life.set_strength({}, spot.remoteness()); }
        }
        return spot;
    }

    /// Adding a row moves the others, so each search begins again.
    template <Plain Row>
    THWACK_DETAIL_SHARED void arm(const TableRef<Row>& table, Owner kind) const {
        for (Row* row = table.begin(); row != table.end();) {
            const bool is_due = row->life.is_due_to_repeat();
            if (is_due) { arm_next(*row, table, kind); }
            row = is_due ? table.begin() : row + 1;
        }
        // At a low tick rate, a round can be long over by the time that it is seen to have begun.
        if constexpr (!std::same_as<Row, HeldCue>) {
            table.keep([](const Row& row) { return row.life.is_kept(); });
        }
    }

    constexpr void add_round(Effect& row, const TableRef<Effect>& table, Owner kind, const Spot<>& /*spot*/,
                             Vec3 /*last*/, const PlayRow& /*play*/) const {
        row.seed = static_cast<u16>(next_hash(pair_of(row.seed, row.life.round)));
        row.fresh = is_drawn_in_place(kind);
        add_effect(table, row, kind);
    }
    constexpr void add_round(BurstRow& row, const TableRef<BurstRow>& table, Owner /*kind*/, const Spot<>& spot,
                             Vec3 /*last*/, const PlayRow& /*play*/) const {
        row.seed = static_cast<u32>(next_hash(row.seed));
        row.fresh = true;
        row.path = {};
        if (!row.follows) { row.at = spot.at; }
        table.add(row);
    }
    constexpr void add_round(PopupRow& row, const TableRef<PopupRow>& table, Owner /*kind*/, const Spot<>& spot,
                             Vec3 last, const PlayRow& /*play*/) const {
        row.fresh = true;
        rebase(row, last - spot.at);
        table.add(row);
    }
    constexpr void add_round(HeldCue& row, const TableRef<HeldCue>& /*table*/, Owner /*kind*/, const Spot<>& spot,
                             Vec3 /*last*/, const PlayRow& play) const {
        row.voice_next_round();
        sound_from(spot, play, row);
        cosmetics_.audio.find_room_for(row);
    }

    const Cosmetics& cosmetics_;
    Seats<CameraRig> rigs_;
    const Counters& counters_;
};

}  // namespace thwack::detail

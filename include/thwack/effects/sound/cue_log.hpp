#pragma once

// A state's cues: the log of those that have happened, and the loops and delayed ones that it holds.

#include "../../store/history.hpp"
#include "cue_crowd.hpp"

namespace thwack::detail {

/// What has left the log.
struct Watermark {
    i64 tick = -1;  ///< Of the newest cue that left.
    i64 count = 0;

    friend constexpr bool is_valid(const Watermark& mark, const Moment& moment) {
        return mark.tick >= -1 && mark.tick <= moment.tick && is_time(mark.count);
    }
    THWACK_DETAIL_FIELDS(Watermark, tick, count);
};

/// Ticks that a cue stays in the log: longer than any rollback, and than any frame.
constexpr i64 cue_memory(int tick_rate) { return greater(2 * tick_rate, 64); }

/// A state's cues, to change.
struct Cues {
    Watermark& gone;
    TableRef<LoggedCue> log;
    TableRef<HeldCue> held;
    TableRef<TickRecord> history;

    THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void record(const CueRow& cue, const Counters& counters) const {
        const LoggedCue row{counters.tick, cue};
        note(history, row.tick, {.cue = static_cast<u32>(identity_hash(cue) >> 32) + 1});
        if (row.cue.copies > 0) {
            const Copies copies = copies_beside(row, log.rows(), counters.tick_rate);
            if (copies.leave_no_room(row.cue)) {
                log.count_loss();
                return;
            }
            const auto is_put_over = [&](const LoggedCue& weakest) {
                return copies_beside(weakest, log.rows(), counters.tick_rate).earlier + copies.in_this_tick >=
                       row.cue.copies;
            };
            if (copies.ahead_in_this_tick < copies.in_this_tick && is_put_over(*copies.weakest)) {
                log.count_loss();
                log.replace(&log.writable(*copies.weakest), row);
                return;
            }
        }
        if (log.full()) { let_go_of_oldest_tick(counters); }
        if (!log.full()) {
            log.insert(row);
            return;
        }
        const LoggedCue* least = least_sound(log.rows(), row, [&counters](const LoggedCue& some, bool is_best) {
            // A slow frame may have yet to hear the last few ticks, so among those a copy goes before an older cue.
            constexpr i64 recent = 4;
            const i64 age = counters.tick - some.tick;
            const i64 standing = age < recent ? (is_best ? 2 : 1) * recent - age : (is_best ? 1 : 0) - 2 * age;
            const i64 rank = static_cast<u8>(some.cue.priority) + (some.cue.remoteness < 255 ? priority_count : 0);
            return rank * (i64{1} << 48) + standing;
        });
        // A limited sound that finds no room in its own tick is as one past its limit. Which of the two it would be
        // depends on the order of the step's events.
        const LoggedCue& lost = least != nullptr ? *least : row;
        if (lost.cue.copies == 0 || lost.tick < counters.tick) { let_go(lost.tick); }
        log.count_loss();
        if (least != nullptr) { log.replace(&log.writable(*least), row); }
    }

    /// Whether `record` would turn it down for its limit on copies.
    THWACK_DETAIL_LAZY [[nodiscard]] constexpr bool is_past_limit(const CueRow& cue, const Counters& counters) const {
        return cue.copies > 0 && copies_beside({counters.tick, cue}, log.rows(), counters.tick_rate).leave_no_room(cue);
    }

    /// A loop takes the place of those from earlier steps with the same identity, and goes on from where they were.
    THWACK_DETAIL_LAZY constexpr void hold(HeldCue wanted) const {
        wanted.is_new = true;
        i64 played = 0;
        const bool is_bent = wanted.life.handle == 0;
        const auto is_same_loop = [loops = wanted.loops(), &cue = wanted.cue](const HeldCue& row) {
            return loops && row.loops() && names_loop(cue, row.cue);
        };
        const auto gives_way = [&](const HeldCue& row) {
            const bool is_taken_over = is_bent && (row.life.handle == 0 || row.life.handle == wanted.life.handle);
            return is_same_loop(row) && (!row.is_new || is_taken_over);
        };
        const Rows<HeldCue> alike = with_numbers_of(wanted.cue, held.rows());
        for (const HeldCue& row : alike) {
            if (!is_same_loop(row)) { continue; }
            played = greater(played, row.life.age);
            // The game's own call bends a play's loop, which stays that play's.
            if (wanted.life.handle == 0 && row.life.handle != 0) {
                wanted.life = row.life;
                wanted.life.length = longest_time;
                wanted.life.age = 0;
                wanted.life.repeats = Repeats::no;
                wanted.life.boost = {};
                wanted.slot = row.slot;
            }
        }
        if (played > 0) {
            wanted.life.length = lesser(played + wanted.life.left(), longest_time);
            wanted.life.age = played;
        }
        // The usual case is one row, which is changed where it is.
        if (alike.size() == 1 && gives_way(*alike.first)) { return held.replace(&held.writable(*alike.first), wanted); }
        if (alike.size() > 1) {
            held.keep([&gives_way](const HeldCue& row) { return !gives_way(row); });
        }
        find_room_for(wanted);
    }

    THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void find_room_for(const HeldCue& wanted) const {
        if (!held.full()) {
            held.insert(wanted);
            return;
        }
        held.count_loss();
        const HeldCue* least = least_sound(held.rows(), wanted, [](const HeldCue& row, bool is_best) {
            const bool is_in_range = row.cue.remoteness < 255;
            const int standing = (is_in_range ? 4 : 0) + (row.lasts() ? 2 : 0) + (is_best ? 1 : 0);
            return Worth{is_in_range ? row.cue.priority : Priority::low, standing}.total();
        });
        if (least != nullptr) { held.replace(&held.writable(*least), wanted); }
    }

    /// Starts a loop that belongs to no play, or changes the one with the same identity.
    THWACK_DETAIL_LAZY constexpr void loop(const CueRow& cue) const {
        hold({.life = Life::of({}, endless, cue.source, 0),
              .cue = cue,
              .owned = !cue.has(CueRow::no_source),
              .voicing = {cue.volume, cue.pitch}});
    }

    THWACK_DETAIL_LAZY constexpr void stop_loop(const CueRow& cue) const {
        held.keep([&cue](const HeldCue& row) { return !row.loops() || !names_loop(cue, row.cue); });
    }

    /// True if any is due to repeat.
    THWACK_DETAIL_LAZY [[nodiscard]] constexpr bool age(const Pace& pace) const {
        bool repeats = false;
        for (HeldCue& row : held) {
            row.is_new = false;
            row.life.age += pace.dt(row.life.ticker(row.clock));
            repeats = repeats || row.life.is_due_to_repeat();
        }
        return repeats;
    }

    /// After `age`, and after the next rounds have been added.
    THWACK_DETAIL_LAZY constexpr void advance(const Counters& counters) const {
        const i64 oldest = counters.tick - cue_memory(counters.tick_rate);
        if (log.size() > 0 && log.begin()->tick < oldest) {
            log.keep([this, oldest](const LoggedCue& row) {
                if (row.tick < oldest) { let_go(row.tick); }
                return row.tick >= oldest;
            });
        }
        held.keep([&](const HeldCue& row) {
            const bool stays = !row.life.is_spent();
            if (!stays && !row.loops() && !row.life.is_silent()) { record(row.cue, counters); }
            return stays;
        });
    }

private:
    /// Those of its cues that every presenter has had its chance at. They go together, since a crowd will want more
    /// room.
    THWACK_DETAIL_LAZY constexpr void let_go_of_oldest_tick(const Counters& counters) const {
        const LoggedCue* first = log.begin();
        while (first != log.end() && first->is_old(counters) && !first->is_past(counters)) { ++first; }
        if (first == log.end() || !first->is_past(counters)) { return; }
        log.keep([&, oldest = first->tick](const LoggedCue& row) {
            if (row.tick != oldest || !row.is_past(counters)) { return true; }
            let_go(row.tick);
            log.count_loss();
            return false;
        });
    }

    constexpr void let_go(i64 tick) const { gone = {greater(gone.tick, tick), lesser(gone.count + 1, longest_time)}; }
};

/// The bytes behind `Cues`.
template <u32 Logged, u32 Held>
struct CueTables {
    Watermark gone;
    Table<LoggedCue, Logged> log;
    Table<HeldCue, Held> held;

    THWACK_DETAIL_INLINE Cues ref(const TableRef<TickRecord>& history) {
        return {gone, log.ref(), held.ref(), history};
    }

    friend constexpr bool operator==(const CueTables&, const CueTables&) = default;
    static constexpr void fields(auto&& field) {
        field("gone", &CueTables::gone);
        field("cues", &CueTables::log);
        field("held_cues", &CueTables::held);
    }
};

}  // namespace thwack::detail

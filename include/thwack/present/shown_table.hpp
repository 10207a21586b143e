#pragma once

// Brings what a presenter remembers of one table up to date with the state's, and says which rows to draw.

#include "shown_trauma.hpp"

namespace thwack::detail {

/// A row of the state's that the presenter has no entry for.
template <Plain Row>
struct Arrival {
    u32 index = 0;
    Progress<Row> progress = {};
};

/// What a presenter keeps about a table, apart from its rows.
struct Tracking {
    u32 entries = 0;
    u32 dropped = 0;            ///< The state's count at the last update.
    bool shows_absent = false;  ///< A row that has left the state is still to be drawn.
    bool was_overfull = false;  ///< Then the next rows are taken to have been shown on time.
};

/// A state's table, whatever its capacity.
template <Plain Row>
struct TableSource {
    Rows<Row> rows;
    u32 dropped = 0;
    u32 capacity = 0;
    bool is_on_actors = false;  ///< Its rows end when their owner is forgotten.
};

/// One update of one table. The entries are in the state's order, so one pass pairs them up.
template <Plain Row>
struct TableUpdate {
    using Entry = ShownRow<Row>;

    Tracking& tracking;
    Entry* entries;
    Arrival<Row>* arrivals;
    Row* drawn;
    u32 room;  ///< In each of those three.
    TableSource<Row> source;

    /// First in each frame: brings the entries up to date. Those that are new are left queued.
    THWACK_DETAIL_INLINE void follow(const Drawing& frame) const {
        if (!source.rows.empty() || tracking.entries > 0) { reconcile(frame); }
        tracking.dropped = source.dropped;
        tracking.was_overfull = source.rows.size() > room;
    }

    /// Then this, which begins those whose turn it is. It gives the state's own rows when they need no change.
    [[nodiscard]] THWACK_DETAIL_INLINE Runs<Row> draw(const Drawing& frame, const CameraTrauma& trauma = {}) const {
        const bool is_plain = tracking.entries == 0 || begin_due(frame);
        return is_plain ? Runs<Row>::of(source.rows) : Runs<Row>{draw_all(frame, trauma)};
    }

    [[nodiscard]] THWACK_DETAIL_INLINE Runs<Row> run(const Drawing& frame, const CameraTrauma& trauma = {}) const {
        follow(frame);
        return draw(frame, trauma);
    }

    [[nodiscard]] constexpr Span<Entry> known() const { return {entries, static_cast<int>(tracking.entries)}; }

    [[nodiscard]] constexpr Span<Entry> on_owner(Id owner) const {
        const Rows<Entry> all{entries, known().end()};
        const Entry* first = all.seek([owner](const Entry& entry) { return entry.row.life.owner < owner; });
        const Entry* last = all.seek([owner](const Entry& entry) { return entry.row.life.owner <= owner; });
        return {entries + (first - entries), static_cast<int>(last - first)};
    }

    constexpr void move_origin(Vec3 origin) const {
        for (Entry& entry : known()) { rebase(entry.row, origin); }
    }

private:
    /// What the first pass found.
    struct Pairing {
        u32 arrivals = 0;
        u32 matched = 0;
    };

    /// The one that a row is on, if that is known.
    [[nodiscard]] constexpr OptionalId actor_of(const Row& row) const {
        const bool is_actors = source.is_on_actors || (std::same_as<Row, PopupRow> && row.life.has_source);
        return is_actors ? OptionalId{row.life.owner} : OptionalId{};
    }

    THWACK_DETAIL_SHARED void reconcile(const Drawing& frame) const {
        if (frame.sequel.starts_over || source.rows.size() > room) { tracking.entries = 0; }
        tracking.shows_absent = false;
        if (source.rows.size() > room) {
            ++frame.counts.overfull;
            return;
        }
        const Pairing pairing = pair_up(frame);
        if (pairing.matched < tracking.entries) {
            age_absent(frame);
            for (u32 i = 0; i < pairing.arrivals; ++i) { find_moved(arrivals[i], frame); }
            forget_absent(frame);
        }
        merge_arrivals(pairing.arrivals, frame);
    }

    /// True if every row then shows as in a plain View.
    [[nodiscard]] THWACK_DETAIL_SHARED bool begin_due(const Drawing& frame) const {
        bool is_plain = !tracking.shows_absent;
        for (Entry& entry : known()) {
            if (entry.progress.showing == Showing::queued) { entry.try_to_begin(frame, actor_of(entry.row)); }
            is_plain = is_plain && (entry.absence != Absence::none || entry.is_plain(frame));
        }
        return is_plain;
    }

    [[nodiscard]] constexpr Pairing pair_up(const Drawing& frame) const {
        Pairing pairing;
        Entry* next = entries;
        Entry* const last = known().end();
        for (Entry& entry : known()) { entry.is_matched = false; }
        for (const Row& row : Runs<Row>::of(source.rows)) {
            const u64 order = row.life.order();
            while (next != last && (next->is_matched || next->order() < order)) { ++next; }
            Entry* found = next;
            while (found != last && found->order() == order && !is_free_for(*found, row)) { ++found; }
            if (found == last || found->order() != order) {
                Progress<Row> progress{.showing = is_old_news(row.life, frame) ? Showing::begun : Showing::waiting};
                if constexpr (requires { row.seed; }) { progress.seed = row.seed; }
                arrivals[pairing.arrivals++] = {static_cast<u32>(&row - source.rows.first), progress};
                continue;
            }
            found->is_matched = true;
            found->follow(row, frame);
            ++pairing.matched;
        }
        return pairing;
    }

    [[nodiscard]] constexpr bool is_old_news(const Life& life, const Drawing& frame) const {
        if (!frame.sequel.starts_over) { return tracking.was_overfull; }
        const bool waits = life.origin.confirmed_only && !frame.now.is_final(life, frame.step());
        return !waits && life.origin.whole_tick(frame.now.tick) < frame.sequel.first_new;
    }

    THWACK_DETAIL_INLINE static bool is_free_for(const Entry& entry, const Row& row) {
        return !entry.is_matched && entry.row.life.origin.tick == row.life.origin.tick &&
               entry.is_part_of_same_event(row);
    }

    constexpr void age_absent(const Drawing& frame) const {
        u32 just_gone = 0;
        for (const Entry& entry : known()) { just_gone += !entry.is_matched && entry.absence == Absence::none ? 1 : 0; }
        // A full table counts the rows that it loses only if they were playing.
        const u32 most_rows = source.rows.size() + greater(just_gone, 1U);
        const bool is_crowded = source.dropped != tracking.dropped || most_rows > source.capacity;
        for (Entry& entry : known()) {
            if (entry.is_matched) { continue; }
            Life& life = entry.row.life;
            const i64 age = life.age + frame.passed(life.ticker(entry.row.clock));
            entry.absence == Absence::none ? entry.miss(frame, is_crowded, age) : entry.miss_again(frame);
            life.age = lesser(age, longest_time);
        }
    }

    /// If an arrival is an absent row that a correction moved, it takes the place of the nearest.
    constexpr void find_moved(Arrival<Row>& arrival, const Drawing& frame) const {
        const Row& row = source.rows.first[arrival.index];
        Entry* nearest = nullptr;
        i64 least = INT64_MAX;
        for (Entry& entry : on_owner(row.life.owner)) {
            const i64 distance = entry.is_matched ? -1 : entry.distance_to(row, frame, actor_of(row));
            if (distance >= 0 && distance < least) {
                nearest = &entry;
                least = distance;
            }
        }
        if (nearest == nullptr) { return; }
        arrival.progress = nearest->moved_to(row, frame);
        nearest->retire();
        ++frame.counts.moved;
    }

    /// Does to an absent row what `forget` did to those in the state.
    constexpr void heed_forget(Entry& entry, const Drawing& frame) const {
        if constexpr (std::same_as<Row, Effect>) {
            if (!source.is_on_actors || !frame.sequel.changes.forget(entry.row.life.owner)) { return; }
            is_parameter(entry.row) ? take_off_actor(entry.row) : entry.retire();
        }
    }

    /// Keeps the absent rows that still show or may return, as far as the state's own leave room.
    constexpr void forget_absent(const Drawing& frame) const {
        u32 spare = room - source.rows.size();
        u32 claims[Entry::ranks] = {};  // Of the entries that are still to come.
        for (const Entry& entry : known()) { ++claims[entry.rank()]; }
        u32 kept = 0;
        for (Entry& entry : known()) {
            if (!entry.is_matched) {
                --claims[entry.rank()];
                u32 reserved = 0;
                for (u32 rank = entry.rank() + 1; rank < Entry::ranks; ++rank) { reserved += claims[rank]; }
                heed_forget(entry, frame);
                entry.go_on_waiting(frame);
                const bool shows = entry.is_yet_to_play() || entry.draw(frame, *drawn) || entry.changes_trauma(frame);
                if (spare <= reserved || !(shows || entry.may_return(frame))) { continue; }
                tracking.shows_absent = tracking.shows_absent || shows;
                --spare;
            }
            if (entries + kept != &entry) { entries[kept] = entry; }
            ++kept;
        }
        tracking.entries = kept;
    }

    /// From the back, so that each entry moves once.
    constexpr void merge_arrivals(u32 count, const Drawing& frame) const {
        u32 old = tracking.entries;
        tracking.entries += count;
        for (; count > 0; --count) {
            const Arrival<Row>& arrival = arrivals[count - 1];
            const Row& row = source.rows.first[arrival.index];
            for (; old > 0 && entries[old - 1].order() > row.life.order(); --old) {
                entries[old + count - 1] = entries[old - 1];
            }
            Entry& entry = entries[old + count - 1] = {row, arrival.progress};
            if (entry.progress.showing == Showing::waiting) { entry.try_to_queue(frame); }
        }
    }

    [[nodiscard]] THWACK_DETAIL_SHARED Rows<Row> draw_all(const Drawing& frame, const CameraTrauma& trauma) const {
        Row* end = drawn;
        OptionalId corrected;
        for (const Entry& entry : known()) {
            end += entry.draw(frame, *end) ? 1 : 0;
            if constexpr (std::same_as<Row, Effect>) {
                // An owner's correction takes the place of one of its receipts, which draw nothing themselves.
                if (!entry.changes_trauma(frame) || corrected == OptionalId{entry.row.life.owner}) { continue; }
                corrected = entry.row.life.owner;
                const Span<Entry> own = on_owner(entry.row.life.owner);
                end += trauma.correct({own.begin(), own.end()}, frame, *end) ? 1 : 0;
            }
        }
        return {drawn, end};
    }
};

/// The bytes behind a `TableUpdate`, for a state's table of N rows. It has room for as many again that have left it.
template <Plain Row, u32 N>
class ShownTable {
public:
    template <u32 Any>
    constexpr TableUpdate<Row> against(const Table<Row, Any>& table, bool is_on_actors = false) {
        return {tracking_, entries_,          arrivals_,
                drawn_,    room_of(entries_), {table.rows(), table.counts.dropped, table.room(), is_on_actors}};
    }

    void lay_out(Arena& arena, u32 rows) {
        arena.give(entries_, room_for(rows));
        arena.give(arrivals_, room_for(rows));
        arena.give(drawn_, room_for(rows));
    }

private:
    static constexpr u32 room_for(u32 rows) { return greater<u32>(2 * rows, 1); }

    Tracking tracking_;
    ArrayOf<ShownRow<Row>, room_for(N)> entries_ = {};
    ArrayOf<Arrival<Row>, room_for(N)> arrivals_ = {};
    ArrayOf<Row, room_for(N)> drawn_ = {};
};

}  // namespace thwack::detail

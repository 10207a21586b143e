#pragma once

// The tables of marks. A shot takes a row when it comes near a ship, and keeps it until another needs the room.

#include "../store/table.hpp"
#include "mark.hpp"

namespace thwack::detail {

/// The row that has this shot's mark, or that of the last shot in its slot. Null if there is neither.
template <Plain Mark>
constexpr const Mark* row_for(Rows<Mark> marks, ShotName name) {
    const Mark* row = marks.seek([name](const Mark& other) { return head_of(other).id < name.slot; });
    for (; row != marks.end() && head_of(*row).id == name.slot; ++row) {
        if (name.slot < ShotName::plain_slots || head_of(*row).is_of(name)) { return row; }
    }
    return nullptr;
}

/// A full table forgets the shot that has been away the longest. One that was near in this step or the last would pay
/// twice, so then the new one is lost.
template <Plain Mark>
constexpr bool add_mark(TableRef<Mark> marks, const Mark& mark) {
    if (!marks.full()) {
        marks.insert(mark);
        return true;
    }
    Mark* oldest = nullptr;
    u8 age = ShotMark::near_last_step;
    for (Mark& row : marks) {
        oldest = head_of(row).age > age ? &row : oldest;
        age = greater(age, head_of(row).age);
    }
    oldest != nullptr ? marks.replace(oldest, mark) : marks.count_loss();
    return oldest != nullptr;
}

template <Plain Mark>
constexpr void age_marks(TableRef<Mark> marks) {
    bool has_grown = false;
    for (const Mark& row : marks) { has_grown = has_grown || head_of(row).age == ShotMark::just_added; }
    for (Mark& row : marks) {
        u8& age = head_of(row).age;
        const bool is_older = age <= ShotMark::near_last_step || (has_grown && age < UINT8_MAX);
        age = greater(static_cast<u8>(age + (is_older ? 1 : 0)), ShotMark::near_last_step);
    }
}

/// The last moment at which a shot was near a ship.
struct LastNear {
    Time time = {};

    THWACK_DETAIL_FIELDS(LastNear, time);
};

/// Tables of any capacity, to change.
struct Marks {
    TableRef<ShotMark> shots[2];
    TableRef<LaserMark> lasers[2];
    LastNear& last_near;

    /// The table that holds a player's marks for this kind of projectile.
    [[nodiscard]] THWACK_DETAIL_INLINE TableRef<ShotMark> of(const Shot& /*shot*/, int player) const {
        return shots[player / players_to_a_mark];
    }
    [[nodiscard]] THWACK_DETAIL_INLINE TableRef<LaserMark> of(const Laser& /*laser*/, int player) const {
        return lasers[player / players_to_a_mark];
    }

    /// For each shot that is near. Only steps that have one count, so a pause, or a step with no test, ages no mark.
    constexpr void enter_step(Time now) const {
        if (now == last_near.time) { return; }
        last_near.time = now;
        for (const TableRef<ShotMark>& table : shots) { age_marks(table); }
        for (const TableRef<LaserMark>& table : lasers) { age_marks(table); }
    }
};

/// The bytes of the marks of a game's pools.
template <u32 Shots, u32 Lasers, int Players>
struct MarkTables {
    static constexpr bool has_more = Players > players_to_a_mark;

    Table<ShotMark, Shots> shots;
    Table<LaserMark, Lasers> lasers;
    Table<ShotMark, has_more ? Shots : 0> more_shots;
    Table<LaserMark, has_more ? Lasers : 0> more_lasers;
    LastNear last_near;

    THWACK_DETAIL_INLINE Marks ref() {
        return {{shots.ref(), more_shots.ref()}, {lasers.ref(), more_lasers.ref()}, last_near};
    }

    template <Projectile T>
    [[nodiscard]] constexpr bool has_paid(int player, const T& shot, Time now) const {
        if (player < 0 || player >= Players) { return false; }
        const ShotName name = ShotName::of(shot.slot, shot.serial);
        const auto* row = row_for(rows_of(shot, player), name);
        return row != nullptr && head_of(*row).is_of(name) &&
               row->get(player % players_to_a_mark, now) == ShotMark::paid;
    }

    constexpr void clear() {
        shots.ref().clear();
        lasers.ref().clear();
        more_shots.ref().clear();
        more_lasers.ref().clear();
        last_near = {};
    }

    [[nodiscard]] constexpr TableCounts shot_counts() const { return joined(shots.counts, more_shots.counts); }
    [[nodiscard]] constexpr TableCounts laser_counts() const { return joined(lasers.counts, more_lasers.counts); }

    THWACK_DETAIL_FIELDS(MarkTables, shots, lasers, more_shots, more_lasers, last_near);

private:
    [[nodiscard]] constexpr Rows<ShotMark> rows_of(const Shot& /*shot*/, int player) const {
        return player < players_to_a_mark ? shots.rows() : more_shots.rows();
    }
    [[nodiscard]] constexpr Rows<LaserMark> rows_of(const Laser& /*laser*/, int player) const {
        return player < players_to_a_mark ? lasers.rows() : more_lasers.rows();
    }

    /// The two tables of a pool have the same room, so the fuller one speaks for both.
    static constexpr TableCounts joined(TableCounts a, TableCounts b) {
        return {greater(a.rows, b.rows), static_cast<u32>(lesser<u64>(u64{a.dropped} + b.dropped, UINT32_MAX))};
    }
};

}  // namespace thwack::detail

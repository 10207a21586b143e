#pragma once

// The tables of marks. A shot takes a row when it comes near a ship, and keeps it until it has gone and room is
// short. To learn which have gone, a crowded table calls the roll for a step. Rows are freed only between steps, so the
// order of a step's shots cannot decide which are forgotten.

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

template <Plain Mark>
constexpr bool add_mark(TableRef<Mark> marks, const Mark& mark) {
    const bool has_room = !marks.full();
    has_room ? marks.insert(mark) : marks.count_loss();
    return has_room;
}

/// Whether the pool may be no larger than the table. Then it forgets nothing.
template <Plain Mark>
constexpr bool has_low_slots(TableRef<Mark> marks) {
    return head_of(marks.end()[-1]).id < lesser(marks.capacity(), ShotName::plain_slots);
}

template <Plain Mark>
constexpr bool is_crowded(TableRef<Mark> marks) {
    if (u64{marks.size()} * 4 <= u64{marks.capacity()} * 3) { return false; }
    return marks.size() + 1 >= marks.capacity() || !has_low_slots(marks);
}

/// A table with a mark for each of its own slots frees one row, in case the pool is larger. That mark is kept aside in
/// five bytes, so a pool that is no larger loses nothing.
struct Aside {
    u32 key = 0;
    u8 standings = 0;

    [[nodiscard]] static constexpr u32 key_of(ShotName name) {
        return static_cast<u32>(scramble(pair_of(name.slot, name.check)));
    }
};

/// False if no absent mark fits.
template <Plain Mark>
constexpr bool set_one_aside(TableRef<Mark> marks, Aside& aside, Time now) {
    ShotMark oldest{.age = ShotMark::absent};
    for (const Mark& row : marks) {
        if (head_of(row).age > oldest.age && row.is_settled(now)) {
            oldest = head_of(row);
            aside = {Aside::key_of({oldest.id, oldest.check}), row.settled(now)};
        }
    }
    if (oldest.age == ShotMark::absent) { return false; }
    marks.keep([slot = oldest.id](const Mark& row) { return head_of(row).id != slot; });
    return true;
}

/// What a shot has done, from its row if `row_for` found one, or else from the mark that may have been set aside.
template <Plain Mark>
constexpr Mark recall(const Mark* row, Aside aside, ShotName name, Time now) {
    Mark mark = Mark::of(name);
    if (row != nullptr) { return head_of(*row).is_of(name) ? *row : mark; }
    if (aside.standings == 0 || aside.key != Aside::key_of(name)) { return mark; }
    for (int place = 0; place < players_to_a_mark; ++place) {
        mark.set(name, place, static_cast<u8>(aside.standings >> 2 * place & 3), now + endless);
    }
    return mark;
}

/// Frees half of a crowded table, or as much of that as was absent. Those that have been away the longest go first.
template <Plain Mark>
constexpr void forget_absent(TableRef<Mark> marks) {
    u32 excess = marks.size() - marks.capacity() / 2;
    u32 of_age[UINT8_MAX + 1] = {};
    for (const Mark& row : marks) { ++of_age[head_of(row).age]; }
    u8 cut = UINT8_MAX;
    for (; cut > ShotMark::absent && of_age[cut] < excess; --cut) { excess -= of_age[cut]; }
    marks.keep([cut, &excess](const Mark& row) {
        if (head_of(row).age != cut || excess == 0) { return head_of(row).age <= cut; }
        --excess;
        return false;
    });
}

/// How far a table's roll call has come in this step.
enum class Roll : u8 {
    none,
    open,
    heard,  ///< The game has passed a pool of its kind, so what is still absent has gone.
};

/// Ends a table's last step, and begins the next.
template <Plain Mark>
constexpr Roll turn_marks(TableRef<Mark> marks, Roll roll, Aside& aside, bool may_set_aside, Time now) {
    if (roll == Roll::heard && is_crowded(marks)) {
        const bool is_low = has_low_slots(marks);
        const bool is_stuck = is_low && marks.full() && !(may_set_aside && set_one_aside(marks, aside, now));
        if (!is_low || (is_stuck && marks.losses() > 0)) { forget_absent(marks); }
    }
    roll = is_crowded(marks) ? Roll::open : Roll::none;
    const int absent = roll == Roll::open ? ShotMark::absent : 0;
    bool has_grown = false;
    for (const Mark& row : marks) { has_grown = has_grown || head_of(row).age == ShotMark::just_added; }
    for (Mark& row : marks) {
        const int age = head_of(row).age & ShotMark::oldest;
        const bool is_older = age <= ShotMark::near_last_step || (has_grown && age < ShotMark::oldest);
        head_of(row).age = static_cast<u8>(absent + greater<int>(age + (is_older ? 1 : 0), ShotMark::near_last_step));
    }
    return roll;
}

/// Ticks off the shots of one pool. One that is in the order of its slots needs a search only for each mark.
template <Plain Mark>
class RollCall {
public:
    constexpr RollCall(TableRef<Mark> marks, Vec2 ship, Fix outer) : marks_{marks}, ship_{ship}, outer_{outer} {}

    THWACK_DETAIL_INLINE void hear(const Projectile auto& shot) {
        if (shot.slot.value - unmarked_from_ >= unmarked_ && shot.hostile && !has_flown_by(shot)) {
            tick_off(shot.slot, shot.serial);
        }
    }

private:
    /// One that is well clear of the band and flying further off is as good as gone.
    [[nodiscard]] constexpr bool has_flown_by(const Shot& shot) const {
        const auto square = [](Fix side) { return i64{side.raw() / 4} * (side.raw() / 4); };
        const auto from_ship = [&](Vec2 at) { return square(at.x - ship_.x) + square(at.y - ship_.y); };
        return from_ship(shot.to) > greater(from_ship(shot.from), square(outer_ * 2 + shot.radius));
    }
    static constexpr bool has_flown_by(const Laser& /*laser*/) { return false; }

    constexpr void tick_off(Id slot, Id serial) {
        const ShotName name = ShotName::of(slot, serial);
        Rows<Mark> rest = marks_.rows();
        rest.first = rest.seek([name](const Mark& other) { return head_of(other).id < name.slot; });
        for (; !rest.empty() && head_of(*rest.first).id == name.slot; ++rest.first) {
            ShotMark& mark = head_of(marks_.writable(*rest.first));
            if (mark.is_of(name)) { mark.age &= ShotMark::oldest; }
        }
        if (name.slot >= ShotName::plain_slots) { return; }
        const u32 next = rest.empty() ? UINT32_MAX : head_of(*rest.first).id;
        unmarked_from_ = slot.value + 1;
        unmarked_ = lesser(next, ShotName::plain_slots) - unmarked_from_;
    }

    TableRef<Mark> marks_;
    Vec2 ship_;
    Fix outer_;
    // A run of slots that have no absent mark.
    u32 unmarked_from_ = 0;
    u32 unmarked_ = 0;
};

/// The last step in which a shot was near a ship or a table was crowded, and what the tables kept from it. Each pair is
/// for shots and for lasers.
struct LastNear {
    u32 step = 0;  ///< The low bits of its time.
    // The mark that is set aside. The tables of the players past the first four have none.
    u32 keys[2] = {};
    u8 standings[2] = {};
    u8 rolls[2] = {};  ///< Two bits for each table.

    template <Projectile T>
    static constexpr int kind = std::same_as<T, Shot> ? 0 : 1;

    template <Projectile T>
    [[nodiscard]] constexpr Aside aside(int player) const {
        return player < players_to_a_mark ? Aside{keys[kind<T>], standings[kind<T>]} : Aside{};
    }
    template <Projectile T>
    [[nodiscard]] constexpr Roll roll(int table) const {
        return static_cast<Roll>(rolls[kind<T>] >> 2 * table & 3);
    }
    template <Projectile T>
    constexpr void set_roll(int table, Roll wanted) {
        rolls[kind<T>] = static_cast<u8>((rolls[kind<T>] & ~(3U << 2 * table)) | static_cast<u32>(wanted) << 2 * table);
    }
    template <Projectile T, Plain Mark>
    constexpr void turn(const TableRef<Mark> (&tables)[2], Time now) {
        Aside kept = aside<T>(0);
        for (int i = 0; i < 2; ++i) { set_roll<T>(i, turn_marks(tables[i], roll<T>(i), kept, i == 0, now)); }
        keys[kind<T>] = kept.key;
        standings[kind<T>] = kept.standings;
    }

    THWACK_DETAIL_FIELDS(LastNear, step, keys, standings, rolls);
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

    /// For each shot that is near. A pause, or a step with no test, ages no mark.
    constexpr void enter_step(Time now) const {
        const auto step = static_cast<u32>((now - Time{}).flicks());
        if (step == last_near.step) { return; }
        last_near.step = step;
        last_near.turn<Shot>(shots, now);
        last_near.turn<Laser>(lasers, now);
    }

    /// Before each pool. True if its table is calling the roll, and must hear of far shots too.
    template <Projectile T>
    [[nodiscard]] constexpr bool enter_pool(int player, Time now) const {
        const int table = player / players_to_a_mark;
        if (last_near.roll<T>(table) == Roll::none && !is_crowded(of(T{}, player))) { return false; }
        enter_step(now);
        if (last_near.roll<T>(table) == Roll::none) { return false; }
        last_near.set_roll<T>(table, Roll::heard);
        return true;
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
        const Aside aside = last_near.aside<T>(player);
        const auto mark = recall(row_for(rows_of(shot, player), name), aside, name, now);
        return mark.get(player % players_to_a_mark, now) == ShotMark::paid;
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

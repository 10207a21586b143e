#pragma once

// Which shots have paid which players.

#include "sweep.hpp"

namespace thwack::detail {

/// A mark covers this many players. Those after them have tables of their own, which most states do without.
inline constexpr int players_to_a_mark = 4;

/// What one slot's shot has done to each player.
struct ShotMark {
    static constexpr u8 fresh = 0;
    static constexpr u8 paid = 1;
    static constexpr u8 spoiled = 2;  ///< Paying on exit, it came inside the inner radius on this pass.
    static constexpr u8 grazing = 3;  ///< And above: it is in the band, and has been this close.
    static constexpr int closeness_steps = 255 - grazing;

    Id serial = {};
    u8 players[players_to_a_mark] = {};

    [[nodiscard]] constexpr u8 get(Id shot, int place, Time /*now*/) const {
        return shot == serial ? players[place] : fresh;
    }
    constexpr void set(Id shot, int place, u8 wanted, Time /*again*/) {
        if (shot != serial) { *this = {shot}; }
        players[place] = wanted;
    }

    THWACK_DETAIL_FIELDS(ShotMark, serial, players);
};

struct LaserMark {
    ShotMark mark = {};
    Time pays_again[players_to_a_mark] = {{}, {}, {}, {}};

    [[nodiscard]] constexpr u8 get(Id laser, int place, Time now) const {
        const u8 kept = mark.get(laser, place, now);
        return kept == ShotMark::paid && now >= pays_again[place] ? ShotMark::fresh : kept;
    }
    constexpr void set(Id laser, int place, u8 wanted, Time again) {
        if (laser != mark.serial) { *this = {{laser}}; }
        mark.players[place] = wanted;
        pays_again[place] = again;
    }

    THWACK_DETAIL_FIELDS(LaserMark, mark, pays_again);
};

/// The mark after a step, and whether that step pays.
struct Verdict {
    u8 mark = ShotMark::fresh;
    bool pays = false;
    i64 distance = 0;
};

constexpr Verdict judge(u8 mark, const Pass& pass, const Band& band, Pay pay, bool shielded) {
    if (pay == Pay::on_entry) {
        const bool pays = pass.touches && !pass.hits;
        return {pays ? ShotMark::paid : mark, pays, bounded(pass.distance, band.inner, band.outer)};
    }
    if (pass.hits || mark == ShotMark::spoiled) { return {pass.stays ? ShotMark::spoiled : ShotMark::fresh}; }
    if (shielded) { return {}; }
    const i64 width = band.outer - band.inner;
    if (pass.touches || (mark != ShotMark::fresh && pass.distance <= band.outer)) {
        const i64 depth = band.outer - bounded(pass.distance, band.inner, band.outer);
        mark = greater(mark, static_cast<u8>(ShotMark::grazing + round_div(depth * ShotMark::closeness_steps, width)));
    }
    if (mark == ShotMark::fresh || pass.stays) { return {mark}; }
    return {ShotMark::paid, true,
            band.outer - round_div((mark - ShotMark::grazing) * width, ShotMark::closeness_steps)};
}

template <Plain Mark, Projectile T>
constexpr u8 mark_of(Rows<Mark> marks, const T& shot, int place, Time now) {
    return shot.slot.value < marks.size() ? marks.first[shot.slot.value].get(shot.serial, place, now) : ShotMark::fresh;
}

/// Tests one shot or laser against the marks of its pool, which are indexed by slot. True if it pays, with `reward`
/// filled in. They must be the marks of `ship.player`. Only what comes within the outer radius changes a mark, so a
/// broad phase gives the same state as the whole pool.
template <Plain Mark, Projectile T>
constexpr bool test_shot(TableRef<Mark> marks, const Ship& ship, const T& shot, const NearMissSettings& settings,
                         Time now, NearMiss& reward) {
    const bool wasted = ship.shielded && settings.pay == Pay::on_entry;
    const bool inside_out = settings.outer < greater(settings.inner, Fix{});
    if (!shot.hostile || wasted || inside_out) { return false; }
    const int place = ship.player % players_to_a_mark;
    const u8 before = mark_of(marks.rows(), shot, place, now);
    if (before == ShotMark::paid) { return false; }

    const Band band{settings, shot.radius};
    const Pass pass = pass_of(ship, shot, band);
    if (pass.distance == INT64_MAX) { return false; }
    const Verdict verdict = judge(before, pass, band, settings.pay, ship.shielded);
    if (verdict.mark == before) { return false; }

    if (shot.slot.value >= marks.capacity()) {
        marks.count_loss();
        return false;
    }
    marks.reach(shot.slot.value)
        .set(shot.serial, place, verdict.mark, now + greater(settings.laser_cooldown, Duration::from_flicks(1)));
    reward = {ship.player,
              shot.slot,
              shot.serial,
              {Fix::from_raw(ship.to.x.raw() + pass.closest.x), Fix::from_raw(ship.to.y.raw() + pass.closest.y)},
              Fix::from_raw(verdict.distance - band.radius),
              from_q30(fraction(band.outer - verdict.distance, band.outer - band.inner))};
    return verdict.pays;
}

/// The bytes of the marks of a game's pools.
template <u32 Shots, u32 Lasers, int Players>
struct MarkTables {
    static constexpr bool has_more = Players > players_to_a_mark;

    Table<ShotMark, Shots> shots;
    Table<LaserMark, Lasers> lasers;
    Table<ShotMark, has_more ? Shots : 0> more_shots;
    Table<LaserMark, has_more ? Lasers : 0> more_lasers;

    /// The table that holds a player's marks for this kind of projectile.
    THWACK_DETAIL_INLINE TableRef<ShotMark> of(const Shot& /*shot*/, int player) {
        return player < players_to_a_mark ? shots.ref() : more_shots.ref();
    }
    THWACK_DETAIL_INLINE TableRef<LaserMark> of(const Laser& /*laser*/, int player) {
        return player < players_to_a_mark ? lasers.ref() : more_lasers.ref();
    }

    template <Projectile T>
    [[nodiscard]] constexpr bool has_paid(int player, const T& shot, Time now) const {
        return player >= 0 && player < Players &&
               mark_of(rows_of(shot, player), shot, player % players_to_a_mark, now) == ShotMark::paid;
    }

    constexpr void clear() {
        shots.ref().clear();
        lasers.ref().clear();
        more_shots.ref().clear();
        more_lasers.ref().clear();
    }

    [[nodiscard]] constexpr TableCounts shot_counts() const { return joined(shots.counts, more_shots.counts); }
    [[nodiscard]] constexpr TableCounts laser_counts() const { return joined(lasers.counts, more_lasers.counts); }

    THWACK_DETAIL_FIELDS(MarkTables, shots, lasers, more_shots, more_lasers);

private:
    [[nodiscard]] constexpr Rows<ShotMark> rows_of(const Shot& /*shot*/, int player) const {
        return player < players_to_a_mark ? shots.rows() : more_shots.rows();
    }
    [[nodiscard]] constexpr Rows<LaserMark> rows_of(const Laser& /*laser*/, int player) const {
        return player < players_to_a_mark ? lasers.rows() : more_lasers.rows();
    }

    /// The two tables of a pool share their slots.
    static constexpr TableCounts joined(TableCounts a, TableCounts b) {
        return {greater(a.rows, b.rows), static_cast<u32>(lesser<u64>(u64{a.dropped} + b.dropped, UINT32_MAX))};
    }
};

}  // namespace thwack::detail

#pragma once

#include "meters.hpp"
#include "sieve.hpp"
#include "sweep.hpp"

namespace thwack::detail {

/// What one slot's shot has done to each player.
struct ShotMark {
    static constexpr u8 fresh = 0;
    static constexpr u8 paid = 1;
    static constexpr u8 spoiled = 2;  ///< Paying on exit, it came inside the inner radius on this pass.
    static constexpr u8 grazing = 3;  ///< And above: it is in the band, and has been this close.
    static constexpr int closeness_steps = 255 - grazing;

    Id serial = {};
    u8 players[player_limit] = {};

    friend constexpr bool operator==(const ShotMark&, const ShotMark&) = default;
    static constexpr void fields(auto&& field) {
        field("serial", &ShotMark::serial);
        field("players", &ShotMark::players);
    }
};

struct LaserMark {
    ShotMark mark = {};
    Time pays_again[player_limit] = {{}, {}, {}, {}};

    friend constexpr bool operator==(const LaserMark&, const LaserMark&) = default;
    static constexpr void fields(auto&& field) {
        field("mark", &LaserMark::mark);
        field("pays_again", &LaserMark::pays_again);
    }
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

/// The marks of a game's pools, indexed by slot, and each player's meters. Only a shot that comes
/// within the outer radius changes anything, so a broad phase gives the same state as the whole pool.
template <u32 Shots, u32 Lasers>
struct NearMisses {
    Meters meters[player_limit] = {{}, {}, {}, {}};  // With `{}`, g++ 12 cannot read these at compile time.
    Table<ShotMark, Shots> shots;
    Table<LaserMark, Lasers> lasers;

    /// True if it pays, with `reward` filled in. `ship.player` must be a player.
    template <Projectile T>
    constexpr bool test(const Ship& ship, const T& shot, const NearMissSettings& settings, Time now, NearMiss& reward) {
        const bool wasted = ship.shielded && settings.pay == Pay::on_entry;
        if (!shot.hostile || wasted || settings.outer < greater(settings.inner, Fix{})) { return false; }
        const u8 before = mark_of(shot, ship.player, now);
        if (before == ShotMark::paid) { return false; }
        const Band band{settings, shot.radius};
        const Pass pass = pass_of(ship, shot, band);
        if (pass.distance == INT64_MAX) { return false; }
        const Verdict verdict = judge(before, pass, band, settings.pay, ship.shielded);
        const Time again = now + greater(settings.laser_cooldown, Duration::from_flicks(1));
        if (verdict.mark == before || !set_mark(shot, ship.player, verdict.mark, again)) { return false; }
        reward = {ship.player,
                  shot.slot,
                  shot.serial,
                  {Fix::from_raw(ship.to.x.raw() + pass.closest.x), Fix::from_raw(ship.to.y.raw() + pass.closest.y)},
                  Fix::from_raw(verdict.distance - band.radius),
                  from_q30(fraction(band.outer - verdict.distance, band.outer - band.inner))};
        return verdict.pays;
    }

    [[nodiscard]] constexpr u8 mark_of(const Shot& shot, int player, Time /*now*/) const {
        if (Shots == 0 || shot.slot.value >= shots.count) { return ShotMark::fresh; }
        const ShotMark& row = shots.begin()[shot.slot.value];
        return row.serial.value == shot.serial.value ? row.players[player] : ShotMark::fresh;
    }

    [[nodiscard]] constexpr u8 mark_of(const Laser& laser, int player, Time now) const {
        if (Lasers == 0 || laser.slot.value >= lasers.count) { return ShotMark::fresh; }
        const LaserMark& row = lasers.begin()[laser.slot.value];
        const u8 mark = row.mark.serial == laser.serial ? row.mark.players[player] : ShotMark::fresh;
        return mark == ShotMark::paid && now >= row.pays_again[player] ? ShotMark::fresh : mark;
    }

    friend constexpr bool operator==(const NearMisses&, const NearMisses&) = default;
    static constexpr void fields(auto&& field) {
        field("meters", &NearMisses::meters);
        field("shots", &NearMisses::shots);
        field("lasers", &NearMisses::lasers);
    }

private:
    /// The row for a slot, or none, and a counted loss, past the capacity.
    template <Plain Row, u32 N>
    static constexpr Row* claim(Table<Row, N>& table, Id slot) {
        if (N == 0 || slot.value > N - 1) {
            table.count_loss();
            return nullptr;
        }
        table.count = greater(table.count, slot.value + 1);
        return table.begin() + slot.value;
    }

    constexpr bool set_mark(const Shot& shot, int player, u8 mark, Time /*again*/) {
        ShotMark* row = claim(shots, shot.slot);
        if (row == nullptr) { return false; }
        if (row->serial != shot.serial) { *row = {shot.serial}; }
        row->players[player] = mark;
        return true;
    }

    constexpr bool set_mark(const Laser& laser, int player, u8 mark, Time again) {
        LaserMark* row = claim(lasers, laser.slot);
        if (row == nullptr) { return false; }
        if (row->mark.serial != laser.serial) { *row = {{laser.serial}, {}}; }
        row->mark.players[player] = mark;
        row->pays_again[player] = again;
        return true;
    }
};

}  // namespace thwack::detail

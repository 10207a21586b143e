#pragma once

// Whether one step of one shot pays.

#include "marks.hpp"
#include "sweep.hpp"

namespace thwack::detail {

/// A player's standing with a shot after a step, and whether that step pays.
struct Verdict {
    u8 mark = ShotMark::fresh;
    bool pays = false;
    i64 distance = 0;
};

/// `threatens` is whether its course leads inside the inner radius.
constexpr Verdict judge(u8 mark, const Pass& pass, const Band& band, Pay pay, bool shielded, bool threatens) {
    const Verdict at_once{ShotMark::paid, true, bounded(pass.distance, band.inner, band.outer)};
    if (pay == Pay::on_entry) { return pass.touches && !pass.hits && !shielded ? at_once : Verdict{mark}; }
    if (pass.hits || mark == ShotMark::spoiled) { return {pass.stays ? ShotMark::spoiled : ShotMark::fresh}; }
    if (threatens && pass.stays) { return {ShotMark::grazing}; }
    if (shielded) { return {}; }
    if (pay != Pay::on_exit) { return pass.touches ? at_once : Verdict{}; }
    const i64 width = band.outer - band.inner;
    if (pass.touches || (mark != ShotMark::fresh && pass.distance <= band.outer)) {
        const i64 depth = band.outer - at_once.distance;
        mark = greater(mark, static_cast<u8>(ShotMark::grazing + round_div(depth * ShotMark::closeness_steps, width)));
    }
    if (mark == ShotMark::fresh || pass.stays) { return {mark}; }
    return {ShotMark::paid, true,
            band.outer - round_div((mark - ShotMark::grazing) * width, ShotMark::closeness_steps)};
}

constexpr bool is_saturated(const Segment& line) { return is_saturated(line.start) || is_saturated(line.end); }

/// Tests one shot or laser. True if it pays, with `reward` filled in. `settings` are in the game's units. Only what
/// comes within the outer radius changes a mark here, so the sieve may leave out the rest.
template <Projectile T>
constexpr bool test_shot(const Marks& marks, const Ship& ship, const T& shot, const NearMissSettings& settings,
                         Time now, NearMiss& reward) {
    using Mark = std::conditional_t<std::same_as<T, Laser>, LaserMark, ShotMark>;
    if (!shot.hostile || settings.outer < greater(settings.inner, Fix{})) { return false; }
    const Band band{settings, shot.radius};
    if (!comes_near(ship, shot, band)) { return false; }
    const TableRef<Mark> table = marks.of(shot, ship.player);
    if (is_saturated(ship.from) || is_saturated(ship.to) || is_saturated(shot.from) || is_saturated(shot.to)) {
        table.count_loss();
        return false;
    }

    marks.enter_step(now);
    const int place = ship.player % players_to_a_mark;
    const ShotName name = ShotName::of(shot.slot, shot.serial);
    const Mark* const found = row_for(table.rows(), name);
    if (found != nullptr && head_of(*found).is_of(name)) {
        u8& age = head_of(table.writable(*found)).age;
        age = lesser(age, ShotMark::near_now);
    }
    Mark mark = recall(found, marks.last_near.aside<T>(ship.player), name, now);
    const u8 before = mark.get(place, now);
    if (before == ShotMark::paid) { return false; }

    const bool was_threat = before >= ShotMark::grazing && mark.keeps_course(place, now);
    const bool threatens = settings.pay == Pay::on_miss && leads_inside(ship, shot, band, was_threat);
    if constexpr (std::same_as<T, Shot>) {
        // Still on its way in, which is most of a shot's steps, and needs no sweep.
        if (threatens && before == ShotMark::grazing && ends_in(ship, shot, band)) { return false; }
    }
    const Pass pass = pass_of(ship, shot, band);
    const Verdict verdict = judge(before, pass, band, settings.pay, ship.shielded, threatens);
    if (verdict.mark == before && !threatens) { return false; }

    const Duration cooldown = greater(settings.laser_cooldown, Duration::from_flicks(1));
    mark.set(name, place, verdict.mark, verdict.pays ? now + cooldown : now);
    if (found != nullptr) {
        table.replace(&table.writable(*found), mark);
    } else if (!add_mark(table, mark)) {
        return false;
    }
    if (!verdict.pays) { return false; }
    reward = {ship.player,
              shot.slot,
              shot.serial,
              {Fix::from_raw(ship.to.x.raw() + pass.closest.x), Fix::from_raw(ship.to.y.raw() + pass.closest.y)},
              Fix::from_raw(verdict.distance - band.radius),
              from_q30(fraction(band.outer - verdict.distance, band.outer - band.inner))};
    return true;
}

}  // namespace thwack::detail

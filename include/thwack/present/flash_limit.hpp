#pragma once

// Chooses what each frame shows, so that no pixel passes the budget of changes. Actors overlap, and are seen through
// the screen's colours, so all of them share one. Two courses at once can add up to a flicker, so one leads and the
// others catch up in steps.

#include "flash_budget.hpp"

namespace thwack::detail {

THWACK_DETAIL_LAZY class FlashLimit {
public:
    /// Brings `on_show` as near as it may to `complete`. `has_begun` says that something in that has got stronger.
    constexpr void decide(const TableRef<Light>& lights, Duration elapsed, bool has_begun) {
        weariness_.note(budget_, now_, now_ + elapsed);
        now_ += elapsed;
        if (lights.size() == 0) { return; }
        // What was turned down does not join in half way.
        if (has_begun) { fullest_ = Picture::complete; }
        for (Picture picture = fullest_; picture > Picture::lasting; picture = fullest_below(picture)) {
            if (Move::of(lights.rows(), picture, fullest_below(picture)).course.is_still()) { continue; }
            const bool is_spared = picture == Picture::complete && weariness_.is_tiring();
            if (!is_spared && approach(lights, picture)) { return; }
            fullest_ = fullest_below(picture);
            crowded_until_[static_cast<int>(picture)] = now_ + 1_s;
        }
        if (!approach(lights, Picture::lasting)) { step(lights, Picture::lasting, budget_.course()); }
    }

private:
    static constexpr Course every_course{};

    static constexpr Picture fullest_below(Picture picture) {
        return static_cast<Picture>(static_cast<int>(picture) - 1);
    }

    /// Moves the leader to `wanted`, and the rest too unless they can wait. False if it is too far off to stay as it
    /// is.
    constexpr bool approach(const TableRef<Light>& lights, Picture wanted) {
        const Course leader = leader_to(lights.rows(), wanted);
        bool rest_can_wait = now_ - caught_up_ < 1_s;
        bool all_can_wait = rest_can_wait && wanted != Picture::lasting;
        for (const Light& light : lights) {
            if (is_near(light, wanted)) { continue; }
            all_can_wait = false;
            // A light that goes on or off at a stroke is a change of its own, which the rest may as well share.
            const bool glides = stays_lit(light, wanted) || leader == budget_.course();
            rest_can_wait = rest_can_wait && glides && Course::of(light, Picture::on_show, wanted) == leader;
        }
        return step(lights, wanted, rest_can_wait ? leader : every_course) || all_can_wait;
    }

    static constexpr u64 gap(const Light& light, Picture wanted) {
        return magnitude(light[Picture::on_show].a - light[wanted].a);
    }

    static constexpr bool stays_lit(const Light& light, Picture wanted) {
        return light[Picture::on_show].a != 0 && light[wanted].a != 0;
    }

    static constexpr bool is_near(const Light& light, Picture wanted) {
        constexpr u64 most_apart = 64;
        const Course course = Course::of(light, Picture::on_show, wanted);
        return course.is_still() || (course.is_slope() && stays_lit(light, wanted) && gap(light, wanted) <= most_apart);
    }

    /// The course that is under way, even if it is too slow to move in every frame. Or else the one that has furthest
    /// to go.
    [[nodiscard]] constexpr Course leader_to(Rows<Light> lights, Picture wanted) const {
        const Course last = budget_.course();
        const bool is_under_way = last.is_slope() && budget_.since_last(now_) < 130_ms;
        const Light* furthest = nullptr;
        for (const Light& light : lights) {
            const Course own = Course::of(light, Picture::on_show, wanted);
            const bool is_part_way = light.layer == last.layer && light[Picture::on_show].a % 255 != 0;
            if (is_under_way && (own == last || (own.is_still() && is_part_way))) { return last; }
            if (furthest == nullptr || gap(light, wanted) >= gap(*furthest, wanted)) { furthest = &light; }
        }
        return furthest != nullptr ? Course::of(*furthest, Picture::on_show, wanted) : every_course;
    }

    /// Moves the lights that are on one course, or on `every_course`, if the budget allows.
    THWACK_DETAIL_SHARED bool step(const TableRef<Light>& lights, Picture wanted, Course moving) {
        for (Light& light : lights) {
            const bool moves = moving == every_course || Course::of(light, Picture::on_show, wanted) == moving;
            light[Picture::upcoming] = light[moves ? wanted : Picture::on_show];
        }
        // What keeps being turned down leaves a flash for each picture that matters more.
        const int spared = static_cast<int>(wanted) - static_cast<int>(Picture::important);
        const int most = most_changes - (now_ < crowded_until_[static_cast<int>(wanted)] ? 2 * spared : 0);
        FlashBudget after = budget_;
        const Move move = Move::of(lights.rows(), Picture::on_show, Picture::upcoming);
        const bool is_ending = move.course.way == Course::Way::down || (wanted == Picture::lasting && shows_brief_);
        const bool is_damped = !is_ending && weariness_.is_weary(now_);
        if (!after.pay(move, now_, is_damped ? Weariness::most_changes : most)) {
            if (is_damped) { weariness_.prolong(now_); }
            return false;
        }
        if (wanted != Picture::lasting && !has_way_out(lights.rows(), after, most)) { return false; }
        budget_ = after;
        shows_brief_ = wanted != Picture::lasting;
        for (Light& light : lights) { light[Picture::on_show] = light[Picture::upcoming]; }
        if (Move::of(lights.rows(), Picture::on_show, wanted).course.is_still()) { caught_up_ = now_; }
        return true;
    }

    /// Something brief shows only while there is room to end it soon, and then to end what lasts.
    [[nodiscard]] constexpr bool has_way_out(Rows<Light> lights, FlashBudget budget, int most) const {
        const Time soon = now_ + 100_ms;
        return budget.pay(Move::of(lights, Picture::upcoming, Picture::lasting), soon, most) &&
               budget.pay(Move::of(lights, Picture::lasting, Picture::dark), soon, most);
    }

    FlashBudget budget_;
    Weariness weariness_;
    Time now_;                    // The player's.
    Time caught_up_;              // When no light was last left behind.
    Time crowded_until_[5] = {};  // For each picture, a second after it was turned down.
    Picture fullest_ = Picture::complete;
    bool shows_brief_ = false;
};

}  // namespace thwack::detail

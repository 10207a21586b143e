#pragma once

// Chooses what each frame shows of some lights that may lie over one another, so that no pixel passes the budget of
// changes. It takes the fullest picture that fits.

#include "weariness.hpp"

namespace thwack::detail {

/// `Picture` lists the choices: every row, all but blinks, the important ones, the urgent ones, or those that last.
THWACK_DETAIL_LAZY class FlashLimit {
public:
    /// Brings `on_show` as near as it may to `complete`. `upcoming` must hold the last frame's `complete`.
    constexpr void decide(Span<Light> lights, Duration elapsed) {
        weariness_.pass(now_, now_ + elapsed);
        now_ += elapsed;
        if (lights.count == 0) { return; }
        // What was turned down does not join in half way.
        bool gains = false;
        for (const Light& light : lights) {
            gains = gains || Course::of(light, Picture::upcoming, Picture::complete).gains();
        }
        if (gains) { fullest_ = Picture::complete; }
        const Picture offered = fullest_;
        for (Picture picture = fullest_; picture > Picture::lasting; picture = fullest_below(picture)) {
            if (Move::of(lights, picture, fullest_below(picture)).count == 0) { continue; }
            const bool is_spared = picture == Picture::complete && weariness_.is_tiring();
            if (!is_spared && step(lights, picture, false)) { return; }
            fullest_ = fullest_below(picture);
            crowded_until_[static_cast<int>(picture)] = now_ + 1_s;
            if (picture == Picture::urgent && gains) { urgent_awaited_until_ = now_ + 5_s; }
        }
        if (step(lights, Picture::lasting, false)) { return; }
        step(lights, Picture::lasting, true);
        // What is on show has only to wait for its fall.
        if (!gains) { fullest_ = offered; }
    }

private:
    static constexpr Picture fullest_below(Picture picture) {
        return static_cast<Picture>(static_cast<int>(picture) - 1);
    }

    /// Moves the lights to `wanted` if the budget allows, or with `only_under_way` those that begin no new course.
    THWACK_DETAIL_SHARED bool step(Span<Light> lights, Picture wanted, bool only_under_way) {
        bool begins_flash = false;
        bool begins_lines = false;
        for (Light& light : lights) {
            const Course course = Course::of(light, Picture::on_show, wanted);
            const bool is_new = !course.is_still() && !budget_.is_under_way(course, now_);
            const bool waits = is_new && only_under_way;
            light[Picture::upcoming] = light[waits ? Picture::on_show : wanted];
            const bool begins = is_new && !waits && course.gains();
            begins_flash = begins_flash || begins;
            begins_lines = begins_lines || (begins && light.layer == Layer::streak);
        }
        // Going back from something brief to what lasts may be a switch of colour.
        const bool is_ending = wanted == Picture::lasting && shows_brief_;
        const bool is_urgent = wanted <= Picture::urgent;
        if (begins_flash && !is_ending && !weariness_.allows(now_, is_urgent)) { return false; }

        // A blink, and what keeps being turned down, leave a flash for each picture that matters more. Speed lines
        // always leave one.
        const bool yields = wanted > Picture::urgent && now_ < urgent_awaited_until_;
        const int spared = greater(static_cast<int>(wanted) - static_cast<int>(Picture::important), yields ? 1 : 0);
        const bool is_crowded =
            yields || wanted == Picture::complete || now_ < crowded_until_[static_cast<int>(wanted)];
        const int most = most_changes - 2 * (is_crowded ? spared : lesser(spared, begins_lines ? 1 : 0));
        FlashBudget after = budget_;
        if (!after.pay(Move::of(lights, Picture::on_show, Picture::upcoming), now_, most)) { return false; }
        if (wanted != Picture::lasting && !has_way_out(lights, after, most)) { return false; }
        budget_ = after;
        if (begins_flash) { weariness_.note_flash(now_, is_urgent); }
        shows_brief_ = wanted != Picture::lasting;
        for (Light& light : lights) { light[Picture::on_show] = light[Picture::upcoming]; }
        return true;
    }

    /// Something brief shows only while there is room to end it soon, for what lasts to go on as it is going, and then
    /// to end what lasts on the actors, which may go at any time.
    [[nodiscard]] constexpr bool has_way_out(Span<Light> lights, FlashBudget budget, int most) const {
        const Time soon = now_ + 100_ms;
        Span<Light> on_actors{lights.first, 0};
        while (on_actors.count < lights.count && lights[on_actors.count].is_on_actor()) { ++on_actors.count; }
        Move onward = Move::of(lights, Picture::last_lasting, Picture::lasting);
        for (int& travel : onward.travel) { travel = 16; }
        return budget.pay(Move::of(lights, Picture::upcoming, Picture::lasting), soon, most) &&
               budget.pay(onward, soon, most) &&
               budget.pay(Move::of(on_actors, Picture::lasting, Picture::dark), soon, most);
    }

    FlashBudget budget_;
    Weariness weariness_;
    Time now_;                    // The player's.
    Time crowded_until_[6] = {};  // For each picture, a second after it was turned down.
    Time urgent_awaited_until_;   // After one was turned down.
    Picture fullest_ = Picture::complete;
    bool shows_brief_ = false;
};

}  // namespace thwack::detail

#pragma once

// Notices flashing that goes on. Xbox Accessibility Guideline 118 fails that below three flashes a second too, and
// gives no figures. These are those of IRIS, the analyser from Electronic Arts: two flashes a second, for four seconds
// of five.

#include "flash_budget.hpp"

namespace thwack::detail {

class Weariness {
public:
    /// Once for each frame, before anything begins in it.
    THWACK_DETAIL_LAZY constexpr void pass(Time before, Time now) {
        const Time calm_from = lesser(second_last_ + 1_s, now);
        for (i64 slot = greater(slot_of(before), slot_of(now) - slot_count); slot <= slot_of(now); ++slot) {
            const Time start = Time{} + slot_length * slot;
            const Duration busy = lesser(start + slot_length, calm_from) - greater(start, before);
            i32& own = busy_[slot % slot_count];
            const i32 kept = slot > slot_of(before) ? 0 : own;
            const i32 wanted = kept + static_cast<i32>(greater<i64>(busy.flicks(), 0));
            total_ += Duration::from_flicks(wanted - own);
            own = wanted;
        }
        // The flashes that have begun count for up to another second.
        if (total_ >= 2800_ms) { until_ = now + 1_s; }
    }

    /// Whether a flash may begin. While it is weary that is one a second, and what is urgent goes first. It stays so
    /// for as long as it has anything to turn down.
    constexpr bool allows(Time now, bool is_urgent) {
        const bool is_due = is_urgent ? now >= last_urgent_ + about_a_second
                                      : now >= last_ + FlashBudget::memory && now >= last_urgent_ + 2_s;
        if (now >= until_ || is_due) { return true; }
        until_ = now + 1_s;
        return false;
    }

    constexpr void note_flash(Time now, bool is_urgent) {
        second_last_ = last_;
        last_ = now;
        if (is_urgent) { last_urgent_ = now; }
    }

    /// Blinks stop from here on, to leave the rest for hits.
    [[nodiscard]] constexpr bool is_tiring() const { return total_ >= 1600_ms; }

private:
    static constexpr Duration about_a_second = 950_ms;  // What comes once a second may be drawn a frame early.
    static constexpr Duration slot_length = 100_ms;
    static constexpr int slot_count = 50;
    static constexpr Time long_ago = Time{} - 2_s;

    static constexpr i64 slot_of(Time time) { return time.since_start().flicks() / slot_length.flicks(); }

    i32 busy_[slot_count] = {};  // Flicks of each slot of time, in which two flashes had begun within a second.
    Duration total_;
    Time until_;
    // When flashes began.
    Time last_ = long_ago;
    Time second_last_ = long_ago;
    Time last_urgent_ = long_ago;
};

}  // namespace thwack::detail

#pragma once

// One placed actor as a presenter shows it. A freeze that comes late sets it back to the tick of the hit, so it is
// shown some ticks behind the state until it has caught up. Ticks are counted back from the state's, which is 0 ago.

#include "../feedback/scene.hpp"
#include "drawing.hpp"
#include "glide.hpp"

namespace thwack::detail {

class ShownBody {
public:
    constexpr ShownBody() = default;
    constexpr explicit ShownBody(const PlaceRow& row) : row_{row}, shown_{row.at} {}

    [[nodiscard]] THWACK_DETAIL_INLINE Id actor() const { return row_.actor; }
    /// How many ticks ago the one that it shows was.
    [[nodiscard]] THWACK_DETAIL_INLINE int delay() const { return delay_; }
    /// -1 ago is the next tick.
    [[nodiscard]] THWACK_DETAIL_INLINE bool was_paused(int ago) const { return (pauses() >> (ago + 1) & 1) != 0; }
    /// Bit n says that a pause was set off n ticks ago.
    [[nodiscard]] THWACK_DETAIL_INLINE u64 pause_starts() const { return pauses() & ~(pauses() >> 1); }

    /// First in each frame: takes the state's row, and goes on by as many ticks as the state has.
    THWACK_DETAIL_INLINE void follow(const PlaceRow& row, const Drawing& frame) {
        const int ticks = frame.ticks_passed();
        is_corrected_ = ticks < PlaceRow::trail_ticks &&
                        row.trail_bits() >> 4 * ticks != (row_.trail_bits() & 0xFFFFFFU >> 4 * ticks);
        has_jumped_ = row.since_jump != lesser(row_.since_jump + ticks, 255);
        const auto seen = static_cast<u32>(u64{row_.pauses} << lesser(ticks, 32));
        const Vec3 moved = row.at - row_.at;
        row_ = row;
        follow_motion(moved, ticks, frame.pixel);
        const Stops& stops = frame.instant.pace.stops;
        pauses_next_ = stops.holds.empty() ? stops.paused() : stops.paused(row.actor);
        longest_delay_ = lesser<int>(frame.longest_delay, row.since_jump);
        was_behind_ = delay_ > 0 || (was_behind_ && ticks == 0);
        last_shown_ = delay_ + ticks;
        if (was_behind_ || ((row.pauses ^ seen) & ~lowest(ticks)) != 0) { follow_pauses(seen, ticks); }
    }

    /// Then this, for a hit that has yet to be shown. If that froze it, it is not shown past the hit, or with
    /// `serves_pause` past the end of the freeze.
    constexpr void wait_for(int hit_ago, bool serves_pause) {
        if (hit_ago > longest_delay_ || !was_paused(hit_ago - 1)) { return; }
        while (serves_pause && hit_ago > 0 && was_paused(hit_ago - 1)) { --hit_ago; }
        delay_ = greater(delay_, hit_ago);
    }

    /// And last. False if it is drawn just where the state has it.
    THWACK_DETAIL_INLINE bool settle(const Drawing& frame, BodyShift& shift) {
        if (has_jumped_ || frame.is_stalled) { glide_ = {}; }
        if (delay_ > 0 || was_behind_) { return settle_behind(frame, shift); }
        shown_ = row_.at;
        if (is_corrected_ && !has_jumped_) { glide_.take(error_, frame); }
        const Vec3 offset = glide_.at(frame.now.moment);
        if (offset == Vec3{}) { return false; }
        shift = {row_.actor, row_.at, offset};
        return true;
    }

    [[nodiscard]] constexpr bool is_corrected() const { return is_corrected_; }

    /// Flicks by which what plays on its own clock must be behind the state, to freeze with it.
    [[nodiscard]] constexpr i64 time_behind(const Drawing& frame) const {
        if (delay_ == 0) { return 0; }
        const Instant& instant = frame.instant;
        const bool is_held = was_paused(delay_ - 1) && !pauses_next_;
        return time_in(delay_, frame) + (is_held ? instant.part_of(instant.pace.moving) : 0);
    }

    constexpr void move_origin(Vec3 origin) {
        rebase(row_.at, origin);
        rebase(shown_, origin);
    }

private:
    [[nodiscard]] THWACK_DETAIL_INLINE u64 pauses() const { return u64{row_.pauses} << 1 | (pauses_next_ ? 1U : 0U); }
    [[nodiscard]] static constexpr u64 lowest(int bits) { return (u64{1} << lesser(bits, 63)) - 1; }
    /// In how many of the last ticks it was free to move.
    [[nodiscard]] constexpr int moves_in(int ticks) const { return ticks - std::popcount(row_.pauses & lowest(ticks)); }

    /// The flicks that those gave it.
    [[nodiscard]] constexpr i64 time_in(int ticks, const Drawing& frame) const {
        i64 sum = 0;
        for (int ago = 0; ago < lesser(ticks, RecentSteps::room); ++ago) {
            sum += was_paused(ago) ? 0 : frame.steps.of(ago);
        }
        return sum;
    }

    /// A corrected frame cannot tell motion from error, so it takes the motion to be nearly what it was.
    THWACK_DETAIL_INLINE void follow_motion(Vec3 moved, int ticks, Fix pixel) {
        if (is_corrected_ && was_paused(0)) { step_ = {}; }
        error_ = is_corrected_ ? step_ * Fix{ticks} - moved : Vec3{};
        if (ticks == 0 || has_jumped_) { return; }
        const Vec3 measured = ticks == 1 ? moved : moved / Fix{ticks};
        if (!is_corrected_) {
            step_ = measured;
            return;
        }
        Vec3 change = measured - step_;
        for (int i = 0; i < 3; ++i) { axis(step_, i) += clamp(axis(change, i), -abs(pixel), abs(pixel)); }
    }

    /// `seen` has the pauses as the last frame knew them.
    THWACK_DETAIL_SHARED void follow_pauses(u32 seen, int ticks) {
        // A freeze that a correction only moved is owed nothing more.
        const u64 shown = lowest(longest_delay_) & ~lowest(last_shown_);
        int owed = std::popcount(row_.pauses & shown) - std::popcount(seen & shown);
        delay_ = last_shown_;
        if (owed > 0) {
            for (; owed > 0; ++delay_) { owed -= was_paused(delay_) ? 1 : 0; }
            return;
        }
        delay_ = lesser(delay_, longest_delay_ + ticks);
        for (int left = ticks; left > 0; --left) {
            --delay_;
            // It catches up only when no freeze lies ahead, so that a flurry keeps its spacing.
            if (delay_ >= left && (pauses() & lowest(delay_ + 2)) == 0) { --delay_; }
        }
        // Nor does a slow frame step over the beginning of one.
        const u64 passed = pause_starts() & lowest(lesser(last_shown_, longest_delay_ + 1)) & ~lowest(delay_);
        if (delay_ > 0 && passed != 0) { delay_ = bit_count(passed) - 1; }
    }

    /// It heads in a straight line for the next place that is known: that of its last freeze, or its present one.
    THWACK_DETAIL_SHARED bool settle_behind(const Drawing& frame, BodyShift& shift) {
        const int pause_ago = greater(std::countr_zero(pauses()) - 1, 0);
        const bool is_pause_next = pause_ago <= delay_;
        Vec3 goal = row_.at;
        if (is_pause_next && pause_ago > 0) {
            goal = row_.paused_at.beside(row_.at, frame.pixel);
            // That is rounded, and it may be there already.
            if (largest_axis(goal - shown_) <= abs(frame.pixel) / 8) { goal = shown_; }
        }
        const int moves_left = moves_in(delay_) - (is_pause_next ? moves_in(pause_ago) : 0);
        const int moves = greater(moves_in(last_shown_) - moves_in(delay_), 0);

        const bool is_held = moves == 0 && moves_left == 0;
        const bool is_misplaced = is_corrected_ || delay_ > last_shown_ || !was_behind_;
        const Vec3 jump = is_held ? (is_misplaced ? shown_ - goal : Vec3{}) : (is_pause_next ? Vec3{} : error_);
        if (!has_jumped_) { glide_.take(jump, frame); }
        const Vec3 from = has_jumped_ ? goal : shown_ - jump;
        shown_ = moves_left == 0 ? goal : blend(from, goal, fraction(moves, moves + moves_left));

        shift = {row_.actor, row_.at, shown_ - row_.at + glide_.at(frame.now.moment),
                 Duration::from_flicks(time_in(delay_, frame))};
        if (const int ticks = frame.ticks_passed(); ticks > 0) {
            const i64 time_shown = greater<i64>(time_in(last_shown_, frame) - time_in(delay_, frame), 0);
            gained_ = (shown_ - from) / Fix{ticks} - (was_paused(0) ? Vec3{} : step_);
            time_gained_ = Duration::from_flicks(time_shown / ticks - time_in(1, frame));
        }
        if (frame.interpolates) {
            shift.offset -= gained_ * (1_fx - frame.instant.alpha);
            shift.behind += time_gained_ * (1_fx - frame.instant.alpha);
        }
        return shift.offset != Vec3{} || shift.behind != Duration{};
    }

    PlaceRow row_;
    Vec3 step_;   // Its motion in a tick.
    Vec3 shown_;  // Before the glide.
    Glide glide_;
    // What it made up on the state in the last tick.
    Vec3 gained_;
    Duration time_gained_;
    int delay_ = 0;
    bool pauses_next_ = false;
    // For one frame.
    bool is_corrected_ = false;
    bool has_jumped_ = false;  // Or a correction has moved a jump, or taken one back.
    bool was_behind_ = false;
    int last_shown_ = 0;  // How many ticks ago.
    int longest_delay_ = 0;
    Vec3 error_;  // From where it is to where it was expected.
};

}  // namespace thwack::detail

#pragma once

// Where a placed actor is drawn: on its path, at the tick that its clock shows, and gliding there after a correction.

#include "../feedback/scene.hpp"
#include "glide.hpp"

namespace thwack::detail {

class ShownBody {
public:
    constexpr ShownBody() = default;
    constexpr explicit ShownBody(const PlaceRow& row) : row_{row}, shown_{row.at} {}

    /// First in each frame. True if a correction has changed where it was.
    /// It can tell only from the finished ticks that both rows remember. Any other correction passes for motion.
    THWACK_DETAIL_INLINE bool follow(const PlaceRow& row, const Drawing& frame) {
        const int ticks = frame.stride.ticks;
        is_corrected_ = row.contradicts(row_, ticks);
        has_jumped_ = row.since_jump != lesser(row_.since_jump + ticks, 255);
        const Vec3 moved = row.at - row_.at;
        row_ = row;
        last_step_ = step_;
        if (is_corrected_) {
            guess_motion(moved, ticks, frame.pixel);
        } else if (ticks > 0 && !has_jumped_) {
            step_ = ticks == 1 ? moved : moved / Fix{ticks};
        }
        return is_corrected_;
    }

    /// Once its clock is settled. False if it is drawn just as the state has it.
    THWACK_DETAIL_INLINE bool settle(const BodyClock& clock, const Drawing& frame, BodyShift& shift) {
        if (clock.delay() > 0 || clock.was_behind()) { return settle_behind(clock, frame, shift); }
        shown_ = row_.at;
        const Vec3 offset = glided(is_corrected_ ? error_ : Vec3{}, frame);
        if (offset == Vec3{}) { return false; }
        shift = {row_.actor, row_.at, offset};
        return true;
    }

    constexpr void move_origin(Vec3 origin) {
        rebase(row_.at, origin);
        rebase(shown_, origin);
    }

private:
    /// A corrected frame cannot tell motion from error, so it takes the motion to be nearly what it was.
    THWACK_DETAIL_SHARED void guess_motion(Vec3 moved, int ticks, Fix pixel) {
        if ((row_.pauses & 1) != 0) { step_ = {}; }
        error_ = step_ * Fix{ticks} - moved;
        if (ticks > 0 && !has_jumped_) { step_ += held_within(moved / Fix{ticks} - step_, abs(pixel)); }
    }

    [[nodiscard]] static constexpr Vec3 held_within(Vec3 v, Fix most) {
        return {clamp(v.x, -most, most), clamp(v.y, -most, most), clamp(v.z, -most, most)};
    }

    /// Takes up a jump that a correction has made, and returns what is left of all such.
    THWACK_DETAIL_INLINE Vec3 glided(Vec3 jump, const Drawing& frame) {
        if (has_jumped_ || frame.is_stalled) {
            glide_ = {};
        } else if (jump != Vec3{}) {
            glide_.take(jump, frame);
        }
        return glide_.at(frame.now.moment);
    }

    /// The next place that is known: that of its last freeze, or its present one. It heads there in a straight line.
    struct Leg {
        Vec3 goal;
        bool ends_in_freeze;
        int moves;       ///< The ticks of it that this frame covers.
        int moves_left;  ///< After those.
    };

    [[nodiscard]] constexpr Leg leg_of(const BodyClock& clock, Fix pixel) const {
        const int pause = clock.last_pause();
        const int moves_behind = clock.moves_in(clock.delay());
        Leg leg{row_.at, pause <= clock.delay(), greater(clock.moves_in(clock.last_shown()) - moves_behind, 0),
                moves_behind};
        if (leg.ends_in_freeze && pause > 0) {
            // It is rounded, and the body may be there already.
            const Vec3 rounded = row_.paused_at.beside(row_.at, pixel);
            leg.goal = largest_axis(rounded - shown_) <= abs(pixel) / 8 ? shown_ : rounded;
            leg.moves_left -= clock.moves_in(pause);
        }
        return leg;
    }

    /// Where the leg begins in this frame. That is where it was shown, unless a correction has put it elsewhere.
    [[nodiscard]] constexpr Vec3 start_of(const Leg& leg, const BodyClock& clock, Fix pixel) const {
        constexpr int pixels_in_a_move = 8;
        const int set_back = clock.delay() - clock.last_shown();
        if (has_jumped_) { return leg.goal; }
        if (leg.moves == 0 && leg.moves_left == 0) {
            return is_corrected_ || set_back > 0 || !clock.was_behind() ? leg.goal : shown_;
        }
        if (set_back > 0) {
            // The state has lost the place of any freeze but the last, so it retraces its own steps.
            const Vec3 retraced = shown_ - last_step_ * Fix{set_back};
            return leg.goal + held_within(retraced - leg.goal, abs(pixel) * (pixels_in_a_move * leg.moves_left));
        }
        return is_corrected_ && !leg.ends_in_freeze ? shown_ - error_ : shown_;
    }

    THWACK_DETAIL_SHARED bool settle_behind(const BodyClock& clock, const Drawing& frame, BodyShift& shift) {
        const Leg leg = leg_of(clock, frame.pixel);
        const Vec3 from = start_of(leg, clock, frame.pixel);
        const Vec3 glide = glided(shown_ - from, frame);
        // The way that it has come since its freeze tells its motion better than a guess.
        if (const int moves = clock.moves_in(clock.last_pause()); is_corrected_ && leg.ends_in_freeze && moves > 0) {
            step_ = (row_.at - leg.goal) / Fix{moves};
        }
        shown_ =
            leg.moves_left == 0 ? leg.goal : blend(from, leg.goal, fraction(leg.moves, leg.moves + leg.moves_left));

        const auto time_in = [&](int ticks) { return Duration::from_flicks(frame.steps.given_to(clock, ticks)); };
        shift = {row_.actor, row_.at, shown_ - row_.at + glide, time_in(clock.delay())};
        if (const int ticks = frame.stride.ticks; ticks > 0) {
            gained_ = (shown_ - from) / Fix{ticks} - (clock.was_paused(0) ? Vec3{} : step_);
            time_gained_ = greater(time_in(clock.last_shown()) - shift.behind, Duration{}) / ticks - time_in(1);
        }
        if (frame.interpolates) {
            shift.offset -= gained_ * (1_fx - frame.instant.alpha);
            shift.behind += time_gained_ * (1_fx - frame.instant.alpha);
        }
        return shift.offset != Vec3{} || shift.behind != Duration{};
    }

    PlaceRow row_;
    Vec3 step_;       // Its motion in a tick.
    Vec3 last_step_;  // The same, as the last frame had it.
    Vec3 shown_;      // Before the glide.
    Vec3 error_;      // In a corrected frame, from where it is to where it was expected.
    Glide glide_;
    // What it made up on the state in the last tick.
    Duration time_gained_;
    Vec3 gained_;
    bool is_corrected_ = false;
    bool has_jumped_ = false;  // Or a correction has moved a jump, or taken one back.
};

}  // namespace thwack::detail

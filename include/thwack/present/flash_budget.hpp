#pragma once

// Counts the changes of the picture in the last second.
//
// It knows neither what is drawn beneath a colour nor in what order, so it measures no luminance. Every rise or fall of
// an opacity and every switch of a colour, however small, is one of WCAG's transitions, general or red.

#include "../feedback/lights.hpp"

namespace thwack::detail {

/// WCAG 2.3.1 allows three flashes in any second, and a flash is two opposing changes.
inline constexpr int most_changes = 6;

/// One colour on one layer, rising or falling. To go on along a course is one change, however long it takes.
struct Course {
    enum class Way : u8 { still, up, down, mixed };

    Way way = Way::still;
    Layer layer = {};
    u32 rgb = 0;
    Id owner = {};  ///< Only for a layer whose true colour is the game's, and so may differ from one to the next.

    /// A switch of colour goes no one way.
    [[nodiscard]] static constexpr Course of(const Light& light, Picture from, Picture to) {
        const Color a = light[from];
        const Color b = light[to];
        if (a == b) { return {}; }
        const bool is_the_games = (light.is_on_actor() && light.layer != Layer::tint) || light.layer == Layer::glare;
        const bool switches = a.a != 0 && b.a != 0 && a.rgba() >> 8 != b.rgba() >> 8;
        return {switches ? Way::mixed : (b.a > a.a ? Way::up : Way::down), light.layer, (a.a != 0 ? a : b).rgba() >> 8,
                is_the_games ? light.owner : Id{}};
    }

    [[nodiscard]] constexpr bool is_still() const { return way == Way::still; }
    [[nodiscard]] constexpr bool is_slope() const { return way == Way::up || way == Way::down; }
    friend constexpr bool operator==(const Course&, const Course&) = default;
};

/// From one picture to another in one frame.
struct Move {
    Course course;
    int tinted = 0;  ///< The most opacity that a colour other than black or white gains or loses.

    THWACK_DETAIL_LAZY [[nodiscard]] THWACK_DETAIL_SHARED static Move of(Rows<Light> lights, Picture from, Picture to) {
        Move move;
        for (const Light& light : lights) {
            const Course own = Course::of(light, from, to);
            if (own.is_still()) { continue; }
            move.course = move.course.is_still() || move.course == own ? own : Course{Course::Way::mixed};
            const auto gap = static_cast<int>(magnitude(light[to].a - light[from].a));
            if (own.rgb != 0 && own.rgb != 0xFFFFFF) { move.tinted = greater(move.tinted, gap); }
        }
        return move;
    }
};

class FlashBudget {
public:
    /// Counts a move, or returns false if it would make more than `most` changes in a second.
    THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED bool pay(const Move& move, Time now, int most = most_changes) {
        if (move.course.is_still()) { return true; }
        const bool goes_on = move.course.is_slope() && move.course == course_ && now < expiry_[0];
        const int tinted = lesser((goes_on ? tinted_ : 0) + move.tinted, 255);
        const bool is_bent = goes_on && tinted > straight_stretch;
        if (!goes_on || is_bent != is_bent_) {
            if (now < expiry_[most - 1]) { return false; }
            for (int i = most_changes - 1; i > 0; --i) { expiry_[i] = expiry_[i - 1]; }
        }
        expiry_[0] = now + memory;
        if (is_bent) { expiry_[1] = expiry_[0]; }
        course_ = move.course;
        tinted_ = tinted;
        is_bent_ = is_bent;
        return true;
    }

    /// That of the last change.
    [[nodiscard]] constexpr Course course() const { return course_; }
    [[nodiscard]] constexpr bool has_at_least(int changes, Time now) const { return now < expiry_[changes - 1]; }
    [[nodiscard]] constexpr Duration since_last(Time now) const { return now - (expiry_[0] - memory); }

private:
    /// A twentieth over a second, since frames are not shown exactly when they are timed.
    static constexpr Duration memory = 1050_ms;
    /// A blend to any colour but black or white can be darkest, or reddest, in its middle, and then counts twice. A
    /// test shows that a stretch of no more than this cannot hold a transition each way.
    static constexpr int straight_stretch = 96;

    Time expiry_[most_changes] = {};  // When each change stops counting, the latest first.
    Course course_;
    int tinted_ = 0;  // Along that course so far.
    bool is_bent_ = false;
};

/// Notices flashing that goes on. Xbox Accessibility Guideline 118 fails that below three flashes a second too, and
/// gives no figures. These are those of IRIS, the analyser from Electronic Arts: four changes a second, for four
/// seconds of five.
class Weariness {
public:
    /// What may have been in the last second, for anything to begin while it is weary.
    static constexpr int most_changes = 2;

    /// Once for each frame, before it changes anything.
    THWACK_DETAIL_LAZY constexpr void note(const FlashBudget& budget, Time before, Time now) {
        const i64 last = slot_of(now);
        for (i64 slot = greater(slot_of(before), last - slots); slot <= last; ++slot) {
            const Time start = greater(before, Time{} + slot_length * slot);
            busy_ = (slot > slot_of(before) ? busy_ << 1 : busy_) | (budget.has_at_least(4, start) ? 1U : 0U);
        }
        // The changes that have been made count for another second.
        if (busy_slots() >= 29) { prolong(now); }
    }

    [[nodiscard]] constexpr bool is_weary(Time now) const { return now < until_; }
    /// Blinks stop from here on, to leave the rest for hits.
    [[nodiscard]] constexpr bool is_tiring() const { return busy_slots() >= 10; }
    /// It lasts for as long as it has anything to turn down.
    constexpr void prolong(Time now) { until_ = now + 1_s; }

private:
    static constexpr Duration slot_length = 100_ms;
    static constexpr int slots = 50;

    [[nodiscard]] constexpr int busy_slots() const { return std::popcount(busy_ << (64 - slots)); }
    static constexpr i64 slot_of(Time time) { return time.since_start().flicks() / slot_length.flicks(); }

    u64 busy_ = 0;  // A bit for each slot of time, with the latest lowest.
    Time until_;
};

}  // namespace thwack::detail

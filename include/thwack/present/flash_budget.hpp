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
    enum class Way : u8 { still, up, down, switches };

    Way way = Way::still;
    Layer layer = {};
    u32 rgb = 0;
    Id owner = {};  ///< Only for a layer whose true colour is the game's, and so may differ from one to the next.

    [[nodiscard]] static constexpr Course of(const Light& light, Picture from, Picture to) {
        const Color a = light[from];
        const Color b = light[to];
        if (a == b) { return {}; }
        const bool is_the_games = (light.is_on_actor() && light.layer != Layer::tint) || light.layer == Layer::glare;
        const bool switches = a.a != 0 && b.a != 0 && a.rgba() >> 8 != b.rgba() >> 8;
        return {switches ? Way::switches : (b.a > a.a ? Way::up : Way::down), light.layer,
                (a.a != 0 ? a : b).rgba() >> 8, is_the_games ? light.owner : Id{}};
    }

    [[nodiscard]] constexpr bool is_still() const { return way == Way::still; }
    [[nodiscard]] constexpr bool gains() const { return way == Way::up || way == Way::switches; }
    /// A blend to any colour but black or white can be darkest, or reddest, in its middle. A test shows that one to a
    /// red cannot hold a transition each way up to this opacity.
    [[nodiscard]] constexpr bool may_bend(int opacity) const {
        const bool is_red = (rgb >> 8 & 0xFF) <= 64 && (rgb & 0xFF) <= 64;
        return rgb != 0 && rgb != 0xFFFFFF && (!is_red || opacity > 168);
    }
    friend constexpr bool operator==(const Course&, const Course&) = default;
};

/// From one picture to another in one frame.
struct Move {
    static constexpr int room = 8;

    Course courses[room];
    int travel[room] = {};  ///< The most opacity that a light gains or loses along each.
    bool may_bend[room] = {};
    int count = 0;
    bool has_more = false;

    THWACK_DETAIL_LAZY [[nodiscard]] THWACK_DETAIL_SHARED static Move of(Span<Light> lights, Picture from, Picture to) {
        Move move;
        for (const Light& light : lights) {
            const Course own = Course::of(light, from, to);
            if (own.is_still()) { continue; }
            int i = 0;
            while (i < move.count && move.courses[i] != own) { ++i; }
            move.has_more = move.has_more || i == room;
            if (i == room) { continue; }
            move.count = greater(move.count, i + 1);
            move.courses[i] = own;
            move.may_bend[i] = move.may_bend[i] || own.may_bend(greater(light[to].a, light[from].a));
            const auto gap = static_cast<int>(magnitude(light[to].a - light[from].a));
            move.travel[i] = own.way == Course::Way::switches ? 255 : greater(move.travel[i], gap);
        }
        return move;
    }
};

/// Watches what share of the motion is one course's, beside those that began before it. Two courses may pull a pixel
/// opposite ways, and then the pixel can turn each time that this share does.
class Rivalry {
public:
    /// True if the share has turned.
    constexpr bool note(int own, int older) {
        own_ += own;
        older_ += older;
        // Enough to measure, or nearly enough for the older ones to make a transition alone.
        if (own_ + older_ < 16 && (own_ > 0 || older_ < 7)) { return false; }
        const int share = 100 * own_ / (own_ + older_);
        own_ = older_ = 0;
        const bool has_turned = is_behind_ ? share - extreme_ >= 25 : extreme_ - share >= 25;
        is_behind_ = is_behind_ != has_turned;
        extreme_ = has_turned ? share : (is_behind_ ? lesser(extreme_, share) : greater(extreme_, share));
        return has_turned;
    }

    [[nodiscard]] constexpr bool is_behind() const { return is_behind_; }

private:
    int own_ = 0;
    int older_ = 0;
    int extreme_ = 0;
    bool is_behind_ = false;
};

class FlashBudget {
public:
    /// A twentieth over a second, since frames are not shown exactly when they are timed.
    static constexpr Duration memory = 1050_ms;

    /// Counts a move. If that makes more than `most` changes in a second it returns false, and is of no further use.
    THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED bool pay(const Move& move, Time now, int most = most_changes) {
        keep([now](const Run& run) { return now < run.expiry; });
        const int before = total();
        bool goes_on[Move::room] = {};
        int older = 0;
        for (Run& run : runs()) {
            int own = 0;
            for (int i = 0; i < move.count; ++i) {
                if (!run.is_continued_by(move.courses[i])) { continue; }
                goes_on[i] = true;
                own = move.travel[i];
                run.may_bend = run.may_bend || move.may_bend[i];
                if (!run.is_shared) { leave_company(run); }
                run.go_on(own, now);
            }
            if (run.is_open) { run.note_rivals(own, older); }
            older += own;
        }
        // All that begin in one frame are one change.
        bool is_paid = false;
        for (int i = 0; i < move.count; ++i) {
            if (goes_on[i]) { continue; }
            if (!begin(move, i, older, now, is_paid)) { return false; }
            is_paid = true;
        }
        if (move.has_more && !is_paid && !begin({.courses = {{Course::Way::switches}}}, 0, 0, now, false)) {
            return false;
        }
        return total() <= greater(most, before);
    }

    [[nodiscard]] constexpr bool is_under_way(const Course& course, Time now) const {
        bool found = false;
        for (int i = 0; i < count_; ++i) {
            found = found || (runs_[i].is_continued_by(course) && now < runs_[i].expiry);
        }
        return found;
    }

private:
    /// A run that may bend counts twice. A test shows that no stretch of this much can hold a transition each way.
    static constexpr int straight_stretch = 96;

    /// A course that has moved in the last second.
    struct Run {
        Course course;
        Time expiry;
        Rivalry rivalry = {};
        int travel = 0;
        int turns = 0;           ///< Against older runs.
        bool is_open = true;     ///< Its layer has taken no other course since.
        bool is_shared = false;  ///< It has moved only once, with another that counts for both.
        bool may_bend = false;
        bool is_bent = false;
        bool is_a_return = false;   ///< It undoes the last run, which an older one had overtaken.
        bool has_returned = false;  ///< It is that run.

        [[nodiscard]] constexpr bool is_continued_by(const Course& other) const {
            return is_open && course == other && course.way != Course::Way::switches;
        }
        constexpr void go_on(int more, Time now) {
            travel += more;
            expiry = now + memory;
            is_shared = false;
            is_bent = may_bend && travel > straight_stretch;
        }
        constexpr void note_rivals(int own, int older) { turns += rivalry.note(own, older) ? 1 : 0; }
        [[nodiscard]] constexpr int changes() const {
            // Of a there and back, one goes the way of the older run, which so turns no more for having overtaken them.
            const bool is_let_off = has_returned || (is_a_return && turns == 1);
            return (is_shared ? 0 : 1) + (is_bent ? 1 : 0) + turns - (is_let_off ? 1 : 0);
        }
    };

    constexpr Span<Run> runs() { return {runs_, count_}; }

    constexpr void keep(auto stays) {
        int kept = 0;
        for (const Run& run : runs()) {
            if (stays(run)) { runs_[kept++] = run; }
        }
        count_ = kept;
    }

    [[nodiscard]] constexpr int total() const {
        int sum = 0;
        for (int i = 0; i < count_; ++i) { sum += runs_[i].changes(); }
        return sum;
    }

    /// For a run that goes on. The change that it shared with others in its first frame is now theirs.
    constexpr void leave_company(const Run& leaver) {
        for (Run& run : runs()) {
            if (run.is_shared && run.expiry == leaver.expiry) {
                run.is_shared = false;
                return;
            }
        }
    }

    /// False if there is no room to count it.
    constexpr bool begin(const Move& move, int index, int older, Time now, bool is_shared) {
        const Course& course = move.courses[index];
        Run made{.course = course,
                 .expiry = now + memory,
                 .travel = move.travel[index],
                 .is_shared = is_shared,
                 .may_bend = move.may_bend[index]};
        for (Run& run : runs()) {
            if (!run.is_open || run.course.layer != course.layer || run.course.owner != course.owner) { continue; }
            run.is_open = false;
            const bool is_latest = &run + 1 == runs().end();
            made.is_a_return = is_latest && course.way != Course::Way::switches && run.course.rgb == course.rgb &&
                               run.rivalry.is_behind() && !run.is_a_return;
            run.has_returned = made.is_a_return;
        }
        made.note_rivals(made.travel, older);
        if (count_ == room) {
            keep([](const Run& run) { return run.is_open || run.changes() > 0; });
        }
        if (count_ == room) { return is_shared; }
        runs_[count_++] = made;
        return true;
    }

    static constexpr int room = most_changes + Move::room;

    Run runs_[room];
    int count_ = 0;
};

}  // namespace thwack::detail

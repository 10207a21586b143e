#pragma once

// One row as a presenter remembers it: whether this player has seen it begin, how far behind the state it runs,
// and what has become of it.

#include "../feedback/core.hpp"
#include "drawing.hpp"
#include "glide.hpp"

namespace thwack::detail {

/// Leaves a share of a row, as it is at the age that is drawn.
constexpr void weaken(Effect& row, Fix share, i64 age, const Rows<CurveRow>& curves) {
    // A straight fall that passes through the wanted level at this age serves every channel.
    const i64 level = bounded<i64>(mul_q30(level_of(row, age, curves), to_q30(share)), 0, one_q30);
    row.rise = 0;
    row.fall = flicks_per_second;
    row.ease = Ease::linear;
    row.shaping = 0;
    row.life.length = age + mul_q30(row.fall, level);
}
constexpr void weaken(BurstRow& row, Fix share) {
    row.color.a = faded(row.color, share).a;
    row.end_color.a = faded(row.end_color, share).a;
}
constexpr void weaken(PopupRow& row, Fix share) { row.color = faded(row.color, share); }
enum class Showing : u8 {
    waiting,  ///< For its delay, or to be confirmed.
    queued,   ///< For its turn, which is usually in the same frame.
    begun,
    never,  ///< It came too late, or has been shown under another name.
};

/// Why a row is no longer in the state.
enum class Absence : u8 {
    none,
    over,      ///< It had ended there. Shown late, it plays itself out.
    evicted,   ///< A full table lost it in the middle.
    undone,    ///< By a correction.
    replaced,  ///< By the row that a correction moved it to.
};

constexpr Vec3 place_in_world(const BurstRow& row) { return row.at; }
constexpr Vec3 place_in_world(const PopupRow& row) { return row.from; }

template <class Row>
concept InWorld = requires(const Row& row) { place_in_world(row); };

struct NoGlide {};

/// How a row is shown, apart from the row. This is what a row that a correction moved takes over.
template <Plain Row>
struct Progress {
    i64 behind = 0;  ///< Flicks by which it is shown after the state's time, or before it if negative.
    u32 seed = 0;    ///< What it began with. A correction may give it another.
    Showing showing = Showing::waiting;
    bool began_cut = false;       ///< A `stop`, `forget` or `reset` had ended it before it could be drawn.
    bool may_start_over = false;  ///< If it is late, it is shown from its first frame.
    std::conditional_t<InWorld<Row>, Glide, NoGlide> glide = {};

    /// What `behind` must be for the picture to go on as it was, when the state gives another age than `expected`.
    [[nodiscard]] constexpr i64 for_age(i64 age, i64 expected) const {
        return bounded(behind + (age - expected), -longest_time / 2, longest_time / 2);
    }
};

template <Plain Row>
struct ShownRow {
    Row row = {};  ///< As the state last had it, but with the age that it would have now.
    Progress<Row> progress = {};
    Absence absence = Absence::none;
    bool is_matched = false;  ///< In this update.
    bool is_movable = false;  ///< It went while a correction could move it, and is still awaited.
    i64 last_tick = 0;        ///< At which it was last known to have happened.
    i64 missed_at = 0;        ///< The tick at which it was first absent.
    Time last_seen = {};

    [[nodiscard]] THWACK_DETAIL_INLINE u64 order() const { return row.life.order(); }
    [[nodiscard]] THWACK_DETAIL_INLINE bool is_part_of_same_event(const Row& other) const {
        return row.life.origin.event == other.life.origin.event && is_same_part(row, other);
    }

    /// Whether a View of the state would show it just as the presenter does.
    [[nodiscard]] THWACK_DETAIL_INLINE bool is_plain(const Drawing& frame) const {
        if (progress.showing == Showing::begun) { return progress.behind == 0 && !is_displaced(frame); }
        return frame.instant.age(row.life, row.clock) < 0;
    }

    /// Takes the state's row. One that a correction has made younger goes on from where it was.
    THWACK_DETAIL_INLINE void follow(const Row& current, const Drawing& frame) {
        if (progress.began_cut && current.life.length > 0) { progress = {}; }  // A correction took the cut back.
        if (current.life.age < row.life.age && goes_on_when_set_back(current, frame)) {
            progress.behind =
                progress.for_age(current.life.age, row.life.age + frame.passed(row.life.ticker(row.clock)));
        }
        if (frame.has_moved_bodies && progress.showing == Showing::begun) { glide_to(current, frame, progress); }
        row = current;
        absence = Absence::none;
        if (progress.showing == Showing::waiting) { try_to_queue(frame); }
    }

    THWACK_DETAIL_SHARED void try_to_queue(const Drawing& frame) {
        const Life& life = row.life;
        const Origin& origin = life.origin;
        const bool may_be_called_off = life.age < 0 && frame.now.confirmed < frame.now.tick;
        if (frame.instant.age(life, row.clock) < 0 ||
            (origin.confirmed_only && (may_be_called_off || !frame.now.is_final(life, frame.step())))) {
            return;
        }
        progress.showing = Showing::queued;
        if (origin.late == Late::drop && !origin.confirmed_only && life.age > frame.tolerance.flicks() &&
            can_be_late() && is_missed(frame)) {
            if (life.length == longest_time) { return; }  // Or it would be missing for good.
            progress.showing = Showing::never;
            ++frame.counts.too_late;
        } else {
            progress.may_start_over = origin.late != Late::seek && life.age <= origin.patience() && can_be_late();
        }
    }

    /// For one that is queued. `target` is its owner, if that is an actor.
    THWACK_DETAIL_SHARED void try_to_begin(const Drawing& frame, OptionalId target) {
        const Life& life = row.life;
        if (progress.may_start_over && frame.hits.is_early(frame.landing_of(life, row.clock), source(), target)) {
            return;
        }
        progress.showing = Showing::begun;
        progress.began_cut = life.length == 0;
        if constexpr (requires { row.seed; }) { progress.seed = row.seed; }
        if (!progress.may_start_over || !can_be_late() || !is_missed(frame)) { return; }
        // It begins as if it had been played in this tick, unless the alpha alone would take it past its end.
        const i64 drawn_age = frame.instant.age(life, row.clock);
        const bool is_briefer_than_alpha = life.length > 0 && drawn_age - life.age >= life.length;
        progress.behind = is_briefer_than_alpha ? drawn_age : life.age;
        ++frame.counts.late;
    }

    /// What runs on an actor's clock freezes with its body, which is that many flicks behind.
    constexpr void stay_behind(i64 flicks, const Drawing& frame) {
        if (row.clock != Clock::actor || row.life.is_endless() || !is_shown_whole() || !can_be_late()) { return; }
        progress.behind = greater(progress.behind, lesser(flicks, frame.instant.age(row.life, row.clock)));
    }

    /// For the first frame in which the state lacks it. `age` is what it would have by now. A table that has not been
    /// crowded loses a row early only to a correction.
    constexpr void miss(const Drawing& frame, bool is_crowded, i64 age) {
        Life aged = row.life;
        aged.age += frame.real_passed();
        const bool is_untimely = !frame.before.is_final(row.life, frame.step()) && can_be_late() && aged.is_kept();
        absence = age < row.life.length ? Absence::evicted : Absence::over;
        is_movable = is_untimely && progress.showing == Showing::begun;
        missed_at = frame.now.tick;
        last_tick = frame.before.tick;
        last_seen = frame.before.moment;
        if (is_untimely && (!is_crowded || is_corrected(frame))) {
            undo(frame);
        } else if (progress.showing == Showing::waiting && row.life.origin.confirmed_only && can_be_late()) {
            ++frame.counts.too_late;
        }
    }

    /// For each later frame. A correction may yet take back the play of a row that a crowd pushed out.
    constexpr void miss_again(const Drawing& frame) {
        if (!is_movable || absence == Absence::undone || !is_corrected(frame)) { return; }
        // One that was playing out eases out, and one that had gone stays gone.
        last_seen = absence == Absence::over ? frame.before.moment : frame.now.moment - undo_time;
        undo(frame);
    }

    /// Another entry has taken its place, or its actor has gone.
    constexpr void retire() {
        progress.showing = Showing::never;
        absence = Absence::replaced;
        is_movable = false;
    }

    /// After each frame's arrivals, for a row that is still absent.
    constexpr void go_on_waiting(const Drawing& frame) {
        if (absence == Absence::undone) {
            is_movable = is_movable && frame.patience.awaits(row.life.origin.whole_tick(last_tick), last_tick);
        } else {
            is_movable = is_movable && !frame.now.is_final(row.life, frame.step());
            last_tick = frame.now.tick;
        }
    }

    static constexpr u32 ranks = 2 * priority_count + 1;

    /// Its claim to the room that a presenter has for absent rows.
    [[nodiscard]] constexpr u32 rank() const {
        const bool is_playing_out =
            is_yet_to_play() || (absence == Absence::over && row.life.age - progress.behind < row.life.length);
        if (is_matched || !(is_movable || is_playing_out)) { return 0; }
        return 2 * static_cast<u32>(held_priority(row.priority)) +
               (absence == Absence::undone || is_playing_out ? 2 : 1);
    }

    /// Whether it has ended in the state while it waits for its turn.
    [[nodiscard]] constexpr bool is_yet_to_play() const {
        return absence == Absence::over && progress.showing == Showing::queued;
    }

    /// Whether an absent row may come back, as it was or moved.
    [[nodiscard]] constexpr bool may_return(const Drawing& frame) const {
        return progress.showing == Showing::begun && (is_movable || frame.now.confirmed < missed_at);
    }

    /// In ticks, how far this would have moved to become `arrival`, or -1 if it cannot have.
    [[nodiscard]] constexpr i64 distance_to(const Row& arrival, const Drawing& frame, OptionalId target) const {
        if (!is_movable || absence != Absence::undone || row.life.owner != arrival.life.owner ||
            !is_part_of_same_event(arrival)) {
            return -1;
        }
        const Origin& origin = arrival.life.origin;
        const auto later = static_cast<std::int16_t>(origin.tick - row.life.origin.tick);
        if (const i64 to = origin.whole_tick(frame.now.tick);
            !frame.hits.takes_as_moved(to - later, to, frame.patience.hold, source(), target)) {
            return -1;
        }
        const auto distance = static_cast<i64>(magnitude(later));
        bool is_near = distance <= frame.patience.reach;
        if constexpr (requires { row.at.x; }) { is_near = is_near && is_near_place(row.at, arrival.at, frame.pixel); }
        return origin.is_keyed() || is_near ? distance : -1;
    }

    /// For `arrival`, which is this row moved. It goes on from where this is, unless this has eased out and
    /// little of it is left.
    [[nodiscard]] constexpr Progress<Row> moved_to(const Row& arrival, const Drawing& frame) const {
        constexpr Duration worth_resuming = 250_ms;
        const i64 left = arrival.life.length - (row.life.age - progress.behind);
        const bool is_done = share(frame) == Fix{} && left < worth_resuming.flicks() && !is_receipt(arrival);
        Progress<Row> taken_over{.behind = progress.for_age(arrival.life.age, row.life.age),
                                 .seed = progress.seed,
                                 .showing = is_done ? Showing::never : Showing::begun,
                                 .glide = progress.glide};
        glide_to(arrival, frame, taken_over);
        return taken_over;
    }

    /// Fills in the row that a View is to read. False if there is nothing to draw.
    [[nodiscard]] constexpr bool draw(const Drawing& frame, Row& drawn) const {
        drawn = row;
        if constexpr (std::same_as<Row, Effect>) {
            if (is_receipt(row)) { return false; }
        }
        if constexpr (requires { row.follows; }) {
            // The correction that took it may have taken its actor too, and the game would have nowhere to draw it.
            if (row.follows && absence != Absence::none) { return false; }
        }
        // What is stopped winds down no sooner than it does in the state.
        if (progress.behind < 0 && is_winding_down()) {
            drawn.life.length = lesser(row.life.length - progress.behind, longest_time - 1);
        }
        if constexpr (requires { row.seed; }) {
            if (progress.behind != 0 || InWorld<Row>) { drawn.seed = static_cast<decltype(row.seed)>(progress.seed); }
        }
        if constexpr (InWorld<Row>) { rebase(drawn, -progress.glide.at(frame.now.moment)); }
        drawn.life.age -= progress.behind;
        // A stream that is shown late still comes from where its source is now.
        if constexpr (std::same_as<Row, BurstRow>) { drawn.path.bring_forward(progress.behind); }
        const Fix left = share(frame);
        if (left == Fix{} || drawn.life.is_spent()) { return false; }
        if (left < 1_fx) {
            const i64 age = frame.instant.age(drawn.life, drawn.clock);
            if (!drawn.life.shows(age)) { return false; }
            if constexpr (std::same_as<Row, Effect>) {
                weaken(drawn, left, age, frame.curves);
            } else {
                weaken(drawn, left);
            }
        }
        return true;
    }

    [[nodiscard]] constexpr i64 shown_age(const Drawing& frame) const {
        return frame.instant.age(row.life, row.clock) - progress.behind;
    }
    [[nodiscard]] constexpr bool is_taken_back() const {
        return absence == Absence::undone || absence == Absence::replaced;
    }
    [[nodiscard]] constexpr bool is_shown_whole() const {
        return progress.showing == Showing::begun && (absence == Absence::none || absence == Absence::over);
    }

    /// How much of it shows, 0 to 1.
    [[nodiscard]] constexpr Fix share(const Drawing& frame) const {
        if (is_shown_whole()) { return 1_fx; }
        const bool is_easing_out =
            progress.showing == Showing::begun && absence == Absence::undone && !frame.is_stalled;
        return is_easing_out ? unit_range(1_fx - (frame.now.moment - last_seen) / undo_time) : Fix{};
    }

    /// Whether it is an addition of trauma that still sets this player's level apart from the state's.
    [[nodiscard]] constexpr bool changes_trauma(const Drawing& frame) const {
        // With little or no decay there is no telling what the game has taken away since.
        constexpr Duration longest = 10_s;
        if (!is_receipt(row) || shown_age(frame) >= longest.flicks()) { return false; }
        if (is_taken_back()) { return share(frame) > Fix{}; }
        const i64 younger_age = shown_age(frame) + lesser<i64>(progress.behind, 0);
        return !is_plain(frame) && decayed(1_fx, younger_age, frame.trauma_decay) > Fix{};
    }

private:
    [[nodiscard]] constexpr OptionalId source() const {
        return row.life.has_source ? OptionalId{row.life.source} : OptionalId{};
    }

    [[nodiscard]] constexpr bool is_missed(const Drawing& frame) const {
        // A tick's length varies by a flick at some rates.
        return row.life.age >= frame.step() - 1 ||
               (row.life.length > 0 && frame.instant.age(row.life, row.clock) >= row.life.length);
    }

    /// Whether it is not yet where the state has it, or its particles went other ways.
    [[nodiscard]] THWACK_DETAIL_INLINE bool is_displaced([[maybe_unused]] const Drawing& frame) const {
        bool found = false;
        if constexpr (std::same_as<Row, BurstRow>) { found = progress.seed != row.seed; }
        if constexpr (InWorld<Row>) { found = found || progress.glide.at(frame.now.moment) != Vec3{}; }
        return found;
    }

    /// For `corrected`, which is this row at another place. One that has a path takes its particles along that.
    constexpr void glide_to([[maybe_unused]] const Row& corrected, [[maybe_unused]] const Drawing& frame,
                            [[maybe_unused]] Progress<Row>& gliding) const {
        if constexpr (std::same_as<Row, BurstRow>) {
            if (corrected.path.count > 0) { return; }
        }
        if constexpr (InWorld<Row>) {
            if (!is_near_place(place_in_world(row), place_in_world(corrected), frame.pixel)) { return; }
            gliding.glide.take(place_in_world(row) - place_in_world(corrected), frame);
        }
    }

    [[nodiscard]] constexpr bool is_corrected(const Drawing& frame) const {
        return frame.sequel.changes.touch(row.life.origin, frame.before.tick);
    }

    constexpr void undo(const Drawing& frame) {
        absence = Absence::undone;
        frame.counts.undone += is_movable ? 1 : 0;
    }

    /// A receipt is the row that an addition of trauma leaves, only to say when it was made.
    [[nodiscard]] static constexpr bool is_receipt(const Row& some) {
        if constexpr (std::same_as<Row, Effect>) { return is_trauma_receipt(some); }
        return false;
    }

    [[nodiscard]] constexpr bool is_winding_down() const {
        if constexpr (std::same_as<Row, Effect>) { return row.stopped; }
        if constexpr (std::same_as<Row, BurstRow>) {
            return row.is_stream && row.life.length > 0 && row.life.length < longest_time;
        }
        return false;
    }

    /// Not so an actor's level of trauma, which is no event, nor a row that was stopped.
    [[nodiscard]] constexpr bool can_be_late() const {
        return row.life.handle != 0 && (row.life.length > 0 || is_receipt(row));
    }

    [[nodiscard]] constexpr bool goes_on_when_set_back(const Row& current, const Drawing& frame) const {
        return progress.showing == Showing::begun && frame.may_be_corrected() && current.life.length > 0 &&
               can_be_late();
    }
};

}  // namespace thwack::detail

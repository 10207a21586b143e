#pragma once

// How long an effect lasts, on which clock, and whose it is.

#include "../base/id.hpp"
#include "origin.hpp"
#include "priority.hpp"
#include "seats.hpp"
#include "table.hpp"

namespace thwack {

/// The time that an effect runs on.
enum class Clock : std::uint8_t {
    real,   ///< Never stops or slows.
    world,  ///< Stops in a world pause or a super freeze, and slows in slow motion.
    actor,  ///< As its actor moves: `dt(actor)`. An effect with no actor uses the world's clock.
};

namespace detail {

constexpr const char* names_of(Tag<Clock> /*unused*/) { return "real world actor"; }

/// About 103 years. The clock stops there, and no age or length passes it, so sums of a few cannot overflow.
inline constexpr i64 longest_time = i64{1} << 61;

constexpr i64 held_flicks(Duration duration) { return bounded<i64>(duration.flicks(), 0, longest_time); }
constexpr bool is_time(i64 flicks) { return flicks >= 0 && flicks <= longest_time; }
constexpr Clock without_actor(Clock clock) { return clock == Clock::real ? Clock::real : Clock::world; }

constexpr Clock clock_for(OptionalId actor, Clock clock) {
    return actor.given && clock == Clock::actor ? clock : without_actor(clock);
}

/// The fastest that the world may run, as a multiple of real time.
inline constexpr int fastest_scale = 4;

/// What a row's delay counts on. A save of release 1 has rows that wait on the clock that they run on.
enum class Wait : u8 { own, real, world, source };
constexpr const char* names_of(Tag<Wait> /*unused*/) { return "own real world source"; }
constexpr Wait wait_on(Clock clock) { return static_cast<Wait>(static_cast<u8>(lesser(clock, Clock::actor)) + 1); }

/// Whether another round follows.
enum class Repeats : u8 { no, counted, until_stopped };
constexpr const char* names_of(Tag<Repeats> /*unused*/) { return "no counted until_stopped"; }

/// A clock, and the actor whose it may be.
struct Ticker {
    Clock clock;
    Id actor;
};

/// From 0 within a listener's inner radius to 255 out of range, for the share of a strength that reaches it.
constexpr u8 remoteness_of(Fix reach) { return static_cast<u8>(255 - (reach.raw() * 255 + 65535) / 65536); }

/// How far along an effect is. It counts its own clock's time, so no clock need be stored for an actor.
///
/// A row that is over is spent. It lingers for its origin's patience, in case a presenter has yet to show it, or is
/// showing it late when `forget` cuts it. Nothing else sees it, and a full table loses it first unless its priority is
/// high.
struct Life {
    i64 age = 0;     ///< Flicks. Below zero while it is delayed.
    i64 length = 0;  ///< Flicks. `longest_time` until it is stopped.
    Id owner = {};   ///< An actor, a camera or a player, by table.
    u32 handle = 0;  ///< Of the play that it belongs to, or 0.
    Origin origin = {};
    // What it takes from its play.
    Fix boost = {};     ///< Its strength less 1, after distance. Its sizes are stored at a strength of 1.
    Id source = {};     ///< The actor that began the play.
    u16 round = 0;      ///< Of a repeat, from 0.
    u8 part = 0;        ///< Which of a sequence's beats.
    u8 remoteness = 0;  ///< From the nearest listener.
    Wait waits_on = Wait::own;
    Repeats repeats = Repeats::no;  ///< It is the last row so far of a repeat. Once it begins, the next is added.
    bool has_source = false;
    bool outlasts_reset = false;

    [[nodiscard]] static constexpr Life of(Duration delay, Duration duration, Id who, u32 playing, Origin from = {}) {
        return {-held_flicks(delay), held_flicks(duration), who, playing, from};
    }

    [[nodiscard]] THWACK_DETAIL_INLINE Fix strength() const { return boost + 1_fx; }
    [[nodiscard]] THWACK_DETAIL_INLINE bool is_silent() const { return boost.raw() <= -65536; }
    [[nodiscard]] THWACK_DETAIL_INLINE bool is_out_of_range() const { return remoteness == 255 && is_silent(); }
    constexpr void set_strength(Fix wanted, u8 how_remote) {
        boost = wanted - 1_fx;
        remoteness = how_remote;
    }

    /// What its age counts on now, if it runs on `clock`.
    [[nodiscard]] THWACK_DETAIL_INLINE Ticker ticker(Clock clock) const {
        if (age >= 0 || waits_on == Wait::own) [[likely]] { return {clock, owner}; }
        return {static_cast<Clock>(static_cast<u8>(waits_on) - 1), source};
    }

    [[nodiscard]] THWACK_DETAIL_INLINE bool is_due_to_repeat() const { return repeats != Repeats::no && age >= 0; }
    /// A burst whose particles never die has half of the longest time, and then the time of its births.
    [[nodiscard]] constexpr bool is_endless() const { return length >= longest_time / 2; }
    [[nodiscard]] constexpr bool has_no_end() const { return is_endless() || repeats == Repeats::until_stopped; }
    [[nodiscard]] constexpr bool is_from(Id actor) const { return has_source && source == actor; }
    /// For a source that has gone.
    constexpr void disown() {
        source = {};
        has_source = false;
        waits_on = lesser(waits_on, Wait::world);
    }

    [[nodiscard]] THWACK_DETAIL_INLINE bool shows(i64 at) const { return at >= 0 && at < length; }
    [[nodiscard]] THWACK_DETAIL_INLINE bool is_spent() const { return age >= length; }
    [[nodiscard]] THWACK_DETAIL_INLINE bool is_kept() const { return age <= length + origin.patience(); }
    [[nodiscard]] THWACK_DETAIL_INLINE i64 left() const { return length - age; }
    [[nodiscard]] THWACK_DETAIL_INLINE u64 order() const { return u64{owner.value} << 32 | handle; }
    [[nodiscard]] constexpr bool in_range() const { return is_time(length) && age >= -longest_time && is_kept(); }

    /// Nothing or less: the least when a presenter has the least time left to begin it.
    [[nodiscard]] THWACK_DETAIL_INLINE i64 worth_when_spent() const {
        return origin.patience() - Origin::most_patience - age;
    }
    /// Whether it is worth less than any row that a step can add.
    [[nodiscard]] THWACK_DETAIL_INLINE bool is_stale() const {
        return is_spent() && worth_when_spent() < Life{}.worth_when_spent();
    }
    /// Its size counts by its strength and its nearness, and for as long as it has left. `standing` is 0 to 3, and
    /// comes before whether it lasts.
    [[nodiscard]] THWACK_DETAIL_INLINE i64 worth(Priority priority, u16 size, int standing = 0) const {
        if (is_spent()) {
            // What matters is kept from a crowd for as long as a presenter could begin it.
            const bool is_awaited = priority > Priority::normal && length > 0 && age <= origin.patience();
            return is_awaited ? Worth{priority}.total() : worth_when_spent();
        }
        if (is_out_of_range()) { return Worth{Priority::low, 0, 0, handle}.total(); }
        const int lasts = (length == longest_time || repeats != Repeats::no) && !is_silent() ? 1 : 0;
        i64 felt = size;
        if (boost.raw() != 0 || remoteness != 0) {
            felt = bounded<i64>((felt * strength().raw() * (256 - remoteness)) >> 24, 0, UINT16_MAX);
        }
        return Worth{priority, standing * 2 + lasts, (lesser(left(), i64{1} << 40) >> 16) * felt, handle}.total();
    }

    /// Ends it at once. It lingers with no length, which tells a presenter that no correction took it.
    constexpr void cut() {
        if (length > 0) { age = length = 0; }
        repeats = Repeats::no;
    }

    friend constexpr bool operator==(const Life&, const Life&) = default;
    static constexpr void fields(auto&& field) {
        THWACK_DETAIL_LIST(Life, age, length, owner, handle, origin, boost, source, round, part, remoteness);
        THWACK_DETAIL_LIST(Life, waits_on, repeats, has_source, outlasts_reset);
    }
};

/// For rows that sort together. A kind of row of which one play makes several for one owner tells them apart by
/// `part()`.
template <Plain Row>
THWACK_DETAIL_INLINE bool is_same_part(const Row& a, const Row& b) {
    if constexpr (requires { a.part(); }) {
        return a.part() == b.part();
    } else {
        return true;
    }
}

/// A table's counts, less its spent rows.
template <Plain Row, u32 N>
constexpr TableCounts live_counts(const Table<Row, N>& table) {
    TableCounts counts = table.counts;
    for (const Row& row : table.rows()) { counts.rows -= row.life.is_spent() ? 1U : 0U; }
    return counts;
}

}  // namespace detail
}  // namespace thwack

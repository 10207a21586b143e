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

    [[nodiscard]] static constexpr Life of(Duration delay, Duration duration, Id who, u32 playing, Origin from = {}) {
        return {-held_flicks(delay), held_flicks(duration), who, playing, from};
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
    /// Its size counts for as long as it has left. `standing` is 0 to 3, and comes before whether it lasts.
    [[nodiscard]] THWACK_DETAIL_INLINE i64 worth(Priority priority, u16 size, int standing = 0) const {
        if (is_spent()) {
            // What matters is kept from a crowd for as long as a presenter could begin it.
            const bool is_awaited = priority > Priority::normal && length > 0 && age <= origin.patience();
            return is_awaited ? Worth{priority}.total() : worth_when_spent();
        }
        const int lasts = length == longest_time ? 1 : 0;
        return Worth{priority, standing * 2 + lasts, (lesser(left(), i64{1} << 41) >> 16) * size, handle}.total();
    }

    /// Ends it at once. It lingers with no length, which tells a presenter that no correction took it.
    constexpr void cut() {
        if (length > 0) { age = length = 0; }
    }

    THWACK_DETAIL_FIELDS(Life, age, length, owner, handle, origin);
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
    if constexpr (requires { &Row::life; }) {
        for (const Row& row : table.rows()) { counts.rows -= row.life.is_spent() ? 1U : 0U; }
    }
    return counts;
}

}  // namespace detail
}  // namespace thwack

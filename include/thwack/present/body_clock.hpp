#pragma once

// Which of its last ticks a placed actor is shown in. A freeze that comes late sets it back to the tick of the hit, and
// it stays behind the state until it has caught up. Ticks are counted back from the state's, which is 0 ago.

#include "../feedback/places.hpp"

namespace thwack::detail {

/// How far the state has gone on, and how patient a presenter is, in ticks.
struct Stride {
    int ticks = 0;          ///< Since the last frame.
    int longest_delay = 0;  ///< By which a body or a hit may be shown behind the state.
    int longest_spell = 0;  ///< For which one late hit may keep those that follow it late.
};

class BodyClock {
public:
    constexpr BodyClock() = default;
    constexpr explicit BodyClock(const PlaceRow& row) : actor_{row.actor}, pauses_{u64{row.pauses} << 1} {}

    [[nodiscard]] THWACK_DETAIL_INLINE Id actor() const { return actor_; }
    /// How many ticks ago the one that it shows was.
    [[nodiscard]] THWACK_DETAIL_INLINE int delay() const { return delay_; }
    /// The same of the one that the last frame showed.
    [[nodiscard]] THWACK_DETAIL_INLINE int last_shown() const { return last_shown_; }
    /// Whether it was behind in the last tick that was drawn before this one.
    [[nodiscard]] THWACK_DETAIL_INLINE bool was_behind() const { return was_behind_; }
    /// Whether hits wait for it. They stop once it has been behind for long, or it might never catch up.
    [[nodiscard]] constexpr bool is_awaited() const { return delay_ > 0 && spell_left_ > 0; }

    /// -1 ago is the next tick.
    [[nodiscard]] THWACK_DETAIL_INLINE bool was_paused(int ago) const { return (pauses_ >> (ago + 1) & 1) != 0; }
    /// Bit n says that a pause was set off n ticks ago.
    [[nodiscard]] THWACK_DETAIL_INLINE u64 pause_starts() const { return pauses_ & ~(pauses_ >> 1); }
    /// How many ticks ago it was last paused, or 0 if it is about to be.
    [[nodiscard]] constexpr int last_pause() const { return greater(std::countr_zero(pauses_) - 1, 0); }
    /// In how many of the last ticks it was free to move.
    [[nodiscard]] constexpr int moves_in(int ticks) const { return ticks - ones_in(pauses_ >> 1 & lowest(ticks)); }

    /// Once for each frame: takes the state's row, and goes on by as many ticks as the state has.
    THWACK_DETAIL_INLINE void follow(const PlaceRow& row, bool pauses_next, const Stride& stride) {
        const int ticks = stride.ticks;
        const auto seen = static_cast<u32>(pauses_ >> 1 << lesser(ticks, PlaceRow::pause_ticks));
        pauses_ = u64{row.pauses} << 1 | (pauses_next ? 1U : 0U);
        longest_delay_ = lesser<int>(stride.longest_delay, row.since_jump);
        was_behind_ = delay_ > 0 || (was_behind_ && ticks == 0);
        spell_left_ = delay_ > 0 ? greater(spell_left_ - ticks, 0) : stride.longest_spell;
        if (row.since_jump < delay_ + ticks) { delay_ = 0; }  // Nothing from before a jump is shown.
        last_shown_ = delay_ + ticks;
        if (was_behind_ || ((row.pauses ^ seen) & ~lowest(ticks)) != 0) { follow_pauses(seen, stride); }
    }

    /// For a hit that has yet to be shown. If that froze it, it is not shown past the hit, or with `serves_pause` past
    /// the end of the freeze.
    constexpr void wait_for(int hit_ago, bool serves_pause) {
        if (hit_ago > longest_delay_ || !was_paused(hit_ago - 1)) { return; }
        while (serves_pause && hit_ago > 0 && was_paused(hit_ago - 1)) { --hit_ago; }
        delay_ = greater(delay_, hit_ago);
    }

private:
    [[nodiscard]] static constexpr u64 lowest(int bits) { return (u64{1} << lesser(bits, 63)) - 1; }

    /// std::popcount calls into the compiler's runtime, which the C library does without.
    [[nodiscard]] static constexpr int ones_in(u64 bits) {
        int count = 0;
        for (; bits != 0; bits >>= 1) { count += static_cast<int>(bits & 1); }
        return count;
    }

    /// `seen` has the pauses as the last frame knew them.
    THWACK_DETAIL_SHARED void follow_pauses(u32 seen, const Stride& stride) {
        // A freeze that a correction only moved is owed nothing more.
        const u64 shown = lowest(longest_delay_) & ~lowest(last_shown_);
        int owed = ones_in(pauses_ >> 1 & shown) - ones_in(seen & shown);
        if (owed <= 0) { return go_on(stride.ticks); }
        for (delay_ = last_shown_; owed > 0; ++delay_) { owed -= was_paused(delay_) ? 1 : 0; }
        spell_left_ = stride.longest_spell;
    }

    constexpr void go_on(int ticks) {
        delay_ = lesser(last_shown_, longest_delay_ + ticks);
        for (int left = ticks; left > 0; --left) {
            if (--delay_ >= left && may_hurry()) { --delay_; }
        }
        // A slow frame does not step over the beginning of a freeze.
        const u64 passed = pause_starts() & lowest(lesser(last_shown_, longest_delay_ + 1)) & ~lowest(delay_);
        if (is_awaited() && passed != 0) { delay_ = bit_count(passed) - 1; }
    }

    /// Never in a freeze. While hits wait for it, not before one either, so that a flurry keeps its spacing.
    [[nodiscard]] constexpr bool may_hurry() const {
        if (delay_ >= PlaceRow::pause_ticks) { return false; }
        return is_awaited() ? last_pause() > delay_ : !was_paused(delay_) && !was_paused(delay_ - 1);
    }

    Id actor_;
    int delay_ = 0;
    u64 pauses_ = 0;  // Bit 0 is of the next tick.
    int last_shown_ = 0;
    int longest_delay_ = 0;
    int spell_left_ = 0;
    bool was_behind_ = false;
};

/// Null for an actor that has no place.
THWACK_DETAIL_SHARED const BodyClock* clock_among(Rows<BodyClock> clocks, OptionalId actor) {
    const BodyClock* found = clocks.seek([actor](const BodyClock& clock) { return clock.actor() < actor.id(); });
    return found != clocks.last && actor == found->actor() ? found : nullptr;
}

}  // namespace thwack::detail

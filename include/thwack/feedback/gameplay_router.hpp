#pragma once

// Plays a bundle's pauses and slow motion.

#include "../schema/digest.hpp"
#include "occasion.hpp"

namespace thwack::detail {

/// It names a play by the rows that it makes, so nothing that is only seen or heard can reach its handle.
THWACK_DETAIL_LAZY class GameplayRouter {
public:
    constexpr GameplayRouter(const Gameplay& gameplay, const Occasion& occasion)
        : gameplay_{gameplay}, occasion_{occasion} {}

    /// Returns the handle, or 0 when nothing is left for `stop` to end.
    constexpr u32 play() {
        gameplay_channels<Bundle>(LayerWalk<Bundle, GameplayRouter>{occasion_.bundle, *this});
        const u32 handle = can_be_stopped_ ? take_handle(gameplay_.twins, static_cast<u32>(name())) : 0;
        for (unsigned i = 0; i < pause_count_; ++i) {
            pauses_[i].handle = handle;
            gameplay_.clocks.pauses.schedule(pauses_[i]);
        }
        for (unsigned i = 0; i < slowdown_count_; ++i) {
            slowdowns_[i].handle = handle;
            gameplay_.clocks.slowdowns.add(slowdowns_[i]);
        }
        return handle;
    }

    [[nodiscard]] constexpr bool made_a_row() const { return pause_count_ + slowdown_count_ > 0; }

    /// A hash of the tick, the actors and the rows that were made.
    [[nodiscard]] constexpr u64 name() const {
        const Event& event = occasion_.event;
        return hash_of(rows_digest_ + static_cast<u64>(occasion_.counters.tick),
                       pair_of(event.source.value, event.target.value));
    }

    THWACK_DETAIL_SHARED void operator()(const Pause& pause, OwnTable /*recipe*/, const ChannelLine& line) {
        const OptionalId actor = occasion_.actor(line.owner);
        if (!is_set(pause) || (line.owner != Owner::world && !actor.given) ||
            !fires(Firing::of(pause, line.slot), actor)) {
            return;
        }
        const DelayedPause row{
            .wait = occasion_.counters.ticks_in(pause.delay),
            .steps = occasion_.counters.ticks_in(pause(occasion_.event.amount, occasion_.strength())),
            .actor = actor.id(),
            .has_actor = actor.given ? 1U : 0U,
            .priority = occasion_.priority()};
        if (row.steps == 0) { return; }
        pauses_[pause_count_++] = row;
        note(digest_of(row), row.wait > 0);
    }

    constexpr void operator()(const SlowMotion& slow, OwnTable /*recipe*/, const ChannelLine& line) {
        if (!is_set(slow) || !fires(Firing::of(slow, line.slot), {})) { return; }
        const Slowdown row = Slowdown::of(slow, occasion_.counters.tick_rate, occasion_.priority());
        slowdowns_[slowdown_count_++] = row;
        note(digest_of(row), true);
    }

private:
    static constexpr unsigned count_lines() {
        unsigned count = 0;
        gameplay_channels<Bundle>(
            [&count](auto /*member*/, OwnTable /*recipe*/, const ChannelLine& /*line*/) { ++count; });
        return count;
    }

    [[nodiscard]] constexpr bool fires(const Firing& firing, OptionalId actor) const {
        return occasion_.dice.lucky_gameplay(firing.slot, firing.chance) &&
               firing.takes_turn(gameplay_.cooldowns, occasion_, actor.value, actor.given);
    }

    constexpr void note(u64 digest, bool can_be_stopped) {
        rows_digest_ = scramble(rows_digest_ + digest);
        can_be_stopped_ = can_be_stopped_ || can_be_stopped;
    }

    const Gameplay& gameplay_;
    const Occasion& occasion_;
    DelayedPause pauses_[count_lines()];
    Slowdown slowdowns_[count_lines()];
    unsigned pause_count_ = 0;
    unsigned slowdown_count_ = 0;
    u64 rows_digest_ = 0;
    bool can_be_stopped_ = false;
};

}  // namespace thwack::detail

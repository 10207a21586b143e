#pragma once

// Plays a bundle's pauses and slow motion.

#include "../schema/digest.hpp"
#include "occasion.hpp"

namespace thwack::detail {

/// Of only the channels that are gameplay, or 0 if none is on.
THWACK_DETAIL_LAZY constexpr u64 gameplay_digest(const Bundle& bundle) {
    u64 digest = 0;
    gameplay_channels<Bundle>([&](auto member, OwnTable /*recipe*/, const ChannelLine& line) {
        if (is_on(bundle.*member)) { digest += scramble(digest_of(bundle.*member) + line.slot) | 1; }
    });
    return digest;
}

/// It names a play by the rows that it makes, so nothing that is only seen or heard can reach its handle.
THWACK_DETAIL_LAZY class GameplayRouter {
public:
    /// Decides the rows, and takes their cooldowns. With `holds`, slow motion that comes once lasts until it is
    /// stopped.
    constexpr GameplayRouter(const Gameplay& gameplay, const Occasion& occasion, bool holds = false)
        : gameplay_{gameplay}, occasion_{occasion}, holds_{holds} {
        gameplay_channels<Bundle>(LayerWalk<Bundle, GameplayRouter>{occasion_.bundle, *this});
    }

    /// If not, it needs no handle.
    [[nodiscard]] constexpr bool can_be_stopped() const { return can_be_stopped_; }

    constexpr void start(u32 handle) {
        for (unsigned i = 0; i < pause_count_; ++i) {
            pauses_[i].handle = handle;
            gameplay_.clocks.start(pauses_[i]);
        }
        if (has_slowdown_) {
            slowdown_.handle = handle;
            gameplay_.clocks.start(slowdown_);
        }
    }

    /// From the event to the end of its last pause, in the first round if the rounds have no end. Zero if it made no
    /// row.
    [[nodiscard]] constexpr Duration pause_time() const {
        const Counters& counters = occasion_.counters;
        if (pause_count_ == 0) { return has_slowdown_ ? tick_time(1, counters.tick_rate) : Duration{}; }
        i64 ticks = 0;
        for (unsigned i = 0; i < pause_count_; ++i) { ticks = greater(ticks, i64{pauses_[i].wait} + pauses_[i].steps); }
        const Duration span = span_of(occasion_.bundle.repeat, counters.tick_length());
        // A pause begins with the next step.
        return tick_time(ticks + 1, counters.tick_rate) + (span == endless ? Duration{} : span);
    }

    /// A hash of the tick, the actors and the rows that were made.
    [[nodiscard]] constexpr u64 name() const {
        const Event& event = occasion_.event;
        return hash_of(rows_digest_ + static_cast<u64>(occasion_.counters.tick),
                       pair_of(event.source.value, event.target.value));
    }

    THWACK_DETAIL_SHARED void operator()(const Pause& pause, OwnTable /*recipe*/, const ChannelLine& line) {
        const OptionalId actor = occasion_.actor(line.owner);
        const bool reaches = line.owner == Owner::world ? !occasion_.event.spares_world : actor.given;
        if (!is_set(pause) || !reaches || !fires(Firing::of(pause, line.slot), actor)) { return; }
        DelayedPause row{.wait = wait_for(pause.delay),
                         .steps = occasion_.counters.ticks_in(pause(occasion_.event.amount, occasion_.strength())),
                         .actor = actor.id(),
                         .has_actor = static_cast<u8>(actor.given),
                         .priority = occasion_.priority()};
        if (row.steps == 0) { return; }
        const bool stays = row.wait > 0 || kind_of(occasion_.bundle.repeat) != Repeats::no;
        if (stays) { row.schedule = schedule(); }
        if (line.owner == Owner::world) { world_pause_ = &pauses_[pause_count_]; }
        pauses_[pause_count_++] = row;
        note(digest_of(row), stays);
    }

    constexpr void operator()(SlowMotion slow, OwnTable /*recipe*/, const ChannelLine& line) {
        if (!is_set(slow) || occasion_.event.spares_world || !fires(Firing::of(slow, line.slot), {})) { return; }
        if (holds_ && slow.duration != endless && kind_of(occasion_.bundle.repeat) == Repeats::no) {
            slow.fall = fall_when_held(slow.duration, slow.rise, slow.fall);
            slow.rise = lesser(slow.rise, slow.duration);
            slow.duration = endless;
        }
        slowdown_ = Slowdown::of(slow, occasion_.counters.tick_rate, occasion_.priority());
        slowdown_.awaits_pause = slow.after_pause && world_pause_ != nullptr;
        slowdown_.age = -greater(wait_for(slow.delay), slowdown_.awaits_pause ? world_pause_->wait : 0);
        slowdown_.schedule = schedule();
        if (slowdown_.length == Slowdown::sustained) { slowdown_.schedule.every = slowdown_.schedule.rounds = 0; }
        has_slowdown_ = true;
        note(digest_of(slowdown_), true);
    }

private:
    [[nodiscard]] constexpr i32 wait_for(Duration delay) const {
        return occasion_.counters.ticks_in(occasion_.delay() + greater(delay, Duration{}));
    }

    [[nodiscard]] THWACK_DETAIL_SHARED Schedule schedule() const {
        const Repeat& repeat = occasion_.bundle.repeat;
        const Repeats kind = kind_of(repeat);
        const OptionalId owner = occasion_.owner();
        return {.every = kind == Repeats::no ? 0 : greater(held_flicks(repeat.every), occasion_.counters.tick_length()),
                .rounds = kind == Repeats::counted ? rounds_of(repeat) - 1U : 0U,
                .source = owner.id(),
                .has_source = owner.given,
                .clock = occasion_.clock};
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
    bool holds_;
    DelayedPause pauses_[3];  // The world's, the source's and the target's.
    const DelayedPause* world_pause_ = nullptr;
    Slowdown slowdown_;
    unsigned pause_count_ = 0;
    bool has_slowdown_ = false;
    u64 rows_digest_ = 0;
    bool can_be_stopped_ = false;
};

}  // namespace thwack::detail

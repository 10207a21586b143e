#pragma once

#include "life.hpp"

namespace thwack {

/// A hit-pause channel. With `per_amount` it is a line: floor(amount / 3 + 3) frames is
/// `{.duration = 3_frames, .per_amount = 1_frames / 3}`.
struct Pause {
    Duration duration = {};    ///< Rounded to whole ticks.
    Duration per_amount = {};  ///< Added for each unit of the event's amount. The sum is floored to whole frames.
    Duration limit = endless;  ///< The longest that it gets.
    bool scales = false;       ///< Multiplied by the event's strength.
    Duration delay = {};       ///< On the real clock.
    Fix chance = 1_fx;         ///< 0 to 1.
    Duration cooldown = {};    ///< On the real clock.

    /// The length for an event.
    [[nodiscard]] constexpr Duration operator()(Fix amount, Fix strength = 1_fx) const {
        Duration total = duration;
        if (per_amount != Duration{}) {
            total = Duration::frames((total + per_amount * amount).flicks() / detail::flicks_per_frame);
        }
        return detail::greater(detail::lesser(scales ? total * strength : total, limit), Duration{});
    }

    friend constexpr bool operator==(const Pause&, const Pause&) = default;
    static constexpr void fields(auto&& field) {
        field("duration", &Pause::duration);
        field("per_amount", &Pause::per_amount);
        field("limit", &Pause::limit);
        field("scales", &Pause::scales);
        field("delay", &Pause::delay);
        field("chance", &Pause::chance);
        field("cooldown", &Pause::cooldown);
    }
};

namespace detail {

constexpr Fix size_of(const Pause& pause) {
    return Fix{pause.duration > Duration{} || pause.per_amount > Duration{} ? 1 : 0};
}

/// A count of steps. It is latched by the tick, so a step sees one answer from start to end.
struct Countdown {
    i32 left = 0;  ///< Steps after this one.
    u32 now = 0;   ///< 1 if it covers this step.

    constexpr void extend(i32 steps) { left = greater(left, steps); }
    constexpr void advance() {
        now = left > 0 ? 1 : 0;
        left -= static_cast<i32>(now);
    }
    [[nodiscard]] THWACK_DETAIL_INLINE bool covers(bool next_step) const { return next_step ? left > 0 : now != 0; }
    [[nodiscard]] constexpr bool idle() const { return left == 0 && now == 0; }
    [[nodiscard]] constexpr bool sound() const { return left >= 0 && now <= 1; }

    friend constexpr bool operator==(const Countdown&, const Countdown&) = default;
    static constexpr void fields(auto&& field) {
        field("left", &Countdown::left);
        field("now", &Countdown::now);
    }
};

/// An actor that is paused, or exempt from a super freeze.
struct Hold {
    Id actor = {};
    u32 exempts = 0;  ///< 1 for an exemption, 0 for a pause.
    Countdown steps = {};

    [[nodiscard]] THWACK_DETAIL_INLINE u64 order() const { return u64{actor.value} << 32 | exempts; }
    static constexpr bool unique = true;
    friend constexpr bool precedes(const Hold& a, const Hold& b) { return a.order() < b.order(); }
    friend constexpr bool is_valid(const Hold& row, const Moment& /*moment*/) {
        return row.exempts <= 1 && row.steps.sound() && !row.steps.idle();
    }
    friend constexpr bool operator==(const Hold&, const Hold&) = default;
    static constexpr void fields(auto&& field) {
        field("actor", &Hold::actor);
        field("exempts", &Hold::exempts);
        field("steps", &Hold::steps);
    }
};

struct DelayedPause {
    i32 wait = 0;  ///< Ticks.
    i32 steps = 0;
    u32 handle = 0;
    Id actor = {};
    u64 has_actor = 0;

    friend constexpr bool precedes(const DelayedPause& a, const DelayedPause& b) { return a.handle < b.handle; }
    friend constexpr bool is_valid(const DelayedPause& row, const Moment& /*moment*/) {
        return row.wait > 0 && row.steps > 0 && row.has_actor <= 1;
    }
    friend constexpr bool operator==(const DelayedPause&, const DelayedPause&) = default;
    static constexpr void fields(auto&& field) {
        field("wait", &DelayedPause::wait);
        field("steps", &DelayedPause::steps);
        field("handle", &DelayedPause::handle);
        field("actor", &DelayedPause::actor);
        field("has_actor", &DelayedPause::has_actor);
    }
};

/// Who is stopped in one step.
struct Stops {
    bool world = false;
    bool freeze = false;
    bool next_step = false;
    Rows<Hold> holds;

    [[nodiscard]] THWACK_DETAIL_INLINE bool paused() const { return world || freeze; }
    [[nodiscard]] constexpr bool paused(Id actor) const {
        if (world) { return true; }
        bool stopped = freeze;
        const Hold* hold = holds.seek([actor](const Hold& row) { return row.actor.value < actor.value; });
        for (; hold != holds.last && hold->actor.value == actor.value; ++hold) {
            if (hold->steps.covers(next_step)) {
                if (hold->exempts == 0) { return true; }
                stopped = false;
            }
        }
        return stopped;
    }
};

/// The world's pause has a place of its own, so it is never lost.
struct WorldPause {
    Countdown pause = {};
    Countdown freeze = {};

    friend constexpr bool is_valid(const WorldPause& world, const Moment& /*moment*/) {
        return world.pause.sound() && world.freeze.sound();
    }
    friend constexpr bool operator==(const WorldPause&, const WorldPause&) = default;
    static constexpr void fields(auto&& field) {
        field("pause", &WorldPause::pause);
        field("freeze", &WorldPause::freeze);
    }
};

template <u32 Actors, u32 Delayed>
struct Pauses {
    WorldPause world;
    Table<Hold, Actors> holds;
    Table<DelayedPause, Delayed> delayed;

    /// With no actor, it pauses the world. A delayed pause that finds no room begins at once.
    constexpr void pause(OptionalId actor, i32 steps, i32 wait = 0, u32 handle = 0) {
        if (steps <= 0) { return; }
        if (wait > 0 && !delayed.full()) {
            delayed.push({wait, steps, handle, actor, actor.given ? 1U : 0U});
            return;
        }
        if (wait > 0) { delayed.count_loss(); }
        if (actor.given) {
            hold({actor, 0, {steps}});
        } else {
            world.pause.extend(steps);
        }
    }

    /// A full table keeps the holds that it has: taking one away would change a step under way.
    constexpr void hold(const Hold& wanted) {
        const Hold* found = holds.rows().seek([&wanted](const Hold& row) { return precedes(row, wanted); });
        if (found != holds.end() && found->order() == wanted.order()) {
            holds.begin()[found - holds.begin()].steps.extend(wanted.steps.left);
        } else if (holds.full()) {
            holds.count_loss();
        } else {
            holds.push(wanted);
        }
    }

    /// From the next step. With no actor it ends the world's pause, and a super freeze with its exemptions.
    constexpr void clear(OptionalId actor) {
        if (!actor.given) { world.pause.left = world.freeze.left = 0; }
        holds.keep([actor](Hold& row) {
            if (actor.given ? row.exempts == 0 && row.actor == actor : row.exempts != 0) { row.steps.left = 0; }
            return !row.steps.idle();
        });
        delayed.keep(
            [actor](const DelayedPause& row) { return (row.has_actor != 0) != actor.given || row.actor != actor; });
    }

    constexpr void forget(Id actor) {
        clear(actor);
        holds.keep([actor](const Hold& row) { return row.actor != actor; });
    }

    constexpr void advance() {
        world.pause.advance();
        world.freeze.advance();
        holds.keep([](Hold& row) {
            row.steps.advance();
            return !row.steps.idle();
        });
        // One that comes due acts as if triggered in this step.
        delayed.keep([this](DelayedPause& row) {
            if (--row.wait == 0) { pause(row.has_actor != 0 ? OptionalId{row.actor} : OptionalId{}, row.steps); }
            return row.wait > 0;
        });
    }

    [[nodiscard]] constexpr Stops stops(bool next_step = false) const {
        return {world.pause.covers(next_step), world.freeze.covers(next_step), next_step, holds.rows()};
    }
    [[nodiscard]] constexpr bool idle() const {
        return world.pause.idle() && world.freeze.idle() && holds.count == 0 && delayed.count == 0;
    }

    friend constexpr bool operator==(const Pauses&, const Pauses&) = default;
    static constexpr void fields(auto&& field) {
        field("world", &Pauses::world);
        field("paused_actors", &Pauses::holds);
        field("delayed_pauses", &Pauses::delayed);
    }
};

}  // namespace detail
}  // namespace thwack

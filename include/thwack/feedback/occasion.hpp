#pragma once

// What both halves of a play need to know of its event.

#include "core.hpp"

namespace thwack::detail {

/// One call of `play`: its bundle, its event, its moment and its random numbers.
struct Occasion {
    const Bundle& bundle;
    const Event& event;
    const Counters& counters;
    Time now;
    EventDice dice;
    Clock clock;  ///< That its delays count on.
    // For a beat of a sequence.
    u8 part = 0;
    Duration part_delay = {};
    Fix part_strength = 1_fx;

    constexpr Occasion(const Bundle& played, const Event& happened, const Counters& time, u64 seed)
        : bundle{played},
          event{happened},
          counters{time},
          now{time.now()},
          dice{seed, event.source.id(), event.target.id(), event.key, now, event.at.value()},
          clock{clock_for(owner(), lesser(played.clock, Clock::actor))} {}

    [[nodiscard]] constexpr Occasion as_part(u8 index, Duration wait, Fix share, Clock timeline) const {
        Occasion made = *this;
        made.dice.take_part(index);
        made.clock = clock_for(owner(), lesser(timeline, Clock::actor));
        made.part = index;
        made.part_delay = greater(wait, Duration{});
        made.part_strength = share;
        return made;
    }

    /// Before each channel's own.
    [[nodiscard]] constexpr Duration delay() const { return greater(event.delay, Duration{}) + part_delay; }
    /// The actor whose play it is.
    [[nodiscard]] constexpr OptionalId owner() const { return event.source.given ? event.source : event.target; }

    [[nodiscard]] constexpr Priority priority() const { return held_priority(bundle.priority); }
    [[nodiscard]] constexpr Fix strength() const { return greater(event.strength * part_strength, Fix{}); }

    /// For `Owner::source` or `Owner::target`. Left out for any other.
    [[nodiscard]] constexpr OptionalId actor(Owner who) const {
        if (who == Owner::target && event.target.given) { return event.target; }
        return who == Owner::source || who == Owner::target ? event.source : OptionalId{};
    }
};

/// What decides whether a channel that is set plays this time.
struct Firing {
    u8 slot;
    Fix size;
    Fix chance;
    Duration cooldown;
    u32 id = 0;  ///< Of a sound or a parameter.

    template <Channel T>
    static constexpr Firing of(const T& channel, u8 channel_slot) {
        Firing firing{channel_slot, {}, channel.chance, channel.cooldown};
        if (channel.cooldown.flicks() > 0) { firing.size = shared_size_of(channel); }
        if constexpr (requires { channel.id; }) { firing.id = channel.id.value; }
        return firing;
    }

    /// False while it is cooling for `owner`, which is left out for a parameter on no actor. Otherwise it starts the
    /// cooldown. Saves hold these keys.
    THWACK_DETAIL_LAZY [[nodiscard]] THWACK_DETAIL_SHARED bool takes_turn(const TableRef<Cooldown>& cooling,
                                                                          const Occasion& occasion, OptionalId owner,
                                                                          bool is_actor) const {
        if (cooldown.flicks() <= 0) { return true; }
        const u64 key = hash_of(slot, pair_of(occasion.bundle.id.value, owner.value), cooldown.flicks(), size.raw()) +
                        pair_of(owner.given ? 0 : 1, id);
        const i64 ends = occasion.counters.tick + occasion.counters.ticks_in(cooldown);
        const bool is_own = is_actor && owner.given;
        return take_turn(cooling, {key, ends, occasion.priority(), !is_own, is_own, {}, is_own ? owner.id() : Id{}});
    }
};

}  // namespace thwack::detail

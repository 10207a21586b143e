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

    constexpr Occasion(const Bundle& played, const Event& happened, const Counters& clock, u64 seed)
        : bundle{played},
          event{happened},
          counters{clock},
          now{clock.now()},
          dice{seed, event.source.id(), event.target.id(), event.key, now, event.at} {}

    [[nodiscard]] constexpr Priority priority() const { return held_priority(bundle.priority); }
    [[nodiscard]] constexpr Fix strength() const { return greater(event.strength, Fix{}); }

    /// For `Owner::source` or `Owner::target`. Left out for any other.
    [[nodiscard]] constexpr OptionalId actor(Owner owner) const {
        if (owner == Owner::target && event.target.given) { return event.target; }
        return owner == Owner::source || owner == Owner::target ? event.source : OptionalId{};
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
        return take_turn(cooling, {key, ends, occasion.priority(), !is_actor || !owner.given});
    }
};

}  // namespace thwack::detail

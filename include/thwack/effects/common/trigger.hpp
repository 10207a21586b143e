#pragma once

// What a channel knows of the event that fires it, and where its random choices come from.

#include "../../math/amount.hpp"
#include "../../math/hash.hpp"
#include "../../store/timing.hpp"
#include "listener.hpp"
#include "placement.hpp"

namespace thwack::detail {

struct Trigger {
    u64 seed = 0;         ///< For this channel of this event.
    Life shared = {};     ///< What every row of the play has alike, and the strength of this one.
    Duration delay = {};  ///< Of the play, before each channel's own.
    bool holds = false;   ///< What would end is held at its full level until it is stopped.
    Priority priority = Priority::normal;
    int tick_rate = 60;
    Fix pixel = 1_fx;
    Amount amount = {};
    Vec3 at = {};
    bool is_placed = false;
    Vec3 direction = {};                 ///< As the event gave it.
    Vec3 forward = {};                   ///< Length 1, or zero for an event with no direction.
    Vec3 up = {};                        ///< Length 1.
    const Listener* listener = nullptr;  ///< Of the camera that it plays on, once the game has placed that.
    bool has_actor = false;              ///< The channel plays on one.

    /// What has no end does not repeat.
    [[nodiscard]] THWACK_DETAIL_SHARED Life life(Duration own_delay, Duration duration, Id owner = {}) const {
        Life made = shared;
        made.age = -lesser(held_flicks(delay) + held_flicks(own_delay), longest_time);
        made.length = held_flicks(duration);
        made.owner = owner;
        if (made.length == longest_time) { made.repeats = Repeats::no; }
        return made;
    }

    /// The same, for what begins with a tick.
    [[nodiscard]] constexpr Life life_from_tick(Duration own_delay, Duration duration, Id owner = {}) const {
        Life made = life(own_delay, duration, owner);
        if (made.age < 0) { made.age = -held_flicks(whole_ticks(Duration::from_flicks(-made.age), tick_rate)); }
        return made;
    }

    [[nodiscard]] THWACK_DETAIL_SHARED Vec3 along(Aim aim) const {
        const Vec3 way = aim == Aim::forward || aim == Aim::backward ? forward : up;
        return aim == Aim::backward || aim == Aim::down ? -way : way;
    }

    /// The way from the listener to the event, or forward when that is not known.
    [[nodiscard]] constexpr Vec3 toward() const {
        return listener == nullptr || !is_placed || at == listener->at ? forward
                                                                       : normalized(sum_of(at, -listener->at));
    }
};

/// Every random choice hashes the state's seed with the event and the channel's slot number. So a mispredicted hit
/// reshuffles no other, and a channel that is added changes none that was there.
class EventDice {
public:
    /// `key` is 0 for an event that has none. Its time and place then stand in.
    constexpr EventDice(u64 seed, Id source, Id target, Id key, Time now, Vec3 at) {
        const auto time = static_cast<u64>(now.since_start().flicks());
        const u64 place = pair_of(static_cast<u32>(at.x.raw()), static_cast<u32>(at.y.raw())) +
                          golden_ratio * static_cast<u32>(at.z.raw());
        const bool keyed = key.value != 0;
        gameplay_ = hash_of(seed, pair_of(source.value, target.value), keyed ? ~u64{key.value} : time);
        cosmetic_ = keyed ? gameplay_ : hash_of(gameplay_, place);
    }

    /// Other dice for each beat of a sequence.
    constexpr void take_part(u8 part) {
        gameplay_ += part * golden_ratio;
        cosmetic_ ^= u64{part} << 56;
    }

    [[nodiscard]] constexpr u64 cosmetic_seed(u64 slot) const { return scramble(cosmetic_ + slot * golden_ratio); }
    [[nodiscard]] static constexpr bool is_lucky(u64 cosmetic, Fix chance) {
        return chance >= 1_fx || is_under(scramble(cosmetic), chance);
    }
    /// It leaves out the event's place, which a game with floats may not agree on.
    [[nodiscard]] constexpr bool lucky_gameplay(u64 slot, Fix chance) const {
        return chance >= 1_fx || is_under(hash_of(gameplay_, slot), chance);
    }

private:
    static constexpr bool is_under(u64 random, Fix chance) {
        return static_cast<i32>((random >> 16) & 0xFFFF) < chance.raw();
    }

    u64 gameplay_ = 0;
    u64 cosmetic_ = 0;
};

}  // namespace thwack::detail

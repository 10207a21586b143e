#pragma once

// A first walk over a bundle's channels, which finds those that are set, hashes them, and sees how long they last.

#include "../schema/digest.hpp"
#include "occasion.hpp"

namespace thwack::detail {

/// A channel that is off adds nothing, so a new one changes no handle until it is used.
struct ChannelSurvey {
    /// A channel as far as its play's timeline goes.
    struct Stretch {
        Duration delay;
        Duration time;
        Duration fall;  ///< If it is endless.
        Clock clock;
        bool is_on_target;
    };

    u64 digest = 0;
    u64 found = 0;  ///< A bit for each cosmetic channel and layer that is set, in the order of the walk.
    u64 next_bit = 1;
    bool has_only_sounds = true;
    bool has_loops = false;
    bool has_endless = false;
    bool has_endless_sights = false;  ///< Or rumble: anything but a loop.
    bool is_all_on_target = true;
    u64 endless_loops = 0;  ///< The sum of `scramble` of their ids.
    // From the start of a round, leaving out what is endless.
    Duration real = {};
    Duration slowed = {};
    u16 longest = 0;  ///< As a `Remainder` has it.
    Remainder endless_part = {};
    Remainder if_held = {};  ///< What would be endless too, if every channel were held at its full level.

    template <Channel T, class How>
    THWACK_DETAIL_INLINE void operator()(const T& channel, const How& /*recipe*/, const ChannelLine& line) {
        if (may_be_set(channel)) { take(channel, line.slot, line.owner); }
        next_bit <<= 1;
    }

    /// Adds one bundle of a play to what that has left.
    THWACK_DETAIL_LAZY constexpr void add_to(Remainder& left, const Occasion& occasion, bool holds) const {
        if (found == 0) { return; }
        const Duration span = span_of(occasion.bundle.repeat, occasion.counters.tick_length());
        const Duration last_round = occasion.delay() + (span == endless ? Duration{} : span);
        left.extend(last_round + real, occasion.clock != Clock::real);
        if (slowed > Duration{}) { left.extend(last_round + slowed, true); }
        const Remainder& lasting = holds ? if_held : endless_part;
        left.fall = greater(left.fall, lasting.fall);
        left.longest = greater(left.longest, span == Duration{} ? longest : milliseconds_in(greater(real, slowed)));
        left.lasts = greater(left.lasts, lasting.lasts);
        left.lasts_on_target = greater(left.lasts_on_target, lasting.lasts_on_target);
        if (span == endless) { (is_all_on_target ? left.lasts_on_target : left.lasts) = Endless::repeat; }
        left.falls_slowed = left.falls_slowed || lasting.falls_slowed || (span == endless && slowed > Duration{});
    }

private:
    static constexpr u16 milliseconds_in(Duration time) {
        return static_cast<u16>(lesser<i64>((held_flicks(time) + flicks_per_ms - 1) / flicks_per_ms, UINT16_MAX));
    }

    template <Channel T>
    THWACK_DETAIL_SHARED void take(const T& channel, u8 slot, Owner owner) {
        if (!is_set(channel)) { return; }
        digest += scramble(digest_of(channel) + slot) | 1;
        found |= next_bit;
        has_only_sounds = has_only_sounds && std::same_as<T, Sound>;
        Stretch stretch{channel.delay, time_of(channel), {}, Clock::real, owner == Owner::target};
        if constexpr (std::same_as<T, Sound>) {
            has_loops = has_loops || stretch.time > Duration{};
            endless_loops += stretch.time == endless ? scramble(channel.id.value + u64{1}) : 0;
        } else {
            has_endless_sights = has_endless_sights || stretch.time == endless;
        }
        if constexpr (requires { channel.clock; }) { stretch.clock = channel.clock; }
        if constexpr (requires { channel.on; }) {
            stretch.is_on_target = owner == Owner::chosen && channel.on == Who::target;
        }
        if constexpr (requires { channel.fall; }) {
            stretch.fall = fall_when_held(channel.duration, channel.rise, channel.fall);
        } else if constexpr (std::same_as<T, Burst>) {
            stretch.fall = channel.duration == endless ? Duration{} : channel.duration;
        }
        take(stretch);
    }

    THWACK_DETAIL_SHARED void take(const Stretch& stretch) {
        const bool is_endless = stretch.time == endless;
        has_endless = has_endless || is_endless;
        Remainder& lasting = is_endless ? endless_part : if_held;
        lasting.fall = greater(lasting.fall, milliseconds_in(stretch.fall));
        lasting.falls_slowed = lasting.falls_slowed || stretch.clock != Clock::real;
        (stretch.is_on_target ? lasting.lasts_on_target : lasting.lasts) = Endless::channel;
        is_all_on_target = is_all_on_target && stretch.is_on_target;
        if (is_endless) { return; }
        longest = greater(longest, milliseconds_in(stretch.time));
        Duration& end = stretch.clock == Clock::real ? real : slowed;
        end = greater(end, greater(stretch.delay, Duration{}) + greater(stretch.time, Duration{}));
    }
};

THWACK_DETAIL_LAZY [[nodiscard]] THWACK_DETAIL_SHARED ChannelSurvey survey_of(const Bundle& bundle) {
    static_assert(channel_totals<Bundle>.layers <= 64, "`found` needs more bits");
    ChannelSurvey survey;
    cosmetic_channels<Bundle>(LayerWalk<Bundle, ChannelSurvey>{bundle, survey});
    return survey;
}

}  // namespace thwack::detail

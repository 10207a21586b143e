#pragma once

// What release 1 took for granted, made explicit in the options that it stored. Games' saves and tuning files of
// version 1 are read through this.

#include "../feedback/bundle.hpp"
#include "../feedback/settings.hpp"

namespace thwack::detail {

/// The clock of a burst that named none.
inline constexpr Clock former_burst_clock = Clock::world;

/// Its slow motion was never fast and ran through its pause, and all delays of its gameplay were real.
THWACK_DETAIL_LAZY constexpr void keep_former_gameplay(Bundle& bundle) {
    bundle.slow_motion.scale = lesser(bundle.slow_motion.scale, 1_fx);
    if (is_set(bundle.hit_pause) && is_set(bundle.slow_motion)) { bundle.slow_motion.after_pause = false; }
    gameplay_channels<Bundle>([&bundle](auto member, OwnTable /*recipe*/, const ChannelLine& /*line*/) {
        if (is_set(bundle.*member) && (bundle.*member).delay > Duration{}) { bundle.clock = Clock::real; }
    });
}

/// For the settings that a tuning file is read over. A shot paid on entry, and the band did not go by `pixel`.
constexpr void keep_former_defaults(Settings& base) {
    base.near_miss = in_units(base.near_miss, 1_fx);
    if (base.near_miss.pay == Pay::on_miss) { base.near_miss.pay = Pay::on_entry; }
}

}  // namespace thwack::detail

#pragma once

// What a state that was read from a save of version 1 needs, to mean today what it meant then.

#include "../feedback/core.hpp"
#include "../schema/type_of.hpp"

namespace thwack::detail::v1 {

/// An effect held what it moves where it now holds its channel. Any channel that moves the same reads it alike.
/// False for a number that version 1 never wrote.
THWACK_DETAIL_LAZY constexpr bool upgrade_effect(Value stored) {
    auto row = typed<Effect>(stored);
    // trauma, shake, jitter, wobble, push, zoom, pop, bounce, squash, blink, trail, flash, vignette, fade, lines, blur
    constexpr u8 channels[] = {6, 5, 5, 5, 7, 10, 19, 20, 21, 23, 24, 12, 26, 27, 28, 29};
    if (row.channel >= sizeof(channels)) { return false; }
    if (row.channel == 2) { row.form = ShakeForm::jitter; }
    if (row.channel == 3) { row.form = ShakeForm::wobble; }
    row.channel = channels[row.channel];
    set_typed(stored, row);
    return true;
}

/// A camera's trauma was a row. And `configure` left behind what could never come to rest.
THWACK_DETAIL_LAZY constexpr void upgrade(const Core& core) {
    const Time now = core.counters().now();
    const Fix decay = greater(core.settings.trauma.decay, Fix{});
    core.cosmetics.camera_effects.keep([&](const Effect& row) {
        const bool is_level = is_trauma_level(row) && row.life.owner.value < fewest_seats;
        if (!is_level) { return true; }
        TraumaLevel& level = core.cosmetics.rigs[static_cast<int>(row.life.owner.value)].trauma;
        level = {now - Duration::from_flicks(row.life.age), trauma_in(row).sum};
        if (row.shape != decay) { level.settle(now, row.shape); }
        return false;
    });
    change_actors_decay(core.cosmetics.actor_effects, {now, decay});
    rest_unused_cameras(core.cosmetics.rigs, core.cosmetics.camera_effects,
                        in_use(core.cosmetics.rigs, core.settings).count);
}

}  // namespace thwack::detail::v1

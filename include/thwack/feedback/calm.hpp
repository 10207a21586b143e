#pragma once

// The flash limit with no memory, for a plain View: it leaves out what is brief, and brings in the rest on a beat.

#include "lights.hpp"

namespace thwack::detail {

THWACK_DETAIL_LAZY constexpr bool is_calm(const Effect& row) {
    return row.life.length >= flicks_per_second && picture_of(row) == Picture::lasting;
}

/// The level of a row, in Q30, along straight lines. All that were played in one beat rise together at its end, so
/// however fast they come, or are stopped or evicted, they rise once in a beat.
THWACK_DETAIL_LAZY constexpr i64 calm_level(const Effect& row, i64 age, int tick_rate) {
    constexpr i64 beat = (500_ms).flicks();
    constexpr i64 ramp = (150_ms).flicks();
    if (!is_calm(row)) { return 0; }
    const int ticks = (tick_rate + 1) / 2;
    const i64 wait = lesser((ticks - row.life.origin.tick % ticks) * flicks_per_second / tick_rate, beat);
    const i64 room = row.life.length - beat;
    const i64 rise = bounded(row.rise - beat, ramp, room - 2 * ramp);
    const i64 fall = bounded(row.fall, ramp, room - rise - ramp);
    return lesser(fraction(age - wait, rise), fraction(row.life.length - age, fall));
}

/// A layer is as its strongest row, with the mean of all their colours, so that none takes over at a stroke.
template <class B = Bundle>
THWACK_DETAIL_SHARED Glow calm_glow(const Runs<Effect>& rows, Layer layer, const Instant& instant, int tick_rate) {
    i64 red = 0;
    i64 green = 0;
    i64 blue = 0;
    i64 total = 0;
    Glow calm;
    for (const Effect& row : rows) {
        const i64 age = instant.age(row.life, row.clock);
        if (!row.life.shows(age) || row.life.is_silent() || !can_flash(row) || !is_calm(row)) { continue; }
        Blend alone;
        effect_readers<B>.by_slot[row.channel]({row, age, calm_level(row, age, tick_rate)}, alone);
        const Glow own = glow_of(alone, layer);
        if (own.color.a == 0) { continue; }
        if (own.color.a > calm.color.a) { calm = own; }
        total += own.color.a;
        const auto add = [&](i64& sum, i64 part) {
            return static_cast<u8>(round_div(sum += part * own.color.a, total));
        };
        calm.color.r = add(red, own.color.r);
        calm.color.g = add(green, own.color.g);
        calm.color.b = add(blue, own.color.b);
    }
    return calm;
}

}  // namespace thwack::detail

#pragma once

// The colours that the flash limit counts. A presenter decides them (present/flash_limit.hpp). A plain View has no
// memory to do that with, so it reads them calmed.

#include "bundle.hpp"

namespace thwack::detail {

/// What can flash: two things on an actor, and then those on a screen.
enum class Layer : u32 { tint, cover, flash, vignette, fade };

inline constexpr Layer actor_layers[] = {Layer::tint, Layer::cover};
inline constexpr Layer screen_layers[] = {Layer::flash, Layer::vignette, Layer::fade};

inline constexpr Color blinked_out{0x000000FF};

/// An actor's cover is what is behind it, as far as that shows.
constexpr Color color_of(const Blend& blend, Layer layer) {
    if (layer == Layer::cover) { return blend.hidden ? blinked_out : blend.behind.color(); }
    return (layer == Layer::vignette ? blend.vignette : (layer == Layer::fade ? blend.fade : blend.flash)).color();
}

/// The flash limit chooses among the first five, each of which has more effects in it than the last.
enum class Picture : u8 {
    dark,
    lasting,     ///< What plays for a second or more.
    important,   ///< And what is on a screen, or has a high priority.
    unblinking,  ///< And all else but blinks.
    complete,
    on_show,
    upcoming,  ///< What may be shown next.
};

/// The first picture that has a row in it. One with no colour is a blink, which is all changes.
constexpr Picture picture_of(const Effect& row, bool is_on_screen) {
    if (row.color.a == 0) { return Picture::complete; }
    if (row.life.length >= flicks_per_second) { return Picture::lasting; }
    return is_on_screen || row.priority >= Priority::high ? Picture::important : Picture::unblinking;
}

/// One layer of one actor or screen.
struct Light {
    Id owner = {};
    Layer layer = {};
    Color colors[8] = {};  ///< In each picture.

    THWACK_DETAIL_INLINE Color& operator[](Picture picture) { return colors[static_cast<int>(picture)]; }
    THWACK_DETAIL_INLINE Color operator[](Picture picture) const { return colors[static_cast<int>(picture)]; }
    [[nodiscard]] constexpr bool is_on_screen() const { return layer >= Layer::flash; }

    /// Actors come first.
    friend constexpr bool precedes(const Light& a, const Light& b) {
        if (a.is_on_screen() != b.is_on_screen()) { return b.is_on_screen(); }
        return a.owner != b.owner ? a.owner < b.owner : a.layer < b.layer;
    }
};

constexpr Color shown_color(Rows<Light> lights, const Light& wanted) {
    const Light* found = lights.seek([&wanted](const Light& light) { return precedes(light, wanted); });
    return found != lights.last && !precedes(wanted, *found) ? (*found)[Picture::on_show] : Color{};
}

/// The level of a row that lasts, in Q30, along straight lines. All that were played in one beat rise together at its
/// end, so however fast they come, or are stopped or evicted, they rise once in a beat.
constexpr i64 calm_level(const Effect& row, i64 age, int tick_rate) {
    constexpr i64 beat = (500_ms).flicks();
    constexpr i64 ramp = (150_ms).flicks();
    const int ticks = (tick_rate + 1) / 2;
    const i64 wait = lesser((ticks - row.life.origin.tick % ticks) * flicks_per_second / tick_rate, beat);
    const i64 room = row.life.length - beat;
    const i64 rise = bounded(row.rise - beat, ramp, room - 2 * ramp);
    const i64 fall = bounded(row.fall, ramp, room - rise - ramp);
    return lesser(fraction(age - wait, rise), fraction(row.life.length - age, fall));
}

/// A layer from only the rows that last. It has the opacity of the strongest and the mean of their colours, so that
/// none takes over at a stroke.
template <class B = Bundle>
THWACK_DETAIL_SHARED Color calm_color(const Runs<Effect>& rows, Layer layer, const Instant& instant, int tick_rate) {
    i64 red = 0;
    i64 green = 0;
    i64 blue = 0;
    i64 total = 0;
    Color mean;
    for (const Effect& row : rows) {
        const i64 age = instant.age(row.life, row.clock);
        if (!effect_readers<B>.flashes[row.channel] || picture_of(row, false) != Picture::lasting ||
            !row.life.shows(age) || row.life.is_silent()) {
            continue;
        }
        Blend alone;
        effect_readers<B>.by_slot[row.channel]({row, age, calm_level(row, age, tick_rate)}, alone);
        const Color own = color_of(alone, layer);
        if (own.a == 0) { continue; }
        total += own.a;
        const auto add = [&](i64& sum, i64 part) { return static_cast<u8>(round_div(sum += part * own.a, total)); };
        mean.r = add(red, own.r);
        mean.g = add(green, own.g);
        mean.b = add(blue, own.b);
        mean.a = greater(mean.a, own.a);
    }
    return mean;
}

}  // namespace thwack::detail

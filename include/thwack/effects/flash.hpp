#pragma once

#include "effect.hpp"

namespace thwack {

/// A colour laid over an actor or the screen. It lasts whole ticks, and at least one.
struct Flash {
    Color color = Color{0xFFFFFFFF};  ///< Its alpha is the opacity at full.
    Duration duration = {};           ///< With the rise and the fall. `endless` lasts until it is stopped.
    Duration rise = {};               ///< From nothing to full.
    Duration fall = {};               ///< Back to nothing, at the end.
    Ease ease = Ease::linear;         ///< Of the fall, or of the rise when there is no fall.
    Duration delay = {};              ///< On its clock.
    Fix chance = 1_fx;                ///< 0 to 1.
    Duration cooldown = {};           ///< On the real clock.
    Clock clock = Clock::real;

    friend constexpr bool operator==(const Flash&, const Flash&) = default;
    static constexpr void fields(auto&& field) {
        field("color", &Flash::color);
        field("duration", &Flash::duration);
        field("rise", &Flash::rise);
        field("fall", &Flash::fall);
        field("ease", &Flash::ease);
        field("delay", &Flash::delay);
        field("chance", &Flash::chance);
        field("cooldown", &Flash::cooldown);
        field("clock", &Flash::clock);
    }
};

namespace detail {

constexpr Fix size_of(const Flash& flash) { return size_if(flash.duration, opacity_of(flash.color)); }

constexpr Effect flash_effect(Flash flash, const Trigger& trigger, Property property) {
    flash.duration = whole_ticks(flash.duration, trigger.tick_rate);
    Effect effect = effect_of(flash, trigger, property);
    effect.color = faded(flash.color, trigger.strength);
    effect.weight = static_cast<u16>(effect.color.a * 4);
    return effect;
}

/// Of overlapping flashes the most opaque shows, and of equals the newest.
class Tint {
public:
    constexpr void add(Color color, i64 level, i64 age) {
        color = faded(color, unit_range(from_q30(level)));
        if (color.a > color_.a || (color.a == color_.a && age < age_)) {
            color_ = color;
            age_ = age;
        }
    }
    [[nodiscard]] THWACK_DETAIL_INLINE Color color() const { return color_; }

private:
    Color color_ = {};
    i64 age_ = 0;
};

/// Marks, as each begins, the changes of the screen's colour that fit under three a second.
/// The marks are made whatever the player's comfort settings, which only choose whether to heed them.
struct FlashLimiter {
    static constexpr Duration gap = 350_ms;

    Time opens = {};

    /// A colour that comes and goes this slowly is no flash.
    [[nodiscard]] static constexpr Gate gate_for(const Effect& row) {
        return row.rise >= gap.flicks() ? Gate::within : Gate::waiting;
    }

    template <u32 N>
    constexpr void admit(Table<Effect, N>& table, Time now) {
        for (Effect& row : table) {
            if (row.gate != Gate::waiting || row.life.age < 0) { continue; }
            if (now >= opens) { opens = now + gap; }
            row.gate = now + gap == opens ? Gate::within : Gate::beyond;
        }
    }

    friend constexpr bool operator==(const FlashLimiter&, const FlashLimiter&) = default;
    static constexpr void fields(auto&& field) { field("opens", &FlashLimiter::opens); }
};

}  // namespace detail
}  // namespace thwack

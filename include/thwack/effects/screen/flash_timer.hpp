#pragma once

// A flash alone.

#include "flash.hpp"

namespace thwack {

/// One flash at a time, for a game's own structs. It gives the colours of a `State`'s screen flash. It is a function
/// of time, so it needs no update, and the times that it is given stand for the flash's `clock`.
class FlashTimer {
public:
    /// At 60 ticks a second, with a seed of 0.
    constexpr FlashTimer() = default;
    /// A flash lasts whole ticks. The rate is held to 1..1,000. The seed decides a `chance`.
    constexpr explicit FlashTimer(int tick_rate, std::uint64_t seed = 0)
        : seed_{seed}, tick_rate_{detail::held_tick_rate(tick_rate)} {}

    /// Takes the place of any earlier flash. It does nothing if this one is off, unlucky or still cooling.
    constexpr void start(Time now, const Flash& flash) {
        using namespace detail;
        // As in a state, only flashes of one size and one cooldown share it.
        const auto kind = static_cast<u32>(hash_of(static_cast<u64>(flash.cooldown.flicks()), size_of(flash).raw()));
        const bool cooling = kind == cooling_kind_ && now < cool_from_;
        const u64 roll = EventDice{seed_, {}, {}, {}, now, {}}.cosmetic_seed(screen_flash_slot);
        if (size_of(flash) == Fix{} || cooling || !EventDice::is_lucky(roll, flash.chance)) { return; }
        keep(flash_effect(flash, {.tick_rate = tick_rate_}), now);
        curve_ = has_numbers(flash.ease) ? flash.ease : Curve::none();
        // Less a flick, by which a span of whole ticks varies at a rate that does not divide a second's flicks.
        if (flash.cooldown > Duration{}) {
            cooling_kind_ = kind;
            cool_from_ = now + whole_ticks(flash.cooldown, tick_rate_) - Duration::from_flicks(1);
        }
    }

    /// An `endless` flash winds down over its fall, and any other ends at once.
    constexpr void stop(Time now) {
        detail::Effect row = row_at(now);
        row.stop();
        if (row.life.is_spent()) { curve_ = Curve::none(); }
        keep(row.life.is_spent() ? detail::Effect{} : row, now);
    }

    /// Mix toward this colour by its alpha. It is all zeros when nothing shows.
    [[nodiscard]] constexpr Color color(Time now) const {
        const detail::Effect row = row_at(now);
        const detail::i64 age = row.life.age;
        if (!row.life.shows(age)) { return {}; }
        return detail::flash_color(
            {row, age, curve_ == Curve::none() ? row.level(age) : row.level(age, data_of(curve_))});
    }

    friend constexpr bool operator==(const FlashTimer&, const FlashTimer&) = default;
    static constexpr void fields(auto&& field) {
        field("begins", &FlashTimer::begins_);
        field("length", &FlashTimer::length_);
        field("rise", &FlashTimer::rise_);
        field("fall", &FlashTimer::fall_);
        field("cool_from", &FlashTimer::cool_from_);
        field("seed", &FlashTimer::seed_);
        field("tick_rate", &FlashTimer::tick_rate_);
        field("cooling_kind", &FlashTimer::cooling_kind_);
        field("color", &FlashTimer::color_);
        field("ease", &FlashTimer::ease_);
        field("stopped", &FlashTimer::stopped_);
        field("curve", &FlashTimer::curve_);
    }

private:
    friend constexpr bool is_valid(const FlashTimer& timer, const auto& /*moment*/) {
        using namespace detail;
        return timer.tick_rate_ == held_tick_rate(timer.tick_rate_) && is_time(timer.length_) && is_time(timer.rise_) &&
               is_time(timer.fall_);
    }

    /// It keeps only what a flash uses of a state's row, which leaves room for the curve.
    constexpr void keep(const detail::Effect& row, Time now) {
        begins_ = now - Duration::from_flicks(row.life.age);
        length_ = row.life.length;
        rise_ = row.rise;
        fall_ = row.fall;
        color_ = row.color;
        ease_ = row.ease;
        stopped_ = row.stopped;
    }

    [[nodiscard]] constexpr detail::Effect row_at(Time now) const {
        using namespace detail;
        const i64 age = bounded((now - begins_).flicks(), -longest_time, longest_time - 1);
        return {.life = {age, length_},
                .rise = rise_,
                .fall = fall_,
                .color = color_,
                .ease = ease_,
                .stopped = stopped_,
                .shaping = Effect::eases_rise};
    }

    Time begins_;  // After its delay.
    detail::i64 length_ = 0;
    detail::i64 rise_ = 0;
    detail::i64 fall_ = 0;
    Time cool_from_ = Time{} - endless;
    std::uint64_t seed_ = 0;
    detail::i32 tick_rate_ = 60;
    detail::u32 cooling_kind_ = 0;
    Color color_;
    Ease ease_ = {};
    bool stopped_ = false;
    detail::u16 unused_ = 0;
    Curve curve_ = Curve::none();
};

}  // namespace thwack

#pragma once

// From a frame's time to whole ticks.

#include "../math/time.hpp"
#include "../schema/field_info.hpp"

namespace thwack {

/// How a `FixedStep` cuts time into ticks. Give it the state's tick rate.
struct FixedStepSettings {
    int tick_rate = 60;               ///< Ticks per second, held to 1..1,000.
    Duration longest_frame = 250_ms;  ///< Time past this in one frame is skipped, so a stall cannot snowball.

    friend constexpr bool operator==(const FixedStepSettings&, const FixedStepSettings&) = default;
    static constexpr void fields(auto&& field) {
        using detail::describe;
        describe(field, &FixedStepSettings::tick_rate,
                 {"tick_rate", "hertz", {10, 240}, "Ticks a second. Give it the state's."});
        describe(field, &FixedStepSettings::longest_frame,
                 {"longest_frame", "seconds", {0, 1}, "Time past this in one frame is skipped."});
    }
};

/// Turns the time that a frame took into whole ticks to run, and an alpha for `Presenter`.
/// It belongs to the game loop, outside the snapshot.
class FixedStep {
public:
    /// At 60 ticks a second.
    constexpr FixedStep() = default;
    /// The longest frame is held between one tick and an hour.
    constexpr explicit FixedStep(const FixedStepSettings& settings)
        : rate_{detail::held_tick_rate(settings.tick_rate)},
          longest_{detail::bounded(settings.longest_frame, detail::tick_time(1, rate_), 3600_s)} {}

    /// How many ticks to run for this frame. A negative time counts as none.
    [[nodiscard]] constexpr int advance(Duration frame) {
        elapsed_ = detail::greater(frame, Duration{});
        const Duration taken = detail::lesser(elapsed_, longest_);
        skipped_ += elapsed_ - taken;
        owed_ += taken.flicks() * rate_;
        const auto ticks = static_cast<int>(owed_ / detail::flicks_per_second);
        owed_ %= detail::flicks_per_second;
        return ticks;
    }

    /// The same, from the seconds that a platform's clock gives. NaN counts as none.
    template <std::floating_point T>
    [[nodiscard]] constexpr int advance(T seconds) {
        const auto wide = static_cast<double>(seconds);
        const bool is_nan = (std::bit_cast<std::uint64_t>(wide) << 1) > (std::uint64_t{0x7FF} << 53);
        const double half_flicks =
            is_nan ? 0.0 : detail::bounded(wide, 0.0, 1e9) * 2.0 * double{detail::flicks_per_second};
        return advance(Duration::from_flicks((static_cast<std::int64_t>(half_flicks) + 1) / 2));
    }

    /// How far into the next tick this frame is, from 0 to 1.
    [[nodiscard]] constexpr Fix alpha() const { return Fix::from_raw(owed_ * 65536 / detail::flicks_per_second); }
    /// The time that the last `advance` was given.
    [[nodiscard]] constexpr Duration elapsed() const { return elapsed_; }
    /// All the time that stalls have cost.
    [[nodiscard]] constexpr Duration skipped() const { return skipped_; }

private:
    int rate_ = FixedStepSettings{}.tick_rate;
    Duration longest_ = FixedStepSettings{}.longest_frame;
    Duration elapsed_;
    Duration skipped_;
    std::int64_t owed_ = 0;  // Flicks times the rate, so that no rate drifts.
};

}  // namespace thwack

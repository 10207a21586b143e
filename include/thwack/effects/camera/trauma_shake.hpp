#pragma once

// Trauma alone.

#include "trauma.hpp"

namespace thwack {

/// One level of trauma, for a game's own structs. It shakes as the first camera of a `State` with the same seed does.
/// It is a function of time, so it needs no update. Times before the last `add` read as its level then.
class TraumaShake {
public:
    /// With the default settings and a seed of 0.
    constexpr TraumaShake() = default;
    /// It starts with no trauma. The seed picks the noise that it follows.
    constexpr explicit TraumaShake(std::uint64_t seed, const TraumaSettings& settings = {})
        : seed_{seed}, settings_{settings} {}

    /// Trauma is held to 0..1. A negative amount takes some away.
    constexpr void add(Time now, Fix amount) { level_.add(now, amount, settings_.decay); }

    /// 0 to 1.
    [[nodiscard]] constexpr Fix trauma(Time now) const { return level_.at(now, settings_.decay); }
    /// In the units of `TraumaSettings::max_offset`.
    [[nodiscard]] constexpr Vec3 offset(Time now) const { return motion(now).shake.total(); }
    /// Radians. z is roll.
    [[nodiscard]] constexpr Vec3 rotation(Time now) const { return motion(now).wobble.total(); }
    /// As they were given to the constructor.
    [[nodiscard]] constexpr const TraumaSettings& settings() const { return settings_; }

    friend constexpr bool operator==(const TraumaShake&, const TraumaShake&) = default;
    static constexpr void fields(auto&& field) {
        field("seed", &TraumaShake::seed_);
        field("level", &TraumaShake::level_);
        field("settings", &TraumaShake::settings_);
    }

private:
    [[nodiscard]] constexpr detail::Blend motion(Time now) const {
        detail::Blend blend;
        detail::shake_by_trauma(trauma(now), settings_, seed_, detail::camera_noise(0), now, blend);
        return blend;
    }

    std::uint64_t seed_ = 0;
    detail::TraumaLevel level_;
    TraumaSettings settings_;
    // No padding, so that a game can hash the bytes of the struct that holds it.
    detail::u32 unused_ = 0;
};

}  // namespace thwack

#pragma once

// The near-miss test alone.

#include "pool.hpp"
#include "verdict.hpp"

namespace thwack {

/// Remembers which shots have paid each player, with room for `Shots` and `Lasers` near the ships at once. It pays the
/// same shots as `State::near_miss`, and leaves the meters and the feedback to the game.
template <std::uint32_t Shots = 256, std::uint32_t Lasers = 8, int Players = 4>
class NearMissTracker {
    static_assert(Players >= 1 && Players <= detail::most_seats, "a NearMissTracker has 1 to 8 players");

public:
    /// With the default band, from 31 to 57 units.
    constexpr NearMissTracker() = default;
    /// A band that is inside out pays nothing.
    constexpr explicit NearMissTracker(const NearMissSettings& settings) : settings_{settings} {}

    /// As they were given to the constructor.
    [[nodiscard]] constexpr const NearMissSettings& settings() const { return settings_; }

    /// Tests a range of the game's shots or lasers, and returns how many paid. `project` turns one of the game's
    /// own into a `Shot` or a `Laser`, and may be called on it twice. Each reward goes to `on_reward`.
    /// `now` must move on in each step but a paused one. It also times a laser's cooldown.
    template <class Pool, class Project = detail::AsIs, std::invocable<const NearMiss&> OnReward = detail::Unheeded>
        requires detail::PoolOf<Pool, Project>
    constexpr int test(Time now, const Ship& ship, Pool&& pool, Project project = {}, OnReward on_reward = {}) {
        if (!detail::is_seated(ship.player, Players, strays_.players)) { return 0; }
        const NearMissSettings band = detail::in_units(settings_, 1_fx);
        const detail::Marks marks = marks_.ref();
        return detail::pay_pool(marks, now, ship, band.outer, pool, project, on_reward,
                                [&](const auto& shot, NearMiss& reward) {
                                    return detail::test_shot(marks, ship, shot, band, now, reward);
                                });
    }
    /// Tests shots that need no `project`, such as a braced list of them.
    constexpr int test(Time now, const Ship& ship, std::span<const Shot> shots) { return test(now, ship, shots, {}); }
    /// Tests one shot, and returns 1 if it paid.
    constexpr int test(Time now, const Ship& ship, const Shot& shot) {
        return test(now, ship, detail::pool_of(shot), {});
    }
    /// Tests one laser, and returns 1 if it paid.
    template <std::same_as<Laser> T>
    constexpr int test(Time now, const Ship& ship, const T& laser) {
        return test(now, ship, detail::pool_of(laser), {});
    }

    /// Whether a shot or a laser has paid this player.
    template <detail::Projectile T>
    [[nodiscard]] constexpr bool has_paid(Time now, int player, const T& shot) const {
        return marks_.has_paid(player, shot, now);
    }
    /// How often a close shot found no room or had a position that saturated, or a test named a player past the last.
    [[nodiscard]] constexpr std::uint64_t dropped() const {
        return std::uint64_t{marks_.shot_counts().dropped} + marks_.laser_counts().dropped + strays_.players;
    }

    friend constexpr bool operator==(const NearMissTracker&, const NearMissTracker&) = default;
    static constexpr void fields(auto&& field) {
        field("settings", &NearMissTracker::settings_);
        field("marks", &NearMissTracker::marks_);
        field("strays", &NearMissTracker::strays_);
    }

private:
    NearMissSettings settings_;
    detail::MarkTables<Shots, Lasers, Players> marks_;
    detail::Strays strays_;
};

}  // namespace thwack

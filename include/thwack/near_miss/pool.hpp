#pragma once

// The walk over a game's own pool of shots, which State and NearMissTracker share.

#include "marks.hpp"
#include "sieve.hpp"

namespace thwack::detail {

struct AsIs {
    // NOLINTBEGIN(bugprone-return-const-ref-from-parameter): the result is used within the caller's expression.
    template <Projectile T>
    THWACK_DETAIL_INLINE const T& operator()(const T& shot) const {
        return shot;
    }
    // NOLINTEND(bugprone-return-const-ref-from-parameter)
};

struct Unheeded {
    constexpr void operator()(const NearMiss& /*reward*/) const {}
};

/// A pool of one.
template <Projectile T>
constexpr Rows<T> pool_of(const T& shot) {
    return {&shot, &shot + 1};
}

template <class Pool, class Project>
concept PoolOf = requires(Pool& pool, Project& project) {
    { project(*std::begin(pool)) } -> Projectile;
};

/// Asks `pays(shot, reward)` of each shot that may be within `outer`, and returns how many did.
template <class Pool, class Project, Takes<const NearMiss&> OnReward>
    requires PoolOf<Pool, Project>
constexpr int pay_pool(const Marks& marks, Time now, const Ship& ship, Fix outer, Pool& pool, Project& project,
                       OnReward& on_reward, auto pays) {
    using T = std::remove_cvref_t<decltype(project(*std::begin(pool)))>;
    int paid = 0;
    const auto test = [&](const T& shot) {
        if (NearMiss reward; pays(shot, reward)) {
            on_reward(static_cast<const NearMiss&>(reward));
            ++paid;
        }
    };
    const Sieve sieve{ship, outer};
    if (marks.enter_pool<T>(ship.player, now)) [[unlikely]] {
        RollCall roll{marks.of(T{}, ship.player), ship.to, outer};
        const auto heard = [&](auto&& own) {
            const T shot = project(static_cast<decltype(own)>(own));
            roll.hear(shot);
            return shot;
        };
        sieve.sift(pool, heard, test);
    } else {
        sieve.sift(pool, project, test);
    }
    return paid;
}

}  // namespace thwack::detail

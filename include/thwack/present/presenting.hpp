#pragma once

// What every presenter is told of the netcode, and the limits that they share.

#include "../math/time.hpp"
#include "../math/vec.hpp"
#include "../schema/field_info.hpp"

namespace thwack {

/// The last `tick_count()` whose inputs are final.
struct Confirmed {
    std::int64_t tick;  ///< No rollback goes back past it.

    /// From any integer type, so that the netcode's own needs no cast.
    template <detail::Integer T>
    constexpr explicit Confirmed(T last_final) : tick{detail::widen(last_final)} {}

    THWACK_DETAIL_FIELDS(Confirmed, tick);
};

/// The most ticks that the netcode ever rolls back, for netcode that does not say what is confirmed.
struct Window {
    std::int64_t ticks;  ///< What is at least this many ticks old counts as confirmed.

    /// From any integer type. A negative count is taken as 0.
    template <detail::Integer T>
    constexpr explicit Window(T predicted) : ticks{detail::greater<std::int64_t>(detail::widen(predicted), 0)} {}

    THWACK_DETAIL_FIELDS(Window, ticks);
};

/// How patient a presenter is with what corrections take away or reveal.
struct PresenterSettings {
    Duration hold = 4_frames;     ///< How long what a correction removed may take to come back, at least.
    Duration tolerance = 100_ms;  ///< How old what is `Late::drop` may be and still start.

    /// The game draws each actor `alpha` of the way from its last place to its present one.
    bool interpolates = false;

    friend constexpr bool operator==(const PresenterSettings&, const PresenterSettings&) = default;
    static constexpr void fields(auto&& field) {
        using detail::describe;
        describe(field, &PresenterSettings::hold,
                 {"hold", "seconds", {0, 0.25}, "How long what a correction removed may take to come back, at least."});
        describe(field, &PresenterSettings::tolerance,
                 {"tolerance", "seconds", {0, 0.25}, "How old what is dropped when late may be and still start."});
        describe(field, &PresenterSettings::interpolates, "interpolates",
                 "The game draws each actor between its last place and its present one.");
    }
};

namespace detail {

/// How far a correction may move an event that has no key, and a presenter still know it.
inline constexpr Duration unkeyed_reach = 12_frames;

/// How long a presenter waits for a play that a correction removed. Until then, a play like it is the same one, moved.
/// From then on it is another, whatever its key: a game that counts its attacks gives the next one the same.
struct Patience {
    i64 now = 0;
    i64 confirmed = 0;
    i64 hold = 0;   ///< `PresenterSettings::hold`, in ticks.
    i64 reach = 0;  ///< `unkeyed_reach`, in ticks.

    [[nodiscard]] static constexpr Patience of(i64 tick, i64 last_final, Duration hold, int tick_rate) {
        return {tick, last_final, to_ticks(hold, tick_rate), to_ticks(unkeyed_reach, tick_rate)};
    }

    [[nodiscard]] constexpr bool awaits(i64 played_at, i64 last_seen) const {
        const bool may_be_restored = confirmed < played_at;
        return confirmed < played_at + hold && now <= last_seen + (may_be_restored ? greater(reach, hold) : hold);
    }
};

/// Whether a correction may have moved an event that has no key from one place to the other.
constexpr bool is_near_place(Vec3 a, Vec3 b, Fix pixel) {
    const Fix reach = abs(pixel) * 256;
    return abs(a.x - b.x) <= reach && abs(a.y - b.y) <= reach && abs(a.z - b.z) <= reach;
}

}  // namespace detail
}  // namespace thwack

#pragma once

// What a full table keeps.

#include "../math/integer.hpp"

namespace thwack {

/// How much something matters to the player. A full table loses the lowest first.
enum class Priority : std::uint8_t {
    low,      ///< For what no one would miss, such as footsteps.
    normal,   ///< The default.
    high,     ///< For what the player must notice, such as a wound or a boss's attack.
    critical  ///< The last to be lost, as for a death.
};

namespace detail {

constexpr const char* names_of(Tag<Priority> /*unused*/) { return "low normal high critical"; }

inline constexpr int priority_count = static_cast<int>(Priority::critical) + 1;

constexpr Priority held_priority(Priority priority) { return lesser(priority, Priority::critical); }

/// What a row is worth, part by part in order of importance.
struct Worth {
    Priority priority = Priority::normal;
    int standing = 0;  ///< 0 to 7. Mostly whether it lasts until it is stopped, since nothing would start it again.
    i64 size = 0;      ///< 0 to 2^40 - 1.
    u32 lot = 0;       ///< A hash, so that among equals no actor always loses.

    /// A bit of a total, which puts it before every size.
    static constexpr i64 foremost = i64{1} << 56;

    /// Above zero.
    [[nodiscard]] THWACK_DETAIL_INLINE i64 total() const {
        const i64 rank = static_cast<u8>(priority) * 8 + standing;
        return 1 + (rank << 57 | size << 16 | lot >> 16);
    }
};

}  // namespace detail
}  // namespace thwack

#pragma once

// What a row keeps of the event that made it, so that a presenter knows it again after a correction.

#include "../math/hash.hpp"
#include "../math/time.hpp"
#include "../schema/field_list.hpp"

namespace thwack {

/// What to do with something that this player gets after its time, as when a correction reveals it.
enum class Late : std::uint8_t {
    play,  ///< From its beginning. Right for flashes and short sounds, whose attack is all there is.
    seek,  ///< From as far in as it is old. Right for speech and music.
    drop,  ///< Not at all, once it is older than the presenter's tolerance.
};

namespace detail {

constexpr const char* names_of(Tag<Late> /*unused*/) { return "play seek drop"; }

struct Origin {
    static constexpr i64 most_patience = 2 * flicks_per_second;

    u32 event = 0;  ///< A hash of what a correction leaves alone. It is odd when that includes a key.
    u16 tick = 0;   ///< The low bits of the tick of the play.
    Late late = Late::play;
    bool confirmed_only = false;

    [[nodiscard]] static constexpr Origin of(u64 hash, bool has_key, i64 now) {
        return {static_cast<u32>(hash << 1) | (has_key ? 1U : 0U), static_cast<u16>(now)};
    }

    /// For the row that is added, in tick `now`, to wait for the next round of a repeat.
    [[nodiscard]] constexpr Origin of_next_round(i64 now) const {
        return {of(next_hash(event), is_keyed(), now).event, static_cast<u16>(now), late, confirmed_only};
    }

    [[nodiscard]] constexpr bool is_keyed() const { return (event & 1) != 0; }
    /// The tick of the play, if it is among the 65,536 up to `now`.
    [[nodiscard]] constexpr i64 whole_tick(i64 now) const { return now - static_cast<u16>(now - tick); }

    /// How many flicks after it began a presenter may still start it. One that waits to be confirmed is given longer
    /// than any rollback.
    [[nodiscard]] THWACK_DETAIL_INLINE i64 patience() const {
        return confirmed_only ? most_patience : flicks_per_second / 4;
    }

    THWACK_DETAIL_FIELDS(Origin, event, tick, late, confirmed_only);
};

}  // namespace detail
}  // namespace thwack

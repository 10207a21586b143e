#pragma once

// Words for sounds, labels and parameters, as tuning files and the bindings spell them.

#include "../schema/name_id.hpp"
#include "presets.hpp"

namespace thwack {
namespace detail {

/// Those of `presets::Sfx`, in order.
inline constexpr const char* sfx_names =
    "impact voice surroundings heavy_layer blast roar stagger thud swing wind_up contact whoosh scuff footstep pickup "
    "hurt heal sting click close_call charge heartbeat";
inline constexpr auto first_sfx = static_cast<u32>(presets::Sfx::impact);

/// It keeps clear of the small numbers that games choose, and of the presets' ids. Saves hold it, so it never changes.
constexpr u32 id_of_own(Word name) { return 0x80000000 + (name_id(name) >> 1); }

}  // namespace detail

/// The id that a word stands for in a tuning file and in every binding: one of `presets::Sfx`, or a hash of a name of
/// the game's own, such as "uppercut".
[[nodiscard]] constexpr Id id_of(const char* name) {
    detail::u32 id = detail::first_sfx;
    for (detail::Word rest{detail::sfx_names}; !rest.empty(); rest.skip(' '), ++id) {
        if (rest.take_until(' ') == detail::Word{name}) { return id; }
    }
    return detail::id_of_own(name);
}

}  // namespace thwack

#pragma once

// Words for sounds, labels and parameters, as tuning files and the bindings spell them.

#include "../base/names.hpp"
#include "../schema/name_id.hpp"
#include "presets.hpp"

namespace thwack {
namespace detail {

/// Those of `presets::Sfx`, in order.
inline constexpr const char* sfx_names =
    "impact voice surroundings heavy_layer blast roar stagger thud swing wind_up contact whoosh scuff footstep pickup "
    "hurt heal sting click close_call charge heartbeat";
inline constexpr auto first_sfx = static_cast<u32>(presets::Sfx::impact);

/// A hash keeps clear of the small numbers that games choose, and of the presets' ids. Saves hold it, so it never
/// changes.
constexpr u32 id_named(Word name) {
    const int place = place_in(sfx_names, name);
    return place >= 0 ? first_sfx + static_cast<u32>(place) : 0x80000000 + (name_id(name) >> 1);
}

}  // namespace detail

/// The id that a word stands for in a tuning file and in every binding. The name of one of `presets::Sfx` is that sound
/// however it is spelt, as "close_call" or "CloseCall". A name of the game's own, such as "uppercut", is hashed exactly
/// as it is.
[[nodiscard]] constexpr Id id_of(const char* name) { return detail::id_named(name); }

}  // namespace thwack

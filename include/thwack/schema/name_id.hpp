#pragma once

// The number by which a save names a field.

#include "../base/word.hpp"

namespace thwack::detail {

inline constexpr u32 empty_name_id = 0x811C9DC5;

/// The 32-bit FNV-1a hash of a name such as "life.age" or "players[2]". It goes on from the id of what comes `before`.
constexpr u32 name_id(Word name, u32 before = empty_name_id) {
    for (const char* at = name.first; at != name.last; ++at) { before = (before ^ static_cast<u8>(*at)) * 0x01000193; }
    return before;
}

}  // namespace thwack::detail

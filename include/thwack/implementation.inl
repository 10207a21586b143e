#pragma once

// The compiled part of saves and checksums. The one source file that defines THWACK_IMPLEMENTATION gets this.

#include "desync/checksum.hpp"
#include "desync/fingerprint.hpp"
#include "save/save.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): only one source file includes them.
#ifdef THWACK_IMPLEMENTATION
namespace thwack::detail::compiled {

std::size_t write_save(Value whole, std::byte* buffer, std::size_t room) {
    return detail::write_save(whole, buffer, room);
}
Result load_state(Value state, Bytes bytes, SaveBody& body) { return detail::load_state(state, bytes, body); }
Result load_game(Value game, Bytes bytes, u8* spare) { return detail::load_game(game, bytes, spare); }
void finish_load(const Core& core, u64 version) { detail::finish_load(core, version); }
u64 hash_state(Scope scope, Value state) { return detail::hash_state(scope, state); }
u64 hash_game(Scope scope, Value game) { return detail::hash_game(scope, game); }
u64 hash_rule_value(Scope scope, Place place, Value rule) { return detail::hash_rule_value(scope, place, rule); }

}  // namespace thwack::detail::compiled
#endif
// NOLINTEND(misc-definitions-in-headers)

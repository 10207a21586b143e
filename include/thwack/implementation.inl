#pragma once

// The compiled core. The one source file that defines THWACK_IMPLEMENTATION gets this.

#include "desync/checksum.hpp"
#include "desync/fingerprint.hpp"
#include "present/presenter.hpp"
#include "save/save.hpp"

namespace thwack::detail {

template <class Returned, class... Arguments, Returned (*Function)(Arguments...)>
Returned Compiled<Function>::call(Arguments... arguments) {
    return Function(arguments...);
}

template struct Compiled<tick<>>;
template struct Compiled<play<>>;
template struct Compiled<play_sequence<>>;
template struct Compiled<sustain<>>;
template struct Compiled<set_strength<>>;
template struct Compiled<move_play<>>;
template struct Compiled<place<>>;
template struct Compiled<follow_listeners<>>;
template struct Compiled<stop<>>;
template struct Compiled<forget<>>;
template struct Compiled<reset<>>;
template struct Compiled<configure<>>;
template struct Compiled<lead<>>;
template struct Compiled<cut_lead<>>;
template struct Compiled<move_origin<>>;
template struct Compiled<reward_near_miss<Shot>>;
template struct Compiled<reward_near_miss<Laser>>;
template struct Compiled<camera_view<>>;
template struct Compiled<actor_view<>>;
template struct Compiled<next_actor<>>;
template struct Compiled<screen_view<>>;
template struct Compiled<parameter<>>;
template struct Compiled<project_particles<>>;
template struct Compiled<write_particles<>>;
template struct Compiled<is_still<>>;
template struct Compiled<present_view<>>;
template struct Compiled<present_cues<>>;
template struct Compiled<present<>>;
template struct Compiled<write_save<>>;
template struct Compiled<load_state<>>;
template struct Compiled<load_game<>>;
template struct Compiled<v1::upgrade<>>;
template struct Compiled<hash_whole<>>;
template struct Compiled<hash_rule_value<>>;

template struct TypeSourceOf<State>;
template struct TypeSourceOf<StateData<capacities::none>>;
template struct TypeSourceOf<Bundle>;
template struct TypeSourceOf<Tiers>;
template struct TypeSourceOf<Sequence>;
template struct TypeSourceOf<Settings>;
template struct TypeSourceOf<Capacity>;

}  // namespace thwack::detail

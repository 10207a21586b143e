#pragma once

// The types whose tables the compiled core supplies. implementation.inl has the same list.

#include "state.hpp"

#ifdef THWACK_COMPILED
namespace thwack::detail {

extern template struct TypeSourceOf<State>;
extern template struct TypeSourceOf<StateData<capacities::none>>;
extern template struct TypeSourceOf<Bundle>;
extern template struct TypeSourceOf<Tiers>;
extern template struct TypeSourceOf<Sequence>;
extern template struct TypeSourceOf<Settings>;
extern template struct TypeSourceOf<Capacity>;

}  // namespace thwack::detail
#endif

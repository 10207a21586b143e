#pragma once

// How far from an event a camera is.

#include "../../math/vec.hpp"
#include "../../schema/field_list.hpp"

namespace thwack {

/// Where a camera is, and how far away it still feels an event. All in the game's units.
struct Listener {
    Vec3 at = {};                ///< Distances to events are measured from here.
    Fix inner = Fix::highest();  ///< Full strength up to here. Left out beside an `outer`, it is 0.
    Fix outer = Fix::highest();  ///< Nothing from here on, with a straight line between.

    THWACK_DETAIL_FIELDS(Listener, at, inner, outer);
};

namespace detail {

/// The share of an event's strength that reaches a listener.
constexpr Fix falloff(const Listener& listener, Vec3 at) {
    const Fix distance = length(sum_of(at, -listener.at));
    const Fix inner = listener.inner == Fix::highest() && listener.outer != Fix::highest() ? Fix{} : listener.inner;
    if (distance <= inner) { return 1_fx; }
    return distance >= listener.outer ? Fix{} : (listener.outer - distance) / (listener.outer - inner);
}

}  // namespace detail
}  // namespace thwack

#pragma once

// Which of the library's small values a game's save may hold. A type that is unsafe with some values of its fields has
// an `is_valid` that takes `Alone`, here or as its friend. Any other is safe with all of them.

#include "../clocks/hit_pause.hpp"
#include "sections.hpp"

namespace thwack::detail {

/// Takes the place of the `Moment` for a value that is outside any state.
struct Alone {};

template <class T>
concept Checked = requires(const T& value) { is_valid(value, Alone{}); };

/// The field of this type and name, which may be private.
template <class Wanted, Listed T>
constexpr Wanted field_of(const T& whole, const char* wanted) {
    Wanted found{};
    T::fields([&]<class Member>(const char* name, Member T::* member) {
        if constexpr (std::same_as<Member, Wanted>) {
            if (NameId{}.field(name).value() == NameId{}.field(wanted).value()) { found = whole.*member; }
        }
    });
    return found;
}

template <std::same_as<HitPause> T>
constexpr bool is_valid(const T& pause, Alone /*unused*/) {
    const i32 rate = field_of<i32>(pause, "tick_rate");
    return rate == held_tick_rate(rate) && field_of<Countdown>(pause, "steps").in_range();
}

}  // namespace thwack::detail

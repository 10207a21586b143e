#pragma once

// What a game's own struct may hold, for its checksums, its saves and its dump.

#include "type_of.hpp"

namespace thwack::detail {

/// A struct with a list, other than a state or a class derived from one.
template <class T>
concept GameStruct = Listed<T> && !requires { T::max_save_size; };

/// Does not compile if `T` holds anything with one of these traits. It goes down to that, so that the error names it.
template <class T, u32 Refused = trait::unportable | trait::heir_of_state>
constexpr void require_portable() {
    constexpr u32 own = type_of<T>.traits & Refused;
    static_assert((own & trait::unportable) == 0,
                  "Thwack cannot walk a member of this type: use an integer, a bool, an enum, a float, a double, an "
                  "array, or a struct with a `fields` list");
    static_assert((own & (trait::heir_of_state | trait::state)) == 0,
                  "hold a state as a member of its own type, and not as a base class or among rules");
    static_assert((own & trait::closed_enum) == 0,
                  "to load this enum, give it an underlying type, as in `enum Action : int`");
    static_assert((own & trait::repeats_a_name) == 0, "two fields of one struct have the same name");
    static_assert((own & trait::opaque) == 0, "give this type a `fields` list");
    if constexpr (own == 0 && type_of<T>.has(Refused)) {
        if constexpr (Listed<T>) {
            T::fields([]<class Member, class Owner>(const char* /*name*/, Member Owner::* /*member*/) {
                require_portable<std::remove_const_t<Member>, Refused>();
            });
        } else {
            require_portable<std::remove_cvref_t<decltype(overlay<T>.whole[0])>, Refused>();
        }
    }
}

}  // namespace thwack::detail

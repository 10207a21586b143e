#pragma once

// The names of an enum's values. Its header lists them in an overload of `names_of`, in order and split by spaces.

#include "word.hpp"

namespace thwack::detail {

template <class T>
concept Spelled = std::is_enum_v<T> && requires { names_of(Tag<T>{}); };

/// The name at a place in such a list. It is empty past the last.
constexpr Word spelling_in(const char* names, u64 place) {
    for (; place > 0 && *names != '\0'; ++names) { place -= *names == ' ' ? 1 : 0; }
    Word name{names, names};
    while (*name.last != ' ' && *name.last != '\0') { ++name.last; }
    return name;
}

/// The value that has the last name.
template <Spelled T>
constexpr T last_named() {
    u64 last = 0;
    for (const char* at = names_of(Tag<T>{}); *at != '\0'; ++at) { last += *at == ' ' ? 1 : 0; }
    return static_cast<T>(last);
}

}  // namespace thwack::detail

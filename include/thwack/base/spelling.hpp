#pragma once

// The names of an enum's values. Its header lists them in an overload of `names_of`, in order and split by spaces.

#include <cstddef>

#include "../math/integer.hpp"

namespace thwack::detail {

template <class T>
concept Spelled = std::is_enum_v<T> && requires { names_of(Tag<T>{}); };

/// One name out of such a list.
struct Spelling {
    const char* text = nullptr;
    std::size_t size = 0;
};

/// Empty for a value that has no name.
constexpr Spelling spelling_in(const char* names, u64 value) {
    for (; value > 0 && *names != '\0'; ++names) { value -= *names == ' ' ? 1 : 0; }
    Spelling name{names, 0};
    while (names[name.size] != ' ' && names[name.size] != '\0') { ++name.size; }
    return name;
}

template <Spelled T>
constexpr Spelling spelling_of(T value) {
    return spelling_in(names_of(Tag<T>{}), static_cast<u64>(value));
}

/// The value that has the last name.
template <Spelled T>
constexpr T last_named() {
    u64 last = 0;
    for (const char* at = names_of(Tag<T>{}); *at != '\0'; ++at) { last += *at == ' ' ? 1 : 0; }
    return static_cast<T>(last);
}

}  // namespace thwack::detail

#pragma once

// Compiling the core once. A state, a view, a presenter and a save reach the core through THWACK_DETAIL_CALL. With
// THWACK_COMPILED, a call at run time goes to `Compiled`, which only implementation.inl defines.

#include "config.hpp"

namespace thwack::detail {

template <auto Function>
struct Compiled;

template <class Returned, class... Arguments, Returned (*Function)(Arguments...)>
struct Compiled<Function> {
    static Returned call(Arguments... arguments);
};

}  // namespace thwack::detail

#ifdef THWACK_COMPILED
// The lambda makes `Compiled` dependent. Otherwise g++ instantiates each function as it reads a template that names it.
#define THWACK_DETAIL_CALL(function, ...)                                                                       \
    (THWACK_DETAIL_IN_COMPILER ? ::thwack::detail::function(__VA_ARGS__) : [&]<bool IsUsed = true>() {          \
        return ::thwack::detail::Compiled<(IsUsed ? &::thwack::detail::function : nullptr)>::call(__VA_ARGS__); \
    }())
#else
#define THWACK_DETAIL_CALL(function, ...) ::thwack::detail::function(__VA_ARGS__)
#endif

#pragma once

// The compiler extensions in use. Each has a standard fallback that gives the same bits, and defining
// THWACK_PORTABLE selects all the fallbacks.

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) <= 201703L
// A missing file stops the compiler at once, where an #error would be followed by hundreds more.
#include "Thwack needs C++20: compile with -std=c++20, or with /std:c++20 in Visual Studio"
#endif

#if defined(__GNUC__) && !defined(THWACK_PORTABLE)
// Keeps a debug build from paying a call for every addition.
#define THWACK_DETAIL_INLINE [[gnu::always_inline]] constexpr
// Keeps one copy of a function that has many callers, which would each be slow to compile with their own.
#define THWACK_DETAIL_SHARED [[gnu::noinline]] constexpr
// Those two for a function that is not constexpr, and one more for what is seldom run, and should be small.
#define THWACK_DETAIL_IN_PLACE [[gnu::always_inline]] inline
#define THWACK_DETAIL_APART [[gnu::noinline]] inline
#define THWACK_DETAIL_COLD [[gnu::cold, gnu::noinline]] inline
// Unlike the standard function, it removes the branch that is not taken from a debug build too.
#define THWACK_DETAIL_IN_COMPILER __builtin_is_constant_evaluated()
// Whether the optimiser knows a value, and so can make short work of a switch on it.
#define THWACK_DETAIL_IS_KNOWN(value) __builtin_constant_p(value)
#else
#define THWACK_DETAIL_IS_KNOWN(value) true
#define THWACK_DETAIL_INLINE constexpr
#define THWACK_DETAIL_SHARED constexpr
#define THWACK_DETAIL_IN_PLACE inline
#define THWACK_DETAIL_APART inline
#define THWACK_DETAIL_COLD inline
#define THWACK_DETAIL_IN_COMPILER std::is_constant_evaluated()
#endif

// The enclosing function's name, with those of its template arguments.
#if defined(__GNUC__) && !defined(THWACK_PORTABLE)
#define THWACK_DETAIL_SIGNATURE __PRETTY_FUNCTION__
#elif defined(_MSC_VER) && !defined(THWACK_PORTABLE)
#define THWACK_DETAIL_SIGNATURE __FUNCSIG__
#else
#define THWACK_DETAIL_SIGNATURE ""
#endif

// Makes a function a template, so that what it calls is compiled only by programs that use it.
#define THWACK_DETAIL_LAZY template <class = void>

// WebAssembly has the type, but multiplies it through a runtime library that a cartridge does not link.
#if defined(__SIZEOF_INT128__) && !defined(__wasm__) && !defined(THWACK_PORTABLE)
#define THWACK_DETAIL_INT128
#endif

#pragma once

// The compiler extensions in use. Each has a standard fallback that gives the same bits, and defining
// THWACK_PORTABLE selects all the fallbacks.

#if defined(__GNUC__) && !defined(THWACK_PORTABLE)
// Keeps a debug build from paying a call for every addition.
#define THWACK_DETAIL_INLINE [[gnu::always_inline]] constexpr
#else
#define THWACK_DETAIL_INLINE constexpr
#endif

// Makes a function a template, so that what it calls is compiled only by programs that use it.
#define THWACK_DETAIL_LAZY template <class = void>

// WebAssembly has the type, but multiplies it through a runtime library that a cartridge does not link.
#if defined(__SIZEOF_INT128__) && !defined(__wasm__) && !defined(THWACK_PORTABLE)
#define THWACK_DETAIL_INT128
#endif

#if (defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC))) && !defined(THWACK_PORTABLE)
#define THWACK_DETAIL_SSE2
#endif

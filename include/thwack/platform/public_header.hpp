#pragma once

// What each header at the top of the library wraps its includes in. This file is valid in every version of C++.

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) > 201703L
#define THWACK_DETAIL_CXX20
#else
#error "Thwack needs C++20: compile with -std=c++20, or with /std:c++20 in Visual Studio"
#endif

// When g++ instantiates a template, it warns that a parameter here shadows any global of the game's
// with the same name, such as `state`. The tests compile each header alone with the warning on.
#if defined(__GNUC__) && !defined(__clang__)
#define THWACK_DETAIL_BEGIN_HEADER _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wshadow\"")
#define THWACK_DETAIL_END_HEADER _Pragma("GCC diagnostic pop")
#else
#define THWACK_DETAIL_BEGIN_HEADER
#define THWACK_DETAIL_END_HEADER
#endif

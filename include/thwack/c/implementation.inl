#pragma once

// The functions of thwack.h. The one source file that defines THWACK_IMPLEMENTATION gets this.
//
// To add one, declare it in thwack.h, run include/bindings/generate, and add it to tests/c/misuse_test.cpp. Most are a
// lambda whose arguments `THWACK_DETAIL_RUN` checks. One whose arguments may be NULL, or depend on each other,
// checks them itself through a `Call`.

// THWACK_IMPLEMENTATION also asks the C++ headers for the compiled core. They must not see it here, or a game could not
// link both thwack::c and thwack::compiled.
#pragma push_macro("THWACK_IMPLEMENTATION")
#undef THWACK_IMPLEMENTATION

#include "../thwack.hpp"
#ifdef THWACK_C_TUNING
#include "../interop/toml_text.hpp"
#endif

THWACK_DETAIL_BEGIN_HEADER
#include "bundles.inl"
#include "cameras.inl"
#include "motion.inl"
#include "near_misses.inl"
#include "plays.inl"
#include "presenter_parts.inl"
#include "presenters.inl"
#include "saves.inl"
#include "state.inl"
#include "time.inl"
#include "views.inl"
#ifdef THWACK_C_TUNING
#include "tuning.inl"
#else
#include "no_tuning.inl"
#endif
THWACK_DETAIL_END_HEADER

#pragma pop_macro("THWACK_IMPLEMENTATION")

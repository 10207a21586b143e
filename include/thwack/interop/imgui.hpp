#pragma once

/// @file
/// An inspector for a game that has Dear ImGui, 1.86 or later. It does not need toml++. docs/inspector.md describes it.

#include "../platform/public_header.hpp"

#ifdef THWACK_DETAIL_CXX20
#include "../inspector/inspector.hpp"
#endif

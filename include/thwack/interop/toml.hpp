#pragma once

/// @file
/// Tuning files. Link toml++ 3. docs/tuning.md describes the format.

#include "../platform/public_header.hpp"

#ifdef THWACK_DETAIL_CXX20
#include "../tuning/files.hpp"
#endif

#pragma once

/// @file
/// Tuning as text in memory, for a platform that has no `<filesystem>`. Link toml++ 3. toml.hpp adds files.

#include "../platform/public_header.hpp"

#ifdef THWACK_DETAIL_CXX20
#include "../tuning/document.hpp"
#endif

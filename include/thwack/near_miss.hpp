#pragma once

/// @file
/// Near misses: NearMissTracker, and the shots, lasers and ships that it tests.

#include "platform/public_header.hpp"

#ifdef THWACK_DETAIL_CXX20
THWACK_DETAIL_BEGIN_HEADER
#include "math/convert.hpp"
#include "near_miss/tracker.hpp"
THWACK_DETAIL_END_HEADER
#endif

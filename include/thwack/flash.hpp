#pragma once

/// @file
/// Flashes: FlashTimer, and the options of the flash channels.

#include "platform/public_header.hpp"

#ifdef THWACK_DETAIL_CXX20
THWACK_DETAIL_BEGIN_HEADER
#include "effects/screen/flash_timer.hpp"
#include "math/convert.hpp"
THWACK_DETAIL_END_HEADER
#endif

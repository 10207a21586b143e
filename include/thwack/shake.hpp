#pragma once

/// @file
/// Trauma shake: TraumaShake, and the options of the shake channels.

#include "platform/public_header.hpp"

#ifdef THWACK_DETAIL_CXX20
THWACK_DETAIL_BEGIN_HEADER
#include "effects/camera/trauma_shake.hpp"
#include "math/convert.hpp"
THWACK_DETAIL_END_HEADER
#endif

#pragma once

/// @file
/// Eases, curves, tweens, keyframes and punches.

#include "platform/public_header.hpp"

#ifdef THWACK_DETAIL_CXX20
THWACK_DETAIL_BEGIN_HEADER
#include "math/convert.hpp"
#include "motion/curve_text.hpp"
#include "motion/keyframes.hpp"
#include "motion/punch.hpp"
#include "motion/tween.hpp"
THWACK_DETAIL_END_HEADER
#endif

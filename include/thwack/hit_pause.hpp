#pragma once

/// @file
/// Hit-pause: HitPause, the options of pauses and slow motion, and input that waits out a freeze.

#include "platform/public_header.hpp"

#ifdef THWACK_DETAIL_CXX20
THWACK_DETAIL_BEGIN_HEADER
#include "clocks/hit_pause.hpp"
#include "clocks/pause.hpp"
#include "clocks/slow_motion.hpp"
#include "motion/forgiveness.hpp"
THWACK_DETAIL_END_HEADER
#endif

#pragma once

/// @file
/// Springs in one, two and three dimensions.

#include "platform/public_header.hpp"

#ifdef THWACK_DETAIL_CXX20
THWACK_DETAIL_BEGIN_HEADER
#include "math/convert.hpp"
#include "motion/spring.hpp"
THWACK_DETAIL_END_HEADER
#endif

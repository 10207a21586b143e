/// @file
/// Feedback bundles: Bundle, the presets and the audit, and the State and the View that play them.
// It has no `#pragma once`, so that THWACK_IMPLEMENTATION works even after an earlier include.

#include "platform/public_header.hpp"

#ifdef THWACK_DETAIL_CXX20
THWACK_DETAIL_BEGIN_HEADER
#include "clocks/fixed_step.hpp"
#include "feedback/audit.hpp"
#include "feedback/view.hpp"
#include "math/convert.hpp"
#include "motion/curve_text.hpp"
#include "schema/fields.hpp"
#ifdef THWACK_IMPLEMENTATION
#include "feedback/implementation.hpp"
#endif
THWACK_DETAIL_END_HEADER
#endif

#pragma once

/// @file
/// Feedback bundles: Bundle, the presets and the audit, and the State and the View that play them.

#include "platform/public_header.hpp"

#ifdef THWACK_DETAIL_CXX20
THWACK_DETAIL_BEGIN_HEADER
#include "clocks/fixed_step.hpp"
#include "feedback/audit.hpp"
#include "feedback/named_id.hpp"
#include "feedback/view.hpp"
#include "math/convert.hpp"
#include "motion/curve_text.hpp"
#include "schema/fields.hpp"
THWACK_DETAIL_END_HEADER
#endif

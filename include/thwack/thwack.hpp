#pragma once

// Everything but interop/, whose headers need other libraries.

// When g++ instantiates a template, it warns that a parameter here shadows any global of the game's
// with the same name, such as `state`. The tests compile each header alone with the warning on.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#endif

#include "feedback/audit.hpp"
#include "feedback/view.hpp"
#include "fwd.hpp"
#include "math/convert.hpp"
#include "math/fixed_step.hpp"
#include "motion/forgiveness.hpp"
#include "motion/keyframes.hpp"
#include "motion/punch.hpp"
#include "rollback/checksum.hpp"
#include "rollback/cue_presenter.hpp"
#include "rollback/rumble_presenter.hpp"
#include "rollback/save.hpp"
#include "rollback/sync_test.hpp"
#include "version.hpp"

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

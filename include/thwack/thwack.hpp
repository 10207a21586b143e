#pragma once

// Everything but interop/, whose headers need other libraries.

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

/// @file
/// Everything but interop/, whose headers need other libraries.
// It has no `#pragma once`, so that THWACK_IMPLEMENTATION works even after an earlier include.

#include "bundles.hpp"
#include "easing.hpp"
#include "flash.hpp"
#include "hit_pause.hpp"
#include "near_miss.hpp"
#include "shake.hpp"
#include "spring.hpp"
#include "version.hpp"

#ifdef THWACK_DETAIL_CXX20
THWACK_DETAIL_DOOR_OPEN
#include "rollback/checksum.hpp"
#include "rollback/cue_presenter.hpp"
#include "rollback/dump.hpp"
#include "rollback/game_checksum.hpp"
#include "rollback/game_save.hpp"
#include "rollback/presenter.hpp"
#include "rollback/save.hpp"
#include "rollback/sync_test.hpp"
#ifdef THWACK_IMPLEMENTATION
#include "rollback/implementation.hpp"
#endif
THWACK_DETAIL_DOOR_CLOSE
#endif

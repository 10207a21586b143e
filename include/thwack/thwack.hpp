/// @file
/// Everything but interop/, whose headers need other libraries.
// It has no `#pragma once`, so that THWACK_IMPLEMENTATION works even after an earlier include.

#include "bundles.hpp"
#include "easing.hpp"
#include "flash.hpp"
#include "hit_pause.hpp"
#include "near_miss.hpp"
#include "platform/version.hpp"
#include "shake.hpp"
#include "spring.hpp"

#ifdef THWACK_DETAIL_CXX20
THWACK_DETAIL_BEGIN_HEADER
#include "desync/checksum.hpp"
#include "desync/dump.hpp"
#include "desync/fingerprint.hpp"
#include "desync/sync_test.hpp"
#include "present/cue_presenter.hpp"
#include "present/presenter.hpp"
#include "present/view_presenter.hpp"
#include "save/save.hpp"
#ifdef THWACK_IMPLEMENTATION
#include "implementation.inl"
#endif
THWACK_DETAIL_END_HEADER
#endif

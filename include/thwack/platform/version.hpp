#pragma once

/// @file
/// The version of the library.

/// The first part of the version, as the 1 of 1.2.3.
#define THWACK_VERSION_MAJOR 2
/// The second part, from 0 to 99.
#define THWACK_VERSION_MINOR 0
/// The third part, from 0 to 99.
#define THWACK_VERSION_PATCH 0

/// For `#if`: 1.2.3 is 10203.
#define THWACK_VERSION (THWACK_VERSION_MAJOR * 10000 + THWACK_VERSION_MINOR * 100 + THWACK_VERSION_PATCH)

// The compiled core for debug_frame_on_core.cpp. It is linked after that, as a library would be.

#define thwack thwack_on_core  // NOLINT(readability-identifier-naming)
#define THWACK_COMPILED
#define THWACK_IMPLEMENTATION
#include <thwack/thwack.hpp>

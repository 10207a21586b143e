// Built with -O0, against debug_core.cpp, in a namespace that only those two share.

#include <functional>

#define thwack thwack_on_core  // NOLINT(readability-identifier-naming)
#define THWACK_COMPILED
#include "busy.hpp"

std::function<void()> debug_frame_on_core() {
    return [feel = thwack::busy_state()]() mutable { busy_frame(feel); };
}

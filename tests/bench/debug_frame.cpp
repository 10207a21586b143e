// Built with -O0. The library gets another namespace here: otherwise the linker would keep one copy of
// each inline function, and mix optimised code with unoptimised.

#include <functional>

#define thwack thwack_unoptimised  // NOLINT(readability-identifier-naming)
#include "busy.hpp"

std::function<void()> debug_frame() {
    return [feel = thwack::busy_state()]() mutable { busy_frame(feel); };
}

#pragma once

// The compiled part of the presenters. The one source file that defines THWACK_IMPLEMENTATION gets this.

#include "view_presenter.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): only one source file includes them.
#ifdef THWACK_IMPLEMENTATION
namespace thwack::detail::compiled {

void present(const Presentation& parts, const Frame& frame, Scene& scene) { detail::present(parts, frame, scene); }

}  // namespace thwack::detail::compiled
#endif
// NOLINTEND(misc-definitions-in-headers)

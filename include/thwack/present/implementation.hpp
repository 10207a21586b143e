#pragma once

// The compiled part of the presenters. The one source file that defines THWACK_IMPLEMENTATION gets this.

#include "presenter.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): only one source file includes them.
#ifdef THWACK_IMPLEMENTATION
namespace thwack::detail::compiled {

void present_view(const Presentation& parts, i64 confirmed, bool seeks, Scene& scene) {
    detail::present_view(parts, confirmed, seeks, scene);
}
void present_cues(const CueRoom& room, const CueSource& source, const CueSink& sink, Asked asked) {
    detail::present_cues(room, source, sink, asked);
}
void present(const PresenterParts& parts, const Request& request, Scene& scene) {
    detail::present(parts, request, scene);
}

}  // namespace thwack::detail::compiled
#endif
// NOLINTEND(misc-definitions-in-headers)

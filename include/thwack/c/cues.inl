// The C API: cues and loops.

#include "objects.hpp"

namespace thwack::detail::c {

extern "C" {

THWACK_C_API ThwackCue thwack_default_cue() { return give<ThwackCue>(Cue{}); }

THWACK_C_API ThwackResult thwack_cue(ThwackState* state, const ThwackCue* cue) {
    CallOn call{__func__, state, "state"};
    const auto wanted = take_from<Cue>(call, cue, "cue");
    return call.then([&](State& feel) { feel.cue(wanted); });
}

THWACK_C_API ThwackResult thwack_loop(ThwackState* state, const ThwackCue* cue) {
    CallOn call{__func__, state, "state"};
    const auto wanted = take_from<Cue>(call, cue, "cue");
    return call.then([&](State& feel) { feel.loop(wanted); });
}

THWACK_C_API ThwackResult thwack_stop_loop(ThwackState* state, const ThwackCue* cue) {
    CallOn call{__func__, state, "state"};
    const auto wanted = take_from<Cue>(call, cue, "cue");
    return call.then([&](State& feel) { feel.stop_loop(wanted); });
}

}  // extern "C"
}  // namespace thwack::detail::c

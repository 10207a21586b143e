// The C API: cues and loops.

#include "objects.hpp"

namespace thwack::detail::c {

extern "C" {

THWACK_C_API ThwackCue thwack_default_cue() { return give<ThwackCue>(Cue{}); }

THWACK_C_API ThwackResult thwack_cue(ThwackState* state, const ThwackCue* cue) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    const auto wanted = take_from<Cue>(call, cue, "cue");
    if (call) { feel->cue(wanted); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_loop(ThwackState* state, const ThwackCue* cue) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    const auto wanted = take_from<Cue>(call, cue, "cue");
    if (call) { feel->loop(wanted); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_stop_loop(ThwackState* state, const ThwackCue* cue) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    const auto wanted = take_from<Cue>(call, cue, "cue");
    if (call) { feel->stop_loop(wanted); }
    return call.result();
}

}  // extern "C"
}  // namespace thwack::detail::c

// The C API: what has a handle, and can be stopped.

#include "seats.hpp"

namespace thwack::detail::c {

/// Writes the handle of a play, if the caller wants it.
inline void hand_over(Playing playing, ThwackPlaying* out) {
    if (out != nullptr) { *out = {Access::gameplay(playing), Access::cosmetic(playing)}; }
}

extern "C" {

THWACK_C_API ThwackEvent thwack_default_event() { return give<ThwackEvent>(Event{}); }

THWACK_C_API ThwackResult thwack_slow_motion(ThwackState* state, double scale, double duration,
                                             ThwackPlaying* playing) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    const auto pace = take<Fix>(call, scale, "scale");
    const auto length = take<Duration>(call, duration, "duration");
    call.is_given(playing, "playing");
    if (call) { hand_over(feel->slow_motion(pace, length), playing); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_play(ThwackState* state, const ThwackBundle* bundle, const ThwackEvent* event,
                                      ThwackPlaying* playing) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    const Bundle* feedback = open(call, bundle, "bundle");
    const auto happened = take_or_default<Event>(call, event, "event");
    is_one_of(call, player_seats.or_everyone(), happened.player, "event.player");
    is_one_of(call, camera_seats.or_everyone(), happened.camera, "event.camera");
    call.is_given(playing, "playing");
    if (call) { hand_over(feel->play(*feedback, happened), playing); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_stop(ThwackState* state, ThwackPlaying playing) {
    Call call{__func__};
    if (State* feel = open(call, state, "state")) { feel->stop(Access::playing(playing.gameplay, playing.cosmetic)); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_forget(ThwackState* state, ThwackActor actor) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    const auto who = take<OptionalId>(call, actor, "actor");
    if (call) { feel->forget(who); }
    return call.result();
}

}  // extern "C"
}  // namespace thwack::detail::c

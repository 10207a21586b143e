// The C API: plays, cues and loops, and how they are stopped.

#include "arguments.hpp"

namespace thwack::detail::c {

/// Writes the handle of a play, if the caller wants it.
inline void hand_over(Playing playing, ThwackPlaying* out) {
    if (out != nullptr) { *out = {Access::gameplay(playing), Access::cosmetic(playing)}; }
}

extern "C" {

THWACK_C_API ThwackEvent thwack_default_event() { return twin_of<ThwackEvent>(Event{}); }

THWACK_C_API ThwackResult thwack_slow_motion(ThwackState* state, double scale, double duration,
                                             ThwackPlaying* playing) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    check_up_to(call, scale, 4, "scale");
    const auto length = take<Duration>(call, duration, "duration");
    call.is_given(playing, "playing");
    if (call) { hand_over(feel->slow_motion(fix_from(scale), length), playing); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_play(ThwackState* state, const ThwackBundle* bundle, const ThwackEvent* event,
                                      ThwackPlaying* playing) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    const Bundle* feedback = open(call, bundle, "bundle");
    const auto happened = take<Event>(call, event, "event");
    PlayerOrAll::check_given(call, happened.player, "event.player");
    CameraOrAll::check_given(call, happened.camera, "event.camera");
    call.is_given(playing, "playing");
    if (call) { hand_over(feel->play(*feedback, happened), playing); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_stop(ThwackState* state, ThwackPlaying playing) {
    const auto work = [](State& feel, ThwackPlaying play) { feel.stop(Access::playing(play.gameplay, play.cosmetic)); };
    return THWACK_DETAIL_RUN(work, state, playing);
}

THWACK_C_API ThwackResult thwack_forget(ThwackState* state, ThwackActor actor) {
    return THWACK_DETAIL_RUN([](State& feel, OptionalId who) { feel.forget(who); }, state, actor);
}

THWACK_C_API ThwackCue thwack_default_cue() { return twin_of<ThwackCue>(Cue{}); }

THWACK_C_API ThwackResult thwack_cue(ThwackState* state, const ThwackCue* cue) {
    return THWACK_DETAIL_RUN([](State& feel, Cue wanted) { feel.cue(wanted); }, state, cue);
}

THWACK_C_API ThwackResult thwack_loop(ThwackState* state, const ThwackCue* cue) {
    return THWACK_DETAIL_RUN([](State& feel, Cue wanted) { feel.loop(wanted); }, state, cue);
}

THWACK_C_API ThwackResult thwack_stop_loop(ThwackState* state, const ThwackCue* cue) {
    return THWACK_DETAIL_RUN([](State& feel, Cue wanted) { feel.stop_loop(wanted); }, state, cue);
}

}  // extern "C"
}  // namespace thwack::detail::c

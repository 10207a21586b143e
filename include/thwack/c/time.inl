// The C API: ticks and pauses.

#include "objects.hpp"

namespace thwack::detail::c {

extern "C" {

THWACK_C_API ThwackResult thwack_tick(ThwackState* state) {
    Call call{__func__};
    if (State* feel = open(call, state, "state")) { feel->tick(); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_get_time(const ThwackState* state, ThwackActor actor, ThwackStepTime* time) {
    Call call{__func__};
    const State* feel = open(call, state, "state");
    const auto who = take<OptionalId>(call, actor, "actor");
    call.needs(time, "time");
    if (call) {
        *time = {.tick_count = feel->tick_count(),
                 .now = give<double>(feel->now()),
                 .world_now = give<double>(feel->world_now()),
                 .dt = give<double>(feel->dt(who)),
                 .scale = give<double>(feel->time_scale(who)),
                 .paused = give<i32>(feel->paused(who)),
                 .unused = 0};
    }
    return call.result();
}

THWACK_C_API ThwackResult thwack_hit_pause(ThwackState* state, double duration) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    const auto length = take<Duration>(call, duration, "duration");
    if (call) { feel->hit_pause(length); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_actor_hit_pause(ThwackState* state, ThwackActor actor, double duration) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    const auto who = take<OptionalId>(call, actor, "actor");
    const auto length = take<Duration>(call, duration, "duration");
    if (call) { feel->hit_pause(who, length); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_super_freeze(ThwackState* state, double duration, const ThwackActor* exempt,
                                              std::size_t count) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    const auto length = take<Duration>(call, duration, "duration");
    const Argument list{"exempt"};
    if (call.needs_array(exempt, count, list)) {
        for (std::size_t i = 0; i < count; ++i) { examine<OptionalId>(call, exempt[i], list.element(i)); }
    }
    if (!call) { return call.result(); }

    // Freezes that overlap take the later end, so one for each actor is the same as one for all.
    feel->super_freeze(length);
    for (std::size_t i = 0; i < count; ++i) { feel->super_freeze(length, convert<OptionalId>(exempt[i])); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_clear_pause(ThwackState* state) {
    Call call{__func__};
    if (State* feel = open(call, state, "state")) { feel->clear_pause(); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_clear_actor_pause(ThwackState* state, ThwackActor actor) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    const auto who = take<OptionalId>(call, actor, "actor");
    if (call) { feel->clear_pause(who); }
    return call.result();
}

}  // extern "C"
}  // namespace thwack::detail::c

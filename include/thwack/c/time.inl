// The C API: ticks and pauses.

#include "objects.hpp"

namespace thwack::detail::c {

extern "C" {

THWACK_C_API ThwackResult thwack_tick(ThwackState* state) {
    return CallOn{__func__, state, "state"}.then([](State& feel) { feel.tick(); });
}

THWACK_C_API ThwackResult thwack_get_time(const ThwackState* state, ThwackActor actor, ThwackStepTime* time) {
    CallOn call{__func__, state, "state"};
    const auto who = take<OptionalId>(call, actor, "actor");
    call.needs(time, "time");
    return call.then([&](const State& feel) {
        *time = {.tick_count = feel.tick_count(),
                 .now = number_of(feel.now()),
                 .world_now = number_of(feel.world_now()),
                 .dt = number_of(feel.dt(who)),
                 .scale = number_of(feel.time_scale(who)),
                 .paused = number_of(feel.paused(who)),
                 .unused = 0};
    });
}

THWACK_C_API ThwackResult thwack_hit_pause(ThwackState* state, double duration) {
    CallOn call{__func__, state, "state"};
    const auto length = take<Duration>(call, duration, "duration");
    return call.then([&](State& feel) { feel.hit_pause(length); });
}

THWACK_C_API ThwackResult thwack_actor_hit_pause(ThwackState* state, ThwackActor actor, double duration) {
    CallOn call{__func__, state, "state"};
    const auto who = take<OptionalId>(call, actor, "actor");
    const auto length = take<Duration>(call, duration, "duration");
    return call.then([&](State& feel) { feel.hit_pause(who, length); });
}

THWACK_C_API ThwackResult thwack_super_freeze(ThwackState* state, double duration, const ThwackActor* exempt,
                                              std::size_t count) {
    CallOn call{__func__, state, "state"};
    const auto length = take<Duration>(call, duration, "duration");
    if (call.needs_array(exempt, count, "exempt")) {
        for (std::size_t i = 0; i < count; ++i) { take<OptionalId>(call, exempt[i], Element{"exempt", i}); }
    }
    return call.then([&](State& feel) {
        // Freezes that overlap take the later end, so one for each actor is the same as one for all.
        feel.super_freeze(length);
        for (std::size_t i = 0; i < count; ++i) { feel.super_freeze(length, actor_from(exempt[i])); }
    });
}

THWACK_C_API ThwackResult thwack_clear_pause(ThwackState* state) {
    return CallOn{__func__, state, "state"}.then([](State& feel) { feel.clear_pause(); });
}

THWACK_C_API ThwackResult thwack_clear_actor_pause(ThwackState* state, ThwackActor actor) {
    CallOn call{__func__, state, "state"};
    const auto who = take<OptionalId>(call, actor, "actor");
    return call.then([&](State& feel) { feel.clear_pause(who); });
}

}  // extern "C"
}  // namespace thwack::detail::c

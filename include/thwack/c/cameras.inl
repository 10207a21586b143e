// The C API: trauma, listeners and leads.

#include "seats.hpp"

namespace thwack::detail::c {

extern "C" {

THWACK_C_API ThwackResult thwack_add_trauma(ThwackState* state, double amount) {
    CallOn call{__func__, state, "state"};
    const auto added = take<Fix>(call, amount, "amount");
    return call.then([&](State& feel) { feel.add_trauma(added); });
}

THWACK_C_API ThwackResult thwack_add_actor_trauma(ThwackState* state, ThwackActor actor, double amount) {
    CallOn call{__func__, state, "state"};
    const auto who = take<OptionalId>(call, actor, "actor");
    const auto added = take<Fix>(call, amount, "amount");
    return call.then([&](State& feel) { feel.add_trauma(who, added); });
}

THWACK_C_API ThwackResult thwack_get_trauma(const ThwackState* state, i32 camera, double* trauma) {
    CallOn call{__func__, state, "state"};
    is_one_of(call, camera_seats, camera, "camera");
    call.needs(trauma, "trauma");
    return call.then([&](const State& feel) { *trauma = number_of(feel.camera_trauma(camera)); });
}

THWACK_C_API ThwackResult thwack_get_actor_trauma(const ThwackState* state, ThwackActor actor, double* trauma) {
    CallOn call{__func__, state, "state"};
    const auto who = take<OptionalId>(call, actor, "actor");
    call.needs(trauma, "trauma");
    return call.then([&](const State& feel) { *trauma = number_of(feel.trauma(who)); });
}

THWACK_C_API ThwackResult thwack_set_listener(ThwackState* state, i32 camera, ThwackVec3 at, double inner,
                                              double outer) {
    CallOn call{__func__, state, "state"};
    is_one_of(call, camera_seats, camera, "camera");
    const Listener listener{take<Vec3>(call, at, "at"), take<Fix>(call, inner, "inner"),
                            take<Fix>(call, outer, "outer")};
    return call.then([&](State& feel) { feel.set_listener(camera, listener); });
}

THWACK_C_API ThwackResult thwack_lead(ThwackState* state, i32 camera, ThwackVec3 velocity) {
    CallOn call{__func__, state, "state"};
    is_one_of(call, camera_seats, camera, "camera");
    const auto speed = take<Vec3>(call, velocity, "velocity");
    return call.then([&](State& feel) { feel.lead(camera, speed); });
}

THWACK_C_API ThwackResult thwack_cut_lead(ThwackState* state, i32 camera) {
    CallOn call{__func__, state, "state"};
    is_one_of(call, camera_seats.or_everyone(), camera, "camera");
    return call.then([&](State& feel) { feel.cut_lead(camera); });
}

THWACK_C_API ThwackResult thwack_move_origin(ThwackState* state, ThwackVec3 origin) {
    CallOn call{__func__, state, "state"};
    const auto place = take<Vec3>(call, origin, "origin");
    return call.then([&](State& feel) { feel.move_origin(place); });
}

}  // extern "C"
}  // namespace thwack::detail::c

// The C API: trauma, listeners and leads.

#include "seats.hpp"

namespace thwack::detail::c {

extern "C" {

THWACK_C_API ThwackResult thwack_add_trauma(ThwackState* state, double amount) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    const auto added = take<Fix>(call, amount, "amount");
    if (call) { feel->add_trauma(added); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_add_actor_trauma(ThwackState* state, ThwackActor actor, double amount) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    const auto who = take<OptionalId>(call, actor, "actor");
    const auto added = take<Fix>(call, amount, "amount");
    if (call) { feel->add_trauma(who, added); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_get_trauma(const ThwackState* state, i32 camera, double* trauma) {
    Call call{__func__};
    const State* feel = open(call, state, "state");
    is_one_of(call, camera_seats, camera, "camera");
    call.needs(trauma, "trauma");
    if (call) { *trauma = give<double>(feel->camera_trauma(camera)); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_get_actor_trauma(const ThwackState* state, ThwackActor actor, double* trauma) {
    Call call{__func__};
    const State* feel = open(call, state, "state");
    const auto who = take<OptionalId>(call, actor, "actor");
    call.needs(trauma, "trauma");
    if (call) { *trauma = give<double>(feel->trauma(who)); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_set_listener(ThwackState* state, i32 camera, ThwackVec3 at, double inner,
                                              double outer) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    is_one_of(call, camera_seats, camera, "camera");
    const Listener listener{take<Vec3>(call, at, "at"), take<Fix>(call, inner, "inner"),
                            take<Fix>(call, outer, "outer")};
    if (call) { feel->set_listener(camera, listener); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_lead(ThwackState* state, i32 camera, ThwackVec3 velocity) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    is_one_of(call, camera_seats, camera, "camera");
    const auto speed = take<Vec3>(call, velocity, "velocity");
    if (call) { feel->lead(camera, speed); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_cut_lead(ThwackState* state, i32 camera) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    is_one_of(call, camera_seats.or_everyone(), camera, "camera");
    if (call) { feel->cut_lead(camera); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_move_origin(ThwackState* state, ThwackVec3 origin) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    const auto place = take<Vec3>(call, origin, "origin");
    if (call) { feel->move_origin(place); }
    return call.result();
}

}  // extern "C"
}  // namespace thwack::detail::c

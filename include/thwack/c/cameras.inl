// The C API: trauma, listeners and leads.

#include "arguments.hpp"

namespace thwack::detail::c {

extern "C" {

THWACK_C_API ThwackResult thwack_add_trauma(ThwackState* state, double amount) {
    return THWACK_DETAIL_RUN([](State& feel, Fix added) { feel.add_trauma(added); }, state, amount);
}

THWACK_C_API ThwackResult thwack_add_actor_trauma(ThwackState* state, ThwackActor actor, double amount) {
    const auto work = [](State& feel, OptionalId who, Fix added) { feel.add_trauma(who, added); };
    return THWACK_DETAIL_RUN(work, state, actor, amount);
}

THWACK_C_API ThwackResult thwack_get_trauma(const ThwackState* state, i32 camera, double* trauma) {
    const auto work = [](const State& feel, Camera seat, double* out) { give(feel.camera_trauma(seat), out); };
    return THWACK_DETAIL_RUN(work, state, camera, trauma);
}

THWACK_C_API ThwackResult thwack_get_actor_trauma(const ThwackState* state, ThwackActor actor, double* trauma) {
    const auto work = [](const State& feel, OptionalId who, double* out) { give(feel.trauma(who), out); };
    return THWACK_DETAIL_RUN(work, state, actor, trauma);
}

THWACK_C_API ThwackResult thwack_set_listener(ThwackState* state, i32 camera, ThwackVec3 at, double inner,
                                              double outer) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    Camera::check_given(call, camera, "camera");
    const Listener listener{take<Vec3>(call, at, "at"), take<Reach>(call, inner, "inner").distance,
                            take<Reach>(call, outer, "outer").distance};
    if (listener.inner > listener.outer && listener.inner != Listener{}.inner) {
        call.refuse(THWACK_ERROR_BAD_VALUE) << "inner must not be above outer";
    }
    if (call) { feel->set_listener(camera, listener); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_lead(ThwackState* state, i32 camera, ThwackVec3 velocity) {
    const auto work = [](State& feel, Camera seat, Vec3 speed) { feel.lead(seat, speed); };
    return THWACK_DETAIL_RUN(work, state, camera, velocity);
}

THWACK_C_API ThwackResult thwack_cut_lead(ThwackState* state, i32 camera) {
    return THWACK_DETAIL_RUN([](State& feel, CameraOrAll seat) { feel.cut_lead(seat); }, state, camera);
}

THWACK_C_API ThwackResult thwack_move_origin(ThwackState* state, ThwackVec3 origin) {
    return THWACK_DETAIL_RUN([](State& feel, Vec3 place) { feel.move_origin(place); }, state, origin);
}

}  // extern "C"
}  // namespace thwack::detail::c

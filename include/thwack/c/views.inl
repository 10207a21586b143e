// The C API: what to draw.

#include "arguments.hpp"

namespace thwack::detail::c {

/// `read(view, filler)` offers each element.
template <class C>
ThwackResult read_list(Call call, const ThwackView* view, C* first, std::size_t room, std::size_t* count,
                       const char* name, Takes<const View&, Filler<C>&> auto read) {
    if (call.needs(count, "count")) { *count = 0; }
    const View* seen = open(call, view, "view");
    call.needs_array(first, room, name);
    if (!call) { return call.result(); }

    Filler<C> filler{first, room};
    read(*seen, filler);
    *count = first == nullptr ? filler.offered : lesser(filler.offered, room);
    if (first != nullptr) { call.has_room(room, filler.offered, name, "elements"); }
    return call.result();
}

extern "C" {

THWACK_C_API ThwackComfort thwack_default_comfort() { return twin_of<ThwackComfort>(Comfort{}); }
THWACK_C_API ThwackComfort thwack_reduced_motion() { return twin_of<ThwackComfort>(reduced_motion); }

THWACK_C_API ThwackResult thwack_view_init(ThwackView* view, const ThwackState* state, double alpha,
                                           const ThwackComfort* comfort) {
    Call call{__func__};
    call.needs(view, "view");
    const State* feel = open(call, state, "state");
    const Fix share = take<Progress>(call, alpha, "alpha").share;
    const auto liked = take<Comfort>(call, comfort, "comfort");
    if (call) { set_up(view, sizeof(*view), View{*feel, share, liked}, state); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_view_time(const ThwackView* view, ThwackViewTime* time) {
    const auto work = [](const View& seen, ThwackViewTime* out) {
        *out = {seen.tick_count(), number_of(seen.now()), number_of(seen.world_now())};
    };
    return THWACK_DETAIL_RUN(work, view, time);
}

THWACK_C_API ThwackResult thwack_view_camera(const ThwackView* view, i32 camera, ThwackCameraView* look) {
    const auto work = [](const View& seen, Camera seat, ThwackCameraView* out) { give(seen.camera(seat), out); };
    return THWACK_DETAIL_RUN(work, view, camera, look);
}

THWACK_C_API ThwackResult thwack_view_actor(const ThwackView* view, ThwackActor actor, ThwackActorView* look) {
    const auto work = [](const View& seen, OptionalId who, ThwackActorView* out) {
        give(seen.actor(who), out);
        out->actor = number_of(who);
    };
    return THWACK_DETAIL_RUN(work, view, actor, look);
}

THWACK_C_API ThwackResult thwack_view_screen(const ThwackView* view, i32 camera, ThwackScreenView* look) {
    const auto work = [](const View& seen, CameraOrAll seat, ThwackScreenView* out) { give(seen.screen(seat), out); };
    return THWACK_DETAIL_RUN(work, view, camera, look);
}

THWACK_C_API ThwackResult thwack_view_parameter(const ThwackView* view, u32 id, double* value) {
    const auto work = [](const View& seen, Id name, double* out) { give(seen.parameter(name), out); };
    return THWACK_DETAIL_RUN(work, view, id, value);
}

THWACK_C_API ThwackResult thwack_view_actor_parameter(const ThwackView* view, u32 id, ThwackActor actor,
                                                      double* value) {
    const auto work = [](const View& seen, Id name, OptionalId who, double* out) {
        give(seen.parameter(name, who), out);
    };
    return THWACK_DETAIL_RUN(work, view, id, actor, value);
}

THWACK_C_API ThwackResult thwack_view_rumble(const ThwackView* view, i32 player, ThwackMotors* motors) {
    const auto work = [](const View& seen, Player seat, ThwackMotors* out) { give(seen.rumble(seat), out); };
    return THWACK_DETAIL_RUN(work, view, player, motors);
}

THWACK_C_API ThwackResult thwack_view_actors(const ThwackView* view, ThwackActorView* actors, std::size_t room,
                                             std::size_t* count) {
    return read_list(Call{__func__}, view, actors, room, count, "actors",
                     [](const View& seen, auto& filler) { seen.actors(filler); });
}

THWACK_C_API ThwackResult thwack_view_particles(const ThwackView* view, ThwackParticle* particles, std::size_t room,
                                                std::size_t* count) {
    return read_list(Call{__func__}, view, particles, room, count, "particles",
                     [](const View& seen, auto& filler) { seen.particles(filler); });
}

THWACK_C_API ThwackResult thwack_view_popups(const ThwackView* view, ThwackPopupView* popups, std::size_t room,
                                             std::size_t* count) {
    return read_list(Call{__func__}, view, popups, room, count, "popups",
                     [](const View& seen, auto& filler) { seen.popups(filler); });
}

}  // extern "C"
}  // namespace thwack::detail::c

// The C API: what to draw.

#include "seats.hpp"

namespace thwack::detail::c {

/// `read(view, filler)` offers each element.
template <class C>
ThwackResult read_list(Call call, const ThwackView* view, C* first, std::size_t room, std::size_t* count,
                       const char* name, Takes<const View&, Filler<C>&> auto read) {
    if (call.needs(count, "count")) { *count = 0; }
    const View* seen = open_view(call, view);
    call.needs_array(first, room, name);
    if (!call) { return call.result(); }

    Filler<C> filler{first, room};
    read(*seen, filler);
    *count = first == nullptr ? filler.offered() : filler.written();
    if (first != nullptr) { call.has_room(room, filler.offered(), name, "elements"); }
    return call.result();
}

extern "C" {

THWACK_C_API ThwackComfort thwack_default_comfort() { return give<ThwackComfort>(Comfort{}); }
THWACK_C_API ThwackComfort thwack_reduced_motion() { return give<ThwackComfort>(reduced_motion); }

THWACK_C_API ThwackResult thwack_view_init(ThwackView* view, const ThwackState* state, double alpha,
                                           const ThwackComfort* comfort) {
    Call call{__func__};
    call.needs(view, "view");
    const State* feel = open(call, state, "state");
    const auto share = take<Fix>(call, alpha, "alpha");
    const auto liked = take_or_default<Comfort>(call, comfort, "comfort");
    if (call) { set_up(view, sizeof(*view), View{*feel, share, liked}, state); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_view_time(const ThwackView* view, ThwackViewTime* time) {
    CallOn call{__func__, view, "view"};
    call.needs(time, "time");
    return call.then(
        [&](const View& seen) { *time = {seen.tick_count(), number_of(seen.now()), number_of(seen.world_now())}; });
}

THWACK_C_API ThwackResult thwack_view_camera(const ThwackView* view, i32 camera, ThwackCameraView* look) {
    CallOn call{__func__, view, "view"};
    is_one_of(call, camera_seats, camera, "camera");
    call.needs(look, "look");
    return call.then([&](const View& seen) { *look = give<ThwackCameraView>(seen.camera(camera)); });
}

THWACK_C_API ThwackResult thwack_view_actor(const ThwackView* view, ThwackActor actor, ThwackActorView* look) {
    CallOn call{__func__, view, "view"};
    const auto who = take<OptionalId>(call, actor, "actor");
    call.needs(look, "look");
    return call.then([&](const View& seen) {
        *look = give<ThwackActorView>(seen.actor(who));
        look->actor = actor;
    });
}

THWACK_C_API ThwackResult thwack_view_screen(const ThwackView* view, i32 camera, ThwackScreenView* look) {
    CallOn call{__func__, view, "view"};
    is_one_of(call, camera_seats.or_everyone(), camera, "camera");
    call.needs(look, "look");
    return call.then([&](const View& seen) { *look = give<ThwackScreenView>(seen.screen(camera)); });
}

THWACK_C_API ThwackResult thwack_view_parameter(const ThwackView* view, u32 id, double* value) {
    CallOn call{__func__, view, "view"};
    call.needs(value, "value");
    return call.then([&](const View& seen) { *value = number_of(seen.parameter(id)); });
}

THWACK_C_API ThwackResult thwack_view_actor_parameter(const ThwackView* view, u32 id, ThwackActor actor,
                                                      double* value) {
    CallOn call{__func__, view, "view"};
    const auto who = take<OptionalId>(call, actor, "actor");
    call.needs(value, "value");
    return call.then([&](const View& seen) { *value = number_of(seen.parameter(id, who)); });
}

THWACK_C_API ThwackResult thwack_view_rumble(const ThwackView* view, i32 player, ThwackMotors* motors) {
    CallOn call{__func__, view, "view"};
    is_one_of(call, player_seats, player, "player");
    call.needs(motors, "motors");
    return call.then([&](const View& seen) { *motors = give<ThwackMotors>(seen.rumble(player)); });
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

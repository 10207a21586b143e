// The C API: what to draw.

#include "seats.hpp"

namespace thwack::detail::c {

inline ThwackActorView actor_look(OptionalId actor, const ActorView& look) {
    auto given = give<ThwackActorView>(look);
    given.actor = give<ThwackActor>(actor);
    return given;
}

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
    Call call{__func__};
    const View* seen = open_view(call, view);
    call.needs(time, "time");
    if (call) { *time = {seen->tick_count(), give<double>(seen->now()), give<double>(seen->world_now())}; }
    return call.result();
}

THWACK_C_API ThwackResult thwack_view_camera(const ThwackView* view, i32 camera, ThwackCameraView* look) {
    Call call{__func__};
    const View* seen = open_view(call, view);
    is_one_of(call, camera_seats, camera, "camera");
    call.needs(look, "look");
    if (call) { *look = give<ThwackCameraView>(seen->camera(camera)); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_view_actor(const ThwackView* view, ThwackActor actor, ThwackActorView* look) {
    Call call{__func__};
    const View* seen = open_view(call, view);
    const auto who = take<OptionalId>(call, actor, "actor");
    call.needs(look, "look");
    if (call) { *look = actor_look(who, seen->actor(who)); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_view_screen(const ThwackView* view, i32 camera, ThwackScreenView* look) {
    Call call{__func__};
    const View* seen = open_view(call, view);
    is_one_of(call, camera_seats.or_everyone(), camera, "camera");
    call.needs(look, "look");
    if (call) { *look = give<ThwackScreenView>(seen->screen(camera)); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_view_parameter(const ThwackView* view, u32 id, double* value) {
    Call call{__func__};
    const View* seen = open_view(call, view);
    call.needs(value, "value");
    if (call) { *value = give<double>(seen->parameter(id)); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_view_actor_parameter(const ThwackView* view, u32 id, ThwackActor actor,
                                                      double* value) {
    Call call{__func__};
    const View* seen = open_view(call, view);
    const auto who = take<OptionalId>(call, actor, "actor");
    call.needs(value, "value");
    if (call) { *value = give<double>(seen->parameter(id, who)); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_view_rumble(const ThwackView* view, i32 player, ThwackMotors* motors) {
    Call call{__func__};
    const View* seen = open_view(call, view);
    is_one_of(call, player_seats, player, "player");
    call.needs(motors, "motors");
    if (call) { *motors = give<ThwackMotors>(seen->rumble(player)); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_view_actors(const ThwackView* view, ThwackActorView* actors, std::size_t room,
                                             std::size_t* count) {
    return read_list(Call{__func__}, view, actors, room, count, "actors", [](const View& seen, auto& filler) {
        seen.actors([&filler](Id actor, const ActorView& look) { filler.add(actor_look(actor, look)); });
    });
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

// The C API: eases and springs.

#include "arguments.hpp"
#include "field_access.hpp"

namespace thwack::detail::c {

extern "C" {

THWACK_C_API ThwackResult thwack_curve_init(ThwackCurve* curve, const char* text) {
    Call call{__func__};
    call.needs(curve, "curve");
    call.needs(text, "text");
    Curve wanted;
    if (call) { FieldAccess{.call = call, .value = value_of(wanted)}.set_text(text); }
    if (call) { set_up(curve, sizeof(*curve), wanted); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_ease(const ThwackCurve* curve, double t, double* value) {
    const auto work = [](const Curve& shape, Progress along, double* out) { give(shape(along.share), out); };
    return THWACK_DETAIL_RUN(work, curve, t, value);
}

THWACK_C_API ThwackSpringSettings thwack_default_spring_settings() {
    return twin_of<ThwackSpringSettings>(SpringSettings{});
}

THWACK_C_API ThwackResult thwack_spring_init(ThwackSpring* spring, const ThwackSpringSettings* settings, double value) {
    Call call{__func__};
    call.needs(spring, "spring");
    const auto wanted = take<SpringSettings>(call, settings, "settings");
    const auto start = take<Fix>(call, value, "value");
    if (call) { set_up(spring, sizeof(*spring), wanted, start); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_spring_set_target(ThwackSpring* spring, double now, double target) {
    const auto work = [](Spring& moving, Time moment, Fix goal) { moving.set_target(moment, goal); };
    return THWACK_DETAIL_RUN(work, spring, now, target);
}

THWACK_C_API ThwackResult thwack_spring_kick(ThwackSpring* spring, double now, double change) {
    const auto work = [](Spring& moving, Time moment, Fix added) { moving.kick(moment, added); };
    return THWACK_DETAIL_RUN(work, spring, now, change);
}

THWACK_C_API ThwackResult thwack_spring_release(ThwackSpring* spring, double now, double position, double velocity) {
    const auto work = [](Spring& moving, Time moment, Fix place, Fix speed) { moving.release(moment, place, speed); };
    return THWACK_DETAIL_RUN(work, spring, now, position, velocity);
}

THWACK_C_API ThwackResult thwack_spring_snap(ThwackSpring* spring, double position) {
    return THWACK_DETAIL_RUN([](Spring& moving, Fix place) { moving.snap(place); }, spring, position);
}

THWACK_C_API ThwackResult thwack_spring_read(const ThwackSpring* spring, double now, ThwackSpringView* look) {
    const auto work = [](const Spring& moving, Time moment, ThwackSpringView* out) {
        *out = {.value = number_of(moving.value(moment)),
                .velocity = number_of(moving.velocity(moment)),
                .target = number_of(moving.target()),
                .at_rest = number_of(moving.at_rest(moment)),
                .unused = 0};
    };
    return THWACK_DETAIL_RUN(work, spring, now, look);
}

}  // extern "C"
}  // namespace thwack::detail::c

// The C API: eases and springs.

#include "field_access.hpp"
#include "objects.hpp"

namespace thwack::detail::c {

extern "C" {

THWACK_C_API ThwackResult thwack_curve_init(ThwackCurve* curve, const char* text) {
    Call call{__func__};
    call.needs(curve, "curve");
    call.needs(text, "text");
    if (Curve wanted; call && read_text(text, value_of(wanted))) {
        set_up(curve, sizeof(*curve), wanted);
    } else if (call) {
        explain(call.refuse(error_for({text, type_of<Curve>})), {text, type_of<Curve>});
    }
    return call.result();
}

THWACK_C_API ThwackResult thwack_ease(const ThwackCurve* curve, double t, double* value) {
    CallOn call{__func__, curve, "curve"};
    const auto progress = take<Fix>(call, t, "t");
    call.needs(value, "value");
    return call.then([&](const Curve& shape) { *value = number_of(shape(progress)); });
}

THWACK_C_API ThwackSpringSettings thwack_default_spring_settings() {
    return give<ThwackSpringSettings>(SpringSettings{});
}

THWACK_C_API ThwackResult thwack_spring_init(ThwackSpring* spring, const ThwackSpringSettings* settings, double value) {
    Call call{__func__};
    call.needs(spring, "spring");
    const auto wanted = take_or_default<SpringSettings>(call, settings, "settings");
    const auto start = take<Fix>(call, value, "value");
    if (call) { set_up(spring, sizeof(*spring), wanted, start); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_spring_set_target(ThwackSpring* spring, double now, double target) {
    CallOn call{__func__, spring, "spring"};
    const auto moment = take<Time>(call, now, "now");
    const auto goal = take<Fix>(call, target, "target");
    return call.then([&](Spring& moving) { moving.set_target(moment, goal); });
}

THWACK_C_API ThwackResult thwack_spring_kick(ThwackSpring* spring, double now, double change) {
    CallOn call{__func__, spring, "spring"};
    const auto moment = take<Time>(call, now, "now");
    const auto added = take<Fix>(call, change, "change");
    return call.then([&](Spring& moving) { moving.kick(moment, added); });
}

THWACK_C_API ThwackResult thwack_spring_release(ThwackSpring* spring, double now, double position, double velocity) {
    CallOn call{__func__, spring, "spring"};
    const auto moment = take<Time>(call, now, "now");
    const auto place = take<Fix>(call, position, "position");
    const auto speed = take<Fix>(call, velocity, "velocity");
    return call.then([&](Spring& moving) { moving.release(moment, place, speed); });
}

THWACK_C_API ThwackResult thwack_spring_snap(ThwackSpring* spring, double position) {
    CallOn call{__func__, spring, "spring"};
    const auto place = take<Fix>(call, position, "position");
    return call.then([&](Spring& moving) { moving.snap(place); });
}

THWACK_C_API ThwackResult thwack_spring_read(const ThwackSpring* spring, double now, ThwackSpringView* look) {
    CallOn call{__func__, spring, "spring"};
    const auto moment = take<Time>(call, now, "now");
    call.needs(look, "look");
    return call.then([&](const Spring& moving) {
        *look = {.value = number_of(moving.value(moment)),
                 .velocity = number_of(moving.velocity(moment)),
                 .target = number_of(moving.target()),
                 .at_rest = number_of(moving.at_rest(moment)),
                 .unused = 0};
    });
}

}  // extern "C"
}  // namespace thwack::detail::c

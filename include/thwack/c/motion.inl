// The C API: eases and springs.

#include "field_access.hpp"
#include "objects.hpp"

namespace thwack::detail::c {

extern "C" {

THWACK_C_API ThwackResult thwack_curve_init(ThwackCurve* curve, const char* text) {
    Call call{__func__};
    call.needs(curve, "curve");
    call.needs(text, "text");
    if (!call) { return call.result(); }

    Curve wanted;
    if (const Result read = read_curve(wanted, text)) {
        set_up(curve, sizeof(*curve), wanted);
    } else {
        explain_curve(call.refuse(curve_error(text)), text, read);
    }
    return call.result();
}

THWACK_C_API ThwackResult thwack_ease(const ThwackCurve* curve, double t, double* value) {
    Call call{__func__};
    const Curve* shape = open(call, curve, "curve");
    const auto progress = take<Fix>(call, t, "t");
    call.needs(value, "value");
    if (call) { *value = give<double>((*shape)(progress)); }
    return call.result();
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
    Call call{__func__};
    Spring* moving = open(call, spring, "spring");
    const auto moment = take<Time>(call, now, "now");
    const auto goal = take<Fix>(call, target, "target");
    if (call) { moving->set_target(moment, goal); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_spring_kick(ThwackSpring* spring, double now, double change) {
    Call call{__func__};
    Spring* moving = open(call, spring, "spring");
    const auto moment = take<Time>(call, now, "now");
    const auto added = take<Fix>(call, change, "change");
    if (call) { moving->kick(moment, added); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_spring_release(ThwackSpring* spring, double now, double position, double velocity) {
    Call call{__func__};
    Spring* moving = open(call, spring, "spring");
    const auto moment = take<Time>(call, now, "now");
    const auto place = take<Fix>(call, position, "position");
    const auto speed = take<Fix>(call, velocity, "velocity");
    if (call) { moving->release(moment, place, speed); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_spring_snap(ThwackSpring* spring, double position) {
    Call call{__func__};
    Spring* moving = open(call, spring, "spring");
    const auto place = take<Fix>(call, position, "position");
    if (call) { moving->snap(place); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_spring_read(const ThwackSpring* spring, double now, ThwackSpringView* look) {
    Call call{__func__};
    const Spring* moving = open(call, spring, "spring");
    const auto moment = take<Time>(call, now, "now");
    call.needs(look, "look");
    if (call) {
        *look = {.value = give<double>(moving->value(moment)),
                 .velocity = give<double>(moving->velocity(moment)),
                 .target = give<double>(moving->target()),
                 .at_rest = give<i32>(moving->at_rest(moment)),
                 .unused = 0};
    }
    return call.result();
}

}  // extern "C"
}  // namespace thwack::detail::c

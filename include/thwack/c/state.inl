// The C API: the state as a whole.

#include "seats.hpp"

namespace thwack::detail::c {

#ifndef THWACK_C_CAPACITY
static_assert(sizeof(Box<ThwackState>) <= sizeof(ThwackState) && State::max_save_size <= THWACK_SAVE_SIZE &&
                  sizeof(Box<ThwackViewPresenter>) <= sizeof(ThwackViewPresenter) &&
                  sizeof(Box<ThwackCuePresenter>) <= sizeof(ThwackCuePresenter) &&
                  most_cue_events <= THWACK_MAX_CUE_EVENTS,
              "the sizes in thwack.h must suit the default capacity");
#endif

extern "C" {

THWACK_C_API ThwackSizes thwack_sizes() {
    return {sizeof(Box<ThwackState>),        sizeof(Box<ThwackBundle>), sizeof(Box<ThwackViewPresenter>),
            sizeof(Box<ThwackCuePresenter>), State::max_save_size,      most_cue_events};
}

THWACK_C_API i32 thwack_version() { return THWACK_VERSION; }

THWACK_C_API ThwackSettings thwack_default_settings() { return give<ThwackSettings>(Settings{}); }

THWACK_C_API ThwackResult thwack_state_init(ThwackState* state, std::size_t size, const ThwackSettings* settings) {
    Call call{__func__};
    can_hold(call, state, size, "state");
    const auto wanted = take_or_default<Settings>(call, settings, "settings");
    call.pass_on(validate(wanted, capacity));
    if (call) { set_up(state, size, wanted); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_get_settings(const ThwackState* state, ThwackSettings* settings) {
    Call call{__func__};
    const State* feel = open(call, state, "state");
    call.needs(settings, "settings");
    if (call) { *settings = give<ThwackSettings>(feel->settings()); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_configure(ThwackState* state, const ThwackSettings* settings) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    const auto wanted = take_from<Settings>(call, settings, "settings");
    if (call) { call.pass_on(feel->configure(wanted)); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_reset(ThwackState* state) {
    Call call{__func__};
    if (State* feel = open(call, state, "state")) { feel->reset(); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_random_below(ThwackState* state, u32 bound, u32* value) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    call.needs(value, "value");
    if (call) { *value = feel->rng().below(bound); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_random_between(ThwackState* state, double low, double high, double* value) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    const auto from = take<Fix>(call, low, "low");
    const auto to = take<Fix>(call, high, "high");
    call.needs(value, "value");
    if (call) { *value = give<double>(feel->rng().between(from, to)); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_get_table_use(const ThwackState* state, const char* table, ThwackTableUse* use) {
    Call call{__func__};
    const State* feel = open(call, state, "state");
    call.needs(table, "table");
    call.needs(use, "use");
    if (!call) { return call.result(); }

    const Folded wanted{table};
    u32 Capacity::* found = nullptr;
    Capacity::fields([&](const char* name, u32 Capacity::* rows) { found = wanted.is(name) ? rows : found; });
    if (found != nullptr) {
        Capacity room = capacity;  // These three have a least size.
        room.players = static_cast<u32>(player_seats.count);
        room.cameras = static_cast<u32>(camera_seats.count);
        room.curves = curve_room(capacity);
        *use = {room.*found, feel->used().*found, feel->dropped().*found};
    } else {
        (call.refuse(THWACK_ERROR_UNKNOWN_NAME) << "unknown table " << Quoted{table} << ": ")
            .choices(table,
                     [](auto visit) { Capacity::fields([&visit](const char* name, auto /*rows*/) { visit(name); }); });
    }
    return call.result();
}

THWACK_C_API ThwackResult thwack_get_at_rest(const ThwackState* state, i32* at_rest) {
    Call call{__func__};
    const State* feel = open(call, state, "state");
    call.needs(at_rest, "at_rest");
    if (call) { *at_rest = give<i32>(feel->at_rest()); }
    return call.result();
}

}  // extern "C"
}  // namespace thwack::detail::c

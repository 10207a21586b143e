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
    CallOn call{__func__, state, "state"};
    call.needs(settings, "settings");
    return call.then([&](const State& feel) { *settings = give<ThwackSettings>(feel.settings()); });
}

THWACK_C_API ThwackResult thwack_configure(ThwackState* state, const ThwackSettings* settings) {
    CallOn call{__func__, state, "state"};
    const auto wanted = take_from<Settings>(call, settings, "settings");
    return call.then([&](State& feel) { call.pass_on(feel.configure(wanted)); });
}

THWACK_C_API ThwackResult thwack_reset(ThwackState* state) {
    return CallOn{__func__, state, "state"}.then([](State& feel) { feel.reset(); });
}

THWACK_C_API ThwackResult thwack_random_below(ThwackState* state, u32 bound, u32* value) {
    CallOn call{__func__, state, "state"};
    call.needs(value, "value");
    return call.then([&](State& feel) { *value = feel.rng().below(bound); });
}

THWACK_C_API ThwackResult thwack_random_between(ThwackState* state, double low, double high, double* value) {
    CallOn call{__func__, state, "state"};
    const auto from = take<Fix>(call, low, "low");
    const auto to = take<Fix>(call, high, "high");
    call.needs(value, "value");
    return call.then([&](State& feel) { *value = number_of(feel.rng().between(from, to)); });
}

THWACK_C_API ThwackResult thwack_get_table_use(const ThwackState* state, const char* table, ThwackTableUse* use) {
    Call call{__func__};
    const State* feel = open(call, state, "state");
    call.needs(table, "table");
    call.needs(use, "use");
    if (!call) { return call.result(); }

    Capacity room = capacity;  // These three have a least size.
    room.players = static_cast<u32>(player_seats.count);
    room.cameras = static_cast<u32>(camera_seats.count);
    room.curves = curve_room(capacity);
    const Folded wanted{table};
    for (const Field& field : type_of<Capacity>.members()) {
        if (!wanted.is(field.name)) { continue; }
        const auto rows = [&field](const Capacity& counts) { return typed<u32>(value_of(counts)[field]); };
        *use = {rows(room), rows(feel->used()), rows(feel->dropped())};
        return call.result();
    }
    Choices choices{table};
    for (const Field& field : type_of<Capacity>.members()) { choices.offer(field.name); }
    call.refuse(THWACK_ERROR_UNKNOWN_NAME) << "unknown table " << Shown{table} << ": " << choices;
    return call.result();
}

THWACK_C_API ThwackResult thwack_get_at_rest(const ThwackState* state, i32* at_rest) {
    CallOn call{__func__, state, "state"};
    call.needs(at_rest, "at_rest");
    return call.then([&](const State& feel) { *at_rest = number_of(feel.at_rest()); });
}

}  // extern "C"
}  // namespace thwack::detail::c

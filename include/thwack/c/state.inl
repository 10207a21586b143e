// The C API: the state as a whole.

#include "arguments.hpp"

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

THWACK_C_API ThwackSettings thwack_default_settings() { return twin_of<ThwackSettings>(Settings{}); }

THWACK_C_API ThwackResult thwack_state_init(ThwackState* state, std::size_t size, const ThwackSettings* settings) {
    Call call{__func__};
    can_hold(call, state, size, "state");
    const auto wanted = take<Settings>(call, settings, "settings");
    call.pass_on(validate(wanted, capacity));
    if (call) { set_up(state, size, wanted); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_get_settings(const ThwackState* state, ThwackSettings* settings) {
    const auto work = [](const State& feel, ThwackSettings* out) { give(feel.settings(), out); };
    return THWACK_DETAIL_RUN(work, state, settings);
}

THWACK_C_API ThwackResult thwack_configure(ThwackState* state, const ThwackSettings* settings) {
    const auto work = [](State& feel, Settings wanted) -> Result {
        if (wanted.tick_rate != feel.settings().tick_rate) {
            return {Refusal::bad_setting, "tick_rate cannot change in a running state", "tick_rate"};
        }
        return feel.configure(wanted);
    };
    return THWACK_DETAIL_RUN(work, state, settings);
}

THWACK_C_API ThwackResult thwack_reset(ThwackState* state) {
    return THWACK_DETAIL_RUN([](State& feel) { feel.reset(); }, state);
}

THWACK_C_API ThwackResult thwack_random_below(ThwackState* state, u32 bound, u32* value) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    call.is_between(bound, 1, UINT32_MAX, "bound");
    call.needs(value, "value");
    if (call) { *value = feel->rng().below(bound); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_random_between(ThwackState* state, double low, double high, double* value) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    const auto from = take<Fix>(call, low, "low");
    const auto to = take<Fix>(call, high, "high");
    if (from > to) { call.refuse(THWACK_ERROR_BAD_VALUE) << "low must not be above high"; }
    call.needs(value, "value");
    if (call) { give(feel->rng().between(from, to), value); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_get_table_use(const ThwackState* state, const char* table, ThwackTableUse* use) {
    Call call{__func__};
    const State* feel = open(call, state, "state");
    call.needs(table, "table");
    call.needs(use, "use");
    if (!call) { return call.result(); }

    Capacity room = capacity;  // These three have a least size.
    room.players = static_cast<u32>(seats_for(capacity.players));
    room.cameras = static_cast<u32>(seats_for(capacity.cameras));
    room.curves = curve_room(capacity);
    if (const Field* field = field_called(type_of<Capacity>, table)) {
        const auto rows = [field](const Capacity& counts) { return typed<u32>(value_of(counts)[*field]); };
        *use = {rows(room), rows(feel->used()), rows(feel->dropped())};
    } else {
        Choices choices{table};
        for (const Field& known : type_of<Capacity>.members()) { choices.offer(known.name); }
        call.refuse(THWACK_ERROR_UNKNOWN_NAME) << "unknown table " << Shown{table} << ": " << choices;
    }
    return call.result();
}

THWACK_C_API ThwackResult thwack_get_at_rest(const ThwackState* state, i32* at_rest) {
    return THWACK_DETAIL_RUN([](const State& feel, i32* out) { give(feel.at_rest(), out); }, state, at_rest);
}

}  // extern "C"
}  // namespace thwack::detail::c

// The C API: the three presenters.

#include "arguments.hpp"

namespace thwack::detail::c {

static_assert(THWACK_MAX_RUMBLE_EVENTS == most_seats, "an update gives each player at most one command");

/// The caller's array, for all that one call of a presenter can give, which is at most `Most`.
template <class C, std::size_t Most>
struct EventArray {
    C* events;
    std::size_t room;
    std::size_t* count;

    static void check_given(Call& call, const EventArray& given, const Argument& /*argument*/) {
        if (call.needs(given.count, "count")) { *given.count = 0; }
        if (call.needs(given.events, "events")) { call.has_room(given.room, Most, "events", "elements"); }
    }
    void operator()(const auto& event) const {
        if (*count < room) { give(event, events + (*count)++); }
    }
};
using CueArray = EventArray<ThwackCueEvent, most_cue_events>;
using RumbleArray = EventArray<ThwackRumbleEvent, THWACK_MAX_RUMBLE_EVENTS>;

template <class C>
ThwackResult set_up_presenter(Call call, C* presenter, std::size_t size, const ThwackPresenterSettings* settings) {
    can_hold(call, presenter, size, "presenter");
    const auto wanted = take<PresenterSettings>(call, settings, "settings");
    if (call) { set_up(presenter, size, wanted); }
    return call.result();
}

extern "C" {

THWACK_C_API ThwackPresenterSettings thwack_default_presenter_settings() {
    return twin_of<ThwackPresenterSettings>(PresenterSettings{});
}

THWACK_C_API ThwackResult thwack_view_presenter_init(ThwackViewPresenter* presenter, std::size_t size,
                                                     const ThwackPresenterSettings* settings) {
    return set_up_presenter(Call{__func__}, presenter, size, settings);
}

THWACK_C_API ThwackResult thwack_view_presenter_update(ThwackViewPresenter* presenter, const ThwackState* state,
                                                       i32 unconfirmed, double alpha, const ThwackComfort* comfort,
                                                       ThwackView* view) {
    Call call{__func__};
    ViewPresenter* shown = open(call, presenter, "presenter");
    const State* feel = open(call, state, "state");
    const Fix share = take<Progress>(call, alpha, "alpha").share;
    const auto liked = take<Comfort>(call, comfort, "comfort");
    call.needs(view, "view");
    if (call) { set_up(view, sizeof(*view), shown->update(*feel, Window{unconfirmed}, share, liked), state); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_view_presenter_seek(ThwackViewPresenter* presenter, const ThwackState* state) {
    const auto work = [](ViewPresenter& shown, const State& feel) { shown.seek(feel); };
    return THWACK_DETAIL_RUN(work, presenter, state);
}

THWACK_C_API ThwackResult thwack_view_presenter_get_counts(const ThwackViewPresenter* presenter,
                                                           ThwackViewCounts* counts) {
    const auto work = [](const ViewPresenter& shown, ThwackViewCounts* out) { give(shown.counts(), out); };
    return THWACK_DETAIL_RUN(work, presenter, counts);
}

THWACK_C_API ThwackResult thwack_cue_presenter_init(ThwackCuePresenter* presenter, std::size_t size,
                                                    const ThwackPresenterSettings* settings) {
    return set_up_presenter(Call{__func__}, presenter, size, settings);
}

THWACK_C_API ThwackResult thwack_cue_presenter_update(ThwackCuePresenter* presenter, const ThwackState* state,
                                                      i32 unconfirmed, ThwackCueEvent* events, std::size_t room,
                                                      std::size_t* count) {
    const auto work = [](CuePresenter& cues, const State& feel, i32 ticks, CueArray out) {
        cues.update(feel, Window{ticks}, out);
    };
    return THWACK_DETAIL_RUN(work, presenter, state, unconfirmed, CueArray{events, room, count});
}

THWACK_C_API ThwackResult thwack_cue_presenter_seek(ThwackCuePresenter* presenter, const ThwackState* state,
                                                    ThwackCueEvent* events, std::size_t room, std::size_t* count) {
    const auto work = [](CuePresenter& cues, const State& feel, CueArray out) { cues.seek(feel, out); };
    return THWACK_DETAIL_RUN(work, presenter, state, CueArray{events, room, count});
}

THWACK_C_API ThwackResult thwack_cue_presenter_pause(ThwackCuePresenter* presenter, const ThwackState* state,
                                                     ThwackCueEvent* events, std::size_t room, std::size_t* count) {
    const auto work = [](CuePresenter& cues, const State& feel, CueArray out) { cues.pause(feel, out); };
    return THWACK_DETAIL_RUN(work, presenter, state, CueArray{events, room, count});
}

THWACK_C_API ThwackResult thwack_cue_presenter_get_counts(const ThwackCuePresenter* presenter,
                                                          ThwackCueCounts* counts) {
    const auto work = [](const CuePresenter& cues, ThwackCueCounts* out) { give(cues.counts(), out); };
    return THWACK_DETAIL_RUN(work, presenter, counts);
}

THWACK_C_API ThwackResult thwack_rumble_presenter_init(ThwackRumblePresenter* presenter) {
    return THWACK_DETAIL_RUN([](ThwackRumblePresenter* out) { set_up(out, sizeof(*out)); }, presenter);
}

THWACK_C_API ThwackResult thwack_rumble_presenter_update(ThwackRumblePresenter* presenter, const ThwackView* view,
                                                         ThwackRumbleEvent* events, std::size_t room,
                                                         std::size_t* count) {
    const auto work = [](RumblePresenter& motors, const View& seen, RumbleArray out) { motors.update(seen, out); };
    return THWACK_DETAIL_RUN(work, presenter, view, RumbleArray{events, room, count});
}

THWACK_C_API ThwackResult thwack_rumble_presenter_pause(ThwackRumblePresenter* presenter, ThwackRumbleEvent* events,
                                                        std::size_t room, std::size_t* count) {
    const auto work = [](RumblePresenter& motors, RumbleArray out) { motors.pause(out); };
    return THWACK_DETAIL_RUN(work, presenter, RumbleArray{events, room, count});
}

}  // extern "C"
}  // namespace thwack::detail::c

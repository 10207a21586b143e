// The C API: the three presenters.

#include "objects.hpp"

namespace thwack::detail::c {

static_assert(THWACK_MAX_RUMBLE_EVENTS == most_seats, "an update gives each player at most one command");

/// The caller's array, for all that one call of a presenter can give.
template <class C>
class EventArray {
public:
    EventArray(Call& call, C* events, std::size_t room, std::size_t* count) : filler_{events, room}, count_{count} {
        constexpr std::size_t most = std::same_as<C, ThwackCueEvent> ? most_cue_events : THWACK_MAX_RUMBLE_EVENTS;
        if (call.needs(count, "count")) { *count = 0; }
        if (call.needs(events, "events")) { call.has_room(room, most, "events", "elements"); }
    }

    void operator()(const auto& event) {
        filler_(event);
        *count_ = filler_.written();
    }

private:
    Filler<C> filler_;
    std::size_t* count_;
};

template <class C>
ThwackResult set_up_presenter(Call call, C* presenter, std::size_t size, const ThwackPresenterSettings* settings) {
    can_hold(call, presenter, size, "presenter");
    const auto wanted = take_or_default<PresenterSettings>(call, settings, "settings");
    if (call) { set_up(presenter, size, wanted); }
    return call.result();
}

extern "C" {

THWACK_C_API ThwackPresenterSettings thwack_default_presenter_settings() {
    return give<ThwackPresenterSettings>(PresenterSettings{});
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
    const auto share = take<Fix>(call, alpha, "alpha");
    const auto liked = take_or_default<Comfort>(call, comfort, "comfort");
    call.needs(view, "view");
    if (call) { set_up(view, sizeof(*view), shown->update(*feel, Window{unconfirmed}, share, liked), state); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_view_presenter_seek(ThwackViewPresenter* presenter, const ThwackState* state) {
    Call call{__func__};
    ViewPresenter* shown = open(call, presenter, "presenter");
    const State* feel = open(call, state, "state");
    if (call) { shown->seek(*feel); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_view_presenter_get_counts(const ThwackViewPresenter* presenter,
                                                           ThwackViewCounts* counts) {
    Call call{__func__};
    const ViewPresenter* shown = open(call, presenter, "presenter");
    call.needs(counts, "counts");
    if (call) { *counts = give<ThwackViewCounts>(shown->counts()); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_cue_presenter_init(ThwackCuePresenter* presenter, std::size_t size,
                                                    const ThwackPresenterSettings* settings) {
    return set_up_presenter(Call{__func__}, presenter, size, settings);
}

THWACK_C_API ThwackResult thwack_cue_presenter_update(ThwackCuePresenter* presenter, const ThwackState* state,
                                                      i32 unconfirmed, ThwackCueEvent* events, std::size_t room,
                                                      std::size_t* count) {
    Call call{__func__};
    CuePresenter* cues = open(call, presenter, "presenter");
    const State* feel = open(call, state, "state");
    EventArray out{call, events, room, count};
    if (call) { cues->update(*feel, Window{unconfirmed}, out); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_cue_presenter_seek(ThwackCuePresenter* presenter, const ThwackState* state,
                                                    ThwackCueEvent* events, std::size_t room, std::size_t* count) {
    Call call{__func__};
    CuePresenter* cues = open(call, presenter, "presenter");
    const State* feel = open(call, state, "state");
    EventArray out{call, events, room, count};
    if (call) { cues->seek(*feel, out); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_cue_presenter_pause(ThwackCuePresenter* presenter, const ThwackState* state,
                                                     ThwackCueEvent* events, std::size_t room, std::size_t* count) {
    Call call{__func__};
    CuePresenter* cues = open(call, presenter, "presenter");
    const State* feel = open(call, state, "state");
    EventArray out{call, events, room, count};
    if (call) { cues->pause(*feel, out); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_cue_presenter_get_counts(const ThwackCuePresenter* presenter,
                                                          ThwackCueCounts* counts) {
    Call call{__func__};
    const CuePresenter* cues = open(call, presenter, "presenter");
    call.needs(counts, "counts");
    if (call) { *counts = give<ThwackCueCounts>(cues->counts()); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_rumble_presenter_init(ThwackRumblePresenter* presenter) {
    Call call{__func__};
    if (call.needs(presenter, "presenter")) { set_up(presenter, sizeof(*presenter)); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_rumble_presenter_update(ThwackRumblePresenter* presenter, const ThwackView* view,
                                                         ThwackRumbleEvent* events, std::size_t room,
                                                         std::size_t* count) {
    Call call{__func__};
    RumblePresenter* motors = open(call, presenter, "presenter");
    const View* seen = open_view(call, view);
    EventArray out{call, events, room, count};
    if (call) { motors->update(*seen, out); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_rumble_presenter_pause(ThwackRumblePresenter* presenter, ThwackRumbleEvent* events,
                                                        std::size_t room, std::size_t* count) {
    Call call{__func__};
    RumblePresenter* motors = open(call, presenter, "presenter");
    EventArray out{call, events, room, count};
    if (call) { motors->pause(out); }
    return call.result();
}

}  // extern "C"
}  // namespace thwack::detail::c

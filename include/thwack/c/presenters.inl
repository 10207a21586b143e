// The C API: the presenter, and the sounds and the rumble of its frames.

#include "arguments.hpp"

namespace thwack::detail::c {

static_assert(THWACK_MAX_RUMBLE_EVENTS == most_seats, "an update gives each player at most one command");

inline bool has_room_for(const Capacity& shown, const Capacity& state) {
    return shown.actor_effects >= state.actor_effects && shown.camera_effects >= state.camera_effects &&
           shown.screen_effects >= state.screen_effects && shown.bursts >= state.bursts &&
           shown.popups >= state.popups && shown.rumbles >= state.rumbles && shown.places >= state.places &&
           cues_in(shown) >= cues_in(state);
}

/// Both, once they are known to suit each other.
struct Showing {
    Presenter* shown;
    const State* feel;

    Showing(Call& call, ThwackPresenter* presenter, const ThwackState* state)
        : shown{open(call, presenter, "presenter")}, feel{open(call, state, "state")} {
        if (call && !has_room_for(shown->room, feel->room)) {
            call.refuse(THWACK_ERROR_SHORT_BUFFER)
                << "presenter has less room than state: set it up with the state's capacity";
        }
    }
};

inline void set_up_frame(ThwackView* view, const Frame& frame, const ThwackPresenter* presenter,
                         const ThwackState* state) {
    set_up(view, sizeof(*view), static_cast<const View&>(frame), state, value_in(state).room, presenter,
           value_in(presenter).room, frame.cues(), frame.rumbles());
}

template <class C, class Event>
ThwackResult give_events(Call& call, const EventArray<C>& out, std::span<const Event> events) {
    EventArray<C>::check_given(call, out, "events");
    for (std::size_t i = 0; call && i < events.size(); ++i) { out(events[i]); }
    return call.result();
}

extern "C" {

THWACK_C_API ThwackPresenterSettings thwack_default_presenter_settings() {
    return twin_of<ThwackPresenterSettings>(PresenterSettings{});
}

THWACK_C_API ThwackResult thwack_presenter_init(ThwackPresenter* presenter, std::size_t size,
                                                const ThwackPresenterSettings* settings,
                                                const ThwackCapacity* capacity) {
    Call call{__func__};
    const auto wanted = take<PresenterSettings>(call, settings, "settings");
    set_up_at(call, presenter, size, "presenter", wanted, take_capacity(call, capacity));
    return call.result();
}

THWACK_C_API ThwackResult thwack_presenter_update(ThwackPresenter* presenter, const ThwackState* state, i32 unconfirmed,
                                                  double alpha, double elapsed, const ThwackComfort* comfort,
                                                  ThwackView* view) {
    Call call{__func__};
    const auto [shown, feel] = Showing{call, presenter, state};
    call.is_between(unconfirmed, 0, INT32_MAX, "unconfirmed");
    const FrameTime time{take<Progress>(call, alpha, "alpha").share, take<Duration>(call, elapsed, "elapsed")};
    const auto liked = take<Comfort>(call, comfort, "comfort");
    call.needs(view, "view");
    if (!call) { return call.result(); }

    // With none, it is told nothing. So a game that passes 0 and then rolls back is still shown each play once.
    const Frame frame =
        unconfirmed == 0 ? shown->update(*feel, time, liked) : shown->update(*feel, Window{unconfirmed}, time, liked);
    set_up_frame(view, frame, presenter, state);
    return call.result();
}

THWACK_C_API ThwackResult thwack_presenter_pause(ThwackPresenter* presenter, const ThwackState* state,
                                                 const ThwackComfort* comfort, ThwackView* view) {
    Call call{__func__};
    const auto [shown, feel] = Showing{call, presenter, state};
    const auto liked = take<Comfort>(call, comfort, "comfort");
    call.needs(view, "view");
    if (!call) { return call.result(); }

    set_up_frame(view, comfort != nullptr ? shown->pause(*feel, liked) : shown->pause(*feel), presenter, state);
    return call.result();
}

THWACK_C_API ThwackResult thwack_presenter_seek(ThwackPresenter* presenter, const ThwackState* state) {
    Call call{__func__};
    if (const auto [shown, feel] = Showing{call, presenter, state}; call) { shown->seek(*feel); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_presenter_get_counts(const ThwackPresenter* presenter, ThwackShownCounts* counts) {
    const auto work = [](const Presenter& shown, ThwackShownCounts* out) { give(shown.counts(), out); };
    return THWACK_DETAIL_RUN(work, presenter, counts);
}

THWACK_C_API ThwackResult thwack_view_cues(const ThwackView* view, ThwackCueEvent* events, std::size_t room,
                                           std::size_t* count) {
    Call call{__func__};
    const StateView* seen = open(call, view, "view");
    const std::size_t most = call && seen->presenter != nullptr ? cue_event_room(seen->presenter_room) : 0;
    return give_events(call, EventArray<ThwackCueEvent>{events, room, count, most},
                       call ? seen->cues : std::span<const CueEvent>{});
}

THWACK_C_API ThwackResult thwack_view_rumbles(const ThwackView* view, ThwackRumbleEvent* events, std::size_t room,
                                              std::size_t* count) {
    Call call{__func__};
    const StateView* seen = open(call, view, "view");
    return give_events(call, EventArray<ThwackRumbleEvent>{events, room, count, most_seats},
                       call ? seen->rumbles : std::span<const RumbleEvent>{});
}

}  // extern "C"
}  // namespace thwack::detail::c

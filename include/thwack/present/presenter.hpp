#pragma once

// The one object that turns a state into what a player sees, hears and feels.

#include "rumble_presenter.hpp"
#include "timeline.hpp"

namespace thwack {
namespace detail {

template <class T>
concept Netcode = std::same_as<T, Window> || std::same_as<T, Confirmed>;

/// What a Presenter keeps beside its rows and its cues.
struct PresenterMemory {
    Timeline timeline;
    Gamepads gamepads;
    Request last;  ///< Of the last update.
    RumbleEvent rumbles[most_seats];
    u32 rumble_count = 0;
    u32 cue_count = 0;
    bool has_sought = false;  ///< The cues in the buffer have yet to be given out.
};

constexpr u32 cues_in(const Capacity& state) { return state.cues + state.held_cues; }
/// Under a window, a flood keeps several logs' worth of cues playing.
constexpr u32 tracked_cue_room(const Capacity& state) { return 4 * cues_in(state) + 32; }
/// The most that `CueUpdate::update` gives. Starting over first gives no more: a cancel for each entry, after which
/// none is playing, and then two events for each cue of the state that was sought and of this one.
constexpr u32 cue_event_room(const Capacity& state) { return 2 * tracked_cue_room(state) + 2 * cues_in(state); }

struct PresenterParts {
    PresenterMemory& memory;
    Presentation picture;
    CueRoom room;
    CueSource source;
    CueEvent* events;
};

/// One frame. It works out how the state follows from the last (timeline.hpp), measures the frame (frame_time.hpp),
/// chooses the rows to draw (view_update.hpp), turns the log of cues into events (cue_update.hpp), and tells the
/// gamepads (rumble_presenter.hpp). None of that knows the capacity, so `THWACK_COMPILED` can hold all of it.
template <class Lazy = void>
constexpr void present(const PresenterParts& parts, const Request& request, Scene& scene) {
    PresenterMemory& memory = parts.memory;
    memory.cue_count = memory.has_sought ? memory.cue_count : 0;
    memory.has_sought = request.asked == Asked::seek;
    memory.rumble_count = 0;
    const auto on_cue = [&](const CueEvent& event) { parts.events[memory.cue_count++] = event; };
    const auto on_rumble = [&](const RumbleEvent& event) { memory.rumbles[memory.rumble_count++] = event; };

    const auto [sequel, is_rewind] = memory.timeline.follow(parts.picture, request, scene);
    StallWatch& stall = parts.picture.memory.stall;
    const bool has_ticked = scene.tick != parts.picture.memory.last.tick;
    if (request.asked == Asked::update || has_ticked) { stall.note(scene, request.time.elapsed); }
    show(parts.picture, sequel, scene);

    CueSource source = parts.source;
    source.confirmed = sequel.confirmed;
    source.hits = hit_times(parts.picture, scene.tick);
    const SinkTo<CueEvent, decltype(on_cue)> sink{on_cue};
    const CueUpdate<Lazy> cues{parts.room, source, sink};
    if (request.asked == Asked::seek) { return cues.seek(); }
    if (sequel.starts_over) {
        cues.start_over(sequel.first_new, !is_rewind, is_rewind);
    } else if (sequel.changes.first <= scene.tick) {
        cues.reopen(sequel.changes.first);
    }
    if (request.asked == Asked::pause) {
        if (has_ticked && !sequel.starts_over) { cues.start_over(scene.tick + 1, false); }
        cues.pause();
        memory.gamepads.stop(on_rumble);
    } else {
        cues.update(stall.is_stalled());
        memory.gamepads.follow(Access::make<View>(scene), stall, on_rumble);
        memory.last = request;
    }
}

}  // namespace detail

/// One drawn frame: the `View` to draw, and the commands for the game's audio and gamepads. It refers to the state and
/// the presenter, and holds until either changes.
class Frame : public View {
public:
    /// In order. Each start ends in one cancel or one confirm.
    ///
    /// - A cue is known by its id, source, target and key. One that a correction moves gets an `update`, and does not
    ///   start again. With no key it may move by up to 12/60 s and 256 pixels, and the nearest of several is taken. A
    ///   key lifts both limits.
    /// - One that a correction removes is awaited for `PresenterSettings::hold`, or for up to 12/60 s while a rollback
    ///   could restore it. It is then cancelled and forgotten, so the next cue with its key is a new one.
    /// - With a window, a cue that never happened is never confirmed. One that a full log loses first is confirmed only
    ///   if no other cue of its tick has changed, and that tick is among the last 32. Otherwise it is cancelled.
    /// - A loop always ends in `cancel`. A loop with a key that goes missing first gets an `update` to volume 0. Its
    ///   `cancel` comes once no correction can bring it back.
    /// - A correction that reveals earlier copies of a sound starts them, and cancels the copies that they displace.
    [[nodiscard]] constexpr std::span<const CueEvent> cues() const { return cues_; }
    /// At most one for each player: a level as it changes and every 50 ms, and a zero when it stops.
    ///
    /// The zero comes when the rumble ends, is rolled back or is turned down in `Comfort`, and when the state has not
    /// ticked for 400 ms and two ticks. A command's `duration` covers two ticks and two frames, and is at least 100 ms.
    /// So the motors stop by themselves if no more commands come.
    [[nodiscard]] constexpr std::span<const RumbleEvent> rumbles() const { return rumbles_; }

private:
    template <Capacity Room>
    friend class BasicPresenter;

    constexpr Frame(const View& view, std::span<const CueEvent> heard, std::span<const RumbleEvent> felt)
        : View{view}, cues_{heard}, rumbles_{felt} {}

    std::span<const CueEvent> cues_;
    std::span<const RumbleEvent> rumbles_;
};

/// A `Presenter`'s running totals.
struct ShownCounts {
    ViewCounts effects = {};    ///< What is seen or felt.
    PresenterCounts cues = {};  ///< What is heard.

    THWACK_DETAIL_FIELDS(ShownCounts, effects, cues);
};

/// Remembers what this player has been shown, so that every play is seen, heard and felt from its beginning, and once,
/// however late or often its tick is simulated. It finds a rematch, a load or a rewind by itself.
///
/// Keep it outside the snapshot, and call `update` once for each drawn frame, after any resimulation. Give it the
/// capacity of the state.
///
/// It allocates nothing and is large, so keep it off a small stack. When nothing is late, a frame shows the state as it
/// stands, within the flash limit.
///
/// @par Late and corrected effects
/// - An effect that is up to 250 ms late shows from its first frame, and ends that much later. Of a later one, the
///   player sees what is left. `Bundle::late` changes this, but an `endless` effect is never dropped.
/// - A `confirmed_only` play waits until no rollback can undo it, and may then begin up to two seconds late.
/// - An effect that a correction moves goes on from where it was. Its popup and its particles glide to their new place.
/// - One that a correction removes eases out over 4/60 s, or goes at once if it follows an actor. If it comes back
///   after that, it resumes only if it has 250 ms left.
/// - After `stop` or `reset`, what was still playing in the state ends as it does there. What was over there, and is
///   being shown late, plays out. After `forget`, nothing more shows on that actor, so its id can be used again at
///   once.
/// - A brief effect may show twice after a rollback of over 250 ms. So may one of low priority that a correction moves
///   in a crowd, since a presenter remembers only as many effects that have left a table as that table holds.
///
/// @par Actors that have a place
/// - When a correction reveals a pause, each placed actor that it froze is held where the hit landed, for the whole
///   pause. It then catches up at twice its speed. Effects on its clock wait with it. It is at most 250 ms behind, in
///   whole ticks, and at most 31 ticks.
/// - When a correction moves an actor, it glides there over 4/60 s. A long glide moves 12 pixels a frame, and takes at
///   most 250 ms. A correction of only the last tick, or in a frame that spans six ticks, is taken for motion.
/// - A jump is never smoothed, and no freeze from before it is shown. A jump is a move of over 64 pixels in one step, a
///   `place` after `forget`, or a `reset`.
/// - Hits on one actor that are revealed together are shown and heard as far apart as they landed. For half a second,
///   the hits that follow wait their turn.
/// - A hit that freezes a placed actor is seen and heard again if a correction puts it off by more than
///   `PresenterSettings::hold`.
/// - The pause of a `confirmed_only` hit comes at once, since it is gameplay. If the hit flashes its target, the actors
///   that it froze stay where it landed until it shows.
/// - Under `Settings::whole_pixels`, place an actor on the pixel that it is drawn at.
///
/// @par Rematches, loads and rewinds
/// Assign or load the state, and go on calling `update`. The presenter cancels the unconfirmed sounds and the old
/// loops, and plays no backlog. It takes a state for another timeline when it has any of these:
/// - another seed or tick rate, or a tick before one that was confirmed
/// - a change to ticks that were confirmed. With no window, those are the ticks over 32 ago.
/// - a jump forward of over a second that the frame's time does not explain
///
/// In a state that it has not seen before, it shows in full what was played in the current tick or during the frame, up
/// to 250 ms back. If the state is at most 250 ms old, it shows everything in full. Of an older effect it shows what is
/// left. Older sounds do not play, but loops start and `Late::seek` cues resume. A step back of up to 250 ms through
/// the same plays is a rewind: nothing new plays, and loops go on.
///
/// @par The flash limit
/// The screen never flashes more than three times in any second, which is the bound of WCAG 2.3.1 for general and red
/// flashes. That covers screen flashes, vignettes, fades and speed lines, and each camera has its own budget.
/// `Comfort::limit_flashes` adds actors' flashes, blinks, opacity and afterimages, pops and bounces of over 35%, bursts
/// of large particles, and parameters that are lights. The whole picture then shares one budget. With
/// `Comfort::limit_screen` off, and no `limit_flashes`, nothing is limited.
/// - Every rise or fall of an opacity and every switch of colour counts, however small. A flash is two of those.
///   Flashes that begin in one frame count once. What fits is shown unchanged.
/// - A brief effect that does not fit is left out: speed lines and the lowest priority go first. A crowd leaves one
///   flash a second for the screen and for plays of `high` priority.
/// - An effect of a second or more, or a fade of 250 ms or more, comes before brief ones. Just after three flashes it
///   may still wait for about a second, so a fade that hides a change of scene must last longer than that.
/// - A lasting effect whose strength wavers by up to a quarter of full is held still.
/// - After about three seconds of two or more flashes a second, it allows one a second, `high` priority first. That
///   ends once it has turned none down for a second.
/// - It counts what was drawn, late and mispredicted flashes included. It goes by `FrameTime::elapsed` if that is
///   given, so it holds in fast-forward.
/// - It does not certify a game. It does not count the game's own drawing, small particles, popups or actors that move.
///   Where slopes of several colours overlap, a pixel can cross in and out of saturated red once or twice more than is
///   counted.
template <Capacity Room>
class BasicPresenter {
public:
    /// With the default `PresenterSettings`.
    constexpr BasicPresenter() = default;
    /// The settings are this player's own, so peers may differ.
    constexpr explicit BasicPresenter(const PresenterSettings& settings) : tables_{{settings}}, cues_{{settings}} {}

    /// Every play is final at once, until a correction comes. From then on it allows for the deepest that it has met.
    /// Give a window if you have one. Without it, the first deep correction comes too late to cancel a sound or to hold
    /// back a `confirmed_only` play.
    template <Capacity C>
    [[nodiscard]] constexpr Frame update(const BasicState<C>& state, FrameTime time = {},
                                         const Comfort& comfort = {}) & {
        return present(state, {.time = time, .comfort = comfort});
    }

    /// For netcode that only says how far it may roll back. A play is confirmed once it is that old.
    template <Capacity C>
    [[nodiscard]] constexpr Frame update(const BasicState<C>& state, Window window, FrameTime time = {},
                                         const Comfort& comfort = {}) & {
        return update(state, Confirmed{state.tick_count() - window.ticks}, time, comfort);
    }

    /// For netcode that says which tick is final.
    template <Capacity C>
    [[nodiscard]] constexpr Frame update(const BasicState<C>& state, Confirmed confirmed, FrameTime time = {},
                                         const Comfort& comfort = {}) & {
        return present(state, {detail::Asked::update, true, confirmed.tick, time, comfort});
    }

    /// Call it in place of `update` while a menu is open. It gives only the picture: it cancels every loop, stops the
    /// motors, and passes over the sounds of any ticks that go on. The next `update` starts loops and motors again.
    template <Capacity C>
    [[nodiscard]] constexpr Frame pause(const BasicState<C>& state, const Comfort& comfort) & {
        detail::Request& last = memory_.last;
        last.comfort = comfort;
        return present(state, {detail::Asked::pause, last.is_told, last.confirmed, last.time.alpha, comfort});
    }

    /// The same with the comfort of the last frame.
    template <Capacity C>
    [[nodiscard]] constexpr Frame pause(const BasicState<C>& state) & {
        return pause(state, memory_.last.comfort);
    }

    ///@{
    /// A temporary state would be gone before the frame was read.
    template <Capacity C>
    Frame update(const BasicState<C>&&, FrameTime = {}, const Comfort& = {}) & = delete;
    template <Capacity C, detail::Netcode Told>
    Frame update(const BasicState<C>&&, Told, FrameTime = {}, const Comfort& = {}) & = delete;
    template <Capacity C>
    Frame pause(const BasicState<C>&&, const Comfort& = {}) & = delete;
    ///@}

    /// A bare integer would be taken for `alpha`. Write `Window{ticks}`, `Confirmed{tick}`, or an alpha such as `0_fx`.
    template <Capacity C>
    Frame update(const BasicState<C>&, detail::Integer auto write_window_or_confirmed, const auto&...) & = delete;

    /// For a jump that could pass for play, as a replay's skip of under a second does. All that is in `state` is taken
    /// to have been shown on time. The next frame cancels what was unconfirmed and the old loops, and starts the
    /// state's loops and `Late::seek` cues from where they have got to.
    template <Capacity C>
    constexpr void seek(const BasicState<C>& state) {
        present(state, {detail::Asked::seek, true, state.tick_count()});
    }

    /// Since it was made.
    [[nodiscard]] constexpr ShownCounts counts() const { return {tables_.memory.counts, cues_.memory.counts}; }

private:
    friend struct detail::Access;

    void lay_out(detail::Arena& arena, const Capacity& room) {
        tables_.lay_out(arena, room);
        cues_.lay_out(arena, detail::tracked_cue_room(room));
        arena.give(events_, detail::cue_event_room(room));
    }

    template <Capacity C>
    constexpr Frame present(const BasicState<C>& state, const detail::Request& request) {
        static_assert(detail::cues_in(C) <= detail::cues_in(Room),
                      "use a BasicPresenter with the capacity of the state");
        const auto& data = detail::Access::data(state);
        detail::Scene scene = detail::Scene::of(data, request.time.alpha, request.comfort);
        const detail::PresenterParts parts{memory_, tables_.against(data), cues_.ref(), detail::CueSource::of(state, 0),
                                           events_};
        THWACK_DETAIL_CALL(present<>, parts, request, scene);
        return {detail::Access::make<View>(scene),
                {parts.events, memory_.cue_count},
                {memory_.rumbles, memory_.rumble_count}};
    }

    detail::PresenterMemory memory_;
    detail::ShownTables<Room> tables_;
    detail::TrackedCues<detail::tracked_cue_room(Room)> cues_;
    detail::ArrayOf<CueEvent, detail::cue_event_room(Room)> events_;
};

}  // namespace thwack

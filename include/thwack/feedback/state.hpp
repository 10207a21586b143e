#pragma once

// The state. It owns the bytes and forwards each call to the module that does the work.

#include "../fwd.hpp"
#include "../near_miss/pool.hpp"
#include "../platform/compiled.hpp"
#include "operations.hpp"
#include "presets.hpp"
#include "scene.hpp"

namespace thwack {

/// All of a game's feel, in one value that can be copied, compared, hashed and saved. `State` has the default capacity.
/// A call for an actor that is left out does nothing, and such an actor keeps the world's time.
///
/// It is not thread-safe, though any number of threads may read one state.
///
/// Plays, pauses, trauma, cues and near misses give the same checksum in whatever order one step makes them. Order
/// matters only among:
/// - calls that set or end something, and what they act on: `configure`, `set_listener`, `lead`, `loop`, `place`,
///   `move`, `set_strength`, `sustain`, `stop`, `stop_loop`, `clear_pause`, `forget` and `reset`
/// - draws from `rng()`, and changes to one player's meters
/// - plays that share a cooldown, or a sound that has variations or a climbing pitch
/// - events that overflow a gameplay table, `cooldowns`, `sound_history` or `held_cues`
/// - additions to an actor's trauma while `actor_effects` is full
/// - popups that add up while `popups` overflows
/// - sounds with a limit on copies, while `cues` loses copies that are still playing
/// - identical plays, in a step that has more different plays than `Playing` tells apart
template <Capacity C>
class BasicState {
public:
    static constexpr Capacity capacity = C;  ///< The rows in each table. Compare `used()` with it.

    /// Bytes that are enough for any `save` of it.
    static constexpr std::size_t max_save_size = sizeof(detail::StateData<C>) + detail::save_overhead;

    /// With the default settings: 60 ticks a second, one camera and a seed of 0.
    constexpr BasicState() : BasicState{Settings{}} {}

    /// A setting that is out of range stops a constexpr state from compiling. At run time it is used as the
    /// nearest value that works, a band that is inside out pays nothing, and `validate` names it.
    constexpr explicit BasicState(const Settings& settings)
        : data_{detail::with_named_enums(settings),
                {{detail::Counters::at_start(settings.tick_rate)}, Rng{settings.seed}}} {
        if (std::is_constant_evaluated() && !validate(settings, C)) {
            detail::refuse_at_compile_time("a setting is out of range: validate(settings) names it");
        }
    }

    /// As they were given, or as `configure` last changed them.
    [[nodiscard]] constexpr const Settings& settings() const { return data_.settings; }

    /// Changes the settings of a running state, except the seed and the tick rate. What is under way goes on from
    /// where it is, and a camera that is taken away comes to rest. A refusal changes nothing.
    constexpr Result configure(Settings wanted) { return THWACK_DETAIL_CALL(configure<>, data_.ref(), wanted); }

    /// Begins a new round, and may be called within a step. It ends every pause and slow motion from the next step, and
    /// at once every play, loop and cooldown. It empties the meters and forgets which shots have paid. The clocks,
    /// `rng()`, the settings, the listeners and the places go on, and so does a play of sounds alone, or one that
    /// `outlasts_reset`.
    ///
    /// It ends trauma and the cameras' lead too. A sound that has started plays on unless it loops. A delayed one is
    /// called off with its play. It rolls back like any other call. To set the clocks back as well, assign a new state.
    constexpr void reset() {
        data_.gameplay.near_misses.marks.clear();
        THWACK_DETAIL_CALL(reset<>, data_.ref());
    }

    // Time

    /// Call once at the start of every step, frozen or not. It fixes `paused`, `time_scale` and `dt` for the whole
    /// step. Only `forget` frees an actor within one. The clock stops after about 103 years.
    constexpr void tick() { THWACK_DETAIL_CALL(tick<>, data_.ref()); }

    /// The calls of `tick` so far, frozen or not.
    [[nodiscard]] constexpr std::int64_t tick_count() const { return counters().tick; }
    /// On the real clock, which never stops or slows.
    [[nodiscard]] constexpr Time now() const { return counters().now(); }
    /// On the world's clock, which stops in a pause and slows in slow motion.
    [[nodiscard]] constexpr Time world_now() const { return counters().world_now(); }
    /// This step's time, after pauses and slow motion.
    [[nodiscard]] constexpr Duration dt() const { return Duration::from_flicks(clocks().pace().world()); }
    /// This step's time for an actor: zero while it is frozen, and less in slow motion.
    [[nodiscard]] constexpr Duration dt(OptionalId actor) const {
        return actor.given ? Duration::from_flicks(clocks().pace().dt(Clock::actor, actor.id())) : dt();
    }
    /// Whether the world is frozen in this step, by a hit-pause or a super freeze.
    [[nodiscard]] constexpr bool paused() const { return clocks().pauses.stops().paused(); }
    /// Whether an actor is frozen in this step: by its own pause, the world's, or a super freeze that does not exempt
    /// it.
    [[nodiscard]] constexpr bool paused(OptionalId actor) const { return clocks().pauses.stops().paused(actor); }
    /// The world's speed in this step, which is 0 in a pause, and usually 1.
    [[nodiscard]] constexpr Fix time_scale() const { return paused() ? Fix{} : counters().slow; }
    /// An actor's speed in this step, which is 0 while it is frozen, and usually 1.
    [[nodiscard]] constexpr Fix time_scale(OptionalId actor) const { return paused(actor) ? Fix{} : counters().slow; }

    /// Freezes the next steps. Overlapping pauses take the later end.
    ///
    /// A pause of N ticks that is asked for in step T freezes steps T+1 to T+N. Step T runs to its end for everyone, so
    /// two fighters who trade hits get the same result in either order. A pause counts down on the real clock, and is
    /// cut to 2^30 ticks.
    constexpr void hit_pause(Duration duration) { pauses().pause({}, counters().ticks_in(duration)); }
    /// Freezes one actor's next steps, while the world goes on.
    constexpr void hit_pause(OptionalId actor, Duration duration) {
        if (actor.given) { pauses().pause(actor, counters().ticks_in(duration)); }
    }

    /// Freezes the world but for some actors. An actor moves while any freeze exempts it.
    template <std::convertible_to<OptionalId>... Actors>
    constexpr void super_freeze(Duration duration, Actors... exempt) {
        const detail::i32 steps = counters().ticks_in(duration);
        pauses().freeze(steps);
        (pauses().exempt(exempt, steps), ...);
    }

    /// Ends the world's pause and any super freeze, from the next step.
    constexpr void clear_pause() { pauses().clear({}); }
    /// Ends one actor's own pause, from the next step.
    constexpr void clear_pause(OptionalId actor) {
        if (actor.given) { pauses().clear(actor); }
    }

    /// Runs the world at `scale`, 0 to 4, for a real time. Of those that overlap the slowest applies, or if none slows
    /// it, the fastest. It begins with the next step.
    constexpr Playing slow_motion(Fix scale, Duration duration) {
        return play({.slow_motion = {.scale = scale, .duration = duration}});
    }

    ///@{
    /// The game's own random stream. No effect draws from it.
    [[nodiscard]] constexpr Rng& rng() { return data_.gameplay.rng; }
    [[nodiscard]] constexpr const Rng& rng() const { return data_.gameplay.rng; }
    ///@}

    // Feedback

    /// Sets off each channel that is on, and keeps no reference to the bundle. The handle names this play and no other.
    ///
    /// - The play's owner is the event's source, or else its target. With neither, no actor is touched.
    /// - All its delays count on `Bundle::clock`, so channels with equal delays begin in one tick. Each then runs on
    ///   its own clock.
    /// - A channel with a duration of zero or less is off, and so is one with an `endless` delay. A negative delay is
    ///   none.
    /// - A `chance` is rolled from the seed, the event's actors, and its `key`. With no key the tick stands in, and for
    ///   a cosmetic channel the event's `at` too.
    /// - A `cooldown` is kept for each actor, camera or player. Channels of one field, size and cooldown share it,
    ///   unless their bundles have different ids. It is cut to 2^30 ticks.
    constexpr Playing play(const Bundle& bundle, const Event& event = {}) {
        return THWACK_DETAIL_CALL(play<>, data_.ref(), bundle, event);
    }

    /// Plays each beat at its time, under one handle. Every beat takes its rows at once, so the tables need room for
    /// all that waits: by default 12 sounds and 8 pauses.
    template <std::same_as<Sequence> T>
    constexpr Playing play(const T& sequence, const Event& event = {}) {
        return THWACK_DETAIL_CALL(play_sequence<>, data_.ref(), sequence, event);
    }

    /// Call it in each step for as long as the play should go on. It begins once, takes each call's strength, place,
    /// direction and pitch, and winds down when the calls stop. A bundle that has nothing endless is held at its full
    /// level.
    ///
    /// - The bundle, the actors, the `key`, the `player` and the `camera` say which play a call means. A bundle with
    ///   another number in it is another play, so change a play through its event.
    /// - It winds down after the first step that has no call. While its owner is frozen, it needs no calls.
    /// - A bundle that has something `endless`, or a `repeat`, plays as `play` would play it. Afterwards what is
    ///   endless takes its `fall`, and a round that has begun plays out.
    /// - In any other bundle, each loop and each channel that has a `rise` and a `fall` stays at full, and afterwards
    ///   takes its `fall`. A pause, trauma, a spring, a burst, a popup, a plain sound and a curve of keys come once.
    /// - Slow motion is held in either case, unless the bundle repeats.
    /// - An endless channel that a full table lost comes back when there is room, unless it has a chance or a cooldown.
    constexpr Playing sustain(const Bundle& bundle, const Event& event = {}) {
        return THWACK_DETAIL_CALL(sustain<>, data_.ref(), bundle, event);
    }

    /// Whether a play is under way or waiting to be. It goes by the play's bundles and the clocks, and not by what was
    /// in range or found room to be drawn, so peers that make the same plays agree. Game logic that asks this makes the
    /// lengths of cosmetic channels part of its rules. Its peers must then compare the whole `fingerprint`.
    [[nodiscard]] constexpr bool playing(Playing handle) const {
        return detail::is_playing(handle, data_.cosmetics.plays.rows(), clocks().pauses.delayed.rows(),
                                  clocks().slowdowns.rows());
    }
    /// In place of its event's, for all that is seen, felt or still to be heard. Nothing begins again. A sound that has
    /// started and does not loop plays on as it was. Pauses and slow motion do not change.
    constexpr void set_strength(Playing handle, Fix strength) {
        THWACK_DETAIL_CALL(set_strength<>, data_.ref(), handle, strength);
    }
    /// Gives a play another place. Particles that are in flight stay where they are. It reaches the same channels as
    /// `set_strength`. The play no longer follows its actor's `place`.
    constexpr void move(Playing handle, Vec3 at) { THWACK_DETAIL_CALL(move_play<>, data_.ref(), handle, at); }

    /// Says where an actor is, in each step. A play with no `at` is at its actor's place. It is only cosmetic.
    ///
    /// A play that is endless, sustained, repeating or at least a second long follows its actor, and the listeners, as
    /// they move. A shorter one stays where it began.
    ///
    /// Once there have been more actors than `Capacity::places`, a play with no `at` whose target has no row waits for
    /// the next call for that target. Its bursts and its popup show from then on. If the next step has no such call,
    /// they show at its source. If the target is forgotten first, they do not show.
    constexpr void place(OptionalId actor, Vec3 at) {
        if (actor.given) { THWACK_DETAIL_CALL(place<>, data_.ref(), actor.id(), at); }
    }

    /// What is `endless` winds down over its fall, and the rest ends at once, with any rounds and beats to come. A
    /// pause that has begun and trauma that has been added stay. Stopping a play again does nothing. Slow motion winds
    /// down over its fall even if it has an end. Cooldowns go on, and so does a sound that has started and does not
    /// loop.
    constexpr void stop(Playing handle) { THWACK_DETAIL_CALL(stop<>, data_.ref(), handle); }

    /// For an actor that has despawned: ends what is on it, its pause, its cooldowns and its place, and all that is
    /// endless in the plays that it began. The rest of those plays out.
    ///
    /// So a boss's death outlives the boss. A burn that should end with its victim is played with a target and no
    /// source. Delayed sounds still play, and so do popups that do not follow the actor. Its parameters play out on no
    /// actor, and an `endless` one winds down. A new actor with its id starts a new sum of popups.
    constexpr void forget(OptionalId actor) {
        if (actor.given) { THWACK_DETAIL_CALL(forget<>, data_.ref(), actor.id()); }
    }

    /// To every camera, held to 0..1. A negative amount takes trauma away, after all that this step adds.
    constexpr void add_trauma(Fix amount) {
        detail::add_camera_trauma({data_.cosmetics.rigs, cameras()}, data_.cosmetics.camera_effects.ref(), amount,
                                  trauma_fall(), tick_count(), data_.cosmetics.history.ref());
    }
    /// To an actor, whose sprite it shakes. It is held to 0..1 too.
    constexpr void add_trauma(OptionalId actor, Fix amount) {
        if (!actor.given) { return; }
        detail::add_actor_trauma(data_.cosmetics.actor_effects.ref(), actor.id(), amount, trauma_fall(), tick_count(),
                                 data_.cosmetics.history.ref());
    }
    /// The first camera's, 0 to 1.
    [[nodiscard]] constexpr Fix trauma() const { return camera_trauma(0); }
    /// An actor's, 0 to 1.
    [[nodiscard]] constexpr Fix trauma(OptionalId actor) const {
        return actor.given ? detail::actor_trauma(data_.cosmetics.actor_effects.rows(), actor.id()) : Fix{};
    }
    /// 0 to 1. A camera that is not in use has none.
    [[nodiscard]] constexpr Fix camera_trauma(int camera) const {
        return camera >= 0 && camera < cameras()
                   ? data_.cosmetics.rigs[camera].trauma.at(trauma_fall().now, settings().trauma.decay)
                   : Fix{};
    }

    // Each of these plays a bundle of one channel.
    /// Shakes every camera, however far away its listener is.
    constexpr Playing shake(const Shake& channel) { return play({.positional = false, .shake = channel}); }
    /// Shakes an actor's sprite, as `Bundle::shudder` does.
    constexpr Playing shake(OptionalId actor, const Shake& channel) {
        return actor.given ? play({.shudder = channel}, {.target = actor}) : Playing{};
    }
    /// Lays a colour over the screen, for at least one tick.
    constexpr Playing flash(Color color, Duration duration) {
        return play({.screen_flash = {.color = color, .duration = duration}});
    }
    /// Lays a colour over an actor, for at least one tick.
    constexpr Playing flash(OptionalId actor, Color color, Duration duration) {
        return actor.given ? play({.flash = {.color = color, .duration = duration}}, {.target = actor}) : Playing{};
    }
    /// Jumps an actor's scale and eases it back: by default to (1.3, 0.7), for 180 ms.
    constexpr Playing pop(OptionalId actor, const Pop& channel = detail::usual_pop) {
        return actor.given ? play({.pop = channel}, {.source = actor}) : Playing{};
    }
    /// Jumps an actor's scale and springs it back.
    constexpr Playing bounce(OptionalId actor, const Bounce& channel) {
        return actor.given ? play({.bounce = channel}, {.source = actor}) : Playing{};
    }
    /// Runs one player's motors, or those of `everyone`.
    constexpr Playing rumble(int player, const Rumble& channel) {
        return play({.rumble = channel}, {.player = player});
    }

    /// Logs a sound for this tick. A `Presenter` starts it once, however often the tick is simulated. It stays in the
    /// log for two seconds, and at least 64 ticks, unless the log needs the room.
    constexpr void cue(const Cue& wanted) { data_.cosmetics.cues().record(heard(wanted), counters()); }
    /// Starts a loop, or updates the one with the same id, source, target and key. Those four make one voice. A bundle
    /// that plays it again in a later step takes it over with no gap, and from then on only the new play can stop it. A
    /// play's loop that this call changes is still that play's.
    constexpr void loop(const Cue& wanted) { data_.cosmetics.cues().loop(heard(wanted)); }
    /// Ends the loop with the same id, source, target and key.
    constexpr void stop_loop(const Cue& wanted) { detail::stop_loop<>(data_.ref(), wanted); }

    /// Says where a camera is, so that far events move it, its screen and its player's gamepad less. Until then it
    /// feels them all in full. A gamepad with no camera of its number goes by the nearest. What is drawn at the place
    /// itself is never weakened, and a sound's falloff is left to the game's mixer.
    constexpr void set_listener(int camera, const Listener& listener) {
        if (!reaches_camera(camera)) { return; }
        detail::CameraRig& rig = data_.cosmetics.rigs[camera];
        if (rig.placed != 0 && rig.listener == listener) { return; }
        rig.listener = listener;
        rig.placed = 1;
        THWACK_DETAIL_CALL(follow_listeners<>, data_.ref());
    }
    /// `velocity` is that of what the camera follows, in units a second. It holds until the next call.
    constexpr void lead(int camera, Vec3 velocity) {
        if (reaches_camera(camera)) { THWACK_DETAIL_CALL(lead<>, data_.ref(), camera, velocity); }
    }

    /// Takes a camera's lead, or that of `everyone`, to nothing at once, as for a teleport or a cut.
    constexpr void cut_lead(int camera) {
        if (camera == everyone || reaches_camera(camera)) { THWACK_DETAIL_CALL(cut_lead<>, data_.ref(), camera); }
    }

    /// For a game that subtracts `origin` from all its positions: does the same to plays, places, particles, popups,
    /// cues and listeners. Call it in that same step. The game's own springs and tweens are its own to move.
    constexpr void move_origin(Vec3 origin) { THWACK_DETAIL_CALL(move_origin<>, data_.ref(), origin); }

    /// Nothing is playing or waiting to. It depends on cosmetics, so game logic must not branch on it.
    [[nodiscard]] constexpr bool at_rest() const {
        return clocks().idle() && data_.cosmetics.audio.held.rows().empty() &&
               THWACK_DETAIL_CALL(is_still<>, detail::Scene::of(data_));
    }
    /// The rows in use in each table. `players` and `cameras` are 0.
    [[nodiscard]] constexpr Capacity used() const { return data_.per_table(&detail::TableCounts::rows); }
    /// The rows that each table has lost since the start. `players` and `cameras` count the calls for one past the
    /// capacity. `shots`, `lasers`, `bursts` and `popups` also count what was left out because its position saturated.
    /// `cues` also counts sounds that were past their limit on copies.
    [[nodiscard]] constexpr Capacity dropped() const { return data_.per_table(&detail::TableCounts::dropped); }

    // Near misses

    /// Tests a range of the game's shots or lasers, and returns how many paid. `project` turns one of the game's own
    /// into a `Shot` or a `Laser`, and may be called on it twice. Each reward goes to `on_reward` and plays `feedback`.
    ///
    /// - The test is swept and exact, so no speed skips the band, and a path that misses pays the same at every tick
    ///   rate.
    /// - A shot pays each player once, and stays live. Whether it hits is for the game to decide.
    /// - A shot takes a mark when it comes near a ship, so that it cannot pay twice. One that finds no room waits, and
    ///   is counted in `dropped()`. The first ones in a step get the room.
    /// - A shot has gone once it is left out for a step, is not hostile, has a new serial, or is flying away from every
    ///   ship at over twice the outer radius. When three quarters of the room is taken, the marks of those that have
    ///   gone are freed between steps, oldest first, until half is free. A pool whose slots are all below the room
    ///   loses no mark.
    /// - A game may pass only the shots near the ship. One that is left out keeps its mark for about 120 other shots,
    ///   or 3 other lasers, at the default capacity. After that it counts as new, so pass mines and standing lasers in
    ///   each step.
    template <class Pool, class Project = detail::AsIs, std::invocable<const NearMiss&> OnReward = detail::Unheeded>
        requires detail::PoolOf<Pool, Project>
    constexpr int near_miss(const Ship& ship, Pool&& pool, Project project = {}, OnReward on_reward = {},
                            const Bundle& feedback = presets::close_call) {
        if (!reaches_player(ship.player)) { return 0; }
        const detail::Core core = data_.ref();
        const detail::Marks marks = data_.gameplay.near_misses.marks.ref();
        return detail::pay_pool(marks, world_now(), ship, near_miss_band(settings()).outer, pool, project, on_reward,
                                [&]<class T>(const T& shot, NearMiss& reward) {
                                    return THWACK_DETAIL_CALL(reward_near_miss<T>, core, marks, ship, shot, feedback,
                                                              reward);
                                });
    }
    /// Tests shots that need no `project`, such as a braced list of them.
    constexpr int near_miss(const Ship& ship, std::span<const Shot> shots) { return near_miss(ship, shots, {}); }
    /// Tests one shot, and returns 1 if it paid.
    constexpr int near_miss(const Ship& ship, const Shot& shot) { return near_miss(ship, detail::pool_of(shot), {}); }
    /// Tests one laser, and returns 1 if it paid.
    template <std::same_as<Laser> T>
    constexpr int near_miss(const Ship& ship, const T& laser) {
        return near_miss(ship, detail::pool_of(laser), {});
    }

    /// Whether a shot has paid this player, for a debug overlay.
    template <detail::Projectile T>
    [[nodiscard]] constexpr bool has_paid(int player, const T& shot) const {
        return data_.gameplay.near_misses.marks.has_paid(player, shot, world_now());
    }

    /// How many near misses have paid this player, since the start or the last `reset`.
    [[nodiscard]] constexpr std::uint64_t close_calls(int player) const { return meters(player).close_calls; }
    /// How full the FOCUS meter is, 0 to 1.
    [[nodiscard]] constexpr Fix focus(int player) const {
        return detail::share_of(focus_points(player), settings().focus.full);
    }
    /// The FOCUS meter in whole points, of which `FocusSettings::full` fill it.
    [[nodiscard]] constexpr int focus_points(int player) const { return meters(player).focus; }
    /// Negative points take some away. The meter stops at empty and at full.
    constexpr void add_focus(int player, int points) {
        if (reaches_player(player)) { data_.gameplay.near_misses.meters[player].add_focus(points, settings().focus); }
    }
    /// Buys a boost, or more time for one that is up. With too little FOCUS it refuses, and changes nothing.
    constexpr Result spend_focus(int player, Boost boost) {
        if (player < 0 || player >= players()) {
            return {Refusal::no_such_player, "players are numbered 0 to 3, or up to 7 with Capacity::players",
                    "player"};
        }
        return data_.gameplay.near_misses.meters[player].spend(boost, settings().focus, world_now());
    }
    /// On the world's clock. Zero when the boost is not up.
    [[nodiscard]] constexpr Duration boost_left(int player, Boost boost) const {
        return meters(player).left(boost, world_now());
    }

    /// How full the RISK meter is, 0 to 1. It drops to 0 when the streak lapses.
    [[nodiscard]] constexpr Fix risk(int player) const {
        return detail::share_of(meters(player).risk(world_now()), settings().risk.full);
    }
    /// Raises the streak and restarts its timer. 0 kills only restarts the timer, and fewer lower the streak.
    constexpr void add_risk(int player, int kills = 1) {
        if (reaches_player(player)) {
            data_.gameplay.near_misses.meters[player].add_risk(kills, settings().risk, world_now());
        }
    }

    friend constexpr bool operator==(const BasicState&, const BasicState&) = default;
    static constexpr void fields(auto&& field) { field("", &BasicState::data_); }

private:
    friend struct detail::Access;

    THWACK_DETAIL_INLINE detail::Pauses pauses() { return data_.gameplay.clocks.pauses.ref(); }
    [[nodiscard]] THWACK_DETAIL_INLINE const auto& clocks() const { return data_.gameplay.clocks; }
    [[nodiscard]] THWACK_DETAIL_INLINE const detail::Counters& counters() const {
        return data_.gameplay.clocks.counters;
    }
    [[nodiscard]] constexpr detail::TraumaFall trauma_fall() const {
        return detail::trauma_fall(settings(), counters());
    }
    [[nodiscard]] constexpr detail::CueRow heard(const Cue& wanted) const {
        return detail::heard(wanted, {data_.cosmetics.rigs, cameras()});
    }
    [[nodiscard]] constexpr detail::Meters meters(int player) const {
        return player >= 0 && player < players() ? data_.gameplay.near_misses.meters[player] : detail::Meters{};
    }

    [[nodiscard]] constexpr int players() const { return data_.gameplay.players(); }
    [[nodiscard]] constexpr int cameras() const {
        return detail::bounded(settings().cameras, 1, data_.cosmetics.cameras());
    }
    // These count a call for one past the capacity.
    constexpr bool reaches_player(int player) {
        return detail::is_seated(player, players(), data_.cosmetics.strays.players);
    }
    constexpr bool reaches_camera(int camera) {
        return detail::is_seated(camera, data_.cosmetics.cameras(), data_.cosmetics.strays.cameras) &&
               camera < cameras();
    }

    detail::StateData<C> data_;
};

}  // namespace thwack

#pragma once

#include <cstddef>

#include "../fwd.hpp"
#include "play.hpp"
#include "presets.hpp"

namespace thwack {
namespace detail {

struct AsIs {
    // NOLINTBEGIN(bugprone-return-const-ref-from-parameter): the result is used within the caller's expression.
    template <Projectile T>
    THWACK_DETAIL_INLINE const T& operator()(const T& shot) const {
        return shot;
    }
    // NOLINTEND(bugprone-return-const-ref-from-parameter)
};

struct Unheeded {
    constexpr void operator()(const NearMiss& /*reward*/) const {}
};

template <class Pool, class Project>
concept PoolOf = requires(Pool& pool, Project& project) {
    { project(*std::begin(pool)) } -> Projectile;
};

/// The header, a tag and a length for each section, and the integrity check.
inline constexpr std::size_t save_overhead = 16 + 3 * 8 + 4;

}  // namespace detail

/// All of a game's feel, in one value that can be copied, compared, hashed and saved.
template <Capacity C>
class BasicState {
public:
    static constexpr Capacity capacity = C;
    static constexpr std::size_t max_save_size = sizeof(detail::StateData<C>) + detail::save_overhead;

    constexpr BasicState() : BasicState{Settings{}} {}

    /// A setting that is out of range stops a constexpr state from compiling. At run time it is used as the
    /// nearest value that works, a band that is inside out pays nothing, and `validate(feel.settings())` names it.
    constexpr explicit BasicState(const Settings& settings)
        : data_{detail::with_named_enums(settings),
                {decltype(data_.gameplay.clocks){settings.tick_rate}, Rng{settings.seed}}} {
        if (std::is_constant_evaluated() && !validate(settings)) {
            detail::refuse_at_compile_time("a setting is out of range: validate(settings) names it");
        }
    }

    [[nodiscard]] constexpr const Settings& settings() const { return data_.settings; }

    /// Changes the settings of a running state, except the seed and the tick rate. A refusal changes nothing.
    constexpr Result configure(Settings wanted) {
        wanted.seed = data_.settings.seed;
        wanted.tick_rate = counters().tick_rate;

        const Result result = validate(wanted);
        if (result) { data_.settings = detail::with_named_enums(wanted); }
        return result;
    }

    // Time

    /// Call once at the start of every step, frozen or not.
    constexpr void tick() {
        const detail::Pace pace = clocks().advance();
        detail::cool(data_.gameplay.gameplay_cooldowns, counters().tick);
        data_.cosmetics.advance(pace, counters());
    }

    [[nodiscard]] constexpr std::int64_t tick_count() const { return counters().tick; }
    [[nodiscard]] constexpr Time now() const { return counters().now(); }
    [[nodiscard]] constexpr Time world_now() const { return clocks().world_now(); }
    /// This step's time, after pauses and slow motion.
    [[nodiscard]] constexpr Duration dt() const { return Duration::from_flicks(clocks().pace().world()); }
    [[nodiscard]] constexpr Duration dt(Id actor) const {
        return Duration::from_flicks(clocks().pace().dt(Clock::actor, actor));
    }
    [[nodiscard]] constexpr bool paused() const { return clocks().pauses.stops().paused(); }
    [[nodiscard]] constexpr bool paused(Id actor) const { return clocks().pauses.stops().paused(actor); }
    [[nodiscard]] constexpr Fix time_scale() const { return paused() ? Fix{} : counters().slow; }
    [[nodiscard]] constexpr Fix time_scale(Id actor) const { return paused(actor) ? Fix{} : counters().slow; }

    /// Freezes the next steps. Overlapping pauses take the later end.
    constexpr void hit_pause(Duration duration) { clocks().pauses.pause({}, clocks().ticks(duration)); }
    constexpr void hit_pause(Id actor, Duration duration) { clocks().pauses.pause(actor, clocks().ticks(duration)); }

    /// Freezes the world but for some actors. An actor moves while any freeze exempts it.
    template <std::convertible_to<Id>... Actors>
    constexpr void super_freeze(Duration duration, Actors... exempt) {
        const detail::i32 steps = clocks().ticks(duration);
        if (steps == 0) { return; }
        clocks().pauses.world.freeze.extend(steps);
        (clocks().pauses.hold({exempt, 1, {steps}}), ...);
    }

    /// Ends the world's pause and any super freeze, or one actor's pause, from the next step.
    constexpr void clear_pause() { clocks().pauses.clear({}); }
    constexpr void clear_pause(Id actor) { clocks().pauses.clear(actor); }

    constexpr Playing slow_motion(Fix scale, Duration duration) {
        const auto name =
            static_cast<detail::u32>(detail::hash_of(static_cast<detail::u64>(duration.flicks()), scale.raw()));
        return play({.id = name, .slow_motion = {.scale = scale, .duration = duration}});
    }

    /// The game's own stream. No effect draws from it.
    [[nodiscard]] constexpr Rng& rng() { return data_.gameplay.rng; }
    [[nodiscard]] constexpr const Rng& rng() const { return data_.gameplay.rng; }

    // Feedback

    constexpr Playing play(const Bundle& bundle, const Event& event = {}) {
        return detail::Player<C>{data_, bundle, event}.play();
    }

    /// What is `endless` winds down over its fall, and the rest ends at once. A pause that has begun and
    /// trauma that has been added stay.
    constexpr void stop(Playing playing) {
        if (playing == Playing{}) { return; }
        clocks().stop(detail::Access::gameplay(playing));
        data_.cosmetics.stop(detail::Access::cosmetic(playing));
    }

    /// For an actor that has despawned: ends its effects, its pause and the loops that it is the source of.
    constexpr void forget(Id actor) {
        clocks().pauses.forget(actor);
        data_.cosmetics.forget(actor);
    }

    constexpr void add_trauma(Fix amount) { play({.positional = false, .trauma = {.amount = amount}}); }
    constexpr void add_trauma(Id actor, Fix amount) {
        detail::add_trauma(data_.cosmetics.actor_effects, actor, amount, settings().trauma.decay);
    }
    [[nodiscard]] constexpr Fix trauma() const { return camera_trauma(0); }
    [[nodiscard]] constexpr Fix trauma(Id actor) const {
        return trauma_in(data_.cosmetics.actor_effects.rows(), actor);
    }
    [[nodiscard]] constexpr Fix camera_trauma(int camera) const {
        return trauma_in(data_.cosmetics.camera_effects.rows(), camera);
    }

    // Each of these plays a bundle of one channel.
    constexpr Playing shake(const Shake& channel) { return play({.positional = false, .shake = channel}); }
    constexpr Playing shake(Id actor, const Shake& channel) { return play({.shudder = channel}, {.target = actor}); }
    constexpr Playing flash(Color color, Duration duration) {
        return play({.screen_flash = {.color = color, .duration = duration}});
    }
    constexpr Playing flash(Id actor, Color color, Duration duration) {
        return play({.flash = {.color = color, .duration = duration}}, {.target = actor});
    }
    constexpr Playing pop(Id actor, const Pop& channel = {.duration = 180_ms}) {
        return play({.pop = channel}, {.source = actor});
    }
    constexpr Playing bounce(Id actor, const Bounce& channel) { return play({.bounce = channel}, {.source = actor}); }
    constexpr Playing rumble(int player, const Rumble& channel) {
        return play({.rumble = channel}, {.player = player});
    }

    constexpr void cue(const Cue& wanted) { data_.cosmetics.audio.record(wanted, counters().tick); }
    /// Starts a loop, or updates the one with the same id, source, target and key.
    constexpr void loop(const Cue& wanted) {
        data_.cosmetics.audio.hold({detail::Life::of({}, endless, wanted.source, 0), wanted, Clock::real, true});
    }
    constexpr void stop_loop(const Cue& wanted) {
        data_.cosmetics.audio.held.keep(
            [&wanted](const detail::HeldCue& row) { return !row.loops() || !detail::same_identity(row.cue, wanted); });
    }

    constexpr void set_listener(int camera, const Listener& listener) {
        if (!detail::is_camera(camera, settings())) { return; }
        data_.cosmetics.rigs[camera].listener = listener;
        data_.cosmetics.rigs[camera].placed = 1;
    }
    /// `velocity` is that of what the camera follows, in units a second. It holds until the next call.
    constexpr void lead(int camera, Vec3 velocity) {
        if (!detail::is_camera(camera, settings())) { return; }
        data_.cosmetics.rigs[camera].lead(velocity, world_now(), settings().lead, settings().pixel);
    }

    /// Nothing is playing or waiting to. It depends on cosmetics, so game logic must not branch on it.
    [[nodiscard]] constexpr bool at_rest() const {
        return clocks().idle() && data_.cosmetics.idle(world_now(), settings().lead);
    }
    /// The rows in use in each table, and how many each has lost since the start.
    [[nodiscard]] constexpr Capacity used() const {
        return data_.per_table([](const auto& table) { return table.count; });
    }
    [[nodiscard]] constexpr Capacity dropped() const {
        return data_.per_table([](const auto& table) { return table.dropped; });
    }

    // Near misses

    /// Tests a range of the game's shots or lasers, and returns how many paid. `project` turns one of the
    /// game's own into a `Shot` or a `Laser`, and may be called on it twice.
    /// Each reward goes to `on_reward` and plays `feedback`.
    template <class Pool, class Project = detail::AsIs, std::invocable<const NearMiss&> OnReward = detail::Unheeded>
        requires detail::PoolOf<Pool, Project>
    constexpr int near_miss(const Ship& ship, Pool&& pool, Project project = {}, OnReward on_reward = {},
                            const Bundle& feedback = presets::close_call) {
        if (!detail::is_player(ship.player)) { return 0; }
        int paid = 0;
        detail::Sieve{ship, settings().near_miss.outer}.sift(pool, project, [&](const auto& shot) {
            if (NearMiss reward; pays(ship, shot, feedback, reward)) {
                on_reward(static_cast<const NearMiss&>(reward));
                ++paid;
            }
        });
        return paid;
    }
    constexpr int near_miss(const Ship& ship, std::span<const Shot> shots) { return near_miss(ship, shots, {}); }
    constexpr int near_miss(const Ship& ship, const Shot& shot) { return near_miss_one(ship, shot); }
    template <std::same_as<Laser> T>
    constexpr int near_miss(const Ship& ship, const T& laser) {
        return near_miss_one(ship, laser);
    }

    /// Whether a shot has paid this player, for a debug overlay.
    template <detail::Projectile T>
    [[nodiscard]] constexpr bool has_paid(int player, const T& shot) const {
        return detail::is_player(player) &&
               data_.gameplay.near_misses.mark_of(shot, player, world_now()) == detail::ShotMark::paid;
    }

    [[nodiscard]] constexpr std::uint64_t close_calls(int player) const { return meters(player).close_calls; }
    /// 0 to 1.
    [[nodiscard]] constexpr Fix focus(int player) const {
        return detail::share_of(focus_points(player), settings().focus.full);
    }
    [[nodiscard]] constexpr int focus_points(int player) const { return meters(player).focus; }
    constexpr void add_focus(int player, int points) {
        if (!detail::is_player(player)) { return; }
        data_.gameplay.near_misses.meters[player].focus =
            detail::add_points(focus_points(player), points, settings().focus.full);
    }
    constexpr Result spend_focus(int player, Boost boost) {
        if (!detail::is_player(player)) { return {Refusal::no_such_player, "players are numbered 0 to 3", "player"}; }
        return data_.gameplay.near_misses.meters[player].spend(boost, settings().focus, world_now());
    }
    [[nodiscard]] constexpr Duration boost_left(int player, Boost boost) const {
        return meters(player).left(boost, world_now());
    }

    /// 0 to 1.
    [[nodiscard]] constexpr Fix risk(int player) const {
        return detail::share_of(meters(player).risk(world_now()), settings().risk.full);
    }
    /// Raises the streak and restarts its timer. 0 kills only restarts the timer, and fewer lower the streak.
    constexpr void add_risk(int player, int kills = 1) {
        if (detail::is_player(player)) {
            data_.gameplay.near_misses.meters[player].add_risk(kills, settings().risk, world_now());
        }
    }

    friend constexpr bool operator==(const BasicState&, const BasicState&) = default;
    static constexpr void fields(auto&& field) { field("", &BasicState::data_); }

private:
    friend struct detail::Access;

    THWACK_DETAIL_INLINE auto& clocks() { return data_.gameplay.clocks; }
    [[nodiscard]] THWACK_DETAIL_INLINE const auto& clocks() const { return data_.gameplay.clocks; }
    [[nodiscard]] THWACK_DETAIL_INLINE const detail::Counters& counters() const {
        return data_.gameplay.clocks.counters;
    }
    [[nodiscard]] constexpr detail::Meters meters(int player) const {
        return detail::is_player(player) ? data_.gameplay.near_misses.meters[player] : detail::Meters{};
    }

    static constexpr Fix trauma_in(detail::Rows<detail::Effect> rows, Id owner) {
        return detail::trauma_of(detail::effects_on(rows, owner), {});
    }

    template <detail::Projectile T>
    constexpr int near_miss_one(const Ship& ship, const T& shot) {
        const T pool[] = {shot};
        return near_miss(ship, pool);
    }

    template <detail::Projectile T>
    constexpr bool pays(Ship ship, const T& shot, const Bundle& feedback, NearMiss& reward) {
        auto& near_misses = data_.gameplay.near_misses;
        detail::Meters& own = near_misses.meters[ship.player];
        ship.shielded = ship.shielded || world_now() < own.shield_ends;
        if (!near_misses.test(ship, shot, settings().near_miss, world_now(), reward)) { return false; }
        own.reward(settings().focus);
        const detail::u64 name =
            detail::hash_of(detail::pair_of(shot.slot.value, shot.serial.value), ship.player, std::same_as<T, Laser>);
        play(feedback, {.target = ship.actor,
                        .at = reward.at,
                        .direction = reward.at - ship.to,
                        .key = name | 1,
                        .amount = Fix{settings().focus.reward},
                        .player = ship.player});
        return true;
    }

    detail::StateData<C> data_;
};

}  // namespace thwack

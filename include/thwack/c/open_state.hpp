#pragma once

// A state and a presenter whose capacity is chosen as they are set up. Each table holds its length and the distance to
// its rows, which follow the object. So the same code serves every capacity, and a copy of the bytes is a snapshot.

#include "../present/presenter.hpp"

namespace thwack::detail::c {

#ifdef THWACK_C_CAPACITY
inline constexpr Capacity default_capacity = THWACK_C_CAPACITY;
#else
inline constexpr Capacity default_capacity{};
#endif

inline constexpr Capacity open_capacity = [] {
    Capacity all;
    Capacity::fields([&all](const char* /*name*/, u32 Capacity::* rows) { all.*rows = open_room; });
    return all;
}();

/// Its bytes go on past its end, so it is never copied as a C++ value.
struct State : BasicState<open_capacity> {
    Capacity room;
    /// The last of its bytes. It repeats the count of ticks, so that a copy of only the first shows.
    Elsewhere<i64> echo;

    State(const Settings& wanted, const Capacity& tables) : BasicState{wanted}, room{tables} {}

    [[nodiscard]] const BasicState& whole() const { return *this; }

    [[nodiscard]] bool is_whole() const { return echo[0] == ~tick_count(); }
    /// After the count of ticks has changed.
    void seal() { echo[0] = ~tick_count(); }

    /// Every table of the state needs a line here.
    void lay_out(Arena& arena) {
        auto& [clocks, rng, cooldowns, twins, near_misses, leases] = Access::data(*this).gameplay;
        const bool has_more = seats_for(room.players) > players_to_a_mark;
        arena.give(clocks.pauses.holds.storage, hold_room(room.paused_actors));
        arena.give(clocks.pauses.delayed.storage, room.delayed_pauses);
        arena.give(clocks.slowdowns.storage, room.slow_motions);
        arena.give(cooldowns.storage, room.gameplay_cooldowns);
        arena.give(twins.storage, gameplay_twin_room(room));
        arena.give(near_misses.meters, seat_room(room.players));
        arena.give(near_misses.marks.shots.storage, room.shots);
        arena.give(near_misses.marks.lasers.storage, room.lasers);
        arena.give(near_misses.marks.more_shots.storage, has_more ? room.shots : 0);
        arena.give(near_misses.marks.more_lasers.storage, has_more ? room.lasers : 0);
        arena.give(leases.storage, room.slow_motions);

        CosmeticData<open_capacity>& shown = Access::data(*this).cosmetics;
        arena.give(shown.rigs, seat_room(room.cameras));
        arena.give(shown.actor_effects.storage, room.actor_effects);
        arena.give(shown.camera_effects.storage, room.camera_effects);
        arena.give(shown.screen_effects.storage, room.screen_effects);
        arena.give(shown.bursts.storage, room.bursts);
        arena.give(shown.popups.storage, room.popups);
        arena.give(shown.rumbles.storage, room.rumbles);
        arena.give(shown.audio.log.storage, room.cues);
        arena.give(shown.audio.held.storage, room.held_cues);
        arena.give(shown.history.storage, history_room(room));
        arena.give(shown.sound_history.storage, room.sound_history);
        arena.give(shown.cooldowns.storage, room.cooldowns);
        arena.give(shown.twins.storage, twin_room(room));
        arena.give(shown.curves.storage, curve_room(room));
        arena.give(shown.plays.storage, room.plays);
        arena.give(shown.repeats.storage, room.repeats);
        arena.give(shown.places.storage, room.places);
        arena.give(echo, 1);
        if (arena.head != nullptr) { seal(); }
    }
};

struct Presenter : BasicPresenter<open_capacity> {
    Capacity room;

    Presenter(const PresenterSettings& wanted, const Capacity& tables) : BasicPresenter{wanted}, room{tables} {}

    void lay_out(Arena& arena) { Access::lay_out(static_cast<BasicPresenter&>(*this), arena, room); }
};

}  // namespace thwack::detail::c

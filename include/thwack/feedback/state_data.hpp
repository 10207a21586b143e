#pragma once

#include "../effects/cooldown.hpp"
#include "../effects/near_miss.hpp"
#include "../math/rng.hpp"
#include "bundle.hpp"
#include "settings.hpp"

namespace thwack::detail {

/// What game logic may depend on. Nothing cosmetic writes here.
template <Capacity C>
struct Gameplay {
    Clocks<C.paused_actors, C.delayed_pauses, C.slow_motions> clocks;
    Rng rng;
    Table<Cooldown, C.gameplay_cooldowns> gameplay_cooldowns = {};
    NearMisses<C.shots, C.lasers> near_misses = {};

    friend constexpr bool operator==(const Gameplay&, const Gameplay&) = default;
    static constexpr void fields(auto&& field) {
        field("clocks", &Gameplay::clocks);
        field("rng", &Gameplay::rng);
        field("gameplay_cooldowns", &Gameplay::gameplay_cooldowns);
        field("near_misses", &Gameplay::near_misses);
    }
};

template <Capacity C>
struct Cosmetics {
    CameraRig rigs[camera_limit] = {{}, {}, {}, {}};
    FlashLimiter limiter;
    Table<Effect, C.actor_effects> actor_effects;
    Table<Effect, C.camera_effects> camera_effects;
    Table<Effect, C.screen_effects> screen_effects;
    Table<BurstRow, C.bursts> bursts;
    Table<PopupRow, C.popups> popups;
    Table<RumbleRow, C.rumbles> rumbles;
    Cues<C.cues, C.held_cues> audio;
    Table<SoundHistory, C.sound_history> sound_history;
    Table<Cooldown, C.cooldowns> cooldowns;

    constexpr void advance(const Pace& pace, const Counters& counters) {
        age_rows(actor_effects, pace);
        age_rows(camera_effects, pace);
        age_rows(screen_effects, pace);
        age_rows(bursts, pace);
        age_rows(popups, pace);
        age_rows(rumbles, pace);
        merge_trauma(camera_effects);
        if (screen_effects.count > 0) { limiter.admit(screen_effects, counters.now()); }
        audio.advance(pace, counters);
        cool(cooldowns, counters.tick);
    }

    constexpr void stop(u32 handle) {
        const auto is_other = [handle](const auto& row) { return row.life.handle != handle; };
        const auto winds_down = [handle](Effect& row) { return row.life.handle != handle || row.stop(); };
        actor_effects.keep(winds_down);
        camera_effects.keep(winds_down);
        screen_effects.keep(winds_down);
        bursts.keep(is_other);
        popups.keep(is_other);
        rumbles.keep(is_other);
        audio.held.keep(is_other);
    }

    constexpr void forget(Id actor) {
        actor_effects.keep([actor](const Effect& row) { return row.life.owner != actor; });
        audio.held.keep([actor](const HeldCue& row) { return !row.owned || row.life.owner != actor; });
    }

    [[nodiscard]] constexpr bool idle(Time world_now, const LeadSettings& lead) const {
        bool still = (actor_effects.count | camera_effects.count | screen_effects.count | bursts.count | popups.count |
                      rumbles.count | audio.held.count) == 0;
        for (const CameraRig& rig : rigs) { still = still && rig.idle(world_now, lead); }
        return still;
    }

    friend constexpr bool operator==(const Cosmetics&, const Cosmetics&) = default;
    static constexpr void fields(auto&& field) {
        field("rigs", &Cosmetics::rigs);
        field("limiter", &Cosmetics::limiter);
        field("actor_effects", &Cosmetics::actor_effects);
        field("camera_effects", &Cosmetics::camera_effects);
        field("screen_effects", &Cosmetics::screen_effects);
        field("bursts", &Cosmetics::bursts);
        field("popups", &Cosmetics::popups);
        field("rumbles", &Cosmetics::rumbles);
        field("audio", &Cosmetics::audio);
        field("sound_history", &Cosmetics::sound_history);
        field("cooldowns", &Cosmetics::cooldowns);
    }
};

/// Every byte of a state. Each member is one section of a save.
template <Capacity C>
struct StateData {
    Settings settings;
    Gameplay<C> gameplay;
    Cosmetics<C> cosmetics = {};

    /// One number for each table, taken by `read`.
    [[nodiscard]] constexpr Capacity per_table(auto read) const {
        const Gameplay<C>& g = gameplay;
        const Cosmetics<C>& c = cosmetics;
        return {read(g.near_misses.shots),
                read(g.near_misses.lasers),
                read(g.clocks.pauses.holds),
                read(g.clocks.pauses.delayed),
                read(g.clocks.slowdowns),
                read(g.gameplay_cooldowns),
                read(c.actor_effects),
                read(c.camera_effects),
                read(c.screen_effects),
                read(c.bursts),
                read(c.popups),
                read(c.audio.log),
                read(c.audio.held),
                read(c.rumbles),
                read(c.sound_history),
                read(c.cooldowns)};
    }

    friend constexpr bool operator==(const StateData&, const StateData&) = default;
    static constexpr void fields(auto&& field) {
        field("settings", &StateData::settings);
        field("gameplay", &StateData::gameplay);
        field("cosmetics", &StateData::cosmetics);
    }
};

/// The library's way into its own private members.
struct Access {
    static constexpr auto& data(auto& state) { return state.data_; }
    static constexpr auto& gameplay(auto& playing) { return playing.gameplay_; }
    static constexpr auto& cosmetic(auto& playing) { return playing.cosmetic_; }
};

/// A state holds no enum value that `load` would refuse.
constexpr Settings with_named_enums(Settings settings) {
    settings.space = lesser(settings.space, Space::volume);
    settings.near_miss.pay = lesser(settings.near_miss.pay, Pay::on_exit);
    return settings;
}

constexpr int camera_count(const Settings& settings) { return bounded(settings.cameras, 1, camera_limit); }
constexpr bool is_camera(int camera, const Settings& settings) {
    return camera >= 0 && camera < camera_count(settings);
}

/// The same as `normalized`, with a short cut for the axes that most games use.
constexpr Vec3 unit_of(Vec3 v) {
    const Fix largest = largest_axis(v);
    const bool is_axis =
        largest.raw() <= 65536 && (abs(v.x) + abs(v.y) + abs(v.z)).raw() == largest.raw() && largest.raw() % 65536 == 0;
    return is_axis ? v : normalized(v);
}

}  // namespace thwack::detail

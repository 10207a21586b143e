#pragma once

// A state of any capacity, to change: references to its parts. All of the work is done on these.

#include "../effects/camera/camera.hpp"
#include "../math/rng.hpp"
#include "../near_miss/marks.hpp"
#include "../store/cooldown.hpp"
#include "../store/handles.hpp"
#include "bundle.hpp"
#include "play_rows.hpp"
#include "settings.hpp"
#include "world_origin.hpp"

namespace thwack::detail {

/// What game logic may depend on. No code that plays a cosmetic channel is given this.
struct Gameplay {
    Clocks clocks;
    TableRef<Cooldown> cooldowns;
    TableRef<TwinCount> twins;
    Seats<Meters> meters;
    TableRef<Lease> leases;
};

struct Cosmetics {
    Seats<CameraRig> rigs;
    int players;
    Strays& strays;
    TableRef<Effect> actor_effects;
    TableRef<Effect> camera_effects;
    TableRef<Effect> screen_effects;
    TableRef<BurstRow> bursts;
    TableRef<PopupRow> popups;
    TableRef<Effect> rumbles;
    Cues audio;
    TableRef<TickRecord> history;
    TableRef<SoundHistory> sound_history;
    TableRef<Cooldown> cooldowns;
    TableRef<TwinCount> twins;
    TableRef<CurveRow> curves;
    WorldOrigin& origin;
    TableRef<PlayRow> plays;
    TableRef<PartRow> parts;
    TableRef<PlaceRow> places;
};

struct Core {
    Settings& settings;
    Gameplay gameplay;
    Cosmetics cosmetics;

    [[nodiscard]] THWACK_DETAIL_INLINE const Counters& counters() const { return gameplay.clocks.counters; }
};

}  // namespace thwack::detail

#pragma once

// Takes each cosmetic channel of a bundle to its owners and its table.

#include "../effects/particles/popup_crowd.hpp"
#include "../schema/digest.hpp"
#include "occasion.hpp"

namespace thwack::detail {

/// A first walk over a bundle's cosmetic channels, which finds those that are set and hashes them. One that is off adds
/// nothing, so a new channel changes no handle until it is used.
struct ChannelSurvey {
    u64 digest = 0;
    u64 found = 0;  ///< A bit for each channel and layer that is set, in the order of the walk.
    u64 next_bit = 1;

    template <Channel T, class How>
    THWACK_DETAIL_INLINE void operator()(const T& channel, const How& /*recipe*/, const ChannelLine& line) {
        if (const u64 hash = may_be_set(channel) ? hash_if_set(channel, line.slot) : 0; hash != 0) {
            digest += hash;
            found |= next_bit;
        }
        next_bit <<= 1;
    }

    template <Channel T>
    THWACK_DETAIL_SHARED static u64 hash_if_set(const T& channel, u8 slot) {
        return is_set(channel) ? scramble(digest_of(channel) + slot) | 1 : 0;
    }
};

/// Where one channel of a play goes.
struct Route {
    u8 slot;
    Owner kind;  ///< Never `chosen` or `anyone`.
    bool needs_actor;
    Id owner = {};

    [[nodiscard]] constexpr bool is_on_actor() const { return kind == Owner::source || kind == Owner::target; }
};

THWACK_DETAIL_LAZY class CosmeticRouter {
public:
    constexpr CosmeticRouter(const Cosmetics& cosmetics, const Settings& settings, const Occasion& occasion)
        : cosmetics_{cosmetics},
          settings_{settings},
          occasion_{occasion},
          trigger_{.priority = occasion.priority(),
                   .tick_rate = occasion.counters.tick_rate,
                   .pixel = settings.pixel,
                   .amount = occasion.event.amount,
                   .at = occasion.event.at,
                   .direction = occasion.event.direction,
                   .forward = unit_of(occasion.event.direction),
                   .up = unit_of(settings.up)} {}

    /// Returns the handle. `gameplay_name` covers the tick and the rest of the play.
    constexpr u32 play(u64 gameplay_name, bool has_gameplay) {
        const Bundle& bundle = occasion_.bundle;
        static_assert(channel_totals<Bundle>.layers <= 64, "ChannelSurvey::found needs more bits");
        ChannelSurvey channels;
        cosmetic_channels<Bundle>(LayerWalk<Bundle, ChannelSurvey>{bundle, channels});
        const auto flags = static_cast<u32>(trigger_.priority) << 16 | static_cast<u32>(bundle.late) << 8 |
                           (bundle.confirmed_only ? 2U : 0U) | (bundle.positional ? 1U : 0U);
        const u64 whole = pair_of(bundle.id.value, flags) * golden_ratio + channels.digest;
        const auto name = static_cast<u32>(hash_of(gameplay_name + whole, digest_of(occasion_.event)));
        // A play of nothing leaves the state as it was. Its handle is still not empty, since a game may test that.
        if (channels.found == 0 && !has_gameplay) { return name | 1; }
        trigger_.handle = take_handle(cosmetics_.twins, name);
        if (occasion_.strength() == Fix{}) { return trigger_.handle; }

        trigger_.origin = origin(channels.digest);
        note(cosmetics_.history, occasion_.counters.tick, {.handle = trigger_.handle, .origin = trigger_.origin});
        reach_cameras();
        Routing routing{*this, channels.found};
        cosmetic_channels<Bundle>(LayerWalk<Bundle, Routing>{bundle, routing});
        count_strays();
        return trigger_.handle;
    }

private:
    /// The second walk.
    struct Routing {
        CosmeticRouter& router;
        u64 found;
        u64 next_bit = 1;

        template <Channel T, class How>
        THWACK_DETAIL_INLINE void operator()(const T& channel, const How& recipe, const ChannelLine& line) {
            if ((found & next_bit) != 0) { router.route(channel, recipe, line.slot, line.owner); }
            next_bit <<= 1;
        }
    };

    template <Channel T, class How>
    THWACK_DETAIL_SHARED void route(const T& channel, const How& recipe, u8 slot, Owner kind) {
        Route to{slot, kind, kind != Owner::anyone};
        if constexpr (requires { channel.on; }) {
            if (kind == Owner::chosen || kind == Owner::anyone) { to.kind = owner_for(channel.on); }
        }
        if constexpr (std::same_as<T, Sound> || std::same_as<T, Popup>) {
            if (!answers_to(channel, trigger_.amount)) { return; }
        }
        wants_camera_ = wants_camera_ || kind == Owner::cameras || kind == Owner::screen;
        wants_player_ = wants_player_ || kind == Owner::players;
        const Firing firing = Firing::of(channel, slot);
        const int seats = kind == Owner::cameras ? cameras_ : (kind == Owner::players ? cosmetics_.players : 1);
        for (int seat = 0; seat < seats; ++seat) {
            if (fires_at(seat, firing, to)) { put(channel, recipe, to); }
        }
    }

    /// A key and a bundle's id name an event. Without both, what it plays has to help: a block and the hit that a
    /// correction turns it into have one key.
    [[nodiscard]] constexpr Origin origin(u64 channels_digest) const {
        const Bundle& bundle = occasion_.bundle;
        const Event& event = occasion_.event;
        const bool has_key = event.key != Id{};
        const u64 actors = pair_of(event.source.value, event.target.value);
        const u64 what =
            pair_of(bundle.id.value, event.key.value) + (has_key && bundle.id != Id{} ? 0 : channels_digest);
        Origin made = Origin::of(scramble(scramble(actors) + what), has_key, occasion_.counters.tick);
        made.late = lesser(bundle.late, Late::drop);
        made.confirmed_only = bundle.confirmed_only;
        return made;
    }

    /// Counts a play that had something for a camera or a player past the capacity.
    constexpr void count_strays() const {
        const Event& event = occasion_.event;
        Strays& strays = cosmetics_.strays;
        if (wants_camera_ && event.camera != everyone) {
            is_seated(event.camera, cosmetics_.rigs.count, strays.cameras);
        }
        if (wants_player_ && event.player != everyone) { is_seated(event.player, cosmetics_.players, strays.players); }
    }

    /// Works out how strongly each camera feels the event.
    constexpr void reach_cameras() {
        const Event& event = occasion_.event;
        for (int camera = 0; camera < cameras_; ++camera) {
            if (event.camera != everyone && event.camera != camera) { continue; }
            const CameraRig& rig = cosmetics_.rigs[camera];
            const bool weakens = occasion_.bundle.positional && rig.placed != 0;
            camera_strengths_[camera] = weakens ? event.strength * falloff(rig.listener, event.at) : event.strength;
        }
    }

    static constexpr Owner owner_for(Who who) { return who == Who::source ? Owner::source : Owner::target; }

    /// Whether the channel fires on one of its owners. If so, `trigger_` and `to` are aimed at that one.
    THWACK_DETAIL_SHARED bool fires_at(int seat, const Firing& firing, Route& to) {
        if (!aim_at(seat, to)) { return false; }
        trigger_.seed = occasion_.dice.cosmetic_seed(firing.slot);
        if (!EventDice::is_lucky(trigger_.seed, firing.chance)) { return false; }
        if (firing.cooldown.flicks() <= 0) { return true; }
        const OptionalId owner = to.is_on_actor() ? occasion_.actor(to.kind) : OptionalId{to.owner};
        return firing.takes_turn(cosmetics_.cooldowns, occasion_, owner, to.is_on_actor());
    }

    /// False when the event does not reach that camera or player, or has no such actor.
    constexpr bool aim_at(int seat, Route& to) {
        const Event& event = occasion_.event;
        to.owner = seat;
        trigger_.strength = event.strength;
        trigger_.listener = nullptr;
        switch (to.kind) {
        case Owner::cameras:
            trigger_.strength = camera_strengths_[seat];
            if (cosmetics_.rigs[seat].placed != 0) { trigger_.listener = &cosmetics_.rigs[seat].listener; }
            return trigger_.strength > Fix{};
        case Owner::players: return event.player == everyone || event.player == seat;
        case Owner::screen:
            to.owner = screen_of(event.camera);
            return event.camera == everyone || cosmetics_.rigs.has(event.camera);
        case Owner::source:
        case Owner::target: {
            const OptionalId actor = occasion_.actor(to.kind);
            to.owner = actor.value;
            trigger_.has_actor = actor.given;
            return actor.given || !to.needs_actor;
        }
        default: return true;
        }
    }

    template <Channel T>
    constexpr void put(const T& channel, const Recipe<T>& recipe, const Route& to) {
        Effect row = recipe.make(channel, trigger_);
        if constexpr (requires { channel.ease; }) {
            if (row.is_curved()) { put_curve(channel.ease, row); }
        }
        if (row.life.length > 0) { place_effect(row, to); }
        if (recipe.make_second != nullptr) {
            row = recipe.make_second(channel, trigger_);
            if (row.life.length > 0) { place_effect(row, to); }
        }
    }

    constexpr void put(Shake shake, const Recipe<Shake>& recipe, const Route& to) {
        if (to.kind == Owner::cameras && is_z_up(settings_)) { shake.axes = upright(shake.axes); }
        put<Shake>(shake, recipe, to);
    }

    THWACK_DETAIL_SHARED void put_curve(const Curve& curve, const Effect& row) const {
        if (row.weight == 0 || row.life.length == 0) { return; }
        keep_curve(cosmetics_.curves,
                   {.name = row.fall_key, .standing = standing_of(row.priority, false), .curve = data_of(curve)});
    }

    /// Trauma with no delay goes straight to the camera's level.
    constexpr void put(const Trauma& trauma, const Recipe<Trauma>& recipe, const Route& to) {
        Effect addition = recipe.make(trauma, trigger_);
        CameraRig& rig = cosmetics_.rigs[static_cast<int>(to.owner.value)];
        if (addition.life.age >= 0) { take_addition(rig, addition, trauma_fall(settings_, occasion_.counters)); }
        place_effect(addition, to);
    }

    THWACK_DETAIL_SHARED void place_effect(Effect& row, const Route& to) const {
        if (row.weight == 0) { return; }
        const bool on_actor = to.is_on_actor();
        row.fresh = on_actor;
        row.life.owner = to.owner;
        row.channel = to.slot;
        row.clock = lesser(row.clock, on_actor ? Clock::actor : Clock::world);
        const auto& elsewhere = to.kind == Owner::cameras ? cosmetics_.camera_effects : cosmetics_.screen_effects;
        (on_actor ? cosmetics_.actor_effects : elsewhere).add(row);
    }

    constexpr void put(const Burst& burst, OwnTable /*recipe*/, const Route& to) {
        BurstRow row = BurstRow::of(burst, trigger_, occasion_.actor(owner_for(burst.on)));
        row.channel = to.slot;
        if (row.count > 0) { cosmetics_.bursts.add(row); }
    }
    constexpr void put(const Popup& popup, OwnTable /*recipe*/, const Route& /*to*/) {
        add_popup(cosmetics_.popups, PopupRow::of(popup, trigger_, occasion_.actor(Owner::target)));
    }
    constexpr void put(const Rumble& rumble, OwnTable /*recipe*/, const Route& to) {
        cosmetics_.rumbles.add(RumbleRow::of(rumble, trigger_, to.owner));
    }

    constexpr void put(const Sound& sound, OwnTable /*recipe*/, const Route& to) {
        const Event& event = occasion_.event;
        const auto surface = static_cast<u8>(bounded(event.surface, 0, 255));
        CueRow cue = cue_of(sound, trigger_,
                            {.source = event.source, .target = event.target, .key = event.key, .surface = surface});
        const bool is_at_once = sound.delay.flicks() <= 0 && sound.loop.flicks() <= 0;
        // A copy that is not heard uses up no variation, and no step of a climb.
        if (!is_at_once || !has_history(sound) || !cosmetics_.audio.is_past_limit(cue, occasion_.counters)) {
            voice(cue, sound, trigger_, cosmetics_.sound_history, occasion_.now);
        }
        if (is_at_once) {
            cosmetics_.audio.record(cue, occasion_.counters);
        } else {
            cosmetics_.audio.hold(
                held_cue(cue, sound, trigger_, event.source.given ? event.source : event.target, to.slot));
        }
    }

    const Cosmetics& cosmetics_;
    const Settings& settings_;
    const Occasion& occasion_;
    Trigger trigger_;
    int cameras_ = in_use(cosmetics_.rigs, settings_).count;
    Fix camera_strengths_[most_seats] = {};
    bool wants_camera_ = false;
    bool wants_player_ = false;
};

}  // namespace thwack::detail

#pragma once

#include "state_data.hpp"

namespace thwack::detail {

/// A number that tells bundles apart by what they hold.
constexpr u64 signature_of(const std::same_as<Bundle> auto& bundle) {
    u64 sum = bundle.id.value;
    if (sum != 0) { return sum; }
    each_channel(bundle, [&sum]<Channel T>(const char* /*name*/, const T& channel) {
        sum = sum * golden_ratio + static_cast<u32>(size_of(channel).raw());
        if constexpr (std::same_as<T, Sound>) { sum += channel.id.value; }
    });
    return sum;
}

/// Routes each channel of one bundle to its table.
///
/// Every random choice hashes the seed with the event's identity and the channel's slot number. So a
/// mispredicted hit reshuffles no other, and a channel that is added changes none that was there.
/// The slot numbers are therefore fixed.
template <Capacity C>
class Player {
public:
    constexpr Player(StateData<C>& data, const Bundle& bundle, const Event& event)
        : data_{data},
          shown_{data.cosmetics},
          bundle_{bundle},
          event_{event},
          target_{event.target.given ? event.target : event.source},
          now_{data.gameplay.clocks.counters.now()} {
        const u64 actors = pair_of(event.source.value, event.target.value);
        const auto time = static_cast<u64>(now_.since_start().flicks());
        const bool keyed = event.key.value != 0;
        identity_ = hash_of(data.settings.seed, actors, keyed ? ~u64{event.key.value} : time);
        const u64 place = pair_of(static_cast<u32>(event.at.x.raw()), static_cast<u32>(event.at.y.raw())) +
                          golden_ratio * static_cast<u32>(event.at.z.raw());
        look_ = keyed ? identity_ : hash_of(identity_, place);
        Access::gameplay(playing_) = static_cast<u32>(hash_of(identity_ + time, bundle.id.value)) | 1;
        Access::cosmetic(playing_) = static_cast<u32>(hash_of(look_ + time, signature_of(bundle))) | 1;
        trigger_ = {0,
                    Access::cosmetic(playing_),
                    greater(event.strength, Fix{}),
                    data.gameplay.clocks.counters.tick_rate,
                    data.settings.pixel,
                    event.at,
                    unit_of(event.direction),
                    unit_of(data.settings.up)};
    }

    constexpr Playing play() {
        play_time();
        if (trigger_.strength > Fix{}) {
            play_cameras();
            if (target_.given) { play_target(); }
            if (event_.source.given) { play_source(); }
            play_screen();
            play_world();
            play_sounds();
            play_rumble();
        }
        return playing_;
    }

private:
    template <Channel T, u32 N>
    constexpr bool passes(const T& channel, u64 random, u64 slot, Id scope, Table<Cooldown, N>& cooling) {
        if (static_cast<i32>((random >> 16) & 0xFFFF) >= channel.chance.raw()) { return false; }
        if (channel.cooldown.flicks() <= 0) { return true; }
        const auto& clocks = data_.gameplay.clocks;
        u64 key =
            hash_of(slot, pair_of(bundle_.id.value, scope.value), channel.cooldown.flicks(), size_of(channel).raw());
        if constexpr (std::same_as<T, Sound>) { key += channel.id.value; }
        return take_turn(cooling, key, clocks.counters.tick, clocks.ticks(channel.cooldown));
    }

    /// Whether a cosmetic channel plays this time. If so, `trigger_` holds its seed.
    template <Channel T>
    THWACK_DETAIL_INLINE bool fires(const T& channel, u64 slot, Id scope = {}) {
        if constexpr (requires { channel.duration; }) {
            if (channel.duration.flicks() <= 0) { return false; }
        }
        if (size_of(channel).raw() == 0) { return false; }
        trigger_.seed = scramble(look_ + slot * golden_ratio);
        const bool is_certain = channel.chance.raw() >= 65536 && channel.cooldown.flicks() <= 0;
        return is_certain || passes(channel, scramble(trigger_.seed), slot, scope, shown_.cooldowns);
    }

    template <Channel T>
    constexpr bool fires_in_gameplay(const T& channel, u64 slot, Id scope = {}) {
        return size_of(channel).raw() != 0 &&
               passes(channel, hash_of(identity_, slot), slot, scope, data_.gameplay.gameplay_cooldowns);
    }

    constexpr void pause(const Pause& channel, u64 slot, OptionalId actor) {
        auto& clocks = data_.gameplay.clocks;
        if (fires_in_gameplay(channel, slot, actor)) {
            clocks.pauses.pause(actor, clocks.ticks(channel(event_.amount, trigger_.strength)),
                                clocks.ticks(channel.delay), Access::gameplay(playing_));
        }
    }

    constexpr void play_time() {
        pause(bundle_.hit_pause, 1, {});
        if (event_.source.given) { pause(bundle_.source_pause, 2, event_.source); }
        if (target_.given) { pause(bundle_.target_pause, 3, target_); }
        if (fires_in_gameplay(bundle_.slow_motion, 4)) {
            data_.gameplay.clocks.slow(bundle_.slow_motion, Access::gameplay(playing_));
        }
    }

    constexpr void play_cameras() {
        const Fix strength = trigger_.strength;
        for (int camera = 0; camera < camera_count(data_.settings); ++camera) {
            if (event_.camera != everyone && event_.camera != camera) { continue; }
            trigger_.strength = bundle_.positional ? strength * shown_.rigs[camera].falloff(event_.at) : strength;
            if (trigger_.strength > Fix{}) { play_camera(camera); }
        }
        trigger_.strength = strength;
    }

    constexpr void play_camera(int camera) {
        const Bundle& b = bundle_;

        if (fires(b.shake, 5, camera)) {
            batch_.add(offset_effect(b.shake, trigger_));
            if (b.shake.rotation != Vec3{}) { batch_.add(rotation_effect(b.shake, trigger_)); }
        }
        if (fires(b.trauma, 6, camera)) {
            const Fix amount = b.trauma.amount * trigger_.strength;
            const Fix decay = data_.settings.trauma.decay;
            if (b.trauma.delay > Duration{}) {
                batch_.add(trauma_effect(clamp(amount, -1_fx, 1_fx), decay,
                                         whole_ticks(b.trauma.delay, trigger_.tick_rate), trigger_.handle));
            } else {
                add_trauma(shown_.camera_effects, camera, amount, decay);
            }
        }
        if (fires(b.kick, 7, camera)) { batch_.add(push_effect(b.kick, trigger_, trigger_.forward)); }
        if (fires(b.punch, 8, camera)) {
            batch_.add(push_effect(b.punch, trigger_, shown_.rigs[camera].toward(event_.at, trigger_.forward)));
        }
        if (fires(b.dip, 9, camera)) { batch_.add(push_effect(b.dip, trigger_, -trigger_.up)); }
        if (fires(b.zoom, 10, camera)) { batch_.add(zoom_effect(b.zoom, trigger_, 1_fx)); }
        if (fires(b.pull, 11, camera)) { batch_.add(zoom_effect(b.pull, trigger_, -1_fx)); }
        batch_.put_in(shown_.camera_effects, camera, Clock::world);
    }

    constexpr void play_deforms(Who who, Id actor) {
        const Bundle& b = bundle_;
        if (b.pop.on == who && fires(b.pop, 19, actor)) { batch_.add(deform_effect(b.pop, trigger_)); }
        if (b.bounce.on == who && fires(b.bounce, 20, actor)) { batch_.add(deform_effect(b.bounce, trigger_)); }
        if (b.squash.on == who && fires(b.squash, 21, actor)) { batch_.add(deform_effect(b.squash, trigger_)); }
        if (b.stretch.on == who && fires(b.stretch, 22, actor)) { batch_.add(deform_effect(b.stretch, trigger_)); }
    }

    constexpr void play_target() {
        const Bundle& b = bundle_;
        const Id actor = target_.value;

        if (fires(b.flash, 12, actor)) { batch_.add(flash_effect(b.flash, trigger_, Property::flash)); }
        if (fires(b.shudder, 13, actor)) {
            batch_.add(offset_effect(b.shudder, trigger_));
            batch_.add(rotation_effect(b.shudder, trigger_));
        }
        if (fires(b.knockback, 14, actor)) { batch_.add(push_effect(b.knockback, trigger_, trigger_.forward)); }
        if (fires(b.blink, 23, actor)) { batch_.add(blink_effect(b.blink, trigger_)); }
        if (fires(b.afterimages, 24, actor)) { batch_.add(trail_effect(b.afterimages, trigger_)); }
        play_deforms(Who::target, actor);
        batch_.put_in(shown_.actor_effects, actor, Clock::actor);
    }

    constexpr void play_source() {
        const Bundle& b = bundle_;
        const Id actor = event_.source.value;

        if (fires(b.recoil, 15, actor)) { batch_.add(push_effect(b.recoil, trigger_, -trigger_.forward)); }
        if (fires(b.wind_up, 16, actor)) { batch_.add(push_effect(b.wind_up, trigger_, -trigger_.forward)); }
        if (fires(b.follow_through, 17, actor)) {
            batch_.add(push_effect(b.follow_through, trigger_, trigger_.forward));
        }
        if (fires(b.magnet, 18, actor)) { batch_.add(magnet_effect(b.magnet, trigger_, event_.direction)); }
        play_deforms(Who::source, actor);
        batch_.put_in(shown_.actor_effects, actor, Clock::actor);
    }

    constexpr void play_screen() {
        const Bundle& b = bundle_;
        const auto add = [this](Effect effect) {
            if (effect.color.a != 0) { effect.gate = FlashLimiter::gate_for(effect); }
            batch_.add(effect);
            batch_.put_in(shown_.screen_effects, {}, Clock::world);
            shown_.limiter.admit(shown_.screen_effects, now_);
        };
        if (fires(b.screen_flash, 25)) { add(flash_effect(b.screen_flash, trigger_, Property::flash)); }
        if (fires(b.vignette, 26)) { add(flash_effect(b.vignette, trigger_, Property::vignette)); }
        if (fires(b.fade, 27)) { add(flash_effect(b.fade, trigger_, Property::fade)); }
        if (fires(b.speed_lines, 28)) { add(streak_effect(b.speed_lines, trigger_, Property::speed_lines)); }
        if (fires(b.motion_blur, 29)) { add(streak_effect(b.motion_blur, trigger_, Property::motion_blur)); }
    }

    constexpr void play_world() {
        u64 slot = 100;
        for (const Burst& burst : bundle_.bursts) {
            if (!fires(burst, slot++)) { continue; }
            const BurstRow row = BurstRow::of(burst, trigger_);
            if (row.count > 0) {
                shown_.bursts.add(row, [](const BurstRow& other) { return other.visibility(); });
            }
        }
        if (fires(bundle_.popup, 30)) {
            shown_.popups.add(PopupRow::of(bundle_.popup, trigger_, event_.amount),
                              [](const PopupRow& row) { return row.life.left(); });
        }
    }

    constexpr void play_sounds() {
        const Cue common{.source = event_.source.value,
                         .target = event_.target.value,
                         .key = event_.key,
                         .at = event_.at,
                         .surface = static_cast<u8>(bounded(event_.surface, 0, 255))};
        const OptionalId owner = event_.source.given ? event_.source : target_;
        u64 slot = 200;
        for (const Sound& sound : bundle_.sounds) {
            const bool too_light = sound.above != Fix::lowest() && event_.amount <= sound.above;
            if (++slot; too_light || !fires(sound, slot)) { continue; }
            Cue cue = common;
            voice(cue, sound, trigger_, shown_.sound_history, now_);
            if (sound.delay.flicks() <= 0 && sound.loop.flicks() <= 0) {
                shown_.audio.record(cue, data_.gameplay.clocks.counters.tick);
                continue;
            }
            const int rate = trigger_.tick_rate;
            shown_.audio.hold(
                {Life::of(whole_ticks(sound.delay, rate), whole_ticks(sound.loop, rate), owner, trigger_.handle), cue,
                 owner.given && sound.clock == Clock::actor ? Clock::actor : without_actor(sound.clock), owner.given});
        }
    }

    constexpr void play_rumble() {
        for (int player = 0; player < player_limit; ++player) {
            if ((event_.player != everyone && event_.player != player) || !fires(bundle_.rumble, 31, player)) {
                continue;
            }
            RumbleRow row = RumbleRow::of(bundle_.rumble, trigger_, player);
            // A tap on a cooldown stands for every event that it swallows, so it belongs to none of them.
            if (bundle_.rumble.cooldown >= bundle_.rumble.delay + bundle_.rumble.duration &&
                bundle_.rumble.duration != endless) {
                row.life.handle = 0;
            }
            shown_.rumbles.add(row, [](const RumbleRow& other) { return other.worth(); });
        }
    }

    StateData<C>& data_;
    Cosmetics<C>& shown_;
    const Bundle& bundle_;
    const Event& event_;
    OptionalId target_;
    Time now_;
    u64 identity_ = 0;  // Of the event, from gameplay alone.
    u64 look_ = 0;      // The same, told apart by position when there is no key.
    Playing playing_;
    Trigger trigger_;
    EffectBatch<10>
        batch_;  // The most on one owner: the target's five channels, a shudder's rotation and four deforms.
};

}  // namespace thwack::detail

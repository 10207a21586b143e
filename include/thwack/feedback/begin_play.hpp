#pragma once

// The three ways in which a play begins: a bundle, a sequence, and a bundle that is sustained.

#include "access.hpp"
#include "cosmetic_router.hpp"
#include "end_play.hpp"
#include "gameplay_router.hpp"
#include "saturated.hpp"
#include "sequence.hpp"

namespace thwack::detail {

/// Gathers the row of a new play from its bundles, and then plays their cosmetics.
template <class Lazy = void>
class NewPlay {
public:
    constexpr NewPlay(const Core& core, const Event& event) : core_{core}, event_{event} {
        const OptionalId source = event.source.given ? event.source : event.target;
        row_ = {.born = static_cast<u32>(core.counters().tick),
                .source = source.id(),
                .target = event.target.given ? event.target.id() : source.id(),
                .at = event.at.value(),
                .strength = event.strength,
                .pitch = event.pitch,
                .priority = Priority::low,
                .has_actors = source.given,
                .is_placed = event.at.given(),
                .follows = source.given && !event.at.given() ? Following::yes : Following::no};
    }

    /// First, for each bundle. `pause_time` is as `GameplayRouter` gives it.
    THWACK_DETAIL_SHARED void add(const Occasion& occasion, const ChannelSurvey& channels, Duration pause_time,
                                  bool holds) {
        if (channels.found == 0 && pause_time == Duration{}) { return; }
        const Bundle& bundle = occasion.bundle;
        const bool repeats_forever = kind_of(bundle.repeat) == Repeats::until_stopped;
        channels.add_to(row_.left, occasion, holds);
        row_.left.extend(pause_time, false);
        row_.priority = greater(row_.priority, occasion.priority());
        row_.is_positional = row_.is_positional || bundle.positional;
        row_.outlasts_reset = row_.outlasts_reset || bundle.outlasts_reset;
        row_.is_held = row_.is_held || kind_of(bundle.repeat) != Repeats::no;
        is_announcement_ = is_announcement_ && channels.has_only_sounds && pause_time == Duration{} && !repeats_forever;
        has_loops_ = has_loops_ || channels.has_loops;
        endless_loops_ += channels.endless_loops;
        has_other_endless_ = has_other_endless_ || channels.has_endless_sights || repeats_forever;
        const auto flags = static_cast<u32>(occasion.priority()) << 16 | static_cast<u32>(bundle.late) << 8 |
                           static_cast<u32>(occasion.clock) << 3 | (bundle.outlasts_reset ? 4U : 0U) |
                           (bundle.confirmed_only ? 2U : 0U) | (bundle.positional ? 1U : 0U);
        digest_ = scramble(digest_ + pair_of(bundle.id.value, flags) * golden_ratio + channels.digest) +
                  digest_of(bundle.repeat);
        is_empty_ = false;
    }

    /// Then this, which returns the handle. `name` covers the tick and the gameplay. `sustain` is the name of a play
    /// that is sustained.
    THWACK_DETAIL_SHARED u32 begin(u64 name, u32 sustain = 0) {
        const Cosmetics& cosmetics = core_.cosmetics;
        const auto own_name = static_cast<u32>(hash_of(name + digest_, digest_of(event_)));
        // A play of nothing leaves the state as it was. Its handle is still not empty, since a game may test that.
        if (is_empty_) { return own_name | 1; }
        row_.handle = take_handle(cosmetics.twins, own_name);
        row_.name = sustain;
        if (sustain == 0 && endless_loops_ != 0 && !has_other_endless_) {
            row_.name = name_of_loops(endless_loops_, event_.source, event_.target, event_.key);
        }
        row_.outlasts_reset = row_.outlasts_reset || (is_announcement_ && !has_loops_ && sustain == 0);
        row_.is_renewed = sustain != 0;
        row_.is_held = row_.is_held || sustain != 0 || row_.left.is_endless() ||
                       greater(row_.left.real, row_.left.slowed) >= flicks_per_second;
        if (row_.takes_places() && cosmetics.places.find_equal({row_.target}) == nullptr &&
            may_have_turned_away<Lazy>(cosmetics.places)) {
            row_.follows = Following::waiting;
        }
        if (PlaceRow* place = row_.takes_places() ? place_of(cosmetics.places, row_) : nullptr) {
            row_.at = place->at;
            row_.is_placed = true;
            place->is_followed = true;
        }
        cosmetics.plays.add(row_);
        return row_.handle;
    }

    /// And last, for each bundle. `offset` and `strength` are a beat's.
    THWACK_DETAIL_SHARED void play(const Occasion& occasion, const ChannelSurvey& channels, bool holds,
                                   Vec3 offset = {}, Fix strength = 1_fx) const {
        if (channels.found == 0) { return; }
        const Repeat& repeat = occasion.bundle.repeat;
        const Fix pixel = core_.settings.pixel;
        PartRow part;
        part.boost = strength - 1_fx;
        part.is_everywhere = row_.is_positional && !occasion.bundle.positional;
        if (offset != Vec3{}) { part.offset = scaled(offset, pixel); }
        if (kind_of(repeat) != Repeats::no) {
            part.every = held_flicks(repeat.every);
            part.seed = static_cast<u32>(occasion.dice.cosmetic_seed(0));
            part.scatter = scaled(repeat.scatter, pixel);
            part.jitter = repeat.strength_jitter;
            part.rounds = rounds_of(repeat);
        }
        if (part != PartRow{}) {
            part.handle = row_.handle;
            part.index = occasion.part;
            part.priority = occasion.priority();
            core_.cosmetics.parts.add(part);
        }
        CosmeticRouter<Lazy>{core_.cosmetics, core_.settings, occasion, row_, part, holds}.play(channels,
                                                                                                is_announcement_);
        check_position<Lazy>(core_.cosmetics, row_);
    }

private:
    const Core& core_;
    const Event& event_;
    PlayRow row_;
    u64 digest_ = 0;
    u64 endless_loops_ = 0;
    bool has_loops_ = false;
    bool has_other_endless_ = false;
    bool is_announcement_ = true;  // A play of sounds alone, which a new round does not call off.
    bool is_empty_ = true;
};

template <class Lazy = void>
constexpr Playing play(const Core& core, const Bundle& bundle, const Event& event) {
    const Occasion occasion{bundle, event, core.counters(), core.settings.seed};
    GameplayRouter<Lazy> gameplay{core.gameplay, occasion};
    const u32 gameplay_handle =
        gameplay.can_be_stopped() ? take_handle(core.gameplay.twins, static_cast<u32>(gameplay.name())) : 0;
    gameplay.start(gameplay_handle);
    const ChannelSurvey channels = survey_of<Lazy>(bundle);
    NewPlay<Lazy> begun{core, event};
    begun.add(occasion, channels, gameplay.pause_time(), false);
    const u32 handle = begun.begin(gameplay.name());
    begun.play(occasion, channels, false);
    return Access::playing(gameplay_handle, handle);
}

template <class Lazy = void>
constexpr Playing play_sequence(const Core& core, const Sequence& sequence, const Event& event) {
    constexpr u8 count = std::extent_v<decltype(Sequence::beats)>;
    const auto occasion_of = [&](u8 index) {
        const Beat& beat = sequence.beats[index];
        return Occasion{beat.bundle, event, core.counters(), core.settings.seed}.as_part(index, beat.delay,
                                                                                         beat.strength, sequence.clock);
    };
    const Occasion occasions[] = {occasion_of(0), occasion_of(1), occasion_of(2),
                                  occasion_of(3), occasion_of(4), occasion_of(5)};
    const auto router_of = [&](u8 index) { return GameplayRouter<Lazy>{core.gameplay, occasions[index]}; };
    GameplayRouter<Lazy> gameplay[] = {router_of(0), router_of(1), router_of(2),
                                       router_of(3), router_of(4), router_of(5)};
    static_assert(std::extent_v<decltype(gameplay)> == count);

    u64 name = 0;
    bool can_be_stopped = false;
    for (const GameplayRouter<Lazy>& beat : gameplay) {
        name += beat.can_be_stopped() ? beat.name() : 0;
        can_be_stopped = can_be_stopped || beat.can_be_stopped();
    }
    const u32 gameplay_handle = can_be_stopped ? take_handle(core.gameplay.twins, static_cast<u32>(name)) : 0;

    NewPlay<Lazy> begun{core, event};
    ChannelSurvey channels[count];
    for (u8 i = 0; i < count; ++i) {
        const Beat& beat = sequence.beats[i];
        gameplay[i].start(gameplay_handle);
        channels[i] = survey_of<Lazy>(beat.bundle);
        begun.add(occasions[i], channels[i], gameplay[i].pause_time(), false);
        name = hash_of(name + gameplay[i].name(), beat.delay.flicks(), beat.strength.raw(), digest_of(beat.offset));
    }
    const u32 handle = begun.begin(name);
    for (u8 i = 0; i < count; ++i) {
        begun.play(occasions[i], channels[i], false, sequence.beats[i].offset, sequence.beats[i].strength);
    }
    return Access::playing(gameplay_handle, handle);
}

/// Renews the gameplay of a sustained play, or begins it. Returns the handle.
template <class Lazy>
constexpr u32 sustain_gameplay(const Gameplay& gameplay, const Occasion& occasion) {
    const Event& event = occasion.event;
    const u64 rules = gameplay_digest<Lazy>(occasion.bundle);
    if (rules == 0) { return 0; }
    const u32 name =
        static_cast<u32>(hash_of(rules, pair_of(event.source.value, event.target.value), event.key.value)) | 1;
    if (Lease* lease = gameplay.leases.find_equal({name})) {
        lease->is_renewed = true;
    } else if (gameplay.leases.full()) {
        gameplay.leases.count_loss();
    } else {
        gameplay.leases.insert({name, occasion.owner().id(), occasion.owner().given, true});
        GameplayRouter<Lazy>{gameplay, occasion, true}.start(name);
    }
    return name;
}

template <class Lazy = void>
constexpr Playing sustain(const Core& core, const Bundle& bundle, const Event& event) {
    const Occasion occasion{bundle, event, core.counters(), core.settings.seed};
    const u32 gameplay_handle = sustain_gameplay<Lazy>(core.gameplay, occasion);
    const ChannelSurvey channels = survey_of<Lazy>(bundle);
    const u64 whole = hash_of(channels.digest + digest_of(bundle.repeat), pair_of(bundle.id.value, event.key.value),
                              bits_of(event.source), bits_of(event.target), event.player, event.camera);
    const u32 name = static_cast<u32>(whole) | 1;

    const bool holds = !channels.has_endless && kind_of(bundle.repeat) == Repeats::no;
    const TableRef<PlayRow>& plays = core.cosmetics.plays;
    u32 sustained = 0;
    PlayRow* least = nullptr;
    for (PlayRow& row : plays) {
        if (row.name == name) {
            row.is_renewed = true;
            Steering<Lazy>{core.cosmetics, core.settings, core.counters()}.change(
                row, event.at.given() ? event.at : row.place(), event.strength, event.pitch, true);
            row.follows = event.at.given() ? Following::no : row.follows;
            if (!check_position<Lazy>(core.cosmetics, row)) { return Access::playing(gameplay_handle, row.handle); }
            const PartRow* part = core.cosmetics.parts.find_equal({.handle = row.handle});
            CosmeticRouter<Lazy>{core.cosmetics, core.settings, occasion, row, part != nullptr ? *part : PartRow{},
                                 holds}
                .renew(channels);
            return Access::playing(gameplay_handle, row.handle);
        }
        sustained += row.is_sustained() ? 1U : 0U;
        least = least == nullptr || row.priority < least->priority ? &row : least;
    }
    // With no row to renew, it would begin again in every step.
    if (sustained == plays.capacity() && channels.found != 0) {
        if (least == nullptr || least->priority >= occasion.priority()) {
            plays.count_loss();
            return Access::playing(gameplay_handle, name);
        }
        stop_rows<Lazy>(core.cosmetics, least->handle, true);
        least->wind_down(false);
    }
    NewPlay<Lazy> begun{core, event};
    begun.add(occasion, channels, {}, holds);
    const u32 handle = begun.begin(hash_of(whole, core.counters().tick), name);
    begun.play(occasion, channels, holds);
    return Access::playing(gameplay_handle, handle);
}

}  // namespace thwack::detail

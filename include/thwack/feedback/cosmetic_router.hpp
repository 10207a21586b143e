#pragma once

// Takes each cosmetic channel of a bundle to its owners and its table.

#include "steering.hpp"
#include "survey.hpp"

namespace thwack::detail {

/// The event's own, or else the way from its source to its target, if both have a place.
THWACK_DETAIL_LAZY constexpr Vec3 direction_of(const Event& event, const TableRef<PlaceRow>& places) {
    if (event.direction != Vec3{} || !event.source.given || !event.target.given) { return event.direction; }
    const PlaceRow* const from = places.find_equal({event.source.id()});
    const PlaceRow* const to = places.find_equal({event.target.id()});
    return from != nullptr && to != nullptr ? to->at - from->at : Vec3{};
}

/// Where one channel of a play goes.
struct Route {
    u8 slot;
    Owner kind;  ///< Never `chosen` or `anyone`.
    bool needs_actor;
    Id owner = {};
    bool has_turn = false;  ///< A cooldown that all the screens share has let it through.

    [[nodiscard]] constexpr bool is_on_actor() const { return kind == Owner::source || kind == Owner::target; }
};

template <class Lazy = void>
class CosmeticRouter {
public:
    /// With `holds`, each channel that would end stays at its full level until it is stopped.
    constexpr CosmeticRouter(const Cosmetics& cosmetics, const Settings& settings, const Occasion& occasion,
                             const PlayRow& play, const PartRow& part, bool holds)
        : cosmetics_{cosmetics},
          settings_{settings},
          occasion_{occasion},
          play_{play},
          spot_{play, part, 0, in_use(cosmetics.rigs, settings)},
          trigger_{.delay = occasion.delay(),
                   .holds = holds,
                   .priority = occasion.priority(),
                   .tick_rate = occasion.counters.tick_rate,
                   .pixel = settings.pixel,
                   .amount = occasion.event.amount,
                   .at = spot_.at,
                   .is_placed = play.is_placed,
                   .direction = direction_of<Lazy>(occasion.event, cosmetics.places),
                   .up = unit_of(settings.up)} {
        trigger_.forward = unit_of(trigger_.direction);
    }

    /// The sounds of an announcement that do not loop outlast a reset.
    constexpr void play(const ChannelSurvey& channels, bool is_announcement) {
        if (channels.found == 0 || (spot_.strength == Fix{} && !play_.is_held)) { return; }
        is_announcement_ = is_announcement;
        walk(channels);
        note_play();
        count_strays();
    }

    /// For a play that is sustained: aims its rows along the event's direction, and brings back those with no end that
    /// a full table has lost.
    constexpr void renew(const ChannelSurvey& channels) {
        is_renewal_ = true;
        walk(channels);
        if (has_brought_back_) { note_play(); }
    }

private:
    THWACK_DETAIL_SHARED void walk(const ChannelSurvey& channels) {
        const Bundle& bundle = occasion_.bundle;
        trigger_.shared = {.handle = play_.handle,
                           .origin = origin(channels.digest),
                           .source = play_.source,
                           .part = occasion_.part,
                           .waits_on = wait_on(occasion_.clock),
                           .repeats = kind_of(bundle.repeat),
                           .has_source = play_.has_actors,
                           .outlasts_reset = bundle.outlasts_reset};
        Routing routing{*this, channels.found};
        cosmetic_channels<Bundle>(LayerWalk<Bundle, Routing>{bundle, routing});
    }

    constexpr void note_play() const {
        note(cosmetics_.history, occasion_.counters.tick, {.handle = play_.handle, .origin = trigger_.shared.origin});
    }

    /// In a renewal, whether a row that the play lacks is to be added. A chance or a cooldown may have left it out.
    constexpr bool brings_back(const Life& life, bool has_room) {
        const bool is_due = has_room && is_certain_ && life.length == longest_time;
        has_brought_back_ = has_brought_back_ || is_due;
        return is_due;
    }

    template <Plain Row>
    static constexpr bool has_room(const TableRef<Row>& table) {
        bool found = !table.full();
        for (const Row* row = table.begin(); !found && row != table.end(); ++row) { found = row->life.is_spent(); }
        return found;
    }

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
        const Firing firing = Firing::of(channel, slot);
        for (int seat = 0, last = seats_of(kind); seat < last; ++seat) {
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
        Origin made = Origin::of(scramble(scramble(actors) + what + occasion_.part * golden_ratio), has_key,
                                 occasion_.counters.tick);
        made.late = lesser(bundle.late, Late::drop);
        made.confirmed_only = bundle.confirmed_only || event.confirmed_only;
        return made;
    }

    /// Counts a play that had something for a camera or a player past the capacity.
    constexpr void count_strays() const {
        const Event& event = occasion_.event;
        Strays& strays = cosmetics_.strays;
        const auto is_one = [](int seat) { return seat != everyone && seat != no_one; };
        if (wants_camera_ && is_one(event.camera)) { is_seated(event.camera, cosmetics_.rigs.count, strays.cameras); }
        if (wants_player_ && is_one(event.player)) { is_seated(event.player, cosmetics_.players, strays.players); }
    }

    static constexpr Owner owner_for(Who who) { return who == Who::source ? Owner::source : Owner::target; }

    [[nodiscard]] constexpr bool splits_screen() const {
        return occasion_.event.camera == everyone && spot_.differs_by_camera();
    }

    /// How many owners a channel may have.
    THWACK_DETAIL_SHARED int seats_of(Owner kind) {
        wants_camera_ = wants_camera_ || kind == Owner::cameras || kind == Owner::screen;
        wants_player_ = wants_player_ || kind == Owner::players;
        if (kind == Owner::cameras || (kind == Owner::screen && splits_screen())) {
            return in_use(cosmetics_.rigs, settings_).count;
        }
        return kind == Owner::players ? cosmetics_.players : 1;
    }

    /// Whether the channel fires on one of its owners. If so, `trigger_` and `to` are aimed at that one.
    THWACK_DETAIL_SHARED bool fires_at(int seat, const Firing& firing, Route& to) {
        if (!aim_at(seat, to)) { return false; }
        trigger_.shared.set_strength(spot_.strength_on(to.kind, to.owner), spot_.remoteness());
        if (trigger_.shared.is_silent() && !play_.is_held) { return false; }
        trigger_.seed = occasion_.dice.cosmetic_seed(firing.slot);
        if (is_renewal_) {
            is_certain_ = firing.chance >= 1_fx && firing.cooldown.flicks() <= 0;
            return true;
        }
        if (!EventDice::is_lucky(trigger_.seed, firing.chance)) { return false; }
        // What is out of range must not keep a near one from playing.
        if (trigger_.shared.is_out_of_range()) { return true; }
        if (firing.cooldown.flicks() <= 0 || to.has_turn) { return true; }
        if (to.kind == Owner::screen) {
            to.has_turn = firing.takes_turn(cosmetics_.cooldowns, occasion_, screen_of(occasion_.event.camera), false);
            return to.has_turn;
        }
        const OptionalId owner = to.is_on_actor() ? occasion_.actor(to.kind) : OptionalId{to.owner};
        return firing.takes_turn(cosmetics_.cooldowns, occasion_, owner, to.is_on_actor());
    }

    /// False when the event does not name that camera or player, or has no such actor.
    constexpr bool aim_at(int seat, Route& to) {
        const Event& event = occasion_.event;
        to.owner = seat;
        trigger_.listener = nullptr;
        switch (to.kind) {
        case Owner::cameras:
            if (cosmetics_.rigs[seat].placed != 0) { trigger_.listener = &cosmetics_.rigs[seat].listener; }
            return event.camera == everyone || event.camera == seat;
        case Owner::players: return event.player == everyone || event.player == seat;
        case Owner::screen:
            to.owner = screen_of(splits_screen() ? seat : event.camera);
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

    /// If a row repeats and begins at once, this adds the one that waits for its second round.
    template <Plain Row>
    THWACK_DETAIL_INLINE void arm(Row& row, const TableRef<Row>& table, Owner kind) const {
        if (row.life.is_due_to_repeat()) {
            Steering<Lazy>{cosmetics_, settings_, occasion_.counters}.arm_next(row, table, kind);
        }
    }

    template <Channel T>
    constexpr void put(const T& channel, const Recipe<T>& recipe, const Route& to) {
        Effect row = recipe.make(channel, trigger_);
        if constexpr (requires { channel.ease; }) {
            if (row.is_curved()) { put_curve(channel.ease, row); }
        }
        put_effect(row, to);
    }

    constexpr void put(Shake shake, const Recipe<Shake>& recipe, const Route& to) {
        if (to.kind == Owner::cameras && is_z_up(settings_)) { shake.axes = upright(shake.axes); }
        Effect rows[] = {recipe.make(shake, trigger_), rotation_effect(shake, trigger_)};
        for (Effect& row : rows) {
            row.channel = to.slot;
            if (keeps_phase(row)) { take_phase(row, Runs<Effect>::of(table_for(to).rows()).on(to.owner)); }
            put_effect(row, to);
        }
    }

    THWACK_DETAIL_SHARED void put_curve(const Curve& curve, const Effect& row) const {
        if (row.weight == 0 || row.life.length == 0) { return; }
        keep_curve(cosmetics_.curves,
                   {.name = row.fall_key, .standing = standing_of(row.priority, false), .curve = data_of(curve)});
    }

    [[nodiscard]] constexpr const TableRef<Effect>& table_for(const Route& to) const {
        if (to.is_on_actor()) { return cosmetics_.actor_effects; }
        if (to.kind == Owner::players) { return cosmetics_.rumbles; }
        return to.kind == Owner::cameras ? cosmetics_.camera_effects : cosmetics_.screen_effects;
    }

    THWACK_DETAIL_SHARED void put_effect(Effect& row, const Route& to) {
        if (row.weight == 0 || row.life.length == 0) { return; }
        row.fresh = to.is_on_actor();
        row.life.owner = to.owner;
        row.channel = to.slot;
        row.clock = lesser(row.clock, to.is_on_actor() ? Clock::actor : Clock::world);
        if (is_renewal_ && (aim_anew(row, table_for(to)) || !brings_back(row.life, has_room(table_for(to))))) {
            return;
        }
        arm(row, table_for(to), to.kind);
        // Trauma with no delay goes straight to the camera's level.
        if (to.slot == trauma_slot && row.life.age >= 0) {
            take_addition(cosmetics_.rigs[static_cast<int>(to.owner.value)], row,
                          trauma_fall(settings_, occasion_.counters));
        }
        add_effect(table_for(to), row, to.kind);
    }

    /// False if the play has no row of that channel.
    static constexpr bool aim_anew(const Effect& wanted, const TableRef<Effect>& table) {
        bool found = false;
        change_rows_of(table, wanted.life.owner, [&](Effect& row) {
            if (row.life.handle != wanted.life.handle || row.channel != wanted.channel || row.life.is_spent()) {
                return;
            }
            found = true;
            if (row.form == wanted.form && !row.stopped) { row.amount = wanted.amount; }
        });
        return found;
    }

    constexpr bool aim_anew(const BurstRow& wanted, Vec3 aim) const {
        bool found = false;
        change_rows_of(cosmetics_.bursts, wanted.life.owner, [&](BurstRow& row) {
            if (row.life.handle != wanted.life.handle || row.channel != wanted.channel || row.life.is_spent()) {
                return;
            }
            found = true;
            if (aim != Vec3{}) { row.turn_to(aim, occasion_.counters.step); }
        });
        return found;
    }

    /// For a burst or a popup. It keeps its row, since a later `place` may yet say where it is.
    template <Plain Row>
    constexpr void hide_if_adrift(Row& row) const {
        if (!row.follows && play_.is_adrift()) { row.life.set_strength({}, row.life.remoteness); }
    }

    constexpr void put(const Burst& burst, OwnTable /*recipe*/, const Route& to) {
        BurstRow row = BurstRow::of(burst, trigger_, occasion_.actor(owner_for(burst.on)));
        row.channel = to.slot;
        if (is_renewal_ &&
            (aim_anew(row, trigger_.along(burst.aim)) || !brings_back(row.life, has_room(cosmetics_.bursts)))) {
            return;
        }
        arm(row, cosmetics_.bursts, to.kind);
        if (!play_.is_held && !row.throws_any()) { return; }
        hide_if_adrift(row);
        cosmetics_.bursts.add(row);
    }
    constexpr void put(const Popup& popup, OwnTable /*recipe*/, const Route& to) {
        if (is_renewal_) { return; }
        PopupRow row = PopupRow::of(popup, trigger_, occasion_.actor(Owner::target));
        arm(row, cosmetics_.popups, to.kind);
        hide_if_adrift(row);
        add_popup(cosmetics_.popups, row);
    }

    constexpr void put(const Sound& sound, OwnTable /*recipe*/, const Route& to) {
        const Event& event = occasion_.event;
        const auto surface = static_cast<u8>(bounded(event.surface, 0, 255));
        HeldCue row = held_cue(sound, trigger_,
                               {.source = event.source, .target = event.target, .key = event.key, .surface = surface});
        row.slot = to.slot;
        if (is_renewal_) {
            bool is_lacking = !cosmetics_.audio.held.full();
            for (const HeldCue& other : cosmetics_.audio.held) {
                is_lacking = is_lacking && (!other.loops() || !names_loop(row.cue, other.cue));
            }
            if (!brings_back(row.life, is_lacking)) { return; }
        }
        if (is_announcement_ && row.life.length == 0) { row.life.outlasts_reset = true; }
        Steering<Lazy>::sound_from(spot_, play_, row);
        const bool is_at_once = row.life.is_spent();
        // A copy that is not heard uses up no variation, and no step of a climb.
        if (!is_at_once || !has_history(sound) || !cosmetics_.audio.is_past_limit(row.cue, occasion_.counters)) {
            voice(row, sound, trigger_, cosmetics_.sound_history, occasion_.now);
            row.cue.pitch = row.voicing.pitch_now() * play_.pitch;
        }
        if (is_at_once) {
            arm(row, cosmetics_.audio.held, to.kind);
            if (!row.life.is_silent()) { cosmetics_.audio.record(row.cue, occasion_.counters); }
            return;
        }
        row.is_new = true;
        arm(row, cosmetics_.audio.held, to.kind);
        cosmetics_.audio.hold(row);
    }

    const Cosmetics& cosmetics_;
    const Settings& settings_;
    const Occasion& occasion_;
    const PlayRow& play_;
    Spot<Lazy> spot_;
    Trigger trigger_;
    bool is_announcement_ = false;
    bool is_renewal_ = false;
    bool is_certain_ = false;  // The channel has no chance and no cooldown.
    bool has_brought_back_ = false;
    bool wants_camera_ = false;
    bool wants_player_ = false;
};

}  // namespace thwack::detail

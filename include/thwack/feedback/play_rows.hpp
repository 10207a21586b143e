#pragma once

// What a state knows of each play as a whole: its owner, its place, its strength and how long it has left.

#include "../clocks/clocks.hpp"
#include "../math/optional_vec.hpp"
#include "../schema/digest.hpp"
#include "places.hpp"

namespace thwack::detail {

/// What in a play has no end.
enum class Endless : u8 { nothing, channel, repeat };
constexpr const char* names_of(Tag<Endless> /*unused*/) { return "nothing channel repeat"; }

/// How long a play has left. It follows from its bundles and the clocks alone, and never from which of its channels
/// found room or were in range, so that game logic may ask.
struct Remainder {
    i64 real = 0;     ///< Flicks, of what ends by itself on the real clock.
    i64 slowed = 0;   ///< The same of all else, which count only while the world and the play's actors move.
    u16 fall = 0;     ///< Milliseconds in which what is endless winds down.
    u16 longest = 0;  ///< Milliseconds that a channel with an end, or a round, can play for once it has begun.
    bool falls_slowed = false;
    Endless lasts = Endless::nothing;
    Endless lasts_on_target = Endless::nothing;  ///< Of what would end with its target.
    bool is_stopped = false;

    [[nodiscard]] constexpr bool is_endless() const { return greater(lasts, lasts_on_target) != Endless::nothing; }
    [[nodiscard]] constexpr bool is_over() const { return !is_endless() && real <= 0 && slowed <= 0; }

    constexpr void extend(Duration time, bool is_slowed) {
        i64& left = is_slowed ? slowed : real;
        left = greater(left, held_flicks(time));
    }

    /// With `at_once`, what is not endless is cut.
    constexpr void wind_down(bool at_once) {
        if (at_once && !is_stopped) { real = slowed = 0; }
        is_stopped = is_stopped || at_once;
        const bool ends_round = greater(lasts, lasts_on_target) == Endless::repeat && !at_once;
        if (is_endless()) { extend(Duration::ms(ends_round ? greater(fall, longest) : fall), falls_slowed); }
        lasts = lasts_on_target = Endless::nothing;
    }

    /// For when the channels that have yet to begin are called off.
    constexpr void drop_waiting() {
        if (longest == UINT16_MAX) { return; }
        real = lesser(real, Duration::ms(longest).flicks());
        slowed = lesser(slowed, Duration::ms(longest).flicks());
    }

    THWACK_DETAIL_FIELDS(Remainder, real, slowed, fall, longest, falls_slowed, lasts, lasts_on_target, is_stopped);
};

/// Whether a play is where its actor is. It is `waiting` if the table of places may have turned its target away, until
/// that is placed or the next step is over. It is `lost` if the target is forgotten before then.
enum class Following : u8 { no, yes, waiting, lost };
constexpr const char* names_of(Tag<Following> /*unused*/) { return "no yes waiting lost"; }

struct PlayRow {
    Remainder left = {};
    u32 born = 0;  ///< The low bits of its tick.
    u32 handle = 0;
    /// What a later call knows it by: odd for `sustain`, and even if loops are all that is endless in it. Otherwise 0.
    u32 name = 0;
    Id source = {};  ///< Its owner: the event's source, or else its target.
    Id target = {};  ///< The event's target, or else its source.
    Vec3 at = {};
    Fix strength = {};
    Fix pitch = {};
    Priority priority = {};
    bool has_actors = false;
    bool is_placed = false;
    Following follows = Following::no;  ///< It does if the event gave no place.
    bool is_positional = false;
    /// It plays for long enough to be changed. So its rows stay while they are silent, and it follows what moves.
    bool is_held = false;
    bool is_renewed = false;  ///< `sustain` was called for it in this step.
    bool outlasts_reset = false;

    [[nodiscard]] constexpr bool is_sustained() const { return name % 2 == 1; }
    [[nodiscard]] constexpr bool takes_places() const {
        return follows == Following::yes || follows == Following::waiting;
    }
    /// Its `at` is only a guess, so nothing is drawn there.
    [[nodiscard]] constexpr bool is_adrift() const { return follows >= Following::waiting; }
    [[nodiscard]] constexpr OptionalVec3 place() const { return is_placed ? OptionalVec3{at} : OptionalVec3{}; }
    [[nodiscard]] constexpr OptionalId owner() const { return has_actors ? OptionalId{source} : OptionalId{}; }

    constexpr void wind_down(bool at_once) {
        left.wind_down(at_once);
        name = 0;
        is_renewed = false;
    }

    /// For one of its actors that is forgotten. With no target it stays where it was.
    constexpr void lose(Id actor) {
        if (actor == target) {
            follows = is_adrift() ? Following::lost : Following::no;
            left.lasts_on_target = Endless::nothing;
        }
        if (actor == source) {
            wind_down(false);
            source = target;
        }
    }

    constexpr void age(const Pace& pace) {
        left.real = greater<i64>(left.real - pace.real, 0);
        if (left.slowed == 0) { return; }
        const i64 own = has_actors ? lesser(pace.dt(Clock::actor, source), pace.dt(Clock::actor, target)) : pace.real;
        left.slowed = greater<i64>(left.slowed - lesser(lesser(own, pace.world()), pace.real), 0);
    }

    /// One that is sustained is never lost, since nothing else would stop it. Then come those that are held, and among
    /// them the newest. Unlike its handle, this owes nothing to its place.
    [[nodiscard]] constexpr i64 worth() const {
        if (is_sustained()) { return INT64_MAX - 1; }
        const i64 size = left.is_endless() ? born : lesser(greater(left.real, left.slowed), i64{1} << 55) >> 16;
        const auto lot = static_cast<u32>(hash_of(pair_of(source.value, target.value), born));
        return Worth{priority, left.is_endless() ? 2 : (is_held ? 1 : 0), greater<i64>(size, 0), lot}.total();
    }

    /// New rows come last.
    friend constexpr bool precedes(const PlayRow& a, const PlayRow& b) {
        return pair_of(a.born, a.handle) < pair_of(b.born, b.handle);
    }
    friend constexpr bool is_valid(const PlayRow& row, const Moment& /*moment*/) {
        return is_time(row.left.real) && is_time(row.left.slowed);
    }
    friend constexpr bool operator==(const PlayRow&, const PlayRow&) = default;
    static constexpr void fields(auto&& field) {
        THWACK_DETAIL_LIST(PlayRow, left, born, handle, name, source, target, at, strength, pitch, priority);
        THWACK_DETAIL_LIST(PlayRow, has_actors, is_placed, follows, is_positional, is_held, is_renewed, outlasts_reset);
    }
};

/// One bundle of a play that repeats, or that a sequence has moved or weakened. Any other needs no row.
struct PartRow {
    i64 every = 0;  ///< Flicks.
    u32 handle = 0;
    u32 seed = 0;
    Vec3 offset = {};   ///< In the game's units.
    Vec3 scatter = {};  ///< The same.
    Fix boost = {};     ///< Its share of the play's strength, less 1.
    Fix jitter = {};
    u16 rounds = 0;  ///< In all, or 0 when they have no end.
    u8 index = 0;
    Priority priority = {};
    bool is_everywhere = false;  ///< Its bundle is not positional, in a play that is.
    Padding<3> unused = {};

    [[nodiscard]] constexpr u8 part() const { return index; }
    [[nodiscard]] constexpr i64 worth() const { return Worth{priority, every > 0 ? 1 : 0, 0, handle}.total(); }

    friend constexpr bool precedes(const PartRow& a, const PartRow& b) {
        return pair_of(a.handle, a.index) < pair_of(b.handle, b.index);
    }
    friend constexpr bool is_valid(const PartRow& row, const Moment& /*moment*/) { return is_time(row.every); }
    friend constexpr bool operator==(const PartRow&, const PartRow&) = default;
    static constexpr void fields(auto&& field) {
        THWACK_DETAIL_LIST(PartRow, every, handle, seed, offset, scatter, boost, jitter, rounds, index, priority);
        THWACK_DETAIL_LIST(PartRow, is_everywhere, unused);
    }
};

/// That of a play's target, or else of its source. Null if neither has one.
THWACK_DETAIL_LAZY constexpr PlaceRow* place_of(const TableRef<PlaceRow>& places, const PlayRow& play) {
    if (places.size() == 0) { return nullptr; }
    PlaceRow* found = places.find_equal({play.target});
    return found != nullptr ? found : places.find_equal({play.source});
}

/// The name of a play whose only endless channels are these loops. `ids` is the sum of `scramble` of each.
constexpr u32 name_of_loops(u64 ids, OptionalId source, OptionalId target, Id key) {
    return static_cast<u32>(hash_of(ids + key.value, bits_of(source), bits_of(target))) << 2 | 2;
}

/// For loops that have been stopped or taken over, with no word to their plays. It spares any that was born in
/// `spared`.
THWACK_DETAIL_LAZY constexpr void end_loop_plays(const TableRef<PlayRow>& plays, u32 name, u32 spared) {
    for (PlayRow& row : plays) {
        if (row.name == name && row.born != spared) { row.wind_down(false); }
    }
}

/// Null if it is over, or was lost from a full table.
THWACK_DETAIL_SHARED const PlayRow* find_play(Rows<PlayRow> plays, u32 handle) {
    for (const PlayRow* row = plays.last; row != plays.first;) {
        if ((--row)->handle == handle) { return row; }
    }
    return nullptr;
}

}  // namespace thwack::detail

#pragma once

// What is remembered of one shot that has come near a ship.

#include "../math/hash.hpp"
#include "shot.hpp"

namespace thwack::detail {

/// A mark covers this many players. Those after them have tables of their own, which most states do without.
inline constexpr int players_to_a_mark = 4;

/// A shot's slot and serial, in the 48 bits that a mark has for them.
struct ShotName {
    /// Slots below this are kept as they are. Any other is hashed with its serial, into the rest of the 16 bits.
    static constexpr u32 plain_slots = 0xF000;

    u16 slot;
    u32 check;  ///< For a plain slot, each serial has its own, and one that counts up changes every byte.

    [[nodiscard]] static constexpr ShotName of(Id slot, Id serial) {
        if (slot.value < plain_slots) { return {static_cast<u16>(slot.value), serial.value * 0x9E3779B1U}; }
        const u64 hash = scramble(pair_of(slot.value, serial.value));
        return {static_cast<u16>(plain_slots | hash >> 52), static_cast<u32>(hash)};
    }
};

/// What one shot has done to each player.
struct ShotMark {
    // A player's standing with it.
    static constexpr u8 fresh = 0;
    static constexpr u8 paid = 1;
    static constexpr u8 spoiled = 2;  ///< It came inside the inner radius on this pass.
    static constexpr u8 grazing = 3;  ///< And above: it is in the band, has yet to pay, and has been this close.
    static constexpr int closeness_steps = 255 - grazing;

    // Its ages. Above these, it counts the steps that have added other marks since the shot was near.
    static constexpr u8 just_added = 0;
    static constexpr u8 near_now = 1;
    static constexpr u8 near_last_step = 2;
    static constexpr u8 oldest = 127;
    static constexpr u8 absent = 128;  ///< Added to its age during a roll call, until the game passes the shot.

    u16 id = 0;        ///< The name's slot, by which `diff` labels the row.
    u8 standings = 0;  ///< Two bits for each player.
    u8 age = just_added;
    /// The name's. While a player grazes, that player's byte holds the closeness, and the other bytes tell the shot.
    u32 check = 0;

    [[nodiscard]] static constexpr ShotMark of(ShotName name) { return {.id = name.slot, .check = name.check}; }

    [[nodiscard]] constexpr bool is_of(ShotName name) const {
        u32 differs = check ^ name.check;
        for (int place = 0; place < players_to_a_mark; ++place) {
            if (standing(place) == grazing) { differs &= ~(0xFFU << 8 * place); }
        }
        return differs == 0;
    }

    [[nodiscard]] constexpr u8 get(int place, Time /*now*/) const {
        return standing(place) == grazing ? greater(static_cast<u8>(check >> 8 * place), grazing) : standing(place);
    }
    constexpr void set(ShotName name, int place, u8 wanted, Time /*until*/) {
        const u32 byte = 0xFFU << 8 * place;
        check = (check & ~byte) | (wanted >= grazing ? u32{wanted} << 8 * place : name.check & byte);
        standings = static_cast<u8>((standings & ~(3U << 2 * place)) | u32{lesser(wanted, grazing)} << 2 * place);
    }
    /// Whether one that was heading for the ship, and has stopped, is taken to be heading for it still.
    [[nodiscard]] static constexpr bool keeps_course(int /*place*/, Time /*now*/) { return true; }

    /// Whether `settled` and its name say all there is to it.
    [[nodiscard]] constexpr bool is_settled(Time /*now*/) const { return (standings & standings >> 1 & 0x55) == 0; }
    [[nodiscard]] constexpr u8 settled(Time /*now*/) const { return standings; }

    friend constexpr bool precedes(const ShotMark& a, const ShotMark& b) {
        return pair_of(a.id, a.check) < pair_of(b.id, b.check);
    }
    THWACK_DETAIL_FIELDS(ShotMark, id, standings, age, check);

private:
    [[nodiscard]] constexpr u8 standing(int place) const { return static_cast<u8>(standings >> 2 * place & 3); }
};

struct LaserMark {
    ShotMark beam = {};
    /// When a laser that has paid may do so again. While it grazes, the last moment at which it did.
    Time until[players_to_a_mark] = {{}, {}, {}, {}};

    [[nodiscard]] static constexpr LaserMark of(ShotName name) { return {ShotMark::of(name)}; }

    [[nodiscard]] constexpr u8 get(int place, Time now) const {
        const u8 kept = beam.get(place, now);
        return kept == ShotMark::paid && now >= until[place] ? ShotMark::fresh : kept;
    }
    constexpr void set(ShotName name, int place, u8 wanted, Time time) {
        beam.set(name, place, wanted, time);
        until[place] = time;
    }
    /// Only through a pause: to stop beside a laser is to graze it.
    [[nodiscard]] constexpr bool keeps_course(int place, Time now) const { return until[place] == now; }

    /// Not while it waits to pay again.
    [[nodiscard]] constexpr bool is_settled(Time now) const {
        for (int place = 0; place < players_to_a_mark; ++place) {
            if (get(place, now) == ShotMark::paid && until[place] < now + endless) { return false; }
        }
        return beam.is_settled(now);
    }
    [[nodiscard]] constexpr u8 settled(Time now) const {
        u32 standings = 0;
        for (int place = 0; place < players_to_a_mark; ++place) { standings |= u32{get(place, now)} << 2 * place; }
        return static_cast<u8>(standings);
    }

    friend constexpr bool precedes(const LaserMark& a, const LaserMark& b) { return precedes(a.beam, b.beam); }
    THWACK_DETAIL_FIELDS(LaserMark, beam, until);
};

/// The part that either kind of mark has.
template <class Mark>
THWACK_DETAIL_INLINE auto& head_of(Mark& mark) {
    if constexpr (requires { mark.beam; }) {
        return mark.beam;
    } else {
        return mark;
    }
}

}  // namespace thwack::detail

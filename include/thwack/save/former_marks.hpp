#pragma once

// The marks of release 1, which had a row for each slot, in the order of the slots.

#include "../near_miss/mark.hpp"
#include "../schema/type_of.hpp"

namespace thwack::detail {

struct FormerShotMark {
    Id serial = {};
    u8 players[players_to_a_mark] = {};

    THWACK_DETAIL_FIELDS(FormerShotMark, serial, players);
};

struct FormerLaserMark {
    FormerShotMark mark = {};
    Time pays_again[players_to_a_mark] = {{}, {}, {}, {}};

    THWACK_DETAIL_FIELDS(FormerLaserMark, mark, pays_again);
};

/// `mark` is the type of a `ShotMark` or of a `LaserMark`.
THWACK_DETAIL_LAZY constexpr const Type& former_mark_type(const Type& mark) {
    return mark.size == sizeof(LaserMark) ? type_of<FormerLaserMark> : type_of<FormerShotMark>;
}

/// Sets `row` from the former mark of a slot. False if that shot had done nothing, and needs no row.
THWACK_DETAIL_LAZY constexpr bool take_former_mark(Value old, u32 slot, Value row) {
    const bool is_laser = row.type->size == sizeof(LaserMark);
    const FormerLaserMark former = is_laser ? typed<FormerLaserMark>(old) : FormerLaserMark{typed<FormerShotMark>(old)};
    const ShotName name = ShotName::of(slot, former.mark.serial);
    LaserMark mark = LaserMark::of(name);
    for (int place = 0; place < players_to_a_mark; ++place) {
        mark.set(name, place, former.mark.players[place], former.pays_again[place]);
    }
    is_laser ? set_typed(row, mark) : set_typed(row, mark.beam);
    return mark.beam.standings != 0;
}

}  // namespace thwack::detail

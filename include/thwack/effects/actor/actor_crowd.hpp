#pragma once

// What a full table of actors' effects keeps: each actor's flash, before any has a second effect that is brief.

#include "../screen/flash.hpp"

namespace thwack::detail {

inline constexpr u8 actor_flash_slot = 12;

THWACK_DETAIL_LAZY constexpr void add_on_actor(const TableRef<Effect>& table, const Effect& newcomer) {
    if (!table.full()) { return table.insert(newcomer); }
    const auto is_brief_flash = [](const Effect& row) {
        return row.channel == actor_flash_slot && !row.life.is_spent() && !row.life.has_no_end();
    };
    const Runs<Effect> rows = Runs<Effect>::of(table.rows());
    table.add(newcomer, [&](const Effect& row) {
        const i64 worth = row.worth();
        if (!is_brief_flash(row)) { return worth; }
        const auto outranks = [&](const Effect& other) {
            return &other != &row && is_brief_flash(other) &&
                   (other.worth() != worth ? other.worth() > worth : other.life.handle > row.life.handle);
        };
        bool is_best = newcomer.life.owner != row.life.owner || !outranks(newcomer);
        for (const Effect& other : rows.on(row.life.owner)) { is_best = is_best && !outranks(other); }
        return is_best ? worth | Worth::foremost : worth;
    });
}

}  // namespace thwack::detail

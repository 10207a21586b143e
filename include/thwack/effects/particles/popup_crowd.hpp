#pragma once

// Popups that meet on one actor: how they add up in the state, and how they are stacked as they are read.

#include "popup.hpp"

namespace thwack::detail {

/// For two rows of one actor that both show, or that will begin together.
constexpr bool are_parts_of_one_sum(const PopupRow& a, const PopupRow& b) {
    const auto counts = [](const PopupRow& row) {
        return row.overlap == Overlap::sum && !row.life.is_spent() && !row.life.is_silent() &&
               row.life.repeats == Repeats::no;
    };
    const bool are_in_step =
        (a.life.age >= 0 && b.life.age >= 0) ||
        (a.life.age == b.life.age && a.life.waits_on == b.life.waits_on && a.life.source == b.life.source);
    return counts(a) && counts(b) && are_in_step && a.label == b.label && a.color == b.color && a.follows == b.follows;
}

/// The newer row shows the sum. Of two that begin together, the choice does not depend on which was played first.
constexpr bool shows_the_sum(const PopupRow& row, const PopupRow& other) {
    return row.life.age != other.life.age ? row.life.age < other.life.age : row.life.handle > other.life.handle;
}

constexpr void absorb(PopupRow& sum, PopupRow& part) {
    sum.add(part.total());
    sum.priority = greater(sum.priority, part.priority);
    part.amount = {};
    part.whole = 0;
    part.life.cut();
}

THWACK_DETAIL_LAZY constexpr void add_popup(const TableRef<PopupRow>& table, PopupRow row) {
    PopupRow* partner = nullptr;
    if (row.overlap == Overlap::sum) {
        change_rows_of(table, row.life.owner,
                       [&](PopupRow& other) { partner = are_parts_of_one_sum(row, other) ? &other : partner; });
    }
    if (partner == nullptr) {
        table.add(row);
    } else if (!shows_the_sum(row, *partner)) {
        absorb(*partner, row);
    } else if (partner->fresh) {
        absorb(row, *partner);
        table.replace(partner, row);  // No screen has drawn it.
    } else {
        absorb(row, *partner);
        table.add(row);
    }
}

/// After a tick, for the popups whose delay it ended.
THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void add_up_popups(const TableRef<PopupRow>& table, const Pace& pace) {
    for (PopupRow& row : table) {
        if (row.overlap != Overlap::sum || row.life.age < 0 || row.life.age >= greater(pace.real, pace.moving)) {
            continue;
        }
        change_rows_of(table, row.life.owner, [&row](PopupRow& other) {
            if (&other == &row || !are_parts_of_one_sum(row, other)) { return; }
            const bool is_the_sum = shows_the_sum(row, other);
            absorb(is_the_sum ? row : other, is_the_sum ? other : row);
        });
    }
}

/// Calls `draw(popup)` for one actor's popups that keep apart, from the lowest up. Each is raised until it is its
/// spacing above the one before. Those that follow the actor are a stack of their own, since it may be anywhere.
template <Takes<const PopupView&> Draw>
constexpr void stack_popups(Runs<PopupRow> own, bool following, const Instant& instant, Vec3 up, Draw& draw) {
    struct Rung {
        Fix height;
        int index;
        [[nodiscard]] constexpr bool is_below(const Rung& other) const {
            return height != other.height ? height < other.height : index < other.index;
        }
    };
    Rung last{Fix::lowest(), -1};
    Fix top = Fix::lowest();
    for (u32 place = 0;; ++place) {
        const PopupRow* lowest = nullptr;
        Rung next{};
        int index = 0;
        for (const PopupRow& row : own) {
            const i64 age = instant.age(row.life, row.clock);
            if (row.overlap == Overlap::ignore || row.follows != following || !row.shows(age)) { continue; }
            const Rung rung{dot(row.place_at(age), up), index++};
            if (last.is_below(rung) && (lowest == nullptr || rung.is_below(next))) {
                lowest = &row;
                next = rung;
            }
        }
        if (lowest == nullptr) { return; }
        PopupView popup = lowest->at(instant.age(lowest->life, lowest->clock));
        top = last.index < 0 ? next.height : greater(next.height, top + lowest->spacing);
        popup.at += scaled(up, top - next.height);
        popup.index = place;
        last = next;
        draw(static_cast<const PopupView&>(popup));
    }
}

}  // namespace thwack::detail

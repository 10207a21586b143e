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

/// The lowest few of one actor's popups that are above some other, in order. A stack that is longer takes more passes.
class Ladder {
public:
    struct Rung {
        i64 order;  ///< Its height, and then its place among the rows.
        const PopupRow* row;
    };

    /// Once it is full, the highest gives way.
    THWACK_DETAIL_SHARED void offer(const Rung& rung) {
        if (size_ == room) {
            if (rung.order < rungs_[0].order) { sink(rung, size_); }
            return;
        }
        u32 at = size_++;
        for (; at > 0 && rungs_[(at - 1) / 2].order < rung.order; at = (at - 1) / 2) {
            rungs_[at] = rungs_[(at - 1) / 2];
        }
        rungs_[at] = rung;
    }

    /// Nothing may be offered after this.
    THWACK_DETAIL_SHARED Span<Rung> sorted() {
        for (u32 left = size_; left > 1;) {
            const Rung moved = rungs_[--left];
            rungs_[left] = rungs_[0];
            sink(moved, left);
        }
        return {rungs_, static_cast<int>(size_)};
    }

    [[nodiscard]] constexpr bool is_full() const { return size_ == room; }

private:
    static constexpr u32 room = 256;

    /// The first `count` are a heap, with the highest on top. This takes that one's place.
    constexpr void sink(const Rung& rung, u32 count) {
        u32 at = 0;
        for (u32 child = 1; child < count; child = 2 * at + 1) {
            child += child + 1 < count && rungs_[child + 1].order > rungs_[child].order ? 1U : 0U;
            if (rungs_[child].order < rung.order) { break; }
            rungs_[at] = rungs_[child];
            at = child;
        }
        rungs_[at] = rung;
    }

    Rung rungs_[room];  // Only those below the size have values.
    u32 size_ = 0;
};

/// Calls `draw(popup)` for one actor's popups that keep apart, from the lowest up. Each is raised until it is its
/// spacing above the one before. Those that follow the actor are a stack of their own, since it may be anywhere.
template <Takes<const PopupView&> Draw>
constexpr void stack_popups(Runs<PopupRow> own, bool following, const Instant& instant, Vec3 up, Draw& draw) {
    constexpr i64 per_height = i64{1} << 32;
    i64 last = INT64_MIN;
    Fix top;
    u32 place = 0;
    for (bool has_more = true; has_more;) {
        Ladder ladder;
        for (i64 index = 0; const PopupRow& row : own) {
            const i64 age = instant.age(row.life, row.clock);
            if (row.overlap == Overlap::ignore || row.follows != following || !row.shows(age)) { continue; }
            const i64 order = dot(row.place_at(age), up).raw() * per_height + ++index;
            if (order > last) { ladder.offer({order, &row}); }
        }
        has_more = ladder.is_full();
        for (const auto& [order, row] : ladder.sorted()) {
            PopupView popup = row->at(instant.age(row->life, row->clock));
            const Fix height = Fix::from_raw(order >> 32);
            top = place == 0 ? height : greater(height, top + row->spacing);
            popup.at += scaled(up, top - height);
            popup.index = place++;
            last = order;
            draw(static_cast<const PopupView&>(popup));
        }
    }
}

}  // namespace thwack::detail

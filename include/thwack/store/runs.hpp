#pragma once

// Tables that crowds fill. If each new row went straight to its sorted place, it would move all the rows after it. So
// this step's rows are `fresh`, and sort after the others, and the next tick merges them in with one pass.

#include "life.hpp"

namespace thwack::detail {

template <class Row>
concept Freshened = requires(Row& row) { row.fresh = false; };

/// The order of such a table.
template <Freshened Row>
THWACK_DETAIL_INLINE bool precedes_in_runs(const Row& a, const Row& b) {
    return a.fresh != b.fresh ? b.fresh : a.life.order() < b.life.order();
}

/// The rows at the start of `rows` that belong to `owner`.
template <Plain Row>
THWACK_DETAIL_INLINE Rows<Row> leading_rows_of(Rows<Row> rows, Id owner) {
    const Row* last = rows.first;
    while (last != rows.last && last->life.owner.value == owner.value) { ++last; }
    return {rows.first, last};
}

/// For rows that are sorted by owner.
template <Plain Row>
THWACK_DETAIL_INLINE Rows<Row> rows_of(Rows<Row> rows, Id owner) {
    rows.first = rows.seek([owner](const Row& row) { return row.life.owner.value < owner.value; });
    return leading_rows_of(rows, owner);
}

/// Two sorted runs of rows, which read as one. So a table reads in the same order before and after its merge.
template <Plain Row>
struct Runs {
    Rows<Row> first = {};
    Rows<Row> second = {};

    [[nodiscard]] THWACK_DETAIL_INLINE static Runs of(Rows<Row> all) {
        if constexpr (Freshened<Row>) {
            if (!all.empty() && all.last[-1].fresh) { return split(all); }
        }
        return {all};
    }

    [[nodiscard]] THWACK_DETAIL_INLINE bool empty() const { return first.empty() && second.empty(); }
    [[nodiscard]] THWACK_DETAIL_INLINE u32 size() const { return first.size() + second.size(); }

    [[nodiscard]] THWACK_DETAIL_SHARED Runs on(Id owner) const {
        return {rows_of(first, owner), rows_of(second, owner)};
    }

    /// Takes off the rows of `owner`, if they come next.
    THWACK_DETAIL_INLINE Runs take(Id owner) {
        const Runs own{leading_rows_of(first, owner), leading_rows_of(second, owner)};
        first.first = own.first.last;
        second.first = own.second.last;
        return own;
    }

    /// The next rows, as far as they come from one run. A loop over these is quicker than one over all.
    THWACK_DETAIL_INLINE Rows<Row> take_stretch() {
        const Rows<Row> whole = first;
        if (!second.empty()) { return take_mixed_stretch(); }
        first.first = first.last;
        return whole;
    }

    /// The owner of the next row. There must be one.
    [[nodiscard]] THWACK_DETAIL_INLINE Id next_owner() const { return (**this).life.owner; }

    // It is its own iterator.
    struct End {};
    [[nodiscard]] THWACK_DETAIL_INLINE Runs begin() const { return *this; }
    [[nodiscard]] THWACK_DETAIL_INLINE End end() const { return {}; }
    THWACK_DETAIL_INLINE bool operator!=(End /*end*/) const { return !empty(); }
    THWACK_DETAIL_INLINE const Row& operator*() const { return is_first_next() ? *first.first : *second.first; }
    THWACK_DETAIL_INLINE void operator++() {
        if (is_first_next()) {
            ++first.first;
        } else {
            ++second.first;
        }
    }

private:
    [[nodiscard]] THWACK_DETAIL_INLINE bool is_first_next() const {
        return second.empty() || (!first.empty() && first.first->life.order() <= second.first->life.order());
    }

    THWACK_DETAIL_SHARED Rows<Row> take_mixed_stretch() {
        const bool is_first = is_first_next();
        Rows<Row>& run = is_first ? first : second;
        const Row* const start = run.first;
        while (!run.empty() && is_first_next() == is_first) { ++run.first; }
        return {start, run.first};
    }

    [[nodiscard]] THWACK_DETAIL_SHARED static Runs split(Rows<Row> all) {
        const Row* middle = all.seek([](const Row& row) { return !row.fresh; });
        return {{all.first, middle}, {middle, all.last}};
    }
};

/// Calls `change(row)` for each of an owner's rows in a table.
template <Plain Row, Takes<Row&> Change>
constexpr void change_rows_of(const TableRef<Row>& table, Id owner, Change change) {
    for (const Row& row : Runs<Row>::of(table.rows()).on(owner)) { change(table.writable(row)); }
}

/// Merges a step's rows in with the others.
template <Freshened Row>
THWACK_DETAIL_SHARED void settle_rows(const TableRef<Row>& table) {
    Row* middle = table.end();
    while (middle != table.begin() && middle[-1].fresh) { (--middle)->fresh = false; }
    table.merge_from(middle);
}

}  // namespace thwack::detail

#pragma once

#include <cstring>

#include "../math/integer.hpp"

namespace thwack::detail {

/// The live rows of a table of any capacity.
template <Plain Row>
struct Rows {
    const Row* first = nullptr;
    const Row* last = nullptr;

    [[nodiscard]] THWACK_DETAIL_INLINE const Row* begin() const { return first; }
    [[nodiscard]] THWACK_DETAIL_INLINE const Row* end() const { return last; }

    /// The first row for which `is_before` is false. The rows for which it is true must come first.
    template <Takes<const Row&> Test>
    [[nodiscard]] THWACK_DETAIL_INLINE const Row* seek(Test is_before) const {
        const Row* at = first;
        auto size = last - first;
        for (; size > 1; size -= size / 2) { at = is_before(at[size / 2]) ? at + size / 2 : at; }
        return size == 1 && is_before(*at) ? at + 1 : at;
    }
};

template <Plain Row, u32 N>
struct TableStorage {
    u32 count = 0;
    u32 dropped = 0;
    Row storage[N] = {};

    THWACK_DETAIL_INLINE Row* begin() { return storage; }
    [[nodiscard]] THWACK_DETAIL_INLINE const Row* begin() const { return storage; }
};

template <Plain Row>
struct TableStorage<Row, 0> {
    u32 count = 0;
    u32 dropped = 0;

    THWACK_DETAIL_INLINE Row* begin() { return nullptr; }
    [[nodiscard]] THWACK_DETAIL_INLINE const Row* begin() const { return nullptr; }
};

/// Up to N rows, packed at the front, with zeros after them. Rows that define `precedes` are kept
/// sorted, which makes the bytes the same in whatever order a step's events arrive.
template <Plain Row, u32 N>
struct Table : TableStorage<Row, N> {
    static_assert(sizeof(Row) % 8 == 0, "a row must keep the next table aligned without padding");

    using RowType = Row;
    using TableStorage<Row, N>::count;
    using TableStorage<Row, N>::dropped;
    using TableStorage<Row, N>::begin;
    static constexpr u32 capacity = N;

    THWACK_DETAIL_INLINE Row* end() { return N == 0 ? begin() : begin() + count; }
    [[nodiscard]] THWACK_DETAIL_INLINE const Row* end() const { return N == 0 ? begin() : begin() + count; }
    [[nodiscard]] THWACK_DETAIL_INLINE Rows<Row> rows() const { return {begin(), end()}; }
    [[nodiscard]] THWACK_DETAIL_INLINE bool full() const { return N == 0 || count == N; }

    constexpr void count_loss() { dropped += dropped == UINT32_MAX ? 0 : 1; }

    template <Takes<const Row&> Test>
    constexpr Row* find(Test matches) {
        for (Row& row : *this) {
            if (matches(row)) { return &row; }
        }
        return nullptr;
    }

    /// Adds a row in order. When the table is full, the row with the lowest `worth` goes and is counted,
    /// which may be the new one. Of equals, the one that sorts first goes.
    template <Takes<const Row&> Worth>
    constexpr void add(const Row& row, Worth worth) {
        if (N == 0 || !full()) {
            push(row);
            return;
        }
        count_loss();
        Row* weakest = begin();
        auto least = worth(*weakest);
        for (Row& other : *this) {
            if (const auto value = worth(other); value < least) {
                weakest = &other;
                least = value;
            }
        }
        const auto offered = worth(row);
        if (least < offered || (least == offered && !precedes(row, *weakest))) { replace(weakest, row); }
    }

    /// Adds a row in order. When the table is full, the row that sorts first goes and is counted.
    constexpr void push(const Row& row) {
        if (full()) { count_loss(); }
        if constexpr (N > 0) {
            if (!full()) {
                replace(begin() + count++, row);
            } else if (!precedes(row, *begin())) {
                replace(begin(), row);
            }
        }
    }

    /// The same as adding each, for rows that sort together, but the rows after them move only once.
    template <Takes<const Row&> Worth>
    constexpr void add_together(Rows<Row> run, Worth worth) {
        const auto size = static_cast<u32>(run.last - run.first);
        if (N == 0 || size == 0 || size > N - count || std::is_constant_evaluated()) {
            for (const Row& row : run) { add(row, worth); }
            return;
        }
        Row* const place =
            begin() + (rows().seek([&run](const Row& other) { return !precedes(*run.first, other); }) - begin());
        std::memmove(place + size, place, static_cast<std::size_t>(end() - place) * sizeof(Row));
        std::memcpy(place, run.first, size * sizeof(Row));
        count += size;
    }

    /// Calls `stays` on each row, which it may change, and keeps those for which it returns true.
    template <Takes<Row&> Test>
    constexpr void keep(Test stays) {
        if (count == 0) { return; }
        Row* const last = end();
        Row* out = begin();
        for (Row* row = out; row != last; ++row) {
            if (stays(*row)) {
                if (out != row) { *out = *row; }
                ++out;
            }
        }
        count = static_cast<u32>(out - begin());
        for (; out != last; ++out) { *out = Row{}; }
    }

    friend constexpr bool operator==(const Table& a, const Table& b) {
        if (a.count != b.count || a.dropped != b.dropped) { return false; }
        const Row* other = b.begin();
        for (const Row& row : a) {
            if (!(row == *other++)) { return false; }
        }
        return true;
    }

private:
    /// Slides the rows between `hole` and the new row's place, and puts it there.
    constexpr void replace(Row* hole, const Row& row) {
        const auto is_before = [&row](const Row& other) { return !precedes(row, other); };
        const bool goes_later = hole == begin() || is_before(hole[-1]);
        const Rows<Row> side = goes_later ? Rows<Row>{hole + 1, end()} : Rows<Row>{begin(), hole};
        Row* const place = begin() + (side.seek(is_before) - begin()) - (goes_later ? 1 : 0);
        if (std::is_constant_evaluated()) {
            for (const int step = goes_later ? 1 : -1; hole != place; hole += step) { *hole = hole[step]; }
        } else if (goes_later) {
            std::memmove(hole, hole + 1, static_cast<std::size_t>(place - hole) * sizeof(Row));
        } else {
            std::memmove(place + 1, place, static_cast<std::size_t>(hole - place) * sizeof(Row));
        }
        *place = row;
    }
};

}  // namespace thwack::detail

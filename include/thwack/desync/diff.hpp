#pragma once

// Names the fields in which two values differ.

#include "path.hpp"
#include "row_identity.hpp"

namespace thwack {

/// One field that differs, as text. For a row that only one side has, that side says what it is and the other "none".
class Difference {
public:
    /// All three texts are empty.
    constexpr Difference() = default;
    /// For `diff` to call. It copies the texts.
    constexpr Difference(const detail::Text& path, const detail::Text& one, const detail::Text& other)
        : field_{path}, a_{one}, b_{other} {}

    /// Such as "cosmetics.actor_effects[2].life.age".
    [[nodiscard]] constexpr const char* field() const { return field_.c_str(); }
    /// The value in the first argument of `diff`. The text lasts as long as this does.
    [[nodiscard]] constexpr const char* a() const { return a_.c_str(); }
    /// The value in the second.
    [[nodiscard]] constexpr const char* b() const { return b_.c_str(); }

private:
    detail::Text field_;
    detail::Text a_;
    detail::Text b_;
};

/// The first 16 differences, and a count of them all.
class [[nodiscard]] Differences {
public:
    /// True when the two values are the same.
    [[nodiscard]] constexpr bool empty() const { return count_ == 0; }
    /// Of all that differ, even past the 16 that it holds.
    [[nodiscard]] constexpr int count() const { return count_; }
    ///@{
    /// Over those that it holds, in the order of the fields.
    [[nodiscard]] constexpr const Difference* begin() const { return list_; }
    [[nodiscard]] constexpr const Difference* end() const { return list_ + detail::lesser(count_, room); }
    ///@}

    /// Adds one, so that it can be the `report` of `diff`.
    constexpr void operator()(const Difference& difference) {
        if (count_ < room) { list_[count_] = difference; }
        ++count_;
    }

private:
    static constexpr int room = 16;

    Difference list_[room];
    int count_ = 0;
};

namespace detail {

template <class T>
concept Indexed = requires(const T& list) {
    list.size();
    list[0];
};

template <class T>
constexpr void diff_at(const T& a, const T& b, const Path& path, auto& report);

constexpr void diff_elements(const auto& a, const auto& b, std::size_t count, const Path& path, auto& report) {
    for (std::size_t i = 0; i < count; ++i) { diff_at(a[i], b[i], {&path, nullptr, i}, report); }
}

/// Whether `row` is among the first of `others`, which sort with it or before it.
template <Plain Row>
constexpr bool has_match(const Row& row, Rows<Row> others) {
    for (const Row* other = others.first; other != others.last && !precedes(row, *other); ++other) {
        if (!is_spent(*other) && is_same_row(row, *other)) { return true; }
    }
    return false;
}

/// Matches the rows of two sorted tables, so that one more row does not make all those after it differ. A row is
/// named by its index in `a`, or in `b` if only that has it.
template <Plain Row>
constexpr void diff_rows(const Rows<Row> a, const Rows<Row> b, const Path& path, auto& report) {
    const Text none = Text{} << "none";
    const auto place = [&path](Rows<Row> rows, const Row& row) {
        return Path{&path, nullptr, static_cast<std::size_t>(&row - rows.first)};
    };
    const Row* next = b.first;  // The rows of `b` before it are done with.
    const auto report_extras_while = [&](auto is_extra) {
        for (; next != b.last && (is_spent(*next) || is_extra(*next)); ++next) {
            if (!is_spent(*next)) { report(Difference{place(b, *next).text(), none, label_of(*next)}); }
        }
    };
    for (const Row& row : a) {
        if (is_spent(row)) { continue; }
        report_extras_while([&row](const Row& other) { return precedes(other, row); });
        if (has_match(row, {next, b.last})) {
            report_extras_while([&row](const Row& other) { return !is_same_row(row, other); });
            diff_at(row, *next++, place(a, row), report);
        } else {
            report(Difference{place(a, row).text(), label_of(row), none});
        }
    }
    report_extras_while([](const Row& /*other*/) { return true; });
}

/// For a type with no field list: the offset of each byte that differs.
template <class T>
void diff_bytes(const T& a, const T& b, const Path& path, auto& report) {
    static_assert(std::is_trivially_copyable_v<T>, "give this type a `fields` list");
    const auto bytes = [](const T& value) { return reinterpret_cast<const unsigned char*>(&value); };
    diff_elements(bytes(a), bytes(b), sizeof(T), {&path, "bytes"}, report);
}

template <class T>
constexpr void diff_at(const T& a, const T& b, const Path& path, auto& report) {
    if constexpr (std::has_unique_object_representations_v<T> && sizeof(T) > 8) {
        if (!std::is_constant_evaluated() && std::memcmp(&a, &b, sizeof(T)) == 0) { return; }
    }
    if constexpr (std::floating_point<T>) {
        const bool same = std::bit_cast<u64>(static_cast<double>(a)) == std::bit_cast<u64>(static_cast<double>(b));
        if (!same) { report(Difference{path.text(), text_of(a), text_of(b)}); }
    } else if constexpr (Scalar<T>) {
        if (!(a == b)) { report(Difference{path.text(), text_of(a), text_of(b)}); }
    } else if constexpr (std::is_array_v<T>) {
        diff_elements(a, b, std::extent_v<T>, path, report);
    } else if constexpr (Bookkeeping<T>) {
    } else if constexpr (SortedTable<T>) {
        diff_at(a.counts.dropped, b.counts.dropped, {&path, "dropped"}, report);
        diff_rows(a.rows(), b.rows(), path, report);
    } else if constexpr (Tabular<T>) {
        diff_at(a.counts.rows, b.counts.rows, {&path, "count"}, report);
        diff_at(a.counts.dropped, b.counts.dropped, {&path, "dropped"}, report);
        diff_elements(a.rows().first, b.rows().first, greater(a.counts.rows, b.counts.rows), path, report);
    } else if constexpr (Listed<T>) {
        T::fields([&](const char* name, auto member) { diff_at(a.*member, b.*member, {&path, name}, report); });
    } else if constexpr (Indexed<T>) {
        diff_at(a.size(), b.size(), {&path, "size"}, report);
        diff_elements(a, b, lesser(a.size(), b.size()), path, report);
    } else {
        diff_bytes(a, b, path, report);
    }
}

}  // namespace detail

/// Calls `report` for every field that differs. `T` is a state, or any struct of the game's with a
/// `fields` list. One without is compared byte by byte, padding included.
template <std::copyable T, std::invocable<const Difference&> Report>
constexpr void diff(const T& a, const T& b, Report&& report) {
    detail::diff_at(a, b, {}, report);
}

/// Keeps the first 16 fields that differ, and counts them all.
template <std::copyable T>
constexpr Differences diff(const T& a, const T& b) {
    Differences found;
    diff(a, b, found);
    return found;
}

}  // namespace thwack

#pragma once

// Names the fields in which two values differ.

#include "../schema/portable.hpp"
#include "../store/row_values.hpp"
#include "path.hpp"
#include "row_label.hpp"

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

template <class Report>
class Differ {
public:
    constexpr explicit Differ(Report& report) : report_{report} {}

    THWACK_DETAIL_SHARED void compare(Value a, Value b, const Path& path) const {
        const Type& type = *a.type;
        if (!THWACK_DETAIL_IN_COMPILER && !type.has(trait::unportable | trait::elsewhere) && have_same_bytes(a, b)) {
            return;
        }
        if (type.is_scalar() || type.is(trait::amount)) {
            const bool is_same = type.is_scalar() ? a.bits() == b.bits() : typed<Amount>(a) == typed<Amount>(b);
            if (!is_same) { report_(Difference{path.text(), scalar_text(a), scalar_text(b)}); }
        } else if (type.kind == Kind::record) {
            for (const Field& field : type.members()) { compare(a[field], b[field], {&path, field.name}); }
        } else if (type.kind == Kind::array) {
            for (u32 i = 0; i < a.length(); ++i) { compare(a.at(i), b.at(i), {&path, nullptr, i}); }
        } else if (type.kind == Kind::table && !type.is(trait::bookkeeping)) {
            compare_numbers(a.dropped(), b.dropped(), {&path, "dropped"});
            compare_rows(a, b, path);
        } else if (type.kind == Kind::list) {
            compare_lists(a, b, path);
        } else if (type.kind == Kind::bytes) {
            const Path bytes{&path, "bytes"};
            for (u32 i = 0; i < type.size; ++i) { compare_numbers(a.bytes[i], b.bytes[i], {&bytes, nullptr, i}); }
        }
    }

private:
    static constexpr bool have_same_bytes(Value a, Value b) {
        u8 differences = 0;
        for (u32 i = 0; i < a.type->size; ++i) { differences |= a.bytes[i] ^ b.bytes[i]; }
        return differences == 0;
    }

    constexpr void compare_numbers(u64 a, u64 b, const Path& path) const {
        if (a != b) { report_(Difference{path.text(), Text{} << a, Text{} << b}); }
    }

    constexpr void compare_lists(Value a, Value b, const Path& path) const {
        Value one;
        Value other;
        compare_numbers(a.type->reach(a, 0, one), b.type->reach(b, 0, other), {&path, "size"});
        for (std::size_t i = 0; i < lesser(a.type->reach(a, i, one), b.type->reach(b, i, other)); ++i) {
            compare(one, other, {&path, nullptr, i});
        }
    }

    /// Matches the rows of two sorted tables, so that one more row does not make all those after it differ. A row is
    /// named by its index in `a`, or in `b` if only that has it.
    constexpr void compare_rows(Value a, Value b, const Path& path) const {
        const Text none = Text{} << "none";
        u32 next = 0;  // The rows of `b` before it are done with.
        const auto report_extras_up_to = [&](u32 end) {
            for (; next < end; ++next) {
                if (!is_spent(b.at(next))) {
                    report_(Difference{Path{&path, nullptr, next}.text(), none, label_of(b.at(next))});
                }
            }
        };
        for (u32 i = 0; i < a.length(); ++i) {
            const Value row = a.at(i);
            if (is_spent(row)) { continue; }
            const auto order_at = [&](u32 index) {
                return index < b.length() ? a.type->order(row, b.at(index)) : Order::before;
            };
            u32 found = next;
            while (order_at(found) == Order::after) { ++found; }
            report_extras_up_to(found);
            while (order_at(found) != Order::before && (order_at(found) != Order::same || is_spent(b.at(found)))) {
                ++found;
            }
            if (order_at(found) == Order::same) {
                report_extras_up_to(found);
                compare(row, b.at(next++), {&path, nullptr, i});
            } else {
                report_(Difference{Path{&path, nullptr, i}.text(), label_of(row), none});
            }
        }
        report_extras_up_to(b.length());
    }

    Report& report_;
};

}  // namespace detail

/// Calls `report` for every field that differs. `T` is a state, or any struct of the game's with a
/// `fields` list. One without is compared byte by byte, padding included.
/// It pairs up the rows of a table first, so one extra effect is one difference.
template <std::copyable T, std::invocable<const Difference&> Report>
constexpr void diff(const T& a, const T& b, Report&& report) {
    using namespace detail;
    require_portable<T, trait::opaque>();
    with_value(a, [&](Value one) {
        return with_value(b, [&](Value other) {
            Differ<std::remove_reference_t<Report>>{report}.compare(one, other, {});
            return true;
        });
    });
}

/// Keeps the first 16 fields that differ, and counts them all.
template <std::copyable T>
constexpr Differences diff(const T& a, const T& b) {
    Differences found;
    diff(a, b, found);
    return found;
}

}  // namespace thwack

#pragma once

#include "../base/id.hpp"
#include "../math/color.hpp"
#include "../math/time.hpp"
#include "../store/table.hpp"

/// Each struct lists its fields once, in `fields`. Saves, checksums, diffs and printing walk that list.
namespace thwack::detail {

struct AnyField {
    constexpr void operator()(const char* /*name*/, auto /*member*/) const {}
};

template <class T>
concept Listed = requires { T::fields(AnyField{}); };

/// A value that has a list for saves, but that tools and tuning files take as one, as they do a curve.
template <class T>
concept Indivisible = requires(const T& value) { whole_digest(value); };

template <class T>
concept Tabular = requires(const T& table) {
    typename T::RowType;
    table.counts.dropped;
};

/// A table that checksums and diffs skip.
template <class T>
concept Bookkeeping = Tabular<T> && T::RowType::bookkeeping;

template <class T>
concept Spelled = std::is_enum_v<T> && requires { names_of(Tag<T>{}); };

/// One name out of a list that `names_of` gives.
struct Spelling {
    const char* text = nullptr;
    std::size_t size = 0;
};

/// Empty for a value that has no name.
template <Spelled T>
constexpr Spelling spelling_of(T value) {
    const char* at = names_of(Tag<T>{});
    for (auto skip = static_cast<u32>(value); skip > 0 && *at != '\0'; ++at) { skip -= *at == ' ' ? 1 : 0; }
    Spelling name{at, 0};
    while (at[name.size] != ' ' && at[name.size] != '\0') { ++name.size; }
    return name;
}

/// Whether a type holds a table at any depth, so that its size in a save varies.
template <class T>
constexpr bool holds_tables() {
    bool found = Tabular<T>;
    if constexpr (Listed<T>) {
        T::fields([&found]<class Member>(const char* /*name*/, Member T::* /*member*/) {
            found = found || holds_tables<Member>();
        });
    }
    return found;
}

/// Calls `out(value, bytes)` for each scalar, in the order of the lists.
template <class T, Takes<u64, int> Out>
constexpr void each_scalar(const T& value, Out& out) {
    if constexpr (std::is_array_v<T>) {
        for (const auto& element : value) { each_scalar(element, out); }
    } else if constexpr (Tabular<T>) {
        out(value.counts.rows, 4);
        out(value.counts.dropped, 4);
        for (const auto& row : value.rows()) { each_scalar(row, out); }
    } else if constexpr (Listed<T>) {
        T::fields([&](const char* /*name*/, auto member) { each_scalar(value.*member, out); });
    } else if constexpr (std::same_as<T, Fix>) {
        out(static_cast<u32>(value.raw()), 4);
    } else if constexpr (std::same_as<T, Duration>) {
        out(static_cast<u64>(value.flicks()), 8);
    } else if constexpr (std::same_as<T, Time>) {
        each_scalar(value.since_start(), out);
    } else if constexpr (std::same_as<T, Id>) {
        out(value.value, 4);
    } else if constexpr (std::same_as<T, OptionalId>) {
        out(u64{value.given} << 32 | value.value, 8);
    } else if constexpr (std::same_as<T, Color>) {
        out(u32{value.r} | u32{value.g} << 8 | u32{value.b} << 16 | u32{value.a} << 24, 4);
    } else {
        static_assert(std::is_integral_v<T> || std::is_enum_v<T>, "give this type a `fields` list");
        out(static_cast<u64>(value), static_cast<int>(sizeof(T)));
    }
}

}  // namespace thwack::detail

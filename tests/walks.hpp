#pragma once

// Plain walks over `fields` lists, by their types. They share nothing with the library's tables.

#include <span>
#include <thwack/thwack.hpp>

namespace walks {

template <class T>
concept Tabular = requires { typename T::RowType; };

/// Calls `out(bits, bytes)` for each scalar, in the order of the lists.
template <class T>
constexpr void each_scalar(const T& value, auto& out) {
    using namespace thwack;
    using std::uint32_t;
    using std::uint64_t;
    if constexpr (std::is_array_v<T>) {
        for (const auto& element : value) { each_scalar(element, out); }
    } else if constexpr (detail::is_padding<T>) {
        each_scalar(value.zeros, out);
    } else if constexpr (detail::Listed<T>) {
        T::fields([&](const char* /*name*/, auto member) { each_scalar(value.*member, out); });
    } else if constexpr (std::same_as<T, Fix>) {
        out(static_cast<uint32_t>(value.raw()), 4U);
    } else if constexpr (std::same_as<T, Duration>) {
        out(static_cast<uint64_t>(value.flicks()), 8U);
    } else if constexpr (std::same_as<T, Time>) {
        each_scalar(value.since_start(), out);
    } else if constexpr (std::same_as<T, Id>) {
        out(value.value, 4U);
    } else if constexpr (std::same_as<T, OptionalId>) {
        out(uint64_t{value.given} << 32 | value.value, 8U);
    } else if constexpr (std::same_as<T, Color>) {
        out(uint32_t{value.r} | uint32_t{value.g} << 8 | uint32_t{value.b} << 16 | uint32_t{value.a} << 24, 4U);
    } else {
        out(static_cast<uint64_t>(value), uint32_t{sizeof(T)});
    }
}

template <class T>
constexpr bool holds_tables() {
    bool found = Tabular<T>;
    if constexpr (thwack::detail::Listed<T>) {
        T::fields([&found]<class Member>(const char* /*name*/, Member T::* /*member*/) {
            found = found || holds_tables<Member>();
        });
    }
    return found;
}

/// Calls `visit(name, part)` for each part of a state: a table, or a span of a fixed number of rows.
template <class T>
void each_section(T& value, const char* name, auto&& visit) {
    using Bare = std::remove_const_t<T>;
    if constexpr (Tabular<Bare>) {
        visit(name, value);
    } else if constexpr (holds_tables<Bare>()) {
        Bare::fields([&](const char* inner, auto member) { each_section(value.*member, inner, visit); });
    } else if constexpr (std::is_array_v<Bare>) {
        visit(name, std::span<std::remove_extent_t<T>>{value});
    } else {
        visit(name, std::span<T>{&value, 1});
    }
}

}  // namespace walks

#pragma once

// Writes out a value with one field to a line, so that the logs of two processes can be compared as text.

#include "members.hpp"
#include "path.hpp"
#include "row_identity.hpp"

namespace thwack {
namespace detail {

/// A path that is too long is cut, and never the value.
constexpr void dump_line(const Text& path, const Text& value, auto& on_line) {
    char line[2 * sizeof(Text)] = {};
    char* end = line;
    const char* const parts[] = {path.c_str(), " = ", value.c_str()};
    for (const char* part : parts) {
        while (*part != '\0') { *end++ = *part++; }
    }
    on_line(static_cast<const char*>(line));
}

template <class T>
constexpr void dump_at(const T& value, const Path& path, auto& on_line) {
    if constexpr (is_padding<T> || Bookkeeping<T>) {
    } else if constexpr (PortableScalar<T>) {
        dump_line(path.text(), text_of(value), on_line);
    } else if constexpr (FixedArray<T>) {
        for (std::size_t i = 0; i < array_length<T>; ++i) { dump_at(value[i], {&path, nullptr, i}, on_line); }
    } else if constexpr (SortedTable<T>) {
        dump_at(value.counts.dropped, {&path, "dropped"}, on_line);
        for (const auto& row : value.rows()) {
            if (is_spent(row)) { continue; }
            const Text label = label_of(row);
            dump_at(row, {.parent = &path, .label = &label}, on_line);
        }
    } else if constexpr (Tabular<T>) {
        // A row's index is its slot, and most slots below the count have never been used.
        dump_at(value.counts.rows, {&path, "count"}, on_line);
        dump_at(value.counts.dropped, {&path, "dropped"}, on_line);
        for (std::size_t slot = 0; slot < value.counts.rows; ++slot) {
            const auto& row = value.rows().first[slot];
            if (row != typename T::RowType{}) { dump_at(row, {&path, nullptr, slot}, on_line); }
        }
    } else if constexpr (Listed<T>) {
        T::fields([&](const char* name, auto member) { dump_at(value.*member, {&path, name}, on_line); });
    } else {
        refuse_member<T>();
    }
}

}  // namespace detail

/// Calls `on_line` for each field that `checksum` covers, with text such as "fighters[0].health = 54" that lasts
/// until it returns. `T` is a state, or a struct with a `fields` list.
template <detail::Listed T, detail::Takes<const char*> OnLine>
constexpr void dump(const T& value, OnLine&& on_line) {
    detail::dump_at(value, {}, on_line);
}

}  // namespace thwack

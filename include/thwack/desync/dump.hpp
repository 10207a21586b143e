#pragma once

// Writes out a value with one field to a line, so that the logs of two processes can be compared as text.

#include "../schema/portable.hpp"
#include "../store/row_values.hpp"
#include "path.hpp"
#include "row_label.hpp"

namespace thwack {
namespace detail {

/// A path that is too long is cut, and never the value.
constexpr void dump_line(const Text& path, const Text& value, auto& on_line) {
    char line[2 * sizeof(Text)] = {};
    on_line((Message{line, sizeof(line)} << path.c_str() << " = " << value.c_str()).c_str());
}

template <Takes<const char*> OnLine>
constexpr void dump_at(Value value, const Path& path, OnLine& on_line) {
    const Type& type = *value.type;
    if (type.is_scalar() || type.is(trait::amount)) {
        dump_line(path.text(), scalar_text(value), on_line);
        return;
    }
    for (const Field& field : type.members()) { dump_at(value[field], {&path, field.name}, on_line); }
    for (u32 i = 0; type.kind == Kind::array && i < value.length(); ++i) {
        dump_at(value.at(i), {&path, nullptr, i}, on_line);
    }
    if (type.kind != Kind::table || type.is(trait::bookkeeping)) { return; }
    dump_line(Path{&path, "dropped"}.text(), Text{} << value.dropped(), on_line);
    for (u32 i = 0; i < value.length(); ++i) {
        const Value row = value.at(i);
        if (is_spent(row)) { continue; }
        const Text label = label_of(row);
        dump_at(row, {.parent = &path, .label = &label}, on_line);
    }
}

}  // namespace detail

/// Calls `on_line` for each field that `checksum` covers, with text such as "fighters[0].health = 54" that lasts
/// until it returns. `T` is a state, or a struct with a `fields` list.
///
/// It uses no heap. A row of a state is labelled by what it is, so one more row changes no other line. It gives the
/// cosmetics too: to compare builds whose effects differ, leave out the lines with "cosmetic" in them.
template <detail::Listed T, detail::Takes<const char*> OnLine>
constexpr void dump(const T& value, OnLine&& on_line) {
    detail::require_portable<T>();
    detail::with_value(value, [&on_line](detail::Value whole) {
        detail::dump_at(whole, {}, on_line);
        return true;
    });
}

}  // namespace thwack

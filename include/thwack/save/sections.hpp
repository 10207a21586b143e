#pragma once

// A save's body is sections of rows, and each section lists its columns by name. So a save does not depend on how the
// structs are laid out, only on the names in their `fields` lists. docs/formats.md describes the bytes.

#include "../schema/walk.hpp"
#include "bytes.hpp"
// After it, so that a compiler in an older mode stops there.
#include <span>

namespace thwack::detail {

/// The 32-bit FNV-1a hash of a name such as "life.age" or "players[2]", built up a part at a time.
class NameId {
public:
    [[nodiscard]] constexpr u32 value() const { return hash_; }

    [[nodiscard]] constexpr NameId then(char letter) const {
        NameId longer;
        longer.hash_ = (hash_ ^ static_cast<u8>(letter)) * 0x01000193;
        longer.empty_ = false;
        return longer;
    }
    [[nodiscard]] constexpr NameId field(const char* name) const {
        NameId longer = empty_ ? *this : then('.');
        for (; *name != '\0'; ++name) { longer = longer.then(*name); }
        return longer;
    }
    /// No array in a row has more than ten elements.
    [[nodiscard]] constexpr NameId element(std::size_t index) const {
        return then('[').then(static_cast<char>('0' + index)).then(']');
    }

private:
    u32 hash_ = 0x811C9DC5;
    bool empty_ = true;
};

/// Takes the place of a NameId in a walk that needs no names.
struct Nameless {
    [[nodiscard]] constexpr Nameless field(const char* /*name*/) const { return {}; }
    [[nodiscard]] constexpr Nameless element(std::size_t /*index*/) const { return {}; }
};

/// Calls `visit(name, scalar)` for each column of a row.
template <class T, class Name>
constexpr void each_column(T& value, Name name, auto&& visit) {
    using Bare = std::remove_const_t<T>;
    if constexpr (is_padding<Bare>) {
    } else if constexpr (std::is_array_v<Bare>) {
        static_assert(std::extent_v<Bare> <= 10);
        for (std::size_t i = 0; i < std::extent_v<Bare>; ++i) { each_column(value[i], name.element(i), visit); }
    } else if constexpr (Listed<Bare>) {
        Bare::fields([&](const char* inner, auto member) { each_column(value.*member, name.field(inner), visit); });
    } else {
        visit(name, value);
    }
}

/// Calls `visit(name, part)` for each part of a state that is a section: a table, or a span of a fixed number of rows.
template <class T>
constexpr void each_section(T& value, const char* name, auto&& visit) {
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

/// Where a column lies in each row of a section.
struct Column {
    u32 name = 0;
    u16 offset = 0;
    u8 width = 0;
};

struct Section {
    static constexpr unsigned most_columns = 96;

    u32 name = 0;
    TableCounts counts = {};
    u32 row_size = 0;
    unsigned column_count = 0;
    Column columns[most_columns] = {};
    Bytes rows = {};

    /// Adds the next column of a row. False if there is no room.
    constexpr bool add(u32 column, u8 width) {
        if (column_count == most_columns) { return false; }
        columns[column_count++] = {column, static_cast<u16>(row_size), width};
        row_size += width;
        return true;
    }

    [[nodiscard]] constexpr const Column* find(u32 column) const {
        for (unsigned i = 0; i < column_count; ++i) {
            if (columns[i].name == column) { return columns + i; }
        }
        return nullptr;
    }

    /// Takes the rows from what follows the header. False if they are not all there.
    constexpr bool take_rows(ByteReader& in) {
        const u64 size = u64{counts.rows} * row_size;
        if (in.overran || size > in.left.size) { return false; }
        rows = in.left.first(static_cast<std::size_t>(size));
        in.left = in.left.after(rows.size);
        return true;
    }
};

template <Plain Row>
constexpr unsigned count_columns() {
    unsigned count = 0;
    const Row sample{};
    each_column(sample, Nameless{}, [&count](Nameless /*name*/, const auto& /*scalar*/) { ++count; });
    return count;
}

/// A section with no rows, and the columns that a Row has now.
template <Plain Row>
constexpr Section layout_of() {
    static_assert(count_columns<Row>() <= Section::most_columns);
    Section layout;
    const Row sample{};
    each_column(sample, NameId{},
                [&layout](NameId name, const auto& scalar) { layout.add(name.value(), sizeof(scalar)); });
    return layout;
}

constexpr void write_header(ByteWriter& out, const char* name, TableCounts counts, const Section& layout) {
    out(NameId{}.field(name).value(), 4);
    out(counts.rows, 4);
    out(counts.dropped, 4);
    out(layout.row_size, 2);
    out(layout.column_count, 2);
    for (unsigned i = 0; i < layout.column_count; ++i) {
        out(layout.columns[i].name, 4);
        out(layout.columns[i].width, 1);
    }
}

template <Plain Row>
constexpr void write_section(ByteWriter& out, const char* name, Rows<Row> rows, u32 dropped) {
    if (rows.empty() && dropped == 0) { return; }
    write_header(out, name, {rows.size(), dropped}, layout_of<Row>());
    for (const Row& row : rows) {
        each_column(row, Nameless{}, [&out](Nameless /*name*/, const auto& scalar) { each_scalar(scalar, out); });
    }
}

/// Reads the sections of a body of version 2, one after another.
class SectionReader {
public:
    constexpr explicit SectionReader(Bytes body) : in_{body} {}

    [[nodiscard]] constexpr bool done() const { return in_.left.size == 0; }

    /// False if it is malformed.
    constexpr bool next(Section& section) {
        section.name = static_cast<u32>(in_(4));
        section.counts.rows = static_cast<u32>(in_(4));
        section.counts.dropped = static_cast<u32>(in_(4));
        const u64 stated_size = in_(2);
        section.row_size = section.column_count = 0;
        for (u64 left = in_(2); left > 0; --left) {
            const auto column = static_cast<u32>(in_(4));
            if (!section.add(column, static_cast<u8>(in_(1)))) { return false; }
        }
        return section.row_size == stated_size && stated_size > 0 && section.take_rows(in_);
    }

private:
    ByteReader in_;
};

}  // namespace thwack::detail

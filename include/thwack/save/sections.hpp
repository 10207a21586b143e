#pragma once

// A save's body is sections of rows, and each section lists its columns by name. So a save does not depend on how the
// structs are laid out, only on the names in their `fields` lists. docs/formats.md describes the bytes.

#include "../store/table.hpp"
#include "bytes.hpp"
#include "former_names.hpp"

namespace thwack::detail {

inline constexpr unsigned most_columns = 96;
inline constexpr std::size_t largest_row = 512;

/// Calls `visit(field, part)` for each part of a state that is a section: a table, or what holds none.
template <Takes<const Field&, Value> Visit>
constexpr void each_section(Value whole, Visit&& visit) {
    for (const Field& field : whole.type->members()) {
        if (field.type->kind == Kind::record && field.type->has(trait::table)) {
            each_section(whole[field], visit);
        } else {
            visit(field, whole[field]);
        }
    }
}

/// A section that is neither a table nor an array has one row, which is itself.
constexpr u32 rows_in(Value part) { return part.type->kind == Kind::record ? 1 : part.length(); }
constexpr Value row_in(Value part, u32 index) { return part.type->kind == Kind::record ? part : part.at(index); }
constexpr const Type& row_type(Value part) {
    return part.type->kind == Kind::record ? *part.type : *part.type->element;
}

/// The scalars of a row as it is now, each of which is a column.
class RowLayout {
public:
    struct Scalar {
        const Type* type = nullptr;
        u32 offset = 0;
        u32 name = 0;
        u32 former_name = 0;
        const FormerName* former = nullptr;

        [[nodiscard]] constexpr Value in(Value row) const { return {type, row.bytes + offset}; }
    };

    THWACK_DETAIL_LAZY constexpr explicit RowLayout(const Type& row) { add(row, {}, 0); }

    [[nodiscard]] constexpr Span<const Scalar> scalars() const { return {scalars_, count_}; }

private:
    THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void add(const Type& type, NameId name, u32 offset) {
        if (type.is_scalar()) { scalars_[count_++] = {&type, offset, name.value()}; }
        for (u32 i = 0; type.kind == Kind::array && i < static_cast<u32>(type.count); ++i) {
            add(*type.element, name.element(i), offset + i * type.element->size);
        }
        for (const Field& field : type.members()) {
            add(*field.type, name.field(field.name), offset + field.offset);
            if (field.notes.formerly != Former::none) {
                Scalar& added = scalars_[count_ - 1];
                added.former = former_name_of(field);
                added.former_name = name.field(added.former->name).value();
            }
        }
    }

    Scalar scalars_[most_columns];
    int count_ = 0;
};

/// Where a column lies in each row of a section.
struct Column {
    u32 name = 0;
    u16 offset = 0;
    u8 width = 0;
};

struct Section {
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

THWACK_DETAIL_LAZY constexpr void write_section(ByteWriter& out, u32 name, Value part) {
    const u32 dropped = part.type->kind == Kind::table ? part.dropped() : 0;
    if (part.type->is(trait::derived) || (rows_in(part) == 0 && dropped == 0)) { return; }
    const RowLayout layout{row_type(part)};
    u32 row_size = 0;
    for (const RowLayout::Scalar& scalar : layout.scalars()) { row_size += scalar.type->size; }
    out(name, 4);
    out(rows_in(part), 4);
    out(dropped, 4);
    out(row_size, 2);
    out(static_cast<u64>(layout.scalars().count), 2);
    for (const RowLayout::Scalar& scalar : layout.scalars()) {
        out(scalar.name, 4);
        out(scalar.type->size, 1);
    }
    if (out.room == 0) {
        out.size += std::size_t{row_size} * rows_in(part);
        return;
    }
    for (u32 i = 0; i < rows_in(part); ++i) {
        for (const RowLayout::Scalar& scalar : layout.scalars()) {
            out(scalar.in(row_in(part, i)).bits(), scalar.type->size);
        }
    }
}

THWACK_DETAIL_LAZY constexpr void write_sections(ByteWriter& out, Value state) {
    each_section(state, [&out](const Field& field, Value part) { write_section(out, field.id, part); });
}

/// Reads the sections of a body of version 2 or later, one after another.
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

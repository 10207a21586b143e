#pragma once

// A save's body is sections of rows, and each section lists its columns by name. So a save does not depend on how the
// structs are laid out, only on the names in their `fields` lists. docs/formats.md describes the bytes.

#include "../store/table.hpp"
#include "bytes.hpp"
#include "former_names.hpp"

namespace thwack::detail {

inline constexpr unsigned most_columns = 96;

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

/// The part of a state that has this id. Its bytes are null if there is none.
constexpr Value section_in(Value state, u32 id) {
    Value found;
    each_section(state, [&](const Field& field, Value part) { found = field.id == id ? part : found; });
    return found;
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

    THWACK_DETAIL_LAZY constexpr explicit RowLayout(const Type& row) { add(row, empty_name_id, 0); }

    [[nodiscard]] constexpr Span<const Scalar> scalars() const { return {scalars_, count_}; }

private:
    THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void add(const Type& type, u32 name, u32 offset) {
        if (type.is_scalar()) { scalars_[count_++] = {&type, offset, name}; }
        for (int i = 0; type.kind == Kind::array && i < type.count; ++i) {
            const char index[] = {'[', static_cast<char>('0' + i), ']', '\0'};  // No array in a row has over ten.
            add(*type.element, name_id(index, name), offset + static_cast<u32>(i) * type.element->size);
        }
        const u32 prefix = name == empty_name_id ? name : name_id(".", name);
        for (const Field& field : type.members()) {
            add(*field.type, name_id(field.name, prefix), offset + field.offset);
            if (field.notes.formerly != Former::none) {
                Scalar& added = scalars_[count_ - 1];
                added.former = former_name_of(field);
                added.former_name = name_id(added.former->name, prefix);
            }
        }
    }

    Scalar scalars_[most_columns];
    int count_ = 0;
};

THWACK_DETAIL_LAZY constexpr void write_section(ByteWriter& out, u32 name, Value part) {
    const u32 dropped = part.type->kind == Kind::table ? part.dropped() : 0;
    if (rows_in(part) == 0 && dropped == 0) { return; }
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

/// A section as it lies in a save.
struct Section {
    u32 name = 0;
    TableCounts counts = {};
    u32 row_size = 0;
    Bytes columns = {};           ///< The id and the width of each.
    const char* v1_columns = "";  ///< Version 1 listed none, so save_v1.hpp describes them.
    Bytes rows = {};
};

struct Column {
    u32 name;
    u32 offset;  ///< In each row.
    u32 width;
};

/// Visits each column in a section's list, and returns the size of a row.
template <Takes<Column> Visit>
constexpr u32 each_column(Bytes columns, Visit visit) {
    u32 offset = 0;
    for (ByteReader in{columns}; in.left.size > 0;) {
        const Column column{static_cast<u32>(in(4)), offset, static_cast<u32>(in(1))};
        visit(column);
        offset += column.width;
    }
    return offset;
}

/// All the sections of a save, which may come in any order.
class Sections {
public:
    /// Takes its rows from `in`. False if they are not all there, or if it is a second one or one too many.
    constexpr bool add(Section section, ByteReader& in) {
        section.rows = in.take(u64{section.counts.rows} * section.row_size);
        if (in.overran || count_ == most || find(section.name).row_size > 0) { return false; }
        list_[count_++] = section;
        return true;
    }

    [[nodiscard]] constexpr Span<const Section> all() const { return {list_, count_}; }

    /// One that the save lacks has no rows and no columns.
    [[nodiscard]] constexpr Section find(u32 name) const {
        for (const Section& section : all()) {
            if (section.name == name) { return section; }
        }
        return {};
    }

private:
    static constexpr int most = 64;

    Section list_[most];
    int count_ = 0;
};

/// Of a body of version 2 or later. False if it is malformed.
THWACK_DETAIL_LAZY constexpr bool read_sections(Bytes body, Sections& found) {
    for (ByteReader in{body}; in.left.size > 0;) {
        const auto number = [&in](std::size_t size) { return static_cast<u32>(in(size)); };
        const Section section{number(4), {number(4), number(4)}, number(2), in.take(in(2) * 5)};
        const bool adds_up = section.row_size > 0 && section.row_size == each_column(section.columns, [](Column) {});
        if (!adds_up || !found.add(section, in)) { return false; }
    }
    return true;
}

}  // namespace thwack::detail

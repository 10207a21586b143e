#pragma once

// The body of a game's save is a tree. Each node begins with a kind and a number. docs/formats.md describes the bytes.

#include "save_frame.hpp"
#include "sections.hpp"

namespace thwack::detail {

/// Saves hold these numbers. Up to `table` they are those of `Kind`, but an integer's goes by its value.
enum class NodeKind : u8 {
    // For a scalar, the number is its bits.
    natural,
    negative,  ///< The number is -1 - value.
    // For these, it counts what follows.
    fields = 11,
    array,
    table,
    state,
};
static_assert(static_cast<u8>(Kind::record) == 11 && static_cast<u8>(Kind::table) == 13);

struct Node {
    NodeKind kind = {};
    u64 number = 0;
};

constexpr NodeKind node_kind(const Type& type) {
    return type.is(trait::state) ? NodeKind::state : static_cast<NodeKind>(type.kind);
}

/// An integer is saved by its value and not by its width, which for some types differs between platforms.
constexpr Node node_of(const Type& scalar, u64 bits) {
    if (scalar.kind != Kind::integer) { return {node_kind(scalar), bits}; }
    return bits >> 63 != 0 ? Node{NodeKind::negative, ~bits} : Node{NodeKind::natural, bits};
}

/// The number goes seven bits to a byte, lowest first, with the top bit set while more follow.
THWACK_DETAIL_SHARED void write_node(ByteWriter& out, Node node) {
    out(static_cast<u8>(node.kind), 1);
    for (; node.number >= 0x80; node.number >>= 7) { out(node.number | 0x80, 1); }
    out(node.number, 1);
}

/// False if it is cut short, or its number has more than 64 bits.
constexpr bool read_node(ByteReader& in, Node& node) {
    node = {static_cast<NodeKind>(in(1))};
    for (int shift = 0;; shift += 7) {
        const u64 part = in(1);
        if (in.overran || (shift == 63 && part > 1)) { return false; }
        node.number |= (part & 0x7F) << shift;
        if (part < 0x80) { return true; }
    }
}

THWACK_DETAIL_LAZY constexpr std::size_t write_save(Value whole, std::byte* buffer, std::size_t room);

THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED void write_tree(ByteWriter& out, Value value) {
    const Type& type = *value.type;
    if (type.is_scalar()) {
        write_node(out, node_of(type, value.bits()));
    } else if (type.is(trait::state)) {
        const std::size_t size = write_save(value, nullptr, 0);
        write_node(out, {NodeKind::state, size});
        if (out.room > 0) { write_save(value, out.to + out.size, size); }
        out.size += size;
    } else if (type.kind == Kind::record) {
        write_node(out, {NodeKind::fields, static_cast<u64>(type.count)});
        for (const Field& field : type.members()) {
            out(field.id, 4);
            write_tree(out, value[field]);
        }
    } else {
        write_node(out, {node_kind(type), value.length()});
        if (type.kind == Kind::table) { write_node(out, {NodeKind::natural, value.dropped()}); }
        for (u32 i = 0; i < value.length(); ++i) { write_tree(out, value.at(i)); }
    }
}

/// Of a state or a game. It returns the size, and writes nothing unless there is room for that.
template <class>
constexpr std::size_t write_save(Value whole, std::byte* buffer, std::size_t room) {
    const bool is_state = whole.type->is(trait::state);
    const auto write_body = [&](ByteWriter out) {
        is_state ? write_sections(out, whole) : write_tree(out, whole);
        return out.size + save_trailer_size;
    };
    const std::size_t size = write_body({.size = save_header_size});
    if (size <= room) {
        write_body({buffer, size, save_header_size});
        const SaveFrame& frame = is_state ? state_frame : game_frame;
        seal_save(buffer, size, frame.version, frame.magic);
    }
    return size;
}

}  // namespace thwack::detail

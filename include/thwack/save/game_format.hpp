#pragma once

// The body of a game's save is a tree. Each node begins with a kind and a number. docs/formats.md describes the bytes.

#include "../desync/members.hpp"

namespace thwack::detail {

/// Saves hold these numbers: only append.
enum class NodeKind : u8 {
    // The number is the value.
    natural,
    negative,  ///< The number is -1 - value.
    boolean,
    float32,
    float64,
    fix,
    duration,
    time,
    color,
    id,
    optional_id,
    // The number counts what follows.
    fields,
    array,
    table,
    state,
};

struct Node {
    NodeKind kind = {};
    u64 number = 0;

    friend constexpr bool operator==(const Node&, const Node&) = default;
};

/// An integer is saved by its value and not by its width, which for some types differs between platforms.
template <PortableScalar T>
constexpr Node node_of(const T& value) {
    const u64 bits = bits_of(value);
    if constexpr (std::is_enum_v<T>) {
        return node_of(static_cast<std::underlying_type_t<T>>(value));
    } else if constexpr (Integer<T>) {
        const bool is_negative = std::is_signed_v<T> && (bits >> 63) != 0;
        return is_negative ? Node{NodeKind::negative, ~bits} : Node{NodeKind::natural, bits};
    } else {
        constexpr NodeKind kind = std::same_as<T, bool>       ? NodeKind::boolean
                                  : std::same_as<T, float>    ? NodeKind::float32
                                  : std::same_as<T, double>   ? NodeKind::float64
                                  : std::same_as<T, Fix>      ? NodeKind::fix
                                  : std::same_as<T, Duration> ? NodeKind::duration
                                  : std::same_as<T, Time>     ? NodeKind::time
                                  : std::same_as<T, Color>    ? NodeKind::color
                                  : std::same_as<T, Id>       ? NodeKind::id
                                                              : NodeKind::optional_id;
        return {kind, bits};
    }
}

/// The number goes seven bits to a byte, lowest first, with the top bit set while more follow.
constexpr void write_node(ByteWriter& out, Node node) {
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

/// Calls `visit(index, name, member)` for each field that a save holds, and returns their count.
template <Listed T>
constexpr std::size_t each_saved_field(auto&& visit) {
    std::size_t count = 0;
    T::fields([&]<class Member, class Owner>(const char* name, Member Owner::* member) {
        if constexpr (!is_padding<Member>) { visit(count++, name, member); }
    });
    return count;
}

/// The ids by which a save names the fields of a struct.
template <Listed T>
struct FieldIds {
    static constexpr std::size_t count = each_saved_field<T>([](auto... /*field*/) {});

    u32 ids[count + 1] = {};

    constexpr FieldIds() {
        each_saved_field<T>([this](std::size_t index, const char* name, auto /*member*/) {
            ids[index] = NameId{}.field(name).value();
            if (find(ids[index]) != index) { refuse_at_compile_time("two fields of one struct have the same name"); }
        });
    }

    /// Its index, or `count` if the struct has no such field.
    [[nodiscard]] constexpr std::size_t find(u64 id) const {
        std::size_t index = 0;
        while (index != count && ids[index] != id) { ++index; }
        return index;
    }
};

template <Listed T>
inline constexpr FieldIds<T> field_ids{};

}  // namespace thwack::detail

#pragma once

// The presets, each as the few bytes in which it differs from a blank bundle. Whole, they would add over 100 KiB.

#include "../tuning/typed_value.hpp"

namespace thwack::detail::c {

static_assert(sizeof(Bundle) <= UINT16_MAX, "a place in a bundle has 16 bits");

struct ByteChange {
    u16 place;
    u8 byte;
};

template <int Room = int{sizeof(Bundle)}>
struct ByteList {
    ByteChange all[static_cast<unsigned>(Room)] = {};
    int count = 0;
};

/// Lists the bytes of a part of a blank bundle. It leaves out padding, which no constant expression may read.
constexpr void list_bytes(ByteList<>& list, const u8* blank, const Type& part, u32 at) {
    for (u32 i = 0; part.is_scalar() && i < (part.kind == Kind::optional_id ? 5 : part.size); ++i) {
        list.all[list.count++] = {static_cast<u16>(at + i), blank[at + i]};
    }
    for (const Field& field : part.members()) { list_bytes(list, blank, *field.type, at + field.offset); }
    for (u32 i = 0; part.kind == Kind::array && i < part.size; i += part.element->size) {
        list_bytes(list, blank, *part.element, at + i);
    }
}

inline constexpr auto blank_bytes = [] {
    ByteList<> list;
    list_bytes(list, std::bit_cast<Image<sizeof(Bundle)>>(blank_bundle).bytes, type_of<Bundle>, 0);
    return list;
}();

template <std::size_t Index>
constexpr ByteList<> changes_in_preset() {
    const auto image = std::bit_cast<Image<sizeof(Bundle)>>(*presets::all[Index].bundle);
    ByteList<> list;
    for (int i = 0; i < blank_bytes.count; ++i) {
        const u16 place = blank_bytes.all[i].place;
        if (image.bytes[place] != blank_bytes.all[i].byte) { list.all[list.count++] = {place, image.bytes[place]}; }
    }
    return list;
}

/// The same, with no room to spare.
template <std::size_t Index>
inline constexpr auto packed_changes = [] {
    constexpr ByteList<> roomy = changes_in_preset<Index>();
    ByteList<roomy.count> list;
    for (; list.count < roomy.count; ++list.count) { list.all[list.count] = roomy.all[list.count]; }
    return list;
}();

struct PackedPreset {
    const char* name = nullptr;
    Span<const ByteChange> changes = {};
    const PackedPreset* next = nullptr;
};

/// A chain, in the order of `presets::all`. It ends in one with no name.
template <std::size_t Index = 0>
inline constexpr PackedPreset packed_presets{
    presets::all[Index].name, {packed_changes<Index>.all, packed_changes<Index>.count}, &packed_presets<Index + 1>};
template <>
inline constexpr PackedPreset packed_presets<std::extent_v<decltype(presets::all)>>{};

}  // namespace thwack::detail::c

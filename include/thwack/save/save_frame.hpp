#pragma once

// The frame around a save's body: its magic, version, size and integrity checks. docs/formats.md describes it.

#include "../base/result.hpp"
#include "bytes.hpp"

namespace thwack::detail {

inline constexpr u64 save_magic = 0x4B574854;  // "THWK"
/// Raise it when a saved field changes its name, its width or its meaning. Keep reading every older version, and add a
/// fixture. A new field or table needs no new version: an older save lacks it, and gives it its default.
inline constexpr u64 save_version = 3;
inline constexpr std::size_t save_header_size = 16;
inline constexpr std::size_t save_trailer_size = 4;

inline constexpr u64 game_save_magic = 0x47574854;  // "THWG"

/// What tells a state's save from a game's.
struct SaveFrame {
    u64 magic;
    u64 version;  ///< The newest.
    const char* not_a_save;
    u64 other_magic;
    const char* is_the_other;
};

inline constexpr SaveFrame state_frame{save_magic, save_version, "not a Thwack save: it does not begin with THWK",
                                       game_save_magic, "this is the save of a game's struct, and not of a state"};
inline constexpr SaveFrame game_frame{game_save_magic, 1, "not a Thwack save: it does not begin with THWG", save_magic,
                                      "this is the save of a state, and not of a game's struct"};

struct SaveBody {
    u64 version = 0;
    Bytes bytes;
};

/// The header carries its own check, so that a flipped bit in it is not taken for a cut or a newer file.
constexpr Result open_save(Bytes bytes, SaveBody& body, const SaveFrame& frame = state_frame) {
    ByteReader header{bytes};
    const auto seen = lesser<std::size_t>(bytes.size, 4);
    const u64 magic = header(seen);
    if (magic != (frame.magic & ((u64{1} << (8 * seen)) - 1))) {
        return {Refusal::not_a_save, magic == frame.other_magic ? frame.is_the_other : frame.not_a_save};
    }
    const u64 version = header(4);
    const u64 size = header(4);
    const u64 header_check = header(4);
    if (header.overran) { return {Refusal::truncated, "the save is truncated: its header is incomplete"}; }
    if (header_check != crc32(bytes.first(12)) || version == 0 || size < save_header_size + save_trailer_size) {
        return {Refusal::damaged, "the save is damaged: its header fails its integrity check"};
    }
    if (version > frame.version) {
        return {Refusal::newer_version, "the save was written by a newer version of Thwack"};
    }
    if (bytes.size < size) { return {Refusal::truncated, "the save is truncated: it is shorter than its header says"}; }
    const auto checked = static_cast<std::size_t>(size - save_trailer_size);
    body = {version, bytes.first(checked).after(save_header_size)};
    if (ByteReader{bytes.after(checked)}(4) != crc32(body.bytes)) {
        return {Refusal::damaged, "the save is damaged: it fails its integrity check"};
    }
    return {};
}

/// Writes the header and the last check around a body that is already in place.
constexpr void seal_save(std::byte* save, std::size_t size, u64 version, u64 magic) {
    ByteWriter out{save, size};
    out(magic, 4);
    out(version, 4);
    out(size, 4);
    out(crc32({save, 12}), 4);
    out.size = size - save_trailer_size;
    out(crc32(Bytes{save, out.size}.after(save_header_size)), 4);
}

}  // namespace thwack::detail

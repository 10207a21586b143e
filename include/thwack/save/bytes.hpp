#pragma once

// Reading, writing and checking little-endian bytes. It does without std::span, which is slow to compile.

#include "../math/integer.hpp"

namespace thwack::detail {

struct Bytes {
    const std::byte* data = nullptr;
    std::size_t size = 0;

    [[nodiscard]] constexpr Bytes first(std::size_t count) const { return {data, count}; }
    [[nodiscard]] constexpr Bytes after(std::size_t count) const { return {data + count, size - count}; }
};

/// CRC-32 as in zlib and PNG. It catches every single flipped bit, which a hash only makes likely.
constexpr u32 crc32(Bytes bytes) {
    u32 nibbles[16] = {};
    for (u32 i = 0; i < 16; ++i) {
        nibbles[i] = i;
        for (int bit = 0; bit < 4; ++bit) { nibbles[i] = (nibbles[i] >> 1) ^ ((nibbles[i] & 1) * 0xEDB88320); }
    }
    u32 crc = UINT32_MAX;
    for (std::size_t i = 0; i < bytes.size; ++i) {
        crc ^= static_cast<u32>(bytes.data[i]);
        crc = (crc >> 4) ^ nibbles[crc & 15];
        crc = (crc >> 4) ^ nibbles[crc & 15];
    }
    return ~crc;
}

/// With nowhere to write it only counts.
struct ByteWriter {
    std::byte* to = nullptr;
    std::size_t room = 0;
    std::size_t size = 0;

    THWACK_DETAIL_SHARED void operator()(u64 value, u32 bytes) {
        for (u32 i = 0; i < bytes; ++i, ++size) {
            if (size < room) { to[size] = static_cast<std::byte>((value >> (8 * i)) & 0xFF); }
        }
    }
};

/// Past the end it reads zeros and remembers that it did.
struct ByteReader {
    Bytes left;
    bool overran = false;

    constexpr Bytes take(u64 size) {
        overran = overran || left.size < size;
        const Bytes taken = left.first(overran ? 0 : static_cast<std::size_t>(size));
        left = left.after(taken.size);
        return taken;
    }

    THWACK_DETAIL_SHARED u64 operator()(std::size_t size) {
        const Bytes bytes = take(size);
        u64 value = 0;
        for (std::size_t i = 0; i < bytes.size; ++i) { value |= static_cast<u64>(bytes.data[i]) << (8 * i); }
        return value;
    }
};

}  // namespace thwack::detail

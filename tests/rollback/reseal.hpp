#pragma once

#include <thwack/rollback/bytes.hpp>

/// Rewrites an edited save's length and both its integrity checks, so that `load` looks further in.
inline void reseal(std::span<std::byte> bytes) {
    using thwack::detail::ByteWriter;
    using thwack::detail::crc32;
    if (bytes.size() < 20) { return; }
    ByteWriter{bytes.subspan(8)}(bytes.size(), 4);
    ByteWriter{bytes.subspan(12)}(crc32(bytes.first(12)), 4);
    ByteWriter{bytes.last(4)}(crc32(bytes.subspan(16, bytes.size() - 20)), 4);
}

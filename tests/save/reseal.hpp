#pragma once

#include <span>
#include <thwack/save/save_frame.hpp>

/// Rewrites an edited save's length and both its integrity checks, so that `load` looks further in.
inline void reseal(std::span<std::byte> bytes, std::uint64_t magic = thwack::detail::save_magic) {
    if (bytes.size() < 20) { return; }
    const std::uint64_t version = thwack::detail::ByteReader{{&bytes[4], 4}}(4);
    thwack::detail::seal_save(bytes.data(), bytes.size(), version, magic);
}

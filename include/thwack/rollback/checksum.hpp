#pragma once

#include "../feedback/state.hpp"
#include "walk.hpp"

namespace thwack {

/// Rises when a release changes the bits that the same calls give. It is part of `fingerprint`.
inline constexpr std::uint32_t simulation_version = 1;

namespace detail {

/// Hashes the little-endian 64-bit words of a save. Each word is mixed with a key for its position
/// and the results are summed, so the words can be taken several at a time. The plain sum of the words
/// goes in too, so a change within one word always shows. It finds accidents and is no defence against cheats.
class Hasher {
public:
    template <class T>
    constexpr void add(const T& value) {
        if (std::is_constant_evaluated() || std::endian::native != std::endian::little) {
            add_by_field(value);
        } else if constexpr (Tabular<T>) {
            add_word(pair_of(value.dropped, value.count));
            add_memory(value.begin(), value.count * sizeof(typename T::RowType));
        } else if constexpr (holds_tables<T>()) {
            T::fields([&](const char* /*name*/, auto member) { add(value.*member); });
        } else {
            static_assert(sizeof(T) % 8 == 0 && std::has_unique_object_representations_v<T>);
            add_memory(&value, sizeof(T));
        }
    }

    /// The definition, which `add` equals wherever memory is already in the order of a save.
    template <class T>
    constexpr void add_by_field(const T& value) {
        u64 word = 0;
        int filled = 0;
        auto gather = [&](u64 scalar, int bytes) {
            word |= (scalar & (UINT64_MAX >> (64 - 8 * bytes))) << (8 * filled);
            filled += bytes;
            if (filled == 8) {
                add_word(word);
                word = 0;
                filled = 0;
            }
        };
        each_scalar(value, gather);
    }

    THWACK_DETAIL_INLINE void add_word(u64 word) {
        const u64 keyed = word ^ key_;
        products_ += (keyed & UINT32_MAX) * (keyed >> 32);
        words_ += word;
        key_ += golden_ratio;
    }

    [[nodiscard]] constexpr u64 result() const { return hash_of(key_, products_, words_); }

private:
    void add_memory(const void* memory, std::size_t size) {
        const auto* at = static_cast<const unsigned char*>(memory);
#ifdef THWACK_DETAIL_SSE2
        if (size >= 32) {
            add_blocks(at, size / 32);
            at += size / 32 * 32;
            size %= 32;
        }
#endif
        for (; size > 0; size -= 8, at += 8) {
            u64 word = 0;
            std::memcpy(&word, at, 8);
            add_word(word);
        }
    }

#ifdef THWACK_DETAIL_SSE2
    // NOLINTBEGIN(portability-simd-intrinsics): add_word is the fallback, and a test holds the two equal.
    void add_blocks(const unsigned char* at, std::size_t blocks) {
        const __m128i stride = _mm_set1_epi64x(static_cast<i64>(golden_ratio * 2));
        __m128i keys = _mm_set_epi64x(static_cast<i64>(key_ + golden_ratio), static_cast<i64>(key_));
        __m128i products = _mm_setzero_si128();
        __m128i words = _mm_setzero_si128();
        key_ += golden_ratio * 4 * blocks;
        for (; blocks > 0; --blocks, at += 32) {
            const __m128i first = _mm_loadu_si128(reinterpret_cast<const __m128i*>(at));
            const __m128i second = _mm_loadu_si128(reinterpret_cast<const __m128i*>(at + 16));
            const __m128i a = _mm_xor_si128(first, keys);
            keys = _mm_add_epi64(keys, stride);
            const __m128i b = _mm_xor_si128(second, keys);
            keys = _mm_add_epi64(keys, stride);
            products = _mm_add_epi64(products, _mm_add_epi64(_mm_mul_epu32(a, _mm_shuffle_epi32(a, 0xB1)),
                                                             _mm_mul_epu32(b, _mm_shuffle_epi32(b, 0xB1))));
            words = _mm_add_epi64(words, _mm_add_epi64(first, second));
        }
        u64 lanes[4];
        std::memcpy(lanes, &products, 16);
        std::memcpy(lanes + 2, &words, 16);
        products_ += lanes[0] + lanes[1];
        words_ += lanes[2] + lanes[3];
    }
    // NOLINTEND(portability-simd-intrinsics)
#endif

    u64 key_ = golden_ratio;
    u64 products_ = 0;
    u64 words_ = 0;
};

}  // namespace detail

/// Of the whole state. It is the same on every platform, and for every capacity that has lost nothing.
template <Capacity C>
[[nodiscard]] constexpr std::uint64_t checksum(const BasicState<C>& state) {
    detail::Hasher hasher;
    hasher.add(detail::Access::data(state));
    return hasher.result();
}

/// Of the clocks, pauses, slow motion, meters, shot marks and `rng()`, and the settings that steer them.
template <Capacity C>
[[nodiscard]] constexpr std::uint64_t gameplay_checksum(const BasicState<C>& state) {
    const Settings& settings = state.settings();
    detail::Hasher hasher;
    hasher.add_word(settings.seed);
    hasher.add(settings.near_miss);
    hasher.add(settings.focus);
    hasher.add(settings.risk);
    hasher.add(detail::Access::data(state).gameplay);
    return hasher.result();
}

/// For netcode that carries 32 bits.
[[nodiscard]] constexpr std::uint32_t checksum32(std::uint64_t sum) {
    return static_cast<std::uint32_t>(sum ^ (sum >> 32));
}
template <Capacity C>
[[nodiscard]] constexpr std::uint32_t checksum32(const BasicState<C>& state) {
    return checksum32(checksum(state));
}

/// Of the simulation version, the capacity and the settings. Peers compare it before a match.
template <Capacity C>
[[nodiscard]] constexpr std::uint64_t fingerprint(const BasicState<C>& state) {
    detail::Hasher hasher;
    hasher.add_word(simulation_version);
    hasher.add_by_field(C);
    hasher.add(state.settings());
    return hasher.result();
}

}  // namespace thwack

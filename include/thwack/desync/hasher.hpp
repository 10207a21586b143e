#pragma once

// The hash behind the checksums.

#include "../math/hash.hpp"
#include "../math/lanes.hpp"
#include "../schema/walk.hpp"
#include "../store/life.hpp"

namespace thwack::detail {

/// Hashes the little-endian 64-bit words of a state's rows. Each word is mixed with a key for its position
/// and the results are summed, so the words can be taken several at a time. The plain sum of the words
/// goes in too, so a change within one word always shows. It finds accidents and is no defence against cheats.
class Hasher {
public:
    /// A table that holds no row and has lost none adds nothing, so a new one at the end of a state changes no checksum
    /// until it is used.
    template <class T>
    constexpr void add(const T& value) {
        if constexpr (Bookkeeping<T>) {
        } else if constexpr (Tabular<T>) {
            ++tables_;
            if (value.counts != TableCounts{}) { add_table(value.rows(), value.counts.dropped); }
        } else if constexpr (std::is_array_v<T>) {
            add_seats(value, std::extent_v<T>);
        } else if constexpr (holds_tables<T>()) {
            T::fields([&](const char* /*name*/, auto member) { add(value.*member); });
        } else {
            add_rows(&value, 1);
        }
    }

    template <class Row>
    constexpr void add_rows(const Row* rows, std::size_t count) {
        static_assert(sizeof(Row) % 8 == 0 && std::has_unique_object_representations_v<Row>);
        if (!THWACK_DETAIL_IN_COMPILER && std::endian::native == std::endian::little) {
            add_memory(rows, count * sizeof(Row));
            return;
        }
        for (std::size_t i = 0; i < count; ++i) { add_by_field(rows[i]); }
    }

    /// The definition, which hashing memory equals on a little-endian machine.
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
    /// Spent rows are left out, since a smaller table may have let them go with no loss.
    template <class Row>
    constexpr void add_table(Rows<Row> rows, u32 dropped) {
        u32 count = 0;
        for (const Row* run = rows.first; run != rows.last;) {
            const Row* end = run;
            while (end != rows.last && !is_spent(*end)) { ++end; }
            add_rows(run, static_cast<std::size_t>(end - run));
            count += static_cast<u32>(end - run);
            for (run = end; run != rows.last && is_spent(*run);) { ++run; }
        }
        if (count == 0 && dropped == 0) { return; }
        add_word(tables_);
        add_word(pair_of(dropped, count));
    }

    /// The players or cameras that a larger capacity adds count only once they are used.
    template <class Row>
    constexpr void add_seats(const Row* rows, std::size_t count) {
        while (count > fewest_seats && rows[count - 1] == Row{}) { --count; }
        add_rows(rows, count);
    }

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
    /// The hash of two words at a time. Two of these take turns, so that neither waits for the other.
    struct Pair {
        sse::Lanes keys;
        sse::Lanes products = sse::all_32(0);
        sse::Lanes words = sse::all_32(0);

        explicit Pair(u64 key) : keys{sse::of_64(key, key + golden_ratio)} {}

        void add(const unsigned char* from) {
            using namespace sse;
            const Lanes two = load(from);
            words = add_64(words, two);
            products = add_64(products, product_of_halves_64(flipped(two, keys)));
            keys = add_64(keys, of_64(golden_ratio * 4, golden_ratio * 4));
        }
    };

    static u64 total_of(sse::Lanes a, sse::Lanes b) {
        u64 halves[2];
        sse::store(halves, sse::add_64(a, b));
        return halves[0] + halves[1];
    }

    void add_blocks(const unsigned char* at, std::size_t blocks) {
        Pair first{key_};
        Pair second{key_ + golden_ratio * 2};
        for (const unsigned char* const end = at + blocks * 32; at != end; at += 32) {
            first.add(at);
            second.add(at + 16);
        }
        key_ += golden_ratio * 4 * blocks;
        products_ += total_of(first.products, second.products);
        words_ += total_of(first.words, second.words);
    }
#endif

    u64 key_ = golden_ratio;
    u64 products_ = 0;
    u64 words_ = 0;
    u64 tables_ = 0;
};

}  // namespace thwack::detail

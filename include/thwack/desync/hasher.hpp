#pragma once

// The hash behind the checksums.

#include "../effects/camera/camera.hpp"
#include "../math/hash.hpp"
#include "../math/lanes.hpp"
#include "../near_miss/meters.hpp"
#include "../store/row_values.hpp"
#include "../store/seats.hpp"

namespace thwack::detail {

/// Hashes the little-endian 64-bit words of a state's rows. Each word is mixed with a key for its position
/// and the results are summed, so the words can be taken several at a time. The plain sum of the words
/// goes in too, so a change within one word always shows. It finds accidents and is no defence against cheats.
THWACK_DETAIL_LAZY class Hasher {
public:
    /// A table that holds no row and has lost none adds nothing, so a new one at the end of a state changes no checksum
    /// until it is used.
    THWACK_DETAIL_SHARED void add(Value part) {
        const Type& type = *part.type;
        if (type.kind == Kind::table) {
            if (!type.is(trait::bookkeeping)) { add_table(part); }
        } else if (type.kind == Kind::array) {
            add_seats(part);
        } else if (type.has(trait::table)) {
            for (const Field& field : type.members()) { add(part[field]); }
        } else {
            add_rows(part, 1);
        }
    }

    /// From `first` on. A row has no bytes between its fields, and its size is a multiple of 8.
    constexpr void add_rows(Value first, u32 count) {
        if (!THWACK_DETAIL_IN_COMPILER && std::endian::native == std::endian::little) {
            add_memory(first.bytes, std::size_t{count} * first.type->size);
            return;
        }
        for (u32 i = 0; i < count; ++i) { add_by_field({first.type, first.bytes + std::size_t{i} * first.type->size}); }
    }

    /// The definition, which hashing memory equals on a little-endian machine.
    THWACK_DETAIL_SHARED void add_by_field(Value row) {
        u64 words[largest_row / 8] = {};
        row.each_scalar([&words](Value scalar, u32 offset) {
            words[offset / 8] |= (scalar.bits() & (UINT64_MAX >> (64 - 8 * scalar.type->size))) << (8 * (offset % 8));
        });
        for (u32 i = 0; i < row.type->size / 8; ++i) { add_word(words[i]); }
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
    constexpr void add_table(Value table) {
        ++tables_;
        const u32 rows = table.length();
        u32 count = 0;
        for (u32 run = 0; run < rows;) {
            u32 end = table.type->element->is(trait::lives) ? run : rows;
            while (end < rows && !is_spent(table.at(end))) { ++end; }
            add_rows(table.at(run), end - run);
            count += end - run;
            for (run = end; run < rows && is_spent(table.at(run));) { ++run; }
        }
        if (count == 0 && table.dropped() == 0) { return; }
        add_word(tables_);
        add_word(pair_of(table.dropped(), count));
    }

    /// The players or cameras that a larger capacity adds count only once they are used.
    constexpr void add_seats(Value seats) {
        const auto is_unused = [](Value seat) {
            const bool is_camera = seat.field("listener").type != nullptr;
            return is_camera ? typed<CameraRig>(seat) == CameraRig{} : typed<Meters>(seat) == Meters{};
        };
        u32 count = seats.length();
        while (count > fewest_seats && is_unused(seats.at(count - 1))) { --count; }
        add_rows(seats.at(0), count);
    }

    void add_memory(const u8* at, std::size_t size) {
        const u8* const end = at + size;
#ifdef THWACK_DETAIL_LANES
        if (size >= 32) { at = add_blocks(at, size / 32); }
#endif
        for (; at != end; at += 8) { add_word(number_at(at, 8)); }
    }

#ifdef THWACK_DETAIL_LANES
    /// As `add_word` on blocks of four words, two at a time. It returns where they end.
    const u8* add_blocks(const u8* at, std::size_t blocks) {
        using namespace simd;
        Lanes first_keys = of_64(key_, key_ + golden_ratio);
        Lanes second_keys = add_64(first_keys, of_64(golden_ratio * 2, golden_ratio * 2));
        Lanes products = all_32(0);
        Lanes words = all_32(0);
        const auto add_two = [&](const u8* from, Lanes& keys) {
            const Lanes two = load(from);
            words = add_64(words, two);
            products = add_64(products, product_of_halves_64(flipped(two, keys)));
            keys = add_64(keys, of_64(golden_ratio * 4, golden_ratio * 4));
        };
        for (const u8* const end = at + blocks * 32; at != end; at += 32) {
            add_two(at, first_keys);
            add_two(at + 16, second_keys);
        }
        key_ += golden_ratio * 4 * blocks;
        products_ += total_of(products);
        words_ += total_of(words);
        return at;
    }

    static u64 total_of(simd::Lanes lanes) {
        u64 halves[2];
        simd::store(halves, lanes);
        return halves[0] + halves[1];
    }
#endif

    u64 key_ = golden_ratio;
    u64 products_ = 0;
    u64 words_ = 0;
    u64 tables_ = 0;
};

}  // namespace thwack::detail

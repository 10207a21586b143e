#pragma once

// Values as text, with no heap.

#include "../math/amount.hpp"
#include "../math/color.hpp"
#include "../math/time.hpp"
#include "spelling.hpp"

namespace thwack::detail {

/// Whether a byte of UTF-8 is the second or a later one of its character.
constexpr bool is_mid_character(char byte) { return static_cast<u8>(byte) >> 6 == 2; }

/// Writes text that ends in a zero into `Letters`: an array of its own, or a pointer to the caller's. What does not fit
/// is cut between characters, and ends in "...".
template <class Letters>
class TextWriter {
public:
    /// With no array of its own, it writes nothing.
    constexpr TextWriter() = default;
    constexpr TextWriter(char* buffer, std::size_t size)
        : letters_{buffer}, room_{static_cast<u32>(lesser<std::size_t>(size, UINT32_MAX))} {
        if (size > 0) { *buffer = '\0'; }
    }

    [[nodiscard]] constexpr const char* c_str() const { return letters_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }

    THWACK_DETAIL_SHARED TextWriter& operator<<(char letter) {
        if (size_ + 1 >= room_) { return cut(); }
        letters_[size_++] = letter;
        letters_[size_] = '\0';
        return *this;
    }
    THWACK_DETAIL_SHARED TextWriter& operator<<(Word text) {
        for (const char letter : text) { *this << letter; }
        return *this;
    }
    THWACK_DETAIL_SHARED TextWriter& operator<<(const char* text) { return *this << Word{text}; }
    constexpr TextWriter& operator<<(Integer auto number) { return decimal(widen(number), 1); }
    template <class Part>
        requires requires(const Part& part, TextWriter& out) { part.write(out); }
    constexpr TextWriter& operator<<(const Part& part) {
        part.write(*this);
        return *this;
    }

    THWACK_DETAIL_SHARED TextWriter& digits(u64 value, u64 base = 10, int at_least = 1) {
        char reversed[64] = {};
        int count = 0;
        for (; value > 0 || count < at_least; value /= base) { reversed[count++] = "0123456789ABCDEF"[value % base]; }
        while (count > 0) { *this << reversed[--count]; }
        return *this;
    }

    /// The shortest decimal of value / scale that `parse_decimal` reads back as `value`. `scale` is under 2^30.
    THWACK_DETAIL_SHARED TextWriter& decimal(i64 value, i64 scale) {
        if (value < 0) { *this << '-'; }
        digits(magnitude(value) / static_cast<u64>(scale));
        const auto rest = static_cast<i64>(magnitude(value) % static_cast<u64>(scale));
        i64 power = 10;
        for (int places = 1; rest != 0; ++places, power *= 10) {
            const i64 shown = round_div(rest * power, scale);
            if (round_div(shown * scale, power) == rest) {
                return (*this << '.').digits(static_cast<u64>(shown), 10, places);
            }
        }
        return *this;
    }

private:
    constexpr TextWriter& cut() {
        if (room_ > 3) {
            for (size_ -= 3; size_ > 0 && is_mid_character(letters_[size_]);) { --size_; }
            for (int dot = 0; dot < 3; ++dot) { letters_[size_++] = '.'; }
            letters_[size_] = '\0';
        }
        room_ = 0;
        return *this;
    }

    Letters letters_ = {};
    u32 room_ = std::extent_v<Letters>;  // With the zero.
    u32 size_ = 0;
};

/// A short string.
using Text = TextWriter<char[128]>;
/// Text in the caller's bytes.
using Message = TextWriter<char*>;

/// As a tuning file writes it: "4 frames", "80 ms", "2 s" or "endless".
constexpr Text text_of(Duration duration) {
    const i64 flicks = duration.flicks();
    Text text;
    if (duration == endless) { return text << "endless"; }
    if (flicks % flicks_per_second == 0) { return text.decimal(flicks, flicks_per_second) << " s"; }
    if (flicks % flicks_per_frame == 0 && flicks % flicks_per_ms != 0) {
        return text.decimal(flicks, flicks_per_frame) << " frames";
    }
    return text.decimal(flicks, flicks_per_ms) << " ms";
}
constexpr Text text_of(Fix value) { return Text{}.decimal(value.raw(), 65536); }
constexpr Text text_of(Color color) { return (Text{} << '#').digits(color.rgba(), 16, 8); }
constexpr Text text_of(const Amount& amount) {
    if (!amount.given()) { return Text{} << "none"; }
    const bool is_negative = amount.whole() < 0;
    const Amount size = is_negative ? Amount::from_parts(-amount.whole(), -amount.fraction().raw()) : amount;
    // The fraction's text begins with a 0, which the whole part replaces.
    return (Text{} << (is_negative ? "-" : "")).decimal(size.whole(), 1) << text_of(size.fraction()).c_str() + 1;
}

/// Its name, or its number if it has none.
template <Spelled T>
constexpr Text text_of(T value) {
    const Word name = spelling_in(names_of(Tag<T>{}), static_cast<u64>(value));
    return name.empty() ? Text{} << static_cast<u32>(value) : Text{} << name;
}

}  // namespace thwack::detail

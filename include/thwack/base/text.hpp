#pragma once

// Values as text, with no heap.

#include "../math/amount.hpp"
#include "../schema/walk.hpp"

namespace thwack::detail {

/// A short string with no heap. What does not fit is cut, and ends in "...".
class Text {
public:
    [[nodiscard]] constexpr const char* c_str() const { return letters_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }

    constexpr Text& operator<<(char letter) {
        if (size_ < room) {
            letters_[size_++] = letter;
        } else {
            letters_[room - 1] = letters_[room - 2] = letters_[room - 3] = '.';
        }
        return *this;
    }
    constexpr Text& operator<<(Spelling name) {
        for (std::size_t i = 0; i < name.size; ++i) { *this << name.text[i]; }
        return *this;
    }
    constexpr Text& operator<<(const char* text) {
        return *this << Spelling{text, static_cast<std::size_t>(text_end(text) - text)};
    }

    constexpr Text& digits(u64 value, u64 base = 10, int at_least = 1) {
        char reversed[64] = {};
        int count = 0;
        for (; value > 0 || count < at_least; value /= base) { reversed[count++] = "0123456789ABCDEF"[value % base]; }
        while (count > 0) { *this << reversed[--count]; }
        return *this;
    }

    /// The shortest decimal of value / scale that `parse_decimal` reads back as `value`. `scale` is under 2^30.
    constexpr Text& decimal(i64 value, i64 scale) {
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
    static constexpr std::size_t room = 127;

    char letters_[room + 1] = {};
    std::size_t size_ = 0;
};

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
constexpr Text text_of(Time time) { return text_of(time.since_start()); }
constexpr Text text_of(Fix value) { return Text{}.decimal(value.raw(), 65536); }
constexpr Text text_of(Color color) { return (Text{} << '#').digits(color.rgba(), 16, 8); }
constexpr Text text_of(Id id) { return Text{}.digits(id.value); }
constexpr Text text_of(OptionalId id) { return id.given ? text_of(id.id()) : Text{} << "none"; }
constexpr Text text_of(const Amount& amount) {
    if (!amount.given()) { return Text{} << "none"; }
    const bool is_negative = amount.whole() < 0;
    const Amount size = is_negative ? Amount::from_parts(-amount.whole(), -amount.fraction().raw()) : amount;
    // The fraction's text begins with a 0, which the whole part replaces.
    return (Text{} << (is_negative ? "-" : "")).decimal(size.whole(), 1) << text_of(size.fraction()).c_str() + 1;
}

template <class T>
    requires std::is_arithmetic_v<T> || std::is_enum_v<T>
constexpr Text text_of(T value) {
    if constexpr (std::same_as<T, bool>) {
        return Text{} << (value ? "true" : "false");
    } else if constexpr (Spelled<T>) {
        return spelling_of(value).size > 0 ? Text{} << spelling_of(value) : text_of(static_cast<u32>(value));
    } else if constexpr (std::is_enum_v<T>) {
        return text_of(static_cast<std::underlying_type_t<T>>(value));
    } else if constexpr (std::floating_point<T>) {
        // A desync in a float is usually in its last bit, so the bits go with the rough value.
        const auto wide = static_cast<double>(value);
        return (text_of(Fix::from_double(wide)) << " (double 0x").digits(std::bit_cast<u64>(wide), 16, 16) << ')';
    } else if constexpr (std::same_as<T, char>) {
        return Text{}.digits(static_cast<u8>(value));  // Whether it has a sign differs between platforms.
    } else if constexpr (std::is_signed_v<T>) {
        return Text{}.decimal(value, 1);
    } else {
        return Text{}.digits(value);
    }
}

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T> || std::same_as<T, Fix> || std::same_as<T, Duration> ||
                 std::same_as<T, Time> || std::same_as<T, Color> || std::same_as<T, Id> ||
                 std::same_as<T, OptionalId> || std::same_as<T, Amount>;

}  // namespace thwack::detail

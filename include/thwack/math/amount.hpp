#pragma once

// Damage or score, which may be far too large for a Fix.

#include "fix.hpp"

namespace thwack {

/// A 64-bit whole number with a `Fix`'s 16 bits of fraction. It is absent unless it is given, and then reads as 0.
class Amount {
public:
    /// Absent.
    constexpr Amount() = default;
    ///@{
    /// Given, even if it is 0. One past 2^63 - 1 saturates.
    template <detail::Integer T>
    constexpr Amount(T number) : whole_{detail::widen(number)}, given_{true} {}
    constexpr Amount(Fix number) : Amount{from_parts(0, number.raw())} {}
    ///@}
    /// Only a constant, as for a `Fix`. For any other float call `from_double`, outside the simulation.
    template <std::floating_point T>
    consteval Amount(T constant) : Amount{from_double(static_cast<double>(constant))} {
        if (!(constant > -0x1p63 && constant < 0x1p63)) {
            detail::refuse_at_compile_time("this is too large for an Amount");
        }
    }

    /// A whole number, plus any number of steps of 1/65,536. It saturates.
    [[nodiscard]] static constexpr Amount from_parts(std::int64_t number, std::int64_t steps) {
        Amount sum{detail::saturating_add(detail::widen(number), steps >> 16)};
        sum.fraction_ = static_cast<std::uint16_t>(steps);
        return sum;
    }

    /// Rounds and saturates, and turns NaN into 0. It reads the bits, so -ffast-math cannot change the result.
    [[nodiscard]] static constexpr Amount from_double(double value) {
        const auto bits = std::bit_cast<std::uint64_t>(value);
        const auto exponent = static_cast<int>((bits >> 52) & 0x7FF);
        const auto mantissa = static_cast<std::int64_t>(bits & ((std::uint64_t{1} << 52) - 1));
        const std::int64_t sign = (bits >> 63) != 0 ? -1 : 1;
        const std::int64_t digits = sign * (mantissa | (std::int64_t{1} << 52));
        const int point = 1075 - exponent;  // How many of the digits are fraction.
        if (point > 70 || (exponent == 0x7FF && mantissa != 0)) { return 0; }
        if (point > 16) { return from_parts(0, detail::round_shift(digits, point - 16)); }
        if (point >= 0) { return from_parts(digits >> point, (digits & ((1 << point) - 1)) << (16 - point)); }
        return point < -10 ? sign * INT64_MAX : digits * (1 << -point);
    }

    /// False when it is absent.
    [[nodiscard]] constexpr bool given() const { return given_; }
    /// Rounded down, so -0.25 gives -1.
    [[nodiscard]] constexpr std::int64_t whole() const { return detail::widen(whole_); }
    /// What it has beyond `whole()`, from 0 up to 1.
    [[nodiscard]] constexpr Fix fraction() const { return Fix::from_raw(fraction_); }

    /// Exact up to 2^37, and for a whole number up to 2^53.
    [[nodiscard]] constexpr double to_double() const { return static_cast<double>(whole_) + fraction_ / 65536.0; }
    /// For drawing. A float holds only seven digits, so print `to_int()`.
    [[nodiscard]] constexpr float to_float() const { return static_cast<float>(to_double()); }
    /// The nearest whole number, with ties away from zero.
    [[nodiscard]] constexpr std::int64_t to_int() const {
        return detail::saturating_add(whole(), fraction_ >= (whole_ < 0 ? 0x8001 : 0x8000) ? 1 : 0);
    }
    /// It saturates at 32,767.99998.
    [[nodiscard]] constexpr Fix to_fix() const {
        return Fix::from_raw(detail::bounded<detail::i64>(whole_, INT32_MIN, INT32_MAX) * 65536 + fraction_);
    }

    /// An absent one differs from a given 0.
    friend constexpr bool operator==(const Amount&, const Amount&) = default;
    /// With a number it goes by value, and an absent one is 0. `given` tells them apart.
    template <class Number>
        requires detail::Integer<Number> || std::same_as<Number, Fix>
    friend constexpr bool operator==(const Amount& amount, Number number) {
        return (amount <=> Amount{number}) == 0;
    }
    /// By value, with an absent one as 0.
    friend constexpr std::weak_ordering operator<=>(const Amount& a, const Amount& b) {
        return a.whole_ != b.whole_ ? a.whole_ <=> b.whole_ : a.fraction_ <=> b.fraction_;
    }
    static constexpr void fields(auto&& field) {
        field("whole", &Amount::whole_);
        field("fraction", &Amount::fraction_);
        field("given", &Amount::given_);
    }

private:
    /// It also makes the walks over `fields` take an amount as one value.
    friend constexpr detail::u64 whole_digest(const Amount& amount) {
        return std::rotl(static_cast<detail::u64>(amount.whole_), 17) ^
               (amount.fraction_ * 2U + (amount.given_ ? 1U : 0U));
    }

    std::int64_t whole_ = 0;
    std::uint16_t fraction_ = 0;
    bool given_ = false;
    std::uint8_t unused_[5] = {};
};

}  // namespace thwack

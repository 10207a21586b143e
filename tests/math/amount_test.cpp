#include "../support.hpp"

static_assert(std::has_unique_object_representations_v<Amount> && sizeof(Amount) == 16 && !HasFields<Amount>);
static_assert(!std::is_convertible_v<Amount, Fix> && !std::is_convertible_v<bool, Amount>);

TEST_CASE("an amount is absent unless it is given, and then reads as 0") {
    static_assert(!Amount{}.given() && Amount{0}.given() && Amount{0_fx}.given() && Amount{0.0}.given());
    static_assert(Amount{} != Amount{0} && Amount{} == 0 && Amount{} != 1_fx && Amount{} <= 0 && Amount{} >= 0 &&
                  Amount{}.to_int() == 0);
}

TEST_CASE("an amount is the same from an integer, a Fix or a constant, and compares by value") {
    static_assert(Amount{12} == 12_fx && Amount{-2.25} == -2.25_fx && Amount{5e9} == 5'000'000'000);
    static_assert(Amount{50'000.5} > 50'000 && Amount{50'000} > Fix::highest() && -1 < Amount{-0.5});
    static_assert(Amount{UINT64_MAX} == INT64_MAX && Amount{INT64_MIN} == -INT64_MAX);
}

TEST_CASE("an amount rounds away from zero, and saturates as a Fix") {
    static_assert(Amount{2.5}.to_int() == 3 && Amount{-2.5}.to_int() == -3 && Amount{-2.25}.to_int() == -2);
    static_assert(Amount{50'000}.to_fix() == Fix::highest() && Amount{-INT64_MAX}.to_fix() == Fix::lowest());
    for (const Fix value : edge_values) { CHECK(Amount{value}.to_fix() == value); }
}

TEST_CASE("a double of any size becomes the nearest amount") {
    Rng rng{4};
    for (int i = 0; i < 20000; ++i) {
        const double digits = std::ldexp(static_cast<std::int32_t>(rng.next()), -31) + std::ldexp(rng.next(), -63);
        const double value = std::ldexp(digits, static_cast<int>(rng.below(93)) - 30);
        REQUIRE(Amount::from_double(value).to_double() == std::round(value * 65536) / 65536);
    }
    CHECK(Amount::from_double(0x1p53 - 1).to_int() == 9'007'199'254'740'991);
    CHECK(Amount::from_double(0x1p63) == INT64_MAX);
    CHECK(Amount::from_double(-HUGE_VAL) == -INT64_MAX);
    CHECK(Amount::from_double(std::nan("")) == Amount{0});
}

TEST_CASE("an amount prints as it is written") {
    constexpr Amount amounts[] = {50'000, 12.5, {}, 0, -0.1, -70'000.25, -INT64_MAX};
    std::string text;
    for (const Amount& amount : amounts) { text += fmt::format("{} ", amount); }
    CHECK(text == "50000 12.5 none 0 -0.1 -70000.25 -9223372036854775807 ");
}

#include "../support.hpp"

// From imneme/pcg-c, test-high/expected/check-pcg32.out, round 1 (MIT OR Apache-2.0).
TEST_CASE("the generator gives PCG32's published draws") {
    Rng rng{42, 54};
    for (const std::uint32_t word : {2707161783U, 2068313097U, 3122475824U, 2211639955U, 3215226955U, 3421331566U}) {
        CHECK(rng.next() == word);
    }
    for (const char coin : std::string{"11000101110100011111000111010101001000111111000011000001000000010"}) {
        CHECK('0' + static_cast<int>(rng.below(2)) == coin);
    }
    for (const char die : std::string{"230011213213224120204030453551522"}) {
        CHECK('0' + static_cast<int>(rng.below(6)) == die);
    }
}

TEST_CASE("a bounded draw has no bias, and an empty range draws nothing") {
    Rng rng{9};
    int low = 0;
    for (int i = 0; i < 30000; ++i) { low += rng.below(0xC0000000) < 0x40000000 ? 1 : 0; }
    CHECK(std::abs(low - 10000) < 400);  // A plain remainder would give 15,000.
    const Rng before = rng;
    CHECK(rng.below(0) == 0);
    CHECK(rng.between(2_fx, 1_fx) == 2_fx);
    CHECK(rng == before);
}

TEST_CASE("noise is bounded, smooth and at its frequency, after 30 days as at the start") {
    for (const Duration start : {0_s, Duration::seconds(30 * 86400)}) {
        int crossings = 0;
        Fix last = noise(7, at(start), 10_fx);
        for (int ms = 1; ms <= 10000; ++ms) {
            const Fix value = noise(7, at(start + Duration::ms(ms)), 10_fx);
            REQUIRE(abs(value) <= 1_fx);
            REQUIRE(abs(value - last) <= 0.061_fx);  // A swing of 2 in 50 ms, times smoothstep's slope of 1.5.
            crossings += (value < 0_fx) != (last < 0_fx) ? 1 : 0;
            last = value;
        }
        CHECK(crossings == 200);
    }
    CHECK(noise(1, at(1_s), 10_fx) != noise(2, at(1_s), 10_fx));
}

#include <chrono>

#include "../support.hpp"

namespace {

int chosen(Fix /*amount*/) { return 1; }
int chosen(double /*amount*/) { return 2; }

}  // namespace

TEST_CASE("a whole number, and a float that is a constant, stand for a Fix") {
    static_assert(Shake{.amplitude = 4} == Shake{.amplitude = 4_fx});
    static_assert(Shake{.amplitude = 0.1, .axes = {1, 0.25F}} == Shake{.amplitude = 0.1_fx, .axes = {1_fx, 0.25_fx}});
    static_assert(1 - 0.25_fx == 0.75 && 0.5 * 3_fx == 1.5 && 1 / 4_fx == 0.25 && 2_fx > 1 && 1_s * 0.5 == 500_ms);
    for (const int damage : {-40000, -7, 0, 12, 32767, 40000}) {
        CHECK(error(Event{.strength = damage}.strength, std::clamp(damage, -32768, 32768)) <= lsb);
    }
    static_assert(!std::is_convertible_v<bool, Fix> && !std::is_convertible_v<Ease, Fix>);
    // A game's own overload for a built-in number still wins.
    CHECK(chosen(3) == 2);
    CHECK(chosen(3_fx) == 1);
}

TEST_CASE("a whole number that is too large for a Fix still multiplies and divides one") {
    Fix small = 0.125;
    CHECK((small *= 100'000) == 12'500);
    CHECK((small /= 100'000) == 0.125_fx);
    CHECK(100'000 / 8_fx == 12'500);
    CHECK(INT64_MIN / 8_fx == Fix::lowest());
    CHECK(1 / 0_fx == Fix::highest());
}

TEST_CASE("a std::chrono duration stands for a Duration") {
    using namespace std::chrono_literals;
    static_assert(Duration{80ms} == 80_ms && Duration{2s} == 2_s && Duration{1min} == 60_s &&
                  Duration{-1500us} == -1.5_ms);
    static_assert(Duration{0.25s} == 250_ms && Duration{16.5ms} == 16.5_ms);
    static_assert(Duration{std::chrono::duration<int, std::ratio<1, 60>>{4}} == 4_frames);
    static_assert(Duration{std::chrono::hours::max()} == endless && Duration{std::chrono::seconds::min()} == -endless);
    static_assert(Flash{.duration = 100ms} == Flash{.duration = 100_ms});
    Rng rng{1};
    for (int i = 0; i < 1000; ++i) {
        const std::chrono::nanoseconds time{std::int64_t{rng.next()} * 1000 + rng.below(1000)};
        CHECK(std::abs(static_cast<double>(Duration{time}.flicks()) - static_cast<double>(time.count()) * 0.7056) <=
              0.501);
    }
}

TEST_CASE("six hex digits make an opaque colour") { static_assert(Color::rgb(0xFF8800) == Color{0xFF8800FF}); }

TEST_CASE("a colour may be text, a literal that cannot have had six digits, or any variable") {
    struct Paint {
        Color text = "#00ff0080";
        Color small = 0x00000080;
        Color large = 0x7F0000FF;
    };
    static_assert(Color{"#FF8800"}.rgba() == 0xFF8800FF && Color{"#09afAF10"}.rgba() == 0x09AFAF10);
    CHECK(Paint{}.text.rgba() == 0x00FF0080);
    CHECK(Paint{}.small.rgba() == 0x80);
    CHECK(Paint{}.large.rgba() == 0x7F0000FF);
    static_assert(Color{0} == Color{} && Color{0xFF}.a == 255 && Color{0x01000000}.r == 1);
    static constexpr std::uint32_t green = 0x00FF00FF;
    static_assert(Color{green} == Color{"#00FF00"} && Color::from_rgba(0x00FF00FF) == Color{"#00FF00"});
    for (const std::uint32_t blue : {1U, 255U}) { CHECK(Color{blue << 8 | 0xFF}.b == blue); }
}

TEST_CASE("the nearest angle is the same one, within half a turn of the other") {
    static_assert(nearest_angle(355, 5, 360) == -5 && nearest_angle(360, 0, 360) == 0 && nearest_angle(7, 0, 0) == 7);
    Rng rng{2};
    for (int i = 0; i < 1000; ++i) {
        const Fix angle = rng.between(-50, 50);
        const Fix other = rng.between(-50, 50);
        const double expected = other.to_double() + std::remainder((angle - other).to_double(), tau);
        CHECK(error(nearest_angle(angle, other), expected) < 8 * lsb);
    }
}

TEST_CASE("an integer that scales a vector counts in full") {
    CHECK(Vec2{25000, -12500} / 100000 == Vec2{0.25, -0.125});
    Vec3 small{0.25, 0, -0.125};
    CHECK(100000 * small == Vec3{25000, 0, -12500});
    small *= 100000;
    CHECK(small == Vec3{25000, 0, -12500});
}

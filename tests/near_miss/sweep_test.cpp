#include "../support.hpp"

#ifdef __SIZEOF_INT128__
namespace {

using Big = __int128_t;

/// The sign of a * b - c * d for values from 0 to 2^100, by continued fractions, so no product is formed.
int compare_products(Big a, Big b, Big c, Big d) {
    if (a == 0 || b == 0 || c == 0 || d == 0) {
        return static_cast<int>(a != 0 && b != 0) - static_cast<int>(c != 0 && d != 0);
    }
    if (a / d != c / b) { return a / d < c / b ? -1 : 1; }
    // (a % d) / d against (c % b) / b, turned over.
    return compare_products(b, a % d, d, c % b);
}

/// The sign of (least distance - radius).
int compare_gap(const Ship& ship, const Shot& shot, Big radius) {
    const Big px = Big{shot.from.x.raw()} - ship.from.x.raw();
    const Big py = Big{shot.from.y.raw()} - ship.from.y.raw();
    const Big qx = Big{shot.to.x.raw()} - ship.to.x.raw();
    const Big qy = Big{shot.to.y.raw()} - ship.to.y.raw();
    const Big dx = qx - px;
    const Big dy = qy - py;
    if (px * dx + py * dy < 0 && qx * dx + qy * dy > 0) {
        const Big area = std::max(px * dy - py * dx, py * dx - px * dy);
        return compare_products(area, area, radius * radius, dx * dx + dy * dy);
    }
    return compare_products(std::min(px * px + py * py, qx * qx + qy * qy), 1, radius, radius);
}

/// The least radius that the path reaches, so that a case can sit right on an edge of the band.
std::int64_t least_radius(const Ship& ship, const Shot& shot) {
    std::int64_t below = -1;
    for (std::int64_t step = std::int64_t{1} << 33; step > 0; step /= 2) {
        below += compare_gap(ship, shot, below + step) > 0 ? step : 0;
    }
    return below + 1;
}

}  // namespace

TEST_CASE("the swept test equals a wide-integer model on a million cases over the whole range") {
    Rng rng{12};
    constexpr Bundle nothing;
    using Small = BasicState<capacities::none.with(&Capacity::shots, 1)>;
    int paid = 0;
    int wrong = 0;
    for (int i = 0; i < 1000000; ++i) {
        const std::uint32_t shift = i % 3 == 0 ? 0 : rng.below(31);
        const auto number = [&] { return Fix::from_raw(static_cast<std::int32_t>(rng.next()) >> shift); };
        const Ship ship{.from = {number(), number()}, .to = {number(), number()}};
        const Shot shot{
            .from = {number(), number()}, .to = {number(), number()}, .radius = i % 2 == 0 ? 0_fx : number()};
        const std::int64_t radius = std::max(shot.radius.raw(), 0);
        NearMissSettings band{.inner = abs(number()) / 2, .outer = abs(number()), .pay = Pay::on_entry};
        if (i % 16 < 2) {
            (i % 32 < 2 ? band.inner : band.outer) =
                abs(Fix::from_raw(least_radius(ship, shot) - radius - rng.below(2)));
        }
        Small feel{{.near_miss = band}};
        const bool expected = compare_gap(ship, shot, band.inner.raw() + radius) >= 0 &&
                              compare_gap(ship, shot, band.outer.raw() + radius) <= 0;
        paid += expected ? 1 : 0;
        // Among friendly shots, so that it goes through the filter for four as well as the one for one.
        constexpr Shot idle{.from = {Fix::lowest()}, .to = {Fix::lowest()}, .hostile = false};
        Shot pool[] = {idle, idle, idle, idle, idle};
        pool[i % 5] = shot;
        wrong += (feel.near_miss(ship, pool, {}, {}, nothing) == 1) == expected ? 0 : 1;
    }
    CHECK(wrong == 0);
    CHECK(paid > 100000);
}
#endif

TEST_CASE("the vector prefilter equals the portable one") {
    Rng rng{13};
    int passed = 0;
    int wrong = 0;
    for (int i = 0; i < 500000; ++i) {
        const auto point = [&rng] { return Vec2{any_fix(rng), any_fix(rng)}; };
        const detail::Sieve sieve{{.from = point(), .to = point()}, any_fix(rng)};
        // One shot of the four takes any place and size, and the others lie together.
        const Vec2 crowd = point();
        const Shot other{.from = crowd, .to = crowd};
        Shot shots[] = {other, other, other, other};
        shots[i % 4] = {.from = point(), .to = point(), .radius = any_fix(rng)};
        const bool passes = sieve.any_passes(shots[0], shots[1], shots[2], shots[3]);
        passed += passes ? 1 : 0;
        wrong += passes == sieve.any_passes_portable(shots[0], shots[1], shots[2], shots[3]) ? 0 : 1;
    }
    CHECK(wrong == 0);
    CHECK(passed > 10000);
    CHECK(passed < 490000);
}

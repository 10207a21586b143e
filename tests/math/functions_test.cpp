#include "../support.hpp"

static_assert(sqrt(9_fx) == 3_fx && sin(0_fx) == 0_fx && cos(0_fx) == 1_fx && exp2(3_fx) == 8_fx &&
              atan2(0_fx, -1_fx) == pi);

namespace {
/// The worst error in LSB over every small input and a stride through the rest. THWACK_EXHAUSTIVE takes them all.
double worst_error(std::int64_t first, auto error_at) {
    const std::int64_t stride = std::getenv("THWACK_EXHAUSTIVE") != nullptr ? 1 : 9973;
    double worst = error_at(Fix::highest());
    for (std::int64_t raw = first; raw <= INT32_MAX; raw += std::abs(raw) < 500000 ? 1 : stride) {
        worst = std::max(worst, error_at(Fix::from_raw(raw)));
    }
    return worst / lsb;
}
}  // namespace

TEST_CASE("sin and cos are within 1 LSB everywhere") {
    CHECK(worst_error(-INT32_MAX, [](Fix x) { return error(sin(x), std::sin(x.to_double())); }) <= 1);
    CHECK(worst_error(-INT32_MAX, [](Fix x) { return error(cos(x), std::cos(x.to_double())); }) <= 1);
    CHECK(worst_error(0, [](Fix x) { return sin(-x) == -sin(x) && cos(-x) == cos(x) ? 0.0 : 1.0; }) == 0);
    CHECK(error(sin(30000_fx), std::sin(30000.0)) <= lsb);
}

TEST_CASE("sin is odd, and continuous across each multiple of a quarter turn") {
    for (int quarter = 0; quarter < 20000; quarter += 7) {
        const std::int64_t middle = Fix::from_double(quarter * tau / 4).raw();
        for (std::int64_t raw = middle - 3; raw < middle + 3; ++raw) {
            REQUIRE(abs(sin(Fix::from_raw(raw + 1)) - sin(Fix::from_raw(raw))).raw() <= 2);
            REQUIRE(sin(Fix::from_raw(-raw)) == -sin(Fix::from_raw(raw)));
        }
    }
}

TEST_CASE("sqrt is within 1 LSB everywhere, and exact on squares") {
    CHECK(worst_error(0, [](Fix x) { return error(sqrt(x), std::sqrt(x.to_double())); }) <= 1);
    for (int root = 0; root < 181 * 256; ++root) {
        REQUIRE(sqrt(Fix::from_raw(std::int64_t{root} * root)).raw() == root * 256);
    }
    CHECK(sqrt(-4_fx) == 0_fx);
}

TEST_CASE("exp2 is within 1 LSB or one part in 65,536") {
    CHECK(worst_error(-INT32_MAX, [](Fix x) {
              const double expected = std::min(std::exp2(x.to_double()), Fix::highest().to_double());
              return error(exp2(x), expected) / std::max(expected, 1.0);
          }) <= 1);
}

TEST_CASE("atan2 is within 1 LSB at every scale") {
    Rng rng{4};
    double worst = 0;
    const auto note = [&worst](Fix y, Fix x) {
        worst = std::max(worst, error(atan2(y, x), std::atan2(y.to_double(), x.to_double())));
    };
    for (int i = 0; i < 1000000; ++i) {
        const Fix y = any_fix(rng);
        note(y, any_fix(rng));
    }
    for (const Fix y : edge_values) {
        for (const Fix x : edge_values) { note(y, x); }
    }
    CHECK(worst <= lsb);
}

TEST_CASE("the integer root is the nearest one") {
    Rng rng{5};
    for (int i = 0; i < 100000; ++i) {
        const std::uint64_t root = std::max(rng.next() >> (i % 32), 1U);
        REQUIRE(detail::integer_root(root * root + root) == root);
        REQUIRE(detail::integer_root(root * root - root + 1) == root);
    }
    CHECK(detail::integer_root(UINT64_MAX) == std::uint64_t{1} << 32);
}

TEST_CASE("the tables hold what their comments say") {
    const auto holds = [](const auto& table, auto formula) {
        double i = 0;
        return std::all_of(std::begin(table), std::end(table),
                           [&](auto entry) { return entry == std::llround(formula(i++) * (1 << 30)); });
    };
    CHECK(holds(detail::sine_table.at, [](double i) { return std::sin(tau * i / 1024); }));
    CHECK(holds(detail::atan_table, [](double i) { return std::atan(i / 256); }));
    CHECK(holds(detail::exp2_table, [](double i) { return std::exp2(i / 256); }));
    CHECK(holds(detail::sqrt_table, [](double i) { return 2 * std::sqrt((128 + i) / 512); }));
}

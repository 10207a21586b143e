#include "../../random_bundles.hpp"

TEST_CASE("the 16-bit cosine is within 3e-4, and never longer than its size by more") {
    for (int angle = 0; angle < 65536; ++angle) {
        for (const int size : {13110, 32764}) {
            const auto result = static_cast<std::int16_t>(detail::scaled_cosine_16<detail::OneLane>(
                static_cast<std::uint16_t>(angle), static_cast<std::uint16_t>(size)));
            REQUIRE(std::abs(result / 16384.0 - std::cos(angle * tau / 65536) * size / 32768) < 3e-4);
        }
    }
}

#ifdef THWACK_DETAIL_LANES
TEST_CASE("eight lanes scatter particles as one does") {
    Rng rng{3};
    for (int round = 0; round < 400; ++round) {
        const std::uint64_t seed = std::uint64_t{rng.next()} << 32 | rng.next();
        const int spread = round % 4 == 0 ? 16384 : static_cast<int>(rng.below(16385));
        const std::uint32_t first = rng.below(512) * 128;
        detail::Throws one;
        detail::Throws eight;
        detail::scatter_flat<detail::OneLane>(seed, spread, first, 128, one);
        detail::scatter_flat<detail::EightLanes>(seed, spread, first, 128, eight);
        REQUIRE(std::ranges::equal(one.flat, eight.flat));
    }
}
#endif

TEST_CASE("a column of particles is the same filled at once as one at a time, up to the edge of the range") {
    Rng rng{4};
    for (int round = 0; round < 2000; ++round) {
        detail::Throws throws;
        for (auto* column : {+throws.flat, throws.flat + 20, +throws.deep}) {
            for (int i = 0; i < 20; ++i) {
                column[i] = static_cast<std::int16_t>(static_cast<int>(rng.below(32769)) - 16384);
            }
        }
        detail::Projection projection{.start = any_fix(rng).raw()};
        const auto way = [&rng] { return std::int64_t{rng.between(-1_fx, 1_fx).raw()}; };
        projection.aim({way(), way(), round % 2 == 0 ? 0 : way()}, any_fix(rng).raw());
        std::int32_t raw[20];
        float floats[20];
        projection.fill(throws, 20, raw);
        projection.fill(throws, 20, floats);
        for (std::uint32_t i = 0; i < 20; ++i) {
            REQUIRE(raw[i] == projection.of_one(throws, i));
            REQUIRE(floats[i] == Fix::from_raw(raw[i]).to_float());
        }
    }
}

TEST_CASE("a flat burst fills its ring evenly, with no tie between a particle's angle and its speed") {
    for (const Id key : {1, 2, 3}) {
        State feel;
        feel.play({.bursts = {{.count = 6400, .duration = 1_s, .speed = 100_fx}}}, {.key = key});
        int cells[16][4] = {};
        for (const Particle& particle : particles_of(View{feel})) {
            const double turn =
                std::atan2(particle.velocity.y.to_double(), particle.velocity.x.to_double()) / tau + 0.5;
            const double speed = (length(particle.velocity).to_double() - 40) / 60;
            ++cells[std::clamp(static_cast<int>(turn * 16), 0, 15)][std::clamp(static_cast<int>(speed * 4), 0, 3)];
        }
        double chi_squared = 0;
        for (const auto& ray : cells) {
            for (const int count : ray) { chi_squared += (count - 100) * (count - 100) / 100.0; }
        }
        CHECK(chi_squared < 104);  // One in a thousand, for 63 degrees of freedom.
    }
}

TEST_CASE("particles in arrays are those that come one at a time, as far as the shortest array goes") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        State feel{{.space = dice.pick({Space::plane, Space::volume})}};
        for (int i = 0; i < 4; ++i, feel.tick()) {
            feel.play(
                {.bursts =
                     {{.count = dice.pick({1, 7, 8, 129, 300}), .duration = 1_s, .spread = 1_fx, .gravity = 90_fx}}},
                {.at = {5_fx, 6_fx, dice.pick({0_fx, 7_fx})}, .direction = {1_fx, 2_fx, dice.pick({0_fx, 3_fx})}});
        }
        const View view{feel, 0.5_fx};
        const std::vector<Particle> all = particles_of(view);
        const auto room = dice.pick<std::size_t>({1, 9, 200, 2000});
        constexpr float untouched = -1e9F;
        std::vector<std::vector<float>> floats(7, std::vector(2001, untouched));
        std::vector<Color> colors(room);
        CHECK(view.particles({floats[0], floats[1], floats[2], floats[3], floats[4], floats[5], floats[6], colors}) ==
              all.size());
        const std::size_t written = std::min(room, all.size());
        for (std::size_t i = 0; i < written; ++i) {
            const Particle& one = all[i];
            const Fix parts[] = {one.at.x,       one.at.y,       one.at.z, one.velocity.x,
                                 one.velocity.y, one.velocity.z, one.size};
            for (std::size_t part = 0; part < 7; ++part) { REQUIRE(floats[part][i] == parts[part].to_float()); }
            REQUIRE(colors[i] == one.color);
        }
        for (const std::vector<float>& column : floats) { CHECK(column[written] == untouched); }
        CHECK(view.particles(ParticleArrays{}) == all.size());
    }
}

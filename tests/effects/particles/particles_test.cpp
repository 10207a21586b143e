#include "../../support.hpp"

TEST_CASE("particles follow the equations of gravity and drag") {
    for (const Fix drag : {0_fx, 0.001_fx, 0.1_fx, 6_fx}) {
        State feel;
        feel.play({.bursts = {{.count = 20, .duration = 2_s, .speed = 300_fx, .gravity = 500_fx, .drag = drag}}},
                  a_hit);
        const std::vector<Particle> born = particles_of(View{feel});
        run(feel, 30);
        const std::vector<Particle> later = particles_of(View{feel});
        REQUIRE(later.size() == 20);
        for (std::size_t i = 0; i < later.size(); ++i) {
            double y = 50;
            double v = born[i].velocity.y.to_double();
            for (int step = 0; step < 50000; ++step) {
                const double half = v + (500 - drag.to_double() * v) * 0.5e-5;
                y += half * 1e-5;
                v += (500 - drag.to_double() * half) * 1e-5;
            }
            CHECK(error(later[i].at.y, y) < 0.01);
            CHECK(error(later[i].velocity.y, v) < 0.01);
        }
    }
}

TEST_CASE("a burst is one record, and fills its fan or its cone") {
    for (const Space space : {Space::plane, Space::volume}) {
        State feel{{.space = space}};
        feel.play({.bursts = {{.count = 5000, .duration = 1_s, .speed = 100_fx, .spread = 0.5_fx}}},
                  {.direction = {0_fx, 3_fx}, .strength = 2_fx});
        CHECK(feel.used().bursts == 1);
        const std::vector<Particle> all = particles_of(View{feel});
        CHECK(all.size() == 10000);
        double widest = 0;
        Vec3 mean;
        Fix depth;
        for (const Particle& particle : all) {
            const Fix speed = length(particle.velocity);
            REQUIRE(speed > 39.9_fx);
            REQUIRE(speed < 100.1_fx);
            widest = std::max(widest, std::acos(std::min((particle.velocity.y / speed).to_double(), 1.0)));
            mean += particle.velocity / 10000_fx;
            depth = std::max(depth, particle.velocity.z);
        }
        CHECK(std::abs(widest - 0.5) < 0.005);
        CHECK(abs(mean.x) < 1_fx);
        CHECK((depth > 30_fx) == (space == Space::volume));
    }
}

TEST_CASE("colour and size change over a particle's life") {
    State feel;
    feel.play(
        {.bursts = {{.count = 1, .duration = 4_frames, .color = 0xC80000FF, .end_color = "#0000C8FF", .size = 8_fx}}});
    feel.tick();
    CHECK(particles_of(View{feel}).at(0).color == Color{0x960032FF});
    CHECK(particles_of(View{feel}).at(0).size == 6_fx);
    run(feel, 3);
    CHECK(particles_of(View{feel}).empty());
}

TEST_CASE("a mispredicted hit does not reshuffle later sparks") {
    State clean;
    State noisy;
    noisy.play(presets::explosion);
    noisy.rng().next();
    for (State* feel : {&clean, &noisy}) {
        run(*feel, 100);
        feel->play(presets::heavy_hit, a_hit);
    }
    CHECK(particles_of(View{clean, 1_fx}) == particles_of(View{noisy, 1_fx}));
}

TEST_CASE("a popup shows its amount, rises and fades") {
    State feel;
    feel.play({.popup = {.duration = 40_frames}}, {.at = {5_fx, 100_fx}, .amount = 17_fx});
    CHECK(popups_of(View{feel}).at(0) == PopupView{{5_fx, 100_fx}, 17_fx, 0, white, 1.5_fx});
    run(feel, 30);
    CHECK(popups_of(View{feel}).at(0) == PopupView{{5_fx, 68.5_fx}, 17_fx, 0, 0xFFFFFF80, 1_fx, 0, 0.75_fx});
}

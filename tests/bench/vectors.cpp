// The work that has vector code, for vectors.sh to build for other processors.

#include <thwack/thwack.hpp>

namespace {

using namespace thwack;

struct Bench {
    BasicState<Capacity{.bursts = 50}> feel;
    Shot shots[2000];
    float columns[5][10000] = {};
    Color colors[10000];
};

Bench& bench() {
    static constinit Bench shared;
    return shared;
}

}  // namespace

extern "C" {

void set_up() {
    Bench& b = bench();
    for (int i = 0; i < 50; ++i) {
        b.feel.play({.bursts = {{.count = 200, .duration = 1_s, .gravity = 500_fx, .drag = 3_fx}}}, {.key = i + 1});
    }
    b.feel.tick();
    for (int i = 0; Shot & shot : b.shots) {
        shot = {i, 1, {Fix{100 + i % 400}, Fix{i % 900}}, {Fix{100 + i % 400}, Fix{i % 900 + 3}}, 3_fx};
        ++i;
    }
}

/// 0 is particles, 1 is near misses and 2 is the checksum.
unsigned work(int kind, int times) {
    Bench& b = bench();
    std::uint64_t sum = 0;
    for (int i = 0; i < times; ++i) {
        if (kind == 0) {
            sum += View{b.feel, Fix{i % 8} / 8}.particles({.x = b.columns[0],
                                                           .y = b.columns[1],
                                                           .velocity_x = b.columns[2],
                                                           .velocity_y = b.columns[3],
                                                           .size = b.columns[4],
                                                           .color = b.colors});
        } else if (kind == 1) {
            sum += static_cast<std::uint64_t>(b.feel.near_miss({.from = {Fix{i % 8}}}, b.shots));
        } else {
            sum += checksum(b.feel) + b.feel.rng().next();
        }
    }
    return static_cast<unsigned>(sum);
}
}

#ifndef __wasm__
/// vectors KIND TIMES, each one digit.
int main(int /*argc*/, char** argv) {
    set_up();
    return work(*argv[1] - '0', *argv[2] - '0') == 1 ? 1 : 0;
}
#endif

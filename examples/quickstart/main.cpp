#include <thwack/interop/fmt.hpp>
#include <thwack/thwack.hpp>

namespace tw = thwack;
using namespace tw::literals;

int main() {
    static tw::State feel{{.seed = 7}};      // Static, since these are too large for a small stack.
    static const tw::State snapshot = feel;  // A snapshot is a copy.

    const auto step = [] {
        feel.tick();
        if (feel.tick_count() == 1) {  // Fighter 1 hits fighter 2, to the right.
            feel.play(tw::presets::heavy_hit, {.source = 1, .target = 2, .direction = {1_fx, 0_fx}});
        }
    };

    static tw::Presenter shown;  // It gives each effect once, however late or often its tick is simulated.
    for (int i = 0; i < 12; ++i) {
        step();
        const tw::Frame frame = shown.update(feel);
        fmt::print("paused {:5}  camera x {:5.1f}  knockback {:4.1f}  flash {}\n", feel.paused(),
                   frame.camera().offset.x, frame.actor(2).offset.x, frame.actor(2).flash);
    }

    const auto first_run = tw::checksum(feel);
    feel = snapshot;  // Roll back, and simulate the same steps again.
    for (int i = 0; i < 12; ++i) { step(); }
    fmt::print("same bits after rollback: {}\n", tw::checksum(feel) == first_run);
    return std::fflush(stdout) == 0 ? 0 : 1;
}

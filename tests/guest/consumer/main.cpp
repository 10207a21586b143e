#include <thwack/thwack.hpp>

int main() {
    thwack::State feel;
    feel.play(thwack::presets::heavy_hit);
    feel.tick();
    return feel.paused() ? 0 : 1;
}

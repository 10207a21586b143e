// What the benchmark compiles: all that a source file of an online game does with a state.

#include <thwack/thwack.hpp>

namespace tw = thwack;

std::uint64_t step(tw::State& feel, const tw::Event& event) {
    feel.tick();
    feel.play(tw::presets::heavy_hit, event);
    return tw::gameplay_checksum(feel);
}

tw::Fix draw(tw::Presenter& shown, const tw::State& feel, tw::Fix alpha) {
    const tw::Frame frame = shown.update(feel, tw::Window{8}, alpha);
    tw::Fix sum = frame.camera().offset.x + frame.actor(2).offset.x;
    frame.particles([&sum](const tw::Particle& particle) { sum += particle.at.x; });
    for (const tw::CueEvent& event : frame.cues()) { sum += event.cue.volume; }
    for (const tw::RumbleEvent& event : frame.rumbles()) { sum += event.motors.low; }
    return sum;
}

bool join(const tw::State& host, tw::State& guest, std::span<std::byte> buffer) {
    return tw::fingerprint(host, tw::presets::heavy_hit) == tw::fingerprint(guest, tw::presets::heavy_hit) &&
           tw::load(guest, tw::save(host, buffer));
}

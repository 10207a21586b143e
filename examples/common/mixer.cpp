#include "mixer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace {

/// A sine that glides from one pitch to another, mixed with noise, and dies away.
struct Tone {
    tw::Id id;
    float from_hertz;
    float to_hertz;
    float seconds;
    float noise;
};

using tw::presets::Sfx;
constexpr Tone tones[] = {
    {Sfx::click, 1200, 900, 0.03F, 0.1F},       {Sfx::impact, 240, 60, 0.14F, 0.5F},
    {Sfx::voice, 320, 190, 0.16F, 0.1F},        {Sfx::surroundings, 90, 70, 0.4F, 0.8F},
    {Sfx::heavy_layer, 80, 35, 0.4F, 0.1F},     {Sfx::blast, 110, 30, 0.6F, 0.8F},
    {Sfx::roar, 70, 110, 0.7F, 0.5F},           {Sfx::stagger, 500, 80, 0.5F, 0.3F},
    {Sfx::thud, 110, 50, 0.1F, 0.2F},           {Sfx::swing, 700, 300, 0.08F, 0.95F},
    {Sfx::wind_up, 150, 420, 0.1F, 0.6F},       {Sfx::contact, 400, 120, 0.14F, 0.9F},
    {Sfx::whoosh, 300, 700, 0.15F, 0.9F},       {Sfx::scuff, 500, 400, 0.05F, 1},
    {Sfx::footstep, 160, 90, 0.04F, 0.5F},      {Sfx::pickup, 880, 1320, 0.12F, 0},
    {Sfx::hurt, 420, 110, 0.3F, 0.3F},          {Sfx::heal, 520, 1040, 0.35F, 0},
    {Sfx::sting, 440, 110, 1.2F, 0.05F},        {Sfx::close_call, 1760, 2200, 0.05F, 0},
    {Sfx::charge, 140, 140, 0.5F, 0.15F},       {Sfx::heartbeat, 75, 45, 0.16F, 0.05F},
    {Mixer::Own::block, 900, 700, 0.07F, 0.4F}, {Mixer::Own::knockout, 196, 98, 0.9F, 0},
    {Mixer::Own::shot, 1100, 600, 0.03F, 0.2F},
};

const Tone& tone_of(tw::Id id) {
    const Tone* found =
        std::find_if(std::begin(tones), std::end(tones), [id](const Tone& tone) { return tone.id == id; });
    return found == std::end(tones) ? tones[0] : *found;
}

}  // namespace

void Mixer::on_cue(const tw::CueEvent& event) {
    constexpr std::size_t most_voices = 48;
    if (event.phase == tw::CuePhase::start) {
        if (voices_.size() == most_voices) { voices_.erase(voices_.begin()); }
        voices_.push_back({event, static_cast<float>(event.offset.to_double())});
    }
    for (Voice& voice : voices_) {
        if (voice.event.handle == event.handle) {
            voice.event.cue = event.cue;
            voice.cancelled = event.phase == tw::CuePhase::cancel;
        }
    }
}

void Mixer::mix(std::span<float> samples) {
    constexpr float step = 1.0F / sample_rate;
    constexpr float cancel_seconds = 0.01F;
    std::fill(samples.begin(), samples.end(), 0.0F);
    for (Voice& voice : voices_) {
        const tw::Cue& cue = voice.event.cue;
        const Tone& tone = tone_of(cue.id);
        const float pitch = cue.pitch.to_float() * (1 + 0.07F * static_cast<float>(cue.variation + 2 * cue.surface));
        const float right = std::clamp(0.25F + 0.5F * cue.at.x.to_float() / width_, 0.0F, 1.0F);
        for (std::size_t i = 0; i + 1 < samples.size() && voice.gain > 0; i += 2, voice.time += step) {
            const float t = voice.event.loop ? 0.5F : std::min(voice.time / tone.seconds, 1.0F);
            voice.gain = t >= 1 ? 0 : voice.gain - (voice.cancelled ? step / cancel_seconds : 0);
            voice.phase = std::fmod(voice.phase + std::lerp(tone.from_hertz, tone.to_hertz, t) * pitch * step, 1.0F);
            voice.noise = std::lerp(voice.noise, hiss_.between(-2_fx, 2_fx).to_float(), 0.2F);
            const float wave =
                std::lerp(std::sin(voice.phase * 2 * std::numbers::pi_v<float>), voice.noise, tone.noise);
            const float value = wave * (1 - t) * (1 - t) * cue.volume.to_float() * std::max(voice.gain, 0.0F) * 1.3F;
            samples[i] += value * (1 - right);
            samples[i + 1] += value * right;
        }
    }
    for (float& sample : samples) { sample = std::tanh(sample); }
    std::erase_if(voices_, [](const Voice& voice) { return voice.gain <= 0; });
}

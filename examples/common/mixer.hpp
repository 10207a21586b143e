#pragma once

#include <span>
#include <vector>

#include "names.hpp"

/// A small synthesiser that a frame's cues drive. It knows nothing of SDL.
class Mixer {
public:
    static constexpr int sample_rate = 48000;

    /// The examples' own cues, beside the presets'.
    enum class Own : std::uint8_t { block = 1, knockout, shot };

    /// `width` is that of the world, for panning.
    explicit Mixer(float width) : width_{width} {}

    void on_cue(const tw::CueEvent& event);
    /// Left and right samples in turn.
    void mix(std::span<float> samples);

private:
    struct Voice {
        tw::CueEvent event;
        float time = 0;
        float phase = 0;
        float gain = 1;
        float noise = 0;
        bool cancelled = false;
    };

    float width_;
    tw::Rng hiss_;
    std::vector<Voice> voices_;
};

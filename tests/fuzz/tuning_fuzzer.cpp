// No text may crash the reader, and whatever it accepts must take edits in place.

#include <thwack/interop/toml.hpp>

#include "require.hpp"

using namespace thwack;

template <class T>
bool reads_back(const std::string& text) {
    T value;
    T again;
    return !detail::read_typed(text, value) ||
           (detail::read_typed(detail::text_of(value).c_str(), again) && again == value);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text{data, data + size};
    bool holds = reads_back<Duration>(text) && reads_back<Color>(text) && reads_back<Fix>(text);
    Tuning tuning;
    Tuning again;
    if (read_tuning(tuning, text)) {
        holds = holds && (text.empty() || write_tuning(tuning) == text);
        tuning.settings.trauma.decay = 0.5;
        for (auto& [name, bundle] : tuning.bundles) { bundle = name.size() % 2 == 0 ? presets::heavy_hit : Bundle{}; }
        for (auto& entry : tuning.tiers) { std::swap(entry.second.low, entry.second.high); }
        for (auto& entry : tuning.sequences) { std::swap(entry.second.beats[0], entry.second.beats[2]); }
        const std::string edited = write_tuning(tuning);
        holds = holds && (edited.size() > tuning_size_limit || (read_tuning(again, edited) && again == tuning));
    }
    require(holds);
    return 0;
}

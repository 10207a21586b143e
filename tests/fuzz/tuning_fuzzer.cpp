// No text may crash the reader, and whatever it accepts must come back the same from the writer.

#include <cstdlib>
#include <thwack/interop/toml.hpp>

using namespace thwack;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text{data, data + size};
    const std::optional<Duration> duration = detail::duration_from(text);
    const std::optional<Color> color = detail::color_from(text);
    const std::optional<Fix> number = detail::fix_from(text);
    bool holds = (!duration || detail::duration_from(detail::text_of(*duration).c_str()) == duration) &&
                 (!color || detail::color_from(detail::text_of(*color).c_str()) == color) &&
                 (!number || detail::fix_from(detail::text_of(*number).c_str()) == number);
    Tuning tuning;
    Tuning again;
    if (read_tuning(tuning, text)) { holds = holds && read_tuning(again, write_tuning(tuning)) && again == tuning; }
    if (!holds) { std::abort(); }
    return 0;
}

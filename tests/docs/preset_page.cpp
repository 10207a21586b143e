// Prints docs/presets.md from the presets themselves.

#include <string>
#include <thwack/interop/fmt.hpp>
#include <thwack/tuning/typed_value.hpp>
#include <vector>

using namespace thwack;

namespace {

constexpr const char* introduction = R"(# What each preset does

Every channel that is on in each of `tw::presets`, at a strength of 1. Those in **bold** are gameplay: they stop or slow a clock, so they
change a replay. The rest are cosmetic. No one has playtested these values, so take them as a place to start tuning from.

A time has the channel's rise and fall in it, and a frame is 1/60 s. [Channels and settings](fields.md) says what each channel is, and
[the header](../include/thwack/feedback/presets.hpp) has the other fields. `presets::hits` picks one of the first three by the amount.

[A program](../tests/docs/preset_page.cpp) writes this page from the presets, and a test keeps it current.

| preset | time | camera | actors | screen | particles and popups | sound and rumble |
|---|---|---|---|---|---|---|
)";

enum Column : std::uint8_t { on_time, on_camera, on_actors, on_screen, on_world, on_senses, column_count };

Column column_of(const detail::ChannelLine& line) {
    using detail::Owner;
    using detail::Response;
    if (line.response == Response::time) { return on_time; }
    if (line.response == Response::sound || line.response == Response::rumble) { return on_senses; }
    if (line.owner == Owner::cameras) { return on_camera; }
    if (line.owner == Owner::screen) { return on_screen; }
    return line.owner == Owner::world ? on_world : on_actors;
}

std::string name_of(Id sound) {
    std::string_view names = detail::sfx_names;
    for (auto id = detail::first_sfx; id < sound.value; ++id) { names.remove_prefix(names.find(' ') + 1); }
    return std::string{names.substr(0, names.find(' '))};
}

std::string size_text(const auto& channel) { return fmt::format(" {}", detail::shared_size_of(channel)); }
std::string size_text(const Pause& /*pause*/) { return ""; }
std::string size_text(const SlowMotion& slow) { return fmt::format(" to {} of the speed", slow.scale); }
std::string size_text(const Shake& shake) { return fmt::format(" {} px", shake.amplitude); }
std::string size_text(const Push& push) { return fmt::format(" {} px", push.distance); }
std::string size_text(const Pulse& pulse) { return fmt::format(" {}", pulse.amount); }
std::string size_text(const Flash& flash) { return fmt::format(" {}", flash.color); }
std::string size_text(const Pop& pop) { return fmt::format(" to {} × {}", pop.scale.x, pop.scale.y); }
std::string size_text(const Bounce& bounce) { return fmt::format(" {}", bounce.amount); }
std::string size_text(const Squash& squash) { return fmt::format(" {}", squash.amount); }
std::string size_text(const Afterimages& trail) { return fmt::format(" {} copies", trail.count); }
std::string size_text(const Burst& burst) { return fmt::format(" {} particles", burst.count); }
std::string size_text(const Popup& popup) { return popup.label == Id{} ? " of the amount" : " of a label"; }
std::string size_text(const Rumble& rumble) {
    return fmt::format(" {} low, {} high", rumble.low, rumble.high) +
           (rumble.every > 0_s ? fmt::format(", a tap every {}", rumble.every) : "");
}
std::string size_text(const Sound& sound) {
    return fmt::format(" {} at {}", name_of(sound.id.id()), sound.volume) +
           (sound.above == Fix::lowest() ? "" : fmt::format(" if the amount is over {}", sound.above));
}

template <class T>
std::string time_text(const T& channel) {
    const Duration length = detail::time_of(channel);
    std::string text;
    if constexpr (std::same_as<T, Bounce>) {
        text = fmt::format(" on a spring of {} Hz", channel.spring.frequency);
    } else if (length > 0_s) {
        text = length == endless ? " until stopped" : fmt::format(" for {}", length);
    }
    return channel.delay > 0_s ? fmt::format("{}, after {}", text, channel.delay) : text;
}

std::string repeat_text(const Repeat& repeat) {
    if (repeat.every <= 0_s) { return ""; }
    if (repeat.count == 0) { return fmt::format("<br>every {}, until stopped", repeat.every); }
    return fmt::format("<br>{} times, every {}", repeat.count, repeat.every);
}

void print_row(const std::string& title, const Bundle& bundle) {
    std::vector<std::string> cells(column_count);
    detail::each_channel(bundle, [&cells](const auto& channel, const detail::ChannelLine& line) {
        if (!is_on(channel)) { return; }
        const Column column = column_of(line);
        const char* bold = column == on_time ? "**" : "";
        std::string& cell = cells[column];
        cell += fmt::format("{}{}`{}`{}{}{}", cell.empty() ? "" : "<br>", bold, line.name, size_text(channel),
                            time_text(channel), bold);
    });
    fmt::print("| {}{} ", title, repeat_text(bundle.repeat));
    for (const std::string& cell : cells) { fmt::print("| {} ", cell); }
    fmt::print("|\n");
}

}  // namespace

int main() {
    fmt::print("{}", introduction);
    for (const presets::Named& preset : presets::all) { print_row(fmt::format("`{}`", preset.name), *preset.bundle); }
    for (const Beat& beat : presets::boss_death.beats) {
        if (beat.bundle == Bundle{}) { continue; }
        print_row(fmt::format("`boss_death`, {}", beat.delay > 0_s ? fmt::format("after {}", beat.delay) : "at once"),
                  beat.bundle);
    }
}

// Whatever loads, as a state or as a game's struct, must be safe to view, tick and play on, and must save and load
// again.

#include <thwack/thwack.hpp>
#include <vector>

#include "../desync/game.hpp"
#include "../save/reseal.hpp"
#include "require.hpp"

using namespace thwack;

namespace {

void draw(const View& view) {
    for (int i = 0; i < 4; ++i) {
        require(view.camera(i).zoom > 0_fx && view.actor(i).trail.count <= 16 && view.rumble(i).low <= 1_fx);
        require(view.screen(i - 1).motion_blur.amount <= 1_fx);
    }
    view.popups([](const PopupView& /*popup*/) {});
}

void exercise(State& feel) {
    const State loaded = feel;
    CuePresenter cues;
    ViewPresenter shown;
    View{feel, 0.5_fx}.particles([](const Particle& /*particle*/) {});
    for (int tick = 0; tick < 3; ++tick) {
        const Comfort comfort{.limit_flashes = tick != 1};
        draw(View{feel, 0.5_fx, comfort});
        draw(shown.update(feel, Window{2}, 0.5_fx, comfort));
        cues.update(feel, Window{2}, [](const CueEvent& event) { require(event.handle != 0); });
        feel.tick();
        feel.stop(feel.play(tick == 0 ? presets::collect : presets::damage_taken, {.source = 1, .target = 2}));
        feel.add_trauma(0.5_fx);
        feel.lead(0, {100_fx});
        feel.add_risk(0);
        feel.near_miss({}, {.from = {40_fx, -99_fx}, .to = {40_fx, 99_fx}});
    }
    // A correction that takes everything away, and one that brings it back.
    feel.reset();
    draw(shown.update(feel, Window{9}));
    draw(shown.update(loaded, Window{9}));
}

void exercise(games::Game& game) {
    exercise(game.feel);
    game.menu.tick();
    for (const Duration time : {31_frames, 1500_ms, endless, -endless}) { game.parts.use(Time{} + time); }
}

/// A NaN is not equal to itself, so values are compared by their saves.
std::vector<std::byte> save_of(const auto& value) {
    std::vector<std::byte> bytes(save_size(value));
    require(save(value, bytes).size() == bytes.size());
    return bytes;
}

template <class T>
void require_round_trip(const T& value) {
    T again;
    require(load(again, save_of(value)) && checksum(again) == checksum(value) && save_of(again) == save_of(value));
    if constexpr (std::same_as<T, State>) { require(again == value); }
}

template <class T>
void try_as(std::vector<std::byte> bytes, std::uint64_t magic) {
    T value;
    require(load(value, bytes) || value == T{});
    value = {};
    reseal(bytes, magic);
    if (!load(value, bytes)) { return require(value == T{}); }
    require_round_trip(value);
    exercise(value);
    require_round_trip(value);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto given = std::as_bytes(std::span{data, size});
    const std::vector<std::byte> bytes{given.begin(), given.end()};
    const bool is_game = size > 3 && data[3] == 'G';
    is_game ? try_as<games::Game>(bytes, detail::game_frame.magic) : try_as<State>(bytes, detail::save_magic);
    return 0;
}

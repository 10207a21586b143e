// Prints what a game sees, through the API of version 1.0. The fixtures hold what that version printed.
//   trace               gameplay through long random games
//   trace --uncorrected the same, of games that keep clear of corrected results
//   trace SAVE          gameplay and all that is drawn and heard, as a save plays on
//   trace --write SAVE  saves a state with something in every table

#include <fmt/format.h>

#include <array>
#include <fstream>
#include <iterator>
#include <string_view>
#include <thwack/interop/fmt.hpp>
#include <vector>

#include "random_game.hpp"

using namespace thwack;

namespace {

std::string gameplay_of(const State& feel) {
    Rng peek = feel.rng();
    std::string text = fmt::format("paused {:d} dt {} scale {} world {} rng {:08x}", feel.paused(), feel.dt().flicks(),
                                   feel.time_scale(), feel.world_now().since_start().flicks(), peek.next());
    for (int actor = 0; actor < released::actors; ++actor) {
        text += fmt::format(" {:d}/{}", feel.paused(actor), feel.dt(actor).flicks());
    }
    for (int player = 0; player < 4; ++player) {
        text += fmt::format(" [{} {} {} {} {}]", feel.focus(player), feel.close_calls(player), feel.risk(player),
                            feel.boost_left(player, Boost::burst), feel.boost_left(player, Boost::shield));
    }
    return text;
}

/// FNV-1a, so that the ticks between two printed lines count too.
void absorb(std::uint64_t& hash, std::string_view text) {
    for (const char letter : text) { hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3; }
}

void trace_gameplay(released::Corrections corrections) {
    for (const int rate : {30, 60, 165}) {
        State feel{{.seed = 11, .tick_rate = rate, .near_miss = {.pay = Pay::on_entry, .laser_cooldown = 150_ms}}};
        released::RandomGame game{static_cast<std::uint64_t>(rate), corrections};
        std::uint64_t hash = 0;
        for (int tick = 1; tick <= 20000; ++tick) {
            game.step(feel);
            absorb(hash, gameplay_of(feel));
            if (tick % 450 == 0 || tick == 20000) {
                fmt::print("{} Hz {} {:016x} {}\n", rate, tick, hash, gameplay_of(feel));
            }
        }
    }
}

constexpr Bundle sustained{
    .slow_motion = {.scale = 0.8_fx, .duration = endless, .rise = 100_ms, .fall = 200_ms},
    .shake = {.amplitude = 2_fx, .duration = endless, .fall = 300_ms, .style = ShakeStyle::jitter},
    .blink = {.duration = endless},
    .sounds = {{.id = 1, .loop = endless}}};
constexpr Bundle put_off{.hit_pause = {.duration = 3_frames, .delay = 20_frames, .cooldown = 2_s},
                         .trauma = {.amount = 0.3_fx, .delay = 9_frames},
                         .kick = {.distance = 4_fx, .duration = 300_ms, .delay = 30_frames},
                         .screen_flash = {.duration = 3_frames, .delay = 12_frames, .cooldown = 2_s},
                         .sounds = {{.id = 2, .delay = 15_frames}}};
/// What `play(sustained)` returned when each version of the save was written, as a game would have kept it.
constexpr Playing kept_handles[] = {std::bit_cast<Playing>(std::array<std::uint32_t, 2>{0x88b6db07, 0xed063c9d}),
                                    std::bit_cast<Playing>(std::array<std::uint32_t, 2>{4125922160, 3031514578})};

State busy_state() {
    State feel{{.seed = 5,
                .cameras = 2,
                .pixel = 0.5_fx,
                .trauma = {.decay = 0.9_fx},
                .near_miss = {.inner = 31_fx, .outer = 57_fx, .pay = Pay::on_entry}}};
    feel.tick();
    fmt::print("{}\n", feel.play(sustained, {.target = 5}));
    feel.set_listener(1, {.at = {200_fx}, .inner = 50_fx, .outer = 900_fx});
    feel.lead(0, {90_fx, -20_fx});
    feel.loop({.id = 3, .source = 4, .pitch = 1.5_fx});
    feel.add_focus(1, 20);
    (void)feel.spend_focus(1, Boost::burst);
    feel.add_risk(2, 3);
    feel.near_miss({}, Shot{7, 1, {40_fx, -99_fx}, {40_fx, 99_fx}});
    feel.near_miss({.player = 3}, Laser{2, 1, {{45_fx, -99_fx}, {45_fx, 99_fx}}, {{45_fx, -99_fx}, {45_fx, 99_fx}}});
    feel.add_trauma(0.6_fx);
    feel.add_trauma(3, 0.7_fx);
    int actor = 0;
    for (const Bundle& bundle : {presets::death, presets::collect, presets::dash, presets::boss_stagger,
                                 presets::damage_taken, presets::heavy_hit, put_off}) {
        feel.tick();
        ++actor;
        feel.play(bundle, {.source = actor % 5,
                           .target = (actor + 1) % 5,
                           .at = {Fix{30 * actor}, 10_fx},
                           .direction = {1_fx, 0.5_fx},
                           .amount = 25_fx,
                           .camera = actor % 2});
    }
    // The last of those was for one camera. Version 1.0 put it, and its cooldown, on every screen.
    feel.play({.screen_flash = put_off.screen_flash});
    feel.super_freeze(18_frames, 1);
    feel.hit_pause(2, 25_frames);
    return feel;
}

std::string looks_of(const View& view) {
    const ScreenView screen = view.screen();
    std::string text = fmt::format("{} {} {} {} {}", screen.flash, screen.vignette, screen.fade,
                                   screen.speed_lines.amount, screen.motion_blur.amount);
    for (int index = 0; index < 2; ++index) {
        const CameraView camera = view.camera(index);
        text += fmt::format(" camera {} {} {}", camera.offset, camera.rotation, camera.zoom);
    }
    for (int id = 0; id < released::actors; ++id) {
        const ActorView actor = view.actor(id);
        text += fmt::format(" actor {} {} {} {} {} {:d}", actor.offset, actor.rotation.z, actor.scale, actor.flash,
                            actor.trail.opacity, actor.visible);
    }
    int particles = 0;
    Fix popups;
    view.particles([&particles](const Particle& /*particle*/) { ++particles; });
    view.popups([&popups](const PopupView& popup) { popups += popup.at.y + popup.amount.to_fix(); });
    return text + fmt::format(" particles {} popups {} rumble {}", particles, popups, view.rumble(0).low);
}

void play_on(State& feel) {
    CuePresenter cues;
    std::uint64_t hash = 0;
    for (int tick = 0; tick <= 180; ++tick, feel.tick()) {
        if (tick == 40) { feel.play(put_off, {.at = {0_fx, 0_fx}}); }  // Its pause and its flash are still cooling.
        if (tick == 45) { feel.near_miss({}, Shot{7, 1, {40_fx, -99_fx}, {40_fx, 99_fx}}); }
        for (const Playing handle : kept_handles) {
            if (tick == 120) { feel.stop(handle); }
        }
        const std::string line = gameplay_of(feel) + " " + looks_of(View{feel, 0.25_fx});
        absorb(hash, line);
        if (tick % 10 == 0) { fmt::print("{} {:016x} {}\n", tick, hash, line); }
        cues.update(feel, [tick](const CueEvent& event) {
            if (event.phase != CuePhase::confirm) {
                fmt::print("{} {} {} {} {}\n", tick, event.phase, event.cue.id, event.cue.volume, event.cue.pitch);
            }
        });
    }
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): an exception fails the test.
    if (argc == 1) {
        trace_gameplay(released::Corrections::met);
    } else if (std::string_view{argv[1]} == "--uncorrected") {
        trace_gameplay(released::Corrections::avoided);
    } else if (argc == 2) {
        std::ifstream file{argv[1], std::ios::binary};
        const std::vector<char> bytes{std::istreambuf_iterator<char>{file}, {}};
        State feel;
        fmt::print("{}\n", load(feel, std::as_bytes(std::span{bytes})));
        play_on(feel);
    } else {
        std::vector<char> bytes(State::max_save_size);
        const std::size_t size = save(busy_state(), std::as_writable_bytes(std::span{bytes})).size();
        std::ofstream{argv[2], std::ios::binary}.write(bytes.data(), static_cast<std::streamsize>(size));
    }
}

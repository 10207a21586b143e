#include <fmt/format.h>

#include "session.hpp"

namespace duel {
namespace {

/// The ticks that a key seeks by.
int seek_by(const SDL_Event& event) {
    switch (event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN) {
    case SDLK_LEFT: return -300;
    case SDLK_RIGHT: return 300;
    case SDLK_COMMA: return -1;
    case SDLK_HOME: return -Script::most_ticks;
    case SDLK_END: return Script::most_ticks;
    default: return 0;
    }
}

void draw_replay(const Display& display, const Playback& playback, int length, const Look& look,
                 const tw::Frame& frame) {
    const Game& game = playback.game();
    const tw::View view = look.pick(game, frame);
    Canvas canvas{display.renderer(), {0, 0, stage_width, stage_height}};
    draw(canvas, game, view, look, fmt::format("replay {} / {}", playback.tick(), length));
    Canvas footer{display.renderer(), {0, stage_height, stage_width, footer_height}};
    footer.text({10, 8}, "P pause    , . step    LEFT RIGHT seek 5 s    HOME END    O overlay    V presenter",
                footer_scale, dim_ink);
}

void watch(Display& display, Playback& playback, int length, Transport& transport, tw::Presenter& shown) {
    display.scale_to_fit();
    Speaker speaker{stage_width};
    while (transport.running) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            transport.on_event(event);
            if (const int ticks = seek_by(event); ticks != 0) {
                transport.paused = transport.paused || ticks == -1;
                playback.go_to(playback.tick() + ticks);
                shown.seek(playback.game().feel);
            }
        }
        transport.paused = transport.paused || playback.tick() == length;
        playback.go_to(playback.tick() + transport.advance(display));
        const tw::Frame frame = shown.update(playback.game().feel, transport.time(), transport.look.comfort);
        speaker.play(frame);
        draw_replay(display, playback, length, transport.look, frame);
        display.present();
    }
}

}  // namespace

int run_replay(const Options& options) {
    std::uint64_t recorded = 0;
    const Script script = load_replay(options.replay, recorded);
    Display display{"Thwack replay", stage_width, stage_height + footer_height, options.headless};
    Playback playback{script};
    Transport transport{options};
    playback.go_to(options.ticks == 0 && display.headless() ? script.ticks() : options.ticks);
    static tw::Presenter shown;
    shown.seek(playback.game().feel);
    if (!display.headless()) { watch(display, playback, script.ticks(), transport, shown); }
    if (!options.screenshot.empty()) {
        draw_replay(display, playback, script.ticks(), transport.look,
                    shown.update(playback.game().feel, transport.time(), transport.look.comfort));
        display.screenshot(options.screenshot);
    }
    fmt::print("stopped at tick {} of {}, hits: {}, checksum {:016x}\n", playback.tick(), script.ticks(),
               playback.game().hits(), tw::checksum(playback.game()));
    playback.go_to(script.ticks());
    const bool matches = playback.game().outcome() == recorded;
    fmt::print("{}\n",
               matches ? "the replay ends as it was recorded" : "DESYNC: the replay does not end as it was recorded");
    return matches ? 0 : 1;
}

}  // namespace duel

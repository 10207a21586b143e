#include "../common/files.hpp"
#include "../common/flags.hpp"
#include "session.hpp"

int main(int argc, char** argv) {
    duel::Options options;
    Flags flags{"A two-player fighting game. Both peers are drawn, and roll back over a simulated link."};
    flags.number("--lag", options.link.lag, 0, 60, "Ticks that an input takes to reach the other peer");
    flags.number("--jitter", options.link.jitter, 0, 60, "Up to this many more ticks, at random");
    flags.number("--loss", options.link.loss, 0, 75, "Percent of packets that are lost");
    flags.number("--doubt", options.doubt, 0, 60,
                 "A hit waits to be confirmed if its victim could act within this many ticks");
    flags.seed(options.seed);
    flags.number("--ticks", options.ticks, 0, duel::Script::most_ticks,
                 "Ticks to run (0: until you quit, or 3600 with no window). In a replay, the tick to go to");
    flags.flag("--headless", options.headless, "No window: bots play, and it prints a report");
    flags.flag("--bots", options.bots, "Bots play both sides");
    flags.flag("--versus", options.versus, "A second player, on the arrows and J K L or the second gamepad");
    flags.flag("--demo", options.demo, "A fixed exchange against a dummy");
    flags.flag("--no-feel", options.plain, "Start with the feel off");
    flags.flag("--plain-view", options.plain_view, "Start by drawing a plain View, and not the presenter's frame");
    flags.flag("--overlay", options.overlay, "Start with the debug overlay on");
    flags.text("--screenshot", options.screenshot, "Write a PNG of the last hit");
    flags.text("--frames", options.frames, "With no window, write a PNG of every tick into this folder");
    flags.text("--record", options.record, "Write a replay to this file");
    flags.text("--replay", options.replay, "Play this replay");
    flags.text("--tuning", options.tuning,
               "A tuning file, read again whenever it changes. The inspector (F1) saves to it");
    return flags.run(argc, argv, [&options] {
        require_apart({{"--tuning", options.tuning},
                       {"--replay", options.replay},
                       {"--record", options.record},
                       {"--screenshot", options.screenshot}},
                      options.frames);
        if (options.replay.empty()) { return duel::run_match(options); }
        if (!options.record.empty() || !options.tuning.empty()) {
            throw std::runtime_error{"--replay cannot go with --record or --tuning: a replay holds its own tuning"};
        }
        return duel::run_replay(options);
    });
}

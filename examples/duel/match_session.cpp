#include <fmt/format.h>

#include "../common/draw_errors.hpp"
#include "../common/files.hpp"
#include "../common/interruption.hpp"
#include "bot.hpp"
#include "controls.hpp"
#include "session.hpp"
#include "tuner.hpp"

namespace duel {
namespace {

/// One peer as its player has it. None of this is rolled back.
struct Seat {
    tw::Presenter shown;
    Listening listening;
    Watching presented;
    Watching plain;
};

/// All that it takes to draw a peer's frame later.
struct Still {
    Game game;
    tw::Presenter shown;
    tw::Confirmed confirmed;
};

/// What only a match in a window has.
struct Desktop {
    Speaker speaker{stage_width};
    Gamepads pads = {};
    Controls controls;
    std::unique_ptr<Tuner> tuner;
    std::unique_ptr<Rehearsal> rehearsal = {};

    void play(const tw::Frame& frame) {
        speaker.play(frame);
        pads.rumble(frame);
    }
};

void require_recordable(const std::string& path) {
    require_writable(path);
    if (!has_contents(path)) { return; }
    try {
        std::uint64_t outcome = 0;
        load_replay(path, outcome);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error{fmt::format("--record replaces only a replay. {}", error.what())};
    }
}

class Session {
public:
    explicit Session(const Options& options)
        : options_{options},
          tuning_{options.tuning, Rules::own()},
          match_{options.seed, options.link, options.doubt},
          transport_{options},
          plain_{options.plain} {
        tuning_.require_good();
        if (!options.tuning.empty()) { retune(tuning_.tuning()); }
        // Better to learn now than after the match that the replay cannot be written.
        if (!options.record.empty()) { require_recordable(options.record); }
    }

    int run() {
        Display display{"Thwack duel", 2 * stage_width + 4, stage_height + footer_height, options_.headless};
        try {
            display.headless() ? run_unseen(display) : run_seen(display);
            if (!options_.screenshot.empty()) { take_screenshot(display); }
        } catch (const std::exception&) {
            record();  // A picture that cannot be written must not cost the replay.
            throw;
        }
        record();
        match_.finish();
        present();
        const int status = report();
        return status == 0 && interruption != 0 ? 128 + interruption : status;
    }

private:
    using Views = std::array<tw::View, 2>;

    [[nodiscard]] const Game& game(int side) const { return match_.peer(side).game(); }
    [[nodiscard]] tw::Confirmed confirmed(int side) const { return tw::Confirmed{match_.peer(side).confirmed()}; }
    [[nodiscard]] int last_tick() const { return options_.ticks == 0 ? Script::most_ticks : options_.ticks; }

    void take_stills() {
        picture_.clear();
        for (int side = 0; side < 2; ++side) { picture_.push_back({game(side), seats_[side].shown, confirmed(side)}); }
    }
    void record() {
        if (!options_.record.empty()) { save_replay(options_.record, match_.script(), match_.no_lag().outcome()); }
    }
    void retune(const tw::Tuning& tuning) {
        if (!match_.script().retune(tuning)) {
            fmt::print(stderr, "The tuning was not taken: a replay could not hold it.\n");
        }
    }

    /// Bots look at the run with no lag, so that every link gets the same inputs.
    void step(std::optional<Input> first, std::optional<Input> second) {
        Inputs inputs{first ? *first : bots_[0].next(match_.no_lag()),
                      second ? *second : bots_[1].next(match_.no_lag())};
        if (options_.demo) { inputs = {demo_input(match_.no_lag()), 0}; }
        inputs[0] |= plain_ ? button::plain : 0;
        const int hits = match_.no_lag().hits();
        match_.step(inputs);
        last_hit_ = match_.no_lag().hits() > hits ? match_.script().ticks() : last_hit_;
        if (!options_.screenshot.empty() && last_hit_ == match_.script().ticks() - 1) { take_stills(); }
    }

    /// Once for each frame, drawn or not. The speaker and the gamepads are the first peer's.
    Views present(Desktop* desktop = nullptr) { return {present(0, desktop), present(1, nullptr)}; }

    tw::View present(int side, Desktop* desktop) {
        Seat& seat = seats_[side];
        const Look& look = transport_.look;
        const tw::Frame frame = seat.shown.update(game(side).feel, confirmed(side), transport_.time(), look.comfort);
        if (desktop != nullptr) { desktop->play(frame); }
        for (const tw::CueEvent& event : frame.cues()) { seat.listening(event); }
        seat.presented.look(game(side), frame);
        seat.plain.look(game(side), look.plain(game(side)));
        return look.pick(game(side), frame);
    }

    void run_unseen(Display& display) {
        catch_interruptions();
        for (int tick = 1; tick <= (options_.ticks == 0 ? 3600 : options_.ticks) && interruption == 0; ++tick) {
            step({}, {});
            const Views views = present();
            if (options_.frames.empty()) { continue; }
            draw_peers(display, views);
            display.write_frame(options_.frames, tick);
        }
    }

    void run_seen(Display& display) {
        display.scale_to_fit();
        Desktop desktop{.controls = Controls{options_.versus},
                        .tuner = make_tuner(display, tuning_,
                                            unused_name("duel", ".toml", {options_.record, options_.screenshot}))};
        while (transport_.running && match_.script().ticks() < last_tick()) {
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) { on_event(event, desktop); }
            if (const tw::Tuning* tuning = desktop.tuner->poll()) { retune(*tuning); }
            const int due = transport_.advance(display, desktop.rehearsal != nullptr);
            desktop.rehearsal ? rehearse(display, due, desktop) : play(display, due, desktop);
            draw_errors(display.renderer(), {12, 52}, 2 * stage_width - 20, desktop.tuner->errors());

            const Rehearsal* const before = desktop.rehearsal.get();
            desktop.tuner->draw(game(0), seats_[0].shown, desktop.rehearsal);
            if (desktop.rehearsal.get() != before) { seats_[0].shown.seek(game(0).feel); }
            display.present();
        }
    }

    void on_event(const SDL_Event& event, Desktop& desktop) {
        desktop.pads.on_event(event);
        if (desktop.tuner->on_event(event)) { return; }
        transport_.on_event(event);
        plain_ = plain_ != (pressed_key(event) == SDLK_TAB);
        if (desktop.controls.on_event(event)) { end_rehearsal(desktop); }
    }

    void play(const Display& display, int due, Desktop& desktop) {
        for (; due > 0 && match_.script().ticks() < last_tick(); --due) {
            const Input first = desktop.controls.held(0, desktop.pads, !desktop.tuner->has_keyboard());
            const Input second = desktop.controls.held(1, desktop.pads, !desktop.tuner->has_keyboard());
            step(options_.bots ? std::nullopt : std::optional{first},
                 options_.versus ? std::optional{second} : std::nullopt);
        }
        draw_peers(display, present(&desktop));
    }

    /// It takes the first peer's place, and runs even if the match is paused.
    void rehearse(const Display& display, int due, Desktop& desktop) {
        Rehearsal& rehearsal = *desktop.rehearsal;
        for (; due > 0; --due, ++rehearsal.ticks) { rehearsal.game.step({}, rehearsal.rules); }
        const tw::Frame frame = seats_[0].shown.update(rehearsal.game.feel, transport_.time(), transport_.look.comfort);
        desktop.play(frame);
        draw_side(display, 0, rehearsal.game, frame, "fired on a copy");
        draw_peer(display, 1, game(1), present(1, nullptr));
        draw_footer(display);
        if (rehearsal.is_over()) { end_rehearsal(desktop); }
    }

    void end_rehearsal(Desktop& desktop) {
        if (desktop.rehearsal) { seats_[0].shown.seek(game(0).feel); }
        desktop.rehearsal.reset();
    }

    void take_screenshot(Display& display) {
        if (picture_.empty()) { take_stills(); }
        Look& look = transport_.look;
        look.alpha = {};
        for (int side = 0; Still & still : picture_) {
            const tw::Frame frame = still.shown.update(still.game.feel, still.confirmed, look.alpha, look.comfort);
            draw_peer(display, side++, still.game, look.pick(still.game, frame));
        }
        draw_footer(display);
        display.screenshot(options_.screenshot);
    }

    void draw_peers(const Display& display, const Views& views) const {
        draw_peer(display, 0, game(0), views[0]);
        draw_peer(display, 1, game(1), views[1]);
        draw_footer(display);
    }

    void draw_peer(const Display& display, int side, const Game& shown, const tw::View& view) const {
        draw_side(display, side, shown, view,
                  options_.demo ? "" : fmt::format("peer {}  {} rollbacks", side + 1, match_.peer(side).rollbacks()));
    }

    void draw_side(const Display& display, int side, const Game& shown, const tw::View& view,
                   const std::string& caption) const {
        Canvas canvas{display.renderer(), {side * (stage_width + 4), 0, stage_width, stage_height}};
        draw(canvas, shown, view, transport_.look, caption);
    }

    void draw_footer(const Display& display) const {
        Canvas footer{display.renderer(), {0, stage_height, 2 * stage_width + 4, footer_height}};
        footer.text({10, 8},
                    "A D move    W jump    S block    F light    G heavy    H dash        TAB feel on/off    "
                    "V presenter on/off    O overlay    M reduced motion    P pause    . step    F1 inspector",
                    footer_scale, dim_ink);
    }

    [[nodiscard]] int report() const {
        const Game& no_lag = match_.no_lag();
        fmt::print("ticks: {}, lag: {}, hits: {}, rollbacks: {}\n", no_lag.feel.tick_count(), options_.link.lag,
                   no_lag.hits(), match_.peer(0).rollbacks() + match_.peer(1).rollbacks());
        for (int side = 0; side < 2; ++side) {
            const Seat& seat = seats_[side];
            fmt::print("peer {}: checksum {:016x}, {} rollbacks, {} hit sounds started twice, {} cues cancelled\n",
                       side + 1, tw::checksum(game(side)), match_.peer(side).rollbacks(), seat.listening.doubled(),
                       seat.shown.counts().cues.cancelled);
            print_seen(side, seat.presented, seat.plain, match_.real_hits());
        }
        fmt::print("no lag: checksum {:016x}\n", tw::checksum(no_lag));
        if (match_.desync() == 0) {
            fmt::print("in sync: both peers equal the run with no lag on every tick\n");
            return 0;
        }
        fmt::print("DESYNC at tick {}\n", match_.desync());
        return 1;
    }

    const Options& options_;
    TuningFile tuning_;
    Match match_;
    Bot bots_[2] = {{options_.seed, 0}, {options_.seed, 1}};
    Seat seats_[2];
    Transport transport_;
    bool plain_;
    int last_hit_ = -9;
    std::vector<Still> picture_;
};

}  // namespace

int run_match(const Options& options) { return std::make_unique<Session>(options)->run(); }

}  // namespace duel

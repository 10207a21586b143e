#pragma once

#include "game.hpp"

namespace duel {

/// All that decides a match: its seed, each tick's inputs, and the tunings that took effect on the way.
class Script {
public:
    static constexpr int most_ticks = 5'184'000;  ///< A day.

    explicit Script(std::uint64_t seed, int doubt = usual_doubt) : seed_{seed}, doubt_{doubt} {}

    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    /// Before the first tick. A replay does not hold the doubt, which changes no outcome.
    [[nodiscard]] Game start() const { return Game{seed_, doubt_}; }
    [[nodiscard]] int ticks() const { return static_cast<int>(inputs_.size()); }
    /// Ticks count from 1.
    [[nodiscard]] Inputs inputs(int tick) const { return inputs_.at(static_cast<std::size_t>(tick) - 1); }
    [[nodiscard]] const Rules& rules(int tick) const { return std::prev(tunings_.upper_bound(tick))->second.rules; }

    void add(Inputs inputs) { inputs_.push_back(inputs); }
    /// From the next tick on. Earlier ticks keep their rules, so that a rollback across the change stays in sync.
    /// False, with no change, once a replay could hold no more.
    bool retune(const tw::Tuning& tuning);

    /// The replay format: see docs/formats.md. `outcome` is that of the game after the last tick.
    [[nodiscard]] std::string encode(std::uint64_t outcome) const;
    /// Throws the cause.
    static Script decode(std::string_view bytes, std::uint64_t& outcome);

private:
    struct Tuned {
        std::string text;
        Rules rules;
    };

    std::uint64_t seed_;
    int doubt_;
    std::vector<Inputs> inputs_;
    std::map<int, Tuned> tunings_{{0, {}}};
    std::size_t tuning_bytes_ = 0;
};

/// Through a temporary file. Both throw the cause.
void save_replay(const std::string& path, const Script& script, std::uint64_t outcome);
Script load_replay(const std::string& path, std::uint64_t& outcome);

/// Plays a script, and can go to any tick of it.
class Playback {
public:
    explicit Playback(const Script& script) : script_{script}, game_{script.start()} {}

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] int tick() const { return static_cast<int>(game_.feel.tick_count()); }
    /// Held to the script's length.
    void go_to(int wanted);

private:
    const Script& script_;
    Game game_;
    std::map<int, Game> bookmarks_;
};

}  // namespace duel

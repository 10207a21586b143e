#pragma once

// What one peer's player hears and sees, counted for the reports.

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "game.hpp"

namespace duel {

/// Each hit is named by its attacker and the key of the attack, which no correction changes.
using Hits = std::set<std::pair<std::uint32_t, std::uint32_t>>;

/// Call it after each step of a run with no lag, to list the hits that really happened with the feel on.
inline void note_hits(const Game& game, Hits& real) {
    for (std::uint32_t id = 0; id < 2; ++id) {
        if (const std::uint32_t key = game.fighters.at(id).landed; key != 0) { real.emplace(id, key); }
    }
}

/// Counts the hits whose sound starts more than once.
class Listening {
public:
    void operator()(const tw::CueEvent& event) {
        if (event.phase != tw::CuePhase::start || event.cue.id != tw::presets::Sfx::impact) { return; }
        doubled_ += heard_.emplace(event.cue.source.value, event.cue.key.value).second ? 0 : 1;
    }
    [[nodiscard]] int doubled() const { return doubled_; }

private:
    Hits heard_;
    int doubled_ = 0;
};

/// Counts the hits whose flash is never drawn, and those that are drawn with no freeze.
class Watching {
public:
    /// For each drawn frame.
    void look(const Game& game, const tw::View& view) {
        for (std::uint32_t id = 0; id < 2; ++id) {
            const Fighter& victim = game.fighters.at(1 - id);
            const tw::ActorView look = view.actor(1 - id);
            const bool is_hurt = victim.action == Action::stunned || victim.action == Action::down;
            const Hits::value_type hit{id, game.fighters.at(id).landed};
            if (is_hurt && look.flash.a > 0) { seen_.insert(hit); }
            const bool is_struck = is_hurt && victim.into <= look.behind;
            if (is_struck && !struck_.insert(hit).second) { frozen_.insert(hit); }
        }
    }
    [[nodiscard]] std::ptrdiff_t unseen(const Hits& real) const { return lacking(seen_, real); }
    [[nodiscard]] std::ptrdiff_t unfrozen(const Hits& real) const { return lacking(frozen_, real); }

private:
    static std::ptrdiff_t lacking(const Hits& found, const Hits& real) {
        return std::ranges::count_if(real, [&found](const auto& hit) { return !found.contains(hit); });
    }

    Hits seen_;
    Hits struck_;  // Drawn in the pose in which it landed.
    Hits frozen_;  // And so again.
};

/// What a peer's player got with the presenter, beside what a plain View would have given.
inline void print_seen(int side, const Watching& presented, const Watching& plain, const Hits& real) {
    const auto print = [side](const char* what, auto with, auto without) {
        fmt::print("peer {}: {}: {} with the presenter, {} with a plain View\n", side + 1, what, with, without);
    };
    print("hits unseen", presented.unseen(real), plain.unseen(real));
    print("hits with no freeze", presented.unfrozen(real), plain.unfrozen(real));
}

}  // namespace duel

#pragma once

#include <memory>

#include "../common/display.hpp"
#include "game.hpp"

namespace duel {

/// A copy of the game on which a bundle is fired, so that no peer and no replay has to know of it.
struct Rehearsal {
    Game game;
    Rules rules;
    int ticks = 0;

    [[nodiscard]] bool is_over() const { return game.feel.at_rest() || ticks >= 5 * 60; }
};

/// Where a match in a window gets its tuning: from the file, and from the inspector if there is Dear ImGui.
class Tuner {
public:
    Tuner() = default;
    virtual ~Tuner() = default;
    Tuner(const Tuner&) = delete;
    Tuner& operator=(const Tuner&) = delete;

    /// The tuning, if the match should change to it now.
    virtual const tw::Tuning* poll() = 0;
    /// Those of the file, unless the tuner shows them itself.
    [[nodiscard]] virtual std::string errors() const = 0;

    /// True if the event is not for the game.
    virtual bool on_event(const SDL_Event& /*event*/) { return false; }
    [[nodiscard]] virtual bool has_keyboard() const { return false; }
    /// Draws itself. Firing a bundle begins a rehearsal, from `game` as it stands.
    virtual void draw(const Game& /*game*/, const tw::Presenter& /*shown*/, std::unique_ptr<Rehearsal>& /*rehearsal*/) {
    }
};

/// In inspector_tuner.cpp, or with no Dear ImGui in file_tuner.cpp. If `file` has no path, Save makes `new_file`.
std::unique_ptr<Tuner> make_tuner(Display& display, const TuningFile& file, const std::string& new_file);

}  // namespace duel

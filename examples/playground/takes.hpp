#pragma once

// Bundles fired on a dummy, and a playhead that moves over them. Nothing here draws.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "../common/names.hpp"

namespace playground {

inline constexpr tw::Id attacker = 1;
inline constexpr tw::Id dummy = 2;
inline constexpr int take_seconds = 4;

using Played = std::variant<tw::Bundle, tw::Sequence>;

/// One bundle or sequence, fired once, with a snapshot of every tick.
class Take {
public:
    std::string name;
    tw::Presenter presenter;
    std::optional<tw::View> view;  ///< As `Player::present` last left it.

    /// It plays it again only if one of these has changed.
    void record(const Played& played, const tw::Event& event, const tw::Settings& settings);

    [[nodiscard]] const Played& played() const { return played_; }
    /// Those of all its bundles.
    [[nodiscard]] std::vector<tw::Parameter> parameters() const;
    /// Held to the take's length.
    [[nodiscard]] const tw::State& state(tw::Duration playhead) const;

private:
    Played played_;
    tw::Event event_;
    std::vector<tw::State> snapshots_;
};

struct Player {
    Take edited;
    Take kept;  ///< To compare with.
    bool comparing = false;
    bool paused = false;
    int tick_rate = 60;
    tw::Comfort comfort;
    tw::Duration playhead = tw::endless;

    [[nodiscard]] const tw::State& state() const { return edited.state(playhead); }
    [[nodiscard]] int tick() const { return static_cast<int>(state().tick_count()); }
    /// Once for each frame, after any edit.
    tw::Frame present(Take& take, tw::Duration elapsed) const;

    void fire();
    /// Pauses on a tick.
    void go_to(int wanted);
};

}  // namespace playground

#pragma once

// A game with marks of every kind. Release 1.1 saved `grazed::game()` as fixtures/game-v1-marks.thwk.

#include <thwack/thwack.hpp>

namespace grazed {

using namespace thwack;

struct Game {
    BasicState<Capacity{.players = 8}> feel;
    NearMissTracker<300, 8, 8> grazes;

    static constexpr void fields(auto&& field) {
        field("feel", &Game::feel);
        field("grazes", &Game::grazes);
    }
};

inline constexpr Segment line{{40_fx, -99_fx}, {40_fx, 99_fx}};
inline constexpr Laser laser{7, 9, line, line};
/// It has come as close as 35, and is still in the band.
inline constexpr Shot leaving{299, 4, {35_fx, -99_fx}, {35_fx, 30_fx}};

constexpr Shot passing(int slot) { return {slot, slot * 1000 + 1, line.start, line.end}; }

/// Slots 0, 5, 10 and so on have each paid one player.
inline Game game() {
    Game made{.feel = {}, .grazes = NearMissTracker<300, 8, 8>{{.pay = Pay::on_exit, .laser_cooldown = 1_s}}};
    for (int slot = 0; slot < 256; slot += 5) {
        made.feel.near_miss({.player = slot % 8}, passing(slot));
        made.grazes.test({}, {.player = slot % 8}, passing(slot));
    }
    made.feel.near_miss({.player = 6}, laser);
    made.grazes.test({}, {.player = 1}, Laser{7, 9, line, {{99_fx, -99_fx}, {99_fx, 99_fx}}});
    made.grazes.test({}, {.player = 2}, leaving);
    return made;
}

}  // namespace grazed

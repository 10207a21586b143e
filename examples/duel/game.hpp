#pragma once

// The duel's simulation. Stored replays depend on every gameplay rule here and in game.cpp.

#include <array>

#include "rules.hpp"

namespace duel {

using Input = std::uint8_t;
using Inputs = std::array<Input, 2>;

namespace button {
inline constexpr Input left = 1;
inline constexpr Input right = 2;
inline constexpr Input jump = 4;
inline constexpr Input block = 8;
inline constexpr Input light = 16;
inline constexpr Input heavy = 32;
inline constexpr Input dash = 64;
/// Held by player 0 to turn the feel off. It is an input because hit-pause is gameplay.
inline constexpr Input plain = 128;
}  // namespace button

inline constexpr int stage_width = 560;
inline constexpr int stage_height = 360;
inline constexpr tw::Fix ground = 290_fx;
inline constexpr tw::Fix chest_height = 60_fx;
inline constexpr tw::Fix stride_length = 44_fx;  ///< From one footstep to the next.
inline constexpr int full_health = 60;
inline constexpr int low_health = full_health / 4;
inline constexpr int full_meter = 3;
inline constexpr int usual_doubt = 10;  ///< Ticks. See `Game::doubt`.
inline constexpr tw::Duration knockout_time = 2_s;

enum class Action : std::uint8_t { idle, block, dash, light, heavy, super, stunned, down };

struct Move {
    tw::Duration starts;  ///< The first moment that it hits.
    tw::Duration stops;
    tw::Duration ends;
    tw::Fix reach;
    int damage;
    tw::Fix push;
};

/// Null for an action that is no attack.
const Move* move_of(Action action);

struct Box {
    tw::Vec2 low;
    tw::Vec2 high;
};

struct Fighter {
    tw::InputBuffer presses{6_frames};
    tw::CoyoteTime footing;
    /// For the chunk that a hit leaves on the health bar. It waits, so that a combo shows as one chunk.
    tw::Tween<tw::Fix> lagging_health{
        {.from = full_health, .to = full_health, .duration = 350_ms, .ease = tw::Ease::in_out_quad, .delay = 500_ms}};
    tw::Duration into;  ///< The action.
    tw::Vec2 at;        ///< The feet.
    tw::Vec2 velocity;
    tw::Fix stride;
    tw::Playing swing;
    /// From the tick of the last light and heavy press. No correction can change when a button went
    /// down, so the one behind an attack is the key of its cues.
    std::array<std::uint32_t, 2> pressed{};
    std::uint32_t key = 0;
    std::uint32_t landed = 0;  ///< The key of the last attack that hurt, or 0 if the feel was off.
    int free_at = 0;           ///< The last tick at which a button could have changed what it does.
    int facing = 1;
    int health = full_health;
    int meter = 0;
    int wins = 0;
    int hits = 0;
    Action action = Action::idle;
    Input held = 0;
    bool has_hit = false;

    [[nodiscard]] Box body() const { return {at + tw::Vec2{-18_fx, -104_fx}, at + tw::Vec2{18_fx, 0_fx}}; }
    /// Only while an attack can hit.
    [[nodiscard]] std::optional<Box> fist() const;

    static constexpr void fields(auto&& field) {
        field("presses", &Fighter::presses);
        field("footing", &Fighter::footing);
        field("lagging_health", &Fighter::lagging_health);
        field("into", &Fighter::into);
        field("at", &Fighter::at);
        field("velocity", &Fighter::velocity);
        field("stride", &Fighter::stride);
        field("swing", &Fighter::swing);
        field("pressed", &Fighter::pressed);
        field("key", &Fighter::key);
        field("landed", &Fighter::landed);
        field("free_at", &Fighter::free_at);
        field("facing", &Fighter::facing);
        field("health", &Fighter::health);
        field("meter", &Fighter::meter);
        field("wins", &Fighter::wins);
        field("hits", &Fighter::hits);
        field("action", &Fighter::action);
        field("held", &Fighter::held);
        field("has_hit", &Fighter::has_hit);
    }
};

/// The camera keeps both fighters in the picture, with the feel off too. Being in the state, it follows a seek.
struct Framing {
    static constexpr tw::SpringSettings glide{.frequency = 1.5_fx, .damping = 1_fx};

    tw::Spring pan{glide};  ///< Pixels from the middle of the stage.
    tw::Spring zoom{glide, 1_fx};

    static constexpr void fields(auto&& field) {
        field("pan", &Framing::pan);
        field("zoom", &Framing::zoom);
    }
};

struct Game {
    tw::State feel;
    std::array<Fighter, 2> fighters;
    Framing framing;
    tw::Time round_ends;  ///< On the real clock, once someone is down.
    /// A hit waits to be confirmed if its victim could act within this many ticks. It is only cosmetic.
    int doubt;
    bool plain = false;

    explicit Game(std::uint64_t seed, int doubt_ticks = usual_doubt);

    void step(Inputs inputs, const Rules& rules);
    [[nodiscard]] int hits() const { return fighters[0].hits + fighters[1].hits; }
    /// Of how the fight stands, for replays. It holds no hash of the library's, so it outlives a change to one.
    [[nodiscard]] std::uint64_t outcome() const;

    static constexpr void fields(auto&& field) {
        field("feel", &Game::feel);
        field("fighters", &Game::fighters);
        field("framing", &Game::framing);
        field("round_ends", &Game::round_ends);
        field("doubt", &Game::doubt);
        field("plain", &Game::plain);
    }
};

}  // namespace duel

#pragma once

// A brawler for up to eight, and one peer of it that predicts the others and is often wrong.

#include <array>
#include <utility>

#include "../support.hpp"

namespace brawl {

inline constexpr Capacity room{.players = 8, .cameras = 8};
using Feel = BasicState<room>;

struct Input {
    int walk = 0;
    int attack = 0;  ///< The frames of startup of the move whose button is held, 1 to 14.
    bool block = false;
};
using Inputs = std::array<Input, 8>;

/// One attack that reached one fighter.
struct Hit {
    int attack = 0;  ///< From the tick of the press and the attacker, so that no correction changes it.
    int victim = 0;

    friend auto operator<=>(const Hit&, const Hit&) = default;
};

/// The presets, made so that a viewer can tell whose they are. A popup gives the attack and the victim. The shake is on
/// the attacker's own camera, where no other can cancel it, and has no frequency, so that the offset is its envelope.
struct Rules {
    int players = 2;
    bool keyed = true;
    bool hits_pause_all = players == 2;  ///< Or only the two that are in it, as in most games for more.

    [[nodiscard]] Bundle hit(int startup) const {
        Bundle made = presets::hits.pick(Fix{startup * 2});
        made.shake.frequency = {};
        made.punch = {};
        made.popup.overlap = Overlap::ignore;
        if (!hits_pause_all) { made.source_pause = made.target_pause = std::exchange(made.hit_pause, {}); }
        return made;
    }
};

struct Fighter {
    int x = 0;
    int startup = 0;  ///< Of the move under way, or 0.
    int into = 0;
    int attack = 0;
    int stunned = 0;
    int stride = 0;
    int set_off = 0;  ///< The tick at which the stick last moved.
    Input held;
};

class Game {
public:
    Feel feel;
    std::array<Fighter, 8> fighters;
    std::vector<std::pair<Hit, Fix>> landed;  ///< In the last step, each with the amplitude of its shake.

    explicit Game(const Rules& rules) : feel{{.cameras = rules.players}}, rules_{rules} {
        for (int id = 0; id < rules.players; ++id) { fighter(id).x = 70 * id; }
    }

    void step(const Inputs& inputs) {
        feel.tick();
        landed.clear();
        for (int id = 0; id < rules_.players; ++id) { act(id, inputs.at(static_cast<std::size_t>(id))); }
    }

private:
    Fighter& fighter(int id) { return fighters.at(static_cast<std::size_t>(id)); }

    void act(int id, const Input& input) {
        Fighter& self = fighter(id);
        const bool is_pressed = input.attack != 0 && input.attack != self.held.attack;
        if (input.walk != self.held.walk) {
            self.set_off = static_cast<int>(feel.tick_count());
            self.stride = 0;
        }
        self.held = input;
        if (feel.paused(id)) { return; }
        if (self.stunned > 0) {
            --self.stunned;
        } else if (self.startup != 0) {
            if (++self.into == self.startup) { strike(id); }
            self.startup = self.into > self.startup + 8 ? 0 : self.startup;
        } else if (is_pressed) {
            self.startup = input.attack;
            self.into = 0;
            self.attack = static_cast<int>(feel.tick_count()) * 8 + id;
        } else if (input.walk != 0) {
            walk(id, input.walk);
        }
    }

    void walk(int id, int way) {
        Fighter& self = fighter(id);
        self.x = std::clamp(self.x + 3 * way, 0, 70 * rules_.players);
        if (++self.stride % 14 == 5) {
            // Its place tells a listener which step of which walk it is.
            feel.play(presets::footstep, {.source = id, .at = {Fix{self.set_off}, Fix{self.stride}}});
        }
    }

    void strike(int id) {
        const Fighter& self = fighter(id);
        int victim = -1;
        int nearest = 60 + 2 * self.startup;
        for (int other = 0; other < rules_.players; ++other) {
            if (const int gap = std::abs(fighter(other).x - self.x); other != id && gap < nearest) {
                victim = other;
                nearest = gap;
            }
        }
        if (victim < 0) { return; }
        Fighter& other = fighter(victim);
        if (other.held.block && other.startup == 0 && other.stunned == 0) { return; }
        other.stunned = 10 + self.startup;
        other.startup = 0;
        other.x += other.x < self.x ? -12 : 12;
        const Bundle bundle = rules_.hit(self.startup);
        landed.emplace_back(Hit{self.attack, victim}, bundle.shake.amplitude);
        feel.play(bundle, {.source = id,
                           .target = victim,
                           .at = {Fix{victim}, Fix{other.x}},
                           .direction = rightward,
                           .key = rules_.keyed ? self.attack : 0,
                           .amount = Fix{self.attack},
                           .player = victim,
                           .camera = id});
    }

    Rules rules_;
};

/// Holds each choice for a few ticks, as a player would.
class Bot {
public:
    Bot(std::uint64_t seed, int id) : rng_{seed, static_cast<std::uint64_t>(id)}, id_{static_cast<std::size_t>(id)} {}

    Input next(const Game& game, int players) {
        if (--ticks_left_ > 0) { return held_; }
        ticks_left_ = 4 + static_cast<int>(rng_.below(16));
        const int gap = game.fighters.at(rng_.below(static_cast<std::uint32_t>(players))).x - game.fighters.at(id_).x;
        const int toward = gap == 0 ? (game.fighters.at(id_).x < 35 * players ? 1 : -1) : (gap > 0 ? 1 : -1);
        const Input choices[] = {
            {.walk = toward},      {.walk = toward},      {.walk = -toward},    {.block = true}, {},
            {.attack = startup()}, {.attack = startup()}, {.attack = startup()}};
        return held_ = choices[rng_.below(8)];
    }

private:
    int startup() { return 1 + static_cast<int>(rng_.below(14)); }

    Rng rng_;
    std::size_t id_;
    int ticks_left_ = 0;
    Input held_;
};

/// Player 0's machine, beside a run with no lag. Each other player's packets are late by the lag and up to two ticks
/// more, and one in twenty is lost until the next.
class Peer {
public:
    Game truth;
    Game predicted;

    Peer(const Rules& rules, int lag, std::uint64_t seed)
        : truth{rules}, predicted{rules}, settled_{rules}, rules_{rules}, lag_{lag}, network_{seed, 99} {
        for (int id = 0; id < rules.players; ++id) { bots_.emplace_back(seed, id); }
    }

    [[nodiscard]] Confirmed confirmed() const { return Confirmed{settled_.feel.tick_count()}; }

    /// With `idle`, no one presses anything.
    void step(bool idle) {
        Inputs inputs;
        for (std::size_t id = 0; id < bots_.size() && !idle; ++id) {
            inputs.at(id) = bots_[id].next(truth, rules_.players);
        }
        history_.push_back(inputs);
        truth.step(inputs);
        const std::size_t now = history_.size() - 1;
        const std::size_t known_by_all = exchange(now);
        for (auto tick = static_cast<std::size_t>(settled_.feel.tick_count()); tick < known_by_all;) {
            settled_.step(history_[++tick]);
        }
        predicted = settled_;
        for (std::size_t tick = known_by_all + 1; tick <= now; ++tick) {
            for (std::size_t id = 0; id < bots_.size(); ++id) {
                inputs.at(id) = history_[std::min(tick, known_.at(id))].at(id);
            }
            predicted.step(inputs);
        }
    }

private:
    struct Packet {
        std::size_t arrives;
        std::size_t sender;
        std::size_t through;
    };

    /// Returns the last tick for which every input is known.
    std::size_t exchange(std::size_t now) {
        known_[0] = now;
        for (std::size_t id = 1; id < bots_.size(); ++id) {
            if (lag_ > 0 && network_.below(20) == 0) { continue; }
            packets_.push_back({now + static_cast<std::size_t>(lag_) + (lag_ > 0 ? network_.below(3) : 0), id, now});
        }
        std::erase_if(packets_, [&](const Packet& packet) {
            if (packet.arrives <= now) {
                known_.at(packet.sender) = std::max(known_.at(packet.sender), packet.through);
            }
            return packet.arrives <= now;
        });
        return *std::min_element(known_.begin(), known_.begin() + rules_.players);
    }

    Game settled_;
    Rules rules_;
    int lag_;
    Rng network_;
    std::vector<Bot> bots_;
    std::vector<Inputs> history_{1};
    std::vector<Packet> packets_;
    std::array<std::size_t, 8> known_{};
};

}  // namespace brawl

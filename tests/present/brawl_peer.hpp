#pragma once

// The brawler's bots, one peer that predicts them and is often wrong, and the times at which it draws.

#include "brawl.hpp"

namespace brawl {

/// Holds each choice for 4 to 19 ticks, as a player would.
class Bot {
public:
    Bot(std::uint64_t seed, int id) : rng_{seed, static_cast<std::uint64_t>(id)}, id_{id} {}

    Input next(const Game& game, int players) {
        if (--ticks_left_ > 0) { return held_; }
        ticks_left_ = 4 + below(16);
        const Fix gap = game.fighter((id_ + 1 + below(players - 1)) % players).x - game.fighter(id_).x;
        const int toward = gap > 0 ? 1 : -1;
        const int move = 1 + below(std::size(moves));
        const Input choices[] = {{.walk = toward},  {.walk = toward},   {.walk = toward},
                                 {.walk = -toward}, {.block = true},    {},
                                 {.dodge = toward}, {.dodge = -toward}, {.attack = move},
                                 {.attack = move},  {.attack = move},   {.attack = move}};
        return held_ = choices[below(std::size(choices))];
    }

private:
    int below(std::integral auto count) { return static_cast<int>(rng_.below(static_cast<std::uint32_t>(count))); }

    Rng rng_;
    int id_;
    int ticks_left_ = 0;
    Input held_;
};

/// A display whose frames come up to 2 ms early or late.
class Display {
public:
    explicit Display(int hertz, Duration phase = {}) : hertz_{hertz}, phase_{phase} {}

    /// Calls `draw(alpha)` for each frame that is due in the tick that begins `now`.
    void during_tick(Time now, auto draw) {
        while (due_ < now.since_start() + 1_frames) {
            draw(clamp((due_ - now.since_start()) / 1_frames, 0_fx, 0.999_fx));
            due_ = 1_s * ++frame_ / hertz_ + phase_ + 1_ms * jitter_.between(-2_fx, 2_fx);
        }
    }

private:
    int hertz_;
    Duration phase_;
    Rng jitter_{7};
    int frame_ = 1;
    Duration due_ = 1_s / hertz_;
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

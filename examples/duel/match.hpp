#pragma once

#include <deque>
#include <functional>

#include "audience.hpp"
#include "script.hpp"

namespace duel {

struct Link {
    int lag = 4;     ///< Ticks.
    int jitter = 0;  ///< Up to this many more, at random.
    int loss = 0;    ///< Percent of packets.
};

/// One player's machine. It knows its own inputs at once and the other's late, predicts that those
/// stay as they were, and rolls back when they did not.
class Peer {
public:
    Peer(const Script& script, int side)
        : script_{script}, side_{static_cast<std::size_t>(side)}, history_{{script.start(), 0}} {}

    /// Takes in the other player's inputs through `known`, then simulates up to the script's last tick.
    /// Calls `on_final` with each tick's state once no rollback can change it.
    void advance(int known, const std::function<void(const Game&)>& on_final);

    [[nodiscard]] const Game& game() const { return history_.back().game; }
    [[nodiscard]] int confirmed() const { return confirmed_; }
    [[nodiscard]] int rollbacks() const { return rollbacks_; }

private:
    struct Snapshot {
        Game game;
        Input remote;  ///< What the other player was taken to hold.
    };

    const Script& script_;
    std::size_t side_;
    std::deque<Snapshot> history_;  // From the confirmed tick to the present.
    int confirmed_ = 0;
    int rollbacks_ = 0;
};

/// Two peers over a simulated link, checked on every tick against a run with no lag.
class Match {
public:
    Match(std::uint64_t seed, Link link, int doubt = usual_doubt);
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;

    void step(Inputs inputs);
    /// Delivers what is still on the way.
    void finish();

    [[nodiscard]] Script& script() { return script_; }
    [[nodiscard]] const Game& no_lag() const { return no_lag_; }
    [[nodiscard]] const Hits& real_hits() const { return real_hits_; }
    [[nodiscard]] const Peer& peer(int side) const { return peers_[side]; }
    /// The first tick at which a peer's final state was not the no-lag one, or 0.
    [[nodiscard]] int desync() const { return desync_; }

private:
    /// It repeats every input up to `through`, so the next packet makes up for a lost one.
    struct Packet {
        int arrives;
        int through;
    };

    void deliver(int side, int known);

    Link link_;
    tw::Rng network_;
    Script script_;
    Game no_lag_;
    Hits real_hits_;
    std::vector<std::uint64_t> checksums_;
    Peer peers_[2] = {{script_, 0}, {script_, 1}};
    std::vector<Packet> on_the_way_[2];
    int desync_ = 0;
};

}  // namespace duel

#include "match.hpp"

#include <algorithm>

namespace duel {

void Peer::advance(int known, const std::function<void(const Game&)>& on_final) {
    const auto present = [this] { return static_cast<int>(game().feel.tick_count()); };
    const auto remote_at = [&](int tick) {
        return known == 0 ? Input{0} : script_.inputs(std::min(tick, known))[1 - side_];
    };

    for (int tick = confirmed_ + 1; tick <= present(); ++tick) {
        if (const auto wrong = history_.begin() + (tick - confirmed_); wrong->remote != remote_at(tick)) {
            history_.erase(wrong, history_.end());
            ++rollbacks_;
        }
    }
    while (present() < script_.ticks()) {
        const int tick = present() + 1;
        Inputs inputs = script_.inputs(tick);
        inputs[1 - side_] = remote_at(tick);
        history_.push_back({game(), inputs[1 - side_]});
        history_.back().game.step(inputs, script_.rules(tick));
    }
    for (; confirmed_ < known; ++confirmed_) {
        history_.pop_front();
        on_final(history_.front().game);
    }
}

Match::Match(std::uint64_t seed, Link link, int doubt)
    : link_{link}, network_{seed, 9}, script_{seed, doubt}, no_lag_{script_.start()} {}

void Match::step(Inputs inputs) {
    script_.add(inputs);
    const int tick = script_.ticks();
    no_lag_.step(inputs, script_.rules(tick));
    note_hits(no_lag_, real_hits_);
    checksums_.push_back(tw::checksum(no_lag_));
    for (int side = 0; side < 2; ++side) {
        const auto delay = link_.lag + static_cast<int>(network_.below(static_cast<std::uint32_t>(link_.jitter) + 1));
        if (static_cast<int>(network_.below(100)) >= link_.loss) { on_the_way_[side].push_back({tick + delay, tick}); }
        int known = peers_[side].confirmed();
        for (const Packet& packet : on_the_way_[side]) {
            known = packet.arrives <= tick ? std::max(known, packet.through) : known;
        }
        std::erase_if(on_the_way_[side], [known](const Packet& packet) { return packet.through <= known; });
        deliver(side, known);
    }
}

void Match::finish() {
    for (int side = 0; side < 2; ++side) { deliver(side, script_.ticks()); }
}

void Match::deliver(int side, int known) {
    peers_[side].advance(known, [this](const Game& game) {
        const std::int64_t tick = game.feel.tick_count();
        if (desync_ == 0 && tw::checksum(game) != checksums_.at(static_cast<std::size_t>(tick) - 1)) {
            desync_ = static_cast<int>(tick);
        }
    });
}

}  // namespace duel

#include "takes.hpp"

#include <algorithm>

namespace playground {

void Take::record(const Played& played, const tw::Event& event, const tw::Settings& settings) {
    if (!snapshots_.empty() && played == played_ && event == event_ && settings == snapshots_[0].settings()) { return; }
    played_ = played;
    event_ = event;
    tw::State feel{settings};
    std::visit([&](const auto& what) { feel.play(what, event); }, played);
    snapshots_.clear();
    for (int i = 0; i <= take_seconds * settings.tick_rate; ++i, feel.tick()) { snapshots_.push_back(feel); }
}

std::vector<tw::Parameter> Take::parameters() const {
    std::vector<tw::Parameter> found;
    const auto add = [&found](const tw::Bundle& bundle) {
        found.insert(found.end(), std::begin(bundle.parameters), std::end(bundle.parameters));
    };
    if (const auto* sequence = std::get_if<tw::Sequence>(&played_)) {
        for (const tw::Beat& beat : sequence->beats) { add(beat.bundle); }
    } else {
        add(std::get<tw::Bundle>(played_));
    }
    return found;
}

const tw::State& Take::state(tw::Duration playhead) const {
    const tw::Duration held = std::min(playhead, tw::Duration::seconds(take_seconds));
    const auto tick = (held.flicks() + 1) * snapshots_.at(0).settings().tick_rate / (1_s).flicks();
    return snapshots_.at(static_cast<std::size_t>(tick));
}

tw::Frame Player::present(Take& take, tw::Duration elapsed) const {
    const tw::State& now = take.state(playhead);
    const tw::Fix alpha = (playhead - now.now().since_start()) / (1_s / now.settings().tick_rate);
    if (paused) {
        // A frame that is paused on is shown as it is, however the playhead got there.
        take.view.emplace(now, alpha, comfort);
        take.presenter.seek(now);
        return take.presenter.pause(now);
    }
    // With no window, an edit that changes what was played would be taken for a rollback.
    const tw::Frame frame = take.presenter.update(now, tw::Window{0}, {alpha, elapsed}, comfort);
    take.view = frame;
    return frame;
}

void Player::fire() {
    playhead = {};
    paused = false;
    const tw::State silence;
    edited.presenter.seek(silence);
    kept.presenter.seek(silence);
}

void Player::go_to(int wanted) {
    paused = true;
    playhead = 1_s * std::clamp(wanted, 0, take_seconds * tick_rate) / tick_rate;
}

}  // namespace playground

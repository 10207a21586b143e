// The duel on GekkoNet: two sessions in one process, joined by a queue that delays packets.

#include <fmt/format.h>
#include <gekkonet.h>

#include <cstdlib>
#include <cstring>
#include <deque>

#include "../common/flags.hpp"
#include "../duel/audience.hpp"
#include "../duel/bot.hpp"
#include "../duel/script.hpp"

namespace {

constexpr int prediction_window = 8;

struct Options {
    std::uint64_t seed = 1;
    int ticks = 3600;
    int runahead = 0;
    bool plant_bug = false;
};

struct Packet {
    int arrives;
    std::string bytes;
};

/// GekkoNet's adapter is three plain functions, so what they share has to be global.
struct Network {
    int now = 0;
    int lag = 4;
    unsigned char running = 0;  ///< The side whose session is being called.
    std::deque<Packet> to[2];
    std::vector<GekkoNetResult*> received;
};

Network& network() {
    static Network shared;
    return shared;
}

/// GekkoNet frees each part of a result through the adapter.
void* copy_of(const void* data, std::size_t size) {
    void* copy = std::malloc(size);
    if (copy == nullptr) { std::abort(); }
    return std::memcpy(copy, data, size);
}

void send(GekkoNetAddress* /*address*/, const char* data, int size) {
    Network& net = network();
    net.to[1 - net.running].push_back({net.now + net.lag, {data, static_cast<std::size_t>(size)}});
}

GekkoNetResult** receive(int* count) {
    Network& net = network();
    const auto sender = static_cast<unsigned char>(1 - net.running);
    net.received.clear();
    for (std::deque<Packet>& queue = net.to[net.running]; !queue.empty() && queue.front().arrives <= net.now;
         queue.pop_front()) {
        const std::string& bytes = queue.front().bytes;
        const GekkoNetResult result{
            {copy_of(&sender, 1), 1}, static_cast<unsigned>(bytes.size()), copy_of(bytes.data(), bytes.size())};
        net.received.push_back(static_cast<GekkoNetResult*>(copy_of(&result, sizeof(result))));
    }
    *count = static_cast<int>(net.received.size());
    return net.received.data();
}

class Side {
public:
    Side(int side, const Options& options) : side_{side}, options_{options}, game_{options.seed} {
        GekkoConfig config{};
        config.num_players = 2;
        config.input_prediction_window = prediction_window;
        config.input_size = sizeof(duel::Input);
        config.state_size = sizeof(duel::Game);
        config.desync_detection = true;
        gekko_create(&session_, GekkoGameSession);
        gekko_start(session_, &config);
        gekko_set_runahead(session_, static_cast<unsigned char>(options.runahead));
        gekko_net_adapter_set(session_, &adapter_);
        for (unsigned char player = 0; player < 2; ++player) {
            GekkoNetAddress address{&player, 1};
            gekko_add_actor(session_, player == side ? GekkoLocalPlayer : GekkoRemotePlayer,
                            player == side ? nullptr : &address);
        }
    }
    ~Side() { gekko_destroy(&session_); }
    Side(const Side&) = delete;
    Side& operator=(const Side&) = delete;

    /// Without the ticks that are run ahead.
    [[nodiscard]] int real_tick() const { return real_tick_; }

    void run_frame(const duel::Script& script) {
        network().running = static_cast<unsigned char>(side_);
        gekko_network_poll(session_);
        duel::Input input = script.inputs(real_tick_ + 1).at(static_cast<std::size_t>(side_));
        gekko_add_local_input(session_, side_, &input);
        int count = 0;
        GekkoGameEvent** events = gekko_update_session(session_, &count);
        for (const GekkoGameEvent* event : std::span{events, static_cast<std::size_t>(count)}) {
            handle(*event, script);
        }
        GekkoSessionEvent** news = gekko_session_events(session_, &count);
        for (const GekkoSessionEvent* event : std::span{news, static_cast<std::size_t>(count)}) {
            desyncs_ += event->type == GekkoDesyncDetected ? 1 : 0;
        }
        const tw::Window window{prediction_window + 1 + options_.runahead};
        const tw::Frame frame = shown_.update(game_.feel, window);
        for (const tw::CueEvent& event : frame.cues()) { listening_(event); }
        presented_.look(game_, frame);
        plain_.look(game_, tw::View{game_.feel});
    }

    /// True when this side ended where the run with no lag did.
    [[nodiscard]] bool report(std::uint64_t expected, const duel::Hits& hits) const {
        const std::uint64_t reached = checksums_.at(options_.ticks);
        fmt::print("peer {}: checksum {:016x}, {} rollbacks, {} desyncs detected, {} hit sounds started twice\n",
                   side_ + 1, reached, rollbacks_, desyncs_, listening_.doubled());
        duel::print_seen(side_, presented_, plain_, hits);
        return desyncs_ == 0 && reached == expected;
    }

private:
    [[nodiscard]] int tick() const { return static_cast<int>(game_.feel.tick_count()); }

    void save(const GekkoGameEvent& event) {
        // Frames count from 0. Frame N is saved after it has been simulated, but before it to run ahead from.
        const bool is_for_runahead = options_.runahead > 0 && tick() == event.data.save.frame;
        if (!is_for_runahead && tick() != event.data.save.frame + 1) {
            throw std::logic_error{"a save does not belong to the frame that was expected"};
        }
        std::memcpy(event.data.save.state, &game_, sizeof(game_));
        *event.data.save.state_len = sizeof(game_);
        *event.data.save.checksum = tw::checksum32(tw::gameplay_checksum(game_));
        checksums_[tick()] = tw::checksum(game_);
        real_tick_ = std::max(real_tick_, tick());
    }

    void handle(const GekkoGameEvent& event, const duel::Script& script) {
        if (event.type == GekkoSaveEvent) {
            save(event);
        } else if (event.type == GekkoLoadEvent) {
            std::memcpy(&game_, event.data.load.state, sizeof(game_));
            rollbacks_ += tick() < real_tick_ ? 1 : 0;  // The others only take back a runahead.
        } else if (event.type == GekkoAdvanceEvent) {
            game_.step({event.data.adv.inputs[0], event.data.adv.inputs[1]}, script.rules(tick() + 1));
            if (options_.plant_bug && side_ == 1 && tick() == 100) { game_.feel.rng().next(); }
        }
    }

    int side_;
    Options options_;
    GekkoNetAdapter adapter_{send, receive, std::free};
    GekkoSession* session_ = nullptr;
    duel::Game game_;
    tw::Presenter shown_;
    duel::Listening listening_;
    duel::Watching presented_;
    duel::Watching plain_;
    std::map<int, std::uint64_t> checksums_;
    int real_tick_ = 0;
    int rollbacks_ = 0;
    int desyncs_ = 0;
};

int play(const Options& options) {
    const std::uint64_t seed = options.seed;
    const int ticks = options.ticks;
    // The match runs a little past its last tick, so that the tick is confirmed.
    const int extra = 4 * prediction_window;
    duel::Script script{seed};
    duel::Game no_lag{seed};
    duel::Bot bots[] = {{seed, 0}, {seed, 1}};
    std::uint64_t expected = 0;
    duel::Hits hits;
    for (int tick = 1; tick <= ticks + 2 * extra; ++tick) {
        script.add({bots[0].next(no_lag), bots[1].next(no_lag)});
        no_lag.step(script.inputs(tick), script.rules(tick));
        if (tick <= ticks) { note_hits(no_lag, hits); }
        if (tick == ticks) {
            expected = tw::checksum(no_lag);
            fmt::print("ticks: {}, lag: {}, hits: {}\nno lag: checksum {:016x}\n", ticks, network().lag, no_lag.hits(),
                       expected);
        }
    }
    Side first{0, options};
    Side second{1, options};
    for (; std::min(first.real_tick(), second.real_tick()) < ticks + extra; ++network().now) {
        first.run_frame(script);
        second.run_frame(script);
    }
    const bool first_matches = first.report(expected, hits);
    return second.report(expected, hits) && first_matches ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
    Options options;
    Flags flags{"Bots play the duel over GekkoNet, with its desync detection on."};
    flags.seed(options.seed);
    flags.number("--ticks", options.ticks, 1, 1'000'000, "Ticks to run");
    flags.number("--lag", network().lag, 0, 30, "Frames that a packet takes");
    flags.number("--runahead", options.runahead, 0, 8, "Frames that each peer shows ahead of its real one");
    flags.flag("--plant-bug", options.plant_bug, "Make one peer differ at tick 100, to see it detected");
    return flags.run(argc, argv, [&] { return play(options); });
}

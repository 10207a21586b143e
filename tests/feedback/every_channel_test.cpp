// Walks the table of channels: what a play is told, each cosmetic channel does alike.

#include <memory>

#include "../sight.hpp"

namespace every_channel {

/// A bundle with one channel on, for half a second or without end.
struct Lone {
    std::string name;
    Bundle bundle;
    bool is_endless = false;
    bool weakens = false;  ///< With distance: it is not drawn at the place itself.
};

/// False if it cannot last as long as is asked.
template <class T>
bool switch_on(T& channel, Duration time) {
    if constexpr (requires { channel.amplitude; }) { channel.amplitude = 8; }
    if constexpr (requires { channel.distance; }) { channel.distance = 8; }
    if constexpr (requires { channel.amount; }) { channel.amount = 0.5; }
    if constexpr (requires { channel.angle; }) { channel.angle = 0.5; }
    if constexpr (requires { channel.count; }) { channel.count = 16; }
    if constexpr (requires { channel.low; }) { channel.low = 0.5; }
    if constexpr (requires { channel.id; }) { channel.id = 1; }
    if constexpr (requires { channel.duration; }) { channel.duration = time; }
    if constexpr (std::same_as<T, Sound>) { channel.loop = time; }
    if constexpr (std::same_as<T, Burst>) {
        channel.duration = 200_ms;
        channel.over = time;
    }
    return time != endless || end_of(channel) == endless;
}

std::vector<Lone> lone_channels() {
    std::vector<Lone> all;
    for (const Duration time : {500_ms, endless}) {
        detail::cosmetic_channels<Bundle>([&](auto member, const auto& /*recipe*/, const detail::ChannelLine& line) {
            using detail::Owner;
            const bool weakens =
                line.owner == Owner::cameras || line.owner == Owner::screen || line.owner == Owner::players;
            Lone lone{std::string{line.name} + (time == endless ? ", endless" : ""), {}, time == endless, weakens};
            auto& field = lone.bundle.*member;
            if constexpr (std::is_array_v<std::remove_reference_t<decltype(field)>>) {
                if (switch_on(field[0], time)) { all.push_back(lone); }
            } else if (switch_on(field, time)) {
                all.push_back(lone);
            }
        });
    }
    return all;
}

/// A game of one play, and all that its player gets in each tick.
class Stage {
public:
    State feel;

    /// The ticks until something is first seen, heard or felt, or -1 if nothing is within `ticks`.
    int first_within(int ticks, auto... netcode) {
        for (int tick = 0; tick < ticks; ++tick, feel.tick()) {
            if (gives_anything(netcode...)) { return tick; }
        }
        return -1;
    }

    void pass(int ticks) {
        for (int tick = 0; tick < ticks; ++tick, feel.tick()) { gives_anything(); }
    }

    /// After what winds down has had its time.
    bool falls_silent() {
        pass(20);
        return first_within(60) < 0;
    }

    [[nodiscard]] Fix volume() const { return volume_; }

private:
    bool gives_anything(auto... netcode) {
        const Frame frame = shown_->update(feel, netcode...);
        for (const CueEvent& event : frame.cues()) { volume_ = event.phase == CuePhase::cancel ? 0 : event.cue.volume; }
        return volume_ > 0 || !is_neutral(frame);
    }

    std::unique_ptr<Presenter> shown_ = std::make_unique<Presenter>();
    Fix volume_;
};

void for_each_lone(auto test) {
    const std::vector<Lone> all = lone_channels();
    REQUIRE(all.size() > 50);
    for (const Lone& lone : all) {
        CAPTURE(lone.name);
        test(lone);
    }
}

/// A blink begins visible, so it is the one channel that has nothing to show at once.
int onset_of(const Lone& lone) {
    Stage stage;
    stage.feel.play(lone.bundle, a_hit);
    const int onset = stage.first_within(30);
    REQUIRE(onset >= 0);
    REQUIRE((onset <= 1 || lone.name.starts_with("blink")));
    return onset;
}

TEST_CASE("every channel waits out its play's delay on the real clock, through a pause") {
    for_each_lone([](const Lone& lone) {
        Event event = a_hit;
        event.delay = 1_s;
        Stage stage;
        stage.feel.hit_pause(20_frames);
        stage.feel.play(lone.bundle, event);
        CHECK(stage.first_within(200) == 60 + onset_of(lone));
    });
}

TEST_CASE("every channel waits on its source's clock, if its bundle names that") {
    for_each_lone([](Lone lone) {
        Event event = a_hit;
        event.delay = 1_s;
        lone.bundle.clock = Clock::actor;
        Stage stage;
        stage.feel.hit_pause(a_hit.source, 20_frames);
        stage.feel.hit_pause(a_hit.target, 5_frames);
        stage.feel.play(lone.bundle, event);
        CHECK(stage.first_within(200) == 80 + onset_of(lone));
    });
}

TEST_CASE("distance weakens a camera, a screen or a gamepad as a lower strength does, and leaves the rest") {
    for_each_lone([](const Lone& lone) {
        for (const auto& [away, share] : {std::pair{300, 0.5_fx}, {5000, 0_fx}}) {
            State listening;
            listening.set_listener(0, {a_hit.at.value() - Vec3{away}, 100, 500});
            listening.play(lone.bundle, a_hit);
            State weaker;
            Event event = a_hit;
            event.strength = lone.weakens ? share : 1;
            weaker.play(lone.bundle, event);
            for (int tick = 0; tick < 12; ++tick, listening.tick(), weaker.tick()) {
                REQUIRE(Sight{View{listening}}.first_difference(Sight{View{weaker}}) == "");
            }
        }
    });
}

TEST_CASE("a held play follows a move, its actor and its listener, into range and out of it") {
    constexpr Vec3 distant{5000};
    for_each_lone([&](const Lone& lone) {
        for (int way = 0; way < 3 && lone.is_endless && lone.weakens; ++way) {
            CAPTURE(way);
            Stage stage;
            stage.feel.set_listener(0, {{}, 100, 500});
            stage.feel.place(2, distant);
            const Playing play = stage.feel.play(lone.bundle, {.target = 2, .direction = rightward});
            const auto put_apart = [&](Vec3 by) {
                if (way == 0) { stage.feel.move(play, by); }
                if (way == 1) { stage.feel.place(2, by); }
                if (way == 2) { stage.feel.set_listener(0, {distant - by, 100, 500}); }
                stage.feel.tick();
            };
            CHECK(stage.first_within(10) == -1);
            put_apart({});
            CHECK(stage.first_within(10) >= 0);
            put_apart(distant);
            CHECK(stage.first_within(10) == -1);
        }
    });
}

TEST_CASE("set_strength gives every channel what it would have had at that strength, with no restart") {
    for_each_lone([](const Lone& lone) {
        Event event = a_hit;
        event.delay = lone.name == "trauma" ? 9_frames : 0_s;  // Once trauma is added, it is the camera's.
        Stage changed;
        const Playing play = changed.feel.play(lone.bundle, event);
        changed.pass(5);
        changed.feel.set_strength(play, 0.5);
        event.strength = 0.5;
        Stage weak;
        weak.feel.play(lone.bundle, event);
        weak.pass(5);
        // Particles in flight are as many as they were born, so those must have died.
        const int settles = lone.name.starts_with("bursts") ? 14 : 0;
        for (int tick = 0; tick < 24; ++tick) {
            if (tick >= settles) { REQUIRE(Sight{View{changed.feel}}.first_difference(Sight{View{weak.feel}}) == ""); }
            changed.pass(1);
            weak.pass(1);
            REQUIRE(changed.volume() == weak.volume());
        }
    });
}

TEST_CASE("at a strength of 0 every channel is silent, and one that is held comes back") {
    for_each_lone([](const Lone& lone) {
        Event event = a_hit;
        event.delay = 2_frames;
        Stage stage;
        const Playing play = stage.feel.play(lone.bundle, event);
        stage.feel.set_strength(play, 0);
        CHECK(stage.first_within(15) == -1);
        stage.feel.set_strength(play, 1);
        if (lone.is_endless) { CHECK(stage.first_within(10) >= 0); }
    });
}

TEST_CASE("stop and reset end every channel, whether it plays, waits or repeats") {
    for_each_lone([](Lone lone) {
        for (int way = 0; way < 6; ++way) {
            CAPTURE(way);
            Event event = a_hit;
            event.delay = way / 2 == 1 ? 1_s : 0_s;
            lone.bundle.repeat.every = way / 2 == 2 ? 700_ms : 0_s;
            Stage stage;
            const Playing play = stage.feel.play(lone.bundle, event);
            stage.pass(6);
            CHECK(stage.feel.playing(play) == (lone.name != "trauma" || way >= 2));
            way % 2 == 0 ? stage.feel.stop(play) : stage.feel.reset();
            CHECK(stage.falls_silent());
            CHECK(!stage.feel.playing(play));
            CHECK(stage.feel.at_rest());
        }
    });
}

TEST_CASE("every channel of a bundle that outlasts a reset plays on as it would have") {
    for_each_lone([](Lone lone) {
        lone.bundle.outlasts_reset = true;
        Event event = a_hit;
        event.delay = 10_frames;
        Stage stage;
        const Playing play = stage.feel.play(lone.bundle, event);
        stage.feel.reset();
        CHECK(stage.feel.playing(play));
        CHECK(stage.first_within(30) == 10 + onset_of(lone));
    });
}

TEST_CASE("forgetting a play's source ends what is endless in it, on every channel, and the rest plays out") {
    for_each_lone([](Lone lone) {
        const bool is_on_source = [&lone] {
            State feel;
            feel.play(lone.bundle, a_hit);
            return View{feel}.actor(a_hit.source) != ActorView{};
        }();
        for (const Duration every : {0_s, 700_ms}) {
            lone.bundle.repeat.every = every;
            Stage stage;
            const Playing play = stage.feel.play(lone.bundle, a_hit);
            stage.pass(3);
            stage.feel.forget(a_hit.source);
            if (!lone.is_endless) { CHECK((stage.first_within(5) >= 0) == !is_on_source); }
            stage.pass(120);
            CHECK(stage.falls_silent());
            CHECK(!stage.feel.playing(play));
        }
    });
}

TEST_CASE("every channel of a confirmed_only bundle waits to be confirmed") {
    for_each_lone([](Lone lone) {
        const int onset = onset_of(lone);
        lone.bundle.confirmed_only = true;
        Stage stage;
        CHECK(stage.first_within(20, Window{8}) == -1);
        stage.feel.play(lone.bundle, a_hit);
        CHECK(stage.first_within(40, Window{8}) == 8 + onset);
    });
}

TEST_CASE("every channel repeats on time, as often as it is told") {
    for_each_lone([](Lone lone) {
        if (lone.is_endless) { return; }
        const int onset = onset_of(lone);
        lone.bundle.repeat = {.every = 3_s, .count = 3};
        Stage stage;
        const Playing play = stage.feel.play(lone.bundle, a_hit);
        for (int round = 0; round < 4; ++round) {
            stage.pass(180 * round - 3 - static_cast<int>(stage.feel.tick_count()));
            CHECK(stage.feel.playing(play) == (round < 3));
            stage.first_within(20);
            CHECK(stage.feel.tick_count() == (round < 3 ? 180 * round + onset : 557));
        }
    });
}

TEST_CASE("every channel that is sustained is as one play of it, and winds down when the calls stop") {
    for_each_lone([](const Lone& lone) {
        Stage held;
        State once;
        once.play(lone.bundle, a_hit);
        Playing play;
        for (int tick = 0; tick < 90; ++tick, once.tick()) {
            play = held.feel.sustain(lone.bundle, a_hit);
            if (lone.is_endless) { REQUIRE(Sight{View{held.feel}}.first_difference(Sight{View{once}}) == ""); }
            held.pass(1);
        }
        CHECK(held.feel.playing(play));
        held.pass(120);
        CHECK(held.falls_silent());
        CHECK(!held.feel.playing(play));
    });
}

}  // namespace every_channel

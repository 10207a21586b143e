// The manual's pause menu, and effects of every newer kind through the presenters.

#include <set>

#include "../support.hpp"

namespace {

std::string text_of_all(const auto& list) {
    std::string text;
    for (const auto& each : list) { text += fmt::format("{}\n", each); }
    return text;
}

/// What one frame gave the player.
struct MenuFrame {
    CameraView camera;
    std::vector<Particle> particles;
    ActorView button;
    std::size_t loops = 0;
    Motors motors;

    [[nodiscard]] bool is_same_picture(const MenuFrame& other) const {
        return camera == other.camera && particles == other.particles;
    }
};

/// The pause menu of docs/recipes.md, with a mixer and a gamepad that only remember what they were told.
class PausableGame {
public:
    State feel;

    void toggle_menu() {
        is_open_ = !is_open_;
        if (!is_open_) { return; }
        cues_.pause(feel, [this](const CueEvent& event) { hear(event); });
        rumble_.pause([this](const RumbleEvent& event) { motors_ = event.motors; });
        menu_.play(presets::ui_appear, {.target = 1});
    }

    MenuFrame frame(Duration time) {
        for (int steps = clock_.advance(is_open_ ? 0_s : time); steps > 0; --steps) { feel.tick(); }
        for (int steps = menu_clock_.advance(time); steps > 0; --steps) { menu_.tick(); }
        const View view = shown_.update(feel, clock_.alpha());
        if (!is_open_) {
            cues_.update(feel, [this](const CueEvent& event) { hear(event); });
            rumble_.update(view, [this](const RumbleEvent& event) { motors_ = event.motors; });
        }
        return {view.camera(), particles_of(view), View{menu_, menu_clock_.alpha()}.actor(1), loops_.size(), motors_};
    }

    std::vector<CueEvent> starts;

private:
    void hear(const CueEvent& event) {
        if (event.phase == CuePhase::start) { starts.push_back(event); }
        if (event.phase == CuePhase::start && event.loop) { loops_.insert(event.handle); }
        if (event.phase == CuePhase::cancel) { CHECK(loops_.erase(event.handle) == 1); }
    }

    BasicState<capacities::menu> menu_;
    FixedStep clock_;
    FixedStep menu_clock_;
    ViewPresenter shown_;
    CuePresenter cues_;
    RumblePresenter rumble_;
    bool is_open_ = false;
    std::set<std::uint32_t> loops_;
    Motors motors_;
};

}  // namespace

TEST_CASE("a pause menu gives a still picture, silence and a menu that animates, and then all of it resumes") {
    constexpr Bundle quake{
        .shake = {.amplitude = 9, .duration = 2_s},
        .trauma = {.amount = 0.9},
        .bursts = {{.count = 20, .duration = 2_s}},
        .sounds = {{.id = 1, .loop = endless, .late = Late::seek}, {.id = 2}, {.id = 3, .delay = 500_ms}},
        .rumble = {.low = 0.7, .duration = 2_s}};
    PausableGame paused;
    PausableGame steady;
    paused.feel.play(quake);
    steady.feel.play(quake);
    for (int frame = 0; frame < 200; ++frame) {
        const MenuFrame expected = steady.frame(7_ms);
        const MenuFrame got = paused.frame(7_ms);
        CHECK(got.is_same_picture(expected));
        CHECK(got.loops == 1);
        CHECK(got.motors == Motors{0.7});
        if (frame != 30) { continue; }
        paused.toggle_menu();
        std::set<int> button_sizes;
        for (int waited = 0; waited < 100; ++waited) {
            const MenuFrame open = paused.frame(7_ms);
            CHECK(open.is_same_picture(got));
            CHECK(open.loops == 0);
            CHECK(open.motors == Motors{});
            button_sizes.insert(open.button.scale.x.raw());
        }
        CHECK(button_sizes.size() > 10);
        paused.toggle_menu();
    }
    REQUIRE(paused.starts.size() == 4);
    CHECK(paused.starts[2].offset == 13_frames);
    CHECK(paused.starts[3].cue.id == 3);
}

TEST_CASE("comfort that is changed in a pause menu shows at once, and otherwise the last one stays") {
    State feel;
    const auto shown = std::make_unique<Presenter>();
    feel.play({.kick = {.distance = 8, .duration = 1_s}}, {.direction = {1, 0}});
    CHECK(shown->update(feel, 0_fx, {.shake = 0.5}).camera().offset.x == 4);
    CHECK(shown->pause(feel).camera().offset.x == 4);
    CHECK(shown->pause(feel, reduced_motion).camera().offset.x == 0);
    CHECK(shown->pause(feel).camera().offset.x == 0);
}

TEST_CASE("a steady rumble takes at most 20 commands a second, and never runs out") {
    for (const int rate : {30, 60, 144, 1000}) {
        State feel{{.tick_rate = rate}};
        RumblePresenter presenter;
        std::vector<Time> commands;
        feel.rumble(0, {.low = 1, .duration = endless});
        for (int tick = 0; tick < rate; ++tick, feel.tick()) {
            presenter.update(View{feel}, [&](const RumbleEvent& event) {
                if (!commands.empty()) {
                    CHECK(feel.now() - commands.back() >= 50_ms);
                    CHECK(feel.now() - commands.back() < event.duration);
                }
                commands.push_back(feel.now());
            });
        }
        CHECK(commands.size() >= 15);
    }
}

TEST_CASE("parameters, curves, aimed shakes, streams and trauma on the world's clock play whole when they come late") {
    constexpr Bundle late{
        .shake = {.amplitude = 5, .duration = 5_frames, .aimed = true, .adds = true},
        .kick = {.distance = 4, .duration = 3_frames, .ease = Curve::keys({{0, 0.2, 9}, {1, 0, 0}})},
        .flash = {.duration = 3_frames, .ease = Curve::steps(2)},
        .bursts = {{.count = 9, .duration = 3_frames, .spin = 3, .over = 4_frames, .follows = true}},
        .popup = {.duration = 4_frames, .spin = 1, .follows = true},
        .parameters = {{.id = 1, .amount = 2, .duration = 3_frames, .ease = Curve::out_back(4), .noise = 9}}};
    const Event event{.source = 1, .target = 2, .direction = {1, 2}, .key = 5, .amount = 1LL << 40};
    for (int lag = 0; lag <= 14; ++lag) {
        CAPTURE(lag);
        State on_time{{.trauma_clock = Clock::world}};
        ViewPresenter shown;
        State corrected = on_time;
        for (State guess = on_time; guess.tick_count() < lag; guess.tick()) { (void)shown.update(guess, Window{15}); }
        for (State* feel : {&on_time, &corrected}) {
            feel->play(late, event);
            feel->add_trauma(2, 0.2);
        }
        run(corrected, lag);
        for (int tick = 0; tick < 30; ++tick, on_time.tick(), corrected.tick()) {
            const View view = shown.update(corrected, Window{15}, 0.25);
            const View expected{on_time, 0.25};
            CHECK(fmt::format("{}", view.camera()) == fmt::format("{}", expected.camera()));
            CHECK(view.actor(2).flash == expected.actor(2).flash);
            CHECK((view.actor(2).offset == Vec3{}) == (expected.actor(2).offset == Vec3{}));
            CHECK(view.parameter(1, 2) == expected.parameter(1));
            CHECK(text_of_all(particles_of(view)) == text_of_all(particles_of(expected)));
            CHECK(text_of_all(popups_of(view)) == text_of_all(popups_of(expected)));
        }
    }
}

TEST_CASE("a parameter that a correction removes eases out along its curve") {
    State feel;
    State corrected;
    ViewPresenter shown;
    feel.tick();
    feel.play(
        {.parameters = {{.id = 1, .amount = 8, .duration = 1_s, .ease = Curve::keys({{0, 0.5, 0}, {1, 0.5, 0}})}}});
    CHECK(shown.update(feel, Window{8}).parameter(1) == 4);
    corrected.tick();
    for (const int value : {3, 2, 1, 0}) {
        corrected.tick();
        CHECK(error(shown.update(corrected, Window{8}).parameter(1), value) < 0.001);
    }
}

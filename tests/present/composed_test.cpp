// The flash limit on a picture that is put together as a game would draw it, in the player's own time.

#include <memory>

#include "../random_bundles.hpp"
#include "wcag.hpp"

namespace composed {

using wcag::grey;
using wcag::Pixel;

constexpr Comfort limited{.limit_flashes = true};
constexpr Id lamp = 9;

Pixel mixed(Pixel under, const Pixel& top, double share) {
    for (std::size_t i = 0; i < 3; ++i) {
        under.at(i) = std::lerp(under.at(i), top.at(i), std::clamp(share, 0.0, 1.0));
    }
    return under;
}

/// Pixels over three grounds: where a light actor stands before a dark one, where their afterimages lie, and bare.
class Picture {
public:
    void add(double time, const View& view) {
        wcag::Meter* meter = meters_.data();
        for (const Pixel& ground : {grey(0), grey(0.5), grey(0.95)}) {
            Pixel bodies = ground;
            Pixel trails = ground;
            for (const auto& [id, sprite] : {std::pair{1, grey(0.1)}, std::pair{2, grey(0.9)}}) {
                const ActorView look = view.actor(id);
                const bool covers = look.visible && look.scale.x >= 0.4_fx;
                bodies = mixed(bodies, wcag::over(sprite, look.flash), covers ? look.opacity.to_double() : 0);
                trails = mixed(trails, sprite, look.trail.opacity.to_double());
            }
            for (const Pixel& pixel : {bodies, trails, ground}) { (meter++)->add(time, finished(pixel, view)); }
        }
    }

    [[nodiscard]] int worst() const {
        int most = 0;
        for (const wcag::Meter& meter : meters_) { most = std::max({most, meter.general(), meter.red()}); }
        return most;
    }
    [[nodiscard]] double longest_busy() const {
        double most = 0;
        for (const wcag::Meter& meter : meters_) { most = std::max(most, meter.busy_seconds_of_five()); }
        return most;
    }

private:
    static Pixel finished(Pixel pixel, const View& view) {
        view.particles([&pixel](const Particle& p) { pixel = p.size > 50 ? wcag::over(pixel, p.color) : pixel; });
        pixel = mixed(pixel, grey(1), view.parameter(lamp).to_double());
        const ScreenView screen = view.screen();
        pixel = mixed(pixel, grey(1), screen.speed_lines.amount.to_double());
        return wcag::over(wcag::over(wcag::over(pixel, screen.vignette), screen.flash), screen.fade);
    }

    std::array<wcag::Meter, 9> meters_;
};

struct Pictures {
    Picture unlimited;
    Picture shown;
};

struct Screening {
    Comfort comfort = {};
    int hertz = 60;
    int speed = 1;  ///< Of the ticks, as in a replay's fast-forward.
    bool hitches = false;
    int seconds = 3;
};

/// Calls `step(feel)` after each tick, and draws by the player's clock.
Pictures watch(const Screening& screening, auto step) {
    State feel;
    const auto shown = std::make_unique<Presenter>();
    Pictures pictures;
    Dice dice{static_cast<std::uint64_t>(screening.hertz)};
    for (Duration now; now < 1_s * screening.seconds;) {
        const bool hitches = screening.hitches && dice.one_in(screening.hertz);
        const Duration elapsed = hitches ? 1_ms * (50 + dice.below(300)) : 1_s / screening.hertz;
        now += elapsed;
        const Duration played = now * screening.speed;
        while (feel.now().since_start() + 1_frames <= played) {
            feel.tick();
            step(feel);
        }
        const Fix alpha = (played - feel.now().since_start()) / 1_frames;
        pictures.unlimited.add(now.to_double(), View{feel, alpha});
        pictures.shown.add(now.to_double(), shown->update(feel, {alpha, elapsed}, screening.comfort));
    }
    return pictures;
}

auto every(int ticks, const Bundle& bundle) {
    return [=](State& feel) {
        if (feel.tick_count() % ticks == 0) { feel.play(bundle, a_hit); }
    };
}

constexpr Bundle speed_lines{.speed_lines = {.amount = 1, .duration = 1_frames}};
constexpr Bundle afterimages{.afterimages = {.count = 3, .duration = 1_frames, .opacity = 1}};
constexpr Bundle vanish{.pop = {.scale = {0, 0, 1}, .duration = 1_frames}};
constexpr Bundle glare{.bursts = {{.count = 1, .duration = 2_frames, .speed = 0, .size = 200, .end_size = 200}}};
constexpr Bundle lightning{.parameters = {{.id = lamp, .amount = 1, .duration = 2_frames, .is_light = true}}};

TEST_CASE("a game that sets nothing does not strobe the screen, and one that asks may") {
    const Bundle bundles[] = {{.screen_flash = presets::explosion.screen_flash},
                              {.vignette = {.duration = 2_frames}},
                              {.fade = {.color = 0x000000FF, .duration = 2_frames}},
                              speed_lines};
    for (const Bundle& bundle : bundles) {
        const Pictures pictures = watch({}, every(7, bundle));
        CHECK(pictures.unlimited.worst() >= 16);
        CHECK((pictures.shown.worst() <= 6 && pictures.shown.worst() >= 4));
        CHECK(watch({.comfort = {.limit_screen = false}}, every(7, bundle)).shown.worst() >= 16);
    }
}

TEST_CASE("limit_flashes covers afterimages, a pop to nothing, large particles and lights") {
    for (const Bundle& bundle : {speed_lines, afterimages, vanish, glare, lightning}) {
        for (const int ticks : {2, 6}) {
            const Pictures pictures = watch({.comfort = limited}, every(ticks, bundle));
            CHECK(pictures.unlimited.worst() >= 20);
            CHECK((pictures.shown.worst() <= 6 && pictures.shown.worst() >= 2));
        }
        State feel;
        feel.play(bundle, a_hit);
        CHECK(is_neutral(View{feel, {}, limited}));
        CHECK(View{feel, {}, limited}.parameter(lamp) == 0);
    }
}

TEST_CASE("reduced motion dims a large particle and a light, and leaves a spark and another parameter") {
    State feel;
    feel.play(combine(glare, lightning));
    feel.play(
        {.bursts = {{.count = 1, .duration = 1_s}}, .parameters = {{.id = 1, .amount = 1, .duration = 2_frames}}});
    const auto shown = std::make_unique<Presenter>();
    const Frame frame = shown->update(feel, {}, reduced_motion);
    CHECK((frame.parameter(lamp) == 0.3_fx && frame.parameter(1) == 1));
    REQUIRE(particles_of(frame).size() == 2);
    for (const Particle& particle : particles_of(frame)) { CHECK(particle.color.a == (particle.size > 50 ? 77 : 255)); }
}

TEST_CASE("an actor that blinks before another that is hit shares its budget") {
    const Pictures pictures = watch({.comfort = limited}, [](State& feel) {
        const auto tick = feel.tick_count();
        if (tick == 1) { feel.play({.blink = {.duration = endless, .frequency = 2.5}}, {.target = 2}); }
        if (tick == 17 || tick == 41) { feel.flash(1, white, 2_frames); }
    });
    CHECK(pictures.unlimited.worst() >= 8);
    CHECK(pictures.shown.worst() <= 6);
}

TEST_CASE("fades at four times the speed are counted in real seconds, with the flashes off") {
    constexpr Bundle dip{.fade = {.color = 0x000000FF, .duration = 15_frames}};
    const Pictures pictures = watch({.comfort = {.flash = 0, .limit_flashes = true}, .speed = 4}, every(30, dip));
    CHECK(pictures.unlimited.worst() >= 16);
    CHECK(pictures.shown.worst() <= 6);
}

void check_storm(std::uint64_t seed, int hertz) {
    CAPTURE(seed);
    CAPTURE(hertz);
    Dice dice{seed};
    const bool is_all = seed % 2 == 0;
    const auto step = [&](State& feel) {
        const Duration time = dice.pick({1_frames, 3_frames, 300_ms, 1200_ms});
        const Flash flash{dice.pick<Color>({white, 0x000000FF, 0xFF0000C0}), time, dice.pick({0_s, 100_ms}), endless};
        const Bundle bundles[] = {
            {.screen_flash = flash},
            {.vignette = flash},
            {.fade = flash},
            {.speed_lines = {.amount = 0.8, .duration = time}},
            {.flash = flash},
            {.blink = {.duration = time}},
            {.opacity = {.duration = time}},
            {.afterimages = {.count = 3, .duration = time, .opacity = 1}},
            {.pop = {.scale = {0, 0, 1}, .duration = time}},
            {.bursts = {{.count = 1, .duration = time, .speed = 0, .size = 200, .end_size = 200}}},
            {.parameters = {{.id = lamp, .amount = 1, .duration = time, .is_light = true}}}};
        if (dice.one_in(4)) { feel.play(bundles[dice.below(is_all ? 11 : 4)], {.target = 1 + dice.below(2)}); }
    };
    const Comfort comfort{.flash = dice.pick({1_fx, 1_fx, 3_fx}), .limit_flashes = is_all};
    const Pictures pictures = watch({comfort, hertz, dice.pick({1, 1, 4}), dice.one_in(2), hertz > 500 ? 2 : 4}, step);
    CHECK(pictures.shown.worst() <= 6);
    CHECK(pictures.shown.worst() >= 1);
}

TEST_CASE("no storm passes the limit at 12 to 2,000 frames a second, with hitches or in fast-forward") {
    for (std::uint64_t seed = 0; const int hertz : {12, 30, 60, 144, 2000}) {
        check_storm(seed++, hertz);
        check_storm(seed++, hertz);
    }
}

TEST_CASE("nor does any of 300 more storms" * doctest::test_suite("soak")) {
    for (std::uint64_t seed = 10; seed < 310; ++seed) { check_storm(seed, std::array{12, 25, 60, 144, 500}[seed % 5]); }
}

TEST_CASE("no mix of slopes and steps on a screen's layers passes the limit" * doctest::test_suite("soak")) {
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        const int rarity = dice.pick({5, 10, 20, 35});
        const auto step = [&](State& feel) {
            if (!dice.one_in(rarity)) { return; }
            const Flash flash{dice.pick<Color>({white, 0x000000FF, 0xFFFFFFA0, 0x000000C8, 0xFF0000A0, 0xFF00FFFF}),
                              dice.pick({2_frames, 200_ms, 400_ms, 800_ms, 1200_ms, 2_s}),
                              dice.pick({0_s, 0_s, 100_ms, 400_ms, 1_s}), dice.pick({0_s, endless, endless}),
                              dice.one_in(5) ? Curve::steps(4) : Curve{static_cast<Ease>(dice.below(32))}};
            feel.play(dice.pick<Bundle>({{.screen_flash = flash}, {.vignette = flash}, {.fade = flash}}));
        };
        REQUIRE(watch({}, step).shown.worst() <= 6);
    }
}

TEST_CASE("a flash that fits is shown at any frame rate, whenever in a tick it begins") {
    for (const int hertz : {12, 45, 60, 240, 2000}) {
        for (const Duration delay : {0_ms, 3_ms, 16_ms}) {
            CAPTURE(hertz);
            const auto shown = std::make_unique<Presenter>();
            State feel;
            int flashes = 0;
            bool was_lit = false;
            for (int frame = 1; frame <= 3 * hertz; ++frame) {
                const Duration now = 1_s * frame / hertz;
                while (feel.now().since_start() + 1_frames <= now) {
                    feel.tick();
                    if (feel.tick_count() % 27 == 1 && feel.tick_count() < 150) {
                        feel.play({.screen_flash = {.duration = 1_frames, .delay = delay}});
                    }
                }
                const Fix alpha = (now - feel.now().since_start()) / 1_frames;
                const bool is_lit = shown->update(feel, {alpha, 1_s / hertz}).screen().flash == white;
                flashes += is_lit && !was_lit ? 1 : 0;
                was_lit = is_lit;
            }
            CHECK(flashes == 6);
        }
    }
}

TEST_CASE("flashing that goes on below the limit is damped, and a slow beat is not") {
    constexpr Bundle flash{.screen_flash = {.duration = 3_frames}};
    constexpr Bundle swell{.fade = {.color = white, .duration = 1_s, .fall = 1_s, .ease = Ease::out_expo}};
    for (const auto& [bundle, ticks] : {std::pair{flash, 6}, {flash, 22}, {flash, 29}, {swell, 25}}) {
        CAPTURE(ticks);
        const Pictures pictures = watch({.seconds = 14}, every(ticks, bundle));
        CHECK(pictures.unlimited.longest_busy() > 4.5);
        CHECK(pictures.shown.longest_busy() < 4);
    }
    State feel;
    const auto shown = std::make_unique<Presenter>();
    for (int tick = 0; tick < 900; ++tick, feel.tick()) {
        feel.sustain(presets::heartbeat);
        REQUIRE(shown->update(feel).screen() == View{feel}.screen());
    }
}

TEST_CASE("a flash that follows a rest is shown, however long the flashing before it") {
    State feel;
    const auto shown = std::make_unique<Presenter>();
    for (int tick = 0; tick < 670; ++tick, feel.tick()) {
        if (tick < 600 && tick % 6 == 0) { feel.flash(white, 1_frames); }
        (void)shown->update(feel);
    }
    feel.play({.fade = {.color = 0x000000FF, .duration = 2_frames}});
    CHECK(shown->update(feel).screen().fade.a == 255);
}

struct Cued {
    int tick;
    Bundle bundle;
    Event event = a_hit;
};

/// How many frames a default presenter shows otherwise than a plain View, by `part` of the screens.
int frames_changed(const std::vector<Cued>& script, auto part, int cameras = 1) {
    State feel{{.cameras = cameras}};
    const auto shown = std::make_unique<Presenter>();
    int changed = 0;
    for (int tick = 0; tick < script.back().tick + 120; ++tick, feel.tick()) {
        for (const Cued& cued : script) {
            if (cued.tick == tick) { feel.play(cued.bundle, cued.event); }
        }
        const Frame frame = shown->update(feel);
        for (int i = 0; i < cameras; ++i) { changed += part(frame.screen(i)) == part(View{feel}.screen(i)) ? 0 : 1; }
    }
    return changed;
}

constexpr Bundle doorway{.fade = {.color = 0x000000FF, .duration = 600_ms, .rise = 250_ms, .fall = 250_ms}};
constexpr auto whole = [](const ScreenView& screen) { return screen; };

TEST_CASE("ordinary play is not changed by the default limit") {
    using namespace presets;
    for (int gap = 0; gap <= 30; gap += 2) {
        CAPTURE(gap);
        CHECK(frames_changed({{0, damage_taken}, {gap, doorway}}, whole) == 0);
        CHECK(frames_changed({{0, damage_taken}, {gap, explosion}}, whole) == 0);
        CHECK(frames_changed({{0, damage_taken}, {gap, death}}, whole) == 0);
        CHECK(frames_changed({{0, dash}, {gap, damage_taken}}, whole) == 0);
    }
    // All three at once do not fit, and the fade goes first.
    const auto fade = [](const ScreenView& screen) { return screen.fade; };
    CHECK(frames_changed({{0, dash}, {8, damage_taken}, {14, death}}, fade) == 0);
}

TEST_CASE("a fade between rooms reaches black on time, just after a wound and an explosion") {
    const auto is_black = [](const ScreenView& screen) { return screen.fade.a == 255; };
    State feel;
    const auto shown = std::make_unique<Presenter>();
    for (int tick = 0; tick <= 40; ++tick, feel.tick()) {
        if (tick % 10 == 0 && tick <= 20) {
            feel.play(
                std::array{presets::damage_taken, presets::explosion, doorway}.at(static_cast<std::size_t>(tick / 10)));
        }
        REQUIRE(is_black(shown->update(feel).screen()) == is_black(View{feel}.screen()));
    }
}

TEST_CASE("a fade between rooms reaches black on time at any moment of a heartbeat, and after quick turns") {
    const auto is_black = [](const ScreenView& screen) { return screen.fade.a == 255; };
    const auto vignette = [](const ScreenView& screen) { return screen.vignette; };
    for (int tick = 300; tick < 360; ++tick) {
        CAPTURE(tick);
        State feel;
        const auto shown = std::make_unique<Presenter>();
        feel.play(presets::heartbeat);
        for (; feel.tick_count() < tick + 18; feel.tick()) {
            if (feel.tick_count() == tick) { feel.play(doorway); }
            (void)shown->update(feel);
        }
        REQUIRE(is_black(shown->update(feel).screen()));
    }
    using presets::turn;
    CHECK(frames_changed({{0, turn}, {12, turn}, {24, turn}, {36, doorway}}, is_black) == 0);
    CHECK(frames_changed({{0, turn}, {12, turn}, {24, turn}, {36, presets::damage_taken}}, vignette) == 0);
}

TEST_CASE("a wound in every second shows whole over a heartbeat") {
    for (int phase = 0; phase < 60; phase += 5) {
        State feel;
        const auto shown = std::make_unique<Presenter>();
        int frames = 0;
        for (int tick = 0; tick < 600 + phase; ++tick, feel.tick()) {
            feel.sustain(presets::heartbeat, {.strength = 0.8});
            if (tick % 60 == phase) { feel.play(presets::damage_taken, a_hit); }
            const bool is_seen = shown->update(feel).screen().vignette.a > 0;
            frames += is_seen && tick >= phase && (tick - phase) % 60 < 20 ? 1 : 0;
        }
        CAPTURE(phase);
        CHECK(frames == 10 * 20);
    }
}

TEST_CASE("a blink leaves room for a wound or a fade at any moment") {
    for (int at = 1; at < 120; at += 7) {
        for (const Bundle& bundle : {presets::damage_taken, doorway}) {
            State feel;
            const auto shown = std::make_unique<Presenter>();
            feel.play({.blink = {.duration = 2_s}}, {.target = 7});
            for (int tick = 0; tick < at + 10; ++tick, feel.tick()) {
                if (tick == at) { feel.play(bundle, a_hit); }
                const ScreenView seen = shown->update(feel, 0_fx, {.limit_flashes = true}).screen();
                CAPTURE(at);
                REQUIRE(seen == View{feel}.screen());
            }
        }
    }
}

TEST_CASE("a wound shows among dashes that go on") {
    State feel;
    const auto shown = std::make_unique<Presenter>();
    for (int tick = 0; tick < 1500; ++tick, feel.tick()) {
        if (tick % 40 == 0) { feel.play(presets::dash, a_hit); }
        if (tick % 190 == 100) { feel.play(presets::damage_taken, a_hit); }
        const Color seen = shown->update(feel).screen().vignette;
        if (tick % 190 >= 100 && tick % 190 < 112) { REQUIRE(seen == View{feel}.screen().vignette); }
    }
}

TEST_CASE("a lasting effect that wavers takes nothing from flashes, and follows its strength when that settles") {
    constexpr Bundle rush{.vignette = {.color = 0x000000C0, .duration = endless},
                          .speed_lines = {.amount = 1, .duration = endless}};
    for (const double swing : {0.01, 0.08}) {
        for (const bool jitters : {false, true}) {
            Dice dice{1};
            State feel;
            const auto shown = std::make_unique<Presenter>();
            for (int tick = 0; tick < 900; ++tick, feel.tick()) {
                CAPTURE(tick);
                const double wave = jitters ? dice.below(201) / 100.0 - 1 : std::sin(tau * tick / 30);
                feel.sustain(rush, {.strength = Fix::from_double(0.8 + (tick < 800 ? swing * wave : 0))});
                if (tick % 120 == 100) { feel.play(presets::explosion); }
                const ScreenView seen = shown->update(feel).screen();
                REQUIRE(seen.flash == View{feel}.screen().flash);
                REQUIRE(error(seen.speed_lines.amount, 0.8) <= swing + 0.001);
            }
            CHECK(shown->update(feel).screen() == View{feel}.screen());
        }
    }
}

TEST_CASE("each seat of a split screen has a budget of its own") {
    std::vector<Cued> wounds;
    wounds.reserve(4);
    for (int seat = 0; seat < 4; ++seat) { wounds.push_back({10 * seat, presets::damage_taken, {.camera = seat}}); }
    CHECK(frames_changed(wounds, whole, 4) == 0);
}

}  // namespace composed

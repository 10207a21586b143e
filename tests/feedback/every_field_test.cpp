// Walks every field of every channel, and checks through a View that it does what its help says.

#include <functional>
#include <map>

#include "../support.hpp"
#include "../walks.hpp"

namespace {

/// Each channel, on. Its other fields are such that every field has something to change.
template <class T>
T switched_on() {
    T channel;
    if constexpr (requires { channel.duration; }) { channel.duration = 24_frames; }
    if constexpr (requires { channel.fall; }) { channel.fall = 12_frames; }
    if constexpr (requires { channel.ease; }) { channel.ease = Ease::linear; }
    if constexpr (requires { channel.amount; }) { channel.amount = 0.5; }
    if constexpr (requires { channel.distance; }) { channel.distance = 16; }
    if constexpr (requires { channel.count; }) { channel.count = 4; }
    if constexpr (std::same_as<T, Shake>) { channel.amplitude = 16; }
    if constexpr (std::same_as<T, Turn>) { channel.angle = 0.5; }
    if constexpr (std::same_as<T, Rumble>) { channel.low = channel.high = 0.5; }
    if constexpr (std::same_as<T, Popup>) { channel.overlap = Overlap::stack; }
    if constexpr (std::same_as<T, Pause>) { channel.duration = 4_frames; }
    if constexpr (std::same_as<T, Sound>) { channel = {.id = 5, .climb = 1, .delay = 20_frames}; }
    return channel;
}

/// Calls `visit(name, channel, bundle)` for each channel and layer, with a bundle in which only that one is on.
void with_each_channel(const auto& visit) {
    Bundle bundle;
    for_each_field(bundle, [&]<class T>(const FieldInfo& info, T& field) {
        const auto visit_one = [&]<class Channel>(Channel& channel) {
            const std::string name = info.name;
            CAPTURE(name);
            channel = switched_on<Channel>();
            visit(name, channel, bundle);
            channel = {};
        };
        if constexpr (std::is_array_v<T>) {
            for (auto& layer : field) { visit_one(layer); }
        } else if constexpr (requires { is_on(field); }) {
            visit_one(field);
        }
    });
}

constexpr Event slanting{
    .source = 1, .target = 2, .at = {30, 40, 50}, .direction = {3, 4, 12}, .strength = 0.75, .amount = 6};

/// Stops and slows the clocks, each at a time of its own.
void disturb_clocks(State& feel, int tick) {
    if (tick == 2) { feel.hit_pause(1, 2_frames); }
    if (tick == 7) { feel.hit_pause(2, 3_frames); }
    if (tick == 13) { feel.hit_pause(2_frames); }
    if (tick == 17) { feel.slow_motion(0.5, 4_frames); }
    if (tick == 23) { feel.super_freeze(2_frames, 1, 2); }
}

/// A hash of everything that a game could tell of a bundle that is played a few times.
std::uint64_t everything_shown(const Bundle& bundle) {
    std::uint64_t hash = 0;
    auto add = [&hash](std::uint64_t scalar, unsigned /*bytes*/) { hash = hash * 0x100000001B3 + scalar + 1; };
    const auto note = [&add](const auto&... values) { (walks::each_scalar(values, add), ...); };
    State feel{{.space = Space::volume}};
    CuePresenter cues;
    for (int tick = 0; tick < 100; ++tick, feel.tick()) {
        disturb_clocks(feel, tick);
        if (tick == 0 || tick == 6 || tick == 40) { feel.play(bundle, slanting); }
        if (tick == 9) { feel.rumble(0, {.low = 0.9, .duration = 2_frames}); }
        const View view{feel, 0.25};
        note(view.camera(), view.actor(1), view.actor(2), view.screen(), view.rumble(0), feel.dt(1), feel.dt(2));
        note(view.parameter(0), view.parameter(0, 1));
        view.particles(note);
        view.popups(note);
        cues.update(feel, note);
    }
    return hash;
}

/// Calls `visit(path)` with each field in turn at each of some other values.
template <class T>
void with_each_other_value(const FieldInfo& info, T& field, const std::string& path, const auto& visit) {
    const T before = field;
    const auto try_value = [&](const T& value, const std::string& label = "") {
        field = value;
        if (value != before) { visit(path + label); }
        field = before;
    };
    const double usual = std::lerp(info.usual.low, info.usual.high, 0.37);
    if constexpr (std::same_as<T, Vec3>) {
        for (Fix* part : {&field.x, &field.y, &field.z}) { with_each_other_value(info, *part, path, visit); }
    } else if constexpr (HasFields<T>) {
        for_each_field(field, [&](const FieldInfo& inner, auto& part) {
            with_each_other_value(inner, part, path + "." + inner.name, visit);
        });
    } else if constexpr (std::is_enum_v<T>) {
        for (int i = 0; i <= std::ranges::count(std::string_view{info.choices}, ' '); ++i) {
            try_value(static_cast<T>(i), fmt::format(" {}", static_cast<T>(i)));
        }
    } else if constexpr (std::same_as<T, Fix>) {
        try_value(path == "chance" ? 0.001_fx : Fix::from_double(usual));
    } else if constexpr (std::same_as<T, Duration>) {
        try_value(path == "cooldown" ? 9_frames : 2_frames);
    } else if constexpr (std::same_as<T, int>) {
        try_value(path == "climb_steps" ? 1 : static_cast<int>(usual));
    } else if constexpr (std::same_as<T, bool>) {
        try_value(!before);
    } else if constexpr (std::same_as<T, Curve>) {
        try_value(Curve::steps(2), " steps");
        for (int i = 0; i <= static_cast<int>(Ease::smoothstep); ++i) {
            try_value(static_cast<Ease>(i), fmt::format(" {}", static_cast<Ease>(i)));
        }
    } else {
        try_value(T{0x11223344});
    }
}

/// How much of each channel shows, in proportion to its envelope where it has one.
double strength_of(const std::string& name, const View& view) {
    const auto count = [](const auto& list) { return Fix{list.size()}; };
    const ScreenView screen = view.screen();
    const ActorView target = view.actor(2);
    const std::map<std::string, Fix> strengths{{"shake", view.camera().offset.x / 12},
                                               {"trauma", length(view.camera().offset)},
                                               {"kick", view.camera().offset.z / 12},
                                               {"punch", view.camera().offset.z / 12},
                                               {"dip", view.camera().offset.y / 12},
                                               {"zoom", view.camera().zoom - 1},
                                               {"pull", view.camera().zoom - 1},
                                               {"camera_turn", view.camera().rotation.z},
                                               {"turn", target.rotation.z},
                                               {"opacity", 1 - target.opacity},
                                               {"flash", Fix{target.flash.a} / 255},
                                               {"shudder", target.offset.x / 12},
                                               {"knockback", target.offset.z / 12},
                                               {"recoil", view.actor(1).offset.z / 12},
                                               {"wind_up", view.actor(1).offset.z / 12},
                                               {"follow_through", view.actor(1).offset.z / 12},
                                               {"magnet", view.actor(1).offset.z / 6},
                                               {"pop", target.scale.x - 1},
                                               {"bounce", target.scale.x - 1},
                                               {"squash", target.scale.y - 1},
                                               {"stretch", target.scale.y - 1},
                                               {"blink", target.visible ? 0 : 1},
                                               {"afterimages", target.trail.opacity},
                                               {"screen_flash", Fix{screen.flash.a} / 255},
                                               {"vignette", Fix{screen.vignette.a} / 255},
                                               {"fade", Fix{screen.fade.a} / 255},
                                               {"speed_lines", screen.speed_lines.amount},
                                               {"motion_blur", screen.motion_blur.amount},
                                               {"bursts", count(particles_of(view))},
                                               {"popup", count(popups_of(view))},
                                               {"rumble", view.rumble(0).low},
                                               {"parameters", view.parameter(0)},
                                               {"shake_layers", view.camera().offset.x / 12}};
    return strengths.at(name).to_double();
}

/// The actor whose clock a channel can run on.
OptionalId actor_of(const std::string& name) {
    const auto is_among = [&name](std::initializer_list<std::string_view> names) {
        return std::ranges::count(names, name) > 0;
    };
    if (is_among({"recoil", "wind_up", "follow_through", "magnet", "sounds"})) { return 1; }
    const bool is_on_target = is_among({"flash", "shudder", "knockback", "pop", "bounce", "squash", "stretch", "blink",
                                        "turn", "opacity", "afterimages", "bursts", "popup", "parameters"});
    return is_on_target ? OptionalId{2} : OptionalId{};
}

/// What shows this many frames after a play, with no clock disturbed.
double strength_after(const std::string& name, const Bundle& bundle, Fix frames) {
    if (frames < 0) { return 0; }
    State feel;
    feel.play(bundle, slanting);
    run(feel, floor(frames).to_int());
    return strength_of(name, View{feel, frames - floor(frames)});
}

/// A play is known whether or not its channels were lucky.
Capacity rows_in_use(const State& feel) { return feel.used().with(&Capacity::plays, 0); }

template <class T>
concept IsSeen = !detail::OneOf<T, Pause, SlowMotion, Sound>;

}  // namespace

TEST_CASE("no field of any channel is ignored, on any axis and with any of its choices") {
    int tried = 0;
    with_each_channel([&]<class T>(const std::string& name, T& channel, const Bundle& bundle) {
        if constexpr (std::same_as<T, Parameter>) { channel.spring = {9, classic_bounce.damping}; }
        if constexpr (std::same_as<T, Burst>) { channel.clock = Clock::actor; }
        if constexpr (std::same_as<T, Burst>) { channel.spread = 1; }
        if constexpr (std::same_as<T, Sound>) { channel = {.id = 5, .climb = 1, .loop = 25_frames, .delay = 1_frames}; }
        if constexpr (std::same_as<T, Rumble>) { channel.every = 9_frames; }
        std::map<std::uint64_t, std::string> results{{everything_shown(bundle), "the channel as it was"}};
        for_each_field(channel, [&](const FieldInfo& info, auto& field) {
            with_each_other_value(info, field, info.name, [&](const std::string& path) {
                ++tried;
                const auto [same, is_new] = results.emplace(everything_shown(bundle), path);
                // Each of these says so in its help.
                const bool is_as_world = path == "clock actor" && !actor_of(name).given;
                const bool is_on_one_line = std::same_as<T, Squash> && (path == "aim backward" || path == "aim down");
                const bool outranks_alike = std::same_as<T, Rumble> && path == "priority critical";
                // These need another channel, other copies or some comfort. Each has a test of its own.
                if (path == "after_pause" || path == "cuts_oldest" || path == "is_light") { return; }
                INFO(path, " shows the same as ", same->second);
                if (!is_new && same->second != "the channel as it was" && !same->second.starts_with(info.name)) {
                    return;
                }
                CHECK(is_new == !(is_as_world || is_on_one_line || outranks_alike));
            });
        });
    });
    CHECK(tried > 1300);
}

TEST_CASE("every channel that is seen waits in real time, and runs on each clock as it does in plain time") {
    with_each_channel([]<class T>(const std::string& name, T& channel, const Bundle& bundle) {
        if constexpr (IsSeen<T> && requires { channel.clock; }) {
            const Bundle plain = bundle;
            channel.delay = 5_frames;
            for (const Clock clock : {Clock::real, Clock::world, Clock::actor}) {
                CAPTURE(clock);
                channel.clock = clock;
                State feel;
                feel.play(bundle, slanting);
                Duration age = -5_frames;
                int showing = 0;
                for (int tick = 0; tick < 50; ++tick) {
                    const double strength = strength_of(name, View{feel});
                    REQUIRE(strength == strength_after(name, plain, age / 1_frames));
                    showing += strength != 0 ? 1 : 0;
                    disturb_clocks(feel, tick);
                    feel.tick();
                    age += clock == Clock::real || age < 0_s
                               ? 1_frames
                               : feel.dt(clock == Clock::actor ? actor_of(name) : OptionalId{});
                }
                CHECK(showing > 9);
            }
        }
    });
}

TEST_CASE("every envelope rises, holds and falls by its times, and by its ease") {
    with_each_channel([]<class T>(const std::string& name, T& channel, const Bundle& bundle) {
        if constexpr (IsSeen<T> && requires { channel.fall; }) {
            channel.fall = {};
            const Bundle full = bundle;
            const auto check = [&](const std::function<double(double)>& level) {
                for (int frame = 0; frame < 26; ++frame) {
                    CAPTURE(frame);
                    CHECK(std::abs(strength_after(name, bundle, frame) -
                                   level(frame) * strength_after(name, full, frame)) < 0.005);
                }
            };
            const auto part = [](double frame, double from, double length) {
                return std::clamp((frame - from) / length, 0.0, 1.0);
            };
            channel.rise = 4_frames;
            channel.fall = 10_frames;
            const auto risen = [&](double frame) { return 1 - std::pow(1 - part(frame, 0, 4), 2); };
            // A channel with no ease rises as out_quad does, and so do keys.
            constexpr bool is_linear = requires { channel.ease; };
            check([&](double frame) {
                return (is_linear ? part(frame, 0, 4) : risen(frame)) * (1 - part(frame, 14, 10));
            });
            if constexpr (requires { channel.ease; }) {
                channel.ease = Ease::in_cubic;
                check([&](double frame) {
                    return std::pow(part(frame, 0, 4), 3) * (1 - std::pow(part(frame, 14, 10), 3));
                });
                channel.ease = Curve::steps(2);
                check([&](double frame) { return std::floor(2 * part(frame, 0, 4)) / 2 * (frame < 19 ? 1 : 0.5); });
                channel.ease = Curve::keys({{0, 0.5, 0.25}, {1, 0.75, 0.25}});
                const auto keyed = [&](double frame) { return risen(frame) * (0.5 + part(frame, 0, 24) / 4); };
                check([&](double frame) {
                    return keyed(frame) * (1 - T{}.ease(Fix::from_double(part(frame, 14, 10))).to_double());
                });
                channel.fall = endless;
                check(keyed);
                channel.fall = {};
                check(keyed);
                channel.ease = CubicBezier{1_fx / 3, 0, 2_fx / 3, 1_fx / 3};
                check([&](double frame) { return std::pow(part(frame, 0, 4), 2); });
            }
        }
    });
}

TEST_CASE("every channel plays as often as its chance says, and not while it cools") {
    with_each_channel([]<class T>(const std::string& /*name*/, T& channel, const Bundle& bundle) {
        const auto plays = [&bundle](State& feel, int key) {
            State with = feel;
            Event event = slanting;
            event.key = key;
            with.play(bundle, event);
            const bool did = rows_in_use(with) != rows_in_use(feel) || with.trauma() != feel.trauma() ||
                             frozen_steps(with) != frozen_steps(feel);
            feel = with;
            return did;
        };
        channel.chance = 0.25;
        int played = 0;
        for (int key = 1; key <= 400; ++key) {
            State feel;
            played += plays(feel, key) ? 1 : 0;
        }
        CHECK(std::abs(played - 100) < 35);

        channel.chance = 1;
        channel.cooldown = 10_frames;
        State feel;
        for (int tick = 0; tick < 25; ++tick, feel.tick()) { CHECK(plays(feel, tick + 1) == (tick % 10 == 0)); }
    });
}

TEST_CASE("every channel goes the way that its help says, on each axis") {
    for (const Vec3 way : {Vec3{1}, Vec3{-1}, Vec3{0, 1}, Vec3{0, -1}, Vec3{0, 0, 1}, Vec3{0, 0, -1}}) {
        CAPTURE(way);
        const Vec3 up{way.y, way.z, way.x};
        const auto played = [&](const Bundle& bundle, int ticks = 0) {
            State feel{{.pixel = 0.5, .up = up * 3, .space = Space::volume}};
            feel.set_listener(0, {.at = up * 8});
            feel.play(bundle, {.source = 1, .target = 2, .at = {0, 0}, .direction = way * 10, .amount = 1});
            run(feel, ticks);
            return feel;
        };
        const auto offset = [&](const Bundle& bundle, int actor = 0) {
            const State feel = played(bundle);
            return actor == 0 ? View{feel}.camera().offset : View{feel}.actor(actor).offset;
        };
        constexpr Push push{.distance = 8, .duration = 1_s};
        CHECK(offset({.kick = push}) == way * 4);
        CHECK(offset({.punch = push}) == up * -4);
        CHECK(offset({.dip = push}) == up * -4);
        CHECK(offset({.knockback = push}, 2) == way * 4);
        CHECK(offset({.recoil = push}, 1) == way * -4);
        CHECK(offset({.wind_up = push}, 1) == way * -4);
        CHECK(offset({.follow_through = push}, 1) == way * 4);
        CHECK(offset({.magnet = {.amount = 1, .duration = 1_s}}, 1) == way * -10);

        for (const auto& [aim, heading] :
             {std::pair{Aim::forward, way}, {Aim::backward, -way}, {Aim::up, up}, {Aim::down, -up}}) {
            const State feel =
                played({.pop = {.scale = Vec3{1, 1, 1} + way / 2, .duration = 1_s, .fall = {}, .on = Who::source},
                        .squash = {.amount = 3, .duration = 1_s, .fall = {}, .aim = aim},
                        .afterimages = {.count = 3, .duration = 1_s, .spacing = 6},
                        .speed_lines = {.amount = 1, .duration = 1_s},
                        .bursts = {{.count = 1, .duration = 1_s, .aim = aim, .spread = 0},
                                   {.count = 1, .duration = 1_s, .speed = 0, .gravity = 16, .label = 1}},
                        .popup = {.duration = 1_s, .aim = aim, .gap = 4, .distance = 16}},
                       30);
            const View view{feel};
            CHECK(view.actor(1).scale == Vec3{1, 1, 1} + way / 2);
            CHECK(view.actor(2).deformed(heading) == heading * 4);
            CHECK(view.actor(2).deformed({heading.y, heading.z, heading.x}) ==
                  Vec3{heading.y, heading.z, heading.x} / 2);
            CHECK(view.actor(2).trail.step == way * -3);
            CHECK(view.screen().speed_lines.direction == way);
            CHECK(popups_of(view).at(0).at == heading * 9);
            for (const Particle& particle : particles_of(view)) {
                CHECK(length(particle.label == 1 ? particle.at + up : normalized(particle.at) - heading) < 0.001_fx);
            }
        }
    }
}

TEST_CASE("the audit names every channel that is filled in and cannot be seen, heard or felt") {
    const auto is_named = [](const Bundle& bundle, const std::string& name) {
        return std::ranges::any_of(audit(bundle), [&](const Finding& finding) {
            return finding.fault == Fault::silent && finding.channel == name;
        });
    };
    with_each_channel([&]<class T>(const std::string& name, T& channel, const Bundle& bundle) {
        CHECK(!is_named(bundle, name));
        if constexpr (requires { channel.color; }) {
            channel.color = "#FF000000";
            CHECK(is_named(bundle, name));
            channel.color = Color::rgb(0xFF0000);
        }
        if constexpr (requires { channel.duration; }) {
            channel.duration = {};
            channel.delay = 1_frames;
            CHECK(is_named(bundle, name));
        }
        channel.chance = 0;
        CHECK(!is_named(bundle, name));
    });
    CHECK(is_named({.kick = {.distance = 5}}, "kick"));
    CHECK(is_named({.flash = {.color = "#FF000000"}}, "flash"));
    CHECK(is_named({.sounds = {{.volume = 0.5}}}, "sounds"));
    CHECK(is_named({.shake = {.amplitude = 1, .duration = 1_s, .axes = {}}}, "shake"));
    CHECK(!is_named({.shake = {.amplitude = 0, .duration = 1_s}}, "shake"));
}

#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>
#include <string>
#include <thwack/interop/fmt.hpp>
#include <vector>

using namespace thwack;

template <class T>
    requires detail::Printable<T> || std::same_as<T, Fix>
struct doctest::StringMaker<T> {
    static String convert(const T& value) { return fmt::format("{}", value).substr(0, 400).c_str(); }
};

inline constexpr double lsb = 1.0 / 65536;
inline constexpr double tau = 2 * std::numbers::pi;
inline constexpr int common_rates[] = {30, 60, 120};
inline constexpr Vec3 rightward{1_fx};
inline constexpr Color white{0xFFFFFFFF};
inline constexpr Event a_hit{.source = 1, .target = 2, .at = {100_fx, 50_fx}, .direction = rightward, .amount = 10};

inline constexpr Fix edge_values[] = {Fix::lowest(),
                                      -32767_fx,
                                      -181.02_fx,
                                      -1_fx,
                                      -0.5_fx,
                                      Fix::from_raw(-3),
                                      Fix::from_raw(-1),
                                      0_fx,
                                      Fix::from_raw(1),
                                      Fix::from_raw(3),
                                      0.5_fx,
                                      0.75_fx,
                                      1_fx,
                                      200_fx,
                                      Fix::highest()};
inline constexpr Duration edge_durations[] = {-endless, -1_s,           0_s,    Duration::from_flicks(1), 1_frames,
                                              1_s,      endless - 1_ms, endless};

inline double error(Fix actual, double expected) { return std::abs(actual.to_double() - expected); }
inline Time at(Duration since_start) { return Time{} + since_start; }

/// Any Fix, with every order of magnitude as likely as the next.
inline Fix any_fix(Rng& rng) {
    const auto bits = static_cast<std::int32_t>(rng.next());
    return Fix::from_raw(bits >> rng.below(32));
}

template <Capacity C>
void run(BasicState<C>& feel, int ticks) {
    for (int i = 0; i < ticks; ++i) { feel.tick(); }
}

/// How many of the coming steps pass `test`, before the first that does not.
inline int steps_while(State feel, auto test) {
    int steps = 0;
    for (feel.tick(); steps < 100000 && test(feel); feel.tick()) { ++steps; }
    return steps;
}
inline int frozen_steps(const State& feel) {
    return steps_while(feel, [](const State& later) { return later.paused(); });
}

inline std::vector<Particle> particles_of(const View& view) {
    std::vector<Particle> found;
    view.particles([&found](const Particle& particle) { found.push_back(particle); });
    return found;
}

inline std::vector<PopupView> popups_of(const View& view) {
    std::vector<PopupView> found;
    view.popups([&found](const PopupView& popup) { found.push_back(popup); });
    return found;
}

inline bool is_neutral(const View& view) {
    bool neutral = view.screen() == ScreenView{} && particles_of(view).empty() && popups_of(view).empty();
    for (int i = 0; i < 4; ++i) {
        neutral = neutral && view.parameter(i) == 0 && view.camera(i) == CameraView{} && view.rumble(i) == Motors{};
    }
    view.actors([&neutral](Id /*id*/, const ActorView& look) { neutral = neutral && look == ActorView{}; });
    return neutral;
}

struct Heard {
    std::vector<CueEvent> events;

    [[nodiscard]] std::vector<CueEvent> only(CuePhase phase) const {
        std::vector<CueEvent> found;
        std::copy_if(events.begin(), events.end(), std::back_inserter(found),
                     [phase](const CueEvent& event) { return event.phase == phase; });
        return found;
    }
    [[nodiscard]] std::size_t count(CuePhase phase) const { return only(phase).size(); }
};

/// A CuePresenter that keeps what it was told.
struct Ear : Heard {
    CuePresenter presenter;

    auto sink() {
        return [this](const CueEvent& event) { events.push_back(event); };
    }
    template <Capacity C>
    void listen(const BasicState<C>& feel, auto... confirmed) {
        presenter.update(feel, confirmed..., sink());
    }
};

/// A Presenter that keeps what it was told, and checks that each start ends at most once.
template <Capacity Room>
struct BasicAudience : Heard {
    BasicPresenter<Room> presenter;
    std::set<std::uint32_t> playing;
    Motors motors[8];

    Frame watch(const BasicState<Room>& feel, auto... arguments) { return take(presenter.update(feel, arguments...)); }
    Frame take(const Frame& frame) {
        for (const CueEvent& event : frame.cues()) {
            REQUIRE_MESSAGE(playing.contains(event.handle) == (event.phase != CuePhase::start), event);
            if (event.phase == CuePhase::start) { playing.insert(event.handle); }
            if (event.phase == CuePhase::cancel || event.phase == CuePhase::confirm) { playing.erase(event.handle); }
            events.push_back(event);
        }
        for (const RumbleEvent& event : frame.rumbles()) { motors[event.player] = event.motors; }
        return frame;
    }
};
using Audience = BasicAudience<Capacity{}>;

/// What a bundle did, measured through View and a presenter from the frame on which it was played.
struct Span {
    double peak = 0;
    double first = -1;  ///< In frames.
    double end = 0;

    void note(double value, double frame, double tick_length) {
        if (value == 0) { return; }
        peak = std::max(peak, std::abs(value));
        first = first < 0 ? frame : first;
        end = frame + tick_length;
    }
};

inline Span measure(const Bundle& bundle, int rate, auto read, const Event& event = a_hit, std::uint64_t seed = 1) {
    State feel{{.seed = seed, .tick_rate = rate}};
    feel.tick();
    feel.play(bundle, event);
    Span span;
    for (int tick = 0; tick < 3 * rate; ++tick, feel.tick()) {
        span.note(read(View{feel}), tick * 60.0 / rate, 60.0 / rate);
    }
    return span;
}

inline double camera_distance(const View& view) { return length(view.camera().offset).to_double(); }

template <Capacity C>
std::vector<std::byte> saved(const BasicState<C>& feel) {
    std::vector<std::byte> bytes(BasicState<C>::max_save_size);
    bytes.resize(save(feel, bytes).size());
    return bytes;
}

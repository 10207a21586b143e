#include <cstring>
#include <memory>

#include "../support.hpp"

using Bare = BasicState<capacities::none>;

static_assert(std::is_trivially_copyable_v<State> && std::is_standard_layout_v<State> &&
              std::has_unique_object_representations_v<State>);
static_assert(sizeof(State) <= std::size_t{32} * 1024 && State::capacity.shots == 256);
static_assert(sizeof(Bare) <= 1024);

namespace {

/// Sets every number in a value to an extreme, or leaves it.
template <class T>
void scramble(T& value, Rng& rng) {
    if constexpr (std::is_array_v<T>) {
        for (auto& element : value) { scramble(element, rng); }
    } else if constexpr (HasFields<T>) {
        for_each_field(value, [&rng](const FieldInfo& /*info*/, auto& field) { scramble(field, rng); });
    } else if (rng.below(3) == 0) {
    } else if constexpr (std::same_as<T, Fix>) {
        value = edge_values[rng.below(std::size(edge_values))];
    } else if constexpr (std::same_as<T, Duration>) {
        value = edge_durations[rng.below(std::size(edge_durations))];
    } else if constexpr (std::same_as<T, int>) {
        constexpr int numbers[] = {INT32_MIN, -1, 0, 1, 3, 165, INT32_MAX};
        value = numbers[rng.below(std::size(numbers))];
    } else if constexpr (std::same_as<T, std::int64_t>) {
        value = rng.below(2) == 0 ? INT64_MIN : INT64_MAX;
    } else if constexpr (std::same_as<T, Curve>) {
        const auto any = [&rng] { return edge_values[rng.below(std::size(edge_values))]; };
        const Vec3 n{any(), any(), any()};
        const Curve curves[] = {Curve::in_out_back(n.x), Curve::out_elastic(n.x, n.y), CubicBezier{n.x, n.y, n.z, n.x},
                                Curve::keys({{n.x, n.y, n.z}, {n.y, n.z, n.x}, {n.z, n.x, n.y}})};
        value = curves[rng.below(4)];
    } else {
        value = static_cast<T>(rng.below(4));
    }
}

template <class T>
T scrambled(Rng& rng) {
    T value{};
    scramble(value, rng);
    return value;
}

}  // namespace

TEST_CASE("extreme input of every kind leaves a state that draws, saves and loads") {
    Rng rng{15};
    for (int round = 0; round < 400; ++round) {
        State feel{scrambled<Settings>(rng)};
        Ear ear;
        double most_particles = 0;
        std::ptrdiff_t plays = 0;
        for (int tick = 0; tick < 12; ++tick, feel.tick()) {
            auto bundle = scrambled<Bundle>(rng);
            for (Burst& burst : bundle.bursts) { burst.count = round == 0 ? burst.count : burst.count % 2; }
            auto event = scrambled<Event>(rng);
            event.strength = round < 2 ? event.strength : std::min(event.strength, 200_fx);
            const Playing playing = feel.play(bundle, event);
            if (tick % 3 == 0) { feel.stop(playing); }
            feel.set_listener(tick % 5, scrambled<Listener>(rng));
            feel.lead(tick % 5, scrambled<Vec3>(rng));
            feel.loop(scrambled<Cue>(rng));
            feel.move_origin(scrambled<Vec3>(rng));
            if (tick % 4 == 1) { feel.forget(scrambled<Id>(rng)); }
            feel.add_risk(0, scrambled<int>(rng));
            const Ship ship = scrambled<Ship>(rng);
            const int rounds = bundle.repeat.every > 0_s ? 13 : 1;
            plays += rounds + feel.near_miss(ship, scrambled<Shot>(rng));
            plays += feel.near_miss(ship, scrambled<Laser>(rng));
            ear.listen(feel, Window{tick});
            REQUIRE(audit(bundle).count() < 100);
            const Fix alpha = scrambled<Fix>(rng);
            const View view{feel, alpha, scrambled<Comfort>(rng)};
            REQUIRE(view.camera().zoom > 0_fx);
            REQUIRE(view.parameter(4) == 0);
            (void)view.parameter(1);
            REQUIRE(view.actor(1).trail.count <= 16);
            REQUIRE(view.screen().motion_blur.amount <= 1_fx);
            // A burst is its count times the strength, up to a limit. A stream has that many in each second.
            for (const Burst& burst : bundle.bursts) {
                most_particles += rounds * (burst.over == endless ? 13 : 1) *
                                  std::clamp(std::ceil(burst.count * event.strength.to_double()), 0.0, 65535.0);
            }
            REQUIRE(static_cast<double>(particles_of(view).size()) <= most_particles);
            REQUIRE(std::ssize(popups_of(view)) <= plays);
            State loaded;
            REQUIRE(fmt::format("{}", load(loaded, saved(feel))) == "ok");
            REQUIRE(std::memcmp(&loaded, &feel, sizeof(State)) == 0);
        }
    }
}

TEST_CASE("a tick rate out of range is held to 1..1,000 and named") {
    for (const int rate : {0, -5, 1001}) {
        State feel{{.tick_rate = rate}};
        CHECK(feel.dt() == (rate > 0 ? 1_ms : 1_s));
        CHECK(std::string{validate(feel.settings()).field()} == "tick_rate");
    }
}

TEST_CASE("new settings keep the seed and the tick rate") {
    State feel{{.seed = 4, .tick_rate = 30}};
    CHECK(feel.configure({.seed = 9, .cameras = 2}));
    CHECK(feel.settings() == Settings{.seed = 4, .tick_rate = 30, .cameras = 2});
}

TEST_CASE("what has ended leaves no byte behind, but in the history that only presenters read") {
    State used;
    State unused;
    used.play(combine(presets::dash,
                      {.flash = {.duration = 9_frames}, .rumble = {.low = 1_fx, .duration = 1_s, .cooldown = 1_s}}),
              a_hit);
    unused.play({.sounds = {presets::dash.sounds[0]}}, a_hit);
    run(used, 200);
    run(unused, 200);
    detail::Access::data(used).cosmetics.history = detail::Access::data(unused).cosmetics.history;
    CHECK(std::memcmp(&used, &unused, sizeof(State)) == 0);
}

TEST_CASE("no cosmetic changes gameplay") {
    State plain{{.seed = 3}};
    BasicState<Capacity{.actor_effects = 1, .bursts = 0, .cooldowns = 1}> rich{{.seed = 3, .whole_pixels = true}};
    constexpr Bundle rules{
        .hit_pause = {.duration = 2_frames, .delay = 1_frames, .chance = 0.5_fx, .cooldown = 5_frames},
        .slow_motion = {.duration = 3_frames, .chance = 0.5_fx}};
    constexpr Bundle dressed = combine(rules, presets::explosion);
    for (int tick = 0; tick < 500; ++tick, plain.tick(), rich.tick()) {
        rich.play(presets::close_call, a_hit);
        plain.play(rules, a_hit);
        rich.play(dressed, a_hit);
        REQUIRE(gameplay_checksum(plain) == gameplay_checksum(rich));
        REQUIRE(checksum(plain) != checksum(rich));
    }
    CHECK(plain.now() > plain.world_now());
    plain.rng().next();
    CHECK(gameplay_checksum(plain) != gameplay_checksum(rich));
}

TEST_CASE("a state with no tables still pauses, and counts what it drops") {
    Bare feel;
    feel.play(presets::heavy_hit, a_hit);
    feel.tick();
    CHECK(feel.paused());
    CHECK(is_neutral(View{feel}));
    CHECK(feel.dropped().actor_effects == 4);
    CHECK(feel.dropped().cues == 3);
    CHECK(feel.dropped().bursts == 1);
}

TEST_CASE("the game's stream is PCG32 from the seed") {
    State feel{{.seed = 42}};
    feel.play(presets::explosion);
    CHECK(feel.rng() == Rng{42});
}

TEST_CASE("the named capacities do what they are for") {
    State full{{.seed = 2}};
    BasicState<capacities::gameplay_only> server{{.seed = 2}};
    BasicState<capacities::menu> menu;
    const auto crowd = std::make_unique<BasicState<capacities::crowd>>();
    Ear ear;
    for (int tick = 0; tick < 600; ++tick, full.tick(), server.tick(), menu.tick(), crowd->tick()) {
        const Bundle& preset = *presets::all[tick % 21].bundle;
        full.play(preset, a_hit);
        server.play(preset, a_hit);
        REQUIRE(gameplay_checksum(server) == gameplay_checksum(full));
        if (tick % 2 == 0) { menu.play(presets::ui_appear, {.target = tick}); }
        if (tick % 60 == 0) {
            for (int actor = 0; actor < 100; ++actor) {
                crowd->play(combine(presets::landing, {.flash = {.duration = 9_frames}}),
                            {.target = actor, .camera = 1});
            }
        }
        ear.listen(*crowd);
    }
    CHECK(sizeof(server) * 3 < sizeof(full));
    CHECK(sizeof(menu) < 11 * 1024);
    // The log of cues lets go of old ones, which a presenter has already seen.
    CHECK(menu.dropped().with(&Capacity::cues, 0) == capacities::none);
    CHECK(crowd->dropped().with(&Capacity::cues, 0) == capacities::none);
    CHECK(ear.count(CuePhase::start) == 40);  // Four thuds for each hundred landings.
}

// c_scenario.c again, through the C++ API. Nothing here uses the C API's own conversions.

#include "scenario.h"

#include <memory>

#include "support.hpp"

namespace {

class CppScenario {
public:
    State feel;
    std::uint64_t seen = 0;

    explicit CppScenario(std::uint64_t seed) : dice_{seed} {
        feel = State{any_settings(seed)};
        snapshot_ = feel;
        see(presets::critical_hit.shake.amplitude);
        const PresenterSettings presenting{frames(9), frames(4)};
        shown_ = ViewPresenter{presenting};
        cues_ = CuePresenter{presenting};
    }

    void frame(int frame) {
        if (frame % 10 == 3) { snapshot_ = feel; }
        if (frame % 10 == 6) { feel = snapshot_; }
        for (int steps = frame % 10 == 6 ? 4 : 1; steps > 0; --steps) {
            feel.tick();
            act();
            dodge(frame);
            ask();
        }
        present(frame);
        if (frame % 20 == 0) {
            see(shown_.counts(), cues_.counts(), checksum(feel), gameplay_checksum(feel), fingerprint(feel),
                fingerprint(feel, bundles), gameplay_fingerprint(feel, bundles), lobby_fingerprint(feel, bundles));
            REQUIRE(feel.configure(feel.settings()));
        }
    }

private:
    static constexpr Bundle own{
        .shake = {.amplitude = 4.5, .duration = 250_ms, .axes = {1, 0.5}, .aimed = true},
        .kick = {.distance = 6, .duration = 13_frames, .ease = Curve::out_back(2.5)},
        .blink = {.duration = 200_ms},
        .afterimages = {.duration = 500_ms},
        .speed_lines = {.amount = 0.5, .duration = 300_ms},
        .motion_blur = {.amount = 0.25, .duration = 400_ms},
        .bursts = {{}, {.count = 30, .duration = 200_ms, .color = 0xFF8000C8, .label = 7, .spin = 9, .follows = true}},
        .popup = {.duration = 600_ms, .label = 5, .overlap = Overlap::stack, .spin = 2, .follows = true},
        .sounds = {{.id = 9, .loop = 20_frames}},
        .parameters = {{.id = 1, .amount = 2, .duration = 300_ms}}};
    static constexpr Bundle bundles[] = {presets::critical_hit, presets::damage_taken,
                                         combine(presets::death, presets::critical_hit), own};

    // Braces fix the order of the rolls. Function arguments would not.
    int roll(int bound) {
        dice_ = dice_ * 6364136223846793005U + 1442695040888963407U;
        return static_cast<int>((dice_ >> 33) % static_cast<std::uint64_t>(bound));
    }
    template <class T>
    T roll(int bound) {
        return static_cast<T>(roll(bound));
    }
    Fix number(int range) { return Fix{roll(range * 128 + 1) - range * 64} / 64; }
    Fix share() { return Fix{roll(65)} / 64; }
    Duration frames(int bound) { return Duration::frames(roll(bound)); }
    Vec2 point(int range) { return {number(range), number(range)}; }
    Vec3 place(int range) { return {number(range), number(range), number(range)}; }
    OptionalId actor() {
        const int id = roll(4) - 1;
        return id < 0 ? OptionalId{} : id;
    }

    /// As C is given it: doubles for numbers and seconds, and -1 for nobody.
    template <class T>
    void see(const T& value) {
        if constexpr (std::same_as<T, Fix> || std::same_as<T, Duration>) {
            see(std::bit_cast<std::uint64_t>(value.to_double()));
        } else if constexpr (std::same_as<T, Amount>) {
            see(std::bit_cast<std::uint64_t>(value.to_double()), value.given());
        } else if constexpr (std::same_as<T, Time>) {
            see(value.since_start());
        } else if constexpr (std::same_as<T, OptionalId>) {
            see(value.given ? std::int64_t{value.value} : -1);
        } else if constexpr (std::same_as<T, Id>) {
            see(value.value);
        } else if constexpr (std::same_as<T, Color>) {
            see(value.rgba());
        } else if constexpr (HasFields<T>) {
            for_each_field(value, [this](const FieldInfo& /*info*/, const auto& field) { this->see(field); });
        } else {
            const auto word = static_cast<std::uint64_t>(value);
            seen = (seen ^ word ^ (word >> 32)) * 0x100000001B3;
        }
    }
    void see(const auto& first, const auto& second, const auto&... rest) {
        see(first);
        see(second, rest...);
    }
    auto seer() {
        return [this](const auto& value) { this->see(value); };
    }

    Settings any_settings(std::uint64_t seed) {
        return {.seed = seed,
                .tick_rate = 50 + roll(100),
                .cameras = 2 + roll(2),
                .pixel = 0.5_fx + share(),
                .up = place(1) + Vec3{0, 2},
                .space = roll<Space>(2),
                .trauma = {share(), place(9), place(1), 20 * share(), 1 + roll(3)},
                .lead = {frames(30), 90 * share(), 9 * share(), {1_fx + share(), 0.25_fx + share(), share()}},
                .near_miss = {9 * share(), 60_fx + share(), 50_fx + share(), roll<Pay>(3), frames(30)},
                .focus = {30 + roll(9), 2 + roll(3), roll(9), 9 + roll(9), frames(30), frames(9)},
                .risk = {frames(90), 11 + roll(9), 2 + roll(3)},
                .trauma_clock = roll<Clock>(3),
                .pauses_wait = roll<bool>(2),
                .whole_pixels = roll(4) == 0};
    }

    void play() {
        Event event{actor(), actor(),    place(200),  place(1),    0.5_fx + share(),
                    roll(3), number(40), roll(3) - 1, roll(3) - 1, roll(256)};
        if (const int kind = roll(4); kind < 2) { event.amount = kind == 0 ? Amount{} : 7'000'000'019; }
        playing_ = feel.play(bundles[roll(4)], event);
    }

    Cue any_cue() {
        using Byte = std::uint8_t;
        return {roll(2),
                actor(),
                5,
                roll(2),
                place(90),
                share(),
                1_fx + share(),
                roll<Byte>(256),
                roll<Byte>(256),
                roll<Late>(3),
                roll<bool>(2),
                roll<Priority>(4),
                roll<Byte>(4),
                Duration::ms(roll(900)),
                roll<bool>(2)};
    }

    void act() {
        const int choice = roll(64);
        const OptionalId who = actor();
        const int seat = roll(3);
        const Duration time = frames(6);
        const Fix amount = share();
        const Vec3 where = place(300);
        const Cue cue = any_cue();
        const Settings settings = any_settings(0);
        switch (choice) {
        case 0: feel.hit_pause(time); break;
        case 1: feel.hit_pause(who, time); break;
        case 2: feel.super_freeze(time, who, 2); break;
        case 3: feel.clear_pause(); break;
        case 4: feel.clear_pause(who); break;
        case 5: playing_ = feel.slow_motion(amount, time); break;
        case 6: feel.stop(playing_); break;
        case 7: feel.forget(who); break;
        case 8: feel.add_trauma(amount); break;
        case 9: feel.add_trauma(who, amount); break;
        case 10: feel.set_listener(seat, {where, 50, 900}); break;
        case 11: feel.lead(seat, where); break;
        case 12: feel.cut_lead(seat - 1); break;
        case 13: feel.move_origin(where); break;
        case 14: feel.cue(cue); break;
        case 15: feel.loop(cue); break;
        case 16: feel.stop_loop(cue); break;
        case 17: feel.add_focus(seat, 3); break;
        case 18: see(feel.spend_focus(seat, cue.confirmed_only ? Boost::shield : Boost::burst).refusal()); break;
        case 19: feel.add_risk(seat, 2); break;
        case 20: REQUIRE(feel.configure(settings)); break;
        case 21: feel.reset(); break;
        case 22: feel.play(own); break;
        default:
            if (choice < 32) { play(); }
        }
    }

    void pay(const Ship& ship, const auto& pool, const Bundle& feedback) {
        std::vector<NearMiss> rewards;
        see(feel.near_miss(
            ship, pool, {}, [&rewards](const NearMiss& reward) { rewards.push_back(reward); }, feedback));
        for (const NearMiss& reward : rewards) { see(reward); }
    }

    void dodge(int frame) {
        const Ship ship{roll(3), point(20), point(20), roll(8) == 0, actor()};
        Shot shots[5];
        for (int i = 0; i < 5; ++i) { shots[i] = {i, frame / 30, point(200), point(200), 4 * share(), roll<bool>(4)}; }
        const Laser lasers[] = {
            {1, frame / 50, {point(200), point(200)}, {point(200), point(200)}, 4 * share(), roll<bool>(4)}};
        pay(ship, shots, presets::close_call);
        pay(ship, lasers, bundles[1]);
    }

    void ask() {
        const OptionalId who = actor();
        const int seat = roll(3);
        see(feel.tick_count(), feel.now(), feel.world_now(), feel.dt(who), feel.time_scale(who), feel.paused(who));
        see(feel.close_calls(seat), feel.focus(seat), feel.risk(seat), feel.boost_left(seat, Boost::burst),
            feel.boost_left(seat, Boost::shield), feel.focus_points(seat));
        see(feel.camera_trauma(seat), feel.trauma(who), feel.rng().between(-3, 8.5));
        see(feel.rng().below(1000), feel.at_rest());
        see(State::capacity.camera_effects, feel.used().camera_effects, feel.dropped().camera_effects);

        const Fix goal = number(50);
        switch (roll(40)) {
        case 0: spring_.set_target(feel.now(), goal); break;
        case 1: spring_.kick(feel.now(), goal); break;
        case 2: spring_.release(feel.now(), goal, 7); break;
        case 3: spring_.snap(goal); break;
        default: break;
        }
        see(Curve::out_elastic(2, 0.5)(share()));
    }

    void draw(const View& view) {
        const OptionalId who = actor();
        const int seat = roll(3);
        see(view.tick_count(), view.now(), view.world_now());
        see(spring_.value(view.now()), spring_.velocity(view.now()), spring_.target(), spring_.at_rest(view.now()));
        see(view.camera(seat), who, view.actor(who), view.screen(seat - 1));
        see(view.parameter(1), view.parameter(1, who), view.rumble(seat));
        view.actors([this](Id id, const ActorView& look) { see(id, look); });
        view.particles(seer());
        view.popups(seer());
    }

    void present(int frame) {
        if (frame % 90 == 50) {
            shown_.seek(feel);
            cues_.seek(feel, seer());
        }
        if (frame % 40 == 30) {
            cues_.pause(feel, seer());
            motors_.pause(seer());
        }
        const Comfort comfort{share(), share(), share(), share(), share(), frame / 100 % 2 == 1, frame / 50 % 2 == 1};
        draw(View{feel, 0.25, frame % 2 == 0 ? Comfort{} : reduced_motion});
        const View view = shown_.update(feel, Window{8}, share(), comfort);
        draw(view);
        cues_.update(feel, Window{8}, seer());
        motors_.update(view, seer());
    }

    std::uint64_t dice_;
    State snapshot_;
    ViewPresenter shown_;
    CuePresenter cues_;
    RumblePresenter motors_;
    Spring spring_{{.damping = 0.25}, 3};
    Playing playing_;
};

}  // namespace

TEST_CASE("a scenario gives the same numbers, checksums and saves through C as through C++") {
    for (const std::uint64_t seed : {std::uint64_t{1}, std::uint64_t{2}, UINT64_MAX}) {
        const auto c = std::make_unique<CScenario>();
        const auto cpp = std::make_unique<CppScenario>(seed);
        c_scenario_start(c.get(), seed);
        for (int frame = 0; frame < 400; ++frame) {
            CAPTURE(seed);
            CAPTURE(frame);
            c_scenario_frame(c.get(), frame);
            cpp->frame(frame);
            succeeds(c->refusal);
            REQUIRE(c->seen == cpp->seen);

            std::vector<std::byte> bytes(THWACK_SAVE_SIZE);
            std::size_t size = 0;
            REQUIRE(thwack_save(&c->feel, bytes.data(), bytes.size(), &size).error == THWACK_OK);
            bytes.resize(size);
            REQUIRE((bytes == saved(cpp->feel)));
        }
    }
}

#include <fmt/ranges.h>

#include "../support.hpp"

namespace game {
struct Own {
    int x = 0;
    static constexpr void fields(auto&& field) { field("x", &Own::x); }
};
}  // namespace game

static_assert(!fmt::is_formattable<game::Own>::value);

namespace {
template <class... Types>
constexpr bool all_format = std::conjunction_v<fmt::is_formattable<Types>...>;
}  // namespace

static_assert(
    all_format<ActorView, Afterimages, Aim, Amount, Blink, Boost, Bounce, Bundle, Burst, CameraView, CancelWindow,
               Capacity, Clock, Comfort, Confirmed, CoyoteTime, CubicBezier, Cue, CueEvent, CuePhase, Curve, Ease,
               Event, Fault, FixedStepSettings, Flash, InputBuffer, Intent, Keyframes<Fix, 2>, Laser, Late, Listener,
               Motors, NearMiss, Particle, Pause, Pay, Playing, Pop, Popup, PopupView, PresenterCounts, ShownCounts,
               FrameTime, Priority, Pulse, Punch<Fix>, Push, Refusal, Rng, Role, Rumble, RumbleEvent, ScreenView,
               Settings, Shake, Ship, Shot, SlowMotion, Sound, Space, Spring3, Squash, State, Tiers, Trauma,
               Tween<Color>, TweenSettings<Vec2>, View, Who, Window, Yoyo>);
static_assert(all_format<FlashTimer, HitPause, NearMissTracker<4>, TraumaShake>);

TEST_CASE("values print as they are written") {
    CHECK(fmt::format("{} {:.2f} {:>8}", 0.1_fx, 1_fx / 3, 80_ms) == "0.1 0.33    80 ms");
    CHECK(fmt::format("{} {} {} {}", 4_frames, 2_s, endless, at(0.25_ms)) == "4 frames 2 s endless 0.25 ms");
    CHECK(fmt::format("{} {} {}", Vec2{1_fx, -2.5_fx}, Color{0xFF8800FF}, Ease::in_out_back) ==
          "(1, -2.5) #FF8800FF in_out_back");
    CHECK(fmt::format("{} {}", Motors{1_fx, 0.5_fx}, OptionalId{}) == "{low: 1, high: 0.5} none");
}

TEST_CASE("a state prints its live rows") {
    State feel;
    feel.hit_pause(7, 2_frames);
    CHECK(fmt::format("{}", feel)
              .find("paused_actors: [{actor: 7, steps: {left: 2, now: 0}, exempts: 0, priority: normal}]") !=
          std::string::npos);
    CHECK(fmt::format("{}", View{feel}).starts_with("{camera: {offset: (0, 0, 0)"));
}

TEST_CASE("findings and differences print as lines beside fmt's formatters for ranges") {
    CHECK(fmt::format("{}", audit(Bundle{.kick = {.distance = 3}})).find("kick: silent") != std::string::npos);
    CHECK(fmt::format("{}", diff(State{}, State{{.seed = 1}})).starts_with("settings.seed: 0 != 1"));
    CHECK(fmt::format("{}", std::vector{1_fx, 2.5_fx}) == "[1, 2.5]");
}

// What the manual promises of a View, under every call at once.

#include "../sight.hpp"
#include "script.hpp"

namespace promises {
namespace {

std::int64_t total_of(const std::vector<PopupView>& popups) {
    std::int64_t total = 0;
    for (const PopupView& popup : popups) { total += popup.amount.to_int(); }
    return total;
}

}  // namespace

TEST_CASE("whatever is playing, the end of one tick looks like the start of the next") {
    for_matches(30, []<Capacity C>(const Script& script, Match<C> match, std::uint64_t /*seed*/) {
        for (int tick = 0; tick < 80; ++tick) {
            CAPTURE(tick);
            script.step(match);
            BasicState<C> next = match.feel;
            next.tick();
            // A delayed pause that comes due in a full table may free another actor, and a round may evict a row.
            const auto losses = [](const auto& feel) { return feel.dropped().with(&Capacity::cues, 0); };
            if (losses(next) != losses(match.feel)) { continue; }
            // A tick stops what the last step did not sustain.
            if (sustained_plays(next) < sustained_plays(match.feel)) { continue; }
            Sight ending{View{match.feel, 1}};
            const Sight starting{View{next}};
            // A delayed popup joins a sum only with a tick.
            if (ending.popups.size() > starting.popups.size()) {
                REQUIRE(total_of(ending.popups) == total_of(starting.popups));
                ending.popups = starting.popups;
            }
            REQUIRE(ending.first_difference(starting) == "");
        }
    });
}

TEST_CASE("whatever is playing, a view's values are in their ranges, and its ways of reading agree") {
    const auto is_share = [](Fix value) { return value >= 0 && value <= 1; };
    for_matches(30, [&]<Capacity C>(const Script& script, Match<C> match, std::uint64_t seed) {
        for (int tick = 0; tick < 80; ++tick) {
            CAPTURE(tick);
            script.step(match);
            const View view{match.feel, 0.3_fx, {.shake = 4, .rumble = 4, .motion = 4, .limit_flashes = seed % 4 < 2}};
            const Sight sight{view};
            for (const CameraView& camera : sight.cameras) { REQUIRE(camera.zoom > 0); }
            for (const Motors& motors : sight.motors) { REQUIRE(is_share(std::max(motors.low, motors.high))); }
            for (const ScreenView& screen : sight.screens) { REQUIRE(is_share(screen.speed_lines.amount)); }
            for (const PopupView& popup : sight.popups) { REQUIRE(is_share(popup.progress)); }

            std::vector<ActorView> walked(Sight::owners);
            view.actors([&walked](Id id, const ActorView& look) {
                if (id.value < walked.size()) { walked[id.value] = look; }
            });
            REQUIRE(walked == sight.actors);

            std::vector<float> x(sight.particles.size());
            std::vector<Color> color(x.size());
            REQUIRE(view.particles({.x = x, .color = color}) == x.size());
            for (std::size_t i = 0; i < x.size(); ++i) {
                REQUIRE(is_share(sight.particles[i].progress));
                REQUIRE(x[i] == sight.particles[i].at.x.to_float());
                REQUIRE(color[i] == sight.particles[i].color);
            }
        }
    });
}

TEST_CASE("whatever is playing, comfort at zero stills the camera, the gamepads and every flash") {
    for_matches(20, []<Capacity C>(const Script& script, Match<C> match, std::uint64_t seed) {
        for (int tick = 0; tick < 80; ++tick) {
            script.step(match);
            const View view{match.feel, 0.3_fx, {0, 0, 0, 0, 0, seed % 4 < 2}};
            for (int i = 0; i < 4; ++i) {
                REQUIRE(view.camera(i) == CameraView{});
                REQUIRE(view.rumble(i) == Motors{});
                REQUIRE(view.screen(i).flash.a + view.screen(i).vignette.a + view.actor(i).flash.a == 0);
                REQUIRE(view.screen(i).speed_lines.amount + view.screen(i).motion_blur.amount == 0);
                REQUIRE(view.actor(i).trail.count == 0);
                REQUIRE(view.actor(i).visible);
            }
        }
    });
}

TEST_CASE("whatever is playing, a move of the origin moves its places and nothing else") {
    constexpr Vec3 origin{512, -256, 64};
    for_matches(20, [&]<Capacity C>(const Script& script, Match<C> match, std::uint64_t /*seed*/) {
        for (int tick = 0; tick < 80; ++tick) {
            CAPTURE(tick);
            script.step(match);
            BasicState<C> still = match.feel;
            BasicState<C> moved = match.feel;
            moved.move_origin(origin);
            run(still, tick % 3);
            run(moved, tick % 3);
            Sight seen{View{moved}};
            for (Particle& spark : seen.particles) { spark.at += spark.follows.given ? Vec3{} : origin; }
            for (PopupView& popup : seen.popups) { popup.at += popup.follows.given ? Vec3{} : origin; }
            REQUIRE(seen.first_difference(Sight{View{still}}) == "");
        }
    });
}

TEST_CASE("whatever is playing, a presenter gives a plain View until something is late, and again after a seek") {
    int compared = 0;
    for_matches(30, [&]<Capacity C>(const Script& script, Match<C> match, std::uint64_t /*seed*/) {
        const auto shown = std::make_unique<BasicViewPresenter<C>>();
        for (int tick = 0; tick < 100; ++tick) {
            CAPTURE(tick);
            script.step(match);
            const std::uint64_t late = shown->counts().late;
            Sight presented{shown->update(match.feel, {}, {.limit_screen = false})};
            // Something began and ended between two ticks.
            if (shown->counts().late != late) {
                shown->seek(match.feel);
                presented = Sight{shown->update(match.feel, {}, {.limit_screen = false})};
            } else {
                ++compared;
            }
            REQUIRE(presented.first_difference(Sight{View{match.feel}}) == "");
        }
        REQUIRE(shown->counts().moved + shown->counts().undone == 0);
    });
    CHECK(compared > 2000);
}

}  // namespace promises

// Numbers that C refuses by name, and those beside them that it takes.

#include <memory>

#include "support.hpp"

namespace c_ranges {

struct Game {
    ThwackState feel = c_state();
    ThwackBundle hit = c_bundle("explosion");

    /// The message has these words, and the state is as it began.
    void is_refused(const ThwackResult& result, const std::string& words, int error = THWACK_ERROR_BAD_VALUE) const {
        refuses(result, error, ": " + words);
        CHECK(same_bytes(feel, c_state()));
    }

    ThwackResult play(auto change) {
        ThwackEvent event = thwack_default_event();
        change(event);
        return thwack_play(&feel, &hit, &event, nullptr);
    }
    ThwackResult configure(auto change) {
        ThwackSettings settings = thwack_default_settings();
        change(settings);
        return thwack_configure(&feel, &settings);
    }
};

template <class Options, class Member>
Options with(Options options, Member Options::* member, std::type_identity_t<Member> value) {
    options.*member = value;
    return options;
}

TEST_CASE_FIXTURE(Game, "C refuses a negative time, and a speed of time that there is not") {
    const auto presenter = std::make_unique<ThwackCuePresenter>();
    const auto hasty = with(thwack_default_presenter_settings(), &ThwackPresenterSettings::hold, -1);
    for (const double time : {-0.001, -infinity}) {
        is_refused(thwack_hit_pause(&feel, time), "duration is negative");
        is_refused(thwack_actor_hit_pause(&feel, 1, time), "duration is negative");
        is_refused(thwack_super_freeze(&feel, time, nullptr, 0), "duration is negative");
        is_refused(thwack_slow_motion(&feel, 0.5, time, nullptr), "duration is negative");
        is_refused(configure([time](auto& it) { it.risk.window = time; }), "settings.risk.window is negative");
    }
    is_refused(thwack_cue_presenter_init(presenter.get(), sizeof(*presenter), &hasty), "settings.hold is negative");
    is_refused(thwack_slow_motion(&feel, -0.5, 1, nullptr), "scale is -0.5. Allowed: 0 to 4");
    is_refused(thwack_slow_motion(&feel, 50, 1, nullptr), "scale is 50. Allowed: 0 to 4");

    // The third is what 0.3 - 0.1 - 0.2 gives.
    for (const double time : {0.0, -0.0, -2.8e-17, infinity}) { succeeds(thwack_hit_pause(&feel, time)); }
    for (const double scale : {0.0, 4.0}) { succeeds(thwack_slow_motion(&feel, scale, 1, nullptr)); }
}

TEST_CASE_FIXTURE(Game, "C refuses what is infinite, and a number that would be cut short") {
    ThwackSpring spring;
    succeeds(thwack_spring_init(&spring, nullptr, 0));
    for (const double far : {infinity, -infinity}) {
        const auto ship = with(thwack_default_ship(), &ThwackShip::to, {0, far});
        const auto cue = with(thwack_default_cue(), &ThwackCue::at, {0, 0, far});
        is_refused(play([far](auto& it) { it.at.x = far; }), "event.at.x is infinite");
        is_refused(play([far](auto& it) { it.direction.y = far; }), "event.direction.y is infinite");
        is_refused(play([far](auto& it) { it.amount = far; }), "event.amount is infinite");
        is_refused(thwack_loop(&feel, &cue), "cue.at.z is infinite");
        is_refused(thwack_set_listener(&feel, 0, {far, 0, 0}, 1, 2), "at.x is infinite");
        is_refused(thwack_lead(&feel, 0, {far, 0, 0}), "velocity.x is infinite");
        is_refused(thwack_move_origin(&feel, {0, far, 0}), "origin.y is infinite");
        is_refused(thwack_add_trauma(&feel, far), "amount is infinite");
        is_refused(thwack_spring_kick(&spring, far, 1), "now is infinite");
        is_refused(thwack_near_miss_shots(&feel, &ship, nullptr, 0, nullptr, nullptr, 0, nullptr),
                   "ship.to.y is infinite");
    }
    is_refused(thwack_spring_set_target(&spring, 0, 50'000), "target is too large");
    is_refused(thwack_spring_snap(&spring, -32'768), "position is too large");
    is_refused(play([](auto& it) { it.strength = 1e9; }), "event.strength is too large");

    succeeds(thwack_spring_set_target(&spring, 1e6, 32'767.99));
    succeeds(play([](auto& it) { it.at.x = 40'000; }));
    succeeds(configure([](auto& it) { it.near_miss.across = infinity; }));
}

TEST_CASE_FIXTURE(Game, "C refuses a member that is outside its range") {
    is_refused(play([](auto& it) { it.surface = 300; }), "event.surface is 300. Allowed: 0 to 255");
    is_refused(play([](auto& it) { it.surface = -1; }), "event.surface is -1. Allowed: 0 to 255");

    const auto cue = [this](double ThwackCue::* member, double value) {
        const ThwackCue changed = with(thwack_default_cue(), member, value);
        return thwack_cue(&feel, &changed);
    };
    is_refused(cue(&ThwackCue::volume, -6), "cue.volume is negative");
    is_refused(cue(&ThwackCue::pitch, -2), "cue.pitch is negative");
    is_refused(cue(&ThwackCue::length, 100), "cue.length is 100. Allowed: 0 to 2");

    ThwackView view;
    using Scale = std::pair<double ThwackComfort::*, std::string>;
    for (const auto& [member, name] : {Scale{&ThwackComfort::shake, "shake"}, Scale{&ThwackComfort::zoom, "zoom"},
                                       Scale{&ThwackComfort::flash, "flash"}, Scale{&ThwackComfort::rumble, "rumble"},
                                       Scale{&ThwackComfort::motion, "motion"}}) {
        ThwackComfort comfort = with(thwack_default_comfort(), member, 50);
        is_refused(thwack_view_init(&view, &feel, 0, &comfort), "comfort." + name + " is 50. Allowed: 0 to 4");
        comfort.*member = 4;
        succeeds(thwack_view_init(&view, &feel, 0, &comfort));
    }

    const auto spring = [](double ThwackSpringSettings::* member) {
        ThwackSpring made;
        const ThwackSpringSettings settings = with(thwack_default_spring_settings(), member, -1);
        return thwack_spring_init(&made, &settings, 0);
    };
    is_refused(spring(&ThwackSpringSettings::frequency), "settings.frequency is negative");
    is_refused(spring(&ThwackSpringSettings::damping), "settings.damping is negative");
    is_refused(spring(&ThwackSpringSettings::tolerance), "settings.tolerance is negative");

    succeeds(play([](auto& it) { it.surface = 255; }));
    succeeds(cue(&ThwackCue::volume, 0));
    succeeds(cue(&ThwackCue::length, 2));
}

TEST_CASE_FIXTURE(Game, "C refuses a shot that is at infinity, or has a negative radius") {
    const ThwackShip ship = thwack_default_ship();
    const auto shoot = [&](const ThwackShot& shot) {
        return thwack_near_miss_shots(&feel, &ship, &shot, 1, nullptr, nullptr, 0, nullptr);
    };
    const auto laser = with(thwack_default_laser(), &ThwackLaser::to, {{}, {infinity, 0}});
    is_refused(shoot(with(thwack_default_shot(), &ThwackShot::from, {infinity, 0})), "shots[0].from.x is infinite");
    is_refused(shoot(with(thwack_default_shot(), &ThwackShot::radius, -1)), "shots[0].radius is negative");
    is_refused(thwack_near_miss_lasers(&feel, &ship, &laser, 1, nullptr, nullptr, 0, nullptr),
               "lasers[0].to.end.x is infinite");
}

TEST_CASE_FIXTURE(Game, "C refuses a range that is inside out") {
    double share = 0;
    std::uint32_t lot = 0;
    is_refused(thwack_set_listener(&feel, 0, {}, 900, 100), "inner must not be above outer");
    is_refused(thwack_set_listener(&feel, 0, {}, 40'000, 100), "inner is too large");
    is_refused(thwack_set_listener(&feel, 0, {}, -1, 100), "inner is negative");
    is_refused(thwack_set_listener(&feel, 0, {}, infinity, -1), "outer is negative");
    is_refused(thwack_random_between(&feel, 2, 1, &share), "low must not be above high");
    is_refused(thwack_random_below(&feel, 0, &lot), "bound is 0");

    succeeds(thwack_set_listener(&feel, 0, {}, 100, 100));
    succeeds(thwack_set_listener(&feel, 0, {}, 100, infinity));
    succeeds(thwack_random_between(&feel, 2, 2, &share));
    CHECK(share == 2);
}

TEST_CASE("a C listener with no inner distance fades from where it is") {
    const auto trauma_at = [](double x, double inner) {
        Game game;
        game.hit = c_bundle();
        succeeds(thwack_bundle_set_number(&game.hit, "trauma.amount", 1));
        succeeds(thwack_set_listener(&game.feel, 0, {}, inner, 800));
        succeeds(game.play([x](auto& it) { it.at.x = x; }));
        double trauma = 0;
        succeeds(thwack_get_trauma(&game.feel, 0, &trauma));
        return trauma;
    };
    CHECK(trauma_at(200, 0) < trauma_at(200, 200));
    CHECK(trauma_at(200, infinity) == trauma_at(200, 0));
    CHECK(trauma_at(800, infinity) == 0);
}

TEST_CASE_FIXTURE(Game, "C refuses to change what a running state cannot") {
    is_refused(configure([](auto& it) { it.tick_rate = 120; }), "tick_rate cannot change", THWACK_ERROR_BAD_SETTING);

    const ThwackSettings seeded = with(thwack_default_settings(), &ThwackSettings::seed, 7);
    succeeds(thwack_state_init(&feel, sizeof(feel), &seeded));
    succeeds(thwack_configure(&feel, &seeded));
    succeeds(configure([](auto& it) { it.cameras = 2; }));
}

TEST_CASE_FIXTURE(Game, "in C, progress past an end is at that end") {
    ThwackCurve curve;
    ThwackView view;
    succeeds(thwack_curve_init(&curve, "linear"));
    for (const double t : {-infinity, -0.01, 1.01, 40'000.0, infinity}) {
        double value = -1;
        succeeds(thwack_ease(&curve, t, &value));
        CHECK(value == (t < 0 ? 0 : 1));
        succeeds(thwack_view_init(&view, &feel, t, nullptr));
    }
}

}  // namespace c_ranges

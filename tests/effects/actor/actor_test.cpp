#include "../../support.hpp"

TEST_CASE("a flash lasts its ticks through a pause, and at least one") {
    const auto shown = [](const State& s) { return View{s}.actor(2).flash == white; };
    State feel;
    feel.flash(2, white, 27_frames);
    feel.hit_pause(9_frames);
    CHECK(1 + steps_while(feel, shown) == 27);
    State slow{{.tick_rate = 10}};
    slow.flash(2, white, 1_ms);
    CHECK(View{slow, 0.9_fx}.actor(2).flash == white);
    CHECK(steps_while(slow, shown) == 0);
}

TEST_CASE("screen colours rise and fall, and the most opaque shows") {
    State feel;
    feel.play({.screen_flash = {.color = 0xFF0000C8, .duration = 4_frames, .fall = endless},
               .fade = {.color = 0x000000C8, .duration = 8_frames, .rise = 4_frames}});
    feel.flash(Color{"#00FF0040"}, 4_frames);
    run(feel, 2);
    CHECK(View{feel}.screen().flash == Color{0xFF000064});
    CHECK(View{feel}.screen().fade == Color{0x00000064});
    feel.tick();
    CHECK(View{feel}.screen().flash == Color{"#00FF0040"});
}

TEST_CASE("the pop jumps to (1.3, 0.7) and returns in 0.18 s with back-out easing") {
    State feel{{.tick_rate = 100}};
    feel.pop(4);
    for (int tick = 0; tick <= 18; ++tick, feel.tick()) {
        const double t = tick / 18.0 - 1;
        const double left = -t * t * (2.70158 * t + 1.70158);
        CHECK(error(View{feel}.actor(4).scale.x, 1 + 0.3 * left) <= 2 * lsb);
        CHECK(error(View{feel}.actor(4).scale.y, 1 - 0.3 * left) <= 2 * lsb);
    }
    CHECK(feel.at_rest());
}

TEST_CASE("a scale bounce follows its spring and then rests") {
    State feel;
    feel.bounce(4, {.amount = 0.5_fx});
    const double zeta = 0.213;
    const double turning = 5 * tau * std::sqrt(1 - zeta * zeta);
    for (int tick = 0; tick < 90; ++tick, feel.tick()) {
        const double t = tick / 60.0;
        const double x =
            std::exp(-zeta * 5 * tau * t) * (std::cos(turning * t) + zeta * 5 * tau / turning * std::sin(turning * t));
        CHECK(error(View{feel}.actor(4).scale.y, 1 + 0.5 * x) < 0.002);
    }
    CHECK(feel.at_rest());
}

TEST_CASE("a squash keeps area or volume along any direction") {
    Rng rng{6};
    for (int i = 0; i < 400; ++i) {
        const bool solid = i % 2 == 0;
        State feel{{.space = solid ? Space::volume : Space::plane}};
        const Vec3 direction{rng.between(-9_fx, 9_fx), rng.between(-9_fx, 9_fx),
                             solid ? rng.between(-9_fx, 9_fx) : 0_fx};
        const Fix amount = rng.between(-0.6_fx, 1_fx);
        feel.play({.squash = {.amount = amount, .duration = 1_s, .aim = Aim::forward}},
                  {.target = 1, .direction = direction});
        const ActorView actor = View{feel}.actor(1);
        const Vec3 x = actor.deformed({1_fx});
        CHECK(error(dot(x, detail::cross(actor.deformed({0_fx, 1_fx}), actor.deformed({0_fx, 0_fx, 1_fx}))), 1) < 3e-4);
        CHECK(length(actor.deformed(direction) - direction * (1_fx + amount)) < 0.002_fx);
    }
}

TEST_CASE("a hit to the left mirrors a hit to the right") {
    State left;
    State right;
    left.play(presets::critical_hit, {.source = 1, .target = 2, .direction = -rightward});
    right.play(presets::critical_hit, {.source = 1, .target = 2, .direction = rightward});
    CHECK(View{right}.actor(2).offset.x > 0_fx);
    CHECK(View{right}.actor(1).offset.x < 0_fx);
    for (int tick = 0; tick < 40; ++tick, left.tick(), right.tick()) {
        CHECK(View{left}.actor(2).offset == -View{right}.actor(2).offset);
        CHECK(View{left}.actor(2).scale == View{right}.actor(2).scale);
    }
}

TEST_CASE("an event with no actors does not land on actor 0") {
    State feel;
    feel.play(presets::heavy_hit, {.direction = rightward});
    CHECK(View{feel}.actor(0) == ActorView{});
    feel.play(presets::landing, {.source = 0});
    CHECK(View{feel}.actor(0).scale.y == 0.7_fx);
}

TEST_CASE("an actor blinks evenly until it is forgotten") {
    State feel;
    feel.play({.blink = {.duration = endless}, .sounds = {{.id = 1, .loop = endless}}}, {.target = 9});
    for (int tick = 0; tick < 80; ++tick, feel.tick()) { CHECK(View{feel}.actor(9).visible == (tick % 8 < 4)); }
    feel.hit_pause(9, 1_s);
    feel.forget(9);
    CHECK(feel.at_rest());
}

TEST_CASE("afterimages trail behind, and a magnet brings a pickup home") {
    State feel;
    feel.play({.magnet = {.amount = 1_fx, .duration = 1_s, .ease = Ease::in_quad},
               .afterimages = {.count = 3, .duration = 1_s}},
              {.source = 1, .target = 2, .direction = {80_fx}});
    CHECK(View{feel}.actor(2).trail.count == 3);
    CHECK(View{feel}.actor(2).trail.step == Vec3{-12_fx});
    CHECK(View{feel}.actor(1).offset == Vec3{-80_fx});
    run(feel, 30);
    CHECK(View{feel}.actor(1).offset == Vec3{-60_fx});
}

TEST_CASE("a full table drops its least visible effect and counts it") {
    BasicState<Capacity{.actor_effects = 2}> feel;
    const auto push = [&feel](int actor, Fix distance) {
        feel.play({.knockback = {.distance = distance, .duration = 1_s}}, {.target = actor, .direction = rightward});
    };
    push(5, 9_fx);
    push(6, 1_fx);
    push(4, 5_fx);
    push(7, 2_fx);
    CHECK(feel.dropped().actor_effects == 2);
    const View view{feel};
    CHECK(view.actor(5).offset.x == 9_fx);
    CHECK(view.actor(4).offset.x == 5_fx);
    CHECK(view.actor(6) == ActorView{});
    CHECK(view.actor(7) == ActorView{});
}

TEST_CASE("trauma that has run out leaves no mark on the checksum of the next") {
    State shaken;
    State still;
    shaken.add_trauma(1, 0.02_fx);
    for (State* feel : {&shaken, &still}) {
        run(*feel, 5);
        feel->add_trauma(1, 0.5_fx);
    }
    CHECK(checksum(shaken) == checksum(still));
}

TEST_CASE("a pop's scale of one number is for every axis, and one of two leaves the depth") {
    const auto scale_of = [](Vec3 scale) {
        State feel;
        feel.play({.pop = {.scale = scale, .duration = 1_s}}, {.target = 1});
        return View{feel}.actor(1).scale;
    };
    CHECK(scale_of({1.5}) == Vec3{1.5, 1.5, 1.5});
    CHECK(scale_of({1.5, 0.5}) == Vec3{1.5, 0.5, 1});
    CHECK(scale_of({1.5, 0, 1}) == Vec3{1.5, 0, 1});
    CHECK(scale_of({}) == Vec3{});
}

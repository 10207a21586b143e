#include "../support.hpp"

namespace range_test {

constexpr Fix too_far = Fix::from_double(40'000.0);
constexpr Bundle dust{.bursts = {{.count = 5, .duration = 1_s}},
                      .popup = {.duration = 1_s, .aim = Aim::backward, .gap = 9}};

int paid_at(const Settings& settings, Fix gap) {
    return State{settings}.near_miss({}, Shot{.from = {gap, -99_fx}, .to = {gap, 99_fx}});
}

std::size_t drawn(const State& feel) { return particles_of(View{feel}).size() + popups_of(View{feel}).size(); }

TEST_CASE("the default band goes by the size of a pixel, and one that a game gave does not") {
    constexpr Settings metres{.pixel = 0.02_fx};
    CHECK(paid_at(metres, 40_fx) == 0);
    CHECK(paid_at(metres, 0.8_fx) == 1);
    CHECK(paid_at(metres, 0.6_fx) + paid_at(metres, 1.15_fx) == 0);
    constexpr Settings given{.pixel = 0.02_fx, .near_miss = {.inner = 31, .outer = 57}};
    CHECK(paid_at(given, 40_fx) == 1);
    CHECK(paid_at(given, 0.8_fx) == 0);
    constexpr Settings half_given{.pixel = 0.25_fx, .near_miss = {.outer = 9}};
    CHECK(validate(half_given));
    CHECK(near_miss_band(half_given) == NearMissSettings{.inner = 7.75_fx, .outer = 9});

    State feel;
    Settings changed = feel.settings();
    changed.pixel = 0.02_fx;
    REQUIRE(feel.configure(changed));
    CHECK(feel.near_miss({}, Shot{.from = {0.8_fx}, .to = {0.8_fx}}) == 1);
    CHECK(gameplay_fingerprint(feel) != gameplay_fingerprint(State{}));
}

TEST_CASE("the settings under a tuning file of version 1 keep the band and the rule of release 1") {
    Settings base{.pixel = 0.02_fx};
    detail::keep_former_defaults(base);
    CHECK(near_miss_band(base) == NearMissSettings{.inner = 31, .outer = 57, .pay = Pay::on_entry});
    constexpr Settings own{.near_miss = {.inner = 2, .outer = 3, .pay = Pay::on_exit}};
    base = own;
    detail::keep_former_defaults(base);
    CHECK(base == own);
}

TEST_CASE("a shot or a ship at a position that saturated pays nothing, and is counted") {
    State feel;
    const Vec2 beside{Fix::from_double(45'000.0), 40_fx};
    CHECK(feel.near_miss({.from = {too_far}, .to = {too_far}}, Shot{.from = beside, .to = beside}) == 0);
    CHECK(feel.near_miss({.from = {-too_far}, .to = {-too_far}}, Shot{.from = {-32'727}, .to = {-32'727}}) == 0);
    CHECK(feel.dropped().shots == 2);
    CHECK(feel.near_miss({.from = {32'767}, .to = {32'767}}, Shot{.from = {32'727}, .to = {32'727}}) == 1);
}

TEST_CASE("nothing is drawn at a position that saturated, and that is counted") {
    Event event{.source = 1, .direction = {-1_fx}, .amount = 3};
    State feel;
    SUBCASE("an event's") {
        event.at = {too_far, 0};
        feel.play(dust, event);
    }
    SUBCASE("its actor's") {
        feel.place(1, {0, 0, -too_far});
        feel.play(dust, event);
    }
    SUBCASE("its actor's, given later in the step") {
        feel.play(dust, event);
        feel.place(1, {too_far});
    }
    SUBCASE("one that it is moved to") { feel.move(feel.play(dust, event), {too_far}); }
    SUBCASE("one that the origin leaves") {
        event.at = {30'000, 0};
        feel.play(dust, event);
        REQUIRE(drawn(feel) == 6);
        feel.move_origin({-10'000});
    }
    CHECK(drawn(feel) == 0);
    CHECK(feel.dropped().bursts == 1);
    CHECK(feel.dropped().popups == 1);
}

TEST_CASE("a sustained stream stops at a position that saturated, and goes on when it comes back") {
    constexpr Bundle smoke{.bursts = {{.count = 60, .duration = 100_ms, .over = endless}}};
    State feel;
    for (const Fix x : {100_fx, too_far, 200_fx}) {
        for (int step = 0; step < 20; ++step) {
            feel.tick();
            feel.sustain(smoke, {.source = 1, .at = {x, 0}});
        }
        CHECK((drawn(feel) == 0) == (x == too_far));
    }
}

TEST_CASE("a dark burst keeps its hue as it fades to the default clear colour") {
    State feel;
    feel.play({.bursts = {{.count = 1, .duration = 1_s, .color = "#202020"}}});
    run(feel, 30);
    Color in_array[1];
    View{feel}.particles({.color = in_array});
    CHECK((in_array[0].rgba() >> 8) == 0x202020);
    CHECK(std::abs(in_array[0].a - 127.5) < 1);
    CHECK(particles_of(View{feel}).at(0).color == in_array[0]);
}

}  // namespace range_test

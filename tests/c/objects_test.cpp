// What the C API adds of its own: objects in the caller's bytes, arrays of results, and doubles.

#include <cmath>
#include <memory>
#include <thwack/c/numbers.hpp>

#include "support.hpp"

TEST_CASE("C's error numbers are those of Refusal") {
    const int errors[] = {THWACK_OK,
                          THWACK_ERROR_BAD_SETTING,
                          THWACK_ERROR_NOT_A_SAVE,
                          THWACK_ERROR_TRUNCATED,
                          THWACK_ERROR_DAMAGED,
                          THWACK_ERROR_NEWER_VERSION,
                          THWACK_ERROR_TOO_LARGE,
                          THWACK_ERROR_INVALID_STATE,
                          THWACK_ERROR_NOT_ENOUGH_FOCUS,
                          THWACK_ERROR_NO_SUCH_PLAYER};
    std::string names;
    for (const int error : errors) {
        names += fmt::format("{}{}", names.empty() ? "" : " ", static_cast<Refusal>(error));
    }
    CHECK(names == detail::names_of(detail::Tag<Refusal>{}));
    CHECK(thwack_version() == THWACK_VERSION);
}

TEST_CASE("seconds are the nearest double to their flicks, and come back as the same flicks") {
    using detail::c::duration_from;
    using detail::c::number_of;
    Rng rng{5};
    constexpr std::int64_t days_36 = std::int64_t{36} * 86400 * 705'600'000;
    for (int i = 0; i < 100'000; ++i) {
        const auto bits = static_cast<std::int64_t>(std::uint64_t{rng.next()} << 32 | rng.next());
        const std::int64_t flicks = (bits % days_36) >> rng.below(52);
        const double seconds = static_cast<double>(flicks) / 705'600'000;
        REQUIRE(number_of(Duration::from_flicks(flicks)) == seconds);
        REQUIRE(duration_from(seconds).flicks() == flicks);
    }
    for (int count = 0; count < 2000; ++count) {
        REQUIRE(duration_from(count / 60.0) == Duration::frames(count));
        REQUIRE(duration_from(count * 0.001) == Duration::ms(count));
        REQUIRE(number_of(Duration::seconds(count)) == count);
    }
    CHECK(duration_from(infinity) == endless);
    CHECK(duration_from(1e11) == endless);
    CHECK(duration_from(-infinity) == -endless);
    CHECK(duration_from(5e-324) == 0_s);
    CHECK(number_of(endless) == infinity);
    CHECK(number_of(-endless) == -infinity);
    CHECK(number_of(endless - 1_ms) == doctest::Approx(9.223372036854775807e18 / 705'600'000));
}

TEST_CASE("a double from C becomes the Fix that it does in C++") {
    const auto is_alike = [](double value) {
        return detail::c::fix_from(value) == Fix::from_double(value) &&
               detail::c::fix_from(-value) == Fix::from_double(-value);
    };
    Rng rng{6};
    for (int i = 0; i < 100'000; ++i) {
        const double half_way = ((rng.next() >> rng.below(32)) + 0.5) / 65536;
        for (const double toward : {0.0, half_way, infinity}) { REQUIRE(is_alike(std::nextafter(half_way, toward))); }
    }
    for (const double edge : {0.0, 5e-324, 32767.99998, 32767.999993, 32768.0, 1e300, infinity}) {
        CHECK(is_alike(edge));
    }
}

TEST_CASE("a C snapshot is a memcpy to any address, and equal states have equal bytes") {
    const ThwackBundle hit = c_bundle("critical_hit");
    const auto step = [&hit](ThwackState* feel) {
        succeeds(thwack_tick(feel));
        succeeds(thwack_play(feel, &hit, nullptr, nullptr));
    };
    ThwackState feel;
    std::memset(&feel, 0xAB, sizeof(feel));
    succeeds(thwack_state_init(&feel, sizeof(feel), nullptr));
    CHECK(same_bytes(feel, c_state()));
    step(&feel);

    // Exactly as many bytes as it says, so that a sanitizer sees any use of more.
    const std::size_t size = thwack_sizes().state;
    std::vector<std::uint64_t> elsewhere(size / 8);
    std::memcpy(elsewhere.data(), &feel, size);
    step(&feel);
    step(reinterpret_cast<ThwackState*>(elsewhere.data()));
    CHECK(std::memcmp(elsewhere.data(), feel.bytes, size) == 0);
    refuses(thwack_state_init(&feel, size - 1, nullptr), THWACK_ERROR_SHORT_BUFFER, std::to_string(size) + " bytes");
}

TEST_CASE("each shot of a long pool pays once, in order") {
    ThwackState feel = c_state();
    const ThwackShip ship = thwack_default_ship();
    std::vector<ThwackShot> shots(150, thwack_default_shot());
    for (std::uint32_t slot = 0; ThwackShot & shot : shots) {
        shot.slot = slot++;
        shot.from = {40, -99};
        shot.to = {40, 99};
    }
    std::vector<ThwackNearMiss> rewards(shots.size());
    std::size_t paid = 0;
    succeeds(thwack_near_miss_shots(&feel, &ship, shots.data(), shots.size(), nullptr, rewards.data(), rewards.size(),
                                    &paid));
    CHECK(paid == shots.size());
    for (std::uint32_t slot = 0; slot < paid; ++slot) { CHECK(rewards[slot].slot == slot); }
}

TEST_CASE("a short array of particles is filled and reported, and none at all gets their count") {
    ThwackState feel = c_state();
    const ThwackBundle blast = c_bundle("explosion");
    ThwackView view;
    succeeds(thwack_play(&feel, &blast, nullptr, nullptr));
    succeeds(thwack_tick(&feel));
    succeeds(thwack_view_init(&view, &feel, 0, nullptr));
    State twin;
    twin.play(presets::explosion);
    twin.tick();
    const std::vector<Particle> expected = particles_of(View{twin});
    REQUIRE(expected.size() > 3);

    std::size_t count = 0;
    succeeds(thwack_view_particles(&view, nullptr, 0, &count));
    CHECK(count == expected.size());
    std::vector<ThwackParticle> three(3);
    refuses(thwack_view_particles(&view, three.data(), 3, &count), THWACK_ERROR_SHORT_BUFFER,
            fmt::format("particles needs room for {} elements, and has 3", expected.size()));
    CHECK(count == 3);
    CHECK(three[2].at.x == expected[2].at.x.to_double());
}

TEST_CASE("a C view is refused once its state has changed") {
    const auto shown = std::make_unique<ThwackViewPresenter>();
    succeeds(thwack_view_presenter_init(shown.get(), sizeof(*shown), nullptr));
    ThwackState feel = c_state();
    ThwackView view;
    ThwackCameraView camera;
    succeeds(thwack_view_init(&view, &feel, 0, nullptr));
    succeeds(thwack_view_camera(&view, 0, &camera));
    succeeds(thwack_tick(&feel));
    refuses(thwack_view_camera(&view, 0, &camera), THWACK_ERROR_STALE_VIEW, "make a new one");
    succeeds(thwack_view_presenter_update(shown.get(), &feel, 0, 0, nullptr, &view));
    feel = {};
    refuses(thwack_view_camera(&view, 0, &camera), THWACK_ERROR_STALE_VIEW, "make a new one");
}

TEST_CASE("a C view of a state that changed within its tick reads safely") {
    const auto shown = std::make_unique<ThwackViewPresenter>();
    succeeds(thwack_view_presenter_init(shown.get(), sizeof(*shown), nullptr));
    Rng rng{3};
    const auto change = [&rng](ThwackState& feel) {
        const ThwackBundle bundle = c_bundle(presets::all[rng.below(std::size(presets::all))].name);
        ThwackEvent event = thwack_default_event();
        event.target = rng.below(3);
        event.direction.x = 1;
        succeeds(rng.below(8) == 0 ? thwack_reset(&feel) : thwack_play(&feel, &bundle, &event, nullptr));
    };
    const ThwackComfort limited = thwack_reduced_motion();
    ThwackState feel = c_state();
    ThwackState idle = feel;
    for (int frame = 0; frame < 300; ++frame) {
        succeeds(thwack_tick(&feel));
        succeeds(thwack_tick(&idle));
        change(feel);
        ThwackState read = feel;
        ThwackView view;
        ThwackView later;
        const ThwackComfort* comfort = frame % 4 < 2 ? &limited : nullptr;
        succeeds(frame % 2 == 0 ? thwack_view_init(&view, &read, 0.5, comfort)
                                : thwack_view_presenter_update(shown.get(), &read, 8, 0.5, comfort, &view));
        if (frame % 3 == 0) { read = idle; }
        change(read);
        if (frame % 5 == 0) { succeeds(thwack_view_presenter_update(shown.get(), &read, 8, 0.5, comfort, &later)); }
        if (frame % 35 == 1) { succeeds(thwack_view_presenter_init(shown.get(), sizeof(*shown), nullptr)); }

        ThwackCameraView camera;
        ThwackActorView actor;
        ThwackScreenView screen;
        ThwackMotors motors;
        std::size_t count = 0;
        succeeds(thwack_view_camera(&view, 0, &camera));
        succeeds(thwack_view_actor(&view, 1, &actor));
        succeeds(thwack_view_screen(&view, 0, &screen));
        succeeds(thwack_view_rumble(&view, 0, &motors));
        succeeds(thwack_view_actors(&view, nullptr, 0, &count));
        succeeds(thwack_view_particles(&view, nullptr, 0, &count));
        succeeds(thwack_view_popups(&view, nullptr, 0, &count));
    }
}

TEST_CASE("no update gives more cue events than the array that it asks for") {
    // The worst that a frame can do to each cue: move the origin, move the cue, and confirm it.
    Rng rng{11};
    const auto cues = std::make_unique<ThwackCuePresenter>();
    succeeds(thwack_cue_presenter_init(cues.get(), sizeof(*cues), nullptr));
    std::vector<ThwackCueEvent> events(2 * std::size_t{THWACK_MAX_CUE_EVENTS});
    ThwackState confirmed = c_state();
    std::size_t most = 0;
    for (int frame = 0; frame < 200; ++frame) {
        ThwackState feel = confirmed;
        for (int tick = 0; tick < 4; ++tick) {
            succeeds(thwack_tick(&feel));
            for (std::uint32_t id = 0; id < 12; ++id) {
                ThwackCue cue = thwack_default_cue();
                cue.id = rng.below(20);
                cue.volume = rng.between(0.5, 1).to_double();
                succeeds(thwack_loop(&feel, &cue));
                cue.id = id;
                cue.key = static_cast<std::uint32_t>(1 + frame / 3 * 4 + tick);
                succeeds(thwack_cue(&feel, &cue));
            }
        }
        succeeds(thwack_move_origin(&feel, {rng.between(1, 9).to_double(), 0, 0}));
        std::size_t count = 0;
        const bool is_final = frame % 3 == 2;
        succeeds(
            thwack_cue_presenter_update(cues.get(), &feel, is_final ? 0 : 8, events.data(), events.size(), &count));
        most = std::max(most, count);
        if (is_final) { confirmed = feel; }
    }
    CHECK(most >= 3 * State::capacity.cues);
    CHECK(most <= thwack_sizes().cue_events);
    CHECK(thwack_sizes().cue_events <= THWACK_MAX_CUE_EVENTS);
}

TEST_CASE("in C an event has no amount until it is set or added to, and a cue has no actors") {
    const auto popups_from = [](double amount) {
        ThwackState feel = c_state();
        const ThwackBundle bundle = c_bundle("heavy_hit");
        ThwackEvent event = thwack_default_event();
        event.amount = amount;
        succeeds(thwack_play(&feel, &bundle, &event, nullptr));
        ThwackView view;
        ThwackPopupView popup;
        std::size_t count = 0;
        succeeds(thwack_view_init(&view, &feel, 0, nullptr));
        succeeds(thwack_view_popups(&view, &popup, 1, &count));
        return std::vector<double>(count, count > 0 ? popup.amount : 0);
    };
    const double absent = thwack_default_event().amount;
    CHECK(absent == THWACK_NO_AMOUNT);
    CHECK(popups_from(absent).empty());
    CHECK(popups_from(absent + 12) == std::vector{12.0});
    for (const double amount : {0.0, 50'000.5, 0x1p53 - 1}) { CHECK(popups_from(amount) == std::vector{amount}); }
    CHECK(thwack_default_cue().source == THWACK_NOBODY);
    CHECK(thwack_default_cue().target == THWACK_NOBODY);
}

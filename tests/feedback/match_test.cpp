// What a whole match needs: rounds, up to eight players, and a screen for each camera.

#include "../random_bundles.hpp"

namespace {

using Party = BasicState<Capacity{.camera_effects = 64, .players = 8, .cameras = 8}>;

constexpr Shot grazing{1, 0, {40_fx, -99_fx}, {40_fx, 99_fx}};

}  // namespace

TEST_CASE("a reset within a step leaves what a new state would have, but for the clocks, the dice and the sounds") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        State feel{{.seed = seed, .cameras = 2}};
        for (int tick = 0; tick < 20; ++tick) {
            feel.tick();
            feel.play(dice.bundle(4), dice.event());
        }
        feel.play({.hit_pause = {.duration = 1_frames, .cooldown = 9_s}, .flash = {.duration = 1_s, .cooldown = 9_s}},
                  a_hit);
        feel.near_miss({}, grazing);
        feel.add_risk(0);
        feel.add_trauma(2, 0.5_fx);
        feel.lead(1, {90_fx});
        feel.super_freeze(1_s, 1);
        State before = feel;

        feel.reset();
        CHECK(is_neutral(View{feel}));
        CHECK(feel.now() == before.now());
        CHECK(feel.world_now() == before.world_now());
        CHECK(feel.rng() == before.rng());
        CHECK(feel.dt(1) == before.dt(1));
        CHECK(feel.used().cues == before.used().cues);
        CHECK(feel.close_calls(0) == 0);
        CHECK(feel.risk(0) == 0_fx);
        CHECK(feel.used().cooldowns + feel.used().gameplay_cooldowns == 0);
        State loaded;
        CHECK(load(loaded, saved(feel)));
        for (int tick = 0; tick < 6; ++tick) {
            feel.tick();
            CHECK(feel.dt(1) == 1_frames);
            CHECK(feel.dt() == 1_frames);
        }
        CHECK(feel.at_rest());
        CHECK(feel.near_miss({}, grazing) == 1);
    }
}

TEST_CASE("across a reset, an unconfirmed K.O., a delayed sound and the next round's first are each heard once") {
    const auto at_tick = [](int last) {
        State feel;
        for (int tick = 1; tick <= last; ++tick) {
            feel.tick();
            if (tick == 10) {
                feel.play(
                    {.sounds = {
                         {.id = 1, .confirmed_only = true}, {.id = 2, .delay = 9_frames}, {.id = 4, .loop = endless}}});
            }
            if (tick == 12) {
                feel.reset();
                feel.cue({.id = 3});
            }
        }
        return feel;
    };
    Ear ear;
    for (int tick = 1; tick < 40; ++tick) { ear.listen(at_tick(tick), Window{8}); }
    std::string heard;
    for (const CueEvent& event : ear.events) { heard += fmt::format("{} {}, ", event.phase, event.cue.id); }
    CHECK(heard == "start 4, cancel 4, start 3, start 1, confirm 1, start 2, confirm 3, confirm 2, ");
}

TEST_CASE("each of eight players has meters, marks and a gamepad") {
    Party feel;
    NearMissTracker<8, 1, 8> grazes;
    for (int player = 0; player < 8; ++player) {
        CAPTURE(player);
        CHECK(!feel.has_paid(player, grazing));
        CHECK(feel.near_miss({.player = player}, grazing) == 1);
        CHECK(feel.near_miss({.player = player}, grazing) == 0);
        CHECK(feel.has_paid(player, grazing));
        CHECK(grazes.test({}, {.player = player}, grazing) == 1);
        CHECK(grazes.test({}, {.player = player}, grazing) == 0);
        feel.add_focus(player, player);
    }
    feel.rumble(everyone, {.low = 1_fx, .duration = 1_s});
    Party loaded;
    REQUIRE(load(loaded, saved(feel)));
    int pads = 0;
    RumblePresenter{}.update(View{loaded}, [&pads](const RumbleEvent& event) { pads |= 1 << event.player; });
    CHECK(pads == 255);
    for (int player = 0; player < 8; ++player) { CHECK(loaded.focus_points(player) == player + 1); }
    State smaller;
    CHECK(load(smaller, saved(feel)).refusal() == Refusal::too_large);
}

TEST_CASE("seats that are not used change no checksum, and a smaller state's save opens") {
    State four;
    Party eight;
    four.play(presets::heavy_hit, a_hit);
    eight.play(presets::heavy_hit, a_hit);
    CHECK(checksum(four) == checksum(eight));
    CHECK(lobby_fingerprint(four) != lobby_fingerprint(eight));
    eight.add_focus(7, 1);
    CHECK(gameplay_checksum(four) != gameplay_checksum(eight));
    REQUIRE(load(eight, saved(four)));
    CHECK(checksum(four) == checksum(eight));
}

TEST_CASE("each of eight cameras moves alone, and has its own screen") {
    CHECK(std::string{State{}.configure({.cameras = 5}).field()} == "cameras");
    for (int chosen = 0; chosen < 8; ++chosen) {
        Party feel;
        REQUIRE(feel.configure({.cameras = 8}));
        feel.play(presets::damage_taken, {.camera = chosen});
        feel.play({.fade = {.color = 0x00000040, .duration = 1_s}});
        const auto shown = std::make_unique<ViewPresenter>();
        for (const View& view : {View{feel}, shown->update(feel, {}, {.limit_flashes = true})}) {
            CHECK(view.screen().vignette.a == 0xA0);
            CHECK(view.screen(8) == ScreenView{});
            for (int camera = 0; camera < 8; ++camera) {
                CHECK((view.camera(camera) != CameraView{}) == (camera == chosen));
                CHECK(view.screen(camera).vignette.a == (camera == chosen ? 0xA0 : 0));
                CHECK(view.screen(camera).fade.a == 0x40);
            }
        }
    }
}

TEST_CASE("a screen effect for a camera past the capacity takes no room") {
    State feel;
    feel.play({.vignette = {.duration = 1_s}}, {.camera = 4});
    CHECK(feel.used() == capacities::none.with(&Capacity::plays, 1));
    CHECK(feel.dropped().cameras == 1);
}

TEST_CASE("a call for a player or a camera past the capacity is counted, and changes no gameplay") {
    const auto stray = []<Capacity C>(BasicState<C> feel, int seat) {
        const std::uint64_t before = gameplay_checksum(feel);
        feel.rumble(seat, {.low = 1_fx, .duration = 1_s});
        feel.add_focus(seat, 1);
        feel.add_risk(seat);
        feel.near_miss({.player = seat}, grazing);
        feel.play({.shake = {.amplitude = 1_fx, .duration = 1_s}, .trauma = {.amount = 1_fx}},
                  {.player = seat, .camera = seat});
        feel.lead(seat, {9_fx});
        feel.set_listener(seat, {});
        CHECK(feel.dropped() == capacities::none.with(&Capacity::players, 4).with(&Capacity::cameras, 3));
        CHECK(gameplay_checksum(feel) == before);
        CHECK(feel.at_rest());
    };
    stray(State{}, 4);
    stray(State{}, -3);
    stray(Party{}, 8);
}

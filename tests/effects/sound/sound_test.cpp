#include <set>

#include "../../support.hpp"

namespace {
std::vector<CueEvent> heard(const Bundle& bundle, int plays, int gap, const Event& event = {}) {
    State feel{{.seed = 8}};
    Ear ear;
    for (int i = 0; i < plays; ++i, run(feel, gap)) {
        feel.play(bundle, event);
        ear.listen(feel);
    }
    return ear.only(CuePhase::start);
}
}  // namespace

TEST_CASE("a copy that its limit turns down uses up no variation") {
    const std::vector<CueEvent> starts = heard({.sounds = {{.id = 1, .variations = 3, .copies = 1}}}, 300, 1, {});
    REQUIRE(starts.size() == 50);
    for (std::size_t i = 1; i < starts.size(); ++i) { REQUIRE(starts[i].cue.variation != starts[i - 1].cue.variation); }
}

TEST_CASE("a variation never plays twice running, and carries its surface") {
    std::set<int> takes;
    int last = -1;
    for (const CueEvent& event : heard(presets::footstep, 500, 1, {.surface = 3})) {
        REQUIRE(event.cue.variation != last);
        REQUIRE(event.cue.surface == 3);
        takes.insert(last = event.cue.variation);
    }
    CHECK(takes == std::set{0, 1, 2, 3});
}

TEST_CASE("pitch jitter fills its range of semitones") {
    Fix lowest = 1_fx;
    Fix highest = 1_fx;
    for (const CueEvent& event : heard({.sounds = {{.id = 1, .pitch_jitter = 2_fx}}}, 500, 1)) {
        lowest = std::min(lowest, event.cue.pitch);
        highest = std::max(highest, event.cue.pitch);
    }
    CHECK(error(lowest, std::exp2(-2.0 / 12)) < 0.003);
    CHECK(error(highest, std::exp2(2.0 / 12)) < 0.003);
}

TEST_CASE("the pickup's pitch climbs in a quick run, levels off, and resets after a gap") {
    const std::vector<CueEvent> quick = heard(presets::collect, 15, 10);
    for (std::size_t i = 0; i < 15; ++i) {
        CHECK(error(quick.at(i).cue.pitch, std::exp2(std::min(static_cast<double>(i), 12.0) / 12)) < 1e-4);
    }
    CHECK(heard(presets::collect, 2, 60).at(1).cue.pitch == 1_fx);
}

TEST_CASE("the heavy layer plays only when the amount is over 20") {
    CHECK(heard(presets::heavy_hit, 1, 1, {.amount = 20_fx}).size() == 3);
    CHECK(heard(presets::heavy_hit, 1, 1, {.amount = 21_fx}).size() == 4);
}

TEST_CASE("only a player's highest priority rumbles") {
    State feel;
    feel.rumble(1, {.low = 1_fx, .high = 1_fx, .duration = 9_frames, .priority = Priority::low});
    feel.rumble(1, {.low = 0.25_fx, .duration = 2_frames, .priority = Priority::high});
    feel.rumble(1, {.high = 0.5_fx, .duration = 2_frames, .priority = Priority::high});
    feel.rumble(7, {.low = 1_fx, .duration = 1_s});
    CHECK(View{feel}.rumble(1) == Motors{0.25_fx, 0.5_fx});
    CHECK(View{feel}.rumble(0) == Motors{});
    run(feel, 2);
    CHECK(View{feel}.rumble(1) == Motors{1_fx, 1_fx});
    run(feel, 7);
    CHECK(feel.at_rest());
    feel.rumble(everyone, {.low = 9_fx, .duration = 1_s});
    CHECK(View{feel}.rumble(3) == Motors{1_fx, 0_fx});
}

TEST_CASE("forgetting actor 0 leaves a loop that has no source") {
    State feel;
    Ear ear;
    feel.loop({.id = 5});
    feel.loop({.id = 5, .source = 0});
    ear.listen(feel);
    CHECK(ear.count(CuePhase::start) == 2);
    feel.forget(0);
    feel.tick();
    ear.listen(feel);
    REQUIRE(ear.count(CuePhase::cancel) == 1);
    CHECK(ear.only(CuePhase::cancel)[0].cue.source == 0);
    feel.stop_loop({.id = 5});
    CHECK(feel.at_rest());
}

TEST_CASE("a cue has the actors that its event has, and no others") {
    constexpr Bundle beep{.sounds = {{.id = 1}}};
    for (const OptionalId source : {OptionalId{}, OptionalId{0}}) {
        for (const OptionalId target : {OptionalId{}, OptionalId{0}}) {
            const Cue cue = heard(beep, 1, 1, {.source = source, .target = target}).at(0).cue;
            CHECK(cue.source == source);
            CHECK(cue.target == target);
        }
    }
    static_assert(!std::is_convertible_v<OptionalId, Id> && sizeof(OptionalId) == 8);
    static_assert(OptionalId{} != Id{} && Id{3} == OptionalId{3} && OptionalId{3}.id() == 3);
}

TEST_CASE("a cue's length is held between nothing and two seconds") {
    for (const auto& [asked, kept] : {std::pair{-1_s, 0_s}, {250_ms, 250_ms}, {endless, 2_s}}) {
        State feel;
        Ear ear;
        feel.cue({.length = asked});
        ear.listen(feel);
        CHECK(ear.events.at(0).cue.length == kept);
    }
}

#include "../support.hpp"

static_assert(audit(presets::heavy_hit).empty() && audit(presets::hits).empty() && audit(Bundle{}).has(Fault::silent));
static_assert(audit(presets::boss_death).empty() && audit(Sequence{}).has(Fault::silent));

namespace {

/// Each finding as "fault@channel".
std::string faults(const auto& subject) {
    std::string text;
    for (const Finding& finding : audit(subject)) {
        CHECK(std::string{finding.advice}.find(": ") != std::string::npos);
        text += fmt::format("{}{}@{}", text.empty() ? "" : " ", finding.fault, finding.channel);
    }
    return text;
}

Bundle starting_after(Duration delay, Intent intent = {}) {
    return {.intent = intent, .flash = {.duration = 2_frames, .delay = delay}, .sounds = {{.id = 1, .delay = 1_s}}};
}

}  // namespace

TEST_CASE("every preset passes its audit") {
    for (const presets::Named& preset : presets::all) {
        CHECK_MESSAGE(faults(*preset.bundle) == "", std::string{preset.name});
    }
}

TEST_CASE("an audit finds a late onset") {
    CHECK(faults(starting_after(100_ms)) == "");
    CHECK(faults(starting_after(101_ms)) == "late_onset@flash");
    CHECK(faults(starting_after(200_ms, {.heavy = true})) == "");
    CHECK(faults(starting_after(201_ms, {.heavy = true})) == "late_onset@flash");
    CHECK(faults(starting_after(900_ms, {.telegraphed = true})) == "");
}

TEST_CASE("an audit finds silence and missing senses") {
    CHECK(faults(Bundle{.flash = {.duration = 1_s, .chance = 0_fx}}) == "silent@");
    CHECK(faults(Bundle{.flash = {.duration = 1_s}}) == "missing_sense@sounds");
    CHECK(faults(Bundle{.sounds = {{.id = 0}}}) == "missing_sense@flash");
    CHECK(faults(starting_after({}, {.role = Role::core})) == "missing_sense@rumble");
    CHECK(faults(starting_after({}, {.role = Role::big})) == "missing_sense@rumble missing_sense@shake");
}

TEST_CASE("an audit finds over-juicing and lies") {
    CHECK(faults(combine(presets::critical_hit, {.blink = {.duration = 1_s}})) == "over_juiced@");
    CHECK(faults(combine(presets::critical_hit, {.blink = {.duration = 1_s, .delay = 100_ms}})) == "");
    Bundle bundle = presets::light_hit;
    bundle.intent = {.role = Role::routine};
    CHECK(faults(bundle) == "over_juiced@hit_pause over_juiced@shake");
    bundle.intent = {.miss = true};
    CHECK(faults(bundle) == "feedback_lie@hit_pause feedback_lie@flash");
}

TEST_CASE("an audit finds what never rests") {
    Bundle bundle{.shake = {.amplitude = 1_fx, .duration = endless},
                  .bounce = {.amount = 1_fx, .spring = {.damping = 0_fx}},
                  .sounds = {{.id = 1, .loop = endless}}};
    CHECK(faults(bundle) == "never_rests@shake never_rests@bounce never_rests@sounds");
    bundle.intent.sustained = true;
    CHECK(faults(bundle) == "");

    Bundle swing{.sounds = {{.id = 1}}, .parameters = {{.amount = 1, .duration = endless, .spring = {.frequency = 5}}}};
    CHECK(faults(swing) == "never_rests@parameters");
    swing.parameters[0].spring.tolerance = 0.01;
    CHECK(faults(swing) == "");
}

TEST_CASE("an audit finds a repeat that never rests, and one that never repeats") {
    const auto with = [](const Repeat& repeat, const Intent& intent = {}) {
        Bundle bundle = starting_after({}, intent);
        bundle.repeat = repeat;
        return faults(bundle);
    };
    CHECK(with({.every = 1_s}) == "never_rests@repeat");
    CHECK(with({.every = 1_s}, {.sustained = true}) == "");
    CHECK(with({.every = 1_s, .count = 3}) == "");
    CHECK(with({.count = 3}) == "silent@repeat");
    CHECK(with({.scatter = {4}}) == "silent@repeat");
    CHECK(with({.every = endless, .strength_jitter = 0.5}) == "silent@repeat");
}

TEST_CASE("an audit counts rounds and beats that overlap") {
    // Eight kinds for 50 ms, and a ninth from 400 ms to 450.
    const Bundle eight{.shake = {.amplitude = 1, .duration = 50_ms},
                       .kick = {.distance = 1, .duration = 50_ms},
                       .zoom = {.amount = 1, .duration = 50_ms},
                       .flash = {.duration = 50_ms},
                       .knockback = {.distance = 1, .duration = 50_ms},
                       .squash = {.amount = 0.5, .duration = 50_ms},
                       .fade = {.duration = 50_ms},
                       .speed_lines = {.amount = 1, .duration = 50_ms},
                       .sounds = {{.id = 1}}};
    const Bundle ninth{.blink = {.duration = 50_ms, .delay = 400_ms}};
    const auto with = [&](Duration every, int count) {
        Bundle bundle = combine(eight, ninth);
        bundle.intent.sustained = true;
        bundle.repeat = {.every = every, .count = count};
        return faults(bundle);
    };
    CHECK(with(200_ms, 2) == "");
    CHECK(with(200_ms, 3) == "over_juiced@");
    CHECK(with(200_ms, 0) == "over_juiced@");
    CHECK(with(300_ms, 0) == "");
    CHECK(faults(Sequence{{{eight}, {ninth}}}) == "");
    CHECK(faults(Sequence{{{eight, 420_ms}, {ninth}, {starting_after({})}}}) == "over_juiced@");
}

TEST_CASE("an audit takes a sequence as one response, and names the beat") {
    const Bundle seen{.flash = {.duration = 1_s}};
    const Bundle heard{.sounds = {{.id = 1}}};
    CHECK(faults(Sequence{{{seen}, {heard, 1_s}}}) == "");
    CHECK(faults(Sequence{{{seen}, {heard, 1_s, {}, 0}}}) == "missing_sense@sounds");
    CHECK(faults(Sequence{{{seen}, {starting_after({}, {.role = Role::core}), 1_s}}}) == "missing_sense@rumble");
    CHECK(faults(Sequence{{{seen, 1_s}, {starting_after({}, {.telegraphed = true}), 500_ms}}}) == "");
    CHECK(faults(Sequence{{{seen, 500_ms}, {starting_after({}, {.telegraphed = true}), 1_s}}}) == "late_onset@flash");

    const auto printed = [](const Sequence& sequence) { return fmt::format("{}", audit(sequence)); };
    CHECK(printed({{{seen, 1_s}, {heard, 150_ms}}}).starts_with("beats[1].sounds: late_onset"));
    CHECK(printed({{{seen}, {heard}, {{.kick = {.distance = 3}}}}}).starts_with("beats[2].kick: silent"));
    CHECK(printed({{{seen}, {{.sounds = {{.id = 1}}, .repeat = {.every = 1_s}}}}})
              .starts_with("beats[1].repeat: never_rests"));
}

TEST_CASE("an audit finds tiers out of proportion") {
    Tiers tiers = presets::hits;
    tiers.high.shake = tiers.middle.shake;
    CHECK(faults(tiers) == "uniform_intensity@shake");
    tiers = presets::hits;
    tiers.low.hit_pause.duration = 6_frames;
    CHECK(fmt::format("{}", audit(tiers)) ==
          "middle.hit_pause: uniform_intensity: weaker than the tier below: make it larger or longer");
}

#include <memory>
#include <utility>

#include "../../random_bundles.hpp"

namespace {

Event hit_of(int amount, Id target = 2) { return {.target = target, .at = {100_fx, 50_fx}, .amount = Fix{amount}}; }

std::vector<int> amounts_of(const State& feel) {
    std::vector<int> amounts;
    for (const PopupView& popup : popups_of(View{feel})) { amounts.push_back(static_cast<int>(popup.amount.to_int())); }
    std::ranges::sort(amounts);
    return amounts;
}

}  // namespace

TEST_CASE("hits of 12 and 30 on one target, two frames apart, show one 42") {
    State feel;
    feel.play(presets::light_hit, hit_of(12));
    run(feel, 2);
    feel.play(presets::heavy_hit, hit_of(30));
    CHECK(amounts_of(feel) == std::vector{42});
    CHECK(popups_of(View{feel}).at(0).scale == 1.5_fx);
}

TEST_CASE("a sum keeps to its target, its colour and its time, and does not pass to an id that is used again") {
    State feel;
    feel.play(presets::light_hit, hit_of(1));
    feel.play(presets::light_hit, hit_of(2, 3));
    feel.play(presets::heal, hit_of(4));
    feel.play(presets::light_hit, {.amount = 8_fx});
    feel.play(presets::light_hit, {.amount = 16_fx});
    feel.forget(3);
    feel.play(presets::light_hit, hit_of(32, 3));
    CHECK(amounts_of(feel) == std::vector{1, 2, 4, 8, 16, 32});
    run(feel, 40);
    feel.play(presets::light_hit, hit_of(64));
    CHECK(amounts_of(feel) == std::vector{64});
}

TEST_CASE("a running sum is that of all that has begun, in one row, in any order and with any delay") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        State states[2];
        std::vector<int> due(30);
        int total = 0;
        for (std::size_t tick = 0; tick < 20; ++tick) {
            std::vector<std::pair<int, int>> hits;
            for (int left = dice.pick({0, 1, 40}); left > 0; --left) { hits.emplace_back(1 + dice.below(9), 0); }
            if (dice.one_in(3)) { hits.emplace_back(1 + dice.below(9), 1 + dice.below(3)); }
            for (const auto& [amount, delay] : hits) { due.at(tick + static_cast<std::size_t>(delay)) += amount; }
            total += due[tick];
            for (State& feel : states) {
                feel.tick();
                dice.shuffle(hits);
                for (const auto& [amount, delay] : hits) {
                    feel.play({.popup = {.duration = 1_s, .delay = 1_frames * delay, .overlap = Overlap::sum}},
                              hit_of(amount));
                }
                REQUIRE(amounts_of(feel) == (total == 0 ? std::vector<int>{} : std::vector{total}));
                REQUIRE(feel.dropped().popups == 0);
            }
            REQUIRE(checksum(states[0]) == checksum(states[1]));
        }
    }
}

TEST_CASE("popups that wait out one delay together share a row") {
    State feel;
    for (int i = 0; i < 40; ++i) {
        feel.play({.popup = {.duration = 1_s, .delay = 6_frames, .overlap = Overlap::sum}}, hit_of(1, i % 4));
    }
    run(feel, 6);
    CHECK(amounts_of(feel) == std::vector{10, 10, 10, 10});
}

TEST_CASE("a presenter shows the sum with a hit that comes late, and without one that is taken back") {
    const auto state_at = [](int now, bool has_remote_hit) {
        State feel;
        while (feel.tick_count() < now) {
            feel.tick();
            if (feel.tick_count() == 2) { feel.play(presets::heavy_hit, hit_of(12)); }
            if (feel.tick_count() == 4 && has_remote_hit) { feel.play(presets::light_hit, hit_of(30)); }
        }
        return feel;
    };
    for (const bool is_real : {true, false}) {
        const auto presenter = std::make_unique<ViewPresenter>();
        for (int now = 1; now < 20; ++now) {
            const State feel = state_at(now, is_real == (now >= 8));
            const std::vector<PopupView> shown = popups_of(presenter->update(feel, Window{8}));
            if (now < 12) { continue; }
            REQUIRE(shown.size() == 1);
            CHECK(shown[0].amount == (is_real ? 42_fx : 12_fx));
        }
    }
}

TEST_CASE("popups that wait to be confirmed are seen while hits go on") {
    State feel;
    const auto presenter = std::make_unique<ViewPresenter>();
    for (int tick = 0; tick < 60; ++tick, feel.tick()) {
        if (tick % 4 == 0) {
            feel.play({.popup = {.duration = 200_ms, .overlap = Overlap::sum}, .confirmed_only = true}, hit_of(1));
        }
        CHECK(popups_of(presenter->update(feel, Window{8})).empty() == (tick < 8));
    }
}

TEST_CASE("popups that stack keep their spacing, in the game's own units, and the lowest stays where it was") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        const Settings settings = seed % 2 == 0 ? Settings{} : Settings{.pixel = 0.25_fx, .up = {0_fx, 1_fx}};
        State stacked{settings};
        State loose{settings};
        for (int tick = 0; tick < 40; ++tick, stacked.tick(), loose.tick()) {
            if (dice.one_in(3)) {
                Bundle bundle{
                    .popup = {.duration = dice.pick({200_ms, 400_ms}), .aim = dice.pick({Aim::up, Aim::down})}};
                loose.play(bundle, hit_of(tick));
                bundle.popup.overlap = Overlap::stack;
                stacked.play(bundle, hit_of(tick));
            }
            const auto heights = [&settings](const State& feel) {
                std::vector<double> found;
                for (const PopupView& popup : popups_of(View{feel, 0.5_fx})) {
                    found.push_back((popup.at.y * settings.up.y / settings.pixel).to_double());
                }
                std::ranges::sort(found);
                return found;
            };
            const std::vector<double> natural = heights(loose);
            const std::vector<double> shown = heights(stacked);
            REQUIRE(shown.size() == natural.size());
            for (std::size_t i = 0; i < shown.size(); ++i) {
                REQUIRE(shown[i] == doctest::Approx(i == 0 ? natural[0] : std::max(natural[i], shown[i - 1] + 16)));
            }
        }
    }
}

TEST_CASE("a popup needs a label or an amount, and a given 0 is one") {
    const auto shown = [](Id label, Amount amount) {
        State feel;
        feel.play({.popup = {.duration = 1_s, .label = label}}, {.amount = amount});
        return popups_of(View{feel});
    };
    CHECK(shown(0, {}).empty());
    CHECK(shown(0, 0).at(0).amount == 0);
    CHECK(!shown(7, {}).at(0).amount.given());
}

TEST_CASE("a sum has an amount if any of its parts has") {
    constexpr Bundle combo{.popup = {.duration = 1_s, .label = 7, .overlap = Overlap::sum}};
    State feel;
    for (const auto& [amount, sum] : {std::pair<Amount, Amount>{}, {}, {40'000, 40'000}, {{}, 40'000}}) {
        feel.play(combo, {.target = 1, .amount = amount});
        feel.tick();
        CHECK(popups_of(View{feel}).at(0).amount == sum);
    }
}

TEST_CASE("tiers and pause lines take an amount of any size, and an absent one as 0") {
    static constexpr Tiers tiers;
    CHECK(&tiers.pick(Amount{50'000}) == &tiers.high);
    CHECK(&tiers.pick(12.5_fx) == &tiers.middle);
    CHECK(&tiers.pick(Amount{}) == &tiers.low);
    constexpr Pause line{.duration = 3_frames, .per_amount = 1_frames / 3, .limit = 30_frames};
    static_assert(line(Amount{}) == 3_frames && line(10) == 6_frames && line(Amount{1LL << 40}) == 30_frames);
}

TEST_CASE("a stack of 600 popups is in order of height, and keeps its spacing") {
    const auto feel = std::make_unique<BasicState<capacities::none.with(&Capacity::popups, 600)>>();
    for (int i = 0; i < 600; ++i) {
        const int height = i * 7919 % 600;
        feel->play({.popup = {.duration = 1_s, .gap = 0, .overlap = Overlap::stack, .spacing = 2}},
                   {.target = 1, .at = {0_fx, Fix{-height}}, .amount = height});
    }
    const std::vector<PopupView> popups = popups_of(View{*feel});
    REQUIRE(popups.size() == 600);
    for (int i = 0; const PopupView& popup : popups) {
        REQUIRE((popup.amount.to_int() == i && std::cmp_equal(popup.index, i) && popup.at.y == -2 * i));
        ++i;
    }
}

#include <memory>

#include "../random_bundles.hpp"
#include "../sight.hpp"
#include "wcag.hpp"

namespace {

constexpr Comfort limited{.limit_flashes = true};

/// A player who has asked for the limit.
class Limited {
public:
    template <Capacity C>
    View sees(const BasicState<C>& feel, Fix alpha = {}) {
        return shown_->update(feel, alpha, limited);
    }

private:
    std::unique_ptr<ViewPresenter> shown_ = std::make_unique<ViewPresenter>();
};

struct Pictures {
    wcag::Picture unlimited;
    wcag::Picture plain;
    wcag::Picture presented;
};

/// Plays `bundle` on every so many ticks for four seconds.
Pictures strobe(const Bundle& bundle, int every, int rate) {
    State feel{{.tick_rate = rate}};
    Limited player;
    Pictures pictures;
    for (int tick = 0; tick < 4 * rate; ++tick, feel.tick()) {
        if (tick % every == 0) { feel.play(bundle, a_hit); }
        for (const Fix alpha : {0_fx, 0.5_fx}) {
            const double time = (tick + alpha.to_double()) / rate;
            pictures.unlimited.add(time, View{feel, alpha});
            pictures.plain.add(time, View{feel, alpha, limited});
            pictures.presented.add(time, player.sees(feel, alpha));
        }
    }
    return pictures;
}

/// A game that does nothing but flash, in every way that it can.
class Storm {
public:
    explicit Storm(std::uint64_t seed) : dice_{seed}, rarity_{dice_.pick({1, 3, 8, 20})} {}

    void step(State& feel) {
        feel.tick();
        while (dice_.one_in(rarity_ + 1)) { plays_.push_back(feel.play(bundle(), event())); }
        if (!plays_.empty() && dice_.one_in(rarity_)) {
            feel.stop(plays_[plays_.size() - 1 -
                             static_cast<std::size_t>(dice_.below(std::min<int>(9, static_cast<int>(plays_.size()))))]);
        }
        if (dice_.one_in(90)) { feel.forget(1); }
        if (dice_.one_in(200)) { feel.reset(); }
        if (dice_.one_in(40)) { feel.hit_pause(dice_.pick({1, 2}), 3_frames); }
        if (dice_.one_in(90)) { feel.slow_motion(0.3_fx, 200_ms); }
    }

    /// Plays one bundle again and again, and may stop each after a while.
    void repeat(State& feel) {
        if (plays_.empty()) { repeated_ = bundle(); }
        const auto tick = static_cast<std::size_t>(feel.tick_count());
        plays_.push_back(tick % every_ == 0 ? feel.play(repeated_, a_hit) : Playing{});
        if (tick >= kept_for_) { feel.stop(plays_[tick - kept_for_]); }
        feel.tick();
    }

private:
    Duration time() { return dice_.pick({0_s, 0_s, 0_s, 5_ms, 2_frames, 100_ms, 350_ms, 900_ms}); }

    Flash flash(int odds) {
        if (!dice_.one_in(odds)) { return {}; }
        auto color =
            dice_.pick<Color>({0xFFFFFF00, 0x00000000, 0xFF000000, "#00FF0000", 0xFF00FF00, 0xB0B0B000, 0x2040FF00});
        color.a = static_cast<std::uint8_t>(dice_.pick({255, 255, 160, 1 + dice_.below(255)}));
        return {color,
                dice_.pick({1_ms, 3_frames, 300_ms, 700_ms, 2_s, endless}),
                time(),
                dice_.one_in(3) ? endless : time(),
                static_cast<Ease>(dice_.below(32)),
                time(),
                1_fx,
                {},
                static_cast<Clock>(dice_.below(3))};
    }

    Bundle bundle() {
        return {.flash = flash(2),
                .blink = {.duration = dice_.one_in(6) ? time() : 0_s,
                          .frequency = dice_.pick({2_fx, 7.5_fx, 30_fx, 100_fx})},
                .screen_flash = flash(3),
                .vignette = flash(4),
                .fade = flash(4)};
    }

    Event event() {
        return {.target = dice_.pick({1, 2}), .key = dice_.pick({0, 7}), .camera = dice_.pick({everyone, 0, 1})};
    }

    Dice dice_;
    int rarity_;
    std::vector<Playing> plays_;
    Bundle repeated_;
    std::size_t every_ = static_cast<std::size_t>(1 + dice_.below(dice_.pick({4, 40})));
    std::size_t kept_for_ = static_cast<std::size_t>(dice_.pick({1 + dice_.below(70), 1000}));
};

struct Worst {
    int unlimited = 0;
    int presented = 0;
};

/// The presenter is shown a prediction that is made afresh, and so wrongly, on every tick.
Worst weather(std::uint64_t seed) {
    Dice dice{~seed};
    const int rate = dice.pick({30, 60, 60, 165});
    const int hertz = dice.pick({20, 30, 60, 144});
    const int lag = dice.pick({0, 1, 4});
    const Comfort comfort{.flash = dice.pick({1_fx, 1_fx, 2_fx}), .limit_flashes = true};
    State feel{{.tick_rate = rate, .cameras = 2}};
    Storm storm{seed};
    const auto presenter = std::make_unique<ViewPresenter>();
    wcag::Picture pictures[2];
    int frame = 0;
    for (int tick = 0; tick < 4 * rate; ++tick) {
        storm.step(feel);
        State predicted = feel;
        Storm guess{seed * 1000 + static_cast<std::uint64_t>(tick / 3)};
        for (int i = 0; i < lag; ++i) { guess.step(predicted); }
        for (; frame * rate < (tick + 1) * hertz; ++frame) {
            // A game whose ticks run late draws at an alpha of 1.
            const Fix alpha = dice.one_in(20) ? 1_fx : Fix{frame * rate - tick * hertz} / hertz;
            const double time = static_cast<double>(frame) / hertz;
            pictures[0].add(time, View{feel, alpha});
            pictures[1].add(time, presenter->update(predicted, Window{lag}, alpha, comfort));
            if (alpha == 1_fx) { frame = ((tick + 1) * hertz + rate - 1) / rate - 1; }
        }
    }
    return {pictures[0].worst(), pictures[1].worst()};
}

void check_storms(std::uint64_t first, std::uint64_t count) {
    std::uint64_t harmful = 0;
    std::uint64_t lively = 0;
    for (std::uint64_t seed = first; seed < first + count; ++seed) {
        CAPTURE(seed);
        const Worst worst = weather(seed);
        CHECK(worst.presented <= 6);
        harmful += worst.unlimited > 6 ? 1 : 0;
        lively += worst.presented >= 2 ? 1 : 0;
    }
    CHECK(harmful * 2 > count);
    CHECK(lively * 2 > count);
}

}  // namespace

TEST_CASE("the flash limit holds each kind of strobe to three flashes in any second") {
    const std::pair<Bundle, int> strobes[] = {
        {{.screen_flash = {.duration = 1_ms}}, 2},
        {{.screen_flash = {.duration = 350_ms, .rise = 350_ms}}, 6},
        {{.screen_flash = {.duration = 300_ms, .fall = 300_ms, .ease = Ease::in_bounce}}, 21},
        {{.screen_flash = {.duration = 1_ms}, .fade = {.color = 0x000000FF, .duration = 1_ms, .delay = 1_frames}}, 3},
        {{.screen_flash = {0xFF00FFFF, 18_frames, 9_frames, 9_frames, Ease::linear}}, 21},
        {{.vignette = {.duration = 1_ms, .delay = 4_frames}}, 2},
        {{.flash = {.duration = 1_ms}}, 2},
        {{.flash = {.duration = 1_ms}, .screen_flash = {.duration = 1_ms, .delay = 2_frames}}, 5},
        {{.blink = {.duration = endless}}, 1000},
        {{.screen_flash = {.duration = 1_s, .fall = 1_s, .ease = Ease::out_expo}}, 6},
    };
    for (const auto& [bundle, every] : strobes) {
        CAPTURE(every);
        CHECK(strobe(bundle, every, 60).unlimited.general() > 6);
        for (const int rate : common_rates) {
            const Pictures pictures = strobe(bundle, every, rate);
            CHECK(pictures.plain.worst() <= 6);
            CHECK(pictures.presented.worst() <= 6);
            CHECK(pictures.presented.worst() >= 2);
        }
    }
}

TEST_CASE("the flash limit holds red that barely changes the luminance") {
    constexpr Bundle dark_red{.screen_flash = {.color = 0x900000FF, .duration = 1_ms}};
    wcag::Meter meters[2];
    Limited player;
    State feel;
    for (int tick = 0; tick < 180; ++tick, feel.tick()) {
        if (tick % 4 == 0) { feel.play(dark_red); }
        meters[0].add(tick / 60.0, wcag::over(wcag::grey(0.25), View{feel}.screen().flash));
        meters[1].add(tick / 60.0, wcag::over(wcag::grey(0.25), player.sees(feel).screen().flash));
    }
    CHECK(meters[0].general() == 0);
    CHECK(meters[0].red() >= 30);
    CHECK(meters[1].red() == 6);
}

TEST_CASE("a short stretch of a blend is one transition, and a long one at most two") {
    Dice dice{1};
    const auto part = [&dice] {
        return static_cast<std::uint8_t>(dice.pick({0, 255, dice.below(256), dice.below(256)}));
    };
    int bent = 0;
    for (int round = 0; round < 1500; ++round) {
        const wcag::Pixel ground{part() / 255.0, part() / 255.0, part() / 255.0};
        const auto transitions = [&ground](Color tint, int from, int to) {
            wcag::Meter meter;
            for (int opacity = from; opacity <= to; opacity += 3) {
                tint.a = static_cast<std::uint8_t>(opacity);
                meter.add(0, wcag::over(ground, tint));
            }
            return std::max(meter.general(), meter.red());
        };
        Color tint;
        for (std::uint8_t* channel : {&tint.r, &tint.g, &tint.b}) { *channel = part(); }
        const int whole = transitions(tint, 0, 255);
        REQUIRE(whole <= 2);
        REQUIRE(transitions(dice.pick({white, Color{}}), 0, 255) <= 1);
        bent += whole == 2 ? 1 : 0;
        for (int from = 0; whole == 2 && from + 96 <= 255; from += 3) {
            REQUIRE(transitions(tint, from, from + 96) <= 1);
        }
    }
    CHECK(bent > 10);
}

TEST_CASE("a blend to a red is one transition up to an opacity of 168") {
    Dice dice{2};
    const auto part = [&dice](int most) { return dice.pick({0, most, dice.below(most + 1), dice.below(most + 1)}); };
    for (int round = 0; round < 3000; ++round) {
        const wcag::Pixel ground{part(255) / 255.0, part(255) / 255.0, part(255) / 255.0};
        const int parts[] = {part(255), part(64), part(64)};
        wcag::Meter meter;
        for (int opacity = 0; opacity <= 168; opacity += 3) {
            const auto rgb = static_cast<std::uint32_t>(parts[0] << 16 | parts[1] << 8 | parts[2]);
            meter.add(0, wcag::over(ground, Color::from_rgba(rgb << 8 | static_cast<std::uint32_t>(opacity))));
        }
        REQUIRE(std::max(meter.general(), meter.red()) <= 1);
    }
}

TEST_CASE("two layers that only fall and only rise cannot add up to a flicker") {
    constexpr std::uint32_t falling[] = {196, 171, 170, 135, 134, 85, 84, 16, 15};
    constexpr std::uint32_t rising[] = {1, 2, 77, 78, 131, 132, 168, 169, 195};
    for (Flash Bundle::* const under : {&Bundle::vignette, &Bundle::flash}) {
        BasicState<Capacity{.screen_effects = 32}> feel;
        for (int tick = 0; tick < 9; ++tick) {
            // Each is the most opaque of its layer up to its own tick, or from it on.
            Bundle bundle{.screen_flash = {.color = 0xFFFFFF00 + falling[tick], .duration = 1_frames * (tick + 1)}};
            bundle.*under = {.color = 0xFFFFFF00 + rising[tick], .duration = 9_s, .delay = 1_frames * tick};
            feel.play(bundle, a_hit);
        }
        wcag::Picture pictures[2];
        Limited player;
        for (int tick = 0; tick < 30; ++tick, feel.tick()) {
            pictures[0].add(tick / 60.0, View{feel});
            pictures[1].add(tick / 60.0, player.sees(feel));
        }
        CHECK(pictures[0].general() > 6);
        CHECK(pictures[1].worst() <= 6);
    }
}

TEST_CASE("a lasting fade stays smooth beside another slow layer, and that one is not left behind") {
    State feel;
    feel.play({.vignette = {.color = 0x00000040, .duration = endless, .rise = 2_s},
               .fade = {.color = 0x000000FF, .duration = endless, .rise = 3_s}});
    Limited player;
    std::vector<int> vignette_a_second_ago(66);
    for (int tick = 0; tick < 200; ++tick, feel.tick()) {
        const ScreenView wanted = View{feel}.screen();
        const ScreenView shown = player.sees(feel).screen();
        REQUIRE(wanted.fade.a - shown.fade.a <= 3);
        REQUIRE(shown.vignette.a >= vignette_a_second_ago.at(static_cast<std::size_t>(tick)));
        vignette_a_second_ago.push_back(wanted.vignette.a);
    }
}

TEST_CASE("a crowd of lasting tints leaves room for a flash") {
    State feel;
    for (int actor = 0; actor < 47; ++actor) { feel.flash(actor, "#00FF00FF", endless); }
    Limited player;
    for (int tick = 0; tick < 5; ++tick, feel.tick()) { player.sees(feel); }
    feel.flash(99, white, 4_frames);
    CHECK(player.sees(feel).actor(99).flash == white);
}

TEST_CASE("no storm of random flashes passes the limit, under any corrections") { check_storms(0, 8); }

TEST_CASE("nor does any of 400 more" * doctest::test_suite("soak")) { check_storms(8, 400); }

TEST_CASE("no bundle passes the limit in a plain View, however often it is played and stopped") {
    int harmful = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        State feel;
        Storm storm{seed};
        Pictures pictures;
        for (int tick = 0; tick < 200; ++tick) {
            storm.repeat(feel);
            pictures.unlimited.add(tick / 60.0, View{feel});
            pictures.plain.add(tick / 60.0, View{feel, {}, limited});
        }
        CHECK(pictures.plain.worst() <= 6);
        harmful += pictures.unlimited.worst() > 6 ? 1 : 0;
    }
    CHECK(harmful > 10);
}

TEST_CASE("a preset that plays alone looks the same under the flash limit") {
    for (const presets::Named& preset : presets::all) {
        State feel;
        Limited player;
        const auto usual = std::make_unique<Presenter>();
        feel.play(*preset.bundle, a_hit);
        for (int tick = 0; tick < 100; ++tick, feel.tick()) {
            INFO(std::string{preset.name}, " at ", tick);
            const View seen = player.sees(feel);
            REQUIRE(Sight{usual->update(feel)} == Sight{View{feel}});
            // Afterimages that fade beside speed lines are two slopes.
            if (is_on(preset.bundle->afterimages)) { continue; }
            REQUIRE(seen.screen() == View{feel}.screen());
            REQUIRE(seen.actor(2) == View{feel}.actor(2));
        }
    }
}

TEST_CASE("the flash limit passes a flash that fits, whenever in a tick it begins") {
    for (const Duration delay : {0_ms, 5_ms, 1_frames, 40_ms}) {
        State feel;
        Limited player;
        int lit = 0;
        for (int tick = 0; tick < 190; ++tick, feel.tick()) {
            const Flash flash{.duration = 3_frames, .delay = delay};
            if (tick % 22 == 0) { feel.play({.flash = flash, .screen_flash = flash}, a_hit); }
            for (const Fix alpha : {0_fx, 0.25_fx, 0.5_fx, 1_fx}) {
                const View seen = player.sees(feel, alpha);
                REQUIRE(seen.screen() == View{feel, alpha}.screen());
                REQUIRE(seen.actor(2) == View{feel, alpha}.actor(2));
                lit += seen.screen().flash == white ? 1 : 0;
            }
        }
        CHECK(lit >= 9 * 11);
    }
}

TEST_CASE("a plain View under the limit leaves out what is brief, and brings in what lasts along a straight line") {
    State feel;
    feel.play(
        {.flash = {.duration = 900_ms},
         .blink = {.duration = endless},
         .screen_flash = {.duration = 900_ms},
         .fade = {.color = 0x000000FF, .duration = 3_s, .rise = 1500_ms, .fall = 500_ms, .ease = Ease::in_bounce}},
        a_hit);
    for (int tick = 0; tick < 200; ++tick, feel.tick()) {
        const View view{feel, {}, limited};
        const double level = std::clamp(std::min(tick / 60.0 - 0.5, (3 - tick / 60.0) / 0.5), 0.0, 1.0);
        REQUIRE(std::abs(view.screen().fade.a - level * 255) < 0.51);
        REQUIRE(view.screen().flash == Color{});
        REQUIRE(view.actor(2) == ActorView{});
    }
}

TEST_CASE("an endless fade to black just after an explosion shows at once") {
    State feel;
    Limited player;
    feel.play(presets::explosion, a_hit);
    for (int tick = 0; tick < 6; ++tick, feel.tick()) { player.sees(feel); }
    feel.play({.fade = {.color = 0x000000FF, .duration = endless}});
    CHECK(player.sees(feel).screen().fade == Color{0x000000FF});
}

TEST_CASE("a lasting tint goes with its actor, however often that was hit") {
    for (const int hits : {2, 3, 9}) {
        State feel;
        Limited player;
        feel.flash(2, "#00FF0080", endless);
        for (int tick = 0; tick < 6 * hits + 12; ++tick, feel.tick()) {
            if (tick % 6 == 5 && tick < 6 * hits) { feel.flash(2, white, 2_frames); }
            CHECK(player.sees(feel).actor(2).flash.a != 0);
        }
        feel.forget(2);
        CHECK(player.sees(feel).actor(2) == ActorView{});
    }
}

TEST_CASE("what lasts shows within about a second whatever else flashes, and nothing stays after its end") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        State feel;
        const auto presenter = std::make_unique<ViewPresenter>();
        const int begins = dice.below(90);
        const int odds[] = {1 + dice.below(9), 1 + dice.below(9)};
        Playing lasting;
        for (int tick = 0; tick < 420; ++tick, feel.tick()) {
            if (tick < 280 && dice.one_in(odds[0])) { feel.flash(white, 1_frames); }
            if (tick < 280 && dice.one_in(odds[1])) { feel.flash(dice.pick({1, 2}), 0xFFFFFF80, 2_frames); }
            if (tick == begins) {
                lasting = feel.play({.flash = {.color = "#00FF00FF", .duration = endless},
                                     .fade = {.color = 0x000000FF, .duration = endless}},
                                    a_hit);
            }
            if (tick == 240) { feel.stop(lasting); }
            for (const View& view : {View{feel, {}, limited}, presenter->update(feel, {}, limited)}) {
                if (tick >= begins + 65 && tick < 240) {
                    REQUIRE(view.screen().fade == Color{0x000000FF});
                    REQUIRE(view.actor(2).flash == Color{"#00FF00FF"});
                }
                if (tick >= 305) { REQUIRE(is_neutral(view)); }
            }
        }
    }
}

TEST_CASE("a lasting tint finds a place among hundreds of actors that flash") {
    State feel;
    Limited player;
    for (int tick = 0; tick < 240; ++tick, feel.tick()) {
        for (int i = 0; i < 4; ++i) { feel.flash(tick * 4 + i, white, 1_frames); }
        if (tick == 100) { feel.flash(9999, "#00FF00FF", endless); }
        const View seen = player.sees(feel);
        if (tick > 165) { REQUIRE(seen.actor(9999).flash == Color{"#00FF00FF"}); }
    }
}

TEST_CASE("tints of two colours that come on by turns, on actors that are seen through each other, are counted") {
    State feel;
    Limited player;
    wcag::Meter meters[2];
    for (int tick = 0; tick < 120; ++tick, feel.tick()) {
        if (tick % 4 == 0 && tick < 60) { feel.flash(tick / 4, tick % 8 == 0 ? 0xFFFFFF80 : 0x00000080, endless); }
        for (wcag::Meter* meter = meters; const View& view : {View{feel}, player.sees(feel)}) {
            wcag::Pixel pixel = wcag::grey(0.5);
            for (int actor = 0; actor < 15; ++actor) { pixel = wcag::over(pixel, view.actor(actor).flash); }
            (meter++)->add(tick / 60.0, pixel);
        }
    }
    CHECK(meters[0].general() > 12);
    CHECK(meters[1].general() <= 6);
}

TEST_CASE("an actor that blinks leaves room for the hits on another") {
    State feel;
    Limited player;
    feel.play({.blink = {.duration = endless}}, {.target = 1});
    for (int tick = 0; tick < 500; ++tick, feel.tick()) {
        const bool is_hit = tick >= 90 && tick % 45 == 0;
        if (is_hit) { feel.flash(2, white, 2_frames); }
        REQUIRE((player.sees(feel).actor(2).flash == white || !is_hit));
    }
}

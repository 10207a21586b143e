// A key is only a hint: one that a mispredicted play used up must not swallow the real play that has it next.

#include <memory>
#include <set>

#include "../support.hpp"

namespace {

/// A fighter who attacks in every tick that it can while the button is held, and numbers its attacks.
struct Puncher {
    Duration flash = 1_frames;
    State feel = {};
    int attacks = 0;
    int busy = 0;
    bool has_hit = false;

    void step(bool is_held) {
        feel.tick();
        has_hit = --busy <= 0 && is_held;
        if (!has_hit) { return; }
        busy = 6;
        feel.play({.flash = {.duration = flash}, .sounds = {{.id = 1}}}, {.source = 1, .target = 2, .key = ++attacks});
    }
};

}  // namespace

TEST_CASE("a real hit is seen and heard, though one that was taken back had its key") {
    for (const int real : {34, 50, 139}) {
        CAPTURE(real);
        const auto shown = std::make_unique<Audience>();
        std::vector<int> flashes;
        for (int now = 1; now < real + 20; ++now) {
            Puncher game;
            for (int tick = 1; tick <= now; ++tick) { game.step(tick == (now < 24 ? 20 : real)); }
            if (shown->watch(game.feel, Window{8}).actor(2).flash.a > 0) { flashes.push_back(now); }
        }
        CHECK(flashes == std::vector{20, real});
        CHECK(shown->count(CuePhase::start) == 2);
        REQUIRE(shown->count(CuePhase::confirm) == 1);
        CHECK(shown->only(CuePhase::confirm)[0].tick == real);
    }
}

TEST_CASE("every real hit is confirmed, when a peer repeats a held attack and the key is a count") {
    constexpr std::size_t lag = 8;
    Rng rng{3};
    std::vector<bool> held;
    while (held.size() < 3000) {
        held.insert(held.end(), 1 + rng.below(14), true);
        held.insert(held.end(), 1 + rng.below(40), false);
    }
    held.insert(held.end(), 30, false);

    Puncher settled{.flash = {}};  // Hits that flash would keep their spacing, and so come too late to be false.
    const auto shown = std::make_unique<Audience>();
    std::multiset<std::int64_t> real;
    for (const bool is_held : held) {
        settled.step(is_held);
        if (settled.has_hit) { real.insert(settled.feel.tick_count()); }
        Puncher predicted = settled;
        for (std::size_t ahead = 0; ahead < lag; ++ahead) { predicted.step(is_held); }
        shown->watch(predicted.feel, Confirmed{settled.feel.tick_count()});
    }
    std::multiset<std::int64_t> confirmed;
    for (const CueEvent& event : shown->only(CuePhase::confirm)) { confirmed.insert(event.tick); }
    CHECK(confirmed == real);
    CHECK(shown->count(CuePhase::cancel) > 50);
}

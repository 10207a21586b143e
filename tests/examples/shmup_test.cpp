#include "../../examples/shmup/game.hpp"
#include "../support.hpp"

TEST_CASE("rule 9: a scripted route earns the same again, under rollback too") {
    const shmup::Rules rules;
    const auto fly = [&rules](shmup::Game& game, std::int64_t /*tick*/) { game.step(shmup::pilot(game, 5), rules); };
    const auto straight = std::make_unique<shmup::Game>(5);
    const auto rolled = std::make_unique<shmup::Game>(5);
    for (int tick = 1; tick <= 1500; ++tick) { fly(*straight, tick); }
    CHECK(sync_test(*rolled, fly, {.ticks = 1500}));
    CHECK(diff(*straight, *rolled).empty());
    CHECK(straight->feel.close_calls(0) > 10);
    CHECK(straight->kills > 5);
}

TEST_CASE("in the shmup a shot that has paid still hits, and only a coupling lets it raise RISK") {
    for (const shmup::Coupling coupling : {shmup::Coupling::none, shmup::Coupling::raises}) {
        const auto game = std::make_unique<shmup::Game>(1);
        const shmup::Rules rules{.coupling = coupling};
        game->hostile.spawn(game->ship - Vec2{80_fx, 45_fx}, {4_fx});
        for (int tick = 0; tick < 15; ++tick) { game->step({}, rules); }
        game->ship.y -= 45_fx;
        game->step({}, rules);
        CHECK(game->feel.close_calls(0) == 1);
        CHECK(game->hits_taken == 1);
        CHECK(game->feel.risk(0) == (coupling == shmup::Coupling::none ? 0_fx : 0.1_fx));
    }
}

TEST_CASE("the shmup's score rolls up to what has been earned, and a kill throws one ring") {
    const shmup::Rules rules;
    const auto game = std::make_unique<shmup::Game>(5);
    for (int tick = 0; tick < 1500 && game->kills == 0; ++tick) { game->step(shmup::pilot(*game, 5), rules); }
    REQUIRE(game->kills == 1);
    CHECK(game->rolling_score.value(game->feel.now()) <= game->score() - shmup::points_for_a_kill);
    CHECK(game->rolling_score.value(game->feel.now() + 1_s) == game->score());

    int rings = 0;
    View{game->feel}.particles([&](const Particle& particle) {
        rings += particle.label == Shape::shockwave && particle.size == rules.explosion.bursts[2].size ? 1 : 0;
    });
    CHECK(rings == 1);
}

TEST_CASE("the shmup's boss comes alone, stays through twelve blasts and goes with the last, under rollback too") {
    const shmup::Rules rules;
    const auto fly = [&rules](shmup::Game& flown, std::int64_t /*tick*/) { flown.step(shmup::pilot(flown, 5), rules); };
    const auto is_alive = [](const shmup::Enemy& enemy) { return enemy.health > 0; };
    const auto game = std::make_unique<shmup::Game>(5);
    for (int tick = 0; tick < 6000 && game->boss.health != 1; ++tick) { fly(*game, tick); }
    REQUIRE(game->boss.health == 1);
    CHECK(game->kills >= 15);
    CHECK(std::ranges::none_of(game->enemies, is_alive));
    const auto rolled = std::make_unique<shmup::Game>(*game);
    CHECK(sync_test(*rolled, fly, {.ticks = 240}));
    CHECK(rolled->bosses == 1);

    Ear ear;
    std::int64_t died = 0;
    for (int tick = 0; tick < 600 && game->boss.is_there; ++tick) {
        fly(*game, tick);
        if (game->boss.health > 0) { continue; }
        died = died == 0 ? game->feel.tick_count() : died;
        ear.listen(game->feel);
    }
    CHECK(game->feel.tick_count() - died == 96);
    CHECK(View{game->feel}.screen().flash.a > 0);
    CHECK(std::ranges::count_if(ear.only(CuePhase::start), [](const CueEvent& event) {
              return event.cue.id == presets::Sfx::blast && event.cue.target == shmup::boss_id;
          }) == 13);
    for (int tick = 0; tick < 240; ++tick) { fly(*game, tick); }
    CHECK(std::ranges::any_of(game->enemies, is_alive));
}

TEST_CASE("a tuning file changes the death of the shmup's boss") {
    const Tuning tuning =
        tuning_from_text("[sequences.boss_death]\nclock = \"world\"\n", "", shmup::Rules::own_settings);
    CHECK(shmup::Rules::from(tuning).boss_death.clock == Clock::world);
    CHECK(audit(shmup::Rules{}.boss_death).empty());
}

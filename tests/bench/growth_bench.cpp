// How each cost grows: every row is ten times the load of its baseline.

#include "rows.hpp"

namespace {

/// A tick, hits on one actor in twenty in no order, and a read of all.
template <int Actors, int RowsForFour = 24>
Work brawl(bool is_presented) {
    constexpr Capacity room{.actor_effects = Actors * RowsForFour / 4};
    constexpr Bundle hit{.flash = {.duration = 19_frames},
                         .shudder = {.amplitude = 3_fx, .duration = 19_frames},
                         .knockback = {.distance = 9_fx, .duration = 19_frames}};
    const auto shown = std::make_shared<BasicPresenter<room>>();
    Work step = [feel = std::make_shared<BasicState<room>>(), shown, is_presented, hit] {
        feel->tick();
        for (auto turn = feel->tick_count() % 20; turn < Actors; turn += 20) {
            feel->play(hit, {.target = turn * 7919 % Actors, .direction = {1_fx}});
        }
        read_actors(is_presented ? shown->update(*feel, Window{8}, 0.5_fx) : View{*feel, 0.5_fx});
    };
    for (int tick = 0; tick < 80; ++tick) { step(); }
    return step;
}

/// A presenter's updates over twelve ticks. The log holds four ticks of cues, and the last correction moved a tenth of
/// them.
template <int PerTick>
Work many_cues() {
    static constexpr Capacity room = capacities::none.with(&Capacity::cues, 4 * PerTick);
    using Presenter = BasicCuePresenter<2 * room.cues>;
    const auto frames = std::make_shared<std::vector<BasicState<room>>>(12);
    for (int now = 0; BasicState<room> & feel : *frames) {
        for (int tick = std::max(now - 3, 0); tick <= now; ++tick) {
            while (feel.tick_count() < tick) { feel.tick(); }
            for (int i = 0; i < PerTick; ++i) {
                const bool is_moved = i % 10 == 0 && tick < now - 1;
                feel.cue({.id = i / 100, .source = i, .key = (is_moved ? tick - 1 : tick) * 2 + (i % 10 == 0 ? 3 : 4)});
            }
        }
        ++now;
    }
    return [frames, cues = std::make_shared<Presenter>()] {
        cues->seek(BasicState<capacities::none>{}, [](const CueEvent& /*event*/) {});
        for (const BasicState<room>& feel : *frames) {
            cues->update(feel, Window{3}, [](const CueEvent& event) { benchmark::DoNotOptimize(event); });
        }
    };
}

/// A step that changes each of so many loops, and a presenter's update.
template <int Count>
Work many_loops(std::uint8_t copies, bool changes) {
    static constexpr Capacity room = capacities::none.with(&Capacity::held_cues, Count);
    const auto feel = std::make_shared<BasicState<room>>();
    const auto loop_all = [feel, copies] {
        for (int i = 0; i < Count; ++i) {
            feel->loop(
                {.id = 1, .source = i * 7919 % Count, .volume = Fix{1 + feel->tick_count() % 8} / 8, .copies = copies});
        }
    };
    loop_all();
    return [feel, loop_all, changes, cues = std::make_shared<BasicCuePresenter<2 * room.held_cues>>()] {
        feel->tick();
        if (changes) { loop_all(); }
        cues->update(*feel, [](const CueEvent& event) { benchmark::DoNotOptimize(event); });
    };
}

template <int Count>
Work stacked_popups() {
    const auto feel = std::make_shared<BasicState<capacities::none.with(&Capacity::popups, Count)>>();
    for (int i = 0; i < Count; ++i) {
        feel->play({.popup = {.duration = 9_s, .overlap = Overlap::stack}},
                   {.target = 1, .at = {0_fx, Fix{i * 7919 % 97}}, .amount = i});
    }
    feel->tick();
    return [feel] { View{*feel}.popups([](const PopupView& popup) { benchmark::DoNotOptimize(popup); }); };
}

/// The log holds two ticks of them.
template <int PerTick>
Work cues_into_full_log() {
    const auto feel = std::make_shared<BasicState<capacities::none.with(&Capacity::cues, 2 * PerTick)>>();
    Work step = [feel] {
        feel->tick();
        for (int i = 0; i < PerTick; ++i) { feel->cue({.id = i % 15, .source = i * 7919 % PerTick}); }
    };
    for (int tick = 0; tick < 8; ++tick) { step(); }
    return step;
}

/// So many in each tick, and a read of the actor.
template <int PerTick>
Work hits_on_one_actor() {
    const auto feel = std::make_shared<BasicState<Capacity{.actor_effects = 60 * PerTick}>>();
    Work step = [feel] {
        feel->tick();
        for (int i = 0; i < PerTick; ++i) {
            feel->play({.flash = {.duration = 4_frames}, .knockback = {.distance = 9_fx, .duration = 12_frames}},
                       {.source = i + 2, .target = 1, .direction = {1_fx}});
        }
        benchmark::DoNotOptimize(View{*feel}.actor(1));
    };
    for (int tick = 0; tick < 40; ++tick) { step(); }
    return step;
}

}  // namespace

void add_growth_rows(Rows& rows) {
    rows.push_back({"growth: hits on 10,000 actors, one in twenty a tick", "on 1,000", 1, brawl<10000>(false),
                    brawl<1000>(false)});
    rows.push_back({"growth: the same through a Presenter", "on 1,000", 1, brawl<10000>(true), brawl<1000>(true)});
    rows.push_back({"growth: the same in a table that lingering rows fill", "on 1,000", 1, brawl<10000, 15>(false),
                    brawl<1000, 15>(false)});
    rows.push_back({"growth: hits on 1,000 actors", "on 100", 1, brawl<1000>(false), brawl<100>(false)});
    rows.push_back({"growth: CuePresenter at 1,500 cues a tick", "at 150", 12, many_cues<1500>(), many_cues<150>()});
    rows.push_back({"growth: hits on 1,000 actors, in a table with half the rows that they need", "on 100", 1,
                    brawl<1000, 6>(false), brawl<100, 6>(false)});
    rows.push_back({"growth: 1,000 loops, each changed in each step", "100", 1, many_loops<1000>(0, true),
                    many_loops<100>(0, true)});
    rows.push_back({"growth: 1,000 loops with a limit of 8 copies", "100", 1, many_loops<1000>(8, false),
                    many_loops<100>(8, false)});
    rows.push_back({"growth: 500 popups stacked on one actor", "50", 1, stacked_popups<500>(), stacked_popups<50>()});
    rows.push_back({"growth: 1,500 cues a tick into a log that is full", "150", 1, cues_into_full_log<1500>(),
                    cues_into_full_log<150>()});
    rows.push_back(
        {"growth: 200 hits a tick on one actor", "20", 1, hits_on_one_actor<200>(), hits_on_one_actor<20>()});
}

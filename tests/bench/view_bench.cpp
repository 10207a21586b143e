// The presenter, and the calls on a camera.

#include "busy.hpp"
#include "rows.hpp"

namespace {

/// Two seconds of frames as a peer has them, with a heavy hit every so many ticks. Every other hit is heard of four
/// ticks late.
std::shared_ptr<const std::vector<State>> predicted_frames(int ticks_between_hits) {
    const auto frames = std::make_shared<std::vector<State>>();
    for (int now = 1; now <= 120; ++now) {
        State& feel = frames->emplace_back();
        for (int tick = 1; tick <= now; ++tick) {
            feel.tick();
            const bool is_known = tick / ticks_between_hits % 2 == 0 || tick + 4 <= now;
            if (tick % ticks_between_hits == 0 && is_known) { feel.play(presets::heavy_hit, brawl_event(tick)); }
        }
    }
    return frames;
}

Row presenter_row(const char* name, int ticks_between_hits) {
    const auto frames = predicted_frames(ticks_between_hits);
    const Work presented = [frames, shown = std::make_shared<Presenter>()] {
        for (const State& feel : *frames) { read_all(shown->update(feel, Window{8}, 0.5_fx)); }
    };
    const Work plain = [frames] {
        for (const State& feel : *frames) { read_all(View{feel, 0.5_fx}); }
    };
    return {name, "a plain View of the same frames", static_cast<double>(frames->size()), presented, plain};
}

Work camera_reads(bool leads) {
    State feel;
    if (leads) { feel.lead(0, {120_fx, -40_fx}); }
    for (int tick = 0; tick < 9; ++tick) { feel.tick(); }
    return [feel] {
        View view{feel, 0.5_fx};
        for (int i = 0; i < 100; ++i) {
            benchmark::DoNotOptimize(view);
            benchmark::DoNotOptimize(view.camera());
        }
    };
}

/// The state is small, so that setting it back for each call costs little.
Work trauma_calls(bool on_cameras) {
    using Small = BasicState<capacities::none.with(&Capacity::actor_effects, 2).with(&Capacity::camera_effects, 2)>;
    return [start = Small{}, feel = Small{}, on_cameras]() mutable {
        for (int i = 0; i < 64; ++i) {
            feel = start;
            on_cameras ? feel.add_trauma(0.1_fx) : feel.add_trauma(1, 0.1_fx);
            benchmark::DoNotOptimize(feel);
        }
    };
}

}  // namespace

void add_view_rows(Rows& rows) {
    rows.push_back(presenter_row("Presenter, 4 hits a second", 15));
    rows.push_back(presenter_row("Presenter, 60 hits a second", 1));
    rows.push_back({"a read of a camera that leads", "of an idle one", 100, camera_reads(true), camera_reads(false)});
    rows.push_back({"add_trauma on the cameras", "on an actor", 64, trauma_calls(true), trauma_calls(false)});
}

#include <xxhash.h>

#include <cstring>

#include "busy.hpp"
#include "rows.hpp"

namespace {

struct Rollback {
    State start = busy_state();
    State feel;
    State snapshots[8];
};

}  // namespace

void add_state_rows(Rows& rows) {
    const auto r = std::make_shared<Rollback>();
    rows.push_back({"checksum of a busy state", "XXH64 of its bytes", 1,
                    [r] { benchmark::DoNotOptimize(checksum(r->start)); },
                    [r] { benchmark::DoNotOptimize(XXH64(&r->start, sizeof(State), 0)); }});
    rows.push_back({"8-tick rollback of a busy state", "8 times memcpy and XXH3", 1,
                    [r] {
                        r->feel = r->start;
                        for (State& snapshot : r->snapshots) {
                            r->feel.tick();
                            r->feel.play(presets::heavy_hit, brawl_event(r->feel.tick_count()));
                            snapshot = r->feel;
                            benchmark::DoNotOptimize(checksum(r->feel));
                        }
                    },
                    [r] {
                        for (State& snapshot : r->snapshots) {
                            std::memcpy(&snapshot, &r->feel, sizeof(State));
                            benchmark::DoNotOptimize(XXH3_64bits(&r->feel, sizeof(State)));
                        }
                    }});
    const Work optimised = [feel = busy_state()]() mutable { busy_frame(feel); };
    rows.push_back({"a busy frame at -O0, header-only", "the same at -O2", 1, debug_frame(), optimised});
    rows.push_back(
        {"a busy frame at -O0, with the compiled core", "the same at -O2", 1, debug_frame_on_core(), optimised});
}

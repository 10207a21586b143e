#include <rapidcheck.h>

#include <cstring>

#include "../support.hpp"

namespace {

/// Each number picks a call and its arguments.
void perform(State& feel, const std::vector<std::uint32_t>& calls) {
    for (const std::uint32_t call : calls) {
        Rng rng{call};
        const Id actor = rng.below(5);
        const Duration duration = Duration::ms(rng.below(400));
        const Fix amount = rng.between(-60_fx, 60_fx);
        switch (rng.below(8)) {
        case 0: feel.hit_pause(actor, duration); break;
        case 1: feel.slow_motion(amount / 60, duration); break;
        case 2: feel.add_trauma(feel.rng().between(0_fx, 1_fx)); break;
        case 3: feel.near_miss({}, {actor, call, {amount, -99_fx}, {amount, 99_fx}}); break;
        case 4: feel.forget(actor); break;
        case 5: run(feel, static_cast<int>(rng.below(9))); break;
        default:
            feel.play(*presets::all[rng.below(21)].bundle,
                      {.source = 1, .target = actor, .direction = {amount, 5_fx}, .amount = amount});
        }
    }
}

}  // namespace

// CTest seeds RapidCheck through RC_PARAMS.
TEST_CASE("any state survives a round trip byte for byte") {
    CHECK(rc::check([](const std::vector<std::uint32_t>& calls, const std::vector<std::uint32_t>& overwritten) {
        State feel;
        State loaded;
        perform(feel, calls);
        perform(loaded, overwritten);
        RC_ASSERT(static_cast<bool>(load(loaded, saved(feel))));
        RC_ASSERT(std::memcmp(&loaded, &feel, sizeof(State)) == 0);
    }));
}

TEST_CASE("a restore and a resimulation leave no trace of a misprediction") {
    using Calls = std::vector<std::uint32_t>;
    CHECK(rc::check([](const Calls& before, const Calls& mispredicted, const Calls& real) {
        State straight;
        perform(straight, before);
        State rolled = straight;
        const std::vector<std::byte> snapshot = saved(rolled);
        perform(rolled, mispredicted);
        RC_ASSERT(static_cast<bool>(load(rolled, snapshot)));
        perform(rolled, real);
        perform(straight, real);
        RC_ASSERT(diff(rolled, straight).empty());
        RC_ASSERT(checksum(rolled) == checksum(straight));
    }));
}

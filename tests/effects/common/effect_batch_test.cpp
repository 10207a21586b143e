#include "../../random_bundles.hpp"

TEST_CASE("a batch of effects gives the same table as adding each") {
    Dice dice{1};
    std::uint32_t dropped = 0;
    for (int round = 0; round < 500; ++round) {
        detail::Table<detail::Effect, 9> batched;
        detail::Table<detail::Effect, 9> plain;
        const auto table = batched.ref();
        for (int play = 0; play < 4; ++play) {
            detail::EffectBatch batch;
            const auto handle = static_cast<std::uint32_t>(dice.below(4));
            for (int left = dice.below(15); left > 0; --left) {
                const detail::Effect row{
                    .life = detail::Life::of({}, dice.pick({0_s, 1_s, 2_s}), dice.below(3), handle),
                    .seed = static_cast<std::uint16_t>(left),
                    .weight = dice.pick<std::uint16_t>({1, 2, 4})};
                batch.add(table, row);
                plain.ref().add(row);
            }
            batch.flush();
            REQUIRE(fmt::format("{}", diff(batched, plain)) == "");
        }
        dropped += plain.counts.dropped;
    }
    CHECK(dropped > 3000);
}

#include "../support.hpp"

TEST_CASE("handles that differ only in their upper halves are different actors") {
    enum class Entity : std::uint64_t {};
    State feel;
    feel.hit_pause(Entity{0x1'0000'0007}, 3_frames);
    feel.tick();
    CHECK(feel.paused(std::uint64_t{0x1'0000'0007}));
    CHECK(!feel.paused(Entity{0x2'0000'0007}));
    CHECK(!feel.paused(7));

    std::set<Id> ids;
    for (std::uint64_t high = 0; high < 100; ++high) {
        for (std::uint64_t low = 0; low < 100; ++low) { ids.insert(high << 32 | low); }
    }
    CHECK(ids.size() == 10'000);
    static_assert(Id{std::int64_t{-1}}.value == UINT32_MAX && Id{std::int64_t{INT32_MIN}} == Id{INT32_MIN});
    static_assert(Id{std::int64_t{UINT32_MAX}}.value == UINT32_MAX && Id{Entity{7}}.value == 7);
}

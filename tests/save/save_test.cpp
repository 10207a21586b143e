#include <cstring>
#include <memory>

#include "../matrix/scenario.hpp"
#include "../support.hpp"
#include "reseal.hpp"

namespace {

State scenario_state(int ticks) {
    scenario::Run run;
    run.play(ticks, {});
    return run.feel;
}

/// Checks that the fields that a type lists are all its bytes, in order.
void check_lists_all_its_bytes(const auto& value) {
    std::vector<std::byte> listed(sizeof(value));
    detail::ByteWriter out{listed.data(), listed.size()};
    detail::each_scalar(value, out);
    CHECK(out.size == sizeof(value));
    CHECK(std::ranges::equal(listed, std::as_bytes(std::span{&value, 1})));
}

}  // namespace

TEST_CASE("the scenario gives its pinned hashes") {
    CHECK((scenario::hashes_after(scenario::long_run) == scenario::pinned_long));
    CHECK((scenario::hashes_after(scenario::short_run) == scenario::pinned_short));
}

TEST_CASE("the integrity check is the standard CRC-32") {
    CHECK(detail::crc32({reinterpret_cast<const std::byte*>("123456789"), 9}) == 0xCBF43926);
}

TEST_CASE("each row lists all of its bytes, so none is left out of a save") {
    const State feel = scenario_state(500);
    int sections = 0;
    detail::each_section(detail::Access::data(feel), "", [&sections](const char* name, const auto& part) {
        INFO(std::string{name});
        if constexpr (requires { part.storage; }) {
            check_lists_all_its_bytes(part.storage[0]);
        } else if constexpr (requires { part[0]; }) {
            check_lists_all_its_bytes(part[0]);
        }
        ++sections;
    });
    CHECK(sections >= 24);
}

TEST_CASE("max_save_size is enough for a state whose every table is full") {
    State feel;
    detail::each_section(detail::Access::data(feel), "", [](const char* /*name*/, auto&& part) {
        if constexpr (requires { part.storage; }) { part.counts.rows = part.ref().capacity(); }
    });
    CHECK(saved(feel).size() > sizeof(State));
    BasicState<capacities::none> bare;
    detail::each_section(detail::Access::data(bare), "", [](const char* /*name*/, auto&& part) {
        if constexpr (requires { part.counts; }) { part.counts.dropped = 1; }
    });
    CHECK(saved(bare).size() > sizeof(bare));
}

TEST_CASE("every truncation and every flipped bit is refused with its cause, and changes nothing") {
    State source;
    source.play(presets::heavy_hit, a_hit);
    std::vector<std::byte> bytes = saved(source);
    const State before = scenario_state(50);
    State feel = before;
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        REQUIRE(load(feel, std::span{bytes}.first(size)).refusal() == Refusal::truncated);
    }
    for (std::size_t bit = 0; bit < bytes.size() * 8; ++bit) {
        bytes[bit / 8] ^= std::byte{1} << (bit % 8);
        REQUIRE(load(feel, bytes).refusal() == (bit < 32 ? Refusal::not_a_save : Refusal::damaged));
        bytes[bit / 8] ^= std::byte{1} << (bit % 8);
    }
    CHECK(feel == before);
    CHECK(load(feel, bytes));
    CHECK(std::memcmp(&feel, &source, sizeof(State)) == 0);
}

TEST_CASE("a save from a later version is refused as such") {
    std::vector<std::byte> bytes = saved(State{});
    bytes[4] = std::byte{3};
    reseal(bytes);
    State feel;
    CHECK(load(feel, bytes).refusal() == Refusal::newer_version);
}

TEST_CASE("a whole save of an impossible state is refused by table") {
    const auto refused_for = [](auto spoil) {
        State source;
        source.hit_pause(1, 1_s);
        source.hit_pause(2, 1_s);
        source.play(presets::heavy_hit, a_hit);
        spoil(detail::Access::data(source));
        State feel;
        const Result result = load(feel, saved(source));
        CHECK(result.refusal() == Refusal::invalid_state);
        CHECK(feel == State{});
        return std::string{result.field()};
    };
    CHECK(refused_for([](auto& data) { data.gameplay.clocks.pauses.holds.storage[1].actor = 1; }) == "paused_actors");
    CHECK(refused_for([](auto& data) { data.gameplay.clocks.counters.tick_rate = 0; }) == "counters");
    CHECK(refused_for([](auto& data) { data.gameplay.clocks.counters.tick = INT64_MAX; }) == "counters");
    CHECK(refused_for([](auto& data) { data.cosmetics.actor_effects.storage[0].life.age = INT64_MAX; }) ==
          "actor_effects");
    CHECK(refused_for([](auto& data) { data.cosmetics.actor_effects.storage[0].life.owner = 9; }) == "actor_effects");
    CHECK(refused_for([](auto& data) { data.cosmetics.audio.log.storage[2].tick = 5; }) == "cues");
}

TEST_CASE("the last tick that the clock can reach still saves, loads and ticks") {
    State feel{{.tick_rate = 165}};
    detail::Counters& counters = detail::Access::data(feel).gameplay.clocks.counters;
    counters.tick = counters.last_tick() - 1;
    feel.play(presets::heavy_hit, a_hit);
    run(feel, 200);
    CHECK(feel.at_rest());
    State loaded;
    CHECK(load(loaded, saved(feel)));
}

TEST_CASE("a save loads into any capacity that holds it") {
    const State feel = scenario_state(500);
    const auto large = std::make_unique<BasicState<Capacity{.shots = 20000, .actor_effects = 500}>>();
    REQUIRE(load(*large, saved(feel)));
    CHECK(checksum(*large) == checksum(feel));
    CHECK(fingerprint(*large) != fingerprint(feel));
    BasicState<Capacity{.shots = 4}> little;
    const Result result = load(little, saved(feel));
    CHECK(fmt::format("{}", result) == "the save has more rows than this capacity holds (shots)");
}

TEST_CASE("a short buffer is left untouched") {
    std::vector<std::byte> buffer(saved(State{}).size() - 1);
    CHECK(save(State{}, buffer).empty());
    CHECK(buffer == std::vector<std::byte>(buffer.size()));
}

TEST_CASE("the fast checksum equals its field-by-field definition, and sees every bit") {
    State feel = scenario_state(700);
    const auto rows = detail::Access::data(feel).cosmetics.audio.log.ref();
    detail::Hasher fast;
    detail::Hasher plain;
    fast.add_rows(rows.begin(), 21);
    for (int i = 0; i < 21; ++i) { plain.add_by_field(rows.begin()[i]); }
    CHECK(fast.result() == plain.result());

    std::vector<std::uint32_t> sums{checksum32(feel)};
    for (std::byte& byte : std::as_writable_bytes(std::span{rows.begin(), 20})) {
        for (unsigned bit = 0; bit < 8; ++bit) {
            byte ^= std::byte{1} << bit;
            sums.push_back(checksum32(feel));
            byte ^= std::byte{1} << bit;
        }
    }
    std::swap(rows.begin()[0], rows.begin()[1]);
    sums.push_back(checksum32(feel));
    std::sort(sums.begin(), sums.end());
    CHECK(std::adjacent_find(sums.begin(), sums.end()) == sums.end());
}

TEST_CASE("a fingerprint covers the settings and not the play") {
    State played;
    played.play(presets::death);
    CHECK(fingerprint(played) == fingerprint(State{}));
    CHECK(fingerprint(State{{.risk = {.full = 11}}}) != fingerprint(State{}));
}

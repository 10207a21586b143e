#!/usr/bin/env bash
# With THWACK_COMPILED, the core supplies the tables of the default state and of rules. Constant expressions and other
# capacities still have theirs.
source "$(dirname "$0")/../script.sh"
flags=(-std=c++20 "${strict[@]}" -DTHWACK_COMPILED)

"$cxx" "${flags[@]}" -O2 -c "$root/tests/bench/online_file.cpp" -o online.o
nm -C --defined-only online.o >symbols
! grep -m 3 'field_table<' symbols || fail "an online game's file holds tables of fields"

cat >game.cpp <<'CODE'
#include <thwack/thwack.hpp>
namespace tw = thwack;

template <tw::Capacity C>
constexpr std::uint64_t sum_after_a_save(std::uint64_t seed) {
    tw::BasicState<C> host{{.seed = seed}};
    tw::BasicState<C> guest;
    host.play(tw::presets::heavy_hit, {.source = 1, .target = 2});
    std::byte bytes[8000] = {};
    if (!tw::load(guest, tw::save(host, bytes))) { return 0; }
    return tw::checksum(guest) ^ tw::fingerprint(guest, tw::presets::heavy_hit);
}

int main(int count, char** /*arguments*/) {
    constexpr std::uint64_t usual = sum_after_a_save<tw::Capacity{}>(1);
    constexpr std::uint64_t small = sum_after_a_save<tw::Capacity{.shots = 4}>(1);
    static_assert(usual != 0 && small != 0);
    const auto seed = static_cast<std::uint64_t>(count);
    return usual == sum_after_a_save<tw::Capacity{}>(seed) && small == sum_after_a_save<tw::Capacity{.shots = 4}>(seed) ? 0 : 1;
}
CODE
"$cxx" "${flags[@]}" game.cpp "$root/include/thwack/thwack.cpp" -o game
./game || fail "the core's tables give other results than a constant expression's"

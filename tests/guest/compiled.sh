#!/usr/bin/env bash
# With THWACK_COMPILED, a game's sources only call the core, and get the same bits at run time and at compile time.
source "$(dirname "$0")/../script.sh"
flags=(-std=c++20 "${strict[@]}" -DTHWACK_COMPILED)

# It is defined after a first include, as a precompiled header or a unity build would have it.
printf '#include <thwack/thwack.hpp>\n#define THWACK_IMPLEMENTATION\n#include <thwack/thwack.hpp>\n' >core.cpp
"$cxx" "${flags[@]}" -O1 -c core.cpp

for source in matrix/hosted released/api; do
    "$cxx" "${flags[@]}" -c "$root/tests/$source.cpp" -o game.o
    nm -C game.o >symbols
    grep -q ' U thwack::detail::Compiled<.*thwack::detail::play<' symbols || fail "$source does not call the compiled core"
    ! grep -m 3 -E 'Router|Lead::follow|read_effects|TableUpdate<.*>::reconcile|CueUpdate|Timeline::follow' symbols || fail "$source holds a copy of the core"
    "$cxx" game.o core.o -o game
    ./game >/dev/null || fail "$source gives other results with the compiled core"
done

# The core is compiled once, whatever the capacities.
cat >capacities.cpp <<'CODE'
#include <thwack/bundles.hpp>
template <thwack::Capacity C>
void step(thwack::BasicState<C>& feel) { feel.tick(); feel.stop(feel.play(thwack::presets::heavy_hit)); }
void both(thwack::State& one, thwack::BasicState<thwack::capacities::crowd>& other) { step(one); step(other); }
CODE
"$cxx" -std=c++20 "${strict[@]}" -c capacities.cpp
nm -C --defined-only capacities.o >symbols
grep -q 'CosmeticRouter' symbols || fail "the header-only build holds no core"
! grep -E 'Router|TableRef<.*>::|detail::(tick|play|stop)' symbols | grep Capacity || fail "the core depends on the capacity"

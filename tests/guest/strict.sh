#!/usr/bin/env bash
# strict.sh COMPILER...: the API under strict flags, after other people's macros, linked twice.
source "$(dirname "$0")/../script.sh"
api=$root/tests/released/api.cpp
(cd "$root/include" && find thwack -name '*.hpp' | sed 's/.*/#include <&>/') >all.cpp
libraries_then_macros --include="*.hpp" >macros.hpp

for compiler in "$@"; do
    echo "$compiler"
    "$compiler" -std=c++20 "${strict[@]}" -O2 -include "$root/tests/guest/macros.hpp" -c "$api" -o api.o
    "$compiler" -std=c++2b "${strict[@]}" -DTHWACK_PORTABLE -include X11/Xlib.h -fsyntax-only "$api"
    "$compiler" -std=c++20 "${strict[@]}" -include macros.hpp -c all.cpp -o all.o
    cp all.o again.o
    "$compiler" api.o all.o again.o -lfmt -o api
    ./api || fail "the API gives a wrong result with $compiler"
    # The core calls no allocator, clock or libm, and keeps nothing in a variable of its own.
    ! nm -C --undefined-only api.o | grep -vE ' (mem(cpy|move|set|cmp)|bcmp|strlen|__stack_chk_fail|_GLOBAL_OFFSET_TABLE_)$' || fail "the core calls out"
    ! objdump -t api.o | grep -E ' (O|     ) [.]t?(bss|data)' | grep -vF .rel.ro || fail "the core has a global"
done

cat >globals.cpp <<'CODE'
#include <thwack/thwack.hpp>
thwack::State state;
thwack::Bundle bundle;
int row, alpha;
int main() { state.play(bundle); state.tick(); return thwack::View{state}.camera().zoom.to_int(); }
CODE
"$cxx" -std=c++20 "${strict[@]}" -fsyntax-only globals.cpp || fail "a game's own globals raise warnings in the headers"

# refuses PATTERN CODE: it does not compile, and the error says why.
refuses() {
    printf '#include <thwack/thwack.hpp>\nusing namespace thwack;\nvoid f() { %s }\n' "$2" >bad.cpp
    expect 1 "$1" "$cxx" -std=c++20 -I "$root/include" -fsyntax-only bad.cpp
}
refuses "constant expression" 'double d = 0.5; Fix x(d);'
refuses "too large for its type" 'Fix x = 40000_fx;'
refuses "in decimal" 'Duration d = 0x10_ms;'
refuses "deleted" 'View view{State{}};'
refuses "a setting is out of range" 'constexpr State feel{{.tick_rate = 0}};'
refuses "a setting is out of range" 'constexpr State feel{{.near_miss = {.inner = 60_fx, .outer = 57_fx}}};'
refuses "capacity of the state" 'BasicState<Capacity{.cues = 500}> feel; Presenter shown; (void)shown.update(feel);'
refuses "room for twice" 'BasicState<Capacity{.cues = 500}> feel; CuePresenter{}.update(feel, [](const CueEvent&) {});'

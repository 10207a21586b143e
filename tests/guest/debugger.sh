#!/usr/bin/env bash
# The gdb printers, on constants that gdb reads from the file, so that it needs no right to trace.
source "$(dirname "$0")/../script.sh"
cat >values.cpp <<'CODE'
#include <thwack/thwack.hpp>
using namespace thwack;
constexpr State played() { State feel; feel.flash(7, 0xFF8800FF, 50_ms); return feel; }
State feel = played();
BasicState<capacities::none> idle;
Event event{.target = 2, .at = {0.1_fx, -2_fx}, .amount = 50000.5};
Duration times[] = {80_ms, endless};
int main() {}
CODE
"$cxx" -std=c++20 -g -I "$root/include" values.cpp -o values
show() { expect 0 "$2" gdb -nx -batch -x "$root/include/thwack/debug/thwack_gdb.py" -ex "print $1" values; }
show event 'source = none, target = 2, at = \(0.1, -2, 0\).*amount = 50000.5,'
show times '\{80 ms, endless\}'
show feel.data_.cosmetics.actor_effects '1 rows, 0 dropped.*owner = 7.*color = #FF8800FF'
show idle.data_.cosmetics.actor_effects '0 rows, 0 dropped'

# A table with no room has no storage, so its entry names only its counts.
natvis=$root/include/thwack/debug/thwack.natvis
expect 0 '^ *empty, \{counts.dropped\} dropped *$' xmllint --xpath 'normalize-space(//*[@Name="thwack::detail::Table<*,0>"])' "$natvis"

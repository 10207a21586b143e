#!/usr/bin/env bash
# desync.sh BIN: the logs of two processes are enough to find the tick of a desync, and then its field.
source "$(dirname "$0")/../script.sh"
PATH=$1:$PATH

desync >mine.log
desync >same.log
[[ $(wc -l <mine.log) == 600 ]] || fail "the log does not have a line for each tick"
cmp mine.log same.log || fail "two runs of the same match differ"

desync --plant-bug >theirs.log
expect 1 "line [0-9]+$" env LC_ALL=C cmp mine.log theirs.log
tick=$(grep -oE '[0-9]+$' output)
[[ $tick == 137 ]] || fail "the logs part at tick $tick, and the bug is at 137"

desync --ticks "$tick" --dump "$tick" >mine.log
desync --ticks "$tick" --dump "$tick" --plant-bug >theirs.log
expect 1 "checksum" diff mine.log theirs.log
fields=$(awk '$5 == "=" { print $1, $4 }' output)
[[ $fields == $'< fighters[1].health\n> fighters[1].health' ]] || fail "the logs differ in more than the health: $(<output)"

# The manual's commands, as they are typed there.
mkdir examples
ln -s "$(command -v env)" examples/run
expect 1 "line 137$" env LC_ALL=C bash <(snippets sh "$root/docs/desyncs.md")
for line in '< .*health = 10' '> .*health = 9'; do grep -qx "$line" output || fail "the manual's commands: $(<output)"; done

expect 2 "after the last tick" desync --ticks 10 --dump 11

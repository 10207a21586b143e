#!/usr/bin/env bash
# trace.sh BIN: gameplay, and a save that plays on, are as they were in version 1.0.
source "$(dirname "$0")/../script.sh"
fixtures=$root/tests/fixtures

"$1/released_trace" --uncorrected | diff - "$fixtures/gameplay-v1-uncorrected.trace" || fail "gameplay has changed"
# Some corrected results have no upgrade step, and two of these games part from version 1.0 after these ticks.
shared_ticks() { awk '$1 == 30 || ($1 == 60 && $3 <= 11700) || ($1 == 165 && $3 <= 11250)'; }
"$1/released_trace" | shared_ticks | diff - <(shared_ticks <"$fixtures/gameplay-v1.trace") || fail "upgraded gameplay has changed"
# Each is the same moment of the same game.
for save in "$fixtures"/busy-v*.thwk; do
    "$1/released_trace" "$save" | diff - "$fixtures/busy-v1.trace" || fail "$save plays on differently"
done

#!/usr/bin/env bash
# inspector.sh BIN [FOLDER]: the inspector in the playground's window and in the duel's.
source "$(dirname "$0")/desktop.sh"

# enter TEXT [KEY]: into the field that has the keyboard.
enter() { xdotool type --delay 40 -- "$1" && xdotool sleep 0.2 && hold "${2:-Return}" 0.2; }
with_ctrl() { xdotool keydown ctrl sleep 0.2 && "$@" && xdotool keyup ctrl sleep 0.2; }
# saved FILE PATTERN...: Ctrl+S gives a file with a line for each.
saved() {
    local pattern
    xdotool key ctrl+s
    for pattern in "${@:2}"; do (eventually "" grep -qE -- "$pattern" "$1") 2>/dev/null || fail "no /$pattern/ in: $(<"$1")"; done
}

echo "The playground: sliders, typing and saving"
printf '# Mine.\n[bundles."punch ##%%s"]\npreset = "heavy_hit"\nshake.amplitude = 9\n' >feel.toml
launch "Thwack playground" playground feel.toml
click 350 265 # The far end of the shake's amplitude.
click 424 18  # Save
saved feel.toml '^# Mine.$' '^shake.amplitude = (39|40)' '^preset = "heavy_hit"$' '^\[bundles."punch ##%s"\]$'
with_ctrl click 260 265 && enter 36.9 Tab && enter 77 # That goes nowhere.
click 260 288 3 && enter "12 frames"
click 260 311 3 && enter 12
eventually "a time with no unit shows no error" shows FF8070 300x40+180+322
picture playground-typed
saved feel.toml '^shake.amplitude = 36.9$' '^shake.duration = "200 ms"$'
[[ $(grep -c = feel.toml) == 3 ]] || fail "more was saved than what differs: $(<feel.toml)"

echo "Undo, a channel that is off, and solo"
click 1000 200 # The stage
with_ctrl hold z 0.2
click 230 242 # Close the shake.
click 330 288 # Open the kick,
click 260 311 # and give it a distance.
click 482 288 # S
click 583 77  # Live
saved feel.toml '^kick.distance = ' '^kick.duration = "200 ms"$'
! grep -q 'shake.duration = "200 ms"' feel.toml || fail "Ctrl+Z did not undo"
xdotool key space p
picture playground-kick
xdotool key ctrl+c
eventually "solo left in more than the kick" grep -qzP '\.intent = [^\n]*\n *\.kick = [^\n]*\}\};' output
click 482 288

echo "Duplicate, rename and delete"
click 80 77
click 32 100 && enter jab
saved feel.toml '^\[bundles.jab\]$' '^\[bundles."punch'
click 60 137
click 90 100
click 22 77
saved feel.toml '^\[bundles.new_bundle\]$'
! grep -q punch feel.toml || fail "the bundle was not deleted"

echo "A file that changes"
click 60 120
cp feel.toml good.toml
echo 'shake.amplitud = 1' >>feel.toml
eventually "a broken file shows no error" shows FF8070 780x40+5+40
picture playground-broken
xdotool key ctrl+s sleep 0.5
grep -q 'amplitud ' feel.toml || fail "a broken file was overwritten"
sed 's/^shake.amplitude = .*/shake.amplitude = 3.25/' good.toml >feel.toml
eventually "the error stays after the file is mended" lacks FF8070 780x40+5+40
xdotool key ctrl+c
click 1050 597 # Keep this one to compare
click 22 77
picture playground-compare
kill -TERM "$program"
wait "$program"
printed '[.]amplitude = 3.25_fx' 'Your edits were not saved' '^\[bundles.new_bundle_2\]'

echo "The duel"
echo "someone's" >duel.toml
launch "Thwack duel" duel --versus --record duel-2.toml
hold F1 1.2 # Long enough to repeat.
click 260 659 3 && enter "0.25 s"
click 24 425 # Fire
picture duel-inspector
saved duel-3.toml '^\[bundles.heavy_hit\]$' '^shake.duration = "250 ms"$'
[[ $(<duel.toml) == "someone's" ]] || fail "a file that was not named was replaced"
hold Escape 0.2
[[ $(xdotool getwindowgeometry "$window") == *1124x384* ]] || fail "Escape did not close the inspector"
finish Escape
printed "hits: 0" "^in sync"
grep -qa 'shake.duration = "250 ms"' duel-2.toml || fail "the replay lacks the edit"
expect 0 "ends as it was recorded" duel --headless --replay duel-2.toml

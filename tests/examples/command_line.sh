#!/usr/bin/env bash
# command_line.sh BIN: the examples with no display.
source "$(dirname "$0")/../script.sh"
PATH=$1:$PATH
unset DISPLAY WAYLAND_DISPLAY
fixture=$root/tests/fixtures/tuning-v1.toml

expect 0 "same bits after rollback: true" quickstart

echo "settings.cameras = 8" >party.toml
expect 0 "findings: 0" audit party.toml
expect 2 "party.toml: cameras must be" duel --ticks 1 --tuning party.toml

expect 0 "^in sync" duel --headless --ticks 36000 --lag 6 --screenshot hit.png --record match.replay
grep -qE "rollbacks: [0-9]{4,}$" output || fail "under 1,000 rollbacks"
[[ $(head -c 4 hit.png | tail -c 3) == PNG ]] || fail "the screenshot is no PNG"
[[ $(grep -cE "hits unseen: [0-5] with the presenter, [0-9]{2,} with a plain View" output) == 2 ]] || fail "$(<output)"
checksum=$(sed -n 's/^peer 1: checksum \([0-9a-f]*\),.*/\1/p' output)
expect 0 "peer 2: checksum $checksum, 0 rollbacks" duel --ticks 36000 --lag 0
expect 0 "checksum $checksum" duel --replay match.replay
expect 0 "stopped at tick 77 of 36000" duel --replay match.replay --ticks 77
head -c 500 match.replay >cut.replay
expect 2 "cut.replay: the replay is truncated" duel --replay cut.replay
expect 2 "no such file" duel --replay missing.replay
expect 2 "was not saved" duel --record missing/match.replay
expect 2 "cannot write the screenshot" duel --ticks 1 --screenshot missing/hit.png
for flag in --lag=-1 --lag=many --seed=-1 --ticks=99999999999 --bogus; do expect 2 "${flag%=*}" duel "$flag"; done

# Ctrl+C ends a match that has no window, and its replay is whole. A job in the background would ignore that signal.
for signal in INT:130 TERM:143; do
    rm -rf frames cut-short.replay
    env --default-signal=INT duel --headless --ticks 5000000 --frames frames --record cut-short.replay >report &
    started+=($!)
    eventually "the duel did not begin" test -e frames/00002.png
    kill -s "${signal%:*}" $!
    status=0
    wait $! || status=$?
    [[ $status == "${signal#*:}" ]] || fail "after $signal the duel exited with $status"
    expect 0 "checksum $(sed -n 's/^no lag: checksum //p' report)$" duel --replay cut-short.replay
done

# A replay replaces only a replay, and a picture only a picture. An empty file has nothing to lose.
echo "a day's work" | tee notes.txt >notes.copy
expect 2 "replaces only a replay. notes.txt: not a replay" duel --ticks 1 --record notes.txt
for game in duel shmup bricks; do expect 2 "notes.txt: .* no PNG" $game --ticks 1 --screenshot notes.txt; done
cmp notes.txt notes.copy
touch empty.replay empty.png
for ticks in 1 2; do quietly duel --ticks $ticks --record empty.replay --screenshot empty.png; done
expect 0 "stopped at tick 2 of 2" duel --replay empty.replay

# What goes to a full disk is a failure.
to_full_disk() { "$@" >/dev/full; }
for game in duel shmup bricks desync; do expect 2 "cannot write" to_full_disk $game --ticks 1; done
for game in duel bricks; do expect 2 "cannot write" to_full_disk $game --help; done
expect 2 "cannot write" to_full_disk audit party.toml
expect 2 "cannot write" to_full_disk playground "$fixture" --print-cpp
expect 2 "cannot write" to_full_disk csharp_twin 1
! to_full_disk quickstart || fail "quickstart lost its output, and said nothing"
expect 2 "/dev/full: the file was not saved" duel --ticks 1 --record /dev/full
for game in duel shmup bricks; do expect 2 "cannot write the screenshot" $game --ticks 1 --screenshot /dev/full; done

expect 0 "in sync through tick 900" shmup --headless --ticks 900
expect 0 "in sync through tick 30" shmup --shots 20000 --ticks 30
expect 2 "--shots" shmup --shots 20001
expect 0 "also raises it +[0-9.]+ s" shmup --experiment --routes 2

expect 0 "in sync through tick 18000" bricks --headless --ticks 18000 --screenshot bricks.png
[[ $(sed -n 's/.*bricks \([0-9]*\),.*/\1/p' output) -gt 60 ]] || fail "the bot did not clear a wall: $(<output)"
grep -qE "^sounds [0-9]{3,}, cancelled 0," output || fail "$(<output)"
[[ $(identify -format %k bricks.png) -gt 4 ]] || fail "the screenshot is blank"
expect 2 "cannot write the screenshot" bricks --ticks 1 --screenshot missing/bricks.png
for ticks in 0 1x ""; do expect 2 "^--ticks is not a flag, or has no good value" bricks --ticks "$ticks"; done
expect 2 "^--bogus is not a flag" bricks --bogus

expect 0 "findings: 0" audit "$root/examples/feel.toml"
printf '[bundles.step]\npreset = "light_hit"\nintent.role = "routine"\n' >loud.toml
expect 1 "loud.toml: bundles.step: shake: over_juiced" audit loud.toml
printf '[bundles.a]\nshake.amplitud = 1\n' >broken.toml
misspelt='broken.toml:2: .*did you mean "amplitude"'
expect 2 "$misspelt" audit broken.toml
for game in duel shmup; do expect 2 "$misspelt" "$game" --tuning broken.toml; done
expect 2 "there is no display" playground

# The playground's C++ compiles, to the very bundles that the file holds, whatever their names.
{
    printf '[bundles."9 */ }; #error \\n\\\\ %%s"]\npreset = "death"\nshake = { amplitude = -0.1, duration = "endless" }\n[bundles.int]\n'
    for preset in heavy_hit explosion collect heavy_attack close_call; do printf '[bundles.%s]\npreset = "%s"\n' $preset $preset; done
} >names.toml
{
    echo '#include <thwack/thwack.hpp>'
    playground names.toml --print-cpp
    for preset in heavy_hit explosion collect heavy_attack close_call; do echo "static_assert(${preset}_bundle == thwack::presets::$preset);"; done
    echo 'static_assert(int_bundle == thwack::Bundle{} && my_9_error_s_bundle.shake.amplitude == -0.1_fx);'
} >copied.cpp
"$cxx" -std=c++20 "${strict[@]}" -fsyntax-only copied.cpp
expect 0 "tiers: 1" audit --print "$fixture"

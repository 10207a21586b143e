#!/usr/bin/env bash
# files.sh BIN: no example destroys a file that it was not asked to replace.
source "$(dirname "$0")/../script.sh"
PATH=$1:$PATH
unset DISPLAY WAYLAND_DISPLAY

echo '[bundles.jump]' | tee feel.toml >feel.copy
quietly duel --ticks 40 --record match.replay
cp match.replay match.copy
ln -s feel.toml soft
ln feel.toml hard
ln -s not-yet.replay dangling
mkdir frames
cp feel.toml frames/00001.png

for same in feel.toml ./frames/../feel.toml soft hard; do
    expect 2 "--tuning and --record both name" duel --ticks 1 --tuning feel.toml --record $same
done
expect 2 "--tuning and --screenshot both name" duel --ticks 1 --tuning feel.toml --screenshot soft
expect 2 "--replay and --screenshot both name" duel --replay match.replay --screenshot match.replay
expect 2 "--record and --screenshot both name" duel --ticks 1 --record not-yet.replay --screenshot dangling
expect 2 "--tuning and --screenshot both name" shmup --ticks 1 --tuning feel.toml --screenshot hard
expect 2 "FILE and --screenshot both name" playground --screenshot feel.toml
for game in duel shmup; do expect 2 "--frames and --tuning both name" $game --ticks 1 --tuning frames/00001.png --frames frames/; done
expect 2 "it is a folder" duel --ticks 1 --record frames
cmp feel.toml feel.copy
cmp frames/00001.png feel.copy
cmp match.replay match.copy

# What is not a plain file is written through.
quietly duel --ticks 40 --record dangling
[[ -L dangling ]] || fail "a link was replaced"
cmp not-yet.replay match.copy
mkfifo pipe
cat pipe >piped.replay &
started+=($!)
quietly duel --ticks 40 --record pipe
[[ -p pipe ]] || fail "a pipe was replaced"
wait $!
cmp piped.replay match.copy

# A picture that fails does not cost the replay.
expect 2 "cannot write the screenshot" duel --ticks 40 --record whole.replay --screenshot missing/hit.png
cmp whole.replay match.copy
[[ -z $(find . -name '*.tmp') ]] || fail "a draft was left behind"

# A settings table leaves alone what it does not name: here the duel's camera lead, and the shmup's laser cooldown.
printf '[settings]\nfocus.full = 77\n' >one.toml
for game in duel:lead.limit=14 'shmup:near_miss.laser_cooldown="400ms"'; do
    { cat one.toml && echo "${game#*:}"; } >both.toml
    { cat one.toml && echo "${game#*:}" | tr 4 3; } >other.toml
    for file in one both other; do
        if [[ $game == duel* ]]; then
            duel --ticks 200 --tuning $file.toml >$file.result
        else
            shmup --ticks 3000 --tuning $file.toml | grep 'close calls' >$file.result
        fi
    done
    cmp one.result both.result
    ! cmp -s one.result other.result || fail "${game%:*} does not show that setting"
done

# The sample file tunes the duel with no warning, and leaves its pauses alone. One of another game is warned of.
duel --ticks 2000 --tuning "$root/examples/feel.toml" >tuned.result 2>&1
duel --ticks 2000 >plain.result
! grep warning tuned.result || fail "the sample file has a warning"
[[ $(grep -o 'hits: [0-9]*' tuned.result) == "$(grep -o 'hits: [0-9]*' plain.result)" ]] || fail "a look changed the match"
echo '[bundles.heavy_hti]' >other.toml
expect 0 'other.toml:1: bundles.heavy_hti: warning: .*did you mean "heavy_hit"' duel --ticks 1 --tuning other.toml

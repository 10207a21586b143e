#!/usr/bin/env bash
# tutorial.sh BUILD: follows both tutorials as a reader would, and each step does what its page says.
source "$(dirname "$0")/../script.sh"
source "$root/tests/docs/tutorial_builds.sh"

write_steps
diff tutorial-7.cpp "$root/examples/tutorial/juiced.cpp" || fail "the first tutorial does not end in juiced.cpp"
diff online-4.cpp "$root/examples/tutorial/online.cpp" || fail "the second tutorial does not end in online.cpp"
! grep -iE 'roll(s|ed)? ?back|netcode|peer' "$root/docs/tutorial.md" || fail "the first tutorial is for an offline game"

ln -s "$root" thwack
bash -e <(snippets sh "$root/docs/tutorial.md")
cp online-4.cpp main.cpp
bash -e <(snippets sh "$root/docs/online.md")
expect 2 "Give: host" ./game

sed 's/hit_pause = {.duration = 6_frames/hit_pause = {.duration = 7_frames/' online-4.cpp >longer-pause.cpp
sed 's/count = 24/count = 48/' online-4.cpp >more-sparks.cpp
build_steps "$1" tutorial-{0..7} online-4 longer-pause more-sparks
for step in 1 2 3; do "$cxx" "${step_flags[@]}" -fsyntax-only "online-$step.cpp"; done

# look STEP FRAME CROP [CONVERT_ARGUMENT...]
look() { convert "$(printf 'tutorial-%s.frames/%05d.bmp' "$1" "$2")" -crop "$3" "${@:4}"; }
print_of() { look "$@" -format '%#' info:; }
pixels() { look "$1" "$2" "$all" -fill black +opaque "$3" -fill white -opaque "$3" -format '%[fx:round(mean*w*h)]' info:; }
red_of() { look "$@" -format '%[fx:round(255*mean.r)]' info:; }
all=640x360+0+0 pillar=100x100+20+100 bar=100x12+40+24 edge=10x10+0+175

# The first punch lands in frame 13.
for step in 0 1 2 3 4 5; do play_step "tutorial-$step" 60; done
CALM=1 play_step tutorial-7 20
play_step tutorial-6 320
[[ $(print_of 0 15 $all) != "$(print_of 0 19 $all)" ]] || fail "the plain game stands still"
[[ $(print_of 1 14 $all) == "$(print_of 1 19 $all)" && $(print_of 1 19 $all) != "$(print_of 1 20 $all)" ]] || fail "step 1 does not freeze six frames"
[[ $(print_of 2 14 $pillar) != "$(print_of 1 14 $pillar)" ]] || fail "step 2 does not shake"
[[ $(print_of 2 14 $bar) == "$(print_of 1 14 $bar)" ]] || fail "the health bar shakes"
[[ $(print_of 2 55 $all) == "$(print_of 1 55 $all)" ]] || fail "the camera does not come to rest"
(($(pixels 2 13 white) == 0 && $(pixels 3 13 white) > 800)) || fail "step 3 does not flash"
(($(pixels 3 20 '#FFD454') == 0 && $(pixels 4 20 '#FFD454') > 200)) || fail "step 4 shows no number"
awk '$2 + $3 + $4 + $5 + $6 > 0 { exit 1 }' tutorial-4.log || fail "step 4 is not silent"
# 0.8 and 0.4 of 65,535, on the victim's gamepad alone and for nine frames.
awk '$2 > 0.2 { loud++ } $3 + $4 > 0 { wrong++ } $5 > 52400 && $5 < 52460 && $6 > 26180 && $6 < 26240 { felt++ }
     END { exit !(loud > 0 && felt == 9 && !wrong && $5 == 0) }' tutorial-5.log || fail "step 5: $(<tutorial-5.log)"
(($(red_of 6 200 $edge) > $(red_of 6 190 $edge) + 20)) || fail "step 6 has no heartbeat"
(($(red_of 6 315 $pillar) < $(red_of 6 190 $pillar) * 6 / 10)) || fail "step 6 does not darken"
[[ $(print_of 7 14 $pillar) == "$(print_of 1 14 $pillar)" && $(pixels 7 13 white) == 0 ]] || fail "step 7 is not calm"

# match HOST GUEST: both punch once a second, on loopback with 100 ms of lag.
match() {
    local port
    port=$(python3 -c 'import socket; s = socket.socket(type=socket.SOCK_DGRAM); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
    "./$1" host 127.0.0.1 "$port" 100 >/dev/null 2>host.log &
    started=($!)
    "./$2" join 127.0.0.1 "$port" 100 >/dev/null 2>guest.log &
    started+=($!)
}
match online-4 more-sparks
for log in host.log guest.log; do eventually "more sparks did not stay in sync" grep -q "In sync through tick 600" $log; done
kill "${started[0]}"
eventually "the guest did not notice the host leave" grep -q "The other player has left" guest.log
match online-4 longer-pause
eventually "a longer pause was not found" grep -q "Desync at tick [0-9]" host.log guest.log
wait
for wrong in "" "host 127.0.0.1" "host 127.0.0.1 70000" "guest 127.0.0.1 7777" "join 127.0.0.1 7777 soon"; do
    # shellcheck disable=SC2086
    expect 2 "Give: host ADDRESS PORT" ./online-4 $wrong
done

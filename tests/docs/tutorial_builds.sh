# Builds the steps of the tutorials in the present folder, for their test and for their pictures. It expects $root.
# shellcheck disable=SC2154

read -ra sdl_flags < <(sdl2-config --cflags | sed 's/-I/-isystem /g')
step_flags=(-std=c++20 -DTHWACK_COMPILED -Wall -Wextra -Wconversion -Werror "${sdl_flags[@]}"
    -I "$root/include" -I "$root/examples/sdl" -I "$root/examples/tutorial")

# write_steps: tutorial-0.cpp is the plain game, and each later one has one more step of its page.
write_steps() {
    cp "$root/examples/tutorial/plain.cpp" tutorial-0.cpp
    python3 "$root/tests/docs/tutorial_steps.py" tutorial-0.cpp "$root/docs/tutorial.md" tutorial
    python3 "$root/tests/docs/tutorial_steps.py" tutorial-7.cpp "$root/docs/online.md" online
}

# build_steps BUILD NAME...: makes a program of each NAME.cpp, which tutorial_player.cpp plays.
build_steps() {
    local name
    "${CXX:-g++}" "${step_flags[@]}" -c "$root/tests/docs/tutorial_player.cpp"
    for name in "${@:2}"; do
        "${CXX:-g++}" "${step_flags[@]}" "$name.cpp" tutorial_player.o "$1/libthwack_library_compiled.a" -lSDL2 -lenet -lfmt -o "$name"
    done
}

# play_step NAME FRAMES: leaves its pictures in NAME.frames, and its lines in NAME.log.
play_step() {
    mkdir -p "$1.frames"
    FRAMES=$2 PICTURES=$1.frames "./$1" >"$1.log"
}

export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy

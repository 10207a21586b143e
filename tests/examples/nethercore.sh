#!/usr/bin/env bash
# The cartridge has its feel and survives rollback, and the test host notices when something is wrong.
# shellcheck source=tests/script.sh
source "$(dirname "$0")/../script.sh"
example=$root/examples/nethercore
some='[1-9][0-9]*'

host() { "$example/run" --screenshot hit.png "$@"; }
reported() { grep -qE -- "$1" output || fail "the report lacks /$1/: $(<output)"; }

# As the console's tools do it: the script's words, with no shell, in the manifest's folder.
read -ra build_script < <(sed -n 's/^script = "\(.*\)"$/\1/p' "$example/nether.toml")
(cd "$example" && "${build_script[@]}")

expect 0 "equal the run with no lag at all 900 ticks" host --headless --ticks 900 --lag 8
reported "rollbacks +$some and $some "
reported "hits $some, knockouts $some, .* sounds $some"
reported "shake $some, hit-pause $some, flash $some, sparks $some"
reported "screenshot +hit.png$"
[[ $(head -c 4 hit.png) == $'\x89PNG' ]] || fail "the screenshot is not a PNG"
if grep -q Building output; then fail "the cartridge was built again with nothing changed"; fi

# The counts come from the picture, and are zero until the first hit.
expect 0 "shake 0, hit-pause 0, flash 0, sparks 0" host --ticks 50 --lag 0
reported "rollbacks +0 and 0 "
expect 0 "hits $some, knockouts $some" host --ticks 900 --lag 1 --players 1

expect 1 "differs from the run with no lag in memory" host --leave-out memory
expect 1 "differs from the run with no lag in sound channels$" host --leave-out sounds
expect 1 "differs from the run with no lag in memory" host --leave-out gamepads

# The newest compiler makes calls of its own.
need clang-22
"$example/build" clang++-22 newest.wasm
expect 0 "equal the run with no lag at all 300 ticks" host --cartridge newest.wasm --ticks 300

# refused PATTERN RENDER [LINKER_FLAGS]: the host refuses a cartridge that has this body for `render`.
refused() {
    clang-19 --target=wasm32 -O1 -nostdlib -x c - -o bad.wasm -Wl,--no-entry,--allow-undefined \
        "-Wl,--export=init,--export=update,--export=render,${3:---no-growable-memory}" <<END
int load_sound(const void*, int);
void rumble(void), draw_rect(float, float, float, float), z_index(int);
volatile int frames;
static int __attribute__((address_space(1))) outside_memory;
void init(void) {}
void update(void) {}
void render(void) { $2 }
END
    expect 1 "$1" host --cartridge bad.wasm
}
refused "unknown import env.rumble" "rumble();"
refused "load_sound belongs in init" 'load_sound("ab", 2);'
refused "render changed memory" "++frames;"
refused "z_index 0 has two batches" "for (int i = 0; i < 3; ++i) { z_index(i % 2), draw_rect(0, 0, 1, 1); }"
# A wasm global is not in the snapshot, so only the picture can show that one has drifted.
refused "differs from the run with no lag in what is drawn$" \
    "for (int layer = 3; layer <= 5; ++layer) { z_index(layer), draw_rect(++outside_memory, 0, 1, 1); }"
refused "memory can grow" "" --max-memory=262144
refused "over 4 MiB" "" --initial-memory=4259840,--no-growable-memory

expect 0 "--screenshot FILE" host --help
expect 2 "--lag must be a whole number from 0 to 8" host --lag 9
expect 2 "--ticks must be a whole number" host --ticks 1.5
expect 2 "--leave-out must be one of" host --leave-out nothing
expect 2 "Unknown option '--window'" host --window
expect 2 "cannot write the screenshot" host --ticks 1 --screenshot missing/hit.png
expect 2 "cannot write the screenshot" host --ticks 1 --screenshot /dev/full
to_full_disk() { "$@" >/dev/full; }
expect 2 "cannot write the output" to_full_disk host --ticks 1
echo "a day's work" >notes.txt
expect 2 "no PNG" host --ticks 1 --screenshot notes.txt
[[ $(<notes.txt) == "a day's work" ]] || fail "a picture replaced a file of another kind"

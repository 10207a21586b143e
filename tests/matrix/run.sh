#!/usr/bin/env bash
# The same bits on every target: each holds the pinned hashes, and loads every other's save.
source "$(dirname "$0")/../script.sh"
here=$root/tests/matrix
need "${matrix_packages[@]}" libfmt-dev
command -v node >/dev/null || need nodejs
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="

wasm="--target=wasm32-wasi -O2 -mbulk-memory -nostdlib -Wl,--no-entry,-z,stack-size=1048576"
wasm+=" -Wl,--export=run_scenario,--export=save_buffer,--export=last_hashes,--export=loads_the_same"
# name | compiler and flags | what runs it
targets=(
    "g++-O0|g++ -O0|"
    "g++-O2|g++ -O2|"
    "g++-O3-fast-math|g++ -O3 -ffast-math|"
    "g++-portable|g++ -O1 -DTHWACK_PORTABLE|"
    "clang-O0|clang++-19 -O0|"
    "clang-O2|clang++-19 -O2|"
    "clang-O3-fast-math|clang++-19 -O3 -ffast-math|"
    "aarch64|aarch64-linux-gnu-g++ -O2 -static|qemu-aarch64"
    "armhf|arm-linux-gnueabihf-g++ -O2 -static -Wno-psabi|qemu-arm"
    "i686|i686-linux-gnu-g++ -O2 -static|qemu-i386"
    "s390x|s390x-linux-gnu-g++ -O2 -static|qemu-s390x"
    "windows|x86_64-w64-mingw32-g++-posix -O2 -static -include windows.h|wine"
    "wasm32|clang++-19 $wasm|node $here/cartridge.js"
    "wasm32-simd|clang++-19 $wasm -msimd128|node $here/cartridge.js"
)

build() {
    local name compiler runner source=hosted.cpp
    IFS='|' read -r name compiler runner <<<"$1"
    [[ $name == wasm32* ]] && source=cartridge.cpp
    $compiler -std=c++20 "${strict[@]}" "$here/$source" -o "$name.exe" && $runner "./$name.exe" "$name.thwk" >"$name.log" 2>&1
}
for target in "${targets[@]}"; do
    while (($(jobs -rp | wc -l) >= cores)); do wait -n || true; done
    build "$target" &
done
wait

saves=()
for target in "${targets[@]}"; do saves+=("${target%%|*}.thwk"); done
failed=0
for target in "${targets[@]}"; do
    IFS='|' read -r name _ runner <<<"$target"
    verdict=ok
    $runner "./$name.exe" again "${saves[@]}" >"$name.log" 2>&1 || { verdict=FAILED failed=$((failed + 1)); }
    printf '%-20s %-7s %s\n' "$name" $verdict "$(tr -d '\r' <"$name.log" | tail -n 3)"
done
x86_64-w64-mingw32-g++-posix -std=c++20 "${strict[@]}" -include windows.h -fsyntax-only "$root/tests/released/api.cpp"
for script in c_api small_stack; do bash "$here/$script.sh" || failed=$((failed + 1)); done
wineserver -w
echo "$((${#targets[@]} - failed)) passed, $failed failed"
((failed == 0))

#!/usr/bin/env bash
# What vector code gains off x86: WebAssembly is timed in node, and Arm's instructions are counted under emulation.
source "$(dirname "$0")/../script.sh"
here=$root/tests/bench
need "${matrix_packages[@]}"
command -v node >/dev/null || need nodejs

wasm=(clang++-19 --target=wasm32-wasi -std=c++20 -O2 -mbulk-memory -nostdlib "${strict[@]}" "$here/vectors.cpp"
    "-Wl,--no-entry,-z,stack-size=1048576,--export=set_up,--export=work")
"${wasm[@]}" -msimd128 -o vector.wasm
"${wasm[@]}" -o scalar.wasm
readarray -t times < <(node "$here/vectors.js" vector.wasm scalar.wasm)

arm=(aarch64-linux-gnu-g++ -std=c++20 -O2 -static "${strict[@]}" "$here/vectors.cpp")
"${arm[@]}" -o vector.arm
"${arm[@]}" -U__ARM_NEON -o scalar.arm
# instructions PROGRAM KIND: of one round of the work.
instructions() {
    local rounds counts=()
    for rounds in 1 2; do counts+=("$(qemu-aarch64 -singlestep -d nochain,exec "./$1" "$2" $rounds 2>&1 | grep -c '^Trace')"); done
    echo $((counts[1] - counts[0]))
}

echo "| work | WebAssembly: time with SIMD, over without | Arm: instructions with NEON, over without |"
echo "|---|---|---|"
names=("10,000 particles, into arrays" "2,000 distant shots" "a checksum")
for kind in 0 1 2; do
    ratio=$(awk "BEGIN { printf \"%.2f\", $(instructions vector.arm $kind) / $(instructions scalar.arm $kind) }")
    echo "| ${names[kind]} | ${times[kind]} | $ratio |"
done

#!/usr/bin/env bash
# run.sh [SECONDS]: fuzzes saves, tuning files and the C API under ASan and UBSan. A failing input is left in .build/fuzz.
source "$(dirname "$0")/../script.sh"
need "${clang_packages[@]}" libtomlplusplus-dev
mkdir -p "$root/.build/fuzz"

# The short run spends most of its time compiling, so it does not optimise. That makes long texts slow to read.
limit=(-runs=4000)
level=-O0
longest_text=2000
if [[ $# -gt 0 ]]; then
    limit=(-max_total_time="$1")
    level=-O1
    longest_text=10000
fi

# fuzz NAME LONGEST_INPUT SEED_FILE...
fuzz() {
    local name=$1 longest=$2 corpus
    shift 2
    [[ -e $name ]] || clang++-19 -std=c++20 $level -gline-tables-only -fsanitize=fuzzer,address,undefined \
        -fno-sanitize-recover=all -I "$root/include" "$root/tests/fuzz/${name}_fuzzer.cpp" -o "$name"
    corpus=$(mktemp -d -p .)
    cp "$@" "$corpus"
    "./$name" "$corpus" -seed=1 "${limit[@]}" -max_len="$longest" -artifact_prefix="$root/.build/fuzz/" >"$name.log" 2>&1 ||
        { tail -n 40 "$name.log"; return 1; }
    echo "$name, from ${1##*/}: $(tail -n 1 "$name.log")"
}

fixtures=$root/tests/fixtures
{
    fuzz load 24000 "$fixtures"/{busy,state}-*.thwk
    fuzz load 90000 "$fixtures"/game-*.thwk
} &
first=$!
{
    fuzz tuning "$longest_text" "$fixtures"/*.toml
    fuzz c "$longest_text" "$root"/tests/fuzz/calls/*
} &
started+=("$first" $!)
wait $!
wait "$first"

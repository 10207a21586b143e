#!/usr/bin/env bash
# run.sh [SECONDS]: fuzzes saves, tuning files and the C API under ASan and UBSan. A failing input is left in .build/fuzz.
source "$(dirname "$0")/../script.sh"
need "${clang_packages[@]}" libtomlplusplus-dev
mkdir -p "$root/.build/fuzz"

# The short run spends most of its time compiling, so it does not optimise.
limit=(-runs=4000)
level=-O0
if [[ $# -gt 0 ]]; then
    limit=(-max_total_time="$1")
    level=-O1
fi

# fuzz NAME SEED_FILE...: with no -max_len, an input may be as long as the longest seed.
fuzz() {
    local name=$1 corpus
    shift
    [[ -e $name ]] || clang++-19 -std=c++20 $level -gline-tables-only -fsanitize=fuzzer,address,undefined \
        -fno-sanitize-recover=all -I "$root/include" "$root/tests/fuzz/${name}_fuzzer.cpp" -o "$name"
    corpus=$(mktemp -d -p .)
    cp "$@" "$corpus"
    "./$name" "$corpus" -seed=1 "${limit[@]}" -artifact_prefix="$root/.build/fuzz/" >"$name.log" 2>&1 ||
        { tail -n 40 "$name.log"; return 1; }
    echo "$name, from ${1##*/}: $(tail -n 1 "$name.log")"
}

fixtures=$root/tests/fixtures
{
    fuzz load "$fixtures"/{busy,state}-*.thwk
    fuzz load "$fixtures"/game-*.thwk
} &
first=$!
{
    (($#)) || limit+=(-max_len=2000) # Unoptimised, a long text takes most of the short run.
    fuzz tuning "$fixtures"/*.toml
    fuzz c "$root"/tests/fuzz/calls/*
} &
started+=("$first" $!)
wait $!
wait "$first"

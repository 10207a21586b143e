#!/usr/bin/env bash
# Each guard in interop/toml/guards.hpp, and the one in tidy.hpp, has an input here that crashes toml++ 3.3 and does not crash Thwack.
source "$(dirname "$0")/../script.sh"

cat >reader.cpp <<'CODE'
#include <iostream>
#include <thwack/interop/toml.hpp>
int main(int, char** arguments) {
    if (arguments[1] == std::string_view{"bare"}) { return toml::parse_file(arguments[2]) ? 0 : 2; }
    if (arguments[1] == std::string_view{"version"}) { return TOML_LIB_MAJOR == 3 && TOML_LIB_MINOR == 3 ? 0 : 2; }
    thwack::Tuning tuning;
    std::cout << thwack::load_tuning(tuning, arguments[2]).message() << "\nread\n";
}
CODE
"$cxx" -std=c++20 -fno-exceptions -fsanitize=unreachable -I "$root/include" reader.cpp -o reader

# guarded TEXT PATTERN: TEXT is a format for printf.
guarded() {
    # shellcheck disable=SC2059
    printf "$1" >input.toml
    expect 0 "$2" ./reader guarded input.toml
    ./reader version || return 0
    local status=0
    { ./reader bare input.toml; } >/dev/null 2>&1 || status=$?
    [[ $status != [02] ]] || fail "toml++ needs no guard from: ${1:0:60}"
} 2> >(grep -v 'Aborted\|Segmentation' >&2)

guarded 'é = 1' "outside ASCII"
guarded '[.]' "needs a name"
guarded '[[=' "needs a name"
guarded 'a = [}' "must close with"
guarded 'a = 1"é"' "runs on"
guarded 'a = 1["é"]' "runs on"
guarded 'a = 1="é"' "runs on"
guarded 'a = 1979-05-27Tx7:32:00' "cut short"
guarded 'a = 1979-05-27 0\n' "cut short"
guarded "$(printf 'a.%.0s' {1..200000})a = 1" "nested more than 16 deep"
guarded '[bundles."é"]\n[tiers.t]\nlow = """\\\n  é"""' "^$"

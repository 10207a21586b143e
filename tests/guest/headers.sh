#!/usr/bin/env bash
# Each header compiles alone, and includes only its own layer and those before it.
source "$(dirname "$0")/../script.sh"
cd "$root/include"

layers=(math motion effects feedback rollback interop)
for ((i = 0; i < ${#layers[@]}; i++)); do
    for later in "${layers[@]:i+1}"; do
        ! grep -rnE "#include \".*$later/" "thwack/${layers[i]}" || fail "${layers[i]} includes $later"
    done
done
allowed='bit|compare|concepts|cstddef|cstdint|cstring|span|type_traits|emmintrin.h'
! grep -rn '#include <' thwack --exclude-dir=interop | grep -vE "<($allowed)>" || fail "the core includes more than it may"
! grep -rn 'thwack\.hpp"' thwack --exclude-dir=interop || fail "a core header includes the whole library"

find thwack -name '*.hpp' | sort |
    xargs -P 2 -I HEADER sh -c 'echo "#include <HEADER>" | "$@" -x c++ -' - "$cxx" -std=c++20 "${strict[@]}" -fsyntax-only

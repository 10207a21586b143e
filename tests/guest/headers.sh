#!/usr/bin/env bash
# Each header compiles alone, and includes only its own layer and those before it.
source "$(dirname "$0")/../script.sh"
cd "$root/include"

# A folder includes only those in the rows before its own.
rows=(platform math base schema "motion store" "clocks near_miss" effects feedback "present save desync" tuning inspector
    interop c)
for ((i = 0; i < ${#rows[@]}; i++)); do
    for folder in ${rows[i]}; do
        later=${rows[*]:i}
        for other in $later; do
            [[ $other == "$folder" ]] || ! grep -rnE "#include \"(.*/)?$other/" "thwack/$folder" || fail "$folder includes $other"
        done
    done
done
for module in shake hit_pause spring easing flash near_miss; do
    ! "$cxx" -std=c++20 -MM "thwack/$module.hpp" | grep -E 'feedback/|present/|save/|desync/' || fail "$module.hpp brings in more than its module"
done
outside_the_core=(--exclude-dir={interop,tuning,inspector,c})
allowed='bit|compare|concepts|cstddef|cstdint|cstring|span|type_traits|emmintrin.h|arm_neon.h|wasm_simd128.h'
! grep -rn '#include <' thwack "${outside_the_core[@]}" --exclude=thwack.h | grep -vE "<($allowed)>" || fail "the core includes more than it may"
! grep -rn 'thwack\.hpp"' thwack --include='*.hpp' "${outside_the_core[@]}" || fail "a core header includes the whole library"

! grep -rn 'detail::' "$root/examples" || fail "an example uses the library's insides"

# A compiler in an older mode gets one error, which says what to do. This holds for the public headers.
headers=(thwack/*.hpp thwack/interop/*.hpp)
for header in "${headers[@]}"; do
    for standard in c++17 $([[ $header == thwack/*/* ]] || echo c++98 c++11); do
        wanted='Thwack needs C\+\+20: compile with -std=c\+\+20'
        [[ $header == thwack/*/* || $header == thwack/store/capacity.hpp || $header == thwack/fwd.hpp ]] || wanted="#error .$wanted"
        echo "#include <$header>" | "$cxx" -std="$standard" -I . -fsyntax-only -x c++ - 2>"$scratch/errors" && fail "$header compiles as $standard"
        [[ $(grep -c 'error:' "$scratch/errors") == 1 && $(<"$scratch/errors") =~ $wanted ]] || fail "$header as $standard: $(head "$scratch/errors")"
    done
done

find thwack -name '*.hpp' | sort |
    xargs -P 2 -I HEADER sh -c 'echo "#include <HEADER>" | "$@" -x c++ -' - "$cxx" -std=c++20 "${strict[@]}" -fsyntax-only

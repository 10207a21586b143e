#!/usr/bin/env bash
# manual.sh BIN: every snippet in the README and the manual compiles or loads, and every link leads somewhere.
source "$(dirname "$0")/../script.sh"
pages=("$root/README.md" "$root"/docs/*.md)
fence='```'

# Other tests take the languages that this one does not: csharp (bindings/unity.sh), gdscript (bindings/godot.sh),
# ts (bindings/web), c++ (feedback/new_channel.sh), diff (docs/tutorial.sh), and sh in each page's own test.
for page in "${pages[@]}"; do
    case $(basename "$page") in
    README.md | c.md | desyncs.md) own='|sh' ;;
    tutorial.md | online.md) own='|sh|diff' ;;
    architecture.md) own='|c[+][+]' ;;
    web.md) own='|ts' ;;
    *) own= ;;
    esac
    ! grep "^$fence" "$page" | sed -n 'p;n' | grep -vxE "$fence(cpp|c|toml|cmake|csharp|gdscript$own)" || fail "no test takes that snippet of $page"
done

# The README's commands are how every test is run.
for command in $(snippets sh "$root/README.md" | cut -d ' ' -f 1); do [[ -x $root/$command ]] || fail "there is no $command"; done

# Each fenced block goes to a file of its own, named for its language.
awk '/^```/ { if (file) { close(file); file = "" } else { file = sprintf("block%03d.%s", ++count, substr($0, 4))
                                                          if (file ~ /[.]c(pp)?$/) printf "#line %d \"%s\"\n", FNR + 1, FILENAME > file }
              next }
     file { print > file }' "${pages[@]}"

echo "#include \"$root/tests/docs/prelude.hpp\"" >snippets.cpp
for block in block*.cpp; do
    if grep -q '^#line.*README.md"$' "$block"; then
        tail -n +2 "$block" | diff - "$root/examples/quickstart/main.cpp" || fail "the README's example is not examples/quickstart"
    elif grep -q '^int main' "$block"; then
        "$cxx" -std=c++20 "${strict[@]}" -DTHWACK_COMPILED "$block" "$1/../libthwack_library_compiled.a" -o program
        ./program >first-hit.txt
        [[ $(grep -c '^frozen 1' first-hit.txt) == 5 ]] || fail "the first hit does not freeze five steps"
        grep -qx 'frozen 0  knockback 10.0  flash 255' first-hit.txt || fail "the first hit: $(<first-hit.txt)"
    elif sed -n 2p "$block" | grep -qE '^(struct|bool) '; then
        printf 'namespace %s {\n%s\n}\n' "${block%.cpp}" "$(<"$block")" >>snippets.cpp
    else
        printf 'void %s() {\n%s\n}\n' "${block%.cpp}" "$(<"$block")" >>snippets.cpp
    fi
done
"$cxx" -std=c++20 "${strict[@]}" -Wno-unused-variable -Wno-unused-but-set-variable -fsyntax-only snippets.cpp

echo "#include \"$root/tests/docs/prelude.h\"" >snippets.c
c99=(gcc -std=c99 -Wall -Wextra -Wconversion -Wpedantic -Werror -I "$root/include")
read -ra sdl < <(sdl2-config --cflags | sed 's/-I/-isystem /g')
for block in block*.c; do
    if grep -q '^int main' "$block"; then
        "${c99[@]}" "$block" "$1/libthwack-c.so" -Wl,-rpath,"$1" -o program
        ./program | diff - first-hit.txt || fail "the first hit in C is not the one in C++"
    else
        printf 'void %s(void) {\n%s\n}\n' "${block%.c}" "$(<"$block")" >>snippets.c
    fi
done
"${c99[@]}" "${sdl[@]}" -Wno-unused-variable -fsyntax-only snippets.c

for block in block*.toml; do expect 0 "findings: 0" "$1/audit" "$block"; done

mkdir thwack
cp -r "$root/CMakeLists.txt" "$root/include" "$root/LICENSE" thwack
commit_all thwack
for block in block*.cmake; do
    mkdir "${block%.*}"
    cp "$root/tests/guest/consumer/main.cpp" "${block%.*}"
    printf 'cmake_minimum_required(VERSION 3.21)\nproject(game CXX)\nadd_executable(game main.cpp)\n%s\n' "$(<"$block")" >"${block%.*}/CMakeLists.txt"
    quietly cmake -S "${block%.*}" -B "${block%.*}/build" -DTHWACK_URL="file://$scratch/thwack"
    quietly cmake --build "${block%.*}/build"
done

for page in "${pages[@]}"; do
    mapfile -t links < <(sed "/^$fence/,/^$fence/d" "$page" | grep -oE '\]\([^)]+\)' | sed 's/^](//; s/)$//')
    for link in "${links[@]}"; do
        path=${link%%#*}
        target=$(dirname "$page")/${path:-$(basename "$page")}
        [[ -e $target ]] || fail "$page links to $link, which is not there"
        [[ $link != *#* ]] || sed -n 's/^#* //p' "$target" | tr 'A-Z ' 'a-z-' | tr -d ',:?.`' | grep -x -- "${link#*#}" >/dev/null ||
            fail "$page links to the missing heading $link"
    done
done
for file in "$root"/docs/*.md "$root"/docs/pictures/*; do
    grep -qF "$(basename "$file"))" "${pages[@]}" || fail "nothing links to $file"
done
(($(cat "$root"/docs/pictures/* | wc -c) < 3 * 1024 * 1024)) || fail "the pictures are over 3 MiB"
(($(wc -w <"$root/docs/tutorial.md") < 2000)) || fail "the tutorial is over 2,000 words"

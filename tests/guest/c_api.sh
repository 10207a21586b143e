#!/usr/bin/env bash
# c_api.sh BIN: thwack.h as a guest in C and in old C++.
source "$(dirname "$0")/../script.sh"
warnings=(-Wall -Wextra -Wconversion -Wsign-conversion -Wshadow -pedantic-errors -Werror -I "$root/include")
consumer=$root/tests/guest/c_consumer

# With no padding, a struct is laid out alike on every platform.
echo '#include <thwack/thwack.h>' | gcc -std=c99 "${warnings[@]}" -Wpadded -Wstrict-prototypes -fsyntax-only -x c -
compiles() { echo '#include <thwack/thwack.h>' | "$cxx" "$@" "${warnings[@]}" -Wold-style-cast -fsyntax-only -x c++ -; }
compiles -std=c++98
compiles -std=c++11 -include X11/Xlib.h
compiles -std=c++20 -include "$root/tests/guest/macros.hpp"

# The shared library, which has tuning files, gives the header's functions and no other name. It needs only C's library.
diff <(sed 's|//.*||' "$root/include/thwack/thwack.h" | grep -oE '\bthwack_[a-z_]+\(' | tr -d '(' | sort -u) \
    <(nm -D --defined-only "$1/libthwack-c.so" | awk '{ print $3 }' | sort)
expect 0 'NEEDED.*\[libc[.]so' readelf --dynamic "$1/libthwack-c.so"
! grep NEEDED output | grep -vE '\[(lib[cm][.]so|ld-linux)' || fail "players may lack that"

# The wrong language gets one error, which says what to do.
printf '#define THWACK_IMPLEMENTATION\n#include <thwack/thwack.h>\n' >implementation.c
expect 1 "in a C\+\+20 file" gcc "${warnings[@]}" -fsyntax-only implementation.c
expect 1 "Thwack needs C\+\+20" "$cxx" -std=c++17 "${warnings[@]}" -fsyntax-only -x c++ implementation.c
[[ $(grep -c error: output) == 1 ]] || fail "$(head output)"

# A C project builds it from an installed copy, with a capacity of its own.
quietly cmake -S "$root" -B installing
quietly cmake --install installing --prefix "$scratch/a prefix"
quietly cmake -S "$consumer" -B package -DCMAKE_PREFIX_PATH="$scratch/a prefix" "-DTHWACK_C_CAPACITY={.shots = 4096, .lasers = 2}"
quietly cmake --build package
expect 0 "state needs room for [0-9]+ bytes, and has 33280" package/c_consumer

# A library of its own that links Thwack installs, and serves another project. That one reuses the build.
quietly cmake --install package --prefix engine
quietly cmake package -DENGINE="$scratch/engine"
quietly cmake --build package --target from_engine
package/from_engine >/dev/null

# A component that there is not is refused, unless it is optional.
# finds ARGUMENTS: prints what find_package says of them.
finds() {
    mkdir -p finder
    printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(finder NONE)' "find_package(thwack $1)" \
        "message(\"found: \${thwack_FOUND} \${thwack_thwack_FOUND} \${thwack_nonsense_FOUND}\")" >finder/CMakeLists.txt
    cmake -S finder -B finder/build -DCMAKE_PREFIX_PATH="$scratch/a prefix"
}
expect 1 'has no component "nonsense"' finds "REQUIRED COMPONENTS c nonsense"
expect 0 '^found: (0|FALSE)' finds "COMPONENTS nonsense"
expect 0 '^found: 1 TRUE FALSE' finds "REQUIRED COMPONENTS thwack OPTIONAL_COMPONENTS nonsense"

# The manual's first program, by the manual's commands. They run unoptimised, which takes a third of the time.
ln -s "$root" thwack
snippets c "$root/docs/c.md" | sed '/^}/q' >game.c
bash -e <(snippets sh "$root/docs/c.md" | sed 's/-O2/-O0/')
expect 0 "^frozen 1 " ./game

# And from the source, with tuning files, in a build that puts other libraries' macros before every file.
libraries_then_macros --exclude='imgui*' --exclude-dir=inspector >macros.hpp
quietly cmake -S "$consumer" -B subdirectory -DTHWACK="$root" -DTHWACK_C_TUNING=ON "-DTHWACK_C_CAPACITY={.shots = 4096}" \
    -DTHWACK_OPTIMIZE_DEBUG=OFF "-DCMAKE_CXX_FLAGS=-include '$scratch/macros.hpp'"
quietly cmake --build subdirectory
subdirectory/c_consumer with-tuning >/dev/null

# It needs no C++ runtime, keeps nothing in a variable of its own, and leaves the compiled core's names to thwack::compiled.
library=package/libthwack-c.a
! nm --undefined-only "$library" | grep ' U ' | grep -vE ' (mem(cpy|move|set)|__stack_chk_fail|_GLOBAL_OFFSET_TABLE_)$' || fail "it calls out"
! objdump -t "$library" | grep -E ' (O|     ) [.]t?(bss|data)' | grep -vF .rel.ro || fail "it has a global"
! nm -C "$library" | grep 'detail::compiled::' || fail "it would clash with thwack::compiled"
gcc -std=c99 "${warnings[@]}" "$consumer/main.c" "$library" -o from_c
"$cxx" -std=c++98 "${warnings[@]}" -x c++ "$consumer/main.c" -x none "$library" -o from_old_cpp
./from_c >/dev/null
./from_old_cpp >/dev/null

! echo '#include <thwack/interop/toml_text.hpp>' | "$cxx" -std=c++20 -I "$root/include" -M -x c++ - | grep -E '/filesystem\b' ||
    fail "reading a tuning's text includes <filesystem>"

# Tuning links without exceptions, against the toml++ that find_package gives.
mkdir tuned
printf '%s\n' '#include <thwack/interop/toml.hpp>' \
    'int main() { thwack::Tuning tuning; return read_tuning(tuning, "[bundles.a]") && !read_tuning(tuning, "=") ? 0 : 1; }' >tuned/main.cpp
printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(tuned CXX)' 'find_package(thwack REQUIRED)' \
    'find_package(tomlplusplus 3 REQUIRED)' 'add_executable(tuned main.cpp)' \
    'target_link_libraries(tuned PRIVATE thwack::thwack tomlplusplus::tomlplusplus)' >tuned/CMakeLists.txt
quietly cmake -S tuned -B tuned/build -DCMAKE_PREFIX_PATH="$scratch/a prefix" -DCMAKE_CXX_FLAGS=-fno-exceptions
quietly cmake --build tuned/build
tuned/build/tuned

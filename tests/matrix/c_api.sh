#!/usr/bin/env bash
# The C API where doubles, layouts or linking differ most: each gives the same doubles, with no C++ runtime.
source "$(dirname "$0")/../script.sh"
library=(-std=c++20 "${strict[@]}" -c "$root/include/thwack/thwack_c.cpp")
game=(-std=c99 -Wall -Wextra -Wpedantic -Werror -I "$root/include"
    "$root/tests/matrix/c_hosted.c" "$root/tests/c/scenario.c")

# Only the library has x87 registers and fast math. The scenario's own arithmetic has to be exact.
x87() {
    i686-linux-gnu-g++ "${library[@]}" -ffast-math -o x87.o
    i686-linux-gnu-gcc "${game[@]}" -msse2 -mfpmath=sse -static x87.o -o x87
    qemu-i386 ./x87
}
dll() {
    x86_64-w64-mingw32-g++-posix "${library[@]}" -DTHWACK_C_SHARED -o dll.o
    x86_64-w64-mingw32-gcc-posix -shared dll.o -o thwack-c.dll
    x86_64-w64-mingw32-gcc-posix "${game[@]}" thwack-c.dll -o dll.exe
    wine ./dll.exe | tr -d '\r'
}
wasm() {
    local target=(--target=wasm32-wasi -mbulk-memory)
    clang++-19 "${target[@]}" "${library[@]}" -o wasm.o
    clang-19 "${target[@]}" "${game[@]}" -nostdlib -Wl,--no-entry,--export=play_c_scenario wasm.o -o c.wasm
    node "$root/tests/matrix/c_module.js" c.wasm
}

x87 >x87.txt &
started+=($!)
wasm >wasm.txt
dll >dll.txt
wait "${started[0]}"
printf 'C API: %s\n' "x87 $(<x87.txt)" "dll $(<dll.txt)" "wasm $(<wasm.txt)"
[[ $(<x87.txt) == $(<dll.txt) && $(<wasm.txt) == $(<dll.txt) ]] || fail "the C API gives other numbers on another platform"

# Tuning as text asks nothing of a file system. The body of toml++ does, so that is left out.
echo '#include <thwack/interop/toml_text.hpp>' | clang++-19 --target=wasm32-wasi -std=c++20 -fno-exceptions -I "$root/include" \
    -DTOML_HEADER_ONLY=0 -idirafter /usr/include -fsyntax-only -x c++ -

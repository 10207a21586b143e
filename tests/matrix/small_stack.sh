#!/usr/bin/env bash
# The README's program runs on WebAssembly's usual stack of 64 KB.
source "$(dirname "$0")/../script.sh"

# The stack comes first, so that an overflow traps. Debian's division of 128 bits does not link, so fmt goes without.
clang++-19 --target=wasm32-wasi -std=c++20 -fno-exceptions -I "$root/include" \
    -DFMT_HEADER_ONLY -DFMT_USE_INT128=0 -idirafter /usr/include \
    -Wl,--stack-first,-z,stack-size=65536 "$root/examples/quickstart/main.cpp" -o quickstart.wasm
expect 0 "same bits after rollback: true" node --experimental-wasi-unstable-preview1 -e '
    const wasi = new (require("wasi").WASI)({ version: "preview1" });
    const compiled = new WebAssembly.Module(require("fs").readFileSync("quickstart.wasm"));
    wasi.start(new WebAssembly.Instance(compiled, { wasi_snapshot_preview1: wasi.wasiImport }));'

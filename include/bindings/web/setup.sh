# Builds the npm package. Shared by pack, the playground, the tests and the linter. It expects $root and `need`.
# shellcheck shell=bash disable=SC2034,SC2154

web_source=$root/include/bindings/web
web_built=$root/.build/web
web_tools=$web_built/node_modules/.bin
web_package=$web_built/node_modules/thwack

# Debian keeps the headers and the C library for wasm32 under WASI's former name.
web_flags=(--target=wasm32-wasi -std=c++20 -msimd128 -mbulk-memory -fno-exceptions -fno-rtti -I "$root/include"
    -isystem "$web_built/include" -Wall -Wextra -Wconversion -Wsign-conversion -Wshadow -Wpedantic -Werror)

# need_npm_packages: installs the pinned ones under .build, and links them where node looks for them.
need_npm_packages() {
    local folder
    install_npm_packages "$web_source" "$web_built"
    for folder in include/bindings/web examples/web tests/bindings/web; do
        [[ ! -d $root/$folder ]] || ln -sfnr "$web_built/node_modules" "$root/$folder/node_modules"
    done
}

# build_module NAME [FLAG...]: compiles NAME.wasm, unless it is newer than all that it is made from.
build_module() {
    local module=$web_built/$1.wasm
    [[ -e $module && -z $(find "$root/include/thwack" "$web_source"/{native,setup.sh} -newer "$module") ]] && return
    echo "Building $1.wasm" >&2
    clang++-19 "${web_flags[@]}" "${@:2}" "$web_source/native/module.cpp" -o "$module" -mexec-model=reactor \
        -Wl,--strip-all,--compress-relocations,-O2,--stack-first,-z,stack-size=1048576
}

# build_web_package: into $web_package, from where the playground and the tests import it.
build_web_package() {
    local core
    need "${wasm_packages[@]}" libtomlplusplus-dev
    need_npm_packages
    mkdir -p "$web_built/include"
    ln -sfn /usr/include/toml++ "$web_built/include/toml++" # It must see none of Linux's other headers.
    build_module core -Os &
    core=$!
    build_module tuning -Oz -DTHWACK_C_TUNING
    wait "$core"

    rm -rf "$web_package"
    "$web_tools/tsc" --project "$web_source" --noEmit false --outDir "$web_package/dist"
    node "$web_source/assemble.js" "$web_built" "$web_package"
    cp "$root/LICENSE" "$root/include/bindings/api.json" "$web_package"
    copy_manual web.md "$web_package"
}

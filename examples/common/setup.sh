# Shared by examples/run, tests/run and .ci/run. It expects $root.
# shellcheck disable=SC2034,SC2154 # Its variables are for those scripts.

# need PACKAGE...: installs the Debian packages that are missing. Where it cannot, it names them.
need() {
    local missing=() package sudo=()
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This needs what Debian calls: $*. Install your system's equivalents if the build fails." >&2
        return
    fi
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if [[ $(id -u) != 0 ]]; then
        if ! command -v sudo >/dev/null; then
            echo "As root, run: apt-get install ${missing[*]}" >&2
            exit 2
        fi
        sudo=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    quietly "${sudo[@]}" apt-get update || true
    quietly "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        -o DPkg::Lock::Timeout=600 "${missing[@]}"
}

# want PACKAGE...: as `need`, but what cannot be installed is no failure.
want() {
    (need "$@") || echo "Going on without some of: $*" >&2
}

# quietly COMMAND...: shows the output only if the command fails.
quietly() {
    local output
    output=$("$@" 2>&1) && return
    echo "$output" >&2
    return 1
}

# configure FOLDER [CMAKE_ARGUMENT...]
configure() {
    local folder=$1 generator=()
    shift
    if command -v ninja >/dev/null && [[ ! -e $folder/CMakeCache.txt ]]; then generator=(-G Ninja); fi
    quietly cmake -S "$root" -B "$folder" ${generator[@]+"${generator[@]}"} -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_CXX_FLAGS_RELEASE=-O2 "$@"
}

# install_npm_packages SOURCE FOLDER: puts those that SOURCE pins in FOLDER, unless they are there.
install_npm_packages() {
    command -v node >/dev/null || need nodejs
    if ! cmp -s "$1/package-lock.json" "$2/installed.json"; then
        command -v npm >/dev/null || need npm
        echo "Installing the npm packages of ${1#"$root"/}" >&2
        mkdir -p "$2"
        cp "$1"/package{,-lock}.json "$2"
        (cd "$2" && quietly npm ci --include=dev --ignore-scripts --no-audit --no-fund)
        cp "$2/package-lock.json" "$2/installed.json"
    fi
}

thwack_version() { awk '/^#define THWACK_VERSION_/ { print $3 }' "$root/include/thwack/platform/version.hpp" | paste -sd . -; }

# copy_manual PAGE FOLDER: gives a package the manual, with PAGE as its README. Pictures and links to source are left out.
copy_manual() {
    local page
    mkdir -p "$2/docs"
    for page in "$root"/docs/*.md; do
        sed -E '/^!\[/d; s/\[([^]]*)\]\([.][.][^)]*\)/\1/g' "$page" >"$2/docs/${page##*/}"
    done
    sed -E 's/\]\(([a-z-]+[.]md)/](docs\/\1/g' "$2/docs/$1" >"$2/README.md"
}

cores=$(getconf _NPROCESSORS_ONLN)
build_tools=(g++ cmake ninja-build)
tuning_packages=(libfmt-dev libcli11-dev libtomlplusplus-dev zlib1g-dev)
window_packages=(libsdl2-dev libstb-dev)
drawing_packages=("${window_packages[@]}" libcairo2-dev fonts-dejavu-core pkgconf)
imgui_packages=(libimgui-dev)
bench_packages=(libbenchmark-dev libglm-dev libxxhash-dev)
library_test_packages=("${build_tools[@]}" libfmt-dev libtomlplusplus-dev doctest-dev librapidcheck-dev)
manual_packages=(git make python3)
mono_packages=(mono-mcs mono-runtime)
desktop_packages=(xvfb xdotool imagemagick libenet-dev)
unit_packages=("${library_test_packages[@]}" "${tuning_packages[@]}" "${drawing_packages[@]}" "${imgui_packages[@]}")
suite_packages=("${unit_packages[@]}" "${desktop_packages[@]}" "${manual_packages[@]}" "${mono_packages[@]}")
guest_packages=(doxygen gdb libxml2-utils libx11-dev)
godot_packages=(xvfb xauth zip unzip binutils patchelf)
clang_packages=(clang-19 libclang-rt-19-dev)
lint_packages=(clang-format-19 clang-tidy-22 shellcheck jq mypy flake8 black "${bench_packages[@]}")
wasm_packages=(clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32)
matrix_packages=(g++ qemu-user g++-{aarch64,s390x,i686}-linux-gnu g++-arm-linux-gnueabihf
    g++-mingw-w64-x86-64-posix wine wine64 "${wasm_packages[@]}")

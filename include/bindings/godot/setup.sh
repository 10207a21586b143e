# Finds Godot 4, or gets Debian's. Shared by run, pack and the tests. It expects $root and `need`.
# shellcheck shell=bash disable=SC2034,SC2154

godot_folder=$root/.build/godot/engine

# Debian has Godot 4 only in its unstable suite. That is unpacked into one folder with all that it needs, and nothing is
# installed in the system.
unpack_godot() {
    local apt=$godot_folder/apt mirror package program
    local libraries=$godot_folder/usr/lib/x86_64-linux-gnu
    if ! command -v apt-get >/dev/null || [[ $(uname -m) != x86_64 ]]; then
        echo "Install Godot 4.6 or later, and put it on the PATH as godot, or set GODOT to it." >&2
        exit 2
    fi
    need patchelf debian-archive-keyring
    # shellcheck disable=SC2016 # Those are apt's own variables.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
    if [[ -z $mirror ]]; then
        echo "apt knows no Debian mirror. Run apt-get update, or install Godot 4.6 and set GODOT to it." >&2
        exit 2
    fi
    echo "Getting Godot from Debian's unstable suite, into $godot_folder" >&2
    mkdir -p "$apt"/{lists,cache/archives}/partial
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror sid main" >"$apt/sources.list"
    local own=(-o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts=/nonexistent -o Dir::State::Lists="$apt/lists"
        -o Dir::Cache="$apt/cache" -o Dir::State::status=/dev/null -o Debug::NoLocking=1)
    quietly apt-get "${own[@]}" update
    quietly apt-get "${own[@]}" install -y --download-only --no-install-recommends godot godot-template-release \
        libgl1-mesa-dri libglx-mesa0 libgl1 libegl1 libxcursor1 libxi6 libxinerama1 libxrandr2 libxkbcommon0
    for package in "$apt"/cache/archives/*.deb; do dpkg-deb -x "$package" "$godot_folder"; done
    rm -r "$apt"
    for program in "$godot_folder"/usr/bin/godot*; do
        [[ -L $program ]] || patchelf --set-interpreter "$libraries/ld-linux-x86-64.so.2" \
            --force-rpath --set-rpath "$libraries:$libraries/pulseaudio" "$program"
    done
    patchelf --remove-rpath "$libraries"/lib{pulse*.so.0,LLVM.so.*} # Their own paths would hide the program's.
    touch "$godot_folder/unpacked"
}

# need_godot: sets $godot.
need_godot() {
    godot=${GODOT:-$(command -v godot || true)}
    [[ -z $godot ]] || return 0
    [[ -e $godot_folder/unpacked ]] || unpack_godot
    godot=$godot_folder/usr/bin/godot
}

# need_godot_header: puts the header of Godot's C interface in $godot_header.
need_godot_header() {
    godot_header=$root/.build/godot/header
    need_godot
    mkdir -p "$godot_header"
    [[ -e $godot_header/gdextension_interface.h ]] || (cd "$godot_header" && quietly "$godot" --headless --dump-gdextension-interface)
}

# copy_addon PROJECT BIN: with each of its native libraries that BIN holds.
copy_addon() {
    local addon=$1/addons/thwack libraries=("$2"/libthwack.*)
    if [[ ! -e ${libraries[0]} ]]; then
        echo "$2 has no native library for Godot." >&2
        exit 2
    fi
    mkdir -p "$addon/bin"
    cp -r "$root/include/bindings/godot/addons/thwack" "$1/addons"
    cp "${libraries[@]}" "$addon/bin"
    cp "$root/LICENSE" "$addon"
    copy_manual godot.md "$addon"
}

# import_project PROJECT: as the editor does when it first opens one. With no window, Godot crashes as it exits if it has
# just found an extension (godotengine/godot#111048), so it is told of this one beforehand.
import_project() {
    local known=$1/.godot/extension_list.cfg limit=()
    mkdir -p "$1/.godot"
    [[ -e $known ]] || echo res://addons/thwack/thwack.gdextension >"$known"
    if command -v timeout >/dev/null; then limit=(timeout 300); fi
    quietly ${limit[@]+"${limit[@]}"} "$godot" --headless --path "$1" --import
}

# Shared by the tests that are scripts. Each runs in a folder of its own, outside the checkout.
# shellcheck disable=SC2034 # Its variables are for those scripts.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/examples/common/setup.sh"
scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"
cxx=${CXX:-g++}
strict=(-fno-exceptions -fno-rtti -Wall -Wextra -Wconversion -Wsign-conversion -Wshadow -Wpedantic -Werror -I "$root/include")
strict+=(-isystem "${IMGUI_INCLUDE_DIR:-/usr/include/imgui}")

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect STATUS PATTERN COMMAND...: the command exits so, and a line that it prints matches.
expect() {
    local wanted=$1 pattern=$2 status=0
    shift 2
    "$@" >output 2>&1 || status=$?
    [[ $status == "$wanted" ]] && grep -qE -- "$pattern" output && return
    cat output >&2
    fail "'$*' exited with $status: expected $wanted and /$pattern/"
}

# eventually WHAT COMMAND...: waits for the command to succeed. The limit only stops a hang.
eventually() {
    local what=$1 try
    shift
    for ((try = 0; try < 300; try++)); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.1
    done
    fail "$what"
}

# libraries_then_macros [GREP_OPTION...]: prints a header with the libraries that interop uses, then other people's
# macros. The libraries go first because it is Thwack that must stand the macros, and libstdc++ does not.
libraries_then_macros() {
    grep -rhoE '^#include <[^>]+>' "$@" "$root"/include/thwack/{interop,tuning,inspector,c} | sort -u
    echo "#include \"$root/tests/guest/macros.hpp\""
}

# commit_all FOLDER: makes it a repository that FetchContent can clone.
commit_all() {
    git -C "$1" init -q -b main
    git -C "$1" add -A
    git -C "$1" -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit -q -m all
}

# snippets LANGUAGE PAGE...: prints the fenced blocks of that language.
snippets() { awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; next } inside' "${@:2}"; }

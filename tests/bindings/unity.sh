#!/usr/bin/env bash
# unity.sh BIN: `pack unity` makes a whole package, whose components work on a stand-in for Unity.
bin=$(cd "$1" && pwd) || exit 2
source "$(dirname "$0")/../script.sh"
source "$root/examples/csharp/setup.sh"
need "${mono_packages[@]}"

# From a copy, so that nothing is written in the checkout.
mkdir -p copy/{include,examples/common} windows
cp -r "$root/include/bindings" copy/include
cp "$root/examples/common/setup.sh" copy/examples/common
cp -r "$root"/{LICENSE,docs} copy
pack=copy/include/bindings/pack
expect 2 "no package called 'unit'" $pack unit
expect 2 '^Usage: .*unity' $pack
expect 2 'windows has neither libthwack-c.so' env THWACK_BIN=windows $pack unity
touch windows/thwack-c.dll
tar -xzOf "$(THWACK_BIN=windows $pack unity 2>/dev/null | tail -n 1)" package/Plugins/thwack-c.dll.meta >dll.meta
expect 0 'OS: Windows' cat dll.meta
tar -xzf "$(THWACK_BIN=$bin $pack unity 2>/dev/null | tail -n 1)"
expect 0 'Standalone: Linux64' cat package/Plugins/libthwack-c.so.meta
[[ $(<package/README.md) == *'(docs/plays.md)'* && -s package/docs/plays.md ]] || fail "the package has no manual"

version=$(sed -n 's/^#define THWACK_VERSION_[A-Z]* //p' "$root/include/thwack/platform/version.hpp" | paste -sd .)
grep -qF "\"version\": \"$version\"" package/package.json || fail "package.json is not of version $version"
diff <(find package -mindepth 1 ! -name '*.meta' | sort) <(find package -name '*.meta' | sed 's/.meta$//' | sort) ||
    fail "Unity ignores what has no .meta file"
[[ -z $(grep -rh '^guid: ' package --include='*.meta' | sort | uniq -d) ]] || fail "two files have one GUID"
# Users' scenes hold these.
for pair in Feel:80255e44fac8a76fc1483ebdc52dd98b Camera:e94828a0c97f559ea7cec13c9244a2ea \
    Sprite:517080032b253a73955f2b9b59679c53 Gamepad:1397c770f91db93b444b82f8d6334dfc; do
    expect 0 "^guid: ${pair#*:}$" cat "package/Unity/Thwack${pair%:*}.cs.meta"
done

# As Unity does, the binding is compiled apart from the components, with and without the Input System.
tests=$root/tests/bindings
unity=(-define:UNITY_2021_3_OR_NEWER -reference:Thwack.dll package/Unity/*.cs "$tests"/unity/{UnityEngine,Player}.cs)
compile_csharp Thwack.dll -target:library package/Runtime/{,Generated/}*.cs
# The manual's snippets too. Each is a file.
awk '/^```/ { file = ($0 == "```csharp") ? sprintf("snippet%d.cs", ++count) : ""; next } file { print > file }' "$root"/docs/*.md
compile_csharp plain.dll -target:library "${unity[@]}" snippet*.cs
compile_csharp tests.exe -define:THWACK_INPUT_SYSTEM "${unity[@]}" "$tests"/{unity/Components,csharp/Runner,csharp/Check}.cs
find_library_in "$scratch/package/Plugins"
mono tests.exe Components

#!/usr/bin/env bash
# Every way into someone else's build, from the source package and from outside the checkout.
source "$(dirname "$0")/../script.sh"
unset CMAKE_BUILD_TYPE

quietly cmake -S "$root" -B packing
(cd packing && quietly cpack --config CPackSourceConfig.cmake)
mkdir source
tar -xzf packing/thwack-*.tar.gz -C source --strip-components 1
[[ ! -e source/.git && ! -e source/.build ]] || fail "the source package holds the repository or a build"
quietly cmake -S source -B installing
quietly cmake --install installing --prefix "$scratch/first"
mv first "a prefix"
commit_all source

cp -r "$root/tests/guest/consumer" "$root/examples/minimal" .
without=(-DCMAKE_DISABLE_FIND_PACKAGE_doctest=ON -DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON)
for way in fetch subdirectory package; do
    from=$scratch/source
    [[ $way == fetch ]] && from=file://$from
    quietly cmake -S consumer -B $way -DWAY=$way -DTHWACK="$from" -DCMAKE_PREFIX_PATH="$scratch/a prefix" "${without[@]}" \
        -DTHWACK_OPTIMIZE_DEBUG=OFF
    quietly cmake --build $way
    $way/consumer || fail "the consumer by $way"
    [[ -z $(find $way -name 'libthwack*') ]] || fail "the compiled core was built, and nothing links it"
    quietly cmake --build $way --target consumer_compiled
    $way/consumer_compiled || fail "the compiled consumer by $way"
    quietly cmake --install $way --prefix "$scratch/theirs"
    [[ ! -e theirs ]] || fail "Thwack installs itself with its consumer"
done

# In a debug build the core is optimised, and the game's own sources are not.
quietly cmake -S consumer -B debug -DWAY=subdirectory -DTHWACK="$scratch/source" -DCMAKE_BUILD_TYPE=Debug -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
grep -q -e '-O2 .*/thwack[.]cpp' debug/compile_commands.json || fail "the compiled core is not optimised in a debug build"
! grep -e '-O2 .*/main[.]cpp' debug/compile_commands.json || fail "a debug build's own flags have changed"

mv "a prefix" prefix
read -ra flags < <(PKG_CONFIG_PATH=prefix/share/pkgconfig pkg-config --cflags thwack)
"$cxx" -std=c++20 "${flags[@]}" consumer/main.cpp -o by-pkg-config
./by-pkg-config
"$cxx" -std=c++20 -I source/include consumer/main.cpp -o by-include
./by-include

quietly cmake -S minimal -B game -DTHWACK_GIT="file://$scratch/source"
quietly cmake --build game
SDL_VIDEODRIVER=dummy expect 0 "hits: 2" game/minimal 2

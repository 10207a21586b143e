#!/usr/bin/env bash
# A library is found with no package for CMake or pkg-config. One that is not there is named, and the rest can be built.
source "$(dirname "$0")/../script.sh"
cp -r "$root"/{CMakeLists.txt,LICENSE,include,examples,tests} .
root=$scratch
has_target() { cmake --build .build/main --target help | grep -E "(^|\. )$1(:|$)" >/dev/null; }

configure .build/main -DTHWACK_EXAMPLES=ON -DCMAKE_DISABLE_FIND_PACKAGE_tomlplusplus=ON
has_target audit || fail "toml++ was not found by its header"

configure .build/main -DIMGUI_INCLUDE_DIR=OFF
expect 2 "^playground cannot be built. Not found: Dear ImGui[.]" examples/run playground
has_target duel || fail "the duel needs Dear ImGui"

rm -r .build
configure .build/main -DTHWACK_EXAMPLES=ON -DCMAKE_DISABLE_FIND_PACKAGE_tomlplusplus=ON -DTOML_INCLUDE_DIR=OFF
expect 2 "^duel cannot be built. Not found: toml[+][+][.]" examples/run
for target in quickstart minimal bricks; do has_target $target || fail "$target needs toml++"; done

rm -r .build
configure .build/main -DTHWACK_TESTS=ON -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON
[[ $(<.build/main/lacks/test-windows) == SDL2 ]] || fail "the test of the windows does not say that it lacks SDL2"
expect 0 "Test +#[0-9]+: present$" ctest --test-dir .build/main -N
! grep -E ': (examples|windows|files)$' output || fail "those tests need SDL2"

name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      # For the newest fmt and Dear ImGui, and for actionlint.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: bash .ci/run

  sanitize-gcc:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: bash tests/run --sanitize g++

  # The Godot addon's library for macOS, and the addon's logic on it.
  godot-macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: brew install tomlplusplus ninja && brew install --cask godot
      - run: bash include/bindings/pack godot
      - run: |
          cp -r tests/bindings/godot project
          cp tests/fixtures/godot-v1.tres project
          unzip -q .build/godot/thwack-godot-*.zip -d project
          godot --headless --path project --import
          godot --headless --path project --fixed-fps 60 -- logic misuse netcode peers
      - uses: actions/upload-artifact@v4
        with:
          name: thwack-godot-macos
          path: .build/godot/thwack-godot-*.zip
          include-hidden-files: true

  # The pinned hashes and the released API, on the compilers that Debian does not have.
  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: |
          for test in matrix/hosted released/api; do
            c++ -std=c++20 -O2 -Wall -Wextra -Wconversion -Wshadow -Wpedantic -I include "tests/$test.cpp" -o run_test
            ./run_test
          done

  msvc:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - shell: cmd
        run: |
          cl /std:c++20 /O2 /W4 /permissive- /EHsc /constexpr:steps100000000 /D_CRT_SECURE_NO_WARNINGS /I include tests\matrix\hosted.cpp || exit /b 1
          hosted.exe || exit /b 1
          cl /std:c++20 /O2 /W4 /permissive- /EHsc /I include tests\released\api.cpp || exit /b 1
          api.exe

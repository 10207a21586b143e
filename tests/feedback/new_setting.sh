#!/usr/bin/env bash
# Adds a setting to a copy of the library with only its member and its `describe` line. Everything then knows it.
source "$(dirname "$0")/../script.sh"

cp -r "$root/include" .
settings=include/thwack/feedback/settings.hpp
sed -i 's|^    Clock trauma_clock = |    Duration grace = 1_s;\n&|' $settings
sed -i 's|^        describe(field, &Settings::trauma_clock,|        describe(field, \&Settings::grace, {"grace", "seconds", {0, 2}, "A test."});\n&|' $settings

cat >game.cpp <<'CODE'
#include <cstdio>
#include <thwack/interop/toml_text.hpp>
using namespace thwack;

int main() {
    Tuning tuning;
    if (!read_tuning(tuning, "settings.grace = '2 s'")) { return 1; }
    const State usual;
    const State changed{tuning.settings};
    State loaded;
    std::byte buffer[State::max_save_size];
    if (!load(loaded, save(changed, buffer)) || loaded.settings().grace != 2_s) { return 2; }
    if (gameplay_checksum(usual) == gameplay_checksum(changed)) { return 3; }
    if (lobby_fingerprint(usual) == lobby_fingerprint(changed)) { return 4; }
    if (write_tuning({tuning.settings}).find("grace = \"2 s\"") == std::string::npos) { return 5; }
    std::puts(diff(usual, changed).begin()->field());
}
CODE
"$cxx" -std=c++20 -I include game.cpp -o game
expect 0 '^settings.grace$' ./game

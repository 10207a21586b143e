#!/usr/bin/env bash
# Adds a channel to a copy of the library, with the very lines that docs/architecture.md gives. With all three it
# plays, is read, saved, combined and audited, and changes no checksum until it is used. Without any one it does not compile.
source "$(dirname "$0")/../script.sh"

# block N: the Nth fenced block that is marked as part of the walk-through.
block() { awk -v wanted="$1" '/^```/ { inside = $0 == "```c++" && ++count == wanted; next } inside' "$root/docs/architecture.md"; }

# copy_with PLACE...: makes ./include, with the channel in those of the header, the field and the line.
copy_with() {
    rm -rf include
    cp -r "$root/include" .
    local table=include/thwack/feedback/channel_table.hpp
    if [[ $* == *header* ]]; then
        block 1 >include/thwack/effects/camera/tilt.hpp
        sed -i 's|^#include "channel_line.hpp"|#include "../effects/camera/tilt.hpp"\n&|' $table
    fi
    if [[ $* == *field* ]]; then
        block 2 >field
        sed -i '/Shake shake_layers/r field' include/thwack/feedback/bundle.hpp
    fi
    if [[ $* == *line* ]]; then
        block 3 >line
        sed -i "/More shakes of the camera/r line" $table
    fi
}

cat >game.cpp <<'CODE'
#include <cstdio>
#include <thwack/thwack.hpp>
using namespace thwack;

template <class B>
bool tilts() {
    if constexpr (requires { &B::tilt; }) {
        const B tilting{.intent = {.role = Role::big}, .tilt = {.angle = 0.5_fx, .duration = 1_s}};
        State feel;
        State loaded;
        std::byte buffer[State::max_save_size];
        feel.play(combine(B{}, tilting), {.strength = 0.5_fx});
        bool is_listed = false;
        for_each_field(tilting, [&](const FieldInfo& info, const auto&) { is_listed = is_listed || __builtin_strcmp(info.name, "tilt") == 0; });
        // It is seen and moves the camera, so only sound and rumble are missing.
        return load(loaded, save(feel, buffer)) && View{loaded}.camera().rotation.z == 0.25_fx && is_listed && audit(tilting).count() == 2;
    }
    return false;
}

int main() {
    State feel;
    for (const presets::Named& preset : presets::all) { feel.play(*preset.bundle, {.source = 1, .target = 2}); }
    std::printf("%llx\n%s\n", static_cast<unsigned long long>(checksum(feel)), tilts<Bundle>() ? "tilts" : "level");
}
CODE

"$cxx" -std=c++20 "${strict[@]}" game.cpp -o before
expect 0 level ./before
checksum=$(head -n 1 output)

copy_with header field line
"$cxx" -std=c++20 -I include "${strict[@]}" game.cpp -o after
expect 0 tilts ./after
grep -qx "$checksum" output || fail "a channel that is not used changed the checksum"

echo '#include <thwack/bundles.hpp>' >only.cpp
refused() { expect 1 "$1" "$cxx" -std=c++20 -I include -fsyntax-only only.cpp; }
copy_with header field
refused "needs one line in channel_table.hpp"
copy_with header line
refused "tilt.* is not a member of"
copy_with field line
refused "Tilt.* does not name a type"
copy_with header field line
sed -i 's/"tilt", *40/"tilt", 31/' include/thwack/feedback/channel_table.hpp
refused "with a slot of its own"
copy_with
sed -i 's/&B::punch, /\&B::kick,  /' include/thwack/feedback/channel_table.hpp
refused "needs one line in channel_table.hpp"

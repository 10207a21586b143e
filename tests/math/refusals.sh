#!/usr/bin/env bash
# A float that peers could disagree on, or a constant that does not fit, does not become a Fix or a Duration by itself.
source "$(dirname "$0")/../script.sh"

# refused WORDS EXPRESSION
refused() {
    printf '#include <chrono>\n#include <thwack/hit_pause.hpp>\n#include <thwack/spring.hpp>\nusing namespace thwack;\nauto f([[maybe_unused]] float x) { return %s; }\n' "$2" >use.cpp
    expect 1 "$1" "$cxx" -std=c++20 "${strict[@]}" -fsyntax-only use.cpp
}
refused "constant expression" "Vec2{x, 0}"
refused "constant expression" "Fix(x)"
refused "constant expression" "1_fx * x"
refused "too large for a Fix" "Fix{32768.0}"
refused "constant expression" "Duration{std::chrono::duration<float>{x}}"
refused "constant expression" "Amount(x)"
refused "too large for an Amount" "Amount{1e19}"

# Nor does a colour that may have been typed with six digits, or text that is no colour.
for colour in 0xFF0000 0x100 0x00FFFFFF; do refused 'write "#RRGGBB"' "Color{$colour}"; done
refused 'write "#RRGGBB"' "[] { constexpr Color red = 0xFF0000U; return red; }()"
for text in FF0000 '#F00' '#FF000' '#GG0000' '#FF0000F' 0xFF0000; do refused 'write a colour as "#RRGGBB"' "Color{\"$text\"}"; done

# Nor does nobody become actor 0.
refused "no matching" "Id{OptionalId{}}"

# Nor does a count of ticks become a presenter's alpha.
printf '#include <thwack/thwack.hpp>\nvoid f(thwack::ViewPresenter& shown, const thwack::State& feel) { shown.update(feel, 8); }\n' >use.cpp
expect 1 "deleted" "$cxx" -std=c++20 "${strict[@]}" -fsyntax-only use.cpp

#!/usr/bin/env bash
# A game's struct that cannot be hashed or saved the same everywhere does not compile, and the error says why.
source "$(dirname "$0")/../script.sh"

# refuses PATTERN MEMBERS CALL [FIELDS]: for a struct with these members, which lists `a` and then any other fields.
refuses() {
    cat >bad.cpp <<CODE
#include <thwack/thwack.hpp>
struct Game {
    $2
    static constexpr void fields(auto&& field) { field("a", &Game::a); ${4:-} }
};
void f(Game& game, std::span<std::byte> bytes) { (void)thwack::$3; }
CODE
    expect 1 "$1" "$cxx" -std=c++20 -I "$root/include" -fsyntax-only bad.cpp
}
unsupported="assertion failed.*cannot walk a member of this type"
refuses "$unsupported" 'int* a;' 'checksum(game)'
refuses "$unsupported" 'long double a;' 'save(game, bytes)'
refuses "$unsupported" 'struct { int x; } a;' 'load(game, bytes)'
refuses "$unsupported" 'std::span<int, 2> a;' 'dump(game, [](const char*) {})'
refuses "assertion failed.*hold a state as a member" 'struct : thwack::State { int x; } a;' 'checksum(game)'
refuses "assertion failed.*among rules" 'thwack::State a;' 'lobby_fingerprint(game.a, game)'
refuses "assertion failed.*give it an underlying type" 'enum { idle, run } a;' 'load(game, bytes)'
refuses "have the same name" 'int a, b;' 'save(game, bytes)' 'field("a", &Game::b);'

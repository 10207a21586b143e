#!/usr/bin/env bash
# godot.sh BIN: the addon's logic and its pictures, in the real engine. BIN holds its native library.
bin=$(cd "$1" && pwd) || exit 2
source "$(dirname "$0")/../script.sh"
source "$root/tests/bindings/godot_support.sh"

cp -r "$root/tests/bindings/godot" project
cp "$root/tests/fixtures/godot-v1.tres" project
copy_addon project "$bin"
make_warnings_errors project res://addons/thwack

# The manual's snippets, each as a function of a script that has what they take for granted.
{
    printf '%s\n' 'extends Node' 'var attacker: Node2D' 'var victim: Node2D' 'var coin: Node2D' 'var hero: CharacterBody2D'
    awk '/^```/ { inside = ($0 == "```gdscript"); if (inside) print "func snippet_" ++count "() -> void:"; next }
         inside { print "\t" $0 }' "$root"/docs/*.md
} >project/addons/thwack/snippets.gd
printf '[gd_resource type="AudioStreamGenerator" format=3]\n\n[resource]\n' >project/impact.tres

import_project project
passes "$godot" --headless --path project --fixed-fps 60 -- compile logic misuse netcode peers
passes in_window --path project --fixed-fps 144 -- pictures
